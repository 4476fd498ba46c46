//! The options and presets of Hong Kong Old Style.

mod faan;
mod flow;
mod payments;
mod scorer;

use enumset::enum_set;

use crate::named::named;
use crate::rules::option::options;
use crate::rules::values::Values;
use crate::rules::{Customs, Flow};
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table, TableSettings};

const TABLE: Table = Table::new(TableSettings {
    forms: enum_set!(Form::Standard | Form::ThirteenOrphans),
    ..TableSettings::USUAL
});

pub const HKMA_FLOW: Flow =
    Flow { rob_concealed_kong: true, forbid_swap_calls: true, ..Flow::DEFAULT };

/// The most faan that any table pays for.
pub const MOST_FAAN: u32 = 13;

named! {
    /// How faan become points.
    pub enum PointsTable: "choice" {
        HalfSpicy = "half_spicy",
        FullSpicy = "full_spicy",
        Stepped = "stepped",
    }
}

named! {
    /// The discarder's share of a win.
    pub enum DiscarderPays: "choice" {
        All = "all",
        Half = "half",
    }
}

options! {
    /// The defaults are the common 13-faan table.
    struct HongKong {
        /// The fewest faan that win.
        min_faan: u32 = 3 => 0..=MOST_FAAN,
        /// The cap on faan.
        max_faan: u32 = 13 => 1..=MOST_FAAN,
        /// Flowers and seasons score, and seven or eight of them win.
        flowers: bool = true,
        /// Faan for flowers and seasons count towards the minimum.
        flowers_count_to_minimum: bool = true,
        /// How faan become points: `half_spicy`, `full_spicy` or `stepped`.
        points_table: PointsTable = PointsTable::HalfSpicy,
        /// The discarder pays `all` of a win, or `half`.
        discarder_pays: DiscarderPays = DiscarderPays::All,
        /// A concealed kong spoils neither Win from Wall nor Self Triplets.
        concealed_kong_keeps_hand_concealed: bool = false,
        /// The discard after the last wall tile also scores Win by Last Catch.
        last_catch_on_discard: bool = true,
        /// Nine Gates won on a discard must have waited on all nine tiles.
        strict_nine_gates: bool = false,
        /// A liable player pays a self-draw alone.
        liability: bool = false,
        /// East stays East after a drawn hand.
        dealer_stays_on_draw: bool = true,
        /// The seventh and the eighth bonus tile offer a win.
        flower_wins: bool = true,
        /// Other faan for some patterns, by id.
        values: Values<HongKong> = Values::NONE,
    }
    where min_faan <= max_faan
}

impl HongKong {
    pub const HKMA: Self = Self {
        flowers: false,
        flower_wins: false,
        max_faan: 10,
        last_catch_on_discard: false,
        strict_nine_gates: true,
        liability: true,
        dealer_stays_on_draw: false,
        values: Values::NONE.with("small_winds", 10).with("win_by_double_kong", 10),
        ..Self::DEFAULT
    };

    pub(crate) const fn customs(&self) -> Customs {
        let usual = Customs::usual(RuleSet::HongKong, TABLE);
        Customs { optional_form: Some(Form::SevenPairs), flowers: self.flowers, ..usual }
    }
}
