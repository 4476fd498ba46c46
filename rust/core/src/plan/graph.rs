//! The hands in range of a start hand, and the draws and discards between them.
//!
//! A full hand and a waiting one that differ by a tile are joined once, for both the draw and the
//! discard. Each full hand is reached from just one waiting hand, the one without the highest tile
//! that it has gained. So only the waiting hands need looking up.

use rustc_hash::FxHashMap;

use super::Plan;
use super::bag::Bag;
use super::work::Work;
use crate::error::Result;
use crate::hand::{Counts, Hand, Sets};
use crate::shape::{Live, NO_BOUND, missing, missing_and_useful, spare};
use crate::tile::{Kinds, Tile};

/// The chance to be ready, the chance to win and the value, padded to fill a vector register.
pub type Figures = [f32; 4];

/// A waiting hand that a full one can become, and how many live copies would bring it back.
#[derive(Clone, Copy, Default)]
pub struct Edge(u32);

impl Edge {
    #[inline]
    pub fn hand(self) -> usize {
        (self.0 >> 3) as usize
    }

    #[inline]
    pub fn live(self) -> u8 {
        self.0 as u8 & 7
    }
}

#[derive(Default)]
pub struct Graph {
    /// The shanten of each waiting hand. They are numbered as they are found.
    pub shanten: Vec<i8>,
    /// The edges of each full hand that is not complete, kept by how many tiles it has gained and then
    /// by how many edges it has. Loops over hands of one length never mispredict their end.
    pub plain: Vec<[Vec<Edge>; Sets::MOST_TILES + 1]>,
    /// The edges of each other full hand, with the prize for winning on that edge's tile.
    pub winning: Vec<Vec<(Edge, Figures)>>,
    /// Each waiting hand that the start is or can become, with the discard if any.
    pub first: Vec<(Option<Tile>, usize)>,
}

/// Room for the waiting hands of a search without detours.
const USUAL_HANDS: usize = 1500;

/// A hand on the way, and how it differs from the start.
#[derive(Clone, Copy)]
struct Node {
    counts: Counts,
    bag: Bag,
    /// How many tiles it holds beyond the start hand, and their kinds.
    gained: u8,
    gained_kinds: Kinds,
    /// Kinds that it is known to need: with one fewer of any, it would be farther from complete.
    needed: Kinds,
}

pub struct Builder<'a> {
    plan: &'a Plan<'a>,
    start: &'a Hand,
    /// The copies of each kind that can be held: the start hand's, and the live ones.
    copies: Counts,
    /// The most that a hand's gained tiles and its missing ones may come to.
    reach: u8,
    draws: u8,
    graph: Graph,
    numbers: FxHashMap<Bag, u32>,
    /// The waiting hands whose draws have yet to be tried, with their numbers.
    open: Vec<(Node, u32)>,
}

impl<'a> Builder<'a> {
    /// The graph of the hands that can be reached in so many draws, and in which the tiles gained and
    /// the tiles missing come to at most `reach`.
    pub fn build(
        plan: &'a Plan,
        start: &'a Hand,
        live: &Live,
        reach: u8,
        draws: u8,
        work: &mut Work,
    ) -> Result<Graph> {
        let mut copies = *start.concealed();
        Kinds::ALL.iter().for_each(|kind| copies[kind] += live.copies(kind));
        let numbers = FxHashMap::with_capacity_and_hasher(USUAL_HANDS, Default::default());
        let mut builder = Self {
            plan,
            start,
            copies,
            reach,
            draws,
            graph: Graph::default(),
            numbers,
            open: Vec::new(),
        };

        let root = Node {
            counts: *start.concealed(),
            bag: Bag::of(start.concealed()),
            gained: 0,
            gained_kinds: Kinds::NONE,
            needed: Kinds::NONE,
        };
        if start.is_full() {
            let missing = missing(start, plan.rules.table(), NO_BOUND);
            for kind in builder.add_full(&root, start, missing) {
                let number = builder.number(&root, kind) as usize;
                builder.graph.first.push((Some(start.plainest(kind)), number));
            }
        } else {
            builder.graph.first.push((None, 0));
            builder.graph.shanten.push(0);
            builder.numbers.insert(root.bag, 0);
            builder.open.push((root, 0));
        }
        while let Some((node, number)) = builder.open.pop() {
            builder.add_draws(&node, number, work);
            work.check()?;
        }
        Ok(builder.graph)
    }

    /// Adds each full hand that is reached from this waiting one.
    fn add_draws(&mut self, node: &Node, number: u32, work: &mut Work) {
        let hand = self.start.holding(&node.counts);
        let (missing, useful) = missing_and_useful(&hand, self.plan.rules.table(), NO_BOUND);
        self.graph.shanten[number as usize] = missing as i8 - 1;
        // No draw is left, or too few to be ready.
        if node.gained + (missing - 1).max(1) > self.draws {
            return;
        }
        let in_range = if node.gained + missing < self.reach { Kinds::ALL } else { useful };
        let from_highest = Kinds(!0 << node.gained_kinds.bits().checked_ilog2().unwrap_or(0));
        let lost = self.start.concealed().beyond(&node.counts).at_least(1);
        let drawable = self.copies.beyond(&node.counts).at_least(1);
        for kind in (in_range & from_highest & drawable) - lost {
            let full = hand.plus(kind);
            let drawn = Node {
                counts: *full.concealed(),
                bag: node.bag.plus(kind),
                gained: node.gained + 1,
                gained_kinds: node.gained_kinds | kind.into(),
                // A draw that brings a hand nearer frees no tile that it needed.
                needed: if useful.has(kind) { node.needed | kind.into() } else { Kinds::NONE },
            };
            work.add(self.add_full(&drawn, &full, missing - u8::from(useful.has(kind))).len());
        }
    }

    /// Joins a full hand to each waiting one in range, and returns the kinds that it may discard.
    fn add_full(&mut self, node: &Node, hand: &Hand, missing: u8) -> Kinds {
        // At the edge of the range, a discard must give up a gained tile or keep the distance.
        let held = node.counts.at_least(1);
        let (kinds, needed) = match node.gained + missing < self.reach {
            true => (held, Kinds::NONE),
            false if missing == 0 => (node.gained_kinds, held),
            false => {
                let spare = spare(hand, self.plan.rules.table(), missing, held - node.needed);
                (node.gained_kinds | spare, held - spare)
            }
        };
        let node = &Node { needed, ..*node };
        let mut edges = [Edge::default(); Sets::MOST_TILES];
        for (edge, kind) in edges.iter_mut().zip(kinds) {
            let held = (node.counts[kind] - 1).max(self.start.concealed()[kind]);
            *edge = Edge(self.number(node, kind) << 3 | u32::from(self.copies[kind] - held));
        }
        let edges = &edges[..kinds.len().into()];
        if missing == 0 {
            let prize = |(&edge, kind): (&Edge, Tile)| {
                let rating = (edge.live() > 0).then(|| self.plan.rate(hand, kind, None)).flatten();
                let won = rating.filter(|rating| rating.valid);
                (edge, won.map_or([0.0; 4], |won| [0.0, 1.0, won.total as f32, 0.0]))
            };
            self.graph.winning.push(edges.iter().zip(kinds).map(prize).collect());
        } else if edges.len() > 1 {
            let gained = usize::from(node.gained);
            if self.graph.plain.len() <= gained {
                self.graph.plain.resize_with(gained + 1, Default::default);
            }
            self.graph.plain[gained][edges.len()].extend_from_slice(edges);
        }
        kinds
    }

    /// The number of the waiting hand that a discard leaves. A new one is left open.
    #[inline]
    fn number(&mut self, full: &Node, kind: Tile) -> u32 {
        let bag = full.bag.minus(kind);
        *self.numbers.entry(bag).or_insert_with(|| {
            let mut node = Node { bag, ..*full };
            let number = self.graph.shanten.len() as u32;
            node.counts[kind] -= 1;
            if full.needed.has(kind) {
                node.needed = Kinds::NONE;
            }
            node.gained -= u8::from(full.gained_kinds.has(kind));
            if node.counts[kind] <= self.start.concealed()[kind] {
                node.gained_kinds = node.gained_kinds - kind.into();
            }
            self.graph.shanten.push(0);
            self.open.push((node, number));
            number
        })
    }
}
