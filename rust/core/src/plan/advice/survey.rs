//! Where each discard leaves a hand, if it plays to win.

use super::lattice::Lattice;
use super::outlook::{Outlook, Prospect, Waiting};
use super::ways::{Depth, Search, Ways};
use super::weights::WEIGHTS;
use crate::error::Result;
use crate::hand::{Counts, Hand};
use crate::shape::{Form, NO_BOUND, Table, missing_and_useful};
use crate::tile::{Kinds, Tile};

/// The live tiles that usually help a hand that lacks one tile, two, and so on.
const WIDTHS: [u8; 7] = [5, 16, 30, 44, 56, 66, 74];

/// A hand between turns, and its ways on.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// The kind that was discarded.
    pub discard: Option<Tile>,
    pub waiting: Waiting,
    pub prospect: Prospect,
    /// The points from ways that the search did not reach, roughly.
    pub beyond: f32,
    /// How far the nearest valid win is, and what brings it nearer.
    pub shanten: i8,
    pub useful: Kinds,
    /// The form aimed at; and unless that is too far to say, a ready hand's tiles and its best wait.
    pub form: Option<Form>,
    pub aim: Option<(Counts, Tile)>,
}

#[derive(Clone)]
pub struct Survey {
    pub standings: Vec<Standing>,
    /// How many tiles ahead the search saw.
    pub horizon: u8,
}

impl Survey {
    /// Each of these discards from a full hand; or a waiting hand as it is.
    pub fn new(outlook: &Outlook, hand: &Hand, kinds: Kinds, depth: &Depth) -> Result<Self> {
        let discards = if hand.is_full() { kinds.iter().map(Some).collect() } else { vec![None] };
        let table = outlook.view.rules.table();
        let usual_form =
            if table.has(Form::Standard) { table.only(Form::Standard) } else { *table };
        let ways = Search::run(outlook, hand, depth);
        let mut standings = Vec::new();
        for &discard in &discards {
            let discarded = discard.map(|kind| hand.plainest(kind));
            let rest = discarded.map_or(*hand, |tile| hand.minus(tile));
            // With no discard to weigh now, riichi is still to come.
            let declares = outlook.will_declare && discard.is_none();
            let waiting = outlook.waiting(&rest, discarded, declares)?;
            let mut standing = Standing { discard, waiting, ..Standing::default() };
            standing.estimate(outlook, &rest, &usual_form, &ways);
            if let Some(kind) = waiting.best {
                standing.aim = Some((*rest.concealed(), kind));
            }
            standings.push(standing);
        }
        let now = standings.iter().map(|standing| standing.waiting.prospect);
        let lattice = Lattice::solve(outlook, hand, &ways, &discards, now);
        for (lane, standing) in standings.iter_mut().enumerate() {
            standing.follow(&lattice, lane, &ways);
        }
        Ok(Self { standings, horizon: ways.horizon })
    }

    pub fn after(&self, discard: Tile) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.discard == Some(discard.kind()))
    }
}

impl Standing {
    /// Fills in what shanten and live tiles alone suggest.
    fn estimate(&mut self, outlook: &Outlook, hand: &Hand, table: &Table, ways: &Ways) {
        let (missing, useful) = missing_and_useful(hand, table, NO_BOUND);
        let mut chance = 1.0;
        let mut ready = 0.0;
        for gained in 0..missing.min(outlook.reach() + 1) {
            let lacking = missing - gained;
            let usual = WIDTHS[usize::from(lacking - 1).min(WIDTHS.len() - 1)];
            let mut rate =
                outlook.drawn(if gained == 0 { outlook.live.total(useful) } else { usual });
            if lacking == 1 {
                ready = chance;
                rate *= 1.0 + 3.0 * WEIGHTS.win;
            }
            chance *= rate / (rate + outlook.fading(gained));
        }
        let win = if missing <= outlook.reach() { chance * ways.valid_share() } else { 0.0 };
        let points = win * (outlook.usual + outlook.relief());
        // The farther a hand has to go, the more of its ways lie out of sight.
        self.beyond = points * f32::from(missing);
        self.shanten = (missing as i8 - 1).max(ways.horizon as i8);
        if missing > ways.horizon {
            let points = points * WEIGHTS.rough;
            self.prospect = Prospect { points, gross: points, win: win * WEIGHTS.rough, ready };
            self.useful = useful;
            self.form = (missing < NO_BOUND).then(|| table.forms().next()).flatten();
        }
    }

    /// Puts what the search found in place of the estimate, where that is better.
    fn follow(&mut self, lattice: &Lattice, lane: usize, ways: &Ways) {
        let found = lattice.prospect(lane);
        if found.points < self.prospect.points && self.waiting.valid.is_empty() {
            self.prospect.ready = self.prospect.ready.max(found.ready);
            return;
        }
        self.prospect = Prospect { ready: found.ready.max(self.prospect.ready), ..found };
        if !self.waiting.valid.is_empty() {
            self.shanten = 0;
            self.useful = self.waiting.valid;
            self.form = None;
        } else if let Some(ready) = lattice.likeliest(lane) {
            let nearest =
                lattice.readies(lane).next().map_or(ready.distance, |ready| ready.distance);
            let as_near = lattice.readies(lane).take_while(|ready| ready.distance == nearest);
            let (aim, winning) = ready.best;
            let aim = &ways.aims[aim];
            self.shanten = nearest as i8;
            self.useful = as_near.fold(Kinds::NONE, |useful, ready| useful | ready.gained.kinds());
            self.form = Some(aim.split.form);
            let mut tiles = aim.tiles;
            tiles[winning] -= 1;
            self.aim = Some((tiles, winning));
        }
    }
}
