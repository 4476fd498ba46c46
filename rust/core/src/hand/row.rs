//! Rows of 34 bare counts: checking them and reading them as keys, one or many at a time.

use super::key;
use super::key::{Digits, Key};
use crate::tile::{Kinds, Tile};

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
    let (word, byte) = (|at| word(row, at) & word(mask, at), |at: usize| row[at] & mask[at]);
    [
        key::digits(word(0), byte(8)),
        key::digits(word(9), byte(17)),
        key::digits(word(18), byte(26)),
        key::digits(word(26) >> 8, 0),
    ]
}

/// All ones for each of these kinds, and zeros for the rest.
pub const fn mask(kinds: Kinds) -> Row {
    let (mut mask, mut at) = ([0; Tile::KINDS], 0);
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

/// The sum of counts that [`are_in_range`].
#[inline]
pub fn total(row: &Row) -> u8 {
    let bytes = word(row, 0) + word(row, 8) + word(row, 16) + word(row, 24) + (word(row, 26) >> 48);
    (bytes.wrapping_mul(EACH_BYTE) >> 56) as u8
}

/// Eight counts as the bytes of a word, lowest first.
#[inline]
fn word(row: &Row, at: usize) -> u64 {
    u64::from_le_bytes(row[at..].as_chunks().0[0])
}

/// The keys of just the kinds in a [`mask`].
#[inline(always)]
pub fn masked_keys(row: &Row, mask: &Row) -> [Key; 4] {
    keys(&masked_digits(row, mask))
}

/// The keys of four suits.
#[inline(always)]
pub fn keys([m, p, s, z]: &[Digits; 4]) -> [Key; 4] {
    let suit = Key::of_digits;
    [suit(m, false), suit(p, false), suit(s, false), suit(z, true)]
}

/// Writes the digits of the kinds in a [`mask`] for each row, and says whether all [`are_in_range`].
/// It uses vector instructions where the processor has them.
#[inline]
pub fn digits_of_all(rows: &[Row], mask: &Row, out: &mut [[Digits; 4]]) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, as just checked.
        return unsafe { avx2::digits_of_all(rows, mask, out) };
    }
    scalar_digits_of_all(rows, mask, out)
}

fn scalar_digits_of_all(rows: &[Row], mask: &Row, out: &mut [[Digits; 4]]) -> bool {
    rows.iter().zip(out).for_each(|(row, out)| *out = masked_digits(row, mask));
    are_in_range(rows.as_flattened())
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Digits, Row};

    /// In a shuffle, a byte to leave zero.
    const O: u8 = 0x80;

    // A row's last 32 counts fall into two lanes: 3m-9p and 1s-7z. These pick out of each lane the
    // first eight ranks of its two suits, and their ninths. Only 1m and 2m must come from elsewhere.
    const EIGHTS: [[u8; 16]; 2] = [
        [O, O, 0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14],
        [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, O],
    ];
    const NINTHS: [[u8; 16]; 2] = [
        [O, O, O, O, 6, O, O, O, O, O, O, O, 15, O, O, O],
        [O, O, O, O, 8, O, O, O, O, O, O, O, O, O, O, O],
    ];

    #[target_feature(enable = "avx2")]
    pub fn digits_of_all(rows: &[Row], mask: &Row, out: &mut [[Digits; 4]]) -> bool {
        let mut highest = _mm256_setzero_si256();
        let [eights, ninths] = [EIGHTS, NINTHS].map(|lanes| vector(lanes.as_flattened()));
        let first_two = _mm256_and_si256(vector(&mask[..32]), _mm256_setr_epi64x(0xffff, 0, 0, 0));
        for (row, out) in rows.iter().zip(out) {
            let (start, rest) = (vector(&row[..32]), vector(&row[2..]));
            highest = _mm256_max_epu8(highest, _mm256_max_epu8(start, rest));
            let (start, rest) =
                (_mm256_and_si256(start, first_two), _mm256_and_si256(rest, vector(&mask[2..])));
            let ranks = _mm256_or_si256(start, _mm256_shuffle_epi8(rest, eights));
            let twos = _mm256_maddubs_epi16(ranks, _mm256_set1_epi16(1 << 8 | 5));
            let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 25));
            let tops = _mm256_madd_epi16(_mm256_shuffle_epi8(rest, ninths), _mm256_set1_epi32(625));
            // SAFETY: both types are 32 bytes, and any bits are valid in either.
            *out = unsafe { transmute::<__m256i, [Digits; 4]>(_mm256_add_epi32(fours, tops)) };
        }
        let excess = _mm256_subs_epu8(highest, _mm256_set1_epi8(4));
        _mm256_testz_si256(excess, excess) == 1
    }

    #[inline]
    fn vector(bytes: &[u8]) -> __m256i {
        let bytes: [u8; 32] = bytes.try_into().expect("a vector is 32 bytes");
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute(bytes) }
    }
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::*;

    #[test]
    fn vector_and_scalar_digits_agree() {
        let mut rng = fastrand::Rng::with_seed(1);
        let rows: Vec<Row> = (0..10_000).map(|_| array::from_fn(|_| rng.u8(..=4))).collect();
        let [mut vector, mut scalar] = [0, 1].map(|fill| vec![[[fill; 2]; 4]; rows.len()]);
        for kinds in [Kinds::ALL, Kinds::ORPHANS, Kinds::ALL - Kinds::ORPHANS] {
            assert!(digits_of_all(&rows, &mask(kinds), &mut vector));
            assert!(scalar_digits_of_all(&rows, &mask(kinds), &mut scalar));
            assert_eq!(vector, scalar);
        }
    }

    #[test]
    fn vector_and_scalar_refuse_any_count_above_four() {
        for place in 0..3 * Tile::KINDS {
            for count in 5..=u8::MAX {
                let (mut rows, mut out) = ([[4; Tile::KINDS]; 3], [[[0; 2]; 4]; 3]);
                rows.as_flattened_mut()[place] = count;
                assert!(!digits_of_all(&rows, &mask(Kinds::NONE), &mut out));
                assert!(!scalar_digits_of_all(&rows, &mask(Kinds::NONE), &mut out));
            }
        }
    }
}
