//! House rules: a game that a TOML file describes.

use crate::scoring::PatternRef;

/// What a rule file adds to the book that it starts from.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct House {
    patterns: Vec<PatternRef>,
}

impl House {
    /// Everything that can score.
    pub fn patterns(&self) -> Vec<PatternRef> {
        self.patterns.clone()
    }
}
