//! The rules as they are in one hand, and for one player, worked out once for a whole game.

use std::sync::{Arc, OnceLock};

use super::event::Start;
use super::outcome::Outcome;
use super::umpire::Umpire;
use crate::error::{Result, refuse};
use crate::hand::MAX_WILDS;
use crate::named::Named;
use crate::rules::{Exchange, Rules, Suit, Value};
use crate::rulesets::with_book;
use crate::shape::Void;
use crate::tile::Tile;

/// The rules of one hand.
#[derive(Debug)]
pub struct HandRules {
    table: Arc<Rules>,
    /// The same for a player with each void suit; empty where none is named.
    by_void: Vec<Arc<Rules>>,
}

impl HandRules {
    fn new(table: Rules) -> Result<Self> {
        let suits = if table.table().void == Void::Any { Suit::ALL } else { &[] };
        let with_void =
            |suit: &Suit| table.with(&[("void", Value::Name(suit.name().into()))]).map(Arc::new);
        let by_void = suits.iter().map(with_void).collect::<Result<_>>()?;
        Ok(Self { table: Arc::new(table), by_void })
    }

    /// The rules for a player with this void suit, or else the table's.
    #[inline]
    pub fn of(&self, void: Option<Suit>) -> &Arc<Rules> {
        void.and_then(|suit| self.by_void.get(suit.index())).unwrap_or(&self.table)
    }

    pub fn has_voids(&self) -> bool {
        !self.by_void.is_empty()
    }
}

/// The rules of every sort of hand that a game can have.
#[derive(Clone, Debug)]
pub struct GameRules {
    usual: Arc<HandRules>,
    goulash: Option<Arc<HandRules>>,
    /// Those for each kind that may be turned to show the wild, made when it first is; or none.
    turned: Arc<[OnceLock<Arc<HandRules>>]>,
}

impl GameRules {
    /// Refuses rules that no referee can play by.
    pub(crate) fn new(rules: &Rules) -> Result<Self> {
        let seats = rules.seats();
        if rules.flow().exchange == Exchange::Across && !seats.has_across() {
            refuse!(Rules, "option exchange: nobody sits across at a table of {}", seats.count());
        }
        if !rules.table().void_kinds().is_empty() {
            refuse!(Rules, "option void is one player's: in a game each names their own");
        }
        let wilds = 4 * rules.table().wild.len() + rules.table().jokers;
        if rules.turns_wild() && (rules.customs().goulash || wilds + 4 > MAX_WILDS) {
            refuse!(Rules, "option turned_wild goes with no goulash, and at most four other wilds");
        }
        let goulash = with_book!(rules.book(), book => book.goulash_rules(rules))?;
        Ok(Self {
            usual: Arc::new(HandRules::new(rules.clone())?),
            goulash: goulash.map(HandRules::new).transpose()?.map(Arc::new),
            turned: vec![OnceLock::new(); if rules.turns_wild() { Tile::KINDS } else { 0 }].into(),
        })
    }

    /// The rules of any hand but a goulash.
    pub fn usual(&self) -> &Rules {
        &self.usual.table
    }

    /// The rules that a finished hand was played by.
    pub fn of_outcome(&self, outcome: &Outcome) -> &Rules {
        self.of_hand(outcome.goulash, outcome.turned).of(None)
    }

    fn of_hand(&self, goulash: bool, turned: Option<Tile>) -> &Arc<HandRules> {
        let Some((tile, rules)) =
            turned.and_then(|tile| Some((tile, self.turned.get(tile.kind().index())?)))
        else {
            return self.goulash.as_ref().filter(|_| goulash).unwrap_or(&self.usual);
        };
        rules.get_or_init(|| {
            let table = self.usual().table();
            let wild = table.wild | table.kind_after(tile).into();
            let rules = self.usual().with(&[("wild", Value::Name(wild.to_string()))]);
            Arc::new(rules.and_then(HandRules::new).expect("there is room for four more wilds"))
        })
    }

    /// The rules of the hand that starts so.
    pub(crate) fn at(&self, start: &Start) -> Result<Arc<HandRules>> {
        if start.goulash && self.goulash.is_none() {
            refuse!(Move, "these rules have no goulash");
        }
        let shows_wild =
            |tile: Tile| self.usual().turns_wild() && self.usual().table().kinds().has(tile.kind());
        if let Some(tile) = start.turned.filter(|&tile| !shows_wild(tile)) {
            refuse!(Move, "these rules turn no {tile} to show a wild");
        }
        Ok(self.of_hand(start.goulash, start.turned).clone())
    }
}
