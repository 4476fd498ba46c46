//! The public surface of release 0.1, which the crate's root shows. Nothing else uses this module.
//!
//! Programs may build and match its types exhaustively, so they can never grow. Those that the
//! engine has outgrown have twins here, and each function converts and asks the engine. It holds no
//! rule of the game.

#![expect(clippy::disallowed_methods, reason = "they are this module's own")]

pub mod batch;
mod calls;
pub mod explain;
mod hand;
mod scoring;
mod settlement;
mod shape;

pub use calls::{Call, CallKind, Situation, claims, declarations, is_furiten, resolve};
pub use hand::{Hand, parse_tiles};
pub use scoring::{Detail, Score, Win, score, scored_waits};
pub use settlement::{Deal, Ending, Outcome, Payment, Scored, Settlement, settle, settle_draw};
pub use shape::{
    Forms, Live, Split, decompose, discards, for_each_split, is_complete, is_ready, shanten,
    useful_tiles, waits,
};
pub use tinyvec::ArrayVec;

use crate::engine::Seats;
pub use crate::engine::{
    Discard, Element, Error, ErrorKind, Form, Kinds, KindsIter, MAX_TEXT, Meld, MeldKind, Named,
    Part, Pattern, Placement, Resolution, Result, RuleSet, Rules, Set, SetKind, Setting, Source,
    Spelled, Tile, UNREACHABLE, Unit, Value, Wait, Wind, parse_melds,
};

/// The tiles of release 0.1. [`Tile::every`] and [`Tile::from_index`] know the later ones too.
impl Tile {
    /// How many there are.
    pub const COUNT: usize = 45;

    /// The one with this index, if there is one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Self::from_index(index) } else { None }
    }

    /// All of them, by index.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::every().take(Self::COUNT)
    }
}

/// Turn order among four players. [`Seats`] has it for any table.
impl Wind {
    /// The seat that plays this many turns later.
    pub fn after(self, turns: usize) -> Self {
        Seats::FOUR.after(self, turns)
    }

    /// The other three seats, in turn order from this one.
    pub fn others(self) -> [Self; 3] {
        [1, 2, 3].map(|turns| self.after(turns))
    }
}

/// As in release 0.1.
impl Rules {
    /// The presets of that release. [`Rules::presets`] has the later ones too.
    pub const PRESETS: &[Self] = Self::presets().split_at(13).0;

    /// The winning forms.
    #[inline]
    pub const fn forms(&self) -> Forms {
        Forms::at(*self.table())
    }
}

/// As in release 0.1.
impl RuleSet {
    /// Everything that can score under the preset of this name, in the rule book's order.
    pub fn patterns(self) -> Vec<&'static Pattern> {
        self.name().parse::<Rules>().map(|rules| rules.patterns()).unwrap_or_default()
    }
}
