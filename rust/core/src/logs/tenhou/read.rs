//! Reads tenhou.net/6.

use serde::Deserialize;
use serde_json::Value;

use super::order::{Column, in_order};
use super::{JUST_DRAWN, tile};
use crate::error::{Result, refuse};
use crate::logs::Format;
use crate::logs::record::{Hands, Record, ToldHand, Worth, bad_json, damaged, in_hand};
use crate::logs::riichi::{Lobby, discard, indicators, kong_kind, seems_to_have_reds, start_at};
use crate::referee::{Action, ActionKind, Amounts, Step};
use crate::rules::Rules;
use crate::tile::{ByPlayer, Player, Seats, Tile};

/// A thousand hands take about half of this.
const MOST_BYTES: usize = 4 << 20;
/// More takes than one player has in a hand.
const MOST_TAKES: usize = 64;

#[derive(Deserialize)]
struct Game {
    log: Vec<Vec<Value>>,
    #[serde(default)]
    name: Vec<String>,
    #[serde(default)]
    rule: Rule,
    sc: Option<Vec<f64>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Rule {
    disp: String,
    aka: Option<u8>,
    aka51: Option<u8>,
    aka52: Option<u8>,
    aka53: Option<u8>,
    /// Our own key, for rules that the others cannot name.
    pungchow: Option<Rules>,
}

impl Rule {
    pub fn rules(&self, players: usize, hands: &Hands) -> Result<Rules> {
        if let Some(rules) = &self.pungchow {
            return Ok(rules.clone());
        }
        let each = [self.aka51.filter(|_| players == 4), self.aka52, self.aka53];
        let counts = Vec::from_iter(each.into_iter().flatten());
        let red_fives = match counts.first().copied().or(self.aka) {
            Some(count) if count > 1 || counts.iter().any(|&other| other != count) => {
                refuse!(Log, "its red fives are not one in each suit, and no rules here have that")
            }
            Some(count) => count == 1,
            None => self.disp.contains('赤') || seems_to_have_reds(hands),
        };
        let is_mahjong_soul =
            ["の間", "大会戦", "Room"].iter().any(|word| self.disp.contains(word));
        // Mahjong Soul's converters do not write 喰, though its tables allow open tanyao.
        let names_length = self.disp.contains(['東', '南']);
        let open_tanyao = self.disp.contains('喰') || is_mahjong_soul || !names_length;
        Lobby { players, is_mahjong_soul, red_fives, open_tanyao }.rules()
    }
}

pub fn read(text: &str, rules: Option<&Rules>) -> Result<Record> {
    if text.len() > MOST_BYTES {
        refuse!(Log, "a game of tenhou.net/6 has at most {} MiB of text", MOST_BYTES >> 20);
    }
    let game: Game = serde_json::from_str(text).map_err(bad_json)?;
    let mut hands = Hands::default();
    for (number, lists) in (1..).zip(&game.log) {
        read_hand(lists, &mut hands).map_err(|why| in_hand(number, why))?;
    }
    let players = hands.0.first().map_or(4, |hand| hand.start.points.len());
    let rules = rules.cloned().map_or_else(|| game.rule.rules(players, &hands), Ok)?;
    let mut record = Record { hands, names: game.name, ..Record::new(Format::Tenhou, rules) };
    if game.rule.disp.contains('東') || game.rule.disp.contains("East") {
        record.terms.rounds = Some(1);
    }
    if let Some(pairs) = game.sc.filter(|pairs| !pairs.is_empty()) {
        record.is_whole = true;
        record.final_points = Some(pairs.iter().step_by(2).take(4).map(|&at| at as i64).collect());
    }
    Ok(record)
}

fn read_hand(lists: &[Value], hands: &mut Hands) -> Result<()> {
    if !(16..=17).contains(&lists.len()) {
        refuse!(Log, "it has {} lists, not 17", lists.len());
    }
    let [number, honba, sticks] = typed(&lists[0], "its number, honba and sticks")?;
    let mut start = start_at(number, honba, sticks)?;
    let seats = if list(&lists[13])?.is_empty() { Seats::THREE } else { Seats::FOUR };
    start.points = typed(&lists[1], "its points")?;
    start.points.truncate(seats.count());
    let dealer = start.dealer;

    let hand = hands.begin(start)?;
    hand.script.dora = indicators(tiles(&lists[2])?)?;
    hand.script.ura = indicators(tiles(&lists[3])?)?;
    let mut columns = ByPlayer::<Column>::default();
    for (player, own) in Player::ALL.into_iter().zip(lists[4..16].chunks(3)) {
        let dealt = tiles(&own[0])?[..].try_into();
        hand.script.dealt[player] = dealt.map_err(|_| damaged("a dealt hand is too long"))?;
        columns[player] = column(player, list(&own[1])?, list(&own[2])?)?;
    }
    let result = lists.get(16).map_or(Ok(&[][..]), list)?;
    let (wins, last) = read_result(result, hand)?;
    hand.script.steps = in_order(&columns, seats, dealer, last)?;
    hand.script.steps.extend(wins);
    Ok(())
}

/// Takes the payments, and returns the wins and who gave or drew their tile.
fn read_result(result: &[Value], hand: &mut ToldHand) -> Result<(Vec<Step>, Option<Player>)> {
    let mut wins = Vec::new();
    let mut last = None;
    if result.first().is_none_or(|name| name == "不明") {
        return Ok((wins, last));
    }
    hand.pay([]);
    for part in result[1..].chunks(2) {
        hand.pay(typed::<Amounts>(&part[0], "its payments")?);
        if let Some([winner, giver, rest @ ..]) = part.get(1).map(list).transpose()? {
            let winner: Player = typed(winner, "its winner")?;
            let giver = typed(giver, "who gave the tile")?;
            hand.worth[winner] = rest.get(1).and_then(Value::as_str).and_then(counted);
            wins.push(Step::win(winner, giver));
            last = Some(giver);
        }
    }
    Ok((wins, last))
}

/// The fu and han of a value such as `30符2飜2000点`. A limit's name has none.
fn counted(value: &str) -> Option<Worth> {
    let (fu, rest) = value.split_once('符')?;
    Some(Worth::Counted { fu: fu.parse().ok()?, han: rest.split_once('飜')?.0.parse().ok()? })
}

fn column(player: Player, takes: &[Value], moves: &[Value]) -> Result<Column> {
    if takes.len().max(moves.len()) > MOST_TAKES {
        refuse!(Log, "{player} has more turns than a hand has");
    }
    let takes: Vec<Step> =
        takes.iter().map(|take| read_take(player, take)).collect::<Result<_>>()?;
    let read = |(at, made)| read_move(player, made, takes.get(at));
    let moves = moves.iter().enumerate().map(read).collect::<Result<_>>()?;
    Ok(Column { takes, moves })
}

fn read_take(player: Player, take: &Value) -> Result<Step> {
    if let Some(code) = take.as_u64() {
        return Ok(Step::Draw(player, tile(code)?));
    }
    let (letter, at, mut tiles) = lettered(take)?;
    let chairs_on = match at {
        0 => 3,
        1 => 2,
        _ => 1,
    };
    let action = match letter {
        'm' => Action::Kong(kong_kind(tiles)?),
        'c' => Action::new(ActionKind::Chow, Some(tiles.remove(at)), &tiles, None)?,
        'p' => Action::new(ActionKind::Pung, Some(tiles.remove(at)), &tiles, None)?,
        _ => refuse!(Log, "{take} is no call"),
    };
    Ok(Step::Answer(player, action, Some(Player::ALL[(player.index() + chairs_on) % 4])))
}

fn read_move(player: Player, made: &Value, take: Option<&Step>) -> Result<Option<Step>> {
    let riichi = made.as_str().and_then(|text| text.strip_prefix('r')?.parse().ok());
    let step = match (made.as_u64().or(riichi), take) {
        (Some(0), Some(Step::Answer(_, Action::Kong(_), _))) => return Ok(None),
        (Some(JUST_DRAWN), Some(&Step::Draw(_, drawn))) => {
            discard(player, drawn, riichi.is_some(), false)
        }
        (Some(code), _) => discard(player, tile(code)?, riichi.is_some(), true),
        (None, _) => {
            let action = match lettered(made)? {
                ('a', _, tiles) => Action::ConcealedKong(kong_kind(tiles)?),
                ('k', _, tiles) => Action::AddedKong(kong_kind(tiles)?),
                ('f', ..) => Action::Kita,
                _ => refuse!(Log, "{made} is no discard"),
            };
            Step::Turn(player, action.into())
        }
    };
    Ok(Some(step))
}

/// The letter of a call such as `45p4545`, the place of the tile after it, and all its tiles.
fn lettered(call: &Value) -> Result<(char, usize, Vec<Tile>)> {
    let text = call.as_str().filter(|text| text.is_ascii() && text.len() <= 9).unwrap_or_default();
    let at = text.find(|letter: char| letter.is_ascii_lowercase());
    let Some(at) = at.filter(|at| at % 2 == 0 && text.len() % 2 == 1 && at + 1 < text.len()) else {
        refuse!(Log, "{call} is no tile and no call");
    };
    let digits = [&text[..at], &text[at + 1..]].concat();
    let codes =
        (0..digits.len()).step_by(2).map(|from| digits[from..from + 2].parse().unwrap_or(0));
    Ok((text.as_bytes()[at].into(), at / 2, codes.map(tile).collect::<Result<_>>()?))
}

fn list(value: &Value) -> Result<&[Value]> {
    match value.as_array() {
        Some(items) => Ok(items),
        None => refuse!(Log, "a list is due, not {value}"),
    }
}

fn tiles(value: &Value) -> Result<Vec<Tile>> {
    typed::<Vec<u64>>(value, "a list of tiles")?.into_iter().map(tile).collect()
}

fn typed<'a, T: Deserialize<'a>>(value: &'a Value, what: &str) -> Result<T> {
    T::deserialize(value).map_err(|why| damaged(format_args!("{what}: {why}")))
}
