//! Calls.

use std::fmt;

use super::{ArrayVec, Hand, Kinds, Named, Resolution, Result, Rules, Source, Tile, Wind};
use crate::engine;
use crate::named::named;

named! {
    /// The first seven of [`engine::CallKind`]. Calls of a later kind are not listed here.
    pub enum CallKind: "call kind" {
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        ConcealedKong = "concealed_kong",
        AddedKong = "added_kong",
        Riichi = "riichi",
        Win = "win",
    }
}

impl CallKind {
    fn grown(self) -> engine::CallKind {
        engine::CallKind::ALL[self.index()]
    }
}

/// Something that a player may do: an [`engine::Call`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Call {
    /// What it does.
    pub kind: CallKind,
    /// The tile claimed, added, discarded or won on; for a concealed kong, its last.
    pub tile: Tile,
    /// The tiles that leave the concealed hand, ascending.
    pub consumed: ArrayVec<[Tile; 4]>,
    /// Who gave the tile; `None` on one's own turn.
    pub source: Option<Source>,
    /// The kinds that may not be discarded straight afterwards.
    pub forbidden: Kinds,
}

impl Call {
    /// A call from its parts, as a client might send them.
    ///
    /// # Errors
    ///
    /// As for [`engine::Call::checked`].
    pub fn checked(
        kind: CallKind,
        tile: Tile,
        consumed: &[Tile],
        source: Option<Source>,
    ) -> Result<Self> {
        engine::Call::checked(kind.grown(), tile, consumed, source).map(|call| Self::of(kind, call))
    }

    fn of(kind: CallKind, call: engine::Call) -> Self {
        let engine::Call { tile, consumed, source, forbidden, .. } = call;
        Self { kind, tile, consumed, source, forbidden }
    }

    pub(super) fn grown(self) -> engine::Call {
        let Self { kind, tile, consumed, source, forbidden } = self;
        engine::Call { kind: kind.grown(), tile, consumed, source, forbidden }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grown().fmt(f)
    }
}

/// What the table knows that the hand does not: an [`engine::Situation`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Situation(engine::Situation);

impl Situation {
    /// The same, saying whether the player has declared riichi.
    pub fn in_riichi(self, riichi: bool) -> Self {
        Self(self.0.in_riichi(riichi))
    }

    /// The same, allowing only these kinds of call.
    pub fn allowing(self, kinds: impl IntoIterator<Item = CallKind>) -> Self {
        Self(self.0.allowing(kinds.into_iter().map(CallKind::grown)))
    }
}

/// [`engine::claims`].
///
/// # Errors
///
/// As for that function.
#[inline]
pub fn claims(
    hand: &Hand,
    tile: Tile,
    source: Source,
    robbing: Option<CallKind>,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    let robbing = robbing.map(CallKind::grown);
    engine::claims(&hand.0, tile, source, robbing, situation.0, rules).map(listed)
}

/// [`engine::declarations`].
///
/// # Errors
///
/// As for that function.
pub fn declarations(
    hand: &Hand,
    drawn: Tile,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    engine::declarations(&hand.0, drawn, situation.0, rules).map(listed)
}

/// [`engine::is_furiten`].
///
/// # Errors
///
/// As for that function.
pub fn is_furiten(hand: &Hand, own_discards: &[Tile], rules: &Rules) -> Result<bool> {
    engine::is_furiten(&hand.0, own_discards, rules)
}

/// [`engine::resolve`].
///
/// # Errors
///
/// As for that function.
pub fn resolve(calls: &[Option<Call>; 4], discarder: Wind, rules: &Rules) -> Result<Resolution> {
    engine::resolve(&calls.map(|call| call.map(Call::grown)), discarder, rules)
}

fn listed(calls: Vec<engine::Call>) -> Vec<Call> {
    let known = |call: engine::Call| Some(Call::of(*CallKind::ALL.get(call.kind.index())?, call));
    calls.into_iter().filter_map(known).collect()
}
