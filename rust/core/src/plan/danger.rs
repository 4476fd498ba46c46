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
    let live = Live::new(hand, rules.table(), seen)?;
    let safe = Kinds::from_iter(safe.iter().copied());
    let copies = |kind| u32::from(live.copies(kind));
    let ways = |kind: Tile| {
        let (two_sided, one_sided) = chow_ways(kind, &live, safe);
        copies(kind) * (copies(kind) + 1) / 2 + two_sided + one_sided
    };
    let kinds = hand.concealed().at_least(1).iter();
    Ok(kinds.map(|kind| (kind, if safe.has(kind) { 0 } else { ways(kind) })).collect())
}

/// The ways to hold the two other tiles of a chow with `kind`: as a two-sided wait whose other end is
/// not `safe`, and as a closed or an edge wait.
pub fn chow_ways(kind: Tile, live: &Live, safe: Kinds) -> (u32, u32) {
    let mut two_sided = 0;
    let mut one_sided = 0;
    for low in Kinds::chows_through(kind) {
        let chow = Set { kind: SetKind::Chow, low, concealed: true, melded: false };
        let others = chow.tiles().into_iter().filter(|&other| other != kind);
        let ways: u32 = others.map(|other| u32::from(live.copies(other))).product();
        if !chow.ends(Wait::TwoSided).has(kind) {
            one_sided += ways;
        } else if !safe.has(if kind == low { low.up(3) } else { Tile::at(low.index() - 1) }) {
            two_sided += ways;
        }
    }
    (two_sided, one_sided)
}
