//! Every hand of one suit, against a search that has no memo.

mod common;

use common::{Counts, SUITS, hand, only, size, vectors};
use pungchow::engine::{
    Form, Rules, SetKind, Split, Table, Value, decompose, is_complete, shanten, useful_tiles, waits,
};

/// The pair, and the lowest kind of each pung and of each chow.
type Reading = (usize, Vec<usize>, Vec<usize>);

/// Takes each possible pair, and then every order of sets, so it finds some readings twice.
fn plain_search(counts: &Counts) -> Vec<Reading> {
    fn take_sets(counts: Counts, reading: Reading, found: &mut Vec<Reading>) {
        let Some(low) = counts.iter().position(|&count| count > 0) else {
            return found.push(reading);
        };
        if let Some(rest) = without(counts, &[low; 3]) {
            let pungs = [&reading.1[..], &[low]].concat();
            take_sets(rest, (reading.0, pungs, reading.2.clone()), found);
        }
        if low < 27
            && low % 9 < 7
            && let Some(rest) = without(counts, &[low, low + 1, low + 2])
        {
            take_sets(rest, (reading.0, reading.1, [&reading.2[..], &[low]].concat()), found);
        }
    }

    let mut found = Vec::new();
    for pair in (0..34).filter(|&kind| counts[kind] >= 2) {
        take_sets(without(*counts, &[pair; 2]).unwrap(), (pair, vec![], vec![]), &mut found);
    }
    found.sort();
    found.dedup();
    found
}

fn without(mut counts: Counts, kinds: &[usize]) -> Option<Counts> {
    for &kind in kinds {
        counts[kind] = counts[kind].checked_sub(1)?;
    }
    Some(counts)
}

fn reading(split: &Split) -> Reading {
    let lows = |kind| split.sets().iter().filter(move |set| set.kind == kind).map(|set| set.low);
    let lows = |kind| lows(kind).map(|low| low.index()).collect();
    (split.pair.unwrap().index(), lows(SetKind::Pung), lows(SetKind::Chow))
}

/// The standard form alone, with at most 0 to 4 chows.
fn tables() -> [Table; 5] {
    let limited = |most| Rules::BRITISH.with(&[("max_chows", Value::Number(most))]).unwrap();
    [0, 1, 2, 3, 4].map(|most| only(Form::Standard, limited(most)))
}

/// Every vector of one suit that unknown melds fill up to this size.
fn hands_of_size(filled: usize) -> impl Iterator<Item = Counts> {
    SUITS.into_iter().flat_map(vectors).filter(move |counts| size(counts) % 3 == filled % 3)
}

#[test]
fn the_memo_has_exactly_the_splits_of_a_plain_search() {
    let tables = tables();
    for counts in hands_of_size(14) {
        let (hand, mut expected) = (hand(&counts), plain_search(&counts));
        for (max_chows, table) in tables.iter().enumerate().rev() {
            expected.retain(|reading| reading.2.len() <= max_chows);
            let mut found =
                Vec::from_iter(decompose(&hand, None, table).unwrap().iter().map(reading));
            found.sort();
            assert_eq!(found, expected, "{hand} with {max_chows} chows");
            assert_eq!(
                is_complete(&hand, table),
                Ok(!expected.is_empty()),
                "{hand} with {max_chows}"
            );
        }
        let is_split = !plain_search(&counts).is_empty();
        assert_eq!(shanten(&hand, &tables[4]).unwrap() == -1, is_split, "{hand}");
    }
}

#[test]
fn the_waits_are_exactly_the_tiles_that_give_a_split() {
    let tables = tables();
    for counts in hands_of_size(13) {
        let hand = hand(&counts);
        let suit = SUITS[hand.tiles().next().unwrap().suit()].clone();
        let fewest_chows = |kind: usize| {
            let mut drawn = counts;
            drawn[kind] += 1;
            Some((kind, plain_search(&drawn).iter().map(|reading| reading.2.len()).min()?))
        };
        let wins = Vec::from_iter(suit.filter(|&kind| counts[kind] < 4).filter_map(fewest_chows));
        for (max_chows, table) in tables.iter().enumerate() {
            let legal = wins.iter().filter(|win| win.1 <= max_chows);
            let expected: u64 = legal.map(|win| 1 << win.0).sum();
            let found = waits(&hand, table).unwrap();
            assert_eq!(found.bits(), expected, "{hand} with {max_chows} chows waits on {found}");
        }
        let table = &tables[4];
        assert_eq!(shanten(&hand, table).unwrap() == 0, !wins.is_empty(), "{hand}");
        if !wins.is_empty() {
            assert_eq!(useful_tiles(&hand, table), waits(&hand, table), "{hand}");
        }
    }
}
