//! A census: the few sums over a hand's tiles that the forms ask for, packed into one word.
//!
//! The build script includes this file too, so it stands alone.

use std::ops::{Add, Sub};

// Where each field starts. Every field is a sum over ranks, so the words add up across suits.
const TILES: u32 = 0;
const KINDS: u32 = 8;
const PAIRS: u32 = 16;
const FOURS: u32 = 20;
const ORPHANS: u32 = 24;
const ORPHAN_PAIRS: u32 = 28;
const KNITS: u32 = 32;

/// The bits that a census takes. It ignores those above.
pub const BITS: u32 = 44;

/// The census of some tiles. Only `tiles` means anything past the size of a hand.
#[derive(Clone, Copy, Debug)]
pub struct Census(pub u64);

impl Census {
    /// The census of `count` copies of one rank, counted from 0.
    pub const fn of(count: usize, rank: usize, honours: bool) -> Self {
        let held = (count >= 1) as u64;
        let paired = (count >= 2) as u64;
        let orphan = (honours || rank == 0 || rank == 8) as u64;
        Self(
            (count as u64) << TILES
                | held << KINDS
                | paired << PAIRS
                | ((count == 4) as u64) << FOURS
                | (held & orphan) << ORPHANS
                | (paired & orphan) << ORPHAN_PAIRS
                | (held & !honours as u64) << (KNITS + 2 * (rank % 3) as u32),
        )
    }

    /// How many tiles.
    #[inline]
    pub const fn tiles(self) -> u8 {
        (self.0 >> TILES) as u8
    }

    /// How many kinds.
    #[inline]
    pub fn kinds(self) -> u8 {
        (self.0 >> KINDS) as u8
    }

    /// How many kinds are held at least twice.
    #[inline]
    pub fn pairs(self) -> u8 {
        self.nibble(PAIRS)
    }

    /// How many kinds are held four times.
    #[inline]
    pub fn fours(self) -> u8 {
        self.nibble(FOURS)
    }

    /// How many terminal and honour kinds.
    #[inline]
    pub fn orphans(self) -> u8 {
        self.nibble(ORPHANS)
    }

    /// How many terminal and honour kinds are held at least twice.
    #[inline]
    pub fn orphan_pairs(self) -> u8 {
        self.nibble(ORPHAN_PAIRS)
    }

    /// The kinds held of 147, of 258 and of 369, in two bits each. It is only of use for one suit.
    #[inline]
    pub fn knits(self) -> usize {
        (self.0 >> KNITS) as usize & 0b11_11_11
    }

    #[inline]
    fn nibble(self, start: u32) -> u8 {
        (self.0 >> start) as u8 & 0xf
    }
}

impl Add for Census {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Census {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
