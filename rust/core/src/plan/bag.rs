//! Some tiles, as a key.

use crate::hand::Counts;
use crate::tile::{Kinds, Tile};

/// Counts in three bits a kind, so that a draw or a discard is one addition.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))] // Beside a `u32` in a map it then takes 20 bytes, and not 32.
pub struct Bag(u128);

impl Bag {
    #[inline]
    pub fn of(counts: &Counts) -> Self {
        let bits = |kind: Tile| u128::from(counts[kind]) << (3 * kind.index());
        Self(counts.at_least(1).iter().map(bits).sum())
    }

    #[inline]
    pub fn plus(self, kind: Tile) -> Self {
        Self(self.0 + (1 << (3 * kind.index())))
    }

    #[inline]
    pub fn minus(self, kind: Tile) -> Self {
        Self(self.0 - (1 << (3 * kind.index())))
    }

    #[inline]
    pub fn count(self, kind: Tile) -> u8 {
        (self.0 >> (3 * kind.index())) as u8 & 7
    }

    #[inline]
    pub fn kinds(mut self) -> Kinds {
        let mut kinds = 0;
        while self.0 != 0 {
            let index = self.0.trailing_zeros() / 3;
            kinds |= 1 << index;
            self.0 &= !(7 << (3 * index));
        }
        Kinds(kinds)
    }

    /// Shows `visit` each bag that is left by taking out `count` tiles of these kinds.
    pub fn for_each_without(self, count: u8, mut kinds: Kinds, visit: &mut impl FnMut(Self)) {
        if count == 0 {
            return visit(self);
        }
        for kind in kinds & self.kinds() {
            self.minus(kind).for_each_without(count - 1, kinds, visit);
            kinds = kinds - kind.into();
        }
    }
}
