//! The fans that chows make together, under the account-once principle.
//!
//! A chow is named by its lowest tile, and chows always come in ascending order.

use crate::scoring::reading::Reading;
use crate::tile::{Kinds, Tile};

/// What three or four chows make. A reading counts at most one of these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    PureTerminal,
    Quadruple,
    FourShifted,
    PureTriple,
    PureStraight,
    ThreeSuitedTerminal,
    PureShifted,
    MixedStraight,
    MixedTriple,
    MixedShifted,
}

/// What two chows make. A chow beside a group that has a choice takes the last of these.
#[derive(Clone, Copy)]
pub enum Link {
    TwoTerminal,
    ShortStraight,
    MixedDouble,
    PureDouble,
}

/// The chow fans of a reading that may be counted together.
#[derive(Clone, Copy, Default)]
pub struct Chows {
    group: Option<Group>,
    /// A byte for each [`Link`], so that one addition counts any of them, or none.
    links: u32,
}

impl Chows {
    #[inline]
    pub fn of(reading: &Reading) -> Self {
        match *reading.chows {
            [a, b] => Self { group: None, links: link(a, b) },
            [a, b, c] => match three(a, b, c) {
                None => Self { group: None, links: links([a, b, c]) },
                group => Self { group, links: 0 },
            },
            [a, b, c, d] => Self::of_four([a, b, c, d], reading.pair),
            _ => Self::default(),
        }
    }

    /// Whether the chows make this group.
    #[inline]
    pub fn make(self, group: Group) -> bool {
        self.group == Some(group)
    }

    /// How many times this link counts.
    #[inline]
    pub fn count(self, link: Link) -> u8 {
        self.links.to_le_bytes()[link as usize]
    }

    #[inline]
    fn of_four(chows @ [a, b, c, d]: [Tile; 4], pair: Kinds) -> Self {
        if let group @ Some(_) = four(chows, pair) {
            return Self { group, links: 0 };
        }
        // Where two choices of three both make a group, they make the same one.
        for [x, y, z, fourth] in [[a, b, c, d], [a, b, d, c], [a, c, d, b], [b, c, d, a]] {
            if let group @ Some(_) = three(x, y, z) {
                let links = link(x, fourth).max(link(y, fourth)).max(link(z, fourth));
                return Self { group, links };
            }
        }
        Self { group: None, links: links(chows) }
    }
}

/// Counts a link only between chows that are not yet joined, directly or through others. Every
/// link is worth one point, so it does not matter which are taken first.
#[inline]
fn links<const N: usize>(chows: [Tile; N]) -> u32 {
    let mut clusters: [usize; N] = std::array::from_fn(|at| at);
    let mut links = 0;
    for second in 1..N {
        for first in 0..second {
            let kept = clusters[first];
            let merged = clusters[second];
            let link = link(chows[first], chows[second]) * u32::from(kept != merged);
            clusters = clusters.map(|old| if (link != 0) & (old == merged) { kept } else { old });
            links += link;
        }
    }
    links
}

/// The link between two chows as a count in its byte; 0 if they have none.
#[inline]
fn link(a: Tile, b: Tile) -> u32 {
    let pure = suit(a) == suit(b);
    let apart = rank(a).abs_diff(rank(b));
    let once = |link: Link, holds: bool| u32::from(holds) << (8 * link as u32);
    once(Link::PureDouble, pure & (apart == 0))
        | once(Link::MixedDouble, !pure & (apart == 0))
        | once(Link::ShortStraight, pure & (apart == 3))
        | once(Link::TwoTerminal, pure & (apart == 6))
}

#[inline]
fn three(a: Tile, b: Tile, c: Tile) -> Option<Group> {
    let pure = suit(a) == suit(c);
    let mixed = suit(a) != suit(b) && suit(b) != suit(c);
    match spacing([a, b, c]) {
        0b1 if pure => Some(Group::PureTriple),
        0b1001001 if pure => Some(Group::PureStraight),
        0b111 | 0b10101 if pure => Some(Group::PureShifted),
        0b1 if mixed => Some(Group::MixedTriple),
        0b1001001 if mixed => Some(Group::MixedStraight),
        0b111 if mixed => Some(Group::MixedShifted),
        _ => None,
    }
}

#[inline]
fn four(chows @ [a, b, c, d]: [Tile; 4], pair: Kinds) -> Option<Group> {
    let pure = suit(a) == suit(d);
    let fives_of = |suit| pair == Kinds::in_suit(suit, 1 << 4);
    let ends = |low: Tile, high| rank(low) == 0 && high == low.up(6);
    match spacing(chows) {
        0b1 if pure => Some(Group::Quadruple),
        0b1111 | 0b1010101 if pure => Some(Group::FourShifted),
        0b1000001 if pure => (a == b && c == d && fives_of(suit(a))).then_some(Group::PureTerminal),
        0b1000001 => (ends(a, b) && ends(c, d) && fives_of(3 - suit(a) - suit(d)))
            .then_some(Group::ThreeSuitedTerminal),
        _ => None,
    }
}

/// The ranks that the chows start on, as bits counted from the lowest: 234, 345, 456 is `0b111`.
#[inline]
fn spacing<const N: usize>(chows: [Tile; N]) -> u32 {
    let ranks = chows.into_iter().fold(0u32, |ranks, chow| ranks | 1 << rank(chow));
    ranks >> ranks.trailing_zeros()
}

// Quicker than the methods of `Tile`, which allow for red fives and bonus tiles.
#[inline]
fn suit(chow: Tile) -> usize {
    chow.index() / 9
}

#[inline]
fn rank(chow: Tile) -> usize {
    chow.index() % 9
}
