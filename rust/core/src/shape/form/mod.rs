//! The winning forms, one to a file, and the choice of those allowed.

mod all_pair_honours;
mod any_tiles;
mod eight_pairs;
mod gates_of_heaven;
mod honours_knitted;
mod knits;
mod knitted_straight;
mod knitting;
pub(super) mod seven_pairs;
mod snake;
pub(super) mod standard;
pub(super) mod thirteen_orphans;
mod triple_knitting;

use enumset::EnumSetType;

use super::target::{Next, Quest, Target};
use super::{Split, Table};
use crate::hand::{Hand, Sets};
use crate::named::named;
use crate::tile::Kinds;

/// The tiles missing from a form that the melds rule out.
pub const OUT_OF_REACH: u8 = super::layout::FAR;

named! {
    /// A shape that a complete hand can have.
    #[derive(EnumSetType)]
    #[enumset(no_super_impls)]
    #[non_exhaustive]
    pub enum Form: "form" {
        /// Sets and a pair.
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
        EightPairs = "eight_pairs",
        /// Any tiles of the kinds that a rule file names.
        AnyTiles = "any_tiles",
    }
}

impl Form {
    /// Whether a table has the sets and the kinds for this form.
    pub(crate) fn fits(self, table: &Table) -> bool {
        self.shape().fits(table)
    }

    // Inlined so that a form known at compile time is called directly.
    #[inline]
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
            Self::EightPairs => &eight_pairs::EightPairs,
            Self::AnyTiles => &any_tiles::AnyTiles,
        }
    }
}

/// What a form must know. Only `missing` and `targets` have to be written.
///
/// The hand has no wilds: they are set aside, so it may be of any size.
pub trait Shape {
    /// The fewest tiles that the hand lacks of a legal hand of this form.
    fn missing(&self, hand: &Hand, table: &Table) -> u8;

    /// Offers the quest each hand of this form that is near enough. At least one is.
    fn targets(&self, quest: &mut Quest);

    /// Shows `visit` each split of a hand that is complete in this form.
    fn splits(&self, hand: &Hand, table: &Table, visit: &mut dyn FnMut(&Split)) {
        let seeker = &mut |target: &Target| {
            visit(&target.split);
            Next::Go
        };
        self.targets(&mut Quest { hand, table, least: 0, most: 0, seeker, stopped: false });
    }

    /// Whether the table has the sets and the kinds for it.
    fn fits(&self, table: &Table) -> bool {
        table.sets == Sets::Four && table.kinds == Kinds::ALL
    }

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

    /// Whether a full hand is complete.
    #[inline]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        self.floor(hand) == 0 && self.missing(hand, table) == 0
    }

    /// The kinds that lower `missing`. At a table that is not plain, the caller strikes out those
    /// that cannot be drawn.
    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        by_trial(hand, table, |hand| self.missing(hand, table))
    }

    /// Those of some concealed kinds of which the hand can lose one and still lack just `fewest`.
    /// It lacks no fewer now.
    #[inline]
    fn spare(&self, hand: &Hand, table: &Table, fewest: u8, among: Kinds) -> Kinds {
        let is_as_near = |hand: &Hand| self.missing_below(hand, table, fewest + 1) == fewest;
        if is_as_near(hand) { spare_by_trial(hand, among, is_as_near) } else { Kinds::NONE }
    }

    /// The kinds that complete a waiting hand at a plain table.
    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let ready = self.floor(hand) <= 1 && self.missing(hand, table) == 1;
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }
}

/// Those of some concealed kinds without one of which the hand passes a test.
#[inline(never)]
fn spare_by_trial(hand: &Hand, among: Kinds, passes: impl Fn(&Hand) -> bool) -> Kinds {
    among.iter().filter(|&kind| passes(&hand.minus(kind))).collect()
}

/// The kinds that lower `missing`, found by drawing each.
fn by_trial(hand: &Hand, table: &Table, missing: impl Fn(&Hand) -> u8) -> Kinds {
    let before = missing(hand);
    let drawable = table.usable() - hand.all_held().at_least(4);
    drawable.iter().filter(|&kind| missing(&hand.plus(kind)) < before).collect()
}

/// Runs `$body` with `$shape` bound to each allowed form, in order.
///
/// A loop would call through pointers; written out, each form's few instructions are inlined.
macro_rules! for_each_form {
    ($shape:ident in $table:expr => $body:expr) => {
        for_each_form!($shape, $table, $body, Standard SevenPairs ThirteenOrphans);
        for_each_form!(rare $shape in $table => $body);
    };
    (rare $shape:ident in $table:expr => $body:expr) => {
        if $table.has_rare() {
            for_each_form!($shape, $table, $body, HonoursKnitted KnittedStraight AllPairHonours);
            for_each_form!($shape, $table, $body, GatesOfHeaven Snake Knitting TripleKnitting EightPairs AnyTiles);
        }
    };
    ($shape:ident, $table:expr, $body:expr, $($form:ident)+) => {
        $(if $table.has($crate::shape::Form::$form) {
            let $shape = $crate::shape::Form::$form.shape();
            $body;
        })+
    };
}
pub(super) use for_each_form;
