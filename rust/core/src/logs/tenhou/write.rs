//! Writes tenhou.net/6.

use serde::Deserialize;
use serde_json::{Value, json};

use super::read::Rule;
use super::{JUST_DRAWN, code};
use crate::error::Result;
use crate::logs::Log;
use crate::logs::record::Hands;
use crate::logs::riichi::{expect_riichi, unwritable};
use crate::named::Named;
use crate::referee::{Abort, Amounts, Event, Finished, Win};
use crate::rulesets::riichi::RiichiBook;
use crate::rulesets::riichi::points::Base;
use crate::scoring::{Detail, Element, Unit};
use crate::tile::{ByPlayer, Player, Tile, Wind};

const FORMAT: &str = "tenhou.net/6";

impl Log {
    /// The log as the JSON of tenhou.net/6, with nothing hidden.
    ///
    /// # Errors
    ///
    /// If the rules are not riichi's.
    pub fn to_tenhou(&self) -> Result<String> {
        let book = expect_riichi(self.rules(), FORMAT)?;
        let hands = self.hands().map(|(events, finished)| write_hand(events, finished, book));
        let mut names = self.names.clone();
        names.resize(4, String::new());
        let mut game = json!({
            "title": ["", ""],
            "name": names,
            "rule": self.rule(book),
            "log": hands.collect::<Result<Vec<_>>>()?,
        });
        if self.is_whole {
            let mut pairs = [0; 8].map(Value::from);
            let points = self.points();
            for placing in self.accounts.placings() {
                let at = placing.player.index();
                pairs[2 * at] = points[at].into();
                pairs[2 * at + 1] = (placing.result() as f64 / 1000.0).into();
            }
            game["sc"] = json!(pairs);
        }
        Ok(game.to_string())
    }

    fn rule(&self, book: &dyn RiichiBook) -> Value {
        let rules = self.rules();
        let players = rules.seats().count();
        let has_reds = rules.customs().red_fives;
        let words = [
            if players == 3 { "三" } else { "" },
            if rules.preset().starts_with("mahjong_soul") { "銅の間" } else { "般" },
            if self.accounts.terms().rounds == Some(1) { "東" } else { "南" },
            if book.options().open_tanyao { "喰" } else { "" },
            if has_reds { "赤" } else { "" },
        ];
        let mut rule = json!({"disp": words.concat(), "aka": u8::from(has_reds)});
        let named = Rule::deserialize(&rule).map(|rule| rule.rules(players, &Hands::default()));
        if !matches!(named, Ok(Ok(named)) if named == *rules) {
            rule["pungchow"] = json!(rules);
        }
        rule
    }
}

/// One chair's deal, takes and discards.
type Chair = [Vec<Value>; 3];

fn write_hand(
    events: &[Event],
    finished: Option<&Finished>,
    book: &dyn RiichiBook,
) -> Result<Value> {
    let mut lists = Vec::new();
    let mut chairs = ByPlayer::<Chair>::default();
    let mut dora = Vec::new();
    let mut ura = Vec::new();
    let mut pungs: Vec<(Tile, String)> = Vec::new();
    for event in events {
        let [dealt, takes, discards] = &mut chairs[event.player().unwrap_or_default()];
        match *event {
            Event::Start(ref start) => {
                let number = 4 * start.round.index() + start.dealer.index();
                lists.push(json!([number, start.honba, start.sticks]));
                lists.push(of_four(start.points));
            }
            Event::Deal { tiles, .. } => dealt.extend(sorted(&tiles).into_iter().map(Value::from)),
            Event::Indicator { tile } => dora.push(code(tile)),
            Event::Ura { tiles } => ura.extend(tiles.into_iter().map(code)),
            Event::Draw { tile: Some(tile), .. } => takes.push(code(tile).into()),
            Event::Discard { tile, drawn, declares, .. } => {
                let code = if drawn { JUST_DRAWN } else { code(tile) };
                discards.push(if declares { format!("r{code}").into() } else { code.into() });
            }
            Event::Chow { tile, tiles, .. } => takes.push(call('c', tile, &tiles, 0).into()),
            Event::Pung { player, giver, tile, tiles } => {
                let pung = call('p', tile, &tiles, place(player, giver, &tiles));
                takes.push(pung.as_str().into());
                pungs.push((tile.kind(), pung));
            }
            Event::Kong { player, giver, tile, tiles } => {
                takes.push(call('m', tile, &tiles, place(player, giver, &tiles)).into());
                discards.push(0.into());
            }
            Event::AddedKong { tile, .. } => {
                let own = pungs.iter().filter(|(kind, _)| *kind == tile.kind());
                let letter = format!("k{}", code(tile));
                discards.extend(own.map(|(_, pung)| pung.replace('p', &letter).into()));
            }
            Event::ConcealedKong { mut tiles, .. } => {
                tiles.sort();
                discards.push(call('a', tiles[3], &tiles[..3], 3).into());
            }
            Event::Kita { .. } => discards.push("f44".into()),
            Event::Answer { .. } | Event::Stick { .. } => {}
            Event::Win { .. } | Event::Show { .. } | Event::End { .. } => {}
            _ => return Err(unwritable(event, FORMAT)),
        }
    }
    lists.extend([json!(dora), json!(ura)]);
    lists.extend(chairs.0.into_iter().flatten().map(Value::from));
    lists.push(finished.map_or(json!(["不明"]), |hand| result(hand, book)));
    Ok(lists.into())
}

fn of_four(mut amounts: Amounts) -> Value {
    amounts.resize(4, 0);
    json!(amounts)
}

/// A red five comes after the plain ones.
fn sorted(tiles: &[Tile]) -> Vec<u64> {
    let mut tiles = tiles.to_vec();
    tiles.sort_by_key(|tile| (tile.kind(), tile.is_red()));
    tiles.into_iter().map(code).collect()
}

/// Where a claimed tile goes among the others: first from the left, and last from the right.
fn place(player: Player, giver: Player, others: &[Tile]) -> usize {
    match (giver.index() + 4 - player.index()) % 4 {
        3 => 0,
        2 => 1,
        _ => others.len(),
    }
}

fn call(letter: char, tile: Tile, others: &[Tile], place: usize) -> String {
    let mut words = Vec::from_iter(sorted(others).iter().map(u64::to_string));
    words.insert(place, format!("{letter}{}", code(tile)));
    words.concat()
}

fn result(hand: &Finished, book: &dyn RiichiBook) -> Value {
    let outcome = &hand.outcome;
    let name = match outcome.reason {
        Some(Abort::NineTerminals) => "九種九牌",
        Some(Abort::FourWinds) => "四風連打",
        Some(Abort::FourRiichi) => "四家立直",
        Some(Abort::FourKongs) => "四槓散了",
        Some(Abort::ThreeWins) => "三家和了",
        None if !outcome.wins.is_empty() => "和了",
        None if !outcome.nagashi.is_empty() => {
            return json!(["流し満貫", of_four(hand.paid(None))]);
        }
        None if outcome.ready.is_empty() => "全員不聴",
        None if outcome.ready.len() == outcome.net.len() => "全員聴牌",
        None => return json!(["流局", of_four(hand.paid(None))]),
    };
    let mut parts = vec![json!(name)];
    for win in &outcome.wins {
        let giver = win.discarder.unwrap_or(win.player);
        let mut told =
            [win.player, giver, win.liable.unwrap_or(win.player)].map(|at| json!(at)).to_vec();
        told.push(value(win, book).into());
        let counted = win.score.elements.iter().filter(|element| element.pattern.unit != Unit::Fu);
        told.extend(counted.map(|element| yaku(element, win).into()));
        parts.extend([of_four(hand.paid(Some(win.player))), told.into()]);
    }
    parts.into()
}

/// Such as `30符2飜2000点`, `満貫2000-4000点` or `満貫4000点∀`.
fn value(win: &Win, book: &dyn RiichiBook) -> String {
    let Detail::Riichi { han, fu, yakuman, .. } = win.score.detail else { return String::new() };
    let base = if yakuman > 0 { Base::yakuman(yakuman) } else { Base::of(han, fu, book.options()) };
    let name = match base.name() {
        None => &format!("{fu}符{han}飜"),
        Some("mangan") => "満貫",
        Some("haneman") => "跳満",
        Some("baiman") => "倍満",
        Some("sanbaiman") => "三倍満",
        Some(_) => "役満",
    };
    let share = |payer| base.share(payer, win.facts.seat, book.payers());
    match (win.discarder, win.facts.seat) {
        (Some(_), _) => format!("{name}{}点", win.score.total),
        (None, Wind::East) => format!("{name}{}点∀", share(Wind::South)),
        (None, _) => format!("{name}{}-{}点", share(Wind::South), share(Wind::East)),
    }
}

/// In Tenhou's wording, which its viewer and the review sites go by.
fn yaku(element: &Element, win: &Win) -> String {
    let wind = |wind: Wind| ["東", "南", "西", "北"][wind.index()];
    let name = match &*element.pattern.id {
        "jikaze" => format!("自風 {}", wind(win.facts.seat)),
        "bakaze" => format!("場風 {}", wind(win.facts.round)),
        "double_riichi" => "両立直".into(),
        "nuki_dora" => "ドラ".into(),
        _ => element.pattern.native_name.replace('么', "幺"),
    };
    match element.pattern.unit {
        Unit::Yakuman => format!("{name}(役満)"),
        _ => format!("{name}({}飜)", element.value * element.count),
    }
}
