//! The real tiles of a hand: what the forms measure at a table with wilds or a void suit.
//!
//! A hand's distance is that of its real tiles, less its wilds. No substitution is ever tried.

use super::Table;
use super::table::Void;
use crate::engine::{Hand, Kinds};

impl Table {
    /// How many of the hand's concealed tiles are wild.
    #[inline]
    pub(crate) fn wilds_in(&self, hand: &Hand) -> u8 {
        hand.jokers() + self.wild.iter().map(|kind| hand.concealed()[kind]).sum::<u8>()
    }

    /// The kinds that are waste in this player's hand, and that no call may use.
    #[inline]
    pub(crate) fn void_kinds(&self) -> Kinds {
        match self.void {
            Void::Suit(suit) => Kinds::suit(suit.into()) - self.wild,
            Void::None | Void::Any => Kinds::NONE,
        }
    }

    /// Shows `visit` the hand's real tiles and a table with just the kinds that they may become:
    /// once, or else once for each void suit that the melds leave open.
    #[inline]
    pub(super) fn for_each_real(&self, hand: &Hand, mut visit: impl FnMut(&Hand, &Self)) {
        let suits = match self.void {
            Void::None if !self.has_wilds() => return visit(hand, self),
            Void::None => return visit(&hand.real(self.wild), self),
            Void::Suit(suit) => usize::from(suit)..usize::from(suit) + 1,
            Void::Any => 0..3,
        };
        let (real, melded) = (hand.real(self.wild), hand.melded_kinds());
        for suit in suits.filter(|&suit| !melded.meets(Kinds::suit(suit))) {
            let mut table = *self;
            table.kinds = self.kinds - Kinds::suit(suit);
            visit(&real.without_suit(suit), &table);
        }
    }

    /// What would help a hand whose real tiles `lack` these kinds: those, and any wild, but no tile
    /// of which it holds every copy.
    #[inline]
    pub(super) fn helping(&self, hand: &Hand, lack: Kinds) -> Kinds {
        let joker = if hand.jokers() < self.jokers { Kinds::JOKER } else { Kinds::NONE };
        ((lack & self.kinds | self.wild) - hand.all_held().at_least(4)) | joker
    }
}
