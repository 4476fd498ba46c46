//! A text as a row of signs, each of which remembers where it was typed.

use super::{spelling, words};
use crate::hand::MeldKind;
use crate::tile::{Source, Tile};

/// What a character or a word stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Digit(u8, Script),
    /// A letter or a mark, whose meaning depends on its neighbours.
    Ascii(u8),
    /// The name of a suit, which unlike its letter may stand apart from its digits.
    Suit(u8),
    /// What joins a number to the name of its suit.
    Of,
    Tile(Tile),
    /// A dragon that is called by its colour alone.
    Colour(Tile),
    Meld(MeldKind),
    Kita,
    From(Source),
    /// The name of a class, as in `Tile('1m')`.
    Repr,
    Other,
    /// What lies past the last token.
    End,
}

/// How a digit is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Ascii,
    Wide,
    Kanji,
    Word,
}

pub const SPACE: Sign = Sign::Ascii(b' ');
pub const COMMA: Sign = Sign::Ascii(b',');
pub const DASH: Sign = Sign::Ascii(b'-');
pub const PLUS: Sign = Sign::Ascii(b'+');
pub const QUOTE: Sign = Sign::Ascii(b'"');
/// The mark of a red five.
pub const R: Sign = Sign::Ascii(b'r');

impl Sign {
    #[inline]
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(..))
    }

    #[inline]
    pub fn is(self, mark: u8) -> bool {
        matches!(self, Self::Ascii(byte) if byte == mark)
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Ascii(byte) if byte.is_ascii_alphabetic())
    }

    #[inline]
    pub fn is_space(self) -> bool {
        matches!(self, SPACE)
    }

    #[inline]
    pub fn is_gap(self) -> bool {
        matches!(self, SPACE | COMMA)
    }

    /// Whether it is a tile, or a part of one.
    pub fn is_of_tile(self) -> bool {
        self.is_letter()
            || matches!(self, Self::Digit(..) | Self::Suit(_) | Self::Tile(_) | Self::Colour(_))
    }

    /// If it opens a bracket, itself and what closes it.
    #[inline]
    pub fn brackets(self) -> Option<(u8, u8)> {
        match self {
            Self::Ascii(b'(') => Some((b'(', b')')),
            Self::Ascii(b'[') => Some((b'[', b']')),
            Self::Ascii(b'{') => Some((b'{', b'}')),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Token {
    pub sign: Sign,
    /// Where it starts, in bytes. The longest text has fewer than 65,536.
    pub offset: u16,
}

/// Every character of a text is in one of its tokens.
pub fn tokens(text: &str) -> Vec<Token> {
    static ASCII: [Sign; 128] = {
        let mut signs = [Sign::Other; 128];
        let mut byte = 0;
        while byte < 128 {
            signs[byte as usize] = spelling::character(byte as u8 as char);
            byte += 1;
        }
        signs
    };
    let mut tokens = Vec::with_capacity(text.len());
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        // Most characters plainly start no word: a digit, a gap, or a letter just before one.
        let is_alone = match byte {
            ..b':' => true,
            b'A'..0x80 => text.as_bytes().get(at + 1).is_none_or(|&next| next < b'A'),
            _ => false,
        };
        let (sign, len) = if is_alone { (ASCII[usize::from(byte)], 1) } else { first(&text[at..]) };
        tokens.push(Token { sign, offset: at as u16 });
        at += len;
    }
    tokens
}

/// The first sign of a text that is not empty, and its length in bytes.
#[inline(never)]
fn first(text: &str) -> (Sign, usize) {
    let c = text.chars().next().unwrap_or_default();
    let longer = if matches!(c, ':' | '<') { emoji(text) } else { words::starting(c, text) };
    match longer {
        Some((sign, rest)) => (sign, text.len() - rest.len()),
        None => (spelling::character(c), c.len_utf8()),
    }
}

/// A tile as a chat program names its picture, `:7m:` or `<:7m:1234>`, and what follows.
fn emoji(text: &str) -> Option<(Sign, &str)> {
    let named = text.strip_prefix("<:").or_else(|| text.strip_prefix(':'))?;
    let mut rest = named.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &named[..named.len() - rest.len()];
    rest = rest.strip_prefix(':')?;
    if text.starts_with('<') {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('>')?;
    }
    Some((Sign::Tile(name.parse().ok()?), rest))
}
