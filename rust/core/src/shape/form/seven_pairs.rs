//! Seven pairs.

use std::hint::select_unpredictable;

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::{Census, Copies, Counts, Hand, NORTH, Sets};
use crate::shape::Split;
use crate::shape::target::{Draft, Quest, alike};
use crate::tile::Kinds;

pub struct SevenPairs;

impl Shape for SevenPairs {
    #[inline]
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        if hand.meld_count() > 0 { OUT_OF_REACH } else { Pairs::in_hand(hand, table).missing() }
    }

    #[inline]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        Pairs::of(hand.census(), table).made == 7
    }

    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        // Six pairs leave no room for a meld. The odd tile is the wait, unless it is a third copy.
        let ready = Pairs::of(hand.census(), table) == Pairs { made: 6, begun: 1 };
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }

    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        let useful = Pairs::in_hand(hand, table).useful(hand.concealed().copies(), table);
        if lacks_north_pair(hand, table) { useful - NORTH.into() } else { useful }
    }

    #[inline]
    fn spare(&self, hand: &Hand, table: &Table, fewest: u8, among: Kinds) -> Kinds {
        if self.missing(hand, table) != fewest {
            return Kinds::NONE;
        }
        let [ones, twos, threes, fours] = hand.concealed().copies();
        let Pairs { made, begun } = Pairs::in_hand(hand, table);
        let unpaired = if lacks_north_pair(hand, table) { NORTH.into() } else { Kinds::NONE };
        let (odd, beyond) = match table.four_alike_pairs {
            true => ((ones - twos) | (threes - fours), Kinds::NONE),
            false => (ones - twos, threes),
        };
        among & (unpaired | beyond | if made + begun > 7 { odd } else { Kinds::NONE })
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&split(Form::SevenPairs, hand.concealed()));
    }

    fn targets(&self, quest: &mut Quest) {
        offer(Form::SevenPairs, &quest.draft(), Kinds::ALL, quest.table.four_alike_pairs, quest);
    }

    fn fits(&self, table: &Table) -> bool {
        table.sets == Sets::Four
    }
}

/// The pairs held, and the tiles that could each begin another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pairs {
    pub made: u8,
    pub begun: u8,
}

impl Pairs {
    #[inline]
    pub fn of(census: Census, table: &Table) -> Self {
        if table.four_alike_pairs {
            let made = census.pairs() + census.fours();
            Self { made, begun: census.tiles() - 2 * made }
        } else {
            Self { made: census.pairs(), begun: census.kinds() - census.pairs() }
        }
    }

    #[inline(always)]
    fn in_hand(hand: &Hand, table: &Table) -> Self {
        let mut pairs = Self::of(hand.census(), table);
        if lacks_north_pair(hand, table) {
            pairs.begun -= hand.concealed()[NORTH];
        }
        pairs
    }

    #[inline]
    pub fn missing(self) -> u8 {
        14 - self.made.min(7) - (self.made + self.begun).min(7)
    }

    /// The kinds that lower [`Pairs::missing`], for a hand with these copies.
    #[inline]
    pub fn useful(self, [ones, twos, threes, fours]: Copies, table: &Table) -> Kinds {
        let (odd, taken) = match table.four_alike_pairs {
            true => ((ones - twos) | (threes - fours), fours),
            false => (ones - twos, ones),
        };
        odd | select_unpredictable(self.made + self.begun < 7, Kinds::ALL - taken, Kinds::NONE)
    }
}

/// Whether so many norths are extracted that no pair of them is left.
#[inline]
fn lacks_north_pair(hand: &Hand, table: &Table) -> bool {
    hand.norths() > 2 && table.room(hand, NORTH) < 2
}

/// The tiles missing from seven pairs, given those made and those begun.
#[inline]
pub fn missing(pairs: u8, begun: u8) -> u8 {
    Pairs { made: pairs, begun }.missing()
}

/// Offers the draft with each choice of seven pairs of these kinds.
pub fn offer(form: Form, draft: &Draft, kinds: Kinds, four_alike: bool, quest: &mut Quest) {
    let repeats = if four_alike { 7 } else { 1 };
    draft.choose(alike(kinds, 2), 7, repeats, &mut |draft| {
        quest.offer(draft, |tiles| split(form, tiles))
    });
}

/// The split of some pairs, with one entry for each.
pub fn split(form: Form, tiles: &Counts) -> Split {
    Split::of_singles(form, tiles.tiles().step_by(2))
}
