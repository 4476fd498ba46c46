//! Taiwanese mahjong: five sets and a pair, and tai that add up.

use super::Taiwanese;
use super::tai::Tai;
use crate::error::{Result, refuse};
use crate::rules::values::Revalued;
use crate::scoring::features::BonusTiles;
use crate::scoring::pattern::{Found, PatternId};
use crate::scoring::reading::{Case, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::win::Flags;
use crate::scoring::{Detail, Element, Flag, Pattern, Rating, Scorer, Unit, Win};
use crate::shape::{Form, Wait};

impl Revalued for Taiwanese {
    const IDS: &[&[&str]] = &[Tai::IDS];
    const MOST: u8 = 200;
}

impl Scorer for Taiwanese {
    fn patterns(&self) -> Vec<&'static Pattern> {
        Tai::patterns().iter().collect()
    }

    fn unit(&self) -> Unit {
        Unit::Tai
    }

    fn own_flags(&self) -> Flags {
        Flag::HeavenlyReady | Flag::EarthlyReady
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let bonus = BonusTiles::of(case.hand, case.win.seat);
        let found = match case.win.tile {
            Some(tile) if tile.is_bonus() => flower_win(case, bonus)?,
            _ => self.best(case, bonus, sheet)?,
        };
        sheet.write(|list| list.extend(self.elements(found)));
        Ok(self.rating(self.sum(found), sheet))
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        self.rating(sheet.sum(|_| true), sheet)
    }
}

impl Taiwanese {
    #[inline]
    fn rating(&self, tai: u32, sheet: &mut Sheet) -> Rating {
        let valid =
            sheet.require(tai >= self.min_tai, || "the hand has fewer tai than the minimum");
        Rating { valid, total: self.capped(tai), detail: Detail::Sum }
    }

    /// Some tai, after any cap.
    pub(crate) fn capped(&self, tai: u32) -> u32 {
        self.max_tai.map_or(tai, |most| tai.min(most))
    }

    #[inline]
    fn best(&self, case: &Case, bonus: BonusTiles, sheet: &mut Sheet) -> Result<Found<Tai>> {
        let mut alone = None;
        let (found, split) = best_reading(case, |r| {
            let one_wait = matches!(r.wait, Some(Wait::Edge | Wait::Closed | Wait::Pair))
                && r.form == Form::Standard
                && *alone.get_or_insert_with(|| r.had_one_wait(case.table));
            let found = Tai::find(r, bonus, one_wait, self).kept_in(r).without_excluded();
            Some((self.sum(found), found))
        })?;
        sheet.split = Some(split);
        Ok(found)
    }

    #[inline]
    fn elements(&self, found: Found<Tai>) -> impl Iterator<Item = Element> {
        found.iter().map(|(row, count)| {
            let usual = row.times(count);
            Element { value: self.values.get(row.index()).unwrap_or(usual.value), ..usual }
        })
    }

    #[inline]
    fn sum(&self, found: Found<Tai>) -> u32 {
        self.elements(found).map(|element| element.worth()).sum()
    }
}

/// All eight bonus tiles win at once, and nothing else scores.
fn flower_win(case: &Case, bonus: BonusTiles) -> Result<Found<Tai>> {
    if bonus.count() < 8 {
        refuse!(Hand, "a flower win needs all eight bonus tiles, not {}", bonus.count());
    }
    case.hand.expect_waiting("a flower win")?;
    let row = if case.win.self_drawn() { Tai::EightFlowers } else { Tai::SevenRobOne };
    Ok(Found::NONE.with(row, true))
}
