//! The table, as far as the shape of a hand depends on it.

use std::ops::Deref;

use enumset::{EnumSet, enum_set};

use super::Form;
use super::ruler::{RULERS, Ruler};
use crate::hand::row::Row;
use crate::hand::{Hand, Sets, row};
use crate::named::named;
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

/// What the rules say about the shape of a hand. [`Table::new`] compiles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableSettings {
    pub(crate) forms: EnumSet<Form>,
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
    /// The kinds of which any tiles make the form of that name.
    pub(crate) any_tiles: Kinds,
    /// Whether the extra tile of the Gates of Heaven may be a 1 or a 9.
    pub(crate) gates_any_extra: bool,
    /// Whether the snake may pair any of its tiles and lie partly in exposed chows.
    pub(crate) wriggly_snake: bool,
    /// Whether a hand is ready even if the last copies of its only wait lie in its own melds.
    pub(crate) ready_on_melded_wait: bool,
}

impl TableSettings {
    /// Four sets and a pair, of any kinds.
    pub(crate) const USUAL: Self = Self {
        forms: enum_set!(Form::Standard),
        sets: Sets::Four,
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
        any_tiles: Kinds::NONE,
        gates_any_extra: false,
        wriggly_snake: false,
        ready_on_melded_wait: false,
    };
}

/// The forms that nearly every table plays. The others are rare.
const COMMON_FORMS: EnumSet<Form> =
    enum_set!(Form::Standard | Form::SevenPairs | Form::ThirteenOrphans);

/// What makes a hand complete at a table: the forms allowed, the number of sets, the kinds in play
/// and those that are wild. [`Rules::table`](crate::engine::Rules::table) gives one.
// Its settings can be read through it but not written, so the rest is never out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    settings: TableSettings,
    /// The number of sets, if nothing asks for more than the forms' own tests; else none.
    plain_sets: Option<Sets>,
    /// Whether the memo's distances stand: no chow, pair or suit is left to choose.
    trusts_memo: bool,
    usable: Kinds,
    stranded: Kinds,
    real: Row,
    most_quick: Row,
}

impl Deref for Table {
    type Target = TableSettings;

    #[inline]
    fn deref(&self) -> &TableSettings {
        &self.settings
    }
}

impl Table {
    pub(crate) const fn new(mut settings: TableSettings) -> Self {
        let TableSettings { sets, kinds, wild, void, pair_258, .. } = settings;
        let has_wilds = settings.jokers > 0 || !wild.is_empty();
        if !has_wilds {
            settings.fifth_copy = FifthCopy::Never;
        }
        if matches!(settings.max_chows, Some(most) if most >= sets.count()) {
            settings.max_chows = None;
        }
        let is_plain = !has_wilds
            && Kinds::ALL.within(kinds)
            && matches!(void, Void::None)
            && !pair_258
            && settings.seats.has_across()
            && settings.bonus;
        let usable = match void {
            Void::Suit(suit) => kinds.without(Kinds::suit(suit as usize)),
            Void::None | Void::Any => kinds,
        };
        let starts = usable.0 & usable.0 >> 1 & usable.0 >> 2 & Kinds::CHOW_STARTS.0;
        let in_chows = Kinds(starts | starts << 1 | starts << 2);
        let stranded = usable.without(in_chows).without(Kinds::HONOURS);
        let mut most_quick = [0; Tile::KINDS];
        let mut at = 0;
        while at < Tile::KINDS {
            let kind = Tile::at(at);
            if kinds.has(kind) || wild.has(kind) {
                most_quick[at] = if stranded.has(kind) { 2 } else { 4 };
            }
            at += 1;
        }
        Self {
            settings,
            plain_sets: if is_plain { Some(sets) } else { None },
            trusts_memo: settings.max_chows.is_none() && !pair_258 && !matches!(void, Void::Any),
            usable,
            stranded,
            real: row::mask(usable.without(wild)),
            most_quick,
        }
    }

    /// What it was compiled from.
    pub(crate) const fn settings(&self) -> TableSettings {
        self.settings
    }

    /// The same table with other settings.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut TableSettings)) -> Self {
        let mut settings = self.settings;
        change(&mut settings);
        Self::new(settings)
    }

    /// The same, allowing just these forms. Nothing else depends on them.
    pub(crate) fn only(&self, forms: impl Into<EnumSet<Form>>) -> Self {
        Self { settings: TableSettings { forms: forms.into(), ..self.settings }, ..*self }
    }

    /// The same with every tile standing for itself.
    pub(crate) fn without_wilds(&self) -> Self {
        Self::new(TableSettings { wild: Kinds::NONE, jokers: 0, ..self.settings })
    }

    /// The same, counting no copy that lies in a meld against a complete hand.
    pub(crate) fn ignoring_melded_copies(&self) -> Self {
        let fifth_copy = self.fifth_copy.max(FifthCopy::Melds);
        Self { settings: TableSettings { fifth_copy, ..self.settings }, ..*self }
    }

    /// The next kind in play: round its suit, round the winds, or round the dragons.
    #[inline]
    pub(crate) fn kind_after(&self, indicator: Tile) -> Tile {
        let kind = indicator.kind();
        let circle = [Kinds::WINDS, Kinds::DRAGONS].into_iter().find(|circle| circle.has(kind));
        let circle = circle.unwrap_or(Kinds::suit(kind.suit())) & self.kinds;
        let later = circle & Kinds(!1 << kind.index());
        later.iter().chain(circle).next().unwrap_or(kind)
    }

    /// Whether there are enough tiles of these kinds for a complete hand.
    pub(crate) fn can_fill_a_hand(&self, kinds: Kinds) -> bool {
        let copies = if self.fifth_copy == FifthCopy::Never { 4 } else { self.sets.full_size() };
        u32::from(copies) * u32::from(kinds.len()) >= self.sets.full_size().into()
    }

    /// Whether any tile is wild.
    #[inline]
    pub const fn has_wilds(&self) -> bool {
        self.settings.jokers > 0 || !self.settings.wild.is_empty()
    }

    /// The tiles that are wild: some kinds, and the joker if the set has any.
    #[inline]
    pub fn wilds(&self) -> Kinds {
        self.wild | if self.jokers > 0 { Kinds::JOKER } else { Kinds::NONE }
    }

    /// How many sets a complete hand has.
    #[inline]
    pub const fn sets(&self) -> Sets {
        self.settings.sets
    }

    /// The kinds in play.
    pub const fn kinds(&self) -> Kinds {
        self.settings.kinds
    }

    /// Whether a form is allowed.
    #[inline]
    pub fn has(&self, form: Form) -> bool {
        self.forms.contains(form)
    }

    /// The allowed forms, in order.
    pub fn forms(&self) -> impl Iterator<Item = Form> + use<> {
        self.forms.iter()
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
    pub(super) fn has_rare(&self) -> bool {
        !self.forms.is_subset(COMMON_FORMS)
    }

    /// Whether [`Quick`](super::Quick) knows every form here.
    #[inline]
    pub(super) fn is_quick(&self) -> bool {
        self.trusts_memo & (self.forms - (COMMON_FORMS - Form::Standard) == Form::Standard)
    }

    /// Whether it knows all but the [rare](Table::has_rare) ones.
    #[inline]
    pub(super) fn is_quick_but_rare(&self) -> bool {
        self.trusts_memo & self.has(Form::Standard)
    }

    /// The kinds that a complete hand may use: those in play, less a void suit.
    #[inline]
    pub(super) fn usable(&self) -> Kinds {
        self.usable
    }

    /// The usable kinds of a suit that are in no chow of usable kinds.
    #[inline]
    pub(super) fn stranded(&self) -> Kinds {
        self.stranded
    }

    /// All ones for each kind whose concealed tiles are real: it is usable and not wild.
    #[inline]
    pub(super) fn real(&self) -> &Row {
        &self.real
    }

    /// The most of each kind in a quick hand: none that the set lacks, and two that are stranded.
    #[inline]
    pub(super) fn most_quick(&self) -> &Row {
        &self.most_quick
    }
}
