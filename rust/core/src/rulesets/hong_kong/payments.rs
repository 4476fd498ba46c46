//! Hong Kong payments.

use super::{DiscarderPays, HongKong, MOST_FAAN, PointsTable};
use crate::error::{Result, refuse};
use crate::game::{Deal, Rotation};
use crate::scoring::Score;
use crate::settlement::{Ending, Outcome, Penalty, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

/// More faan than any hand has before the cap.
const MOST_WRITTEN: u32 = 64;

/// The points that each number of faan is worth.
fn points(table: PointsTable) -> [u64; MOST_FAAN as usize + 1] {
    match table {
        PointsTable::HalfSpicy => [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384],
        PointsTable::FullSpicy => std::array::from_fn(|faan| 1 << faan),
        PointsTable::Stepped => [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64],
    }
}

impl Rotation for HongKong {
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        deal.next(outcome.keeps_east(self.dealer_stays_on_draw), seats)
    }
}

impl HongKong {
    fn won_by_flowers(&self, winner: Winner, ending: &Ending) -> bool {
        match winner.scored.score() {
            Some(score) => Self::is_flower_win(score),
            None => ending.discarder.is_none() && self.is_flower_total(winner.scored.total()),
        }
    }
}

impl Settler for HongKong {
    fn check_total(&self, winner: Winner, ending: &Ending) -> Result<()> {
        if !self.won_by_flowers(winner, ending) {
            winner.expect_minimum(self.min_faan, "faan")?;
        }
        winner.expect_plausible(0..=MOST_WRITTEN, "faan")
    }

    /// A self-draw costs each loser twice the points; a discard costs four times the points in all.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        let winner = winners[0];
        if ending.liable.is_some() && !self.liability {
            refuse!(Argument, "liable needs the option liability");
        }
        let faan = winner.scored.total();
        let points = points(self.points_table)[faan.min(self.max_faan) as usize];
        let discarder = ending.discarder.filter(|_| !self.won_by_flowers(winner, ending));
        for loser in paid.seats.others(winner.seat) {
            let (payer, shares) = match (discarder, self.discarder_pays) {
                (None, _) => (ending.liable.unwrap_or(loser), 2),
                (Some(discarder), pays) => {
                    let payer = if pays == DiscarderPays::All || ending.liable == Some(discarder) {
                        discarder
                    } else {
                        loser
                    };
                    (payer, if loser == discarder { 2 } else { 1 })
                }
            };
            paid.pay(payer, winner.seat, shares * points);
        }
        Ok(())
    }

    fn pays_either_way(&self, score: &Score) -> bool {
        Self::is_flower_win(score)
    }

    /// Each is paid what a self-draw at the limit would have cost them.
    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        penalty.pay_each(offender, |_| 2 * points(self.points_table)[self.max_faan as usize]);
        Ok(())
    }

    fn limit(&self) -> Option<u32> {
        Some(self.max_faan)
    }
}
