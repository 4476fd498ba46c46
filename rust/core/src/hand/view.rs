//! A hand with its wilds or its waste set aside, or with its wilds read as other tiles.
//!
//! These are for the layers above to measure and to score. They are never handed out.

use super::{Counts, Hand, Key};
use crate::engine::Kinds;

impl Hand {
    /// Just the real tiles: without its jokers, and without its concealed tiles of `wild` kinds.
    #[inline]
    pub(crate) fn real(&self, wild: Kinds) -> Self {
        let mut real = Self { jokers: 0, ..*self };
        for kind in wild {
            real.keys[kind.suit()] = real.counts.key_with(kind, -(real.counts[kind] as i8));
            real.counts[kind] = 0;
            if kind.red().is_some() {
                real.reds[kind.suit()] = 0;
            }
        }
        real
    }

    /// Without its concealed tiles of one suit (0-2).
    #[inline]
    pub(crate) fn without_suit(mut self, suit: usize) -> Self {
        self.counts.clear(suit);
        (self.keys[suit], self.reds[suit]) = (Key::new(&[0; 9], false), 0);
        self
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
