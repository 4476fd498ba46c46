//! Rotation: who deals next, in which round, and what stays on the table.

use serde::{Deserialize, Serialize};

use super::Terms;
use crate::error::Result;
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::settlement::{Outcome, STICK};
use crate::tile::{Seats, Wind};

/// What a rule book says about a whole game, beyond its customs.
pub trait Rotation {
    /// The deal that follows one with this outcome, sticks aside.
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal;

    /// The game that is usually played under one of the book's presets.
    fn usual_terms(&self, _preset: &str) -> Terms {
        Terms { rounds: Some(4), ..Terms::default() }
    }
}

/// How a table stands when a hand is dealt. The default is the first hand of a game.
///
/// ```
/// use pungchow::engine::{Deal, Outcome, Rules, Wind};
///
/// let drawn = Outcome::drawn(&[Wind::West]);
/// let deal = Deal::default().after(drawn, &[Wind::West], &Rules::RIICHI)?;
/// assert_eq!((deal.dealer, deal.honba, deal.sticks), (Wind::South, 1, 1));
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Deal {
    /// The round wind. After the last seat's wind it is East again.
    pub round: Wind,
    /// The seat that the dealer had as the round began. [`Game::dealer`](super::Game::dealer) is the
    /// player.
    pub dealer: Wind,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks left from earlier hands.
    pub sticks: u32,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
}

impl Deal {
    /// What a player puts on the table to declare riichi.
    pub const STICK: u64 = STICK;

    /// The deal that follows this one, in which the seats in `riichi` also put down a stick.
    ///
    /// # Errors
    ///
    /// If no hand can end so under these rules.
    pub fn after(self, mut outcome: Outcome, riichi: &[Wind], rules: &Rules) -> Result<Self> {
        outcome.riichi.extend(riichi);
        outcome.check(rules)?;
        Ok(self.after_unchecked(&outcome, rules))
    }

    pub(super) fn after_unchecked(self, outcome: &Outcome, rules: &Rules) -> Self {
        let seats = rules.seats();
        let by_file = rules.house().and_then(|house| house.layout.rotate(self, outcome, seats));
        let next = by_file
            .unwrap_or_else(|| with_book!(rules.book(), book => book.rotate(self, outcome, seats)));
        let is_won = !outcome.winners().is_empty();
        Self { sticks: if is_won { 0 } else { self.sticks_with(&outcome.riichi) }, ..next }
    }

    /// The sticks that a winner of this deal takes, once the seats in `riichi` have put theirs down.
    pub(super) fn sticks_with(self, riichi: &[Wind]) -> u32 {
        self.sticks.saturating_add(riichi.len() as u32)
    }

    /// The next deal with no counters, by the same dealer if they stay and else by the next.
    pub(crate) fn next(self, dealer_stays: bool, seats: Seats) -> Self {
        let dealer = seats.after(self.dealer, (!dealer_stays).into());
        let ends_round = !dealer_stays && dealer == Wind::East;
        let round = if ends_round { seats.after(self.round, 1) } else { self.round };
        Self { round, dealer, ..Self::default() }
    }
}
