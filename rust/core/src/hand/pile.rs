//! Unchecked tiles, and the one place where they become a legal [`Hand`].

use super::{Counts, Hand, Meld, Melds, Sets};
use crate::engine::{Error, ErrorKind, Result, Tile};
use crate::error::refuse;

/// Tiles and melds as they were given. Counts stop at 255, so they never wrap back into range.
pub(super) struct Pile {
    counts: Counts,
    sets: Sets,
    melds: Melds,
    reds: [u8; 3],
    bonus: u8,
    repeated_bonus: Option<Tile>,
}

impl Pile {
    #[inline(always)]
    pub fn new(counts: Counts, sets: Sets) -> Self {
        Self { counts, sets, melds: Melds::new(), reds: [0; 3], bonus: 0, repeated_bonus: None }
    }

    #[inline]
    pub fn add(&mut self, tile: Tile) {
        self.counts.add(tile);
        if tile.is_red() {
            self.reds[tile.suit()] = self.reds[tile.suit()].saturating_add(1);
        } else if tile.is_bonus() {
            let bit = 1 << (tile.number() - 1);
            if self.bonus & bit != 0 {
                self.repeated_bonus = Some(tile);
            }
            self.bonus |= bit;
        }
    }

    pub fn add_meld(&mut self, meld: Meld) -> Result<()> {
        if self.melds.try_push(meld).is_some() {
            refuse!(Hand, "a hand has at most four melds, and {meld} is a fifth");
        }
        Ok(())
    }

    pub fn with_melds(mut self, melds: &[Meld]) -> Result<Hand> {
        melds.iter().try_for_each(|&meld| self.add_meld(meld))?;
        self.into_hand()
    }

    #[inline(always)]
    pub fn into_hand(self) -> Result<Hand> {
        let Self { counts, sets, melds, reds, bonus, repeated_bonus } = self;
        let mut all = counts;
        melds.iter().flat_map(|meld| meld.kinds()).for_each(|kind| all.add(kind));
        if let Some(kind) = all.overfull() {
            refuse!(Hand, "more than four of {kind}: a set has only four copies of a tile");
        }
        if let Some(tile) = repeated_bonus {
            return Err(second_bonus(tile));
        }
        let hand = Hand { keys: counts.keys(), sets, melds, counts, reds, bonus };
        let (size, most) = (hand.size(), sets.full_size());
        if size > most {
            refuse!(
                Hand,
                "a hand has at most {most} tiles (a meld counts three), and this has {size}"
            );
        }
        Ok(hand)
    }
}

pub(super) fn second_bonus(tile: Tile) -> Error {
    Error::new(ErrorKind::Hand, format_args!("a second {tile}: a set has one of each bonus tile"))
}
