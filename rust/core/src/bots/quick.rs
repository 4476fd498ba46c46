//! A player who knows shanten and live tiles, and never defends.

use std::cmp::Reverse;

use crate::error::Result;
use crate::hand::Hand;
use crate::plan::opening::{gift_cost, void_cost};
use crate::referee::{Action, View};
use crate::scoring::{Win, rate_checked};
use crate::shape::{Next, Target, for_each_discard, seek, shanten};
use crate::tile::{Player, Tile};

/// How many of the nearest complete hands must count, for a claim to be made.
const SAMPLE: u32 = 12;

/// The action of a player who wins when they can, and else keeps the lowest shanten and the most
/// live tiles. They claim when that lowers the shanten and the nearest complete hands still count.
///
/// # Errors
///
/// If the view has no legal action, or more copies of a tile than the set has.
pub fn quick(view: &View) -> Result<Action> {
    let (player, hand) = view.chooser()?;
    let legal = || view.legal.iter().copied();
    let mildest = view.legal[0];
    if view.legal.len() == 1 {
        return Ok(mildest);
    }
    if let Some(action) = legal().find(|action| matches!(action, Action::Win | Action::Abort)) {
        return Ok(action);
    }
    let cost = |action: &Action| match *action {
        Action::Void(suit) => void_cost(hand, view.rules.table(), suit),
        Action::Give(tile) => gift_cost(hand, view.rules.table(), tile),
        _ => u32::MAX,
    };
    match mildest {
        Action::Void(_) | Action::Give(_) => Ok(legal().min_by_key(cost).unwrap_or(mildest)),
        Action::Pass => claim(view, player, hand),
        _ => turn(view, hand),
    }
}

fn turn(view: &View, hand: &Hand) -> Result<Action> {
    let table = view.rules.table();
    let live = view.live(hand)?;
    let mut ranks = [(i8::MAX, Reverse(0)); Tile::COUNT];
    for_each_discard(hand, table, &live, |discard| {
        ranks[discard.tile.kind().index()] = (discard.shanten, Reverse(discard.count));
    })?;
    let rank = |tile: Tile| ranks[tile.kind().index()];
    let tiles = view.legal.iter().filter_map(|action| action.discarded());
    let Some(tile) = tiles.min_by_key(|&tile| (rank(tile), tile.is_red(), centrality(tile))) else {
        return Ok(view.legal[0]);
    };
    let (nearest, Reverse(count)) = rank(tile);
    let mut chosen = Action::Discard(tile);
    for &action in &view.legal {
        match action {
            Action::Riichi(own) | Action::Ready(own) if own == tile && count > 0 => chosen = action,
            Action::ConcealedKong(_) | Action::AddedKong(_) | Action::Kita
                if shanten(&view.after_call(hand, action)?, table)? <= nearest =>
            {
                return Ok(action);
            }
            _ => {}
        }
    }
    Ok(chosen)
}

/// How many chows a tile can be in.
fn centrality(tile: Tile) -> u8 {
    if tile.is_honour() { 0 } else { tile.number().min(10 - tile.number()).min(3) }
}

fn claim(view: &View, player: Player, hand: &Hand) -> Result<Action> {
    let table = view.rules.table();
    let facts = Win::new(view.seat_of(player), view.round);
    let mut chosen = Action::Pass;
    let mut nearest = shanten(hand, table)?;
    for &action in &view.legal[1..] {
        let after = view.after_call(hand, action)?;
        let distance = shanten(&after, table)?.max(0);
        let gains = distance < nearest || distance == nearest && matches!(action, Action::Kong(_));
        if gains && nearest_count(view, &after, facts, distance as u8 + 1) {
            chosen = action;
            nearest = distance;
        }
    }
    Ok(chosen)
}

/// Whether the first complete hands that lack so many tiles would all be valid wins on a discard.
fn nearest_count(view: &View, hand: &Hand, facts: Win, missing: u8) -> bool {
    let table = view.rules.table();
    let distance = missing + table.wilds_in(hand);
    let mut valid = 0;
    let mut all_count = true;
    seek(hand, table, distance..=distance, &mut |target: &Target| {
        let complete = hand.holding(&target.tiles);
        let win = facts.on(target.lacking.iter().next().unwrap_or_default());
        let rating = rate_checked(&complete, &win, Some(&target.split), &view.rules);
        all_count = rating.is_ok_and(|rating| rating.valid);
        valid += u32::from(all_count);
        if all_count && valid < SAMPLE { Next::Go } else { Next::Stop }
    });
    all_count && valid > 0
}
