//! A value in a rule file, which knows its key and so can say where a fault lies.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Value;

use crate::error::{Error, ErrorKind, Result};
use crate::named::Named;

/// The most characters in an id, a name or a reason.
const MOST_CHARS: usize = 100;

/// The keys that TOML takes for a table's, if they are written below its heading.
const TOP_KEYS: [&str; 5] = ["format", "name", "base", "unit", "drop"];

/// A value, and the keys that lead to it.
pub struct Field<'a> {
    pub value: &'a Value,
    /// The last of those keys.
    pub key: &'a str,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, key: "", path: String::new() }
    }

    pub fn fault(&self, why: impl Display) -> Error {
        Error::new(ErrorKind::Rules, format_args!("{}: {why}", self.path))
    }

    pub fn wrong_type(&self, takes: &str) -> Error {
        self.fault(format_args!("expected {takes}, found a TOML {}", self.value.type_str()))
    }

    /// The fault of a name that is not `known`. It suggests the nearest, or else lists them.
    pub fn unknown<'k>(
        &self,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Error {
        let name = String::from_iter(name.chars().take(MOST_CHARS));
        let known = Vec::from_iter(known);
        let folded = name.to_lowercase();
        let likeness = |known: &str| strsim::jaro_winkler(&folded, known);
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest {
            Some(nearest) if likeness(nearest) > 0.75 => format!("did you mean {nearest}?"),
            Some(_) => format!("choose from {}", known.join(", ")),
            None => "there is none".to_owned(),
        };
        self.fault(format_args!("unknown {what} {name:?}; {advice}"))
    }

    /// The fields of a table, in the file's order.
    pub fn fields(&self) -> Result<Vec<Self>> {
        let table = self.value.as_table().ok_or_else(|| self.wrong_type("a table"))?;
        Ok(table.iter().map(|(key, value)| self.under(key, value)).collect())
    }

    /// Refuses anything but a table with only these keys.
    pub fn expect_keys(&self, known: &[&str]) -> Result<()> {
        let table = self.value.as_table().ok_or_else(|| self.wrong_type("a table"))?;
        match table.iter().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, value)) if TOP_KEYS.contains(&key.as_str()) => {
                Err(self.under(key, value).fault("it belongs above the file's first [heading]"))
            }
            Some((key, value)) => Err(self.under(key, value).unknown("key", key, known.to_vec())),
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &'a str) -> Option<Self> {
        self.value.get(key).map(|value| self.under(key, value))
    }

    /// What `read` makes of the value under a key, if there is one.
    pub fn read<T>(
        &self,
        key: &'a str,
        read: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// The items of a list. Any other value is a list of one.
    pub fn items(&self) -> Vec<Self> {
        let Some(items) = self.value.as_array() else {
            return vec![Self { path: self.path.clone(), ..*self }];
        };
        let item =
            |(place, value)| Self { value, path: format!("{}[{place}]", self.path), ..*self };
        (1..).zip(items).map(item).collect()
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.wrong_type("true or false"))
    }

    pub fn number(&self, allowed: RangeInclusive<u32>) -> Result<u32> {
        let number = self.value.as_integer().ok_or_else(|| self.wrong_type("a whole number"))?;
        u32::try_from(number).ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            self.fault(format_args!(
                "{number} is not from {} to {}",
                allowed.start(),
                allowed.end()
            ))
        })
    }

    /// One short line, which is safe to show in a terminal.
    pub fn text(&self) -> Result<&'a str> {
        let text = self.value.as_str().ok_or_else(|| self.wrong_type("text in quotes"))?.trim();
        if text.is_empty() || text.chars().count() > MOST_CHARS || text.contains(char::is_control) {
            return Err(self.fault(format_args!("expected a line of 1 to {MOST_CHARS} characters")));
        }
        Ok(text)
    }

    pub fn named<T: Named>(&self) -> Result<T> {
        let name = self.text()?;
        let names = T::ALL.iter().map(|value| value.name());
        T::from_name(name).map_err(|_| self.unknown(T::WHAT, name, names))
    }

    fn under(&self, key: &'a str, value: &'a Value) -> Self {
        let mut path = self.path.clone();
        if !path.is_empty() {
            path.push('.');
        }
        path.extend(key.chars().take(MOST_CHARS).flat_map(char::escape_debug));
        Self { value, key, path }
    }
}
