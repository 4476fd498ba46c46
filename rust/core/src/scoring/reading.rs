//! One reading of a winning hand, laid out so that a pattern is a test on a few masks.

use std::hint::select_unpredictable;

use tinyvec::ArrayVec;

use super::Win;
use crate::engine::{
    Form, Hand, Kinds, Result, SetKind, Sets, Split, Table, Tile, Wait, for_each_split, is_complete,
};
use crate::error::refuse;
use crate::hand::Counts;

/// A hand to score, with facts that do not clash.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub hand: &'a Hand,
    pub win: &'a Win,
    pub table: &'a Table,
}

/// A split with the winning tile placed, and the facts of the win.
pub(super) struct Reading<'a> {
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
    /// The kinds of the pungs and the kongs.
    pub pungs: Kinds,
    /// Those of `pungs` with no other player's tile. One that a discard finished is not concealed.
    pub concealed_pungs: Kinds,
    /// Those of `pungs` that are kongs.
    pub kongs: Kinds,
    /// The pair's kind; none in a form without `Split::pair`.
    pub pair: Kinds,
}

impl Reading<'_> {
    /// Whether it is pungs or kongs alone, and a pair.
    #[inline]
    pub fn is_all_pungs(&self) -> bool {
        (self.form == Form::Standard) & self.chows.is_empty()
    }

    /// Whether it is sets and a pair, seven pairs, or thirteen orphans.
    #[inline]
    pub fn has_common_form(&self) -> bool {
        matches!(self.form, Form::Standard | Form::SevenPairs | Form::ThirteenOrphans)
    }

    #[inline]
    fn read(&mut self, split: &Split) {
        self.form = split.form;
        self.wait = split.placement.map(|placement| placement.wait);
        self.pair = split.pair.into_iter().collect();
        [self.pungs, self.concealed_pungs, self.kongs] = [Kinds::NONE; 3];
        // What each set is cannot be predicted, so nothing here branches on it.
        let (mut lows, mut chows) = ([Tile::at(Tile::KINDS); 4], 0);
        for (set, low) in split.sets.iter().zip(&mut lows) {
            let kind_if = |holds: bool| Kinds(u64::from(holds) << set.low.index());
            let is_pung = matches!(set.kind, SetKind::Pung | SetKind::Kong);
            self.pungs |= kind_if(is_pung);
            self.concealed_pungs |= kind_if(is_pung & set.concealed);
            self.kongs |= kind_if(set.kind == SetKind::Kong);
            *low = select_unpredictable(set.kind == SetKind::Chow, set.low, *low);
            chows += usize::from(set.kind == SetKind::Chow);
        }
        // A sorting network puts the chows first, ascending.
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (lows[a], lows[b]) = (lows[a].min(lows[b]), lows[a].max(lows[b]));
        }
        self.chows = ArrayVec::from_array_len(lows, chows);

        let by_discard = (self.wait == Some(Wait::Pung)) & !self.win.self_drawn();
        let opened = Kinds(u64::from(by_discard) << self.winning.index());
        self.concealed_pungs = self.concealed_pungs - opened;
    }
}

/// Judges every reading of a winning hand, and returns the best verdict with its split. Of equal
/// ones it keeps the first, so the order of the melds plays no part.
///
/// `judge` returns a rank and a verdict, or `None` for a form that the rule set does not score.
#[inline]
pub(super) fn best_reading<Rank: Ord, Verdict>(
    &Case { hand, win, table }: &Case,
    mut judge: impl FnMut(&Reading) -> Option<(Rank, Verdict)>,
) -> Result<(Verdict, Split)> {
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
    };
    let (mut best, mut unscored) = (None::<(Rank, Verdict, Split)>, None);
    for_each_split(hand, Some(winning), table, |split| {
        reading.read(split);
        match judge(&reading) {
            Some((rank, _)) if best.as_ref().is_some_and(|best| best.0 >= rank) => {}
            Some((rank, verdict)) => best = Some((rank, verdict, *split)),
            None => unscored = Some(split.form),
        }
    })?;
    match (best, unscored) {
        (Some((_, verdict, split)), _) => Ok((verdict, split)),
        (None, Some(form)) => refuse!(Rules, "these rules have no score for the form {form}"),
        (None, None) => refuse!(Hand, "cannot score {hand}: {}", why_not_complete(hand, table)),
    }
}

/// Names the rule at fault where the hand would be complete at most tables.
fn why_not_complete(hand: &Hand, table: &Table) -> String {
    let is = |form| is_complete(hand, &Table::of(&[form])) == Ok(true);
    if let Some(most) = table.max_chows.filter(|_| table.has(Form::Standard) && is(Form::Standard))
    {
        format!("it is not complete, as max_chows is {most}")
    } else if is(Form::SevenPairs) {
        "it is not complete, as these rules have no seven_pairs".to_owned()
    } else {
        "it is not complete".to_owned()
    }
}
