//! Players, who keep their number through a game while their seats change.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Seats, Wind};
use crate::error::{Error, Result, refuse};
use crate::named::Named;

/// A player: a number from 0, in turn order. Player 0 deals first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "usize")]
pub struct Player(u8);

impl Player {
    /// The players of a table of four.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Their number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::ALL.len()
    }
}

impl TryFrom<usize> for Player {
    type Error = Error;

    fn try_from(number: usize) -> Result<Self> {
        Seats::FOUR.player(number)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.0)
    }
}

impl Seats {
    /// The players, ascending.
    #[inline]
    pub fn players(self) -> &'static [Player] {
        &Player::ALL[..self.count()]
    }

    /// The player with this number.
    ///
    /// # Errors
    ///
    /// If there is none at this table.
    #[inline]
    pub fn player(self, number: usize) -> Result<Player> {
        match self.players().get(number) {
            Some(&player) => Ok(player),
            None => {
                refuse!(Argument, "there is no player {number}: they are 0 to {}", self.count() - 1)
            }
        }
    }

    /// The player whose turn comes this many turns after `player`'s.
    #[inline]
    pub fn player_after(self, player: Player, turns: usize) -> Player {
        // A division by a constant costs far less.
        let number = player.index() + turns;
        Player(if self == Self::FOUR { number % 4 } else { number % 3 } as u8)
    }

    /// Where a player sits while `dealer` deals.
    #[inline]
    pub fn seat_of(self, player: Player, dealer: Player) -> Wind {
        Wind::ALL[self.player_after(player, 2 * self.count() - dealer.index()).index()]
    }
}

/// Declares an array that only its own key can index, so that a player is never taken for a seat.
macro_rules! array_by {
    ($(#[$doc:meta])* $name:ident, $key:ty, $index:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name<T>(pub [T; 4]);

        impl<T> Index<$key> for $name<T> {
            type Output = T;

            #[inline]
            fn index(&self, key: $key) -> &T {
                &self.0[$index(key)]
            }
        }

        impl<T> IndexMut<$key> for $name<T> {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[$index(key)]
            }
        }
    };
}

array_by! {
    /// A value for each player. Among three, the last is spare.
    ByPlayer, Player, Player::index
}

array_by! {
    /// A value for each seat, East's first. Among three, North's is spare.
    BySeat, Wind, |seat| seat as usize
}
