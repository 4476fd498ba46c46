//! Dora: han that are not yaku.

use crate::engine::{Element, Kinds, Pattern, Table, Tile, Unit};
use crate::rules::riichi::Riichi;
use crate::scoring::reading::Reading;

pub(super) static PATTERNS: [Pattern; 3] = [
    one_han("dora", "Dora", "ドラ"),
    one_han("ura_dora", "Ura Dora", "裏ドラ"),
    one_han("aka_dora", "Red Five", "赤ドラ"),
];

const fn one_han(id: &'static str, name: &'static str, native_name: &'static str) -> Pattern {
    Pattern { id, name, native_name, value: 1, unit: Unit::Han }
}

/// How many a hand has of each of [`PATTERNS`].
#[derive(Clone, Copy)]
pub(super) struct Dora([u32; 3]);

impl Dora {
    pub const NONE: Self = Self([0; 3]);

    #[inline]
    pub fn count(r: &Reading, table: &Table, options: &Riichi) -> Self {
        let held = |indicators: &[Tile]| {
            let copies =
                indicators.iter().map(|&indicator| r.counts[indicated_by(indicator, table)]);
            copies.map(u32::from).sum()
        };
        let reds = if options.red_fives { r.hand.red_fives() } else { 0 };
        Self([held(r.win.dora_indicators()), held(r.win.ura_indicators()), reds.into()])
    }

    #[inline]
    pub fn han(self) -> u32 {
        self.0.into_iter().sum()
    }

    #[inline]
    pub fn elements(self) -> impl Iterator<Item = Element> {
        let held = PATTERNS.iter().zip(self.0).filter(|&(_, count)| count > 0);
        held.map(|(pattern, count)| Element { pattern, value: pattern.value, count })
    }
}

/// The next kind in play: round its suit, round the winds, or round the dragons.
#[inline]
fn indicated_by(indicator: Tile, table: &Table) -> Tile {
    let kind = indicator.kind();
    let circle = [Kinds::WINDS, Kinds::DRAGONS].into_iter().find(|circle| circle.has(kind));
    let circle = circle.unwrap_or(Kinds::suit(kind.suit())) & table.kinds();
    let later = circle & Kinds(!1 << kind.index());
    later.iter().chain(circle).next().unwrap_or(kind)
}
