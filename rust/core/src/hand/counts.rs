//! The count vector.

use std::array;
use std::ops::{Index, IndexMut};

use super::key::{Key, Ranks, digits};
use super::row;
use super::row::{EACH_BYTE, Row};
use crate::tile::{HONOURS, Kinds, Tile};

/// The kinds with a first, a second, a third and a fourth copy.
pub type Copies = [Kinds; 4];

/// How many tiles there are of each kind.
// Padded with zeros to whole words, which also gives the honours nine ranks like the suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Counts([u8; 40]);

impl Counts {
    pub const EMPTY: Self = Self([0; 40]);

    #[inline]
    pub fn new(counts: &[u8; Tile::KINDS]) -> Self {
        let mut padded = Self::EMPTY;
        padded.set(counts);
        padded
    }

    #[inline]
    pub fn set(&mut self, counts: &[u8; Tile::KINDS]) {
        self.0[..Tile::KINDS].copy_from_slice(counts);
    }

    #[inline]
    pub fn as_array(&self) -> &[u8; Tile::KINDS] {
        self.0.first_chunk().expect("the padding comes after the kinds")
    }

    /// The counts of one suit (0-3).
    #[inline]
    pub fn suit(&self, suit: usize) -> &Ranks {
        &self.0.as_chunks().0[suit]
    }

    /// Just the counts of the kinds in a [mask](row::mask).
    #[inline]
    pub fn masked(&self, mask: &Row) -> Self {
        let mut masked = *self;
        masked.0.iter_mut().zip(mask).for_each(|(count, mask)| *count &= mask);
        masked
    }

    #[inline]
    pub fn copies(&self) -> Copies {
        [self.at_least(1), self.at_least(2), self.at_least(3), self.at_least(4)]
    }

    #[inline]
    pub fn set_suit(&mut self, suit: usize, ranks: &Ranks) {
        self.0.as_chunks_mut().0[suit] = *ranks;
    }

    /// Both counts together, each stopping at 255.
    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at].saturating_add(other.0[at])))
    }

    /// The tiles of these counts beyond those of `other`.
    #[inline]
    pub fn beyond(&self, other: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at].saturating_sub(other.0[at])))
    }

    /// The key that a kind's suit would have with `by` more of it, which leaves at most four.
    // Changing a byte in memory and reading it back in a word would stall the processor.
    #[inline]
    pub fn key_with(&self, kind: Tile, by: i8) -> Key {
        let suit = kind.suit();
        let rank = kind.number() - 1;
        let [eight @ .., ninth] = *self.suit(suit);
        let change = i128::from(by) << (8 * rank);
        let ranks = (i128::from(u64::from_le_bytes(eight)) | i128::from(ninth) << 64) + change;
        Key::of_digits(&digits(ranks as u64, (ranks >> 64) as u8), suit == HONOURS)
    }

    /// The four keys. They mean nothing if a count is above 4.
    #[inline]
    pub fn keys(&self) -> [Key; 4] {
        row::keys(self.as_array())
    }

    /// The kinds with at least this many copies.
    #[inline]
    pub fn at_least(&self, copies: u8) -> Kinds {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE2.
        return unsafe { self.at_least_by_vector(copies) };
        #[cfg(not(target_arch = "x86_64"))]
        self.at_least_by_word(copies)
    }

    #[cfg(any(test, not(target_arch = "x86_64")))]
    #[inline]
    fn at_least_by_word(&self, copies: u8) -> Kinds {
        let lift = EACH_BYTE * u64::from(0x80 - copies);
        let top_bits =
            |word: u64| (((word & (EACH_BYTE * 0x7f)) + lift) | word) & (EACH_BYTE * 0x80);
        let words = self.0.as_chunks().0.iter().rev().map(|&word| u64::from_le_bytes(word));
        Kinds(words.fold(0, |kinds, word| kinds << 8 | gather(top_bits(word))))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "sse2")]
    #[inline]
    fn at_least_by_vector(&self, copies: u8) -> Kinds {
        use std::arch::x86_64::*;
        let word = |at: usize| i64::from_le_bytes(self.0.as_chunks().0[at]);
        let lift = _mm_set1_epi8((0x80 - copies) as i8);
        let bits =
            |low, high| _mm_movemask_epi8(_mm_adds_epu8(_mm_set_epi64x(high, low), lift)) as u64;
        Kinds(bits(word(0), word(1)) | bits(word(2), word(3)) << 16 | bits(word(4), 0) << 32)
    }

    /// The kinds of one suit (0-3) with any copy. No count is above 4.
    #[inline]
    pub fn present_in(&self, suit: usize) -> Kinds {
        let [eight @ .., ninth] = *self.suit(suit);
        let eight = gather((u64::from_le_bytes(eight) + EACH_BYTE * 0x7f) & (EACH_BYTE * 0x80));
        Kinds::in_suit(suit, eight as u16 | u16::from(ninth > 0) << 8)
    }

    /// The first kind with more than four copies.
    #[inline]
    pub fn overfull(&self) -> Option<Tile> {
        self.at_least(5).iter().next()
    }

    /// Counts one more of a tile's kind, stopping at 255. A tile of no kind is not counted.
    #[inline]
    pub fn add(&mut self, tile: Tile) {
        if tile.has_kind() {
            self[tile.kind()] = self[tile.kind()].saturating_add(1);
        }
    }

    /// Each kind, as often as it is counted.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.at_least(1).iter().flat_map(|kind| std::iter::repeat_n(kind, self[kind].into()))
    }
}

/// The top bits of a word's bytes, as one byte. The word has no other bit set.
#[inline]
fn gather(bits: u64) -> u64 {
    (bits >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

impl Index<Tile> for Counts {
    type Output = u8;

    #[inline]
    fn index(&self, kind: Tile) -> &u8 {
        &self.0[kind.index()]
    }
}

impl IndexMut<Tile> for Counts {
    #[inline]
    fn index_mut(&mut self, kind: Tile) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_and_words_find_the_same_kinds() {
        let mut rng = fastrand::Rng::with_seed(1);
        for most in [4, 8, u8::MAX].repeat(1000) {
            let counts = Counts::new(&array::from_fn(|_| rng.u8(..=most)));
            let copies = rng.u8(1..=5);
            let by_definition = Kinds::ALL.iter().filter(|&kind| counts[kind] >= copies).collect();
            assert_eq!(
                [counts.at_least(copies), counts.at_least_by_word(copies)],
                [by_definition; 2]
            );
        }
    }
}
