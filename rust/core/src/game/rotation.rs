//! Rotation: who deals next, in which round, and what stays on the table.

use crate::error::{Result, refuse};
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::settlement::ending::check_declarers;
use crate::settlement::{Payment, Settler};
use crate::tile::{Seats, Wind};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Deal {
    /// The round wind. After the last seat's wind it is East again.
    pub round: Wind,
    /// The *player* who deals, known by the seat that they had in the first hand. In this hand they
    /// sit East, so it is not the `dealer` of a [`Win`](crate::engine::Win) or an
    /// [`Ending`](super::Ending), which is a seat.
    pub dealer: Wind,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks left from earlier hands.
    pub sticks: u32,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
}

/// How a hand ended, as far as the next deal depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<'a> {
    /// A win ended the hand.
    #[non_exhaustive]
    Won {
        /// The seats that won.
        winners: &'a [Wind],
    },
    /// The wall ran out.
    #[non_exhaustive]
    Drawn {
        /// The seats that were ready.
        ready: &'a [Wind],
    },
    /// One of riichi's abortive draws.
    Aborted,
    /// A deal that goes on after a win, as a [`SichuanDeal`](super::SichuanDeal) does, has ended.
    #[non_exhaustive]
    PlayedOut {
        /// The seat that deals next.
        next_dealer: Wind,
    },
}

impl Deal {
    /// What a player puts on the table to declare riichi.
    pub const STICK: u64 = 1000;

    /// The deal that follows this one, in which the seats in `riichi` each put down a stick.
    ///
    /// # Errors
    ///
    /// If no hand can end so under these rules.
    pub fn after(self, outcome: Outcome, riichi: &[Wind], rules: &Rules) -> Result<Self> {
        outcome.check(riichi, rules)?;
        let next =
            with_book!(rules.book(), options => options.rotate(self, outcome, rules.seats()));
        let sticks = if outcome.winners().is_empty() { self.sticks_with(riichi) } else { 0 };
        Ok(Self { sticks, ..next })
    }

    /// The sticks that a winner of this deal takes, once the seats in `riichi` have put theirs down.
    #[doc(hidden)]
    pub fn sticks_with(self, riichi: &[Wind]) -> u32 {
        self.sticks.saturating_add(riichi.len() as u32)
    }

    /// What the seats in `riichi` put on the table, as payments.
    #[doc(hidden)]
    pub fn stakes(riichi: &[Wind]) -> Vec<Payment> {
        let stake = |&seat| Payment { payer: Some(seat), payee: None, amount: Self::STICK };
        riichi.iter().map(stake).collect()
    }

    /// The next deal with no counters, by the same dealer if they stay and else by the next.
    pub(crate) fn next(self, dealer_stays: bool, seats: Seats) -> Self {
        let dealer = seats.after(self.dealer, (!dealer_stays).into());
        let ends_round = !dealer_stays && dealer == Wind::East;
        let round = if ends_round { seats.after(self.round, 1) } else { self.round };
        Self { round, dealer, ..Self::default() }
    }
}

impl<'a> Outcome<'a> {
    /// [`Outcome::Won`] by these seats.
    pub const fn won(winners: &'a [Wind]) -> Self {
        Self::Won { winners }
    }

    /// [`Outcome::Drawn`] with these seats ready.
    pub const fn drawn(ready: &'a [Wind]) -> Self {
        Self::Drawn { ready }
    }

    /// [`Outcome::PlayedOut`], with the seat that deals next.
    pub const fn played_out(next_dealer: Wind) -> Self {
        Self::PlayedOut { next_dealer }
    }

    /// The seats that won; none in a draw.
    pub(crate) fn winners(self) -> &'a [Wind] {
        if let Self::Won { winners } = self { winners } else { &[] }
    }

    /// Whether East won, or else nobody did and that keeps the dealer.
    pub(crate) fn keeps_east(self, on_draw: bool) -> bool {
        self.winners().contains(&Wind::East) || self.winners().is_empty() && on_draw
    }

    fn check(self, riichi: &[Wind], rules: &Rules) -> Result<()> {
        let named = if let Self::Drawn { ready } = self { ready } else { self.winners() };
        named.iter().try_for_each(|&seat| rules.seats().admit(seat))?;
        check_declarers(riichi, rules)?;
        let plays_on = with_book!(rules.book(), options => options.conduct()).plays_on;
        let preset = rules.preset();
        match self {
            Self::Aborted if !rules.customs().abortive_draws => {
                refuse!(Argument, "{preset} rules have no abortive draws")
            }
            Self::Won { .. } if plays_on => {
                refuse!(Argument, "a win ends no deal under {preset} rules, which play it out")
            }
            Self::PlayedOut { .. } if !plays_on => {
                refuse!(Argument, "no deal is played out under {preset} rules, where a win ends it")
            }
            _ => {}
        }
        if let Self::Drawn { ready } = self
            && let Some(seat) = riichi.iter().find(|seat| !ready.contains(seat))
            && !rules.customs().dead_riichi
        {
            refuse!(Argument, "{seat} declared riichi, and so must be among the ready");
        }
        Ok(())
    }
}
