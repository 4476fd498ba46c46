//! The table, as far as the shape of a hand depends on it.

use super::Form;
use crate::engine::{Kinds, Named, Sets};

/// What makes a hand complete at a table: the forms allowed, the number of sets, the kinds in play.
/// [`Rules::table`](crate::engine::Rules::table) gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A bit for each form allowed.
    forms: u16,
    pub(crate) sets: Sets,
    /// The kinds in play.
    pub(crate) kinds: Kinds,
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
}

impl Table {
    /// Just these forms, with four sets, every kind, and seven different pairs.
    pub(crate) const fn of(forms: &[Form]) -> Self {
        let table = Self {
            forms: 0,
            sets: Sets::Four,
            kinds: Kinds::ALL,
            max_chows: None,
            four_alike_pairs: false,
            gates_any_extra: false,
            wriggly_snake: false,
            ready_on_melded_wait: false,
        };
        table.only(forms)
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
        self
    }

    /// The same, allowing just these forms.
    pub(crate) const fn only(mut self, mut forms: &[Form]) -> Self {
        self.forms = 0;
        while let [form, rest @ ..] = forms {
            (self, forms) = (self.with(*form, true), rest);
        }
        self
    }

    /// The same, with at most this many chows. As many as there are sets is no limit.
    pub(crate) const fn limiting_chows(self, most: u8) -> Self {
        Self { max_chows: if most < self.sets.count() { Some(most) } else { None }, ..self }
    }

    /// Whether a standard hand may have this many chows.
    #[inline]
    pub(crate) fn allows_chows(&self, chows: impl FnOnce() -> u8) -> bool {
        self.max_chows.is_none_or(|most| chows() <= most)
    }

    /// Whether any form is allowed beyond the three that nearly every table plays.
    #[inline]
    pub(super) fn has_rare(&self) -> bool {
        self.forms >> (Form::ThirteenOrphans as u16 + 1) != 0
    }
}
