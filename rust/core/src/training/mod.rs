//! Games as arrays, for training: a number for each action, planes for a view, and many games at once.

mod actions;
mod games;
mod planes;

pub use games::{Games, Step};

use crate::error::{Result, refuse};
use crate::logs::Log;
use crate::referee::{Action, View};
use crate::rules::Rules;
use crate::tile::Tile;

/// How views and actions under some rules become numbers.
///
/// ```
/// use pungchow::engine::{Player, Rules, Terms};
/// use pungchow::referee::Referee;
/// use pungchow::training::Encoder;
///
/// let game = Referee::new(&Rules::MCR, Terms::usual(&Rules::MCR), 1.into())?;
/// let encoder = Encoder::new(&Rules::MCR);
/// let mut planes = vec![0; encoder.planes_len()];
/// let mut mask = vec![0; encoder.actions().len()];
/// encoder.encode(&game.view(Some(Player::ALL[0])), &mut planes, &mut mask)?;
/// assert_eq!(mask.len(), 235);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Encoder {
    actions: Vec<Action>,
    /// The place in `actions` of each [`Action::code`].
    places: Vec<Option<u16>>,
    players: usize,
}

impl Encoder {
    /// The encoder for these rules. It is the same for every hand and player of a game.
    pub fn new(rules: &Rules) -> Self {
        let actions = actions::all(rules);
        let mut places = vec![None; Action::CODES];
        for (place, action) in (0..).zip(&actions) {
            places[action.code()] = Some(place);
        }
        Self { actions, places, players: rules.seats().count() }
    }

    /// The action of each index.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The index of an action.
    ///
    /// # Errors
    ///
    /// If these rules never allow it.
    #[inline]
    pub fn index(&self, action: Action) -> Result<usize> {
        match self.places.get(action.code()) {
            Some(&Some(place)) if self.actions[usize::from(place)] == action => Ok(place.into()),
            _ => refuse!(Move, "these rules never allow {action}"),
        }
    }

    /// The name of each plane.
    pub fn plane_names(&self) -> Vec<String> {
        planes::names(self.players)
    }

    /// How many numbers the planes of one view have: 34 for each.
    #[inline]
    pub fn planes_len(&self) -> usize {
        planes::count(self.players) * Tile::KINDS
    }

    /// Writes a view's planes, and a 1 for each legal action, into slices that hold zeros.
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length, or the view is of other rules.
    #[inline]
    pub fn encode(&self, view: &View, planes: &mut [u8], mask: &mut [u8]) -> Result<()> {
        let fits = planes.len() == self.planes_len() && mask.len() == self.actions.len();
        if !fits || view.rules.seats().count() != self.players {
            refuse!(Argument, "the view or the arrays are not of this encoder's rules");
        }
        planes::write(view, planes.as_chunks_mut().0);
        for &action in &view.legal {
            mask[self.index(action)?] = 1;
        }
        Ok(())
    }

    /// A row for each of a log's decisions, but those whose action it does not tell.
    ///
    /// # Errors
    ///
    /// If the log is of other rules.
    pub fn encode_log(&self, log: &Log) -> Result<Rows> {
        let mut rows = Rows::default();
        for decision in log.decisions() {
            let Some(chosen) = decision.chosen else { continue };
            rows.chosen.push(self.index(chosen.action)?);
            let planes = grown(&mut rows.planes, self.planes_len());
            self.encode(&decision.view, planes, grown(&mut rows.masks, self.actions.len()))?;
        }
        Ok(rows)
    }
}

/// Some decisions, one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    /// The planes of each.
    pub planes: Vec<u8>,
    /// The mask of each.
    pub masks: Vec<u8>,
    /// The index of the action that each took.
    pub chosen: Vec<usize>,
}

/// Adds so many zeros, and gives those.
fn grown(bytes: &mut Vec<u8>, by: usize) -> &mut [u8] {
    let start = bytes.len();
    bytes.resize(start + by, 0);
    &mut bytes[start..]
}
