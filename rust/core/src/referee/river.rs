//! A player's discards.

use tinyvec::ArrayVec;

use crate::error::{Result, refuse};
use crate::tile::Tile;

/// More tiles than one player can discard, or win on, in a hand.
pub const LONGEST: usize = 64;

/// A player's discards. Bit `n` of a mask stands for the discard at `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct River {
    pub(crate) tiles: ArrayVec<[Tile; LONGEST]>,
    pub(crate) claimed: u64,
    pub(crate) drawn: u64,
    pub(crate) declared_at: Option<u8>,
    pub(crate) tally: Tally,
}

/// The discards counted as they come, which spares every view a walk over them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// By tile: those that were not claimed.
    pub lying: [u8; Tile::COUNT],
    /// By kind: all of them; those that were not just drawn; and the last one's place, from 1.
    pub all: [u8; Tile::KINDS],
    pub from_hand: [u8; Tile::KINDS],
    pub last: [u8; Tile::KINDS],
}

impl Default for Tally {
    fn default() -> Self {
        let none = [0; Tile::KINDS];
        Self { lying: [0; Tile::COUNT], all: none, from_hand: none, last: none }
    }
}

impl River {
    /// The discards for a view that is put together by hand.
    ///
    /// # Errors
    ///
    /// If there are more than 64, or a mask or `declared_at` marks a place that has none.
    pub fn new(tiles: &[Tile], claimed: u64, drawn: u64, declared_at: Option<u8>) -> Result<Self> {
        if tiles.len() > LONGEST {
            refuse!(Argument, "nobody discards more than {LONGEST} tiles");
        }
        let marked = (u64::BITS - (claimed | drawn).leading_zeros()) as usize;
        if marked.max(declared_at.map_or(0, usize::from)) > tiles.len() {
            refuse!(Argument, "the view marks a discard beyond the {} made", tiles.len());
        }
        let mut river = Self { declared_at, ..Self::default() };
        for (at, &tile) in tiles.iter().enumerate() {
            river.push(tile, drawn >> at & 1 == 1);
            if claimed >> at & 1 == 1 {
                river.claim_last();
            }
        }
        Ok(river)
    }

    /// All of them in order, those that were claimed too.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The mask of those that were claimed for a meld.
    pub fn claimed(&self) -> u64 {
        self.claimed
    }

    /// The mask of those that were the tile just drawn.
    pub fn drawn(&self) -> u64 {
        self.drawn
    }

    /// The place of the one that went with riichi or a declaration of ready.
    pub fn declared_at(&self) -> Option<u8> {
        self.declared_at
    }

    /// Those that still lie there.
    pub fn unclaimed(&self) -> impl Iterator<Item = Tile> {
        let lying = self.tiles.iter().enumerate().filter(|&(at, _)| self.claimed >> at & 1 == 0);
        lying.map(|(_, &tile)| tile)
    }

    /// Adds a discard, for which there is room.
    #[inline]
    pub(super) fn push(&mut self, tile: Tile, was_drawn: bool) {
        self.drawn |= u64::from(was_drawn) << self.tiles.len();
        self.tiles.push(tile);
        self.tally.lying[tile.index()] += 1;
        if tile.has_kind() {
            let kind = tile.kind().index();
            self.tally.all[kind] += 1;
            self.tally.from_hand[kind] += u8::from(!was_drawn);
            self.tally.last[kind] = self.tiles.len() as u8;
        }
    }

    /// Marks the discard that has just been made as claimed.
    pub(super) fn claim_last(&mut self) {
        let at = self.tiles.len() - 1;
        self.claimed |= 1 << at;
        self.tally.lying[self.tiles[at].index()] -= 1;
    }
}
