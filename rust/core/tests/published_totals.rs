//! Counts over every hand of 14 tiles, against published figures.
//!
//! The numbers of deals are from tomohxx's mahjong algorithm book and, for the Chinese Official
//! forms, wandm.syakuhati.com. A deal is a choice of 14 from the 136 tiles.

mod common;

use std::array;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use common::{Counts, SUITS, hand, only, size, vectors};
use pungchow::engine::{Form, Rules, Table, is_complete, shanten};

static STANDARD: LazyLock<Table> = LazyLock::new(|| only(Form::Standard, Rules::MCR));
const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];

/// The ways to draw these counts from four copies of each kind.
fn deals(counts: &Counts) -> u64 {
    counts.iter().map(|&count| [1, 4, 6, 4, 1][usize::from(count)]).product()
}

fn sum(a: &Counts, b: &Counts) -> Counts {
    array::from_fn(|kind| a[kind] + b[kind])
}

fn with(mut counts: Counts, kinds: &[usize]) -> Counts {
    kinds.iter().for_each(|&kind| counts[kind] += 1);
    counts
}

/// Count vectors, and their deals.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Total(u64, u64);

impl Total {
    fn add_if_complete(&mut self, counts: &Counts, table: &Table) {
        if is_complete(&hand(counts), table).unwrap() {
            *self = Self(self.0 + 1, self.1 + deals(counts));
        }
    }

    fn of(candidates: &BTreeSet<Counts>, form: Form) -> Self {
        let (mut total, table) = (Self::default(), only(form, Rules::MCR));
        candidates.iter().for_each(|counts| total.add_if_complete(counts, &table));
        total
    }
}

/// Shows `visit` each hand whose four suits are complete by themselves, whatever its pairs.
fn for_each_of_whole_suits(mut visit: impl FnMut(&Counts)) {
    let [m, p, s, z] = SUITS.map(|kinds| {
        let pair = [kinds.end % 34; 2];
        let mut by_size = vec![Vec::new(); 15];
        for counts in vectors(kinds).into_iter().filter(|counts| size(counts) % 3 != 1) {
            let paired = if size(&counts) % 3 == 2 { counts } else { with(counts, &pair) };
            if is_complete(&hand(&paired), &STANDARD).unwrap() {
                by_size[size(&counts)].push(counts);
            }
        }
        by_size
    });
    for m in m.concat() {
        for mp in p[..=14 - size(&m)].iter().flatten().map(|p| sum(&m, p)) {
            for mps in s[..=14 - size(&mp)].iter().flatten().map(|s| sum(&mp, s)) {
                z[14 - size(&mps)].iter().for_each(|z| visit(&sum(&mps, z)));
            }
        }
    }
}

/// Shows `visit` each way to add this many pairs, of the kinds from `low` up.
fn for_each_of_pairs(counts: Counts, low: usize, pairs: u8, visit: &mut impl FnMut(&Counts)) {
    if pairs == 0 {
        return visit(&counts);
    }
    for kind in (low..34).filter(|&kind| counts[kind] < 4) {
        for_each_of_pairs(with(counts, &[kind; 2]), kind, pairs - 1, visit);
    }
}

fn straights() -> impl Iterator<Item = Counts> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].into_iter();
    orders.map(|starts| array::from_fn(|kind| u8::from(kind < 27 && kind % 3 == starts[kind / 9])))
}

fn honours_and_knitted() -> BTreeSet<Counts> {
    let mut hands = BTreeSet::new();
    for sixteen in straights().map(|straight| with(straight, &ORPHANS[6..])) {
        for (a, b) in (0..34).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut counts = sixteen;
            (counts[a], counts[b]) = (0, 0);
            hands.extend((size(&counts) == 14).then_some(counts));
        }
    }
    hands
}

/// Each straight, with a pair and any three tiles.
fn knitted_straights() -> BTreeSet<Counts> {
    let threes = (0..34).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).map(move |c| [a, b, c])));
    let fives = threes.flat_map(|[a, b, c]| (0..34).map(move |pair| [a, b, c, pair, pair]));
    let table = only(Form::KnittedStraight, Rules::MCR);
    fives
        .flat_map(|five| straights().map(move |straight| with(straight, &five)))
        .filter(|counts| counts.iter().all(|&count| count <= 4))
        .filter(|counts| is_complete(&hand(counts), &table).unwrap())
        .collect()
}

#[test]
fn complete_hands_of_one_suit() {
    for kinds in &SUITS[..3] {
        let hands = vectors(kinds.clone()).into_iter().filter(|counts| size(counts) == 14);
        assert_eq!(Total::of(&hands.collect(), Form::Standard).0, 13_259);
    }
}

#[test]
fn complete_hands_of_every_form() {
    let (knitted, straights) = (honours_and_knitted(), knitted_straights());
    assert_eq!(Total::of(&knitted, Form::HonoursKnitted), Total(720, 193_273_528_320));
    assert_eq!(Total::of(&straights, Form::KnittedStraight), Total(11_016, 142_079_164_416));

    let [mut standard, mut riichi, mut mcr] = [Total::default(); 3];
    let mut add = |counts: &Counts| {
        standard.add_if_complete(counts, &STANDARD);
        riichi.add_if_complete(counts, Rules::RIICHI.table());
        mcr.add_if_complete(counts, Rules::MCR.table());
    };
    // Hands of pairs come in the second lot. No other two forms share a hand.
    for_each_of_whole_suits(|counts| {
        if counts.iter().any(|count| count % 2 == 1) {
            add(counts);
        }
    });
    for_each_of_pairs([0; 34], 0, 7, &mut add);
    (0..34).for_each(|extra| add(&with(with([0; 34], &ORPHANS), &[extra])));
    knitted.union(&straights).for_each(add);

    assert_eq!(standard, Total(11_498_658, 11_353_128_141_498));
    assert_eq!(riichi.1, 12_859_078_207_674);
    assert_eq!(mcr.1, 13_257_769_189_488);
}

/// For each size, one vector from each class that shanten cannot tell apart, with the class's deals.
type Classes = [Vec<(Counts, u64)>; 15];

/// Groups vectors by what seven pairs and thirteen orphans count in them, and by their standard
/// shanten beside each probe. Too few probes would join unlike vectors, and so miss the totals.
fn classes(vectors: impl Iterator<Item = (Counts, u64)>, free_suits: [usize; 2]) -> Classes {
    let probes: [_; 15] = array::from_fn(|size| probes(14 - size, free_suits));
    let mut found = HashMap::new();
    for (counts, deals) in vectors {
        let kinds = |copies| counts.iter().filter(|&&count| count >= copies).count();
        let orphans = |copies| ORPHANS.iter().filter(|&&kind| counts[kind] >= copies).count();
        let tallies = [size(&counts), kinds(1), kinds(2), orphans(1), orphans(2).min(1)];
        let beside = |probe| shanten(&hand(&sum(&counts, probe)), &STANDARD).unwrap();
        let answers = Vec::from_iter(probes[size(&counts)].iter().map(beside));
        found.entry((tallies, answers)).or_insert((counts, 0)).1 += deals;
    }
    let mut classes = Classes::default();
    found.into_values().for_each(|class| classes[size(&class.0)].push(class));
    classes
}

/// Each mix of partial chows and of one to four alike that has this many tiles and fits, spread
/// out, in the free suits.
fn probes(tiles: usize, free_suits: [usize; 2]) -> Vec<Counts> {
    const BLOCKS: [&[usize]; 5] = [&[0, 1], &[0], &[0; 2], &[0; 3], &[0; 4]];
    let places = free_suits.into_iter().flat_map(|suit| match suit {
        3 => vec![27, 28, 29, 30, 31, 32],
        _ => vec![9 * suit, 9 * suit + 4, 9 * suit + 7],
    });
    let (mut growing, mut probes) = (vec![([0; 34], 0)], vec![[0; 34]]);
    for place in places {
        let grow = |(counts, first): (Counts, usize)| {
            let kinds = move |block: usize| Vec::from_iter(BLOCKS[block].iter().map(|n| place + n));
            (first..BLOCKS.len()).map(move |block| (with(counts, &kinds(block)), block))
        };
        growing = growing.into_iter().flat_map(grow).collect();
        probes.extend(growing.iter().map(|probe| probe.0));
    }
    probes.retain(|probe| size(probe) == tiles && probe.iter().all(|&count| count <= 4));
    probes
}

/// Each class of `a` with each of `b` that makes from `least_size` to 14 tiles.
fn joined<'a>(
    a: &'a Classes,
    b: &'a Classes,
    least_size: usize,
) -> impl Iterator<Item = (Counts, u64)> + 'a {
    a.iter().flatten().flat_map(move |(counts, deals)| {
        let sizes = least_size.saturating_sub(size(counts))..=14 - size(counts);
        b[sizes].iter().flatten().map(move |other| (sum(counts, &other.0), deals * other.1))
    })
}

#[test]
fn riichi_shanten_of_every_deal() {
    let free_suits = [[2, 3], [2, 3], [0, 1], [0, 1]];
    let [m, p, s, z] = array::from_fn(|suit| {
        let weighed = |counts| (counts, deals(&counts));
        classes(vectors(SUITS[suit].clone()).into_iter().map(weighed), free_suits[suit])
    });
    let (mp, sz) = (classes(joined(&m, &p, 0), [2, 3]), classes(joined(&s, &z, 0), [0, 1]));

    let mut deals_from_complete = [0; 8];
    for (counts, deals) in joined(&mp, &sz, 14) {
        let shanten = shanten(&hand(&counts), Rules::RIICHI.table()).unwrap();
        deals_from_complete[(shanten + 1) as usize] += deals;
    }
    let published = [
        12_859_078_207_674,
        2_966_241_795_738_948,
        99_154_452_630_748_356,
        828_714_358_375_292_670,
        1_867_404_976_243_926_528,
        1_211_948_980_271_480_832,
        233_501_763_289_743_360,
        6_601_397_483_077_632,
    ];
    assert_eq!(deals_from_complete, published);
}
