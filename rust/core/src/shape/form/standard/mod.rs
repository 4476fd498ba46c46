//! Sets and a pair: the form that the memo answers.

mod chow_limit;
mod exact;
mod scarce;
mod targets;
mod task;

use std::array;
use std::hint::select_unpredictable;

pub(super) use targets::complete;
use task::Task;

use super::{Form, OUT_OF_REACH, Shape, Table, spare_by_trial};
use crate::hand::{Hand, Key, MeldKind};
use crate::shape::memo::{Entry, SuitSplit};
use crate::shape::target::Quest;
use crate::shape::{SetKind, Split, memo};
use crate::tile::{Kinds, Tile};
use tinyvec::ArrayVec;

pub struct Standard;

impl Shape for Standard {
    #[inline(always)]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        let entries = briefs(hand.keys());
        let complete = is_complete(hand.keys());
        if table.pair_258 {
            return complete && self.missing(hand, table) == 0;
        }
        let concealed = || entries.iter().map(|entry| entry.fewest_chows()).sum::<u8>();
        complete & table.allows_chows(|| concealed() + hand.melds_of(MeldKind::Chow))
    }

    #[inline(always)]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let waits = waits(hand.keys());
        if hand.meld_count() > 0 || table.max_chows.is_some() {
            return legal_waits(hand, table, waits);
        }
        waits
    }

    #[inline(always)]
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        if table.pair_258 {
            with_chosen_pair(hand, table).0
        } else {
            Task::whole(hand, table).missing()
        }
    }

    #[inline(always)]
    fn missing_below(&self, hand: &Hand, table: &Table, bound: u8) -> u8 {
        // No choice of pair or limit on chows brings a hand nearer than the memo has it.
        let is_slow = table.pair_258 || table.max_chows.is_some();
        if is_slow && Task::whole(hand, table).hoped() >= bound {
            bound
        } else {
            self.missing(hand, table)
        }
    }

    #[inline]
    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        if !table.pair_258 {
            return Task::whole(hand, table).useful();
        }
        with_chosen_pair(hand, table).1.iter().fold(Kinds::NONE, |useful, pair| {
            let (rest, lacks) = without_pair(hand, pair);
            let own = if lacks > 0 { pair.into() } else { Kinds::NONE };
            useful | own | Task::beside(pair, &rest, table).useful()
        })
    }

    #[inline]
    fn spare(&self, hand: &Hand, table: &Table, fewest: u8, among: Kinds) -> Kinds {
        let task = Task::whole(hand, table);
        if table.pair_258 || !task.trusts_memo() {
            return spare_by_trial(hand, among, |hand| {
                self.missing_below(hand, table, fewest + 1) == fewest
            });
        }
        table.ruler().spare(hand.concealed(), hand.keys(), task.goal(), fewest, among)
    }

    #[inline]
    fn splits(&self, hand: &Hand, table: &Table, visit: &mut dyn FnMut(&Split)) {
        concealed_splits(hand.keys(), |split| {
            let split = split.with_melds(hand);
            let chows = || split.sets.iter().filter(|set| set.kind == SetKind::Chow).count() as u8;
            let has_right_pair =
                !table.pair_258 || table.pairs().meets(split.pair.into_iter().collect());
            if has_right_pair && table.allows_chows(chows) {
                visit(&split);
            }
        });
    }

    fn targets(&self, quest: &mut Quest) {
        let hand = quest.hand;
        let table = quest.table;
        let chows = table.max_chows.map_or(u8::MAX, |most| most - hand.melds_of(MeldKind::Chow));
        complete(
            quest,
            &quest.draft(),
            Task::whole(hand, table).goal(),
            table.pairs(),
            chows,
            |_| (),
        );
    }

    fn fits(&self, _: &Table) -> bool {
        true
    }
}

/// Where only a few kinds may be the pair, each is set aside in turn. This gives the fewest tiles
/// missing, and the pairs with which it is so.
fn with_chosen_pair(hand: &Hand, table: &Table) -> (u8, Kinds) {
    let mut fewest = OUT_OF_REACH;
    let mut best = Kinds::NONE;
    for pair in table.pairs().iter().filter(|&pair| table.room(hand, pair) >= 2) {
        let (rest, lacks) = without_pair(hand, pair);
        let task = Task::beside(pair, &rest, table);
        if task.hoped() + lacks <= fewest {
            match (task.missing() + lacks).min(OUT_OF_REACH) {
                missing if missing < fewest => (fewest, best) = (missing, pair.into()),
                missing if missing == fewest => best |= pair.into(),
                _ => {}
            }
        }
    }
    (fewest, best)
}

/// The hand less what it has of a pair, and how many tiles the pair lacks.
fn without_pair(hand: &Hand, pair: Tile) -> (Hand, u8) {
    let held = hand.concealed()[pair].min(2);
    ((0..held).fold(*hand, |rest, _| rest.minus(pair)), 2 - held)
}

/// Whether four suits are sets and one pair.
#[inline]
pub fn is_complete(keys: &[Key; 4]) -> bool {
    Entry::all_loose(briefs(keys)) == 1
}

/// The kinds that would make four suits sets and one pair.
#[inline]
pub fn waits(keys: &[Key; 4]) -> Kinds {
    let entries = entries(keys);
    let mut waits = Kinds::NONE;
    for (suit, entry) in entries.into_iter().enumerate() {
        // A suit's waits count if the other suits are complete, with at most one pair.
        let counts = Entry::all_loose(entries) - entry.loose() <= 1;
        waits |= Kinds::in_suit(suit, select_unpredictable(counts, entry.waits(), 0));
    }
    waits
}

#[inline]
fn briefs(&[m, p, s, z]: &[Key; 4]) -> [Entry; 4] {
    [Entry::brief(m), Entry::brief(p), Entry::brief(s), Entry::brief(z)]
}

#[inline]
fn entries(&[m, p, s, z]: &[Key; 4]) -> [Entry; 4] {
    [Entry::of(m), Entry::of(p), Entry::of(s), Entry::of(z)]
}

/// The memo's waits, less those that need a fifth copy or one chow too many.
fn legal_waits(hand: &Hand, table: &Table, waits: Kinds) -> Kinds {
    let within_limit =
        |kind| table.max_chows.is_none() || Standard.is_complete(&hand.plus(kind), table);
    waits.iter().filter(|&kind| hand.held(kind) < 4 && within_limit(kind)).collect()
}

/// Shows `visit` each way to combine the splits of four suits that are complete together.
#[inline]
fn concealed_splits(keys: &[Key; 4], mut visit: impl FnMut(Split)) {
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
#[inline]
fn combine(keys: &[Key; 4], chosen: [SuitSplit; 4]) -> Split {
    let mut sets = 0;
    let mut count = 0;
    let mut pair = Tile::default();
    for (suit, (key, part)) in keys.iter().zip(chosen).enumerate() {
        let first = Tile::at(9 * suit);
        let tiles = key.tiles();
        sets |= part.sets(tiles / 3, first) << (8 * count);
        count += usize::from(tiles / 3);
        pair = select_unpredictable(tiles % 3 == 2, part.pair(first), pair);
    }
    let sets = ArrayVec::from_array_len(
        array::from_fn(|at| memo::unpack((sets >> (8 * at)) as u8)),
        count,
    );
    Split { form: Form::Standard, sets, pair: Some(pair), ..Split::default() }
}
