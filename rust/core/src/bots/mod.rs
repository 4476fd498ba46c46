//! Players for empty seats, under any rules. Each sees only a [`View`], and always answers it alike.
//!
//! ```
//! use pungchow::bots;
//! use pungchow::engine::{Rules, Terms};
//! use pungchow::referee::Referee;
//!
//! let rules = Rules::RIICHI;
//! let mut game = Referee::new(&rules, Terms::usual(&rules), 7.into())?;
//! while let Some(player) = game.to_act().next() {
//!     game.act(player, bots::quick(&game.view(Some(player)))?)?;
//! }
//! assert!(game.outcomes().any(|outcome| !outcome.wins.is_empty()));
//! # Ok::<(), pungchow::engine::Error>(())
//! ```

mod quick;

pub use quick::quick;

use crate::error::Result;
use crate::plan::Plan;
use crate::referee::{Action, View};
use crate::scoring::Win;

/// The action of a player who aims at wins that count.
///
/// # Errors
///
/// As for [`quick`].
pub fn planner(view: &View) -> Result<Action> {
    let (player, hand) = view.chooser()?;
    let usual = quick(view)?;
    if !matches!(usual, Action::Discard(_)) || view.rules.customs().has_riichi() {
        return Ok(usual);
    }
    let seen = Vec::from_iter(view.seen_tiles());
    let plan = Plan::new(&view.rules, Win::new(view.seat_of(player), view.round));
    let ranked = plan.seeing(&seen).within(2).discards(hand).unwrap_or_default();
    let near = ranked.iter().filter(|discard| discard.shanten <= 2);
    let mut actions = near.map(|discard| Action::Discard(discard.tile));
    Ok(actions.find(|action| view.legal.contains(action)).unwrap_or(usual))
}
