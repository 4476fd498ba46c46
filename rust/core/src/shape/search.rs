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

    /// A bit for each of its tiles that is lacking, were it to start on the first of `counts`.
    pub fn lacking(self, counts: &[u8]) -> u8 {
        let is_lacking = |at: usize, up: usize| usize::from(counts[up]) <= at - up;
        let tiles = self.offsets().iter().enumerate();
        tiles.fold(0, |bits, (at, &up)| bits | u8::from(is_lacking(at, up)) << at)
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

/// A group that the search took.
#[derive(Clone, Copy, Debug)]
pub struct Taken {
    pub group: Group,
    /// The index of its lowest tile.
    pub low: usize,
    /// A bit for each of its tiles that is a wild.
    pub wilds: u8,
    /// The lowest tile that was left, and which of [`CHOICES`] this is.
    order: (usize, usize),
}

/// The groups taken so far.
pub type Path = [Taken];

/// Each group that can hold the lowest tile left, and how far below that it starts. One that starts
/// below it needs wilds.
const CHOICES: [(Group, usize); 5] =
    [(Group::Pung, 0), (Group::Pair, 0), (Group::Chow, 0), (Group::Chow, 1), (Group::Chow, 2)];

/// Searches `counts`, in which a chow may start at the bits of `chow_starts`, and shows `visit`
/// each path with the counts that it leaves. Up to `wilds` tiles that are lacking are made good.
pub fn search(
    counts: &mut [u8],
    wilds: u8,
    chow_starts: u64,
    visit: &mut impl FnMut(&Path, &[u8], Progress),
) {
    descend(counts, wilds, chow_starts, &mut Vec::new(), visit);
}

fn descend(
    counts: &mut [u8],
    wilds: u8,
    chow_starts: u64,
    path: &mut Vec<Taken>,
    visit: &mut impl FnMut(&Path, &[u8], Progress),
) {
    let Some(lowest) = counts.iter().position(|&count| count > 0) else {
        return visit(path, counts, Progress::Split);
    };
    let choices = [0, 1, 2, 3, 4].map(|choice| {
        let (group, below) = CHOICES[choice];
        let order = (lowest, choice);
        let low = lowest.checked_sub(below)?;
        let allowed = match group {
            Group::Pung => true,
            Group::Pair => path.iter().all(|taken| taken.group != Group::Pair),
            Group::Chow => chow_starts >> low & 1 != 0,
        };
        // Groups on one tile are taken in one order, so that no split is found twice.
        let in_order = path.last().is_none_or(|last| last.order <= order);
        let lacking = (allowed && in_order).then(|| group.lacking(&counts[low..]))?;
        (lacking.count_ones() <= wilds.into()).then_some(Taken {
            group,
            low,
            wilds: lacking,
            order,
        })
    });
    let is_stuck = choices.iter().all(Option::is_none);
    visit(path, counts, if is_stuck { Progress::DeadEnd } else { Progress::Open });

    for taken in choices.into_iter().flatten() {
        taken.real().for_each(|at| counts[at] -= 1);
        path.push(taken);
        descend(counts, wilds - taken.wilds.count_ones() as u8, chow_starts, path, visit);
        path.pop();
        taken.real().for_each(|at| counts[at] += 1);
    }
}

impl Taken {
    /// The index of each of its tiles that is no wild.
    fn real(self) -> impl Iterator<Item = usize> {
        let offsets = self.group.offsets().iter().enumerate();
        offsets.filter(move |(at, _)| self.wilds >> at & 1 == 0).map(move |(_, up)| self.low + up)
    }
}
