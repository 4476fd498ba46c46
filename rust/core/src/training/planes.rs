//! A view as planes, each of which has a number for every kind.

use crate::hand::row::EACH_BYTE;
use crate::hand::{MeldKind, NORTH};
use crate::named::{Named, named};
use crate::referee::{PlayerView, View};
use crate::tile::{Kinds, Player, Tile};

type Plane = [u8; Tile::KINDS];
type PlayerPlanes = [Plane; Each::ALL.len()];

const REDS: [Tile; 3] =
    [Tile::at(Tile::KINDS), Tile::at(Tile::KINDS + 1), Tile::at(Tile::KINDS + 2)];

named! {
    /// The planes that come first.
    pub enum Own: "plane" {
        Hand1 = "hand_1",
        Hand2 = "hand_2",
        Hand3 = "hand_3",
        Hand4 = "hand_4",
        Reds = "hand_reds",
        Jokers = "jokers",
        Drawn = "drawn",
        Offered = "offered",
        Given = "given",
        Wild = "wild",
        Indicators = "indicators",
        Seen = "seen",
        Round = "round",
        Left = "left",
        Honba = "honba",
        Sticks = "sticks",
        Furiten = "furiten",
    }
}

named! {
    /// The planes of each player, which follow in turn order from the viewer's own.
    pub enum Each: "plane" {
        Seat = "seat",
        Turn = "turn",
        Lead = "lead",
        Discards = "discards",
        FromHand = "from_hand",
        LastDiscarded = "last_discarded",
        Passed = "passed",
        Declared = "declared",
        Melded = "melded",
        ConcealedKongs = "concealed_kongs",
        Reds = "reds",
        Bonus = "bonus",
        Void = "void",
        Won = "won",
    }
}

#[inline]
pub fn count(players: usize) -> usize {
    Own::ALL.len() + players * Each::ALL.len()
}

pub fn names(players: usize) -> Vec<String> {
    let of_player = |turns| Each::ALL.iter().map(move |plane| format!("{plane}_{turns}"));
    Own::ALL.iter().map(Own::to_string).chain((0..players).flat_map(of_player)).collect()
}

/// Fills planes that hold zeros.
#[inline]
pub fn write(view: &View, planes: &mut [Plane]) {
    let (own, each) = planes.split_at_mut(Own::ALL.len());
    write_own(view, own);
    let total = view.points.iter().fold(0i64, |sum, &points| sum.saturating_add(points));
    let mean = total / view.points.len().max(1) as i64;
    for (turns, planes) in each.as_chunks_mut().0.iter_mut().enumerate() {
        let player = view.rules.seats().player_after(view.player.unwrap_or_default(), turns);
        write_player(view, player, planes);
        fill(&mut planes[Each::Lead.index()], lead(view, player, mean));
    }
}

fn write_own(view: &View, planes: &mut [Plane]) {
    if let Some(hand) = &view.hand {
        for (plane, fewer) in planes[..=Own::Hand4.index()].iter_mut().zip(0..) {
            *plane = hand.counts().map(|count| u8::from(count > fewer));
        }
        for red in REDS {
            planes[Own::Reds.index()][red.kind().index()] = hand.count(red);
        }
        fill(&mut planes[Own::Jokers.index()], hand.jokers());
    }
    add(&mut planes[Own::Drawn.index()], view.drawn);
    add(&mut planes[Own::Offered.index()], view.offered);
    add(&mut planes[Own::Given.index()], view.given);
    add(&mut planes[Own::Wild.index()], view.rules.table().wilds());
    add(&mut planes[Own::Indicators.index()], view.dora);
    let seen = &mut planes[Own::Seen.index()];
    seen.copy_from_slice(&view.seen[..Tile::KINDS]);
    for red in REDS {
        seen[red.kind().index()] = seen[red.kind().index()].saturating_add(view.seen[red.index()]);
    }
    add(&mut planes[Own::Round.index()], [view.round.tile()]);
    fill(&mut planes[Own::Left.index()], view.left);
    fill(&mut planes[Own::Honba.index()], view.honba.max(view.streak));
    fill(&mut planes[Own::Sticks.index()], view.sticks);
    fill(&mut planes[Own::Furiten.index()], view.furiten);
}

fn write_player(view: &View, player: Player, planes: &mut PlayerPlanes) {
    let shown = &view.players[player];
    add(&mut planes[Each::Seat.index()], [view.seat_of(player).tile()]);
    fill(&mut planes[Each::Turn.index()], view.turn == player);
    write_river(shown, planes);
    planes[Each::Passed.index()] = ones(shown.passed);
    let mut concealed_kongs = 0;
    for meld in &shown.melds {
        concealed_kongs +=
            u8::from(matches!(meld.kind(), MeldKind::ConcealedKong | MeldKind::Unknown));
        meld.tally(|tile, copies| {
            let kind = tile.kind().index();
            planes[Each::Melded.index()][kind] += copies;
            planes[Each::Reds.index()][kind] += u8::from(tile.is_red());
        });
    }
    planes[Each::Melded.index()][NORTH.index()] += shown.norths.min(4);
    fill(&mut planes[Each::ConcealedKongs.index()], concealed_kongs);
    for tile in shown.bonus.iter().filter(|tile| tile.is_bonus()) {
        planes[Each::Bonus.index()][usize::from(tile.number()) - 1] = 1;
    }
    add(
        &mut planes[Each::Void.index()],
        shown.void.map_or(Kinds::NONE, |suit| Kinds::suit(suit.index())),
    );
    add(&mut planes[Each::Won.index()], shown.won.iter().copied());
}

fn write_river(shown: &PlayerView, planes: &mut PlayerPlanes) {
    let river = &shown.river;
    planes[Each::Discards.index()] = river.tally.all;
    planes[Each::FromHand.index()] = river.tally.from_hand;
    planes[Each::LastDiscarded.index()] = river.tally.last;
    for red in REDS {
        planes[Each::Reds.index()][red.kind().index()] = river.tally.lying[red.index()];
    }
    fill(
        &mut planes[Each::Declared.index()],
        river.declared_at.map_or(0, |at| at.saturating_add(1)),
    );
}

/// 128, and one more or less for each ten of the smallest payment above or below the table's mean.
fn lead(view: &View, player: Player, mean: i64) -> i64 {
    let own = view.points.get(player.index()).unwrap_or(&mean);
    (own.saturating_sub(mean) / (10 * i64::from(view.rules.customs().step))).clamp(-128, 127) + 128
}

/// Counts tiles by kind. A joker or a bonus tile has no place.
#[inline]
fn add(plane: &mut Plane, tiles: impl IntoIterator<Item = Tile>) {
    for tile in tiles {
        if let Some(count) = plane.get_mut(tile.kind().index()) {
            *count += 1;
        }
    }
}

/// Gives every kind one number, which stops at 255.
#[inline]
fn fill(plane: &mut Plane, number: impl TryInto<u8>) {
    plane.fill(number.try_into().unwrap_or(u8::MAX));
}

/// A 1 for each of these kinds.
#[inline]
fn ones(kinds: Kinds) -> Plane {
    // The product has the byte eight times, and the mask keeps a different bit of each.
    let spread = |byte: u8| (u64::from(byte) * EACH_BYTE) & 0x8040_2010_0804_0201;
    let lowered = |word: u64| (word + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE;
    let words = kinds.bits().to_le_bytes().map(|byte| lowered(spread(byte)).to_le_bytes());
    *words.as_flattened().first_chunk().expect("a set of kinds has 64 bits")
}
