//! One mjai event as it is read, in any dialect, and mjai's spelling of tiles.

use std::fmt;

use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use tinyvec::ArrayVec;

use crate::error::{Result, refuse};
use crate::logs::record::{AtMost, damaged};
use crate::named::Named;
use crate::referee::{Amounts, Start, Tiles};
use crate::tile::{HONOURS, Player, SUIT_LETTERS, Tile, Wind};

const HONOUR_LETTERS: &[u8; 7] = b"ESWNPFC";
/// More events than a thousand hands have.
pub const MOST_MESSAGES: usize = 200_000;

/// A tile, or `None` for a hidden one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pai(pub Option<Tile>);

impl Pai {
    #[inline]
    pub fn shown(self) -> Result<Tile> {
        self.0.ok_or_else(|| damaged("a tile is hidden or left out"))
    }

    pub fn all_shown(tiles: &[Self]) -> Result<Tiles> {
        tiles.iter().map(|tile| tile.shown()).collect()
    }

    #[inline]
    pub fn parse(text: &[u8]) -> Option<Self> {
        let suit = |letter| SUIT_LETTERS[..HONOURS].iter().position(|&own| own == letter);
        let tile = match *text {
            [digit @ b'1'..=b'9', letter] => Tile::written(digit - b'0', suit(letter)?),
            [b'5', letter, b'r'] => Tile::written(0, suit(letter)?),
            [b'?'] => return Some(Self(None)),
            [letter] => {
                let place = HONOUR_LETTERS.iter().position(|&own| own == letter)?;
                Tile::written(place as u8 + 1, HONOURS)
            }
            _ => None,
        };
        tile.map(Self::from)
    }
}

impl From<Tile> for Pai {
    fn from(tile: Tile) -> Self {
        Self(Some(tile))
    }
}

impl fmt::Display for Pai {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("?"),
            Some(tile) if tile.is_red() => write!(f, "{}r", tile.kind()),
            Some(tile) if tile.is_honour() => {
                write!(f, "{}", char::from(HONOUR_LETTERS[usize::from(tile.number()) - 1]))
            }
            Some(tile) => write!(f, "{tile}"),
        }
    }
}

impl Serialize for Pai {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Pai {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Text;

        impl Visitor<'_> for Text {
            type Value = Pai;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a tile such as 1m, 5mr or E")
            }

            #[inline]
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Pai, E> {
                let unknown = || E::invalid_value(de::Unexpected::Str(text), &self);
                Pai::parse(text.as_bytes()).ok_or_else(unknown)
            }
        }

        from.deserialize_str(Text)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Tsumo,
    Dahai,
    StartGame,
    StartKyoku,
    Reach,
    ReachAccepted,
    Chi,
    Pon,
    Daiminkan,
    Kakan,
    Ankan,
    #[serde(alias = "nukidora")]
    Kita,
    Dora,
    Hora,
    Ryukyoku,
    EndKyoku,
    EndGame,
    /// Such as `hello` or `none`, which tell nothing of the game.
    #[default]
    #[serde(other)]
    Other,
}

type DealtHand = ArrayVec<[Pai; 14]>;

/// Every key that any type has. What is large is boxed, as few events have it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(rename = "type")]
    pub kind: Kind,
    actor: Option<Player>,
    pub pai: Option<Pai>,
    pub tsumogiri: Option<bool>,
    pub target: Option<Player>,
    pub consumed: ArrayVec<[Pai; 4]>,
    pub dora_marker: Option<Pai>,
    #[serde(alias = "uradora_markers")]
    pub ura_markers: Option<ArrayVec<[Pai; 5]>>,
    pub hora_points: Option<u32>,
    pub deltas: Option<Box<Amounts>>,
    pub scores: Option<Box<Amounts>>,
    bakaze: Option<Pai>,
    oya: Option<Player>,
    honba: u32,
    pub kyotaku: Option<u32>,
    tehais: Option<Box<ArrayVec<[Option<DealtHand>; 4]>>>,
    pub names: Option<AtMost<String, 4>>,
    pub aka_flag: Option<bool>,
}

impl Message {
    #[inline]
    pub fn actor(&self) -> Result<Player> {
        self.actor.ok_or_else(|| damaged("an event has no actor"))
    }

    pub fn target(&self) -> Result<Player> {
        self.target.ok_or_else(|| damaged("an event has no target"))
    }

    #[inline]
    pub fn tile(&self) -> Result<Tile> {
        self.pai.unwrap_or_default().shown()
    }

    pub fn indicator(&self) -> Result<Tile> {
        self.dora_marker.unwrap_or_default().shown()
    }

    /// The hands of a `start_kyoku`, one for each player at the table.
    pub fn dealt(&self) -> impl Iterator<Item = &[Pai]> {
        let hands = self.tehais.iter().flat_map(|hands| hands.iter());
        hands.map_while(|hand| hand.as_deref().filter(|tiles| !tiles.is_empty()))
    }

    /// The table of a `start_kyoku`. Its points are empty if they are left out.
    pub fn start(&self) -> Result<Start> {
        let wind = self.bakaze.unwrap_or_default().0;
        let round = Wind::ALL.iter().find(|round| Some(round.tile()) == wind);
        let (Some(&round), Some(dealer)) = (round, self.oya) else {
            refuse!(Log, "start_kyoku needs a wind for bakaze, and a player for oya");
        };
        let mut points = self.scores.as_deref().copied().unwrap_or_default();
        points.truncate(self.dealt().count());
        let sticks = self.kyotaku.unwrap_or(0);
        Ok(Start { round, dealer, honba: self.honba, sticks, points, ..Start::default() })
    }
}
