//! Rules as JSON: a preset, any rule file's text, and the options changed since.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Rules, Value};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    preset: String,
    #[serde(default)]
    options: BTreeMap<String, Option<StoredValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    toml: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredValue {
    Flag(bool),
    Number(i64),
    Name(String),
    Names(Vec<String>),
    Numbers(BTreeMap<String, i64>),
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let stored = |value| match value {
            Value::Flag(flag) => Some(StoredValue::Flag(flag)),
            Value::Number(number) => Some(StoredValue::Number(number)),
            Value::Name(name) => Some(StoredValue::Name(name)),
            Value::Names(names) => (!names.is_empty()).then_some(StoredValue::Names(names)),
            Value::Numbers(pairs) => Some(StoredValue::Numbers(pairs.into_iter().collect())),
        };
        let options =
            self.changes().into_iter().map(|option| (option.name.into(), stored(option.value)));
        let toml = self.own_toml().map(str::to_owned);
        Stored { preset: self.preset().into(), options: options.collect(), toml }.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Stored { preset, options, toml } = Stored::deserialize(from)?;
        let value = |stored: &Option<StoredValue>| match stored {
            None => Value::NONE,
            Some(StoredValue::Flag(flag)) => Value::Flag(*flag),
            Some(StoredValue::Number(number)) => Value::Number(*number),
            Some(StoredValue::Name(name)) => Value::Name(name.clone()),
            Some(StoredValue::Names(names)) => Value::Names(names.clone()),
            Some(StoredValue::Numbers(pairs)) => {
                Value::Numbers(pairs.clone().into_iter().collect())
            }
        };
        let options =
            Vec::from_iter(options.iter().map(|(name, stored)| (name.as_str(), value(stored))));
        let start = toml.map_or_else(|| preset.parse(), |text| Self::from_toml(&text));
        start.and_then(|rules| rules.with(&options)).map_err(Error::custom)
    }
}
