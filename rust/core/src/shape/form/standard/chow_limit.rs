//! Exact distances where the rules limit the chows.
//!
//! Once the few chows are chosen, the best pungs and pair are simply the kinds held most.

use crate::engine::{Hand, Kinds, MeldKind};
use crate::hand::Counts;
use crate::shape::form::OUT_OF_REACH;

/// The tiles missing with at most `max_chows` chows. No hand is nearer than `unlimited`.
pub(super) fn missing(hand: &Hand, max_chows: u8, unlimited: u8) -> u8 {
    let mut best = OUT_OF_REACH;
    explore(hand, max_chows, &mut |target| {
        best = best.min(target.missing());
        if best > unlimited { best } else { 0 }
    });
    best
}

/// The kinds that lower [`missing`], which is `fewest`.
pub(super) fn useful(hand: &Hand, max_chows: u8, fewest: u8) -> Kinds {
    let mut useful = Kinds::NONE;
    explore(hand, max_chows, &mut |target| {
        if target.missing() == fewest {
            useful |= target.useful();
        }
        fewest + 1
    });
    useful
}

/// Shows `visit` each choice of chows. It returns a bound: chows that lack as many are skipped.
fn explore(hand: &Hand, max_chows: u8, visit: &mut impl FnMut(&Target) -> u8) {
    let Some(chows) = max_chows.checked_sub(hand.melds_of(MeldKind::Chow)) else { return };
    let copies = |counts: &Counts| [1, 2, 3, 4].map(|copies| counts.at_least(copies));
    let (left, used, sets) =
        (copies(hand.concealed()), copies(&hand.melded()), 4 - hand.meld_count());
    let start = Target { left, used, sets, lacking: Kinds::NONE, missing_from_chows: 0 };
    start.add_chows(chows.min(sets), Kinds::CHOW_STARTS, visit);
}

/// A complete hand in the making, whose chows are chosen.
struct Target {
    /// The kinds with a first, second, third and fourth concealed copy that it does not use yet.
    left: [Kinds; 4],
    /// The kinds of which it has a first to a fourth copy so far, melds included.
    used: [Kinds; 4],
    /// The sets that it still needs.
    sets: u8,
    /// The kinds that its chows lack, and how many tiles that is.
    lacking: Kinds,
    missing_from_chows: u8,
}

impl Target {
    /// Visits this target, and those with up to `chows` more that begin on `starts`.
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
        let ([l1, l2, l3, l4], [u1, u2, u3, u4]) = (self.left, self.used);
        Self {
            left: [(l1 - chow) | l2, (l2 - chow) | l3, (l3 - chow) | l4, l4 - chow],
            used: [u1 | chow, u2 | u1 & chow, u3 | u2 & chow, u4 | u3 & chow],
            sets: self.sets - 1,
            lacking: self.lacking | (chow - l1),
            missing_from_chows,
        }
    }

    fn missing(&self) -> u8 {
        let kept: u8 = (0..3).map(|copy| self.kept(copy, 0, 0)).sum();
        self.missing_from_chows + 3 * self.sets + 2 - kept
    }

    fn useful(&self) -> Kinds {
        let [_, no_pung, no_pair, _] = self.used;
        let (mut useful, mut have_fewer) = (self.lacking, Kinds::ALL);
        for copy in 0..3 {
            let (lack_it, now) = (have_fewer - self.left[copy], self.kept(copy, 0, 0));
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
        let (held, [_, no_pung, no_pair, _]) = (self.left[copy], self.used);
        let in_pungs = ((held - no_pung).len() + for_pung).min(self.sets);
        in_pungs + u8::from(copy < 2 && (held - no_pair).len() + for_pair > in_pungs)
    }
}
