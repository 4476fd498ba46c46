//! What happens in a deal before its end: kongs, wins that it outlasts, and standings at the wall.

use serde::{Deserialize, Serialize};

use super::Scored;
use crate::error::{Result, refuse};
use crate::named::named;
use crate::rules::Rules;
use crate::tile::{BySeat, Wind};

/// How a kong was made, which decides what it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kong {
    /// With this seat's discard.
    Claimed(Wind),
    /// From four concealed tiles.
    Concealed,
    /// By adding the tile just drawn to a pung.
    Added,
    /// By adding a tile that was drawn earlier.
    AddedLate,
}

/// How a player who has not won stands when the wall ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Ready, with this many fan for the best wait where those are paid for, and else 0.
    Ready(u32),
    /// Not ready.
    Unready,
    /// A flower pig: still holding the void suit.
    Pig,
    /// A flower pig who has also discarded another suit.
    FinedPig,
}

impl Standing {
    /// The fan of the best wait, if it is ready.
    pub fn fan(self) -> Option<u32> {
        if let Self::Ready(fan) = self { Some(fan) } else { None }
    }
}

named! {
    /// What sort of [`DealEvent`] it is: a win, a [`Kong`] or a [`Standing`].
    #[non_exhaustive]
    pub enum DealEventKind: "event" {
        Win = "win",
        Kong = "kong",
        ConcealedKong = "concealed_kong",
        AddedKong = "added_kong",
        LateKong = "late_kong",
        Ready = "ready",
        Pig = "pig",
        FinedPig = "fined_pig",
    }
}

/// Something that one seat does in a deal, and that some rules pay for at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DealEvent {
    /// What happens.
    pub kind: DealEventKind,
    /// To whom.
    #[serde(rename = "player")]
    pub seat: Wind,
    /// The score of a win, or the fan of a ready hand's best wait.
    #[serde(deserialize_with = "Option::deserialize")]
    pub score: Option<Scored>,
    /// Who gave the tile of a win or a kong.
    #[serde(deserialize_with = "Option::deserialize")]
    pub discarder: Option<Wind>,
    /// They gave the winning tile straight after their own kong.
    pub after_kong: bool,
    /// This win is on the same discard as the one before it.
    pub same_tile: bool,
}

impl DealEvent {
    /// A kong that stands. One that is robbed is no kong.
    pub fn kong(seat: Wind, kong: Kong) -> Self {
        let (kind, discarder) = match kong {
            Kong::Claimed(giver) => (DealEventKind::Kong, Some(giver)),
            Kong::Concealed => (DealEventKind::ConcealedKong, None),
            Kong::Added => (DealEventKind::AddedKong, None),
            Kong::AddedLate => (DealEventKind::LateKong, None),
        };
        Self { kind, seat, discarder, ..Self::default() }
    }

    /// A win after which the deal goes on. The fields say the rest.
    pub fn win(seat: Wind, scored: Scored, discarder: Option<Wind>) -> Self {
        Self { kind: DealEventKind::Win, seat, score: Some(scored), discarder, ..Self::default() }
    }

    /// How a seat stands at the end of the wall. One that is unready needs no event.
    pub fn standing(seat: Wind, standing: Standing) -> Option<Self> {
        let kind = match standing {
            Standing::Ready(_) => DealEventKind::Ready,
            Standing::Unready => return None,
            Standing::Pig => DealEventKind::Pig,
            Standing::FinedPig => DealEventKind::FinedPig,
        };
        Some(Self { kind, seat, score: standing.fan().map(Scored::from_total), ..Self::default() })
    }

    pub(crate) fn is_win(&self) -> bool {
        self.kind == DealEventKind::Win
    }

    /// The kong, if it is one.
    pub(crate) fn as_kong(&self) -> Option<Kong> {
        match self.kind {
            DealEventKind::Kong => self.discarder.map(Kong::Claimed),
            DealEventKind::ConcealedKong => Some(Kong::Concealed),
            DealEventKind::AddedKong => Some(Kong::Added),
            DealEventKind::LateKong => Some(Kong::AddedLate),
            _ => None,
        }
    }

    /// The standing, if it is one.
    pub(crate) fn as_standing(&self) -> Option<Standing> {
        match self.kind {
            DealEventKind::Ready => self.total().map(Standing::Ready),
            DealEventKind::Pig => Some(Standing::Pig),
            DealEventKind::FinedPig => Some(Standing::FinedPig),
            _ => None,
        }
    }

    pub(crate) fn total(&self) -> Option<u32> {
        self.score.as_ref().map(Scored::total)
    }

    pub(crate) fn follows_kong(&self) -> bool {
        let made = self.score.as_ref().and_then(Scored::made);
        self.after_kong || self.is_win() && made.is_some_and(|made| made.win.after_kong())
    }

    /// Keeps of a score only what it is paid by.
    pub(crate) fn forget_tiles(&mut self) {
        self.after_kong = self.follows_kong();
        self.score = self.total().map(Scored::from_total);
    }

    /// Refuses fields that do not go with its kind.
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let &Self { kind, seat, discarder, .. } = self;
        discarder.iter().chain([&seat]).try_for_each(|&seat| rules.seats().admit(seat))?;
        match (self.score.is_some(), self.is_win() || kind == DealEventKind::Ready) {
            (false, true) => refuse!(Ledger, "{seat}'s {kind} needs its fan"),
            (true, false) => refuse!(Ledger, "{seat}'s {kind} has no score"),
            _ => {}
        }
        if self.is_win() {
            return Ok(());
        }
        match (discarder.is_some(), kind == DealEventKind::Kong) {
            (false, true) => refuse!(Ledger, "{seat}'s kong needs a discarder"),
            (true, false) => refuse!(Ledger, "{kind} has no discarder"),
            _ if self.after_kong || self.same_tile => {
                refuse!(Ledger, "only a win is after_kong or on the same_tile, not {kind}")
            }
            _ => Ok(()),
        }
    }
}

/// Refuses more kongs for one seat than a hand has sets.
pub fn check_kongs<'a>(events: impl Iterator<Item = &'a DealEvent>, rules: &Rules) -> Result<()> {
    let most = rules.table().sets().count();
    let mut made = BySeat([0; 4]);
    for &DealEvent { seat, .. } in events.filter(|event| event.as_kong().is_some()) {
        made[seat] += 1;
        if made[seat] > most {
            refuse!(Argument, "{seat} has made {most} kongs, and a hand has room for no more");
        }
    }
    Ok(())
}
