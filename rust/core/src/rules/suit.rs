//! The three suits, by name.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind, Result};
use crate::hand::suit_named;
use crate::named::{Named, serde_as_text, unknown};

/// One of the three suits. Its name is its letter, and it is also read from any word for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `m`.
    Characters,
    /// `p`.
    Dots,
    /// `s`.
    Bamboo,
}

impl Named for Suit {
    const ALL: &'static [Self] = &[Self::Characters, Self::Dots, Self::Bamboo];
    const WHAT: &'static str = "suit";

    fn name(self) -> &'static str {
        ["m", "p", "s"][self.index()]
    }

    fn index(self) -> usize {
        self as usize
    }

    fn from_name(name: &str) -> Result<Self> {
        let letters = Self::ALL.iter().map(|suit| suit.name());
        let found = suit_named(name).and_then(|index| Self::ALL.get(index).copied());
        found.ok_or_else(|| unknown(ErrorKind::Argument, Self::WHAT, name, letters))
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name)
    }
}

serde_as_text!(Suit);
