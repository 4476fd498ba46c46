//! Reading a rule file.

use std::sync::Arc;

use super::field::Field;
use super::layout::Layout;
use super::patterns::Patterns;
use super::{File, House, HouseRules, Payments};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::game::Terms;
use crate::named::Named;
use crate::referee::{GameRules, MAX_DEALS};
use crate::rules::option::Options;
use crate::rules::{Flow, Rules, Setting, Value};
use crate::rulesets::{Book, RuleSet, with_book};
use crate::scoring::{Pattern, PatternRef, Unit};
use crate::shape::Form;

/// The version of the format.
const FORMAT: u32 = 1;

const KEYS: [&str; 10] =
    ["format", "name", "base", "unit", "drop", "options", "patterns", "needs", "payments", "game"];

impl Rules {
    /// The size of the longest rule file, in bytes.
    pub const MOST_TOML: usize = 64 * 1024;

    /// The rules that the text of a rule file describes.
    ///
    /// ```
    /// use pungchow::engine::Rules;
    ///
    /// let rules = Rules::from_toml("base = 'riichi'\ndrop = ['ippatsu']")?;
    /// assert!(rules.patterns().iter().all(|pattern| pattern.id != "ippatsu"));
    /// # Ok::<(), pungchow::engine::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is no TOML, or describes no game that can be played. The message names the key.
    pub fn from_toml(text: &str) -> Result<Self> {
        load(text, None).map_err(|why| Error::new(ErrorKind::Rules, why))
    }
}

/// The preset that a file in this crate is. It has no `base`, as the presets are not yet listed.
pub fn load_preset((preset, text): (&'static str, &str)) -> Rules {
    load(text, Some(preset)).unwrap_or_else(|why| panic!("{preset}.toml: {why}"))
}

fn load(text: &str, preset: Option<&'static str>) -> Result<Rules> {
    if text.len() > Rules::MOST_TOML {
        refuse!(Rules, "a rule file has at most {} bytes", Rules::MOST_TOML);
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let content = toml::Value::Table(text.parse().map_err(|why| not_toml(text, &why))?);
    let root = Field::root(&content);
    if let Some(format) = root.get("format")
        && format.number(1..=u32::MAX)? > FORMAT
    {
        return Err(format.fault(format_args!("this version of pungchow reads format {FORMAT}")));
    }
    root.expect_keys(&KEYS)?;

    let usual_name = preset.unwrap_or(RuleSet::House.name());
    let from_nothing = || Rules::new(usual_name, Book::House(House::DEFAULT), Flow::DEFAULT);
    let base = root.read("base", read_base)?.unwrap_or_else(from_nothing);
    let unit = read_unit(&root, &base)?;
    let amends_scoring = ["drop", "patterns", "needs"].iter().any(|key| root.get(key).is_some());
    let file = File {
        text: text.to_owned(),
        content: content.clone(),
        is_preset: preset.is_some(),
        patterns: read_patterns(&root, &base, unit, preset.is_some())?,
        name: root.read("name", Field::text)?.unwrap_or(usual_name).to_owned(),
        amends_scoring: amends_scoring || base.house().is_some(),
        unit,
        terms: read_terms(&root, &base)?,
    };
    let house = HouseRules {
        file: Arc::new(file),
        layout: base.house().map_or(Layout::DEFAULT, |house| house.layout),
        payments: own_payments(&root, &base)?,
        defaults: Arc::default(),
        reach: Default::default(),
    };
    let rules = with_options(&root, base.with_house(house))?;
    check_together(&root, &rules)?;
    let house = rules.house().expect("it has just been given one").clone();
    let defaults = rules.settings().into();
    Ok(rules.with_house(HouseRules { defaults, ..house }))
}

fn not_toml(text: &str, why: &toml::de::Error) -> Error {
    let at = why.span().map_or(0, |span| span.start);
    let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    // The parser takes `no` for a misspelt `nan`, and does not tell curly quotes from none.
    let is_word = text.split_at_checked(at).is_some_and(|(before, value)| {
        before.trim_end_matches(' ').ends_with('=')
            && value.starts_with(|first: char| first.is_alphabetic() || !first.is_ascii())
    });
    let why = match is_word {
        true => "write true, false, a number, or text in \"straight quotes\"",
        false => why.message(),
    };
    Error::new(ErrorKind::Rules, format_args!("line {line} is not TOML: {why}"))
}

fn read_base(field: &Field) -> Result<Rules> {
    let name = field.text()?;
    let presets = Rules::presets().iter().map(Rules::preset);
    name.parse().map_err(|_| field.unknown("preset", name, presets))
}

/// The unit of a game that no compiled book scores.
fn read_unit(root: &Field, base: &Rules) -> Result<Option<Unit>> {
    let Some(field) = root.get("unit") else {
        return Ok(matches!(base.book(), Book::House(_)).then(|| base.unit()));
    };
    match field.named()? {
        _ if root.get("base").is_some() => {
            Err(field.fault("a game with a base has that one's unit"))
        }
        Unit::Fu | Unit::Yakuman | Unit::Doubles | Unit::Limit => {
            Err(field.fault("choose from points, fan, faan, han, tai"))
        }
        unit => Ok(Some(unit)),
    }
}

/// The base's patterns, as the file amends them.
fn read_patterns(
    root: &Field,
    base: &Rules,
    unit: Option<Unit>,
    is_preset: bool,
) -> Result<Patterns> {
    let mut units = Vec::from_iter(unit);
    for pattern in base.patterns() {
        if pattern.unit != Unit::Fu && !units.contains(&pattern.unit) {
            units.push(pattern.unit);
        }
    }
    let mut patterns = match base.house() {
        Some(house) => house.file.patterns.clone(),
        None => with_book!(base.book(), book => Patterns::of(book)),
    };
    patterns.amend(root, &units)?;
    if is_preset {
        // A preset is loaded once and for all, so its scores need count no references.
        for row in &mut patterns.rows {
            row.pattern = PatternRef::Compiled(Box::leak(Box::new(Pattern::clone(&row.pattern))));
        }
    }
    Ok(patterns)
}

fn read_terms(root: &Field, base: &Rules) -> Result<Terms> {
    let mut terms = Terms::usual(base);
    let Some(game) = root.get("game") else { return Ok(terms) };
    game.expect_keys(&["start", "rounds", "deals", "uma", "oka"])?;
    let points = |field: &Field| field.number(0..=1_000_000_000);
    let length = |field: &Field| field.number(1..=MAX_DEALS);
    let gain = |item: Field| item.value.clone().try_into().map_err(|_| item.wrong_type("points"));
    terms.start = game.read("start", points)?.unwrap_or(terms.start);
    terms.oka = game.read("oka", points)?.unwrap_or(terms.oka);
    terms.uma =
        game.read("uma", |uma| uma.items().into_iter().map(gain).collect())?.unwrap_or(terms.uma);
    let rounds = game.read("rounds", length)?;
    let deals = game.read("deals", length)?;
    if rounds.or(deals).is_some() {
        terms.rounds = rounds;
        terms.deals = deals;
    }
    Ok(terms)
}

/// The payments that the file's are laid over, if it or its base has any.
fn own_payments(root: &Field, base: &Rules) -> Result<Option<Payments>> {
    let inherited = base.house_payments().copied();
    let Some(field) = root.get("payments") else { return Ok(inherited) };
    let customs = base.customs();
    if customs.counters || customs.plays_on || customs.scores_losers {
        let preset = base.preset();
        return Err(
            field.fault(format_args!("{preset} rules pay in their own way: set their options"))
        );
    }
    Ok(inherited.or(Some(Payments::DEFAULT)))
}

/// The rules with the file's `options` and `payments` set.
fn with_options(root: &Field, rules: Rules) -> Result<Rules> {
    let names =
        |settings: Vec<Setting>| Vec::from_iter(settings.iter().map(|setting| setting.name));
    let of_payments = names(Payments::DEFAULT.settings());
    let mut others = names(rules.settings());
    others.retain(|name| !of_payments.contains(name));
    let mut options = Vec::new();
    for (key, known, elsewhere) in
        [("options", &others, &of_payments), ("payments", &of_payments, &others)]
    {
        let Some(table) = root.get(key) else { continue };
        for field in table.fields()? {
            if elsewhere.contains(&field.key) {
                let other = if key == "options" { "payments" } else { "options" };
                return Err(field.fault(format_args!("it belongs under [{other}]")));
            }
            options.push((field.key, read_value(&field)?));
        }
        table.expect_keys(known)?;
    }
    rules.with(&options)
}

/// An option's value. TOML has no null, so an empty list stands for none.
fn read_value(field: &Field) -> Result<Value> {
    let number = |field: &Field| Ok((field.key.to_owned(), field.number(0..=u32::MAX)?.into()));
    let name = |field: &Field| field.text().map(str::to_owned);
    Ok(match field.value {
        toml::Value::Boolean(flag) => Value::Flag(*flag),
        toml::Value::Integer(number) => Value::Number(*number),
        toml::Value::String(_) => Value::Name(name(field)?),
        toml::Value::Array(_) => {
            Value::Names(field.items().iter().map(name).collect::<Result<_>>()?)
        }
        toml::Value::Table(_) => {
            Value::Numbers(field.fields()?.iter().map(number).collect::<Result<_>>()?)
        }
        _ => return Err(field.wrong_type("true, false, a whole number or text")),
    })
}

/// Refuses keys of one file that do not go together.
fn check_together(root: &Field, rules: &Rules) -> Result<()> {
    let table = rules.table();
    let names_kinds = root.get("options").is_some_and(|options| options.get("any_tiles").is_some());
    match (table.has(Form::AnyTiles), table.any_tiles.is_empty()) {
        (true, true) => refuse!(Rules, "option forms: any_tiles needs the option any_tiles"),
        (false, false) if names_kinds => {
            refuse!(Rules, "option any_tiles: add it to the option forms")
        }
        _ => {}
    }
    GameRules::new(rules)?;
    let terms = Terms::usual(rules);
    if !rules.has_rounds() && !rules.customs().plays_on && terms.deals.is_none() {
        refuse!(Rules, "game.deals is needed, as no round ends where the winner deals");
    }
    terms
        .checked(rules)
        .map_err(|why| Error::new(ErrorKind::Rules, format_args!("game: {why}")))?;
    Ok(())
}
