//! The end of the wall in a Sichuan deal: who is ready, who pays them, and what is given back.

use super::{MOST_WRITTEN, SichuanDeal};
use crate::engine::{Hand, Named, Result, Rules, Settlement, Wind};
use crate::error::refuse;
use crate::rules::Book;
use crate::rules::sichuan::FlowerPig;
use crate::shape::Void;

/// What a flower pig who discarded another suit loses, to nobody.
const FINE: u64 = 24;
/// What a flower pig pays each other player, where the rules have that instead.
const TO_EACH: u64 = 16;

/// How a player who has not won stands when the wall ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Ready, with this many fan for the best wait.
    Ready(u32),
    /// Not ready.
    Unready,
    /// A flower pig: still holding the void suit.
    Pig,
    /// A flower pig who has also discarded another suit.
    FinedPig,
}

impl Standing {
    /// How a waiting hand stands under its player's own rules, which name the void suit. It cannot
    /// show a [`Standing::FinedPig`].
    ///
    /// # Errors
    ///
    /// If the rules are not Sichuan or name no void suit, or the hand is not one of theirs.
    pub fn of(hand: &Hand, rules: &Rules) -> Result<Self> {
        let (Book::Sichuan(options), Void::Suit(_)) = (rules.book(), rules.table().void) else {
            refuse!(Rules, "the end of the wall needs Sichuan rules with the player's void suit");
        };
        let best = options.best_wait(hand, rules.table())?;
        Ok(match (hand.concealed_kinds() | hand.melded_kinds()).meets(rules.table().void_kinds()) {
            true => Self::Pig,
            false => best.map_or(Self::Unready, Self::Ready),
        })
    }

    fn is_pig(self) -> bool {
        matches!(self, Self::Pig | Self::FinedPig)
    }
}

impl SichuanDeal {
    /// Ends the deal at the end of the wall, given how each wind stands that has not won.
    ///
    /// # Errors
    ///
    /// If the deal is over, or the standings are not those of just the seats that have not won.
    pub fn end(&mut self, standings: &[Option<Standing>; 4]) -> Result<Settlement> {
        self.check_standings(standings)?;
        let (seats, of) = (self.paid.seats.winds(), |seat: Wind| standings[seat.index()]);
        let pays_table = self.options.flower_pig == FlowerPig::PaysTable;
        let mut paid = Settlement::among(self.paid.seats);
        for &seat in seats {
            let Some(standing) = of(seat).filter(|own| !matches!(own, Standing::Ready(_))) else {
                continue;
            };
            for &other in seats {
                let amount = match of(other) {
                    theirs if pays_table && standing.is_pig() => {
                        if theirs.is_some_and(Standing::is_pig) { 0 } else { TO_EACH }
                    }
                    Some(Standing::Ready(fan)) => self.options.base(fan),
                    _ => 0,
                };
                paid.pay(seat, other, amount);
            }
            let incomes = self.incomes.iter().filter(|income| income.seat == seat);
            incomes.for_each(|income| income.give_up(None, &mut paid));
            if standing == Standing::FinedPig && !pays_table {
                paid.pay(seat, None, FINE);
            }
        }
        self.is_over = true;
        Ok(self.enter(paid))
    }

    fn check_standings(&self, standings: &[Option<Standing>; 4]) -> Result<()> {
        self.expect_open()?;
        for &seat in self.paid.seats.winds() {
            match (standings[seat.index()], self.winners.contains(&seat)) {
                (Some(_), true) => refuse!(Argument, "{seat} has won, and so is not checked"),
                (None, false) => refuse!(Argument, "{seat} has not won, and so must be checked"),
                (Some(Standing::Ready(fan)), _) if fan > MOST_WRITTEN => {
                    refuse!(Argument, "{seat}'s {fan} fan are above the limit of {MOST_WRITTEN}")
                }
                _ => {}
            }
        }
        Ok(())
    }
}
