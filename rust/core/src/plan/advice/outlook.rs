//! The table as it bears on a hand's prospects: how fast tiles come, and how soon the hand may end.

use super::stakes::Stakes;
use super::threat::Threat;
use super::weights::WEIGHTS;
use crate::error::Result;
use crate::hand::Hand;
use crate::referee::View;
use crate::scoring::{Flag, Rating, Win, rate};
use crate::settlement::STICK;
use crate::shape::{Live, waits};
use crate::tile::{ByPlayer, Kinds, Player, Tile};

/// After so many discards, it is late in a hand.
const LATE: usize = 10;

/// What a hand can expect if it plays on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// The points from wins, counting what they spare: less the cost of a riichi to come, and in full.
    pub points: f32,
    pub gross: f32,
    pub win: f32,
    pub ready: f32,
}

impl Prospect {
    pub fn or_better(self, other: Self) -> Self {
        if other.points > self.points { other } else { self }
    }
}

/// The points for one winning tile; 0 if that is no valid win.
#[derive(Clone, Copy, Default)]
pub struct Prizes {
    pub drawn: f32,
    pub claimed: f32,
}

/// The rates at which a ready hand wins and gains points, by its own draws and by discards.
#[derive(Clone, Copy, Default)]
pub struct Income {
    drawn: f32,
    drawn_points: f32,
    claimed: f32,
    claimed_points: f32,
}

impl Income {
    /// Adds a wait that is drawn at one rate, and discarded at another.
    #[inline]
    pub fn add(&mut self, prizes: Prizes, drawn: f32, claimed: f32) {
        self.drawn += if prizes.drawn > 0.0 { drawn } else { 0.0 };
        self.drawn_points += drawn * prizes.drawn;
        self.claimed += if prizes.claimed > 0.0 { claimed } else { 0.0 };
        self.claimed_points += claimed * prizes.claimed;
    }

    /// A race between the waits and the hand's end.
    #[inline]
    pub fn prospect(&self, fading: f32, is_furiten: bool) -> Prospect {
        let may_claim = f32::from(!is_furiten);
        let wins = self.drawn + may_claim * self.claimed;
        let points = (self.drawn_points + may_claim * self.claimed_points) / (wins + fading);
        Prospect { points, gross: points, win: wins / (wins + fading), ready: 1.0 }
    }
}

/// A hand between turns, with just the waits that it has now.
#[derive(Clone, Copy, Default)]
pub struct Waiting {
    pub prospect: Prospect,
    /// All its waits; those that count, at least when drawn; and those that count on a discard.
    pub all: Kinds,
    pub valid: Kinds,
    pub on_discard: Kinds,
    pub is_furiten: bool,
    /// The wait that pays most, of the live ones.
    pub best: Option<Tile>,
}

pub struct Outlook<'a> {
    pub view: &'a View,
    pub player: Player,
    pub live: Live,
    pub threats: ByPlayer<Threat>,
    pub stakes: Stakes<'a>,
    /// What a middling hand gains.
    pub usual: f32,
    /// How much a safe tile matters: more as the hand goes on, and where dealing in costs most.
    pub caution: f32,
    /// The player's draws to come, if nobody claims.
    pub draws: f32,
    /// The rate at which others end the hand.
    pub ending: f32,
    /// The player's own discards, where waiting on one is furiten.
    pub barred: Option<Kinds>,
    pub facts: Win,
    /// Whether a closed hand will declare riichi when it is ready.
    pub will_declare: bool,
    unseen: f32,
    opponents: f32,
}

impl<'a> Outlook<'a> {
    /// `facts` are those of a win to come, beyond what the view shows.
    pub fn new(view: &'a View, facts: Win, may_declare: bool) -> Result<Self> {
        let (player, hand) = view.chooser()?;
        hand.expect_known("advise on")?;
        let own = &view.players[player];
        let live = view.live(hand)?;
        let seats = view.rules.seats();
        let mut threats = ByPlayer::<Threat>::default();
        for &other in seats.players().iter().filter(|&&other| other != player) {
            threats[other] = Threat::of(other, view, &live);
        }
        let has_riichi = view.rules.customs().has_riichi();
        let mut facts = facts.with_dora(&view.dora)?;
        facts.seat = view.seat_of(player);
        facts.round = view.round;
        if has_riichi && own.has_declared() && !facts.in_riichi() {
            facts = facts.with(Flag::Riichi, true);
        }
        let stakes = Stakes::new(view, facts.seat);
        let usual = stakes.usual();
        let lateness = own.river.tiles.len().min(LATE) as f32 / LATE as f32;
        let readiness: f32 = threats.0.iter().map(|threat| threat.ready).sum();
        let ends = if view.rules.customs().plays_on { WEIGHTS.playing_on } else { 1.0 };
        Ok(Self {
            view,
            player,
            live,
            threats,
            usual: usual.gain,
            caution: lateness * usual.blame / usual.gain,
            stakes,
            draws: own.left.map_or(f32::from(view.left) / seats.count() as f32, f32::from),
            ending: ends * (WEIGHTS.ending + WEIGHTS.ending_by_threat * readiness),
            barred: view.rules.has_furiten().then(|| Kinds::from_iter(own.river.tiles)),
            facts,
            will_declare: has_riichi && may_declare,
            unseen: f32::from(live.total(Kinds::ALL | Kinds::JOKER).max(1)),
            opponents: (seats.count() - 1) as f32,
        })
    }

    /// The facts of a win on a discard by this hand, with or without a riichi still to be declared.
    pub fn facts_for(&self, hand: &Hand, declares: bool) -> Win {
        let has_riichi = self.view.rules.customs().has_riichi();
        let facts = match hand.is_concealed() {
            true if !has_riichi || self.facts.in_riichi() => self.facts,
            true if declares => self.facts.with(Flag::Riichi, true).with(Flag::FirstTurn, false),
            _ => self.facts.after_a_claim(),
        };
        facts.on_a_discard()
    }

    /// What it costs to fix a hand that has this chance to win, with a stick or without.
    #[inline]
    pub fn cost_of_declaring(&self, win: f32, has_stick: bool) -> f32 {
        (1.0 - win) * (f32::from(has_stick) * STICK as f32 + WEIGHTS.fixed * self.usual)
    }

    /// The most tiles that there is still time to get.
    pub fn reach(&self) -> u8 {
        self.draws.ceil() as u8
    }

    /// The rate at which chances fade for a hand that has had to gain so many tiles.
    #[inline]
    pub fn fading(&self, gained: u8) -> f32 {
        let haste = WEIGHTS.first_haste + WEIGHTS.later_haste * f32::from(gained);
        self.ending + haste / self.draws.max(0.01)
    }

    /// The rate at which one of so many copies is drawn.
    #[inline]
    pub fn drawn(&self, copies: u8) -> f32 {
        f32::from(copies) / self.unseen
    }

    /// How many times as often as it is drawn a kind can be claimed for a chow.
    pub fn for_chow(&self, kind: Tile) -> f32 {
        if self.view.rules.flow().chow_claims { WEIGHTS.chow * readily(kind) } else { 0.0 }
    }

    /// The same for a pung.
    pub fn for_pung(&self, kind: Tile) -> f32 {
        WEIGHTS.pung * self.opponents * readily(kind)
    }

    /// The same for a win with these facts.
    #[inline]
    pub fn for_win(&self, kind: Tile, facts: &Win) -> f32 {
        let share = if facts.in_riichi() { WEIGHTS.win_in_riichi } else { WEIGHTS.win };
        share * self.opponents * readily(kind)
    }

    /// What a win spares the player.
    #[inline]
    pub fn relief(&self) -> f32 {
        WEIGHTS.relief * self.usual
    }

    /// The points for a win so rated; 0 unless it is valid.
    #[inline]
    pub fn prize(&self, rating: Result<Rating>, facts: &Win) -> f32 {
        let Some(rating) = rating.ok().filter(|rating| rating.valid) else { return 0.0 };
        let gain = self.stakes.gain(rating.total, facts.self_drawn());
        // Luck adds little to a hand that is already large.
        let luck = if facts.in_riichi() {
            (WEIGHTS.riichi - 1.0) * gain.min(2.0 * self.usual)
        } else {
            0.0
        };
        gain + luck + self.relief()
    }

    /// How a hand stands on its waits, once `discard` has gone.
    pub fn waiting(&self, hand: &Hand, discard: Option<Tile>, declares: bool) -> Result<Waiting> {
        let all = waits(hand, self.view.rules.table())?;
        if all.is_empty() {
            return Ok(Waiting::default());
        }
        let facts = self.facts_for(hand, declares);
        let is_fixed = self.view.players[self.player].has_declared();
        let is_barred = |barred: Kinds| {
            all.meets((barred | Kinds::from_iter(discard)) - self.view.rules.table().wilds())
                || is_fixed && self.view.furiten
        };
        let mut waiting =
            Waiting { all, is_furiten: self.barred.is_some_and(is_barred), ..Waiting::default() };
        let mut income = Income::default();
        let mut most = (false, 0.0);
        for kind in all {
            let prize = |facts: Win| {
                self.prize(rate(&hand.plus(kind), &facts.on(kind), &self.view.rules), &facts)
            };
            let is_wild = self.view.rules.table().wilds().has(kind);
            let claimed = if is_wild { 0.0 } else { prize(facts) };
            let prizes = Prizes { drawn: prize(facts.with(Flag::SelfDrawn, true)), claimed };
            let drawn = self.drawn(self.live.copies(kind));
            income.add(prizes, drawn, drawn * self.for_win(kind, &facts));
            let prize = prizes.drawn + prizes.claimed;
            if prize > 0.0 {
                waiting.valid |= kind.into();
                if (drawn > 0.0, prize) > most {
                    most = (drawn > 0.0, prize);
                    waiting.best = Some(kind);
                }
            }
            if claimed > 0.0 {
                waiting.on_discard |= kind.into();
            }
        }
        waiting.prospect = match self.reach() {
            0 => Prospect { ready: 1.0, ..Prospect::default() },
            _ => income.prospect(self.fading(0), waiting.is_furiten),
        };
        Ok(waiting)
    }
}

/// How readily players let a kind go.
#[inline]
fn readily(kind: Tile) -> f32 {
    match kind.number() {
        _ if kind.is_honour() => WEIGHTS.honour,
        1 | 9 => WEIGHTS.terminal,
        2 | 8 => 1.0,
        _ => WEIGHTS.middle,
    }
}
