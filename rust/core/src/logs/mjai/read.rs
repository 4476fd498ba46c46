//! An mjai log: an event or an array of them a line, or `{"events": [...]}`.

use serde::Deserialize;
use serde_json::Deserializer;

use super::message::{Kind, MOST_MESSAGES, Message, Pai};
use super::turn::{Turn, leading_turn};
use crate::error::{Result, refuse};
use crate::logs::Format;
use crate::logs::record::{AtMost, Hands, Record, Worth, bad_json_after};
use crate::logs::riichi::{
    Lobby, add_indicator, discard, indicators, kong_kind, seems_to_have_reds,
};
use crate::referee::{Action, ActionKind, Amounts, Step};
use crate::rules::Rules;
use crate::tile::Player;

/// What each player starts with, where a log has no scores.
const START: i64 = 25_000;

type Messages = AtMost<Message, MOST_MESSAGES>;

#[derive(Deserialize)]
struct Wrapped {
    events: Option<Messages>,
}

#[derive(Default)]
struct Reading {
    names: Vec<String>,
    hands: Hands,
    players: usize,
    red_fives: Option<bool>,
    /// Who has called riichi, and has yet to discard.
    declaring: Option<Player>,
    is_whole: bool,
    final_points: Option<Amounts>,
}

pub fn read(text: &str, rules: Option<&Rules>) -> Result<Record> {
    let mut reading = Reading::default();
    reading.read_all(text).map_err(|why| reading.hands.place(why))?;
    let Reading { names, hands, players, red_fives, is_whole, final_points, .. } = reading;
    let red_fives = red_fives.unwrap_or_else(|| seems_to_have_reds(&hands));
    let lobby = Lobby { players, is_mahjong_soul: false, red_fives, open_tanyao: true };
    let rules = rules.cloned().map_or_else(|| lobby.rules(), Ok)?;
    Ok(Record { names, hands, is_whole, final_points, ..Record::new(Format::Mjai, rules) })
}

impl Reading {
    fn read_all(&mut self, text: &str) -> Result<()> {
        let mut rest = text.trim_ascii_start();
        if rest.starts_with('{')
            && let (Wrapped { events: Some(events) }, later) = leading(rest, text)?
        {
            self.take_all(events)?;
            rest = later.trim_ascii_start();
        }
        while !rest.is_empty() {
            if let Some((turn, later)) = leading_turn(rest) {
                self.take_turn(turn)?;
                rest = later;
            } else if rest.starts_with('[') {
                let (messages, later) = leading(rest, text)?;
                self.take_all(messages)?;
                rest = later;
            } else {
                let (message, later) = leading(rest, text)?;
                self.take(&message)?;
                rest = later;
            }
            rest = rest.trim_ascii_start();
        }
        Ok(())
    }

    fn take_all(&mut self, messages: Messages) -> Result<()> {
        messages.0.iter().try_for_each(|message| self.take(message))
    }

    fn take(&mut self, message: &Message) -> Result<()> {
        match message.kind {
            Kind::Tsumo => self.take_turn(Turn::Draw(message.actor()?, message.tile()?)),
            Kind::Dahai => {
                let is_drawn = message.tsumogiri.unwrap_or(true);
                self.take_turn(Turn::Discard(message.actor()?, message.tile()?, is_drawn))
            }
            _ => self.take_rarer(message)?.map_or(Ok(()), |step| self.hands.last()?.push(step)),
        }
    }

    #[inline]
    fn take_turn(&mut self, turn: Turn) -> Result<()> {
        self.hands.last()?.push(match turn {
            Turn::Draw(player, tile) => Step::Draw(player, tile),
            Turn::Discard(player, tile, is_drawn) => {
                discard(player, tile, self.declaring.take() == Some(player), !is_drawn)
            }
        })
    }

    fn take_rarer(&mut self, message: &Message) -> Result<Option<Step>> {
        let consumed = Pai::all_shown(&message.consumed)?;
        // Among three players, some converters count a claim's target by four chairs.
        let giver = message.target.filter(|_| self.players == 4);
        let claim = |action| Ok(Some(Step::Answer(message.actor()?, action, giver)));
        let on_turn = |action: Action| Ok(Some(Step::Turn(message.actor()?, action.into())));
        let meld = |kind| Action::new(kind, Some(message.tile()?), &consumed, None);
        match message.kind {
            Kind::Chi => return claim(meld(ActionKind::Chow)?),
            Kind::Pon => return claim(meld(ActionKind::Pung)?),
            Kind::Daiminkan => {
                let four = consumed.into_iter().chain([message.tile()?]);
                return claim(Action::Kong(kong_kind(four)?));
            }
            Kind::Ankan => return on_turn(Action::ConcealedKong(kong_kind(consumed)?)),
            Kind::Kakan => return on_turn(Action::AddedKong(message.tile()?.kind())),
            Kind::Kita => return on_turn(Action::Kita),
            Kind::Hora => return self.win(message).map(Some),
            Kind::Ryukyoku => self.end(message)?,
            Kind::Reach => self.declaring = Some(message.actor()?),
            Kind::Dora => add_indicator(&mut self.hands.last()?.script.dora, message.indicator()?)?,
            Kind::StartKyoku => self.deal(message)?,
            Kind::StartGame if !self.hands.0.is_empty() => {
                refuse!(Log, "a second game begins, but not at the start of a line")
            }
            Kind::StartGame => {
                self.names =
                    message.names.as_ref().map(|names| names.0.clone()).unwrap_or_default();
                self.red_fives = message.aka_flag;
            }
            Kind::EndGame => {
                self.is_whole = true;
                self.final_points = message.scores.as_deref().copied();
            }
            Kind::Tsumo | Kind::Dahai | Kind::ReachAccepted | Kind::EndKyoku | Kind::Other => {}
        }
        Ok(None)
    }

    fn deal(&mut self, message: &Message) -> Result<()> {
        if self.is_whole {
            refuse!(Log, "a hand is dealt after the end of the game");
        }
        let mut start = message.start()?;
        if self.hands.0.is_empty() {
            self.players = message.dealt().count();
            if start.points.is_empty() {
                start.points = message.dealt().map(|_| START).collect();
            }
        }
        self.declaring = None;
        let hand = self.hands.begin(start)?;
        hand.carries_sticks = message.kyotaku.is_none();
        hand.script.dora.push(message.indicator()?);
        for (dealt, tiles) in hand.script.dealt.0.iter_mut().zip(message.dealt()) {
            *dealt = Pai::all_shown(tiles)?;
        }
        Ok(())
    }

    fn win(&mut self, message: &Message) -> Result<Step> {
        let player = message.actor()?;
        let ura = indicators(Pai::all_shown(&message.ura_markers.unwrap_or_default())?)?;
        let hand = self.hands.last()?;
        if !ura.is_empty() {
            hand.script.ura = ura;
        }
        hand.worth[player] = message.hora_points.map(Worth::Total);
        self.end(message)?;
        Ok(Step::win(player, message.target()?))
    }

    fn end(&mut self, message: &Message) -> Result<()> {
        let hand = self.hands.last()?;
        hand.script.has_end = true;
        hand.points = message.scores.as_deref().copied();
        if let Some(deltas) = &message.deltas {
            hand.pay(**deltas);
        }
        Ok(())
    }
}

/// The JSON value that `rest` begins with, and the text after it. `rest` is the end of `text`.
fn leading<'a, T: Deserialize<'a>>(rest: &'a str, text: &str) -> Result<(T, &'a str)> {
    let mut values = Deserializer::from_str(rest).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, &rest[values.byte_offset()..])),
        Some(Err(why)) => {
            let lines = text[..text.len() - rest.len()].matches('\n').count();
            Err(bad_json_after(lines, &why))
        }
        None => refuse!(Log, "its JSON is cut off"),
    }
}
