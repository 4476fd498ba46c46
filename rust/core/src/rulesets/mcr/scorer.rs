//! Chinese Official scoring (Mahjong Competition Rules).
//!
//! The five counting principles live in three places:
//!
//! - *No repeat*: a fan that another implies is in that fan's `excludes`, in [`fans`].
//! - *No separation* and *high versus low*: each reading is scored whole, and the best one wins.
//! - *No identical* and *account once*: [`chows`] joins each chow to the others only once. Four
//!   pungs cannot break either principle.

use std::borrow::Cow;

use super::chows::Chows;
use super::fans::Fan;
use super::wait::OnlyWait;
use super::{Mcr, TABLE, conditions};
use crate::error::Result;
use crate::hand::Hand;
use crate::scoring::features::is_pure_suit;
use crate::scoring::pattern::{Found, PatternId};
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::{Detail, Element, Pattern, Rating, Role, Scorer, Shortfall, Win};
use crate::shape::{Set, SetKind, Split};

type Fans = Found<Fan>;

impl Scorer for Mcr {
    fn patterns(&self) -> Vec<&'static Pattern> {
        Fan::patterns().iter().collect()
    }

    /// The winning tile can change concealed pungs, Last Tile and Nine Gates. Otherwise it adds at
    /// most the point for its wait, or leaves a Chicken Hand by taking that point away.
    fn shortfall(&self, hand: &Hand, split: &Split, rating: Rating) -> Shortfall {
        let points = rating.total - u32::from(conditions::flowers(hand, self));
        let held = hand.concealed().at_least(1);
        let is_concealed_pung =
            |set: &&Set| set.concealed & matches!(set.kind, SetKind::Pung | SetKind::Kong);
        let turns_on_tile = split.sets().iter().filter(is_concealed_pung).count() >= 2
            || is_pure_suit(held)
            || (held & hand.melded_kinds()).iter().any(|kind| hand.laid(kind) == 3);
        match points >= 2 && points + 1 < self.min_points && !turns_on_tile {
            true => Shortfall::OnAnyTile,
            false => Shortfall::OnThisTile,
        }
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let mut only_wait = OnlyWait::new(case.table);
        let ((total, fans), split) = best_reading(case, |reading| {
            TABLE.has(reading.form).then(|| {
                let (total, fans) = judge(reading, &mut only_wait, self);
                (total, (total, fans))
            })
        })?;
        sheet.split = Some(split);
        sheet.write(|list| list.extend(elements(fans, self)));
        Ok(self.rating(total, conditions::flowers(case.hand, self).into(), sheet))
    }

    fn role(&self, pattern: &Pattern) -> Role {
        match Fan::named(pattern) {
            Some(Fan::ChickenHand) => Role::Otherwise,
            Some(Fan::FlowerTiles) => Role::Extra,
            _ => Role::Usual,
        }
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        self.rating(sheet.sum(|_| true), sheet.sum(|pattern| Fan::FlowerTiles.is(pattern)), sheet)
    }
}

impl Mcr {
    #[inline]
    fn rating(&self, total: u32, for_flowers: u32, sheet: &mut Sheet) -> Rating {
        let valid =
            sheet.require(total - for_flowers >= self.min_points, || match self.min_points {
                // Most hands fall short, so the usual words are not made afresh.
                8 => Cow::from("below the minimum of 8 points without flowers"),
                least => format!("below the minimum of {least} points without flowers").into(),
            });
        Rating { valid, total, detail: Detail::Sum }
    }
}

/// The total and the fans of one reading.
#[inline]
fn judge(reading: &Reading, only_wait: &mut OnlyWait, options: &Mcr) -> (u32, Fans) {
    let fans = Fan::find(reading, Chows::of(reading), only_wait.of(reading), options);
    let fans = fans.kept_in(reading).without_excluded();
    let fans = fans.with(Fan::ChickenHand, fans.without(Fan::FlowerTiles).is_empty());
    (elements(fans, options).map(|element| element.worth()).sum(), fans)
}

#[inline]
fn elements(fans: Fans, options: &Mcr) -> impl Iterator<Item = Element> {
    fans.iter().map(|(fan, count)| match fan {
        Fan::TwoConcealedKongs => fan.at(options.two_concealed_kongs),
        Fan::MeldedAndConcealedKong => fan.at(options.melded_and_concealed_kong),
        _ => fan.times(count),
    })
}
