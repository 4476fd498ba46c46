//! The quick way through the usual case: sets and a pair, seven pairs or thirteen orphans, and no
//! copy that cannot be had.
//!
//! Then four keys say nearly everything, so they stay in registers and a row of a batch need never
//! become a [`Hand`]. The forms' own files do the arithmetic. Any other case goes form by form.

use std::hint::select_unpredictable;

use super::form::seven_pairs::Pairs;
use super::form::{OUT_OF_REACH, standard, thirteen_orphans};
use super::layout::slot;
use super::{Form, Table};
use crate::hand::row::Row;
use crate::hand::{Census, Copies, Counts, Hand, Key, Sets, row};
use crate::tile::{Kinds, Tile};

/// An admitted hand that is waiting or full, at a table where the memo's answers stand.
#[derive(Clone, Copy)]
pub struct Quick<'a> {
    pub(super) table: &'a Table,
    /// The table's own answer, kept where the compiler can see it.
    is_plain: bool,
    /// Every concealed tile but the jokers.
    pub(super) counts: &'a Row,
    /// The keys of the real tiles.
    pub(super) keys: [Key; 4],
    jokers: u8,
    /// The wilds, jokers included.
    wilds: u8,
    /// The melds, whose tiles are unknown.
    melds: u8,
    is_full: bool,
}

impl<'a> Quick<'a> {
    /// The hand, if it is such a one and has no meld.
    #[inline(always)]
    pub fn of(hand: &'a Hand, table: &'a Table) -> Option<Self> {
        if table.has_rare() { None } else { Self::but_for_rare(hand, table) }
    }

    /// The same, where the table may have rare forms too. The answers leave those out.
    #[inline(always)]
    pub fn but_for_rare(hand: &'a Hand, table: &'a Table) -> Option<Self> {
        if !table.is_quick_but_rare() || hand.meld_count() > 0 {
            return None;
        }
        let counts = hand.counts();
        let size = hand.census().tiles() + hand.jokers();
        let is_full = size == table.sets.full_size();
        if size < table.sets.waiting_size() {
            None
        } else if table.is_plain_for(hand) {
            let keys = *hand.keys();
            Some(Self {
                table,
                is_plain: true,
                counts,
                keys,
                jokers: 0,
                wilds: 0,
                melds: 0,
                is_full,
            })
        } else if hand.sets() == table.sets
            && hand.jokers() <= table.jokers
            && hand.norths() | hand.bonus_bits() == 0
            && !Self::is_scarce(counts, table)
        {
            let keys = table.real_keys(hand);
            let jokers = hand.jokers();
            let wilds = table.wilds_in(hand);
            Some(Self { table, is_plain: false, counts, keys, jokers, wilds, melds: 0, is_full })
        } else {
            None
        }
    }

    /// The row, if it is such a hand.
    #[inline(always)]
    pub fn of_row(counts: &'a Row, table: &'a Table) -> Option<Self> {
        if !(table.is_quick() && row::are_in_range(counts)) {
            return None;
        }
        let is_plain = table.is_plain();
        let keys;
        let tiles;
        let mut wilds = 0;
        if is_plain {
            keys = row::keys(counts);
            tiles = Key::census_of(&keys).tiles();
        } else if Self::is_scarce(counts, table) {
            return None;
        } else {
            keys = row::masked_keys(counts, table.real());
            tiles = counts.iter().sum();
            wilds = table.wilds_among(counts);
        }
        let melds = table.sets.melds_to_fill(tiles)?;
        let is_full = tiles + 3 * melds == table.sets.full_size();
        Some(Self { table, is_plain, counts, keys, jokers: 0, wilds, melds, is_full })
    }

    /// Whether the row has a kind that is not in play, or may need more of one that joins no chow.
    #[inline]
    fn is_scarce(counts: &Row, table: &Table) -> bool {
        table.kinds != Kinds::ALL && row::exceeds(counts, table.most_quick())
    }

    #[inline]
    pub fn is_full(self) -> bool {
        self.is_full
    }

    /// The tiles missing.
    #[inline(always)]
    pub fn missing(self) -> u8 {
        let [pairs, orphans] = self.special();
        self.table.ruler().distance(&self.keys, self.goal()).min(pairs).min(orphans) - self.wilds
    }

    #[inline(always)]
    pub fn is_complete(self) -> bool {
        if !self.is_plain || may_be_special(Key::census_of(&self.keys)) {
            return self.missing() == 0;
        }
        self.is_full & standard::is_complete(&self.keys)
    }

    /// The waits of a waiting hand.
    #[inline(always)]
    pub fn waits(self) -> Kinds {
        if self.is_plain && !may_be_special(Key::census_of(&self.keys)) {
            return standard::waits(&self.keys);
        }
        let (missing, useful) = self.missing_and_useful();
        select_unpredictable(missing == 1, useful, Kinds::NONE)
    }

    /// The tiles missing from a waiting hand, and those that would lower that.
    #[inline(always)]
    pub fn missing_and_useful(self) -> (u8, Kinds) {
        let table = self.table;
        let all = Counts::new(self.counts);
        let real = if self.is_plain { all } else { all.masked(table.real()) };
        let standard = table.ruler().useful(&self.keys, self.goal(), || real);
        let forms = [self.may_be(Form::SevenPairs), self.may_be(Form::ThirteenOrphans)];
        let census = Key::census_of(&self.keys);
        let (missing, lack) = self.nearest(standard, forms, census, real.copies());
        if self.is_plain {
            return (missing, lack);
        }
        (missing - self.wilds, table.helping(lack & table.usable(), all.at_least(4), self.jokers))
    }

    /// Shows `visit` each concealed kind of a full hand, with the tiles missing and the useful ones
    /// once it is discarded; or else shows none, and says so.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn try_each_discard(&self, visit: impl FnMut(Tile, u8, Kinds)) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.is_plain && self.is_full && super::lanes::serve(self.table) {
            // SAFETY: the processor has the instructions, as just checked.
            return unsafe { super::lanes::for_each_discard(self, visit) }.is_some();
        }
        false
    }

    /// Adds seven pairs and thirteen orphans, each if it is asked for, to the answer for the standard form.
    #[inline(always)]
    pub(super) fn nearest(
        self,
        mut nearest: (u8, Kinds),
        [pairs, orphans]: [bool; 2],
        census: Census,
        copies: Copies,
    ) -> (u8, Kinds) {
        if pairs {
            let pairs = Pairs::of(census, self.table);
            nearest = nearer(nearest, (pairs.missing(), pairs.useful(copies, self.table)));
        }
        if orphans {
            let useful = thirteen_orphans::useful(census, copies[0]);
            nearest = nearer(nearest, (thirteen_orphans::missing(census), useful));
        }
        nearest
    }

    /// The tiles missing from seven pairs, and from thirteen orphans.
    #[inline(always)]
    pub(super) fn special(self) -> [u8; 2] {
        let census = Key::census_of(&self.keys);
        let of = |form, missing| select_unpredictable(self.may_be(form), missing, OUT_OF_REACH);
        [
            of(Form::SevenPairs, Pairs::of(census, self.table).missing()),
            of(Form::ThirteenOrphans, thirteen_orphans::missing(census)),
        ]
    }

    /// Whether it may be of a form that takes no meld.
    #[inline]
    fn may_be(self, form: Form) -> bool {
        self.table.has(form) & (self.melds == 0)
    }

    #[inline]
    pub(super) fn goal(self) -> usize {
        slot(usize::from(self.table.sets.count() - self.melds).min(Sets::MOST), 1)
    }
}

/// The nearer of two forms, each with its useful kinds. Which it is is unpredictable.
#[inline]
fn nearer(a: (u8, Kinds), b: (u8, Kinds)) -> (u8, Kinds) {
    let of_a = select_unpredictable(a.0 <= b.0, a.1, Kinds::NONE);
    let of_b = select_unpredictable(b.0 <= a.0, b.1, Kinds::NONE);
    (a.0.min(b.0), of_a | of_b)
}

/// Whether seven pairs or thirteen orphans may be within a tile. They seldom are.
#[inline]
pub fn may_be_special(census: Census) -> bool {
    census.pairs() + census.fours() >= 6 || census.orphans() >= 12
}
