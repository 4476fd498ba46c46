//! The reading of a span, item by item.

use super::span::{Span, Within};
use super::spelling::RED;
use super::token::{COMMA, DASH, PLUS, QUOTE, R, SPACE, Sign};
use super::{Found, majiang, spelling};
use crate::error::Result;
use crate::tile::Tile;

impl Span<'_> {
    /// Reads everything in it.
    pub fn read(&self, found: &mut Found) -> Result<()> {
        if self.within == Within::Nothing && self.list(found)? {
            return Ok(());
        }
        match self.is_suit_first() {
            true if self.within != Within::Meld => self.majiang_hand(found),
            suit_first => self.items(suit_first, found),
        }
    }

    /// Reads its items, which are written with their suits first or last.
    pub fn items(&self, suit_first: bool, found: &mut Found) -> Result<()> {
        let mut at = self.start;
        let mut plus = None;
        while at < self.end() {
            at = match self.sign(at) {
                Sign::Digit(..) if !suit_first => self.digits_then_suit(at, found)?,
                Sign::Tile(tile) => {
                    found.tiles.push(tile);
                    at + 1
                }
                SPACE | COMMA | DASH => self.separator(at)?,
                PLUS if self.joins_items(at) => {
                    plus.get_or_insert_with(|| (at, found.concealed()));
                    at + 1
                }
                _ => self.item(at, suit_first, found)?,
            };
        }
        match plus {
            // Other programs write their melds there, and those must not pass for loose tiles.
            Some((at, before)) if found.concealed() > before + 1 => {
                Err(self.fault_near_meld(at, "only one tile, the last, may follow a +"))
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn item(&self, at: usize, suit_first: bool, found: &mut Found) -> Result<usize> {
        let sign = self.sign(at);
        if (suit_first || matches!(sign, Sign::Suit(_)))
            && let Some((suit, digits)) = self.suit_before_digit(at)
        {
            let end = self.end_of_run(digits);
            if majiang::source(self.sign(end)).is_some()
                && let Some((meld, end)) = self.marked_meld(at)?
            {
                found.melds.push(meld);
                return Ok(end);
            }
            return self.digits(digits..end, suit, found).map(|()| end);
        }
        if matches!(sign, R | RED)
            && let Some(end) = self.red_then_five(at, found)?
        {
            return Ok(end);
        }
        if matches!(sign, Sign::Colour(_))
            && let Some(honours) = self.as_capitals(at)
        {
            found.tiles.extend(honours);
            return Ok(at + 1);
        }
        let tile = match (sign, self.within) {
            (Sign::Colour(tile), _) => Some(tile),
            (QUOTE, _) => return self.quoted(at, found),
            (Sign::Repr, _) => return self.repr(at, found),
            (Sign::Meld(kind), Within::Nothing | Within::List) => {
                return self.named_meld(kind, at, found);
            }
            (Sign::Kita, Within::Nothing | Within::List) => return self.norths(at, found),
            (Sign::Ascii(b'['), Within::Nothing) => return self.bracketed_meld(at, found),
            (Sign::Ascii(letter), _) => spelling::capital(letter),
            _ => None,
        };
        found.tiles.push(tile.ok_or_else(|| self.unexpected(at))?);
        Ok(at + 1)
    }

    /// The five honours that `GREEN` spells, unless it stands among other names or for one tile.
    #[cold]
    fn as_capitals(&self, word: usize) -> Option<Vec<Tile>> {
        let whole = Span::whole(self.text);
        let typed = |at| self.typed(at..at + 1);
        let capital = |c| spelling::capital(spelling::narrow(c).try_into().ok()?);
        let honours = |at| typed(at).chars().map(capital).collect::<Option<Vec<_>>>();
        let is_name = |at| {
            whole.sign(at).is_of_tile()
                && typed(at).is_ascii()
                && typed(at).len() > 1
                && honours(at).is_none()
        };
        let is_one_tile = self.text.sets.is_none() && whole.end() == 1;
        honours(word).filter(|_| !is_one_tile && !whole.places().any(is_name))
    }

    /// Passes spaces, commas and dashes.
    #[inline]
    pub fn separator(&self, at: usize) -> Result<usize> {
        let dash = self.skip(at, Sign::is_gap);
        let after = self.skip(dash, |sign| matches!(sign, SPACE | COMMA | DASH));
        if after > dash && self.before(at).is_digit() && self.sign(after).is_digit() {
            return Err(self.fault(dash, "a dash between digits may be a range; write each tile"));
        }
        Ok(after)
    }

    /// Whether something stands on each side of the `+` at a place.
    fn joins_items(&self, at: usize) -> bool {
        let before = self.before(self.skip_back(at, Sign::is_gap));
        let after = self.sign(self.skip(at + 1, Sign::is_gap));
        self.within != Within::Meld && before != Sign::End && !matches!(after, Sign::End | PLUS)
    }
}
