//! The `Rules` class.

use std::fmt::Display;

use pungchow::engine::{Element, ErrorKind, Named, RuleSet, Rules, Setting, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyMapping, PyString, PyTuple, PyType};

use crate::classes::{PyRules, pydantic_hook};
use crate::error::{Result, refusal, wrong_type};
use crate::objects::objects;
use crate::{Object, add_functions, elements, json, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, option_descriptions, four_alike_pairs);
    module.add_class::<PyRules>()?;
    module.add("PRESETS", PyTuple::new(module.py(), &objects().presets)?)
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (preset, **options))]
    fn new(preset: &Object, options: Option<&Bound<PyDict>>) -> Result<Self> {
        let rules = read::rules(preset)?;
        let mut names = Vec::new();
        let mut values = Vec::new();
        for (name, value) in options.into_iter().flatten() {
            let name = name.str()?.to_string_lossy().into_owned();
            values.push(read_value(&name, &value)?);
            names.push(name);
        }
        Ok(Self(rules.with(&Vec::from_iter(names.iter().map(String::as_str).zip(values)))?))
    }

    /// The rules that `to_json` gave this `value` for, checked like any other input.
    #[classmethod]
    fn from_json<'py>(_class: &Bound<'py, PyType>, value: &Object<'py>) -> PyResult<Object<'py>> {
        value.py().import("pungchow._json")?.call_method1("rules_from_json", (value,))
    }

    /// The rules in the TOML file at `path`. A fault is a `RulesError` that names its key.
    #[classmethod]
    fn load(_class: &Bound<PyType>, path: &Object) -> Result<Self> {
        let py = path.py();
        let name = py.import("os")?.call_method1("fsdecode", (path,))?;
        let file = py.import("io")?.call_method1("open", (&name, "rb"))?;
        let bytes = file.call_method1("read", (Rules::MOST_TOML + 1,));
        file.call_method0("close")?;
        let bytes: Vec<u8> = bytes?.extract()?;
        let name = name.repr()?;
        let fault = |why: &dyn Display| refusal(ErrorKind::Rules, format_args!("{name}: {why}"));
        // A file that is too long is refused for that, wherever it was cut.
        if bytes.len() <= Rules::MOST_TOML && str::from_utf8(&bytes).is_err() {
            return Err(fault(&"TOML is UTF-8, and this is not: save it so"));
        }
        Rules::from_toml(&String::from_utf8_lossy(&bytes)).map(Self).map_err(|why| fault(&why))
    }

    /// The rules that this `text` of a TOML file describes.
    #[classmethod]
    fn from_toml(_class: &Bound<PyType>, text: &Object) -> Result<Self> {
        let text =
            text.cast::<PyString>().map_err(|_| wrong_type("the text of a rule file", text))?;
        let unreadable = |_| refusal(ErrorKind::Rules, "the text of a rule file is not Unicode");
        Ok(Self(Rules::from_toml(&text.to_cow().map_err(unreadable)?)?))
    }

    /// The preset, any rule file's text and the options changed since, as plain JSON values.
    fn to_json<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        json::write(py, &self.0)
    }

    /// What these rules are called: a rule file's `name`, or else the preset's.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The text of the rule file that these rules start from, if any. Some presets have one.
    #[getter]
    fn toml(&self) -> Option<&str> {
        self.0.toml()
    }

    /// The name of the preset that these rules start from; `house` for a file with no base.
    #[getter]
    fn preset(&self) -> &'static str {
        self.0.preset()
    }

    /// The way of scoring: the name of its first preset, such as `riichi` for `wrc`.
    #[getter]
    fn rule_set(&self) -> &'static str {
        match self.0.rule_set() {
            RuleSet::House => self.0.preset(),
            compiled => compiled.name(),
        }
    }

    /// The winds that play, East first.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().winds.tuple(py, self.0.seats().winds())
    }

    /// How many sets a complete hand has beside its pair.
    #[getter]
    fn sets(&self) -> u8 {
        self.0.table().sets().count()
    }

    /// Where one player sits as another sees it: the `source` that `claims` takes.
    ///
    /// It goes by turn order: the player on the left plays just before.
    ///
    /// Args:
    ///     giver: The seat that discards, such as `"east"`.
    ///     taker: The seat that may claim the tile.
    fn source<'py>(&self, giver: &Object<'py>, taker: &Object) -> Result<Object<'py>> {
        let source =
            self.0.seats().source(read::named(giver, "giver")?, read::named(taker, "taker")?)?;
        Ok(objects().sources.get(giver.py(), source))
    }

    /// The tiles that are wild: the kinds of the option `wild`, then any joker.
    #[getter]
    fn wilds<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().tiles(py, self.0.table().wilds())
    }

    /// What a score's `total` is counted in.
    #[getter]
    fn unit<'py>(&self, py: Python<'py>) -> Object<'py> {
        objects().units.get(py, self.0.unit())
    }

    /// The shapes that a complete hand may have.
    #[getter]
    fn forms<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        PyFrozenSet::new(py, self.0.table().forms().map(|form| objects().forms.get(py, form)))
    }

    /// Every option with its value, in a new dict.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let options = plain(py, self.0.settings())?;
        options.set_item("forms", self.forms(py)?)?;
        Ok(options)
    }

    /// Every tile that these rules play with, ascending: shuffle them for a wall.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().tiles(py, self.0.tiles())
    }

    /// Whether the losing hands score too.
    #[getter]
    fn scores_losers(&self) -> bool {
        self.0.scores_losers()
    }

    /// Everything that can score in this rule set, each at its value before any option.
    #[getter]
    fn patterns<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let patterns = self.0.patterns().into_iter();
        let once = patterns.map(|pattern| Element { value: pattern.value, pattern, count: 1 });
        elements::tuple(py, &Vec::from_iter(once))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let mut words = vec![match self.0.own_toml() {
            Some(_) => format!("<file {}>", PyString::new(py, self.0.name()).repr()?),
            None => format!("'{}'", self.0.preset()),
        }];
        for (name, value) in plain(py, self.0.changes())? {
            words.push(format!("{name}={}", value.repr()?));
        }
        Ok(format!("Rules({})", words.join(", ")))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let from_json = slf.get_type().getattr("from_json")?;
        (from_json, (slf.get().to_json(slf.py())?,)).into_bound_py_any(slf.py())
    }

    #[classattr]
    fn __get_pydantic_core_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_core_schema__")
    }

    #[classattr]
    fn __get_pydantic_json_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_json_schema__")
    }

    #[classattr]
    fn __pydantic_serializer__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__pydantic_serializer__")
    }
}

/// What each option of these rules decides.
#[pyfunction]
fn option_descriptions(rules: &Object) -> Result<Vec<(&'static str, &'static str)>> {
    let settings = read::rules(rules)?.settings();
    Ok(settings.iter().map(|setting| (setting.name, setting.about)).collect())
}

/// Whether four alike are two of the seven pairs under these rules.
#[pyfunction]
fn four_alike_pairs(rules: &Object) -> Result<bool> {
    Ok(read::rules(rules)?.four_alike_pairs())
}

/// Settings as a dict of plain values.
fn plain(py: Python, settings: Vec<Setting>) -> Result<Bound<PyDict>> {
    let dict = PyDict::new(py);
    for Setting { name, value, .. } in settings {
        dict.set_item(name, json::write(py, &value.if_set())?)?;
    }
    Ok(dict)
}

fn read_value(option: &str, value: &Object) -> Result<Value> {
    let name = |object: &Object| match object.cast::<PyString>() {
        Ok(string) => Ok(read::text(string)?.into_owned()),
        Err(_) if objects().is_tile(object) => Ok(read::tile(object)?.to_string()),
        Err(_) => Err(wrong_type(format_args!("names in option {option}"), object)),
    };
    let number = |object: &Object| match read::is_integer(object) {
        true => object.extract().map_err(|_| {
            refusal(ErrorKind::Rules, format_args!("option {option}: the number is out of range"))
        }),
        false => Err(wrong_type(format_args!("whole numbers in option {option}"), object)),
    };
    Ok(if value.is_none() {
        Value::NONE
    } else if let Ok(flag) = value.extract() {
        Value::Flag(flag)
    } else if read::is_integer(value) {
        Value::Number(number(value)?)
    } else if value.is_instance_of::<PyString>() || objects().is_tile(value) {
        Value::Name(name(value)?)
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let pair = |key: Object| Ok((name(&key)?, number(&mapping.get_item(&key)?)?));
        Value::Numbers(mapping.keys()?.iter().map(pair).collect::<Result<_>>()?)
    } else if value.try_iter().is_ok() {
        // Release 0.1 raised a `HandError` for too many.
        Value::Names(
            read::items(value, option, ErrorKind::Hand)?.iter().map(name).collect::<Result<_>>()?,
        )
    } else {
        return Err(wrong_type(
            format_args!("a flag, a whole number or names for option {option}"),
            value,
        ));
    })
}
