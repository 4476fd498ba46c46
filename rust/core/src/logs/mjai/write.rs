//! Our events as mjai's.

use serde::Serialize;

use super::message::Pai;
use crate::error::Result;
use crate::hand::NORTH;
use crate::logs::Log;
use crate::logs::riichi::{expect_riichi, unwritable};
use crate::referee::{Abort, Amounts, Event, Finished, Referee, Tiles};
use crate::tile::{ByPlayer, Player, Tile};

/// One line. The keys are in the order that other programs write them.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Line<'a> {
    StartGame {
        names: &'a [String],
        aka_flag: bool,
    },
    StartKyoku {
        bakaze: Pai,
        dora_marker: Pai,
        kyoku: usize,
        honba: u32,
        kyotaku: u32,
        oya: Player,
        scores: Amounts,
        tehais: Vec<Vec<Pai>>,
    },
    Tsumo {
        actor: Player,
        pai: Pai,
    },
    Dahai {
        actor: Player,
        pai: Pai,
        tsumogiri: bool,
    },
    Reach {
        actor: Player,
    },
    ReachAccepted {
        actor: Player,
    },
    Chi(Claim),
    Pon(Claim),
    Daiminkan(Claim),
    Kakan {
        actor: Player,
        pai: Pai,
        consumed: Vec<Pai>,
    },
    Ankan {
        actor: Player,
        consumed: Vec<Pai>,
    },
    Kita {
        actor: Player,
        pai: Pai,
    },
    Dora {
        dora_marker: Pai,
    },
    Hora {
        actor: Player,
        target: Player,
        deltas: Amounts,
        ura_markers: Vec<Pai>,
    },
    /// A bot's claim of a win, which knows no payments.
    #[serde(rename = "hora")]
    Winning {
        actor: Player,
        target: Player,
        pai: Pai,
    },
    Ryukyoku {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
        deltas: Amounts,
    },
    /// A bot's nine terminals.
    #[serde(rename = "ryukyoku")]
    Aborting {
        actor: Player,
        reason: &'static str,
    },
    EndKyoku,
    EndGame,
    None,
}

#[derive(Serialize)]
pub struct Claim {
    pub actor: Player,
    pub target: Player,
    pub pai: Pai,
    pub consumed: Vec<Pai>,
}

impl Line<'_> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an event's keys are all text")
    }
}

pub fn spelt(tiles: impl IntoIterator<Item = Tile>) -> Vec<Pai> {
    tiles.into_iter().map(Pai::from).collect()
}

impl Log {
    /// The log as mjai's JSON Lines, with nothing hidden. They do not name the rules.
    ///
    /// # Errors
    ///
    /// If the rules are not riichi's.
    pub fn to_mjai(&self) -> Result<String> {
        expect_riichi(self.rules(), "mjai")?;
        let aka_flag = self.rules().customs().red_fives;
        let mut lines = vec![Line::StartGame { names: &self.names, aka_flag }];
        for (events, finished) in self.hands() {
            write_hand(events, finished, None, &mut lines)?;
        }
        lines.extend(self.is_whole.then_some(Line::EndGame));
        Ok(lines.iter().map(|line| line.to_json() + "\n").collect())
    }
}

/// The mjai events so far of the hand at this place in a game, as a player may see them. Each is
/// JSON. A hand that is yet to be dealt has none.
///
/// # Errors
///
/// If the rules are not riichi's.
pub fn mjai_events(game: &Referee, player: Player, hand: usize) -> Result<Vec<String>> {
    expect_riichi(game.rules(), "mjai")?;
    let (finished, in_play) = game.story();
    let mut lines = Vec::new();
    match finished.get(hand) {
        Some(hand) => write_hand(&hand.events, Some(hand), Some(player), &mut lines)?,
        None if hand == finished.len() => write_hand(in_play, None, Some(player), &mut lines)?,
        None => {}
    }
    Ok(lines.iter().map(Line::to_json).collect())
}

/// With a `viewer`, others' tiles are hidden.
fn write_hand(
    events: &[Event],
    finished: Option<&Finished>,
    viewer: Option<Player>,
    lines: &mut Vec<Line>,
) -> Result<()> {
    let [Event::Start(start), events @ ..] = events else { return Ok(()) };
    let seen = |owner, tile| Pai(Some(tile).filter(|_| viewer.is_none_or(|own| own == owner)));
    let paid = |payee| finished.map(|hand| hand.paid(payee)).unwrap_or_default();
    let mut dealt = Some(ByPlayer::<Vec<Pai>>::default());
    let mut pungs: Vec<Vec<Tile>> = Vec::new();
    let mut ura = Tiles::new();
    for event in events {
        let claim = |actor, target, tile: Tile, tiles: Tiles| Claim {
            actor,
            target,
            pai: tile.into(),
            consumed: spelt(tiles),
        };
        let line = match *event {
            Event::Deal { player, tiles } => {
                let hand = tiles.into_iter().map(|tile| seen(player, tile));
                dealt.get_or_insert_default()[player] = hand.collect();
                continue;
            }
            Event::Indicator { tile } => match dealt.take() {
                Some(hands) => Line::StartKyoku {
                    bakaze: start.round.tile().into(),
                    dora_marker: tile.into(),
                    kyoku: start.dealer.index() + 1,
                    honba: start.honba,
                    kyotaku: start.sticks,
                    oya: start.dealer,
                    scores: start.points,
                    tehais: hands.0.into_iter().take(start.points.len()).collect(),
                },
                None => Line::Dora { dora_marker: tile.into() },
            },
            Event::Draw { player, tile: Some(tile) } => {
                Line::Tsumo { actor: player, pai: seen(player, tile) }
            }
            Event::Discard { player, tile, drawn, declares } => {
                lines.extend(declares.then_some(Line::Reach { actor: player }));
                Line::Dahai { actor: player, pai: tile.into(), tsumogiri: drawn }
            }
            Event::Stick { player } => Line::ReachAccepted { actor: player },
            Event::Chow { player, giver, tile, tiles } => {
                Line::Chi(claim(player, giver, tile, tiles))
            }
            Event::Pung { player, giver, tile, tiles } => {
                pungs.push(tiles.into_iter().chain([tile]).collect());
                Line::Pon(claim(player, giver, tile, tiles))
            }
            Event::Kong { player, giver, tile, tiles } => {
                Line::Daiminkan(claim(player, giver, tile, tiles))
            }
            Event::AddedKong { player, tile } => {
                let pung = pungs.iter().filter(|pung| pung[0].kind() == tile.kind()).flatten();
                Line::Kakan { actor: player, pai: tile.into(), consumed: spelt(pung.copied()) }
            }
            Event::ConcealedKong { player, tiles } => {
                Line::Ankan { actor: player, consumed: spelt(tiles) }
            }
            Event::Kita { player } => Line::Kita { actor: player, pai: NORTH.into() },
            Event::Ura { tiles } => {
                ura = tiles;
                continue;
            }
            Event::Win { player, giver, .. } => Line::Hora {
                actor: player,
                target: giver.unwrap_or(player),
                deltas: paid(Some(player)),
                ura_markers: spelt(ura),
            },
            Event::End { ref outcome } => {
                let reason = outcome.reason.map(tenhou_name);
                let draw = Line::Ryukyoku { reason, deltas: paid(None) };
                lines.extend(outcome.wins.is_empty().then_some(draw));
                Line::EndKyoku
            }
            Event::Answer { .. } | Event::Show { .. } => continue,
            _ => return Err(unwritable(event, "mjai")),
        };
        lines.push(line);
    }
    Ok(())
}

fn tenhou_name(reason: Abort) -> &'static str {
    match reason {
        Abort::NineTerminals => "yao9",
        Abort::FourWinds => "kaze4",
        Abort::FourRiichi => "reach4",
        Abort::FourKongs => "kan4",
        Abort::ThreeWins => "ron3",
    }
}
