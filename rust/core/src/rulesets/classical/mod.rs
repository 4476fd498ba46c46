//! The options and presets of classical mahjong.

pub mod account;
mod flow;
pub mod holding;
pub mod payments;
mod scorer;
pub mod tables;

use enumset::enum_set;

use crate::named::named;
use crate::rules::option::options;
use crate::rules::{Customs, Declaration, Flow, Refill};
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table, TableSettings};

const TABLE: Table = Table::new(TableSettings {
    forms: enum_set!(Form::Standard | Form::ThirteenOrphans),
    four_alike_pairs: true,
    ..TableSettings::USUAL
});

pub const FLOW: Flow = Flow {
    rob_concealed_kong: true,
    dead_wall: 14,
    refill: Refill::Pairs,
    flowers_from_wall: true,
    ..Flow::DEFAULT
};
pub const MILLINGTON_FLOW: Flow = Flow { dead_wall: 16, refill: Refill::Never, ..FLOW };

/// The highest `limit`, here and under British rules.
pub const MAX_LIMIT: u32 = 1_000_000_000;

/// The least of the fixed Dutch scores for seven pairs.
pub const LEAST_DUTCH: u32 = 250;

named! {
    /// How seven pairs is scored.
    pub enum SevenPairsValue: "choice" {
        Points = "points",
        Dutch = "dutch",
    }
}

named! {
    /// Which of one's own flower and season earn a double.
    pub enum OwnBonusDouble: "choice" {
        Both = "both",
        Each = "each",
    }
}

named! {
    /// When a hand may be declared ready.
    pub enum Ready: "choice" {
        Original = "original",
        None = "none",
    }
}

impl Ready {
    pub const fn declaration(self) -> Declaration {
        match self {
            Self::Original => Declaration::Ready,
            Self::None => Declaration::None,
        }
    }
}

options! {
    /// The defaults are the table rule that Rogier describes.
    struct Classical {
        /// How many times a pung's points a kong is worth: 2 or 4.
        kong_factor: u32 = 2 => [2, 4],
        /// Four pungs or kongs earn a double.
        no_chows_double: bool = false,
        /// Winning on the pair earns points.
        pair_completion: bool = false,
        /// The points for going out.
        going_out: u32 = 20 => 0..=1000,
        /// The most that a hand scores.
        limit: u32 = 1000 => 1..=MAX_LIMIT,
        /// Seven pairs scores `points` and doubles, or the fixed `dutch` values.
        seven_pairs_value: SevenPairsValue = SevenPairsValue::Points,
        /// Sets and pairs of the round's wind score.
        round_wind: bool = true,
        /// One double for `both` one's own flower and season, or one for `each`.
        own_bonus_double: OwnBonusDouble = OwnBonusDouble::Both,
        /// Losers also earn the doubles for one suit and for all majors.
        losers_suit_doubles: bool = false,
        /// With those doubles, a loser earns two more for only honours or only terminals.
        losers_pure_majors: bool = false,
        /// The losers pay each other their differences.
        losers_settle: bool = true,
        /// East pays and receives double.
        east_doubles: bool = true,
        /// A hand may be declared ready with its first discard, as an `original` call, or `none` may.
        ready: Ready = Ready::Original,
        /// Whoever gives the winning tile to a hand that shows its danger pays for all.
        cannon: bool = true,
    }
}

impl Classical {
    pub const XMJ: Self = Self {
        kong_factor: 4,
        no_chows_double: true,
        pair_completion: true,
        losers_pure_majors: true,
        ..Self::DEFAULT
    };

    pub const MILLINGTON: Self = Self { going_out: 10, losers_pure_majors: false, ..Self::XMJ };

    pub(crate) const fn customs(&self) -> Customs {
        let usual = Customs::usual(RuleSet::Classical, TABLE);
        Customs {
            optional_form: Some(Form::SevenPairs),
            scores_losers: true,
            declaration: self.ready.declaration(),
            ..usual
        }
    }
}
