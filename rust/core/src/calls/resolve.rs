//! Whose claim on a discard stands.

use tinyvec::ArrayVec;

use super::{Call, CallKind};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::{MultipleWins, Rules};
use crate::tile::{Seats, Wind};

/// The outcome of the claims on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resolution {
    /// The seats whose claims stand, in turn order from the discarder.
    pub seats: ArrayVec<[Wind; 3]>,
    /// Three players claimed a win, and the rules make that a draw. No claim stands.
    pub aborted: bool,
}

/// Decides between the call that each seat chose, East's first: a win beats a pung or kong, which
/// beats a chow.
///
/// # Errors
///
/// If the calls cannot all have been made on one discard of that seat's.
pub fn resolve(calls: &[Option<Call>; 4], discarder: Wind, rules: &Rules) -> Result<Resolution> {
    rules.seats().admit(discarder)?;
    for (&seat, call) in Wind::ALL.iter().zip(calls) {
        let Some(call) = call else { continue };
        rules.seats().admit(seat)?;
        rules.table().admit_tile(call.tile)?;
        call.source.map_or(Ok(()), |source| rules.seats().admit_source(source))?;
        if let Some(why) = call.barred_by(rules) {
            refuse!(Call, "{seat} cannot call {call}: {why}");
        }
    }
    if calls[discarder.index()].is_some() {
        refuse!(Call, "{discarder} discarded the tile and cannot claim it");
    }
    let mut claims = ArrayVec::<[(Wind, u8); 3]>::new();
    let mut claimed = None;
    for seat in rules.seats().others(discarder) {
        let Some(call) = &calls[seat.index()] else { continue };
        let tile = *claimed.get_or_insert(call.tile);
        if call.tile.kind() != tile.kind() {
            refuse!(Call, "the calls are on different tiles, {tile} and {}", call.tile);
        }
        claims.push((seat, priority(call, seat, discarder, rules.seats())?));
    }

    if let [first, second, ..] = Vec::from_iter(claims.iter().filter(|claim| claim.1 == PUNG))[..] {
        let (seats, tile) = ((first.0, second.0), claimed.unwrap_or_default());
        refuse!(
            Call,
            "{} and {} cannot both pung {tile}: that takes five copies",
            seats.0,
            seats.1
        );
    }
    let highest = claims.iter().map(|claim| claim.1).max();
    let standing = claims.iter().filter(|claim| Some(claim.1) == highest);
    let mut seats: ArrayVec<_> = standing.map(|claim| claim.0).collect();
    match if highest == Some(WIN) { rules.customs().multiple_wins } else { MultipleWins::Nearest } {
        MultipleWins::Nearest => seats.truncate(1),
        MultipleWins::Two if seats.len() == 3 => {
            return Ok(Resolution { seats: ArrayVec::new(), aborted: true });
        }
        MultipleWins::Two | MultipleWins::All => {}
    }
    Ok(Resolution { seats, aborted: false })
}

// The priorities, above a chow's.
const PUNG: u8 = 1;
const WIN: u8 = 2;

fn priority(call: &Call, seat: Wind, discarder: Wind, seats: Seats) -> Result<u8> {
    match call.kind {
        CallKind::Win if call.source.is_some() => Ok(WIN),
        CallKind::Pung | CallKind::Kong => Ok(PUNG),
        CallKind::Chow if seat == seats.after(discarder, 1) => Ok(0),
        CallKind::Chow => {
            refuse!(Call, "{seat} cannot chow from {discarder}, who is not on the left")
        }
        _ => refuse!(Call, "{seat}'s {call} is made on one's own turn, not on a discard"),
    }
}
