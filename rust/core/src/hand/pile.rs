//! Unchecked tiles, and the one place where they become a legal [`Hand`].

use super::notation::as_meld;
use super::row::Row;
use super::{Counts, Hand, MAX_WILDS, Meld, Melds, NORTH, Sets};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::tile::Tile;

const FIVE: &str = "; for a hand of five sets, pass sets=5 or rules that have five";

/// Tiles and melds as they were given. Counts stop at 255, so they never wrap back into range.
pub struct Pile {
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
    #[inline]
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

    fn add_meld(&mut self, meld: Meld) -> Result<()> {
        if self.melds.len() == usize::from(self.sets.count()) {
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
            refuse!(Hand, "more than four of {kind}: the game has only four copies of each tile");
        }
        if let Some(tile) = repeated_bonus {
            return Err(second_bonus(tile));
        }
        let hand = Hand { keys: counts.keys(), sets, jokers, norths, melds, counts, reds, bonus };
        if hand.size() > sets.full_size() {
            return Err(too_large(hand));
        }
        Ok(hand)
    }
}

/// Why counts that make no hand make none.
#[cold]
pub fn fault(counts: &Row, sets: Sets) -> Error {
    let hand = Hand::with_melds(counts, &[], sets).and_then(Hand::filled);
    hand.expect_err("these counts make no hand")
}

#[cold]
fn too_large(hand: Hand) -> Error {
    let size = hand.size();
    let most = hand.sets.full_size();
    let mut message =
        format!("a hand has at most {most} tiles (a meld counts three), and this has {size}");
    // A kong's fourth tile is not counted, so each one that was written loose is one too many.
    let fours = hand.counts.at_least(4);
    if size <= most + fours.len() {
        for kind in fours.iter() {
            let advice = as_meld(&Vec::from_iter(hand.copies_of(kind))).unwrap_or_default();
            message += &format!("; if the four of {kind} are a kong, {advice}");
        }
    }
    if Sets::holding(size).full_size() >= size {
        message += FIVE;
    }
    Error::new(ErrorKind::Hand, message)
}

pub fn second_bonus(tile: Tile) -> Error {
    Error::new(ErrorKind::Hand, format_args!("a second {tile}: a set has one of each bonus tile"))
}

#[inline]
pub fn check_jokers(jokers: u8) -> Result<()> {
    if jokers > MAX_WILDS {
        refuse!(Hand, "a hand has at most {MAX_WILDS} jokers, and this has {jokers}");
    }
    Ok(())
}
