//! The options and presets of Taiwanese mahjong.

mod flow;
mod payments;
mod scorer;
mod tai;

use crate::hand::Sets;
use crate::named::named;
use crate::rules::option::options;
use crate::rules::values::Values;
use crate::rules::{Customs, Declaration, Flow, MultipleWins, PassedWin};
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table, TableSettings};

pub const FLOW: Flow = Flow {
    kong_from_left: false,
    forbid_swap_calls: true,
    dead_wall: 16,
    claimed_kong_wins: false,
    hidden_kongs: true,
    passed_win: PassedWin::All,
    ..Flow::DEFAULT
};

/// The highest `base` and `per_tai`.
const MOST_STAKE: u32 = 1_000_000;

named! {
    /// Who wins when several players claim one discard.
    pub enum Winners: "choice" {
        Nearest = "nearest",
        All = "all",
    }
}

named! {
    /// When a hand may be declared ready.
    pub enum Ready: "choice" {
        Early = "early",
        None = "none",
    }
}

options! {
    /// The defaults are the common Taiwan table.
    struct Taiwanese {
        /// What every payment starts from.
        base: u32 = 30 => 0..=MOST_STAKE,
        /// What each tai adds to a payment.
        per_tai: u32 = 10 => 0..=MOST_STAKE,
        /// The fewest tai that win.
        min_tai: u32 = 0,
        /// The cap on tai, if any. The dealer's tai are outside it.
        max_tai: Option<u32> = None,
        /// All Chows needs no claimed chow.
        concealed_all_chows: bool = true,
        /// Wins on one discard: the `nearest` only, or `all`.
        multiple_wins: Winners = Winners::Nearest,
        /// The eighth bonus tile offers a win to whoever holds seven.
        flower_wins: bool = true,
        /// A hand may be declared ready `early`, among the first eight discards, or `none` may.
        ready: Ready = Ready::Early,
        /// Other tai for some patterns, by id.
        values: Values<Taiwanese> = Values::NONE,
    }
    where min_tai <= max_tai
}

impl Taiwanese {
    pub(crate) const fn customs(&self) -> Customs {
        let table = Table::new(TableSettings { sets: Sets::Five, ..TableSettings::USUAL });
        Customs {
            optional_form: Some(Form::EightPairs),
            replaces_flowers: true,
            multiple_wins: match self.multiple_wins {
                Winners::Nearest => MultipleWins::Nearest,
                Winners::All => MultipleWins::All,
            },
            any_dealer: true,
            declaration: match self.ready {
                Ready::Early => Declaration::Ready,
                Ready::None => Declaration::None,
            },
            ..Customs::usual(RuleSet::Taiwanese, table)
        }
    }
}
