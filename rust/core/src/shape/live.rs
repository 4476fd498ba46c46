//! The tiles that can still come.

use super::Table;
use crate::engine::{Hand, Kinds, Result, Tile};
use crate::error::refuse;

/// The copies of each kind that a player cannot see.
#[derive(Clone, Copy, Debug)]
pub struct Live {
    /// The kinds with a first, a second, a third and a fourth copy left.
    kinds: [Kinds; 4],
    jokers: u8,
}

impl Live {
    /// What is left of the table's set beside a hand and the tiles `seen` outside it.
    ///
    /// # Errors
    ///
    /// If between them they hold a tile that the set lacks, or more copies than it has.
    #[inline]
    pub fn new(hand: &Hand, table: &Table, seen: &[Tile]) -> Result<Self> {
        let (mut visible, mut jokers) = (hand.all_held(), hand.jokers());
        for &tile in seen {
            table.admit_tile(tile)?;
            visible.add(tile);
            jokers = jokers.saturating_add((tile == Tile::JOKER).into());
        }
        if let Some(kind) = visible.overfull() {
            refuse!(Hand, "the hand and seen hold more than four of {kind} between them");
        }
        table.admit_jokers(jokers)?;
        let kinds =
            [4, 3, 2, 1].map(|copies| (table.kinds | table.wild) - visible.at_least(copies));
        Ok(Self { kinds, jokers: table.jokers - jokers })
    }

    /// The copies left of one kind, or the jokers left.
    #[inline]
    pub fn copies(&self, kind: Tile) -> u8 {
        let copies = self.kinds.iter().map(|left| u8::from(left.has(kind.kind()))).sum();
        if kind == Tile::JOKER { self.jokers } else { copies }
    }

    /// The copies left of these kinds together.
    #[inline]
    pub fn total(&self, kinds: Kinds) -> u8 {
        let jokers = if kinds.meets(Kinds::JOKER) { self.jokers } else { 0 };
        jokers + self.kinds.iter().map(|&left| (left & kinds).len()).sum::<u8>()
    }
}
