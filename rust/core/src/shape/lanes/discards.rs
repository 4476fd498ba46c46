//! Every discard of one hand, with a slot of the memo in each lane of a vector.
//!
//! It is `Ruler::useful` for each, less the work that a discard leaves standing. Each step is a
//! loop of its own, short enough for the discards' cache misses to overlap.

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::hand::{Counts, Key, Sets, row};
use crate::shape::Quick;
use crate::shape::layout::LANES;
use crate::shape::ruler::{DistancesId, Ruler, StoredRanks};
use crate::tile::{Kinds, Tile};

/// What the memo has about one suit.
#[derive(Clone, Copy)]
struct Suit {
    key: Key,
    id: DistancesId,
    ranks: &'static StoredRanks,
}

impl Suit {
    #[inline]
    fn new(key: Key, ruler: &Ruler) -> Option<Self> {
        Some(Self { key, id: ruler.id(key), ranks: ruler.stored_ranks(key)? })
    }
}

/// Shows `visit` each concealed kind of a full hand at a plain table, with the tiles missing and the
/// useful ones once it is discarded. If a suit is too long to have its useful ranks stored, it shows
/// nothing and gives `None`.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn for_each_discard(hand: &Quick, mut visit: impl FnMut(Tile, u8, Kinds)) -> Option<()> {
    let ruler = hand.table.ruler();
    let goal = hand.goal() | 1;
    let of = |suit: usize| Suit::new(hand.keys[suit], ruler);
    let suits = [of(0)?, of(1)?, of(2)?, of(3)?];
    let digits = row::digits(hand.counts);
    let [ones, twos, threes, fours] = Counts::new(hand.counts).copies();
    let count = usize::from(ones.len()).min(Sets::MOST_TILES);

    // Each discard, with its suit's place and what is left of that suit.
    let mut discards = [(Tile::default(), 0, suits[0]); Sets::MOST_TILES];
    for (discard, kind) in discards.iter_mut().zip(ones) {
        let left = Suit::new(row::key_without(&digits, kind), ruler)?;
        *discard = (kind, kind.index() as u8 / 9, left);
    }

    // For each suit the other three together; then, for each suit after it, the two that are neither.
    let ids @ [m, p, s, z] = [suits[0].id, suits[1].id, suits[2].id, suits[3].id];
    let [psz, msz, mpz, mps] = ruler.others(ids);
    let [mp, ms, mz] = [ruler.merge(m, p), ruler.merge(m, s), ruler.merge(m, z)];
    let [ps, pz, sz] = [ruler.merge(p, s), ruler.merge(p, z), ruler.merge(s, z)];
    let beside = [[psz, sz, pz, ps], [msz, mz, ms, sz], [mpz, mp, pz, mz], [mps, ps, ms, mp]];

    // For each discard its distance, and for each suit from its own on the other three together.
    let mut merged = [(0, [m; 4]); Sets::MOST_TILES];
    for (merged, &(_, suit, left)) in merged.iter_mut().zip(&discards[..count]) {
        let [others, a, b, c] = beside[usize::from(suit) % 4];
        let with = |id| ruler.merge(left.id, id);
        *merged = (ruler.distances(with(others))[goal], [others, with(a), with(b), with(c)]);
    }

    // A discard costs the standard form one tile at most, so a form farther off cannot tie with it.
    let reach = ruler.distances(ruler.merge(m, psz))[goal] + 1;
    let forms = hand.special().map(|missing| missing <= reach);
    let census = Key::census_of(&hand.keys);
    for (&(kind, suit, left), &(best, others)) in discards[..count].iter().zip(&merged) {
        let suit = usize::from(suit) % 4;
        let serving = |own: &Suit, others| {
            best_ranks(own.ranks, ruler.lanes(own.id), ruler.rests(others, goal), best)
        };
        let after = |step: usize| serving(&suits[(suit + step) % 4], others[step]);
        let useful = joined([serving(&left, others[0]), after(1), after(2), after(3)], suit);

        let lost = Kinds(1 << kind.index());
        let copies =
            [(ones - lost) | twos, (twos - lost) | threes, (threes - lost) | fours, fours - lost];
        let census = census - suits[suit].key.census() + left.key.census();
        let (missing, useful) = hand.nearest((best, useful), forms, census, copies);
        visit(kind, missing, useful);
    }
    Some(())
}

/// A suit's useful ranks for each share of the goal that it has in some best hand, and 0 for the rest.
#[target_feature(enable = "avx2")]
#[inline]
fn best_ranks(ranks: &StoredRanks, own: &[u8; LANES], rests: [u8; LANES], best: u8) -> __m256i {
    // SAFETY: each is as large as its vector, and any bits are valid in either.
    let [own, rests] = unsafe { transmute::<[[u8; LANES]; 2], [__m128i; 2]>([*own, rests]) };
    // SAFETY: likewise.
    let ranks = unsafe { transmute::<StoredRanks, __m256i>(*ranks) };
    let is_best = _mm_cmpeq_epi8(_mm_add_epi8(own, rests), _mm_set1_epi8(best as i8));
    _mm256_and_si256(ranks, _mm256_cvtepi8_epi16(is_best))
}

/// The kinds in any lane of four suits' ranks, which go round from the suit `first`.
#[target_feature(enable = "avx2")]
#[inline]
fn joined([a, b, c, d]: [__m256i; 4], first: usize) -> Kinds {
    // Each step halves the lanes of a suit and doubles the suits in a vector.
    let ab = _mm256_or_si256(_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b));
    let cd = _mm256_or_si256(_mm256_unpacklo_epi16(c, d), _mm256_unpackhi_epi16(c, d));
    let all = _mm256_or_si256(_mm256_unpacklo_epi32(ab, cd), _mm256_unpackhi_epi32(ab, cd));
    let all = _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
    let all = _mm_or_si128(all, _mm_unpackhi_epi64(all, all));
    // From 16 bits a suit to nine.
    let halves = _mm_cvtsi128_si64(_mm_madd_epi16(all, _mm_set1_epi32(1 << 25 | 1))) as u64;
    let bits = halves & 0x3_ffff | halves >> 32 << 18;
    Kinds(bits << (9 * first) | bits >> (36 - 9 * first)) & Kinds::ALL
}
