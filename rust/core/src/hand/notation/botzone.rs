//! Botzone's codes, which are refused: its `F1` is East, and would pass for a flower.

use super::span::Span;
use super::token::Sign;
use crate::error::{Error, ErrorKind, Result};

/// Each letter, with its highest number.
const CODES: [(u8, u8); 6] = [(b'W', 9), (b'B', 9), (b'T', 9), (b'F', 4), (b'J', 3), (b'H', 8)];

impl Span<'_> {
    /// Refuses a text whose every tile is a code. Beside other tiles, as in `M123 F1`, it is none.
    #[inline]
    pub fn refuse_botzone(&self) -> Result<()> {
        let is_code = |at| self.code(at).is_some_and(|letter| letter.is_ascii_uppercase());
        let first = self.skip(self.start, |sign| !sign.is_of_tile());
        let fits = |at| !self.sign(at).is_of_tile() || is_code(at) || is_code(at - 1);
        if is_code(first) && (first..self.end()).all(fits) {
            return Err(self.botzone(first));
        }
        Ok(())
    }

    /// If a text that cannot be read holds what can only be a code, that is the likelier cause.
    #[cold]
    pub fn botzone_instead_of(&self, error: Error) -> Error {
        let digits_lead = self.sign(self.skip(self.start, |sign| !sign.is_of_tile())).is_digit();
        let is_only_code = |&at: &usize| {
            self.code(at).is_some_and(|letter| !b"Ffj".contains(&letter))
                && !self.before(at).is_letter()
                // In `1b2b3b` each letter belongs to the digit before it.
                && !(digits_lead && self.before(at).is_digit())
                && self.suit_after_digit(at + 2).is_none()
        };
        match (error.kind(), self.places().find(is_only_code)) {
            (ErrorKind::Notation { .. }, Some(at)) => self.botzone(at),
            _ => error,
        }
    }

    /// The letter of the code that starts here, in either case.
    #[inline]
    fn code(&self, at: usize) -> Option<u8> {
        let (Sign::Ascii(letter), Sign::Digit(number, _)) = (self.sign(at), self.sign(at + 1))
        else {
            return None;
        };
        let (_, most) = CODES.iter().find(|code| code.0 == letter.to_ascii_uppercase())?;
        ((1..=*most).contains(&number) && !self.sign(at + 2).is_digit()).then_some(letter)
    }

    #[cold]
    fn botzone(&self, at: usize) -> Error {
        let code = self.typed(at..at + 2);
        let why = "is a Botzone code: read those with pungchow.interop.from_botzone or \
                   hand_from_botzone. Here East is 1z, and the first flower is 1f";
        self.fault(at, format_args!("{code} {why}"))
    }
}
