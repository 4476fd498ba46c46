//! A fast, exact mahjong hand engine.
//!
//! A hand is a vector of 34 counts, and always legal. A depth-first search, memoised for each suit
//! when the crate is built, gives its splits, whether it is complete, and its waits. On that stand
//! shanten, the legal calls, scoring and settlement. All of that is in [`engine`].
//! [`referee`] runs whole games, and [`logs`] reads and writes them.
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

// Each layer uses only those above it in this list. `rulesets` alone is also known to the layers that
// it implements, and only through `with_book!`.
mod error;
mod named;

mod tile;

mod hand;

mod shape;

mod rules;

mod batches;
mod calls;
mod scoring;

mod settlement;

mod game;

pub mod referee;

mod plan;

pub mod bots;
pub mod logs;

pub mod training;

mod rulesets;

pub mod engine;

pub use error::Error;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
