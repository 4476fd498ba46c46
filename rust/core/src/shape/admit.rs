//! The hands and tiles that a table admits, and why it refuses the others.

use super::Table;
use crate::error::{Result, refuse};
use crate::hand::{Hand, NORTH};
use crate::tile::{Kinds, Source, Tile};

impl Table {
    /// Refuses a hand that cannot be held at this table.
    ///
    /// # Errors
    ///
    /// If it has another number of sets, or a tile that is not in play.
    #[inline]
    pub fn admit(&self, hand: &Hand) -> Result<()> {
        if self.is_plain_for(hand) { Ok(()) } else { self.admit_unusual(hand) }
    }

    #[inline(never)]
    fn admit_unusual(&self, hand: &Hand) -> Result<()> {
        let is_admitted = (hand.sets() == self.sets)
            & (hand.jokers() <= self.jokers)
            & (self.norths | (hand.norths() == 0))
            & (self.bonus | (hand.bonus_bits() == 0))
            && (self.kinds == Kinds::ALL || self.strays(hand).is_empty());
        if is_admitted { self.admit_sources(hand) } else { self.refuse(hand) }
    }

    #[inline]
    fn admit_sources(&self, hand: &Hand) -> Result<()> {
        if !self.seats.has_across()
            && let Some(meld) =
                hand.melds().iter().find(|meld| matches!(meld.claim(), Some((_, Source::Across))))
        {
            refuse!(Hand, "{meld} cannot be: nobody sits across at a table of three players");
        }
        Ok(())
    }

    /// The kinds that a hand holds where they are not in play.
    #[inline]
    fn strays(&self, hand: &Hand) -> Kinds {
        ((hand.concealed().at_least(1) - self.wild) | hand.melded_kinds()) - self.kinds
    }

    /// Names what is wrong with a hand that is not admitted.
    #[cold]
    #[inline(never)]
    fn refuse(&self, hand: &Hand) -> Result<()> {
        let own = hand.sets().count();
        let sets = self.sets.count();
        if own != sets {
            refuse!(
                Hand,
                "{hand} is a hand of {own} sets, and these rules need one made with sets={sets}; or pass \
                 rules that have {own}"
            );
        }
        self.admit_jokers(hand.jokers())?;
        hand.bonus().try_for_each(|tile| self.admit_tile(tile))?;
        if let Some(kind) = self.strays(hand).iter().next() {
            self.admit_tile(kind)?;
            refuse!(Hand, "{kind} is in play only as a wild, and cannot be in a meld");
        }
        refuse!(Hand, "{hand} has an extracted {NORTH}, but these rules extract none");
    }

    /// Refuses a tile that the set lacks.
    #[inline]
    pub(crate) fn admit_tile(&self, tile: Tile) -> Result<()> {
        if tile == Tile::JOKER {
            return self.admit_jokers(1);
        }
        let in_set =
            if tile.is_bonus() { self.bonus } else { (self.kinds | self.wild).has(tile.kind()) };
        if !in_set {
            refuse!(Hand, "{tile} is not in play under these rules");
        }
        Ok(())
    }

    /// Refuses a tile that the set lacks, or of which the hand holds every copy.
    #[inline]
    pub(crate) fn admit_drawn(&self, hand: &Hand, tile: Tile) -> Result<()> {
        if tile == Tile::JOKER {
            return self.admit_jokers(hand.jokers() + 1);
        }
        self.admit_tile(tile)?;
        hand.expect_room(tile)
    }

    /// Refuses more jokers than the set has.
    #[inline]
    pub(crate) fn admit_jokers(&self, jokers: u8) -> Result<()> {
        match self.jokers {
            most if jokers <= most => Ok(()),
            0 => {
                refuse!(Hand, "these rules have no joker ({}): set the option jokers", Tile::JOKER)
            }
            most => refuse!(Hand, "{jokers} jokers are more than the {most} that these rules have"),
        }
    }
}
