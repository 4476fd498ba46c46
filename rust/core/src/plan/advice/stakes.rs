//! What wins are paid, as the scorer and the settlement say.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::hand::{Hand, Meld, MeldKind};
use crate::referee::View;
use crate::scoring::{Win, rate};
use crate::settlement::{Ending, Scored, settle, settle_draw};
use crate::tile::{Kinds, Tile, Wind};

/// Even where all pay alike, dealing in ends the hand.
const LEAST_BLAME: f32 = 0.1;

/// A middling win on a discard.
pub struct Usual {
    pub gain: f32,
    /// What the discarder pays beyond the others.
    pub blame: f32,
}

/// The payments to one seat.
pub struct Stakes<'a> {
    view: &'a View,
    seat: Wind,
    /// The gain for each total so far, on a discard or self-drawn.
    known: RefCell<FxHashMap<(u32, bool), f32>>,
}

impl<'a> Stakes<'a> {
    pub fn new(view: &'a View, seat: Wind) -> Self {
        Self { view, seat, known: RefCell::default() }
    }

    /// What a win with this total gains, with any counters and sticks.
    pub fn gain(&self, total: u32, self_drawn: bool) -> f32 {
        *self.known.borrow_mut().entry((total, self_drawn)).or_insert_with(|| {
            let mut ending = self.ending(total, self_drawn);
            if self.view.rules.customs().counters {
                ending.honba = self.view.honba;
                ending.sticks = self.view.sticks;
            }
            let paid = settle(&ending, &self.view.rules);
            paid.map_or(total as f32, |paid| paid.net(self.seat) as f32)
        })
    }

    /// The payments for a middling hand, which set the scale under any rules.
    pub fn usual(&self) -> Usual {
        let total = self.middling_total().unwrap_or(1);
        let paid = settle(&self.ending(total, false), &self.view.rules);
        let net = |turns| {
            let seat = self.view.rules.seats().after(self.seat, turns);
            paid.as_ref().map(|paid| paid.net(seat) as f32).ok()
        };
        let gain = net(0).unwrap_or(total as f32).max(1.0);
        let blame = net(1).zip(net(2)).map_or(gain, |(giver, other)| other - giver);
        Usual { gain, blame: blame.max(LEAST_BLAME * gain) }
    }

    /// What it gains to be ready when the wall runs out, beside one other who is.
    pub fn for_being_ready(&self) -> f32 {
        let net =
            |ready: &[Wind]| Some(settle_draw(ready, &self.view.rules).ok()?.net(self.seat) as f32);
        let nets = net(&[self.seat, self.next_seat()]).zip(net(&[self.next_seat()]));
        // Rules that cannot say pay a ready hand by its score.
        nets.map_or_else(|| self.usual().gain, |(ready, unready)| ready - unready)
    }

    fn next_seat(&self) -> Wind {
        self.view.rules.seats().after(self.seat, 1)
    }

    fn ending(&self, total: u32, self_drawn: bool) -> Ending {
        let mut ending = Ending::won_by(self.seat, Scored::from_total(total));
        ending.discarder = (!self_drawn).then(|| self.next_seat());
        ending
    }

    /// The total of an open hand of pungs in two suits, one of them dragons if the set has any.
    fn middling_total(&self) -> Option<u32> {
        let table = self.view.rules.table();
        let kinds = table.kinds() - table.wilds();
        let left_out =
            if table.void_kinds().is_empty() { Kinds::suit(0) } else { table.void_kinds() };
        let numbers = Vec::from_iter(kinds - left_out - Kinds::HONOURS);
        let from_top = |place| numbers.iter().rev().nth(place).copied();
        let dragon = (kinds & Kinds::DRAGONS).iter().next().or(from_top(4));
        let pungs =
            [from_top(2), dragon, from_top(6), numbers.get(1).copied(), numbers.get(3).copied()];
        let pungs: Vec<Tile> =
            pungs.into_iter().take(table.sets().count().into()).collect::<Option<_>>()?;
        let melds = pungs[1..].iter().map(|&kind| Meld::new(MeldKind::Pung, &[kind; 3]).ok());
        let tiles = [pungs[0], pungs[0], pungs[0], from_top(1)?, from_top(1)?];
        let hand =
            Hand::from_tiles(&tiles, &melds.collect::<Option<Vec<_>>>()?, table.sets()).ok()?;
        let win = Win::new(self.seat, self.view.round).on(pungs[0]);
        Some(rate(&hand, &win, &self.view.rules).ok()?.total)
    }
}
