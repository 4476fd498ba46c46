//! Japanese riichi: yaku and dora give han, the sets and the wait give fu, and the two give points.

use std::cmp;

use super::dora::Dora;
use super::fu::FuCount;
use super::points::{Base, Payers};
use super::yaku::Yaku;
use super::yakuman::Yakuman;
use super::{Riichi, RiichiBook, dora, fu, yakuman};
use crate::error::Result;
use crate::scoring::pattern::{Found, PatternId};
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::tally::Sums;
use crate::scoring::win::Flags;
use crate::scoring::{Detail, Element, Flag, Pattern, Rating, Role, Scorer, Unit, Win};
use crate::shape::Wait;
use crate::tile::Kinds;

impl<B: RiichiBook> Scorer for B {
    fn patterns(&self) -> Vec<&'static Pattern> {
        let tables: [&[Pattern]; 3] =
            [Yaku::patterns(), Yakuman::patterns(), &dora::PATTERNS[..dora::NUKI]];
        tables.into_iter().flatten().chain(fu::patterns()).chain(self.own_patterns()).collect()
    }

    fn own_flags(&self) -> Flags {
        Flag::Riichi | Flag::DoubleRiichi | Flag::Ippatsu
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let options = self.options();
        if options.heaven_takes_best_tile && case.win.is_heavenly() {
            let win = &options.on_best_tile(self.payers(), case)?;
            sheet.chosen_tile = win.tile;
            return options.rate_on_tile(self.payers(), &Case { win, ..*case }, sheet);
        }
        options.rate_on_tile(self.payers(), case, sheet)
    }

    fn role(&self, pattern: &Pattern) -> Role {
        match pattern.unit {
            Unit::Yakuman => Role::Alone,
            Unit::Fu => Role::Extra,
            _ if Yaku::Renhou.is(pattern) => Role::Alone,
            _ if dora::PATTERNS.iter().any(|dora| dora.id == pattern.id) => Role::Extra,
            _ => Role::Usual,
        }
    }

    fn add_up(&self, win: &Win, sheet: &mut Sheet) -> Rating {
        let options = self.options();
        let yakuman = sheet.sum(|pattern| pattern.unit == Unit::Yakuman);
        let has_yaku = sheet.sum(|pattern| self.role(pattern) != Role::Extra) > 0;
        sheet.elements.retain(|element| match element.pattern.unit {
            Unit::Yakuman => yakuman > 0,
            Unit::Fu => yakuman == 0,
            _ => yakuman == 0 && has_yaku,
        });
        if yakuman > 0 && !options.stack_yakuman {
            sheet.elements.sort_by_key(|element| cmp::Reverse(element.worth()));
            sheet.elements.truncate(1);
        }
        sheet.elements.sort_by_key(|element| element.pattern.unit == Unit::Fu);
        let sums = Sums::on(sheet);
        let yakuman = sums.of(Unit::Yakuman).min(Base::most_yakuman(options));
        let han = sums.of(Unit::Han);
        let fu = sums.of(Unit::Fu);
        let base = if yakuman > 0 { Base::yakuman(yakuman) } else { Base::of(han, fu, options) };
        Worth { base, yakuman, han, fu }.rating(win, self.payers(), sheet)
    }
}

impl Riichi {
    /// The win on whichever concealed kind scores most. In a tie it stays as it was given.
    #[cold]
    fn on_best_tile(&self, payers: Payers, case: &Case) -> Result<Win> {
        let rate =
            |win: &Win| self.rate_on_tile(payers, &Case { win, ..*case }, &mut Sheet::discarded());
        let mut best = (rate(case.win)?, *case.win);
        for win in case.hand.concealed().at_least(1).iter().map(|kind| case.win.on(kind)) {
            best = cmp::max_by_key((rate(&win)?, win), best, |(rating, _)| *rating);
        }
        Ok(best.1)
    }

    fn rate_on_tile(&self, payers: Payers, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let closed = case.hand.is_concealed();
        let mut dora = None;
        let ((worth, verdict), split) = best_reading(case, |reading| {
            if !reading.has_common_form() {
                return None;
            }
            let dora = *dora.get_or_insert_with(|| Dora::count(reading, case.table, self));
            let (worth, verdict) = judge(reading, &Facts::of(reading, closed, self), dora);
            Some((worth, (worth, verdict)))
        })?;
        sheet.split = Some(split);
        sheet.write(|elements| verdict.list(closed, self, elements));
        Ok(worth.rating(case.win, payers, sheet))
    }
}

/// What the tables ask of a reading, beyond the reading itself.
pub struct Facts<'a> {
    pub options: &'a Riichi,
    /// No meld is claimed.
    pub closed: bool,
    /// The lowest kinds of the chows.
    pub chows: Kinds,
    /// Those of `chows` that occur more than once.
    pub repeated_chows: Kinds,
    /// Four chows, a pair that is worth no fu, and a two-sided wait.
    pub all_plain: bool,
    /// A rule file may yet give the hand a yaku.
    is_amended: bool,
}

impl<'a> Facts<'a> {
    #[inline]
    fn of(r: &Reading, closed: bool, options: &'a Riichi) -> Self {
        let mut chows = Kinds::NONE;
        let mut repeated_chows = Kinds::NONE;
        for &low in &r.chows {
            repeated_chows |= chows & low.into();
            chows |= low.into();
        }
        let valued = Kinds::DRAGONS | r.win.seat.tile().into() | r.win.round.tile().into();
        let all_plain =
            r.pungs.is_empty() && !r.pair.meets(valued) && r.wait == Some(Wait::TwoSided);
        Self { options, closed, chows, repeated_chows, all_plain, is_amended: r.dropped.is_some() }
    }
}

/// What a reading is worth. The order of the fields ranks the readings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    base: Base,
    yakuman: u32,
    han: u32,
    fu: u32,
}

impl Worth {
    #[inline]
    fn rating(self, win: &Win, payers: Payers, sheet: &mut Sheet) -> Rating {
        let Self { base, yakuman, han, fu } = self;
        Rating {
            valid: sheet.require(base != Base::NONE, || "the hand has no yaku (dora are not yaku)"),
            total: base.total(win.seat, win.self_drawn(), payers),
            detail: Detail::Riichi { han, fu, yakuman },
        }
    }
}

/// What a reading scores for.
#[derive(Clone, Copy)]
enum Verdict {
    Yakuman(Found<Yakuman>),
    Counted(Found<Yaku>, Dora, FuCount),
}

#[inline]
fn judge(reading: &Reading, facts: &Facts, dora: Dora) -> (Worth, Verdict) {
    let found = Yakuman::find(reading).kept_in(reading).without_excluded();
    let yakuman = yakuman::elements(found, facts.options).map(|element| element.value).sum();
    if yakuman > 0 {
        let worth = Worth { base: Base::yakuman(yakuman), yakuman, han: 0, fu: 0 };
        return (worth, Verdict::Yakuman(found));
    }
    let yaku = Yaku::find(reading, facts).kept_in(reading).without_excluded();
    let fu = FuCount::of(reading, facts);
    let usual = count(yaku.without(Yaku::Renhou), dora, fu, facts);
    if yaku.has(Yaku::Renhou) {
        // Renhou joins nothing, not even dora, so the hand takes the better of the two.
        let renhou = count(Found::NONE.with(Yaku::Renhou, true), Dora::NONE, fu, facts);
        return cmp::max_by_key(usual, renhou, |(worth, _)| *worth);
    }
    usual
}

#[inline]
fn count(yaku: Found<Yaku>, dora: Dora, items: FuCount, facts: &Facts) -> (Worth, Verdict) {
    let han: u32 = yaku.rows().map(|yaku| yaku.han(facts.closed)).sum();
    let dora = if han == 0 && !facts.is_amended { Dora::NONE } else { dora };
    let han = han + dora.han();
    let fu = items.rounded();
    let worth = Worth { base: Base::of(han, fu, facts.options), yakuman: 0, han, fu };
    (worth, Verdict::Counted(yaku, dora, items))
}

impl Verdict {
    #[inline]
    fn list(self, closed: bool, options: &Riichi, elements: &mut Vec<Element>) {
        match self {
            Self::Yakuman(found) => elements.extend(yakuman::elements(found, options)),
            Self::Counted(yaku, dora, fu) => {
                yaku.rows().for_each(|yaku| elements.push(yaku.at(yaku.han(closed))));
                dora.elements().for_each(|dora| elements.push(dora));
                fu.list(elements);
            }
        }
    }
}
