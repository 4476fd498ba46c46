//! The text of the IJCAI data set: a move a line, and one hand a match.

use std::str::FromStr;

use super::Format;
use super::botzone::{Match, tile};
use super::record::{Record, Worth, damaged};
use crate::error::{Result, refuse};
use crate::referee::{Action, ActionKind, Amounts};
use crate::rules::Rules;
use crate::tile::Player;

/// More words than any line has.
const MOST_WORDS: usize = 32;

pub fn read(text: &str, rules: Option<&Rules>) -> Result<Record> {
    let mut game = Match::new(Format::Ijcai, rules)?;
    let mut winner = None;
    for line in text.lines().skip(1) {
        let words = Vec::from_iter(line.split_whitespace().take(MOST_WORDS));
        take_line(&words, &mut game, &mut winner).map_err(|why| game.record.hands.place(why))?;
    }
    Ok(game.record)
}

fn take_line(words: &[&str], game: &mut Match, winner: &mut Option<Player>) -> Result<()> {
    match *words {
        [] => Ok(()),
        ["Wind", round] => game.begin(number(round)?),
        ["Player", player, ref rest @ ..] => {
            if rest.first() == Some(&"Hu") {
                *winner = Some(Player::try_from(number::<usize>(player)?)?);
            }
            // The claims that were beaten follow the one that stood.
            words.split(|&word| word == "Ignore").try_for_each(|words| take_move(words, game))?;
            // Every beaten claim is listed, so all the others passed.
            if matches!(rest.first(), Some(&("Chi" | "Peng" | "Gang" | "Hu"))) {
                game.pass_the_rest()?;
            }
            Ok(())
        }
        ["Fan", fan, ..] => {
            let winner = winner.ok_or_else(|| damaged("there are fan, but nobody has won"))?;
            game.record.hands.last()?.worth[winner] = Some(Worth::Total(number(fan)?));
            Ok(())
        }
        ["Huang"] => {
            game.record.hands.last()?.script.has_end = true;
            Ok(())
        }
        ["Score", ref net @ ..] if net.len() == 4 => {
            game.end(net.iter().copied().map(number).collect::<Result<Amounts>>()?)
        }
        _ => refuse!(Log, "the line \"{:.60}\" cannot be read", words.join(" ")),
    }
}

fn take_move(words: &[&str], game: &mut Match) -> Result<()> {
    let ["Player", player, verb, code, ..] = *words else {
        refuse!(Log, "the move \"{:.60}\" cannot be read", words.join(" "));
    };
    let player = Player::try_from(number::<usize>(player)?)?;
    let named = tile(code)?;
    match verb {
        "Deal" => game.deal(player, words[3..].iter().copied()),
        "Draw" => game.draw(player, named),
        "Play" => game.play(player, Action::Discard(named)),
        "AnGang" => game.play(player, Action::ConcealedKong(named)),
        "BuGang" => game.play(player, Action::AddedKong(named)),
        "Chi" => game.claim(player, ActionKind::Chow, Some(named)),
        "Peng" => game.claim(player, ActionKind::Pung, Some(named)),
        "Gang" => game.claim(player, ActionKind::Kong, Some(named)),
        "Hu" => game.win(player),
        _ => refuse!(Log, "\"{verb:.20}\" is no move"),
    }
}

fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().map_err(|_| damaged(format_args!("\"{word:.20}\" is not the number that is due")))
}
