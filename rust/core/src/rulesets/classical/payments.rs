//! Classical payments.

use super::{Classical, LEAST_DUTCH, SevenPairsValue};
use crate::error::{Result, refuse};
use crate::game::{Deal, Rotation};
use crate::named::Named;
use crate::settlement::{Ending, Outcome, Penalty, Scored, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

impl Rotation for Classical {
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        deal.next(outcome.keeps_east(true), seats)
    }
}

impl Settler for Classical {
    fn check_total(&self, winner: Winner, ending: &Ending) -> Result<()> {
        let dutch = self.seven_pairs_value == SevenPairsValue::Dutch;
        let fewest = if dutch { self.going_out.min(LEAST_DUTCH) } else { self.going_out };
        winner.expect_plausible(fewest.min(self.limit)..=u32::MAX, "points")?;
        check_limit(ending, self.limit)
    }

    /// Each loser pays the winner's score, and pays each higher loser the difference. A liable player
    /// pays all three debts to the winner, and then the losers do not settle.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        let winner = winners[0];
        let seats = paid.seats.winds();
        let total = |seat: Wind| ending.scores[seat.index()].as_ref().map_or(0, Scored::total);
        let debt = |between: [Wind; 2], amount: u32| {
            u64::from(amount)
                * if self.east_doubles && between.contains(&Wind::East) { 2 } else { 1 }
        };
        let losers = || seats.iter().copied().filter(|&seat| seat != winner.seat);
        for loser in losers() {
            let amount = debt([loser, winner.seat], total(winner.seat));
            paid.pay(ending.liable.unwrap_or(loser), winner.seat, amount);
        }
        if self.losers_settle && ending.liable.is_none() {
            for payer in losers() {
                for payee in losers().filter(|&payee| total(payee) > total(payer)) {
                    paid.pay(payer, payee, debt([payer, payee], total(payee) - total(payer)));
                }
            }
        }
        Ok(())
    }

    /// Each is paid half the limit, East like any other.
    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        penalty.pay_each(offender, |_| (self.limit / 2).into());
        Ok(())
    }

    fn limit(&self) -> Option<u32> {
        Some(self.limit)
    }
}

/// Refuses any seat's total that is above the limit.
pub fn check_limit(ending: &Ending, limit: u32) -> Result<()> {
    for (seat, scored) in Wind::ALL.iter().zip(&ending.scores) {
        if let Some(total) = scored.as_ref().map(Scored::total).filter(|&total| total > limit) {
            refuse!(Argument, "{seat}'s total of {total} is above the limit of {limit}");
        }
    }
    Ok(())
}
