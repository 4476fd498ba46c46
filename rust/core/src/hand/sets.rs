//! How many sets a complete hand has, and the sizes that follow from it.

use crate::error::{Result, refuse};

/// How many sets a complete hand has beside its pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Sets {
    /// Hands of 14 tiles.
    #[default]
    Four = 4,
    /// Hands of 17 tiles, as in Taiwan.
    Five = 5,
}

impl Sets {
    /// The most at any table.
    pub(crate) const MOST: usize = 5;
    /// The most tiles in any hand.
    pub(crate) const MOST_TILES: usize = 3 * Self::MOST + 2;

    /// The value for this number of sets.
    ///
    /// # Errors
    ///
    /// If no table plays with that many.
    pub fn new(count: u32) -> Result<Self> {
        match count {
            4 => Ok(Self::Four),
            5 => Ok(Self::Five),
            _ => refuse!(Hand, "sets is 4 or 5, not {count}"),
        }
    }

    /// The fewest sets with room for a hand of this size, or else the most.
    #[doc(hidden)]
    pub fn holding(size: u8) -> Self {
        if size <= Self::Four.full_size() { Self::Four } else { Self::Five }
    }

    /// The number of sets.
    #[inline]
    pub const fn count(self) -> u8 {
        self as u8
    }

    /// The size of a complete hand, and of one that has drawn.
    #[inline]
    pub const fn full_size(self) -> u8 {
        3 * self.count() + 2
    }

    /// The size of a hand between turns.
    #[inline]
    pub const fn waiting_size(self) -> u8 {
        self.full_size() - 1
    }

    /// The melds that fill this many concealed tiles up to a waiting or a full hand, if any do.
    #[inline]
    pub(crate) fn melds_to_fill(self, tiles: u8) -> Option<u8> {
        let fits = tiles <= self.full_size() && !tiles.is_multiple_of(3);
        fits.then(|| self.count() - tiles / 3)
    }
}
