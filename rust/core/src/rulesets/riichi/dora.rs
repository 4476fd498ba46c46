//! Dora: han that are not yaku.

use super::Riichi;
use crate::hand::NORTH;
use crate::scoring::reading::Reading;
use crate::scoring::{Element, Pattern, Unit};
use crate::shape::Table;
use crate::tile::Tile;

pub static PATTERNS: [Pattern; 4] = [
    one_han("dora", "Dora", "ドラ"),
    one_han("ura_dora", "Ura Dora", "裏ドラ"),
    one_han("aka_dora", "Red Five", "赤ドラ"),
    one_han("nuki_dora", "Extracted North", "抜きドラ"),
];

/// The place of the one that only three players have.
pub const NUKI: usize = 3;

const fn one_han(id: &'static str, name: &'static str, native_name: &'static str) -> Pattern {
    Pattern::new([id, name, native_name], 1, Unit::Han)
}

/// How many a hand has of each of [`PATTERNS`].
#[derive(Clone, Copy)]
pub struct Dora([u32; 4]);

impl Dora {
    pub const NONE: Self = Self([0; 4]);

    #[inline]
    pub fn count(r: &Reading, table: &Table, options: &Riichi) -> Self {
        let norths = r.hand.norths();
        let copies = |kind| r.counts[kind] + if kind == NORTH { norths } else { 0 };
        let held = |indicators: &[Tile]| {
            indicators.iter().map(|&shown| u32::from(copies(table.kind_after(shown)))).sum()
        };
        let reds = if options.red_fives { r.hand.red_fives() } else { 0 };
        Self([
            held(r.win.dora_indicators()),
            held(r.win.ura_indicators()),
            reds.into(),
            norths.into(),
        ])
    }

    #[inline]
    pub fn han(self) -> u32 {
        self.0.into_iter().sum()
    }

    #[inline]
    pub fn elements(self) -> impl Iterator<Item = Element> {
        let held = PATTERNS.iter().zip(self.0).filter(|&(_, count)| count > 0);
        held.map(|(pattern, count)| pattern.times(count))
    }
}
