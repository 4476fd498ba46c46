//! What a false win costs.

use super::{Settlement, Settler};
use crate::error::Result;
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::tile::Wind;

/// What a false win costs. It never moves the deal on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Penalty {
    /// What the offender pays at once.
    pub paid: Settlement,
    /// What comes off their result, once the places are decided.
    pub fine: u32,
}

impl Penalty {
    /// Has the offender pay each other player what `due` says of that player.
    pub(crate) fn pay_each(&mut self, offender: Wind, due: impl Fn(Wind) -> u64) {
        for other in self.paid.seats.others(offender) {
            self.paid.pay(offender, other, due(other));
        }
    }
}

/// The penalty for a false win by this seat.
///
/// ```
/// use pungchow::engine::{Rules, Wind, penalty};
///
/// assert_eq!(penalty(Wind::West, &Rules::MCR)?.paid.net(Wind::West), -30);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the seat is not in play, or the rules fix no penalty.
pub fn penalty(offender: Wind, rules: &Rules) -> Result<Penalty> {
    rules.seats().admit(offender)?;
    let mut penalty = Penalty { paid: Settlement::among(rules.seats()), fine: 0 };
    with_book!(rules.book(), options => options.penalise(offender, &mut penalty))?;
    Ok(penalty)
}
