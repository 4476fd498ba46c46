//! The memo: what the search found for each suit vector when the crate was built.
//!
//! It is read-only data, so it needs no lock and no warming up. Its distances are in `ruler`.

use super::layout::{entry, split};
use super::{Set, SetKind};
use crate::hand::Key;
use crate::tile::Tile;

macro_rules! table {
    ($($name:literal),+) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $($name),+))
    };
}
pub(super) use table;

static ENTRIES: &[[u8; 4]] = table!("entries").as_chunks().0;
static BRIEFS: &[u8] = table!("briefs");
static SPLITS: &[[u8; split::LEN]] = table!("splits").as_chunks().0;

/// What the search found in one suit.
#[derive(Clone, Copy)]
pub struct Entry(u32);

impl Entry {
    #[inline]
    pub fn of(key: Key) -> Self {
        Self(u32::from_le_bytes(ENTRIES[key.index()]))
    }

    /// Its `loose`, and the fewest chows, from a table that takes less of the cache.
    #[inline]
    pub fn brief(key: Key) -> Self {
        Self(BRIEFS[key.index()].into())
    }

    /// 0 for sets alone, 1 for sets and a pair, more for no split. A complete hand's sum to 1.
    #[inline]
    pub fn loose(self) -> u32 {
        self.0 >> entry::LOOSE & 0xf
    }

    /// The sum of four suits' [`Entry::loose`]. It is the lowest field, so one mask serves them all.
    #[inline]
    pub fn all_loose(entries: [Self; 4]) -> u32 {
        Self(entries.iter().fold(0, |sum, entry| entry.0.wrapping_add(sum))).loose()
    }

    /// The fewest chows in any split. Only a brief has it.
    #[inline]
    pub fn fewest_chows(self) -> u8 {
        (self.0 >> entry::CHOWS) as u8 & 0x7
    }

    /// The ranks that would give the suit a split.
    #[inline]
    pub fn waits(self) -> u16 {
        (self.0 >> entry::WAITS) as u16 & 0x1ff
    }

    /// The first split of a suit that has one.
    #[inline]
    pub fn first_split(self) -> SuitSplit {
        SuitSplit((self.0 >> entry::SPLITS) as usize)
    }
}

/// One way to split a suit.
#[derive(Clone, Copy)]
pub struct SuitSplit(usize);

impl SuitSplit {
    /// Its first `count` sets, a byte each from the lowest, were the suit's 1 the tile `first`.
    /// [`unpack`] reads a byte.
    #[inline]
    pub fn sets(self, count: u8, first: Tile) -> u64 {
        let sets = u64::from_le_bytes(SPLITS[self.0]) + 0x01_0101_0101 * first.index() as u64;
        sets & ((1 << (8 * count)) - 1)
    }

    /// The pair, if the suit has it.
    #[inline]
    pub fn pair(self, first: Tile) -> Tile {
        first.up(SPLITS[self.0][split::PAIR])
    }

    /// The suit's next split.
    #[inline]
    pub fn next(self) -> Option<Self> {
        (SPLITS[self.0][split::MORE] != 0).then_some(Self(self.0 + 1))
    }
}

/// The set that one byte of [`SuitSplit::sets`] stands for.
#[inline]
pub fn unpack(byte: u8) -> Set {
    const SETS: [Set; 256] = {
        let mut sets = [Set::in_hand(SetKind::Pung, Tile::at(0)); 256];
        let mut low = 0;
        while low < Tile::KINDS {
            sets[low] = Set::in_hand(SetKind::Pung, Tile::at(low));
            sets[low | split::CHOW as usize] = Set::in_hand(SetKind::Chow, Tile::at(low));
            low += 1;
        }
        sets
    };
    SETS[usize::from(byte)]
}
