//! Counts of complete hands with three players and with 17 tiles, against published figures.
//!
//! The numbers of deals are from Sheauhaw Jang's first-deal simulator. There are too many hands to
//! ask about each, so the memo is asked about each suit, and the suits' counts are multiplied.

use std::ops::Range;

use pungchow::engine::{Hand, Rules, Table, Value, is_complete, shanten};

type Counts = [u8; 34];

/// Count vectors and their deals, for each number of tiles.
type BySize = [(u128, u128); 18];

/// Shows `visit` every vector of at most `room` tiles, all of these kinds and in play.
fn for_each_vector(
    counts: Counts,
    kinds: Range<usize>,
    room: u8,
    table: &Table,
    visit: &mut impl FnMut(Counts),
) {
    let Some(kind) = kinds.clone().next() else { return visit(counts) };
    let copies = if table.kinds().bits() >> kind & 1 == 1 { room.min(4) } else { 0 };
    for count in 0..=copies {
        let mut counts = counts;
        counts[kind] = count;
        for_each_vector(counts, kind + 1..kinds.end, room - count, table, visit);
    }
}

/// The vectors of one suit that are sets, with or without a pair.
fn complete_suits(kinds: Range<usize>, table: &Table) -> BySize {
    let mut found = BySize::default();
    for_each_vector([0; 34], kinds.clone(), table.sets().full_size(), table, &mut |mut counts| {
        let size = usize::from(counts.iter().sum::<u8>());
        let deals: u128 = counts.iter().map(|&count| [1, 4, 6, 4, 1][usize::from(count)]).product();
        if size % 3 == 0 {
            counts[kinds.end % 34] = 2; // A pair, from the next suit.
        }
        let Ok(hand) = Hand::from_counts(&counts, table.sets()) else { return };
        let complete = is_complete(&hand, table).unwrap();
        assert_eq!(shanten(&hand, table) == Ok(-1), complete, "{hand}");
        if complete {
            found[size] = (found[size].0 + 1, found[size].1 + deals);
        }
    });
    found
}

fn standard_hands(preset: &str) -> (u128, u128) {
    let forms = [("forms", Value::Names(vec!["standard".into()]))];
    let table = *preset.parse::<Rules>().unwrap().with(&forms).unwrap().table();
    let suits = [0..9, 9..18, 18..27, 27..34].map(|kinds| complete_suits(kinds, &table));
    let joined = suits.into_iter().reduce(|a, b| {
        std::array::from_fn(|size| {
            let one_pair = (0..=size).filter(|part| part % 3 + (size - part) % 3 <= 2);
            let products =
                one_pair.map(|part| (a[part].0 * b[size - part].0, a[part].1 * b[size - part].1));
            products.fold((0, 0), |sum, product| (sum.0 + product.0, sum.1 + product.1))
        })
    });
    joined.unwrap()[usize::from(table.sets().full_size())]
}

#[test]
fn standard_hands_of_three_players() {
    assert_eq!(standard_hands("sanma"), (2_657_681, 1_072_362_602_896));
}

#[test]
fn standard_hands_of_five_sets() {
    assert_eq!(standard_hands("taiwanese"), (118_856_487, 1_554_490_175_889_888));
}

/// Eight pairs turns only on how many kinds are held how often, so one hand stands for all alike.
#[test]
fn hands_of_eight_pairs() {
    let forms = [("forms", Value::Names(vec!["eight_pairs".into()]))];
    let table = *"taiwanese".parse::<Rules>().unwrap().with(&forms).unwrap().table();
    let choose = |of: usize, count: usize| {
        (0..count).fold(1, |ways, at| ways * (of - at) / (at + 1)) as u128
    };
    let (mut vectors, mut deals) = (0, 0);
    for (fours, threes, twos) in (0..5 * 6 * 9).map(|n| (n % 5, n / 5 % 6, n / 30)) {
        let Some(ones) = 17usize.checked_sub(4 * fours + 3 * threes + 2 * twos) else { continue };
        let mut counts = [vec![4; fours], vec![3; threes], vec![2; twos], vec![1; ones]].concat();
        counts.resize(34, 0);
        let hand = Hand::from_counts(&counts.try_into().unwrap(), table.sets()).unwrap();
        if is_complete(&hand, &table).unwrap() {
            let ways = choose(34, fours)
                * choose(34 - fours, threes)
                * choose(34 - fours - threes, twos)
                * choose(34 - fours - threes - twos, ones);
            vectors += ways;
            deals += ways * 4u128.pow((threes + ones) as u32) * 6u128.pow(twos as u32);
        }
    }
    assert_eq!((vectors, deals), (457_452_864, 169_740_015_515_136));
}
