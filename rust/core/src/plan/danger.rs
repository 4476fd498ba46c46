//! How many ways an opponent can be waiting on each tile of a hand.

use super::admit;
use crate::error::Result;
use crate::hand::Hand;
use crate::rules::Rules;
use crate::shape::{Live, Set, SetKind, Wait};
use crate::tile::{Kinds, Tile};

/// For each concealed kind, ascending, the number of ways in which an opponent can hold unseen tiles
/// that wait on it: one copy, two copies, or the two other tiles of a chow. It is no probability.
///
/// `safe` is the kinds that the opponent cannot win on, as under furiten. They count 0, and so does a
/// two-sided shape whose other end is safe.
///
/// # Errors
///
/// If the hand is neither waiting nor full or has an unknown meld, the rules have wilds, or
/// [`Live::new`] refuses what is seen.
pub fn danger(
    hand: &Hand,
    rules: &Rules,
    seen: &[Tile],
    safe: &[Tile],
) -> Result<Vec<(Tile, u32)>> {
    admit(hand, rules)?;
    hand.expect_whole("plan.danger")?;
    safe.iter().try_for_each(|&tile| rules.table().admit_tile(tile))?;
    let (live, safe) =
        (Live::new(hand, rules.table(), seen)?, Kinds::from_iter(safe.iter().copied()));
    let copies = |kind| u32::from(live.copies(kind));
    let in_chow = |kind: Tile, low: Tile| {
        let chow = Set { kind: SetKind::Chow, low, concealed: true, melded: false };
        let other_end = || if kind == low { low.up(3) } else { Tile::at(low.index() - 1) };
        let is_safe = chow.ends(Wait::TwoSided).has(kind) && safe.has(other_end());
        let others = chow.tiles().into_iter().filter(|&other| other != kind);
        if is_safe { 0 } else { others.map(copies).product() }
    };
    let ways = |kind: Tile| {
        let alike = copies(kind) * (copies(kind) + 1) / 2;
        alike + Kinds::chows_through(kind).iter().map(|low| in_chow(kind, low)).sum::<u32>()
    };
    let kinds = hand.concealed().at_least(1).iter();
    Ok(kinds.map(|kind| (kind, if safe.has(kind) { 0 } else { ways(kind) })).collect())
}
