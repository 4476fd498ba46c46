//! A copy of a game with the tiles that one player cannot see dealt afresh, for search.

use tinyvec::ArrayVec;

use super::Referee;
use super::event::{Event, Tiles};
use super::play::Phase;
use super::wall::{Chance, Seed, Stream, Wall};
use crate::error::{Result, refuse};
use crate::hand::{Hand, Meld, MeldKind};
use crate::shape::is_ready;
use crate::tile::{Kinds, Player, Tile};

/// How often a deal is tried that must meet some condition.
const TRIES: usize = 200;

/// The hidden tiles that have no place yet, shuffled.
#[derive(Clone)]
struct Pool(Vec<Tile>);

impl Referee {
    /// A copy in which all that is hidden from this player is shuffled, later walls too. Their view
    /// and their events are as they were.
    ///
    /// Hands that are declared ready or have won are still ready, and one that has run out of its
    /// void suit still has none. Others' answers are forgotten, and who is asked is worked out afresh.
    ///
    /// # Errors
    ///
    /// If there is no such player.
    pub fn redeal(&self, player: Player, seed: Seed) -> Result<Self> {
        self.rules().seats().player(player.index())?;
        let mut chance = Chance::new(seed, Stream::Redeal, 0);
        if self.is_over() {
            return Ok(Self { seed: chance.seed(), ..self.clone() });
        }
        let mut pool = self.hidden_from(player);
        let mut unasked = None;
        for tried in 0..2 * TRIES {
            chance.shuffle(&mut pool.0);
            // Some ready hands, such as thirteen orphans, may be the only ones that the tiles allow.
            let Some(mut copy) = self.dealt_from(pool.clone(), player, tried >= TRIES, &mut chance)
            else {
                continue;
            };
            copy.seed = chance.seed();
            // The game waits, so the player knows that somebody is asked.
            if copy.ask() {
                return Ok(copy);
            }
            unasked = Some(copy).filter(|copy| copy.play.phase != Phase::Turn);
        }
        let Some(mut copy) = unasked else {
            refuse!(Argument, "the hidden tiles cannot be dealt afresh")
        };
        copy.run()?;
        Ok(copy)
    }

    /// In the set's order, so that nothing of where they lie is kept.
    fn hidden_from(&self, viewer: Player) -> Pool {
        let Wall { tiles, dora, ura, .. } = &self.wall;
        let mut hidden = [tiles, &dora[self.play.dora.len()..], &ura[..]].concat();
        for player in self.play.players().filter(|&player| player != viewer) {
            let side = &self.play.sides[player];
            hidden.extend(side.hand.tiles().chain(side.given));
            hidden.extend(self.hidden_kongs(player).flat_map(|meld| meld.tiles()));
        }
        hidden.sort_unstable();
        Pool(hidden)
    }

    fn hidden_kongs(&self, player: Player) -> impl Iterator<Item = &Meld> {
        let melds = self.play.sides[player].hand.melds().iter();
        melds.filter(|meld| self.play.flow().hidden_kongs && meld.kind() == MeldKind::ConcealedKong)
    }

    fn dealt_from(
        &self,
        mut pool: Pool,
        viewer: Player,
        keeps_fixed: bool,
        chance: &mut Chance,
    ) -> Option<Self> {
        let mut others = ArrayVec::<[Player; 4]>::from_iter(
            self.play.players().filter(|&player| player != viewer),
        );
        // Those whose hands are hardest to make choose first.
        others.sort_by_key(|&player| {
            (!self.play.sides[player].is_fixed(), self.hidden_kongs(player).count() == 0)
        });
        let mut copy = self.clone();
        for player in others {
            let event = self.deal_to(player, &mut pool, keeps_fixed, chance)?;
            copy.menus[player].clear();
            copy.emit(event).ok()?;
        }
        // What the hands passed over lies together, so it is shuffled again.
        chance.shuffle(&mut pool.0);
        copy.wall = Wall::rebuilt(pool.0, &self.play.dora, self.play.rules()).ok()?;
        copy.menus[viewer].clear();
        Some(copy)
    }

    fn deal_to(
        &self,
        player: Player,
        pool: &mut Pool,
        keeps_fixed: bool,
        chance: &mut Chance,
    ) -> Option<Event> {
        let play = &self.play;
        let side = &play.sides[player];
        let table = play.rules_of(player).table();
        let is_kept = side.is_fixed() && keeps_fixed;
        let usable = table.kinds() - table.void_kinds() - table.wilds();

        let mut kongs = ArrayVec::new();
        for kong in self.hidden_kongs(player) {
            let kind = if is_kept { kong.low() } else { pool.kind_of_four(usable)? };
            pool.take_kinds(&[kind; 4])?;
            kongs.push(kind);
        }
        let has_drawn = side.is_full() && play.turn == player && play.this_turn.drawn.is_some();
        let before_draw = usize::from(side.concealed) - usize::from(has_drawn);
        let mut tiles = Tiles::new();
        if is_kept {
            let drawn = play.this_turn.drawn.filter(|_| has_drawn);
            let held = drawn.map_or(side.hand, |tile| side.hand.minus(tile));
            tiles = held.tiles().map(|tile| pool.take(|own| own == tile)).collect::<Option<_>>()?;
        } else if side.is_fixed() {
            tiles = pool.take_ready(before_draw, usable, chance)?;
            let melds = Vec::from_iter(side.hand.melds().iter().map(|&meld| {
                if self.hidden_kongs(player).any(|&kong| kong == meld) {
                    Meld::default()
                } else {
                    meld
                }
            }));
            let hand = Hand::from_tiles(&tiles, &melds, table.sets()).ok()?;
            is_ready(&hand, table).ok()?.then_some(())?;
        }
        // Void tiles go first, so one who has last discarded another suit has none.
        let is_clear =
            side.river.tiles.last().is_some_and(|last| !table.void_kinds().has(last.kind()));
        let lacks = if is_clear { table.void_kinds() - table.wilds() } else { Kinds::NONE };
        while tiles.len() < before_draw {
            tiles.push(pool.take(|tile| !tile.is_bonus() && !lacks.has(tile.kind()))?);
        }
        let tile = if has_drawn { Some(pool.take(|tile| !tile.is_bonus())?) } else { None };
        tiles.extend(tile);
        Some(Event::Redeal { player, tiles, tile, kongs })
    }
}

impl Pool {
    fn take(&mut self, fits: impl Fn(Tile) -> bool) -> Option<Tile> {
        Some(self.0.remove(self.0.iter().rposition(|&tile| fits(tile))?))
    }

    /// A tile of each of these kinds, or else none at all.
    fn take_kinds(&mut self, kinds: &[Tile]) -> Option<Tiles> {
        let mut taken = Tiles::new();
        for &kind in kinds {
            let Some(tile) = self.take(|tile| tile.kind() == kind) else {
                self.0.extend(taken);
                return None;
            };
            taken.push(tile);
        }
        Some(taken)
    }

    fn kind_of_four(&self, usable: Kinds) -> Option<Tile> {
        let copies = |kind| self.0.iter().filter(|tile| tile.kind() == kind).count();
        self.0.iter().map(|tile| tile.kind()).find(|&kind| usable.has(kind) && copies(kind) == 4)
    }

    /// This many tiles, which are some sets and a pair but for one.
    fn take_ready(&mut self, size: usize, usable: Kinds, chance: &mut Chance) -> Option<Tiles> {
        let mut tiles = Tiles::new();
        for _ in 0..TRIES {
            let kind = self.0.get(chance.below(self.0.len().max(1)))?.kind();
            let group = match tiles.len() {
                _ if !usable.has(kind) => continue,
                0 => &[kind; 2][..],
                // Most sets in real hands are chows.
                _ if Kinds::CHOW_STARTS.has(kind) && chance.below(5) > 0 => {
                    &[kind, kind.up(1), kind.up(2)]
                }
                _ => &[kind; 3],
            };
            tiles.extend(self.take_kinds(group).unwrap_or_default());
            if tiles.len() > size {
                self.0.insert(0, tiles.remove(chance.below(tiles.len())));
                chance.shuffle(&mut self.0);
                return Some(tiles);
            }
        }
        None
    }
}
