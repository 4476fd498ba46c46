//! The chance to be ready, the chance to win and the value of a hand, with best play for each.
//!
//! The worth of every waiting hand in range is worked back from the last draw to the first.

use std::array;

use super::Plan;
use super::graph::{Builder, Edge, Figures, Graph};
use super::work::Work;
use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::scoring::Flag;
use crate::shape::{Live, NO_BOUND, UNREACHABLE, discardable, effort, shanten};
use crate::tile::{Kinds, Tile};

/// The most steps: each discard from one hand in range to another is one. Hands that take more
/// [`effort`] get fewer, so that a refusal comes as soon.
const LIMIT: u32 = 40_000_000;

/// Figures that differ by less than this share are the same but for rounding.
const ROUNDING: f64 = 1e-6;

/// What a hand can expect from its own draws, each figure with the best play for that figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The discard; `None` for a waiting hand.
    pub tile: Option<Tile>,
    /// The plain shanten after it.
    pub shanten: i8,
    /// The chance to have a wait by the last draw.
    pub ready: f64,
    /// The chance to draw a valid win.
    pub win: f64,
    /// The total that can be expected, counting 0 for no win.
    pub value: f64,
}

impl Plan<'_> {
    /// The odds of a waiting hand, or of each discard of a full hand that is in range: by value, then
    /// by the chance to win, then by the lower kind.
    ///
    /// The player draws `draws` more tiles, and every win is self-drawn. A hand is in range if it
    /// takes at most `detours` more new tiles to be ready than the start hand needs.
    ///
    /// # Errors
    ///
    /// As for [`Plan::shanten`] and [`Live::new`]; and if there are more draws than unseen tiles.
    pub fn odds(&self, hand: &Hand, draws: u32, detours: u32) -> Result<Vec<Odds>> {
        let plan = Self { win: self.win.with(Flag::SelfDrawn, true), ..*self };
        let table = self.rules.table();
        plan.admit(hand)?;
        hand.expect_whole("plan.odds")?;
        let live = Live::new(hand, table, self.seen)?;
        let unseen = live.total(Kinds::ALL);
        if draws > unseen.into() {
            refuse!(Argument, "draws is from 0 to the {unseen} tiles that are unseen, not {draws}");
        }
        let draws = draws as u8;
        let distance = shanten(hand, table)?;
        if distance == UNREACHABLE {
            return Ok(hopeless(hand));
        }
        let reach = distance.max(0) as u8 + 1 + detours.min(2 * u32::from(NO_BOUND)) as u8;
        let work = &mut Work::new(self, LIMIT / u32::from(effort(hand, table)), "detours or draws");
        let graph = Builder::build(&plan, hand, &live, reach, draws, work)?;
        let worths = worths(&graph, unseen, draws, work)?;

        let is_legal = |tile: Tile| discardable(hand, table).has(tile.kind());
        let odds = |&(tile, number): &(Option<Tile>, usize)| {
            let [ready, win, value, _] = worths[number].now.map(f64::from);
            Odds { tile, shanten: graph.shanten[number], ready, win, value }
        };
        let legal = graph.first.iter().filter(|(tile, _)| tile.is_none_or(is_legal));
        Ok(ranked(legal.map(odds).collect()))
    }
}

/// The odds of a hand whose melds fit no allowed form.
fn hopeless(hand: &Hand) -> Vec<Odds> {
    let none = |tile| Odds { tile, shanten: UNREACHABLE, ..Odds::default() };
    let discards = hand.concealed_kinds().iter().map(|kind| none(Some(hand.plainest(kind))));
    if hand.is_full() { discards.collect() } else { vec![none(None)] }
}

/// Sorts odds that come by kind. Equal discards add up their draws in different orders, so figures
/// that differ only by rounding are first made equal.
fn ranked(mut all: Vec<Odds>) -> Vec<Odds> {
    let figures: [fn(&mut Odds) -> &mut f64; 3] =
        [|o| &mut o.ready, |o| &mut o.win, |o| &mut o.value];
    for figure in figures {
        let mut seen: Vec<f64> = Vec::new();
        for own in all.iter_mut().map(figure) {
            match seen.iter().find(|&&other| (other - *own).abs() <= ROUNDING * other) {
                Some(&other) => *own = other,
                None => seen.push(*own),
            }
        }
    }
    all.sort_by(|a, b| b.value.total_cmp(&a.value).then(b.win.total_cmp(&a.win)));
    all
}

/// What a waiting hand is worth.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Worth {
    now: Figures,
    /// What one more draw would add: over all the live tiles, and for the best of them.
    gain: Figures,
    best_gain: Figures,
}

#[inline]
fn each(a: Figures, b: Figures, join: impl Fn(f32, f32) -> f32) -> Figures {
    array::from_fn(|at| join(a[at], b[at]))
}

// `f32::max` and `min` have to mind NaN, which makes them several instructions.
#[inline]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The worth of each waiting hand with every draw still to come.
fn worths(graph: &Graph, unseen: u8, draws: u8, work: &mut Work) -> Result<Vec<Worth>> {
    let at_end =
        |&shanten: &i8| Worth { now: [f32::from(shanten == 0), 0.0, 0.0, 0.0], ..Worth::default() };
    let mut worths = Vec::from_iter(graph.shanten.iter().map(at_end));
    for drawn in (0..draws).rev() {
        // This draw cannot lead to a hand that has gained more tiles than have been drawn.
        for by_length in graph.plain.iter().take(usize::from(drawn) + 2) {
            for (length, hands) in by_length.iter().enumerate().skip(2) {
                match length {
                    3 => credit_unrolled::<3>(&mut worths, hands),
                    4 => credit_unrolled::<4>(&mut worths, hands),
                    5 => credit_unrolled::<5>(&mut worths, hands),
                    6 => credit_unrolled::<6>(&mut worths, hands),
                    7 => credit_unrolled::<7>(&mut worths, hands),
                    8 => credit_unrolled::<8>(&mut worths, hands),
                    _ => {
                        hands.chunks_exact(length).for_each(|edges| credit_all(&mut worths, edges))
                    }
                }
            }
        }
        for edges in &graph.winning {
            let best = best_discard(&worths, edges.iter().map(|&(edge, _)| edge));
            for &(edge, prize) in edges {
                credit(&mut worths, edge, each(best, prize, greater));
            }
        }
        work.pass()?;
        let per_tile = 1.0 / f32::from(unseen - drawn);
        for worth in &mut worths {
            // Near the wall's end the live tiles can outnumber the unseen, hence the cap.
            let gain =
                each(worth.gain, worth.best_gain, |gain, best| lesser(gain * per_tile, best));
            *worth =
                Worth { now: each(worth.now, gain, |now, gain| now + gain), ..Worth::default() };
        }
    }
    Ok(worths)
}

/// [`credit_all`] for each of some hands of a usual length, with its loops unrolled.
#[inline(never)]
fn credit_unrolled<const LENGTH: usize>(worths: &mut [Worth], hands: &[Edge]) {
    for edges in hands.as_chunks::<LENGTH>().0 {
        credit_all(worths, edges);
    }
}

/// Credits each draw that leads to one full hand.
#[inline(always)]
fn credit_all(worths: &mut [Worth], edges: &[Edge]) {
    let best = best_discard(worths, edges.iter().copied());
    for &edge in edges {
        credit(worths, edge, best);
    }
}

#[inline]
fn best_discard(worths: &[Worth], edges: impl Iterator<Item = Edge>) -> Figures {
    edges.fold([0.0; 4], |best, edge| each(best, worths[edge.hand()].now, greater))
}

/// Credits a waiting hand with the draw that brings it to a full hand worth `best`.
#[inline]
fn credit(worths: &mut [Worth], edge: Edge, best: Figures) {
    const LIVE: [Figures; 8] =
        [[0.0; 4], [1.0; 4], [2.0; 4], [3.0; 4], [4.0; 4], [0.0; 4], [0.0; 4], [0.0; 4]];
    let worth = &mut worths[edge.hand()];
    let gain = each(best, worth.now, |best, now| best - now);
    let of_all = each(gain, LIVE[usize::from(edge.live())], |gain, live| gain * live);
    worth.gain = each(worth.gain, of_all, |sum, more| sum + more);
    // The lesser of the two is `gain`, unless no copy is live.
    worth.best_gain = each(worth.best_gain, each(gain, of_all, lesser), greater);
}
