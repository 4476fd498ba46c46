//! The shape of a hand: is it complete, how does it split, what does it wait for, how far off is it.
//!
//! This layer is given a [`Table`], and never knows which rule set asked.

mod admit;
mod distance;
mod efficiency;
pub mod explain;
mod form;
#[cfg(target_arch = "x86_64")]
pub(crate) mod lanes;
mod layout;
mod live;
mod memo;
mod quick;
mod real;
mod ruler;
mod search;
mod split;
mod table;
mod target;

pub(crate) use distance::{NO_BOUND, effort, missing, missing_and_useful, spare};
pub use efficiency::{Discard, UNREACHABLE, discards, shanten, useful_tiles};
pub(crate) use efficiency::{discardable, for_each_discard, is_reachable};
pub use form::Form;
use form::for_each_form;
use quick::may_be_special;

use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::tile::{Kinds, Tile};
pub use live::Live;
pub(crate) use quick::Quick;
pub use split::{Part, Placement, Set, SetKind, Split, Wait};
pub use table::Table;
pub(crate) use table::{FifthCopy, TableSettings, Void};
pub(crate) use target::{Next, Seeker, Target, seek};

/// Whether the hand is complete in an allowed form. Only a [full](Hand::is_full) one can be.
///
/// ```
/// use pungchow::engine::{Rules, is_complete};
///
/// let four_alike = "1133m11p11335555s".parse()?;
/// assert!(is_complete(&four_alike, Rules::MCR.table())?);
/// assert!(!is_complete(&four_alike, Rules::RIICHI.table())?);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the table does not [admit](Table::admit) the hand.
#[inline(always)]
pub fn is_complete(hand: &Hand, table: &Table) -> Result<bool> {
    if !table.is_plain_for(hand) {
        return is_complete_by_distance(hand, table);
    }
    if table.is_quick() && !may_be_special(hand.census()) {
        return Ok(hand.is_full() & form::standard::is_complete(hand.keys()));
    }
    let mut complete = false;
    if hand.is_full() {
        for_each_form!(shape in table => complete |= shape.is_complete(hand, table));
    }
    Ok(complete)
}

#[inline(never)]
fn is_complete_by_distance(hand: &Hand, table: &Table) -> Result<bool> {
    if let Some(quick) = Quick::of(hand, table) {
        return Ok(quick.is_complete());
    }
    table.admit(hand)?;
    Ok(hand.is_full() && missing(hand, table, 1) == 0)
}

/// The tiles that would complete a waiting hand. One of which it holds every copy is no wait.
///
/// ```
/// use pungchow::engine::{Rules, waits};
///
/// let hand = "2345678999s pung(111s)".parse()?;
/// assert_eq!(waits(&hand, Rules::MCR.table())?.to_string(), "124578s");
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the hand is not [waiting](Hand::is_waiting), or the table does not [admit](Table::admit) it.
#[inline(always)]
pub fn waits(hand: &Hand, table: &Table) -> Result<Kinds> {
    if !(table.is_plain_for(hand) && hand.is_waiting()) {
        return waits_by_distance(hand, table);
    }
    let mut waits = Kinds::NONE;
    for_each_form!(shape in table => waits |= shape.waits(hand, table));
    Ok(waits)
}

#[inline(never)]
fn waits_by_distance(hand: &Hand, table: &Table) -> Result<Kinds> {
    table.admit(hand)?;
    hand.expect_waiting("waits")?;
    Ok(missing_and_useful(hand, table, 2).1)
}

/// A cheap test that turns away most admitted hands which lack more than so many tiles, and no other.
/// It counts on the copies in a hand's own melds.
#[inline]
pub fn may_be_within(tiles: u8, hand: &Hand, table: &Table) -> bool {
    let quick = Quick::of(hand, table)
        .or_else(|| Quick::of_row(hand.counts(), table).filter(|_| hand.jokers() == 0));
    quick.is_none_or(|quick| quick.missing() <= tiles)
}

/// Whether the hand has a wait. Only a waiting hand can have.
///
/// Some tables also count a kind whose last copies lie in the hand's own melds, which is no wait.
///
/// # Errors
///
/// If the table does not [admit](Table::admit) the hand.
pub fn is_ready(hand: &Hand, table: &Table) -> Result<bool> {
    table.admit(hand)?;
    let on_melded = || {
        table.ready_on_melded_wait
            && hand.meld_count() + hand.norths() > 0
            && missing(hand, &table.ignoring_melded_copies(), 2) == 1
    };
    Ok(hand.is_waiting() && (!waits(hand, table)?.is_empty() || on_melded()))
}

/// Every split of every allowed form, in a fixed order; none if the hand is not complete.
///
/// With `winning`, a split comes once for each place that its kind can sit. With wilds, they are
/// the splits of every complete hand that the wilds can make.
///
/// ```
/// use pungchow::engine::{Rules, decompose};
///
/// let splits = decompose(&"11122233344455m".parse()?, None, Rules::MCR.table())?;
/// assert_eq!(splits.len(), 4);
/// assert_eq!(splits[0].to_string(), "standard: 111m 222m 333m 444m 55m");
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the hand lacks `winning`, or the table does not [admit](Table::admit) the hand.
pub fn decompose(hand: &Hand, winning: Option<Tile>, table: &Table) -> Result<Vec<Split>> {
    let mut splits = Vec::new();
    for_each_split(hand, winning, table, |split| splits.push(*split))?;
    Ok(splits)
}

/// Shows `visit` what [`decompose`] would return. It allocates only for a hand with wilds.
///
/// # Errors
///
/// As for [`decompose`].
#[inline]
pub fn for_each_split(
    hand: &Hand,
    winning: Option<Tile>,
    table: &Table,
    mut visit: impl FnMut(&Split),
) -> Result<()> {
    table.admit(hand)?;
    let is_in_sets = |kind| hand.concealed_kinds().has(kind) || hand.melded_kinds().has(kind);
    if let Some(tile) = winning.filter(|tile| hand.count(*tile) == 0 || tile.is_bonus())
        && !is_in_sets(tile.kind())
    {
        refuse!(Hand, "the winning tile {tile} is in no set or pair of {hand}");
    }
    if !hand.is_full() {
        return Ok(());
    }
    if !table.is_plain_for(hand) {
        if missing(hand, table, 1) > 0 {
            return Ok(());
        }
        if table.wilds_in(hand) > 0 {
            wild_splits(hand, winning, table, &mut visit);
            return Ok(());
        }
    }
    let mut placed = |split: &Split| match winning {
        Some(tile) => split.place(tile.kind(), &mut visit),
        None => visit(split),
    };
    for_each_form!(shape in table => if shape.is_complete(hand, table) {
        shape.splits(hand, table, &mut placed);
    });
    Ok(())
}

/// The splits of a complete hand with wilds: by form, and then by their sets, pair and singles.
fn wild_splits(hand: &Hand, winning: Option<Tile>, table: &Table, visit: &mut dyn FnMut(&Split)) {
    let mut splits = Vec::new();
    for_each_wild_reading(hand, table, |_, split| splits.push(*split));
    splits.sort_by_cached_key(Split::order);
    splits.dedup(); // Two void suits may serve the same hand.
    for split in &splits {
        match winning.map_or(Kinds::NONE, |tile| split.read_as(tile, hand, table)) {
            Kinds::NONE => visit(split),
            kinds => split.place_any(kinds, visit),
        }
    }
}

/// Shows `visit` each complete hand that a full hand's wilds can make, with each of its splits.
pub fn for_each_wild_reading(hand: &Hand, table: &Table, mut visit: impl FnMut(&Target, &Split)) {
    let real = table.tame(hand);
    let wilds = table.wilds_in(hand);
    seek(hand, table, wilds..=wilds, &mut |target: &Target| {
        let wilds = target.tiles.beyond(real.concealed()).tiles().collect();
        visit(target, &Split { wilds, ..target.split });
        Next::Go
    });
}
