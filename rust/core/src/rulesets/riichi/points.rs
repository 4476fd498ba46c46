//! From han and fu to points: the limits, and each player's share.

use super::Riichi;
use crate::named::named;
use crate::tile::{Seats, Wind};

named! {
    /// What becomes of the share of a self-draw that a fourth player would pay.
    pub enum AbsentShare: "choice" {
        Loss = "loss",
        Split = "split",
        Plus1000 = "plus_1000",
    }
}

/// Who pays for a self-draw.
#[derive(Clone, Copy)]
pub struct Payers {
    seats: Seats,
    absent: AbsentShare,
}

impl Payers {
    pub const OF_FOUR: Self = Self { seats: Seats::FOUR, absent: AbsentShare::Loss };

    pub fn of_three(absent: AbsentShare) -> Self {
        Self { seats: Seats::THREE, absent }
    }
}

/// Base points. Every payment is one, two, four or six times these, rounded up to a hundred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Base(u32);

const MANGAN: u32 = 2000;
const HANEMAN: u32 = 3000;
const BAIMAN: u32 = 4000;
const SANBAIMAN: u32 = 6000;
const YAKUMAN: u32 = 8000;

const LIMITS: [(u32, &str); 10] = [
    (MANGAN, "mangan"),
    (HANEMAN, "haneman"),
    (BAIMAN, "baiman"),
    (SANBAIMAN, "sanbaiman"),
    (YAKUMAN, "yakuman"),
    (2 * YAKUMAN, "double yakuman"),
    (3 * YAKUMAN, "triple yakuman"),
    (4 * YAKUMAN, "quadruple yakuman"),
    (5 * YAKUMAN, "quintuple yakuman"),
    (6 * YAKUMAN, "sextuple yakuman"),
];

/// The base points of 4 han 30 fu, and of 3 han 60 fu.
const NEARLY_MANGAN: u32 = 1920;

impl Base {
    /// A hand with no yaku.
    pub const NONE: Self = Self(0);
    pub const MANGAN: Self = Self(MANGAN);
    /// From this many han, the fu no longer matter.
    pub const MANGAN_HAN: u32 = 5;

    #[inline]
    pub fn of(han: u32, fu: u32, options: &Riichi) -> Self {
        Self(match han {
            0 => 0,
            1..=4 => match fu << (han + 2) {
                NEARLY_MANGAN if options.round_up_mangan => MANGAN,
                base => base.min(MANGAN),
            },
            5 => MANGAN,
            6..=7 => HANEMAN,
            8..=10 => BAIMAN,
            13.. if options.counted_yakuman => YAKUMAN,
            11.. => SANBAIMAN,
        })
    }

    #[inline]
    pub fn yakuman(count: u32) -> Self {
        Self(count * YAKUMAN)
    }

    /// How many yakuman this is worth; 0 for a lesser hand.
    pub fn in_yakuman(self) -> u32 {
        self.0 / YAKUMAN
    }

    /// The limit of this name.
    pub fn named(name: &str) -> Option<Self> {
        LIMITS.iter().find(|limit| limit.1 == name).map(|limit| Self(limit.0))
    }

    /// The name of this limit; `None` for a lesser hand.
    pub fn name(self) -> Option<&'static str> {
        LIMITS.iter().find(|limit| limit.0 == self.0).map(|limit| limit.1)
    }

    /// The most yakuman that one hand can be worth.
    pub fn most_yakuman(options: &Riichi) -> u32 {
        match (options.stack_yakuman, options.double_yakuman) {
            (false, false) => 1,
            (false, true) => 2,
            (true, false) => 4,
            (true, true) => 6,
        }
    }

    /// Whether a hand that is won in this way can have these han and fu.
    pub fn has_row(han: u32, fu: u32, self_drawn: bool) -> bool {
        // 20 fu is a self-drawn pinfu. 25 is seven pairs, which a self-draw makes three han.
        // More than 110 takes three kongs, or three concealed pungs.
        let fewest_han = match (fu, self_drawn) {
            (20, true) | (25, false) => 2,
            (25, true) => 3,
            (30..=110, _) if fu.is_multiple_of(10) => 1,
            (120..=170, _) if fu.is_multiple_of(10) => 2,
            _ => return false,
        };
        han >= fewest_han
    }

    /// Every row of the scoring table, for one way of winning.
    pub fn all(self_drawn: bool, options: &Riichi) -> impl Iterator<Item = Self> {
        let rows = move |fu| {
            let hans = (1..=11).filter(move |&han| Self::has_row(han, fu, self_drawn));
            hans.map(move |han| Self::of(han, fu, options))
        };
        let fu = (20..=110).step_by(10).chain([25]);
        fu.flat_map(rows).chain((1..=Self::most_yakuman(options)).map(Self::yakuman))
    }

    /// What the winner receives in all.
    #[inline]
    pub fn total(self, winner: Wind, self_drawn: bool, payers: Payers) -> u32 {
        match (winner == Wind::East, self_drawn) {
            (_, true) => {
                let others = payers.seats.winds().iter().filter(|&&seat| seat != winner);
                others.map(|&payer| self.share(payer, winner, payers)).sum()
            }
            (true, false) => self.times(6),
            (false, false) => self.times(4),
        }
    }

    /// What one player pays for a self-draw. East pays and receives double.
    #[inline]
    pub fn share(self, payer: Wind, winner: Wind, payers: Payers) -> u32 {
        let own =
            |payer| self.times(if payer == Wind::East || winner == Wind::East { 2 } else { 1 });
        own(payer)
            + match payers.absent {
                AbsentShare::Split => own(Wind::North).div_ceil(200) * 100,
                AbsentShare::Plus1000 if self != Self::NONE => 1000,
                AbsentShare::Plus1000 | AbsentShare::Loss => 0,
            }
    }

    #[inline]
    fn times(self, factor: u32) -> u32 {
        (self.0 * factor).div_ceil(100) * 100
    }
}
