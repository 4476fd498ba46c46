//! Rules as JSON: a preset, any rule file's text, and the options changed since.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Rules, Value};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    preset: String,
    /// An option that is not set is `null`.
    #[serde(default, with = "as_map")]
    options: Vec<(String, Option<Value>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    toml: Option<String>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let changes = self.changes().into_iter();
        let options = changes.map(|option| (option.name.into(), option.value.if_set())).collect();
        let toml = self.own_toml().map(str::to_owned);
        Stored { preset: self.preset().into(), options, toml }.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Stored { preset, options, toml } = Stored::deserialize(from)?;
        let options =
            options.iter().map(|(name, value)| (&**name, value.clone().unwrap_or(Value::NONE)));
        let start = toml.map_or_else(|| preset.parse(), |text| Self::from_toml(&text));
        start.and_then(|rules| rules.with(&Vec::from_iter(options))).map_err(Error::custom)
    }
}

/// Names with their values as a JSON object, which is written in their order.
pub mod as_map {
    use std::collections::BTreeMap;

    use super::{Deserialize, Deserializer, Serialize, Serializer};

    type Pairs<T> = Vec<(String, T)>;

    pub fn serialize<S: Serializer>(
        pairs: &Pairs<impl Serialize>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_map(pairs.iter().map(|(name, value)| (name, value)))
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Pairs<T>, D::Error> {
        BTreeMap::deserialize(from).map(Vec::from_iter)
    }
}
