//! The many characters that people write tiles with, each folded to one byte for the parser.

use crate::engine::Tile;
use crate::tile::{BONUS, HONOURS, JOKERS};

/// A character that is a whole tile folds to this plus the tile's index.
const WHOLE_TILE: u8 = 0x80;
const UNKNOWN: u8 = 0xff;

/// The byte that stands for `c`: itself, its ASCII twin, or a code for [`whole_tile`].
pub(super) fn fold(c: char) -> u8 {
    let place_in = |chars: &str| chars.chars().position(|other| other == c).map(|at| at as u8);
    let whole = |digit, suit| {
        Tile::written(digit, suit).map_or(UNKNOWN, |tile| WHOLE_TILE + tile.index() as u8)
    };
    let from = |first: char| (c as u32 - first as u32) as u8;
    match c {
        '\0'..='\x7f' => c as u8,
        '！'..='～' => b'!' + from('！'),
        '🀀'..='🀃' => whole(1 + from('🀀'), HONOURS),
        '🀄'..='🀆' => whole(7 - from('🀄'), HONOURS),
        '🀇'..='🀏' => whole(1 + from('🀇'), 0),
        '🀐'..='🀘' => whole(1 + from('🀐'), 2),
        '🀙'..='🀡' => whole(1 + from('🀙'), 1),
        '🀢'..='🀩' => whole(1 + from('🀢'), BONUS),
        '🀪' => whole(1, JOKERS),
        '东' => whole(1, HONOURS),
        '发' | '発' => whole(6, HONOURS),
        '萬' | '万' => b'm',
        '筒' | '饼' | '餅' => b'p',
        '索' | '条' | '條' => b's',
        '、' => b',',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => b'-',
        // Variation selectors, zero-width spaces and a byte-order mark come along with a paste.
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}' => b' ',
        _ if c.is_whitespace() => b' ',
        _ => (place_in("東南西北白發中").map(|at| whole(at + 1, HONOURS)))
            .or_else(|| place_in("一二三四五六七八九").map(|at| b'1' + at))
            .unwrap_or(UNKNOWN),
    }
}

/// The tile that a folded character is by itself, if any.
pub(super) fn whole_tile(byte: u8) -> Option<Tile> {
    let honour = match byte {
        b'E' => 1,
        b'S' => 2,
        b'W' => 3,
        b'N' => 4,
        b'P' | b'B' => 5,
        b'F' | b'G' => 6,
        b'C' | b'R' => 7,
        _ => return Tile::from_index(byte.checked_sub(WHOLE_TILE)?.into()),
    };
    Tile::written(honour, HONOURS)
}

/// The suit that a letter names, in either case.
#[inline]
pub(super) fn suit(byte: u8) -> Option<usize> {
    crate::tile::SUIT_LETTERS.iter().position(|&letter| letter == byte.to_ascii_lowercase())
}
