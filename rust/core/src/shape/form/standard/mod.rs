//! Four sets and a pair: the form that the memo answers.

mod chow_limit;
mod melded;

use std::array;
use std::hint::select_unpredictable;

use tinyvec::ArrayVec;

use super::{Form, Shape, Table};
use crate::engine::{Hand, Kinds, MeldKind, SetKind, Sets, Split, Tile};
use crate::hand::Key;
use crate::shape::layout::{Distances, SLOTS, slot};
use crate::shape::memo::{self, DistancesId, Entry, SuitSplit};

pub(super) struct Standard;

impl Shape for Standard {
    #[inline(always)]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        let [m, p, s, z] = *hand.keys();
        let entries = [Entry::brief(m), Entry::brief(p), Entry::brief(s), Entry::brief(z)];
        let complete = Entry::all_loose(entries) == 1;
        let concealed = || entries.iter().map(|entry| entry.fewest_chows()).sum::<u8>();
        complete & table.allows_chows(|| concealed() + hand.melds_of(MeldKind::Chow))
    }

    #[inline(always)]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let entries = entries(hand.keys());
        let mut waits = Kinds::NONE;
        for (suit, entry) in entries.into_iter().enumerate() {
            // A suit's waits count if the other suits are complete, with at most one pair.
            let counts = Entry::all_loose(entries) - entry.loose() <= 1;
            waits |= Kinds::in_suit(suit, select_unpredictable(counts, entry.waits(), 0));
        }
        if hand.meld_count() > 0 || table.max_chows.is_some() {
            return legal_waits(hand, table, waits);
        }
        waits
    }

    #[inline(always)]
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        let missing = distance(hand.keys(), goal(hand));
        if let Some(most) = table.max_chows {
            chow_limit::missing(hand, most, missing)
        } else if hand.meld_count() > 0 {
            melded::missing(hand, missing)
        } else {
            missing
        }
    }

    #[inline]
    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        if let Some(most) = table.max_chows {
            chow_limit::useful(hand, most, self.missing(hand, table))
        } else if hand.meld_count() > 0 {
            melded::useful(hand)
        } else {
            useful(hand.keys(), goal(hand))
        }
    }

    #[inline]
    fn splits(&self, hand: &Hand, table: &Table, visit: &mut dyn FnMut(&Split)) {
        concealed_splits(hand.keys(), |split| {
            let split = split.with_melds(hand);
            let chows = || split.sets.iter().filter(|set| set.kind == SetKind::Chow).count();
            if table.allows_chows(|| chows() as u8) {
                visit(&split);
            }
        });
    }
}

#[inline(always)]
fn entries(&[m, p, s, z]: &[Key; 4]) -> [Entry; 4] {
    [Entry::of(m), Entry::of(p), Entry::of(s), Entry::of(z)]
}

/// The memo's waits, less those that need a fifth copy or one chow too many.
fn legal_waits(hand: &Hand, table: &Table, waits: Kinds) -> Kinds {
    let within_limit =
        |kind| table.max_chows.is_none() || Standard.is_complete(&hand.plus(kind), table);
    waits.iter().filter(|&kind| hand.held(kind) < 4 && within_limit(kind)).collect()
}

/// The slot that the concealed tiles must fill: the pair, and the sets not yet melded.
#[inline]
fn goal(hand: &Hand) -> usize {
    slot(usize::from(hand.sets().count() - hand.meld_count()).min(Sets::MOST), 1)
}

/// The tiles that these suits lack of a slot, were all four copies of each kind to be had.
#[inline(always)]
pub(super) fn distance(&[m, p, s, z]: &[Key; 4], goal: usize) -> u8 {
    let [m, p, s, z] =
        [DistancesId::of(m), DistancesId::of(p), DistancesId::of(s), DistancesId::of(z)];
    m.merge(p).merge(s.merge(z)).row()[goal]
}

/// The kinds that lower [`distance`].
#[inline(always)]
pub(super) fn useful(keys: &[Key; 4], goal: usize) -> Kinds {
    let own @ [m, p, s, z] = keys.map(DistancesId::of);
    let (mp, sz) = (m.merge(p), s.merge(z));
    let others = [p.merge(sz), m.merge(sz), mp.merge(z), mp.merge(s)];
    let best = mp.merge(sz).row()[goal];
    (0..4).fold(Kinds::NONE, |useful, suit| {
        let ranks = memo::useful_ranks(keys[suit]);
        let ranks = best_ranks(&ranks, own[suit].row(), others[suit].row(), goal, best);
        useful | Kinds::in_suit(suit, ranks)
    })
}

/// Joins a suit's useful `ranks` over each share of the goal that it has in some best hand.
#[inline(always)]
fn best_ranks(
    ranks: &[u16; SLOTS],
    own: &Distances,
    others: &Distances,
    goal: usize,
    best: u8,
) -> u16 {
    let mut joined = 0;
    for share in 1..SLOTS {
        let Some(rest) = goal.checked_sub(share) else { break };
        joined |= select_unpredictable(own[share] + others[rest] == best, ranks[share], 0);
    }
    joined
}

/// Shows `visit` each way to combine the splits of four suits that are complete together.
#[inline]
pub(super) fn concealed_splits(keys: &[Key; 4], mut visit: impl FnMut(Split)) {
    let first = entries(keys).map(Entry::first_split);
    let mut chosen = first;
    loop {
        visit(combine(keys, chosen));
        // Count on like an odometer, the last suit fastest.
        let Some((turned, next)) = (0..4).rev().find_map(|at| Some((at, chosen[at].next()?)))
        else {
            return;
        };
        chosen = array::from_fn(|suit| if suit < turned { chosen[suit] } else { first[suit] });
        chosen[turned] = next;
    }
}

/// Joins one split of each suit. How many sets a suit has is unpredictable, so nothing branches.
#[inline(always)]
fn combine(keys: &[Key; 4], chosen: [SuitSplit; 4]) -> Split {
    let (mut sets, mut count, mut pair) = (0, 0, Tile::default());
    for (suit, (key, part)) in keys.iter().zip(chosen).enumerate() {
        let (first, tiles) = (Tile::at(9 * suit), key.tiles());
        sets |= part.sets(tiles / 3, first) << (8 * count);
        count += usize::from(tiles / 3);
        pair = select_unpredictable(tiles % 3 == 2, part.pair(first), pair);
    }
    let sets = ArrayVec::from_array_len((sets as u32).to_le_bytes().map(memo::unpack), count);
    Split { form: Form::Standard, sets, pair: Some(pair), ..Split::default() }
}
