//! Exact distances where some copies cannot be had: they lie in melds, or their kind is not in play.
//!
//! The memo supposes that all four copies of each kind can be had. That is nearly always harmless,
//! and the memo can tell when it is not; only then does the search in [`exact`] take over.
//!
//! Take `13m456p789s11z ckong(2222m)`. The memo says that it lacks one tile. The kong leaves no room
//! for a 2m, so one more would be one too many; and the memo says that drawing it lowers the distance
//! by one, to 0. So a best target overuses 2m. No other useful tile leads round it, and the search
//! finds that two tiles are missing. With `ckong(5555m)` instead, a 5m lowers nothing, so no best
//! target needs it, and the memo's answer stands.
//!
//! A kind that is not in play is the same, with no copy at all; but there is always a way round it.
//! A set made wholly of such kinds may as well be of any other. And where three players have only 1m
//! and 9m, a chow keeps just one tile, as a pung of it would, unless all four are held.

use super::exact;
use super::task::Task;
use crate::hand::{MOST_TILES, NORTH};
use crate::shape::FifthCopy;
use crate::tile::{Kinds, Tile};

/// The tiles missing, given the memo's answer `hoped`.
#[inline]
pub fn missing(task: Task, hoped: u8) -> u8 {
    match overused(task, hoped) {
        Some(kind) if !has_way_round(task, hoped, kind) => exact::missing(task),
        _ => hoped,
    }
}

/// The kinds that lower [`missing`].
pub fn useful(task: Task) -> Kinds {
    let is_safe = overused(task, task.hoped()).is_none() && stranded(task, 3).is_none();
    if is_safe { task.hoped_useful() } else { exact::useful(task) }
}

/// The kinds in play of which some copies cannot be had.
#[inline(always)]
fn scarce(Task { hand, table, pair }: Task) -> Kinds {
    let pair = pair.into_iter().collect();
    match table.fifth_copy {
        FifthCopy::Never if hand.norths() > 0 => hand.melded_kinds() | pair | NORTH.into(),
        FifthCopy::Never => hand.melded_kinds() | pair,
        FifthCopy::Melds => pair,
        FifthCopy::Always => Kinds::NONE,
    }
}

/// A suited kind that is in no chow at this table, and of which this many copies are held.
#[inline]
fn stranded(Task { hand, table, .. }: Task, copies: u8) -> Option<Tile> {
    if table.stranded().is_empty() {
        return None;
    }
    table.stranded().iter().find(|&kind| hand.held(kind) >= copies)
}

/// A kind of which some best target of the memo's may hold more copies than can be had.
///
/// If one does, then drawing up to one copy too many brings the hand nearer with every tile, which
/// cannot be if that is more tiles than it lacks.
#[inline(always)]
pub fn overused(task: Task, hoped: u8) -> Option<Tile> {
    let Task { hand, table, .. } = task;
    for kind in scarce(task) {
        let mut keys = *hand.keys();
        let draws = task.room(kind) + 1 - hand.concealed()[kind];
        if draws > hoped {
            continue;
        }
        let key = hand.concealed().key_with(kind, draws as i8);
        keys[kind.suit()] = key;
        if key.tiles() > MOST_TILES || table.ruler().distance(&keys, task.goal()) + draws == hoped {
            return Some(kind);
        }
    }
    stranded(task, 4)
}

/// Whether drawing useful tiles that are not scarce leads to a hand with nothing [`overused`].
/// Usually it does, as another best target is there to be had.
#[inline(never)]
fn has_way_round(task: Task, hoped: u8, kind: Tile) -> bool {
    let useful = task.hoped_useful() & Kinds::suit(kind.suit()) & task.table.usable();
    (useful - scarce(task)).iter().next().is_some_and(|tile| {
        let hand = &task.hand.plus(tile);
        let hoped = hoped - 1;
        let nearer = Task { hand, ..task };
        overused(nearer, hoped).is_none_or(|kind| has_way_round(nearer, hoped, kind))
    })
}
