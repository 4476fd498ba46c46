//! A stretch of a text's tokens, and ways to look along it.

use std::fmt::Display;
use std::ops::Range;

use super::token::{Sign, Token};
use crate::error::{Error, ErrorKind};
use crate::hand::Sets;

/// A whole text.
pub struct Text<'a> {
    pub typed: &'a str,
    pub tokens: &'a [Token],
    /// How many sets it may have, if it is meant as a hand.
    pub sets: Option<Sets>,
}

/// What encloses a span, which limits what it may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    Nothing,
    List,
    Meld,
}

/// Some tokens that are read as a text of their own.
///
/// A place `at` counts the whole text's tokens. A method that reads an item takes the place where
/// it starts, and returns the place after it.
pub struct Span<'a> {
    pub text: &'a Text<'a>,
    pub within: Within,
    pub start: usize,
    /// The text's tokens, up to the span's end.
    tokens: &'a [Token],
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a Text) -> Self {
        Self { text, within: Within::Nothing, start: 0, tokens: text.tokens }
    }

    #[inline]
    pub fn part(&self, places: Range<usize>, within: Within) -> Self {
        Self { within, start: places.start, tokens: &self.text.tokens[..places.end], ..*self }
    }

    #[inline]
    pub fn end(&self) -> usize {
        self.tokens.len()
    }

    #[inline]
    pub fn places(&self) -> Range<usize> {
        self.start..self.end()
    }

    #[inline]
    pub fn signs(&self) -> impl Iterator<Item = Sign> + use<'a> {
        self.tokens[self.start..].iter().map(|token| token.sign)
    }

    #[inline]
    pub fn sign(&self, at: usize) -> Sign {
        self.tokens.get(at).map_or(Sign::End, |token| token.sign)
    }

    /// The sign just before a place. Before the first there is [`Sign::End`] too.
    #[inline]
    pub fn before(&self, at: usize) -> Sign {
        if at > self.start { self.sign(at - 1) } else { Sign::End }
    }

    /// The first place from `at` on whose sign does not pass, or else the end.
    #[inline]
    pub fn skip(&self, mut at: usize, passes: impl Fn(Sign) -> bool) -> usize {
        while self.tokens.get(at).is_some_and(|token| passes(token.sign)) {
            at += 1;
        }
        at
    }

    /// The start of the run of passing signs that ends just before `at`.
    #[inline]
    pub fn skip_back(&self, mut at: usize, passes: impl Fn(Sign) -> bool) -> usize {
        while at > self.start && passes(self.sign(at - 1)) {
            at -= 1;
        }
        at
    }

    /// Some tokens as they were typed.
    pub fn typed(&self, places: Range<usize>) -> &'a str {
        &self.text.typed[self.offset(places.start)..self.offset(places.end)]
    }

    /// The same in quotes, with any invisible character escaped.
    pub fn quote(&self, places: Range<usize>) -> String {
        format!("'{}'", self.typed(places).escape_debug())
    }

    /// The error for the token at a place. Its position counts the characters as they were typed.
    #[cold]
    pub fn fault(&self, at: usize, message: impl Display) -> Error {
        let position = self.typed(0..at).chars().count();
        Error::new(
            ErrorKind::Notation { position },
            format_args!("{message} (position {position})"),
        )
    }

    fn offset(&self, at: usize) -> usize {
        self.text.tokens.get(at).map_or(self.text.typed.len(), |token| token.offset.into())
    }
}
