//! The choices before play: the suit to go without, and the tiles to give away.

use crate::hand::Hand;
use crate::named::Named;
use crate::rules::Suit;
use crate::shape::{Table, Void};
use crate::tile::{Kinds, Tile};

/// How much a hand loses by going without a suit. Only the order of the costs means anything.
pub fn void_cost(hand: &Hand, table: &Table, suit: Suit) -> u32 {
    suit_cost(hand, table, suit.index())
}

/// The same for giving a tile away. Where a suit will be void, the weakest suit goes first.
pub fn gift_cost(hand: &Hand, table: &Table, tile: Tile) -> u32 {
    if table.wilds().has(tile.kind()) || !tile.has_kind() {
        return u32::MAX - 1;
    }
    let of_suit = if table.void == Void::None { 0 } else { suit_cost(hand, table, tile.suit()) };
    100 * of_suit + ties(hand, table, tile.kind())
}

fn suit_cost(hand: &Hand, table: &Table, suit: usize) -> u32 {
    let kinds = Kinds::suit(suit) - table.wilds();
    let cost = |kind| u32::from(hand.concealed()[kind]) * (12 + ties(hand, table, kind));
    kinds.iter().map(cost).sum()
}

/// How closely a tile of a kind is tied to the hand's others.
pub fn ties(hand: &Hand, table: &Table, kind: Tile) -> u32 {
    let held = hand.concealed();
    let twins = 4 * u32::from(held[kind].saturating_sub(1));
    if !table.allows_chows(|| 1) {
        return twins;
    }
    let in_chow = |low: Tile| (0..3).filter(|&up| held[low.up(up)] > 0).count() as u32;
    twins + Kinds::chows_through(kind).iter().map(|low| in_chow(low).saturating_sub(1)).sum::<u32>()
}
