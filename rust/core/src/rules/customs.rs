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
    /// A discard may be claimed for a chow.
    pub chow_claims: bool,
    /// A discard from the left may be claimed for a kong.
    pub kong_from_left: bool,
    /// There is riichi, and with it furiten, dora, honba, sticks and abortive draws.
    pub riichi: bool,
    /// Thirteen orphans may rob a concealed kong.
    pub rob_concealed_kong: bool,
    /// After a claim, the claimed kind and the chow's other end may not be discarded.
    pub forbid_swap_calls: bool,
    /// A kong in riichi needs its three tiles to be a pung in every reading.
    pub riichi_kong_needs_pung: bool,
    /// A hand in riichi may be not ready at a draw.
    pub dead_riichi: bool,
}

impl Customs {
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
            chow_claims: true,
            kong_from_left: true,
            riichi: false,
            rob_concealed_kong: false,
            forbid_swap_calls: false,
            riichi_kong_needs_pung: false,
            dead_riichi: false,
        }
    }
}
