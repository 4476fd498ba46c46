//! What a player may answer, and its text.

use std::fmt;
use std::str::FromStr;

use tinyvec::ArrayVec;

use crate::calls::{Call, CallKind};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::hand::parse_tiles;
use crate::named::{Named, named, serde_as_text};
use crate::rules::Suit;
use crate::tile::{Source, Spelled, Tile};

named! {
    /// What sort of [`Action`] it is.
    pub enum ActionKind: "action" {
        Pass = "pass",
        Discard = "discard",
        Riichi = "riichi",
        Ready = "ready",
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        ConcealedKong = "concealed_kong",
        AddedKong = "added_kong",
        Kita = "kita",
        Win = "win",
        Abort = "abort",
        Void = "void",
        Give = "give",
    }
}

/// One of a player's choices.
///
/// ```
/// use pungchow::referee::Action;
///
/// let chow: Action = "chow 3m 04m".parse()?;
/// assert_eq!(chow.to_string(), "chow 3m 40m");
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Action {
    /// Let another's tile, or a flower win, go by.
    #[default]
    Pass,
    /// Discard this tile.
    Discard(Tile),
    /// Discard it, and declare riichi.
    Riichi(Tile),
    /// Discard it, and declare the hand ready.
    Ready(Tile),
    /// Claim this tile with those two, which are in the order of their text.
    Chow(Tile, [Tile; 2]),
    /// Likewise, for a pung.
    Pung(Tile, [Tile; 2]),
    /// Claim a tile of this plain kind for a kong.
    Kong(Tile),
    /// Declare four of this plain kind.
    ConcealedKong(Tile),
    /// Add to the pung of this plain kind.
    AddedKong(Tile),
    /// Set a north aside.
    Kita,
    /// Win.
    Win,
    /// End the hand, for nine terminals and honours.
    Abort,
    /// Name the void suit.
    Void(Suit),
    /// Give this tile in an exchange.
    Give(Tile),
}

/// The most bytes in the text of an action.
const LONGEST_TEXT: usize = 100;
/// Room for the actions of one kind on one tile, which differ in the tiles that they consume.
const VARIANTS: usize = 8;

/// A player's actions, the mildest first. A full hand can discard or declare with each of its tiles.
pub type Menu = ArrayVec<[Action; 48]>;

impl Action {
    /// An action from its parts, in any order of `consumed`.
    ///
    /// # Errors
    ///
    /// If the parts do not go with this kind.
    pub fn new(
        kind: ActionKind,
        tile: Option<Tile>,
        consumed: &[Tile],
        suit: Option<Suit>,
    ) -> Result<Self> {
        use ActionKind as Kind;
        let claim = |call, tile| -> Result<[Tile; 2]> {
            let call = Call::checked(call, tile, consumed, Some(Source::Left))
                .map_err(|_| wrong_parts(kind))?;
            Ok([call.consumed()[0], call.consumed()[1]])
        };
        Ok(match (kind, tile, consumed, suit) {
            (Kind::Pass, None, [], None) => Self::Pass,
            (Kind::Kita, None, [], None) => Self::Kita,
            (Kind::Win, None, [], None) => Self::Win,
            (Kind::Abort, None, [], None) => Self::Abort,
            (Kind::Void, None, [], Some(suit)) => Self::Void(suit),
            (Kind::Discard, Some(tile), [], None) => Self::Discard(tile),
            (Kind::Riichi, Some(tile), [], None) => Self::Riichi(tile),
            (Kind::Ready, Some(tile), [], None) => Self::Ready(tile),
            (Kind::Give, Some(tile), [], None) => Self::Give(tile),
            (Kind::Kong, Some(tile), [], None) => Self::Kong(tile.kind()),
            (Kind::ConcealedKong, Some(tile), [], None) => Self::ConcealedKong(tile.kind()),
            (Kind::AddedKong, Some(tile), [], None) => Self::AddedKong(tile.kind()),
            (Kind::Chow, Some(tile), _, None) => Self::Chow(tile, claim(CallKind::Chow, tile)?),
            (Kind::Pung, Some(tile), _, None) => Self::Pung(tile, claim(CallKind::Pung, tile)?),
            _ => return Err(wrong_parts(kind)),
        })
    }

    /// How many [codes](Action::code) there are.
    pub const CODES: usize = ActionKind::ALL.len() * Tile::COUNT * VARIANTS;

    /// A small number that no other action has, for tables. It may change between releases.
    #[inline]
    pub fn code(self) -> usize {
        // Nine actions in ten are discards.
        match self {
            Self::Discard(tile) => Self::coded(ActionKind::Discard, tile, 0),
            _ => self.rarer_code(),
        }
    }

    #[inline]
    fn coded(kind: ActionKind, tile: Tile, variant: usize) -> usize {
        (kind.index() * Tile::COUNT + tile.index()) * VARIANTS + variant
    }

    fn rarer_code(self) -> usize {
        let reds = || self.consumed().iter().filter(|tile| tile.is_red()).count();
        let variant = match self {
            Self::Chow(tile, consumed) => {
                2 * consumed.iter().filter(|own| own.kind() < tile.kind()).count() + reds()
            }
            Self::Pung(..) => reds(),
            Self::Void(suit) => suit.index(),
            _ => 0,
        };
        Self::coded(self.kind(), self.tile().unwrap_or_default(), variant)
    }

    /// What sort it is.
    #[inline]
    pub fn kind(self) -> ActionKind {
        match self {
            Self::Pass => ActionKind::Pass,
            Self::Discard(_) => ActionKind::Discard,
            Self::Riichi(_) => ActionKind::Riichi,
            Self::Ready(_) => ActionKind::Ready,
            Self::Chow(..) => ActionKind::Chow,
            Self::Pung(..) => ActionKind::Pung,
            Self::Kong(_) => ActionKind::Kong,
            Self::ConcealedKong(_) => ActionKind::ConcealedKong,
            Self::AddedKong(_) => ActionKind::AddedKong,
            Self::Kita => ActionKind::Kita,
            Self::Win => ActionKind::Win,
            Self::Abort => ActionKind::Abort,
            Self::Void(_) => ActionKind::Void,
            Self::Give(_) => ActionKind::Give,
        }
    }

    /// The tile or kind that it names.
    #[inline]
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Discard(tile) | Self::Riichi(tile) | Self::Ready(tile) | Self::Give(tile) => {
                Some(tile)
            }
            Self::Chow(tile, _) | Self::Pung(tile, _) => Some(tile),
            Self::Kong(kind) | Self::ConcealedKong(kind) | Self::AddedKong(kind) => Some(kind),
            Self::Pass | Self::Kita | Self::Win | Self::Abort | Self::Void(_) => None,
        }
    }

    /// The tile that it discards, with a declaration or without.
    #[inline]
    pub fn discarded(self) -> Option<Tile> {
        match self {
            Self::Discard(tile) | Self::Riichi(tile) | Self::Ready(tile) => Some(tile),
            _ => None,
        }
    }

    /// The tiles that a chow or pung takes from the hand.
    #[inline]
    pub fn consumed(&self) -> &[Tile] {
        match self {
            Self::Chow(_, consumed) | Self::Pung(_, consumed) => consumed,
            _ => &[],
        }
    }

    /// The call that it makes on another's tile.
    #[inline]
    pub(crate) fn claim(self) -> Option<CallKind> {
        match self {
            Self::Chow(..) => Some(CallKind::Chow),
            Self::Pung(..) => Some(CallKind::Pung),
            Self::Kong(_) => Some(CallKind::Kong),
            Self::Win => Some(CallKind::Win),
            _ => None,
        }
    }

    /// The suit that it names.
    pub fn suit(self) -> Option<Suit> {
        if let Self::Void(suit) = self { Some(suit) } else { None }
    }
}

impl From<&Call> for Action {
    fn from(call: &Call) -> Self {
        let pair = || [call.consumed()[0], call.consumed()[1]];
        match call.kind {
            CallKind::Chow => Self::Chow(call.tile, pair()),
            CallKind::Pung => Self::Pung(call.tile, pair()),
            CallKind::Kong => Self::Kong(call.tile.kind()),
            CallKind::ConcealedKong => Self::ConcealedKong(call.tile.kind()),
            CallKind::AddedKong => Self::AddedKong(call.tile.kind()),
            CallKind::Riichi => Self::Riichi(call.tile),
            CallKind::Win => Self::Win,
            CallKind::Kita => Self::Kita,
        }
    }
}

fn wrong_parts(kind: ActionKind) -> Error {
    use ActionKind::*;
    let takes = match kind {
        Pass | Kita | Win | Abort => "nothing more",
        Void => "a suit: m, p or s",
        Chow => "the tile claimed, then the two that make a run with it, as in chow 3m 45m",
        Pung => "the tile claimed, then two of its kind, as in pung 5m 05m",
        _ => "one tile",
    };
    Error::new(ErrorKind::Move, format_args!("{kind} takes {takes}"))
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind())?;
        match (self.tile(), self.consumed(), self.suit()) {
            (Some(tile), [], _) => write!(f, " {tile}"),
            (Some(tile), consumed, _) => write!(f, " {tile} {}", Spelled(consumed)),
            (None, _, Some(suit)) => write!(f, " {}", suit.name()),
            (None, _, None) => Ok(()),
        }
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<Move>()?.action)
    }
}

serde_as_text!(Action);

/// An action as it is played. A discard lets the tile just drawn go, unless it is of the twin that
/// was `held` before: `discard 3m held`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// The action.
    pub action: Action,
    /// It discards a tile that was in the hand before this turn.
    pub held: bool,
}

impl Move {
    /// A move from its parts.
    ///
    /// # Errors
    ///
    /// If it is `held`, and no discard.
    pub fn new(action: Action, held: bool) -> Result<Self> {
        if held && action.discarded().is_none() {
            refuse!(Move, "only a discard can be of a held tile, not {action}");
        }
        Ok(Self { action, held })
    }
}

impl From<Action> for Move {
    #[inline]
    fn from(action: Action) -> Self {
        Self { action, held: false }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.action, if self.held { " held" } else { "" })
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text).map_err(|why| Error::new(ErrorKind::Move, why))
    }
}

fn read(text: &str) -> Result<Move> {
    if text.len() > LONGEST_TEXT {
        refuse!(Move, "that text is too long to be an action");
    }
    let mut words = Vec::from_iter(text.split_whitespace());
    let held = words.pop_if(|word| word.eq_ignore_ascii_case("held")).is_some();
    let kind = ActionKind::from_name(words.first().unwrap_or(&""))?;
    let action = match words[1..] {
        [suit] if kind == ActionKind::Void => {
            Action::new(kind, None, &[], Some(Suit::from_name(suit)?))
        }
        [] => Action::new(kind, None, &[], None),
        _ => match parse_tiles(&words[1..].join(" "))?.split_first() {
            Some((&tile, consumed)) => Action::new(kind, Some(tile), consumed, None),
            None => Err(wrong_parts(kind)),
        },
    };
    Move::new(action?, held)
}
