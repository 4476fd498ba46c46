//! A program as it could be written against release 0.1: it builds each struct whole, matches each
//! enum with no `_` arm, and names each capacity. It must compile for ever, so only add to it.

#![expect(clippy::disallowed_methods, reason = "they are what is tested")]

use pungchow::explain::{self, Explanation, Step};
use pungchow::*;

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

#[test]
fn tiles_hands_and_splits() -> Result<()> {
    let names: [String; 45] = std::array::from_fn::<_, { Tile::COUNT }, _>(|_| String::new());
    assert!(Tile::all().all(|tile| names[tile.index()].is_empty()) && Tile::new(45).is_none());
    assert_eq!(Wind::West.others(), [Wind::North, Wind::East, Wind::South]);

    let hand: Hand = "11123m chow(456p) chow(789s) pung(777z) 1f".parse()?;
    let (tiles, bonus): (ArrayVec<[Tile; 14]>, ArrayVec<[Tile; 8]>) = (hand.tiles(), hand.bonus());
    assert_eq!(Hand::from_tiles(&[&tiles[..], &bonus].concat(), hand.melds())?, hand);
    assert!(Rules::PRESETS.iter().all(|rules| shanten(&hand, rules.forms()).is_ok()));

    let mut forms = Forms::of(&[Form::Standard, Form::SevenPairs, Form::ThirteenOrphans]);
    assert_eq!(forms, Rules::RIICHI.forms());
    let split = decompose(&hand, Some(tile("3m")), forms)?[0];
    let Split { form, sets, pair, singles, placement } = split;
    let _: (ArrayVec<[Set; 4]>, ArrayVec<[Tile; 14]>) = (sets, singles);
    assert_eq!(Split { form, sets, pair, singles, placement }, split);
    assert_eq!(split.to_string(), "standard: 123m [456p] [789s] [777z] 11m");
    let ranked: ArrayVec<[Discard; 14]> = discards(&hand, forms, &[])?;
    assert_eq!(ranked[0].count, Live::new(&hand, &[])?.total(ranked[0].useful));

    forms.max_chows = 2;
    assert!(!is_complete(&hand, forms));
    let Explanation { groups: _, steps, missing: _ } = Explanation::new(&hand, forms);
    let over_limit = steps.into_iter().filter(|Step { depth: _, taken: _, left: _, outcome }| {
        use explain::Outcome::*;
        match outcome {
            Open | NoGroup | SecondPair | Repeat | TooFewTiles | NotAllowed | Split => false,
            TooManyChows => true,
        }
    });
    assert_eq!(over_limit.count(), 1);
    Ok(())
}

#[test]
fn calls() -> Result<()> {
    let hand: Hand = "1123m456p789s111z".parse()?;
    let anything = Situation::default();
    let calls = claims(&hand, tile("1m"), Source::Left, None, anything, &Rules::MCR)?;
    let letters =
        calls.iter().map(|&Call { kind, tile: _, consumed: _, source: _, forbidden: _ }| {
            use CallKind::*;
            match kind {
                Chow => 'c',
                Pung => 'p',
                Kong | ConcealedKong | AddedKong | Riichi => '?',
                Win => 'w',
            }
        });
    assert_eq!(String::from_iter(letters), "cpw");
    assert_eq!(hand.apply(&calls[1], &Rules::MCR)?.melds().len(), 1);
    let Resolution { seats, aborted } =
        resolve(&[None, Some(calls[0]), None, None], Wind::East, &Rules::MCR)?;
    assert_eq!((&seats[..], aborted), (&[Wind::South][..], false));
    Ok(())
}

#[test]
fn scores_and_payments() -> Result<()> {
    let win = Win {
        tile: Some(tile("2m")),
        seat: Wind::South,
        round: Wind::East,
        self_drawn: false,
        last_tile: false,
        last_of_kind: false,
        replacement: false,
        robbed_kong: false,
        first_turn: false,
        double_kong: false,
        original_call: false,
        thirteenth_win: false,
        riichi: true,
        double_riichi: false,
        ippatsu: false,
        dora_indicators: &[tile("1m")],
        ura_indicators: &[],
    };
    let Score { total, reason, elements, split, detail } =
        score(&"234567m345p23499s".parse()?, &win, &Rules::RIICHI)?;
    match detail {
        Detail::Riichi { han, fu, yakuman } => assert_eq!((han, fu, yakuman), (3, 30, 0)),
        Detail::Sum | Detail::Classical { points: _, doubles: _ } => panic!("{detail:?}"),
    }
    assert!(elements.iter().all(|element| RuleSet::Riichi.patterns().contains(&element.pattern)));

    let score = Score { total, reason, elements, split, detail };
    let (rule_set, seat, self_drawn) = (RuleSet::Riichi, Wind::South, Some(false));
    let ending = Ending {
        scores: [
            Some(Scored::Total(0)),
            Some(Scored::Score { score, rule_set, seat, self_drawn }),
            None,
            None,
        ],
        winners: vec![seat],
        discarder: Some(Wind::North),
        liable: None,
        honba: 1,
        sticks: 0,
    };
    let payments = vec![Payment { payer: Some(Wind::North), payee: seat, amount: 4200 }];
    assert_eq!(settle(&ending, &Rules::RIICHI)?, Settlement { payments });
    assert_eq!(settle_draw(&[seat], &Rules::RIICHI).net(), [-1000, 3000, -1000, -1000]);

    let outcome = Outcome::Won { winners: &[seat] };
    match outcome {
        Outcome::Won { winners: _ } | Outcome::Drawn { ready: _ } | Outcome::Aborted => {}
    }
    let next = Deal { round: Wind::East, dealer: Wind::South, honba: 0, sticks: 0 };
    assert_eq!(Deal::default().after(outcome, &[], &Rules::RIICHI)?, next);
    Ok(())
}

#[test]
fn options_and_errors() {
    for Setting { name, about: _, value } in Rules::HONG_KONG.settings() {
        match value {
            Value::Flag(_) | Value::Number(_) | Value::Name(_) => {}
            Value::Names(_) | Value::Numbers(_) => {}
        }
        assert_eq!(Rules::HONG_KONG.with(&[(name, value)]), Ok(Rules::HONG_KONG));
    }
    match "12".parse::<pungchow::Hand>().unwrap_err().kind() {
        ErrorKind::Notation { position } => assert_eq!(position, 0),
        kind @ (ErrorKind::Hand
        | ErrorKind::Call
        | ErrorKind::Rules
        | ErrorKind::Type
        | ErrorKind::Argument) => panic!("{kind:?}"),
    }
}

#[test]
fn no_joker_or_extracted_north_gets_in() -> Result<()> {
    for (text, what) in [("11m1j", "a joker"), ("11m kita(4z)", "an extracted north")] {
        for refusal in [text.parse::<Hand>().unwrap_err(), parse_tiles(text).unwrap_err()] {
            assert_eq!(refusal.to_string(), format!("{what} needs the types of pungchow::engine"));
        }
    }
    let (mut hand, joker): (Hand, Tile) = ("123456789m1114z".parse()?, tile("1j"));
    assert!(Hand::from_tiles(&[joker], &[]).is_err());
    assert!(hand.draw(joker).is_err() && hand.insert(joker).is_err());
    assert_eq!(hand.size(), 13);
    Ok(())
}
