//! A client's side of a game: one player's events, and the view that they come to.

use std::sync::Arc;

use super::action::Menu;
use super::event::{Event, Start};
use super::play::{Phase, Play};
use super::tables::GameRules;
use super::view::View;
use crate::error::{Result, refuse};
use crate::game::Terms;
use crate::rules::Rules;
use crate::tile::Player;

/// Follows a game by the events that one player sees. Its view equals the referee's.
///
/// ```
/// use pungchow::engine::{Player, Rules, Terms};
/// use pungchow::referee::{Referee, Watcher};
///
/// let game = Referee::new(&Rules::MCR, Terms::usual(&Rules::MCR), 7.into())?;
/// let player = Some(Player::ALL[0]);
/// let mut watcher = Watcher::new(&Rules::MCR, player)?;
/// game.events(player, 0).try_for_each(|event| watcher.feed(&event))?;
/// assert_eq!(watcher.view(), game.view(player));
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Watcher {
    rules: GameRules,
    player: Option<Player>,
    pub(crate) play: Play,
}

impl Watcher {
    /// One who has seen nothing yet: this player, or with `None` a spectator.
    ///
    /// # Errors
    ///
    /// If no game can be played by these rules, or they have no such player.
    pub fn new(rules: &Rules, player: Option<Player>) -> Result<Self> {
        player.map(|player| rules.seats().player(player.index())).transpose()?;
        let held = Terms::usual(rules).start.into();
        let points = rules.seats().players().iter().map(|_| held).collect();
        let rules = GameRules::new(rules)?;
        let mut play = Play::new(Arc::new(Start { points, ..Start::default() }), &rules)?;
        play.phase = Phase::Over;
        Ok(Self { rules, player, play })
    }

    /// Moves on by one event. What it should have hidden from this player is ignored.
    ///
    /// # Errors
    ///
    /// If it cannot follow. Nothing then changes.
    pub fn feed(&mut self, event: &Event) -> Result<()> {
        if !event.is_seen_by(self.player) {
            return Ok(());
        }
        let event = event.as_seen_by(self.player, self.play.flow().hidden_kongs);
        let mut play = self.play.clone();
        match &event {
            Event::Start(start) if play.phase == Phase::Over => {
                play = Play::new(start.clone(), &self.rules)?;
            }
            Event::Deal { player, tiles } if Some(*player) == self.player && tiles.is_empty() => {
                refuse!(Move, "{player}'s deal needs its tiles: these are another's events")
            }
            Event::Draw { player, .. } => {
                play.lapse()?;
                if let Phase::Drawing(cause) = play.phase
                    && !play.stock.has_tile(*player, cause, play.flow())
                {
                    refuse!(Move, "no tile is left for {player} to draw");
                }
                play.apply(&event)?;
            }
            _ => play.apply(&event)?,
        }
        play.check_tiles()?;
        self.play = play;
        Ok(())
    }

    /// Whose side it is; `None` for a spectator's.
    pub fn player(&self) -> Option<Player> {
        self.player
    }

    /// The rules, as they are in any hand but a goulash.
    pub fn rules(&self) -> &Rules {
        self.rules.usual()
    }

    /// All that the player knows, with their legal actions.
    pub fn view(&self) -> View {
        let mut legal = Menu::new();
        if let Some(player) = self.player {
            self.play.list(player, &mut legal);
        }
        self.play.view(self.player, legal)
    }
}
