//! A hand that was played elsewhere, which the referee follows and judges move by move.

use std::fmt;
use std::sync::Arc;

use tinyvec::ArrayVec;

use super::Referee;
use super::action::{Action, Move};
use super::event::{Event, Start, Tiles};
use super::play::Phase;
use super::steps::start_of;
use super::stock::Cause;
use super::wall::{Seed, Wall};
use crate::calls::standing_claims;
use crate::error::{Error, Result, refuse};
use crate::game::{Deal, Terms};
use crate::rules::{Exchange, Rules};
use crate::scoring::Indicators;
use crate::tile::{ByPlayer, Player, Tile};

/// What a log tells of one hand: the tiles that came from the wall, and what the players chose.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub dealt: ByPlayer<Tiles>,
    pub steps: Vec<Step>,
    /// In order. When each is turned is for the referee to say.
    pub dora: Indicators,
    pub ura: Indicators,
    pub birds: Vec<Tile>,
    /// How many turns on the tiles of an exchange go, where the dice say.
    pub dice: usize,
    /// The log has the hand's end. Otherwise it stops after the last step.
    pub has_end: bool,
}

impl Script {
    /// The number, from 1, of the step at this place. Passes are not counted, as few logs have them.
    pub fn move_number(&self, at: usize) -> usize {
        let is_move = |step: &&Step| !matches!(step, Step::Answer(_, Action::Pass, _));
        self.steps[..at].iter().filter(is_move).count() + 1
    }
}

/// A draw or a choice. Passes need not be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Draw(Player, Tile),
    /// A choice on one's own turn. `held` counts only where the player has a twin to choose.
    Turn(Player, Move),
    /// An answer where several may be asked, with whose tile it is about if the log says.
    Answer(Player, Action, Option<Player>),
}

impl Step {
    /// A win, which is self-drawn if the winner is also the giver.
    pub fn win(player: Player, giver: Player) -> Self {
        if player == giver {
            Self::Turn(player, Action::Win.into())
        } else {
            Self::Answer(player, Action::Win, Some(giver))
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw(player, tile) => write!(f, "{player} draws {tile}"),
            Self::Turn(player, Move { action, .. }) | Self::Answer(player, action, None) => {
                write!(f, "{player} plays {action}")
            }
            Self::Answer(player, action, Some(giver)) => {
                write!(f, "{player} plays {action} on a tile from {giver}")
            }
        }
    }
}

impl Referee {
    /// A game with no wall of its own, which can only [follow](Self::follow) scripts.
    pub(crate) fn following(rules: &Rules, mut terms: Terms) -> Result<Self> {
        terms.deals.get_or_insert(super::USUAL_MOST_DEALS);
        let points = ByPlayer([terms.start.into(); 4]);
        Self::before_play(rules, terms, (Deal::default(), points), Seed::default())
    }

    /// The table as the finished hands leave it.
    pub(crate) fn next_start(&self) -> Start {
        start_of(&self.game, &self.finished)
    }

    /// Plays a hand from this start, to its end or to where the script stops.
    pub(crate) fn follow(&mut self, start: Start, script: &Script) -> Result<()> {
        self.take_up(start)?;
        self.wall = Wall::default();
        self.wall.dora = script.dora;
        self.wall.ura = script.ura;
        self.wall.tiles.extend(script.birds.iter().rev());
        for player in self.play.in_order_from(self.play.start.dealer) {
            let mut tiles = script.dealt[player];
            if tiles.is_empty() {
                refuse!(Move, "{player} is dealt no tiles");
            }
            tiles.sort_unstable_by_key(|tile| tile.text_order());
            self.emit(Event::Deal { player, tiles })?;
        }
        self.turn_indicators(0)?;

        let mut rest = &script.steps[..];
        let taken = self.take_steps(&mut rest, script);
        // If a move fails too, a tile too many is the likelier cause.
        self.play.check_tiles()?;
        taken.map_err(|why| {
            let number = script.move_number(script.steps.len() - rest.len());
            Error::new(why.kind(), format_args!("move {number}: {why}"))
        })?;
        // One more may have been turned early, for a kong that was robbed.
        if script.dora.len() > usize::from(self.play.kongs) + 2 {
            refuse!(Move, "it has more dora indicators than its kongs turn");
        }
        Ok(())
    }

    /// Begins a hand, and moves the accounts to its table unless the last hand led there.
    fn take_up(&mut self, start: Start) -> Result<()> {
        let (deal, points) = start.opening(self.rules().seats());
        if deal != self.game.deal() || points != self.game.points() {
            let terms = self.game.terms().clone();
            self.game = Self::before_play(self.rules(), terms, (deal, points), self.seed)?.game;
        }
        self.begin(Arc::new(start))
    }

    /// Leaves in `rest` the step that is refused, and those after it.
    fn take_steps(&mut self, rest: &mut &[Step], script: &Script) -> Result<()> {
        loop {
            let phase = self.play.phase;
            let next = rest.first().copied();
            match phase {
                Phase::Over => match next {
                    Some(step) => refuse!(Move, "{step}, but the hand is over"),
                    None => return Ok(()),
                },
                Phase::Drawing(cause) if !self.reach_draw(cause)? => continue,
                Phase::Offer(..) | Phase::Flowers(_) if next.is_some() || script.has_end => {
                    self.take_claims(rest, script)?;
                    continue;
                }
                Phase::Turn | Phase::Exchange | Phase::Voids if !self.ask() => {
                    self.move_on_by(script)?;
                    continue;
                }
                _ => {}
            }
            let turn = self.play.turn;
            match (phase, next) {
                (Phase::Drawing(cause), Some(Step::Draw(player, tile))) => {
                    self.expect_indicators(cause)?;
                    self.emit(Event::Draw { player, tile: Some(tile) })?;
                }
                (Phase::Turn, Some(Step::Turn(player, Move { action, held }))) => {
                    let held = held && self.play.holds_twin(action);
                    self.judge(player, Move { action, held })?;
                }
                (Phase::Exchange | Phase::Voids, Some(Step::Answer(player, action, _))) => {
                    self.judge(player, action.into())?;
                }
                (Phase::Drawing(_), Some(step)) => refuse!(Move, "{step}, but {turn} is to draw"),
                (_, Some(step)) => refuse!(Move, "{step}, but it is {turn}'s turn"),
                (_, None) if !script.has_end => return Ok(()),
                (_, None) if self.menus[turn].contains(&Action::Abort) => {
                    return self.take(turn, Action::Abort.into());
                }
                (_, None) => refuse!(Move, "the log ends the hand, but it is {turn}'s turn"),
            }
            *rest = &rest[1..];
        }
    }

    /// Takes an answer if it is legal, and goes no further.
    #[inline]
    fn judge(&mut self, player: Player, answer: Move) -> Result<()> {
        if !self.menus[player].contains(&answer.action) {
            return Err(self.refusal(player, answer));
        }
        self.take(player, answer)
    }

    /// Moves on as the referee would, but with the script's dice.
    fn move_on_by(&mut self, script: &Script) -> Result<()> {
        let play = &self.play;
        let is_first = play.exchanges == 0 && !play.start.goulash;
        if !(is_first && play.flow().exchange == Exchange::Dice && play.unshown_flower().is_none())
        {
            return self.move_on();
        }
        if script.dice == 0 {
            refuse!(Move, "the log does not say who receives the tiles of the exchange");
        }
        let receivers = play.players().map(|player| play.seats().player_after(player, script.dice));
        self.emit(Event::Exchange { players: receivers.collect() })
    }

    /// By the next ordinary draw, every kong has turned its indicator.
    #[inline]
    fn expect_indicators(&self, cause: Cause) -> Result<()> {
        let play = &self.play;
        let due = (1 + usize::from(play.kongs)).min(play.dora.capacity());
        if cause == Cause::Turn && play.dora.len() < due && play.rules().customs().has_dora() {
            refuse!(Move, "a dora indicator is missing");
        }
        Ok(())
    }

    /// Takes the answers to what is on offer, told or not, and closes the offer.
    #[inline]
    fn take_claims(&mut self, rest: &mut &[Step], script: &Script) -> Result<()> {
        let is_asked = self.ask();
        while let [step @ Step::Answer(player, action, giver), ref later @ ..] = **rest {
            let turn = self.play.turn;
            if giver.is_some_and(|giver| giver != turn) {
                refuse!(Move, "{step}, but the last tile was {turn}'s");
            }
            let is_idle_pass = action == Action::Pass && self.menus[player].is_empty();
            if !is_idle_pass && self.play.sides[player].answer != Some(action) {
                self.judge(player, action.into())?;
            }
            *rest = later;
        }
        if is_asked {
            self.fill_in_answers(rest.is_empty() && script.has_end)?;
        }
        self.move_on()
    }

    /// Answers for those whose answers the log leaves out.
    fn fill_in_answers(&mut self, is_last: bool) -> Result<()> {
        let silent: ArrayVec<[Player; 4]> = self.to_act().collect();
        let may_win = |&player: &Player| self.menus[player].contains(&Action::Win);
        let winners = silent.into_iter().filter(may_win).map(|player| (player, Action::Win));
        // Logs tell three wins on one tile only as a hand that ends with nobody paid.
        let are_three_wins = is_last && self.standing_with(winners).is_none();
        for player in silent {
            // One whose every claim would have changed the outcome can only have passed.
            let before = self.standing_with(None.into_iter());
            let would_show =
                |&action: &Action| self.standing_with([(player, action)].into_iter()) != before;
            if are_three_wins {
                self.take(player, Action::Win.into())?;
            } else if self.menus[player][1..].iter().all(would_show) {
                self.take(player, Action::Pass.into())?;
            } else {
                self.menus[player].clear();
                self.enter_answer(player, None)?;
            }
        }
        Ok(())
    }

    /// Whose claims would stand if these were made too; `None` if they would abort the hand.
    fn standing_with(
        &self,
        more: impl Iterator<Item = (Player, Action)>,
    ) -> Option<ArrayVec<[Player; 3]>> {
        let mut answers = ByPlayer(self.play.sides.0.each_ref().map(|side| side.answer));
        more.for_each(|(player, action)| answers[player] = Some(action));
        let claim_of = |player| Some((player, answers[player]?.claim()?));
        let claims = self.play.in_order_from(self.play.turn).filter_map(claim_of);
        standing_claims(claims, self.play.rules())
    }
}
