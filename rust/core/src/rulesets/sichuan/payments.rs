//! Sichuan payments. A win does not end a deal, so [`SichuanDeal`] follows one to its end.

use super::deal::next_dealer;
use super::{SelfDraw, Sichuan, SichuanDeal};
use crate::error::{Result, refuse};
use crate::game::{Deal, Rotation, Terms};
use crate::hand::Hand;
use crate::named::Named;
use crate::rules::Rules;
use crate::settlement::{
    DealEvent, Ending, Outcome, Penalty, Settlement, Settler, Standing, Winner,
};
use crate::tile::{Seats, Wind};

/// More fan than any hand has before the cap.
pub const MOST_WRITTEN: u32 = 20;

impl Rotation for Sichuan {
    /// There are no rounds.
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        Deal { dealer: seats.after(deal.dealer, next_dealer(&outcome.events).index()), ..deal }
    }

    fn usual_terms(&self, _preset: &str) -> Terms {
        Terms { rounds: Some(8), ..Terms::default() }
    }
}

impl Settler for Sichuan {
    fn check_total(&self, winner: Winner, _: &Ending) -> Result<()> {
        winner.expect_plausible(0..=MOST_WRITTEN, "fan")
    }

    /// Pays a deal's first win.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        self.pay_from(paid.seats.winds(), ending, winners, paid)
    }

    fn pay_draw(&self, ready: &[Wind], _: &mut Settlement) -> Result<()> {
        if let Some(seat) = ready.first() {
            refuse!(
                Argument,
                "under Sichuan rules {seat} is paid by the fan of its best wait: end a SichuanDeal instead"
            );
        }
        Ok(())
    }

    fn pay_events(&self, events: &[DealEvent], ends: bool, rules: &Rules) -> Result<Settlement> {
        let mut deal = SichuanDeal::new(rules)?;
        deal.replay(events, ends)?;
        Ok(deal.paid)
    }

    fn standing(&self, hand: &Hand, rules: &Rules) -> Result<Standing> {
        let best = Self::best_wait(hand, rules)?;
        Ok(match (hand.concealed_kinds() | hand.melded_kinds()).meets(rules.table().void_kinds()) {
            true => Standing::Pig,
            false => best.map_or(Standing::Unready, Standing::Ready),
        })
    }

    /// Each is paid for a hand at the cap.
    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        penalty.pay_each(offender, |_| self.base(self.max_fan));
        Ok(())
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
            let payers = ending.payers(winner.seat, paid.seats);
            for payer in payers.filter(|seat| playing.contains(seat)) {
                paid.pay(payer, winner.seat, self.base(winner.scored.total()) + u64::from(extra));
            }
        }
        Ok(())
    }
}
