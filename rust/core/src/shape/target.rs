//! Targets: the complete hands that lie at some distance from a hand, listed one by one.
//!
//! Those as far from its real tiles as it has wilds are what the wilds can make, and those a little
//! farther are what it can aim at.

use std::ops::RangeInclusive;

use super::form::for_each_form;
use super::{Form, Split, Table};
use crate::hand::{Counts, Hand};
use crate::tile::Kinds;

/// A complete hand in one of its splits.
pub struct Target {
    /// Its concealed tiles.
    pub tiles: Counts,
    pub split: Split,
    /// The kinds of which it has more than the hand, and how many tiles more in all.
    pub lacking: Kinds,
    pub distance: u8,
}

/// What to do after a target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Go,
    /// Standard hands may be skipped that have the same honours as this, and in each suit the same
    /// number of chows, of pungs and of pairs.
    SkipAlike,
    Stop,
}

/// One who is shown targets.
pub trait Seeker {
    /// Whether any target is wanted that is at this distance and lacks only some of these kinds.
    fn wants(&mut self, _lacking: Kinds, _distance: u8) -> bool {
        true
    }

    fn visit(&mut self, target: &Target) -> Next;
}

impl<F: FnMut(&Target) -> Next> Seeker for F {
    fn visit(&mut self, target: &Target) -> Next {
        self(target)
    }
}

/// Shows `seeker` each split of each complete hand that has an admitted hand's melds and lies at one
/// of these `distances` from its real tiles.
pub fn seek(hand: &Hand, table: &Table, distances: RangeInclusive<u8>, seeker: &mut dyn Seeker) {
    let least = *distances.start();
    let most = *distances.end();
    let mut stopped = false;
    table.for_each_real(hand, |hand, table| {
        let mut quest = Quest { hand, table, least, most, seeker, stopped };
        for_each_form!(shape in table => {
            if !quest.stopped && shape.missing_below(hand, table, most + 1) <= most {
                shape.targets(&mut quest);
            }
        });
        stopped = quest.stopped;
    });
}

/// A search for targets, as a form sees it.
pub struct Quest<'a> {
    pub hand: &'a Hand,
    pub table: &'a Table,
    /// The distances sought.
    pub least: u8,
    pub most: u8,
    pub seeker: &'a mut dyn Seeker,
    pub stopped: bool,
}

impl Quest<'_> {
    /// A target with no tile yet.
    pub fn draft(&self) -> Draft {
        let mut room = Counts::EMPTY;
        Kinds::ALL.iter().for_each(|kind| room[kind] = self.table.room(self.hand, kind));
        let left = *self.hand.concealed();
        let most = self.most;
        Draft { tiles: Counts::EMPTY, left, room, lacking: Kinds::NONE, distance: 0, most }
    }

    /// Offers a finished draft, with what makes the split of its concealed tiles.
    pub fn offer(&mut self, draft: &Draft, split: impl FnOnce(&Counts) -> Split) -> Next {
        let &Draft { tiles, lacking, distance, .. } = draft;
        if self.wants(lacking, distance) {
            return self.show(Target { tiles, split: split(&tiles), lacking, distance });
        }
        self.next()
    }

    /// Offers a finished draft in a form that lists its concealed tiles as singles.
    pub fn offer_singles(&mut self, form: Form, draft: &Draft) -> Next {
        self.offer(draft, |tiles| Split::of_singles(form, tiles.tiles()))
    }

    #[inline]
    pub fn wants(&mut self, lacking: Kinds, distance: u8) -> bool {
        !self.stopped && distance >= self.least && self.seeker.wants(lacking, distance)
    }

    /// Shows the seeker a target whose split has yet to get the melds.
    #[inline]
    pub fn show(&mut self, mut target: Target) -> Next {
        target.split = target.split.with_melds(self.hand);
        let next = self.seeker.visit(&target);
        self.stopped = next == Next::Stop;
        next
    }

    #[inline]
    pub fn next(&self) -> Next {
        if self.stopped { Next::Stop } else { Next::Go }
    }
}

/// A target in the making.
#[derive(Clone, Copy)]
pub struct Draft {
    pub tiles: Counts,
    /// The hand's tiles that it does not use yet.
    pub left: Counts,
    /// How many more of each kind it may take.
    pub room: Counts,
    pub lacking: Kinds,
    pub distance: u8,
    most: u8,
}

/// Some kinds, each this many times.
pub type Bundle = (Kinds, u8);

impl Draft {
    /// The draft with more tiles, unless they do not fit or take it too far.
    pub fn with(mut self, (kinds, copies): Bundle) -> Option<Self> {
        for kind in kinds {
            self.room[kind] = self.room[kind].checked_sub(copies)?;
            let lacks = copies.saturating_sub(self.left[kind]);
            self.left[kind] -= copies - lacks;
            self.tiles[kind] += copies;
            self.distance += lacks;
            self.lacking |= if lacks > 0 { kind.into() } else { Kinds::NONE };
        }
        (self.distance <= self.most).then_some(self)
    }

    /// Shows `then` the draft with each choice of `count` bundles from a menu in which no two share a
    /// kind. One bundle may be taken up to `repeats` times.
    pub fn choose(
        &self,
        menu: impl IntoIterator<Item = Bundle>,
        count: u8,
        repeats: u8,
        then: &mut dyn FnMut(&Self) -> Next,
    ) -> Next {
        // From the back, each bundle with the least that any number of it and the later ones lack.
        let mut options = Vec::from_iter(menu.into_iter().map(Choice::new));
        let mut later = Choice::new(Bundle::default()).least;
        for choice in options.iter_mut().rev() {
            for times in 0..=repeats.min(count) {
                let Some(lacks) = self.lacks(choice.bundle, times) else { break };
                for (least, rest) in choice.least[times.into()..].iter_mut().zip(later) {
                    *least = lacks.saturating_add(rest).min(*least);
                }
            }
            later = choice.least;
        }
        self.descend(&options, count, repeats, then)
    }

    /// What a bundle taken so many times would lack, if it fits.
    fn lacks(&self, (kinds, copies): Bundle, times: u8) -> Option<u8> {
        let of = |kind| {
            (self.room[kind] >= copies * times)
                .then(|| (copies * times).saturating_sub(self.left[kind]))
        };
        kinds.iter().map(of).sum()
    }

    fn descend(
        &self,
        mut options: &[Choice],
        count: u8,
        repeats: u8,
        then: &mut dyn FnMut(&Self) -> Next,
    ) -> Next {
        if count == 0 {
            return then(self);
        }
        while let [Choice { bundle: (kinds, copies), least }, later @ ..] = options
            && least[usize::from(count)] <= self.most - self.distance
        {
            for times in 1..=repeats.min(count) {
                let Some(more) = self.with((*kinds, copies * times)) else { break };
                if more.descend(later, count - times, repeats, then) == Next::Stop {
                    return Next::Stop;
                }
            }
            options = later;
        }
        Next::Go
    }
}

/// A bundle on a menu.
struct Choice {
    bundle: Bundle,
    /// For each number of bundles, the fewest tiles that so many lack, from this one on.
    least: [u8; 15],
}

impl Choice {
    fn new(bundle: Bundle) -> Self {
        Self { bundle, least: std::array::from_fn(|count| if count == 0 { 0 } else { u8::MAX }) }
    }
}

/// A menu of each of these kinds by itself, this many times.
pub fn alike(kinds: Kinds, copies: u8) -> impl Iterator<Item = Bundle> {
    kinds.iter().map(move |kind| (kind.into(), copies))
}
