//! What is asked of the concealed tiles of a standard hand, and who can answer it exactly.

use super::{chow_limit, scarce};
use crate::hand::{Hand, Sets};
use crate::shape::Table;
use crate::shape::layout::slot;
use crate::tile::{Kinds, Tile};

/// To make the sets that are not yet melded, and the pair unless one is set aside.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub hand: &'a Hand,
    pub table: &'a Table,
    /// The pair that is set aside. Its copies are no longer in `hand`, and cannot be had.
    pub pair: Option<Tile>,
}

impl<'a> Task<'a> {
    #[inline]
    pub fn whole(hand: &'a Hand, table: &'a Table) -> Self {
        Self { hand, table, pair: None }
    }

    #[inline]
    pub fn beside(pair: Tile, rest: &'a Hand, table: &'a Table) -> Self {
        Self { hand: rest, table, pair: Some(pair) }
    }

    /// The sets to make.
    #[inline]
    pub fn sets(self) -> u8 {
        self.hand.sets().count() - self.hand.meld_count()
    }

    /// The slot to fill.
    #[inline]
    pub fn goal(self) -> usize {
        slot(usize::from(self.sets()).min(Sets::MOST), self.pair.is_none().into())
    }

    /// How many of a kind they may use.
    #[inline]
    pub fn room(self, kind: Tile) -> u8 {
        self.table.room(self.hand, kind) - if self.pair == Some(kind) { 2 } else { 0 }
    }

    /// The memo's answer, which supposes that any chow and all four copies of a kind can be had.
    #[inline]
    pub fn hoped(self) -> u8 {
        self.table.ruler().distance(self.hand.keys(), self.goal())
    }

    /// The memo's useful kinds, on the same terms.
    #[inline]
    pub fn hoped_useful(self) -> Kinds {
        self.table.ruler().useful(self.hand.keys(), self.goal(), || *self.hand.concealed()).1
    }

    /// The tiles missing.
    #[inline(always)]
    pub fn missing(self) -> u8 {
        let hoped = self.hoped();
        match self.table.max_chows {
            Some(most) => chow_limit::missing(self, most, hoped),
            None if self.has_every_copy() => hoped,
            None => scarce::missing(self, hoped),
        }
    }

    /// The kinds that lower [`Task::missing`].
    #[inline]
    pub fn useful(self) -> Kinds {
        match self.table.max_chows {
            Some(most) => chow_limit::useful(self, most, self.missing()),
            None if self.has_every_copy() => self.hoped_useful(),
            None => scarce::useful(self),
        }
    }

    /// Whether every best target of the memo's can be had.
    #[inline]
    pub fn trusts_memo(self) -> bool {
        self.table.max_chows.is_none()
            && (self.has_every_copy() || scarce::overused(self, self.hoped()).is_none())
    }

    /// Whether no copy is lacking that [`scarce`] would have to find a way round.
    #[inline]
    fn has_every_copy(self) -> bool {
        let Self { hand, table, pair } = self;
        hand.meld_count() + hand.norths() == 0 && pair.is_none() && table.stranded().is_empty()
    }
}
