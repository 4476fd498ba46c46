//! Classes of tiles, as a rule file names them: `"dragons"`, `"258"`, `"19m"`, or a list of such.

use super::field::Field;
use crate::error::Result;
use crate::rules::Value;
use crate::rules::option::OptionType;
use crate::scoring::features::ALL_GREEN;
use crate::scoring::reading::Reading;
use crate::tile::Kinds;

pub const SUITS: Kinds = Kinds::ALL.without(Kinds::HONOURS);

const FIXED: [(&str, Kinds); 10] = [
    ("suits", SUITS),
    ("characters", Kinds::suit(0)),
    ("dots", Kinds::suit(1)),
    ("bamboo", Kinds::suit(2)),
    ("terminals", Kinds::TERMINALS),
    ("simples", Kinds::ALL.without(Kinds::ORPHANS)),
    ("honours", Kinds::HONOURS),
    ("winds", Kinds::WINDS),
    ("dragons", Kinds::DRAGONS),
    ("green", ALL_GREEN),
];

/// The kinds that only a win can tell, in the order of [`Varying`]'s bits.
const VARYING: [&str; 3] = ["seat_wind", "round_wind", "winning_tile"];

/// Some kinds.
#[derive(Clone, Copy, Debug)]
pub struct Class {
    fixed: Kinds,
    /// A bit for each of [`VARYING`].
    varying: u8,
}

/// The kinds of one win, for each choice among [`VARYING`].
pub struct Varying([Kinds; 8]);

impl Varying {
    #[inline]
    pub fn of(r: &Reading) -> Self {
        let seat = Kinds::from(r.win.seat.tile());
        let round = Kinds::from(r.win.round.tile());
        let winds = [Kinds::NONE, seat, round, seat | round];
        let winning = [Kinds::NONE, r.winning.into()];
        Self(std::array::from_fn(|bits| winds[bits % 4] | winning[bits / 4]))
    }
}

impl Class {
    pub const ALL: Self = Self::of(Kinds::ALL);

    pub const fn of(fixed: Kinds) -> Self {
        Self { fixed, varying: 0 }
    }

    pub fn read(field: &Field) -> Result<Self> {
        let mut class = Self::of(Kinds::NONE);
        for item in field.items() {
            let word = item.text()?;
            match VARYING.iter().position(|&name| name == word) {
                Some(bit) => class.varying |= 1 << bit,
                None => {
                    let names = FIXED.iter().map(|class| class.0).chain(VARYING);
                    class.fixed |=
                        kinds_of(word).map_err(|_| item.unknown("tiles", word, names))?;
                }
            }
        }
        if class.widest().is_empty() {
            return Err(field.fault("no tile is named"));
        }
        Ok(class)
    }

    #[inline]
    pub fn kinds(self, varying: &Varying) -> Kinds {
        self.fixed | varying.0[usize::from(self.varying % 8)]
    }

    /// The kinds that it has in every win.
    pub fn narrowest(self) -> Kinds {
        self.fixed
    }

    /// The kinds that it has in some win.
    pub fn widest(self) -> Kinds {
        match self.varying {
            0 => self.fixed,
            1..4 => self.fixed | Kinds::WINDS,
            _ => Kinds::ALL,
        }
    }
}

/// A class as the value of an option, which no win can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles(pub Kinds);

impl OptionType for Tiles {
    fn to_value(&self) -> Value {
        self.0.to_value()
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        let spelled = |word: &String| kinds_of(word).map_or(word.clone(), |all| all.to_string());
        let value = match value {
            Value::Name(word) => Value::Name(spelled(word)),
            Value::Names(words) => Value::Names(words.iter().map(spelled).collect()),
            other => other.clone(),
        };
        Kinds::from_value(option, &value).map(Self)
    }
}

/// The kinds of a class's name, of some ranks in every suit, or of the text of some tiles.
fn kinds_of(word: &str) -> Result<Kinds> {
    if let Some(&(_, kinds)) = FIXED.iter().find(|class| class.0.eq_ignore_ascii_case(word)) {
        return Ok(kinds);
    }
    let are_ranks = word.bytes().all(|byte| byte.is_ascii_digit());
    let text = if are_ranks { format!("{word}m{word}p{word}s") } else { word.to_owned() };
    Kinds::from_value("tiles", &Value::Name(text))
}
