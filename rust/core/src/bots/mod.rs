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
use crate::plan::best_action;
pub use crate::plan::{Advice, Adviser};
use crate::referee::{Action, View};

/// The action that an [`Adviser`] would put first after a short search. It aims at wins that count,
/// avoids furiten, and folds against a threat when its own hand is far.
///
/// # Errors
///
/// As for [`quick`].
pub fn planner(view: &View) -> Result<Action> {
    best_action(view)
}
