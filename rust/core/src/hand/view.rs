//! A hand with its wilds or its waste set aside, or with its wilds read as other tiles.
//!
//! These are for the layers above to measure and to score. They are never handed out.

use super::row::Row;
use super::{Counts, Hand, row};

impl Hand {
    /// Just its concealed tiles of the kinds in a [mask](row::mask), to be measured.
    #[inline(always)]
    pub(crate) fn masked(&self, mask: &Row) -> Self {
        let (keys, counts) = (row::masked_keys(self.counts(), mask), self.counts.masked(mask));
        Self { keys, counts, jokers: 0, reds: [0; 3], ..*self }
    }

    /// With its concealed red fives as plain ones.
    pub(crate) fn without_reds(self) -> Self {
        Self { reds: [0; 3], ..self }
    }

    /// The same melds and bonus tiles beside other concealed tiles, of which as many fives are red
    /// as can be. There may be more than four of a kind, and then only the counts mean anything.
    #[inline]
    pub(crate) fn holding(&self, counts: &Counts) -> Self {
        let reds = std::array::from_fn(|suit| self.reds[suit].min(counts.suit(suit)[4]));
        Self { keys: counts.keys(), counts: *counts, reds, jokers: 0, ..*self }
    }
}
