//! A vector with a byte for each row of a block.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Sub};

use super::ROWS;
use crate::hand::row::Row;

/// A byte for each row, with wrapping arithmetic. A test gives all ones where it holds, and else 0.
///
/// Only functions that need AVX2 make one, so having one shows that the processor has it.
#[derive(Clone, Copy)]
pub struct Bytes(__m256i);

macro_rules! operators {
    ($($trait:ident $method:ident $instruction:ident,)+) => {$(
        impl $trait for Bytes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: there is a `Bytes`, so the processor has AVX2.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    )+};
}

operators! {
    Add add _mm256_add_epi8,
    Sub sub _mm256_sub_epi8,
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
}

impl Bytes {
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn all(byte: u8) -> Self {
        Self(_mm256_set1_epi8(byte as i8))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn from_array(bytes: [u8; ROWS]) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        Self(unsafe { transmute::<[u8; ROWS], __m256i>(bytes) })
    }

    #[inline]
    pub fn to_array(self) -> [u8; ROWS] {
        // SAFETY: as in `from_array`.
        unsafe { transmute(self.0) }
    }

    /// A bit for each row of a test.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn bits(self) -> u32 {
        _mm256_movemask_epi8(self.0) as u32
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(_mm256_min_epu8(self.0, other.0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self(_mm256_max_epu8(self.0, other.0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn equals(self, byte: u8) -> Self {
        Self(_mm256_cmpeq_epi8(self.0, Self::all(byte).0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn exceeds(self, byte: u8) -> Self {
        self.min(Self::all(byte + 1)).equals(byte + 1)
    }

    /// `then` where this test holds, and else `otherwise`.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn choose(self, then: Self, otherwise: Self) -> Self {
        Self(_mm256_blendv_epi8(otherwise.0, then.0, self.0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn less_if_it_has(self, byte: u8) -> Self {
        self.min(self - Self::all(byte))
    }

    /// It is right up to 23.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn modulo_3(self) -> Self {
        self.less_if_it_has(12).less_if_it_has(6).less_if_it_has(3)
    }
}

/// Two digits in base 5 as one number.
#[inline]
pub fn base_5(high: Bytes, low: Bytes) -> Bytes {
    let twice = high + high;
    twice + twice + high + low
}

/// The same in base 25, which needs more than a byte.
#[target_feature(enable = "avx2")]
#[inline]
pub fn base_25(high: Bytes, low: Bytes) -> [u16; ROWS] {
    let weights = _mm256_set1_epi16(1 << 8 | 25);
    // Unpacking works within each half of a vector, so the quarters come as 0 and 2, then 1 and 3.
    let even = _mm256_maddubs_epi16(_mm256_unpacklo_epi8(high.0, low.0), weights);
    let odd = _mm256_maddubs_epi16(_mm256_unpackhi_epi8(high.0, low.0), weights);
    let first = _mm256_permute2x128_si256::<0x20>(even, odd);
    let second = _mm256_permute2x128_si256::<0x31>(even, odd);
    // SAFETY: both types are 64 bytes, and any bits are valid in either.
    unsafe { transmute([first, second]) }
}

/// The counts of 16 kinds from `first` on, as a vector for each.
#[target_feature(enable = "avx2")]
#[inline]
pub fn transposed(rows: &[Row; ROWS], first: usize) -> [Bytes; 16] {
    let mut vectors = [Bytes::all(0); 16];
    for (at, vector) in vectors.iter_mut().enumerate() {
        let mut both = [0; ROWS];
        both[..16].copy_from_slice(&rows[at][first..][..16]);
        both[16..].copy_from_slice(&rows[at + 16][first..][..16]);
        *vector = Bytes::from_array(both);
    }
    // Four perfect shuffles transpose a square of 16, and each half of the vectors is one.
    let shuffled = |vectors: [Bytes; 16]| {
        let mut next = vectors;
        for at in 0..8 {
            next[2 * at] = Bytes(_mm256_unpacklo_epi8(vectors[at].0, vectors[at + 8].0));
            next[2 * at + 1] = Bytes(_mm256_unpackhi_epi8(vectors[at].0, vectors[at + 8].0));
        }
        next
    };
    shuffled(shuffled(shuffled(shuffled(vectors))))
}
