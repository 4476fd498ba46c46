//! A table's rules, spelt out again from its options, and every complete hand that they allow.

use std::ops::Range;

use pungchow::engine::{Form, Meld, MeldKind, RuleSet, Rules, Tile, Value, parse_tiles};

const SUITS: [Range<usize>; 3] = [0..9, 9..18, 18..27];
const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];
const KNITS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Groups of kinds to choose from.
pub type Menu = Vec<Vec<usize>>;

/// A menu, and how many groups to take from it. One may be taken again.
pub type Course = (Menu, usize);

/// The concealed tiles of some complete hands.
pub struct Recipe {
    pub courses: Vec<Course>,
    /// Whether no group may be taken again.
    pub distinct: bool,
}

/// Rules, with their options read once.
pub struct Game {
    pub rules: Rules,
    pub sets: usize,
    /// The kinds that a complete hand may use: one list, or one for each void suit allowed.
    pub usable: Vec<Vec<usize>>,
    pub wild: Vec<usize>,
    pub jokers: u8,
    pub fifth_copy: String,
}

impl Game {
    /// From a preset's name and options such as `max_chows=2 forms=standard,snake`.
    pub fn new(text: &str) -> Self {
        let (preset, options) = text.split_once(' ').unwrap_or((text, ""));
        let options = options.split_whitespace().filter_map(|option| option.split_once('='));
        let options =
            Vec::from_iter(options.map(|(name, value)| match (value.parse(), value.parse()) {
                _ if name == "forms" => {
                    (name, Value::Names(value.split(',').map(Into::into).collect()))
                }
                (Ok(flag), _) => (name, Value::Flag(flag)),
                (_, Ok(number)) => (name, Value::Number(number)),
                _ => (name, Value::Name(value.into())),
            }));
        let rules = preset.parse::<Rules>().unwrap().with(&options).unwrap();
        let name = |option| {
            if let Value::Name(name) = value(&rules, option) { name } else { String::new() }
        };
        let wild = Vec::from_iter(parse_tiles(&name("wild")).unwrap().into_iter().map(Tile::index));
        let jokers = rules.tiles().iter().filter(|&&tile| tile == Tile::JOKER).count() as u8;
        let in_play = Vec::from_iter(rules.table().kinds().iter().map(Tile::index));
        let voids = (0..3).filter(|&suit| ["", &"mps"[suit..=suit]].contains(&&*name("void")));
        let without = |suit| in_play.iter().copied().filter(|kind| kind / 9 != suit).collect();
        Self {
            rules: rules.clone(),
            sets: rules.table().sets().count().into(),
            usable: match rules.rule_set() {
                RuleSet::Sichuan => voids.map(without).collect(),
                _ => vec![in_play.clone()],
            },
            fifth_copy: if wild.is_empty() && jokers == 0 {
                "never".into()
            } else {
                name("fifth_copy")
            },
            wild,
            jokers,
        }
    }

    fn is(&self, option: &str, wanted: Value) -> bool {
        value(&self.rules, option) == wanted
    }

    /// Every complete hand of a form that has these melds, whatever copies it takes.
    pub fn recipes(&self, form: Form, melds: &[Meld]) -> Vec<Recipe> {
        let melded_chows = melds.iter().filter(|meld| meld.kind() == MeldKind::Chow).count();
        let max_chows =
            if let Value::Number(most) = value(&self.rules, "max_chows") { most } else { 5 };
        let pair_258 = self.is("pair_258", Value::Flag(true));
        let pairs = alike(2, (0..34).filter(|kind| !pair_258 || kind % 3 == 1 && *kind < 27));
        let straights =
            KNITS.map(|starts| Vec::from_iter((0..27).filter(|k| k % 3 == starts[k / 9])));
        let two_suits = [[0, 1], [0, 2], [1, 2]].map(|suits| across(&suits));
        let wriggly = self.is("snake", Value::Name("wriggly".into()));
        let choices: Vec<Vec<Course>> = match form {
            Form::Standard => match (max_chows as usize).checked_sub(melded_chows) {
                Some(chows) => sets_and_pair(self.sets - melds.len(), chows, pairs).collect(),
                None => vec![],
            },
            Form::KnittedStraight if melds.len() <= 1 => {
                sets_and_pair(1 - melds.len(), 1, alike(2, 0..34))
                    .map(|rest| [vec![(straights.to_vec(), 1)], rest].concat())
                    .collect()
            }
            Form::Snake if wriggly && melded_chows == melds.len() => {
                SUITS.map(|suit| vec![(snakes(suit, true, melds), 1)]).into()
            }
            Form::AnyTiles => {
                let Value::Name(text) = value(&self.rules, "any_tiles") else { return vec![] };
                let kinds = parse_tiles(&text).unwrap();
                let fits =
                    melds.iter().flat_map(|meld| meld.tiles()).all(|t| kinds.contains(&t.kind()));
                let menu = alike(1, kinds.into_iter().map(Tile::index));
                Vec::from_iter(fits.then(|| vec![(menu, 14 - 3 * melds.len())]))
            }
            _ if !melds.is_empty() => vec![],
            Form::Snake => SUITS.map(|suit| vec![(snakes(suit, false, melds), 1)]).into(),
            Form::SevenPairs => vec![vec![(alike(2, 0..34), 7)]],
            Form::EightPairs => vec![vec![(alike(3, 0..34), 1), (alike(2, 0..34), 7)]],
            Form::AllPairHonours => vec![vec![(alike(2, ORPHANS), 7)]],
            Form::ThirteenOrphans => vec![vec![(vec![ORPHANS.into()], 1), (alike(1, ORPHANS), 1)]],
            Form::HonoursKnitted => {
                straights.map(|nine| vec![(honours_and_knitted(&nine), 1)]).into()
            }
            Form::GatesOfHeaven => Vec::from(SUITS.map(|Range { start, end }| {
                let gates = (start..end).chain([start, start, end - 1, end - 1]).collect();
                let inset = usize::from(!self.is("gates_any_extra", Value::Flag(true)));
                vec![(vec![gates], 1), (alike(1, start + inset..end - inset), 1)]
            })),
            Form::Knitting => two_suits.map(|couples| vec![(couples, 7)]).into(),
            Form::TripleKnitting => vec![vec![(across(&[0, 1, 2]), 4), (two_suits.concat(), 1)]],
            _ => panic!("{form:?} has no recipe yet"),
        };
        let four_alike = [RuleSet::Mcr, RuleSet::Classical, RuleSet::Sichuan, RuleSet::House];
        let distinct = form == Form::SevenPairs && !four_alike.contains(&self.rules.rule_set());
        choices.into_iter().map(|courses| Recipe { courses, distinct }).collect()
    }
}

fn value(rules: &Rules, option: &str) -> Value {
    let setting = rules.settings().into_iter().find(|setting| setting.name == option);
    setting.map_or(Value::NONE, |setting| setting.value)
}

pub fn alike(copies: usize, kinds: impl IntoIterator<Item = usize>) -> Menu {
    kinds.into_iter().map(|kind| vec![kind; copies]).collect()
}

pub fn chows() -> Menu {
    (0..27).filter(|low| low % 9 < 7).map(|low| vec![low, low + 1, low + 2]).collect()
}

pub fn melded(melds: &[Meld]) -> impl Iterator<Item = usize> {
    melds.iter().flat_map(|meld| meld.tiles()).map(Tile::index)
}

/// One number in each of these suits.
fn across(suits: &[usize]) -> Menu {
    (0..9).map(|rank| suits.iter().map(|suit| 9 * suit + rank).collect()).collect()
}

fn sets_and_pair(sets: usize, max_chows: usize, pairs: Menu) -> impl Iterator<Item = Vec<Course>> {
    (0..=sets.min(max_chows))
        .map(move |runs| vec![(pairs.clone(), 1), (alike(3, 0..34), sets - runs), (chows(), runs)])
}

/// The straight and the honours, less any two.
fn honours_and_knitted(straight: &[usize]) -> Menu {
    let sixteen = Vec::from_iter(straight.iter().copied().chain(27..34));
    let less =
        |(a, b): (usize, usize)| [&sixteen[..a], &sixteen[a + 1..b], &sixteen[b + 1..]].concat();
    (0..16).flat_map(|b| (0..b).map(move |a| (a, b))).map(less).collect()
}

/// The snakes of one suit that hold these melds, less the melds' tiles.
fn snakes(suit: Range<usize>, wriggly: bool, melds: &[Meld]) -> Menu {
    let body = Vec::from_iter(suit.chain(27..31));
    let rest = |&extra: &usize| {
        let mut snake = [&body[..], &[extra]].concat();
        for kind in melded(melds) {
            snake.swap_remove(snake.iter().position(|&other| other == kind)?);
        }
        Some(snake)
    };
    body[..if wriggly { 13 } else { 1 }].iter().filter_map(rest).collect()
}
