//! The hand engine: tiles, hands and rules; shape, calls, scoring, plans, payments and the accounts
//! of a game.
//!
//! Items that are hidden from these pages serve the Python binding. They are not promised, and may
//! change in any release.

pub use crate::calls::{
    Call, CallKind, Resolution, Situation, claims, declarations, is_furiten, resolve,
};
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::game::{Deal, Entry, EntryKind, Game, Placing, Terms};
pub use crate::hand::{
    Hand, HandJson, MAX_TEXT, MAX_WILDS, Meld, MeldKind, Sets, parse_melds, parse_tiles,
};
pub use crate::named::Named;
pub use crate::plan::{Choice, Odds, Plan, danger};
#[doc(hidden)]
pub use crate::plan::{WeakWait, weak_waits};
pub use crate::rules::{Rules, Setting, Suit, Value};
pub use crate::rulesets::RuleSet;
pub use crate::rulesets::sichuan::SichuanDeal;
pub use crate::scoring::{
    Detail, Element, Flag, Pattern, PatternRef, Rating, Score, Unit, Win, rate, score, scored_waits,
};
pub use crate::settlement::{
    Counters, DealEvent, DealEventKind, End, Ending, Kong, Kong as SichuanKong, Outcome, Payment,
    Penalty, Scored, Settlement, Shares, Standing, penalty, settle, settle_draw, settle_nagashi,
    spoken_total, standing,
};
pub use crate::shape::{
    Discard, Form, Live, Part, Placement, Set, SetKind, Split, Table, UNREACHABLE, Wait, decompose,
    discards, explain, for_each_split, is_complete, is_ready, shanten, useful_tiles, waits,
};
pub use crate::tile::{
    ByPlayer, BySeat, Kinds, KindsIter, Player, Seats, Source, Spelled, Tile, Wind,
};

/// The shape questions over many hands at once, each read as by [`Hand::from_counts`].
pub mod batch {
    pub use crate::batches::{BadRow, Row, discards, is_complete, shanten, useful_tiles, waits};
    #[doc(hidden)]
    pub use crate::batches::{row_is_complete, row_shanten, row_waits};
}
