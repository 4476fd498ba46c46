//! The parser. It accounts for every character: what it cannot read, it refuses by position.
//!
//! `spelling` lists the ways that people write things, and `token` turns a text into the few signs
//! that those stand for. A [`Span`] of tokens is then read by `items`, which hands each sort of item
//! to a file of its own. So a new word or character is one more entry in `spelling`.
//!
//! `plain` and `printed` are quicker ways through the commonest texts. They refuse nothing.

mod advice;
mod botzone;
mod digits;
mod items;
mod list;
mod majiang;
mod melds;
mod plain;
mod printed;
mod span;
mod spelling;
mod token;
mod words;

use std::iter::repeat_n;
use std::str::FromStr;

use tinyvec::TinyVec;

use span::Span;
use token::{Sign, Token};

use super::{Counts, Hand, Meld, NORTH, Pile, Sets};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::tile::Tile;
pub(super) use advice::as_meld;

/// The longest text that is read, in characters.
pub const MAX_TEXT: usize = 1000;

/// The word that an extracted north is written with.
pub const KITA: &str = "kita";

/// Every tile in a text, those of its melds included, with no limit on size or copies.
///
/// ```
/// assert_eq!(pungchow::engine::parse_tiles("19m pung(EEE)")?.len(), 5);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the text cannot be read, or one of its melds is no meld.
pub fn parse_tiles(text: &str) -> Result<Vec<Tile>> {
    let mut found = Found::default();
    read(text, None, &mut found)?;
    let tiles = found.unmelded().chain(found.melds.iter().flat_map(|meld| meld.tiles()));
    Ok(tiles.collect())
}

/// The melds in a text that holds nothing else.
///
/// # Errors
///
/// If the text cannot be read, or holds anything but real melds.
pub fn parse_melds(text: &str) -> Result<Vec<Meld>> {
    let mut found = Found::default();
    read(text, None, &mut found)?;
    if let Some(tile) = found.unmelded().next() {
        let advice = as_meld(&found.tiles);
        let advice = advice.unwrap_or_else(|| "write one as chow(123m) or pung(555z)".into());
        refuse!(Hand, "{tile} is outside any meld; {advice}");
    }
    Ok(found.melds.to_vec())
}

/// The suit that a text names, by its letter or by any of its words.
pub fn suit_named(text: &str) -> Option<usize> {
    match token::tokens(text.trim())[..] {
        [Token { sign: Sign::Suit(suit), .. }] => Some(suit.into()),
        [Token { sign: Sign::Ascii(letter), .. }] => spelling::suit(letter),
        _ => None,
    }
}

impl Hand {
    /// The hand that a text spells. `str::parse` reads one of four sets.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or its tiles make no legal hand.
    #[inline(always)]
    pub fn parse(text: &str, sets: Sets) -> Result<Self> {
        fn parse(text: &str, sets: Sets) -> Result<Hand> {
            if let Some(hand) = plain::suit_first_hand(text, sets) {
                return Ok(hand);
            }
            let mut found = Found::default();
            let mut pile = Pile::new(Counts::EMPTY, sets);
            read(text, Some(sets), &mut found)?;
            found.tiles.iter().for_each(|&tile| pile.add(tile));
            (0..found.norths).for_each(|_| pile.add_north());
            pile.with_melds(&found.melds)
        }
        plain::hand(text, sets).map_or_else(|| parse(text, sets), Ok)
    }
}

impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Sets::Four)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(tile) = plain::tile(text.as_bytes()) {
            return Ok(tile);
        }
        let mut found = Found::default();
        read(text, None, &mut found)?;
        found.only_tile().ok_or_else(|| {
            let kind = ErrorKind::Notation { position: 0 };
            Error::new(kind, format_args!("expected one tile, such as 3m, not {text:?}"))
        })
    }
}

/// What a text holds, not yet checked as a hand.
#[derive(Default)]
struct Found {
    tiles: TinyVec<[Tile; 32]>,
    melds: TinyVec<[Meld; Sets::MOST]>,
    norths: usize,
}

impl Found {
    fn only_tile(&self) -> Option<Tile> {
        (self.tiles.len() == 1 && self.melds.is_empty() && self.norths == 0).then(|| self.tiles[0])
    }

    fn unmelded(&self) -> impl Iterator<Item = Tile> {
        self.tiles.iter().copied().chain(repeat_n(NORTH, self.norths))
    }

    /// How many of the tiles outside melds count towards a hand's size.
    fn concealed(&self) -> usize {
        self.tiles.iter().filter(|tile| !tile.is_bonus()).count()
    }

    fn size(&self) -> usize {
        self.concealed() + 3 * self.melds.len()
    }
}

/// Reads a whole text. `sets` is given if it is meant as a hand.
fn read(text: &str, sets: Option<Sets>, found: &mut Found) -> Result<()> {
    if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
        let kind = ErrorKind::Notation { position: MAX_TEXT };
        return Err(Error::new(kind, "the text is longer than the limit of 1,000 characters"));
    }
    if printed::read(text, found).is_some() {
        return Ok(());
    }
    *found = Found::default();
    let tokens = token::tokens(text);
    let source = span::Text { typed: text, tokens: &tokens, sets };
    let whole = Span::whole(&source);
    whole.refuse_botzone()?;
    whole.read(found).map_err(|error| whole.botzone_instead_of(error))
}
