//! Everything that the engine does.
//!
//! Its own types can grow, as they are `non_exhaustive` or hide their fields. Those that it shares
//! with release 0.1 at the crate's root are frozen: [`Discard`], [`Resolution`], [`Set`],
//! [`Placement`], [`Pattern`], [`Element`], [`Setting`] and [`batch::BadRow`] can gain no field, and
//! [`Value`], [`ErrorKind`], [`MeldKind`], [`SetKind`], [`Part`] and [`Wait`] no variant.
//!
//! Items that are hidden from these pages serve the Python binding. They are not promised, and may
//! change in any release.

pub use crate::calls::{
    Call, CallKind, Resolution, Situation, claims, declarations, is_furiten, resolve,
};
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::hand::{Hand, MAX_TEXT, MAX_WILDS, Meld, MeldKind, Sets, parse_melds, parse_tiles};
pub use crate::named::Named;
pub use crate::plan::{Choice, Odds, Plan, danger};
pub use crate::rules::{RuleSet, Rules, Setting, Suit, Value};
pub use crate::scoring::{
    Detail, Element, Flag, Pattern, Rating, Score, Unit, Win, rate, score, scored_waits,
};
pub use crate::settlement::{
    Counters, Deal, Ending, Game, Outcome, Payment, Penalty, Placing, Scored, Settlement, Shares,
    SichuanDeal, SichuanEvent, SichuanKong, Standing, Terms, penalty, settle, settle_draw,
    settle_nagashi, spoken_total, total_in_seat,
};
pub use crate::shape::{
    Discard, Form, Live, Part, Placement, Set, SetKind, Split, Table, UNREACHABLE, Wait, decompose,
    discards, explain, for_each_split, is_complete, is_ready, shanten, useful_tiles, waits,
};
pub use crate::tile::{Kinds, KindsIter, Seats, Source, Spelled, Tile, Wind};

/// The shape questions over many hands at once, each read as by [`Hand::from_counts`].
pub mod batch {
    pub use crate::batches::{BadRow, Row, discards, is_complete, shanten, useful_tiles, waits};
    #[doc(hidden)]
    pub use crate::batches::{row_is_complete, row_shanten, row_useful_tiles, row_waits};
}
