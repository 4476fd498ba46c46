//! The wait of fans 77 to 79, which counts only if no other kind would have won.

use crate::hand::{Counts, Hand};
use crate::scoring::reading::Reading;
use crate::shape::{Form, Table, Wait, is_complete, waits};
use crate::tile::{Kinds, Tile};

/// Finds out at most once for a hand, and only if asked, whether it waited on one kind alone.
pub struct OnlyWait<'a> {
    table: &'a Table,
    alone: Option<bool>,
}

impl<'a> OnlyWait<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, alone: None }
    }

    /// The edge, closed or pair wait of a reading, if it earns a point.
    #[inline]
    pub fn of(&mut self, reading: &Reading) -> Option<Wait> {
        reading.wait.filter(|wait| {
            matches!(wait, Wait::Edge | Wait::Closed | Wait::Pair)
                && matches!(reading.form, Form::Standard | Form::KnittedStraight)
                && *self.alone.get_or_insert_with(|| waited_alone(reading, self.table))
        })
    }
}

/// The shape alone decides: a kind is another wait even if the hand holds all four of it.
fn waited_alone(reading: &Reading, table: &Table) -> bool {
    if reading.counts.overfull().is_some() {
        return false; // Only wilds can make such a hand.
    }
    let mut before = *reading.hand.concealed();
    before[reading.winning] -= 1;
    // Built from counts, the hand does not know what its melds have used up.
    let waits =
        Hand::from_counts(before.as_array(), table.sets()).and_then(|hand| waits(&hand, table));
    waits == Ok(reading.winning.into())
        && !before.at_least(4).iter().any(|kind| fifth_would_win(before, kind, table))
}

/// Whether a fifth copy would complete the hand. No `Hand` can hold five, so the set that it
/// would finish is taken out first.
fn fifth_would_win(mut counts: Counts, kind: Tile, table: &Table) -> bool {
    counts[kind] += 1;
    let chows = Kinds::chows_through(kind).iter().map(|low| [low, low.up(1), low.up(2)]);
    chows.chain([[kind; 3]]).filter(|set| set.iter().all(|&tile| counts[tile] > 0)).any(|set| {
        let mut rest = counts;
        set.into_iter().for_each(|tile| rest[tile] -= 1);
        Hand::from_counts(rest.as_array(), table.sets()).and_then(|rest| is_complete(&rest, table))
            == Ok(true)
    })
}
