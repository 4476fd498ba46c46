//! Keys: one word for each suit, which numbers its vector in the memo and carries its census.
//!
//! The build script includes this file too, so it uses nothing but `census`.

use super::census::{self, Census};

/// The counts of one suit's nine ranks. The honours use the first seven.
pub type Ranks = [u8; 9];

/// The most tiles in a vector that has a place in the memo.
pub const MOST_TILES: u8 = 17;
/// The suit vectors of at most that many tiles. The honour vectors are numbered after them.
const SUIT_VECTORS: u64 = 886_400;
/// Where the index starts in a key.
const INDEX: u32 = census::BITS;

/// A suit as two base-5 numbers: ranks 1-4, and ranks 9, 5, 6, 7, 8.
pub type Digits = [u32; 2];

/// The digits of a suit, from its first eight counts as the bytes of a word, lowest first.
#[inline]
pub const fn digits(eight: u64, ninth: u8) -> Digits {
    // Each multiplication joins neighbours: bytes into twos, and twos into fours.
    let twos = eight.wrapping_mul(5 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(25 << 16 | 1) >> 16;
    [fours as u32 & 0xffff, (fours >> 32) as u32 + 625 * ninth as u32]
}

/// The key of a suit. Its index means nothing past [`MOST_TILES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl Key {
    /// The bits of an index.
    pub const INDEX_BITS: u32 = u64::BITS - INDEX;

    /// The key of these counts, each at most 4.
    #[inline]
    pub fn new(ranks: &Ranks, honours: bool) -> Self {
        let [eight @ .., ninth] = *ranks;
        Self::of_digits(&digits(u64::from_le_bytes(eight), ninth), honours)
    }

    /// The key of a suit whose [`digits`] are known.
    #[inline]
    pub fn of_digits(&[low, high]: &Digits, honours: bool) -> Self {
        let halves = &HALVES[usize::from(honours)];
        Self(halves.low[low as usize % LOWS].wrapping_add(halves.high[high as usize % HIGHS]))
    }

    /// The suit's place in the memo.
    #[inline]
    pub fn index(self) -> usize {
        (self.0 >> INDEX) as usize
    }

    /// The suit's census.
    #[inline]
    pub fn census(self) -> Census {
        Census(self.0)
    }

    /// The census of four suits together.
    #[inline]
    pub fn census_of([m, p, s, z]: &[Self; 4]) -> Census {
        m.census() + p.census() + s.census() + z.census()
    }

    /// How many tiles.
    #[inline]
    pub fn tiles(self) -> u8 {
        self.census().tiles()
    }
}

/// A key is the sum of an entry for ranks 1-4 and one for ranks 5-9.
///
/// The low halves are numbered by their size, so those that fit beside a given high half are the
/// first few. Each high half owns just that many places, and the memo has no gaps.
struct Halves {
    low: [u64; LOWS],
    high: [u64; HIGHS],
}

// 625 and 3,125 are used. A power of two makes the bounds check a mask.
const LOWS: usize = 1024;
const HIGHS: usize = 4096;

static HALVES: [Halves; 2] = [Halves::new(false), Halves::new(true)];

impl Halves {
    const fn new(honours: bool) -> Self {
        let mut halves = Self { low: [0; LOWS], high: [0; HIGHS] };
        let mut half = 0;
        while half < 625 {
            halves.low[half] = four_ranks(half, 0, honours);
            half += 1;
        }

        let mut lows_up_to = [0; MOST_TILES as usize + 1];
        let mut size = 0;
        let mut place = 0;
        while size <= MOST_TILES {
            half = 0;
            while half < 625 {
                if Census(halves.low[half]).tiles() == size {
                    halves.low[half] |= place << INDEX;
                    place += 1;
                }
                half += 1;
            }
            lows_up_to[size as usize] = place;
            size += 1;
        }

        place = if honours { SUIT_VECTORS } else { 0 };
        half = 0;
        while half < 3125 {
            let census = four_ranks(half % 625, 4, honours) + Census::of(half / 625, 8, honours).0;
            halves.high[half] = census | place << INDEX;
            let exists = !honours || half < 625 && half % 5 == 0;
            if exists && let Some(room) = MOST_TILES.checked_sub(Census(census).tiles()) {
                place += lows_up_to[room as usize];
            }
            half += 1;
        }
        halves
    }
}

/// The census of four ranks from `first` on, whose counts are the base-5 digits of `digits`.
const fn four_ranks(digits: usize, first: usize, honours: bool) -> u64 {
    Census::of(digits / 125, first, honours).0
        + Census::of(digits / 25 % 5, first + 1, honours).0
        + Census::of(digits / 5 % 5, first + 2, honours).0
        + Census::of(digits % 5, first + 3, honours).0
}
