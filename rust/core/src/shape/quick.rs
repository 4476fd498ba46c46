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
    table: &'a Table,
    /// The table's own answer, kept where the compiler can see it.
    is_plain: bool,
    /// Every concealed tile but the jokers.
    counts: &'a Row,
    /// The keys of the real tiles.
    keys: [Key; 4],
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
        if table.is_quick() { Self::but_for_rare(hand, table) } else { None }
    }

    /// The same, where the table may have rare forms too. The answers leave those out.
    #[inline(always)]
    pub fn but_for_rare(hand: &'a Hand, table: &'a Table) -> Option<Self> {
        if !table.is_quick_but_rare() || hand.meld_count() > 0 {
            return None;
        }
        let (counts, size) = (hand.counts(), hand.census().tiles() + hand.jokers());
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
            let (keys, jokers, wilds) =
                (table.real_keys(hand), hand.jokers(), table.wilds_in(hand));
            Some(Self { table, is_plain: false, counts, keys, jokers, wilds, melds: 0, is_full })
        } else {
            None
        }
    }

    /// The mask of the real tiles, if any hand at this table is such a one.
    #[inline]
    pub fn real_at(table: &Table) -> Option<&Row> {
        table.is_quick().then_some(table.real())
    }

    /// The row, none of whose counts is above 4, if it is such a hand. The keys are of its real tiles.
    #[inline(always)]
    pub fn of_row(counts: &'a Row, keys: [Key; 4], table: &'a Table) -> Option<Self> {
        let is_plain = table.is_plain();
        let (tiles, wilds) = match is_plain {
            true => (Key::census_of(&keys).tiles(), 0),
            false if Self::is_scarce(counts, table) => return None,
            false => (row::total(counts), table.wilds_among(counts)),
        };
        let melds = table.sets.melds_to_fill(tiles)?;
        let is_full = tiles + 3 * melds == table.sets.full_size();
        Some(Self { table, is_plain, counts, keys, jokers: 0, wilds, melds, is_full })
    }

    /// Any row, if it is such a hand and the table is plain.
    #[inline(always)]
    pub fn of_plain_row(counts: &'a Row, table: &'a Table) -> Option<Self> {
        if !(table.is_quick() && table.is_plain() && row::are_in_range(counts)) {
            return None;
        }
        Self::of_row(counts, row::keys(&row::digits(counts)), table)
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
        let [pairs, orphans] = special(Key::census_of(&self.keys), self.melds == 0, self.table);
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
    #[inline]
    pub fn missing_and_useful(self) -> (u8, Kinds) {
        let (table, all) = (self.table, Counts::new(self.counts));
        if self.is_plain {
            return self.nearest(&self.keys, all.copies(), || all);
        }
        let real = all.masked(table.real());
        let (missing, lack) = self.nearest(&self.keys, real.copies(), || real);
        (missing - self.wilds, table.helping(lack & table.usable(), all.at_least(4), self.jokers))
    }

    /// Shows `visit` each concealed kind of a full hand at a plain table, with the tiles missing and
    /// the useful ones once it is discarded.
    #[inline(always)]
    pub fn for_each_discard(self, mut visit: impl FnMut(Tile, u8, Kinds)) {
        let counts = Counts::new(self.counts);
        let [ones, twos, threes, fours] = counts.copies();
        for kind in ones {
            let (key, lost) = (counts.key_with(kind, -1), Kinds(1 << kind.index()));
            let keys = std::array::from_fn(|suit| {
                select_unpredictable(suit == kind.suit(), key, self.keys[suit])
            });
            let copies = [
                (ones - lost) | twos,
                (twos - lost) | threes,
                (threes - lost) | fours,
                fours - lost,
            ];
            let (missing, useful) = self.nearest(&keys, copies, || counts.without(kind));
            visit(kind, missing, useful);
        }
    }

    /// Which form is nearest is unpredictable, so each is worked out and nothing branches.
    #[inline(always)]
    fn nearest(self, keys: &[Key; 4], copies: Copies, counts: impl Fn() -> Counts) -> (u8, Kinds) {
        let (table, census) = (self.table, Key::census_of(keys));
        let (standard, for_sets) = table.ruler().useful(keys, self.goal(), counts);
        let [pairs, orphans] = special(census, self.melds == 0, table);
        let fewest = standard.min(pairs).min(orphans);
        let if_nearest =
            |missing, useful| select_unpredictable(missing == fewest, useful, Kinds::NONE);
        let useful = if_nearest(standard, for_sets)
            | if_nearest(pairs, Pairs::of(census, table).useful(copies, table))
            | if_nearest(orphans, thirteen_orphans::useful(census, copies[0]));
        (fewest, useful)
    }

    #[inline]
    fn goal(self) -> usize {
        slot(usize::from(self.table.sets.count() - self.melds).min(Sets::MOST), 1)
    }
}

/// The tiles missing from seven pairs, and from thirteen orphans. Neither takes a meld.
#[inline]
pub fn special(census: Census, is_closed: bool, table: &Table) -> [u8; 2] {
    let of =
        |form, missing| select_unpredictable(table.has(form) & is_closed, missing, OUT_OF_REACH);
    [
        of(Form::SevenPairs, Pairs::of(census, table).missing()),
        of(Form::ThirteenOrphans, thirteen_orphans::missing(census)),
    ]
}

/// Whether seven pairs or thirteen orphans may be within a tile. They seldom are.
#[inline]
pub fn may_be_special(census: Census) -> bool {
    census.pairs() + census.fours() >= 6 || census.orphans() >= 12
}
