//! Seeded random play under every preset. At every choice the menus, which cached masks and gates
//! steer, are held against `claims` and `declarations`, which are asked outright.
//!
//! `PUNGCHOW_HANDS=1000000 cargo test --release -p pungchow --lib referee` plays a million hands.

use super::play::Phase;
use super::{Action, ActionKind, Event, Play, Referee};
use crate::calls::{Situation, claims, declarations};
use crate::game::Terms;
use crate::rules::{Declaration, Rules, Value};
use crate::shape::{discards, waits};
use crate::tile::{Player, Tile};

fn tables() -> Vec<Rules> {
    let name = |text: &str| Value::Name(text.into());
    let with = |preset: &str, options: &[(&str, Value)]| {
        preset.parse::<Rules>().unwrap().with(options).unwrap()
    };
    let mut tables = Rules::presets().to_vec();
    tables.extend([
        with(
            "sichuan_online",
            &[("blood_river", Value::Flag(true)), ("kong_after_claim", Value::Flag(true))],
        ),
        with("sichuan", &[("wild", name("7z"))]),
        with(
            "riichi",
            &[("jokers", Value::Number(4)), ("max_kongs", Value::NONE), ("exchange", name("dice"))],
        ),
        with("sanma", &[("wild", name("5z")), ("private_walls", Value::Flag(true))]),
        with(
            "mcr",
            &[
                ("wild", name("1z")),
                ("min_points", Value::Number(0)),
                ("passed_win", name("higher")),
            ],
        ),
        with("taiwanese", &[("jokers", Value::Number(2)), ("multiple_wins", name("all"))]),
        with("hong_kong", &[("min_faan", Value::Number(0)), ("refill", name("pairs"))]),
    ]);
    tables
}

/// Mostly plays towards a win and makes every call, so that the rare paths are reached.
fn choose(game: &Referee, player: Player, rng: &mut fastrand::Rng) -> Action {
    let legal = game.legal(player);
    let last = legal[legal.len() - 1];
    let hand = game.play.sides[player].hand;
    match (legal[0].kind(), last.kind()) {
        _ if rng.u8(..20) == 0 => legal[rng.usize(..legal.len())],
        (ActionKind::Pass, ActionKind::Chow | ActionKind::Pung) if rng.u8(..3) > 0 => Action::Pass,
        (ActionKind::Discard, ActionKind::Discard) => {
            let best = discards(&hand, game.play.rules_of(player).table(), &[]).unwrap();
            let is_of = |kind: Tile| {
                legal.iter().find(|action| action.tile().map(Tile::kind) == Some(kind))
            };
            *best.iter().find_map(|discard| is_of(discard.tile.kind())).unwrap_or(&last)
        }
        _ => last,
    }
}

/// What the calls allow a player who is subject to nothing that only the table knows.
fn calls_of(play: &Play, player: Player) -> Vec<Action> {
    let side = &play.sides[player];
    let rules = play.rules_of(player);
    let in_riichi = side.declared.is_some() && rules.customs().has_riichi();
    let situation = Situation::default().in_riichi(in_riichi).frozen(!side.won.is_empty());
    let calls = match (play.phase, play.this_turn.drawn) {
        (Phase::Turn, Some(drawn)) if player == play.turn => {
            declarations(&side.hand, drawn, situation, rules)
        }
        (Phase::Offer(tile, call), _) if player != play.turn && !side.is_out => {
            let source = play.seats().source(play.seat(play.turn), play.seat(player)).unwrap();
            claims(&side.hand, tile, source, call.map(|call| call.kind), situation, rules)
        }
        _ => Ok(Vec::new()),
    };
    calls.unwrap().iter().map(Action::from).collect()
}

fn check_menus(game: &Referee) {
    let play = &game.play;
    for player in play
        .players()
        .filter(|&player| !play.sides[player].has_answered || play.phase == Phase::Turn)
    {
        let side = &play.sides[player];
        let legal = game.legal(player);
        let calls = calls_of(play, player);
        if side.hand.is_waiting() && !play.is_preparing {
            let outright = waits(&side.hand, play.rules_of(player).table());
            assert_eq!(Ok(side.waits), outright, "{} in {:?}", side.hand, play.phase);
        }
        let is_locked =
            side.declared.is_some() && play.rules().customs().declaration == Declaration::Ready;
        let is_plain =
            play.allows_kong() && play.stock.left_for(player) > 0 && play.kongs < 4 && !is_locked;
        for &call in &calls {
            let is_due = match call {
                Action::Win => play.may_win(player).is_ok(),
                Action::Riichi(_) => play.may_declare(),
                _ if is_plain => true,
                _ => continue,
            };
            assert_eq!(legal.contains(&call), is_due, "{call} of {}", side.hand);
        }
        let follows_calls = matches!(play.phase, Phase::Offer(..))
            || play.phase == Phase::Turn && play.this_turn.drawn.is_some();
        for action in legal.iter().filter(|_| follows_calls) {
            use ActionKind::*;
            assert!(
                matches!(action.kind(), Pass | Discard | Ready | Abort) || calls.contains(action),
                "{action} of {}",
                side.hand
            );
        }
    }
}

/// A state that is given only what one player sees must come to the same view.
fn check_view(game: &Referee, player: Player) {
    let Some(Event::Start(start)) = game.events.first() else { return };
    let mut play = Play::new(start.clone(), &game.fixed.rules).unwrap();
    for event in game.events[1..].iter().filter(|event| event.is_seen_by(Some(player))) {
        play.apply(&event.as_seen_by(Some(player), game.rules().flow().hidden_kongs)).unwrap();
    }
    let mut menu = super::Menu::new();
    play.list(player, &mut menu);
    assert_eq!(play.view(Some(player), menu), game.view(Some(player)));
}

fn check_copies(game: &Referee, player: Player, seed: u64) {
    let other = game.redeal(player, seed.into()).unwrap();
    if !game.legal(player).is_empty() {
        assert_eq!(other.view(Some(player)), game.view(Some(player)));
    }
    for original in [game, &other] {
        let json = original.to_json();
        let back = Referee::from_json(&json).unwrap();
        assert_eq!((back.to_json(), back.menus), (json, original.menus));
        assert!(back.outcomes().eq(original.outcomes()));
    }
}

#[test]
fn random_play_keeps_to_the_calls() {
    let tables = tables();
    let hands: usize = std::env::var("PUNGCHOW_HANDS").map_or(4000, |hands| hands.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut taken = std::collections::BTreeSet::new();
    for rules in &tables {
        let mut played = 0;
        let mut won = 0;
        while played < hands.div_ceil(tables.len()) {
            let terms = Terms { deals: Some(6), ..Terms::usual(rules) };
            let mut game = Referee::new(rules, terms, rng.u64(..).into()).unwrap();
            while let Some(player) = rng.choice(Vec::from_iter(game.to_act())) {
                check_menus(&game);
                let anyone = rules.seats().player(rng.usize(..rules.seats().count())).unwrap();
                match rng.u16(..1000) {
                    0 => check_copies(&game, anyone, rng.u64(..)),
                    1..50 => check_view(&game, anyone),
                    _ => {}
                }
                let action = choose(&game, player, &mut rng);
                taken.insert(action.kind());
                game.act(player, action).unwrap();
            }
            let net: i64 = game.outcomes().flat_map(|outcome| outcome.net).sum();
            assert_eq!(net, -1000 * i64::from(game.accounts().deal().sticks), "{}", rules.preset());
            played += game.outcomes().len();
            won += game.outcomes().filter(|outcome| !outcome.wins.is_empty()).count();
        }
        assert!(won > 0, "no hand was won under {}", rules.preset());
    }
    assert_eq!(
        taken.len(),
        <ActionKind as crate::named::Named>::ALL.len(),
        "only {taken:?} were taken"
    );
}
