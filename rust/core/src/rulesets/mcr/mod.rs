//! The options and presets of Chinese Official rules: the points on which calculators and the 2006 book differ.

mod chows;
mod conditions;
mod fans;
mod flow;
mod payments;
mod scorer;
mod wait;

use enumset::enum_set;

use crate::rules::option::options;
use crate::rules::{Customs, Flow};
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table, TableSettings};

pub const TABLE: Table = {
    use Form::*;
    Table::new(TableSettings {
        forms: enum_set!(
            Standard | SevenPairs | ThirteenOrphans | HonoursKnitted | KnittedStraight
        ),
        four_alike_pairs: true,
        ..TableSettings::USUAL
    })
};

pub const FLOW: Flow = Flow { hidden_kongs: true, ..Flow::DEFAULT };
pub const BOTZONE_FLOW: Flow = Flow { private_walls: true, any_round: true, ..FLOW };

options! {
    /// The defaults score as the online judges do.
    struct Mcr {
        /// The fewest points that win, flowers aside.
        min_points: u32 = 8 => 0..=88,
        /// The set has flowers and seasons, and each is a point.
        flowers: bool = true,
        /// The points for Two Concealed Kongs: 6 or 8.
        two_concealed_kongs: u32 = 6 => [6, 8],
        /// The points for one melded and one concealed kong: 5 or 6.
        melded_and_concealed_kong: u32 = 5 => [5, 6],
        /// A self-drawn hand that is concealed by nature adds Fully Concealed, not Self-Drawn.
        fully_concealed_specials: bool = false,
        /// All Green adds Half Flush.
        all_green_half_flush: bool = false,
        /// Nine Gates won on a 2, 5 or 8 adds one Pung of Terminals.
        nine_gates_terminal_pung: bool = true,
        /// All Terminals adds Double Pung.
        all_terminals_double_pung: bool = false,
    }
}

impl Mcr {
    pub const BOTZONE: Self = Self { flowers: false, ..Self::DEFAULT };

    pub const BOOK_2006: Self = Self {
        two_concealed_kongs: 8,
        melded_and_concealed_kong: 6,
        fully_concealed_specials: true,
        all_green_half_flush: true,
        nine_gates_terminal_pung: false,
        all_terminals_double_pung: true,
        ..Self::DEFAULT
    };

    pub(crate) const fn customs(&self) -> Customs {
        Customs {
            flowers: self.flowers,
            seatings: &[[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 1, 0], [3, 2, 0, 1]],
            table_points: &[4, 2, 1, 0],
            ..Customs::usual(RuleSet::Mcr, TABLE)
        }
    }
}
