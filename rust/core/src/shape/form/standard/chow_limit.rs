//! Exact distances where the rules limit the chows.
//!
//! Once the few chows are chosen, the best pungs and pair are simply the kinds held most.
//!
//! Take `123456m11p777s556z` with one chow allowed. With no chow, four pungs and a pair keep five
//! first copies, three second ones (1p, 7s, 5z) and one third (7s): 9 tiles, so 5 are missing. With
//! 123m, which lacks nothing, three pungs and a pair keep four first copies and the same second and
//! third ones: 8 of their 11, so 3 are missing. No other chow does better.

use super::task::Task;
use crate::hand::MeldKind;
use crate::shape::FifthCopy;
use crate::shape::form::{OUT_OF_REACH, by_trial};
use crate::tile::Kinds;

/// The tiles missing with at most `max_chows` chows. No hand is nearer than `unlimited`.
pub fn missing(task: Task, max_chows: u8, unlimited: u8) -> u8 {
    let mut best = OUT_OF_REACH;
    explore(task, max_chows, &mut |chosen| {
        best = best.min(chosen.missing());
        if best > unlimited { best } else { 0 }
    });
    best
}

/// The kinds that lower [`missing`], which is `fewest`.
pub fn useful(task: Task, max_chows: u8, fewest: u8) -> Kinds {
    if task.table.fifth_copy == FifthCopy::Always {
        return by_trial(task.hand, task.table, |hand| {
            missing(Task { hand, ..task }, max_chows, 0)
        });
    }
    let mut useful = Kinds::NONE;
    explore(task, max_chows, &mut |chosen| {
        if chosen.missing() == fewest {
            useful |= chosen.useful();
        }
        fewest + 1
    });
    useful
}

/// Shows `visit` each choice of chows. It returns a bound: chows that lack as many are skipped.
fn explore(task: Task, max_chows: u8, visit: &mut impl FnMut(&Chosen) -> u8) {
    let Task { hand, table, pair } = task;
    let Some(chows) = max_chows.checked_sub(hand.melds_of(MeldKind::Chow)) else { return };
    let taken = hand.melded_kinds() | pair.into_iter().collect();
    let start = Chosen {
        left: hand.concealed().copies(),
        used: [3, 2, 1, 0]
            .map(|room| taken.iter().filter(|&kind| task.room(kind) <= room).collect()),
        is_capped: table.fifth_copy != FifthCopy::Always,
        sets: task.sets(),
        needs_pair: pair.is_none(),
        lacking: Kinds::NONE,
        missing_from_chows: 0,
    };
    start.add_chows(chows.min(start.sets), Kinds::CHOW_STARTS, visit);
}

/// A complete hand in the making, whose chows are chosen.
struct Chosen {
    /// The kinds with a first, second, third and fourth concealed copy that it does not use yet.
    left: [Kinds; 4],
    /// The kinds of which it has a first to a fourth copy so far, melds included.
    used: [Kinds; 4],
    /// Whether four of a kind is the most. If not, `used` stays empty.
    is_capped: bool,
    /// What it still needs.
    sets: u8,
    needs_pair: bool,
    /// The kinds that its chows lack, and how many tiles that is.
    lacking: Kinds,
    missing_from_chows: u8,
}

impl Chosen {
    /// Visits this choice, and those with up to `chows` more that begin on `starts`.
    fn add_chows(&self, chows: u8, mut starts: Kinds, visit: &mut impl FnMut(&Self) -> u8) -> u8 {
        let mut bound = visit(self);
        for low in if chows > 0 { starts } else { Kinds::NONE } {
            let chow = Kinds(0b111 << low.index());
            let lacking = (chow - self.left[0]).bits() >> low.index();
            let missing = self.missing_from_chows + (lacking as u8).count_ones() as u8;
            if missing < bound && !chow.meets(self.used[3]) {
                bound = self.with_chow(chow, missing).add_chows(chows - 1, starts, visit);
            }
            starts = starts - low.into();
        }
        bound
    }

    fn with_chow(&self, chow: Kinds, missing_from_chows: u8) -> Self {
        let [l1, l2, l3, l4] = self.left;
        let [u1, u2, u3, u4] = self.used;
        let taken = if self.is_capped { chow } else { Kinds::NONE };
        Self {
            left: [(l1 - chow) | l2, (l2 - chow) | l3, (l3 - chow) | l4, l4 - chow],
            used: [u1 | taken, u2 | u1 & taken, u3 | u2 & taken, u4 | u3 & taken],
            sets: self.sets - 1,
            lacking: self.lacking | (chow - l1),
            missing_from_chows,
            ..*self
        }
    }

    fn missing(&self) -> u8 {
        // With no cap, a fourth copy can begin a group of its own, as a first copy does.
        let spare = if self.is_capped { 0 } else { self.left[3].len() };
        let kept = self.kept(0, spare, spare) + self.kept(1, 0, 0) + self.kept(2, 0, 0);
        self.missing_from_chows + 3 * self.sets + 2 * u8::from(self.needs_pair) - kept
    }

    fn useful(&self) -> Kinds {
        let [_, no_pung, no_pair, _] = self.used;
        let mut useful = self.lacking;
        let mut have_fewer = Kinds::ALL;
        for copy in 0..3 {
            let lack_it = have_fewer - self.left[copy];
            let now = self.kept(copy, 0, 0);
            if self.kept(copy, 0, 1) > now {
                useful |= lack_it - no_pair;
            } else if self.kept(copy, 1, 1) > now {
                useful |= lack_it - no_pung;
            }
            have_fewer = self.left[copy];
        }
        useful
    }

    /// How many first, second or third copies the pungs and the pair keep, were that copy held of
    /// some more kinds with room `for_pung` and `for_pair`.
    #[inline]
    fn kept(&self, copy: usize, for_pung: u8, for_pair: u8) -> u8 {
        let held = self.left[copy];
        let [_, no_pung, no_pair, _] = self.used;
        let in_pungs = ((held - no_pung).len() + for_pung).min(self.sets);
        in_pungs
            + u8::from(self.needs_pair && copy < 2 && (held - no_pair).len() + for_pair > in_pungs)
    }
}
