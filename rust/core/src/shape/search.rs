//! The depth-first search that everything else rests on.
//!
//! The build script includes this file too, so it stands alone.

/// What the search takes from the lowest tile left, in the order it tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Three of the kind.
    Pung,
    /// Two of the kind; a split has one.
    Pair,
    /// The kind and the next two.
    Chow,
}

impl Group {
    /// Its tiles, as steps above its lowest.
    pub fn offsets(self) -> &'static [usize] {
        match self {
            Self::Pung => &[0, 0, 0],
            Self::Pair => &[0, 0],
            Self::Chow => &[0, 1, 2],
        }
    }
}

/// Where a path of the search has led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Tiles are left, and a group can be taken from them.
    Open,
    /// No tile is left: the path is a split.
    Split,
    /// The lowest tile left fits in no group.
    DeadEnd,
}

/// The groups taken so far, each with the index of its lowest tile.
pub type Path = [(Group, usize)];

/// Searches `counts`, in which a chow may start at the bits of `chow_starts`, and shows `visit`
/// each path with the counts that it leaves.
pub fn search(counts: &mut [u8], chow_starts: u64, visit: &mut impl FnMut(&Path, &[u8], Progress)) {
    descend(counts, chow_starts, &mut Vec::new(), visit);
}

fn descend(
    counts: &mut [u8],
    chow_starts: u64,
    path: &mut Vec<(Group, usize)>,
    visit: &mut impl FnMut(&Path, &[u8], Progress),
) {
    let Some(low) = counts.iter().position(|&count| count > 0) else {
        return visit(path, counts, Progress::Split);
    };
    let choices = [Group::Pung, Group::Pair, Group::Chow].map(|group| {
        let fits = match group {
            Group::Pung => counts[low] >= 3,
            Group::Pair => counts[low] >= 2 && path.iter().all(|step| step.0 != Group::Pair),
            Group::Chow => chow_starts >> low & 1 != 0 && !counts[low..low + 3].contains(&0),
        };
        // Groups on one tile are taken in one order, so that no split is found twice.
        let in_order = path.last().is_none_or(|&(last, at)| at < low || last <= group);
        (fits && in_order).then_some(group)
    });
    visit(path, counts, if choices == [None; 3] { Progress::DeadEnd } else { Progress::Open });

    for group in choices.into_iter().flatten() {
        group.offsets().iter().for_each(|offset| counts[low + offset] -= 1);
        path.push((group, low));
        descend(counts, chow_starts, path, visit);
        path.pop();
        group.offsets().iter().for_each(|offset| counts[low + offset] += 1);
    }
}
