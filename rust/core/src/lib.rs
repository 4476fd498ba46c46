//! A fast, exact mahjong hand engine.
//!
//! A hand is a vector of 34 counts, and always legal. A depth-first search, memoised for each suit
//! when the crate is built, gives its splits, whether it is complete, and its waits. On that stand
//! shanten, the legal calls, scoring and settlement. All of it is in [`engine`].
//!
//! ```
//! use pungchow::engine::{Hand, Rules, is_complete, waits};
//!
//! let table = Rules::RIICHI.table();
//! let hand: Hand = "23m456p789s11122z".parse()?;
//! assert_eq!(waits(&hand, table)?.to_string(), "14m");
//! assert!(is_complete(&hand.draw("4m".parse()?)?, table)?);
//! # Ok::<(), pungchow::engine::Error>(())
//! ```
//!
//! The names beside `engine` are those of release 0.1, for the programs written against it. Their
//! types cannot grow, so they hold only hands of four sets, with no joker and no extracted north.
//! [`Tile`] and [`Rules`] are the engine's own, so a joker, whose index is [`Tile::COUNT`], can
//! still come of parsing `1j` as one tile, or of rules with the option `jokers`.

// Each layer uses only those above it in this list, though it may name their items through `engine`.
// The one exception is the option `values` in `rules`, for which `scoring` gives the patterns' ids.
mod error;
mod named;

mod tile;
mod wide;

mod hand;

mod shape;

mod rules;

mod batches;
mod calls;
mod scoring;

mod plan;
mod settlement;

pub mod engine;

mod released;

pub use released::*;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
