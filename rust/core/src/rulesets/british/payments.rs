//! British payments.

use super::British;
use crate::error::Result;
use crate::game::{Deal, Outcome};
use crate::rulesets::classical::Classical;
use crate::rulesets::classical::payments::pay;
use crate::settlement::{Ending, Penalty, Settlement, Settler, Winner};
use crate::tile::{Seats, Wind};

impl British {
    /// British tables pay as classical ones do by default.
    fn as_classical(&self) -> Classical {
        Classical { limit: self.limit, ..Classical::DEFAULT }
    }
}

impl Settler for British {
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        // The least special hand is worth half the limit.
        let fewest = Classical::DEFAULT.going_out.min(self.limit / 2);
        winners[0].expect_plausible(fewest..=u32::MAX, "points")?;
        pay(ending, winners[0], &self.as_classical(), paid)
    }

    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal {
        self.as_classical().rotate(deal, outcome, seats)
    }

    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        self.as_classical().penalise(offender, penalty)
    }

    fn limit(&self) -> Option<u32> {
        Some(self.limit)
    }
}
