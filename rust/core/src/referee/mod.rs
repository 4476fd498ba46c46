//! The referee: whole games under any rules, from the shuffle to the placings.
//!
//! ```
//! use pungchow::engine::{Rules, Terms};
//! use pungchow::referee::Referee;
//!
//! let rules = Rules::RIICHI;
//! let mut game = Referee::new(&rules, Terms::usual(&rules), 7.into())?;
//! while let Some(player) = game.to_act().next() {
//!     let mildest = game.legal(player)[0];
//!     game.act(player, mildest)?;
//! }
//! assert_eq!(game.points().iter().sum::<i64>(), 100_000);
//! # Ok::<(), pungchow::engine::Error>(())
//! ```

mod action;
mod apply;
mod ending;
mod event;
mod facts;
mod menu;
mod outcome;
mod passing;
mod play;
mod redeal;
mod refusal;
mod river;
mod saved;
mod script;
mod side;
mod steps;
mod stock;
mod tables;
mod umpire;
mod view;
mod wall;
mod watcher;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use action::{Action, ActionKind, Menu, Move};
pub use event::{Amounts, Event, Start, Tiles};
pub use outcome::{Abort, Outcome, OutcomeKind, Win};
pub(crate) use play::{Phase, Play};
pub use river::River;
pub use saved::MAX_SAVED_BYTES;
pub(crate) use script::{Script, Step};
pub(crate) use side::Side;
pub use tables::GameRules;
pub(crate) use umpire::Umpire;
pub use view::{PlayerView, View};
use wall::{Chance, Stream, Wall};
pub use wall::{Seed, Setup};
pub use watcher::Watcher;

use crate::error::{Result, refuse};
use crate::game::{Deal, Entry, Game, Placing, Terms};
use crate::rules::Rules;
use crate::settlement::STICK;
use crate::tile::{ByPlayer, Player, Tile, Wind};

/// The most hands in a game.
pub const MAX_DEALS: u32 = 1000;
/// A dealer who stays after draws could stay for ever, so a game of no stated length ends here.
const USUAL_MOST_DEALS: u32 = 100;
/// The most that a [`Setup`] or a payment may give or take, so that no sum overflows.
const MOST_POINTS: u64 = 1_000_000_000_000;

/// A game in play. It is always at a choice, or over: all else happens by itself.
///
/// A clone is a game of its own, and shares the finished hands.
#[derive(Clone, Debug)]
pub struct Referee {
    fixed: Arc<Fixed>,
    seed: Seed,
    /// The table as this hand was dealt; or after the last hand, once that is over.
    game: Game,
    finished: Arc<Vec<Arc<Finished>>>,
    play: Play,
    wall: Wall,
    /// This hand's events and wins so far.
    events: Vec<Event>,
    wins: Vec<Win>,
    menus: ByPlayer<Menu>,
}

/// What stays the same from hand to hand.
#[derive(Debug)]
struct Fixed {
    rules: GameRules,
    set: Vec<Tile>,
}

/// A hand that has ended.
#[derive(Debug)]
pub(crate) struct Finished {
    pub events: Vec<Event>,
    pub outcome: Arc<Outcome>,
    pub entry: Entry,
    /// How many of its events a spectator sees, and how many more each player does.
    public: usize,
    private: ByPlayer<usize>,
}

impl Referee {
    /// A game that is dealt, and run to its first choice.
    ///
    /// # Errors
    ///
    /// If no game can be played by these rules on these terms.
    pub fn new(rules: &Rules, terms: Terms, seed: Seed) -> Result<Self> {
        let mut setup = Setup::default();
        if rules.flow().any_round && terms.rounds.is_none() {
            let winds = rules.seats().winds();
            setup.round = winds[Chance::new(seed, Stream::Round, 0).below(winds.len())];
        }
        Self::stacked(rules, terms, seed, &setup)
    }

    /// A game whose first hand is stacked.
    ///
    /// # Errors
    ///
    /// As for [`Referee::new`]; and if the set or the table cannot supply the setup.
    pub fn stacked(rules: &Rules, mut terms: Terms, seed: Seed, setup: &Setup) -> Result<Self> {
        let seats = rules.seats();
        let stated = terms.rounds.filter(|_| rules.customs().plays_on);
        terms.deals.get_or_insert(stated.unwrap_or(USUAL_MOST_DEALS));
        let is_short = setup.points.is_empty() && u64::from(terms.start) < STICK;
        if is_short && rules.customs().riichi_needs_points {
            refuse!(
                Argument,
                "with a start of {}, nobody could declare riichi: give more, or turn off the option riichi_needs_points",
                terms.start
            );
        }
        let mut points = ByPlayer([terms.start.into(); 4]);
        match setup.points.len() {
            0 => {}
            given if given == seats.count() => points.0[..given].copy_from_slice(&setup.points),
            given => {
                refuse!(Argument, "the setup has {given} points, for {} players", seats.count())
            }
        }
        let dealer = seats.after(Wind::East, seats.player(setup.dealer.index())?.index());
        let deal = Deal {
            round: setup.round,
            dealer,
            honba: setup.honba,
            sticks: setup.sticks,
            streak: 0,
        };
        let mut referee = Self::before_play(rules, terms, (deal, points), seed)?;
        referee.deal(setup)?;
        referee.run()?;
        Ok(referee)
    }

    /// A game in which nothing has been dealt.
    fn before_play(
        rules: &Rules,
        terms: Terms,
        opening: (Deal, ByPlayer<i64>),
        seed: Seed,
    ) -> Result<Self> {
        let (deal, points) = opening;
        if terms.deals.is_none_or(|deals| deals > MAX_DEALS) {
            refuse!(Argument, "a game has at most {MAX_DEALS} deals");
        }
        if terms.reseat {
            refuse!(Argument, "the referee does not reseat the players");
        }
        if points.0.iter().any(|points| points.unsigned_abs() > MOST_POINTS) {
            refuse!(Argument, "a player starts with at most {MOST_POINTS} points");
        }
        let game = Game::resumed(rules, terms, deal, points)?;
        let fixed = Arc::new(Fixed { rules: GameRules::new(rules)?, set: rules.tiles() });
        let start = steps::start_of(&game, &[]);
        Ok(Self {
            play: Play::new(Arc::new(start), &fixed.rules)?,
            fixed,
            seed,
            game,
            finished: Arc::default(),
            wall: Wall::default(),
            events: Vec::new(),
            wins: Vec::new(),
            menus: ByPlayer::default(),
        })
    }

    /// The players who owe an answer, ascending. There are none once the game is over.
    #[inline]
    pub fn to_act(&self) -> impl Iterator<Item = Player> + use<> {
        let is_asked = ByPlayer(self.menus.0.each_ref().map(|menu| !menu.is_empty()));
        Player::ALL.into_iter().filter(move |&player| is_asked[player])
    }

    /// Every legal action of a player. The first is the mildest, and so serves on a time-out.
    #[inline]
    pub fn legal(&self, player: Player) -> &[Action] {
        &self.menus[player]
    }

    /// Takes a player's answer, and runs on to the next choice.
    ///
    /// # Errors
    ///
    /// If it is not [legal](Referee::legal). Nothing then changes.
    #[inline]
    pub fn act(&mut self, player: Player, answer: impl Into<Move>) -> Result<()> {
        let answer = answer.into();
        if !self.menus[player].contains(&answer.action)
            || answer.held && !self.play.holds_twin(answer.action)
        {
            return Err(self.refusal(player, answer));
        }
        self.act_unchecked(player, answer)
    }

    /// [`Referee::act`], for an answer that is known to be legal.
    #[inline]
    pub(crate) fn act_unchecked(&mut self, player: Player, answer: Move) -> Result<()> {
        self.take(player, answer)?;
        self.run()
    }

    /// All that a player may know, or with `None` a spectator.
    #[inline]
    pub fn view(&self, viewer: Option<Player>) -> View {
        self.play.view(viewer, viewer.map_or(Menu::new(), |player| self.menus[player]))
    }

    /// The events that a player or a spectator sees, from the one of this number on. Each counts
    /// only those that they see, from 0.
    pub fn events(&self, viewer: Option<Player>, mut since: usize) -> impl Iterator<Item = Event> {
        let hidden_kongs = self.rules().flow().hidden_kongs;
        let mut hands = &self.finished[..];
        while let [hand, later @ ..] = hands
            && let Some(rest) =
                since.checked_sub(hand.public + viewer.map_or(0, |own| hand.private[own]))
        {
            since = rest;
            hands = later;
        }
        let events = hands.iter().flat_map(|hand| &hand.events).chain(&self.events);
        let seen = events.filter(move |event| event.is_seen_by(viewer)).skip(since);
        seen.map(move |event| event.as_seen_by(viewer, hidden_kongs))
    }

    /// Every event, with nothing hidden. Answers to one question come together, once all are in.
    pub fn all_events(&self) -> impl Iterator<Item = &Event> {
        let settled = &self.events[..self.events.len() - self.open_answers()];
        self.finished.iter().flat_map(|hand| &hand.events).chain(settled)
    }

    /// How many events at the end are answers to the question that is still open.
    fn open_answers(&self) -> usize {
        self.events.iter().rev().take_while(|event| matches!(event, Event::Answer { .. })).count()
    }

    /// The rules, as they are in any hand but a goulash.
    pub fn rules(&self) -> &Rules {
        self.fixed.rules.usual()
    }

    /// The rules of each sort of hand.
    pub fn hand_rules(&self) -> GameRules {
        self.fixed.rules.clone()
    }

    /// The accounts, as they stand after the finished hands.
    pub fn accounts(&self) -> &Game {
        &self.game
    }

    /// What each player holds. At the end, the sticks that are left go where the rules say.
    pub fn points(&self) -> Amounts {
        if self.is_over() { self.game.final_points().collect() } else { self.play.points }
    }

    /// How each finished hand came out.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = &Outcome> + DoubleEndedIterator {
        self.finished.iter().map(|hand| &*hand.outcome)
    }

    /// The events of each finished hand, with nothing hidden.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Event]> {
        self.finished.iter().map(|hand| &hand.events[..])
    }

    /// The finished hands, and the events so far of the one in play.
    pub(crate) fn story(&self) -> (&Arc<Vec<Arc<Finished>>>, &[Event]) {
        (&self.finished, &self.events)
    }

    /// Each finished hand as a ledger keeps it.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.finished.iter().map(|hand| &hand.entry)
    }

    /// Whether the last hand has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.events.is_empty()
    }

    /// How the players finish if the game ends after the finished hands, first place first.
    pub fn placings(&self) -> Vec<Placing> {
        self.game.placings()
    }
}
