//! What the search finds in each vector: its splits, and so its waits.

use crate::layout::{entry, split};
use crate::search::{Group, Path, Progress, search};
use crate::vector::Vector;

pub struct Found {
    /// Whether the vector at each memo index has a split.
    pub complete: Vec<bool>,
    pub entries: Vec<[u8; 4]>,
    pub splits: Vec<[u8; split::LEN]>,
}

pub fn find(vectors: &[Vector]) -> Found {
    let mut complete = vec![false; vectors.len()];
    let mut entries = vec![entry::INCOMPLETE << entry::LOOSE; vectors.len()];
    let mut splits = Vec::new();

    for vector in vectors {
        let (key, first, mut fewest_chows) = (vector.key(), splits.len(), 4);
        let chow_starts = if vector.honours { 0 } else { 0x7f };
        search(&mut { vector.ranks }, chow_starts, &mut |path, _, progress| {
            if progress == Progress::Split {
                splits.push(packed(path));
                let chows = path.iter().filter(|step| step.0 == Group::Chow).count();
                fewest_chows = fewest_chows.min(chows as u32);
            }
        });
        if let Some(last) = splits[first..].last_mut() {
            last[split::MORE] = 0;
            let first = u16::try_from(first).expect("a split's place fits its field");
            complete[key.index()] = true;
            entries[key.index()] = u32::from(key.tiles() % 3 == 2) << entry::LOOSE
                | fewest_chows << entry::CHOWS
                | u32::from(first) << entry::SPLITS;
        }
    }

    for vector in vectors {
        for (rank, _) in vector.larger().filter(|&(_, larger)| complete[larger]) {
            entries[vector.key().index()] |= 1 << rank << entry::WAITS;
        }
    }
    Found { complete, entries: entries.into_iter().map(u32::to_le_bytes).collect(), splits }
}

fn packed(path: &Path) -> [u8; split::LEN] {
    let (mut bytes, mut sets) = ([0; split::LEN], 0);
    bytes[split::MORE] = 1;
    for &(group, rank) in path {
        if group == Group::Pair {
            bytes[split::PAIR] = rank as u8;
        } else {
            bytes[sets] = rank as u8 + if group == Group::Chow { split::CHOW } else { 0 };
            sets += 1;
        }
    }
    bytes
}
