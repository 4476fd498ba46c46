//! The table, as far as the shape of a hand depends on it.

use super::Form;
use super::ruler::{RULERS, Ruler};
use crate::hand::row::Row;
use crate::hand::{Hand, Sets, row};
use crate::named::{Named, named};
use crate::tile::{Kinds, Seats, Tile};

named! {
    /// Whether wilds may give a complete hand a fifth of a kind.
    pub enum FifthCopy: "choice" {
        Never = "never",
        /// Only the concealed tiles are limited to four.
        Melds = "melds",
        Always = "always",
    }
}

/// The suit that a complete hand must be without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Void {
    None,
    Suit(u8),
    /// Whichever serves the hand best.
    Any,
}

/// What makes a hand complete at a table: the forms allowed, the number of sets, the kinds in play
/// and those that are wild. [`Rules::table`](crate::engine::Rules::table) gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A bit for each form allowed.
    forms: u16,
    pub(crate) sets: Sets,
    /// The kinds in play.
    pub(crate) kinds: Kinds,
    /// The kinds whose concealed tiles are wild. One that is not in play joins the set as a wild.
    pub(crate) wild: Kinds,
    /// How many jokers the set has.
    pub(crate) jokers: u8,
    pub(crate) fifth_copy: FifthCopy,
    pub(crate) void: Void,
    /// Whether the pair of the standard form is a 2, 5 or 8 of a suit.
    pub(crate) pair_258: bool,
    /// Whether a hand may have extracted norths.
    pub(crate) norths: bool,
    /// The players, from one of whom each claimed meld came.
    pub(crate) seats: Seats,
    /// Whether a hand may have flowers and seasons, even if they score nothing.
    pub(crate) bonus: bool,
    /// The most chows in a standard hand, melds included, if there is a limit.
    pub(crate) max_chows: Option<u8>,
    /// Whether four alike are two of the seven pairs.
    pub(crate) four_alike_pairs: bool,
    /// Whether the extra tile of the Gates of Heaven may be a 1 or a 9.
    pub(crate) gates_any_extra: bool,
    /// Whether the snake may pair any of its tiles and lie partly in exposed chows.
    pub(crate) wriggly_snake: bool,
    /// Whether a hand is ready even if the last copies of its only wait lie in its own melds.
    pub(crate) ready_on_melded_wait: bool,

    // The rest follows from those, and `settled` works it out.
    /// The number of sets, if nothing asks for more than the forms' own tests; else none.
    plain_sets: Option<Sets>,
    /// Whether [`Quick`](super::Quick) knows every form here, and whether it knows all but the
    /// [rare](Table::has_rare) ones.
    pub(super) is_quick: bool,
    pub(super) is_quick_but_rare: bool,
    /// The kinds that a complete hand may use: those in play, less a void suit.
    pub(super) usable: Kinds,
    /// The usable kinds of a suit that are in no chow of usable kinds.
    pub(super) stranded: Kinds,
    /// The kinds that a hand may hold and that are not real: the wild ones, and a void suit.
    pub(super) set_aside: Kinds,
    /// All ones for each kind whose concealed tiles are real: it is usable and not wild.
    pub(super) real: Row,
    /// The most of each kind in a quick hand: none that the set lacks, and two that are stranded.
    pub(super) most_quick: Row,
}

impl Table {
    /// Just these forms, with four sets, every kind, and seven different pairs.
    pub(crate) const fn of(forms: &[Form]) -> Self {
        let table = Self {
            forms: 0,
            sets: Sets::Four,
            plain_sets: Some(Sets::Four),
            usable: Kinds::ALL,
            stranded: Kinds::NONE,
            real: [0; Tile::KINDS],
            most_quick: [0; Tile::KINDS],
            is_quick: false,
            is_quick_but_rare: false,
            set_aside: Kinds::NONE,
            kinds: Kinds::ALL,
            wild: Kinds::NONE,
            jokers: 0,
            fifth_copy: FifthCopy::Never,
            void: Void::None,
            pair_258: false,
            norths: false,
            seats: Seats::FOUR,
            bonus: true,
            max_chows: None,
            four_alike_pairs: false,
            gates_any_extra: false,
            wriggly_snake: false,
            ready_on_melded_wait: false,
        };
        table.only(forms).settled()
    }

    /// The same, ready for use after a change to its fields.
    pub(crate) const fn settled(mut self) -> Self {
        let is_plain = !self.has_wilds()
            && Kinds::ALL.within(self.kinds)
            && matches!(self.void, Void::None)
            && !self.pair_258
            && self.seats.has_across()
            && self.bonus;
        self.plain_sets = if is_plain { Some(self.sets) } else { None };
        self.usable = match self.void {
            Void::Suit(suit) => self.kinds.without(Kinds::suit(suit as usize)),
            Void::None | Void::Any => self.kinds,
        };
        let bits = self.usable.bits();
        let starts = bits & bits >> 1 & bits >> 2 & Kinds::CHOW_STARTS.bits();
        self.stranded =
            self.usable.without(Kinds(starts | starts << 1 | starts << 2)).without(Kinds::HONOURS);
        self.set_aside = Kinds(self.wild.bits() | self.kinds.without(self.usable).bits());
        self.real = row::mask(self.usable.without(self.wild));
        let mut at = 0;
        while at < Tile::KINDS {
            let kind = Tile::at(at);
            let copies = 4 * (self.kinds.has(kind) || self.wild.has(kind)) as u8;
            self.most_quick[at] = if self.stranded.has(kind) { 2 } else { copies };
            at += 1;
        }
        if !self.has_wilds() {
            self.fifth_copy = FifthCopy::Never;
        }
        self.with_quickness()
    }

    const fn with_quickness(mut self) -> Self {
        self.is_quick_but_rare = self.has(Form::Standard)
            && self.max_chows.is_none()
            && !self.pair_258
            && !matches!(self.void, Void::Any);
        self.is_quick = self.is_quick_but_rare && !self.has_rare();
        self
    }

    /// The same with every tile standing for itself.
    pub(crate) const fn without_wilds(&self) -> Self {
        Self { wild: Kinds::NONE, jokers: 0, ..*self }.settled()
    }

    /// The same, counting no copy that lies in a meld against a complete hand.
    pub(crate) fn ignoring_melded_copies(&self) -> Self {
        Self { fifth_copy: self.fifth_copy.max(FifthCopy::Melds), ..*self }
    }

    /// Whether any tile is wild.
    #[inline]
    pub const fn has_wilds(&self) -> bool {
        self.jokers > 0 || !self.wild.is_empty()
    }

    /// The tiles that are wild: some kinds, and the joker if the set has any.
    #[inline]
    pub fn wilds(&self) -> Kinds {
        self.wild | if self.jokers > 0 { Kinds::JOKER } else { Kinds::NONE }
    }

    /// How many sets a complete hand has.
    #[inline]
    pub const fn sets(&self) -> Sets {
        self.sets
    }

    /// The kinds in play.
    pub const fn kinds(&self) -> Kinds {
        self.kinds
    }

    /// Whether a form is allowed.
    #[inline]
    pub const fn has(&self, form: Form) -> bool {
        self.forms >> form as u16 & 1 != 0
    }

    /// The allowed forms, in order.
    pub fn forms(&self) -> impl Iterator<Item = Form> + use<> {
        let table = *self;
        Form::ALL.iter().copied().filter(move |&form| table.has(form))
    }

    /// The same, with one form allowed or not.
    pub(crate) const fn with(mut self, form: Form, allowed: bool) -> Self {
        self.forms = self.forms & !(1 << form as u16) | (allowed as u16) << form as u16;
        self.with_quickness()
    }

    /// The same, allowing just these forms.
    pub(crate) const fn only(mut self, mut forms: &[Form]) -> Self {
        self.forms = 0;
        while let [form, rest @ ..] = forms {
            (self, forms) = (self.with(*form, true), rest);
        }
        self.with_quickness()
    }

    /// The same, with at most this many chows. As many as there are sets is no limit.
    pub(crate) const fn limiting_chows(self, most: u8) -> Self {
        Self { max_chows: if most < self.sets.count() { Some(most) } else { None }, ..self }
            .with_quickness()
    }

    /// Whether a standard hand may have this many chows.
    #[inline]
    pub(crate) fn allows_chows(&self, chows: impl FnOnce() -> u8) -> bool {
        self.max_chows.is_none_or(|most| chows() <= most)
    }

    /// Whether every tile is in play, and stands for itself.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.plain_sets.is_some()
    }

    /// Whether the forms can be asked about a hand as it is. Most hands at most tables are.
    #[inline]
    pub(crate) fn is_plain_for(&self, hand: &Hand) -> bool {
        (self.plain_sets == Some(hand.sets())) & (hand.jokers() | hand.norths() == 0)
    }

    /// The part of the memo that measures distances at this table.
    #[inline]
    pub(super) fn ruler(&self) -> &'static Ruler {
        &RULERS[usize::from(self.fifth_copy == FifthCopy::Always)]
    }

    /// The kinds that may be the pair of the standard form.
    #[inline]
    pub(super) fn pairs(&self) -> Kinds {
        self.usable & if self.pair_258 { Kinds::TWO_FIVE_EIGHT } else { Kinds::ALL }
    }

    /// How many of a kind the concealed part of a complete hand may have, beside this hand's melds.
    #[inline]
    pub(super) fn room(&self, hand: &Hand, kind: Tile) -> u8 {
        match self.fifth_copy {
            _ if !self.usable.has(kind) => 0,
            FifthCopy::Never => 4 - hand.laid(kind),
            FifthCopy::Melds => 4,
            FifthCopy::Always => self.sets.full_size(),
        }
    }

    /// Whether any form is allowed beyond the three that nearly every table plays.
    #[inline]
    pub(super) const fn has_rare(&self) -> bool {
        self.forms >> (Form::ThirteenOrphans as u16 + 1) != 0
    }
}
