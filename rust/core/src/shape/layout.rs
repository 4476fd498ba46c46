//! How the memo's entries are laid out.
//!
//! The build script, which writes them, includes this file too, so it stands alone.

/// The tiles missing from `sets` sets and `pairs` (0 or 1) pairs, at [`slot`]`(sets, pairs)`.
pub type Distances = [u8; SLOTS];

/// The length of [`Distances`]: up to five sets, with and without the pair.
pub const SLOTS: usize = 12;

/// The distance to a slot that cannot be filled. Two of them still add up within a byte.
pub const FAR: u8 = 100;

/// The place in [`Distances`] of this many sets and pairs.
#[inline]
pub const fn slot(sets: usize, pairs: usize) -> usize {
    2 * sets + pairs
}

/// How many tiles the sets and pair of a slot have.
#[inline]
pub const fn slot_tiles(slot: usize) -> u8 {
    (3 * (slot / 2) + 2 * (slot % 2)) as u8
}

/// The distances of two suits together: each slot shared between them in the best way.
pub fn merge(a: &Distances, b: &Distances) -> Distances {
    std::array::from_fn(|whole| {
        let shares = (0..=whole).filter(|share| share % 2 <= whole % 2);
        shares.map(|share| a[share] + b[whole - share]).fold(FAR, u8::min)
    })
}

/// Room for every [`Distances`] that occurs, alone or merged.
pub const IDS: usize = 336;

/// The slots, padded to the width of a vector register.
pub const LANES: usize = 16;

/// Where each field starts in the word that describes a suit vector, and in its brief, a byte.
pub mod entry {
    /// In both, 4 bits: 0 if the vector is all sets, 1 if sets and a pair, else [`INCOMPLETE`].
    pub const LOOSE: u32 = 0;
    /// In the brief, 3 bits: the fewest chows in any split.
    pub const CHOWS: u32 = 4;
    /// In the word, 9 bits: the ranks that would make it complete.
    pub const WAITS: u32 = 4;
    /// In the word, the rest: the place of its first split.
    pub const SPLITS: u32 = 13;

    /// The `LOOSE` of a vector with no split.
    #[allow(dead_code, reason = "the build script writes it")]
    pub const INCOMPLETE: u32 = 2;
}

/// A split of one suit is eight bytes: its sets, ascending, and then these.
pub mod split {
    /// The pair's rank.
    pub const PAIR: usize = 5;
    /// 1 if the vector has another split, which comes next.
    pub const MORE: usize = 6;
    /// The length of a split.
    pub const LEN: usize = 8;

    /// A set is its lowest rank, plus this if it is a chow.
    pub const CHOW: u8 = 0x80;
}
