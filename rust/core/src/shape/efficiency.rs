//! How far a hand is from winning, and which tiles bring it nearer.

use tinyvec::ArrayVec;

use super::distance::{
    NO_BOUND, missing, missing_and_useful, nearest_form, unusual_missing, with_rare,
};
use super::form::standard::Standard;
use super::form::{OUT_OF_REACH, Shape};
use super::{Form, Live, Quick, Table};
use crate::error::Result;
use crate::hand::{Hand, Sets};
use crate::tile::{Kinds, Tile};

/// The shanten of a hand whose melds fit no allowed form.
pub const UNREACHABLE: i8 = OUT_OF_REACH as i8 - 1;

/// The fewest tiles missing from a legal complete hand with these melds, less one: 0 is ready and
/// -1 complete. Each wild makes one good.
///
/// ```
/// use pungchow::engine::{Rules, shanten};
///
/// // Only a fifth 1p would complete it, so it is not ready.
/// assert_eq!(shanten(&"123456789m1111p".parse()?, Rules::RIICHI.table())?, 1);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the hand is neither waiting nor full, or the table does not [admit](Table::admit) it.
#[inline(always)]
pub fn shanten(hand: &Hand, table: &Table) -> Result<i8> {
    match Quick::but_for_rare(hand, table).map(Quick::missing) {
        Some(missing) if !table.has_rare() => Ok(missing as i8 - 1),
        Some(missing) if table.is_plain() => Ok(with_rare(hand, table, missing) as i8 - 1),
        None if table.is_quick()
            && table.is_plain_for(hand)
            && hand.size() >= table.sets.waiting_size() =>
        {
            Ok(with_melds(hand, table) as i8 - 1)
        }
        _ => shanten_by_form(hand, table),
    }
}

/// Of the forms at a quick table, only the standard one takes a meld.
#[inline(never)]
fn with_melds(hand: &Hand, table: &Table) -> u8 {
    Standard.missing(hand, table)
}

#[inline(never)]
fn shanten_by_form(hand: &Hand, table: &Table) -> Result<i8> {
    table.admit(hand)?;
    hand.expect_whole("shanten")?;
    Ok(missing(hand, table, NO_BOUND) as i8 - 1)
}

/// Whether some allowed form can hold the melds of an admitted hand.
pub fn is_reachable(hand: &Hand, table: &Table) -> bool {
    missing(hand, table, NO_BOUND) < OUT_OF_REACH
}

/// The tiles that lower the shanten of a waiting hand. [`Live`] counts their copies.
///
/// ```
/// use pungchow::engine::{Rules, useful_tiles};
///
/// let hand = "23m456p789s11122z".parse()?;
/// assert_eq!(useful_tiles(&hand, Rules::RIICHI.table())?.to_string(), "14m");
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the hand is not waiting, or the table does not [admit](Table::admit) it.
#[inline]
pub fn useful_tiles(hand: &Hand, table: &Table) -> Result<Kinds> {
    table.admit(hand)?;
    hand.expect_waiting("useful_tiles")?;
    Ok(missing_and_useful(hand, table, NO_BOUND).1)
}

/// What discarding one tile leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Discard {
    /// A tile really held: a plain five if there is one.
    pub tile: Tile,
    /// The shanten after it.
    pub shanten: i8,
    /// The kinds that then lower the shanten.
    pub useful: Kinds,
    /// Their live copies, not counting the discard itself.
    pub count: u8,
    /// The form that is then nearest: of several, the first of [`Table::forms`].
    pub form: Option<Form>,
}

impl Discard {
    /// Lower is better: the lowest shanten, then the most live copies, then the lower kind.
    #[inline]
    pub(crate) fn rank(&self) -> i32 {
        (i32::from(self.shanten) << 16) - (i32::from(self.count) << 8)
            + self.tile.kind().index() as i32
    }
}

/// One [`Discard`] for each concealed kind of a full hand: the lowest shanten first, then the most
/// live copies, then the lower kind. While the hand holds its void suit, only that is listed.
///
/// ```
/// use pungchow::engine::{Rules, discards};
///
/// let best = discards(&"123456m3457p1189s".parse()?, Rules::RIICHI.table(), &[])?[0];
/// assert_eq!((best.tile.to_string(), best.shanten, best.count), ("7p".to_owned(), 0, 4));
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the hand is not full, or [`Live::new`] refuses it beside `seen`.
pub fn discards(hand: &Hand, table: &Table, seen: &[Tile]) -> Result<Vec<Discard>> {
    table.admit(hand)?;
    let live = Live::new(hand, table, seen)?;
    let mut all = ArrayVec::<[Discard; Sets::MOST_TILES]>::new();
    for_each_discard(hand, table, &live, |discard| all.push(discard))?;
    // No discard brings a form nearer, so most need no look at the unusual ones.
    let unusual = unusual_missing(hand, table);
    for discard in &mut all {
        let missing = (discard.shanten + 1) as u8;
        discard.form = match missing < unusual {
            true => Some(Form::Standard),
            false => nearest_form(&hand.minus(discard.tile), table, missing),
        };
    }
    // A sort would mispredict a branch for each. Counting the better ones needs none.
    let mut ranks = [i32::MAX; Sets::MOST_TILES];
    ranks.iter_mut().zip(&all).for_each(|(rank, discard)| *rank = discard.rank());
    let mut sorted = all.to_vec();
    for (own, &discard) in ranks.iter().zip(&all) {
        sorted[ranks.iter().map(|rank| u32::from(rank < own)).sum::<u32>() as usize] = discard;
    }
    Ok(sorted)
}

/// Shows `visit` what [`discards`] would return, by kind, and with no form.
pub fn for_each_discard(
    hand: &Hand,
    table: &Table,
    live: &Live,
    mut visit: impl FnMut(Discard),
) -> Result<()> {
    table.admit(hand)?;
    hand.expect_full("discards")?;
    let discard = |kind, (missing, useful): (u8, Kinds)| Discard {
        tile: hand.plainest(kind),
        shanten: missing as i8 - 1,
        useful,
        count: live.total(useful),
        form: None,
    };
    let in_full = |kind| missing_and_useful(&hand.minus(hand.plainest(kind)), table, NO_BOUND);
    // The concealed tiles alone give the answer, unless it would draw on a kind in a meld.
    let melded = hand.melded_kinds();
    let is_done = table.is_plain_for(hand)
        && Quick::of_row(hand.counts(), table).is_some_and(|quick| {
            quick.try_each_discard(
                #[inline(always)]
                |kind, missing, useful| {
                    let found =
                        if useful.meets(melded) { in_full(kind) } else { (missing, useful) };
                    visit(discard(kind, found));
                },
            )
        });
    if !is_done {
        discardable(hand, table).iter().for_each(|kind| visit(discard(kind, in_full(kind))));
    }
    Ok(())
}

/// The kinds that a hand may discard: those of its void suit while it has any, and else all.
#[inline]
pub fn discardable(hand: &Hand, table: &Table) -> Kinds {
    let held = hand.concealed_kinds();
    if held.meets(table.void_kinds()) { held & table.void_kinds() } else { held }
}
