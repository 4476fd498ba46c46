//! What a player may do with a hand, and what the hand then becomes.

mod claims;
mod declarations;
mod resolve;

use std::fmt;

use tinyvec::ArrayVec;

pub use claims::{claims, is_furiten};
pub use declarations::declarations;
pub use resolve::{Resolution, resolve};

use crate::engine::{Hand, Kinds, Meld, MeldKind, Result, Rules, Source, Spelled, Tile, is_ready};
use crate::error::refuse;
use crate::named::named;

named! {
    /// What a call does.
    #[non_exhaustive]
    pub enum CallKind: "call kind" {
        Chow = "chow",
        Pung = "pung",
        /// A kong made with a discard.
        Kong = "kong",
        ConcealedKong = "concealed_kong",
        /// A tile added to an exposed pung.
        AddedKong = "added_kong",
        /// Riichi, declared with a discard.
        Riichi = "riichi",
        /// The shape is complete. Whether it reaches the minimum is for `score` to say.
        Win = "win",
    }
}

/// Something that a player may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// A call from its parts, as a client might send them. One that no hand could make is refused.
    pub fn checked(
        kind: CallKind,
        tile: Tile,
        consumed: &[Tile],
        source: Option<Source>,
    ) -> Result<Self> {
        let makes = |meld, claimed: &[Tile]| Meld::new(meld, &[consumed, claimed].concat()).is_ok();
        let fits = match (kind, source) {
            (CallKind::Chow, Some(Source::Left)) => makes(MeldKind::Chow, &[tile]),
            (CallKind::Pung, Some(_)) => makes(MeldKind::Pung, &[tile]),
            (CallKind::Kong, Some(_)) => makes(MeldKind::Kong, &[tile]),
            (CallKind::ConcealedKong, None) => {
                makes(MeldKind::Kong, &[]) && consumed.contains(&tile)
            }
            (CallKind::AddedKong | CallKind::Riichi, None) => consumed == [tile],
            (CallKind::Win, _) => consumed.is_empty(),
            _ => false,
        };
        if !fits || tile.is_bonus() {
            let source =
                source.map_or("on one's own turn".into(), |source| format!("from {source}"));
            refuse!(Call, "no {kind} on {tile} {source} consumes [{}]", Spelled(consumed));
        }
        let mut call = Self { source, ..Self::new(kind, tile, consumed.iter().copied()) };
        call.consumed.sort_by_key(|tile| tile.text_order());
        Ok(call)
    }

    fn new(kind: CallKind, tile: Tile, consumed: impl IntoIterator<Item = Tile>) -> Self {
        Self { kind, tile, consumed: consumed.into_iter().collect(), ..Self::default() }
    }

    /// The hand after this call, which is known to be legal.
    fn made(&self, hand: &Hand) -> Result<Hand> {
        let rest = self.consumed.iter().fold(*hand, |hand, &tile| hand.minus(tile));
        let new_meld = |kind| {
            let mut tiles = self.consumed;
            let meld = match self.source {
                Some(source) => {
                    tiles.push(self.tile);
                    Meld::new(kind, &tiles)?.claimed(self.tile, source)?
                }
                None => Meld::new(kind, &tiles)?,
            };
            Ok(rest.melding(hand.melds().len(), meld))
        };
        match self.kind {
            CallKind::Chow => new_meld(MeldKind::Chow),
            CallKind::Pung => new_meld(MeldKind::Pung),
            CallKind::Kong => new_meld(MeldKind::Kong),
            CallKind::ConcealedKong => new_meld(MeldKind::ConcealedKong),
            CallKind::AddedKong => Ok(match pung_of(hand, self.tile.kind()) {
                Some(place) => rest.melding(place, hand.melds()[place].extended(self.tile)),
                None => refuse!(Call, "{hand} has no exposed pung of {}", self.tile),
            }),
            CallKind::Win if self.source.is_some() => Ok(rest.plus(self.tile)),
            CallKind::Win | CallKind::Riichi => Ok(rest),
        }
    }
}

/// The place among the melds of the exposed pung of a kind.
fn pung_of(hand: &Hand, kind: Tile) -> Option<usize> {
    hand.melds().iter().position(|meld| meld.kind() == MeldKind::Pung && meld.low() == kind)
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.kind, self.tile)?;
        if let Some(source) = self.source {
            write!(f, " from {source}")?;
        }
        if self.consumed.len() > 1 {
            write!(f, " with {}", Spelled(&self.consumed))?;
        }
        Ok(())
    }
}

/// What the table knows that the hand does not. The default allows everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// The player has declared riichi.
    riichi: bool,
    /// A bit for each [`CallKind`] that the table's state rules out.
    barred: u8,
}

impl Situation {
    /// The same, saying whether the player has declared riichi.
    pub fn in_riichi(self, riichi: bool) -> Self {
        Self { riichi, ..self }
    }

    /// The same, allowing only these kinds of call.
    pub fn allowing(self, kinds: impl IntoIterator<Item = CallKind>) -> Self {
        Self { barred: kinds.into_iter().fold(!0, |bits, kind| bits & !(1 << kind as u8)), ..self }
    }

    #[inline]
    fn allows(self, kind: CallKind) -> bool {
        self.barred >> kind as u8 & 1 == 0
    }

    /// Refuses what cannot be true of a player who holds `hand` between turns.
    #[inline]
    fn check(self, hand: &Hand, rules: &Rules) -> Result<()> {
        if !self.riichi {
            return Ok(());
        }
        if !rules.customs().riichi {
            refuse!(Call, "riichi is set, but {} rules have no riichi", rules.preset());
        }
        if hand.melds().iter().any(|meld| meld.is_claimed()) {
            refuse!(Call, "riichi is set, but {hand} has a claimed meld");
        }
        if !is_ready(hand, rules.table())? {
            refuse!(Call, "riichi is set, but {hand} is not ready");
        }
        Ok(())
    }
}

impl Hand {
    /// The hand after a call. One that [`claims`] or [`declarations`] would not list is refused.
    ///
    /// ```
    /// use pungchow::engine::{Hand, Rules, Situation, Source, claims};
    ///
    /// let hand: Hand = "46m199p19s123456z".parse()?;
    /// let calls = claims(&hand, "0m".parse()?, Source::Left, None, Situation::default(), &Rules::MCR)?;
    /// let after = hand.apply(&calls[0], &Rules::MCR)?;
    /// assert_eq!(after.to_string(), "199p19s123456z chow(406m: 0m from left)");
    /// # Ok::<(), pungchow::Error>(())
    /// ```
    pub fn apply(&self, call: &Call, rules: &Rules) -> Result<Self> {
        let listed = match call.source {
            Some(source) => claims(self, call.tile, source, None, Situation::default(), rules)?,
            None => declarations(self, call.tile, Situation::default(), rules)?,
        };
        // `forbidden` follows from the rest, so a call need not carry it.
        if !listed.iter().any(|other| Call { forbidden: call.forbidden, ..*other } == *call) {
            let listed = Vec::from_iter(listed.iter().map(Call::to_string)).join("; ");
            let listed = if listed.is_empty() { "no call" } else { &listed };
            refuse!(Call, "{self} may not call {call}: {} rules allow {listed}", rules.preset());
        }
        call.made(self)
    }
}
