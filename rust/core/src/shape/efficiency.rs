//! How far a hand is from winning, and which tiles bring it nearer.

use super::Table;
use super::form::{OUT_OF_REACH, for_each_form};
use crate::error::refuse;

use crate::engine::{Hand, Kinds, Result, Tile};

/// The shanten of a hand whose melds fit no allowed form.
pub const UNREACHABLE: i8 = OUT_OF_REACH as i8 - 1;

/// The fewest tiles missing from a legal complete hand with these melds, less one: 0 is ready and
/// -1 complete. The hand has size 13 or 14.
///
/// ```
/// use pungchow::engine::{Rules, shanten};
///
/// // Only a fifth 1p would complete it, so it is not ready.
/// assert_eq!(shanten(&"123456789m1111p".parse()?, Rules::RIICHI.table())?, 1);
/// # Ok::<(), pungchow::Error>(())
/// ```
#[inline(always)]
pub fn shanten(hand: &Hand, table: &Table) -> Result<i8> {
    let size = hand.size();
    if size < 13 {
        refuse!(Hand, "shanten needs a hand of size 13 or 14, and this one has {size}");
    }
    Ok(missing(hand, table) as i8 - 1)
}

#[inline(always)]
fn missing(hand: &Hand, table: &Table) -> u8 {
    // One bit for each form's answer, so that the lowest comes out with no branch to mispredict.
    let mut answers = 1u16 << 15;
    let fewest = |answers: u16| answers.trailing_zeros() as u8;
    for_each_form!(shape in table => {
        answers |= 1 << shape.missing_below(hand, table, fewest(answers).max(1)).min(15)
    });
    if fewest(answers) == 15 { OUT_OF_REACH } else { fewest(answers) }
}

/// Whether some allowed form can hold the melds of a hand of size 13 or 14.
pub(crate) fn is_reachable(hand: &Hand, table: &Table) -> bool {
    missing(hand, table) < OUT_OF_REACH
}

/// The kinds that lower the shanten of a hand of size 13. [`Live`] counts their copies.
///
/// ```
/// use pungchow::engine::{Rules, useful_tiles};
///
/// let hand = "23m456p789s11122z".parse()?;
/// assert_eq!(useful_tiles(&hand, Rules::RIICHI.table())?.to_string(), "14m");
/// # Ok::<(), pungchow::Error>(())
/// ```
#[inline]
pub fn useful_tiles(hand: &Hand, table: &Table) -> Result<Kinds> {
    hand.expect_waiting("useful_tiles")?;
    Ok(missing_and_useful(hand, table).1)
}

fn missing_and_useful(hand: &Hand, table: &Table) -> (u8, Kinds) {
    let (mut fewest, mut useful) = (OUT_OF_REACH, Kinds::NONE);
    for_each_form!(shape in table => if shape.floor(hand) <= fewest {
        let missing = shape.missing(hand, table);
        if missing < fewest {
            (fewest, useful) = (missing, Kinds::NONE);
        }
        if missing == fewest && missing < OUT_OF_REACH {
            useful |= shape.useful(hand, table);
        }
    });
    (fewest, useful)
}

/// The copies of each kind that a player cannot see.
#[derive(Clone, Copy, Debug)]
pub struct Live(
    /// The kinds with a first, a second, a third and a fourth copy left.
    [Kinds; 4],
);

impl Live {
    /// What is left beside a hand and the tiles `seen` outside it.
    pub fn new(hand: &Hand, table: &Table, seen: &[Tile]) -> Result<Self> {
        let mut visible = hand.all_counts();
        seen.iter().for_each(|&tile| visible.add(tile));
        if let Some(kind) = visible.overfull() {
            refuse!(Hand, "the hand and seen hold more than four of {kind} between them");
        }
        Ok(Self([4, 3, 2, 1].map(|copies| table.kinds - visible.at_least(copies))))
    }

    /// The copies left of one kind.
    #[inline]
    pub fn copies(&self, kind: Tile) -> u8 {
        self.0.iter().map(|left| u8::from(left.has(kind.kind()))).sum()
    }

    /// The copies left of these kinds together.
    #[inline]
    pub fn total(&self, kinds: Kinds) -> u8 {
        self.0.iter().map(|&left| (left & kinds).len()).sum()
    }
}

/// What discarding one tile leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Discard {
    /// A tile really held: a plain five if there is one.
    pub tile: Tile,
    /// The shanten after it.
    pub shanten: i8,
    /// The kinds that then lower the shanten.
    pub useful: Kinds,
    /// Their live copies, not counting the discard itself.
    pub count: u8,
}

/// One [`Discard`] for each concealed kind of a hand of size 14: the lowest shanten first, then
/// the most live copies, then the lower kind.
///
/// ```
/// use pungchow::engine::{Rules, discards};
///
/// let best = discards(&"123456m3457p1189s".parse()?, Rules::RIICHI.table(), &[])?[0];
/// assert_eq!((best.tile.to_string(), best.shanten, best.count), ("7p".to_owned(), 0, 4));
/// # Ok::<(), pungchow::Error>(())
/// ```
pub fn discards(hand: &Hand, table: &Table, seen: &[Tile]) -> Result<Vec<Discard>> {
    hand.expect_full("discards")?;
    let live = Live::new(hand, table, seen)?;
    let discard = |kind: Tile| {
        let tile = kind.red().filter(|_| hand.count(kind) == 0).unwrap_or(kind);
        let (missing, useful) = missing_and_useful(&hand.minus(tile), table);
        Discard { tile, shanten: missing as i8 - 1, useful, count: live.total(useful) }
    };
    let mut all: Vec<_> = hand.concealed().at_least(1).iter().map(discard).collect();
    all.sort_by_key(|discard: &Discard| {
        256 * i16::from(discard.shanten) - i16::from(discard.count)
    });
    Ok(all)
}
