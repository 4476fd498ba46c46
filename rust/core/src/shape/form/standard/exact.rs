//! Distances by a search that uses only the copies that can be had.

use std::array;

use super::scarce;
use super::task::Task;
use crate::hand::Ranks;
use crate::shape::layout::{Distances, FAR, merge, slot_tiles};
use crate::shape::ruler::{best_ranks, rests};
use crate::tile::{HONOURS, Kinds, Tile};

/// The tiles missing.
pub fn missing(task: Task) -> u8 {
    let [m, p, s, z] = array::from_fn(|suit| distances(task, suit));
    merge(&merge(&m, &p), &merge(&s, &z))[task.goal()]
}

/// The kinds that lower [`missing`].
pub fn useful(task: Task) -> Kinds {
    let counts = task.hand.concealed();
    let goal = task.goal();
    let own @ [m, p, s, z] = array::from_fn(|suit| distances(task, suit));
    let mp = merge(&m, &p);
    let sz = merge(&s, &z);
    let others = [merge(&p, &sz), merge(&m, &sz), merge(&mp, &z), merge(&mp, &s)];
    let best = merge(&mp, &sz)[goal];
    let of_suit = |suit| {
        if limited_room(task, suit).is_some() {
            let drawable = (Kinds::suit(suit) - counts.at_least(4)).iter();
            return drawable.filter(|&kind| lowers(task, kind, best)).collect();
        }
        let ranks = task.table.ruler().useful_ranks(task.hand.keys()[suit], suit, || *counts);
        let own = array::from_fn(|slot| own[suit].get(slot).copied().unwrap_or(FAR));
        Kinds::in_suit(suit, best_ranks(&ranks, &own, &rests(&others[suit], goal), best))
    };
    (0..4).fold(Kinds::NONE, |useful, suit| useful | of_suit(suit))
}

/// Whether drawing a kind leaves fewer missing than `before`. That seldom takes another search.
fn lowers(task: Task, kind: Tile, before: u8) -> bool {
    if task.hand.concealed()[kind] >= task.room(kind) {
        return false;
    }
    let drawn = Task { hand: &task.hand.plus(kind), ..task };
    let hoped = drawn.hoped();
    hoped < before && scarce::missing(drawn, hoped) < before
}

/// How many of each rank may be used, unless the memo's answer serves. It does for a suit that is
/// not in play, as a set of that may as well be of any kind that the hand does not use.
fn limited_room(task: Task, suit: usize) -> Option<Ranks> {
    task.table.usable().meets(Kinds::suit(suit)).then_some(())?;
    let mut room = Ranks::default();
    Kinds::suit(suit).iter().zip(&mut room).for_each(|(kind, room)| *room = task.room(kind));
    room[..Kinds::suit(suit).len().into()].iter().any(|&room| room < 4).then_some(room)
}

fn distances(task: Task, suit: usize) -> Distances {
    let ruler = task.table.ruler();
    match limited_room(task, suit) {
        None => *ruler.distances(ruler.id(task.hand.keys()[suit])),
        Some(room) => search(task.hand.concealed().suit(suit), &room, suit),
    }
}

/// Partial targets without and with the pair: a bit for each count of sets and of held tiles kept.
type Partial = [u128; 2];
/// The bits from one count of sets to the next.
const SET: u8 = 18;

/// One suit's distances, using no more of a rank than there is room for.
///
/// It walks up the ranks, keeping every target reachable for each count of chows still open.
fn search(held: &Ranks, room: &Ranks, suit: usize) -> Distances {
    // Indexed by the chows begun two ranks back and one rank back. Three equal chows are the same
    // tiles as three pungs, so two are enough.
    let mut open = [[Partial::default(); 3]; 3];
    open[0][0][0] = 1;
    for (rank, (&have, &room)) in held.iter().zip(room).enumerate() {
        let most_begun = if suit == HONOURS || rank > 6 { 0 } else { 2 };
        let mut next = [[Partial::default(); 3]; 3];
        for (ending, going) in (0..9u8).map(|both| (both / 3, both % 3)) {
            let [pairless, paired] = open[usize::from(ending)][usize::from(going)];
            if pairless | paired == 0 {
                continue;
            }
            for (begun, pungs) in (0..=most_begun).flat_map(|begun| [0, 1, 2].map(|n| (begun, n))) {
                let used = ending + going + begun + 3 * pungs;
                let sets = SET * (begun + pungs);
                let reached = &mut next[usize::from(going)][usize::from(begun)];
                if used <= room {
                    reached[0] |= pairless << (sets + have.min(used));
                    reached[1] |= paired << (sets + have.min(used));
                }
                if used + 2 <= room {
                    reached[1] |= pairless << (sets + have.min(used + 2));
                }
            }
        }
        open = next;
    }
    array::from_fn(|slot| {
        let kept = open[0][0][slot % 2] >> (usize::from(SET) * (slot / 2)) & ((1 << SET) - 1);
        kept.checked_ilog2().map_or(FAR, |most| slot_tiles(slot) - most as u8)
    })
}
