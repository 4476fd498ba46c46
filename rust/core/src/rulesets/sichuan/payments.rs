//! Sichuan payments. A win does not end a deal, so [`SichuanDeal`] follows one to its end.

use super::{SelfDraw, Sichuan};
use crate::error::Result;
use crate::game::{Conduct, Deal, Outcome};
use crate::named::Named;
use crate::settlement::{Ending, Penalty, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

/// More fan than any hand has before the cap.
pub const MOST_WRITTEN: u32 = 20;

impl Settler for Sichuan {
    /// Pays a deal's first win.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        self.pay_from(paid.seats.winds(), ending, winners, paid)
    }

    /// There are no rounds.
    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal {
        let Outcome::PlayedOut { next_dealer } = outcome else { return deal };
        Deal { dealer: seats.after(deal.dealer, next_dealer.index()), ..deal }
    }

    /// Each is paid for a hand at the cap.
    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        penalty.pay_each(offender, |_| self.base(self.max_fan));
        Ok(())
    }

    fn conduct(&self) -> Conduct {
        Conduct { plays_on: true, ..Conduct::USUAL }
    }

    fn limit(&self) -> Option<u32> {
        Some(self.max_fan)
    }
}

impl Sichuan {
    /// What one player pays for so many fan.
    pub fn base(&self, fan: u32) -> u64 {
        1 << fan.min(self.max_fan)
    }

    /// Pays the winners, with only the seats that are still `playing` to pay them.
    pub fn pay_from(
        &self,
        playing: &[Wind],
        ending: &Ending,
        winners: &[Winner],
        paid: &mut Settlement,
    ) -> Result<()> {
        ending.expect_no_liability("Sichuan")?;
        let extra = ending.discarder.is_none() && self.self_draw == SelfDraw::AddBase;
        for winner in winners {
            winner.expect_plausible(0..=MOST_WRITTEN, "fan")?;
            for payer in
                ending.payers(winner.seat, paid.seats).filter(|seat| playing.contains(seat))
            {
                paid.pay(payer, winner.seat, self.base(winner.scored.total()) + u64::from(extra));
            }
        }
        Ok(())
    }
}
