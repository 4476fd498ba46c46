//! A few rows of a batch at once, at a table that is [quick](super::Quick) and has every kind.
//!
//! Only the standard form needs the memo, row by row. The other two are sums over the census, so a
//! second pass works them out with a row in each lane of a vector.

use super::Table;
use super::form::{OUT_OF_REACH, standard};
use super::layout::slot;
use super::quick::{may_be_special, special};
use crate::hand::row::Row;
use crate::hand::{Census, Digits, Key, Sets, row};

/// The most rows in a sweep.
pub const ROWS: usize = 32;

/// Some rows, with the digits of their real tiles.
#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    pub rows: &'a [Row],
    pub digits: &'a [[Digits; 4]],
    pub table: &'a Table,
}

impl Sweep<'_> {
    /// Whether each row is complete. It is `None` if one makes no hand.
    #[inline(always)]
    pub fn is_complete(self) -> Option<[bool; ROWS]> {
        let missing = match self.table.is_plain() {
            true => self.nearest(|_, keys| {
                (u8::from(!standard::is_complete(keys)), Key::census_of(keys).tiles(), 0)
            }),
            false => self.missing(),
        };
        Some(missing?.map(|missing| missing == 0))
    }

    /// The waits of each row, as bits. It is `None` if one is not waiting, or may wait in another form.
    #[inline(always)]
    pub fn waits(self) -> Option<[u64; ROWS]> {
        let table = self.table.is_plain().then_some(self.table)?;
        let mut waits = [0; ROWS];
        for (digits, waits) in self.digits.iter().zip(&mut waits) {
            let keys = row::keys(digits);
            let census = Key::census_of(&keys);
            if census.tiles() % 3 != 1
                || census.tiles() > table.sets.full_size()
                || may_be_special(census)
            {
                return None;
            }
            *waits = standard::waits(&keys).bits();
        }
        Some(waits)
    }

    /// The shanten of each row. It is `None` if one makes no hand.
    #[inline(always)]
    pub fn shanten(self) -> Option<[i8; ROWS]> {
        Some(self.missing()?.map(|missing| missing as i8 - 1))
    }

    #[inline(always)]
    fn missing(self) -> Option<[u8; ROWS]> {
        let (table, ruler) = (self.table, self.table.ruler());
        let measure = |keys: &_, tiles: u8, wilds| {
            (ruler.distance(keys, slot(usize::from(tiles / 3).min(Sets::MOST), 1)), tiles, wilds)
        };
        match table.is_plain() {
            true => self.nearest(|_, keys| measure(keys, Key::census_of(keys).tiles(), 0)),
            false => {
                self.nearest(|row, keys| measure(keys, row::total(row), table.wilds_among(row)))
            }
        }
    }

    /// The tiles missing from each row. `measure` gives what its real tiles lack of sets and a pair,
    /// and how many tiles and wilds it has.
    #[inline(always)]
    fn nearest(self, measure: impl Fn(&Row, &[Key; 4]) -> (u8, u8, u8)) -> Option<[u8; ROWS]> {
        // A hand of one tile fills the places that have no row.
        let (mut missing, mut tiles, mut wilds) = ([OUT_OF_REACH; ROWS], [1; ROWS], [0; ROWS]);
        let mut sums = [0; ROWS];
        for (at, (row, digits)) in (0..ROWS).zip(self.rows.iter().zip(self.digits)) {
            let keys = row::keys(digits);
            (missing[at], tiles[at], wilds[at]) = measure(row, &keys);
            sums[at] = Key::census_of(&keys).0 as u32;
        }
        let (mut are_hands, sets) = (true, self.table.sets);
        for at in 0..ROWS {
            are_hands &= !tiles[at].is_multiple_of(3) & (tiles[at] <= sets.full_size());
            let is_closed = tiles[at] >= sets.waiting_size();
            let [pairs, orphans] = special(Census(sums[at].into()), is_closed, self.table);
            missing[at] = pairs.min(orphans).min(missing[at]).wrapping_sub(wilds[at]);
        }
        are_hands.then_some(missing)
    }
}
