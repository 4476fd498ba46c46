//! Exact distances for a hand with melds.
//!
//! The memo supposes that all four copies of each kind can be had. That is nearly always harmless,
//! and the memo can tell when it is not; only then does a search take over.

use std::array;

use super::{best_ranks, distance, goal};
use crate::engine::{Hand, Kinds, Tile};
use crate::hand::{Counts, MOST_TILES, Ranks};
use crate::shape::form::OUT_OF_REACH;
use crate::shape::layout::{Distances, SLOTS, merge, slot_tiles};
use crate::shape::memo::{self, DistancesId};
use crate::tile::HONOURS;

/// The tiles missing, given the memo's answer `hoped`.
#[inline]
pub(super) fn missing(hand: &Hand, hoped: u8) -> u8 {
    match overused(hand, hoped) {
        Some(kind) if !has_way_round(hand, hoped, kind) => {
            let [m, p, s, z] = rows(hand, &hand.melded());
            merge(&merge(&m, &p), &merge(&s, &z))[goal(hand)]
        }
        _ => hoped,
    }
}

/// The kinds that lower [`missing`].
pub(super) fn useful(hand: &Hand) -> Kinds {
    let goal = goal(hand);
    if overused(hand, distance(hand.keys(), goal)).is_none() {
        return super::useful(hand.keys(), goal);
    }
    let melded = hand.melded();
    let own @ [m, p, s, z] = rows(hand, &melded);
    let (mp, sz) = (merge(&m, &p), merge(&s, &z));
    let others = [merge(&p, &sz), merge(&m, &sz), merge(&mp, &z), merge(&mp, &s)];
    let best = merge(&mp, &sz)[goal];
    (0..4).fold(Kinds::NONE, |useful, suit| {
        let ranks = useful_ranks(hand, &melded, suit, &own[suit]);
        useful | Kinds::in_suit(suit, best_ranks(&ranks, &own[suit], &others[suit], goal, best))
    })
}

/// A kind of which some best target of the memo's may hold more copies than the melds leave.
///
/// If one does, then drawing up to one copy too many brings the hand nearer with every tile, which
/// cannot be if that is more tiles than it lacks.
#[inline]
fn overused(hand: &Hand, hoped: u8) -> Option<Tile> {
    for meld in hand.melds() {
        for kind in meld.distinct_kinds() {
            let (mut keys, draws) = (*hand.keys(), 5 - hand.held(kind));
            if draws > hoped {
                continue;
            }
            let key = hand.concealed().key_with(kind, draws as i8);
            keys[kind.suit()] = key;
            if key.tiles() > MOST_TILES || distance(&keys, goal(hand)) + draws == hoped {
                return Some(kind);
            }
        }
    }
    None
}

/// Whether drawing useful tiles that are in no meld leads to a hand with nothing [`overused`].
/// Usually it does, as another best target is there to be had.
#[inline(never)]
fn has_way_round(hand: &Hand, hoped: u8, kind: Tile) -> bool {
    let melded = hand.melds().iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.distinct_kinds());
    let useful = super::useful(hand.keys(), goal(hand)) & Kinds::suit(kind.suit());
    (useful - melded).iter().next().is_some_and(|tile| {
        let nearer = hand.plus(tile);
        overused(&nearer, hoped - 1).is_none_or(|kind| has_way_round(&nearer, hoped - 1, kind))
    })
}

fn rows(hand: &Hand, melded: &Counts) -> [Distances; 4] {
    array::from_fn(|suit| match melded.suit(suit) {
        [0, 0, 0, 0, 0, 0, 0, 0, 0] => *DistancesId::of(hand.keys()[suit]).row(),
        melded => search(hand.concealed().suit(suit), melded, suit),
    })
}

fn useful_ranks(hand: &Hand, melded: &Counts, suit: usize, row: &Distances) -> [u16; SLOTS] {
    let (held, melded) = (hand.concealed().suit(suit), melded.suit(suit));
    if *melded == Ranks::default() {
        return memo::useful_ranks(hand.keys()[suit]);
    }
    let mut useful = [0; SLOTS];
    for rank in (0..9).filter(|&rank| held[rank] + melded[rank] < 4) {
        let mut drawn = *held;
        drawn[rank] += 1;
        for (slot, after) in search(&drawn, melded, suit).into_iter().enumerate() {
            useful[slot] |= u16::from(after < row[slot]) << rank;
        }
    }
    useful
}

/// A set of partial targets: one bit for each count of sets (0-3), pairs, and held tiles kept.
type Targets = u128;
const PAIR: u8 = 16;
const SET: u8 = 2 * PAIR;
const PAIRLESS: Targets = 0x0000_ffff_0000_ffff_0000_ffff_0000_ffff;

/// One suit's row for up to three sets, using no copy that lies in a meld.
///
/// It walks up the ranks, keeping every target reachable for each count of chows still open.
fn search(held: &Ranks, melded: &Ranks, suit: usize) -> Distances {
    // Indexed by the chows begun two ranks back and one rank back. Three equal chows are the same
    // tiles as three pungs, so two are enough.
    let mut open = [[0 as Targets; 3]; 3];
    open[0][0] = 1;
    for rank in 0..if suit == HONOURS { 7 } else { 9 } {
        let (have, room) = (held[rank], 4 - melded[rank]);
        let most_begun = if suit == HONOURS || rank > 6 { 0 } else { 2 };
        let mut next = [[0; 3]; 3];
        for (ending, going) in (0..9u8).map(|both| (both / 3, both % 3)) {
            let targets = open[usize::from(ending)][usize::from(going)];
            if targets == 0 {
                continue;
            }
            for begun in (0..=most_begun).take_while(|begun| ending + going + begun <= room) {
                let (used, targets) = (ending + going + begun, targets << (SET * begun));
                let reached = &mut next[usize::from(going)][usize::from(begun)];
                *reached |= targets << have.min(used);
                if used + 2 <= room {
                    *reached |= (targets & PAIRLESS) << (PAIR + have.min(used + 2));
                }
                if used + 3 <= room {
                    *reached |= targets << (SET + have.min(used + 3));
                }
            }
        }
        open = next;
    }
    array::from_fn(|slot| {
        let kept = open[0][0].checked_shr(u32::from(PAIR) * slot as u32).unwrap_or(0) as u16;
        kept.checked_ilog2().map_or(OUT_OF_REACH, |most| slot_tiles(slot) - most as u8)
    })
}
