//! Hands from bare counts, made in place.
//!
//! Moving a new hand out of a `Pile` costs more than most questions asked of it. So legal counts
//! take this way, and the rest go to the pile to learn what is wrong with them.

use super::row::{Row, are_in_range};
use super::{Counts, Hand, Melds, Sets, row};
use crate::error::{Error, Result};
use crate::tile::Tile;

/// For each number of tiles short of a full hand, the melds that fill it up; 255 if none do.
const MELDS_TO_FILL: [u8; 256] = {
    let (mut melds, mut short) = ([u8::MAX; 256], 0);
    while short < Sets::MOST_TILES {
        if short % 3 != 2 {
            melds[short] = short as u8 / 3;
        }
        short += 1;
    }
    melds
};

impl Sets {
    /// The melds that fill this many concealed tiles up to a waiting or a full hand, if any do.
    #[inline]
    pub(crate) fn melds_to_fill(self, tiles: u8) -> Option<u8> {
        let melds = MELDS_TO_FILL[usize::from(self.full_size().wrapping_sub(tiles))];
        (usize::from(melds) <= Self::MOST).then_some(melds)
    }
}

impl Hand {
    /// The hand with these counts of concealed kinds, [filled](Hand::filled) with unknown melds.
    ///
    /// # Errors
    ///
    /// If a count is above 4, or the tiles are too many or a multiple of three.
    #[inline(always)]
    pub fn from_counts(counts: &Row, sets: Sets) -> Result<Self> {
        if !are_in_range(counts) {
            return Err(fault(counts, sets));
        }
        let mut hand = Self::unfilled(counts, sets);
        let melds = sets.melds_to_fill(hand.census().tiles()).ok_or_else(|| fault(counts, sets))?;
        hand.melds.set_len(melds.into());
        Ok(hand)
    }

    /// Just these concealed tiles. No count is above 4, and the caller checks the size.
    #[inline]
    pub(crate) fn unfilled(counts: &Row, sets: Sets) -> Self {
        let (keys, counts) = (row::keys(&row::digits(counts)), Counts::new(counts));
        Self {
            keys,
            sets,
            jokers: 0,
            norths: 0,
            melds: Melds::new(),
            counts,
            reds: [0; 3],
            bonus: 0,
        }
    }
}

impl Default for Hand {
    /// The hand of four sets that holds nothing yet.
    #[inline]
    fn default() -> Self {
        Self::unfilled(&[0; Tile::KINDS], Sets::Four)
    }
}

#[cold]
fn fault(counts: &Row, sets: Sets) -> Error {
    let hand = Hand::with_melds(counts, &[], sets).and_then(Hand::filled);
    hand.expect_err("these counts make no hand")
}
