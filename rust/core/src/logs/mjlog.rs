//! Tenhou's XML, for four players and three.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event as Xml};

use super::Format;
use super::record::{Record, Worth, damaged};
use super::riichi::{Lobby, add_indicator, discard, indicators, start_at};
use crate::error::{Result, refuse};
use crate::referee::{Action, ActionKind, Amounts, Step};
use crate::rules::Rules;
use crate::tile::{Player, Tile};

/// The bits of a table's `type`.
const NO_REDS: i32 = 2;
const NO_OPEN_TANYAO: i32 = 4;
const TWO_ROUNDS: i32 = 8;
const THREE_PLAYERS: i32 = 16;

/// More numbers than any attribute has.
const MOST_NUMBERS: usize = 64;

struct Reading<'a> {
    record: Record,
    given_rules: Option<&'a Rules>,
    /// The id of the tile just drawn, until it or another is discarded.
    drawn: Option<i32>,
    /// Who has called riichi, and has yet to discard.
    declaring: Option<Player>,
}

pub fn read(text: &str, given_rules: Option<&Rules>) -> Result<Record> {
    let record = Record::new(Format::Mjlog, given_rules.unwrap_or(&Rules::RIICHI).clone());
    let mut reading = Reading { record, given_rules, drawn: None, declaring: None };
    reading.read_all(text).map_err(|why| reading.record.hands.place(why))?;
    Ok(reading.record)
}

impl Reading<'_> {
    fn read_all(&mut self, text: &str) -> Result<()> {
        let mut reader = Reader::from_str(text);
        let mut depth = 0;
        let mut is_closed = false;
        loop {
            let event = reader.read_event();
            let at = reader.error_position();
            match event.map_err(|why| damaged(format_args!("its XML fails at byte {at}: {why}")))? {
                Xml::Start(tag) | Xml::Empty(tag) if is_closed => {
                    refuse!(Log, "<{}> follows the end of the game", tag.name().0)
                }
                Xml::Start(tag) if depth == 0 && tag.name().0 == "mjloggm" => depth = 1,
                Xml::Start(_) | Xml::Empty(_) if depth != 1 => {
                    refuse!(Log, "it is XML, but not Tenhou's: that is one <mjloggm> of plain tags")
                }
                Xml::Start(tag) => {
                    depth = 2;
                    self.take(&tag)?;
                }
                Xml::Empty(tag) => self.take(&tag)?,
                Xml::End(_) => {
                    depth -= 1;
                    is_closed = depth == 0;
                }
                Xml::DocType(_) | Xml::GeneralRef(_) => {
                    refuse!(Log, "it has a DOCTYPE or an XML entity, which are not read")
                }
                Xml::Eof if is_closed => return Ok(()),
                Xml::Eof => refuse!(Log, "its XML is cut off"),
                _ => {}
            }
        }
    }

    fn take(&mut self, tag: &BytesStart) -> Result<()> {
        let name = tag.name().0;
        match *name.as_bytes() {
            [letter @ b'T'..=b'W', b'0'..=b'9', ..] => {
                let id = number(&name[1..])?;
                self.drawn = Some(id);
                self.push(Step::Draw(Player::ALL[usize::from(letter - b'T')], self.tile(id)?))
            }
            [letter @ b'D'..=b'G', b'0'..=b'9', ..] => {
                let id = number(&name[1..])?;
                let player = Player::ALL[usize::from(letter - b'D')];
                let is_riichi = self.declaring.take() == Some(player);
                let held = self.drawn.take() != Some(id);
                self.push(discard(player, self.tile(id)?, is_riichi, held))
            }
            _ => self.take_rarer(name, &Tag(tag)),
        }
    }

    fn take_rarer(&mut self, name: &str, tag: &Tag) -> Result<()> {
        match name {
            "GO" => self.set_table(tag.number("type")?)?,
            // A later one is a player who has come back.
            "UN" if self.record.names.is_empty() => {
                for key in ["n0", "n1", "n2", "n3"] {
                    let name = tag.text(key)?.unwrap_or_default();
                    self.record.names.push(percent_decode_str(&name).decode_utf8_lossy().into());
                }
            }
            "INIT" => self.deal(tag)?,
            "N" => self.push(self.call(tag.player("who")?, tag.number("m")?)?)?,
            "REACH" if tag.number("step")? == 1 => self.declaring = Some(tag.player("who")?),
            "DORA" => {
                let tile = self.tile(tag.number("hai")?)?;
                add_indicator(&mut self.record.hands.last()?.script.dora, tile)?;
            }
            "AGARI" => {
                self.win(tag)?;
                self.end(tag)?;
            }
            "RYUUKYOKU" => self.end(tag)?,
            _ => {}
        }
        Ok(())
    }

    fn set_table(&mut self, bits: i32) -> Result<()> {
        if !self.record.hands.0.is_empty() {
            refuse!(Log, "a second game begins");
        }
        let lobby = Lobby {
            players: if bits & THREE_PLAYERS == 0 { 4 } else { 3 },
            is_mahjong_soul: false,
            red_fives: bits & NO_REDS == 0,
            open_tanyao: bits & NO_OPEN_TANYAO == 0,
        };
        let rules = self.given_rules.cloned().map_or_else(|| lobby.rules(), Ok)?;
        self.record = Record::new(Format::Mjlog, rules);
        self.record.terms.rounds = Some(if bits & TWO_ROUNDS == 0 { 1 } else { 2 });
        Ok(())
    }

    fn deal(&mut self, tag: &Tag) -> Result<()> {
        let [hand, honba, sticks, _, _, indicator] = tag.numbers("seed")?[..] else {
            refuse!(Log, "a hand's seed is not six numbers");
        };
        let count = |number: i32| u32::try_from(number).map_err(|_| damaged("a count is negative"));
        let mut start = start_at(count(hand)?, count(honba)?, count(sticks)?)?;
        start.dealer = tag.player("oya")?;
        let mut dealt = Vec::new();
        for key in ["hai0", "hai1", "hai2", "hai3"] {
            dealt.push(self.tiles(tag, key)?);
        }
        dealt.pop_if(|fourth| fourth.is_empty());
        start.points = hundreds(&tag.numbers("ten")?, 1);
        start.points.truncate(dealt.len());
        let indicator = self.tile(indicator)?;

        let script = &mut self.record.hands.begin(start)?.script;
        script.dora.push(indicator);
        for (hand, tiles) in script.dealt.0.iter_mut().zip(dealt) {
            *hand = tiles[..].try_into().map_err(|_| damaged("a dealt hand is too long"))?;
        }
        self.declaring = None;
        Ok(())
    }

    /// Unpacks the bits of a meld.
    fn call(&self, player: Player, bits: i32) -> Result<Step> {
        if !(0..1 << 16).contains(&bits) {
            refuse!(Log, "no meld has the number {bits}");
        }
        let giver = Player::ALL[(player.index() + (bits & 3) as usize) % 4];
        let claim = |kind, mut ids: Vec<i32>, claimed: i32| {
            let tile = self.tile(ids.remove(claimed as usize))?;
            let consumed = [self.tile(ids[0])?, self.tile(ids[1])?];
            Ok(Step::Answer(player, Action::new(kind, Some(tile), &consumed, None)?, Some(giver)))
        };
        if bits & 4 != 0 {
            let run = (bits >> 10) / 3;
            let lowest = run / 7 * 9 + run % 7;
            let ids = (0..3).map(|at| 4 * (lowest + at) + (bits >> (3 + 2 * at) & 3));
            return claim(ActionKind::Chow, ids.collect(), (bits >> 10) % 3);
        }
        let first = 4 * ((bits >> 9) / 3);
        if bits & 8 != 0 {
            let copies = (0..4).filter(|&copy| copy != bits >> 5 & 3);
            let ids = copies.map(|copy| first + copy);
            return claim(ActionKind::Pung, ids.collect(), (bits >> 9) % 3);
        }
        let action = if bits & 16 != 0 {
            Action::AddedKong(self.tile(first)?.kind())
        } else if bits & 32 != 0 {
            Action::Kita
        } else if giver == player {
            Action::ConcealedKong(self.tile(bits >> 8)?.kind())
        } else {
            return Ok(Step::Answer(
                player,
                Action::Kong(self.tile(bits >> 8)?.kind()),
                Some(giver),
            ));
        };
        Ok(Step::Turn(player, action.into()))
    }

    fn win(&mut self, tag: &Tag) -> Result<()> {
        let player = tag.player("who")?;
        let ura = indicators(self.tiles(tag, "doraHaiUra")?)?;
        let hand = self.record.hands.last()?;
        if !ura.is_empty() {
            hand.script.ura = ura;
        }
        hand.worth[player] = tag.numbers("ten")?.get(1).map(|&total| Worth::Total(total as u32));
        hand.push(Step::win(player, tag.player("fromWho")?))
    }

    fn end(&mut self, tag: &Tag) -> Result<()> {
        let pairs = tag.numbers("sc")?;
        let changes = hundreds(pairs.get(1..).unwrap_or_default(), 2);
        let hand = self.record.hands.last()?;
        hand.pay(changes);
        let before = hundreds(&pairs, 2).into_iter();
        hand.points = Some(before.zip(changes).map(|(held, change)| held + change).collect());
        if let Some(results) = tag.text("owari")? {
            let points = results.split(',').step_by(2).take(4).map(number);
            self.record.final_points = Some(hundreds(&points.collect::<Result<Vec<_>>>()?, 1));
            self.record.is_whole = true;
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, step: Step) -> Result<()> {
        self.record.hands.last()?.push(step)
    }

    #[inline]
    fn tile(&self, id: i32) -> Result<Tile> {
        if !(0..136).contains(&id) {
            refuse!(Log, "no tile has the number {id}");
        }
        let kind = Tile::at(id as usize / 4);
        let is_red = id % 4 == 0 && self.record.rules.customs().red_fives;
        Ok(kind.red().filter(|_| is_red).unwrap_or(kind))
    }

    fn tiles(&self, tag: &Tag, key: &str) -> Result<Vec<Tile>> {
        tag.numbers(key)?.into_iter().map(|id| self.tile(id)).collect()
    }
}

struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    fn text(&self, key: &str) -> Result<Option<Cow<'a, str>>> {
        let value = self.0.try_get_attribute(key).map_err(damaged)?.map(|found| found.value);
        if value.as_ref().is_some_and(|value| value.contains('&')) {
            refuse!(Log, "{key} has an XML entity, which is not read");
        }
        Ok(value)
    }

    /// None, if the attribute is missing or empty.
    fn numbers(&self, key: &str) -> Result<Vec<i32>> {
        let text = self.text(key)?.unwrap_or_default();
        text.split_terminator(',').take(MOST_NUMBERS).map(number).collect()
    }

    fn number(&self, key: &str) -> Result<i32> {
        match self.text(key)? {
            Some(text) => number(&text),
            None => refuse!(Log, "<{}> has no {key}", self.0.name().0),
        }
    }

    fn player(&self, key: &str) -> Result<Player> {
        Player::try_from(self.number(key)? as usize)
    }
}

#[inline]
fn number(text: &str) -> Result<i32> {
    text.trim_ascii().parse().map_err(|_| damaged(format_args!("{text:.20} is no whole number")))
}

/// The points that every so many of these numbers stand for.
fn hundreds(numbers: &[i32], step: usize) -> Amounts {
    numbers.iter().step_by(step).take(4).map(|&number| 100 * i64::from(number)).collect()
}
