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
    let mut claims = Vec::new();
    let mut claimed = None;
    for seat in rules.seats().others(discarder) {
        let Some(call) = &calls[seat.index()] else { continue };
        let tile = *claimed.get_or_insert(call.tile);
        if call.tile.kind() != tile.kind() {
            refuse!(Call, "the calls are on different tiles, {tile} and {}", call.tile);
        }
        check_claim(call, seat, discarder, rules.seats())?;
        claims.push((seat, call.kind));
    }

    let mut pungs = claims.iter().filter(|(_, kind)| PUNGS.contains(kind));
    if let (Some((first, _)), Some((second, _)), Some(tile)) = (pungs.next(), pungs.next(), claimed)
    {
        refuse!(Call, "{first} and {second} cannot both pung {tile}: that takes five copies");
    }
    let seats = standing_claims(claims.into_iter(), rules);
    Ok(Resolution { seats: seats.unwrap_or_default(), aborted: seats.is_none() })
}

/// Whose claims stand, of those given nearest to the discarder first; `None` if they abort the hand.
pub fn standing_claims<Who: Copy + Default>(
    claims: impl Iterator<Item = (Who, CallKind)> + Clone,
    rules: &Rules,
) -> Option<ArrayVec<[Who; 3]>> {
    let made = |kinds: &'static [CallKind]| {
        claims.clone().filter(|(_, kind)| kinds.contains(kind)).map(|(who, _)| who)
    };
    let mut winners: ArrayVec<_> = made(&[CallKind::Win]).collect();
    if winners.is_empty() {
        return Some(made(PUNGS).chain(made(&[CallKind::Chow])).take(1).collect());
    }
    match rules.customs().multiple_wins {
        MultipleWins::Nearest => winners.truncate(1),
        MultipleWins::Two if winners.len() == 3 => return None,
        MultipleWins::Two | MultipleWins::All => {}
    }
    Some(winners)
}

const PUNGS: &[CallKind] = &[CallKind::Pung, CallKind::Kong];

fn check_claim(call: &Call, seat: Wind, discarder: Wind, seats: Seats) -> Result<()> {
    match call.kind {
        CallKind::Win if call.source.is_some() => Ok(()),
        CallKind::Pung | CallKind::Kong => Ok(()),
        CallKind::Chow if seat == seats.after(discarder, 1) => Ok(()),
        CallKind::Chow => {
            refuse!(Call, "{seat} cannot chow from {discarder}, who is not on the left")
        }
        _ => refuse!(Call, "{seat}'s {call} is made on one's own turn, not on a discard"),
    }
}
