//! British play, which is classical play but for the goulash.

use super::British;
use crate::error::Result;
use crate::named::Named;
use crate::referee::{Play, Umpire, Win};
use crate::rules::{Rules, Value};
use crate::rulesets::classical::Classical;
use crate::scoring::Flag;
use crate::tile::{Kinds, Player, Wind};

impl Umpire for British {
    fn may_declare(&self, play: &Play) -> bool {
        Classical::DEFAULT.may_declare(play)
    }

    fn declaration(&self, play: &Play, is_drawn: bool) -> Option<Flag> {
        Classical::DEFAULT.declaration(play, is_drawn)
    }

    fn is_first_discard_for(&self, play: &Play, player: Player) -> bool {
        Classical::DEFAULT.is_first_discard_for(play, player)
    }

    /// The twos of bamboo are wild, and no chow counts.
    fn goulash_rules(&self, usual: &Rules) -> Result<Option<Rules>> {
        let wild = (usual.table().wilds() - Kinds::JOKER) | Kinds::of("2s");
        let options = [("max_chows", Value::Number(0)), ("wild", Value::Name(wild.to_string()))];
        self.goulash.then(|| usual.with(&options)).transpose()
    }

    /// Across; then East with South and West with North; then East with North.
    fn goulash_partner(&self, seat: Wind, exchanges: u8) -> Option<Wind> {
        let flip = [0b10, 0b01, 0b11].get(usize::from(exchanges))?;
        Some(Wind::ALL[seat.index() ^ flip])
    }

    fn liable(&self, play: &Play, win: &Win) -> Option<Player> {
        Classical { cannon: self.cannon, ..Classical::DEFAULT }.liable(play, win)
    }
}
