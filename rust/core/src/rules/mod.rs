//! Rules: a preset, and the options changed from it.

mod common;
mod customs;
mod flow;
mod json;
pub mod option;
mod suit;
pub mod values;

use std::iter::repeat_n;
use std::str::FromStr;
use std::sync::Arc;

use common::Common;
pub use customs::{Customs, Declaration, Dora, MultipleWins};
use enumset::EnumSet;
pub use flow::{Exchange, Flow, LastClaims, PassedWin, Refill};
use option::{OptionType, Options, wrong_type, wrong_value};
pub use option::{Setting, Value};
pub use suit::Suit;

use crate::error::{Error, ErrorKind, Result, refuse};
use crate::named::{Named, unknown};
use crate::rulesets::house::HouseRules;
use crate::rulesets::{ALIASES, Book, COMPILED, RuleSet, with_book};
use crate::shape::{Form, Table};
use crate::tile::{Seats, Tile};

/// The rules of a table.
///
/// ```
/// use pungchow::engine::{Rules, Value};
///
/// let rules = "riichi".parse::<Rules>()?.with(&[("open_tanyao", Value::Flag(false))])?;
/// assert_ne!(rules, Rules::RIICHI);
/// assert_eq!(rules.changes()[0].name, "open_tanyao");
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// What follows from the book and its options, kept at hand.
    customs: Customs,
    book: Book,
    common: Common,
    flow: Flow,
    preset: &'static str,
    /// What a rule file adds. Clones share it.
    house: Option<Arc<HouseRules>>,
}

/// The options that are chosen afresh for each deal, or by each player.
const OF_ONE_DEAL: [&str; 3] = ["wild", "jokers", "void"];

impl Rules {
    // Each spells out that it has nothing to drop, so that a borrow of it is `'static`.
    /// Chinese Official, as the online judges score it.
    pub const MCR: Self = Self { house: None, ..*Self::compiled("mcr") };
    /// Japanese riichi, as played on Tenhou.
    pub const RIICHI: Self = Self { house: None, ..*Self::compiled("riichi") };
    /// Hong Kong Old Style.
    pub const HONG_KONG: Self = Self { house: None, ..*Self::compiled("hong_kong") };
    /// Classical points and doubles.
    pub const CLASSICAL: Self = Self { house: None, ..*Self::compiled("classical") };
    /// The British Mah-Jong Association's rules.
    pub const BRITISH: Self = Self { house: None, ..*Self::compiled("british") };

    /// For constants: a name that no preset has stops the build.
    const fn compiled(preset: &str) -> &'static Self {
        let mut at = 0;
        while !values::is_same(COMPILED[at].preset.as_bytes(), preset.as_bytes()) {
            at += 1;
        }
        &COMPILED[at]
    }

    pub(crate) const fn new(preset: &'static str, book: Book, flow: Flow) -> Self {
        let customs = with_book!(&book, options => options.customs());
        Self { customs, book, common: Common::DEFAULT, flow, preset, house: None }
    }

    /// The name of the preset that these rules start from; `house` for a rule file with no base.
    pub fn preset(&self) -> &'static str {
        self.preset
    }

    /// The way of scoring.
    pub fn rule_set(&self) -> RuleSet {
        self.customs.rule_set
    }

    /// What makes a hand complete.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.customs.table
    }

    /// The seats that play.
    #[inline]
    pub fn seats(&self) -> Seats {
        self.customs.table.seats
    }

    /// The full set that these rules play with, ascending. Where red fives score, each suit has one.
    pub fn tiles(&self) -> Vec<Tile> {
        let Customs { table, red_fives, flowers, .. } = self.customs;
        let red = |kind: Tile| kind.red().filter(|_| red_fives && table.kinds.has(kind));
        let four = |kind| [red(kind).unwrap_or(kind), kind, kind, kind];
        let bonus = Tile::all().filter(|tile| flowers && tile.is_bonus());
        let jokers = repeat_n(Tile::JOKER, table.jokers.into());
        (table.kinds | table.wild).iter().flat_map(four).chain(bonus).chain(jokers).collect()
    }

    /// How many tiles the set has.
    #[inline]
    pub(crate) fn tile_count(&self) -> usize {
        let table = self.table();
        let bonus = if self.customs.flowers { 8 } else { 0 };
        usize::from(4 * (table.kinds | table.wild).len() + bonus + table.jokers)
    }

    /// Whether the losing hands score too.
    pub fn scores_losers(&self) -> bool {
        self.customs.scores_losers
    }

    /// Whether four alike are two of the seven pairs.
    #[doc(hidden)]
    pub fn four_alike_pairs(&self) -> bool {
        self.table().four_alike_pairs
    }

    /// The same rules with some options changed.
    ///
    /// # Errors
    ///
    /// If an option is unknown, does not take its value, or contradicts another.
    pub fn with(&self, options: &[(&str, Value)]) -> Result<Self> {
        let mut rules = self.clone();
        for (name, value) in options {
            rules.set(name, value)?;
        }
        rules.check_optional_form(options)?;
        rules.compile()?;
        Ok(rules)
    }

    /// The options `forms` and that of one form write to the same place, so neither may undo the other.
    fn check_optional_form(&self, options: &[(&str, Value)]) -> Result<()> {
        let given = |name| options.iter().find(|option| option.0 == name).map(|option| &option.1);
        if let Some(form) = self.customs.optional_form
            && let (Some(forms), Some(flag)) = (given("forms"), given(form.name()))
            && *flag != Value::Flag(read_forms(forms)?.contains(form))
        {
            let words = form.name().replace('_', " ");
            refuse!(Rules, "options forms and {form} disagree about {words}");
        }
        Ok(())
    }

    /// Works out the customs afresh from the options, unless those contradict each other.
    fn compile(&mut self) -> Result<()> {
        let forms = self.table().forms;
        if forms.is_empty() {
            return Err(wrong_value("forms", "at least one form must be allowed"));
        }
        with_book!(&self.book, options => options.check())?;
        self.customs =
            self.common.applied_to(with_book!(&self.book, options => options.customs()))?;
        if let Some(house) = self.house() {
            self.customs = house.applied_to(self.customs)?;
        }
        if let Some(form) = forms.iter().find(|form| !form.fits(self.table())) {
            let is_of_use = |form: Form| form != Form::AnyTiles || forms.contains(form);
            let fitting =
                Form::ALL.iter().filter(|&&form| form.fits(self.table()) && is_of_use(form));
            let fitting = Vec::from_iter(fitting.map(|form| form.name())).join(", ");
            let why = format!("{} rules lack the tiles or the size for {form}", self.preset);
            return Err(wrong_value("forms", format_args!("{why}; choose from {fitting}")));
        }
        self.customs.table = self.table().only(forms);
        self.house = self.house().map(|house| house.checked(self)).transpose()?.map(Arc::new);
        Ok(())
    }

    /// The same, with what a rule file adds. [`Rules::with`] then applies and checks that.
    pub(crate) fn with_house(self, house: HouseRules) -> Self {
        Self { house: Some(Arc::new(house)), ..self }
    }

    /// Every option, with its value.
    pub fn settings(&self) -> Vec<Setting> {
        let value = Value::Names(self.table().forms().map(|form| form.to_string()).collect());
        let mut settings = vec![Setting { name: "forms", about: "The winning forms.", value }];
        if let Some(form) = self.customs.optional_form {
            let value = Value::Flag(self.table().has(form));
            settings.push(Setting { name: form.name(), about: "That form is a win.", value });
        }
        settings.extend(with_book!(&self.book, options => options.settings()));
        settings.extend(self.house().into_iter().flat_map(Options::settings));
        settings.extend(self.common.settings());
        settings.extend(self.flow.settings());
        settings
    }

    /// The options that differ from the preset's, or from the rule file's.
    pub fn changes(&self) -> Vec<Setting> {
        let defaults = match self.house() {
            Some(house) => house.defaults.to_vec(),
            None => Self::compiled(self.preset).settings(),
        };
        self.settings().into_iter().filter(|setting| !defaults.contains(setting)).collect()
    }

    /// The same, with the options that change from deal to deal as they are in `deal`.
    pub(crate) fn in_the_deal_of(&self, deal: &Self) -> Self {
        let own = deal.settings().into_iter().filter(|setting| OF_ONE_DEAL.contains(&setting.name));
        self.with(&Vec::from_iter(own.map(|setting| (setting.name, setting.value))))
            .unwrap_or_else(|_| self.clone())
    }

    /// Whether waiting on a discard of one's own, or letting a win go by, bars wins on others' tiles.
    #[inline]
    pub(crate) fn has_furiten(&self) -> bool {
        self.flow.passed_win == PassedWin::Furiten
    }

    #[inline]
    pub(crate) fn book(&self) -> &Book {
        &self.book
    }

    #[inline]
    pub(crate) fn house(&self) -> Option<&HouseRules> {
        self.house.as_deref()
    }

    #[inline]
    pub(crate) fn customs(&self) -> &Customs {
        &self.customs
    }

    #[inline]
    pub(crate) fn flow(&self) -> &Flow {
        &self.flow
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        let Customs { table, optional_form, .. } = &mut self.customs;
        if name == "forms" {
            *table = table.only(read_forms(value)?);
        } else if let Some(form) = optional_form.filter(|form| form.name() == name) {
            let is_allowed = bool::from_value(name, value)?;
            *table = table.only(if is_allowed { table.forms | form } else { table.forms - form });
        } else if !with_book!(&mut self.book, options => options.set(name, value))?
            && !self.common.set(name, value)?
            && !self.flow.set(name, value)?
            && !self.house.as_mut().map_or(Ok(false), |own| Arc::make_mut(own).set(name, value))?
        {
            let known = self.settings().into_iter().map(|setting| setting.name);
            return Err(unknown(ErrorKind::Rules, &format!("{} option", self.preset), name, known));
        }
        Ok(())
    }
}

fn read_forms(value: &Value) -> Result<EnumSet<Form>> {
    let Value::Names(names) = value else {
        return Err(wrong_type("forms", "a set of names"));
    };
    names
        .iter()
        .map(|name| Form::from_name(name).map_err(|why| wrong_value("forms", why)))
        .collect()
}

impl FromStr for Rules {
    type Err = Error;

    /// The preset of this name or alias, in any case, with `-` or a space for `_`.
    fn from_str(name: &str) -> Result<Self> {
        let fold = |byte: u8| if b"- ".contains(&byte) { b'_' } else { byte.to_ascii_lowercase() };
        let is_name = |known: &str| known.bytes().eq(name.trim().bytes().map(fold));
        let by_alias = || {
            let (_, preset) = ALIASES.iter().find(|(alias, _)| is_name(alias))?;
            Self::presets().iter().find(|rules| rules.preset == *preset)
        };
        let by_name = Self::presets().iter().find(|rules| is_name(rules.preset));
        by_name.or_else(by_alias).cloned().ok_or_else(|| {
            unknown(ErrorKind::Rules, "preset", name, Self::presets().iter().map(Self::preset))
        })
    }
}
