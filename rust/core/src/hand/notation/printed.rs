//! A quick way through what a hand prints as, which is also how pickles and servers store it.

use tinyvec::ArrayVec;

use super::{Found, spelling};
use crate::hand::{Meld, MeldKind};
use crate::named::Named;
use crate::tile::{Source, Tile};

/// Reads a text that is as printed, or has mjai's capitals. Any other is left to the parser.
pub fn read(text: &str, found: &mut Found) -> Option<()> {
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        rest = match first {
            b' ' | b',' => after,
            b'0'..=b'9' => run(rest, |tile| found.tiles.push(tile))?,
            // Before a small letter a capital may start a word, as in `Ckong`.
            b'E' | b'S' | b'W' | b'N' | b'P' | b'F' | b'C'
                if !after.first().is_some_and(u8::is_ascii_lowercase) =>
            {
                found.tiles.push(spelling::capital(*first)?);
                after
            }
            _ => {
                let (meld, after) = meld(rest)?;
                found.melds.push(meld);
                after
            }
        };
    }
    Some(())
}

/// Reads `123m`, and returns what follows.
#[inline]
fn run(text: &[u8], mut add: impl FnMut(Tile)) -> Option<&[u8]> {
    let (digits, rest) = text.split_at(text.iter().position(|byte| !byte.is_ascii_digit())?);
    let suit = spelling::suit(rest[0]).filter(|_| !digits.is_empty())?;
    for digit in digits {
        add(spelling::digit(digit - b'0', suit)?);
    }
    Some(&rest[1..])
}

/// Reads `pung(555z)`, `pung(555z: 5z from left)` or `meld(?)`.
fn meld(text: &[u8]) -> Option<(Meld, &[u8])> {
    let (kind, inside) = MeldKind::ALL.iter().find_map(|&kind| {
        Some((kind, text.strip_prefix(kind.keyword().as_bytes())?.strip_prefix(b"(")?))
    })?;
    if kind == MeldKind::Unknown {
        return Some((Meld::default(), inside.strip_prefix(b"?)")?));
    }
    // There is room for one too many, so that no meld is made of the first four of more.
    let mut tiles = ArrayVec::<[Tile; 5]>::new();
    let mut rest = run(inside, |tile| _ = tiles.try_push(tile))?;
    let mut meld = Meld::new(kind, &tiles).ok()?;
    if let [b':', b' ', digit, suit, after @ ..] = rest {
        let tile = super::plain::tile(&[*digit, *suit])?;
        let from = after.strip_prefix(b" from ")?;
        let source =
            *Source::ALL.iter().find(|source| from.starts_with(source.name().as_bytes()))?;
        meld = meld.claimed(tile, source).ok()?;
        rest = &from[source.name().len()..];
    }
    Some((meld, rest.strip_prefix(b")")?))
}
