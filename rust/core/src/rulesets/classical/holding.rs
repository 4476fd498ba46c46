//! What a player holds, winner or loser, and the points that it earns. British rules share it.

use super::account::Account;
use crate::error::Result;
use crate::hand::{Hand, MeldKind};
use crate::scoring::Win;
use crate::scoring::features::BonusTiles;
use crate::scoring::pattern::{PatternId, patterns};
use crate::scoring::reading::Reading;
use crate::shape::Form;
use crate::tile::{Kinds, Tile};

/// The sets, pairs and bonus tiles that a hand scores for.
#[derive(Clone, Copy)]
pub struct Holding {
    /// Every kind, melds included.
    pub kinds: Kinds,
    pub chows: u8,
    /// The kinds of the pungs and the kongs.
    pub pungs: Kinds,
    /// Those of `pungs` with no other player's tile.
    pub concealed: Kinds,
    /// Those of `pungs` that are kongs.
    pub kongs: Kinds,
    pub pairs: Kinds,
    /// Those of `pairs` that are four alike, and so two of seven pairs.
    pub twice_paired: Kinds,
    pub bonus: BonusTiles,
    /// The player's own wind.
    pub seat: Kinds,
    /// The wind of the round; none where it does not score.
    pub round: Kinds,
}

impl Holding {
    #[inline]
    pub fn of_winner(r: &Reading) -> Self {
        let (pairs, twice_paired) = match r.form {
            Form::SevenPairs => (r.kinds, r.counts.at_least(4)),
            _ => (r.pair, Kinds::NONE),
        };
        Self {
            kinds: r.kinds,
            chows: r.chows.len() as u8,
            pungs: r.pungs,
            concealed: r.concealed_pungs,
            kongs: r.kongs,
            pairs,
            twice_paired,
            bonus: BonusTiles::of(r.hand, r.win.seat),
            seat: r.win.seat.tile().into(),
            round: r.win.round.tile().into(),
        }
    }

    /// Melds count as they lie. Three or four concealed tiles alike are a pung, and two a pair.
    pub fn of_loser(hand: &Hand, win: &Win) -> Result<Self> {
        // Only at size 13, so that a forgotten winning tile does not go unseen.
        hand.expect_waiting("scoring a loser, with no winning tile,")?;
        let threes = hand.concealed().at_least(3);
        let melded = |kind| -> Kinds {
            hand.melds().iter().filter(|meld| meld.kind() == kind).map(|meld| meld.low()).collect()
        };
        let concealed_kongs = melded(MeldKind::ConcealedKong);
        let kongs = melded(MeldKind::Kong) | concealed_kongs;
        Ok(Self {
            kinds: hand.all_counts().at_least(1),
            chows: hand.melds_of(MeldKind::Chow),
            pungs: threes | melded(MeldKind::Pung) | kongs,
            concealed: threes | concealed_kongs,
            kongs,
            pairs: hand.concealed().at_least(2) - threes,
            twice_paired: Kinds::NONE,
            bonus: BonusTiles::of(hand, win.seat),
            seat: win.seat.tile().into(),
            round: win.round.tile().into(),
        })
    }

    /// Adds the points of the sets, and then of the pairs.
    #[inline]
    pub fn add_points(&self, kong_factor: u32, account: &mut Account) {
        for (row, count) in Held::find(self).iter() {
            let mut add_sets = |kinds: Kinds, factor: u32| {
                kinds.iter().for_each(|kind| account.add(row.at(factor * self.pung_points(kind))));
            };
            match row {
                Held::Pung => add_sets(self.pungs - self.kongs, 1),
                Held::Kong => add_sets(self.kongs, kong_factor),
                _ => account.add(row.times(count)),
            }
        }
    }

    /// Whether any pair earns points.
    #[inline]
    pub fn has_scoring_pair(&self) -> bool {
        self.pairs.meets(Kinds::DRAGONS | self.seat | self.round)
    }

    /// A pung's points double for a major tile, and again if it is concealed.
    #[inline]
    fn pung_points(&self, kind: Tile) -> u32 {
        let doubled = u8::from(Kinds::ORPHANS.has(kind)) + u8::from(self.concealed.has(kind));
        Held::Pung.pattern().value << doubled
    }

    #[inline]
    fn pairs_of(&self, kinds: Kinds) -> u8 {
        if self.pairs.meets(kinds) {
            (self.pairs & kinds).len() + (self.twice_paired & kinds).len()
        } else {
            0
        }
    }
}

patterns! {
    /// Points for every player's sets and pairs. A set's value here is for exposed minor tiles.
    enum Held, find(h: &Holding);

    Chow: "chow", "Chow", "Chow", 0 Points each, h.chows;
    Pung: "pung", "Pung", "Pung", 2 Points, h.pungs != h.kongs;
    Kong: "kong", "Kong", "Kong", 8 Points, !h.kongs.is_empty();
    DragonPair: "dragon_pair", "Pair of Dragons", "Pair of Dragons", 2 Points each, h.pairs_of(Kinds::DRAGONS);
    SeatWindPair: "seat_wind_pair", "Pair of Own Wind", "Pair of Own Wind", 2 Points each, h.pairs_of(h.seat);
    RoundWindPair: "round_wind_pair", "Pair of the Round Wind", "Pair of the Round Wind", 2 Points each,
        h.pairs_of(h.round);
}

patterns! {
    /// Points for every player's flowers and seasons.
    enum Bonus, find(bonus: BonusTiles);

    Each: "bonus_tile", "Flower or Season", "Flower or Season", 4 Points each, bonus.count();
}
