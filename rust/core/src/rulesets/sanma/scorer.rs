//! Three-player riichi: the same yaku, a han for each extracted north, and one payer fewer.

use super::Sanma;
use crate::error::Result;
use crate::rulesets::riichi::dora;
use crate::rulesets::riichi::points::Payers;
use crate::scoring::reading::Case;
use crate::scoring::sheet::Sheet;
use crate::scoring::win::Flags;
use crate::scoring::{Pattern, Rating, Scorer};

impl Scorer for Sanma {
    fn patterns(&self) -> Vec<&'static Pattern> {
        [self.riichi.patterns(), vec![&dora::PATTERNS[dora::NUKI]]].concat()
    }

    fn own_flags(&self) -> Flags {
        self.riichi.own_flags()
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        self.riichi.rate_among(Payers::of_three(self), case, sheet)
    }
}
