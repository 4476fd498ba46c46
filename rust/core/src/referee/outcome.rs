//! How a hand came out, by player.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::event::Amounts;
use crate::hand::Hand;
use crate::named::named;
use crate::scoring::{self, Score};
use crate::tile::{Player, Tile, Wind};

named! {
    /// How a hand ended.
    pub enum OutcomeKind: "outcome" {
        /// Nobody won before the wall ran out.
        Draw = "draw",
        /// Somebody won.
        Win = "win",
        /// It ended early, with nothing paid.
        Abort = "abort",
    }
}

named! {
    /// Why a hand ended early.
    #[non_exhaustive]
    pub enum Abort: "reason" {
        NineTerminals = "nine_terminals",
        FourWinds = "four_winds",
        FourRiichi = "four_riichi",
        FourKongs = "four_kongs",
        ThreeWins = "three_wins",
    }
}

/// One player's win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The winner.
    pub player: Player,
    /// Their hand, with the winning tile.
    pub hand: Hand,
    /// All that it was scored with.
    pub facts: scoring::Win,
    /// What it is worth.
    pub score: Score,
    /// Who gave the tile; `None` for a self-draw.
    pub discarder: Option<Player>,
    /// Who pays for the others.
    pub liable: Option<Player>,
}

/// A finished hand. Its JSON has all but the wins, of which each has had an event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub kind: OutcomeKind,
    /// Why, if it was aborted.
    pub reason: Option<Abort>,
    /// The wins in order, and on one tile the nearest to its giver first.
    #[serde(skip)]
    pub wins: Vec<Win>,
    /// Each player's change over the whole hand, sticks and kongs included.
    pub net: Amounts,
    /// Where they then stand.
    pub points: Amounts,
    /// Its round wind.
    pub round: Wind,
    /// Who dealt it.
    pub dealer: Player,
    /// Its riichi counters.
    pub honba: u32,
    /// It was a goulash.
    pub goulash: bool,
    /// The tile that was turned to show the wild, where one was.
    #[serde(skip)]
    pub turned: Option<Tile>,
    /// Who was ready when the wall ran out, where that is paid for.
    pub ready: ArrayVec<[Player; 4]>,
    /// Who was paid a nagashi mangan.
    pub nagashi: ArrayVec<[Player; 4]>,
    /// The tiles turned after a win, where the rules turn any.
    pub birds: Vec<Tile>,
}
