//! One reading of a winning hand, laid out so that a pattern is a test on a few masks.

use std::hint::select_unpredictable;

use tinyvec::ArrayVec;

use super::{Pattern, Win};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::hand::{Counts, Hand, Sets};
use crate::shape::{
    Form, SetKind, Split, Table, TableSettings, Void, Wait, for_each_split, is_complete, waits,
};
use crate::tile::{Kinds, Tile};

/// A hand to score, with facts that do not clash.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub hand: &'a Hand,
    pub win: &'a Win,
    pub table: &'a Table,
    /// The one split to read it by, if not all, with the winning tile where it is placed if it is.
    /// Then wilds may have given the hand a fifth of a kind.
    pub split: Option<&'a Split>,
    /// Where a rule file amends the book: the patterns that no reading is to have.
    pub dropped: Option<&'a [&'static Pattern]>,
}

impl<'a> Case<'a> {
    #[inline]
    pub fn new(hand: &'a Hand, win: &'a Win, table: &'a Table) -> Self {
        Self { hand, win, table, split: None, dropped: None }
    }
}

/// A split with the winning tile placed, and the facts of the win.
pub struct Reading<'a> {
    pub hand: &'a Hand,
    pub win: &'a Win,
    /// The winning kind.
    pub winning: Tile,
    /// Every tile, melds included.
    pub counts: &'a Counts,
    /// Every kind, melds included.
    pub kinds: Kinds,
    pub form: Form,
    /// What the winning tile's place shows of the wait.
    pub wait: Option<Wait>,
    /// The lowest tile of each chow, ascending.
    pub chows: ArrayVec<[Tile; Sets::MOST]>,
    /// The kinds of the pungs and the kongs. Two that wilds make of one kind count as one.
    pub pungs: Kinds,
    /// Those of `pungs` with no other player's tile. One that a discard finished is not concealed.
    pub concealed_pungs: Kinds,
    /// Those of `pungs` that are kongs.
    pub kongs: Kinds,
    /// The pair's kind; none in a form without `Split::pair`.
    pub pair: Kinds,
    /// As in [`Case`].
    pub dropped: Option<&'a [&'static Pattern]>,
}

impl Reading<'_> {
    /// Whether it is pungs or kongs alone, and a pair.
    #[inline]
    pub fn is_all_pungs(&self) -> bool {
        (self.form == Form::Standard) & self.chows.is_empty()
    }

    /// Whether every set was claimed, and the pair was finished by another player's tile.
    #[inline]
    pub fn is_all_claimed(&self) -> bool {
        self.hand.meld_count() == self.hand.sets().count()
            && self.concealed_pungs.is_empty()
            && !self.win.self_drawn()
    }

    /// Whether it is sets and a pair, seven pairs, or thirteen orphans.
    #[inline]
    pub fn has_common_form(&self) -> bool {
        matches!(self.form, Form::Standard | Form::SevenPairs | Form::ThirteenOrphans)
    }

    /// Whether it is standard, its pungs and pair are among `alike`, and its chows start on `starts`.
    #[inline]
    pub fn has_in_every_set(&self, alike: Kinds, starts: Kinds) -> bool {
        (self.pungs | self.pair).within(alike)
            && self.form == Form::Standard
            && self.chows.iter().all(|&chow| starts.has(chow))
    }

    /// Whether no kind but the winning one would have completed the hand, in any allowed form. A
    /// hand that wilds give a fifth of a kind has no waits to speak of.
    #[inline]
    pub fn had_one_wait(&self, table: &Table) -> bool {
        // A two-sided or a pung wait has a second kind, unless the hand holds all four of that.
        let has_other = matches!(self.wait, Some(Wait::TwoSided | Wait::Pung))
            && self.counts.at_least(4).is_empty();
        !has_other
            && self.counts.overfull().is_none()
            && waits(&self.hand.minus(self.winning), table) == Ok(self.winning.into())
    }

    #[inline]
    fn read(&mut self, split: &Split) {
        self.form = split.form;
        self.wait = split.placement.map(|placement| placement.wait);
        self.pair = split.pair.into_iter().collect();
        let mut exposed = Kinds::NONE;
        self.pungs = Kinds::NONE;
        self.kongs = Kinds::NONE;
        // What each set is cannot be predicted, so nothing here branches on it.
        let mut lows = [Tile::at(Tile::KINDS); Sets::MOST];
        let mut chows = 0;
        for (set, low) in split.sets.iter().zip(&mut lows) {
            let kind_if = |holds: bool| Kinds(u64::from(holds) << set.low.index());
            let is_pung = matches!(set.kind, SetKind::Pung | SetKind::Kong);
            self.pungs |= kind_if(is_pung);
            exposed |= kind_if(is_pung & !set.concealed);
            self.kongs |= kind_if(set.kind == SetKind::Kong);
            *low = select_unpredictable(set.kind == SetKind::Chow, set.low, *low);
            chows += usize::from(set.kind == SetKind::Chow);
        }
        // A sorting network puts the chows first, ascending.
        for (a, b) in [(0, 3), (1, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4), (2, 3)] {
            (lows[a], lows[b]) = (lows[a].min(lows[b]), lows[a].max(lows[b]));
        }
        self.chows = ArrayVec::from_array_len(lows, chows);

        let by_discard = (self.wait == Some(Wait::Pung)) & !self.win.self_drawn();
        let opened = Kinds(u64::from(by_discard) << self.winning.index());
        self.concealed_pungs = self.pungs - exposed - opened;
    }
}

/// Judges every reading of a winning hand, and returns the best verdict with its split. Of equal
/// ones it keeps the first, so the order of the melds plays no part.
///
/// `judge` returns a rank and a verdict, or `None` for a form that the rule set does not score.
#[inline]
pub fn best_reading<Rank: Ord, Verdict>(
    case: &Case,
    mut judge: impl FnMut(&Reading) -> Option<(Rank, Verdict)>,
) -> Result<(Verdict, Split)> {
    best_placed(case, |reading, _| judge(reading))
}

/// [`best_reading`], for a judge who is shown the split too.
#[inline]
pub fn best_placed<Rank: Ord, Verdict>(
    case: &Case,
    mut judge: impl FnMut(&Reading, &Split) -> Option<(Rank, Verdict)>,
) -> Result<(Verdict, Split)> {
    let &Case { hand, win, table, split, dropped } = case;
    let Some(winning) = win.tile else {
        refuse!(Hand, "these rules score only a winning hand, so the winning tile is needed");
    };
    let counts = hand.all_counts();
    let mut reading = Reading {
        hand,
        win,
        winning: winning.kind(),
        counts: &counts,
        kinds: counts.at_least(1),
        form: Form::Standard,
        wait: None,
        chows: ArrayVec::new(),
        pungs: Kinds::NONE,
        concealed_pungs: Kinds::NONE,
        kongs: Kinds::NONE,
        pair: Kinds::NONE,
        dropped,
    };
    let mut best: Option<(Rank, Verdict, Split)> = None;
    let mut unscored = None;
    let mut visit = |split: &Split| {
        reading.read(split);
        match judge(&reading, split) {
            Some((rank, _)) if best.as_ref().is_some_and(|best| best.0 >= rank) => {}
            Some((rank, verdict)) => best = Some((rank, verdict, *split)),
            None => unscored = Some(split.form),
        }
    };
    match split {
        Some(split) => split.place(winning.kind(), |placed| {
            if split.placement.is_none() || split.placement == placed.placement {
                visit(placed);
            }
        }),
        None => for_each_split(hand, Some(winning), table, &mut visit)?,
    }
    match (best, unscored) {
        (Some((_, verdict, split)), _) => Ok((verdict, split)),
        (None, Some(form)) => refuse!(Rules, "these rules have no score for the form {form}"),
        (None, None) => Err(not_complete(case)),
    }
}

/// The refusal of a hand that is not complete, naming the rule at fault where it would be complete at
/// most tables.
#[cold]
pub fn not_complete(&Case { hand, table, .. }: &Case) -> Error {
    let is_under = |table: Table| is_complete(hand, &table) == Ok(true);
    let without = |change: fn(&mut TableSettings)| is_under(table.changed(change));
    let why = match (table.max_chows, table.void) {
        _ if hand.is_waiting() => {
            ", as it is a tile short: the hand includes the winning tile".into()
        }
        (Some(most), _) if without(|table| table.max_chows = None) => {
            format!(", as max_chows is {most}")
        }
        (_, Void::Any) if without(|table| table.void = Void::None) => {
            ", as it has no void suit".into()
        }
        _ if (hand.concealed_kinds() | hand.melded_kinds()).meets(table.void_kinds()) => {
            ", as it holds its void suit".into()
        }
        _ if without(|table| table.pair_258 = false) => {
            ", as pair_258 asks for another pair".into()
        }
        _ => [Form::SevenPairs, Form::EightPairs]
            .into_iter()
            .find(|&form| form.fits(table) && is_under(table.only(form)))
            .map_or(String::new(), |form| format!(", as these rules have no {form}")),
    };
    Error::new(ErrorKind::Hand, format_args!("cannot score {hand}: it is not complete{why}"))
}
