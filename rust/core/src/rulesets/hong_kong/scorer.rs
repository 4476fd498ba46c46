//! Hong Kong Old Style: faan add up, unless a limit hand is worth more.

use super::faan::{Bonus, Limit, Placed, Tiles, Way};
use super::{HongKong, MOST_FAAN};
use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::values::Revalued;
use crate::scoring::features::{BonusTiles, is_pure_suit};
use crate::scoring::pattern::{Found, PatternId};
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::tally::Tally;
use crate::scoring::{Detail, Element, Pattern, Rating, Role, Score, Scorer, Shortfall, Unit, Win};
use crate::shape::{Form, SetKind, Split};
use crate::tile::Tile;

impl Revalued for HongKong {
    const IDS: &[&[&str]] = &[Tiles::IDS, Bonus::IDS, Way::IDS, Limit::IDS];
    const MOST: u8 = MOST_FAAN as u8;
}

impl Scorer for HongKong {
    fn patterns(&self) -> Vec<&'static Pattern> {
        let tables: [&[Pattern]; 4] =
            [Tiles::patterns(), Bonus::patterns(), Way::patterns(), Limit::patterns()];
        tables.into_iter().flatten().collect()
    }

    fn unit(&self) -> Unit {
        Unit::Faan
    }

    /// Only the hands of pungs, and Nine Gates, turn on the numbers or on the winning tile.
    fn shortfall(&self, hand: &Hand, split: &Split, _: Rating) -> Shortfall {
        let may_be_gates = hand.melds().is_empty() && is_pure_suit(hand.concealed().at_least(1));
        let has_chow = split.sets().iter().any(|set| set.kind == SetKind::Chow);
        if has_chow && !may_be_gates { Shortfall::InOutline } else { Shortfall::OnThisTile }
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let bonus = BonusTiles::of(case.hand, case.win.seat);
        if let Some(tile) = case.win.tile.filter(|tile| tile.is_bonus()) {
            return flower_win(tile, bonus, self, sheet);
        }
        let mut tally = Tally::new(sheet);
        let mut without_flowers = 0;
        let ((), split) = best_reading(case, |r| {
            if !r.has_common_form() {
                return None;
            }
            // Flowers may lift one total to the top while only another reaches the minimum alone.
            without_flowers = without_flowers.max(judge(r, bonus, self, &mut tally));
            Some((tally.rank(), ()))
        })?;
        let faan = tally.finish().of(Unit::Faan);
        sheet.split = Some(split);
        Ok(self.rating(faan, without_flowers, sheet))
    }

    fn role(&self, pattern: &Pattern) -> Role {
        if Limit::named(pattern).is_some() {
            Role::Alone
        } else if Bonus::named(pattern).is_some() {
            Role::Extra
        } else if Tiles::ChickenHand.is(pattern) {
            Role::Otherwise
        } else {
            Role::Usual
        }
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        let without_flowers = sheet.sum(|pattern| Bonus::named(pattern).is_none());
        self.rating(sheet.sum(|_| true), without_flowers, sheet)
    }
}

impl HongKong {
    #[inline]
    fn rating(&self, faan: u32, without_flowers: u32, sheet: &mut Sheet) -> Rating {
        let enough_alone = self.flowers_count_to_minimum || without_flowers >= self.min_faan;
        let valid = sheet.require(faan >= self.min_faan, || TOO_FEW)
            && sheet.require(enough_alone, || TOO_FEW_ALONE);
        Rating { valid, total: faan.min(self.max_faan), detail: Detail::Sum }
    }
}

const TOO_FEW: &str = "the hand has fewer faan than the minimum";
const TOO_FEW_ALONE: &str = "without its flowers the hand has fewer faan than the minimum";

/// The candidates for a hand, ranked by their faan and then by being limit hands.
type Totals<'a> = Tally<'a, (u32, bool)>;

/// Makes candidates of a reading's ordinary total and its limit total, where it has them, and
/// returns the most faan that either has without flowers.
#[inline]
fn judge(r: &Reading, bonus: BonusTiles, options: &HongKong, tally: &mut Totals) -> u32 {
    let faan = |tally: &Totals| tally.sums().of(Unit::Faan);
    let ways = Way::find(r, options).kept_in(r).without_excluded();
    let mut without_flowers = 0;
    if r.form != Form::ThirteenOrphans {
        let tiles = Tiles::find(r).kept_in(r).without_excluded();
        let others = tiles.without(Tiles::ChickenHand);
        options.add(if others.is_empty() { tiles } else { others }, tally);
        let before = faan(tally);
        if options.flowers {
            options.add(Bonus::find(bonus).kept_in(r).without_excluded(), tally);
        }
        let for_flowers = faan(tally) - before;
        options.add(ways, tally);
        without_flowers = faan(tally) - for_flowers;
        tally.close((faan(tally), false));
    }
    let limits = Limit::find(r, options).kept_in(r);
    if let Some(row) = limits.rows().max_by_key(|&row| options.value(row)) {
        tally.add(options.element(row, 1));
        options.add(ways.without(Way::FromWall), tally);
        without_flowers = without_flowers.max(faan(tally));
        tally.close((faan(tally), true));
    }
    without_flowers
}

/// Seven or eight bonus tiles win at once, whatever else the hand holds.
fn flower_win(
    tile: Tile,
    bonus: BonusTiles,
    options: &HongKong,
    sheet: &mut Sheet,
) -> Result<Rating> {
    if !options.flowers {
        refuse!(Hand, "cannot win on {tile}: with flowers off there is no flower win");
    }
    let row = match bonus.count() {
        7 => Bonus::SevenFlowers,
        8 => Bonus::GreatFlowers,
        held => refuse!(Hand, "a flower win needs seven or eight bonus tiles, not {held}"),
    };
    sheet.write(|elements| elements.push(options.element(row, 1)));
    Ok(Rating { valid: true, total: options.capped(row), detail: Detail::Sum })
}

const FLOWER_WINS: [Bonus; 2] = [Bonus::SevenFlowers, Bonus::GreatFlowers];

impl HongKong {
    /// Whether a score is a flower win's. Any other hand has a pattern for its tiles too.
    pub(crate) fn is_flower_win(score: &Score) -> bool {
        let is_for_flowers = |only: &Element| FLOWER_WINS.iter().any(|row| row.is(&only.pattern));
        matches!(&score.elements[..], [only] if is_for_flowers(only))
    }

    /// Whether a flower win can have this total.
    pub(crate) fn is_flower_total(&self, faan: u32) -> bool {
        self.flowers && FLOWER_WINS.map(|row| self.capped(row)).contains(&faan)
    }

    /// The faan of a pattern at this table.
    #[inline]
    fn value<T: Placed>(&self, row: T) -> u32 {
        self.values.get(T::FIRST + row.index()).unwrap_or(row.pattern().value)
    }

    fn capped(&self, row: Bonus) -> u32 {
        self.value(row).min(self.max_faan)
    }

    #[inline]
    fn element(&self, row: impl Placed, count: u32) -> Element {
        Element { value: self.value(row), ..row.times(count) }
    }

    #[inline]
    fn add<T: Placed>(&self, rows: Found<T>, tally: &mut Totals) {
        rows.iter().for_each(|(row, count)| tally.add(self.element(row, count)));
    }
}
