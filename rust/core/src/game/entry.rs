//! One line of a game's record, and the shapes that no line can have.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::error::{Result, refuse};
use crate::named::{Named, named};
use crate::rules::Rules;
use crate::settlement::{DealEvent, End, Ending, Outcome, Payment, STICK, Scored};
use crate::tile::{ByPlayer, Player, Tile, Wind};

/// Every JSON reader holds a whole number up to this exactly.
pub const MOST_AMOUNT: u64 = 1 << 53;
/// So many of the greatest amounts still sum to an `i64`.
const MOST_PAYMENTS: usize = 1000;

named! {
    /// What an [`Entry`] records. An `end` pays out the sticks that are left, and is never recorded.
    #[non_exhaustive]
    pub enum EntryKind: "kind" {
        Hand = "hand",
        Penalty = "penalty",
        Adjustment = "adjustment",
        End = "end",
    }
}

/// A settled hand, penalty or adjustment, with totals in place of scores. Its JSON is an entry of the
/// ledger's file, with numbers for the names in `players`, seats for those in `events`, and no note.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry {
    /// The round wind.
    pub round: Wind,
    /// The player in each seat, East first.
    pub players: ArrayVec<[Player; 4]>,
    /// The riichi counters as it was dealt.
    pub honba: u32,
    /// The riichi sticks on the table then.
    pub sticks: u32,
    /// Each seat's total, East first. Of several wins by one seat it is the first's.
    pub scores: ArrayVec<[Option<u32>; 4]>,
    /// The seats that won, East first; or in a deal that was played out, in the order of their wins.
    pub winners: Vec<Wind>,
    /// Who gave the tile that ended the hand.
    #[serde(deserialize_with = "Option::deserialize")]
    pub discarder: Option<Wind>,
    /// Who paid for the others.
    #[serde(deserialize_with = "Option::deserialize")]
    pub liable: Option<Wind>,
    /// Who was ready at a draw.
    pub ready: Vec<Wind>,
    /// Who put down a stick. That is not among the payments.
    pub riichi: Vec<Wind>,
    /// It was an abortive draw.
    pub aborted: bool,
    /// Who paid whom.
    pub payments: Vec<Payment>,
    /// What it records.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: EntryKind,
    /// Who was paid a nagashi mangan.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nagashi: Vec<Wind>,
    /// Who made a false win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offender: Option<Wind>,
    /// What they lose at the end of the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fine: u32,
    /// What happened on the way, where that was paid for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Vec<DealEvent>,
    /// The payments followed from a score, and not from its total alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_tiles: bool,
    /// The tiles turned after the win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub birds: Vec<Tile>,
    /// Who drew the last tile, where they deal after a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_drawer: Option<Wind>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Entry {
    /// What each player gained or lost, the riichi sticks that they put down included.
    pub fn net(&self) -> ByPlayer<i64> {
        let mut net = ByPlayer::default();
        for (&seat, &player) in Wind::ALL.iter().zip(&self.players) {
            let paid: i128 = self.payments.iter().map(|payment| payment.gain_of(seat)).sum();
            let staked = if self.riichi.contains(&seat) { STICK } else { 0 };
            net[player] = clamped(paid - i128::from(staked));
        }
        net
    }

    fn is_played_out(&self, rules: &Rules) -> bool {
        rules.customs().plays_on && !self.events.is_empty()
    }

    /// How the hand came out.
    pub(super) fn outcome(&self, rules: &Rules) -> Outcome {
        let end = if self.is_played_out(rules) {
            End::PlayedOut
        } else if self.aborted {
            End::Aborted
        } else if self.winners.is_empty() {
            End::Drawn { ready: self.ready.clone(), nagashi: self.nagashi.clone() }
        } else {
            End::Won(Ending {
                scores: std::array::from_fn(|at| self.scores.get(at)?.map(Scored::from_total)),
                winners: self.winners.clone(),
                discarder: self.discarder,
                liable: self.liable,
                birds: self.birds.clone(),
                ..Ending::default()
            })
        };
        Outcome {
            riichi: self.riichi.clone(),
            events: self.events.clone(),
            end,
            last_drawer: self.last_drawer,
        }
    }

    /// Every mention of a seat, but in `players`, `scores` and `payments`.
    pub(super) fn seats_mut(&mut self) -> impl Iterator<Item = &mut Wind> {
        let lists = [&mut self.winners, &mut self.ready, &mut self.riichi, &mut self.nagashi];
        let parts =
            [&mut self.discarder, &mut self.liable, &mut self.offender, &mut self.last_drawer];
        let events = self.events.iter_mut();
        let in_events =
            events.flat_map(|event| event.discarder.iter_mut().chain([&mut event.seat]));
        lists.into_iter().flatten().chain(parts.into_iter().flatten()).chain(in_events)
    }

    /// Refuses what no entry could be. The amounts stand as written.
    pub(super) fn check(&self, rules: &Rules) -> Result<()> {
        if self.scores.len() != rules.seats().count() {
            refuse!(Ledger, "scores must have one item for each seat");
        }
        let parties = self.payments.iter().flat_map(|payment| [payment.payer, payment.payee]);
        let parts = [self.discarder, self.liable, self.offender];
        parties.chain(parts).flatten().try_for_each(|seat| rules.seats().admit(seat))?;
        for (field, seats) in [
            ("winners", &self.winners),
            ("ready", &self.ready),
            ("riichi", &self.riichi),
            ("nagashi", &self.nagashi),
        ] {
            for (at, seat) in seats.iter().enumerate() {
                rules.seats().admit(*seat)?;
                if seats[..at].contains(seat) {
                    refuse!(Ledger, "{field} names a seat twice");
                }
            }
        }
        if self.winners.iter().any(|seat| self.scores[seat.index()].is_none()) {
            refuse!(Ledger, "a winner has no score");
        }
        if self.discarder.is_some_and(|seat| self.winners.contains(&seat)) {
            refuse!(Ledger, "a winner is also the discarder");
        }
        let is_played_out = self.is_played_out(rules);
        self.check_fields(is_played_out)?;
        self.check_payments(is_played_out)
    }

    /// Refuses the fields of another sort of entry.
    fn check_fields(&self, is_played_out: bool) -> Result<()> {
        let is_hand = self.kind == EntryKind::Hand;
        let is_penalty = self.kind == EntryKind::Penalty;
        let has_winners = !self.winners.is_empty();
        let is_won = is_hand && !is_played_out && has_winners;
        let is_unwon = is_hand && !is_played_out && !has_winners;
        let stray = [
            ("winners", has_winners && !is_hand),
            ("events", !self.events.is_empty() && !is_hand),
            ("discarder", self.discarder.is_some() && !is_won),
            ("liable", self.liable.is_some() && !is_won),
            ("needs_tiles", self.needs_tiles && !is_won),
            ("riichi", !self.riichi.is_empty() && !is_won && !is_unwon),
            ("aborted", self.aborted && !is_unwon),
            ("ready", !self.ready.is_empty() && (!is_unwon || self.aborted)),
            ("nagashi", !self.nagashi.is_empty() && !is_unwon),
            ("offender", self.offender.is_some() && !is_penalty),
            ("fine", self.fine > 0 && !is_penalty),
            ("scores", self.scores.iter().any(Option::is_some) && !has_winners),
        ];
        let sort = match self.kind {
            EntryKind::End => refuse!(Ledger, "kind must be hand, penalty or adjustment"),
            EntryKind::Adjustment => "an adjustment",
            EntryKind::Penalty if self.offender.is_some() => "a penalty",
            EntryKind::Penalty => refuse!(Ledger, "a penalty needs its offender"),
            EntryKind::Hand if is_played_out => "a deal that is played out",
            EntryKind::Hand if is_won => "a won hand",
            EntryKind::Hand if self.aborted => "an aborted hand",
            EntryKind::Hand => "a drawn hand",
        };
        match stray.into_iter().find(|&(_, is_stray)| is_stray) {
            Some((field, _)) => refuse!(Ledger, "{sort} has no {field}"),
            None => Ok(()),
        }
    }

    fn check_payments(&self, is_played_out: bool) -> Result<()> {
        if self.payments.len() > MOST_PAYMENTS {
            refuse!(Ledger, "an entry has at most {MOST_PAYMENTS} payments");
        }
        let is_free = self.kind == EntryKind::Adjustment;
        let mut from_table = 0;
        for &Payment { payer, payee, amount } in &self.payments {
            if !(1..=MOST_AMOUNT).contains(&amount) {
                refuse!(Ledger, "an amount must be a whole number from 1 to {MOST_AMOUNT}");
            }
            if payer == payee {
                refuse!(
                    Ledger,
                    "{} is both payer and payee",
                    payer.map_or("the table", Wind::name)
                );
            }
            if payee.is_none() && !is_free && !is_played_out {
                refuse!(Ledger, "a payee must be east, south, west or north");
            }
            from_table += if payer.is_none() { amount } else { 0 };
        }
        let sticks = self.sticks.saturating_add(self.riichi.len() as u32);
        let due = if self.winners.is_empty() { 0 } else { STICK * u64::from(sticks) };
        if from_table != due && !is_free {
            refuse!(Ledger, "the table pays {from_table} in riichi sticks, but owes {due}");
        }
        Ok(())
    }
}

/// The nearest `i64`.
pub fn clamped(amount: i128) -> i64 {
    amount.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
