//! Scoring with wilds: the best of the plain hands that they can make.

use super::reading::{Case, not_complete};
use super::sheet::Sheet;
use super::{Rating, Win};
use crate::error::Result;
use crate::hand::Hand;
use crate::shape::{Split, for_each_wild_reading};

/// What rates a case that has no wilds.
type Rate<'a> = &'a dyn Fn(&Case, &mut Sheet) -> Result<Rating>;

/// Rates a case at a table with wilds. A hand that does not win counts them as the tiles they are.
pub fn rate(rate: Rate, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
    let &Case { hand, win, .. } = case;
    let table = &case.table.without_wilds();
    let winning = win.tile.filter(|tile| !tile.is_bonus() && case.table.wilds_in(hand) > 0);
    let Some(winning) = winning else { return rate(&Case::new(hand, win, table), sheet) };

    let real = case.table.tame(hand);
    let mut refusal = None;
    let mut best: Option<(Rating, Hand, Win, Split)> = None;
    if hand.is_full() {
        for_each_wild_reading(hand, case.table, |target, split| {
            let read = real.holding(&target.tiles);
            for win in split.read_as(winning, hand, case.table).iter().map(|kind| win.on(kind)) {
                let case = Case { hand: &read, win: &win, table, split: Some(split), ..*case };
                match rate(&case, &mut Sheet::discarded()) {
                    Ok(rating) if best.as_ref().is_some_and(|(best, ..)| *best >= rating) => {}
                    Ok(rating) => best = Some((rating, read, win, *split)),
                    Err(why) => refusal = Some(why),
                }
            }
        });
    }
    let (_, hand, win, split) =
        best.ok_or_else(|| refusal.unwrap_or_else(|| not_complete(case)))?;
    rate(&Case { hand: &hand, win: &win, table, split: Some(&split), ..*case }, sheet)
}
