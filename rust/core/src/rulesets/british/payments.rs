//! British payments.

use super::British;
use crate::error::Result;
use crate::game::{Deal, Rotation, Terms};
use crate::rulesets::classical::Classical;
use crate::rulesets::classical::payments::check_limit;
use crate::settlement::{Ending, Outcome, Penalty, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

impl British {
    /// British tables pay as classical ones do by default.
    fn as_classical(&self) -> Classical {
        Classical { limit: self.limit, ..Classical::DEFAULT }
    }
}

impl Rotation for British {
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        self.as_classical().rotate(deal, outcome, seats)
    }

    fn usual_terms(&self, _preset: &str) -> Terms {
        Terms { start: 2000, rounds: Some(4), ..Terms::default() }
    }
}

impl Settler for British {
    fn check_total(&self, winner: Winner, ending: &Ending) -> Result<()> {
        // The least special hand is worth half the limit.
        let fewest = Classical::DEFAULT.going_out.min(self.limit / 2);
        winner.expect_plausible(fewest..=u32::MAX, "points")?;
        check_limit(ending, self.limit)
    }

    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        self.as_classical().pay_win(ending, winners, paid)
    }

    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        self.as_classical().penalise(offender, penalty)
    }

    fn limit(&self) -> Option<u32> {
        Some(self.limit)
    }
}
