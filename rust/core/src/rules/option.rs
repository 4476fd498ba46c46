//! Options by name, for callers that get them as text: Python, JSON, the command line.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::json::as_map;
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::named::Named;

/// The value of an option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a flag, a whole number, names, or numbers by name")]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// One of a few names.
    Name(String),
    /// A set of names.
    Names(Vec<String>),
    /// A number for each of some names.
    Numbers(#[serde(with = "as_map")] Vec<(String, i64)>),
}

impl Value {
    /// The value of an option that is not set.
    pub const NONE: Self = Self::Names(Vec::new());

    /// Itself, unless it is [`Value::NONE`].
    pub fn if_set(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }
}

/// An option of some rules, with its value there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The name it is set by.
    pub name: &'static str,
    /// What it decides.
    pub about: &'static str,
    /// Its value.
    pub value: Value,
}

/// A type that an option can have.
pub trait OptionType: Sized {
    fn to_value(&self) -> Value;
    fn from_value(option: &str, value: &Value) -> Result<Self>;

    /// What an option that was `_old` becomes when it is given this value.
    fn laid_over(self, _old: Self) -> Self {
        self
    }
}

pub fn wrong_type(option: &str, takes: &str) -> Error {
    Error::new(ErrorKind::Type, format_args!("option {option} takes {takes}"))
}

pub fn wrong_value(option: &str, why: impl Display) -> Error {
    Error::new(ErrorKind::Rules, format_args!("option {option}: {why}"))
}

impl OptionType for bool {
    fn to_value(&self) -> Value {
        Value::Flag(*self)
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        match *value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(wrong_type(option, "true or false")),
        }
    }
}

impl OptionType for u32 {
    fn to_value(&self) -> Value {
        Value::Number((*self).into())
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        match *value {
            Value::Number(number) => Self::try_from(number)
                .map_err(|_| wrong_value(option, format_args!("{number} is out of range"))),
            _ => Err(wrong_type(option, "a whole number")),
        }
    }
}

impl<T: Named> OptionType for T {
    fn to_value(&self) -> Value {
        Value::Name(self.name().to_owned())
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        match value {
            Value::Name(name) => Self::from_name(name).map_err(|why| wrong_value(option, why)),
            _ => Err(wrong_type(option, "a name")),
        }
    }
}

impl<T: OptionType> OptionType for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::NONE, T::to_value)
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        (*value != Value::NONE).then(|| T::from_value(option, value)).transpose()
    }
}

/// The numbers that an option takes.
pub trait Allowed {
    fn check(&self, option: &str, number: u32) -> Result<()>;
}

impl Allowed for std::ops::RangeInclusive<u32> {
    fn check(&self, option: &str, number: u32) -> Result<()> {
        if !self.contains(&number) {
            refuse!(
                Rules,
                "option {option}: {number} is not from {} to {}",
                self.start(),
                self.end()
            );
        }
        Ok(())
    }
}

impl<const N: usize> Allowed for [u32; N] {
    fn check(&self, option: &str, number: u32) -> Result<()> {
        if !self.contains(&number) {
            refuse!(Rules, "option {option}: {number} is not one of {self:?}");
        }
        Ok(())
    }
}

/// The options of one rule set.
pub trait Options {
    fn settings(&self) -> Vec<Setting>;

    /// Sets an option; `Ok(false)` if there is none of that name.
    fn set(&mut self, option: &str, value: &Value) -> Result<bool>;

    /// Refuses options that contradict each other.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// Declares a rule set's options: each with its description, type, default and allowed numbers.
/// `where low <= high` refuses rules in which one option is above another.
macro_rules! options {
    (
        $(#[$meta:meta])*
        struct $name:ident {
            $($(#[doc = $about:literal])+ $option:ident: $type:ty = $default:expr $(=> $allowed:expr)?,)+
        }
        $(where $low:ident <= $high:ident)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            $($(#[doc = $about])+ pub $option: $type,)+
        }

        impl $name {
            pub const DEFAULT: Self = Self { $($option: $default,)+ };
        }

        impl $crate::rules::option::Options for $name {
            fn settings(&self) -> Vec<$crate::rules::Setting> {
                vec![$($crate::rules::Setting {
                    name: stringify!($option),
                    about: concat!($($about),+).trim(),
                    value: $crate::rules::option::OptionType::to_value(&self.$option),
                }),+]
            }

            fn set(&mut self, option: &str, value: &$crate::rules::Value) -> $crate::error::Result<bool> {
                match option {
                    $(stringify!($option) => {
                        let value: $type = $crate::rules::option::OptionType::from_value(option, value)?;
                        $($crate::rules::option::Allowed::check(&$allowed, option, value)?;)?
                        self.$option = $crate::rules::option::OptionType::laid_over(value, self.$option);
                    })+
                    _ => return Ok(false),
                }
                Ok(true)
            }

            $(fn check(&self) -> $crate::error::Result<()> {
                let low = self.$low;
                if let Some(high) = Option::<u32>::from(self.$high).filter(|&high| low > high) {
                    $crate::error::refuse!(Rules, "option {}, {low}, is above {}, {high}", stringify!($low), stringify!($high));
                }
                Ok(())
            })?
        }
    };
}
pub(crate) use options;
