//! Melds in brackets: `pung(555z)`, `pung(555z: 5z from left)` and `[555z]`.

use std::ops::Range;

use super::span::{Span, Within};
use super::token::Sign;
use super::{Found, KITA, advice};
use crate::error::{Error, Result};
use crate::hand::{Meld, MeldKind, NORTH};
use crate::tile::{Source, Tile};

impl Span<'_> {
    /// Reads a meld that starts with the word for its kind.
    pub fn named_meld(&self, kind: MeldKind, word: usize, found: &mut Found) -> Result<usize> {
        let inside = self.brackets_after(word)?;
        found.melds.push(match kind {
            MeldKind::Unknown => self.unknown_meld(inside.clone())?,
            _ => self.known_meld(kind, inside.clone())?,
        });
        Ok(inside.end + 1)
    }

    /// Reads `[123m]` or `[555z]`. Programs differ on whether `[1111z]` is concealed.
    pub fn bracketed_meld(&self, open: usize, found: &mut Found) -> Result<usize> {
        let inside = self.inside_brackets(open)?;
        let tiles = self.tiles_in(inside.clone())?.tiles;
        found.melds.push(match advice::meld_of(&tiles) {
            Some(meld) if !meld.is_kong() => meld,
            Some(_) => return Err(self.fault_near_meld(open, "this kong may be of either sort")),
            None => {
                let typed = self.typed(open..inside.end + 1);
                let why = "is no meld: square brackets hold one chow or one pung";
                return Err(self.fault(open, format_args!("{typed:.40} {why}")));
            }
        });
        Ok(inside.end + 1)
    }

    /// Reads the `kita(4z)` of an extracted north, or the `kita(44z)` of two.
    pub fn norths(&self, word: usize, found: &mut Found) -> Result<usize> {
        let inside = self.brackets_after(word)?;
        let tiles = self.tiles_in(inside.clone())?.tiles;
        if tiles.is_empty() || tiles.iter().any(|&tile| tile != NORTH) {
            let why = format_args!("{KITA}(..) takes only North, {NORTH}");
            return Err(self.fault(inside.start, why));
        }
        found.norths += tiles.len();
        Ok(inside.end + 1)
    }

    /// Reads some places that may hold only tiles.
    #[inline]
    pub fn tiles_in(&self, places: Range<usize>) -> Result<Found> {
        let part = self.part(places, Within::Meld);
        let mut found = Found::default();
        part.items(part.is_suit_first(), &mut found)?;
        Ok(found)
    }

    fn brackets_after(&self, word: usize) -> Result<Range<usize>> {
        let open = self.skip(word + 1, Sign::is_space);
        if self.sign(open).brackets().is_none() {
            let typed = self.quote(word..word + 1);
            let why = format!("{typed} needs its tiles in brackets straight after it");
            return Err(self.fault_near_meld(word, why));
        }
        self.inside_brackets(open)
    }

    /// What lies between the bracket at `open` and the one that closes it.
    pub fn inside_brackets(&self, open: usize) -> Result<Range<usize>> {
        let (opener, closer) = self.sign(open).brackets().ok_or_else(|| self.unexpected(open))?;
        let close = self.skip(open + 1, |sign| !sign.is(opener) && !sign.is(closer));
        if !self.sign(close).is(closer) {
            return Err(self.fault(open, "this bracket is never closed"));
        }
        Ok(open + 1..close)
    }

    fn unknown_meld(&self, inside: Range<usize>) -> Result<Meld> {
        let signs = self.part(inside.clone(), Within::Meld).signs();
        if !signs.filter(|sign| !sign.is_space()).eq([Sign::Ascii(b'?')]) {
            return Err(self.fault_near_meld(inside.start, "meld(?) takes only a question mark"));
        }
        Ok(Meld::default())
    }

    fn known_meld(&self, kind: MeldKind, inside: Range<usize>) -> Result<Meld> {
        let inside = self.part(inside, Within::Meld);
        let colon = inside.skip(inside.start, |sign| !sign.is(b':'));
        let tiles = self.tiles_in(inside.start..colon)?.tiles;
        let meld = Meld::new(kind, &tiles).map_err(|error| match advice::as_meld(&tiles) {
            Some(advice) => Error::new(error.kind(), format_args!("{error}; {advice}")),
            None => error,
        })?;
        if colon == inside.end() {
            return Ok(meld);
        }
        let (tile, source) = inside.claim(colon + 1)?;
        meld.claimed(tile, source)
    }

    /// Reads `2m from left`, which ends the span.
    fn claim(&self, start: usize) -> Result<(Tile, Source)> {
        let malformed = || self.fault(start, "a claim is written like `2m from left`");
        let end = self.skip_back(self.end(), Sign::is_space);
        let Sign::From(source) = self.before(end) else { return Err(malformed()) };
        Ok((self.tiles_in(start..end - 1)?.only_tile().ok_or_else(malformed)?, source))
    }
}
