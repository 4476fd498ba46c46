//! A quick way through the plainest text, `123m406p 55z`, with no branch that depends on it.

use std::hint::select_unpredictable;

use super::spelling;
use crate::hand::row::are_in_range;
use crate::hand::{Hand, Sets};
use crate::tile::{BONUS, SUIT_LETTERS, Tile};

/// The longest plain text: each tile with its own letter, a comma and a space.
const LONGEST: usize = 4 * Sets::MOST_TILES;

// Where a character is counted, beyond the tiles' own places.
const NO_DIGIT: u8 = 62;
const OTHER: u8 = 63;
/// The suit of digits with no letter beside them.
const NO_SUIT: u8 = BONUS as u8;

// A character's class is the suit that it gives its digits, and these two bits.
const ENDS_DIGITS: u8 = 1 << 3;
const NEEDS_DIGITS: u8 = ENDS_DIGITS << 1;

static CLASSES: [u8; 256] = {
    let mut classes = [NO_SUIT; 256];
    let mut suit = 0;
    while suit < BONUS {
        classes[SUIT_LETTERS[suit] as usize] = suit as u8 | ENDS_DIGITS | NEEDS_DIGITS;
        suit += 1;
    }
    classes[b' ' as usize] |= ENDS_DIGITS;
    classes[b',' as usize] |= ENDS_DIGITS;
    classes
};

/// Where each character is counted when it is read in each suit.
static PLACES: [[u8; 256]; 8] = {
    let mut places = [[OTHER; 256]; 8];
    let mut at = 0;
    while at < 10 * BONUS {
        let suit = at / 10;
        let digit = at as u8 % 10;
        places[suit][SUIT_LETTERS[suit] as usize] = NO_DIGIT;
        if let Some(tile) = Tile::written(digit, suit) {
            places[suit][(b'0' + digit) as usize] = tile.index() as u8;
        }
        at += 1;
    }
    places[NO_SUIT as usize][b' ' as usize] = NO_DIGIT;
    places[NO_SUIT as usize][b',' as usize] = NO_DIGIT;
    places
};

/// A text's bytes, in the order that puts each suit before its digits.
trait Bytes: ExactSizeIterator<Item = u8> + Clone {}
impl<T: ExactSizeIterator<Item = u8> + Clone> Bytes for T {}

/// The hand, if the text is plain and legal. All else, and every error, is the parser's.
#[inline]
pub fn hand(text: &str, sets: Sets) -> Option<Hand> {
    read(text.bytes().rev(), sets)
}

/// The same for `m123p406z55`. With a comma it may have melds.
pub fn suit_first_hand(text: &str, sets: Sets) -> Option<Hand> {
    read(text.bytes(), sets).filter(|_| !text.contains(','))
}

/// The tile, if the text is one as mjai or this crate names it.
#[inline]
pub fn tile(text: &[u8]) -> Option<Tile> {
    match *text {
        [digit @ b'0'..=b'9', letter] => spelling::digit(digit - b'0', spelling::suit(letter)?),
        [b'5', letter, b'r'] => spelling::digit(0, spelling::suit(letter)?),
        [letter] => spelling::capital(letter),
        _ => None,
    }
}

#[inline(always)]
fn read(bytes: impl Bytes, sets: Sets) -> Option<Hand> {
    // Most other texts show it at once: they end with a meld, or are in the other order.
    let starts_well = bytes.clone().next().is_none_or(|byte| CLASSES[usize::from(byte)] != NO_SUIT);
    let mut counts = [0; 64];
    if !starts_well || bytes.len() > LONGEST || !count(bytes, &mut counts) {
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
fn count(bytes: impl Bytes, counts: &mut [u8; 64]) -> bool {
    let mut suit = usize::from(NO_SUIT);
    let mut last = 0;
    let mut clashes = 0;
    for byte in bytes.map(usize::from) {
        let class = CLASSES[byte];
        suit = select_unpredictable(class != NO_SUIT, usize::from(class) % 8, suit);
        clashes |= class & last >> 1;
        last = class;
        counts[usize::from(PLACES[suit % 8][byte]) % 64] += 1;
    }
    for red in (0..3).filter_map(|suit| Tile::written(0, suit)) {
        counts[red.kind().index()] += counts[red.index()];
    }
    let each_letter_has_digits = (clashes | last >> 1) & ENDS_DIGITS == 0;
    each_letter_has_digits && counts[usize::from(OTHER)] == 0
}
