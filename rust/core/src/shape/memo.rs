//! The memo: what the search found for each suit vector when the crate was built.
//!
//! It is read-only data, so it needs no lock and no warming up.

use super::layout::{Distances, SLOTS, entry, split};
use super::{Set, SetKind};
use crate::engine::Tile;
use crate::hand::Key;

macro_rules! table {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

static ENTRIES: &[[u8; 4]] = table!("entries").as_chunks().0;
static LOW_BYTES: &[u8] = table!("low_bytes");
static SPLITS: &[[u8; split::LEN]] = table!("splits").as_chunks().0;
static ROW_IDS: &[u8] = table!("row_ids");
static ROWS: &[Distances] = table!("rows").as_chunks().0;
static MERGES: &[[u8; 256]] = table!("merges").as_chunks().0;
static USEFUL_IDS: &[[u8; 4]] = table!("useful_ids").as_chunks().0;
static USEFUL: &[[[u8; 2]; SLOTS]] = table!("useful").as_chunks().0.as_chunks().0;

/// What the search found in one suit.
#[derive(Clone, Copy)]
pub(super) struct Entry(u32);

impl Entry {
    #[inline]
    pub fn of(key: Key) -> Self {
        Self(u32::from_le_bytes(ENTRIES[key.index()]))
    }

    /// Just the `loose` and `fewest_chows` of an entry, from a table that takes less of the cache.
    #[inline]
    pub fn brief(key: Key) -> Self {
        Self(LOW_BYTES[key.index()].into())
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

    /// The fewest chows in any split.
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
pub(super) struct SuitSplit(usize);

impl SuitSplit {
    /// Its first `count` sets, a byte each from the lowest, were the suit's 1 the tile `first`.
    /// [`unpack`] reads a byte.
    #[inline]
    pub fn sets(self, count: u8, first: Tile) -> u64 {
        let [a, b, c, d, ..] = SPLITS[self.0];
        let sets = u32::from_le_bytes([a, b, c, d]) + 0x0101_0101 * first.index() as u32;
        u64::from(sets) & ((1 << (8 * count)) - 1)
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
pub(super) fn unpack(byte: u8) -> Set {
    let kind = if byte & split::CHOW == 0 { SetKind::Pung } else { SetKind::Chow };
    Set::in_hand(kind, Tile::at((byte & !split::CHOW).into()))
}

/// The distances of one or more suits. So few rows occur that a byte names one.
#[derive(Clone, Copy)]
pub(super) struct DistancesId(u8);

impl DistancesId {
    #[inline]
    pub fn of(key: Key) -> Self {
        Self(ROW_IDS[key.index()])
    }

    #[inline]
    pub fn merge(self, other: Self) -> Self {
        Self(MERGES[usize::from(self.0)][usize::from(other.0)])
    }

    #[inline]
    pub fn row(self) -> &'static Distances {
        &ROWS[usize::from(self.0)]
    }
}

/// For each slot of a suit's row, the ranks that would lower it.
#[inline]
pub(super) fn useful_ranks(key: Key) -> [u16; SLOTS] {
    USEFUL[u32::from_le_bytes(USEFUL_IDS[key.index()]) as usize].map(u16::from_le_bytes)
}
