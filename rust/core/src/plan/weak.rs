//! Waits that may not win, judged with no word of the seat, the round, riichi or a self-draw.
//!
//! Every way that a player could choose or be seated is tried. Luck, such as the last tile, is not.

use std::borrow::Cow;

use crate::error::Result;
use crate::hand::Hand;
use crate::rules::Rules;
use crate::scoring::{Flag, Win, rate, score};
use crate::shape::waits;
use crate::tile::Tile;

/// A score with more wilds than this is too slow to repeat at every seat, for every wait.
const FEW_WILDS: u8 = 4;

/// A wait that is not sure to win on another player's tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeakWait {
    /// The wait.
    pub wait: Tile,
    /// Each way in which it can win: with a flag, at the right seat or round, or both.
    pub ways: Vec<(Option<Flag>, bool)>,
    /// Why it does not win otherwise.
    pub reason: Option<Cow<'static, str>>,
}

/// The weak waits of a waiting hand.
///
/// # Errors
///
/// As for [`waits`].
pub fn weak_waits(hand: &Hand, rules: &Rules) -> Result<Vec<WeakWait>> {
    let waits = waits(hand, rules.table())?;
    Ok(waits.iter().filter_map(|wait| judged(&hand.plus(wait), wait, rules)).collect())
}

fn judged(hand: &Hand, wait: Tile, rules: &Rules) -> Option<WeakWait> {
    let winds = rules.seats().winds();
    let seatings = || {
        winds
            .iter()
            .rev()
            .flat_map(|&seat| winds.iter().map(move |&round| Win::new(seat, round).on(wait)))
    };
    let is_valid = |win: Win| rate(hand, &win, rules).map(|rating| rating.valid);
    if rules.table().wilds_in(hand) > FEW_WILDS && is_valid(seatings().next()?).ok()? {
        return None;
    }
    let unaided = seatings().map(is_valid).collect::<Result<Vec<_>>>().ok()?;
    let (failing, _) = seatings().zip(&unaided).find(|&(_, &valid)| !valid)?;
    let by_winds = unaided.iter().filter(|&&valid| valid).count();

    let mut ways = Vec::new();
    for flag in [Flag::Riichi, Flag::SelfDrawn] {
        let valid = seatings().filter(|win| is_valid(win.with(flag, true)) == Ok(true)).count();
        if valid == unaided.len() || valid > 0 && by_winds == 0 {
            ways.push((Some(flag), valid < unaided.len()));
        }
    }
    ways.extend((by_winds > 0).then_some((None, true)));
    Some(WeakWait { wait, ways, reason: score(hand, &failing, rules).ok()?.reason })
}
