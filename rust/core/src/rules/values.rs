//! The option `values`, which gives some patterns other values than their usual ones.

use std::marker::PhantomData;

use super::Value;
use super::option::{OptionType, wrong_type, wrong_value};
use crate::error::{ErrorKind, Result};
use crate::named::unknown;

/// A rule book whose patterns a table may revalue. Its scorer implements this.
pub trait Revalued: Copy {
    /// The ids of the patterns, table by table. A pattern's place counts through them all.
    const IDS: &[&[&str]];
    /// The highest value that may be given.
    const MOST: u8;
}

/// Room for the patterns of any such book.
const PLACES: usize = 40;
/// A mark, where an `Option` would double the size of every `Rules`.
const USUAL: u8 = u8::MAX;

/// The value given to the pattern at each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Values<Book>([u8; PLACES], PhantomData<Book>);

impl<Book: Revalued> Values<Book> {
    /// No pattern revalued. A book that does not fit stops the build here.
    pub const NONE: Self = {
        let mut tables = Book::IDS;
        let mut patterns = 0;
        while let [table, later @ ..] = tables {
            patterns += table.len();
            tables = later;
        }
        assert!(patterns <= PLACES, "a book has more patterns than PLACES");
        assert!(Book::MOST < USUAL, "a book's highest value is the mark USUAL");
        Self([USUAL; PLACES], PhantomData)
    };

    /// The value given to the pattern at this place, if any.
    #[inline]
    pub fn get(&self, place: usize) -> Option<u32> {
        (self.0[place] != USUAL).then_some(self.0[place].into())
    }

    /// For presets: an id that does not exist stops the build.
    pub const fn with(mut self, id: &str, value: u8) -> Self {
        self.0[Self::place(id).expect("a pattern has this id")] = value;
        self
    }

    const fn place(id: &str) -> Option<usize> {
        let mut tables = Book::IDS;
        let mut place = 0;
        while let [table, later @ ..] = tables {
            let mut ids = *table;
            while let [known, rest @ ..] = ids {
                if is_same(known.as_bytes(), id.as_bytes()) {
                    return Some(place);
                }
                ids = rest;
                place += 1;
            }
            tables = later;
        }
        None
    }
}

/// `==`, for constants.
pub(super) const fn is_same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) => *x == *y && is_same(a, b),
        _ => a.is_empty() && b.is_empty(),
    }
}

impl<Book: Revalued> OptionType for Values<Book> {
    fn to_value(&self) -> Value {
        let given = |(place, id): (usize, &str)| Some((id.to_owned(), self.get(place)?.into()));
        Value::Numbers(Book::IDS.concat().into_iter().enumerate().filter_map(given).collect())
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        let Value::Numbers(given) = value else {
            return Err(wrong_type(option, "a whole number for each of some pattern ids"));
        };
        let mut values = Self::NONE;
        let ids = Book::IDS.concat();
        let most = Book::MOST;
        for (id, value) in given {
            let Some(place) = Self::place(&id.trim().to_ascii_lowercase()) else {
                return Err(wrong_value(option, unknown(ErrorKind::Rules, "id", id, ids)));
            };
            if !(0..=most.into()).contains(value) {
                let why = format_args!("{value} for {} is not from 0 to {most}", ids[place]);
                return Err(wrong_value(option, why));
            }
            values.0[place] = *value as u8;
        }
        Ok(values)
    }

    fn laid_over(self, old: Self) -> Self {
        let given = |at: usize| if self.0[at] == USUAL { old.0[at] } else { self.0[at] };
        Self(std::array::from_fn(given), PhantomData)
    }
}
