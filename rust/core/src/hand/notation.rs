//! The parser. It accounts for every character: what it cannot read, it refuses by position.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use tinyvec::TinyVec;

use super::{Counts, Hand, Meld, MeldKind, NORTH, Pile, Sets, plain, spelling};
use crate::engine::{Error, ErrorKind, Named, Result, Source, Tile};
use crate::error::refuse;
use crate::tile::SUIT_LETTERS;

/// The longest text that is read, in characters.
pub const MAX_TEXT: usize = 1000;

/// The word that an extracted north is written with.
pub(super) const KITA: &str = "kita";

/// Every tile in a text, those of its melds included, with no limit on size or copies.
///
/// ```
/// assert_eq!(pungchow::engine::parse_tiles("19m pung(EEE)")?.len(), 5);
/// # Ok::<(), pungchow::Error>(())
/// ```
pub fn parse_tiles(text: &str) -> Result<Vec<Tile>> {
    let Loose { mut tiles, melds } = Parser::read(text, Loose::default())?;
    tiles.extend(melds.iter().flat_map(|meld| meld.tiles()));
    Ok(tiles.to_vec())
}

/// The melds in a text that holds nothing else.
pub fn parse_melds(text: &str) -> Result<Vec<Meld>> {
    let Loose { tiles, melds } = Parser::read(text, Loose::default())?;
    if let Some(tile) = tiles.first() {
        refuse!(Hand, "{tile} is outside any meld; write one as chow(123m) or pung(555z)");
    }
    Ok(melds)
}

impl Hand {
    /// The hand that a text spells. `str::parse` reads one of four sets.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or its tiles make no legal hand.
    #[inline(always)]
    pub fn parse(text: &str, sets: Sets) -> Result<Self> {
        fn parse(text: &str, sets: Sets) -> Result<Hand> {
            Parser::read(text, Pile::new(Counts::EMPTY, sets))?.into_hand()
        }
        plain::read(text, sets).map_or_else(|| parse(text, sets), Ok)
    }
}

impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Sets::Four)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Parser::read(text, Loose::default())?.only_tile().ok_or_else(|| {
            let kind = ErrorKind::Notation { position: 0 };
            Error::new(kind, format_args!("expected one tile, such as 3m, not {text:?}"))
        })
    }
}

/// Where the parser puts what it reads.
trait Sink {
    fn tile(&mut self, tile: Tile);
    fn meld(&mut self, meld: Meld) -> Result<()>;
    fn north(&mut self);
}

impl Sink for Pile {
    #[inline]
    fn tile(&mut self, tile: Tile) {
        self.add(tile);
    }

    fn meld(&mut self, meld: Meld) -> Result<()> {
        self.add_meld(meld)
    }

    fn north(&mut self) {
        self.add_north();
    }
}

#[derive(Default)]
struct Loose {
    tiles: TinyVec<[Tile; 8]>,
    melds: Vec<Meld>,
}

impl Loose {
    fn only_tile(&self) -> Option<Tile> {
        (self.tiles.len() == 1 && self.melds.is_empty()).then(|| self.tiles[0])
    }
}

impl Sink for Loose {
    fn tile(&mut self, tile: Tile) {
        self.tiles.push(tile);
    }

    fn meld(&mut self, meld: Meld) -> Result<()> {
        self.melds.push(meld);
        Ok(())
    }

    fn north(&mut self) {
        self.tile(NORTH);
    }
}

/// A text, folded to a byte for each character. Each method reads from a position and returns the
/// position after what it read.
#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    bytes: &'a [u8],
}

impl Parser<'_> {
    #[inline]
    fn read<S: Sink>(text: &str, mut sink: S) -> Result<S> {
        if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
            let kind = ErrorKind::Notation { position: MAX_TEXT };
            return Err(Error::new(kind, "the text is longer than the limit of 1,000 characters"));
        }
        let bytes = match text.is_ascii() {
            true => Cow::Borrowed(text.as_bytes()),
            false => text.chars().map(spelling::fold).collect(),
        };
        Parser { text, bytes: &bytes }.rest(0, &mut sink)?;
        Ok(sink)
    }

    /// Reads everything from `at` on.
    #[inline]
    fn rest(self, mut at: usize, sink: &mut impl Sink) -> Result<()> {
        let suit_first = self.is_suit_first(at);
        while let Some(&byte) = self.bytes.get(at) {
            at = if byte.is_ascii_digit() && !suit_first {
                self.digits_then_suit(at, sink)?
            } else if is_gap(byte) || byte == b'-' {
                self.separator(at)?
            } else if let Some(suit) = self.suit_before_digit(at).filter(|_| suit_first) {
                self.suit_then_digits(at + 1, suit, sink)?
            } else if let Some((kind, inside)) = self.meld_opening(at) {
                let (meld, end) = self.meld(kind, inside)?;
                sink.meld(meld)?;
                end
            } else if let Some(inside) = self.opening(at, KITA) {
                self.norths(inside, sink)?
            } else {
                sink.tile(spelling::whole_tile(byte).ok_or_else(|| self.unexpected(at))?);
                at + 1
            };
        }
        Ok(())
    }

    /// A text is suit-first if it starts with a suit and a digit, and no suit follows its last digit.
    #[inline]
    fn is_suit_first(self, start: usize) -> bool {
        let last_digit = || self.bytes.iter().rposition(u8::is_ascii_digit);
        self.suit_before_digit(self.skip(start, is_gap)).is_some()
            && last_digit().is_some_and(|last| spelling::suit(self.byte(last + 1)).is_none())
    }

    #[inline]
    fn suit_before_digit(self, at: usize) -> Option<usize> {
        // `J1` is Botzone's red dragon, which must not pass for a joker.
        let letter = Some(self.byte(at)).filter(|&letter| letter != b'J')?;
        spelling::suit(letter).filter(|_| self.byte(at + 1).is_ascii_digit())
    }

    /// Reads `123m`, `5mr` or `1, 2, 3m`.
    #[inline]
    fn digits_then_suit(self, start: usize, sink: &mut impl Sink) -> Result<usize> {
        let mut end = self.skip(start, |byte| byte.is_ascii_digit());
        if is_gap(self.byte(end)) && end == start + 1 {
            end = self.spaced_digits(end);
        }
        let Some(suit) = spelling::suit(self.byte(end)) else {
            return Err(self.no_suit(start..end));
        };
        let red = self.byte(end + 1) == b'r';
        for at in (start..end).filter(|&at| self.byte(at).is_ascii_digit()) {
            let tile = self.tile(at, suit)?;
            sink.tile(if red && at == end - 1 { self.reddened(tile, end + 1)? } else { tile });
        }
        Ok(end + 1 + usize::from(red))
    }

    /// Passes single digits that stand apart. Longer runs do not join: `123 456p` has lost a suit.
    fn spaced_digits(self, mut end: usize) -> usize {
        loop {
            let next = self.skip(end, is_gap);
            if !self.byte(next).is_ascii_digit() || self.byte(next + 1).is_ascii_digit() {
                return end;
            }
            end = next + 1;
        }
    }

    /// Reads the digits of `m123` or `m45r6`.
    fn suit_then_digits(self, mut at: usize, suit: usize, sink: &mut impl Sink) -> Result<usize> {
        while self.byte(at).is_ascii_digit() {
            let mut tile = self.tile(at, suit)?;
            at += 1;
            if self.byte(at) == b'r' {
                tile = self.reddened(tile, at)?;
                at += 1;
            }
            sink.tile(tile);
        }
        Ok(at)
    }

    fn separator(self, at: usize) -> Result<usize> {
        let after = self.skip(at, |byte| is_gap(byte) || byte == b'-');
        match self.bytes[at..after].iter().position(|&byte| byte == b'-') {
            Some(dash) if self.byte(after).is_ascii_digit() && self.follows_digit(at) => {
                Err(fault(at + dash, "a dash between digits may be a range; write each tile"))
            }
            _ => Ok(after),
        }
    }

    /// The kind of meld that opens at `at`, and the position just inside its bracket.
    fn meld_opening(self, at: usize) -> Option<(MeldKind, usize)> {
        MeldKind::ALL.iter().find_map(|&kind| Some((kind, self.opening(at, kind.keyword())?)))
    }

    /// The position just inside the bracket, if `word(` stands at `at`.
    fn opening(self, at: usize, word: &str) -> Option<usize> {
        let bracket = self.skip(at + word.len(), |byte| byte == b' ');
        let opens = self.bytes.get(at..at + word.len())?.eq_ignore_ascii_case(word.as_bytes());
        (opens && self.byte(bracket) == b'(').then_some(bracket + 1)
    }

    /// The position of the bracket that closes the one just before `inside`.
    fn closing(self, inside: usize) -> Result<usize> {
        let close = self.skip(inside, |byte| byte != b')' && byte != b'(');
        if self.byte(close) != b')' {
            return Err(fault(inside - 1, "this bracket is never closed"));
        }
        Ok(close)
    }

    /// Reads the `4z)` of an extracted north, or the `44z)` of two.
    fn norths(self, inside: usize, sink: &mut impl Sink) -> Result<usize> {
        let close = self.closing(inside)?;
        let tiles = self.part(inside..close)?.tiles;
        if tiles.is_empty() || tiles.iter().any(|&tile| tile != NORTH) {
            return Err(fault(inside, format_args!("{KITA}(..) takes only North, {NORTH}")));
        }
        tiles.iter().for_each(|_| sink.north());
        Ok(close + 1)
    }

    /// Reads `123m)`, `123m: 2m from left)` or `?)`.
    fn meld(self, kind: MeldKind, inside: usize) -> Result<(Meld, usize)> {
        let close = self.closing(inside)?;
        if kind == MeldKind::Unknown {
            if self.bytes[inside..close].trim_ascii() != b"?" {
                return Err(fault(inside, "meld(?) takes only a question mark"));
            }
            return Ok((Meld::default(), close + 1));
        }
        let colon = self.skip(inside, |byte| byte != b':' && byte != b')');
        let mut meld = Meld::new(kind, &self.part(inside..colon)?.tiles)?;
        if colon < close {
            let (tile, source) = self.claim(colon + 1..close)?;
            meld = meld.claimed(tile, source)?;
        }
        Ok((meld, close + 1))
    }

    /// Reads `2m from left`.
    fn claim(self, span: Range<usize>) -> Result<(Tile, Source)> {
        let malformed = || fault(span.start, "a claim is written like `2m from left`");
        let bytes = &self.bytes[span.clone()];
        let from = bytes.windows(5).position(|word| word.eq_ignore_ascii_case(b" from"));
        let from = from.ok_or_else(malformed)?;
        let tile = self.part(span.start..span.start + from)?.only_tile();
        let source = str::from_utf8(&bytes[from + 5..]).ok().and_then(|name| name.parse().ok());
        tile.zip(source).ok_or_else(malformed)
    }

    /// Reads a part of the text as a text of its own.
    fn part(self, span: Range<usize>) -> Result<Loose> {
        let mut loose = Loose::default();
        Self { bytes: &self.bytes[..span.end], ..self }.rest(span.start, &mut loose)?;
        Ok(loose)
    }

    #[inline]
    fn tile(self, at: usize, suit: usize) -> Result<Tile> {
        let (digit, letter) = (self.byte(at) - b'0', char::from(SUIT_LETTERS[suit]));
        Tile::written(digit, suit)
            .ok_or_else(|| fault(at, format_args!("there is no tile {digit}{letter}")))
    }

    fn reddened(self, tile: Tile, at: usize) -> Result<Tile> {
        tile.red().ok_or_else(|| fault(at, format_args!("only a five can be red, not {tile}")))
    }

    /// The byte at a position; 0 past the end.
    #[inline]
    fn byte(self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    #[inline]
    fn skip(self, mut at: usize, passes: impl Fn(u8) -> bool) -> usize {
        while self.bytes.get(at).is_some_and(|&byte| passes(byte)) {
            at += 1;
        }
        at
    }

    fn follows_digit(self, at: usize) -> bool {
        at > 0 && self.byte(at - 1).is_ascii_digit()
    }

    #[cold]
    fn no_suit(self, digits: Range<usize>) -> Error {
        if let Err(dash) = self.separator(digits.end) {
            return dash;
        }
        let written: String = self.text.chars().take(digits.end).skip(digits.start).collect();
        let needs = format!("{written} needs a suit (m, p, s, z or f) straight after it");
        match self.text.chars().nth(digits.end).filter(|_| digits.end < self.bytes.len()) {
            Some(found) => fault(digits.end, format_args!("{needs}, not {found:?}")),
            None => fault(digits.start, needs),
        }
    }

    #[cold]
    fn unexpected(self, at: usize) -> Error {
        let found = self.text.chars().nth(at).unwrap_or_default();
        let why = if found.is_numeric() {
            "has no suit"
        } else if self.suit_before_digit(at).is_some() {
            "comes before its digits, which it may only if every suit does, from the start"
        } else if found.is_alphabetic()
            && self.byte(self.skip(at, |byte| byte.is_ascii_alphabetic())) == b'('
        {
            "starts no meld: a meld is chow(..), pung(..), kong(..) or ckong(..)"
        } else {
            "is not part of a tile or a meld"
        };
        fault(at, format_args!("{found:?} {why}"))
    }
}

#[inline]
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'\t'..=b'\r')
}

#[cold]
fn fault(position: usize, message: impl Display) -> Error {
    Error::new(ErrorKind::Notation { position }, format_args!("{message} (position {position})"))
}
