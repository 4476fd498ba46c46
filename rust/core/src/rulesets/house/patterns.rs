//! The patterns of a rule file, beside those of its base, and what a win needs.

use std::ops::RangeInclusive;
use std::sync::Arc;

use enumset::EnumSet;

use super::condition::{Condition, Scope, read_each};
use super::facts::Counter;
use super::field::Field;
use super::rows::Rows;
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::scoring::{Flag, Pattern, PatternRef, Role, Scorer, Unit};

const KEYS: [&str; 10] =
    ["name", "native_name", "value", "open", "unit", "when", "each", "excludes", "series", "alone"];
/// The keys that only a pattern with a condition of its own takes.
const OF_NEW: [&str; 2] = ["unit", "alone"];
const MOST_ID: usize = 40;

/// One pattern.
#[derive(Clone, Debug)]
pub struct Row {
    pub pattern: PatternRef,
    pub test: Test,
    pub role: Role,
    /// Its value, unless the base is left to say.
    pub value: Option<u32>,
    /// Its value with a claimed meld, if that differs. At 0 such a hand does not have it.
    pub open: Option<u32>,
    pub excludes: Rows,
    series: Option<String>,
    /// The rows that its condition asks about.
    asks: Rows,
    /// It asks about every row that does not.
    asks_all: bool,
}

/// How to tell whether a reading has a pattern.
#[derive(Clone, Debug)]
pub enum Test {
    /// The base's scorer lists it.
    Compiled(&'static Pattern),
    Once(Condition),
    /// It counts for each, if their number is in range and the condition holds.
    Each(Counter, RangeInclusive<u32>, Condition),
    Dropped,
}

/// What can score, how it combines, and what a win needs.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    pub rows: Vec<Row>,
    /// The base's patterns that are dropped, or have a condition of the file's.
    pub dropped: Vec<&'static Pattern>,
    /// Each condition of a win, and what to say of a hand that fails it.
    pub needs: Vec<(Condition, String)>,
    /// The flags that any condition names.
    pub flags: EnumSet<Flag>,
    /// The rows with conditions, each after those that it asks about.
    pub to_judge: Vec<usize>,
    /// The rows that exclude any, each before those.
    pub to_exclude: Vec<usize>,
    pub series: Vec<Rows>,
    pub alone: Rows,
}

impl Patterns {
    /// A compiled book's, as they are.
    pub fn of(book: &dyn Scorer) -> Self {
        let row = |pattern| Row {
            pattern: PatternRef::Compiled(pattern),
            test: Test::Compiled(pattern),
            role: book.role(pattern),
            ..Row::blank(pattern.clone())
        };
        Self { rows: book.patterns().into_iter().map(row).collect(), ..Self::default() }
    }

    /// Those that can score.
    pub fn listed(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| !matches!(row.test, Test::Dropped))
    }

    /// Takes a file's `drop`, `patterns` and `needs`. A pattern is in the first of `units` unless it
    /// names another.
    pub fn amend(&mut self, file: &Field, units: &[Unit]) -> Result<()> {
        for id in file.get("drop").iter().flat_map(Field::items) {
            self.drop_row(self.changeable(&id, id.text()?)?);
        }
        // Every id must be known before any condition is read, as one may name a later pattern.
        let fields = file.read("patterns", Field::fields)?.unwrap_or_default();
        let places = fields.iter().map(|field| self.declare(field, units));
        let places = places.collect::<Result<Vec<_>>>()?;
        for (field, at) in fields.iter().zip(places) {
            self.define(field, at)?;
        }
        for need in file.get("needs").iter().flat_map(Field::items) {
            need.expect_keys(&["when", "reason"])?;
            let when = need.get("when").ok_or_else(|| need.fault("the key when is missing"))?;
            let reason = need.read("reason", Field::text)?;
            let reason = reason.unwrap_or("the hand lacks what a win needs").to_owned();
            let (condition, _) = self.condition(&when)?;
            self.needs.push((condition, reason));
        }
        self.put_in_order()
    }

    /// Gives a pattern its row, with all but what refers to others.
    fn declare(&mut self, field: &Field, units: &[Unit]) -> Result<usize> {
        field.expect_keys(&KEYS)?;
        let is_new = field.get("when").or(field.get("each")).is_some();
        let at = match is_new {
            true => self.add_row(field, units)?,
            false => self.changeable(field, field.key).map_err(|why| {
                let advice = "A new pattern needs when or each";
                if self.find(field.key).is_some() { why } else { why.and(advice) }
            })?,
        };
        if let Some(key) = OF_NEW.iter().find_map(|key| field.get(key)).filter(|_| !is_new) {
            return Err(key.fault("only a pattern with when or each takes it"));
        }
        let row = &mut self.rows[at];
        let mut pattern = Pattern::clone(&row.pattern);
        let value = |field: &Field| field.number(0..=most_value(pattern.unit));
        row.value = field.read("value", value)?.or(row.value);
        row.open = field.read("open", value)?.or(row.open);
        if is_new && row.value.is_none() {
            return Err(field.fault("the key value is missing"));
        }
        pattern.value = row.value.unwrap_or(pattern.value);
        if let Some(name) = field.read("name", Field::text)? {
            pattern.name = name.to_owned().into();
        }
        match field.read("native_name", Field::text)? {
            Some(name) => pattern.native_name = name.to_owned().into(),
            None if is_new => pattern.native_name = pattern.name.clone(),
            None => {}
        }
        row.pattern = PatternRef::House(Arc::new(pattern));
        if let Some(series) = field.read("series", Field::text)? {
            row.series = Some(series.to_owned());
        }
        Ok(at)
    }

    /// A row for a pattern with a condition, in the place of any that has its id.
    fn add_row(&mut self, field: &Field, units: &[Unit]) -> Result<usize> {
        let id = field.key;
        let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if id.is_empty() || id.len() > MOST_ID || !id.bytes().all(is_allowed) {
            return Err(field.fault(format_args!("an id is 1 to {MOST_ID} of a-z, 0-9 and _")));
        }
        let old = self.rows.iter().position(|row| row.pattern.id == id);
        let usual_unit = old.map_or(units[0], |at| self.rows[at].pattern.unit);
        let unit = field.read("unit", Field::named)?.unwrap_or(usual_unit);
        if !units.contains(&unit) {
            let names = Vec::from_iter(units.iter().map(|unit| unit.name())).join(" or ");
            return Err(field.fault(format_args!("its unit must be {names}, not {unit}")));
        }
        let name = in_words(id);
        let pattern = Pattern {
            id: id.to_owned().into(),
            name: name.into(),
            ..Pattern::new([""; 3], 0, unit)
        };
        let mut row = Row::blank(pattern);
        if field.read("alone", Field::flag)?.unwrap_or(unit == Unit::Limit) {
            row.role = Role::Alone;
        }
        let at = old.unwrap_or(self.rows.len());
        if at == Rows::MOST {
            return Err(field.fault(format_args!("rules have at most {at} patterns in all")));
        }
        if old.is_some() {
            self.drop_row(at);
            self.rows[at] = row;
        } else {
            self.rows.push(row);
        }
        Ok(at)
    }

    /// Reads what a pattern says of others: its condition, and what it excludes.
    fn define(&mut self, field: &Field, at: usize) -> Result<()> {
        if let Some(excluded) = field.read("excludes", |ids| self.named(ids))? {
            self.rows[at].excludes = excluded;
        }
        let when = field.read("when", |when| self.condition(when))?;
        let each = field.read("each", read_each)?;
        let any = self.any_pattern();
        let row = &mut self.rows[at];
        if let Some((_, asks)) = when {
            row.asks = asks;
            row.asks_all = asks.has(at) && any - asks == Rows::NONE;
        }
        match (each, when.map(|(condition, _)| condition)) {
            (Some((counter, counts)), when) => {
                row.test = Test::Each(counter, counts, when.unwrap_or(Condition::All(Vec::new())));
            }
            (None, Some(when)) => row.test = Test::Once(when),
            (None, None) => {}
        }
        Ok(())
    }

    /// A condition, and the rows that it asks about.
    fn condition(&mut self, field: &Field) -> Result<(Condition, Rows)> {
        let rows = &|ids: &Field| match ids.value.is_bool() {
            true => Ok(self.any_pattern()),
            false => self.named(ids),
        };
        let mut scope = Scope { rows, flags: self.flags, named_rows: Rows::NONE };
        let condition = Condition::read(field, &mut scope, 0)?;
        let Scope { flags, named_rows, .. } = scope;
        self.flags = flags;
        Ok((condition, named_rows))
    }

    /// The rows that count as a pattern of the hand, and those that a later file may add.
    fn any_pattern(&self) -> Rows {
        let is_pattern = |row: &Row| matches!(row.role, Role::Usual | Role::Alone);
        (0..Rows::MOST).filter(|&at| self.rows.get(at).is_none_or(is_pattern)).collect()
    }

    fn find(&self, id: &str) -> Option<usize> {
        self.listed().find(|(_, row)| row.pattern.id == id).map(|(at, _)| at)
    }

    /// The row of a pattern that a file may drop, revalue or exclude.
    fn changeable(&self, field: &Field, id: &str) -> Result<usize> {
        let at = self.place(field, id)?;
        if self.rows[at].pattern.unit == Unit::Fu {
            return Err(field.fault("fu cannot be changed"));
        }
        Ok(at)
    }

    fn place(&self, field: &Field, id: &str) -> Result<usize> {
        let ids = self.listed().map(|(_, row)| &*row.pattern.id);
        self.find(id).ok_or_else(|| field.unknown("pattern", id, ids))
    }

    fn named(&self, ids: &Field) -> Result<Rows> {
        let place = |id: &Field| match ids.key {
            "excludes" => self.changeable(id, id.text()?),
            _ => self.place(id, id.text()?),
        };
        ids.items().iter().map(place).collect()
    }

    fn drop_row(&mut self, at: usize) {
        if let Test::Compiled(pattern) = std::mem::replace(&mut self.rows[at].test, Test::Dropped) {
            self.dropped.push(pattern);
        }
    }

    /// Works out the orders in which rows are judged and exclude, and which go together.
    fn put_in_order(&mut self) -> Result<()> {
        let those = |test: &dyn Fn(&Row) -> bool| -> Rows {
            self.listed().filter(|(_, row)| test(row)).map(|(at, _)| at).collect()
        };
        let own = those(&|row| !matches!(row.test, Test::Compiled(_)));
        let asking_all = those(&|row| row.asks_all);
        let asked = |row: &Row| if row.asks_all { row.asks - asking_all } else { row.asks };
        let to_judge = self.sorted(own, asked, "when")?;
        let excluding = those(&|row| row.excludes != Rows::NONE);
        let mut to_exclude = self.sorted(excluding, |row| row.excludes, "excludes")?;
        to_exclude.reverse();

        let mut names = Vec::from_iter(self.rows.iter().filter_map(|row| row.series.as_ref()));
        names.sort();
        names.dedup();
        let series = names.iter().map(|&name| those(&|row| row.series.as_ref() == Some(name)));
        let series = series.collect();
        self.alone = own & those(&|row| row.role == Role::Alone);
        self.series = series;
        self.to_judge = to_judge;
        self.to_exclude = to_exclude;
        Ok(())
    }

    /// Some rows, each after those of them that it `names` under this key.
    fn sorted(
        &self,
        mut left: Rows,
        names: impl Fn(&Row) -> Rows,
        key: &str,
    ) -> Result<Vec<usize>> {
        let mut sorted = Vec::new();
        while let Some(first) = left.iter().next() {
            // Follow what is named until one names nothing that is left, or the trail meets itself.
            let mut trail = vec![first];
            let mut at = first;
            while let Some(next) = (names(&self.rows[at]) & left).iter().next() {
                if let Some(start) = trail.iter().position(|&seen| seen == next) {
                    let id = |&at: &usize| &*self.rows[at].pattern.id;
                    let circle = Vec::from_iter(trail[start..].iter().chain([&next]).map(id));
                    let first = circle[0];
                    refuse!(Rules, "patterns.{first}.{key}: a circle: {}", circle.join(" > "));
                }
                trail.push(next);
                at = next;
            }
            sorted.push(at);
            left = left - Rows::from_iter([at]);
        }
        Ok(sorted)
    }
}

impl Row {
    /// One that every reading has.
    fn blank(pattern: Pattern) -> Self {
        Self {
            pattern: PatternRef::House(Arc::new(pattern)),
            test: Test::Once(Condition::All(Vec::new())),
            role: Role::Usual,
            value: None,
            open: None,
            excludes: Rows::NONE,
            series: None,
            asks: Rows::NONE,
            asks_all: false,
        }
    }
}

/// The highest value of a pattern. With these no sum of all the rows, at their greatest counts, is
/// too great for a total.
fn most_value(unit: Unit) -> u32 {
    match unit {
        Unit::Points | Unit::Limit => 100_000,
        Unit::Yakuman => 6,
        _ => 1000,
    }
}

/// `all_pungs` as `All Pungs`.
fn in_words(id: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let words = id.split('_').filter(|word| !word.is_empty());
    Vec::from_iter(words.map(capitalised)).join(" ")
}
