//! Seats, and where one seat lies from another.

use super::Tile;
use crate::error::{Result, refuse};
use crate::named::{Named, named};

named! {
    /// A seat, or the wind of a round. Play goes East, South, West, North.
    pub enum Wind: "wind" {
        East = "east",
        South = "south",
        West = "west",
        North = "north",
    }
}

named! {
    /// Where the player who gave a tile sits.
    pub enum Source: "source" {
        /// The player whose turn comes just before.
        Left = "left",
        Across = "across",
        Right = "right",
    }
}

impl Wind {
    /// The tile of this wind.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile::at(27 + self as usize)
    }
}

/// The seats that play at a table: East, and the winds after it.
///
/// ```
/// use pungchow::engine::{Rules, Source, Wind};
///
/// assert_eq!(Rules::MCR.seats().source(Wind::North, Wind::East)?, Source::Left);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub(crate) const THREE: Self = Self(3);
    pub(crate) const FOUR: Self = Self(4);

    /// The seats in turn order, East first.
    #[inline]
    pub fn winds(self) -> &'static [Wind] {
        &Wind::ALL[..self.0.into()]
    }

    /// How many play.
    #[inline]
    pub const fn count(self) -> usize {
        self.0 as usize
    }

    /// The seat that plays this many turns after `seat`.
    pub fn after(self, seat: Wind, turns: usize) -> Wind {
        let winds = self.winds();
        winds[(seat.index() + turns % winds.len()) % winds.len()]
    }

    /// The other seats, in turn order from `seat`.
    pub fn others(self, seat: Wind) -> impl Iterator<Item = Wind> + Clone {
        (1..self.winds().len()).map(move |turns| self.after(seat, turns))
    }

    /// Where `giver` sits as `taker` sees it.
    ///
    /// # Errors
    ///
    /// If the two are one seat, or either is not in play.
    pub fn source(self, giver: Wind, taker: Wind) -> Result<Source> {
        self.admit(giver)?;
        self.admit(taker)?;
        if giver == taker {
            refuse!(Argument, "{giver} cannot be both the giver and the taker");
        }
        Ok(if taker == self.after(giver, 1) {
            Source::Left
        } else if giver == self.after(taker, 1) {
            Source::Right
        } else {
            Source::Across
        })
    }

    /// Whether each player has another sitting across.
    #[inline]
    pub(crate) const fn has_across(self) -> bool {
        self.0 == Self::FOUR.0
    }

    /// Refuses a place at the table where nobody sits.
    #[inline]
    pub(crate) fn admit_source(self, source: Source) -> Result<()> {
        if source == Source::Across && !self.has_across() {
            refuse!(Call, "nobody sits across at a table of {} players", self.0);
        }
        Ok(())
    }

    /// Refuses a seat that is not in play.
    #[inline]
    pub(crate) fn admit(self, seat: Wind) -> Result<()> {
        if seat as u8 >= self.0 {
            refuse!(Argument, "there is no {seat} seat at a table of {} players", self.0);
        }
        Ok(())
    }
}
