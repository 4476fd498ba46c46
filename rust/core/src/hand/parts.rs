//! A hand as the layers above use it: its tiles counted in many ways, and changes with no check.

use super::row::{self, Row};
use super::{Census, Counts, Hand, Key, Meld, MeldKind, NORTH};
use crate::tile::{Kinds, Tile};

impl Hand {
    #[inline]
    pub(crate) fn keys(&self) -> &[Key; 4] {
        &self.keys
    }

    /// The census of all the concealed tiles.
    #[inline]
    pub(crate) fn census(&self) -> Census {
        Key::census_of(&self.keys)
    }

    #[inline]
    pub(crate) fn concealed(&self) -> &Counts {
        &self.counts
    }

    /// The concealed tiles and the melds' together, jokers aside.
    #[inline]
    pub(crate) fn all_counts(&self) -> Counts {
        self.with_melded(self.counts)
    }

    /// The melds' tiles alone.
    #[inline]
    pub(crate) fn melded(&self) -> Counts {
        self.with_melded(Counts::EMPTY)
    }

    #[inline]
    fn with_melded(&self, mut counts: Counts) -> Counts {
        for meld in self.melds() {
            meld.kinds().for_each(|kind| counts[kind] += 1);
        }
        counts
    }

    /// Every copy that it holds: [`Hand::all_counts`], and the extracted norths.
    #[inline]
    pub(crate) fn all_held(&self) -> Counts {
        let mut counts = self.all_counts();
        if self.norths > 0 {
            counts[NORTH] += self.norths;
        }
        counts
    }

    /// The kinds in its melds.
    #[inline]
    pub(crate) fn melded_kinds(&self) -> Kinds {
        self.melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.distinct_kinds())
    }

    /// The concealed kinds, and the joker if it holds any.
    #[inline]
    pub(crate) fn concealed_kinds(&self) -> Kinds {
        self.counts.at_least(1) | if self.jokers > 0 { Kinds::JOKER } else { Kinds::NONE }
    }

    /// The copies of a kind that lie on the table, in melds or extracted.
    #[inline]
    pub(crate) fn laid(&self, kind: Tile) -> u8 {
        let extracted = if kind == NORTH { self.norths } else { 0 };
        extracted + self.melds.iter().map(|meld| meld.copies(kind)).sum::<u8>()
    }

    /// The copies of a kind, or the jokers, wherever they lie.
    #[inline]
    pub(crate) fn held(&self, kind: Tile) -> u8 {
        if kind == Tile::JOKER { self.jokers } else { self.counts[kind] + self.laid(kind) }
    }

    /// The concealed tiles of one kind, red fives first.
    pub(crate) fn copies_of(&self, kind: Tile) -> impl Iterator<Item = Tile> + use<> {
        let red = kind.red().map_or((kind, 0), |red| (red, self.count(red)));
        (0..self.counts[kind]).map(move |copy| if copy < red.1 { red.0 } else { kind })
    }

    /// A concealed tile of a kind that it holds: a plain five, unless all its fives are red.
    #[inline]
    pub(crate) fn plainest(&self, kind: Tile) -> Tile {
        kind.red().filter(|_| self.count(kind) == 0).unwrap_or(kind)
    }

    /// The different concealed tiles of one kind: a red five and a plain one are two.
    pub(crate) fn variants(&self, kind: Tile) -> impl Iterator<Item = Tile> {
        kind.red().into_iter().chain([kind]).filter(|&tile| self.count(tile) > 0)
    }

    /// Shows `visit` each different concealed tile of these kinds, which it holds, in the order of text.
    #[inline]
    pub(crate) fn for_each_variant(&self, kinds: Kinds, mut visit: impl FnMut(Tile)) {
        for kind in kinds {
            if self.reds != [0; 3] && kind.red().is_some() {
                self.variants(kind).for_each(&mut visit);
            } else {
                visit(kind);
            }
        }
    }

    #[inline]
    pub(crate) fn owned_melds(&self) -> super::Melds {
        self.melds
    }

    #[inline]
    pub(crate) fn meld_count(&self) -> u8 {
        self.melds.len() as u8
    }

    /// How many melds are of this kind.
    #[inline]
    pub(crate) fn melds_of(&self, kind: MeldKind) -> u8 {
        self.melds.iter().filter(|meld| meld.kind() == kind).count() as u8
    }

    /// How many melds are kongs, exposed or concealed.
    #[inline]
    pub(crate) fn kongs(&self) -> u8 {
        self.melds.iter().filter(|meld| meld.is_kong()).count() as u8
    }

    /// How many red fives there are, melds included.
    pub(crate) fn red_fives(&self) -> u8 {
        self.reds.into_iter().chain(self.melds.iter().map(|meld| meld.reds())).sum()
    }

    /// The bonus tiles as a mask: bit 0 is `1f`.
    #[inline]
    pub(crate) fn bonus_bits(&self) -> u8 {
        self.bonus
    }
}

/// Changes that the caller has checked.
impl Hand {
    /// The hand with one more concealed tile, for which there is room.
    #[inline]
    pub(crate) fn plus(mut self, tile: Tile) -> Self {
        self.change(tile, 1);
        self
    }

    /// The hand without one concealed tile, which it holds.
    #[inline]
    pub(crate) fn minus(mut self, tile: Tile) -> Self {
        self.change(tile, -1);
        self
    }

    #[inline(always)]
    pub(super) fn change(&mut self, tile: Tile, by: i8) {
        if tile == Tile::JOKER {
            self.jokers = self.jokers.wrapping_add_signed(by);
            return;
        }
        let kind = tile.kind();
        let suit = tile.suit();
        self.keys[suit] = self.counts.key_with(kind, by);
        self.counts[kind] = self.counts[kind].wrapping_add_signed(by);
        if tile.is_red() {
            self.reds[suit] = self.reds[suit].wrapping_add_signed(by);
        }
    }

    /// The hand with a meld at `place`: a new one after the last, or else in place of the old.
    /// The tiles that it takes from the hand are already gone.
    pub(crate) fn melding(mut self, place: usize, meld: Meld) -> Self {
        match self.melds.get_mut(place) {
            Some(old) => *old = meld,
            None => self.melds.push(meld),
        }
        self
    }
}

/// The hand with its wilds or its waste set aside, or with its wilds read as other tiles.
impl Hand {
    /// Just its concealed tiles of the kinds in a [mask](row::mask), to be measured.
    #[inline(always)]
    pub(crate) fn masked(&self, mask: &Row) -> Self {
        let keys = row::masked_keys(self.counts(), mask);
        let counts = self.counts.masked(mask);
        Self { keys, counts, jokers: 0, reds: [0; 3], ..*self }
    }

    /// With its concealed red fives as plain ones.
    pub(crate) fn without_reds(self) -> Self {
        Self { reds: [0; 3], ..self }
    }

    /// The same melds and bonus tiles beside other concealed tiles, of which as many fives are red
    /// as can be. There may be more than four of a kind, and then only the counts mean anything.
    #[inline]
    pub(crate) fn holding(&self, counts: &Counts) -> Self {
        let reds = std::array::from_fn(|suit| self.reds[suit].min(counts.suit(suit)[4]));
        Self { keys: counts.keys(), counts: *counts, reds, jokers: 0, ..*self }
    }
}
