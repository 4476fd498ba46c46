//! The shape questions over many hands at once, each read as by [`Hand::from_counts`].

use crate::error::{Error, Result};
pub use crate::hand::row::Row;
use crate::hand::row::digits_of_all;
use crate::hand::{Hand, row};
use crate::shape::sweep::Sweep;
use crate::shape::{self, Discard, Live, Quick, Table, UNREACHABLE, for_each_discard, sweep};
use crate::tile::{Kinds, Tile};
use crate::wide::widely;

/// The first row that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    /// Its place among the rows.
    pub row: usize,
    /// What is wrong with it.
    pub error: Error,
}

/// Declares a question for many rows and for one, from its answers by sweep, quickly and in full.
macro_rules! batch {
    ($(#[$doc:meta])* $name:ident, $one:ident -> $answer:ty, $swept:expr, $quick:expr, $full:expr) => {
        $(#[$doc])*
        ///
        /// # Errors
        ///
        /// If a row makes no hand, or the question refuses it.
        ///
        /// # Panics
        ///
        /// If `rows` and `out` differ in length.
        pub fn $name(rows: &[Row], table: &Table, out: &mut [$answer]) -> Result<(), BadRow> {
            widely(#[inline(always)] || each(rows, table, out, #[inline(always)] |sweep| $swept(sweep), #[inline(always)] |quick| $quick(quick), $full))
        }

        #[doc = concat!("[`", stringify!($name), "`] of one row, which is quicker than making it a hand.")]
        ///
        /// # Errors
        ///
        /// If it makes no hand, or the question refuses it.
        #[inline(always)]
        pub fn $one(row: &Row, table: &Table) -> Result<$answer> {
            Quick::of_plain_row(row, table).and_then($quick).map_or_else(|| as_hand(row, table, $full), Ok)
        }
    };
}

batch! {
    /// Writes [`is_complete`](shape::is_complete) of each row to `out`.
    is_complete, row_is_complete -> bool,
    Sweep::is_complete,
    |quick: Quick| Some(quick.is_complete()),
    shape::is_complete
}

batch! {
    /// Writes [`waits`](shape::waits) of each row to `out`, as [bits](shape::Kinds::bits).
    waits, row_waits -> u64,
    Sweep::waits,
    |quick: Quick| if quick.is_full() { None } else { Some(quick.waits().bits()) },
    |hand, table| Ok(shape::waits(hand, table)?.bits())
}

batch! {
    /// Writes [`shanten`](shape::shanten) of each row to `out`.
    shanten, row_shanten -> i8,
    Sweep::shanten,
    |quick: Quick| Some(quick.missing() as i8 - 1),
    shape::shanten
}

batch! {
    /// Writes [`useful_tiles`](shape::useful_tiles) of each row to `out`, as bits.
    useful_tiles, row_useful_tiles -> u64,
    |_| None,
    |quick: Quick| if quick.is_full() { None } else { Some(quick.missing_and_useful().1.bits()) },
    |hand, table| Ok(shape::useful_tiles(hand, table)?.bits())
}

/// Writes [`discards`](shape::discards) of each row by kind: the shanten after each discard, and the
/// live copies of its useful tiles. A kind that cannot be discarded has [`UNREACHABLE`] and 0.
///
/// `seen` has the counts of the tiles that are visible beside each row.
///
/// # Errors
///
/// If a row makes no full hand, or has more than four of a kind with what is seen.
///
/// # Panics
///
/// If the slices differ in length.
pub fn discards(
    rows: &[Row],
    seen: &[Row],
    table: &Table,
    shanten: &mut [[i8; Tile::KINDS]],
    live: &mut [[u8; Tile::KINDS]],
) -> Result<(), BadRow> {
    assert_eq!(
        [seen.len(), shanten.len(), live.len()],
        [rows.len(); 3],
        "one of each for each row"
    );
    widely(
        #[inline(always)]
        || {
            for (at, ((row, seen), (shanten, live))) in
                rows.iter().zip(seen).zip(shanten.iter_mut().zip(live)).enumerate()
            {
                let refused = |error| BadRow { row: at, error };
                let hand = Hand::from_counts(row, table.sets()).map_err(refused)?;
                let left = Live::beside(&hand, table, seen).map_err(refused)?;
                (*shanten, *live) = ([UNREACHABLE; Tile::KINDS], [0; Tile::KINDS]);
                for_each_discard(
                    &hand,
                    table,
                    &left,
                    |Discard { tile, shanten: after, count, .. }| {
                        (shanten[tile.index()], live[tile.index()]) = (after, count);
                    },
                )
                .map_err(refused)?;
            }
            Ok(())
        },
    )
}

/// Answers the rows a sweep at a time, each in the quickest way that takes it.
#[inline(always)]
fn each<T: Copy>(
    rows: &[Row],
    table: &Table,
    out: &mut [T],
    swept: impl Fn(Sweep) -> Option<[T; sweep::ROWS]>,
    quickly: impl Fn(Quick) -> Option<T>,
    fully: fn(&Hand, &Table) -> Result<T>,
) -> Result<(), BadRow> {
    assert_eq!(rows.len(), out.len(), "one answer for each row");
    let mut digits = [[[0; 2]; 4]; sweep::ROWS];
    for (number, (rows, out)) in
        rows.chunks(sweep::ROWS).zip(out.chunks_mut(sweep::ROWS)).enumerate()
    {
        let is_quick =
            Quick::real_at(table).is_some_and(|real| digits_of_all(rows, real, &mut digits));
        if is_quick
            && table.kinds() == Kinds::ALL
            && let Some(answers) = swept(Sweep { rows, digits: &digits[..rows.len()], table })
        {
            out.copy_from_slice(&answers[..out.len()]);
            continue;
        }
        for (at, ((row, digits), answer)) in rows.iter().zip(&digits).zip(out).enumerate() {
            *answer = if is_quick
                && let Some(quick) = Quick::of_row(row, row::keys(digits), table)
                && let Some(answer) = quickly(quick)
            {
                answer
            } else {
                let refused = |error| BadRow { row: number * sweep::ROWS + at, error };
                as_hand(row, table, fully).map_err(refused)?
            };
        }
    }
    Ok(())
}

#[inline(never)]
fn as_hand<T>(row: &Row, table: &Table, ask: fn(&Hand, &Table) -> Result<T>) -> Result<T> {
    ask(&Hand::from_counts(row, table.sets())?, table)
}
