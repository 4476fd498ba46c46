//! The shape of a hand: is it complete, how does it split, what does it wait for, how far off is it.
//!
//! This layer knows which forms are allowed, never which rule set asked.

mod efficiency;
pub mod explain;
mod form;
mod layout;
mod memo;
mod search;
mod split;
mod table;

pub(crate) use efficiency::is_reachable;
pub use efficiency::{Discard, Live, UNREACHABLE, discards, shanten, useful_tiles};
pub use form::Form;
use form::for_each_form;
pub use split::{Part, Placement, Set, SetKind, Split, Wait};
pub use table::Table;

use crate::engine::{Hand, Kinds, Result, Tile};
use crate::error::refuse;

/// Whether the hand is complete in an allowed form. Only one of size 14 can be.
///
/// ```
/// use pungchow::engine::{Rules, is_complete};
///
/// let four_alike = "1133m11p11335555s".parse()?;
/// assert!(is_complete(&four_alike, Rules::MCR.table())?);
/// assert!(!is_complete(&four_alike, Rules::RIICHI.table())?);
/// # Ok::<(), pungchow::Error>(())
/// ```
#[inline(always)]
pub fn is_complete(hand: &Hand, table: &Table) -> Result<bool> {
    let mut complete = false;
    if hand.is_full() {
        for_each_form!(shape in table => complete |= shape.is_complete(hand, table));
    }
    Ok(complete)
}

/// The kinds that would complete a hand of size 13. A kind with all four in the hand is no wait.
///
/// ```
/// use pungchow::engine::{Rules, waits};
///
/// let hand = "2345678999s pung(111s)".parse()?;
/// assert_eq!(waits(&hand, Rules::MCR.table())?.to_string(), "124578s");
/// # Ok::<(), pungchow::Error>(())
/// ```
#[inline(always)]
pub fn waits(hand: &Hand, table: &Table) -> Result<Kinds> {
    hand.expect_waiting("waits")?;
    let mut waits = Kinds::NONE;
    for_each_form!(shape in table => waits |= shape.waits(hand, table));
    Ok(waits)
}

/// Whether the hand has a wait. Only a waiting hand can have.
///
/// Some tables also count a kind whose last copies lie in the hand's own melds, which is no wait.
pub fn is_ready(hand: &Hand, table: &Table) -> Result<bool> {
    let has_wait = |hand| Ok(!waits(hand, table)?.is_empty());
    let unmelded = Hand::from_counts(hand.counts(), hand.sets());
    Ok(hand.is_waiting()
        && (has_wait(hand)? || table.ready_on_melded_wait && has_wait(&unmelded?)?))
}

/// Every split of every allowed form, in a fixed order; none if the hand is not complete.
///
/// With `winning`, a split comes once for each place that its kind can sit.
///
/// ```
/// use pungchow::engine::{Rules, decompose};
///
/// let splits = decompose(&"11122233344455m".parse()?, None, Rules::MCR.table())?;
/// assert_eq!(splits.len(), 4);
/// assert_eq!(splits[0].to_string(), "standard: 111m 222m 333m 444m 55m");
/// # Ok::<(), pungchow::Error>(())
/// ```
pub fn decompose(hand: &Hand, winning: Option<Tile>, table: &Table) -> Result<Vec<Split>> {
    let mut splits = Vec::new();
    for_each_split(hand, winning, table, |split| splits.push(*split))?;
    Ok(splits)
}

/// Shows `visit` what [`decompose`] would return, without allocating.
#[inline]
pub fn for_each_split(
    hand: &Hand,
    winning: Option<Tile>,
    table: &Table,
    mut visit: impl FnMut(&Split),
) -> Result<()> {
    if let Some(tile) = winning.filter(|tile| tile.is_bonus() || hand.held(tile.kind()) == 0) {
        refuse!(Hand, "the winning tile {tile} is in no set or pair of {hand}");
    }
    let mut placed = |split: &Split| match winning {
        Some(tile) => split.place(tile.kind(), &mut visit),
        None => visit(split),
    };
    if hand.is_full() {
        for_each_form!(shape in table => if shape.is_complete(hand, table) {
            shape.splits(hand, table, &mut placed);
        });
    }
    Ok(())
}
