//! The tiles that can still come.

use super::Table;
use crate::error::{Result, refuse};
use crate::hand::row::Row;
use crate::hand::{Copies, Counts, Hand};
use crate::tile::{Kinds, Tile};

/// The copies of each kind that a player cannot see.
#[derive(Clone, Copy, Debug)]
pub struct Live {
    /// The kinds with a first, a second, a third and a fourth copy left.
    kinds: Copies,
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
        let mut visible = hand.all_held();
        let mut jokers = hand.jokers();
        for &tile in seen {
            table.admit_tile(tile)?;
            visible.add(tile);
            jokers = jokers.saturating_add((tile == Tile::JOKER).into());
        }
        table.admit_jokers(jokers)?;
        Self::left(&visible, jokers, table)
    }

    /// [`Live::new`], given the counts of a hand without jokers, and of the tiles seen.
    #[inline]
    pub(crate) fn beside(held: &Row, table: &Table, seen: &Row) -> Result<Self> {
        let seen = Counts::new(seen);
        (seen.at_least(1) - table.kinds).iter().try_for_each(|kind| table.admit_tile(kind))?;
        Self::left(&Counts::new(held).plus(&seen), 0, table)
    }

    /// [`Live::new`], given the counts of the tiles seen.
    #[inline]
    pub(crate) fn beside_hand(hand: &Hand, table: &Table, seen: &Row) -> Result<Self> {
        let live = Self::beside(hand.all_held().as_array(), table, seen)?;
        Ok(Self { jokers: live.jokers.saturating_sub(hand.jokers()), ..live })
    }

    #[inline]
    fn left(visible: &Counts, jokers: u8, table: &Table) -> Result<Self> {
        if let Some(kind) = visible.overfull() {
            refuse!(Hand, "the hand and seen hold more than four of {kind} between them");
        }
        let [ones, twos, threes, fours] = visible.copies();
        let in_set = table.kinds | table.wild;
        let kinds = [in_set - fours, in_set - threes, in_set - twos, in_set - ones];
        Ok(Self { kinds, jokers: table.jokers - jokers })
    }

    /// The copies left of one kind, or the jokers left.
    #[inline]
    pub fn copies(&self, kind: Tile) -> u8 {
        let kind = kind.kind();
        let copies = self.kinds.iter().map(|left| u8::from(left.has(kind))).sum();
        if kind == Tile::JOKER { self.jokers } else { copies }
    }

    /// The copies left of these kinds together.
    #[inline]
    pub fn total(&self, kinds: Kinds) -> u8 {
        let jokers = if kinds.meets(Kinds::JOKER) { self.jokers } else { 0 };
        jokers + self.kinds.iter().map(|&left| (left & kinds).len()).sum::<u8>()
    }
}
