//! The sheet on which a scorer writes what a hand scores for.

use std::borrow::Cow;

use super::{Element, Pattern, Rating, Score};
use crate::shape::Split;
use crate::tile::Tile;

/// Room for the elements of nearly any hand, so that the list is allocated once.
const ELEMENTS: usize = 24;

/// A score in the making. One that is to be discarded takes nothing down, and so never allocates.
pub struct Sheet {
    kept: bool,
    pub elements: Vec<Element>,
    pub split: Option<Split>,
    pub chosen_tile: Option<Tile>,
    /// The elements of each candidate that lost, if those are asked for.
    pub beaten: Option<Vec<Vec<Element>>>,
    reason: Option<Cow<'static, str>>,
}

impl Sheet {
    #[inline]
    pub fn kept() -> Self {
        Self { kept: true, elements: Vec::with_capacity(ELEMENTS), ..Self::discarded() }
    }

    #[inline]
    pub fn discarded() -> Self {
        Self {
            kept: false,
            elements: Vec::new(),
            split: None,
            chosen_tile: None,
            beaten: None,
            reason: None,
        }
    }

    /// Lets `list` add elements, if the sheet is kept.
    #[inline]
    pub fn write(&mut self, list: impl FnOnce(&mut Vec<Element>)) {
        if self.kept {
            list(&mut self.elements);
        }
    }

    /// What the elements that pass a test come to.
    pub fn sum(&self, counts: impl Fn(&Pattern) -> bool) -> u32 {
        self.elements.iter().filter(|element| counts(&element.pattern)).map(Element::worth).sum()
    }

    /// Returns `holds`, and if it is false takes down why the hand is not valid.
    #[inline]
    pub fn require<Why>(&mut self, holds: bool, why: impl FnOnce() -> Why) -> bool
    where
        Why: Into<Cow<'static, str>>,
    {
        if self.kept && !holds {
            self.reason = Some(why().into());
        }
        holds
    }

    #[inline]
    pub fn into_score(self, Rating { total, detail, .. }: Rating) -> Score {
        let Self { elements, split, chosen_tile, reason, .. } = self;
        Score { total, reason, elements, split, chosen_tile, detail }
    }
}
