//! The book of a rule file that starts from nothing: any complete hand wins, and nothing scores.

use super::Payments;
use crate::error::Result;
use crate::game::{Deal, Rotation};
use crate::hand::Sets;
use crate::referee::{Play, Umpire};
use crate::rules::Customs;
use crate::rules::option::options;
use crate::rulesets::RuleSet;
use crate::scoring::reading::{Case, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::{Detail, Pattern, Rating, Scorer, Win};
use crate::settlement::{Ending, Outcome, Settlement, Settler, Winner};
use crate::shape::{Table, TableSettings};
use crate::tile::{Player, Seats};

options! {
    /// The defaults are the plainest game.
    struct House {
        /// How many play: 3 or 4.
        players: u32 = 4 => [3, 4],
        /// The sets in a complete hand: 4 or 5.
        sets: u32 = 4 => [4, 5],
        /// The set has flowers and seasons.
        flowers: bool = false,
        /// Four alike are two of the seven pairs.
        four_alike_pairs: bool = true,
        /// The lowest total that wins.
        min_total: u32 = 0,
        /// The cap on a total, if any. A pattern that scores alone is outside it.
        max_total: Option<u32> = None,
    }
    where min_total <= max_total
}

impl House {
    pub(crate) const fn customs(&self) -> Customs {
        let table = Table::new(TableSettings {
            seats: if self.players == 3 { Seats::THREE } else { Seats::FOUR },
            sets: if self.sets == 5 { Sets::Five } else { Sets::Four },
            bonus: self.flowers,
            four_alike_pairs: self.four_alike_pairs,
            ..TableSettings::USUAL
        });
        Customs { flowers: self.flowers, ..Customs::usual(RuleSet::House, table) }
    }

    #[inline]
    pub(super) fn capped(&self, sum: u32) -> u32 {
        self.max_total.map_or(sum, |most| sum.min(most))
    }

    #[inline]
    pub(super) fn rating(&self, total: u32, sheet: &mut Sheet) -> Rating {
        let least = self.min_total;
        let valid = sheet.require(total >= least, || match total {
            0 => "the hand has no pattern that scores".to_owned(),
            _ => format!("below the minimum of {least}"),
        });
        Rating { valid, total, detail: Detail::Sum }
    }
}

impl Scorer for House {
    fn patterns(&self) -> Vec<&'static Pattern> {
        Vec::new()
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let ((), split) = best_reading(case, |_| Some(((), ())))?;
        sheet.split = Some(split);
        Ok(self.rating(0, sheet))
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        self.rating(self.capped(sheet.sum(|_| true)), sheet)
    }
}

impl Settler for House {
    fn check_total(&self, winner: Winner, _: &Ending) -> Result<()> {
        winner.expect_minimum(self.min_total, "for a win")
    }

    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        Payments::DEFAULT.pay_win(ending, winners, paid)
    }

    fn limit(&self) -> Option<u32> {
        self.max_total
    }
}

impl Umpire for House {
    fn is_first_discard_for(&self, play: &Play, _: Player) -> bool {
        play.is_first_discard()
    }
}

impl Rotation for House {
    fn rotate(&self, deal: Deal, _: &Outcome, seats: Seats) -> Deal {
        deal.next(false, seats)
    }
}
