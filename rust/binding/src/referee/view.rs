//! Views as Python objects, and back.

use std::sync::Arc;

use pungchow::engine::{ByPlayer, ErrorKind, Kinds, Named, Player, Rules, Tile};
use pungchow::referee::{PlayerView, River, View};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use tinyvec::{Array, ArrayVec};

use super::action;
use crate::classes::{PyHand, PyRules};
use crate::error::{Error, Result, refusal, wrong_type};
use crate::hand::meld_object;
use crate::objects::objects;
use crate::{Object, read};

/// A `View`.
pub fn object<'py>(py: Python<'py>, view: &View) -> Result<Object<'py>> {
    let objects = objects();
    let players =
        view.rules.seats().players().iter().map(|&player| player_object(py, &view.players[player]));
    objects.view.make([
        view.player.map(Player::index).into_bound_py_any(py)?,
        PyRules(Rules::clone(&view.rules)).into_bound_py_any(py)?,
        objects.winds.optional(py, view.player.map(|player| view.seat_of(player))),
        objects.winds.get(py, view.round),
        view.dealer.index().into_bound_py_any(py)?,
        PyTuple::new(py, view.points)?.into_any(),
        view.hand.map(PyHand).into_bound_py_any(py)?,
        objects.optional_tile(py, view.drawn),
        view.left.into_bound_py_any(py)?,
        objects.tiles(py, view.dora)?,
        objects.tiles(py, Vec::from_iter(view.seen_tiles()))?,
        PyTuple::new(py, action::objects_of(py, &view.legal)?)?.into_any(),
        PyTuple::new(py, players.collect::<Result<Vec<_>>>()?)?.into_any(),
        view.honba.into_bound_py_any(py)?,
        view.sticks.into_bound_py_any(py)?,
        view.streak.into_bound_py_any(py)?,
        view.turn.index().into_bound_py_any(py)?,
        objects.optional_tile(py, view.offered),
        objects.tiles(py, view.given)?,
        view.furiten.into_bound_py_any(py)?,
    ])
}

fn player_object<'py>(py: Python<'py>, player: &PlayerView) -> Result<Object<'py>> {
    let objects = objects();
    let melds = player.melds.iter().map(|&meld| meld_object(py, meld));
    objects.player_view.make([
        objects.tiles(py, player.river.tiles().iter().copied())?,
        PyTuple::new(py, melds.collect::<Result<Vec<_>>>()?)?.into_any(),
        objects.tiles(py, player.bonus)?,
        player.concealed.into_bound_py_any(py)?,
        player.has_declared().into_bound_py_any(py)?,
        player.void.map(Named::name).into_bound_py_any(py)?,
        player.left.into_bound_py_any(py)?,
        places(py, player.river.claimed())?,
        places(py, player.river.drawn())?,
        player.river.declared_at().into_bound_py_any(py)?,
        objects.tiles(py, player.added)?,
        player.norths.into_bound_py_any(py)?,
        objects.tiles(py, player.passed)?,
        objects.tiles(py, player.won)?,
        objects.tiles(py, player.shown)?,
    ])
}

/// The places of a mask's bits, as a tuple.
fn places(py: Python<'_>, mut mask: u64) -> Result<Object<'_>> {
    let places = (0..mask.count_ones()).map(|_| {
        let lowest = mask.trailing_zeros();
        mask &= mask - 1;
        lowest
    });
    Ok(PyTuple::new(py, places)?.into_any())
}

/// Reads one field of a dataclass, and names it in any error.
macro_rules! field {
    ($object:ident.$name:ident, $read:expr) => {
        read_field($object, intern!($object.py(), stringify!($name)), $read)?
    };
}

#[inline]
fn read_field<T>(
    object: &Object,
    name: &Bound<PyString>,
    read: impl FnOnce(&Object) -> Result<T>,
) -> Result<T> {
    read(&object.getattr(name)?)
        .map_err(|why| why.about(name.py(), format_args!("the view's {name}")))
}

/// A `View`, which a user may have built or altered: it has passed [`View::check`]. Its `seat` is not
/// read, since that follows from who deals.
pub fn read(view: &Object) -> Result<View> {
    if !objects().view.includes(view)? {
        return Err(wrong_type("a View", view));
    }
    let rules = field!(view.rules, |rules| Ok(read::rules(rules)?.clone()));
    let seats = rules.seats();
    let sets = rules.table().sets();
    let player = |number: &Object| Ok(seats.player(read::number(number, "a player")? as usize)?);
    let shown: ArrayVec<[PlayerView; 4]> = field!(view.players, |all| list(all, read_player));
    if shown.len() != seats.count() {
        let message = format_args!("the view has {} players, not {}", shown.len(), seats.count());
        return Err(refusal(ErrorKind::Argument, message));
    }
    let mut seen = [0u8; Tile::COUNT];
    field!(view.seen, |tiles| {
        each_tile(tiles, |tile| seen[tile.index()] = seen[tile.index()].saturating_add(1))
    });
    let view = View {
        player: field!(view.player, |number| read::optional(number, player)),
        rules: Arc::new(rules),
        round: field!(view.round, |wind| read::named(wind, "round")),
        dealer: field!(view.dealer, player),
        honba: field!(view.honba, extract),
        sticks: field!(view.sticks, extract),
        streak: field!(view.streak, extract),
        points: field!(view.points, |points| list(points, extract)),
        turn: field!(view.turn, player),
        offered: field!(view.offered, |tile| read::optional(tile, read::tile)),
        hand: field!(view.hand, |hand| read::optional(hand, |hand| read::hand(hand, sets))),
        drawn: field!(view.drawn, |tile| read::optional(tile, read::tile)),
        given: field!(view.given, tiles),
        furiten: field!(view.furiten, extract),
        left: field!(view.left, small),
        dora: field!(view.dora, tiles),
        seen,
        legal: field!(view.legal, |legal| list(legal, |one| Ok(action::read(one)?.action))),
        players: ByPlayer(shown.into_inner()),
    };
    view.check()?;
    Ok(view)
}

fn read_player(shown: &Object) -> Result<PlayerView> {
    if !objects().player_view.includes(shown)? {
        return Err(wrong_type("a PlayerView", shown));
    }
    let discards: ArrayVec<[Tile; 64]> = field!(shown.discards, tiles);
    // One who builds a view may say that there was a riichi, and not when.
    let last = discards.len().saturating_sub(1) as u8;
    let declared_at = field!(shown.declared_at, |place| read::optional(place, small));
    let has_declared: bool = field!(shown.riichi, extract);
    let river = River::new(
        &discards,
        field!(shown.claimed, mask),
        field!(shown.just_drawn, mask),
        has_declared.then(|| declared_at.unwrap_or(last)),
    )?;
    let mut passed = Kinds::NONE;
    field!(shown.passed, |tiles| each_tile(tiles, |tile| passed |= tile.into()));
    Ok(PlayerView {
        river,
        melds: field!(shown.melds, |melds| list(melds, read::meld)),
        added: field!(shown.added, tiles),
        bonus: field!(shown.bonus, tiles),
        norths: field!(shown.norths, small),
        concealed: field!(shown.concealed, small),
        void: field!(shown.void, |void| read::optional(void, |suit| read::named(suit, "void"))),
        left: field!(shown.left, |left| read::optional(left, small)),
        passed,
        won: field!(shown.won, tiles),
        shown: field!(shown.shown, tiles),
    })
}

fn extract<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>>(object: &Object) -> Result<T> {
    Ok(object.extract()?)
}

fn small(number: &Object) -> Result<u8> {
    let number = read::number(number, "it")?;
    let too_large = |_| refusal(ErrorKind::Argument, format_args!("{number} is too large"));
    u8::try_from(number).map_err(too_large)
}

/// The items of a sequence that has no more than a view can hold.
fn list<A: Array>(
    items: &Object,
    read: impl Fn(&Object) -> Result<A::Item>,
) -> Result<ArrayVec<A>> {
    let mut list = ArrayVec::new();
    let mut add = |item: &Object| match list.try_push(read(item)?) {
        Some(_) => Err(too_many(A::CAPACITY)),
        None => Ok(()),
    };
    match items.cast_exact::<PyTuple>() {
        Ok(tuple) => tuple.iter().try_for_each(|item| add(&item))?,
        Err(_) => read::items(items, "it", ErrorKind::Argument)?.iter().try_for_each(add)?,
    }
    Ok(list)
}

fn too_many(most: usize) -> Error {
    refusal(ErrorKind::Argument, format_args!("there can be at most {most}"))
}

fn each_tile(tiles: &Object, mut visit: impl FnMut(Tile)) -> Result<()> {
    match tiles.cast_exact::<PyTuple>() {
        Ok(tuple) => tuple.iter().try_for_each(|tile| read::tile(&tile).map(&mut visit)),
        Err(_) => read::tiles(tiles, "it").map(|tiles| tiles.into_iter().for_each(visit)),
    }
}

fn tiles<A: Array<Item = Tile>>(tiles: &Object) -> Result<ArrayVec<A>> {
    let mut list = ArrayVec::new();
    let mut fits = true;
    each_tile(tiles, |tile| fits &= list.try_push(tile).is_none())?;
    if fits { Ok(list) } else { Err(too_many(A::CAPACITY)) }
}

/// The mask with the bits at these places.
fn mask(places: &Object) -> Result<u64> {
    let places: ArrayVec<[u8; 64]> = list(places, small)?;
    places.iter().try_fold(0, |mask, &place| match 1u64.checked_shl(place.into()) {
        Some(bit) => Ok(mask | bit),
        None => Err(refusal(ErrorKind::Argument, format_args!("no discard is at {place}"))),
    })
}
