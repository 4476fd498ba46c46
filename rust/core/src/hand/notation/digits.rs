//! Tiles that are written as digits: before their suit, after it, or in a script that shows it.

use std::iter::successors;
use std::ops::Range;

use super::span::Span;
use super::spelling::RED;
use super::token::{DASH, R, SPACE, Script, Sign};
use super::{Found, spelling};
use crate::error::{Error, Result};
use crate::tile::SUIT_LETTERS;

impl Span<'_> {
    /// A text is suit-first if it starts with a suit and a digit, and no suit follows its last digit.
    #[inline]
    pub fn is_suit_first(&self) -> bool {
        let after_digits = || self.skip_back(self.end(), |sign| !sign.is_digit());
        self.suit_before_digit(self.skip(self.start, Sign::is_gap)).is_some()
            && self.suit_after_digit(after_digits()).is_none()
    }

    /// The suit of `m1` or `bamboo 1`, and the place of the digit.
    #[inline(always)]
    pub fn suit_before_digit(&self, at: usize) -> Option<(usize, usize)> {
        let (suit, digit) = match self.sign(at) {
            // `J1` is Botzone's red dragon, which must not pass for a joker.
            Sign::Ascii(letter) if letter != b'J' => (spelling::suit(letter)?, at + 1),
            Sign::Suit(suit) => (suit.into(), self.link(at + 1)),
            _ => return None,
        };
        self.sign(digit).is_digit().then_some((suit, digit))
    }

    /// The suit of `1m`, `1 bamboo` or `one of dots` whose digits end here, and the place after it.
    #[inline]
    pub fn suit_after_digit(&self, at: usize) -> Option<(usize, usize)> {
        if let Sign::Ascii(letter) = self.sign(at)
            && let Some(suit) = spelling::suit(letter)
        {
            return Some((suit, at + 1));
        }
        let name = self.link(at);
        if let Sign::Suit(suit) = self.sign(name) { Some((suit.into(), name + 1)) } else { None }
    }

    /// Passes what may stand between a number and the name of its suit.
    fn link(&self, at: usize) -> usize {
        match self.sign(at) {
            DASH => at + 1,
            _ => self.skip(at, |sign| matches!(sign, SPACE | Sign::Of)),
        }
    }

    /// Reads `123m`, `5mr`, `45r6m`, `1, 2, 3m` or `3 dots`.
    #[inline(always)]
    pub fn digits_then_suit(&self, start: usize, found: &mut Found) -> Result<usize> {
        let mut end = self.end_of_run(start);
        if self.sign(end).is_gap() {
            end = self.end_of_singles(start).unwrap_or(end);
        }
        let Some((suit, after)) = self.suit_after_digit(end) else {
            return self.digits_alone(start..end, found);
        };
        self.digits(start..end, suit, found)?;
        self.red_mark(after, found)
    }

    /// Passes a run of digits and their red marks, such as `123` or `45r6`.
    #[inline]
    pub fn end_of_run(&self, at: usize) -> usize {
        self.skip(at, |sign| matches!(sign, Sign::Digit(..) | R))
    }

    /// Passes single digits that stand apart. Longer runs do not join: `123 456p` has lost a suit.
    #[inline(never)]
    fn end_of_singles(&self, at: usize) -> Option<usize> {
        let single = |at: usize| {
            let end = at + 1 + usize::from(self.sign(at + 1) == R);
            (self.sign(at).is_digit() && self.end_of_run(at) == end).then_some(end)
        };
        successors(single(at), |&end| single(self.skip(end, Sign::is_gap))).last()
    }

    /// Reads digits in a suit that is known, with any red marks and gaps among them.
    #[inline(always)]
    pub fn digits(&self, places: Range<usize>, suit: usize, found: &mut Found) -> Result<()> {
        for (at, sign) in places.clone().zip(self.part(places, self.within).signs()) {
            match sign {
                Sign::Digit(digit, _) => match spelling::digit(digit, suit) {
                    Some(tile) => found.tiles.push(tile),
                    None => return Err(self.no_such_tile(at, digit, suit)),
                },
                R if self.before(at).is_digit() => self.redden(at, found)?,
                R => return Err(self.unexpected(at)),
                _ => {}
            }
        }
        Ok(())
    }

    #[cold]
    fn no_such_tile(&self, at: usize, digit: u8, suit: usize) -> Error {
        let letter = char::from(SUIT_LETTERS[suit]);
        self.fault(at, format_args!("there is no tile {digit}{letter}"))
    }

    /// Reads the `r` that makes the last tile red, if one stands here.
    #[inline]
    fn red_mark(&self, at: usize, found: &mut Found) -> Result<usize> {
        if !matches!(self.sign(at), R) {
            return Ok(at);
        }
        self.redden(at, found).map(|()| at + 1)
    }

    #[inline(never)]
    fn redden(&self, mark: usize, found: &mut Found) -> Result<()> {
        let Some(tile) = found.tiles.last_mut() else { return Err(self.unexpected(mark)) };
        *tile = tile.red().ok_or_else(|| {
            self.fault(mark, format_args!("only a five can be red, not {tile}; write 0m or 5mr"))
        })?;
        Ok(())
    }

    /// Reads `r5m` or `red 5 dots`, if a five follows the word here.
    pub fn red_then_five(&self, at: usize, found: &mut Found) -> Result<Option<usize>> {
        let five = if self.sign(at) == RED { self.link(at + 1) } else { at + 1 };
        let Sign::Digit(5, _) = self.sign(five) else { return Ok(None) };
        let is_dragon = |other| {
            matches!(self.sign(other), Sign::Colour(_))
                && !matches!(self.sign(self.link(other + 1)), Sign::Digit(5, _))
        };
        let alone = self.suit_after_digit(five + 1).is_some();
        if !alone || self.sign(at) == RED && self.places().any(is_dragon) {
            let typed = self.quote(at..five + 1);
            let why = "may or may not be a red five; write that as 0m, and a red dragon as 7z";
            return Err(self.fault(at, format_args!("{typed} {why}")));
        }
        let end = self.digits_then_suit(five, found)?;
        self.redden(at, found).map(|()| Some(end))
    }

    /// Reads digits with no suit, as in `一二三①②③１２３`: characters, dots and bamboo.
    #[cold]
    fn digits_alone(&self, digits: Range<usize>, found: &mut Found) -> Result<usize> {
        let whole = Span::whole(self.text);
        let names_suit = whole.places().any(|at| {
            whole.suit_before_digit(at).is_some()
                || whole.before(at).is_digit() && whole.suit_after_digit(at).is_some()
        });
        // Digits may only have lost their suit, so the rest of the text must show the custom.
        let circled = self.text.typed.contains(|c| ('①'..='⑨').contains(&c));
        let kanji = self.text.typed.contains(|c| ('一'..='鿿').contains(&c));
        for at in digits.clone().filter(|&at| !self.sign(at).is_gap()) {
            let suit = match self.sign(at) {
                Sign::Digit(_, Script::Kanji) if !names_suit => 0,
                Sign::Digit(_, Script::Wide) if !names_suit && (circled || kanji) => 2,
                Sign::Digit(_, Script::Ascii) if !names_suit && circled => 2,
                _ => return Err(self.no_suit(digits)),
            };
            self.digits(at..at + 1, suit, found)?;
        }
        Ok(digits.end)
    }
}
