//! Botzone's JSON of a match: the judge's turns, and between them the four bots' responses.

use std::borrow::Cow;

use serde::Deserialize;

use super::Format;
use super::record::{AtMost, Record, Worth, bad_json, damaged};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::referee::{Action, ActionKind, Amounts, Start, Step, Tiles};
use crate::rules::Rules;
use crate::tile::{HONOURS, Player, Tile, Wind};

/// More turns than a match has.
const MOST_TURNS: usize = 2000;

#[derive(Deserialize)]
struct Turn<'a> {
    #[serde(borrow)]
    output: Option<Output<'a>>,
    #[serde(rename = "0")]
    east: Option<Response>,
    #[serde(rename = "1")]
    south: Option<Response>,
    #[serde(rename = "2")]
    west: Option<Response>,
    #[serde(rename = "3")]
    north: Option<Response>,
}

#[derive(Deserialize)]
struct Output<'a> {
    #[serde(borrow)]
    display: Shown<'a>,
}

#[derive(Deserialize)]
struct Response {
    response: Option<String>,
}

/// What the judge shows of a turn.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Shown<'a> {
    #[serde(borrow)]
    action: Cow<'a, str>,
    player: Player,
    tile: String,
    #[serde(rename = "tileCHI")]
    middle: String,
    quan: usize,
    hand: AtMost<AtMost<String, 13>, 4>,
    #[serde(rename = "fanCnt")]
    fan: Option<u32>,
    score: Option<Amounts>,
}

/// One hand in Botzone's words, which the IJCAI text has too.
pub struct Match {
    pub record: Record,
    /// The tile that was last given up, and by whom, until the next draw or claim.
    offered: Option<(Player, Tile)>,
}

impl Match {
    pub fn new(format: Format, rules: Option<&Rules>) -> Result<Self> {
        let rules = rules.cloned().map_or_else(|| "botzone".parse(), Ok)?;
        Ok(Self { record: Record::new(format, rules), offered: None })
    }

    pub fn begin(&mut self, round: usize) -> Result<()> {
        let Some(&round) = Wind::ALL.get(round).filter(|_| self.record.hands.0.is_empty()) else {
            refuse!(Log, "a match has one round wind, from 0 to 3");
        };
        let start = Start { round, points: Amounts::from([0; 4]), ..Start::default() };
        self.record.hands.begin(start).map(drop)
    }

    pub fn deal<'a>(&mut self, player: Player, codes: impl Iterator<Item = &'a str>) -> Result<()> {
        let tiles: Tiles = codes.take(14).map(tile).collect::<Result<_>>()?;
        self.record.hands.last()?.script.dealt[player] = tiles;
        Ok(())
    }

    pub fn draw(&mut self, player: Player, tile: Tile) -> Result<()> {
        self.offered = None;
        self.record.hands.last()?.push(Step::Draw(player, tile))
    }

    /// A move on one's own turn. The formats do not tell a drawn tile from its twin.
    pub fn play(&mut self, player: Player, action: Action) -> Result<()> {
        self.offered = action.tile().map(|tile| (player, tile));
        self.record.hands.last()?.push(Step::Turn(player, action.into()))
    }

    /// A claim on the tile that is on offer. A chow is `named` by its middle tile.
    pub fn claim(&mut self, player: Player, kind: ActionKind, named: Option<Tile>) -> Result<()> {
        let Some((giver, tile)) = self.offered else {
            refuse!(Log, "{player} claims a {kind}, but no tile is on offer");
        };
        let named = named.unwrap_or(tile);
        let action = match kind {
            ActionKind::Chow if !named.is_honour() && (2..=8).contains(&named.number()) => {
                let mut run = Vec::from_iter((0..3).map(|at| Tile::at(named.index() + at - 1)));
                run.retain(|&own| own != tile);
                Action::new(kind, Some(tile), &run, None)?
            }
            ActionKind::Pung => Action::Pung(named, [named; 2]),
            ActionKind::Kong => Action::Kong(named),
            ActionKind::Win => Action::Win,
            ActionKind::Pass => Action::Pass,
            _ => refuse!(Log, "no chow has {named} in its middle"),
        };
        self.record.hands.last()?.push(Step::Answer(player, action, Some(giver)))
    }

    /// Those who have not answered the tile on offer let it go by.
    pub fn pass_the_rest(&mut self) -> Result<()> {
        if self.offered.is_none() {
            return Ok(());
        }
        Player::ALL.into_iter().try_for_each(|player| self.claim(player, ActionKind::Pass, None))
    }

    pub fn win(&mut self, player: Player) -> Result<()> {
        match self.offered {
            Some(_) => self.claim(player, ActionKind::Win, None),
            None => self.play(player, Action::Win),
        }
    }

    pub fn end(&mut self, net: Amounts) -> Result<()> {
        self.record.is_whole = true;
        self.record.hands.last()?.pay(net);
        Ok(())
    }

    /// Takes every bot's answer to a tile on offer, beaten claims too.
    fn take_responses(&mut self, responses: &[Option<Response>; 4]) -> Result<()> {
        for (player, response) in Player::ALL.into_iter().zip(responses) {
            match words(response)[..] {
                ["PASS"] => self.claim(player, ActionKind::Pass, None)?,
                ["HU"] => self.claim(player, ActionKind::Win, None)?,
                ["GANG"] => self.claim(player, ActionKind::Kong, None)?,
                ["PENG", _] => self.claim(player, ActionKind::Pung, None)?,
                ["CHI", middle, _] => self.claim(player, ActionKind::Chow, Some(tile(middle)?))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn take_turn(&mut self, shown: &Shown, responses: &[Option<Response>; 4]) -> Result<()> {
        let player = shown.player;
        let is_offered = self.offered.is_some();
        if is_offered {
            self.take_responses(responses)?;
        }
        match &*shown.action {
            "INIT" => self.begin(shown.quan),
            "DEAL" => Player::ALL.into_iter().zip(&shown.hand.0).try_for_each(|(player, codes)| {
                self.deal(player, codes.0.iter().map(String::as_str))
            }),
            "DRAW" => self.draw(player, tile(&shown.tile)?),
            "PLAY" => self.play(player, Action::Discard(tile(&shown.tile)?)),
            "PENG" => {
                self.claim(player, ActionKind::Pung, None)?;
                self.play(player, Action::Discard(tile(&shown.tile)?))
            }
            "CHI" => {
                self.claim(player, ActionKind::Chow, Some(tile(&shown.middle)?))?;
                self.play(player, Action::Discard(tile(&shown.tile)?))
            }
            "GANG" => {
                match words(&responses[player.index()])[..] {
                    _ if is_offered => self.claim(player, ActionKind::Kong, None)?,
                    ["GANG", kind] => self.play(player, Action::ConcealedKong(tile(kind)?))?,
                    _ => self.play(player, Action::ConcealedKong(tile(&shown.tile)?))?,
                }
                self.offered = None;
                Ok(())
            }
            "BUGANG" => self.play(player, Action::AddedKong(tile(&shown.tile)?)),
            "HU" => {
                self.win(player)?;
                self.record.hands.last()?.worth[player] = shown.fan.map(Worth::Total);
                self.end(shown.score.ok_or_else(|| damaged("the win has no score"))?)
            }
            "HUANG" => self.end(shown.score.unwrap_or_default()),
            verdict => refuse!(Log, "the judge stopped the match with {verdict:.20} for {player}"),
        }
    }
}

pub fn read(text: &str, rules: Option<&Rules>) -> Result<Record> {
    let turns: AtMost<Turn, MOST_TURNS> = serde_json::from_str(text).map_err(bad_json)?;
    let mut game = Match::new(Format::Botzone, rules)?;
    let mut responses = Default::default();
    for Turn { output, east, south, west, north } in turns.0 {
        if let Some(output) = output {
            let taken = game.take_turn(&output.display, &responses);
            taken.map_err(|why| game.record.hands.place(why))?;
        }
        responses = [east, south, west, north];
    }
    Ok(game.record)
}

fn words(response: &Option<Response>) -> Vec<&str> {
    let text = response.as_ref().and_then(|response| response.response.as_deref());
    text.unwrap_or_default().split_whitespace().take(4).collect()
}

/// The tile of a code such as `W1` or `J3`. The dragons run from red to white.
pub fn tile(code: &str) -> Result<Tile> {
    let found = match *code.as_bytes() {
        [b'W', digit @ b'1'..=b'9'] => Tile::written(digit - b'0', 0),
        [b'B', digit @ b'1'..=b'9'] => Tile::written(digit - b'0', 1),
        [b'T', digit @ b'1'..=b'9'] => Tile::written(digit - b'0', 2),
        [b'F', digit @ b'1'..=b'4'] => Tile::written(digit - b'0', HONOURS),
        [b'J', digit @ b'1'..=b'3'] => Tile::written(8 - (digit - b'0'), HONOURS),
        [b'H', ..] => refuse!(Log, "it has flowers, and Botzone's older rules are not known here"),
        _ => None,
    };
    found.ok_or_else(|| damaged(format_args!("\"{code:.20}\" is no tile")))
}
