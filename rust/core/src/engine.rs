//! Everything that the engine does, in types that can grow.

pub use crate::calls::{
    Call, CallKind, Resolution, Situation, claims, declarations, is_furiten, resolve,
};
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::hand::{Hand, MAX_TEXT, MAX_WILDS, Meld, MeldKind, Sets, parse_melds, parse_tiles};
pub use crate::named::Named;
pub use crate::plan::{Choice, Odds, Plan, danger};
pub use crate::rules::{RuleSet, Rules, Setting, Value};
pub use crate::scoring::{
    Detail, Element, Flag, Pattern, Rating, Score, Unit, Win, rate, score, scored_waits,
};
pub use crate::settlement::{
    Deal, Ending, Game, Outcome, Payment, Penalty, Placing, Scored, Settlement, Shares,
    SichuanDeal, SichuanKong, Standing, Terms, penalty, reseated_total, settle, settle_draw,
    settle_nagashi, spoken_total,
};
pub use crate::shape::{
    Discard, Form, Live, Part, Placement, Set, SetKind, Split, Table, UNREACHABLE, Wait, decompose,
    discards, explain, for_each_split, is_complete, is_ready, shanten, useful_tiles, waits,
};
pub use crate::tile::{Kinds, KindsIter, Seats, Source, Spelled, Tile, Wind};

/// The shape questions over many hands at once, each read as by [`Hand::from_counts`].
pub mod batch {
    pub use crate::batches::*;
}
