//! Settlement: who pays whom when a hand ends, and who deals next.

mod ending;
mod payments;
mod rotation;

mod classical;
mod hong_kong;
mod mcr;
mod riichi;
mod sichuan;
mod taiwanese;

pub(crate) use ending::Made;
pub use ending::{Ending, Scored};
use ending::{Winner, way_of_winning};
pub use payments::{Payment, Settlement};
pub use rotation::{Deal, Outcome};
pub use sichuan::{SichuanDeal, SichuanKong, Standing};

use crate::engine::{Result, Rules, Seats, Wind};
use crate::rules::with_book;

/// What a rule book says about payments and the deal.
trait Settler {
    /// Makes the payments for a checked ending. The winners come nearest to the discarder first,
    /// and there are no more than the book allows.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()>;

    /// Makes the payments when the wall runs out. Most books have none.
    fn pay_draw(&self, _ready: &[Wind], _paid: &mut Settlement) -> Result<()> {
        Ok(())
    }

    /// The deal that follows one with this outcome, sticks aside.
    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal;
}

/// The payments for a hand that was won.
///
/// ```
/// use pungchow::engine::{Ending, Rules, Scored, Wind, settle};
///
/// let ending = Ending::won_by(Wind::South, Scored::from_total(12));
/// assert_eq!(settle(&ending, &Rules::MCR)?.net(Wind::South), 60);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If no hand can end so under these rules, or a score is not valid or was made for another ending.
pub fn settle(ending: &Ending, rules: &Rules) -> Result<Settlement> {
    let (winners, mut paid) = (ending.check(rules)?, Settlement::among(rules.seats()));
    with_book!(rules.book(), options => options.pay_win(ending, &winners, &mut paid))?;
    Ok(paid)
}

/// The payments when the wall runs out with these seats ready. Only riichi rules have any.
///
/// # Errors
///
/// If a seat is not in play.
pub fn settle_draw(ready: &[Wind], rules: &Rules) -> Result<Settlement> {
    ready.iter().try_for_each(|&seat| rules.seats().admit(seat))?;
    let mut paid = Settlement::among(rules.seats());
    with_book!(rules.book(), options => options.pay_draw(ready, &mut paid))?;
    Ok(paid)
}
