"""The enums. Each member equals its name in lower case: `Wind.EAST == "east"`."""

from enum import StrEnum

from . import _native  # It imports this module while it loads, so its names are used only later.
from ._pickling import Reduced, by_name


class _Named(StrEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __reduce_ex__(self, protocol: object) -> Reduced:
        return by_name(self, self.value)


class Wind(_Named):
    """A seat, or the wind of a round, in turn order."""

    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"

    @property
    def others(self) -> "dict[Wind, Source]":
        """For each other seat of four, in turn order, the `source` of this seat's discards.

        East sits on South's left, so `Wind.EAST.others[Wind.SOUTH]` is `Source.LEFT`. With three
        players, use `Rules.source`.
        """
        rules = _native.Rules("mcr")
        at = rules.seats.index(self)
        later = rules.seats[at + 1 :] + rules.seats[:at]
        return {seat: rules.source(self, seat) for seat in later}


class Source(_Named):
    """Where the player who gave a tile sits. The one on the left plays just before."""

    LEFT = "left"
    ACROSS = "across"
    RIGHT = "right"


class MeldKind(_Named):
    """What a meld is. An unknown one, written `meld(?)`, has no tiles."""

    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED_KONG = "concealed_kong"
    UNKNOWN = "unknown"


class Form(_Named):
    """A shape that a complete hand can have."""

    STANDARD = "standard"
    SEVEN_PAIRS = "seven_pairs"
    THIRTEEN_ORPHANS = "thirteen_orphans"
    HONOURS_KNITTED = "honours_knitted"
    KNITTED_STRAIGHT = "knitted_straight"
    ALL_PAIR_HONOURS = "all_pair_honours"
    GATES_OF_HEAVEN = "gates_of_heaven"
    SNAKE = "snake"
    KNITTING = "knitting"
    TRIPLE_KNITTING = "triple_knitting"
    EIGHT_PAIRS = "eight_pairs"
    ANY_TILES = "any_tiles"


class SetKind(_Named):
    """What a set is: a chow is three in a row, a pung three alike, and a kong four.

    A knit is 147, 258 or 369 of one suit.
    """

    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    KNIT = "knit"


class Part(_Named):
    """The part of a split that holds the winning tile."""

    SET = "set"
    PAIR = "pair"
    SINGLE = "single"


class Wait(_Named):
    """What the winning tile completed.

    `edge` is the 3 of 123 or the 7 of 789, `closed` the middle of a chow, and `two_sided` any other
    end of one. The rest name the group, or a `single` tile of a special form.
    """

    EDGE = "edge"
    CLOSED = "closed"
    TWO_SIDED = "two_sided"
    PAIR = "pair"
    PUNG = "pung"
    SINGLE = "single"
    KNIT = "knit"


class CallKind(_Named):
    """What a call does.

    A `kong` is of a discard, and an `added_kong` puts a fourth tile on a melded pung. `kita` sets a
    north aside, among three players.
    """

    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED_KONG = "concealed_kong"
    ADDED_KONG = "added_kong"
    RIICHI = "riichi"
    WIN = "win"
    KITA = "kita"


class Unit(_Named):
    """What an element's value is counted in."""

    POINTS = "points"
    HAN = "han"
    FU = "fu"
    YAKUMAN = "yakuman"
    FAAN = "faan"
    DOUBLES = "doubles"
    LIMIT = "limit"
    FAN = "fan"
    TAI = "tai"


class ActionKind(_Named):
    """What a player's action does. `abort` is for nine terminals, and `give` for an exchange."""

    PASS = "pass"
    DISCARD = "discard"
    RIICHI = "riichi"
    READY = "ready"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED_KONG = "concealed_kong"
    ADDED_KONG = "added_kong"
    KITA = "kita"
    WIN = "win"
    ABORT = "abort"
    VOID = "void"
    GIVE = "give"
