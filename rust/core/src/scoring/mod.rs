//! Scoring: each rule set is a table of patterns and a way to add them up.

mod clash;
pub mod features;
mod need;
pub mod pattern;
pub mod reading;
pub mod sheet;
pub mod tally;
mod wild;
pub mod win;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use pattern::{Element, Pattern, PatternRef, Unit};
use reading::Case;
use sheet::Sheet;
use win::Flags;

use crate::error::Result;
use crate::hand::Hand;
use crate::rules::Rules;
use crate::rulesets::house::HouseRules;
use crate::rulesets::with_book;
use crate::shape::{Split, waits};
use crate::tile::Tile;
pub use win::{Flag, Indicators, Win};

/// What a hand is worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// In the rules' own unit: MCR points with flowers, riichi points received without honba or
    /// sticks, faan, fan or tai after any cap, or the classical or British score.
    pub total: u32,
    /// Why the hand may not be declared a win; `None` if it may.
    pub reason: Option<Cow<'static, str>>,
    /// What scores.
    pub elements: Vec<Element>,
    /// The reading that scores best; `None` for a losing hand or a flower win.
    pub split: Option<Split>,
    /// The tile that the split is won on, if the rules choose that themselves, as some do for a
    /// Blessing of Heaven. Otherwise it is [`Win::tile`].
    pub chosen_tile: Option<Tile>,
    /// The figures that the total comes from.
    pub detail: Detail,
}

impl Score {
    /// Whether the hand reaches the rules' minimum.
    pub fn is_valid(&self) -> bool {
        self.reason.is_none()
    }
}

/// The figures behind a total, in the rule sets that have any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detail {
    /// The total is the sum of the elements, up to any cap.
    #[default]
    Sum,
    /// Riichi.
    #[non_exhaustive]
    Riichi {
        /// The han, dora included.
        han: u32,
        /// The fu, rounded up.
        fu: u32,
        /// How many true yakuman; 0 for a hand that only counts to 13 han.
        yakuman: u32,
    },
    /// Classical and British.
    #[non_exhaustive]
    Classical {
        /// The points before doubling.
        points: u32,
        /// How many times they are doubled.
        doubles: u32,
    },
}

impl Detail {
    /// The figures of a riichi score.
    pub const fn riichi(han: u32, fu: u32, yakuman: u32) -> Self {
        Self::Riichi { han, fu, yakuman }
    }

    /// The figures of a classical or British score.
    pub const fn classical(points: u32, doubles: u32) -> Self {
        Self::Classical { points, doubles }
    }
}

/// What a hand is worth, without what for. Ratings order from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Rating {
    /// Whether the hand reaches the rules' minimum.
    pub valid: bool,
    /// As in [`Score::total`].
    pub total: u32,
    /// The figures that the total comes from.
    pub detail: Detail,
}

/// How much one win that is not valid tells a search, which then need not rate the rest.
#[derive(Clone, Copy)]
pub enum Shortfall {
    OnThisTile,
    /// The split is no valid win on any tile.
    OnAnyTile,
    /// Nor is any standard hand with the same honours, and in each suit as many chows, pungs and pairs.
    InOutline,
}

/// How one of a book's patterns goes with those of a rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Usual,
    /// It scores in the place of the usual ones.
    Alone,
    /// It is for a hand that has no other.
    Otherwise,
    /// It is no pattern of the hand, and only adds to those: dora, fu, flowers.
    Extra,
}

/// What a rule book says about scoring.
pub trait Scorer {
    /// Everything that can score, in the book's order.
    fn patterns(&self) -> Vec<&'static Pattern>;

    /// What a total is counted in.
    fn unit(&self) -> Unit {
        Unit::Points
    }

    /// The flags that have a meaning here, but not under every book.
    fn own_flags(&self) -> Flags {
        Flags::default()
    }

    /// What else must fall short, given that this split did with this rating.
    fn shortfall(&self, _hand: &Hand, _split: &Split, _rating: Rating) -> Shortfall {
        Shortfall::OnThisTile
    }

    /// Rates a case by its best reading, and writes on the sheet what for.
    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating>;

    /// The role of one of its patterns.
    fn role(&self, _pattern: &Pattern) -> Role {
        Role::Usual
    }

    /// Rates the elements on a kept sheet, which a rule file has amended. It strikes out any that
    /// cannot score with the rest.
    fn add_up(&self, win: &Win, sheet: &mut Sheet) -> Rating;
}

/// Scores a hand, winning tile included, by the best of its readings.
///
/// # Errors
///
/// If the hand is not complete, or the facts of the win clash with it, with each other or with the
/// rules.
pub fn score(hand: &Hand, win: &Win, rules: &Rules) -> Result<Score> {
    let mut sheet = Sheet::kept();
    let rating = rate_on(&mut sheet, hand, win, rules)?;
    Ok(sheet.into_score(rating))
}

/// The total and validity that [`score`] would give, without allocating.
///
/// ```
/// use pungchow::engine::{Rules, Win, rate};
///
/// let win = Win::default().on("1m".parse()?);
/// let rating = rate(&"123456789m123p55z".parse()?, &win, &Rules::MCR)?;
/// assert_eq!((rating.total, rating.valid), (20, true));
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// As for [`score`].
pub fn rate(hand: &Hand, win: &Win, rules: &Rules) -> Result<Rating> {
    rate_on(&mut Sheet::discarded(), hand, win, rules)
}

/// Rates a complete hand without wilds, by one split or else by its best. The facts do not clash.
#[inline]
pub fn rate_checked(
    hand: &Hand,
    win: &Win,
    split: Option<&Split>,
    rules: &Rules,
) -> Result<Rating> {
    let case = Case { split, ..Case::new(hand, win, rules.table()) };
    rate_plain(rules, &case, &mut Sheet::discarded())
}

/// [`Scorer::shortfall`].
pub fn shortfall(hand: &Hand, split: &Split, rating: Rating, rules: &Rules) -> Shortfall {
    if rules.amended().is_some() {
        // What a book knows of its own patterns says nothing of a file's.
        return Shortfall::OnThisTile;
    }
    with_book!(rules.book(), options => options.shortfall(hand, split, rating))
}

fn rate_on(sheet: &mut Sheet, hand: &Hand, win: &Win, rules: &Rules) -> Result<Rating> {
    win.check(hand, rules)?;
    rate_case(rules, &Case::new(hand, win, rules.table()), sheet)
}

/// Rates a case in which any wilds have yet to be read.
#[inline]
pub fn rate_case(rules: &Rules, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
    if case.table.has_wilds() {
        return wild::rate(&|case, sheet| rate_plain(rules, case, sheet), case, sheet);
    }
    rate_plain(rules, case, sheet)
}

#[inline]
fn rate_plain(rules: &Rules, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
    match rules.amended() {
        Some(amended) => amended.rate(case, sheet),
        None => with_book!(rules.book(), options => options.rate(case, sheet)),
    }
}

/// Each wait of a waiting hand, with what winning on it would score. `win.tile` is not read.
///
/// A wait that cannot be won in the way that `win` says is left out: no kong can be robbed of a
/// kind that the hand holds, nor can such a kind be the last of its four.
///
/// # Errors
///
/// If the hand is not waiting, or the facts clash whatever the winning tile.
pub fn scored_waits(hand: &Hand, win: &Win, rules: &Rules) -> Result<Vec<(Tile, Score)>> {
    let mut win = *win;
    let waits = waits(hand, rules.table())?;
    win.tile = None;
    win.check(hand, rules)?;
    let wins = waits.iter().map(|tile| (tile, hand.plus(tile), win.on(tile)));
    wins.filter(|(_, hand, win)| win.check(hand, rules).is_ok())
        .map(|(tile, hand, win)| Ok((tile, score(&hand, &win, rules)?)))
        .collect()
}

impl Rules {
    /// Whether a flag that only some rules know has a meaning here.
    pub(crate) fn takes_flag(&self, flag: Flag) -> bool {
        self.own_flags().contains(flag)
    }

    /// What a total is counted in.
    pub fn unit(&self) -> Unit {
        self.house()
            .and_then(HouseRules::unit)
            .unwrap_or(with_book!(self.book(), options => options.unit()))
    }

    /// The flags that have a meaning here, but not under all rules.
    #[inline]
    pub(crate) fn own_flags(&self) -> Flags {
        let named = self.house().map(HouseRules::flags).unwrap_or_default();
        named | with_book!(self.book(), options => options.own_flags())
    }

    /// Everything that can score, in the rule book's order.
    pub fn patterns(&self) -> Vec<PatternRef> {
        if let Some(house) = self.house() {
            return house.patterns();
        }
        let compiled = with_book!(self.book(), options => options.patterns());
        compiled.into_iter().map(PatternRef::Compiled).collect()
    }
}
