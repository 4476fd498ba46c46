//! The shape questions over many hands at once, each read as by [`Hand::from_counts`].

use crate::error::{Error, Result};
use crate::hand::Hand;
pub use crate::hand::row::Row;
#[cfg(target_arch = "x86_64")]
use crate::shape::lanes::{self, ROWS};
use crate::shape::{self, Live, Quick, Table, UNREACHABLE, for_each_discard};
use crate::tile::Tile;

/// The first row that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    /// Its place among the rows.
    pub row: usize,
    /// What is wrong with it.
    pub error: Error,
}

/// Declares a question for many rows and for one, from its answers in lanes, quickly and in full.
macro_rules! batch {
    ($(#[$doc:meta])* $name:ident, $one:ident -> $answer:ty, $(lanes::$lanes:ident,)? |$quick:ident| $quickly:expr, $fully:expr) => {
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
            assert_eq!(rows.len(), out.len(), "one answer for each row");
            $(#[cfg(target_arch = "x86_64")]
            if lanes::serve(table) {
                // SAFETY: the processor has the instructions, as just checked.
                let block = |rows: &_, out: &mut _| unsafe { lanes::$lanes(rows, table, out) };
                return by_block(rows, out, block, |row| $one(row, table));
            })?
            for (at, (row, out)) in rows.iter().zip(out).enumerate() {
                *out = $one(row, table).map_err(|error| BadRow { row: at, error })?;
            }
            Ok(())
        }

        #[doc = concat!("[`", stringify!($name), "`] of one row, which is quicker than making it a hand.")]
        ///
        /// # Errors
        ///
        /// If it makes no hand, or the question refuses it.
        #[inline(always)]
        pub fn $one(row: &Row, table: &Table) -> Result<$answer> {
            if let Some($quick) = Quick::of_row(row, table) && let Some(answer) = $quickly {
                return Ok(answer);
            }
            as_hand(row, table, $fully)
        }
    };
}

batch! {
    /// Writes [`is_complete`](shape::is_complete) of each row to `out`.
    is_complete, row_is_complete -> bool,
    lanes::is_complete,
    |quick| Some(quick.is_complete()),
    shape::is_complete
}

batch! {
    /// Writes [`waits`](shape::waits) of each row to `out`, as [bits](crate::tile::Kinds::bits).
    waits, row_waits -> u64,
    lanes::waits,
    |quick| if quick.is_full() { None } else { Some(quick.waits().bits()) },
    |hand, table| Ok(shape::waits(hand, table)?.bits())
}

batch! {
    /// Writes [`shanten`](shape::shanten) of each row to `out`.
    shanten, row_shanten -> i8,
    lanes::shanten,
    |quick| Some(quick.missing() as i8 - 1),
    shape::shanten
}

batch! {
    /// Writes [`useful_tiles`](shape::useful_tiles) of each row to `out`, as bits.
    useful_tiles, row_useful_tiles -> u64,
    |quick| if quick.is_full() { None } else { Some(quick.missing_and_useful().1.bits()) },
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
    for at in 0..rows.len() {
        row_discards(&rows[at], &seen[at], table, &mut shanten[at], &mut live[at])
            .map_err(|error| BadRow { row: at, error })?;
    }
    Ok(())
}

fn row_discards(
    row: &Row,
    seen: &Row,
    table: &Table,
    shanten: &mut [i8; Tile::KINDS],
    live: &mut [u8; Tile::KINDS],
) -> Result<()> {
    shanten.fill(UNREACHABLE);
    live.fill(0);
    if let Some(quick) = Quick::of_row(row, table)
        && let Ok(left) = Live::beside(row, table, seen)
    {
        let found = quick.try_each_discard(
            #[inline(always)]
            |kind, missing, useful| {
                shanten[kind.index()] = missing as i8 - 1;
                live[kind.index()] = left.total(useful);
            },
        );
        if found {
            return Ok(());
        }
    }
    let hand = Hand::from_counts(row, table.sets())?;
    for_each_discard(&hand, table, &Live::beside(row, table, seen)?, |discard| {
        shanten[discard.tile.index()] = discard.shanten;
        live[discard.tile.index()] = discard.count;
    })
}

/// Answers the rows a block at a time, and singly those that `block` leaves or that fill no block.
#[cfg(target_arch = "x86_64")]
fn by_block<T>(
    rows: &[Row],
    out: &mut [T],
    block: impl Fn(&[Row; ROWS], &mut [T; ROWS]) -> u32,
    single: impl Fn(&Row) -> Result<T>,
) -> Result<(), BadRow> {
    for (number, (rows, out)) in rows.chunks(ROWS).zip(out.chunks_mut(ROWS)).enumerate() {
        let mut left = match (rows.first_chunk(), out.first_chunk_mut()) {
            (Some(rows), Some(out)) => block(rows, out),
            _ => (1 << rows.len()) - 1,
        };
        while left != 0 {
            let at = left.trailing_zeros() as usize;
            out[at] =
                single(&rows[at]).map_err(|error| BadRow { row: number * ROWS + at, error })?;
            left &= left - 1;
        }
    }
    Ok(())
}

#[inline(never)]
fn as_hand<T>(row: &Row, table: &Table, ask: fn(&Hand, &Table) -> Result<T>) -> Result<T> {
    ask(&Hand::from_counts(row, table.sets())?, table)
}
