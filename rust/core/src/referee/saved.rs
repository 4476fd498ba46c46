//! A saved game: its JSON, and the checked way back.
//!
//! It holds every event, what each finished hand paid and scored, and the wall itself. Loading plays
//! the events again without judging them, so a game opens after a rule is corrected.

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::Referee;
use super::action::{Action, Menu};
use super::event::{Event, Start};
use super::outcome::{Outcome, Win};
use super::steps::start_of;
use super::wall::{Seed, Wall};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::game::{Entry, Terms};
use crate::rules::Rules;
use crate::scoring::{self, Detail, Element, Score};
use crate::tile::{Player, Tile};

/// The longest JSON of a saved game that is read. The longest game is about half that.
pub const MAX_SAVED_BYTES: usize = 64 << 20;

const FORMAT: &str = "pungchow-game";
const VERSION: u64 = 1;

/// It has a `format` and a `version` too, which are read first.
#[derive(Deserialize)]
struct Envelope<'a> {
    /// The SHA-256 of `game`, with sorted keys and no spaces.
    checksum: String,
    #[serde(borrow)]
    game: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<Events> {
    rules: Rules,
    terms: Terms,
    seed: Seed,
    /// The finished hands; and then the events of the hand in play, and its wall.
    hands: Vec<SavedHand<Events>>,
    events: Events,
    wall: Wall,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHand<Events> {
    events: Events,
    entry: Entry,
    scores: Vec<SavedScore>,
}

/// What a win scored for. The events give its hand, its facts and its total.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedScore {
    /// Each pattern's id, value and count.
    elements: Vec<(String, u32, u32)>,
    detail: Detail,
    liable: Option<Player>,
}

impl Referee {
    /// The whole game as JSON, at any moment. It holds the wall and the seed: keep it from the players.
    pub fn to_json(&self) -> String {
        let hands = self.finished.iter().map(|hand| SavedHand {
            events: &hand.events,
            entry: hand.entry.clone(),
            scores: hand.outcome.wins.iter().map(SavedScore::of).collect(),
        });
        let saved = Saved {
            rules: self.rules().clone(),
            terms: self.game.terms().clone(),
            seed: self.seed,
            hands: hands.collect(),
            events: &self.events,
            wall: self.wall.clone(),
        };
        let game = canonical(serde_json::to_value(saved).expect("a game's keys are all text"));
        format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"checksum":"{}","game":{game}}}"#,
            checksum(&game)
        )
    }

    /// The game that [`Referee::to_json`] gave this text for.
    ///
    /// # Errors
    ///
    /// If it is too long, damaged, altered, or of a newer version.
    pub fn from_json(text: &str) -> Result<Self> {
        if text.len() > MAX_SAVED_BYTES {
            refuse!(Argument, "a saved game has at most {} MiB of JSON", MAX_SAVED_BYTES >> 20);
        }
        check_version(text)?;
        let envelope: Envelope = serde_json::from_str(text).map_err(damaged)?;
        let mut game = envelope.game.get().to_owned();
        // Other programs may have stored it with other spaces, or its keys in another order.
        if checksum(&game) != envelope.checksum {
            game = canonical(serde_json::from_str(&game).map_err(damaged)?);
        }
        if checksum(&game) != envelope.checksum {
            return Err(damaged("it has been altered, as its checksum does not match"));
        }
        Self::restore(serde_json::from_str(&game).map_err(damaged)?).map_err(damaged)
    }

    fn restore(saved: Saved<Vec<Event>>) -> Result<Self> {
        let first = saved.hands.first().map_or(&saved.events, |hand| &hand.events).first();
        let Some(Event::Start(start)) = first else { refuse!(Move, "it has no first hand") };
        let opening = start.opening(saved.rules.seats());
        let mut referee = Self::before_play(&saved.rules, saved.terms, opening, saved.seed)?;

        for (number, hand) in (1..).zip(saved.hands) {
            referee.restore_hand(hand).map_err(|why| damaged_at(number, why))?;
        }
        referee.wall = saved.wall;
        if !saved.events.is_empty() {
            let number = referee.finished.len() + 1;
            referee.replay(saved.events).map_err(|why| damaged_at(number, why))?;
            referee.check_wall()?;
            referee.game.paid_so_far(&referee.play.deal_events)?;
            referee.pass_stray_claims();
        }
        referee.run()?;
        Ok(referee)
    }

    fn restore_hand(
        &mut self,
        SavedHand { mut events, entry, scores }: SavedHand<Vec<Event>>,
    ) -> Result<()> {
        let Some(Event::End { outcome: end }) = events.pop() else {
            refuse!(Move, "it has no end")
        };
        self.replay(events)?;
        let mut wins = take(&mut self.wins);
        if wins.len() != scores.len() {
            refuse!(Move, "it has {} wins, and {} scores", wins.len(), scores.len());
        }
        for (win, saved) in wins.iter_mut().zip(scores) {
            saved.restore(win, self.rules())?;
        }
        let mut named = end.ready.iter().chain(&end.nagashi).chain([&end.dealer]);
        named.try_for_each(|player| self.rules().seats().player(player.index()).map(drop))?;
        self.close(Outcome { wins, ..Outcome::clone(&end) }, entry)?;
        if self.play.points != end.points {
            refuse!(Move, "its points are not what its payments come to");
        }
        Ok(())
    }

    /// Plays a hand's events from its start.
    fn replay(&mut self, events: Vec<Event>) -> Result<()> {
        let due = start_of(&self.game, &self.finished);
        if self.game.is_over() {
            refuse!(Move, "the game was over before it");
        }
        let mut events = events.into_iter();
        match events.next() {
            Some(Event::Start(start)) if *start == (Start { turned: start.turned, ..due }) => {
                self.begin(start)?
            }
            _ => refuse!(Move, "it does not start as the hands before it leave the table"),
        }
        for event in events {
            match event {
                Event::Win { player, giver, tile, total } => {
                    self.wins.push(self.win_as_told(player, giver, tile, total))
                }
                Event::Deal { tiles, .. } if tiles.is_empty() => {
                    refuse!(Move, "a dealt hand is missing")
                }
                Event::End { .. } => refuse!(Move, "it ends before its last event"),
                _ => {}
            }
            self.emit(event)?;
        }
        self.play.check_tiles()
    }

    /// A win that is about to be replayed. It keeps its total, whatever the rules now make of it.
    fn win_as_told(&self, player: Player, giver: Option<Player>, tile: Tile, total: u32) -> Win {
        let mut win = self.play.scored_win(player).and_then(Result::ok).unwrap_or_else(|| {
            let held = self.play.sides[player].hand;
            let hand = giver.and_then(|_| held.draw(tile).ok()).unwrap_or(held);
            let facts = scoring::Win::new(self.play.seat(player), self.play.start.round).on(tile);
            Win { player, hand, facts, score: Score::default(), discarder: giver, liable: None }
        });
        win.score.total = total;
        win.score.reason = None;
        win
    }

    /// An open claim that the rules do not allow, as after a correction, counts as a pass.
    fn pass_stray_claims(&mut self) {
        for player in self.play.players() {
            let side = self.play.sides[player];
            let mut menu = Menu::new();
            self.play.sides[player].has_answered = false;
            self.play.list(player, &mut menu);
            self.play.sides[player] = side;
            if side.answer.is_some_and(|answer| answer.claim().is_some() && !menu.contains(&answer))
            {
                self.play.sides[player].answer = Some(Action::Pass);
            }
        }
    }

    /// Refuses a wall that is not just the tiles which lie nowhere else.
    fn check_wall(&self) -> Result<()> {
        let Wall { tiles, dora, ura, .. } = &self.wall;
        let unturned =
            dora.strip_prefix(&self.play.dora[..]).zip(ura.strip_prefix(&self.play.ura[..]));
        let Some((dora, ura)) = unturned.filter(|_| dora.len() == ura.len()) else {
            refuse!(Move, "its indicators are not those that were turned");
        };
        let mut all = Vec::from_iter(self.play.known_tiles().chain([tiles, dora, ura].concat()));
        all.sort_by_key(|tile| tile.text_order());
        if all != self.fixed.set || dora.iter().chain(ura).any(|tile| !tile.has_kind()) {
            refuse!(Move, "its wall and its hands do not make up the set");
        }
        Ok(())
    }
}

impl SavedScore {
    fn of(win: &Win) -> Self {
        let stored =
            |element: &Element| (element.pattern.id.to_string(), element.value, element.count);
        Self {
            elements: win.score.elements.iter().map(stored).collect(),
            detail: win.score.detail,
            liable: win.liable,
        }
    }

    fn restore(self, win: &mut Win, rules: &Rules) -> Result<()> {
        let patterns = rules.patterns();
        let element = |(id, value, count): (String, u32, u32)| match patterns
            .iter()
            .find(|pattern| pattern.id == id)
        {
            Some(pattern) => Ok(Element { pattern: pattern.clone(), value, count }),
            None => refuse!(Move, "these rules have no pattern {:.40}", id.escape_default()),
        };
        win.score.elements = self.elements.into_iter().map(element).collect::<Result<_>>()?;
        win.score.detail = self.detail;
        win.liable = self.liable.map(|liable| rules.seats().player(liable.index())).transpose()?;
        Ok(())
    }
}

fn check_version(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Head {
        format: String,
        version: u64,
    }
    match serde_json::from_str::<Head>(text) {
        Ok(Head { format, .. }) if format != FORMAT => {
            refuse!(Argument, r#"not a saved game: its "format" is not "{FORMAT}""#)
        }
        Ok(Head { version: 1..=VERSION, .. }) => Ok(()),
        Ok(Head { version: 0, .. }) => Err(damaged("it has no proper format version")),
        Ok(Head { version, .. }) => refuse!(
            Argument,
            "the saved game has format version {version}, but this pungchow reads only up to {VERSION}: install a newer one"
        ),
        Err(why) => {
            refuse!(Argument, "not a saved game, or a damaged one: {:.200}", why.to_string())
        }
    }
}

fn canonical(mut game: serde_json::Value) -> String {
    game.sort_all_objects();
    game.to_string()
}

fn checksum(game: &str) -> String {
    format!("{:x}", Sha256::digest(game))
}

fn damaged(why: impl ToString) -> Error {
    Error::new(ErrorKind::Argument, format_args!("damaged saved game: {:.300}", why.to_string()))
}

fn damaged_at(hand: usize, why: Error) -> Error {
    Error::new(why.kind(), format_args!("hand {hand}: {why}"))
}
