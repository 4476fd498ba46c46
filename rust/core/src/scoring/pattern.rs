//! Patterns, and the tables that rule sets keep them in.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use super::reading::Reading;
use crate::named::named;

named! {
    /// What a pattern's value is counted in.
    #[non_exhaustive]
    pub enum Unit: "unit" {
        Points = "points",
        Han = "han",
        Fu = "fu",
        Yakuman = "yakuman",
        Faan = "faan",
        Doubles = "doubles",
        /// The value is a score by itself: the limit, or a share of it.
        Limit = "limit",
        Fan = "fan",
        Tai = "tai",
    }
}

/// Something that scores, as its rule book lists it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// Its name in code and in JSON, unique in its rule set.
    pub id: Cow<'static, str>,
    /// Its English name.
    pub name: Cow<'static, str>,
    /// Its name in the language of the rule book.
    pub native_name: Cow<'static, str>,
    /// Its usual value. Options, or an open hand, may give an [`Element`] another.
    pub value: u32,
    /// What the value is counted in.
    pub unit: Unit,
}

impl Pattern {
    pub(crate) const fn new(names: [&'static str; 3], value: u32, unit: Unit) -> Self {
        let [id, name, native_name] = names;
        Self {
            id: Cow::Borrowed(id),
            name: Cow::Borrowed(name),
            native_name: Cow::Borrowed(native_name),
            value,
            unit,
        }
    }

    /// This pattern at its usual value.
    #[inline]
    pub(crate) fn times(&'static self, count: u32) -> Element {
        Element { pattern: PatternRef::Compiled(self), value: self.value, count }
    }
}

/// A [`Pattern`], wherever it is kept. It dereferences to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PatternRef {
    /// One of a preset.
    Compiled(&'static Pattern),
    /// One of a user's rule file. It lives as long as its rules, or any score that has it.
    House(Arc<Pattern>),
}

impl Deref for PatternRef {
    type Target = Pattern;

    #[inline]
    fn deref(&self) -> &Pattern {
        match self {
            Self::Compiled(pattern) => pattern,
            Self::House(pattern) => pattern,
        }
    }
}

/// A pattern that a hand has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Element {
    /// Which pattern.
    pub pattern: PatternRef,
    /// What one of it is worth here.
    pub value: u32,
    /// How many times the hand has it.
    pub count: u32,
}

impl Element {
    /// What all of it is worth.
    #[inline]
    pub(crate) fn worth(&self) -> u32 {
        self.value * self.count
    }
}

/// The enum that [`patterns!`] declares: one value for each row of a table.
pub trait PatternId: Copy + 'static {
    const ALL: &'static [Self];
    /// For each row, a bit for each row that it excludes.
    const EXCLUDES: &'static [u128];
    /// A bit for each row that a hand can have several times.
    const COUNTED: u128;

    fn index(self) -> usize;
    fn pattern(self) -> &'static Pattern;

    /// Whether a pattern is this one, even as a rule file has revalued it.
    fn is(self, pattern: &Pattern) -> bool {
        self.pattern().id == pattern.id
    }

    /// The row that a pattern is, if it is in this table.
    fn named(pattern: &Pattern) -> Option<Self> {
        Self::ALL.iter().copied().find(|row| row.is(pattern))
    }

    /// This pattern at its usual value.
    #[inline]
    fn times(self, count: u32) -> Element {
        self.pattern().times(count)
    }

    /// One of this pattern, at another value than its usual.
    #[inline]
    fn at(self, value: u32) -> Element {
        Element { value, ..self.times(1) }
    }
}

/// The rows of one table that a reading has, and how many times each. It fits in registers, which
/// makes a reading cheap to keep.
#[derive(Clone, Copy)]
pub struct Found<P> {
    present: u128,
    /// Four bits for each counted row: how many times it is found beyond the first.
    repeats: u64,
    rows: PhantomData<P>,
}

impl<P: PatternId> Found<P> {
    pub const NONE: Self = Self { present: 0, repeats: 0, rows: PhantomData };

    /// A bit for each row that excludes any.
    const EXCLUDING: u128 = {
        let mut rows = 0;
        let mut at = 0;
        while at < P::ALL.len() {
            rows |= ((P::EXCLUDES[at] != 0) as u128) << at;
            at += 1;
        }
        rows
    };

    /// Where each row's bits start in `repeats`. The rows that are not counted share the lowest.
    const REPEATS_AT: [u8; 128] = {
        let mut starts = [0; 128];
        let mut next = 4;
        let mut at = 0;
        while at < P::ALL.len() {
            if P::COUNTED >> at & 1 != 0 {
                assert!(next < u64::BITS as u8, "a table has at most 15 counted rows");
                starts[at] = next;
                next += 4;
            }
            at += 1;
        }
        starts
    };

    /// Adds a row that is not yet there, this many times; a `bool` is once or not at all.
    #[inline]
    pub fn with(mut self, row: P, count: impl Into<u8>) -> Self {
        let at = row.index();
        let count = count.into();
        debug_assert!(count <= if P::COUNTED >> at & 1 != 0 { 16 } else { 1 });
        self.present |= u128::from(count > 0) << at;
        self.repeats |= u64::from(count.saturating_sub(1)) << Self::REPEATS_AT[at];
        self
    }

    #[inline]
    pub fn without(self, row: P) -> Self {
        Self { present: self.present & !(1 << row.index()), ..self }
    }

    #[inline]
    pub fn has(self, row: P) -> bool {
        self.present >> row.index() & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.present == 0
    }

    /// The rows found, in the table's order, each with its count.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (P, u32)> {
        Self::places(self.present).map(move |at| {
            let repeats = if P::COUNTED == 0 { 0 } else { self.repeats >> Self::REPEATS_AT[at] };
            (P::ALL[at], 1 + (repeats & 0xf) as u32)
        })
    }

    /// The rows found, in the table's order.
    #[inline]
    pub fn rows(self) -> impl Iterator<Item = P> {
        self.iter().map(|(row, _)| row)
    }

    /// Without the rows that a rule file has dropped, which then exclude nothing.
    #[inline]
    pub fn kept_in(self, reading: &Reading) -> Self {
        reading.dropped.map_or(self, |dropped| self.without_any(dropped))
    }

    #[cold]
    fn without_any(self, dropped: &[&Pattern]) -> Self {
        self.rows().filter(|row| dropped.contains(&row.pattern())).fold(self, Self::without)
    }

    /// Goes down the table, letting each row that still stands strike out those it excludes.
    #[inline]
    pub fn without_excluded(mut self) -> Self {
        for at in Self::places(self.present & Self::EXCLUDING) {
            self.present &= !(P::EXCLUDES[at] * (self.present >> at & 1));
        }
        self
    }

    /// The places of the bits that are set. A short table's lie in one word, which is quicker.
    #[inline]
    fn places(mut bits: u128) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            bits &= u128::MAX >> (128 - P::ALL.len());
            let at = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            at
        })
    }
}

/// Declares a table of up to 128 patterns, as an enum with `patterns` and `find`.
///
/// ```text
/// patterns! {
///     enum Fan, find(r: &Reading);
///
///     AllPungs: "all_pungs", "All Pungs", "碰碰和", 6 Points, r.pungs.len() == 4;
///     HalfFlush: "half_flush", "Half Flush", "混一色", 6 Points, is_half_flush(r), excludes [OneVoidedSuit];
/// }
/// ```
///
/// A condition is a `bool`; or, with `each` after the unit, a `u8` that says how many times. `find`
/// tests them all in one inlined function, and returns a [`Found`].
macro_rules! patterns {
    (
        $(#[$meta:meta])*
        enum $table:ident, find($($argument:ident: $type:ty),*);
        $(
            $row:ident: $id:literal, $name:literal, $native:literal, $value:literal $unit:ident $($each:ident)?,
            $condition:expr $(, excludes [$($excluded:ident),+ $(,)?])?;
        )+
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($row,)+
        }

        impl $table {
            /// The ids of the rows.
            pub const IDS: &[&str] = &[$($id),+];
            /// The number of rows.
            pub const ROWS: usize = Self::IDS.len();

            /// The table's patterns, in order.
            pub fn patterns() -> &'static [$crate::scoring::Pattern; Self::ROWS] {
                // A static, so that each pattern has one address.
                static PATTERNS: [$crate::scoring::Pattern; $table::ROWS] = [$(
                    $crate::scoring::Pattern::new([$id, $name, $native], $value, $crate::scoring::Unit::$unit)
                ),+];
                &PATTERNS
            }

            /// The rows whose conditions hold, before any excludes another.
            #[inline]
            pub fn find($($argument: $type),*) -> $crate::scoring::pattern::Found<Self> {
                let mut found = $crate::scoring::pattern::Found::NONE;
                $(found = found.with(Self::$row, $condition);)+
                found
            }
        }

        impl $crate::scoring::pattern::PatternId for $table {
            const ALL: &'static [Self] = &[$(Self::$row),+];
            const EXCLUDES: &'static [u128] = &[$(0 $($(| 1 << Self::$excluded as u32)+)?),+];
            const COUNTED: u128 = 0 $($(| (!stringify!($each).is_empty() as u128) << Self::$row as u32)?)+;

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            #[inline]
            fn pattern(self) -> &'static $crate::scoring::Pattern {
                &Self::patterns()[self as usize]
            }
        }
    };
}
pub(crate) use patterns;
