//! The nearest valid wins.
//!
//! A target is a ready hand and a wait that the scorer accepts. The search goes outwards from plain
//! shanten, one distance at a time. At distance `d` a complete hand either lacks `d + 1` tiles, one of
//! which wins, or lacks `d`, and wins on a tile that is held now and given up meanwhile.

use std::cmp::Reverse;

use super::Plan;
use super::work::Work;
use crate::error::Result;
use crate::hand::{Counts, Hand};
use crate::scoring::{Score, Shortfall, score, shortfall};
use crate::shape::{
    Discard, Form, Live, Next, Seeker, Target, UNREACHABLE, discardable, seek, shanten,
};
use crate::tile::{Kinds, Tile};

/// The most steps in one question. Looking at a complete hand is one, and so is rating a win.
const LIMIT: u32 = 20_000_000;

impl<'a> Plan<'a> {
    /// The fewest tiles that the ready hand of any target holds beyond this waiting hand, or
    /// [`UNREACHABLE`] if none is near enough.
    ///
    /// # Errors
    ///
    /// If the hand is not waiting or has an unknown meld, the rules have wilds, the facts clash, or
    /// the search is interrupted or too large.
    pub fn shanten(&self, hand: &Hand) -> Result<i8> {
        self.admit(hand)?;
        hand.expect_waiting("plan.shanten")?;
        Ok(self.search(hand, Wanted::Any, &mut self.work())?.shanten)
    }

    /// The kinds that the nearest targets' ready hands hold beyond this one; or the valid waits, if
    /// it has any. [`Live`] counts their copies.
    ///
    /// # Errors
    ///
    /// As for [`Plan::shanten`].
    pub fn useful_tiles(&self, hand: &Hand) -> Result<Kinds> {
        self.admit(hand)?;
        hand.expect_waiting("plan.useful_tiles")?;
        Ok(self.nearest(hand, &mut self.work())?.1)
    }

    /// The `limit` best of the nearest targets, highest total first: each complete hand, with its
    /// winning tile and its score. Concealed red fives are read as plain.
    ///
    /// # Errors
    ///
    /// As for [`Plan::shanten`].
    pub fn targets(&self, hand: &Hand, limit: usize) -> Result<Vec<(Hand, Tile, Score)>> {
        self.admit(hand)?;
        hand.expect_waiting("plan.targets")?;
        let mut found = self.search(hand, Wanted::Best(limit), &mut self.work())?;
        keep_best(&mut found.wins, limit);
        let scored = |&(_, tiles, kind): &Won| {
            let hand = hand.without_reds().holding(&tiles);
            Ok((hand, kind, score(&hand, &self.win.on(kind), self.rules)?))
        };
        found.wins.iter().map(scored).collect()
    }

    /// Each discard of a full hand, measured to the nearest targets and ranked as
    /// [`discards`](crate::engine::discards) ranks them.
    ///
    /// # Errors
    ///
    /// As for [`Plan::shanten`], of a full hand; and if [`Live::new`] refuses what is seen.
    pub fn discards(&self, hand: &Hand) -> Result<Vec<Discard>> {
        self.admit(hand)?;
        hand.expect_full("plan.discards")?;
        let live = Live::new(hand, self.rules.table(), self.seen)?;
        self.ranked(hand, Kinds::NONE, &live, &mut self.work())
    }

    pub(super) fn work(&self) -> Work<'a> {
        Work::new(self, LIMIT, "most")
    }

    /// The discards that are not `forbidden`, best first.
    pub(super) fn ranked(
        &self,
        hand: &Hand,
        forbidden: Kinds,
        live: &Live,
        work: &mut Work,
    ) -> Result<Vec<Discard>> {
        let mut all = Vec::new();
        for kind in discardable(hand, self.rules.table()) - forbidden {
            let tile = hand.plainest(kind);
            let Found { shanten, useful, form, .. } =
                self.search(&hand.minus(tile), Wanted::Useful, work)?;
            all.push(Discard { tile, shanten, useful, count: live.total(useful), form });
        }
        all.sort_unstable_by_key(Discard::rank);
        Ok(all)
    }

    /// The shanten and the useful kinds of a waiting hand.
    pub(super) fn nearest(&self, hand: &Hand, work: &mut Work) -> Result<(i8, Kinds)> {
        self.search(hand, Wanted::Useful, work).map(|found| (found.shanten, found.useful))
    }

    fn search(&self, hand: &Hand, wanted: Wanted, work: &mut Work) -> Result<Found> {
        let hand = &hand.without_reds();
        let table = self.rules.table();
        let found =
            Found { shanten: UNREACHABLE, useful: Kinds::NONE, form: None, wins: Vec::new() };
        if self.rules.house().is_some_and(|house| !house.may_win(self.win.self_drawn())) {
            return Ok(found);
        }
        let mut search = Search { plan: self, hand, wanted, level: 0, found, work };
        // With every concealed tile replaced, there is nowhere farther to look.
        for level in shanten(hand, table)? as u8..=self.most.min(hand.census().tiles()) {
            search.level = level;
            seek(hand, table, level..=level + 1, &mut search);
            search.work.check()?;
            if search.has_found() {
                break;
            }
        }
        Ok(search.found)
    }
}

/// What a search must find out about the nearest targets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Any,
    Useful,
    /// This many of those with the highest totals.
    Best(usize),
}

/// A valid win, ordered best first: its total, its concealed tiles and its winning kind.
type Won = (Reverse<u32>, Counts, Tile);

struct Found {
    shanten: i8,
    useful: Kinds,
    /// The form of the first that was found.
    form: Option<Form>,
    wins: Vec<Won>,
}

/// The search at one distance.
struct Search<'a, 'w> {
    plan: &'a Plan<'a>,
    hand: &'a Hand,
    wanted: Wanted,
    level: u8,
    found: Found,
    work: &'a mut Work<'w>,
}

impl Search<'_, '_> {
    fn has_found(&self) -> bool {
        self.found.shanten != UNREACHABLE
    }

    /// Whether a target that makes these kinds useful could add to what is known.
    #[inline]
    fn would_add(&self, useful: Kinds) -> bool {
        self.wanted != Wanted::Useful || !useful.within(self.found.useful)
    }
}

impl Seeker for Search<'_, '_> {
    #[inline]
    fn wants(&mut self, lacking: Kinds, _: u8) -> bool {
        self.would_add(lacking) && self.work.add(1)
    }

    fn visit(&mut self, target: &Target) -> Next {
        let complete = self.hand.holding(&target.tiles);
        let held = self.hand.concealed();
        let wins_on_lacking = target.distance > self.level;
        let winners = if wins_on_lacking {
            target.lacking
        } else {
            target.tiles.at_least(1) - target.lacking
        };
        for kind in winners {
            // The winning tile comes last, so it is not useful yet unless it is all that is lacking.
            let only_wins = self.level > 0 && target.tiles[kind] == held[kind] + 1;
            let useful = if only_wins { target.lacking - kind.into() } else { target.lacking };
            if !self.would_add(useful) {
                continue;
            }
            self.work.add(1);
            match self.plan.rate(&complete, kind, Some(&target.split)) {
                Some(rating) if rating.valid => {
                    self.found.shanten = self.level as i8;
                    self.found.useful |= useful;
                    self.found.form.get_or_insert(target.split.form);
                    match self.wanted {
                        Wanted::Any => return Next::Stop,
                        Wanted::Useful => {}
                        Wanted::Best(limit) => {
                            self.found.add((Reverse(rating.total), target.tiles, kind), limit)
                        }
                    }
                }
                Some(rating) => {
                    match shortfall(&complete, &target.split, rating, self.plan.rules) {
                        Shortfall::OnThisTile => {}
                        Shortfall::OnAnyTile => break,
                        Shortfall::InOutline => return Next::SkipAlike,
                    }
                }
                None => {}
            }
        }
        Next::Go
    }
}

impl Found {
    fn add(&mut self, won: Won, limit: usize) {
        self.wins.push(won);
        if self.wins.len() > limit.saturating_mul(2).max(1024) {
            keep_best(&mut self.wins, limit);
        }
    }
}

/// Leaves the `limit` best, in order. A win that has several splits counts once, by its best.
fn keep_best(wins: &mut Vec<Won>, limit: usize) {
    wins.sort_unstable_by_key(|&(total, tiles, kind)| (tiles, kind, total));
    wins.dedup_by_key(|&mut (_, tiles, kind)| (tiles, kind));
    wins.sort_unstable();
    wins.truncate(limit);
}
