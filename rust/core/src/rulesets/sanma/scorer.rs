//! Three-player riichi: the same yaku, a han for each extracted north, and one payer fewer.

use super::Sanma;
use crate::error::Result;
use crate::rulesets::riichi::dora;
use crate::rulesets::riichi::points::Payers;
use crate::scoring::reading::Case;
use crate::scoring::sheet::Sheet;
use crate::scoring::win::Flags;
use crate::scoring::{Pattern, Rating, Role, Scorer, Win};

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

    fn role(&self, pattern: &Pattern) -> Role {
        self.riichi.role(pattern)
    }

    fn add_up(&self, win: &Win, sheet: &mut Sheet) -> Rating {
        self.riichi.add_up_among(Payers::of_three(self), win, sheet)
    }
}
