//! The real tiles of a hand: what the forms measure at a table with wilds or a void suit.
//!
//! A hand's distance is that of its real tiles, less its wilds. No substitution is ever tried.

use super::Table;
use super::table::Void;
use crate::hand::row::Row;
use crate::hand::{Hand, Key, row};
use crate::tile::Kinds;

impl Table {
    /// How many of the hand's concealed tiles are wild.
    #[inline]
    pub(crate) fn wilds_in(&self, hand: &Hand) -> u8 {
        hand.jokers() + self.wilds_among(hand.counts())
    }

    #[inline]
    pub(super) fn wilds_among(&self, counts: &Row) -> u8 {
        self.wild.iter().map(|kind| counts[kind.index()]).sum()
    }

    /// The keys of an admitted hand's real tiles. Most suits have no others, and keep their keys.
    #[inline(always)]
    pub(super) fn real_keys(&self, hand: &Hand) -> [Key; 4] {
        let &[m, p, s, z] = hand.keys();
        let counts = hand.counts();
        let changes = |suit| (self.wild | (self.kinds - self.usable())).meets(Kinds::suit(suit));
        [
            if changes(0) { row::masked_keys(counts, self.real())[0] } else { m },
            if changes(1) { row::masked_keys(counts, self.real())[1] } else { p },
            if changes(2) { row::masked_keys(counts, self.real())[2] } else { s },
            if changes(3) { row::masked_keys(counts, self.real())[3] } else { z },
        ]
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
        match self.void {
            Void::None if !self.has_wilds() => visit(hand, self),
            Void::None | Void::Suit(_) => self.visit_real(hand, &mut visit),
            Void::Any => self.visit_each_void(hand, &mut visit),
        }
    }

    #[inline(always)]
    fn visit_real(&self, hand: &Hand, visit: &mut impl FnMut(&Hand, &Self)) {
        if hand.melded_kinds().within(self.usable()) {
            visit(&hand.masked(self.real()), self);
        }
    }

    #[inline(never)]
    fn visit_each_void(&self, hand: &Hand, visit: &mut impl FnMut(&Hand, &Self)) {
        for suit in 0..3 {
            self.changed(|table| table.void = Void::Suit(suit)).visit_real(hand, visit);
        }
    }

    /// The hand without its wilds, as it is to be searched or scored.
    pub(crate) fn tame(&self, hand: &Hand) -> Hand {
        hand.holding(&hand.concealed().masked(&row::mask(Kinds::ALL - self.wild)))
    }

    /// What would help a hand whose real tiles `lack` these kinds: those, and any wild, but no tile
    /// of which it holds every copy, be it one of its `fours` or all the jokers.
    #[inline]
    pub(super) fn helping(&self, lack: Kinds, fours: Kinds, jokers: u8) -> Kinds {
        let joker = if jokers < self.jokers { Kinds::JOKER } else { Kinds::NONE };
        ((lack | self.wild) - fours) | joker
    }
}
