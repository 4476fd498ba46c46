//! What shared code needs to know of a rule book, as data, so that it never asks which one it is.

use crate::named::named;
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table};

named! {
    /// Who wins when several players claim one discard.
    pub enum MultipleWins: "choice" {
        Nearest = "nearest",
        /// Two may win; three abort the hand.
        Two = "two",
        All = "all",
    }
}

/// What a player may declare with a discard that leaves their hand ready, and so fix the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Declaration {
    None,
    /// It costs a stick, and kongs that keep the waits are still allowed.
    Riichi,
    Ready,
}

/// When the dora indicator for a claimed or added kong is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dora {
    /// There are no dora.
    None,
    BeforeReplacement,
    WithDiscard,
}

/// How a rule book's table is laid and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Customs {
    pub table: Table,
    pub rule_set: RuleSet,
    /// A form that an option of its own name turns on and off.
    pub optional_form: Option<Form>,
    /// The set has a red five in each suit.
    pub red_fives: bool,
    /// The set has flowers and seasons.
    pub flowers: bool,
    /// A win on the tile that replaces a flower or season counts as one on a kong's.
    pub replaces_flowers: bool,
    /// The losing hands score too.
    pub scores_losers: bool,
    pub multiple_wins: MultipleWins,
    /// The dealer may sit anywhere, and their streak counts.
    pub any_dealer: bool,
    /// A winner plays on, with a hand that is frozen.
    pub winners_stay: bool,
    /// There are honba and sticks.
    pub counters: bool,
    pub declaration: Declaration,
    pub dora: Dora,
    /// A hand may end early, with nothing paid.
    pub abortive_draws: bool,
    /// The hand after a drawn one is a goulash.
    pub goulash: bool,
    /// A kong in riichi needs its three tiles to be a pung in every reading.
    pub riichi_kong_needs_pung: bool,
    /// A hand in riichi may be not ready at a draw.
    pub dead_riichi: bool,
    /// Riichi needs the points for its stick.
    pub riichi_needs_points: bool,
    /// Every payment is a multiple of this.
    pub step: u32,
    /// A deal goes on after a win, and there are no rounds.
    pub plays_on: bool,
    /// Equal scores share their places. Otherwise whoever dealt earlier is ahead.
    pub shared_places: bool,
    pub sticks_to_first: bool,
    /// The points that somebody needs, for the game to end on time.
    pub goal: Option<u32>,
    pub ends_below_zero: bool,
    /// Who takes each seat as each round starts, by their seat in the first.
    pub seatings: &'static [[usize; 4]],
    /// What each place earns.
    pub table_points: &'static [u32],
}

impl Customs {
    /// Whether a player may declare riichi.
    #[inline]
    pub fn has_riichi(&self) -> bool {
        self.declaration == Declaration::Riichi
    }

    /// Whether dora indicators are turned.
    #[inline]
    pub fn has_dora(&self) -> bool {
        self.dora != Dora::None
    }

    /// Four players with flowers and seasons, and nothing out of the way.
    pub const fn usual(rule_set: RuleSet, table: Table) -> Self {
        Self {
            table,
            rule_set,
            optional_form: None,
            red_fives: false,
            flowers: true,
            replaces_flowers: false,
            scores_losers: false,
            multiple_wins: MultipleWins::Nearest,
            any_dealer: false,
            winners_stay: false,
            counters: false,
            declaration: Declaration::None,
            dora: Dora::None,
            abortive_draws: false,
            goulash: false,
            riichi_kong_needs_pung: false,
            dead_riichi: false,
            riichi_needs_points: false,
            step: 1,
            plays_on: false,
            shared_places: true,
            sticks_to_first: true,
            goal: None,
            ends_below_zero: false,
            seatings: &[],
            table_points: &[],
        }
    }
}
