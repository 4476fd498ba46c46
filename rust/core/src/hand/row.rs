//! Rows of 34 bare counts: checking them and reading them as keys.

use super::key;
use super::key::{Digits, Key};
use crate::tile::{HONOURS, Kinds, Tile};

/// The counts of one hand's concealed kinds.
pub type Row = [u8; Tile::KINDS];

pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = EACH_BYTE * 0x80;

/// Whether no count is above 4.
#[inline]
pub fn are_in_range(counts: &[u8]) -> bool {
    // With no early exit, the compiler compares many counts at a time.
    counts.iter().fold(0, |excess, count| excess | count.saturating_sub(4)) == 0
}

/// The digits of each suit. They mean nothing if a count is above 4.
#[inline]
pub fn digits(row: &Row) -> [Digits; 4] {
    masked_digits(row, &[u8::MAX; Tile::KINDS])
}

#[inline(always)]
fn masked_digits(row: &Row, mask: &Row) -> [Digits; 4] {
    let word = |at| word(row, at) & word(mask, at);
    let byte = |at: usize| row[at] & mask[at];
    [
        key::digits(word(0), byte(8)),
        key::digits(word(9), byte(17)),
        key::digits(word(18), byte(26)),
        key::digits(word(26) >> 8, 0),
    ]
}

/// The key that a kind's suit has with one fewer of it.
#[inline(always)]
pub fn key_without(digits: &[Digits; 4], kind: Tile) -> Key {
    /// What one tile of each kind adds to its suit's digits.
    const ONE: [Digits; 64] = {
        let mut ones = [[0; 2]; 64];
        let mut at = 0;
        while at < Tile::KINDS {
            let ranks = 1u128 << (8 * (at % 9));
            ones[at] = key::digits(ranks as u64, (ranks >> 64) as u8);
            at += 1;
        }
        ones
    };
    let suit = kind.index() / 9 % 4;
    let [low, high] = ONE[kind.index() % 64];
    Key::of_digits(&[digits[suit][0] - low, digits[suit][1] - high], suit == HONOURS)
}

/// All ones for each of these kinds, and zeros for the rest.
pub const fn mask(kinds: Kinds) -> Row {
    let mut mask = [0; Tile::KINDS];
    let mut at = 0;
    while at < Tile::KINDS {
        mask[at] = u8::MAX * kinds.has(Tile::at(at)) as u8;
        at += 1;
    }
    mask
}

/// Whether any count, of those that [`are_in_range`], is above its own limit.
#[inline(always)]
pub fn exceeds(row: &Row, limits: &Row) -> bool {
    // A byte that is taken from a smaller one loses its top bit.
    let room = |at| (word(limits, at) | TOP_BITS) - word(row, at);
    room(0) & room(8) & room(16) & room(24) & room(26) & TOP_BITS != TOP_BITS
}

/// Eight counts as the bytes of a word, lowest first.
#[inline]
fn word(row: &Row, at: usize) -> u64 {
    u64::from_le_bytes(row[at..].as_chunks().0[0])
}

/// The keys of the four suits. They mean nothing if a count is above 4.
#[inline(always)]
pub fn keys(row: &Row) -> [Key; 4] {
    masked_keys(row, &[u8::MAX; Tile::KINDS])
}

/// The keys of just the kinds in a [`mask`].
#[inline(always)]
pub fn masked_keys(row: &Row, mask: &Row) -> [Key; 4] {
    let [m, p, s, z] = &masked_digits(row, mask);
    let suit = Key::of_digits;
    [suit(m, false), suit(p, false), suit(s, false), suit(z, true)]
}
