//! Refusals that name the cause, and show how to write what was probably meant.

use std::fmt::Display;
use std::ops::Range;

use super::span::{Span, Within};
use super::token::Sign;
use crate::error::Error;
use crate::hand::{Meld, MeldKind};
use crate::tile::{Spelled, Tile};

/// The exposed meld that some tiles make, if any.
pub fn meld_of(tiles: &[Tile]) -> Option<Meld> {
    let kind = match tiles {
        [_, _, _, _] => MeldKind::Kong,
        [first, second, _] if first.kind() == second.kind() => MeldKind::Pung,
        _ => MeldKind::Chow,
    };
    Meld::new(kind, tiles).ok()
}

/// How to write some tiles as a meld, if they make one.
pub fn as_meld(tiles: &[Tile]) -> Option<String> {
    let meld = meld_of(tiles)?;
    Some(match meld.is_kong() {
        true => format!("write {meld} if exposed, or ckong({}) if not", Spelled(&meld.tiles())),
        false => format!("write {meld}"),
    })
}

impl Span<'_> {
    /// The error for a token that starts no item.
    #[cold]
    pub fn unexpected(&self, at: usize) -> Error {
        let sign = self.sign(at);
        let typed = self.quote(at..at + 1);
        let after_word = self.skip(at, Sign::is_letter);
        let why = match sign {
            _ if sign.is_digit() || self.typed(at..at + 1).starts_with(char::is_numeric) => {
                "has no suit"
            }
            _ if self.suit_before_digit(at).is_some() => {
                "comes before its digits, which it may only if every suit does, from the start"
            }
            Sign::Suit(_) => "is a suit, and needs a number, as in 3 dots or 3p",
            Sign::Ascii(b'*') if self.is_suit_first() => {
                "marks a riichi, which is no part of a hand: leave it out, and score with riichi=True"
            }
            _ if after_word > at && self.sign(after_word).brackets().is_some() => {
                let why = "starts no meld: a meld is chow(..), pung(..), kong(..) or ckong(..)";
                return self.fault_showing_meld(at, after_word, format_args!("{typed} {why}"));
            }
            Sign::Ascii(mark) if mark.is_ascii_punctuation() => {
                return self.fault_near_meld(at, format_args!("{typed} {NO_PART}"));
            }
            _ => NO_PART,
        };
        self.fault(at, format_args!("{typed} {why}"))
    }

    #[cold]
    pub fn no_suit(&self, digits: Range<usize>) -> Error {
        if let Err(dash) = self.separator(digits.end) {
            return dash;
        }
        let typed = self.typed(digits.clone());
        let needs = format!("{typed} needs a suit (m, p, s, z or f) straight after it");
        if digits.end == self.end() {
            return self.fault(digits.start, needs);
        }
        let found = self.quote(digits.end..digits.end + 1);
        self.fault(digits.end, format_args!("{needs}, not {found}"))
    }

    /// The error for a token that may be another program's way to mark the tiles beside it as a meld.
    #[cold]
    pub fn fault_near_meld(&self, at: usize, message: impl Display) -> Error {
        self.fault_showing_meld(at, at, message)
    }

    fn fault_showing_meld(&self, at: usize, near: usize, message: impl Display) -> Error {
        let start = self.skip(near, |sign| !sign.is_of_tile());
        let bracketed =
            self.before(start).brackets().and_then(|_| self.inside_brackets(start - 1).ok());
        let after = bracketed.unwrap_or_else(|| start..self.skip(start, Sign::is_of_tile));
        let before = self.skip_back(near, Sign::is_of_tile)..near;
        let advise = |places| as_meld(&self.tiles_in(places).ok()?.tiles);
        // Within a meld there is no other to suggest, and looking for one would read it yet again.
        match [after, before].into_iter().filter(|_| self.within != Within::Meld).find_map(advise) {
            Some(advice) => self.fault(at, format_args!("{message}; for a meld, {advice}")),
            None => self.fault(at, message),
        }
    }
}

const NO_PART: &str = "is not part of a tile or a meld";
