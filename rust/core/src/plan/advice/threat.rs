//! What each opponent may be waiting on, and what it would cost.

use super::stakes::Stakes;
use super::weights::WEIGHTS;
use crate::plan::danger::chow_ways;
use crate::referee::{PlayerView, View};
use crate::shape::Live;
use crate::tile::{Kinds, Player, Tile};

/// One opponent. The default is no threat, as one is to oneself.
#[derive(Clone, Copy)]
pub struct Threat {
    /// The chance that they are ready.
    pub ready: f32,
    /// What dealing in would cost.
    pub loss: f32,
    /// The chance that they win on each tile, by the index of its kind.
    wins_on: [f32; Tile::COUNT],
}

impl Default for Threat {
    fn default() -> Self {
        Self { ready: 0.0, loss: 0.0, wins_on: [0.0; Tile::COUNT] }
    }
}

impl Threat {
    pub fn of(player: Player, view: &View, live: &Live) -> Self {
        let shown = &view.players[player];
        let ready = chance_of_ready(shown, view);
        let share = if shown.has_declared() { WEIGHTS.loss_declared } else { WEIGHTS.loss };
        let loss = share * Stakes::new(view, view.seat_of(player)).usual().blame;
        let mut wins_on = waits(shown, view, live);
        // Few ways are left late in a hand, but no one tile is ever near certain.
        let scale = ready * WEIGHTS.waits / wins_on.iter().sum::<f32>().max(100.0);
        wins_on.iter_mut().for_each(|weight| *weight *= scale);
        Self { ready, loss, wins_on }
    }

    /// The chance that they win on this tile.
    #[inline]
    pub fn danger(&self, tile: Tile) -> f32 {
        self.wins_on[tile.kind().index()]
    }
}

fn chance_of_ready(shown: &PlayerView, view: &View) -> f32 {
    let customs = view.rules.customs();
    if !shown.won.is_empty() {
        return f32::from(customs.winners_stay);
    }
    if shown.has_declared() {
        return 1.0;
    }
    let claims = shown.melds.iter().filter(|meld| meld.is_claimed()).count();
    let log_odds = WEIGHTS.ready_at_deal
        + WEIGHTS.ready_by_discard * shown.river.tiles.len() as f32
        + WEIGHTS.ready_by_meld * claims as f32;
    let share = if customs.has_riichi() && claims == 0 { WEIGHTS.silent } else { 1.0 };
    share / (1.0 + (-log_odds).exp())
}

/// A weight for each kind: the ways to wait on it with unseen tiles, each by how likely it is.
fn waits(shown: &PlayerView, view: &View, live: &Live) -> [f32; Tile::COUNT] {
    let table = view.rules.table();
    let discarded = Kinds::from_iter(shown.river.tiles);
    let void = shown.void.map_or(Kinds::NONE, |suit| Kinds::suit(suit as usize));
    let safe = shown.passed | void | if view.rules.has_furiten() { discarded } else { Kinds::NONE };

    let mut weights = [0.0; Tile::COUNT];
    for kind in table.kinds() - table.wilds() - safe {
        let copies = f32::from(live.copies(kind));
        let alike = if kind.is_honour() { WEIGHTS.alike_honour } else { 1.0 };
        let (two_sided, one_sided) = chow_ways(kind, live, safe);
        let mut weight = alike * copies * (copies + 1.0) / 2.0;
        weight += two_sided as f32 + WEIGHTS.one_sided * one_sided as f32;
        if discarded.has(kind) {
            weight *= WEIGHTS.own_discard;
        }
        weights[kind.index()] = weight;
    }
    weights
}
