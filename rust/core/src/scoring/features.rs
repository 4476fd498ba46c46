//! Facts about a hand's tiles that the patterns of several rule sets ask for.

use super::reading::Reading;
use crate::hand::Hand;
use crate::named::Named;
use crate::tile::{Kinds, Wind};

/// The tiles with nothing but green on them.
pub const ALL_GREEN: Kinds = Kinds::of("23468s6z");

/// How many of the three suits these kinds use.
#[inline]
pub fn suits(kinds: Kinds) -> u8 {
    (0..3).map(|suit| u8::from(kinds.meets(Kinds::suit(suit)))).sum()
}

/// Exactly one suit, and at least one honour.
#[inline]
pub fn is_mixed_suit(kinds: Kinds) -> bool {
    (suits(kinds) == 1) & kinds.meets(Kinds::HONOURS)
}

/// Exactly one suit, and no honour.
#[inline]
pub fn is_pure_suit(kinds: Kinds) -> bool {
    (suits(kinds) == 1) & !kinds.meets(Kinds::HONOURS)
}

/// Whether one kind of `group` is among the `pairs`, and all its others among the `pungs`.
#[inline]
pub fn is_one_short(group: Kinds, pungs: Kinds, pairs: Kinds) -> bool {
    let left = (group - pungs).bits();
    left.is_power_of_two() & (pairs.bits() & left != 0)
}

/// Whether the hand is `1112345678999` of one suit and one more tile of it, with no meld.
#[inline]
pub fn is_nine_gates(r: &Reading) -> bool {
    r.hand.melds().is_empty()
        && r.kinds == Kinds::suit(r.winning.suit())
        && !r.winning.is_honour()
        && (r.kinds & Kinds::TERMINALS).within(r.counts.at_least(3))
}

/// Whether a nine gates hand was won on its extra tile, and so waited on all nine.
#[inline]
pub fn waited_on_nine(r: &Reading) -> bool {
    r.counts[r.winning].is_multiple_of(2)
}

/// A player's flowers and seasons.
#[derive(Clone, Copy)]
pub struct BonusTiles {
    held: u8,
    own: u8,
}

impl BonusTiles {
    const FLOWERS: u8 = 0x0f;
    const SEASONS: u8 = 0xf0;

    #[inline]
    pub fn of(hand: &Hand, seat: Wind) -> Self {
        Self { held: hand.bonus_bits(), own: hand.bonus_bits() & 0x11 << seat.index() }
    }

    #[inline]
    pub fn count(self) -> u8 {
        self.held.count_ones() as u8
    }

    #[inline]
    pub fn own_flower(self) -> bool {
        self.own & Self::FLOWERS != 0
    }

    #[inline]
    pub fn own_season(self) -> bool {
        self.own & Self::SEASONS != 0
    }

    #[inline]
    pub fn all_flowers(self) -> bool {
        self.held & Self::FLOWERS == Self::FLOWERS
    }

    #[inline]
    pub fn all_seasons(self) -> bool {
        self.held & Self::SEASONS == Self::SEASONS
    }
}
