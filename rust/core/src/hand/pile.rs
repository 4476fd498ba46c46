//! Unchecked tiles, and the one place where they become a legal [`Hand`].

use super::{Counts, Hand, MAX_WILDS, Meld, Melds, NORTH, Sets};
use crate::engine::{Error, ErrorKind, Result, Tile};
use crate::error::refuse;

const FIVE: &str = "; for a hand of five sets, pass sets=5 or rules that have five";

/// Tiles and melds as they were given. Counts stop at 255, so they never wrap back into range.
pub(super) struct Pile {
    counts: Counts,
    sets: Sets,
    jokers: u8,
    norths: u8,
    melds: Melds,
    reds: [u8; 3],
    bonus: u8,
    repeated_bonus: Option<Tile>,
}

impl Pile {
    #[inline(always)]
    pub fn new(counts: Counts, sets: Sets) -> Self {
        Self {
            counts,
            sets,
            jokers: 0,
            norths: 0,
            melds: Melds::new(),
            reds: [0; 3],
            bonus: 0,
            repeated_bonus: None,
        }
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
        } else if tile == Tile::JOKER {
            self.jokers = self.jokers.saturating_add(1);
        }
    }

    pub fn add_north(&mut self) {
        self.norths = self.norths.saturating_add(1);
    }

    pub fn add_meld(&mut self, meld: Meld) -> Result<()> {
        if self.melds.len() == self.sets.count().into() {
            match self.sets {
                Sets::Four => {
                    refuse!(Hand, "a hand has at most four melds, and {meld} is a fifth{FIVE}")
                }
                Sets::Five => refuse!(Hand, "a hand has at most five melds, and {meld} is a sixth"),
            }
        }
        self.melds.push(meld);
        Ok(())
    }

    pub fn with_melds(mut self, melds: &[Meld]) -> Result<Hand> {
        melds.iter().try_for_each(|&meld| self.add_meld(meld))?;
        self.into_hand()
    }

    #[inline(always)]
    pub fn into_hand(self) -> Result<Hand> {
        let Self { counts, sets, jokers, norths, melds, reds, bonus, repeated_bonus } = self;
        let mut all = counts;
        melds.iter().flat_map(|meld| meld.kinds()).for_each(|kind| all.add(kind));
        (0..norths).for_each(|_| all.add(NORTH));
        check_jokers(jokers)?;
        if let Some(kind) = all.overfull() {
            refuse!(Hand, "more than four of {kind}: a set has only four copies of a tile");
        }
        if let Some(tile) = repeated_bonus {
            return Err(second_bonus(tile));
        }
        let hand = Hand { keys: counts.keys(), sets, jokers, norths, melds, counts, reds, bonus };
        let (size, most) = (hand.size(), sets.full_size());
        if size > most {
            let five = if Sets::holding(size).full_size() >= size { FIVE } else { "" };
            refuse!(
                Hand,
                "a hand has at most {most} tiles (a meld counts three), and this has {size}{five}"
            );
        }
        Ok(hand)
    }
}

pub(super) fn second_bonus(tile: Tile) -> Error {
    Error::new(ErrorKind::Hand, format_args!("a second {tile}: a set has one of each bonus tile"))
}

#[inline]
pub(super) fn check_jokers(jokers: u8) -> Result<()> {
    if jokers > MAX_WILDS {
        refuse!(Hand, "a hand has at most {MAX_WILDS} jokers, and this has {jokers}");
    }
    Ok(())
}
