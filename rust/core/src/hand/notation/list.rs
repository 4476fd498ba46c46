//! What programs print: `["1m", "2m"]`, `[Tile('1m'), Tile('2m')]` and lists of 34 counts.

use std::iter::repeat_n;

use super::Found;
use super::span::{Span, Within};
use super::token::{COMMA, QUOTE, Script, Sign};
use crate::error::Result;
use crate::tile::Tile;

impl Span<'_> {
    /// Reads the span if all of it is one list, and says whether it is.
    #[inline]
    pub fn list(&self, found: &mut Found) -> Result<bool> {
        let open = self.skip(self.start, Sign::is_gap);
        let Some(close) = self.matching_bracket(open) else { return Ok(false) };
        if self.skip(close + 1, Sign::is_gap) < self.end() {
            return Ok(false);
        }
        let inside = self.part(open + 1..close, Within::List);
        if inside.is_of_numbers() {
            return inside.counts(found).map(|()| true);
        }
        // Without quotes, `(123m)` and `[123m]` are how melds are written.
        let is_of_set = || self.tiles_in(inside.places()).is_ok_and(|set| is_set_size(&set));
        let is_list = inside.signs().any(|sign| sign == QUOTE)
            || self.sign(open).is(b'[')
                && (inside.signs().any(|sign| sign == COMMA) || !is_of_set());
        if is_list {
            inside.read(found)?;
        }
        Ok(is_list)
    }

    /// Reads `"123m"` as a text of its own.
    pub fn quoted(&self, open: usize, found: &mut Found) -> Result<usize> {
        let close = self.skip(open + 1, |sign| sign != QUOTE);
        // Some programs mark a claimed tile with a quote, as in `5m'5m5m`.
        let stands_apart = !self.before(open).is_of_tile() && !self.sign(close + 1).is_of_tile();
        if close == self.end() || !stands_apart {
            return Err(self.unexpected(open));
        }
        let within = if self.within == Within::Meld { Within::Meld } else { Within::Nothing };
        self.part(open + 1..close, within).read(found)?;
        Ok(close + 1)
    }

    /// Reads `Tile('1m')` or `Hand('123m')`.
    pub fn repr(&self, name: usize, found: &mut Found) -> Result<usize> {
        let quote = name + 2;
        let close = if self.sign(quote) == QUOTE { self.quoted(quote, found)? } else { quote };
        if close == quote || !self.sign(close).is(b')') {
            let name = self.typed(name..name + 1);
            return Err(self.fault(close, format_args!("{name}(..) takes one text, in quotes")));
        }
        Ok(close + 1)
    }

    #[inline]
    fn matching_bracket(&self, open: usize) -> Option<usize> {
        let (opener, closer) = self.sign(open).brackets()?;
        let mut depth = 0;
        (open..self.end()).find(|&at| {
            depth += i32::from(self.sign(at).is(opener)) - i32::from(self.sign(at).is(closer));
            depth == 0
        })
    }

    fn is_of_numbers(&self) -> bool {
        let is_number = |sign| matches!(sign, Sign::Digit(_, Script::Ascii));
        self.signs().all(|sign| is_number(sign) || sign.is_gap()) && self.signs().any(is_number)
    }

    /// Bare integers are only ever counts, since they could be any program's ids.
    fn counts(&self, found: &mut Found) -> Result<()> {
        let count = |at| match self.sign(at) {
            Sign::Digit(count @ ..=4, _) if !self.sign(at + 1).is_digit() => Some(count),
            _ => None,
        };
        let counts = self.places().filter(|&at| self.sign(at).is_digit()).map(count);
        let counts = counts.collect::<Option<Vec<_>>>();
        let Some(counts) = counts.filter(|counts| counts.len() == Tile::KINDS) else {
            let why = "a list of numbers must be 34 counts from 0 to 4; give tiles their suits, as \
                       in 123m, or read another program's ids with pungchow.interop";
            return Err(self.fault(self.start, why));
        };
        let copies = |(kind, count): (Tile, u8)| repeat_n(kind, count.into());
        found.tiles.extend(Tile::all().zip(counts).flat_map(copies));
        Ok(())
    }
}

fn is_set_size(found: &Found) -> bool {
    (3..=4).contains(&found.tiles.len())
}
