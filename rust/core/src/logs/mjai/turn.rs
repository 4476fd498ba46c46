//! A quick way through the draws and discards, which are nine tenths of a log, where they are written
//! as nearly every program writes them. Any other spelling is left to serde.

use super::message::Pai;
use crate::tile::{Player, Tile};

pub enum Turn {
    Draw(Player, Tile),
    /// With whether it is the tile just drawn.
    Discard(Player, Tile, bool),
}

/// The draw or discard that a text begins with, and the text after it.
#[inline]
pub fn leading_turn(text: &str) -> Option<(Turn, &str)> {
    let rest = after(text.as_bytes(), br#"{"type":"#)?;
    let (turn, rest) = if let Some(rest) = after(rest, br#""tsumo","#) {
        let (player, tile, rest) = actor_and_tile(rest)?;
        (Turn::Draw(player, tile), rest)
    } else {
        let (player, tile, rest) = actor_and_tile(after(rest, br#""dahai","#)?)?;
        let rest = after(after(rest, b",")?, br#""tsumogiri":"#)?;
        match after(rest, b"true") {
            Some(rest) => (Turn::Discard(player, tile, true), rest),
            None => (Turn::Discard(player, tile, false), after(rest, b"false")?),
        }
    };
    Some((turn, &text[text.len() - after(rest, b"}")?.len()..]))
}

#[inline(always)]
fn actor_and_tile(text: &[u8]) -> Option<(Player, Tile, &[u8])> {
    let (&digit, rest) = after(text, br#""actor":"#)?.split_first()?;
    let player = *Player::ALL.get(usize::from(digit.wrapping_sub(b'0')))?;
    let rest = after(after(rest, b",")?, br#""pai":"#)?.strip_prefix(b"\"")?;
    let length = rest.iter().take(4).position(|&letter| letter == b'"')?;
    Some((player, Pai::parse(&rest[..length])?.0?, &rest[length + 1..]))
}

/// The text after these bytes and any one space, if it begins with them.
#[inline(always)]
fn after<'a, const N: usize>(text: &'a [u8], bytes: &[u8; N]) -> Option<&'a [u8]> {
    let (_, rest) = text.split_first_chunk().filter(|(first, _)| *first == bytes)?;
    Some(rest.strip_prefix(b" ").unwrap_or(rest))
}
