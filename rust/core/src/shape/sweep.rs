//! A few rows of a batch at once, at a plain table that is [quick](super::Quick).
//!
//! Only the standard form needs the memo, row by row. The other two are sums over the census, so a
//! second pass works them out with a row in each lane of a vector.

use super::Table;
use super::form::{OUT_OF_REACH, standard};
use super::layout::slot;
use super::quick::{may_be_special, special};
use crate::engine::Sets;
use crate::hand::row;
use crate::hand::{Census, Digits, Key};

/// The most rows in a sweep.
pub(crate) const ROWS: usize = 32;

/// Whether each row is complete. It is `None` if one makes no hand.
#[inline(always)]
pub(crate) fn is_complete(rows: &[[Digits; 4]], table: &Table) -> Option<[bool; ROWS]> {
    let missing = nearest(rows, table, |keys| u8::from(!standard::is_complete(keys)))?;
    Some(missing.map(|missing| missing == 0))
}

/// The waits of each row, as bits. It is `None` if one is not waiting, or may wait in another form.
#[inline(always)]
pub(crate) fn waits(rows: &[[Digits; 4]], table: &Table) -> Option<[u64; ROWS]> {
    let mut waits = [0; ROWS];
    for (digits, waits) in rows.iter().zip(&mut waits) {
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
pub(crate) fn shanten(rows: &[[Digits; 4]], table: &Table) -> Option<[i8; ROWS]> {
    let ruler = table.ruler();
    let missing = nearest(rows, table, |keys| {
        let sets = usize::from(Key::census_of(keys).tiles() / 3);
        ruler.distance(keys, slot(sets.min(Sets::MOST), 1))
    })?;
    Some(missing.map(|missing| missing as i8 - 1))
}

#[inline(always)]
fn nearest(
    rows: &[[Digits; 4]],
    table: &Table,
    of_sets: impl Fn(&[Key; 4]) -> u8,
) -> Option<[u8; ROWS]> {
    // A hand of one tile fills the places that have no row.
    let (mut missing, mut sums) = ([OUT_OF_REACH; ROWS], [Census::of(1, 0, false).0 as u32; ROWS]);
    for ((digits, missing), sums) in rows.iter().zip(&mut missing).zip(&mut sums) {
        let keys = row::keys(digits);
        (*missing, *sums) = (of_sets(&keys), Key::census_of(&keys).0 as u32);
    }
    let mut are_hands = true;
    for (missing, sums) in missing.iter_mut().zip(sums) {
        let census = Census(sums.into());
        are_hands &= !census.tiles().is_multiple_of(3) & (census.tiles() <= table.sets.full_size());
        let [pairs, orphans] = special(census, census.tiles() >= table.sets.waiting_size(), table);
        *missing = pairs.min(orphans).min(*missing);
    }
    are_hands.then_some(missing)
}
