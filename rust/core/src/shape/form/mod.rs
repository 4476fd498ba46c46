//! The winning forms, one to a file, and the choice of those allowed.

mod all_pair_honours;
mod gates_of_heaven;
mod honours_knitted;
mod knits;
mod knitted_straight;
mod knitting;
mod seven_pairs;
mod snake;
pub(super) mod standard;
mod thirteen_orphans;
mod triple_knitting;

use super::{Split, Table};
use crate::engine::{Hand, Kinds};
use crate::named::named;

/// The tiles missing from a form that the melds rule out.
pub(super) const OUT_OF_REACH: u8 = 100;

named! {
    /// A shape that a complete hand can have.
    #[non_exhaustive]
    pub enum Form: "form" {
        /// Four sets and a pair.
        Standard = "standard",
        SevenPairs = "seven_pairs",
        ThirteenOrphans = "thirteen_orphans",
        HonoursKnitted = "honours_knitted",
        KnittedStraight = "knitted_straight",
        AllPairHonours = "all_pair_honours",
        GatesOfHeaven = "gates_of_heaven",
        Snake = "snake",
        Knitting = "knitting",
        TripleKnitting = "triple_knitting",
    }
}

impl Form {
    // Inlined so that a form known at compile time is called directly.
    #[inline(always)]
    pub(super) fn shape(self) -> &'static dyn Shape {
        match self {
            Self::Standard => &standard::Standard,
            Self::SevenPairs => &seven_pairs::SevenPairs,
            Self::ThirteenOrphans => &thirteen_orphans::ThirteenOrphans,
            Self::HonoursKnitted => &honours_knitted::HonoursKnitted,
            Self::KnittedStraight => &knitted_straight::KnittedStraight,
            Self::AllPairHonours => &all_pair_honours::AllPairHonours,
            Self::GatesOfHeaven => &gates_of_heaven::GatesOfHeaven,
            Self::Snake => &snake::Snake,
            Self::Knitting => &knitting::Knitting,
            Self::TripleKnitting => &triple_knitting::TripleKnitting,
        }
    }
}

/// What a form must know. Only `missing` and `splits` have to be written.
pub(super) trait Shape {
    /// The fewest tiles that a hand of size 13 or 14 lacks of a legal hand of this form.
    fn missing(&self, hand: &Hand, table: &Table) -> u8;

    /// Shows `visit` each split of a hand that is complete in this form.
    fn splits(&self, hand: &Hand, table: &Table, visit: &mut dyn FnMut(&Split));

    /// A cheap number that `missing` is never below, so that most hands are spared the work.
    #[inline]
    fn floor(&self, _hand: &Hand) -> u8 {
        0
    }

    /// `missing` if that is below `bound`, and otherwise any number that is not.
    #[inline(always)]
    fn missing_below(&self, hand: &Hand, table: &Table, bound: u8) -> u8 {
        if self.floor(hand) < bound { self.missing(hand, table) } else { bound }
    }

    /// Whether a hand of size 14 is complete.
    #[inline]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        self.floor(hand) == 0 && self.missing(hand, table) == 0
    }

    /// The kinds that lower `missing` for a hand of size 13.
    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        by_trial(hand, |hand| self.missing(hand, table))
    }

    /// The kinds that complete a hand of size 13.
    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let ready = self.floor(hand) <= 1 && self.missing(hand, table) == 1;
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }
}

/// The kinds that lower `missing`, found by drawing each.
fn by_trial(hand: &Hand, missing: impl Fn(&Hand) -> u8) -> Kinds {
    let (before, drawable) = (missing(hand), Kinds::ALL - hand.all_counts().at_least(4));
    drawable.iter().filter(|&kind| missing(&hand.plus(kind)) < before).collect()
}

/// Runs `$body` with `$shape` bound to each allowed form, in order.
///
/// A loop would call through pointers; written out, each form's few instructions are inlined.
macro_rules! for_each_form {
    ($shape:ident in $table:expr => $body:expr) => {
        for_each_form!($shape, $table, $body, Standard SevenPairs ThirteenOrphans);
        if $table.has_rare() {
            for_each_form!($shape, $table, $body, HonoursKnitted KnittedStraight AllPairHonours);
            for_each_form!($shape, $table, $body, GatesOfHeaven Snake Knitting TripleKnitting);
        }
    };
    ($shape:ident, $table:expr, $body:expr, $($form:ident)+) => {
        $(if $table.has($crate::engine::Form::$form) {
            let $shape = $crate::engine::Form::$form.shape();
            $body;
        })+
    };
}
pub(super) use for_each_form;
