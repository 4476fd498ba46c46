//! Points and doubles, made into a total. British rules share it.

use crate::scoring::tally::{Sums, Tally};
use crate::scoring::{Detail, Rating, Unit};

/// The candidates for a hand, ranked by their totals, their precedence, and then what they would
/// come to with no limit.
pub type Account<'a> = Tally<'a, (u32, usize, u64)>;

/// The precedence of a hand that has no name, and so is not the one to report in a tie.
pub const ORDINARY: usize = 1;

impl Account<'_> {
    #[inline]
    pub(crate) fn close_at(&mut self, limit: u32, precedence: usize) {
        self.close((total(self.sums(), limit), precedence, unlimited(self.sums())));
    }

    #[inline]
    pub(crate) fn into_rating(self, limit: u32) -> Rating {
        rating(&self.finish(), limit)
    }
}

#[inline]
pub fn rating(sums: &Sums, limit: u32) -> Rating {
    let detail = Detail::classical(sums.of(Unit::Points), sums.of(Unit::Doubles));
    Rating { valid: true, total: total(sums, limit), detail }
}

#[inline]
fn total(sums: &Sums, limit: u32) -> u32 {
    unlimited(sums).min(limit.into()) as u32
}

#[inline]
fn unlimited(sums: &Sums) -> u64 {
    // 31 doubles take a single point past any limit.
    let doubled = u64::from(sums.of(Unit::Points)) << sums.of(Unit::Doubles).min(31);
    u64::from(sums.of(Unit::Limit)) + doubled
}
