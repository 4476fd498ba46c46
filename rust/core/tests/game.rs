//! What only a Rust program can ask of a game.

use pungchow::engine::{
    ByPlayer, Deal, DealEvent, End, Ending, Entry, Game, Kong, Outcome, Player, Result, Rules,
    Scored, Standing, Terms, Value, Wind, settle, standing,
};

fn usual(preset: &str) -> Result<Game> {
    let rules = preset.parse()?;
    Game::new(&rules, Terms::usual(&rules))
}

fn with_events(end: End, events: &[DealEvent]) -> Outcome {
    let mut outcome = Outcome::from(end);
    outcome.events.extend_from_slice(events);
    outcome
}

#[test]
fn a_deal_is_played_out_where_a_win_does_not_end_it() -> Result<()> {
    let sichuan: Rules = "sichuan".parse()?;
    let deal = Deal::default();
    let win = DealEvent::win(Wind::West, Scored::from_total(1), None);
    let played_out = with_events(End::PlayedOut, &[win]);
    assert_eq!(deal.after(played_out.clone(), &[], &sichuan)?.dealer, Wind::West);
    assert_eq!(deal.after(Outcome::drawn(&[]), &[], &sichuan)?, deal);
    assert!(deal.after(Outcome::won(&[Wind::West]), &[], &sichuan).is_err());
    assert!(deal.after(played_out, &[], &Rules::RIICHI).is_err());
    Ok(())
}

#[test]
fn kongs_are_paid_at_once_or_ignored() -> Result<()> {
    let kongs = [DealEvent::kong(Wind::South, Kong::Concealed)];
    let sichuan = usual("sichuan")?;
    assert_eq!(sichuan.paid_so_far(&kongs)?.net(Wind::South), 6);
    // South is not ready at the end, and gives it back.
    assert_eq!(sichuan.settle(with_events(End::PlayedOut, &kongs))?.net().0, [0; 4]);

    let mcr = usual("mcr")?;
    let won = End::Won(Ending::won_by(Wind::South, Scored::from_total(8)));
    assert_eq!(mcr.paid_so_far(&kongs)?.payments, []);
    assert_eq!(mcr.settle(with_events(won.clone(), &kongs))?, mcr.settle(won.into())?);
    Ok(())
}

#[test]
fn an_entry_is_by_player_and_survives_json() -> Result<()> {
    let mut game = usual("riichi")?;
    game.record(&game.settle(Outcome::drawn(&[]))?)?;
    assert_eq!(game.dealer(), Player::ALL[1]);
    let mut outcome = Outcome::drawn(&[Wind::East]);
    outcome.riichi.push(Wind::East);
    let entry = game.settle(outcome)?;
    assert_eq!(entry.net().0, [-1000, 2000, -1000, -1000]);
    let text = serde_json::to_string(&entry).unwrap();
    assert_eq!(serde_json::from_str::<Entry>(&text).unwrap(), entry);
    game.record(&entry)?;
    let after = game.clone();
    assert!(game.record(&entry).is_err());
    assert_eq!(game, after);
    Ok(())
}

#[test]
fn a_resumed_game_ends_when_the_whole_one_would() -> Result<()> {
    let mut all_last = Deal::default();
    all_last.round = Wind::South;
    all_last.dealer = Wind::North;
    for (points, is_over) in [([30000, 25000, 25000, 20000], true), ([25000; 4], false)] {
        let terms = Terms::usual(&Rules::RIICHI);
        let mut game = Game::resumed(&Rules::RIICHI, terms, all_last, ByPlayer(points))?;
        assert_eq!((game.dealer(), game.points().0), (Player::ALL[3], points));
        assert!(!game.is_over());
        game.record(&game.settle(Outcome::drawn(&[]))?)?;
        assert_eq!(game.is_over(), is_over);
    }
    Ok(())
}

#[test]
fn every_usual_game_ends() -> Result<()> {
    for rules in Rules::presets() {
        let mut game = Game::new(rules, Terms::usual(rules))?;
        let mut hands = 0;
        while !game.is_over() {
            let outcome =
                if game.plays_on() { Outcome::drawn(&[]) } else { Outcome::won(&[Wind::South]) };
            game = game.after(outcome, &[], [0; 4])?;
            hands += 1;
        }
        let expected = match rules.preset() {
            "botzone" => 1,
            "wrc" | "ema" | "ema_2025" | "sichuan" | "sichuan_online" => 8,
            // Nobody reaches the goal, so there is an extra round.
            "riichi" | "mahjong_soul" => 12,
            "sanma" | "mahjong_soul_sanma" => 9,
            _ => 16,
        };
        assert_eq!(hands, expected, "{}", rules.preset());
    }
    Ok(())
}

#[test]
fn a_standing_follows_the_void_suit() -> Result<()> {
    let hand = "123456789m1199p".parse()?;
    let void =
        |suit: &str| "sichuan".parse::<Rules>()?.with(&[("void", Value::Name(suit.to_owned()))]);
    assert_eq!(standing(&hand, &void("s")?)?, Standing::Ready(0));
    assert_eq!(standing(&hand, &void("p")?)?, Standing::Pig);
    assert_eq!(standing(&"13579m13579p135s".parse()?, &Rules::MCR)?, Standing::Unready);
    Ok(())
}

#[test]
fn a_files_payments_keep_its_bases_several_winners() -> Result<()> {
    let file = "base = 'taiwanese'\n[options]\nmultiple_wins = 'all'\n[payments]\nstake = 2";
    let mut ending = Ending::won_by(Wind::South, Scored::from_total(3));
    ending.scores[Wind::West as usize] = Some(Scored::from_total(4));
    ending.winners.push(Wind::West);
    ending.discarder = Some(Wind::East);
    assert_eq!(settle(&ending, &Rules::from_toml(file)?)?.net(Wind::East), -14);
    Ok(())
}
