//! Count vectors, and every way to fill one suit.

use std::ops::Range;

use pungchow::engine::{Form, Hand, Rules, Sets, Table, Value};

pub type Counts = [u8; 34];

pub const SUITS: [Range<usize>; 4] = [0..9, 9..18, 18..27, 27..34];

/// The hand of these counts, filled up with unknown melds.
pub fn hand(counts: &Counts) -> Hand {
    Hand::from_counts(counts, Sets::Four).expect("the counts make a legal hand")
}

/// The table of these rules, with just one form allowed.
pub fn only(form: Form, rules: Rules) -> Table {
    *rules.with(&[("forms", Value::Names(vec![form.to_string()]))]).unwrap().table()
}

pub fn size(counts: &Counts) -> usize {
    counts.iter().copied().map(usize::from).sum()
}

/// Every vector of at most 14 tiles, all of these kinds.
pub fn vectors(kinds: Range<usize>) -> Vec<Counts> {
    kinds.fold(vec![[0; 34]], |shorter, kind| {
        let extend = |mut counts: Counts| {
            (0..=4.min(14 - size(&counts) as u8)).map(move |count| {
                counts[kind] = count;
                counts
            })
        };
        shorter.into_iter().flat_map(extend).collect()
    })
}
