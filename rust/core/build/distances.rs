//! How far each vector is from the complete ones, and which ranks bring it nearer.

use std::array;
use std::collections::HashMap;
use std::hash::Hash;

use crate::layout::{Distances, SLOTS, merge, slot, slot_tiles};
use crate::vector::Vector;

pub struct Measured {
    /// The id of each vector's row.
    pub row_ids: Vec<u8>,
    /// The row of each id, padded to 256.
    pub rows: Vec<Distances>,
    /// The id of any two rows merged.
    pub merges: Vec<[u8; 256]>,
    /// The place of each vector in `useful`.
    pub useful_ids: Vec<[u8; 4]>,
    /// For each slot, the ranks that lower its distance.
    pub useful: Vec<[[u8; 2]; SLOTS]>,
}

pub fn measure(vectors: &[Vector], complete: &[bool]) -> Measured {
    let distances = rows(vectors, complete);
    let mut rows = Numbering::default();
    let byte = |id| u8::try_from(id).expect("the distinct rows fit in a byte");
    let row_ids = distances.iter().map(|&row| byte(rows.id(row))).collect();

    // Merging yields a few rows that no single suit has, and those are merged in their turn.
    let mut merges = vec![[0; 256]; 256];
    for (a, b) in (0..256).flat_map(|a| (0..=a).map(move |b| (a, b))) {
        let Some(row) = rows.values.get(a) else { break };
        merges[a][b] = byte(rows.id(merge(row, &rows.values[b])));
        merges[b][a] = merges[a][b];
    }
    rows.values.resize(256, Distances::default());

    let mut useful = Numbering::default();
    let mut useful_ids = vec![[0; 4]; vectors.len()];
    // Small vectors go first: they are the common ones, and so they share cache lines.
    let mut by_size = vectors.to_vec();
    by_size.sort_by_cached_key(|vector| vector.key().tiles());
    for vector in by_size {
        let (index, mut ranks) = (vector.key().index(), [0u16; SLOTS]);
        for (rank, larger) in vector.larger() {
            for slot in 0..SLOTS {
                ranks[slot] |= u16::from(distances[larger][slot] < distances[index][slot]) << rank;
            }
        }
        useful_ids[index] = (useful.id(ranks.map(u16::to_le_bytes)) as u32).to_le_bytes();
    }
    Measured { row_ids, rows: rows.values, merges, useful_ids, useful: useful.values }
}

/// Each vector's row. The tiles it keeps for a slot are its largest part that lies within a
/// complete vector of that slot.
fn rows(vectors: &[Vector], complete: &[bool]) -> Vec<Distances> {
    let mut lies_within = vec![0u16; vectors.len()];
    for vector in vectors.iter().rev() {
        let (index, tiles) = (vector.key().index(), usize::from(vector.key().tiles()));
        let own = u16::from(complete[index]) << slot(tiles / 3, tiles % 3 / 2);
        lies_within[index] = vector.larger().fold(own, |slots, (_, at)| slots | lies_within[at]);
    }

    let mut rows = vec![Distances::default(); vectors.len()];
    for vector in vectors {
        let key = vector.key();
        let own: Distances = array::from_fn(|slot| match lies_within[key.index()] >> slot & 1 {
            1 => slot_tiles(slot) - key.tiles(),
            _ => u8::MAX,
        });
        let nearer =
            |row: Distances, at: usize| array::from_fn(|slot| row[slot].min(rows[at][slot]));
        rows[key.index()] = vector.smaller().fold(own, nearer);
    }
    rows
}

/// Numbers distinct values in the order they first appear.
#[derive(Default)]
struct Numbering<T> {
    ids: HashMap<T, usize>,
    values: Vec<T>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn id(&mut self, value: T) -> usize {
        *self.ids.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}
