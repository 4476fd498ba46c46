//! The six ways to give 147, 258 and 369 each to its own suit, which two forms share.

use crate::hand::Hand;
use crate::tile::Kinds;

/// For each suit, which of 147 (0), 258 (1) and 369 (2) it takes.
#[derive(Clone, Copy)]
pub struct Knits(pub [usize; 3]);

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
        held_of_each(hand).to_le_bytes()[..6].iter().fold(0, |most, &held| most.max(held))
    }

    /// Those of the six of which the hand holds at least so many kinds.
    #[inline]
    pub fn holding(hand: &Hand, least: u8) -> impl Iterator<Item = Self> {
        // Which they are is unpredictable, so one sum finds them all with no branch.
        let mut found = (held_of_each(hand) + EACH * u64::from(0x80 - least.min(10))) & (EACH << 7);
        std::iter::from_fn(move || {
            let at = found.trailing_zeros() / 8;
            found &= found.wrapping_sub(1);
            Self::ALL.get(at as usize).copied()
        })
    }

    /// How many of the nine kinds are among the concealed tiles.
    #[inline]
    pub fn held(self, hand: &Hand) -> u8 {
        (0..3).map(|suit| held_in(hand.keys()[suit].census().knits(), self.0[suit])).sum()
    }

    /// The nine kinds.
    pub fn kinds(self) -> Kinds {
        (0..3).fold(Kinds::NONE, |kinds, suit| {
            kinds | Kinds::in_suit(suit, 0b001_001_001 << self.0[suit])
        })
    }
}

/// A 1 in the byte of each of the six.
const EACH: u64 = 0x0101_0101_0101;

/// [`Knits::held`] for each of the six, a byte each from the lowest.
#[inline]
fn held_of_each(hand: &Hand) -> u64 {
    static SHARES: [[u64; 64]; 3] = {
        let mut shares = [[0; 64]; 3];
        let mut at = 0;
        while at < 3 * 64 * 6 {
            let suit = at % 3;
            let knits = at / 3 % 64;
            let way = at / (3 * 64);
            shares[suit][knits] |= (held_in(knits, Knits::ALL[way].0[suit]) as u64) << (8 * way);
            at += 1;
        }
        shares
    };
    (0..3).map(|suit| SHARES[suit][hand.keys()[suit].census().knits()]).sum()
}

/// What a suit holds of one knit, given its census of all three.
#[inline]
const fn held_in(knits: usize, knit: usize) -> u8 {
    (knits >> (2 * knit)) as u8 & 3
}
