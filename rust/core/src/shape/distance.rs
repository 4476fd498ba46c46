//! How many tiles a hand lacks of the nearest allowed form, and which.

use super::form::{OUT_OF_REACH, for_each_form};
use super::{Form, Quick, Table, Void};
use crate::hand::Hand;
use crate::tile::Kinds;

/// More tiles than any hand lacks of a form that it can reach.
pub const NO_BOUND: u8 = 31;

/// The tiles that an admitted hand lacks, if that is below `bound`; else [`OUT_OF_REACH`].
#[inline]
pub fn missing(hand: &Hand, table: &Table, bound: u8) -> u8 {
    if table.is_plain_for(hand) {
        of_forms(hand, table, bound)
    } else {
        of_real(hand, table, bound)
    }
}

#[inline(never)]
fn of_real(hand: &Hand, table: &Table, bound: u8) -> u8 {
    let wilds = table.wilds_in(hand);
    let mut fewest = OUT_OF_REACH;
    let bound = NO_BOUND.min(bound + wilds);
    table.for_each_real(hand, |real, table| fewest = fewest.min(of_forms(real, table, bound)));
    if fewest == OUT_OF_REACH { fewest } else { fewest - wilds }
}

#[inline(always)]
fn of_forms(hand: &Hand, table: &Table, bound: u8) -> u8 {
    // One bit for each form's answer, so that the lowest comes out with no branch to mispredict.
    let mut answers = 1u32 << bound;
    let fewest = |answers: u32| answers.trailing_zeros() as u8;
    for_each_form!(shape in table => {
        answers |= 1 << shape.missing_below(hand, table, fewest(answers).max(1)).min(NO_BOUND)
    });
    if fewest(answers) == bound { OUT_OF_REACH } else { fewest(answers) }
}

/// [`missing`] at a plain table, given the `fewest` of the forms that are not rare.
#[inline(never)]
pub fn with_rare(hand: &Hand, table: &Table, mut fewest: u8) -> u8 {
    for_each_form!(rare shape in table => fewest = fewest.min(shape.missing_below(hand, table, fewest.max(1))));
    fewest
}

/// [`missing`] of a waiting hand, and the tiles that would lower it.
pub fn missing_and_useful(hand: &Hand, table: &Table, bound: u8) -> (u8, Kinds) {
    if let Some(quick) = Quick::of(hand, table) {
        let found = quick.missing_and_useful();
        return if found.0 < bound { found } else { (OUT_OF_REACH, Kinds::NONE) };
    }
    let mut nearest = Nearest { bound, useful: Kinds::NONE };
    if table.is_plain_for(hand) {
        nearest.try_forms(hand, table);
        return (if nearest.bound == bound { OUT_OF_REACH } else { nearest.bound }, nearest.useful);
    }
    let wilds = table.wilds_in(hand);
    nearest.bound += wilds;
    table.for_each_real(hand, |real, table| nearest.try_forms(real, table));
    match nearest.bound - wilds {
        missing if missing == bound => (OUT_OF_REACH, Kinds::NONE),
        missing => {
            (missing, table.helping(nearest.useful, hand.all_held().at_least(4), hand.jokers()))
        }
    }
}

/// The first allowed form of which a hand lacks just `fewest` tiles, which is its [`missing`].
pub fn nearest_form(hand: &Hand, table: &Table, fewest: u8) -> Option<Form> {
    if fewest == OUT_OF_REACH {
        return None;
    }
    let lacking = fewest + table.wilds_in(hand);
    let mut nearest = None;
    table.for_each_real(hand, |real, table| {
        let is_nearest =
            |form: &Form| form.shape().missing_below(real, table, lacking + 1) == lacking;
        nearest = nearest.into_iter().chain(table.forms().find(is_nearest)).min();
    });
    nearest
}

/// No more tiles than a hand lacks of any allowed form but sets and a pair.
#[inline]
pub fn unusual_missing(hand: &Hand, table: &Table) -> u8 {
    if !table.is_plain_for(hand) {
        return 0;
    }
    let unusual = table.forms().filter(|&form| form != Form::Standard);
    unusual
        .fold(NO_BOUND, |fewest, form| fewest.min(form.shape().missing_below(hand, table, fewest)))
}

/// Those of some concealed kinds of which a hand can lose one and still lack just `fewest`, as now.
/// The table has no wilds.
#[inline]
pub fn spare(hand: &Hand, table: &Table, fewest: u8, among: Kinds) -> Kinds {
    if table.is_plain_for(hand) {
        return spare_in_forms(hand, table, fewest, among);
    }
    let mut spare = Kinds::NONE;
    table.for_each_real(hand, |real, table| {
        if of_forms(real, table, fewest + 1) == fewest {
            spare |= (among - table.usable())
                | spare_in_forms(real, table, fewest, among & table.usable());
        }
    });
    spare
}

#[inline]
fn spare_in_forms(hand: &Hand, table: &Table, fewest: u8, among: Kinds) -> Kinds {
    let mut spare = Kinds::NONE;
    for_each_form!(shape in table => spare |= shape.spare(hand, table, fewest, among - spare));
    spare
}

/// Roughly how many times longer the hands near this one take to measure than the quickest do.
pub fn effort(hand: &Hand, table: &Table) -> u8 {
    match Quick::of(hand, table) {
        Some(_) => 1,
        None if table.max_chows.is_some() || table.pair_258 || table.void != Void::None => 4,
        None => 2,
    }
}

/// The least distance found so far, and the kinds that lower it. It starts at a bound to get under.
struct Nearest {
    bound: u8,
    useful: Kinds,
}

impl Nearest {
    fn try_forms(&mut self, hand: &Hand, table: &Table) {
        for_each_form!(shape in table => {
            // A form that only ties adds its kinds too, once there is anything to tie with.
            let beyond = self.bound + u8::from(!self.useful.is_empty());
            let missing = shape.missing_below(hand, table, beyond);
            if missing < beyond {
                let tied = if missing == self.bound { self.useful } else { Kinds::NONE };
                self.bound = missing;
                self.useful = tied | shape.useful(hand, table) & table.usable();
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::hand::{Meld, MeldKind};
    use crate::rules::{Rules, Value};
    use crate::tile::Tile;

    /// A full hand from a few kinds, so that it has pairs and fours; perhaps with a pung or norths.
    fn random_hand(table: &Table, rng: &mut Rng) -> Option<Hand> {
        let count = rng.usize(5..20);
        let kinds = rng.choose_multiple(table.kinds.iter(), count);
        let melds = Vec::from_iter(
            Meld::new(MeldKind::Pung, &[kinds[0]; 3]).into_iter().filter(|_| rng.bool()),
        );
        let size = usize::from(table.sets.full_size()) - 3 * melds.len();
        let tiles: Vec<Tile> = rng.choose_multiple(kinds.repeat(4), size);
        let norths = if table.norths { rng.u8(..4) } else { 0 };
        Hand::from_tiles(&tiles, &melds, table.sets).ok()?.with_norths(norths).ok()
    }

    #[test]
    fn spare_kinds_are_those_found_by_discarding_each() {
        let changed =
            |preset: &str, option, value| preset.parse::<Rules>()?.with(&[(option, value)]);
        let mut all = Rules::presets().to_vec();
        all.push(changed("sichuan", "void", Value::Name("p".into())).unwrap());
        all.push(changed("mcr", "pair_258", Value::Flag(true)).unwrap());
        let rng = &mut Rng::with_seed(1);
        for table in all.iter().map(Rules::table) {
            let hands = (0..2000).filter_map(|_| random_hand(table, rng));
            for hand in hands.filter(|hand| missing(hand, table, NO_BOUND) < OUT_OF_REACH) {
                let fewest = missing(&hand, table, NO_BOUND);
                let held = hand.concealed_kinds();
                let is_as_near =
                    |&kind: &Tile| missing(&hand.minus(kind), table, NO_BOUND) == fewest;
                let expected = held.iter().filter(is_as_near).collect();
                assert_eq!(spare(&hand, table, fewest, held), expected, "{hand}");
            }
        }
    }
}
