//! House rules: a game that a TOML file describes. It starts from a preset, or from [`House`].

mod book;
mod checks;
mod class;
mod condition;
mod facts;
mod field;
mod file;
mod layout;
mod patterns;
mod payments;
mod rows;
mod scorer;
mod template;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use book::House;
use checks::Reach;
pub use file::load_preset;
use layout::{AfterDraw, AfterWin, Layout};
use patterns::Patterns;
pub use payments::Payments;
use scorer::Amended;

use crate::error::Result;
use crate::game::Terms;
use crate::rules::option::Options;
use crate::rules::{Customs, MultipleWins, Rules, Setting, Value};
use crate::scoring::win::Flags;
use crate::scoring::{PatternRef, Unit};

/// The presets that are rule files.
pub const FILES: [(&str, &str); 3] = [
    ("zung_jung", include_str!("presets/zung_jung.toml")),
    ("changsha", include_str!("presets/changsha.toml")),
    ("red_centre", include_str!("presets/red_centre.toml")),
];

/// What a rule file adds to the book that it starts from.
#[derive(Clone, Debug)]
pub struct HouseRules {
    file: Arc<File>,
    pub layout: Layout,
    /// They replace the book's.
    pub payments: Option<Payments>,
    /// Every option as the file has it.
    pub defaults: Arc<[Setting]>,
    reach: Reach,
}

/// The part of a rule file that no option changes.
#[derive(Debug)]
struct File {
    text: String,
    /// What the text says, however it is laid out.
    content: toml::Value,
    is_preset: bool,
    name: String,
    /// Whether it or its base says anything of patterns or needs.
    amends_scoring: bool,
    patterns: Patterns,
    /// What a total is counted in, where there is no book to say.
    unit: Option<Unit>,
    terms: Terms,
}

impl HouseRules {
    pub fn patterns(&self) -> Vec<PatternRef> {
        self.file.patterns.listed().map(|(_, row)| row.pattern.clone()).collect()
    }

    /// The flags that its conditions name.
    #[inline]
    pub fn flags(&self) -> Flags {
        self.file.patterns.flags
    }

    pub fn unit(&self) -> Option<Unit> {
        self.file.unit
    }

    /// The game that is usually played.
    pub fn terms(&self) -> Terms {
        self.file.terms.clone()
    }

    /// A book's customs, with what the file's options say about them.
    pub fn applied_to(&self, mut customs: Customs) -> Result<Customs> {
        if self.payments.is_some_and(|payments| payments.several_winners) {
            customs.multiple_wins = MultipleWins::All;
        }
        self.layout.applied_to(customs)
    }
}

impl Options for HouseRules {
    fn settings(&self) -> Vec<Setting> {
        let payments = self.payments.iter().flat_map(Options::settings);
        self.layout.settings().into_iter().chain(payments).collect()
    }

    fn set(&mut self, option: &str, value: &Value) -> Result<bool> {
        match &mut self.payments {
            _ if self.layout.set(option, value)? => Ok(true),
            Some(payments) => payments.set(option, value),
            None => Ok(false),
        }
    }
}

impl PartialEq for HouseRules {
    fn eq(&self, other: &Self) -> bool {
        (Arc::ptr_eq(&self.file, &other.file) || self.file.content == other.file.content)
            && self.file.is_preset == other.file.is_preset
            && self.layout == other.layout
            && self.payments == other.payments
    }
}

// A file with a float, which might not equal itself, is refused.
impl Eq for HouseRules {}

impl Hash for HouseRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.file.name, self.layout, self.payments).hash(state);
    }
}

impl Rules {
    /// What these rules are called: a rule file's `name`, or else the preset's.
    pub fn name(&self) -> &str {
        self.house().map_or(self.preset(), |house| &house.file.name)
    }

    /// The text of the rule file that these rules start from. Some presets are such files.
    pub fn toml(&self) -> Option<&str> {
        self.house().map(|house| house.file.text.as_str())
    }

    /// The text of the rule file that must be stored with these rules, as no preset has it.
    pub fn own_toml(&self) -> Option<&str> {
        self.toml().filter(|_| self.house().is_some_and(|house| !house.file.is_preset))
    }

    /// What scores in the book's place, if a rule file has amended it.
    #[inline]
    pub(crate) fn amended(&self) -> Option<Amended<'_>> {
        let file = &self.house().filter(|house| house.file.amends_scoring)?.file;
        Some(Amended { book: self.book(), patterns: &file.patterns, wild: self.table().wild })
    }

    /// Whether a tile is turned for each hand, to show which kind is wild.
    pub(crate) fn turns_wild(&self) -> bool {
        self.house().is_some_and(|house| house.layout.turned_wild)
    }

    /// How many tiles are turned after a win.
    pub(crate) fn birds(&self) -> usize {
        self.house_payments().map_or(0, |payments| payments.birds as usize)
    }

    /// Whether the deal goes round the table. Otherwise a game's length is counted in deals.
    pub(crate) fn has_rounds(&self) -> bool {
        let after_win = self.house().and_then(|house| house.layout.dealer_after_win);
        !self.customs().plays_on && after_win != Some(AfterWin::Winner)
    }

    /// Whether whoever drew the last tile deals after a draw.
    pub(crate) fn last_drawer_deals(&self) -> bool {
        self.house()
            .is_some_and(|house| house.layout.dealer_after_draw == Some(AfterDraw::LastDrawer))
    }

    /// The payments that replace the book's, if a rule file has any.
    #[inline]
    pub(crate) fn house_payments(&self) -> Option<&Payments> {
        self.house()?.payments.as_ref()
    }
}
