//! Shanten, useful tiles and splits against their definition: try every legal complete hand.
//!
//! The hands are crowded into a few kinds, so that their melds often hold copies that they need.

mod definition;
mod game;

use definition::{Counts, nearest};
use fastrand::Rng;
use game::{Game, Menu, Recipe, alike, chows};
use pungchow::engine::{
    Form, Hand, Meld, MeldKind, Rules, Sets, Split, Tile, decompose, is_complete, shanten,
    useful_tiles, waits,
};

fn tiles(kinds: &[usize]) -> Vec<Tile> {
    kinds.iter().filter_map(|&kind| Tile::from_index(kind)).collect()
}

/// A group from the menu, most often one that lies within the crowded kinds.
fn pick(rng: &mut Rng, menu: &Menu, crowd: &[usize], usable: &[usize]) -> Option<Vec<usize>> {
    let within = |kinds: &[usize]| {
        Vec::from_iter(menu.iter().filter(|g| g.iter().all(|k| kinds.contains(k))))
    };
    let near = rng.choice(within(crowd)).filter(|_| rng.u8(..8) > 0);
    near.or_else(|| rng.choice(within(usable))).cloned()
}

fn random_meld(rng: &mut Rng, crowd: &[usize], usable: &[usize]) -> Option<Meld> {
    let (kind, menu) = match rng.u8(..10) {
        0 => return Some(Meld::default()),
        1 => (MeldKind::Kong, alike(4, 0..34)),
        2 => (MeldKind::ConcealedKong, alike(4, 0..34)),
        3..6 => (MeldKind::Pung, alike(3, 0..34)),
        _ => (MeldKind::Chow, chows()),
    };
    Meld::new(kind, &tiles(&pick(rng, &menu, crowd, usable)?)).ok()
}

/// A full hand a few tiles from complete, unless the dice make an illegal one.
fn random_hand(rng: &mut Rng, game: &Game) -> Option<Hand> {
    let (table, usable) = (game.rules.table(), rng.choice(&game.usable)?);
    let in_play = Vec::from_iter(table.kinds().iter().map(Tile::index));
    let (low, width) = (rng.usize(..usable.len()), rng.choice([2, 4, 4, 4, 9])?);
    let others = [*rng.choice(usable)?, *rng.choice(usable)?];
    let crowd = Vec::from_iter(usable[low..].iter().copied().take(width).chain(others));
    let melds = rng.choice([0, 0, 0, 1, 1, 1, 2, 2, 3, game.sets])?;
    let melds: Vec<_> =
        (0..melds).map(|_| random_meld(rng, &crowd, usable)).collect::<Option<_>>()?;

    // Now and then the hand is of a form that is not allowed, or has too many chows.
    let form = rng.choice(Vec::from_iter(table.forms()))?;
    let choices = match rng.u8(..10) {
        0 => Game::new(["mcr", "taiwanese"][game.sets - 4]).recipes(Form::Standard, &melds),
        _ => game.recipes(form, &melds),
    };
    let Recipe { courses, distinct } = rng.choice(choices)?;
    let most_copies = if distinct { 2 } else { 4 + usize::from(game.fifth_copy != "never") };
    let mut kinds = Vec::new();
    for mut menu in courses.into_iter().flat_map(|(menu, groups)| vec![menu; groups]) {
        let copies = |kind: &usize| kinds.iter().filter(|&other| other == kind).count();
        menu.retain(|group| group.iter().all(|kind| copies(kind) < most_copies));
        kinds.extend(pick(rng, &menu, &crowd, usable)?);
    }
    let wilds = Vec::from_iter(table.wilds().iter().map(Tile::index));
    let (slips, made_wild) =
        (rng.choice([0, 0, 1, 1, 2, 3, 5, 9])?, rng.choice([0, 1, 1, 2, 2, 3, 4])?);
    for turn in 0..slips + if wilds.is_empty() { 0 } else { made_wild } {
        let place = rng.usize(..kinds.len());
        let from = if turn >= slips {
            &wilds
        } else if rng.u8(..4) > 0 {
            &crowd
        } else {
            &in_play
        };
        kinds[place] = *rng.choice(from)?;
    }
    let norths =
        if game.rules.seats().winds().len() == 3 { rng.u8(..=7).saturating_sub(3) } else { 0 };
    let hand =
        Hand::from_tiles(&tiles(&kinds), &melds, table.sets()).ok()?.with_norths(norths).ok()?;
    table.admit(&hand).is_ok().then_some(hand)
}

/// Checks this many full hands under some rules, and each again without one tile.
fn check(rules: &str, hands: usize) {
    let (game, mut rng) = (Game::new(rules), Rng::with_seed(hands as u64));
    let table = game.rules.table();
    for _ in 0..hands {
        let full =
            std::iter::repeat_with(|| random_hand(&mut rng, &game)).flatten().next().unwrap();
        let mut expected = nearest(&full, &game);
        assert_eq!(shanten(&full, table), Ok(expected.shanten), "{full} under {rules}");
        assert_eq!(is_complete(&full, table), Ok(expected.shanten == -1), "{full} under {rules}");

        let splits = decompose(&full, None, table).unwrap();
        let mut found = Vec::from_iter(splits.iter().map(|split| (split.form, concealed(split))));
        expected.splits.retain(|_| expected.shanten == -1);
        found.sort();
        expected.splits.sort();
        assert!(found == expected.splits, "{full} under {rules} has the splits {splits:?}");

        check_waiting(&full.discard(rng.choice(full.tiles()).unwrap()).unwrap(), &game, rules);
    }
}

fn concealed(split: &Split) -> Counts {
    let in_sets = split.sets().iter().filter(|set| !set.melded).flat_map(|set| set.tiles());
    let pairs = matches!(split.form, Form::SevenPairs | Form::EightPairs | Form::AllPairHonours);
    let singles = split.singles().repeat(1 + usize::from(pairs));
    let pair = split.pair.as_slice().repeat(2 - usize::from(split.form == Form::ThirteenOrphans));
    let mut counts = [0; 34];
    in_sets.chain(singles).chain(pair).for_each(|kind| counts[kind.index()] += 1);
    counts
}

fn check_waiting(hand: &Hand, game: &Game, rules: &str) {
    let (expected, table) = (nearest(hand, game), game.rules.table());
    let wins = if expected.shanten == 0 { expected.useful } else { 0 };
    assert_eq!(shanten(hand, table), Ok(expected.shanten), "{hand} under {rules}");
    assert_eq!(useful_tiles(hand, table).unwrap().bits(), expected.useful, "{hand} under {rules}");
    assert_eq!(waits(hand, table).unwrap().bits(), wins, "{hand} under {rules}");
}

const WILDS: [&str; 3] =
    ["wild=5m jokers=4", "wild=7z jokers=4 fifth_copy=melds", "wild=2p jokers=4 fifth_copy=always"];

#[test]
fn the_standard_form() {
    check("mcr forms=standard", 10_000);
    check("mcr forms=standard pair_258=true", 2_000);
}

#[test]
fn the_standard_form_with_wilds() {
    for wilds in WILDS {
        check(&format!("mcr forms=standard {wilds}"), 1_500);
        check(&format!("mcr forms=standard pair_258=true {wilds}"), 700);
    }
}

#[test]
fn every_chow_limit() {
    for limit in (0..4).map(|most| format!("british forms=standard max_chows={most}")) {
        check(&limit, 2_000);
        for options in WILDS {
            check(&format!("{limit} {options}"), 150);
            check(&format!("{limit} {options} pair_258=true"), 60);
        }
    }
}

#[test]
fn each_special_form_with_and_without_its_option_and_wilds() {
    let forms = [
        ("riichi forms=seven_pairs", 300),
        ("mcr forms=seven_pairs", 300),
        ("mcr forms=thirteen_orphans", 300),
        ("mcr forms=honours_knitted", 300),
        ("mcr forms=knitted_straight", 3_000),
        ("british forms=all_pair_honours", 300),
        ("british forms=gates_of_heaven", 300),
        ("british forms=gates_of_heaven gates_any_extra=true", 300),
        ("british forms=snake", 300),
        ("british forms=snake snake=wriggly", 3_000),
        ("british forms=knitting", 300),
        ("british forms=triple_knitting", 300),
        ("taiwanese forms=eight_pairs", 150),
        ("changsha forms=any_tiles", 60),
    ];
    for (rules, hands) in forms {
        check(rules, hands);
        WILDS.iter().for_each(|wilds| check(&format!("{rules} {wilds}"), hands / 4));
    }
}

#[test]
fn the_forms_of_each_preset_together() {
    Rules::presets().iter().for_each(|rules| check(rules.preset(), 150));
}

#[test]
fn kinds_that_are_not_in_play() {
    check("sanma", 4_000);
    check("sichuan void=p", 1_500);
    check("sichuan", 500);
    for rules in ["sanma", "sanma pair_258=true", "sichuan void=m", "sichuan pair_258=true"] {
        WILDS.iter().for_each(|wilds| check(&format!("{rules} {wilds}"), 120));
    }
}

#[test]
fn five_sets() {
    check("taiwanese", 1_500);
    WILDS.iter().for_each(|wilds| check(&format!("taiwanese {wilds}"), 150));
}

/// These overflow a tally or a table that was made for 14 tiles.
#[test]
fn five_sets_of_one_suit_or_of_sixteen_kinds() {
    let (game, mut rng) = (Game::new("taiwanese"), Rng::with_seed(16));
    for (wall, hands) in
        [(Vec::from_iter((0..36).map(|tile| tile / 4)), 400), (Vec::from_iter(0..34), 8)]
    {
        for _ in 0..hands {
            let kinds = rng.choose_multiple(wall.iter().copied(), 16);
            check_waiting(
                &Hand::from_tiles(&tiles(&kinds), &[], Sets::Five).unwrap(),
                &game,
                "taiwanese",
            );
        }
    }
}

/// Chance too seldom leaves a knitted straight waiting on a kind that its meld has used up.
#[test]
fn a_knitted_straight_with_every_meld_and_every_tile() {
    let game = Game::new("mcr forms=knitted_straight");
    let sorts = [
        (MeldKind::Chow, chows()),
        (MeldKind::Pung, alike(3, 0..34)),
        (MeldKind::Kong, alike(4, 0..34)),
    ];
    for (kind, menu) in sorts {
        for meld in menu.iter().map(|group| Meld::new(kind, &tiles(group)).unwrap()) {
            let beside = |extra| tiles(&[0, 3, 6, 10, 13, 16, 20, 23, 26, extra]);
            for hand in
                (0..34).flat_map(|extra| Hand::from_tiles(&beside(extra), &[meld], Sets::Four))
            {
                check_waiting(&hand, &game, "mcr");
            }
        }
    }
}
