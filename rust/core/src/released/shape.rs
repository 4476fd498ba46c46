//! The shape questions.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{ArrayVec, Discard, Form, Hand, Kinds, Placement, Result, Set, Tile};
use crate::engine::{self, Table};

/// The forms that are allowed, and the points on which tables differ about them: a [`Table`].
#[derive(Clone, Copy, Debug, Eq)]
pub struct Forms {
    /// The table, with the fields below at their defaults.
    rest: Table,
    /// The most chows in a standard hand, melds included.
    pub max_chows: u8,
    /// Whether four alike are two of the seven pairs.
    pub four_alike_pairs: bool,
    /// Whether the extra tile of the Gates of Heaven may be a 1 or a 9.
    pub gates_any_extra: bool,
    /// Whether the snake may pair any of its tiles and lie partly in exposed chows.
    pub wriggly_snake: bool,
}

impl Forms {
    /// Just these forms, with any number of chows and seven different pairs.
    pub const fn of(forms: &[Form]) -> Self {
        Self::at(Table::of(forms))
    }

    /// Whether a form is allowed.
    #[inline]
    pub const fn has(self, form: Form) -> bool {
        self.rest.has(form)
    }

    /// The same, with one form allowed or not.
    pub const fn with(self, form: Form, allowed: bool) -> Self {
        Self { rest: self.rest.with(form, allowed), ..self }
    }

    /// The same, allowing just these forms.
    pub const fn only(self, forms: &[Form]) -> Self {
        Self { rest: self.rest.only(forms), ..self }
    }

    /// The allowed forms, in order.
    pub fn iter(self) -> impl Iterator<Item = Form> {
        self.rest.forms()
    }

    #[inline]
    pub(super) const fn at(table: Table) -> Self {
        let Table { four_alike_pairs, gates_any_extra, wriggly_snake, .. } = table;
        let max_chows = if let Some(most) = table.max_chows { most } else { table.sets.count() };
        let mut rest = table.limiting_chows(u8::MAX);
        (rest.four_alike_pairs, rest.gates_any_extra, rest.wriggly_snake) = (false, false, false);
        Self { rest, max_chows, four_alike_pairs, gates_any_extra, wriggly_snake }
    }

    #[inline]
    pub(super) fn table(self) -> Table {
        let mut table = self.rest.limiting_chows(self.max_chows);
        table.four_alike_pairs = self.four_alike_pairs;
        (table.gates_any_extra, table.wriggly_snake) = (self.gates_any_extra, self.wriggly_snake);
        table
    }
}

/// Whether a hand counts as ready is no part of the forms, which were equal before it was an option.
impl Forms {
    fn compared(self) -> (Table, u8) {
        let mut table = self.table();
        table.ready_on_melded_wait = false;
        (table, self.max_chows)
    }
}

impl PartialEq for Forms {
    fn eq(&self, other: &Self) -> bool {
        self.compared() == other.compared()
    }
}

impl Hash for Forms {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.compared().hash(state);
    }
}

/// An [`engine::Split`] of a hand of four sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Split {
    /// The winning form.
    pub form: Form,
    /// The concealed sets, ascending, and then the known melds in the order made.
    pub sets: ArrayVec<[Set; 4]>,
    /// The pair, in a form that has one.
    pub pair: Option<Tile>,
    /// The tiles in no set; for a form made of pairs, one for each pair.
    pub singles: ArrayVec<[Tile; 14]>,
    /// Where the winning tile sits, if one was given.
    pub placement: Option<Placement>,
}

impl Split {
    #[inline]
    pub(super) fn of(split: &engine::Split) -> Self {
        let &engine::Split { form, sets, pair, singles, placement, .. } = split;
        Self { form, sets: sets.into_iter().collect(), pair, singles, placement }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { form, sets, pair, singles, .. } = self;
        let sets = sets.into_iter().collect();
        engine::Split { form, sets, pair, singles, ..Default::default() }.fmt(f)
    }
}

/// [`engine::Live`], at a table with every kind.
#[derive(Clone, Copy, Debug)]
pub struct Live(engine::Live);

impl Live {
    /// What is left beside a hand and the tiles `seen` outside it.
    ///
    /// # Errors
    ///
    /// As for [`engine::Live::new`].
    pub fn new(hand: &Hand, seen: &[Tile]) -> Result<Self> {
        engine::Live::new(&hand.0, &Table::of(&[]), seen).map(Self)
    }

    /// The copies left of one kind.
    #[inline]
    pub fn copies(&self, kind: Tile) -> u8 {
        self.0.copies(kind)
    }

    /// The copies left of these kinds together.
    #[inline]
    pub fn total(&self, kinds: Kinds) -> u8 {
        self.0.total(kinds)
    }
}

/// [`engine::is_complete`]. A hand that the table refuses is not complete.
#[inline]
pub fn is_complete(hand: &Hand, forms: Forms) -> bool {
    matches!(engine::is_complete(&hand.0, &forms.table()), Ok(true))
}

/// [`engine::waits`].
///
/// # Errors
///
/// As for that function.
#[inline]
pub fn waits(hand: &Hand, forms: Forms) -> Result<Kinds> {
    engine::waits(&hand.0, &forms.table())
}

/// [`engine::is_ready`]. A hand that the table refuses is not ready.
pub fn is_ready(hand: &Hand, forms: Forms) -> bool {
    matches!(engine::is_ready(&hand.0, &forms.table()), Ok(true))
}

/// [`engine::decompose`].
///
/// # Errors
///
/// As for that function.
pub fn decompose(hand: &Hand, winning: Option<Tile>, forms: Forms) -> Result<Vec<Split>> {
    let mut splits = Vec::new();
    for_each_split(hand, winning, forms, |split| splits.push(*split))?;
    Ok(splits)
}

/// [`engine::for_each_split`].
///
/// # Errors
///
/// As for that function.
#[inline]
pub fn for_each_split(
    hand: &Hand,
    winning: Option<Tile>,
    forms: Forms,
    mut visit: impl FnMut(&Split),
) -> Result<()> {
    engine::for_each_split(&hand.0, winning, &forms.table(), |split| visit(&Split::of(split)))
}

/// [`engine::shanten`].
///
/// # Errors
///
/// As for that function.
#[inline]
pub fn shanten(hand: &Hand, forms: Forms) -> Result<i8> {
    engine::shanten(&hand.0, &forms.table())
}

/// [`engine::useful_tiles`].
///
/// # Errors
///
/// As for that function.
#[inline]
pub fn useful_tiles(hand: &Hand, forms: Forms) -> Result<Kinds> {
    engine::useful_tiles(&hand.0, &forms.table())
}

/// [`engine::discards`].
///
/// # Errors
///
/// As for that function.
pub fn discards(hand: &Hand, forms: Forms, seen: &[Tile]) -> Result<ArrayVec<[Discard; 14]>> {
    engine::discards(&hand.0, &forms.table(), seen).map(ArrayVec::from_iter)
}
