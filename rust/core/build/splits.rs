//! What the search finds in each vector: its splits, and so its waits.

use crate::layout::{entry, split};
use crate::search::{Group, Path, Progress, search};
use crate::vector::Vector;

pub struct Found {
    pub entries: Vec<[u8; 4]>,
    pub briefs: Vec<u8>,
    pub splits: Vec<[u8; split::LEN]>,
}

pub fn find(vectors: &[Vector]) -> Found {
    let mut entries = vec![entry::INCOMPLETE << entry::LOOSE; vectors.len()];
    let mut briefs = Vec::from_iter(entries.iter().map(|&entry| entry as u8));
    let mut splits = Vec::new();

    for vector in vectors {
        let key = vector.key();
        let first = splits.len();
        let mut fewest_chows = usize::MAX;
        let chow_starts = if vector.honours { 0 } else { 0x7f };
        search(&mut { vector.ranks }, 0, chow_starts, &mut |path, _, progress| {
            if progress == Progress::Split {
                splits.push(packed(path));
                let chows = path.iter().filter(|taken| taken.group == Group::Chow).count();
                fewest_chows = fewest_chows.min(chows);
            }
        });
        if let Some(last) = splits[first..].last_mut() {
            last[split::MORE] = 0;
            assert!(first >> (u32::BITS - entry::SPLITS) == 0, "a split's place fits its field");
            let loose = u32::from(key.tiles() % 3 == 2) << entry::LOOSE;
            briefs[key.index()] = loose as u8 | (fewest_chows as u8) << entry::CHOWS;
            // The vectors within it come before it, so nothing overwrites their waits.
            entries[key.index()] = loose | (first as u32) << entry::SPLITS;
            for (rank, smaller) in vector.smaller() {
                entries[smaller] |= 1 << rank << entry::WAITS;
            }
        }
    }
    Found { entries: entries.into_iter().map(u32::to_le_bytes).collect(), briefs, splits }
}

fn packed(path: &Path) -> [u8; split::LEN] {
    let mut bytes = [0; split::LEN];
    let mut sets = 0;
    bytes[split::MORE] = 1;
    for taken in path {
        if taken.group == Group::Pair {
            bytes[split::PAIR] = taken.low as u8;
        } else {
            bytes[sets] =
                taken.low as u8 + if taken.group == Group::Chow { split::CHOW } else { 0 };
            sets += 1;
        }
    }
    bytes
}
