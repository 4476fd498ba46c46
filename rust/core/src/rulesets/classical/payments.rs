//! Classical payments.

use super::{Classical, LEAST_DUTCH, SevenPairsValue};
use crate::error::{Result, refuse};
use crate::game::{Deal, Outcome};
use crate::named::Named;
use crate::settlement::{Ending, Penalty, Scored, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

impl Settler for Classical {
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        let dutch = self.seven_pairs_value == SevenPairsValue::Dutch;
        let fewest = if dutch { self.going_out.min(LEAST_DUTCH) } else { self.going_out };
        winners[0].expect_plausible(fewest.min(self.limit)..=u32::MAX, "points")?;
        pay(ending, winners[0], self, paid)
    }

    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal {
        deal.next(outcome.keeps_east(true), seats)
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

/// Each loser pays the winner's score, and pays each higher loser the difference. A liable player
/// pays all three debts to the winner, and then the losers do not settle.
pub fn pay(
    ending: &Ending,
    winner: Winner,
    options: &Classical,
    paid: &mut Settlement,
) -> Result<()> {
    let (&Classical { limit, losers_settle, east_doubles, .. }, seats) =
        (options, paid.seats.winds());
    let total = |seat: Wind| ending.scores[seat.index()].as_ref().map_or(0, Scored::total);
    if let Some(&seat) = seats.iter().find(|&&seat| total(seat) > limit) {
        refuse!(Argument, "{seat}'s total of {} is above the limit of {limit}", total(seat));
    }
    let debt = |between: [Wind; 2], amount: u32| {
        u64::from(amount) * if east_doubles && between.contains(&Wind::East) { 2 } else { 1 }
    };
    let losers = || seats.iter().copied().filter(|&seat| seat != winner.seat);
    for loser in losers() {
        let amount = debt([loser, winner.seat], total(winner.seat));
        paid.pay(ending.liable.unwrap_or(loser), winner.seat, amount);
    }
    if losers_settle && ending.liable.is_none() {
        for payer in losers() {
            for payee in losers().filter(|&payee| total(payee) > total(payer)) {
                paid.pay(payer, payee, debt([payer, payee], total(payee) - total(payer)));
            }
        }
    }
    Ok(())
}
