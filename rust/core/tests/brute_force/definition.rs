//! The nearest complete hands, by trying every one.

use pungchow::engine::{Form, Hand, Tile, UNREACHABLE};

use crate::game::{Course, Game, melded};

pub type Counts = [u8; 34];

const NORTH: usize = 30;

/// What the definition says of a hand.
pub struct Nearest {
    pub shanten: i8,
    /// The tiles that would lower it, as bits.
    pub useful: u64,
    /// The form and the concealed tiles of each split of each nearest complete hand.
    pub splits: Vec<(Form, Counts)>,
}

/// A walk over complete hands, built a group at a time.
struct Search<'a> {
    real: &'a Counts,
    room: Counts,
    distinct: bool,
    target: Counts,
    found: Vec<Counts>,
}

impl Search<'_> {
    /// Adds `groups` from `menu` and then the `later` courses, lacking at most `budget` more tiles.
    fn walk(&mut self, menu: &[Vec<usize>], groups: usize, later: &[Course], budget: i8) {
        if groups == 0 {
            return match later.split_first() {
                Some(((menu, groups), later)) => self.walk(menu, *groups, later, budget),
                None => self.found.push(self.target),
            };
        }
        for (place, group) in menu.iter().enumerate() {
            let (mut budget, mut is_legal) = (budget, true);
            for &kind in group {
                self.target[kind] += 1;
                budget -= i8::from(self.target[kind] > self.real[kind]);
                is_legal &= self.target[kind] <= self.room[kind];
            }
            if is_legal && budget >= 0 {
                self.walk(&menu[place + usize::from(self.distinct)..], groups - 1, later, budget);
            }
            group.iter().for_each(|&kind| self.target[kind] -= 1);
        }
    }
}

pub fn nearest(hand: &Hand, game: &Game) -> Nearest {
    let (mut real, mut laid) = (*hand.counts(), [0; 34]);
    melded(hand.melds()).for_each(|kind| laid[kind] += 1);
    laid[NORTH] += hand.norths();
    let wilds =
        game.wild.iter().map(|&kind| std::mem::take(&mut real[kind])).sum::<u8>() + hand.jokers();

    let forms = game.rules.table().forms();
    let recipes =
        forms.flat_map(|form| game.recipes(form, hand.melds()).into_iter().map(move |r| (form, r)));
    let recipes = Vec::from_iter(recipes);
    let open =
        game.usable.iter().filter(|usable| melded(hand.melds()).all(|kind| usable.contains(&kind)));
    let rooms = Vec::from_iter(open.map(|usable| {
        std::array::from_fn(|kind| match &*game.fifth_copy {
            _ if !usable.contains(&kind) => 0,
            "never" => 4 - laid[kind],
            "melds" => 4,
            _ => u8::MAX,
        })
    }));
    for missing in wilds as i8..=17 {
        let mut splits = Vec::new();
        for (form, recipe) in &recipes {
            let mut seen = Vec::new();
            for &room in &rooms {
                let (distinct, found) = (recipe.distinct, Vec::new());
                let mut search = Search { real: &real, room, distinct, target: [0; 34], found };
                search.walk(&[], 0, &recipe.courses, missing);
                // A hand of one suit is found under two void suits.
                search.found.retain(|target| !seen.contains(target));
                seen.extend(search.found);
            }
            splits.extend(seen.into_iter().map(|target| (*form, target)));
        }
        if !splits.is_empty() {
            let is_lacked =
                |kind: usize| splits.iter().any(|(_, target)| target[kind] > real[kind]);
            let helps = |&kind: &usize| {
                (is_lacked(kind) || game.wild.contains(&kind))
                    && hand.counts()[kind] + laid[kind] < 4
            };
            let joker = u64::from(hand.jokers() < game.jokers) << Tile::JOKER.index();
            let useful = (0..34).filter(helps).fold(joker, |bits, kind| bits | 1 << kind);
            return Nearest { shanten: missing - wilds as i8 - 1, useful, splits };
        }
    }
    Nearest { shanten: UNREACHABLE, useful: 0, splits: Vec::new() }
}
