//! Taiwanese payments.

use super::Taiwanese;
use crate::error::Result;
use crate::game::{Deal, Rotation};
use crate::settlement::{Ending, Outcome, Settlement, Settler, Winner};
use crate::tile::Seats;

/// More tai than any hand has at the usual values.
const MOST_WRITTEN: u32 = 1000;

impl Rotation for Taiwanese {
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        let stays = outcome.keeps_east(true);
        Deal {
            streak: if stays { deal.streak.saturating_add(1) } else { 0 },
            ..deal.next(stays, seats)
        }
    }
}

impl Settler for Taiwanese {
    fn check_total(&self, winner: Winner, _: &Ending) -> Result<()> {
        winner.expect_minimum(self.min_tai, "tai")?;
        winner.expect_plausible(0..=MOST_WRITTEN, "tai")
    }

    /// Each payment is the base and so much a tai. One that the dealer makes or gets has more tai.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        ending.expect_no_liability("Taiwanese")?;
        let dealer = ending.dealer.unwrap_or_default();
        let dealer_tai = 1 + 2 * u64::from(ending.streak);
        for winner in winners {
            let total = winner.scored.total();
            for payer in ending.payers(winner.seat, paid.seats) {
                let for_dealer =
                    if [payer, winner.seat].contains(&dealer) { dealer_tai } else { 0 };
                let tai = u64::from(self.capped(total)) + for_dealer;
                paid.pay(payer, winner.seat, u64::from(self.base) + u64::from(self.per_tai) * tai);
            }
        }
        Ok(())
    }

    fn limit(&self) -> Option<u32> {
        self.max_tai
    }
}
