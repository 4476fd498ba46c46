//! The core beside the xiangting crate: `cargo bench -p pungchow-benches`.
//!
//! Unless a name says otherwise, each side starts from the same 34 counts and checks them.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use fastrand::Rng;
use pungchow::engine::batch::Row;
use pungchow::engine::{self, Hand, Meld, MeldKind, Rules, Sets, Tile, Win, Wind};
use xiangting::PlayerCount::Four;

const HANDS: usize = 10_000;

/// Makes the counts of a hand of 14 tiles.
type Maker = fn(&mut Rng) -> Row;

const WORKLOADS: [(&str, Maker); 3] = [
    ("dealt", |rng| drawn_from(34, rng)),
    ("complete", complete),
    ("one suit", |rng| drawn_from(9, rng)),
];

fn drawn_from(kinds: usize, rng: &mut Rng) -> Row {
    let mut counts = [0; Tile::KINDS];
    rng.choose_multiple(0..4 * kinds, 14).into_iter().for_each(|tile| counts[tile / 4] += 1);
    counts
}

fn complete(rng: &mut Rng) -> Row {
    let mut counts = [0; Tile::KINDS];
    counts[rng.usize(..34)] = 2;
    for _ in 0..4 {
        let low = 9 * rng.usize(..3) + rng.usize(..7);
        let set = if rng.f32() < 0.7 { [low, low + 1, low + 2] } else { [rng.usize(..34); 3] };
        set.into_iter().for_each(|kind| counts[kind] += 1);
    }
    if counts.iter().all(|&count| count <= 4) { counts } else { complete(rng) }
}

fn rows(make: Maker) -> Vec<Row> {
    let mut rng = Rng::with_seed(1);
    (0..HANDS).map(|_| make(&mut rng)).collect()
}

#[inline(always)]
fn hand(row: &Row) -> Hand {
    Hand::from_counts(row, Sets::Four).unwrap()
}

fn seventh(hand: &Hand) -> Tile {
    hand.tiles().nth(6).unwrap()
}

/// The row without its seventh tile.
fn thirteen(row: &Row) -> Row {
    *hand(row).discard(seventh(&hand(row))).unwrap().counts()
}

/// The row with its first pung melded, if it has one.
fn with_a_meld(row: &Row) -> Option<Hand> {
    let (mut rest, kind) = (*row, row.iter().position(|&count| count == 3)?);
    rest[kind] = 0;
    let pung = Meld::new(MeldKind::Pung, &[Tile::from_index(kind)?; 3]).ok()?;
    Hand::with_melds(&rest, &[pung], Sets::Four).ok()
}

fn time<I, O>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    inputs: &[I],
    job: impl Fn(&I) -> O,
) {
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |timer| {
        timer.iter(|| inputs.iter().for_each(|input| drop(black_box(job(black_box(input))))));
    });
}

fn shape(criterion: &mut Criterion) {
    let table = black_box(Rules::RIICHI.table());
    for (workload, make) in WORKLOADS {
        let (group, rows) = (&mut criterion.benchmark_group(workload), rows(make));
        let thirteens = Vec::from_iter(rows.iter().map(thirteen));
        let melded = Vec::from_iter(rows.iter().filter_map(with_a_meld));

        time(group, "is_complete", &rows, |row| engine::is_complete(&hand(row), table));
        time(group, "decompose", &rows, |row| engine::decompose(&hand(row), None, table));
        time(group, "waits", &thirteens, |row| engine::waits(&hand(row), table));
        time(group, "shanten", &rows, |row| engine::shanten(&hand(row), table));
        time(group, "shanten, xiangting", &rows, |row| {
            xiangting::calculate_replacement_number(row, Four)
        });
        time(group, "shanten, a Hand with a meld", &melded, |hand| engine::shanten(hand, table));
        time(group, "useful_tiles", &thirteens, |row| engine::useful_tiles(&hand(row), table));
        time(group, "useful_tiles, xiangting", &thirteens, |row| {
            xiangting::calculate_necessary_tiles(row, Four)
        });
    }
}

fn score(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("score");
    let won = rows(complete).into_iter().map(|row| hand(&row));
    // The same hands for every rule set, so only those within the British limit on chows.
    let won = Vec::from_iter(
        won.filter(|hand| engine::is_complete(hand, Rules::BRITISH.table()).unwrap()),
    );
    let won = Vec::from_iter(won.into_iter().map(|hand| (hand, seventh(&hand))));
    for rules in [Rules::MCR, Rules::RIICHI, Rules::HONG_KONG, Rules::CLASSICAL, Rules::BRITISH] {
        time(group, rules.preset(), &won, |(hand, tile)| {
            engine::score(hand, &Win::new(Wind::South, Wind::East).on(*tile), &rules)
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(30);
    targets = shape, score
}
criterion_main!(benches);
