//! The suit vectors that the memo covers.

use crate::key::{Key, MOST_TILES, Ranks};

/// The counts of one suit, or of the honours, with at most [`MOST_TILES`].
#[derive(Clone, Copy)]
pub struct Vector {
    pub ranks: Ranks,
    pub honours: bool,
}

impl Vector {
    pub fn key(&self) -> Key {
        Key::new(&self.ranks, self.honours)
    }

    /// Each rank that can be drawn, with the memo index of the vector that results.
    pub fn larger(&self) -> impl Iterator<Item = (usize, usize)> {
        let ranks = if self.key().tiles() < MOST_TILES { rank_count(self.honours) } else { 0 };
        (0..ranks).filter(|&rank| self.ranks[rank] < 4).map(|rank| (rank, self.changed(rank, 1)))
    }

    /// Each rank that can be discarded, likewise.
    pub fn smaller(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..9).filter(|&rank| self.ranks[rank] > 0).map(|rank| (rank, self.changed(rank, -1)))
    }

    fn changed(mut self, rank: usize, by: i8) -> usize {
        self.ranks[rank] = self.ranks[rank].wrapping_add_signed(by);
        self.key().index()
    }
}

pub fn rank_count(honours: bool) -> usize {
    if honours { 7 } else { 9 }
}

/// Every vector, each after all those that it contains.
pub fn all() -> Vec<Vector> {
    fn extend(mut vector: Vector, rank: usize, room: u8, all: &mut Vec<Vector>) {
        if rank == rank_count(vector.honours) {
            return all.push(vector);
        }
        for count in 0..=room.min(4) {
            vector.ranks[rank] = count;
            extend(vector, rank + 1, room - count, all);
        }
    }

    let mut all = Vec::new();
    for honours in [false, true] {
        extend(Vector { ranks: [0; 9], honours }, 0, MOST_TILES, &mut all);
    }
    let mut taken = vec![false; all.len()];
    all.iter().for_each(|vector| taken[vector.key().index()] = true);
    assert!(!taken.contains(&false), "keys must number the vectors");
    all
}
