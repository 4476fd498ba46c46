//! A quick way through the plainest text, `123m406p55z`, with no branch that depends on it.

use std::hint::select_unpredictable;

use super::row::are_in_range;
use super::{Hand, Sets};
use crate::engine::Tile;
use crate::tile::{BONUS, SUIT_LETTERS};

/// The longest plain text: each tile with its own letter.
const LONGEST: usize = 2 * Sets::MOST_TILES;

// Where a character is counted, beyond the tiles' own places.
const LETTER: u8 = 62;
const OTHER: u8 = 63;
/// The suit of digits with no letter after them.
const NO_SUIT: u8 = BONUS as u8;

/// The suit that each character names.
const SUITS: [u8; 256] = {
    let (mut suits, mut suit) = ([NO_SUIT; 256], 0);
    while suit < BONUS {
        suits[SUIT_LETTERS[suit] as usize] = suit as u8;
        suit += 1;
    }
    suits
};

/// Where each character is counted when it is read in each suit.
static PLACES: [[u8; 256]; 8] = {
    let (mut places, mut at) = ([[OTHER; 256]; 8], 0);
    while at < 10 * BONUS {
        let (suit, digit) = (at / 10, at as u8 % 10);
        places[suit][SUIT_LETTERS[suit] as usize] = LETTER;
        if let Some(tile) = Tile::written(digit, suit) {
            places[suit][(b'0' + digit) as usize] = tile.index() as u8;
        }
        at += 1;
    }
    places
};

/// The hand, if the text is plain and legal. All else, and every error, is the parser's.
#[inline(always)]
pub(super) fn read(text: &str, sets: Sets) -> Option<Hand> {
    let mut counts = [0; 64];
    if text.len() > LONGEST || !count(text, &mut counts) {
        return None;
    }
    let (kinds, reds) = counts.split_first_chunk()?;
    if !are_in_range(kinds) {
        return None;
    }
    let hand = Hand { reds: *reds.first_chunk()?, ..Hand::unfilled(kinds, sets) };
    (hand.size() <= sets.full_size()).then_some(hand)
}

/// Counts each tile, a red five as a five too, and says whether the text is plain.
#[inline(never)] // Inlined, the counts are split into bytes that take long to put together again.
fn count(text: &str, counts: &mut [u8; 64]) -> bool {
    // Backwards, so that each digit's suit is already known.
    let (mut suit, mut letters) = (NO_SUIT, 0u64);
    for byte in text.bytes().rev().map(usize::from) {
        let is_letter = SUITS[byte] != NO_SUIT;
        suit = select_unpredictable(is_letter, SUITS[byte], suit);
        letters = letters << 1 | u64::from(is_letter);
        counts[usize::from(PLACES[usize::from(suit) % 8][byte]) % 64] += 1;
    }
    for red in (0..3).filter_map(|suit| Tile::written(0, suit)) {
        counts[red.kind().index()] += counts[red.index()];
    }
    let each_letter_has_digits = letters & (letters << 1 | 1) == 0;
    each_letter_has_digits && counts[usize::from(OTHER)] == 0
}
