//! Templates of ranks, such as `123a 456a 789a`. The letters `a`, `b` and `c` are different suits,
//! and `m`, `p`, `s` and `z` are themselves.

use super::field::Field;
use crate::error::Result;
use crate::hand::Sets;
use crate::tile::{HONOURS, Kinds, Tile};

/// A reading as masks of kinds: the chows' lowest, once in each layer for as many as there are of
/// one chow; then the pungs, the kongs and the pairs.
pub type Layers = [Kinds; PAIRS + 1];
pub const PUNGS: usize = Sets::MOST;
pub const KONGS: usize = PUNGS + 1;
pub const PAIRS: usize = KONGS + 1;

/// Eight pairs have the most groups.
const MOST_GROUPS: usize = 8;

/// The suits that `a`, `b` and `c` may be.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Some sets and pairs to look for.
#[derive(Clone, Debug)]
pub struct Template {
    /// For each choice of suits, each group's layer and lowest kind, one choice after another.
    groups: Vec<(u8, u8)>,
    per_choice: usize,
    /// A bit for each number of ranks that the groups may move up by.
    slides: u64,
}

impl Template {
    pub fn read(field: &Field, is_sliding: bool) -> Result<Self> {
        let mut choices = spellings(field)?;
        let tiles = choices[0].concat();
        if choices[0].len() > MOST_GROUPS {
            return Err(field.fault("no hand has so many sets and pairs"));
        }
        if is_sliding && tiles.iter().any(|tile| tile.is_honour()) {
            return Err(field.fault("honours have no ranks to slide along"));
        }
        let ranks = || tiles.iter().map(|tile| tile.number());
        let lowest = ranks().min().unwrap_or(1);
        let highest = ranks().max().unwrap_or(9);
        let down = if is_sliding { lowest - 1 } else { 0 };
        let room = if is_sliding { 9 - (highest - lowest) } else { 1 };

        let mut placed = Vec::new();
        for groups in &mut choices {
            groups.sort();
            let mut choice: Vec<(u8, u8)> = Vec::new();
            for (at, group) in groups.iter().enumerate() {
                let earlier = groups[..at].iter().filter(|&other| other == group).count();
                let layer = layer_of(group, earlier).map_err(|why| field.fault(why))?;
                choice.push((layer as u8, group[0].index() as u8 - down));
            }
            if !placed.contains(&choice) {
                placed.push(choice);
            }
        }
        Ok(Self { per_choice: placed[0].len(), groups: placed.concat(), slides: (1 << room) - 1 })
    }

    /// In how many ways a reading has it.
    #[inline]
    pub fn count(&self, layers: &Layers) -> u32 {
        if layers[usize::from(self.groups[self.per_choice - 1].0)].is_empty() {
            return 0;
        }
        let fit = |slides, &(layer, low): &(u8, u8)| slides & layers[usize::from(layer)].0 >> low;
        let choices = self.groups.chunks_exact(self.per_choice);
        choices.map(|groups| groups.iter().fold(self.slides, fit).count_ones()).sum()
    }
}

/// The layer in which to look for a group, after so many `earlier` ones that are the same.
fn layer_of(group: &[Tile], earlier: usize) -> Result<usize, &'static str> {
    let low = group[0];
    let is_alike = group.iter().all(|&tile| tile == low);
    let is_chow = Kinds::CHOW_STARTS.has(low) && group == [low, low.up(1), low.up(2)];
    match (group.len(), earlier) {
        (_, ..PUNGS) if is_chow => Ok(earlier),
        (2, 0) if is_alike => Ok(PAIRS),
        (3, 0) if is_alike => Ok(PUNGS),
        (4, 0) if is_alike => Ok(KONGS),
        (_, 0) => Err("each group must be a chow, a pung, a kong or a pair, as in \"123a 55b\""),
        _ => Err("a group is there more often than a hand can have it"),
    }
}

/// The tiles of each group of a template, for each of [`ORDERS`].
pub fn spellings(field: &Field) -> Result<Vec<Vec<Vec<Tile>>>> {
    let text = field.text()?;
    if text.contains(['a', 'b', 'c']) && text.contains(['m', 'p', 's']) {
        return Err(field.fault("use the suits a, b and c, or m, p and s, but not both"));
    }
    let group = |word: &str, order: [usize; 3]| {
        let word = word.trim();
        let (letter, digits) = word.as_bytes().split_last()?;
        let suit = [order, [0, 1, 2], [HONOURS; 3]].concat();
        let suit = suit[b"abcmpsz".iter().position(|known| known == letter)?];
        let tile = |digit: &u8| {
            (b'1'..=b'9').contains(digit).then(|| Tile::written(digit - b'0', suit))?
        };
        let mut tiles: Vec<Tile> = digits.iter().map(tile).collect::<Option<_>>()?;
        tiles.sort();
        (!tiles.is_empty()).then_some(tiles)
    };
    let words = || text.split_inclusive(|letter: char| letter.is_ascii_alphabetic());
    let spelled = ORDERS.iter().map(|&order| words().map(|word| group(word, order)).collect());
    spelled.collect::<Option<_>>().ok_or_else(|| {
        field.fault(format_args!("{text:?} is not ranks with suit letters, as in \"123a 55b\""))
    })
}
