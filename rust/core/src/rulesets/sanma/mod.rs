//! Three-player riichi: the same yaku, a han for each extracted north, and one payer fewer.

use crate::error::Result;
use crate::rules::option::{Options, options};
use crate::rules::{Customs, Flow, Setting, Value};
use crate::rulesets::riichi::points::{AbsentShare, Payers};
use crate::rulesets::riichi::{self, Riichi, RiichiBook, dora};
use crate::scoring::Pattern;
use crate::shape::{Table, TableSettings};
use crate::tile::{Kinds, Seats};

pub const FLOW: Flow = Flow { chow_claims: false, ..riichi::FLOW };
pub const MAHJONG_SOUL_FLOW: Flow = Flow { rob_concealed_kong: true, ..FLOW };

options! {
    /// What only three players need.
    struct Three {
        /// The absent player's share of a self-draw: a `loss`, `split`, or `plus_1000` from each.
        self_draw_payment: AbsentShare = AbsentShare::Loss,
        /// Letting a kita go by that would win is furiten.
        kita_furiten: bool = true,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sanma {
    riichi: Riichi,
    three: Three,
}

impl Sanma {
    pub const TENHOU: Self = Self::of(Riichi::DEFAULT, Three::DEFAULT);
    pub const MAHJONG_SOUL: Self =
        Self::of(Riichi::MAHJONG_SOUL, Three { kita_furiten: false, ..Three::DEFAULT });

    const fn of(riichi: Riichi, three: Three) -> Self {
        Self { riichi: Riichi { goal: Some(40_000), riichi_min_left: 3, ..riichi }, three }
    }

    pub(crate) const fn customs(&self) -> Customs {
        let customs = self.riichi.customs();
        let table = Table::new(TableSettings {
            kinds: Kinds::ALL.without(Kinds::of("2345678m")),
            norths: true,
            bonus: false,
            seats: Seats::THREE,
            ..customs.table.settings()
        });
        Customs { table, ..customs }
    }
}

impl RiichiBook for Sanma {
    fn options(&self) -> &Riichi {
        &self.riichi
    }

    fn payers(&self) -> Payers {
        Payers::of_three(self.three.self_draw_payment)
    }

    fn own_patterns(&self) -> &'static [Pattern] {
        &dora::PATTERNS[dora::NUKI..]
    }

    fn kita_furiten(&self) -> bool {
        self.three.kita_furiten
    }
}

impl Options for Sanma {
    fn settings(&self) -> Vec<Setting> {
        [self.riichi.settings(), self.three.settings()].concat()
    }

    fn set(&mut self, option: &str, value: &Value) -> Result<bool> {
        Ok(self.riichi.set(option, value)? || self.three.set(option, value)?)
    }
}
