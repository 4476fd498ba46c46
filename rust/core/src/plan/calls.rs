//! Each claim on a discard, weighed against passing.

use std::cmp::Reverse;

use super::Plan;
use crate::calls::{Call, CallKind, Situation, claims};
use crate::error::Result;
use crate::hand::Hand;
use crate::shape::Live;
use crate::tile::{Kinds, Source, Tile};

/// One answer to another player's discard, and how near it leaves a valid win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// The claim; `None` to pass.
    pub call: Option<Call>,
    /// The best discard after a chow or a pung.
    pub discard: Option<Tile>,
    /// The plan's shanten then; -1 for a valid win.
    pub shanten: i8,
    /// The kinds that then bring a valid win nearer.
    pub useful: Kinds,
    /// Their live copies, not counting the tile on offer.
    pub count: u8,
}

impl Plan<'_> {
    /// Passing, and each legal claim with its best legal discard: the lowest shanten first, then the
    /// most live copies, then passing. A win is listed only if it is valid.
    ///
    /// The tile on offer is not among those seen.
    ///
    /// # Errors
    ///
    /// As for [`Plan::shanten`], [`claims`] and [`Live::new`].
    pub fn calls(&self, hand: &Hand, tile: Tile, source: Source) -> Result<Vec<Choice>> {
        self.admit(hand)?;
        hand.expect_waiting("plan.calls")?;
        let calls = claims(hand, tile, source, None, Situation::default(), self.rules)?;
        let with_tile = hand.plus(tile);
        let work = &mut self.work();
        let live = Live::new(&with_tile, self.rules.table(), self.seen)?;
        let choice = |call, discard, (shanten, useful)| Choice {
            call,
            discard,
            shanten,
            useful,
            count: live.total(useful),
        };

        let mut choices = vec![choice(None, None, self.nearest(hand, work)?)];
        let open = Self { win: self.win.after_a_claim(), ..*self };
        for call in calls {
            let after = hand.apply(&call, self.rules)?;
            choices.extend(match call.kind {
                CallKind::Win => {
                    let plan = Self { win: self.win.on_a_discard(), ..*self };
                    let is_valid = plan.rate(&after, tile, None).is_some_and(|rating| rating.valid);
                    is_valid.then(|| choice(Some(call), None, (-1, Kinds::NONE)))
                }
                CallKind::Kong => Some(choice(Some(call), None, open.nearest(&after, work)?)),
                _ => open
                    .ranked(&after, call.forbidden, &live, work)?
                    .first()
                    .map(|best| choice(Some(call), Some(best.tile), (best.shanten, best.useful))),
            });
        }
        choices.sort_by_key(|choice| (choice.shanten, Reverse(choice.count)));
        Ok(choices)
    }
}
