//! The refusals of a legal hand that is the wrong one for a question.

use super::{Hand, Sets, pile};
use crate::error::{Result, refuse};
use crate::tile::Tile;

impl Hand {
    /// Refuses a hand of five sets that has the size of a whole hand of four. Read from a text that
    /// did not say how many sets it has, it was meant for other rules.
    ///
    /// # Errors
    ///
    /// If it is such a hand.
    #[doc(hidden)]
    pub fn expect_meant(&self) -> Result<()> {
        let (size, sets, usual) = (self.size(), self.sets, Sets::Four);
        if sets != usual && (usual.waiting_size()..=usual.full_size()).contains(&size) {
            let (waiting, full, sets) = (sets.waiting_size(), sets.full_size(), sets.count());
            refuse!(
                Hand,
                "{self} has size {size}, and these rules play with {waiting} or {full}: pass the \
                 other tiles, or meld(?) for each meld not given, or a Hand made with sets={sets}"
            );
        }
        Ok(())
    }

    /// Refuses to put `question` to a hand that is not [waiting](Hand::is_waiting).
    #[inline]
    pub(crate) fn expect_waiting(&self, question: &str) -> Result<()> {
        self.expect_size(self.sets.waiting_size(), question)
    }

    /// Refuses to put `question` to a hand that is not [full](Hand::is_full).
    #[inline]
    pub(crate) fn expect_full(&self, question: &str) -> Result<()> {
        self.expect_size(self.sets.full_size(), question)
    }

    /// Refuses to put `question` to a hand that is neither waiting nor full.
    #[inline]
    pub(crate) fn expect_whole(&self, question: &str) -> Result<()> {
        let (size, waiting) = (self.size(), self.sets.waiting_size());
        if size < waiting {
            let full = waiting + 1;
            refuse!(
                Hand,
                "{question} needs a hand of size {waiting} or {full}, and this one has {size}"
            );
        }
        Ok(())
    }

    #[inline]
    fn expect_size(&self, size: u8, question: &str) -> Result<()> {
        let actual = self.size();
        if actual != size {
            refuse!(Hand, "{question} needs a hand of size {size}, and this one has {actual}");
        }
        Ok(())
    }

    /// Refuses a tile that is not among the concealed ones.
    #[inline]
    pub(crate) fn expect_held(&self, tile: Tile) -> Result<()> {
        if tile.is_bonus() || self.count(tile) == 0 {
            refuse!(Hand, "{tile} is not among the concealed tiles of {self}");
        }
        Ok(())
    }

    /// Refuses a tile that would be a fifth copy, or a joker too many.
    #[inline]
    pub(crate) fn expect_room(&self, tile: Tile) -> Result<()> {
        if tile == Tile::JOKER {
            return pile::check_jokers(self.jokers + 1);
        }
        if self.held(tile.kind()) == 4 {
            refuse!(Hand, "{tile} would be a fifth copy: the hand already holds all four");
        }
        Ok(())
    }
}
