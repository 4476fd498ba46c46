//! What each legal action is worth: its prospects, against the danger of playing on.

use super::outlook::{Outlook, Waiting};
use super::survey::{Standing, Survey};
use super::ways::Depth;
use super::weights::WEIGHTS;
use crate::calls::forbidden_after;
use crate::error::Result;
use crate::hand::Hand;
use crate::plan::opening::{gift_cost, ties, void_cost};
use crate::referee::Action;
use crate::scoring::{Flag, Win, rate};
use crate::shape::{Form, discardable};
use crate::tile::{Kinds, Tile};

/// How much less each later discard of a folding hand counts, since safe tiles turn up.
const RESPITE: f32 = 0.6;

/// An action, weighed.
#[derive(Clone, Copy, Default)]
pub struct Weighed {
    pub action: Action,
    pub worth: f32,
    /// The tile that goes, with the action or straight after it, and the hand that is left.
    pub discard: Option<Tile>,
    pub hand: Hand,
    pub standing: Standing,
    /// Giving up the hand is then worth more than playing on.
    pub folds: bool,
}

pub struct Scales<'a> {
    outlook: &'a Outlook<'a>,
    hand: &'a Hand,
    /// The loss to expect from a tile drawn and let go.
    usual_risk: f32,
    /// What being ready is worth to a hand that does not win.
    for_being_ready: f32,
}

impl<'a> Scales<'a> {
    /// Every legal action, best first.
    pub fn rank(outlook: &'a Outlook<'a>, hand: &'a Hand, depth: &Depth) -> Result<Vec<Weighed>> {
        let risks = Kinds::ALL
            .iter()
            .map(|kind| outlook.drawn(outlook.live.copies(kind)) * risk(outlook, kind));
        let lasts = (-(outlook.ending + WEIGHTS.ending_later) * outlook.draws).exp();
        let scales = Self {
            outlook,
            hand,
            usual_risk: risks.sum(),
            for_being_ready: WEIGHTS.ready_at_end * lasts * outlook.stakes.for_being_ready(),
        };
        let mut all = scales.weigh_all(depth)?;
        let is_win = |weighed: &Weighed| weighed.action == Action::Win;
        all.sort_by(|a, b| is_win(b).cmp(&is_win(a)).then(b.worth.total_cmp(&a.worth)));
        // A win in hand is taken, so nothing is worth more.
        if let [first, second, ..] = &mut all[..] {
            first.worth = first.worth.max(second.worth);
        }
        Ok(all)
    }

    fn weigh_all(&self, depth: &Depth) -> Result<Vec<Weighed>> {
        let view = self.outlook.view;
        let table = view.rules.table();
        let own = &view.players[self.outlook.player];
        let mut legal = view.legal;
        legal.sort_by_key(|action| match *action {
            Action::Void(suit) => void_cost(self.hand, table, suit),
            Action::Give(tile) => gift_cost(self.hand, table, tile),
            _ => 0,
        });
        let kinds: Kinds = legal.iter().filter_map(|action| action.discarded()).collect();
        let is_fixed = own.has_declared() || !own.won.is_empty();
        let depth = if is_fixed { &Depth { budget: 0, lacking: 0..=1 } } else { depth };
        let needs_survey =
            !kinds.is_empty() || legal.contains(&Action::Pass) && self.hand.is_waiting();
        let survey =
            needs_survey.then(|| Survey::new(self.outlook, self.hand, kinds, depth)).transpose()?;
        legal
            .into_iter()
            .map(|action| self.weigh_one(action, survey.as_ref(), depth.budget))
            .collect()
    }

    /// `survey` is of the hand as it is, if it may discard or pass.
    fn weigh_one(&self, action: Action, survey: Option<&Survey>, budget: u32) -> Result<Weighed> {
        // Calls are looked into just as far, since a search that sees more finds more.
        let horizon = survey.map_or(1, |survey| survey.horizon);
        let as_far = |horizon| Depth { budget, lacking: horizon..=horizon };
        let after =
            |tile| survey.and_then(|survey| survey.after(tile)).copied().unwrap_or_default();
        let plain = Weighed { action, hand: *self.hand, ..Weighed::default() };
        Ok(match action {
            Action::Win => Weighed { worth: self.win_now(), ..plain },
            Action::Abort => Weighed { worth: self.outlook.relief(), ..plain },
            Action::Void(_) | Action::Give(_) => plain,
            Action::Pass => match survey.filter(|_| self.hand.is_waiting()) {
                Some(survey) => self.weigh(action, self.hand, None, survey.standings[0], 1.0),
                None => plain,
            },
            Action::Discard(tile) => self.weigh(action, self.hand, Some(tile), after(tile), 1.0),
            Action::Riichi(tile) | Action::Ready(tile) => {
                self.declaration(action, tile, after(tile))?
            }
            Action::Chow(..) | Action::Pung(..) => {
                self.claim(action, &as_far(horizon.saturating_sub(1)))?
            }
            Action::Kong(_) | Action::ConcealedKong(_) | Action::AddedKong(_) | Action::Kita => {
                self.replaced(action, &as_far(horizon))?
            }
        })
    }

    /// A kong or a kita, whose replacement is followed by a discard like any other.
    fn replaced(&self, action: Action, depth: &Depth) -> Result<Weighed> {
        let hand = self.outlook.view.after_call(self.hand, action)?;
        let survey = Survey::new(self.outlook, &hand, Kinds::NONE, depth)?;
        let mut weighed = self.weigh(action, &hand, None, survey.standings[0], 1.0);
        weighed.worth -= self.usual_risk + self.cost_of_opening(&hand);
        weighed.worth += f32::from(action == Action::Kita) * WEIGHTS.kita * self.outlook.usual;
        Ok(weighed)
    }

    /// A chow or a pung, with its best discard.
    fn claim(&self, action: Action, depth: &Depth) -> Result<Weighed> {
        let view = self.outlook.view;
        let hand = view.after_call(self.hand, action)?;
        let claimed = action.tile().unwrap_or_default();
        let forbidden = forbidden_after(claimed, action.consumed(), &view.rules);
        let kinds = discardable(&hand, view.rules.table()) - forbidden;
        let survey = Survey::new(self.outlook, &hand, kinds, depth)?;
        let each = survey.standings.iter().map(|standing| {
            let discard = standing.discard.map(|kind| hand.plainest(kind));
            self.weigh(action, &hand, discard, *standing, WEIGHTS.claim)
        });
        let best = each.max_by(|a, b| a.worth.total_cmp(&b.worth));
        let mut best = best.unwrap_or(Weighed { action, hand, ..Weighed::default() });
        best.worth -= self.cost_of_opening(&hand);
        Ok(best)
    }

    fn cost_of_opening(&self, after: &Hand) -> f32 {
        let opens = self.outlook.will_declare && self.hand.is_concealed() && !after.is_concealed();
        f32::from(opens) * WEIGHTS.opening * self.outlook.usual
    }

    /// A discard that fixes the hand.
    fn declaration(&self, action: Action, tile: Tile, standing: Standing) -> Result<Weighed> {
        let hand = self.hand.minus(tile);
        let waiting = self.outlook.waiting(&hand, Some(tile), true)?;
        let Waiting { prospect, valid, best, .. } = waiting;
        let aim = best.map(|kind| (*hand.concealed(), kind));
        let standing =
            Standing { waiting, prospect, shanten: 0, useful: valid, form: None, aim, ..standing };
        let is_riichi = matches!(action, Action::Riichi(_));
        let factor = if is_riichi { 1.0 } else { WEIGHTS.declared };
        let cost = self.outlook.cost_of_declaring(prospect.win, is_riichi);
        let gain = factor * self.gain(&standing, self.hand, Some(tile));
        let worth = self.after_risk(Some(tile), self.playing_on(gain, &standing) - cost);
        Ok(Weighed { action, worth, discard: Some(tile), hand, standing, folds: false })
    }

    /// An action that leaves the player free to fold. `factor` multiplies its prospects.
    fn weigh(
        &self,
        action: Action,
        hand: &Hand,
        discard: Option<Tile>,
        standing: Standing,
        factor: f32,
    ) -> Weighed {
        let rest = discard.map_or(*hand, |tile| hand.minus(tile));
        let wastes_red = discard.is_some_and(|tile| tile != hand.plainest(tile.kind()));
        let gain = factor
            * self.gain(&standing, hand, discard)
            * if wastes_red { WEIGHTS.red } else { 1.0 };
        let playing_on = self.playing_on(gain, &standing);
        let folding = WEIGHTS.fold_keeps * gain - WEIGHTS.fold * self.cost_of_folding(&rest);
        let folds =
            folding > playing_on && !self.outlook.view.players[self.outlook.player].has_declared();
        let worth = self.after_risk(discard, if folds { folding } else { playing_on });
        Weighed { action, worth, discard, hand: rest, standing, folds }
    }

    /// The points that a hand can expect to gain, were there no danger.
    fn gain(&self, standing: &Standing, hand: &Hand, discard: Option<Tile>) -> f32 {
        let prospect = standing.prospect;
        let kept = discard.map_or(0.0, |tile| self.promise(hand, tile.kind()));
        let is_special = standing.form.is_some_and(|form| form != Form::Standard);
        let trust = if is_special { WEIGHTS.special_form } else { 1.0 };
        (trust * prospect.points + WEIGHTS.beyond * standing.beyond) * (1.0 - kept)
            + (prospect.ready - prospect.win).max(0.0) * self.for_being_ready
    }

    fn playing_on(&self, gain: f32, standing: &Standing) -> f32 {
        let turns =
            ((1.0 - standing.prospect.win) / self.outlook.fading(0)).min(self.outlook.draws);
        gain - WEIGHTS.push * turns * self.usual_risk
    }

    /// The loss to expect from letting the hand's tiles go, the safest first.
    fn cost_of_folding(&self, hand: &Hand) -> f32 {
        let mut risks = Vec::from_iter(hand.tiles().map(|tile| risk(self.outlook, tile)));
        risks.sort_unstable_by(f32::total_cmp);
        let needed = risks.iter().take(self.outlook.draws as usize);
        needed.rev().fold(0.0, |later, risk| risk + RESPITE * later)
    }

    /// The worth of what follows a discard, if nobody wins on it.
    fn after_risk(&self, discard: Option<Tile>, then: f32) -> f32 {
        let Some(tile) = discard else { return then };
        let danger: f32 = self.outlook.threats.0.iter().map(|threat| threat.danger(tile)).sum();
        then - danger.min(1.0) * then.max(0.0) - risk(self.outlook, tile)
    }

    /// The share of a hand's prospects that a kind may add in ways that no search reaches.
    fn promise(&self, hand: &Hand, kind: Tile) -> f32 {
        let Outlook { view, facts, barred, caution, .. } = self.outlook;
        let table = view.rules.table();
        if !kind.has_kind() || table.wilds().has(kind) {
            return WEIGHTS.keep_wild;
        }
        let own = match kind.number() {
            _ if kind.is_honour() => {
                let winds = [facts.seat.tile(), facts.round.tile()];
                let scores = usize::from(Kinds::DRAGONS.has(kind))
                    + winds.iter().filter(|&&wind| wind == kind).count();
                WEIGHTS.keep_scoring_honour * scores as f32 + WEIGHTS.keep_safe_honour * caution
            }
            1 | 9 if ties(hand, table, kind) == 0 => WEIGHTS.keep_lone_terminal,
            1 | 2 | 8 | 9 => WEIGHTS.keep_outer,
            _ => WEIGHTS.keep_middle,
        };
        let in_suit: u8 = hand.concealed().suit(kind.suit()).iter().sum();
        let is_barred = barred.is_some_and(|barred| barred.has(kind));
        own + WEIGHTS.keep_suit * f32::from(in_suit) + WEIGHTS.keep_barred * f32::from(is_barred)
    }

    fn win_now(&self) -> f32 {
        let rating = won_now(self.outlook, self.hand).and_then(|(hand, win)| {
            let rating = rate(&hand, &win, &self.outlook.view.rules).ok()?;
            rating.valid.then(|| self.outlook.stakes.gain(rating.total, win.self_drawn()))
        });
        // A view does not show all that may make a win count.
        rating.unwrap_or(self.outlook.usual) + self.outlook.relief()
    }
}

/// The hand with the tile that is drawn or on offer, and the facts of winning on it.
pub fn won_now(outlook: &Outlook, hand: &Hand) -> Option<(Hand, Win)> {
    let facts = outlook.facts_for(hand, false);
    match outlook.view.offered {
        Some(tile) => Some((hand.draw(tile).ok()?, facts.on(tile))),
        None => Some((*hand, facts.on(outlook.view.drawn?).with(Flag::SelfDrawn, true))),
    }
}

/// The loss to expect from one discard.
fn risk(outlook: &Outlook, tile: Tile) -> f32 {
    outlook.threats.0.iter().map(|threat| threat.danger(tile) * threat.loss).sum()
}
