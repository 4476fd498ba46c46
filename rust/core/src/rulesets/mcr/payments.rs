//! Chinese Official payments.

use super::Mcr;
use crate::error::Result;
use crate::game::{Deal, Rotation, Terms};
use crate::settlement::spoken::{Phrase, Speaker, phrases};
use crate::settlement::{Ending, Outcome, Penalty, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

/// What every loser pays, whatever the hand.
const BASE: u64 = 8;
/// What a win of too few points costs, to each other player.
const FALSE_WIN: u64 = 10;
/// More points than any hand has.
const MOST_WRITTEN: u32 = 400;

impl Rotation for Mcr {
    fn rotate(&self, deal: Deal, _: &Outcome, seats: Seats) -> Deal {
        deal.next(false, seats)
    }

    fn usual_terms(&self, preset: &str) -> Terms {
        match preset {
            "botzone" => Terms { deals: Some(1), ..Terms::default() },
            _ => Terms { rounds: Some(4), ..Terms::default() },
        }
    }
}

impl Settler for Mcr {
    fn check_total(&self, winner: Winner, _: &Ending) -> Result<()> {
        winner.expect_minimum(self.min_points, "points")?;
        winner.expect_plausible(0..=MOST_WRITTEN, "points")
    }

    /// In Chinese the points are called fan.
    fn hear(&self, text: &str, _: Speaker) -> Result<Option<u32>> {
        Ok(match phrases(text).as_deref() {
            Some(&[Phrase { number, word: "fan" | "番" }]) => number,
            _ => None,
        })
    }

    /// Each loser pays 8. The discarder, or on a self-draw every loser, pays the total as well.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        let winner = winners[0];
        let total = winner.scored.total();
        ending.expect_no_liability("Chinese Official")?;
        for loser in paid.seats.others(winner.seat) {
            let pays_hand = ending.discarder.is_none_or(|discarder| discarder == loser);
            paid.pay(loser, winner.seat, BASE + if pays_hand { total.into() } else { 0 });
        }
        Ok(())
    }

    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        penalty.pay_each(offender, |_| FALSE_WIN);
        Ok(())
    }
}
