//! The conditions of a rule file: how each is written, and when it holds.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use super::class::{Class, SUITS};
use super::facts::{CHOW, CLAIMED, CONCEALED, Counter, Facts, KONG, MELD, PUNG};
use super::field::Field;
use super::rows::Rows;
use super::template::{Template, spellings};
use crate::error::Result;
use crate::hand::Counts;
use crate::named::Named;
use crate::scoring::Flag;
use crate::shape::{Form, Table, Wait};
use crate::tile::{Kinds, Tile};

/// How deep `all`, `any` and `not` may lie within each other.
const MOST_NESTING: usize = 8;
/// More than any counter is asked for.
const MOST_COUNT: u32 = 22;

const TESTS: [&str; 14] = [
    "all",
    "any",
    "not",
    "form",
    "only",
    "honours",
    "pair",
    "every_set",
    "before",
    "winning",
    "wait",
    "concealed",
    "dealer",
    "pattern",
];
const COUNTERS: [&str; 12] = [
    "chows",
    "pungs",
    "kongs",
    "melds",
    "four_alike",
    "tiles",
    "suits",
    "flowers",
    "wilds",
    "substitutes",
    "template",
    "sliding",
];

/// Something that is true of a reading or not.
#[derive(Clone, Debug)]
pub enum Condition {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    Form(EnumSet<Form>),
    Only(Class),
    Pair(Class),
    EverySet(Class),
    /// The concealed tiles held one of these before the win. Each comes with its kinds.
    Before(Vec<(Kinds, Counts)>),
    Winning(Class),
    Wait(Vec<Wait>),
    Concealed,
    Dealer,
    Flag(Flag),
    Count(Counter, RangeInclusive<u32>),
    /// One of these rows is found.
    Pattern(Rows),
}

/// What reading a condition needs, and what it notes on the way.
pub struct Scope<'a> {
    /// The rows with these ids, or for `true` those that count as any pattern.
    pub rows: &'a dyn Fn(&Field) -> Result<Rows>,
    pub flags: EnumSet<Flag>,
    pub named_rows: Rows,
}

/// What is known of every win of one sort.
pub struct Known<'a> {
    pub table: &'a Table,
    pub self_drawn: bool,
    /// The rows that such a win may have.
    pub possible: Rows,
}

impl Condition {
    /// Reads a table, all of whose keys must hold.
    pub fn read(field: &Field, scope: &mut Scope, depth: usize) -> Result<Self> {
        if depth > MOST_NESTING {
            return Err(field.fault(format_args!("conditions nest at most {MOST_NESTING} deep")));
        }
        let fields = field.fields()?;
        let all = fields.iter().map(|field| Self::read_key(field, scope, depth));
        let mut all = all.collect::<Result<Vec<_>>>()?;
        Ok(if all.len() == 1 { all.remove(0) } else { Self::All(all) })
    }

    fn read_key(field: &Field, scope: &mut Scope, depth: usize) -> Result<Self> {
        let mut inner = |field: &Field| Self::read(field, scope, depth + 1);
        let items = || field.items().into_iter();
        Ok(match field.key {
            "all" | "any" if !field.value.is_array() => Err(field.wrong_type("a list of tables"))?,
            "all" => Self::All(items().map(|item| inner(&item)).collect::<Result<_>>()?),
            "any" => Self::Any(items().map(|item| inner(&item)).collect::<Result<_>>()?),
            "not" => inner(field)?.is(false),
            "form" => Self::Form(items().map(|item| item.named::<Form>()).collect::<Result<_>>()?),
            "only" => Self::Only(Class::read(field)?),
            "honours" => Self::Only(Class::of(SUITS)).is(!field.flag()?),
            "pair" => Self::Pair(Class::read(field)?),
            "every_set" => Self::EverySet(Class::read(field)?),
            "before" => Self::Before(spellings(field)?.iter().map(|all| counted(all)).collect()),
            "winning" => Self::Winning(Class::read(field)?),
            "wait" => Self::Wait(items().map(|item| item.named::<Wait>()).collect::<Result<_>>()?),
            "concealed" => Self::Concealed.is(field.flag()?),
            "dealer" => Self::Dealer.is(field.flag()?),
            "pattern" => {
                let rows = (scope.rows)(field)?;
                scope.named_rows = scope.named_rows | rows;
                Self::Pattern(rows).is(field.value.as_bool() != Some(false))
            }
            key if COUNTERS.contains(&key) => {
                let (counter, counts) = read_count(field)?;
                Self::Count(counter, counts)
            }
            key => {
                let flags = Flag::ALL.iter().map(|flag| flag.name());
                let known = TESTS.into_iter().chain(COUNTERS).chain(flags);
                let flag = Flag::from_name(key).map_err(|_| field.unknown("key", key, known))?;
                scope.flags |= flag;
                Self::Flag(flag).is(field.flag()?)
            }
        })
    }

    /// Itself, or its opposite.
    fn is(self, wanted: bool) -> Self {
        if wanted { self } else { Self::Not(Box::new(self)) }
    }

    /// Whether it holds of a reading in which these rows are found.
    #[inline]
    pub fn holds(&self, facts: &Facts, found: &Rows) -> bool {
        // Most conditions are counts or start with a quick test that fails, and so need no call.
        match self {
            Self::Count(counter, counts) => counts.contains(&counter.count(facts)),
            Self::Flag(flag) => facts.r.win.has(*flag),
            Self::Pair(class) => facts.r.pair.meets(facts.kinds(*class)),
            _ => self.holds_otherwise(facts, found),
        }
    }

    fn holds_otherwise(&self, facts: &Facts, found: &Rows) -> bool {
        let r = facts.r;
        match self {
            Self::All(all) => all.iter().all(|one| one.holds(facts, found)),
            Self::Any(all) => all.iter().any(|one| one.holds(facts, found)),
            Self::Not(one) => !one.holds(facts, found),
            Self::Form(forms) => forms.contains(r.form),
            Self::Only(class) => r.kinds.within(facts.kinds(*class)),
            Self::EverySet(class) => facts.touch_every_set(facts.kinds(*class)),
            Self::Before(choices) => choices.iter().any(|(kinds, tiles)| {
                let before = |kind| r.hand.concealed()[kind] - u8::from(kind == r.winning);
                kinds.within(r.kinds) && kinds.iter().all(|kind| tiles[kind] <= before(kind))
            }),
            Self::Winning(class) => facts.kinds(*class).has(r.winning),
            Self::Wait(waits) => r.wait.is_some_and(|wait| waits.contains(&wait)),
            Self::Concealed => r.hand.is_concealed(),
            Self::Dealer => r.win.is_dealers(),
            Self::Count(..) | Self::Flag(_) | Self::Pair(_) => self.holds(facts, found),
            Self::Pattern(rows) => rows.meets(found),
        }
    }

    /// Whether it holds of every win of one sort, or of none; `None` if that cannot be told.
    pub fn verdict(&self, known: &Known) -> Option<bool> {
        let table = known.table;
        // One that comes out as `decisive` decides for all; otherwise all must be known.
        let decided = |all: &[Self], decisive: bool| {
            let verdicts = Vec::from_iter(all.iter().map(|one| one.verdict(known)));
            match verdicts.contains(&Some(decisive)) {
                true => Some(decisive),
                false => (!verdicts.contains(&None)).then_some(!decisive),
            }
        };
        let (never, always) = match self {
            Self::All(all) => return decided(all, false),
            Self::Any(all) => return decided(all, true),
            Self::Not(one) => return one.verdict(known).map(|holds| !holds),
            Self::Flag(Flag::SelfDrawn) => return Some(known.self_drawn),
            Self::Form(forms) => (forms.is_disjoint(table.forms), forms.is_superset(table.forms)),
            Self::Only(class) => {
                let too_few = !table.can_fill_a_hand(class.widest() & table.kinds);
                (too_few, table.kinds.within(class.narrowest()))
            }
            Self::Pair(class) | Self::EverySet(class) | Self::Winning(class) => {
                (!class.widest().meets(table.kinds), false)
            }
            Self::Count(counter, counts) => {
                let most = counter.most(table);
                (*counts.start() > most, counts.contains(&0) && counts.contains(&most))
            }
            Self::Pattern(rows) => (!rows.meets(&known.possible), false),
            _ => (false, false),
        };
        if never { Some(false) } else { always.then_some(true) }
    }
}

fn counted(groups: &[Vec<Tile>]) -> (Kinds, Counts) {
    let mut counts = Counts::EMPTY;
    groups.iter().flatten().for_each(|&tile| counts[tile] += 1);
    (counts.at_least(1), counts)
}

/// Reads a pattern's `each`: a table with one counter.
pub fn read_each(field: &Field) -> Result<(Counter, RangeInclusive<u32>)> {
    field.expect_keys(&COUNTERS)?;
    match &field.fields()?[..] {
        [counter] => read_count(counter),
        _ => Err(field.fault("name one thing to count, as in { pungs = \"dragons\" }")),
    }
}

/// Reads one of [`COUNTERS`]: a number; or what to count, if any will do; or a table with both.
fn read_count(field: &Field) -> Result<(Counter, RangeInclusive<u32>)> {
    let number = |field: &Field| field.number(0..=MOST_COUNT);
    let is_of_sets = ["chows", "pungs", "kongs", "melds"].contains(&field.key);
    let is_plain = ["suits", "flowers", "wilds", "substitutes"].contains(&field.key);
    let mut counts = 1..=u32::MAX;
    let mut sort = 0;
    let under_of = field.get("of");
    let of = if field.value.is_table() {
        let keys = ["at_least", "at_most", "exactly", "of", "concealed"];
        field.expect_keys(&keys[..4 + usize::from(is_of_sets) - usize::from(is_plain)])?;
        let exactly = field.read("exactly", number)?;
        let least = field.read("at_least", number)?.max(exactly);
        let most = field.read("at_most", number)?.into_iter().chain(exactly).min();
        counts = least.unwrap_or(most.is_none().into())..=most.unwrap_or(u32::MAX);
        if let Some(is_concealed) = field.read("concealed", Field::flag)? {
            sort = if is_concealed { CONCEALED } else { CLAIMED };
        }
        under_of.as_ref()
    } else if field.value.is_integer() || is_plain {
        let exactly = number(field)?;
        counts = exactly..=exactly;
        None
    } else {
        Some(field)
    };
    if counts.is_empty() {
        return Err(field.fault("no number is within these bounds"));
    }
    let class = || of.map_or(Ok(Class::ALL), Class::read);
    let counter = match field.key {
        "chows" => Counter::Sets(sort | CHOW, class()?),
        "pungs" => Counter::Sets(sort | PUNG, class()?),
        "kongs" => Counter::Sets(sort | KONG, class()?),
        "melds" => Counter::Sets(sort | MELD, class()?),
        "four_alike" => Counter::FourAlike(class()?),
        "tiles" => Counter::Tiles(class()?),
        "suits" => Counter::Suits,
        "flowers" => Counter::Flowers,
        "wilds" => Counter::Wilds,
        "substitutes" => Counter::Substitutes,
        key => {
            let text = of.ok_or_else(|| field.fault("give its sets, as in \"123a 123b\""))?;
            Counter::Template(Template::read(text, key == "sliding")?)
        }
    };
    Ok((counter, counts))
}
