//! The options that every rule set takes.

use super::option::{OptionType, options, wrong_type, wrong_value};
use super::{Customs, Value};
use crate::error::{Result, refuse};
use crate::hand::{MAX_WILDS, parse_tiles};
use crate::shape::FifthCopy;
use crate::tile::Kinds;

options! {
    /// The defaults have no wilds.
    struct Common {
        /// The kinds that are wild in this deal. One from outside the set joins it, as a wild only.
        wild: Kinds = Kinds::NONE,
        /// The joker tiles in the set. With `wild`, at most eight tiles are wild.
        jokers: u32 = 0 => 0..=MAX_WILDS.into(),
        /// Whether wilds may make a fifth of a kind: `never`, beside `melds`, or `always`.
        fifth_copy: FifthCopy = FifthCopy::Never,
        /// The pair of the standard form is a 2, 5 or 8 of a suit, even with all pungs or a flush.
        pair_258: bool = false,
    }
}

impl Common {
    /// A book's customs, with what these options say about them.
    pub(crate) fn applied_to(&self, customs: Customs) -> Result<Customs> {
        let wilds = 4 * u32::from(self.wild.len()) + self.jokers;
        if wilds > MAX_WILDS.into() {
            refuse!(
                Rules,
                "options wild and jokers make {wilds} tiles wild; the most is {MAX_WILDS}"
            );
        }
        let table = customs.table.changed(|table| {
            table.wild = self.wild;
            table.jokers = self.jokers as u8;
            table.fifth_copy = self.fifth_copy;
            table.pair_258 = self.pair_258;
        });
        Ok(Customs { table, ..customs })
    }
}

impl OptionType for Kinds {
    fn to_value(&self) -> Value {
        if self.is_empty() { Value::NONE } else { Value::Name(self.to_string()) }
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        let texts = match value {
            Value::Name(text) => std::slice::from_ref(text),
            Value::Names(texts) => texts,
            _ => return Err(wrong_type(option, "tiles, or their text")),
        };
        let mut kinds = Self::NONE;
        for text in texts {
            for tile in parse_tiles(text).map_err(|why| wrong_value(option, why))? {
                if !tile.has_kind() {
                    let what =
                        if tile.is_bonus() { "a bonus tile" } else { "for the option jokers" };
                    return Err(wrong_value(option, format_args!("{tile} is {what}, and no kind")));
                }
                kinds |= tile.into();
            }
        }
        Ok(kinds)
    }
}
