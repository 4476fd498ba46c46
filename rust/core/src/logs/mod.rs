//! Logs of games, played here or elsewhere. Every move that is read goes through the referee.
//!
//! ```
//! use pungchow::engine::{Rules, Terms};
//! use pungchow::logs::Log;
//! use pungchow::referee::Referee;
//!
//! let rules = Rules::RIICHI;
//! let mut game = Referee::new(&rules, Terms::usual(&rules), 7.into())?;
//! while let Some(player) = game.to_act().next() {
//!     game.act(player, game.legal(player)[0])?;
//! }
//! let text = Log::of(&game, None)?.to_mjai()?;
//! let log = Log::read(text.as_bytes(), None)?;
//! assert!(log.mismatches().is_empty());
//! assert!(log.decisions().all(|decision| !decision.view.legal.is_empty()));
//! # Ok::<(), pungchow::engine::Error>(())
//! ```

mod botzone;
mod decisions;
mod detect;
mod ijcai;
mod mjai;
mod mjlog;
mod own;
mod record;
mod riichi;
mod tenhou;

use std::sync::Arc;

pub use decisions::{Decision, Decisions};
pub use detect::games;
pub use mjai::{MjaiClient, mjai_events};

use crate::error::{Error, ErrorKind, Result, refuse};
use crate::game::Game;
use crate::named::named;
use crate::referee::{Amounts, Event, Finished, GameRules, Outcome, Referee};
use crate::rules::Rules;

/// The longest text of one game that is read. A file may hold any number of games.
pub const MAX_LOG_BYTES: usize = 32 << 20;
/// A name is repeated in every row and picture that is made from a log.
const MOST_NAME_BYTES: usize = 1000;

named! {
    /// How a log was written.
    #[non_exhaustive]
    pub enum Format: "format" {
        /// Our own, for every rule set.
        Own = "pungchow",
        /// Tenhou's XML.
        Mjlog = "mjlog",
        /// The JSON of tenhou.net/6.
        Tenhou = "tenhou",
        Mjai = "mjai",
        /// Botzone's JSON of a match.
        Botzone = "botzone",
        /// The text of the IJCAI data set.
        Ijcai = "ijcai",
    }
}

/// One game, as the referee has judged it. Clones share its hands.
#[derive(Clone, Debug)]
pub struct Log {
    format: Format,
    names: Vec<String>,
    rules: GameRules,
    /// As they stand after the finished hands.
    accounts: Game,
    finished: Arc<Vec<Arc<Finished>>>,
    /// The events of a last hand in which the log stops.
    unfinished: Arc<[Event]>,
    is_whole: bool,
    mismatches: Vec<String>,
}

impl Log {
    /// The finished hands of a game, with these names for its players or else their numbers.
    ///
    /// # Errors
    ///
    /// If there is not a short name for each player, or the game is a copy whose tiles were dealt again.
    pub fn of(game: &Referee, names: Option<Vec<String>>) -> Result<Self> {
        let players = game.rules().seats().count();
        if let Some(given) = names.as_ref().map(Vec::len).filter(|&given| given != players) {
            refuse!(Argument, "there are {given} names, for {players} players");
        }
        if game.hands().flatten().any(|event| matches!(event, Event::Redeal { .. })) {
            refuse!(
                Argument,
                "a game that was redealt has no log: its past does not fit its tiles"
            );
        }
        let log = Self::new(game, Format::Own, names.unwrap_or_default())?;
        Ok(Self { unfinished: Arc::default(), ..log })
    }

    /// Names that are left out become the players' numbers.
    fn new(game: &Referee, format: Format, mut names: Vec<String>) -> Result<Self> {
        if names.iter().any(|name| name.len() > MOST_NAME_BYTES) {
            refuse!(Argument, "a player's name has at most {MOST_NAME_BYTES} bytes");
        }
        let players = game.rules().seats().count();
        names.truncate(players);
        names.extend((names.len()..players).map(|number| number.to_string()));
        let (finished, unfinished) = game.story();
        Ok(Self {
            format,
            names,
            rules: game.hand_rules(),
            accounts: game.accounts().clone(),
            finished: finished.clone(),
            unfinished: unfinished.into(),
            is_whole: game.is_over(),
            mismatches: Vec::new(),
        })
    }

    /// Reads and checks one game in any [`Format`]. [`games`] parts a text that may hold several.
    /// The rules are those that the text names, unless some are given.
    ///
    /// # Errors
    ///
    /// If it is damaged, too long or of no known format, or has a move that the rules forbid.
    pub fn read(text: &[u8], rules: Option<&Rules>) -> Result<Self> {
        let checked = detect::read(text, rules).and_then(record::Record::check);
        // A message may quote the file, which may hold anything.
        checked.map_err(|why| {
            let printable = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
            let message = String::from_iter(why.to_string().chars().take(400).map(printable));
            Error::new(ErrorKind::Log, message)
        })
    }

    /// The format that it was read from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The players' names, player 0's first. They may repeat.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The rules, as they are in any hand but a goulash.
    pub fn rules(&self) -> &Rules {
        self.rules.usual()
    }

    /// The rules of each sort of hand.
    pub fn hand_rules(&self) -> &GameRules {
        &self.rules
    }

    /// How each finished hand came out, by the referee's own reckoning.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = &Outcome> + DoubleEndedIterator {
        self.finished.iter().map(|hand| &*hand.outcome)
    }

    /// What each player holds after the finished hands. At the game's end, the sticks that are left
    /// go where the rules say.
    pub fn points(&self) -> Amounts {
        if self.is_whole {
            return self.accounts.final_points().collect();
        }
        self.accounts.points().0.into_iter().take(self.rules().seats().count()).collect()
    }

    /// Whether it goes on to the game's end.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Where the scores or payments that it stated differ from the referee's, in words.
    pub fn mismatches(&self) -> &[String] {
        &self.mismatches
    }

    /// Every time that a player was asked, passes included. Each is made without allocating.
    pub fn decisions(&self) -> Decisions {
        Decisions::new(self.clone())
    }

    /// The same log, as one that was read from this format and had these mismatches.
    #[doc(hidden)]
    #[must_use]
    pub fn restored(self, format: Format, mismatches: Vec<String>) -> Self {
        Self { format, mismatches, ..self }
    }

    /// The events of the hand at this place, finished or not.
    fn hand(&self, at: usize) -> Option<&[Event]> {
        match self.finished.get(at) {
            Some(hand) => Some(&hand.events),
            None if at == self.finished.len() && !self.unfinished.is_empty() => {
                Some(&self.unfinished)
            }
            None => None,
        }
    }

    /// The events of every hand, with its settlement if it is finished.
    fn hands(&self) -> impl Iterator<Item = (&[Event], Option<&Finished>)> {
        (0..).map_while(|at| Some((self.hand(at)?, self.finished.get(at).map(|hand| &**hand))))
    }
}
