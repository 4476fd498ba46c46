//! How the memo's entries are laid out.
//!
//! The build script, which writes them, includes this file too, so it stands alone.

/// The tiles missing from `sets` sets and `pairs` (0 or 1) pairs, at [`slot`]`(sets, pairs)`.
pub type Distances = [u8; SLOTS];

/// The length of a [`Distances`].
pub const SLOTS: usize = 10;

/// The place in a [`Distances`] of this many sets and pairs.
#[inline]
pub const fn slot(sets: usize, pairs: usize) -> usize {
    2 * sets + pairs
}

/// How many tiles the sets and pair of a slot have.
#[inline]
pub const fn slot_tiles(slot: usize) -> u8 {
    (3 * (slot / 2) + 2 * (slot % 2)) as u8
}

/// The row of two suits together: each slot shared between them in the best way.
pub fn merge(a: &Distances, b: &Distances) -> Distances {
    std::array::from_fn(|whole| {
        let shares = (0..=whole).filter(|share| share % 2 <= whole % 2);
        shares.map(|share| a[share].saturating_add(b[whole - share])).min().unwrap_or(u8::MAX)
    })
}

/// Where each field starts in the word that describes a suit vector.
pub mod entry {
    /// 4 bits: 0 if the vector is all sets, 1 if sets and a pair, [`INCOMPLETE`] otherwise.
    pub const LOOSE: u32 = 0;
    /// 3 bits: the fewest chows in any split.
    pub const CHOWS: u32 = 4;
    /// 9 bits: the ranks that would make it complete.
    pub const WAITS: u32 = 7;
    /// 16 bits: the place of its first split.
    pub const SPLITS: u32 = 16;

    /// The `LOOSE` of a vector with no split.
    #[allow(dead_code, reason = "the build script writes it")]
    pub const INCOMPLETE: u32 = 2;
}

/// A split of one suit is six bytes: its sets, ascending, and then these.
pub mod split {
    /// The pair's rank.
    pub const PAIR: usize = 4;
    /// 1 if the vector has another split, which comes next.
    pub const MORE: usize = 5;
    /// The length of a split.
    pub const LEN: usize = 6;

    /// A set is its lowest rank, plus this if it is a chow.
    pub const CHOW: u8 = 0x80;
}
