//! What a player may do with a hand, and what the hand then becomes.

mod claims;
mod declarations;
mod resolve;
mod situation;

use std::fmt;

use tinyvec::ArrayVec;

pub use claims::{claims, forbidden_after, is_furiten};
pub use declarations::{declarations, ready_discards};
pub use resolve::{Resolution, resolve, standing_claims};
pub use situation::Situation;

use crate::error::{Result, refuse};
use crate::hand::{Hand, Meld, MeldKind, NORTH};
use crate::named::named;
use crate::rules::Rules;
use crate::shape::{Table, Void, is_reachable, is_ready, waits};
use crate::tile::{Kinds, Source, Spelled, Tile};

named! {
    /// What a call does.
    #[derive(enumset::EnumSetType)]
    #[enumset(no_super_impls)]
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
        /// A north set aside, among three players.
        Kita = "kita",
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
    pub(crate) consumed: ArrayVec<[Tile; 4]>,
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
    /// If no hand could make it.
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
            (CallKind::Kita, None) => tile == NORTH && consumed == [tile],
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

    /// The tiles that leave the concealed hand, ascending.
    #[inline]
    pub fn consumed(&self) -> &[Tile] {
        &self.consumed
    }

    fn new(kind: CallKind, tile: Tile, consumed: impl IntoIterator<Item = Tile>) -> Self {
        Self { kind, tile, consumed: consumed.into_iter().collect(), ..Self::default() }
    }

    /// Why these rules let nobody make this call, if they do not.
    fn barred_by(&self, rules: &Rules) -> Option<String> {
        let mut used = self.consumed.iter().chain(self.source.map(|_| &self.tile));
        if let Some(wild) = used.find(|tile| rules.table().wilds().has(tile.kind())) {
            return Some(format!("{wild} is wild, and no call uses a wild"));
        }
        match (self.kind, self.source) {
            (CallKind::Chow, _) if !rules.flow().chow_claims => {
                Some("under these rules no chow is claimed".into())
            }
            (CallKind::Kong, Some(Source::Left)) if !rules.flow().kong_from_left => {
                Some("under these rules no kong is claimed from the left".into())
            }
            _ => None,
        }
    }

    /// What the void suit has against this hand making the call, if anything.
    fn barred_by_void(&self, hand: &Hand, rules: &Rules) -> Option<String> {
        let table = rules.table();
        let tile = self.tile;
        let concealed =
            if self.kind == CallKind::Win { hand.concealed_kinds() } else { Kinds::NONE };
        let kept = ((concealed | tile.into()) - table.wilds()) | hand.melded_kinds();
        if table.void_kinds().has(tile.kind()) {
            Some(format!("{tile} is of its void suit"))
        } else if kept.meets(table.void_kinds()) {
            Some("it holds its void suit".into())
        } else {
            let has_all = (0..3).all(|suit| kept.meets(Kinds::suit(suit)));
            (table.void == Void::Any && has_all).then(|| "it would have no void suit".into())
        }
    }

    /// Whether a meld leaves the hand some allowed form to make. Nearly always it does.
    fn leaves_a_form(&self, hand: &Hand, table: &Table) -> Result<bool> {
        let is_chow_too_many = self.kind == CallKind::Chow
            && !table.allows_chows(|| hand.melds_of(MeldKind::Chow) + 1);
        Ok(!is_chow_too_many && table.void == Void::None
            || is_reachable(&hand.apply_unchecked(self)?, table))
    }

    /// Whether a kong leaves a hand that was `before` between turns ready on the same waits.
    fn keeps_waits(&self, hand: &Hand, before: &Hand, table: &Table) -> Result<bool> {
        let after = hand.apply_unchecked(self)?;
        Ok(waits(before, table)? == waits(&after, table)? && is_ready(&after, table)?)
    }
}

/// The place among the melds of the exposed pung of a kind.
pub fn pung_of(hand: &Hand, kind: Tile) -> Option<usize> {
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
    /// # Ok::<(), pungchow::engine::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the call is not listed, or the rules do not admit the hand.
    pub fn apply(&self, call: &Call, rules: &Rules) -> Result<Self> {
        let listed = match call.source {
            Some(source) => claims(self, call.tile, source, None, Situation::default(), rules)?,
            None => declarations(self, call.tile, Situation::default(), rules)?,
        };
        // `forbidden` follows from the rest, so a call need not carry it.
        if !listed.iter().any(|other| Call { forbidden: call.forbidden, ..*other } == *call) {
            if let Some(why) = call.barred_by(rules).or_else(|| call.barred_by_void(self, rules)) {
                refuse!(Call, "{self} may not call {call}: {why}");
            }
            let listed = Vec::from_iter(listed.iter().map(Call::to_string)).join("; ");
            let listed = if listed.is_empty() { "no call" } else { &listed };
            refuse!(Call, "{self} may not call {call}: {} rules allow {listed}", rules.preset());
        }
        self.apply_unchecked(call)
    }

    /// The hand after a call whose tiles it holds, whatever the rules say.
    pub(crate) fn apply_unchecked(&self, call: &Call) -> Result<Self> {
        let rest = call.consumed.iter().fold(*self, |hand, &tile| hand.minus(tile));
        let new_meld = |kind| {
            let mut tiles = call.consumed;
            let meld = match call.source {
                Some(source) => {
                    tiles.push(call.tile);
                    Meld::new(kind, &tiles)?.claimed(call.tile, source)?
                }
                None => Meld::new(kind, &tiles)?,
            };
            Ok(rest.melding(self.melds().len(), meld))
        };
        match call.kind {
            CallKind::Chow => new_meld(MeldKind::Chow),
            CallKind::Pung => new_meld(MeldKind::Pung),
            CallKind::Kong => new_meld(MeldKind::Kong),
            CallKind::ConcealedKong => new_meld(MeldKind::ConcealedKong),
            CallKind::AddedKong => Ok(match pung_of(self, call.tile.kind()) {
                Some(place) => rest.melding(place, self.melds()[place].extended(call.tile)),
                None => refuse!(Call, "{self} has no exposed pung of {}", call.tile),
            }),
            CallKind::Kita => rest.with_norths(1),
            CallKind::Win if call.source.is_some() => Ok(rest.plus(call.tile)),
            CallKind::Win | CallKind::Riichi => Ok(rest),
        }
    }
}
