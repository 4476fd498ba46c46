//! The six ways to give 147, 258 and 369 each to its own suit, which two forms share.

use crate::engine::{Hand, Kinds};

/// For each suit, which of 147 (0), 258 (1) and 369 (2) it takes.
#[derive(Clone, Copy)]
pub(super) struct Knits(pub [usize; 3]);

impl Knits {
    pub const ALL: [Self; 6] = [
        Self([0, 1, 2]),
        Self([0, 2, 1]),
        Self([1, 0, 2]),
        Self([1, 2, 0]),
        Self([2, 0, 1]),
        Self([2, 1, 0]),
    ];

    /// The most kinds that the hand holds of any of the six.
    #[inline]
    pub fn most_held(hand: &Hand) -> u8 {
        Self::ALL.iter().fold(0, |most, knits| most.max(knits.held(hand)))
    }

    /// How many of the nine kinds are among the concealed tiles.
    #[inline]
    pub fn held(self, hand: &Hand) -> u8 {
        let ([m, p, s, _], [a, b, c]) = (hand.keys(), self.0);
        m.census().knitted(a) + p.census().knitted(b) + s.census().knitted(c)
    }

    /// The nine kinds.
    pub fn kinds(self) -> Kinds {
        (0..3).fold(Kinds::NONE, |kinds, suit| {
            kinds | Kinds::in_suit(suit, 0b001_001_001 << self.0[suit])
        })
    }
}
