//! The prospects of every discard at once.
//!
//! A node is the tiles gained so far. Its prospects are a race: each tile that would better them comes
//! at its own rate, drawn or claimed, while the chances fade at another. Only the first discard and the
//! ready hand say which tiles go, so one lattice serves all discards, each in a lane of its own.

use rustc_hash::FxHashMap;

use super::outlook::{Outlook, Prospect};
use super::ways::{Ready, Ways};
use super::weights::WEIGHTS;
use crate::hand::{Hand, Sets};
use crate::plan::bag::Bag;
use crate::tile::{Kinds, Tile};

const LANES: usize = Sets::MOST_TILES.next_multiple_of(4);

/// How often the tiles worth taking are chosen afresh. The choice soon settles.
const PASSES: usize = 3;

#[derive(Clone, Copy, Default)]
struct Lanes {
    points: [f32; LANES],
    gross: [f32; LANES],
    win: [f32; LANES],
    ready: [f32; LANES],
}

impl Lanes {
    #[inline]
    fn get(&self, lane: usize) -> Prospect {
        Prospect {
            points: self.points[lane],
            gross: self.gross[lane],
            win: self.win[lane],
            ready: self.ready[lane],
        }
    }

    #[inline]
    fn set(&mut self, lane: usize, prospect: Prospect) {
        self.points[lane] = prospect.points;
        self.gross[lane] = prospect.gross;
        self.win[lane] = prospect.win;
        self.ready[lane] = prospect.ready;
    }

    /// These prospects, of hands that are ready or have none, with the steps that better them.
    fn bettered(&self, steps: &[(f32, &Self)], fading: f32) -> Self {
        let mut best = *self;
        // How soon a hand that takes no step is decided.
        let pace = self.win.map(|win| fading / (1.0 - win).max(0.01));
        for _ in 0..PASSES.min(steps.len()) {
            let mut total = pace;
            let mut sum = self.times(&pace);
            for (rate, next) in steps {
                for (lane, total) in total.iter_mut().enumerate() {
                    let rate = if next.points[lane] > best.points[lane] { *rate } else { 0.0 };
                    *total += rate;
                    sum.points[lane] += rate * next.points[lane];
                    sum.gross[lane] += rate * next.gross[lane];
                    sum.win[lane] += rate * next.win[lane];
                    sum.ready[lane] += rate * next.ready[lane];
                }
            }
            best = sum.times(&total.map(f32::recip));
        }
        best
    }

    #[inline]
    fn times(&self, factors: &[f32; LANES]) -> Self {
        let times =
            |figure: &[f32; LANES]| std::array::from_fn(|lane| figure[lane] * factors[lane]);
        Self {
            points: times(&self.points),
            gross: times(&self.gross),
            win: times(&self.win),
            ready: times(&self.ready),
        }
    }
}

#[derive(Default)]
struct Node {
    gained: Bag,
    distance: u8,
    /// The kinds that lead on to another node.
    next: Kinds,
    /// A bit for each lane in which it is ready.
    is_ready: u32,
    /// The prospects with no tile claimed since the start, and with one.
    closed: Lanes,
    open: Lanes,
}

pub struct Lattice<'a> {
    outlook: &'a Outlook<'a>,
    hand: &'a Hand,
    ways: &'a Ways,
    /// Each lane's discard; `None` for a hand that makes none.
    discards: &'a [Option<Tile>],
    /// Each node comes after all that lead to it.
    nodes: Vec<Node>,
    places: FxHashMap<Bag, usize>,
}

impl<'a> Lattice<'a> {
    /// `now` is each lane's prospect on the waits that it has already.
    pub fn solve(
        outlook: &'a Outlook<'a>,
        hand: &'a Hand,
        ways: &'a Ways,
        discards: &'a [Option<Tile>],
        now: impl Iterator<Item = Prospect>,
    ) -> Self {
        let mut lattice =
            Self { outlook, hand, ways, discards, nodes: Vec::new(), places: FxHashMap::default() };
        lattice.place(Bag::default(), 0);
        for (lane, prospect) in now.enumerate() {
            lattice.nodes[0].closed.set(lane, prospect);
        }
        ways.readies.iter().for_each(|ready| lattice.add(ready));
        for place in (0..lattice.nodes.len()).rev() {
            lattice.settle(place);
        }
        lattice
    }

    pub fn prospect(&self, lane: usize) -> Prospect {
        self.nodes[0].closed.get(lane)
    }

    /// The ready hands that a lane can reach.
    pub fn readies(&self, lane: usize) -> impl Iterator<Item = &'a Ready> + use<'a> {
        let discard = self.discards[lane];
        self.ways.readies.iter().filter(move |ready| serves(ready, discard))
    }

    /// The ready hand at the end of the steps that bring a lane most.
    pub fn likeliest(&self, lane: usize) -> Option<&'a Ready> {
        let mut node = &self.nodes[0];
        while node.is_ready >> lane & 1 == 0 {
            let brings = |&(kind, next): &(Tile, &Node)| {
                let claimed = self.claimed(node, kind) * next.open.points[lane];
                self.drawn(node, kind) * (next.closed.points[lane] + claimed)
            };
            let steps = self.steps(node).filter(|step| brings(step) > 0.0);
            node = steps.max_by(|a, b| brings(a).total_cmp(&brings(b)))?.1;
        }
        let points = |ready: &Ready| self.prospects(ready)[0].points;
        let here = self.readies(lane).filter(|ready| ready.gained == node.gained);
        here.max_by(|a, b| points(a).total_cmp(&points(b)))
    }

    /// The place of a node, which is made if it is new.
    fn place(&mut self, gained: Bag, distance: u8) -> usize {
        if let Some(&place) = self.places.get(&gained) {
            return place;
        }
        for kind in gained.kinds() {
            let before = self.place(gained.minus(kind), distance - 1);
            self.nodes[before].next |= kind.into();
        }
        self.places.insert(gained, self.nodes.len());
        self.nodes.push(Node { gained, distance, ..Node::default() });
        self.nodes.len() - 1
    }

    fn add(&mut self, ready: &Ready) {
        let place = self.place(ready.gained, ready.distance);
        let [closed, open] = self.prospects(ready);
        let node = &mut self.nodes[place];
        for (lane, &discard) in self.discards.iter().enumerate() {
            if serves(ready, discard) && closed.points > 0.0 {
                node.is_ready |= 1 << lane;
                node.closed.set(lane, node.closed.get(lane).or_better(closed));
                node.open.set(lane, node.open.get(lane).or_better(open));
            }
        }
    }

    #[inline]
    fn prospects(&self, ready: &Ready) -> [Prospect; 2] {
        let fading = self.outlook.fading(ready.distance);
        let is_furiten = self.outlook.barred.is_some_and(|barred| barred.meets(ready.waits));
        let mut closed = ready.closed.prospect(fading, is_furiten);
        if self.outlook.will_declare && self.hand.is_concealed() {
            let cost = WEIGHTS.later_riichi * self.outlook.cost_of_declaring(closed.win, true);
            // A poor hand would keep its stick.
            closed.points = (closed.points - cost).max(closed.points / 2.0);
        }
        [closed, ready.open.prospect(fading, is_furiten)]
    }

    /// Works out a node's prospects from those of the nodes after it.
    fn settle(&mut self, place: usize) {
        let node = &self.nodes[place];
        if node.next.is_empty() {
            return;
        }
        let mut closed = Vec::with_capacity(2 * Tile::KINDS);
        let mut open = Vec::with_capacity(Tile::KINDS);
        for (kind, next) in self.steps(node) {
            let drawn = self.drawn(node, kind);
            let claimed = drawn * self.claimed(node, kind);
            closed.push((drawn, &next.closed));
            closed.extend((claimed > 0.0).then_some((claimed, &next.open)));
            open.push((drawn + claimed, &next.open));
        }
        let fading = self.outlook.fading(node.distance);
        let closed = node.closed.bettered(&closed, fading);
        let open =
            if self.hand.is_concealed() { node.open.bettered(&open, fading) } else { closed };
        self.nodes[place].closed = closed;
        self.nodes[place].open = open;
    }

    fn steps(&self, node: &Node) -> impl Iterator<Item = (Tile, &Node)> {
        let gained = node.gained;
        node.next.iter().map(move |kind| (kind, &self.nodes[self.places[&gained.plus(kind)]]))
    }

    /// The rate at which a kind is drawn.
    #[inline]
    fn drawn(&self, node: &Node, kind: Tile) -> f32 {
        self.outlook.drawn(self.outlook.live.copies(kind).saturating_sub(node.gained.count(kind)))
    }

    /// How many times as often it can be claimed.
    #[inline]
    fn claimed(&self, node: &Node, kind: Tile) -> f32 {
        let held = |kind| self.hand.concealed()[kind] + node.gained.count(kind);
        let fills =
            |low: Tile| (0..3).map(|up| low.up(up)).all(|other| other == kind || held(other) > 0);
        if held(kind) >= 2 {
            self.outlook.for_pung(kind)
        } else if Kinds::chows_through(kind).iter().any(fills) {
            self.outlook.for_chow(kind)
        } else {
            0.0
        }
    }
}

/// Whether a ready hand can do without a discard.
#[inline]
fn serves(ready: &Ready, discard: Option<Tile>) -> bool {
    discard.is_none_or(|kind| ready.spare.has(kind))
}
