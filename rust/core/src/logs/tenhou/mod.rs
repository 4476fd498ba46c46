//! The JSON of tenhou.net/6, which review sites take. It has each player's takes and discards in
//! columns of their own, and always four chairs.

mod order;
mod read;
mod write;

pub use read::read;

use crate::error::{Result, refuse};
use crate::tile::{HONOURS, Tile};

/// The discard of the tile just drawn.
const JUST_DRAWN: u64 = 60;

/// 11-19, 21-29 and 31-39 are the suits, 41-47 the honours, and 51-53 the red fives.
fn tile(code: u64) -> Result<Tile> {
    let found = match (code / 10, (code % 10) as u8) {
        (5, suit @ 1..=3) => Tile::written(0, usize::from(suit) - 1),
        (suit @ 1..=4, digit @ 1..) => Tile::written(digit, (suit as usize - 1).min(HONOURS)),
        _ => None,
    };
    match found {
        Some(tile) => Ok(tile),
        None => refuse!(Log, "no tile has the number {code}"),
    }
}

fn code(tile: Tile) -> u64 {
    let suit = tile.suit() as u64 + 1;
    if tile.is_red() { 50 + suit } else { 10 * suit + u64::from(tile.number()) }
}
