//! Enums whose values have names in text.

use crate::error::{Error, ErrorKind, Result};

/// An enum with a name for each value, as used in JSON, in Python and on the command line.
pub trait Named: Copy + 'static {
    /// Every value, in order.
    const ALL: &'static [Self];
    /// What a value is called in an error message.
    const WHAT: &'static str;

    /// The name of this value.
    fn name(self) -> &'static str;

    /// The place of this value in [`Named::ALL`].
    fn index(self) -> usize;

    /// The value with this name, in any case.
    ///
    /// # Errors
    ///
    /// If no value has it. The message lists the right names.
    #[inline]
    fn from_name(name: &str) -> Result<Self> {
        let mut values = Self::ALL.iter().copied();
        let exact = values.clone().find(|value| value.name() == name);
        let loose = || values.find(|value| value.name().eq_ignore_ascii_case(name.trim()));
        exact.or_else(loose).ok_or_else(|| no_value::<Self>(name))
    }
}

/// The error for a name that no value has.
pub fn no_value<T: Named>(name: &str) -> Error {
    unknown(ErrorKind::Argument, T::WHAT, name, T::ALL.iter().map(|value| value.name()))
}

/// The error for a name that is not one of `known`.
pub fn unknown<'a>(
    kind: ErrorKind,
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Error {
    let name: String = name.chars().take(40).collect();
    let known = Vec::from_iter(known).join(", ");
    Error::new(kind, format_args!("unknown {what} {name:?}; choose from {known}"))
}

/// Declares a [`Named`] enum, which also prints and parses. Its first value is its default.
/// `read by` gives the function that finds a value, where more spellings are taken than its name.
macro_rules! named {
    (
        $(#[$meta:meta])*
        pub enum $name:ident: $what:literal $(, read by $read:path)? {
            $($(#[$doc:meta])* $value:ident = $text:expr,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`.")] $(#[$doc])* $value,)+
        }

        impl $crate::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const WHAT: &'static str = $what;

            #[inline]
            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $text,)+
                }
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            $(fn from_name(name: &str) -> $crate::error::Result<Self> {
                $read(name).ok_or_else(|| $crate::named::no_value::<Self>(name))
            })?
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                <Self as $crate::named::Named>::ALL[0]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::named::Named::name(*self))
            }
        }

        $crate::named::serde_as_text!($name);

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> $crate::error::Result<Self> {
                $crate::named::Named::from_name(name)
            }
        }
    };
}
pub(crate) use named;

/// Stores a type as the text that it prints, and reads that back with all of its parser's checks.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                out: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                from: D,
            ) -> std::result::Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
