//! Advice on every legal action in a view, by the points that each can expect.
//!
//! [`ways`] finds the valid wins nearby, and [`lattice`] the chances of reaching them by draws and
//! claims before the hand ends. [`weigh`] sets those against the [`threat`] from each opponent.

mod lattice;
mod outlook;
mod stakes;
mod survey;
mod threat;
mod ways;
mod weigh;
mod weights;
mod why;

use outlook::Outlook;
use ways::Depth;
use weigh::{Scales, Weighed, won_now};

use crate::error::Result;
use crate::hand::Hand;
use crate::referee::{Action, View};
use crate::scoring::{Flag, Score, Win, score};
use crate::shape::{Form, UNREACHABLE, shanten};
use crate::tile::{ByPlayer, Kinds, Tile};

/// About how many complete hands are looked at: for advice, for a bot's move, and where the caller
/// has said how far to look.
const BUDGET: u32 = 16_000;
const HASTY_BUDGET: u32 = 6_000;
const ASKED_BUDGET: u32 = 100_000;

/// One legal action, and what it leads to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The action.
    pub action: Action,
    /// The reason, in a player's words.
    pub why: String,
    /// The points to expect, against a hand that goes on without this player. Advice is ranked by it.
    pub worth: f32,
    /// The chance to be ready, if the player plays to win.
    pub ready: f32,
    /// The chance to win.
    pub win: f32,
    /// The points to expect from that, counting 0 for no win.
    pub value: f32,
    /// The tile that goes: the action's own, or the best after a chow or a pung.
    pub discard: Option<Tile>,
    /// The chance that each player wins on it.
    pub dangers: ByPlayer<f32>,
    /// How far a valid win then is; -1 for a win. Where none was found, it is at least this far.
    pub shanten: i8,
    /// The kinds that bring one nearer.
    pub useful: Kinds,
    /// Their live copies.
    pub count: u8,
    /// The hand is then ready, and may not win on a discard.
    pub furiten: bool,
    /// Against a likely threat, giving up the hand is then worth more than playing on.
    pub folds: bool,
    /// The form that it aims at.
    pub form: Option<Form>,
    /// A likely win, unless all are too far to say: its hand, its facts and its score.
    pub target: Option<(Hand, Win, Score)>,
}

/// The terms on which to advise.
///
/// ```
/// use pungchow::bots::Adviser;
/// use pungchow::engine::{Rules, Terms};
/// use pungchow::referee::Referee;
///
/// let game = Referee::new(&Rules::RIICHI, Terms::usual(&Rules::RIICHI), 7.into())?;
/// let view = game.view(game.to_act().next());
/// let advice = Adviser::default().advise(&view)?;
/// assert_eq!(advice.len(), view.legal.len());
/// assert!(advice[0].worth >= advice[1].worth);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Adviser {
    /// How many tiles to look beyond the shortest way to a ready hand; by default, as far as is quick.
    pub detours: Option<u8>,
    /// The farthest shanten to look to.
    pub most: Option<u8>,
    /// A closed hand will not declare riichi later on.
    pub no_riichi: bool,
    /// Facts of any win to come. The winds and the dora are the view's.
    pub facts: Win,
}

impl Adviser {
    /// Every legal action of a [checked](View::check) view, best first.
    ///
    /// # Errors
    ///
    /// If it has no legal action, or more copies of a tile than the set has; or if the facts clash.
    pub fn advise(&self, view: &View) -> Result<Vec<Advice>> {
        let (_, hand) = view.chooser()?;
        let outlook = Outlook::new(view, self.facts, !self.no_riichi)?;
        if hand.is_waiting() || hand.is_full() {
            outlook.facts_for(hand, outlook.will_declare).check(hand, &view.rules)?;
        }
        let farthest = self.most.map_or(u8::MAX, |most| most.saturating_add(1));
        let depth = match self.detours {
            None => Depth { budget: BUDGET, lacking: 0..=farthest },
            Some(detours) => {
                let nearest = shanten(hand, view.rules.table()).unwrap_or(0).max(0) as u8 + 1;
                let lacking = nearest.saturating_add(detours).min(farthest);
                Depth { budget: ASKED_BUDGET, lacking: lacking..=lacking }
            }
        };
        let ranked = Scales::rank(&outlook, hand, &depth)?;
        Ok(ranked.iter().map(|one| explained(one, &outlook)).collect())
    }
}

/// The best action, by a short search.
pub fn best_action(view: &View) -> Result<Action> {
    let (_, hand) = view.chooser()?;
    if view.legal.contains(&Action::Win) {
        return Ok(Action::Win);
    }
    if let [only] = view.legal[..] {
        return Ok(only);
    }
    let outlook = Outlook::new(view, Win::default(), true)?;
    let depth = Depth { budget: HASTY_BUDGET, lacking: 0..=u8::MAX };
    Ok(Scales::rank(&outlook, hand, &depth)?[0].action)
}

fn explained(weighed: &Weighed, outlook: &Outlook) -> Advice {
    let Weighed { action, worth, discard, standing, .. } = *weighed;
    let prospect = standing.prospect;
    let target = target(weighed, outlook);
    let dangers = outlook.threats.0.map(|threat| discard.map_or(0.0, |tile| threat.danger(tile)));
    let form = target.as_ref().and_then(|(_, _, score)| Some(score.split?.form));
    let mut advice = Advice {
        action,
        why: String::new(),
        worth,
        ready: prospect.ready.min(1.0),
        win: prospect.win,
        value: (prospect.gross - prospect.win * outlook.relief()).max(0.0),
        discard,
        dangers: ByPlayer(dangers),
        shanten: standing.shanten,
        useful: standing.useful,
        count: outlook.live.total(standing.useful),
        furiten: standing.waiting.is_furiten,
        folds: weighed.folds && outlook.threats.0.iter().any(|threat| threat.ready >= why::LIKELY),
        form: form.or(standing.form),
        target,
    };
    match action {
        Action::Win => {
            let gain = |(_, win, score): &(Hand, Win, Score)| {
                outlook.stakes.gain(score.total, win.self_drawn())
            };
            advice.value = advice.target.as_ref().map_or(outlook.usual, gain);
            advice.ready = 1.0;
            advice.win = 1.0;
            advice.shanten = -1;
        }
        Action::Abort | Action::Void(_) | Action::Give(_) => advice.shanten = UNREACHABLE,
        _ => {}
    }
    advice.why = why::why(&advice, weighed, outlook);
    advice
}

/// The win that an action aims at: on a discard if that counts, and else self-drawn.
fn target(weighed: &Weighed, outlook: &Outlook) -> Option<(Hand, Win, Score)> {
    let rules = &outlook.view.rules;
    let scored = |hand: Hand, win: Win| {
        score(&hand, &win, rules).ok().filter(Score::is_valid).map(|score| (hand, win, score))
    };
    if weighed.action == Action::Win {
        return won_now(outlook, &weighed.hand).and_then(|(hand, win)| scored(hand, win));
    }
    let (tiles, winning) = weighed.standing.aim?;
    let is_ready = weighed.standing.shanten == 0;
    let ready = if is_ready { weighed.hand } else { weighed.hand.holding(&tiles) };
    let hand = ready.draw(winning).ok()?;
    let declares = match weighed.action {
        Action::Riichi(_) => true,
        _ => outlook.will_declare && !(is_ready && weighed.discard.is_some()),
    };
    let win = outlook.facts_for(&hand, declares).on(winning);
    let on_discard = (!weighed.standing.waiting.is_furiten).then(|| scored(hand, win)).flatten();
    on_discard.or_else(|| scored(hand, win.with(Flag::SelfDrawn, true)))
}
