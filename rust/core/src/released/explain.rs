//! The search step by step, as in [`engine::explain`](crate::engine::explain).

use super::{Form, Forms, Hand, Named, Tile};
use crate::engine::explain;
use crate::named::named;

named! {
    /// Where a step of the search leads: an [`explain::Lead`].
    pub enum Outcome: "outcome" {
        Open = "open",
        NoGroup = "no_group",
        SecondPair = "second_pair",
        Repeat = "repeat",
        TooFewTiles = "too_few_tiles",
        /// It also stands for any reason that a later table has to rule a path out.
        NotAllowed = "not_allowed",
        TooManyChows = "too_many_chows",
        Split = "split",
    }
}

/// One group taken from the lowest tile left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The groups taken so far, this one included.
    pub depth: usize,
    /// The tiles of the group; none in the first step, which is the hand itself.
    pub taken: Vec<Tile>,
    /// The counts that remain.
    pub left: [u8; Tile::KINDS],
    /// Where it leads.
    pub outcome: Outcome,
}

/// How the search goes through a hand of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// Every pung, pair and chow among the concealed tiles, by its lowest tile.
    pub groups: Vec<Vec<Tile>>,
    /// The steps of the search in the order made, dead ends included.
    pub steps: Vec<Step>,
    /// Each allowed form with the tiles that the hand lacks of it, if its melds allow it.
    pub missing: Vec<(Form, Option<u8>)>,
}

impl Explanation {
    /// Runs the search over the concealed tiles. A hand that the table refuses has no steps.
    pub fn new(hand: &Hand, forms: Forms) -> Self {
        let step = |explain::Step { depth, taken, left, lead, .. }| {
            let outcome = Outcome::from_name(lead.name()).unwrap_or(Outcome::NotAllowed);
            Step { depth, taken, left, outcome }
        };
        let Ok(explain::Explanation { groups, steps, missing }) =
            explain::Explanation::new(&hand.0, &forms.table())
        else {
            return Self::default();
        };
        Self { groups, steps: steps.into_iter().map(step).collect(), missing }
    }
}
