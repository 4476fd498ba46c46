//! The search step by step: to teach it, and to show why a hand is not complete.
//!
//! The memo keeps what the search returns for each suit. Here it runs over the whole hand at once.
//! Wilds make good what a group lacks, and those that are left at the end make any groups.

use super::search::{Group, Path, Progress, Taken, search};
use super::{Form, Table, UNREACHABLE, shanten};
use crate::error::Result;
use crate::hand::{Counts, Hand, MeldKind};
use crate::named::named;
use crate::tile::{Kinds, Tile};

named! {
    /// Where a step of the search leads.
    #[non_exhaustive]
    pub enum Lead: "lead" {
        /// A group can be taken from what is left.
        Open = "open",
        /// The lowest tile left fits in no group.
        NoGroup = "no_group",
        /// The lowest tile left fits only in a pair, and the pair is taken.
        SecondPair = "second_pair",
        /// The lowest tile left fits only in groups that an earlier path took in another order.
        Repeat = "repeat",
        /// No tile is left, but the hand is not full.
        TooFewTiles = "too_few_tiles",
        /// No tile is left, but the standard form is not allowed.
        NotAllowed = "not_allowed",
        /// No tile is left, but the chows, melds included, are over the limit.
        TooManyChows = "too_many_chows",
        /// No tile is left, but the pair is not a 2, 5 or 8.
        WrongPair = "wrong_pair",
        /// No tile is left, but wilds have made a fifth of a kind.
        FifthCopy = "fifth_copy",
        /// No tile is left, but a group is of a void suit or of a kind that is not in play.
        NotInPlay = "not_in_play",
        /// No tile is left: the path and the melds are a split of the standard form.
        Split = "split",
    }
}

/// One group taken from the lowest tile left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The groups taken so far, this one included.
    pub depth: usize,
    /// The tiles of the group; none in the first step, which is the hand itself.
    pub taken: Vec<Tile>,
    /// Those of `taken` that wilds stand for.
    pub wilds: Vec<Tile>,
    /// The counts of the real tiles that remain.
    pub left: [u8; Tile::KINDS],
    /// Where it leads.
    pub lead: Lead,
}

/// How the search goes through a hand of any size.
///
/// ```
/// use pungchow::engine::Rules;
/// use pungchow::engine::explain::{Explanation, Lead};
///
/// let hand = "11123m chow(456p) chow(789s) pung(777z)".parse()?;
/// let steps = Explanation::new(&hand, Rules::MCR.table())?.steps;
/// assert_eq!(steps.iter().filter(|step| step.lead == Lead::Split).count(), 1);
/// # Ok::<(), pungchow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Every pung, pair and chow among the concealed tiles, by its lowest tile.
    pub groups: Vec<Vec<Tile>>,
    /// The steps of the search in the order made, dead ends included.
    pub steps: Vec<Step>,
    /// For a waiting or a full hand, each allowed form with the tiles that the hand lacks of it, or
    /// `None` if the melds rule it out. The search finds only the standard form.
    pub missing: Vec<(Form, Option<u8>)>,
}

impl Explanation {
    /// Runs the search over the concealed tiles.
    ///
    /// # Errors
    ///
    /// If the table does not [admit](Table::admit) the hand.
    pub fn new(hand: &Hand, table: &Table) -> Result<Self> {
        table.admit(hand)?;
        let real = table.tame(hand);
        let wilds = table.wilds_in(hand);
        let mut steps = Vec::new();
        let chow_starts = Kinds::CHOW_STARTS.bits();
        search(&mut { *real.counts() }, wilds, chow_starts, &mut |path, left, progress| {
            let last = path.last().map_or(Vec::new(), |last| tiles(last.group, last.low));
            let is_wild = |at: &usize| path[path.len() - 1].wilds >> at & 1 != 0;
            steps.push(Step {
                depth: path.len(),
                wilds: (0..last.len()).filter(is_wild).map(|at| last[at]).collect(),
                taken: last,
                left: std::array::from_fn(|kind| left[kind]),
                lead: match progress {
                    Progress::Open => Lead::Open,
                    Progress::DeadEnd => why_stuck(path, left, wilds),
                    Progress::Split => judge(path, hand, table),
                },
            });
        });
        Ok(Self { groups: groups(&real), steps, missing: missing(hand, table) })
    }
}

fn tiles(group: Group, low: usize) -> Vec<Tile> {
    group.offsets().iter().map(|offset| Tile::at(low + offset)).collect()
}

fn groups(hand: &Hand) -> Vec<Vec<Tile>> {
    let counts = hand.counts();
    let mut groups = Vec::new();
    for kind in hand.concealed().at_least(1) {
        let low = kind.index();
        let fitting = [
            (Group::Pung, counts[low] >= 3),
            (Group::Pair, counts[low] >= 2),
            (Group::Chow, Kinds::CHOW_STARTS.has(kind) && !counts[low..low + 3].contains(&0)),
        ];
        groups
            .extend(fitting.iter().filter(|(_, fits)| *fits).map(|&(group, _)| tiles(group, low)));
    }
    groups
}

/// Why the search took nothing from the lowest tile left.
fn why_stuck(path: &Path, left: &[u8], wilds: u8) -> Lead {
    let spare = u32::from(wilds) - path.iter().map(|taken| taken.wilds.count_ones()).sum::<u32>();
    let lowest = left.iter().take_while(|&&count| count == 0).count();
    let fits = |group: Group, low: usize| group.lacking(&left[low..]).count_ones() <= spare;
    let mut starts = Kinds::chows_through(Tile::at(lowest)).iter();
    if fits(Group::Pung, lowest) || starts.any(|low| fits(Group::Chow, low.index())) {
        Lead::Repeat
    } else if !fits(Group::Pair, lowest) {
        Lead::NoGroup
    } else if times_taken(path, Group::Pair) > 0 {
        Lead::SecondPair
    } else {
        Lead::Repeat
    }
}

/// Whether a path that uses every tile is a split. The search itself knows no rules.
fn judge(path: &Path, hand: &Hand, table: &Table) -> Lead {
    let chows = times_taken(path, Group::Chow) + usize::from(hand.melds_of(MeldKind::Chow));
    if !hand.is_full() {
        Lead::TooFewTiles
    } else if !table.has(Form::Standard) {
        Lead::NotAllowed
    } else if !table.allows_chows(|| chows as u8) {
        Lead::TooManyChows
    } else {
        judge_tiles(path, hand, table)
    }
}

/// Whether the table allows the tiles of a path, under some void suit if it has any.
fn judge_tiles(path: &Path, hand: &Hand, table: &Table) -> Lead {
    let mut counts = Counts::EMPTY;
    path.iter().flat_map(|taken| tiles(taken.group, taken.low)).for_each(|tile| counts.add(tile));
    let kinds = counts.at_least(1);
    let mut in_play = false;
    table.for_each_real(hand, |_, table| in_play |= kinds.within(table.usable()));
    let is_wrong_pair =
        |taken: &Taken| taken.group == Group::Pair && !table.pairs().has(Tile::at(taken.low));
    if !in_play {
        Lead::NotInPlay
    } else if path.iter().any(is_wrong_pair) {
        Lead::WrongPair
    } else if kinds.iter().any(|kind| counts[kind] > table.room(hand, kind)) {
        Lead::FifthCopy
    } else {
        Lead::Split
    }
}

fn times_taken(path: &Path, group: Group) -> usize {
    path.iter().filter(|taken| taken.group == group).count()
}

fn missing(hand: &Hand, table: &Table) -> Vec<(Form, Option<u8>)> {
    let of_form = |form| {
        let shanten = shanten(hand, &table.only(form)).ok()?;
        Some((form, (shanten != UNREACHABLE).then_some((shanten + 1) as u8)))
    };
    table.forms().filter_map(of_form).collect()
}
