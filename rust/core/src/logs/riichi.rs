//! What the riichi formats have in common.

use super::record::{Hands, ToldHand};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::named::Named;
use crate::referee::{Action, Event, Move, Start, Step};
use crate::rules::{Rules, Value};
use crate::rulesets::Book;
use crate::rulesets::riichi::RiichiBook;
use crate::scoring::Indicators;
use crate::tile::{Player, Tile, Wind};

/// What a file says about its table.
pub struct Lobby {
    pub players: usize,
    pub is_mahjong_soul: bool,
    pub red_fives: bool,
    pub open_tanyao: bool,
}

impl Lobby {
    pub fn rules(&self) -> Result<Rules> {
        let preset: Rules = match (self.players, self.is_mahjong_soul) {
            (3, false) => "sanma",
            (3, true) => "mahjong_soul_sanma",
            (_, false) => "riichi",
            (_, true) => "mahjong_soul",
        }
        .parse()?;
        if self.red_fives && self.open_tanyao {
            return Ok(preset);
        }
        preset.with(&[
            ("red_fives", Value::Flag(self.red_fives)),
            ("open_tanyao", Value::Flag(self.open_tanyao)),
        ])
    }
}

/// For a file that does not say: there are red fives, unless some hand shows four plain ones.
pub fn seems_to_have_reds(hands: &Hands) -> bool {
    let mut has_four_plain = false;
    for ToldHand { script, .. } in &hands.0 {
        let drawn = script.steps.iter().filter_map(|step| match *step {
            Step::Draw(_, tile) => Some(tile),
            _ => None,
        });
        let dealt = script.dealt.0.iter().flatten().chain(&script.dora).chain(&script.ura);
        let mut fives = [0; 3];
        for tile in dealt.copied().chain(drawn).filter(|tile| tile.red().is_some()) {
            if tile.is_red() {
                return true;
            }
            fives[tile.suit()] += 1;
        }
        has_four_plain |= fives.contains(&4);
    }
    !has_four_plain
}

/// The table at Tenhou's number of a hand: 0 for East 1, and 4 for South 1 among three players too.
pub fn start_at(hand: u32, honba: u32, sticks: u32) -> Result<Start> {
    let Some(&round) = Wind::ALL.get(hand as usize / 4) else {
        refuse!(Log, "no hand has the number {hand}");
    };
    Ok(Start { round, dealer: Player::ALL[hand as usize % 4], honba, sticks, ..Start::default() })
}

#[inline]
pub fn discard(player: Player, tile: Tile, is_riichi: bool, held: bool) -> Step {
    let action = if is_riichi { Action::Riichi(tile) } else { Action::Discard(tile) };
    Step::Turn(player, Move { action, held })
}

/// The kind of a kong, unless its tiles are not four alike.
pub fn kong_kind(tiles: impl IntoIterator<Item = Tile>) -> Result<Tile> {
    match Vec::from_iter(tiles.into_iter().map(Tile::kind))[..] {
        [kind, a, b, c] if [a, b, c] == [kind; 3] => Ok(kind),
        _ => refuse!(Log, "a kong is not of four alike"),
    }
}

pub fn add_indicator(indicators: &mut Indicators, tile: Tile) -> Result<()> {
    if indicators.try_push(tile).is_some() {
        refuse!(Log, "there are more than five indicators");
    }
    Ok(())
}

pub fn indicators(tiles: impl IntoIterator<Item = Tile>) -> Result<Indicators> {
    let mut indicators = Indicators::new();
    tiles.into_iter().try_for_each(|tile| add_indicator(&mut indicators, tile))?;
    Ok(indicators)
}

/// The book of some rules, unless a riichi format cannot hold their games.
pub fn expect_riichi<'a>(rules: &'a Rules, format: &str) -> Result<&'a dyn RiichiBook> {
    let is_plain = rules.table().wilds().is_empty()
        && rules.tiles().iter().all(|tile| tile.has_kind())
        && !rules.turns_wild();
    match rules.book() {
        Book::Riichi(book) if is_plain => Ok(book),
        Book::Sanma(book) if is_plain => Ok(book),
        _ => refuse!(
            Rules,
            "{format} holds only riichi without wilds, and not these {} rules",
            rules.preset()
        ),
    }
}

/// The error for an event that a riichi format has no word for.
pub fn unwritable(event: &Event, format: &str) -> Error {
    let kind = serde_json::to_value(event).unwrap_or_default()["kind"].take();
    Error::new(ErrorKind::Rules, format_args!("{format} has no word for the event {kind}"))
}
