//! Hands and melds as JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Hand, Meld, Sets};
use crate::error::{Error, Result, refuse};
use crate::tile::Tile;

/// The JSON of a hand, not yet checked. Read apart from the check, its errors keep their kinds.
#[doc(hidden)]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct HandJson {
    tiles: Vec<String>,
    #[serde(default)]
    melds: Vec<MeldJson>,
    #[serde(default)]
    bonus: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    norths: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct MeldJson {
    kind: String,
    tiles: Vec<String>,
    claimed: Option<String>,
    source: Option<String>,
}

fn texts(tiles: impl IntoIterator<Item = Tile>) -> Vec<String> {
    tiles.into_iter().map(|tile| tile.to_string()).collect()
}

fn tiles(texts: &[String]) -> Result<Vec<Tile>> {
    texts.iter().map(|text| text.parse()).collect()
}

impl From<&Meld> for MeldJson {
    fn from(meld: &Meld) -> Self {
        Self {
            kind: meld.kind().to_string(),
            tiles: texts(meld.tiles()),
            claimed: meld.claim().map(|(tile, _)| tile.to_string()),
            source: meld.claim().map(|(_, source)| source.to_string()),
        }
    }
}

impl TryFrom<MeldJson> for Meld {
    type Error = Error;

    fn try_from(json: MeldJson) -> Result<Self> {
        let meld = Self::new(json.kind.parse()?, &tiles(&json.tiles)?)?;
        match (json.claimed, json.source) {
            (Some(tile), Some(source)) => meld.claimed(tile.parse()?, source.parse()?),
            (None, None) => Ok(meld),
            _ => refuse!(Hand, "{meld} needs both claimed and source, or neither"),
        }
    }
}

impl From<&Hand> for HandJson {
    fn from(hand: &Hand) -> Self {
        Self {
            tiles: texts(hand.tiles()),
            melds: hand.melds().iter().map(MeldJson::from).collect(),
            bonus: texts(hand.bonus()),
            norths: Some(hand.norths()).filter(|&norths| norths > 0),
            sets: (hand.sets() != Sets::Four).then(|| hand.sets().count().into()),
        }
    }
}

impl TryFrom<HandJson> for Hand {
    type Error = Error;

    fn try_from(json: HandJson) -> Result<Self> {
        let melds = json.melds.into_iter().map(Meld::try_from).collect::<Result<Vec<_>>>()?;
        let loose = tiles(&[json.tiles, json.bonus].concat())?;
        let sets = json.sets.map_or(Ok(Sets::Four), Sets::new)?;
        Self::from_tiles(&loose, &melds, sets)?.with_norths(json.norths.unwrap_or_default())
    }
}

macro_rules! serde_through {
    ($value:ty, $json:ty) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                <$json>::from(self).serialize(out)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$json>::deserialize(from)?.try_into().map_err(de::Error::custom)
            }
        }
    };
}
serde_through!(Hand, HandJson);
serde_through!(Meld, MeldJson);
