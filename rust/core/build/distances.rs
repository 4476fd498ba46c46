//! How far each vector is from the complete ones, and which ranks bring it nearer.

use std::array;
use std::collections::HashMap;
use std::hash::Hash;

use crate::key::{Key, Ranks};
use crate::layout::{Distances, FAR, IDS, LANES, SLOTS, merge, slot, slot_tiles};
use crate::search::Group;
use crate::vector::{Vector, rank_count};

/// For each slot, the ranks that lower its distance.
pub type Useful = [[u8; 2]; LANES];

/// The largest vectors whose useful ranks are stored. Larger ones are rare and would double the
/// wheel, so theirs are found when asked for.
const MOST_STORED: u8 = 10;

pub struct Measured {
    /// The id of each vector's distances.
    pub ids: Vec<u8>,
    /// The distances of each id, padded with [`FAR`].
    pub distances: Vec<[u8; LANES]>,
    /// The same from the last slot to the first, padded to twice the length.
    pub reversed: Vec<[u8; 2 * LANES]>,
    /// The id of any two merged, row by row.
    pub merges: Vec<[u8; 2]>,
    /// The id of each vector's useful ranks; 0 where they are not stored.
    pub useful_ids: Vec<[u8; 2]>,
}

/// Measures to the complete vectors with at most `most_copies` of a kind.
///
/// `vectors` has the smallest first. They are the common ones, and so their ids share cache lines.
pub fn measure(vectors: &[Vector], most_copies: u8, useful: &mut Numbering<Useful>) -> Measured {
    let distances = distances(vectors, most_copies);
    let mut known = Numbering::default();
    let mut ids = vec![0; vectors.len()];
    for index in vectors.iter().map(|vector| vector.key().index()) {
        ids[index] = u8::try_from(known.id(distances[index])).expect("a suit's id fits in a byte");
    }

    // Merging yields a few distances that no single suit has, and those are merged in their turn.
    let mut merged = 0;
    while let Some(&next) = known.values.get(merged) {
        (0..=merged).for_each(|other| _ = known.id(merge(&next, &known.values[other])));
        merged += 1;
    }
    let mut all = known.values.clone();
    assert!(all.len() <= IDS, "there is room for every id");
    all.resize(IDS, all[0]);
    let merges = all.iter().flat_map(|a| all.iter().map(|b| merge(a, b)));
    let merges = merges.map(|both| two_bytes(known.id(both))).collect();

    let mut useful_ids = vec![[0; 2]; vectors.len()];
    for vector in vectors.iter().take_while(|vector| vector.key().tiles() <= MOST_STORED) {
        let index = vector.key().index();
        let mut ranks = [0u16; LANES];
        for (rank, larger) in vector.larger() {
            for slot in 0..SLOTS {
                ranks[slot] |= u16::from(distances[larger][slot] < distances[index][slot]) << rank;
            }
        }
        useful_ids[index] = two_bytes(useful.id(ranks.map(u16::to_le_bytes)) + 1);
    }
    let distances = all.iter().map(|distances| padded(distances.iter())).collect();
    let reversed = all.iter().map(|distances| padded(distances.iter().rev())).collect();
    Measured { ids, distances, reversed, merges, useful_ids }
}

fn padded<'a, const N: usize>(mut distances: impl Iterator<Item = &'a u8>) -> [u8; N] {
    array::from_fn(|_| distances.next().copied().unwrap_or(FAR))
}

fn two_bytes(id: usize) -> [u8; 2] {
    u16::try_from(id).expect("an id fits in two bytes").to_le_bytes()
}

/// Each vector's distances. The tiles it keeps for a slot are its largest part that lies within a
/// complete vector of that slot.
fn distances(vectors: &[Vector], most_copies: u8) -> Vec<Distances> {
    let mut lies_within = vec![0u16; vectors.len()];
    for honours in [false, true] {
        for_each_complete(honours, most_copies, |ranks, slot| {
            lies_within[Key::new(&ranks.map(|count| count.min(4)), honours).index()] |= 1 << slot;
        });
    }
    for vector in vectors.iter().rev() {
        let slots = lies_within[vector.key().index()];
        vector.smaller().for_each(|(_, smaller)| lies_within[smaller] |= slots);
    }

    let mut distances = vec![Distances::default(); vectors.len()];
    for vector in vectors {
        let key = vector.key();
        let own: Distances = array::from_fn(|slot| match lies_within[key.index()] >> slot & 1 {
            1 => slot_tiles(slot) - key.tiles(),
            _ => FAR,
        });
        let nearer = |best: Distances, (_, at): (_, usize)| {
            array::from_fn(|slot| best[slot].min(distances[at][slot]))
        };
        distances[key.index()] = vector.smaller().fold(own, nearer);
    }
    distances
}

/// Shows `visit` the counts and the slot of each choice of sets, with and without a pair.
fn for_each_complete(honours: bool, most_copies: u8, mut visit: impl FnMut(Ranks, usize)) {
    let with = |mut ranks: Ranks, (group, low): (Group, usize)| {
        group.offsets().iter().for_each(|offset| ranks[low + offset] += 1);
        ranks.iter().all(|&count| count <= most_copies).then_some(ranks)
    };
    let alike = 0..rank_count(honours);
    let chows = if honours { 0..0 } else { 0..7 };
    let pungs = alike.clone().map(|low| (Group::Pung, low));
    let sets = Vec::from_iter(pungs.chain(chows.map(|low| (Group::Chow, low))));

    // Each choice so far, with how many sets it has and the first that it may still take.
    let mut choices = vec![(Ranks::default(), 0, 0)];
    while let Some((ranks, count, first)) = choices.pop() {
        visit(ranks, slot(count, 0));
        let paired = alike.clone().filter_map(|rank| with(ranks, (Group::Pair, rank)));
        paired.for_each(|ranks| visit(ranks, slot(count, 1)));
        if slot(count + 1, 0) < SLOTS {
            let more = |at: usize| Some((with(ranks, sets[at])?, count + 1, at));
            choices.extend((first..sets.len()).filter_map(more));
        }
    }
}

/// Numbers distinct values in the order they first appear.
#[derive(Default)]
pub struct Numbering<T> {
    ids: HashMap<T, usize>,
    pub values: Vec<T>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn id(&mut self, value: T) -> usize {
        *self.ids.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}
