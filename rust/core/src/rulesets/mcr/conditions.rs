//! The words that the table of fans is written in.

use super::Mcr;
use crate::hand::Hand;
use crate::scoring::features::{is_nine_gates, is_pure_suit, waited_on_nine};
use crate::scoring::reading::Reading;
use crate::shape::Form;
use crate::tile::Kinds;

pub const REVERSIBLE: Kinds = Kinds::of("1234589p245689s5z");
pub const EVEN: Kinds = Kinds::of("2468m2468p2468s");
pub const UPPER: Kinds = Kinds::of("789m789p789s");
pub const MIDDLE: Kinds = Kinds::of("456m456p456s");
pub const LOWER: Kinds = Kinds::of("123m123p123s");
pub const UPPER_FOUR: Kinds = Kinds::of("6789m6789p6789s");
pub const LOWER_FOUR: Kinds = Kinds::of("1234m1234p1234s");

#[inline]
pub fn has_honours(r: &Reading) -> bool {
    r.kinds.meets(Kinds::HONOURS)
}

/// Whether every set is a chow, and the pair is no honour. Knitted sets count as chows.
#[inline]
pub fn all_chows(r: &Reading) -> bool {
    matches!(r.form, Form::Standard | Form::KnittedStraight)
        && r.pungs.is_empty()
        && !has_honours(r)
}

/// How many pungs are of these kinds.
#[inline]
pub fn pungs_of(r: &Reading, kinds: Kinds) -> u8 {
    (r.pungs & kinds).len()
}

/// How many kongs are melded, and how many concealed.
#[inline]
pub fn kongs(r: &Reading) -> (u8, u8) {
    if r.kongs.is_empty() {
        return (0, 0);
    }
    ((r.kongs - r.concealed_pungs).len(), (r.kongs & r.concealed_pungs).len())
}

/// Whether this many pungs of one suit have numbers in a row.
#[inline]
pub fn pure_shifted_pungs(r: &Reading, run: u32) -> bool {
    let starts = (0..run).fold(!0, |starts, step| starts & r.pungs.bits() >> step);
    (0..3).any(|suit| Kinds(starts).ranks(suit) & 0x1ff >> (run - 1) != 0)
}

/// Whether three pungs, one of each suit, have numbers in a row.
#[inline]
pub fn mixed_shifted_pungs(r: &Reading) -> bool {
    let [m, p, s] = pung_ranks(r);
    let around = |middle: u16, a: u16, b: u16| middle & (a << 1 & b >> 1 | b << 1 & a >> 1);
    around(m, p, s) | around(p, m, s) | around(s, m, p) != 0
}

#[inline]
pub fn triple_pung(r: &Reading) -> bool {
    let [m, p, s] = pung_ranks(r);
    m & p & s != 0
}

/// How many numbers are pungs in two suits or more. Beside All Terminals, the options say whether
/// they count.
#[inline]
pub fn double_pungs(r: &Reading, options: &Mcr) -> u8 {
    if r.kinds.within(Kinds::TERMINALS) && !options.all_terminals_double_pung {
        return 0;
    }
    let [m, p, s] = pung_ranks(r);
    (m & p | m & s | p & s).count_ones() as u8
}

#[inline]
fn pung_ranks(r: &Reading) -> [u16; 3] {
    [r.pungs.ranks(0), r.pungs.ranks(1), r.pungs.ranks(2)]
}

/// How many pungs of terminals or winds have not scored as such in a higher fan.
#[inline]
pub fn terminal_pungs(r: &Reading, options: &Mcr) -> u8 {
    let winds = match pungs_of(r, Kinds::WINDS) {
        3.. => Kinds::NONE,
        _ => Kinds::WINDS - r.win.seat.tile().into() - r.win.round.tile().into(),
    };
    let pungs = pungs_of(r, Kinds::TERMINALS | winds);
    // Nine Gates implies one such pung. Only a win on 2, 5 or 8 leaves it a second.
    if nine_gates(r) { u8::from(pungs == 2 && options.nine_gates_terminal_pung) } else { pungs }
}

/// Whether every set and the pair hold a terminal or an honour.
#[inline]
pub fn outside_hand(r: &Reading) -> bool {
    r.has_in_every_set(Kinds::ORPHANS, Kinds::END_CHOWS)
}

/// Whether every set and the pair hold a five.
#[inline]
pub fn all_fives(r: &Reading) -> bool {
    r.has_in_every_set(const { Kinds::of("5m5p5s") }, const { Kinds::of("345m345p345s") })
}

/// Whether the hand held 1112345678999 of one suit, all concealed, before the winning tile.
#[inline]
pub fn nine_gates(r: &Reading) -> bool {
    is_nine_gates(r) && waited_on_nine(r)
}

/// Whether the hand is seven pairs of one suit, with numbers in a row.
#[inline]
pub fn seven_shifted_pairs(r: &Reading) -> bool {
    let in_a_row = || r.kinds.bits() >> r.kinds.bits().trailing_zeros() == 0x7f;
    r.form == Form::SevenPairs && is_pure_suit(r.kinds) && in_a_row()
}

/// How many honours an honours-and-knitted hand has; 0 for any other form.
#[inline]
pub fn knitted_honours(r: &Reading) -> u8 {
    if r.form == Form::HonoursKnitted { (r.kinds & Kinds::HONOURS).len() } else { 0 }
}

/// Whether a concealed hand was self-drawn. In a hand that cannot be other than concealed, the
/// options say whether this counts.
#[inline]
pub fn fully_concealed(r: &Reading, options: &Mcr) -> bool {
    let by_nature = || {
        matches!(r.form, Form::SevenPairs | Form::ThirteenOrphans | Form::HonoursKnitted)
            || r.concealed_pungs.len() == 4
            || nine_gates(r)
    };
    r.win.self_drawn()
        && r.hand.is_concealed()
        && (options.fully_concealed_specials || !by_nature())
}

/// Whether the other three of the winning kind were in sight, if only in the winner's own melds.
#[inline]
pub fn last_of_kind(r: &Reading) -> bool {
    r.win.last_of_kind() || r.counts[r.winning] - r.hand.concealed()[r.winning] == 3
}

/// How many flowers and seasons score.
#[inline]
pub fn flowers(hand: &Hand, options: &Mcr) -> u8 {
    if options.flowers { hand.bonus_bits().count_ones() as u8 } else { 0 }
}
