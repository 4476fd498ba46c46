//! Tiles, counts, melds and hands.

use pungchow::engine::batch::Row;
use pungchow::engine::{ErrorKind, Hand, Meld, Sets, Tile, Wind, parse_melds, parse_tiles};
use pyo3::buffer::PyUntypedBuffer;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};
use tinyvec::TinyVec;

use super::plain::{digits, is_integer, items, named, optional, text};
use crate::Object;
use crate::array::{Array, bad_count};
use crate::classes::PyHand;
use crate::error::{Result, refusal, refuse, wrong_type};
use crate::objects::objects;

pub type Tiles = TinyVec<[Tile; 24]>;

/// A `Tile`, and nothing else.
#[inline]
pub fn tile_member(object: &Object) -> Option<Tile> {
    objects().is_tile(object).then(|| Tile::from_index(object.extract::<u8>().ok()?.into()))?
}

/// A `Tile` or its text.
#[inline]
pub fn tile(object: &Object) -> Result<Tile> {
    match (tile_member(object), object.cast::<PyString>()) {
        (Some(tile), _) => Ok(tile),
        (_, Ok(string)) => Ok(text(string)?.parse()?),
        _ => Err(wrong_type("a Tile or its text (TILES[k] is the tile of an index)", object)),
    }
}

/// A `Hand`, its text, 34 counts, or a sequence of tiles. Only a `Hand` knows its own `sets`.
#[inline]
pub fn hand(object: &Object, sets: Sets) -> Result<Hand> {
    if let Ok(hand) = object.cast_exact::<PyHand>() {
        return Ok(hand.get().0);
    }
    Ok(match object.cast::<PyString>() {
        Ok(string) => Hand::parse(&text(string)?, sets)?,
        Err(_) => match collection(object, "a hand")? {
            Collection::Counts(counts) => Hand::from_counts(&counts, sets)?,
            Collection::Tiles(tiles) => Hand::from_tiles(&tiles, &[], sets)?,
        },
    })
}

/// Any number of tiles, in any form that a hand takes, or one tile alone.
pub fn tiles(object: &Object, argument: &str) -> Result<Tiles> {
    if let Some(tile) = tile_member(object) {
        return Ok(Tiles::from_iter([tile]));
    }
    if let Ok(hand) = object.cast_exact::<PyHand>() {
        let hand = &hand.get().0;
        let melded = hand.melds().iter().flat_map(|meld| meld.tiles());
        let norths = std::iter::repeat_n(Wind::North.tile(), hand.norths().into());
        return Ok(hand.tiles().chain(melded).chain(norths).chain(hand.bonus()).collect());
    }
    Ok(match object.cast::<PyString>() {
        Ok(string) => parse_tiles(&text(string)?)?.into_iter().collect(),
        Err(_) => match collection(object, argument)? {
            Collection::Tiles(tiles) => tiles,
            Collection::Counts(counts) => (Tile::all().zip(counts))
                .flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()))
                .collect(),
        },
    })
}

/// The tiles of an argument that may be left out, or be `None`.
#[inline]
pub fn optional_tiles(object: Option<&Object>, argument: &str) -> Result<Tiles> {
    match object {
        Some(object) if !object.is_none() => tiles(object, argument),
        _ => Ok(Tiles::new()),
    }
}

/// 34 counts, and nothing else.
pub fn counts(object: &Object) -> Result<Row> {
    match collection(object, "34 counts")? {
        Collection::Counts(counts) => Ok(counts),
        Collection::Tiles(tiles) if tiles.is_empty() => Err(not_34(0)),
        Collection::Tiles(_) => refuse!(Type, "expected 34 counts, not tiles"),
    }
}

/// The text of some melds, or a sequence of `Meld`s and texts.
pub fn melds(object: &Object) -> Result<Vec<Meld>> {
    let one = |item: &Object| match item.cast::<PyString>() {
        Ok(string) => Ok(parse_melds(&text(string)?)?),
        Err(_) => Ok(vec![meld(item)?]),
    };
    if object.is_instance_of::<PyString>() {
        return one(object);
    }
    let items = items(object, "melds", ErrorKind::Hand)?;
    Ok(items.iter().map(one).collect::<Result<Vec<_>>>()?.concat())
}

/// A `Meld`.
pub fn meld(object: &Object) -> Result<Meld> {
    if !objects().meld.includes(object)? {
        return Err(wrong_type("a Meld or its text", object));
    }
    let kind = named(&object.getattr("kind")?, "kind")?;
    let meld = Meld::new(kind, &tiles(&object.getattr("tiles")?, "tiles")?)?;
    let claimed = optional(&object.getattr("claimed")?, tile)?;
    match (claimed, optional(&object.getattr("source")?, |source| named(source, "source"))?) {
        (Some(tile), Some(source)) => Ok(meld.claimed(tile, source)?),
        (None, None) => Ok(meld),
        _ => refuse!(Hand, "{meld} needs both claimed and source, or neither"),
    }
}

enum Collection {
    Counts(Row),
    Tiles(Tiles),
}

/// Counts or tiles: the type of the elements decides.
fn collection(object: &Object, what: &str) -> Result<Collection> {
    if let Ok(bytes) = object.cast::<PyBytes>() {
        let counts = Row::try_from(bytes.as_bytes()).map_err(|_| not_34(bytes.as_bytes().len()))?;
        return match counts.iter().position(|&count| count > 4) {
            Some(kind) => Err(bad_count(kind, counts[kind])),
            None => Ok(Collection::Counts(counts)),
        };
    }
    if let Some(counts) = plain_counts(object) {
        return Ok(Collection::Counts(counts));
    }
    if let Some(buffer) = numeric_buffer(object) {
        return Ok(Collection::Counts(Array::new(buffer, 1)?.only_row()?));
    }
    let items = items(object, what, ErrorKind::Hand)?;
    if !items.first().is_some_and(is_integer) {
        // Collecting into a `TinyVec` reads on past an error, and would report the wrong item.
        let mut tiles = Tiles::new();
        items.iter().try_for_each(|item| tile_in_sequence(item).map(|tile| tiles.push(tile)))?;
        return Ok(Collection::Tiles(tiles));
    }
    if let Some(other) = items.iter().find(|item| !is_integer(item)) {
        return Err(wrong_type("every count to be an integer", other));
    }
    if items.len() != Tile::KINDS {
        return Err(not_34(items.len()));
    }
    let mut counts = [0; Tile::KINDS];
    for (kind, item) in items.iter().enumerate() {
        let count = item.extract().ok().filter(|&count: &u8| count <= 4);
        counts[kind] = count.ok_or_else(|| bad_count(kind, digits(item)))?;
    }
    Ok(Collection::Counts(counts))
}

/// A list or tuple of 34 `int`s from 0 to 4, known by their addresses without reading them.
#[inline]
pub fn plain_counts(object: &Object) -> Option<Row> {
    let known = objects().counts.each_ref().map(|count| count.as_ptr().addr());
    let read = |items: &[Object]| {
        let items: &[Object; Tile::KINDS] = items.try_into().ok()?;
        // They lie in one array, so the distance gives the value. The comparison proves it.
        // An `int` is 48 bytes without the GIL, and otherwise a power of two.
        let shift = known[1].wrapping_sub(known[0]).trailing_zeros();
        let divisor = if cfg!(Py_GIL_DISABLED) { 3 } else { 1 };
        let mut counts = [0; Tile::KINDS];
        for (count, item) in counts.iter_mut().zip(items) {
            let value = (item.as_ptr().addr().wrapping_sub(known[0]) >> shift) / divisor;
            *count = (*known.get(value)? == item.as_ptr().addr()).then_some(value as u8)?;
        }
        Some(counts)
    };
    if let Ok(tuple) = object.cast_exact::<PyTuple>() {
        return read(tuple.as_slice());
    }
    let list = object.cast_exact::<PyList>().ok().filter(|list| list.len() == Tile::KINDS)?;
    if cfg!(Py_GIL_DISABLED) {
        return read(list.to_tuple().as_slice());
    }
    // SAFETY: the list has 34 items, and a `Bound` is laid out as a pointer. This thread holds the
    // GIL and `read` runs no Python code, so nothing changes the list meanwhile.
    read(unsafe {
        let items = (*list.as_ptr().cast::<ffi::PyListObject>()).ob_item;
        std::slice::from_raw_parts(items.cast(), Tile::KINDS)
    })
}

fn tile_in_sequence(item: &Object) -> Result<Tile> {
    match item.is_instance_of::<PyString>() || item.is_instance_of::<PyInt>() {
        true => tile(item),
        false => Err(wrong_type("tiles, tile texts or integer counts", item)),
    }
}

/// The buffer of an array of numbers. One of texts or objects is read as any other sequence.
fn numeric_buffer(object: &Object) -> Option<PyUntypedBuffer> {
    if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        return None;
    }
    let holds_numbers = |buffer: &PyUntypedBuffer| {
        buffer.format().to_bytes().last().is_some_and(|code| !b"Ow".contains(code))
    };
    PyUntypedBuffer::get(object).ok().filter(holds_numbers)
}

fn not_34(len: usize) -> crate::error::Error {
    let hint = "bare integers are only ever counts, and TILES[k] is the tile of an index";
    refusal(ErrorKind::Hand, format_args!("expected 34 counts, not {len}: {hint}"))
}
