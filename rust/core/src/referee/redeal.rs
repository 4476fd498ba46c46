//! A copy of a game with the tiles that one player cannot see dealt afresh, for search.

use tinyvec::ArrayVec;

use super::Referee;
use super::event::{Event, Tiles};
use super::play::{Phase, Play};
use super::wall::{Chance, Seed, Stream, Wall};
use crate::error::{Result, refuse};
use crate::hand::{Hand, Meld, MeldKind, Sets};
use crate::shape::{is_ready, waits};
use crate::tile::{ByPlayer, Kinds, Player, Tile};

/// How often a deal is tried that must meet some condition.
const TRIES: usize = 200;
/// The swaps that stir a layout, for each of its tiles.
const SWAPS: usize = 40;

/// Hidden tiles that have no place yet.
#[derive(Clone)]
struct Pool(Vec<Tile>);

/// Where the hidden tiles lie.
#[derive(Clone)]
struct Layout {
    /// Each other player's concealed tiles, with any that they have just drawn last.
    hands: ByPlayer<Tiles>,
    /// The kinds of their hidden kongs.
    kongs: ByPlayer<ArrayVec<[Tile; Sets::MOST]>>,
    wall: Pool,
}

impl Referee {
    /// A copy in which all that is hidden from this player is shuffled, later walls too. Their view
    /// and their events are as they were. So are the others' past events, so it keeps no secret.
    ///
    /// Hands that are declared ready, or have won and play on, are still ready. One that has run out
    /// of its void suit still has none. Others' answers are forgotten, and who is asked is worked out
    /// afresh.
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
        let mut others = Vec::from_iter(self.play.players().filter(|&other| other != player));
        // Those whose hands are hardest to make choose first.
        others.sort_by_key(|&other| {
            (!self.play.stays_ready(other), self.play.hidden_kongs(other).count() == 0)
        });
        let mut truth = self.layout(&others);
        let mut pool = truth.pooled(self.play.rules().tiles());
        let mut unasked = None;
        for tried in 0..TRIES + TRIES / 10 {
            chance.shuffle(&mut pool.0);
            // Late in a hand the tiles may allow so few deals that none is found by chance.
            let layout = match tried < TRIES {
                true => self.play.deal_afresh(pool.clone(), &others, &mut chance),
                false => Some(self.play.stir(&mut truth, &others, &mut chance).clone()),
            };
            let Some(mut copy) =
                layout.and_then(|layout| self.laid_out(layout, &others, &mut chance))
            else {
                continue;
            };
            // The game waits, so the player knows that somebody is asked.
            if copy.ask() {
                return Ok(copy);
            }
            if copy.play.phase != Phase::Turn {
                unasked = Some(copy);
            }
        }
        let Some(mut copy) = unasked else {
            refuse!(Argument, "the hidden tiles cannot be dealt afresh")
        };
        copy.run()?;
        Ok(copy)
    }

    /// Where the tiles that only these players and the wall hold really lie.
    fn layout(&self, others: &[Player]) -> Layout {
        let Wall { tiles, dora, ura, .. } = &self.wall;
        let wall =
            Pool([tiles, &dora[self.play.dora.len()..], &ura[self.play.ura.len()..]].concat());
        let mut layout = Layout { hands: ByPlayer::default(), kongs: ByPlayer::default(), wall };
        for &player in others {
            let side = &self.play.sides[player];
            layout.hands[player] = side.hand.tiles().chain(side.given).collect();
            layout.hands[player].sort_by_key(|&tile| {
                self.play.has_drawn(player) && self.play.this_turn.drawn == Some(tile)
            });
            layout.kongs[player] = self.play.hidden_kongs(player).map(|kong| kong.low()).collect();
        }
        layout
    }

    fn laid_out(&self, mut layout: Layout, others: &[Player], chance: &mut Chance) -> Option<Self> {
        let mut copy = Self { seed: chance.seed(), menus: ByPlayer::default(), ..self.clone() };
        for &player in others {
            let tiles = layout.hands[player];
            let tile = tiles.last().copied().filter(|_| self.play.has_drawn(player));
            copy.emit(Event::Redeal { player, tiles, tile, kongs: layout.kongs[player] }).ok()?;
        }
        // What the hands passed over lies together, so it is shuffled again.
        chance.shuffle(&mut layout.wall.0);
        copy.wall = Wall::rebuilt(layout.wall.0, &self.play.dora, self.play.rules()).ok()?;
        Some(copy)
    }
}

impl Layout {
    /// All its tiles, ascending, so that nothing of where they lie is kept. Kongs are of the `set`'s.
    fn pooled(&self, mut set: Vec<Tile>) -> Pool {
        set.retain(|tile| self.kongs.0.iter().any(|kongs| kongs.contains(&tile.kind())));
        set.extend(self.hands.0.iter().flatten().chain(&self.wall.0));
        set.sort_unstable();
        Pool(set)
    }
}

impl Play {
    fn deal_afresh(
        &self,
        mut pool: Pool,
        others: &[Player],
        chance: &mut Chance,
    ) -> Option<Layout> {
        let mut hands = ByPlayer::<Tiles>::default();
        let mut kongs = ByPlayer::<ArrayVec<_>>::default();
        for &player in others {
            let table = self.rules_of(player).table();
            let usable = table.kinds() - table.void_kinds() - table.wilds();
            for _ in self.hidden_kongs(player) {
                let kind = pool.kind_of_four(usable)?;
                pool.take_kinds(&[kind; 4])?;
                kongs[player].push(kind);
            }
            if self.stays_ready(player) {
                let size = self.size_before_draw(player);
                hands[player] = pool.take_ready(size, usable, chance)?;
                self.is_likely_ready(player, &hands[player]).then_some(())?;
            }
            for at in hands[player].len()..self.sides[player].concealed.into() {
                hands[player].push(pool.take(|tile| self.may_hold(player, at, tile))?);
            }
        }
        Some(Layout { hands, kongs, wall: pool })
    }

    /// Swaps tiles at random, wherever that keeps to what the table knows.
    fn stir<'a>(
        &self,
        layout: &'a mut Layout,
        others: &[Player],
        chance: &mut Chance,
    ) -> &'a Layout {
        let mut owners = Vec::new();
        let mut tiles = Vec::new();
        for &player in others {
            owners.extend((0..layout.hands[player].len()).map(|at| (player, at)));
            tiles.extend(layout.hands[player]);
        }
        tiles.extend(&layout.wall.0);
        let fits = |tiles: &[Tile], place: usize| {
            let Some(&(player, at)) = owners.get(place) else { return true };
            let before_draw = &tiles[place - at..][..self.size_before_draw(player)];
            self.may_hold(player, at, tiles[place])
                && (!self.stays_ready(player) || self.is_likely_ready(player, before_draw))
        };
        for _ in 0..SWAPS * tiles.len() {
            let one = chance.below(tiles.len());
            let other = chance.below(tiles.len());
            tiles.swap(one, other);
            if !(fits(&tiles, one) && fits(&tiles, other)) {
                tiles.swap(one, other);
            }
        }
        layout.wall = Pool(tiles.split_off(owners.len()));
        for ((player, at), tile) in owners.into_iter().zip(tiles) {
            layout.hands[player][at] = tile;
        }
        layout
    }

    fn hidden_kongs(&self, player: Player) -> impl Iterator<Item = &Meld> {
        let melds = self.sides[player].hand.melds().iter();
        melds.filter(|meld| self.flow().hidden_kongs && meld.kind() == MeldKind::ConcealedKong)
    }

    fn stays_ready(&self, player: Player) -> bool {
        self.sides[player].is_fixed() && !self.sides[player].is_out
    }

    fn has_drawn(&self, player: Player) -> bool {
        self.turn == player && self.sides[player].is_full() && self.this_turn.drawn.is_some()
    }

    fn size_before_draw(&self, player: Player) -> usize {
        usize::from(self.sides[player].concealed) - usize::from(self.has_drawn(player))
    }

    /// Void tiles go first, so one who has last discarded another suit has none but what they draw.
    fn may_hold(&self, player: Player, at: usize, tile: Tile) -> bool {
        let side = &self.sides[player];
        let table = self.rules_of(player).table();
        let void = table.void_kinds() - table.wilds();
        let is_clear = side.river.tiles.last().is_some_and(|last| !void.has(last.kind()));
        let is_barred =
            is_clear && !side.is_out && void.has(tile.kind()) && at < self.size_before_draw(player);
        !tile.is_bonus() && !is_barred
    }

    /// Whether these tiles are ready beside a player's melds, and not furiten, as few would declare so.
    fn is_likely_ready(&self, player: Player, tiles: &[Tile]) -> bool {
        let side = &self.sides[player];
        let table = self.rules_of(player).table();
        let hide = |meld: &Meld| {
            if self.hidden_kongs(player).any(|kong| kong == meld) { Meld::default() } else { *meld }
        };
        let melds = Vec::from_iter(side.hand.melds().iter().map(hide));
        let gone =
            if self.rules().has_furiten() { side.passed | side.discarded } else { Kinds::NONE };
        Hand::from_tiles(tiles, &melds, table.sets()).is_ok_and(|hand| {
            is_ready(&hand, table) == Ok(true)
                && waits(&hand, table).is_ok_and(|waits| !waits.meets(gone))
        })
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
