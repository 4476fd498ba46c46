//! The ready hands that a hand can reach, each with what its waits would pay.
//!
//! Complete hands are listed one distance at a time, as far as a budget allows, and shown to the
//! scorer. Each is then taken apart into its ready hands.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::outlook::{Income, Outlook, Prizes};
use crate::hand::{Counts, Hand, Meld, MeldKind};
use crate::plan::bag::Bag;
use crate::scoring::{Flag, Rating, Shortfall, Win, rate_checked, shortfall};
use crate::shape::{Form, NO_BOUND, Next, Set, SetKind, Split, Target, missing, seek};
use crate::tile::{Kinds, Tile};

/// About how many times as many complete hands lie at each distance as at the one before.
const GROWTH: u32 = 8;
/// How many budgets may go on finding any wins on a discard at all, and how many of them are enough.
const OVERDRAFT: u32 = 6;
const ENOUGH: u32 = 12;
/// How far beyond the nearest win on a discard it is worth looking.
const DETOURS: u8 = 2;

/// The most tiles that a complete hand may lack, wilds aside, and be worth seeking.
const FARTHEST: u8 = 8;

/// How far to search.
#[derive(Clone, Debug)]
pub struct Depth {
    /// About how many complete hands may be looked at.
    pub budget: u32,
    /// How many tiles they may lack: the start whatever the budget, and never more than the end.
    pub lacking: RangeInclusive<u8>,
}

/// A complete hand that is a valid win, at least when it is closed and self-drawn.
pub struct Aim {
    pub tiles: Counts,
    pub split: Split,
    lacking: Kinds,
    rating: Rating,
}

/// A ready hand.
pub struct Ready {
    /// The tiles that it has gained, and how many.
    pub gained: Bag,
    pub distance: u8,
    /// The kinds of which it has let some go.
    pub spare: Kinds,
    pub waits: Kinds,
    /// Its income if no tile was claimed on the way, and if one was.
    pub closed: Income,
    pub open: Income,
    /// The aim that pays most, with its winning kind.
    pub best: (usize, Tile),
    most: f32,
}

#[derive(Default)]
pub struct Ways {
    pub aims: Vec<Aim>,
    pub readies: Vec<Ready>,
    /// Every complete hand that lacks no more tiles than this was looked at.
    pub horizon: u8,
    /// How many standard hands were looked at, and how many wins on a discard were found.
    looked_at: u32,
    on_discard: u32,
    places: FxHashMap<(Bag, Bag), usize>,
}

impl Ways {
    /// The share of the complete hands near this one that count, starting from an even guess.
    pub fn valid_share(&self) -> f32 {
        ((self.on_discard + 1) as f32 / (self.looked_at + 2) as f32).min(1.0)
    }
}

pub struct Search<'a> {
    outlook: &'a Outlook<'a>,
    hand: &'a Hand,
    /// The hand without its wilds, and how many those are.
    real: Hand,
    wilds: u8,
    closed_facts: Win,
    open_facts: Win,
    ways: Ways,
}

impl<'a> Search<'a> {
    /// The ways that need at least one more tile before the winning one.
    pub fn run(outlook: &'a Outlook<'a>, hand: &'a Hand, depth: &Depth) -> Ways {
        let table = outlook.view.rules.table();
        let closed_facts = outlook.facts_for(hand, outlook.will_declare);
        let mut search = Self {
            outlook,
            hand,
            real: table.tame(hand),
            wilds: table.wilds_in(hand),
            closed_facts,
            open_facts: closed_facts.after_a_claim(),
            ways: Ways::default(),
        };
        let nearest = missing(hand, table, NO_BOUND).max(2);
        let mut farthest =
            outlook.reach().min(*depth.lacking.end()).min(hand.size() - 3 * hand.meld_count());
        farthest = farthest.min(FARTHEST.saturating_sub(search.wilds));
        search.ways.horizon = (nearest - 1).min(farthest);
        let mut work = 0;
        for distance in nearest..=FARTHEST {
            let is_asked_for = distance <= *depth.lacking.start();
            let budgets = if search.ways.on_discard < ENOUGH { OVERDRAFT } else { 1 };
            if distance > farthest || !is_asked_for && work * GROWTH > budgets * depth.budget {
                break;
            }
            let Some(done) = search.add_distance(distance, OVERDRAFT * depth.budget) else { break };
            work = done;
            search.ways.horizon = distance;
            if search.ways.on_discard > 0 {
                farthest = farthest.min((distance + DETOURS).max(*depth.lacking.start()));
            }
        }
        search.ways
    }

    /// Adds the hands that lack so many tiles and returns the work done, unless it passes a limit.
    fn add_distance(&mut self, distance: u8, limit: u32) -> Option<u32> {
        let rules = &*self.outlook.view.rules;
        let lacking = distance + self.wilds;
        // Wilds may stand for any of the tiles lacking.
        let readings = (0..u32::from(self.wilds))
            .fold(1, |ways, at| ways * (u32::from(lacking) - at) / (at + 1));
        let facts = self.closed_facts.with(Flag::SelfDrawn, true);
        let mut aims = Vec::new();
        let mut work = 0;
        let mut looked_at = 0;
        seek(self.hand, rules.table(), lacking..=lacking, &mut |target: &Target| {
            work += 1;
            if work > limit {
                return Next::Stop;
            }
            if self.is_dead(target) {
                return Next::Go;
            }
            looked_at += u32::from(target.split.form == Form::Standard);
            let complete = self.real.holding(&target.tiles);
            let win = facts.on(usual_winner(target.lacking));
            let Ok(rating) = rate_checked(&complete, &win, Some(&target.split), rules) else {
                return Next::Go;
            };
            if rating.valid {
                // One that counts is rated again, and goes into the lattice.
                work += 2 * readings;
                aims.push(Aim {
                    tiles: target.tiles,
                    split: target.split,
                    lacking: target.lacking,
                    rating,
                });
            } else if let Shortfall::InOutline = shortfall(&complete, &target.split, rating, rules)
            {
                return Next::SkipAlike;
            }
            Next::Go
        });
        if work > limit {
            return None;
        }
        self.ways.looked_at += looked_at;
        // Of two splits of one hand, the first is taken.
        aims.sort_by_cached_key(|aim| Reverse(aim.rating));
        let by_each_tile = distance == 2 || aims.len() as u32 * 100 < limit;
        aims.into_iter().for_each(|aim| self.add_aim(aim, distance, by_each_tile));
        Some(work)
    }

    /// Whether it needs more tiles than are left.
    #[inline]
    fn is_dead(&self, target: &Target) -> bool {
        let held = self.real.concealed();
        let short =
            |kind| (target.tiles[kind] - held[kind]).saturating_sub(self.outlook.live.copies(kind));
        target.lacking.iter().map(short).sum::<u8>() > self.wilds
    }

    /// Adds each ready hand of an aim. Unless it is rated `by_each_tile`, one stands for all.
    fn add_aim(&mut self, aim: Aim, distance: u8, by_each_tile: bool) {
        let outlook = self.outlook;
        let lacking = Bag::of(&aim.tiles.beyond(self.real.concealed()));
        let spare = self.real.concealed().beyond(&aim.tiles);
        let spare_bag = Bag::of(&spare);
        let mut rated = None;
        let mut wins_on_discard = false;
        for kind in aim.lacking {
            let [closed, open] = match rated {
                Some(prizes) => prizes,
                None if by_each_tile => self.prizes(&aim, kind),
                None => *rated.insert(self.prizes(&aim, usual_winner(aim.lacking))),
            };
            wins_on_discard |= closed.claimed > 0.0;
            let ways = &mut self.ways;
            lacking.minus(kind).for_each_without(self.wilds, Kinds::ALL, &mut |gained| {
                let place = *ways.places.entry((gained, spare_bag)).or_insert(ways.readies.len());
                if place == ways.readies.len() {
                    ways.readies.push(Ready {
                        gained,
                        distance: distance - 1,
                        spare: spare.at_least(1),
                        waits: Kinds::NONE,
                        closed: Income::default(),
                        open: Income::default(),
                        best: (ways.aims.len(), kind),
                        most: 0.0,
                    });
                }
                let ready = &mut ways.readies[place];
                if ready.waits.has(kind) {
                    return;
                }
                ready.waits |= kind.into();
                let drawn =
                    outlook.drawn(outlook.live.copies(kind).saturating_sub(gained.count(kind)));
                ready.closed.add(closed, drawn, drawn * outlook.for_win(kind, &self.closed_facts));
                ready.open.add(open, drawn, drawn * outlook.for_win(kind, &self.open_facts));
                if closed.drawn + closed.claimed > ready.most {
                    ready.most = closed.drawn + closed.claimed;
                    ready.best = (ways.aims.len(), kind);
                }
            });
        }
        self.ways.on_discard += u32::from(wins_on_discard);
        self.ways.aims.push(aim);
    }

    /// The prizes for an aim won on a kind: with no more claims, and with one.
    fn prizes(&self, aim: &Aim, kind: Tile) -> [Prizes; 2] {
        let outlook = self.outlook;
        let prize = |hand: &Hand, split: &Split, facts: Win| {
            outlook.prize(
                rate_checked(hand, &facts.on(kind), Some(split), &outlook.view.rules),
                &facts,
            )
        };
        let complete = self.real.holding(&aim.tiles);
        let self_drawn = self.closed_facts.with(Flag::SelfDrawn, true);
        let closed = Prizes {
            drawn: match kind == usual_winner(aim.lacking) {
                true => outlook.prize(Ok(aim.rating), &self_drawn),
                false => prize(&complete, &aim.split, self_drawn),
            },
            claimed: prize(&complete, &aim.split, self.closed_facts),
        };
        if !self.hand.is_concealed() {
            return [closed; 2];
        }
        // Opening a hand seldom adds to it, and a self-draw is taken to pay as it did.
        let opened = (closed.claimed > 0.0).then(|| self.opened(aim, kind)).flatten();
        let open = opened.map_or_else(Prizes::default, |(hand, split)| {
            let claimed = prize(&hand, &split, self.open_facts);
            Prizes { drawn: claimed * closed.drawn / closed.claimed, claimed }
        });
        [closed, open]
    }

    /// An aim with one set claimed that leaves the winning kind concealed, if any can be.
    fn opened(&self, aim: &Aim, winning: Tile) -> Option<(Hand, Split)> {
        let may_chow = self.outlook.view.rules.flow().chow_claims;
        let can_be_claimed = |set: &Set| {
            let used = set.tiles().iter().filter(|&&kind| kind == winning).count();
            !set.melded
                && (set.kind == SetKind::Pung || set.kind == SetKind::Chow && may_chow)
                && used < aim.tiles[winning].into()
        };
        let mut split = aim.split;
        let sets = split.sets.iter_mut().filter(|set| can_be_claimed(set));
        let set = sets.max_by_key(|set| Kinds::from_iter(set.tiles()).meets(aim.lacking))?;
        set.melded = true;
        set.concealed = false;
        let kind = if set.kind == SetKind::Pung { MeldKind::Pung } else { MeldKind::Chow };
        let mut tiles = set.tiles();
        let mut rest = aim.tiles;
        tiles.iter().for_each(|&kind| rest[kind] -= 1);
        let rest = self.real.holding(&rest);
        // A red five that has left the concealed tiles is in the meld.
        if rest.red_fives() < self.real.holding(&aim.tiles).red_fives()
            && let Some(five) = tiles.iter_mut().find(|tile| tile.red().is_some())
        {
            *five = five.red()?;
        }
        Some((rest.melding(rest.melds().len(), Meld::new(kind, &tiles).ok()?), split))
    }
}

/// The kind that stands for any of these as the winning tile: the lowest, which is seldom an honour.
#[inline]
fn usual_winner(lacking: Kinds) -> Tile {
    lacking.iter().next().unwrap_or_default()
}
