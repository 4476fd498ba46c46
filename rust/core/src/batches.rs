//! The shape questions over many hands at once, each read as by [`Hand::from_counts`].

use crate::engine::{self, Error, Hand, Result, Rules, Sets, Table, Tile};
pub use crate::hand::row::Row;
use crate::hand::row::{are_in_range, digits_of_all};

/// The first row that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    /// Its place among the rows.
    pub row: usize,
    /// What is wrong with it.
    pub error: Error,
}

/// Declares the batch form of a question.
macro_rules! batch {
    ($(#[$doc:meta])* $name:ident -> $answer:ty, |$hand:ident, $table:ident| $body:expr) => {
        $(#[$doc])*
        ///
        /// # Panics
        ///
        /// If `rows` and `out` differ in length.
        pub fn $name(rows: &[Row], table: &Table, out: &mut [$answer]) -> Result<(), BadRow> {
            #[inline(always)]
            fn run(rows: &[Row], $table: &Table, out: &mut [$answer]) -> Result<(), BadRow> {
                each(rows, $table.sets(), out, #[inline(always)] |$hand| $body)
            }
            // The most used table gets a loop of its own, free of tests for what is allowed.
            const RIICHI: &Table = Rules::RIICHI.table();
            if table == RIICHI { run(rows, RIICHI, out) } else { run(rows, table, out) }
        }
    };
}

batch! {
    /// Writes [`is_complete`](engine::is_complete) of each row to `out`.
    is_complete -> bool, |hand, table| engine::is_complete(hand, table)
}

batch! {
    /// Writes [`waits`](engine::waits) of each row to `out`, as [bits](engine::Kinds::bits).
    waits -> u64, |hand, table| Ok(engine::waits(hand, table)?.bits())
}

batch! {
    /// Writes [`shanten`](engine::shanten) of each row to `out`.
    shanten -> i8, |hand, table| engine::shanten(hand, table)
}

batch! {
    /// Writes [`useful_tiles`](engine::useful_tiles) of each row to `out`, as bits.
    useful_tiles -> u64, |hand, table| Ok(engine::useful_tiles(hand, table)?.bits())
}

/// The rows that are checked and read in one sweep, which costs far less than row by row.
const SWEEP: usize = 32;

#[inline(always)]
fn each<T>(
    rows: &[Row],
    sets: Sets,
    out: &mut [T],
    ask: impl Fn(&Hand) -> Result<T>,
) -> Result<(), BadRow> {
    assert_eq!(rows.len(), out.len(), "one answer for each row");
    let (mut hand, mut digits) = (Hand::unfilled(&[0; Tile::KINDS], sets), [[[0; 2]; 4]; SWEEP]);
    for (sweep, (rows, out)) in rows.chunks(SWEEP).zip(out.chunks_mut(SWEEP)).enumerate() {
        let refused = |at: usize| move |error| BadRow { row: sweep * SWEEP + at, error };
        let in_range = match digits_of_all(rows, &mut digits) {
            true => rows.len(),
            false => rows.iter().take_while(|&row| are_in_range(row)).count(),
        };
        for (at, ((row, digits), answer)) in
            rows[..in_range].iter().zip(&digits).zip(out).enumerate()
        {
            hand.recount(row, digits).map_err(refused(at))?;
            *answer = ask(&hand).map_err(refused(at))?;
        }
        if let Some(row) = rows.get(in_range) {
            Hand::from_counts(row, sets).map_err(refused(in_range))?;
        }
    }
    Ok(())
}
