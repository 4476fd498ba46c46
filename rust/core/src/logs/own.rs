//! Our own format, for every rule set: the rules, the terms, the names and each hand's events.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::decisions::move_on_turn;
use super::record::{AtMost, Hands, Record, Worth, bad_json, damaged, in_hand};
use super::{Format, Log};
use crate::error::{Result, refuse};
use crate::game::Terms;
use crate::referee::{Action, ActionKind, Event, MAX_DEALS, Step};
use crate::rules::Rules;
use crate::settlement::STICK;

const FORMAT: &str = "pungchow-log";
const VERSION: u64 = 1;
/// Far more JSON than one hand, the rules or the terms have, however it is indented.
const MOST_PART_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
struct Head<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    #[serde(borrow)]
    terms: Option<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<Names, Hands> {
    format: String,
    version: u64,
    rules: Rules,
    terms: Terms,
    names: Names,
    is_whole: bool,
    hands: Hands,
}

impl Log {
    /// The log as JSON in our own format, which holds any rules. It hides nothing.
    pub fn to_json(&self) -> String {
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            rules: self.rules().clone(),
            terms: self.accounts.terms().clone(),
            names: &self.names,
            is_whole: self.is_whole,
            hands: Vec::from_iter(self.hands().map(|(events, _)| events)),
        };
        serde_json::to_string(&stored).expect("a log's keys are all text")
    }
}

pub fn read(text: &str, rules: Option<&Rules>) -> Result<Record> {
    match serde_json::from_str(text).map_err(bad_json)? {
        Head { format, .. } if format != FORMAT => {
            refuse!(Log, r#"it is a "{format}", not a log: its "format" is not "{FORMAT}""#)
        }
        Head { version: 1..=VERSION, rules, terms, .. } => {
            if rules.into_iter().chain(terms).any(|part| part.get().len() > MOST_PART_BYTES) {
                refuse!(Log, "no rules or terms have so much text");
            }
        }
        Head { version, .. } => refuse!(
            Log,
            "it has format version {version}, but this pungchow reads only 1 to {VERSION}: install a newer one"
        ),
    }
    let stored: Stored<AtMost<String, 4>, AtMost<&RawValue, { MAX_DEALS as usize }>> =
        serde_json::from_str(text).map_err(bad_json)?;
    let mut record = Record::new(Format::Own, rules.cloned().unwrap_or(stored.rules));
    record.terms = stored.terms;
    record.names = stored.names.0;
    record.is_whole = stored.is_whole;
    for (number, hand) in (1..).zip(stored.hands.0) {
        read_hand(hand.get(), &record.rules, &mut record.hands)
            .map_err(|why| in_hand(number, why))?;
    }
    Ok(record)
}

/// Takes the tiles and the choices. The referee makes every other event afresh.
fn read_hand(text: &str, rules: &Rules, hands: &mut Hands) -> Result<()> {
    if text.len() > MOST_PART_BYTES {
        refuse!(Log, "no hand has so much text");
    }
    let events: Vec<Event> = serde_json::from_str(text).map_err(bad_json)?;
    let [Event::Start(start), events @ ..] = &events[..] else {
        refuse!(Log, "its first event is not its start");
    };
    let hand = hands.begin((**start).clone())?;
    let mut sticks = [0; 4];
    for event in events {
        let claim = |kind, tile, tiles| Action::new(kind, Some(tile), tiles, None);
        match *event {
            Event::Deal { player, tiles } => hand.script.dealt[player] = tiles,
            Event::Indicator { tile } => super::riichi::add_indicator(&mut hand.script.dora, tile)?,
            Event::Ura { tiles } => hand.script.ura = super::riichi::indicators(tiles)?,
            Event::Exchange { players } if hand.script.dice == 0 => {
                hand.script.dice = players.first().map_or(0, |receiver| receiver.index());
            }
            Event::Draw { player, tile } => {
                hand.push(Step::Draw(player, tile.ok_or_else(|| damaged("a draw is hidden"))?))?;
            }
            Event::Answer { player, action: Some(action) } => {
                hand.push(Step::Answer(player, action, None))?;
            }
            Event::Chow { player, giver, tile, ref tiles } => {
                hand.push(Step::Answer(
                    player,
                    claim(ActionKind::Chow, tile, tiles)?,
                    Some(giver),
                ))?;
            }
            Event::Pung { player, giver, tile, ref tiles } => {
                hand.push(Step::Answer(
                    player,
                    claim(ActionKind::Pung, tile, tiles)?,
                    Some(giver),
                ))?;
            }
            Event::Kong { player, giver, tile, .. } => {
                hand.push(Step::Answer(player, Action::Kong(tile.kind()), Some(giver)))?;
            }
            Event::Win { player, giver, tile, total } => {
                hand.push(match giver {
                    _ if tile.is_bonus() => Step::Answer(player, Action::Win, None),
                    giver => Step::win(player, giver.unwrap_or(player)),
                })?;
                // A winner who plays on may win again, and then only the payments are compared.
                hand.worth[player] = (!rules.customs().winners_stay).then_some(Worth::Total(total));
            }
            Event::Stick { player } => sticks[player.index()] = STICK as i64,
            Event::End { ref outcome } => {
                hand.pay(outcome.net);
                hand.pay(sticks);
                hand.points = Some(outcome.points);
                hand.script.birds.clone_from(&outcome.birds);
            }
            Event::Start(_) | Event::Redeal { .. } => refuse!(Log, "it is dealt twice"),
            _ => {
                let chosen = move_on_turn(event, rules.customs().declaration);
                if let Some((player, chosen)) = event.player().zip(chosen) {
                    hand.push(Step::Turn(player, chosen))?;
                }
            }
        }
    }
    Ok(())
}
