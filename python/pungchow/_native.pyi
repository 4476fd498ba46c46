"""The native module's types. `scripts/fill_stub.py` copies the docstrings from the binding."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import (
    Any,
    Final,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    Unpack,
    final,
)

from ._enums import CallKind, Form, SetKind, Source, Unit, Wait, Wind
from ._ledger import Ledger
from ._ledger.entry import Placing
from ._pydantic import ForPydantic
from ._results import (
    Action,
    Advice,
    Call,
    Choice,
    Decision,
    Discard,
    Element,
    Event,
    Meld,
    Odds,
    Outcome,
    Payment,
    Resolution,
    Score,
    Set,
    Settlement,
    Setup,
    Split,
    View,
)
from ._tiles import Tile
from ._types import Facts, HandLike, RulesLike, TileLike, TilesLike

_Melds: TypeAlias = str | Iterable[Meld | str]
_Events: TypeAlias = list[tuple[str, Wind, Score | int | None, Wind | None, bool, bool]]
_Wind: TypeAlias = Wind | str
_CallKinds: TypeAlias = Iterable[CallKind | str]
_Seat = TypeVar("_Seat", bound=str)

__version__: Final[str]
PRESETS: Final[tuple[Rules, ...]]
"""The `Rules` of every preset. Each has its name in `preset`."""
UNREACHABLE: Final[int]
"""99: the shanten of a hand that can never win, or of a discard that cannot be made."""
WITHOUT_SHORTCUT: Final[dict[str, Callable[..., Any]]]

@final
class Hand(ForPydantic):  # It and `Rules` hold copies of the hooks.
    """A legal hand: concealed tiles, melds, and flowers and seasons. It is immutable.

    Args:
        text: Such as `"123m406p55z chow(789s) 1f"`. `m`, `p` and `s` are the suits, `z` the winds
            and dragons, `f` the flowers and seasons, and `0` a red five.
        partial: Fill a short hand up with melds whose tiles are unknown.
        sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
    """

    def __new__(cls, text: str, *, partial: bool = False, sets: int = 4) -> Self: ...
    @staticmethod
    def from_counts(
        counts: Iterable[SupportsIndex],
        melds: _Melds | None = None,
        *,
        norths: int = 0,
        sets: int = 4,
    ) -> Hand:
        """The hand with these counts of concealed tiles.

        Args:
            counts: 34 integers, for 1m to 9m, 1p to 9p, 1s to 9s and 1z to 7z.
            melds: `Meld`s or their text. If left out, a short hand is filled up with unknown ones.
            norths: How many norths it has extracted, as it may among three players.
            sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
        """

    @staticmethod
    def from_tiles(
        tiles: Iterable[TileLike], melds: _Melds = (), *, norths: int = 0, sets: int = 4
    ) -> Hand:
        """The hand with these tiles and melds.

        Args:
            tiles: The concealed tiles, with any flowers and seasons, as `Tile`s or their texts.
            melds: `Meld`s or their text, such as `"pung(555z)"`.
            norths: How many norths it has extracted, as it may among three players.
            sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
        """

    @staticmethod
    def from_json(value: object) -> Hand:
        """The hand that `to_json` gave this `value` for, checked like any other input."""

    def to_json(self) -> dict[str, Any]:
        """The hand as plain JSON values."""

    @property
    def counts(self) -> tuple[int, ...]:
        """How many concealed tiles there are of each of the 34 kinds."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The concealed tiles, ascending, with the jokers last."""

    @property
    def jokers(self) -> int:
        """How many jokers it holds. They are the last of `tiles`, and are not among `counts`."""

    @property
    def norths(self) -> int:
        """How many norths lie extracted beside it, as they may among three players."""

    @property
    def melds(self) -> tuple[Meld, ...]:
        """The sets that lie on the table, in the order made."""

    @property
    def bonus(self) -> tuple[Tile, ...]:
        """The flowers and seasons, ascending."""

    @property
    def size(self) -> int:
        """The concealed tiles, plus three for each meld, even a kong."""

    @property
    def sets(self) -> int:
        """How many sets it has beside its pair when complete."""

    @property
    def is_concealed(self) -> bool:
        """Whether every meld is a concealed kong. An unknown meld may have been claimed."""

    def draw(self, tile: TileLike) -> Hand:
        """The hand with `tile` added. A flower or a season goes aside, and adds no size."""

    def discard(self, tile: TileLike) -> Hand:
        """The hand without the concealed `tile`. A red five is not a plain one."""

    def apply(self, call: Call, rules: RulesLike) -> Hand:
        """The hand after a call. One that it could never make is a `CallError`.

        Args:
            call: One that `claims` or `declarations` listed.
            rules: `Rules`, or a preset's name such as `"riichi"`.
        """

    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Hand, /) -> bool: ...
    def __le__(self, other: Hand, /) -> bool: ...
    def __gt__(self, other: Hand, /) -> bool: ...
    def __ge__(self, other: Hand, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Rules(ForPydantic):
    """The rules of a table, such as `Rules("riichi", open_tanyao=False)`. They are immutable.

    Args:
        preset: The name of one of `PRESETS`, or other `Rules` to start from.
        options: The options to change. `Rules(preset).options` has them all.
    """

    def __new__(cls, preset: RulesLike, **options: object) -> Self: ...
    @classmethod
    def from_json(cls, value: object) -> Rules:
        """The rules that `to_json` gave this `value` for, checked like any other input."""

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Rules:
        """The rules in the TOML file at `path`. A fault is a `RulesError` that names its key."""

    @classmethod
    def from_toml(cls, text: str) -> Rules:
        """The rules that this `text` of a TOML file describes."""

    def to_json(self) -> dict[str, Any]:
        """The preset, any rule file's text and the options changed since, as plain JSON values."""

    @property
    def name(self) -> str:
        """What these rules are called: a rule file's `name`, or else the preset's."""

    @property
    def toml(self) -> str | None:
        """The text of the rule file that these rules start from, if any. Some presets have one."""

    @property
    def preset(self) -> str:
        """The name of the preset that these rules start from; `house` for a file with no base."""

    @property
    def rule_set(self) -> str:
        """The way of scoring: the name of its first preset, such as `riichi` for `wrc`."""

    @property
    def seats(self) -> tuple[Wind, ...]:
        """The winds that play, East first."""

    @property
    def sets(self) -> int:
        """How many sets a complete hand has beside its pair."""

    def source(self, giver: _Wind, taker: _Wind) -> Source:
        """Where one player sits as another sees it: the `source` that `claims` takes.

        It goes by turn order: the player on the left plays just before.

        Args:
            giver: The seat that discards, such as `"east"`.
            taker: The seat that may claim the tile.
        """

    @property
    def wilds(self) -> tuple[Tile, ...]:
        """The tiles that are wild: the kinds of the option `wild`, then any joker."""

    @property
    def unit(self) -> Unit:
        """What a score's `total` is counted in."""

    @property
    def forms(self) -> frozenset[Form]:
        """The shapes that a complete hand may have."""

    @property
    def options(self) -> dict[str, Any]:
        """Every option with its value, in a new dict."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile that these rules play with, ascending: shuffle them for a wall."""

    @property
    def scores_losers(self) -> bool:
        """Whether the losing hands score too."""

    @property
    def patterns(self) -> tuple[Element, ...]:
        """Everything that can score in this rule set, each at its value before any option."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class SichuanDeal:
    """The payments of one Sichuan deal, which goes on after a win.

    Give it the kongs, the wins and the end of the wall as they happen. Each returns what is paid
    for it, and `settlement` has it all. An event that is refused changes nothing.

    Args:
        rules: Sichuan `Rules`, or a preset's name such as `"sichuan"`.
    """

    def __new__(cls, rules: RulesLike) -> Self: ...
    def kong(
        self,
        seat: _Wind,
        kind: CallKind | str,
        *,
        discarder: _Wind | None = None,
        just_drawn: bool = True,
    ) -> Settlement:
        """Pays for a kong that stands. One that is robbed is no kong, so give only the win.

        Args:
            seat: Who made it.
            kind: `"kong"`, of a discard; `"concealed_kong"`; or `"added_kong"`.
            discarder: Who gave the tile of a `"kong"`.
            just_drawn: The added tile was the one just drawn. Otherwise the kong earns nothing.
        """

    def win(
        self,
        scores_by_seat: Mapping[_Seat, Score | int | None],
        *,
        discarder: _Wind | None = None,
        after_kong: bool = False,
    ) -> Settlement:
        """Pays the winners of one tile.

        Args:
            scores_by_seat: Each winner's `Score`, or their fan as a number.
            discarder: Who gave the tile. Without one, the win is a self-draw.
            after_kong: They gave it straight after their kong. A `Score` says so by itself.
        """

    def end(
        self,
        hands_by_seat: Mapping[_Seat, HandLike],
        voids_by_seat: Mapping[_Seat, str],
        *,
        strayed: Iterable[_Wind] = (),
    ) -> Settlement:
        """Ends the deal when the tiles run out, and pays those who are ready.

        Args:
            hands_by_seat: The hand of each who has not won.
            voids_by_seat: The void suit of each: `"m"`, `"p"` or `"s"`.
            strayed: The seats that have ever discarded a tile of another suit than their void one.
        """

    def end_as_told(
        self,
        fan_by_seat: Mapping[_Seat, int],
        *,
        pigs: Iterable[_Wind] = (),
        fined: Iterable[_Wind] = (),
    ) -> Settlement:
        """Ends the deal as `end` does, with no hands to look at. Anyone not named is unready.

        Args:
            fan_by_seat: The fan of each ready player's best wait.
            pigs: The seats that still hold their void suit.
            fined: The seats that still hold it, and have discarded another suit too.
        """

    def best_wait(self, hand: HandLike, void: str) -> int | None:
        """The fan that `end` gives a hand for its best wait; `None` if it is not ready.

        Args:
            hand: A `Hand`, its text, its tiles or 34 counts, of size 13.
            void: Its player's void suit: `"m"`, `"p"` or `"s"`.
        """

    def after(self, seat: _Wind) -> Wind:
        """The next after `seat` who is still in."""

    @property
    def settlement(self) -> Settlement:
        """Every payment so far. Those between the same two seats are joined."""

    @property
    def playing(self) -> tuple[Wind, ...]:
        """The seats that are still in, East first."""

    @property
    def winners(self) -> tuple[Wind, ...]:
        """The seats that have won, in the order of their first wins."""

    @property
    def next_to_draw(self) -> Wind | None:
        """Who draws after the last win; `None` before any."""

    @property
    def next_dealer(self) -> Wind:
        """Who deals next: the first winner; the discarder, if several won first; or else East."""

    @property
    def is_over(self) -> bool:
        """Whether three have won and left, or the wall has ended."""

    def __eq__(self, other: object, /) -> bool: ...

def is_complete(hand: HandLike, rules: RulesLike = "mcr") -> bool:
    """Whether the tiles have a winning shape, such as four sets and a pair.

    Most rules also ask a win for a minimum score: see `score(...).valid`.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts. Unless its size is 14 (17 with five sets),
            it is not complete.
        rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
    """

def decompose(
    hand: HandLike, winning: TileLike | None = None, rules: RulesLike = "mcr"
) -> list[Split]:
    """Every way to read a complete hand, as a `Split` each; `[]` if it is not complete.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts.
        winning: The tile that completed it. A split then comes back once for each place where that
            tile can sit.
        rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
    """

def waits(hand: HandLike, rules: RulesLike = "mcr") -> list[Tile]:
    """The tiles that would complete the hand, ascending.

    They are `Tile`s, which equal no text, and none is red: test `Tile("1m").kind in waits(hand)`.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
    """

def is_ready(hand: HandLike, rules: RulesLike) -> bool:
    """Whether the hand is one tile from complete (tenpai, fishing).

    Unlike `waits`, some rules count a tile whose last copies lie in the hand's own melds.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts. Unless its size is 13 (16 with five sets),
            it is not ready.
        rules: `Rules`, or a preset's name such as `"riichi"`.
    """

def shanten(hand: HandLike, rules: RulesLike) -> int:
    """How many tiles must be changed to make the hand ready: 0 is ready, and -1 complete.

    It is `UNREACHABLE` if no complete hand has these melds.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 or 14 (16 or 17 with five
            sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
    """

def useful_tiles(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> dict[Tile, int]:
    """Each tile that would lower the hand's shanten, with how many copies of it are left.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """

def discards(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> list[Discard]:
    """What discarding each concealed kind leaves, best first.

    They rank by shanten, then by the copies left of their useful tiles.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """

def claims(
    hand: HandLike,
    tile: TileLike,
    source: Source | str,
    rules: RulesLike,
    *,
    robbing: CallKind | str | None = None,
    riichi: bool = False,
    frozen: bool = False,
    allow: _CallKinds | None = None,
) -> list[Call]:
    """What a player may do with another's tile: chow, pung, kong or win.

    A `win` says only that the shape is complete. Check `score(...).valid` before offering it.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        tile: The tile that was given up.
        source: Where its player sits: `"left"`, `"across"` or `"right"`. See `Rules.source`.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        robbing: If the tile is no discard, what it is going into: `"added_kong"`,
            `"concealed_kong"` or `"kita"`. Only a win can take it.
        riichi: The player has declared riichi, and so may not change their waits.
        frozen: The player has won and plays on, under Sichuan's `blood_river`.
        allow: The kinds of call that the table still permits, such as `["win"]`. By default, all.
    """

def declarations(
    hand: HandLike,
    drawn: TileLike,
    rules: RulesLike,
    *,
    riichi: bool = False,
    frozen: bool = False,
    allow: _CallKinds | None = None,
) -> list[Call]:
    """What a player may declare after a draw: a kong, a kita, riichi or a win.

    A `win` says only that the shape is complete. Check `score(...).valid` before offering it.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
        drawn: The tile just drawn, which the hand already holds.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        riichi: The player has declared riichi, and so may not change their waits.
        frozen: The player has won and plays on, under Sichuan's `blood_river`.
        allow: The kinds of call that the table still permits, such as `["win"]`. By default, all.
    """

def resolve(
    calls_by_seat: Mapping[_Seat, Call | None], discarder: _Wind, rules: RulesLike
) -> Resolution:
    """Whose claim on a discard stands. A win beats a pung or a kong, which beats a chow.

    Args:
        calls_by_seat: The `Call` that each other seat chose, or `None` for a pass.
        discarder: The seat that gave the tile up, such as `"east"`.
        rules: `Rules`, or a preset's name such as `"riichi"`.
    """

def is_furiten(hand: HandLike, own_discards: TilesLike, rules: RulesLike) -> bool:
    """Whether the player has discarded one of their waits, and so may not win on a discard.

    Only riichi rules have furiten. Under others it is false.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        own_discards: Every tile that the player has discarded, claimed ones too.
        rules: `Rules`, or a preset's name such as `"riichi"`.
    """

def score(
    hand: HandLike, winning: TileLike | None, rules: RulesLike, **facts: Unpack[Facts]
) -> Score:
    """What a complete hand is worth, by its best reading. It wins only if the score is `valid`.

    A hand that is not complete is a `HandError`, and a fact that cannot be true of it is refused.

    Args:
        hand: A `Hand`, its text or its tiles, with the winning tile and any flowers and seasons.
        winning: The tile that completed it. `None` scores a loser, where `rules.scores_losers`.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seat: The player's wind: `"east"`, `"south"`, `"west"` or `"north"`.
        round: The wind of the round.
        self_drawn: The tile was drawn, not taken from another player.
        last_tile: It was the wall's last tile, or the discard after it.
        last_of_kind: Its other three copies were visible.
        replacement: It was the extra tile drawn after a kong or a kita; under British and Taiwanese
            rules, also after a flower or a season.
        robbed_kong: It was going into another player's kong.
        first_turn: The win came on or before the player's first draw, with no call made.
        double_kong: The tile was the `replacement` for a second kong in one turn.
        original_call: Classical and British: the hand was ready from its first discard, unchanged.
        thirteenth_win: Classical: it is East's thirteenth win in a row.
        riichi: Riichi: the player declared it.
        double_riichi: Riichi: they did so with their first discard.
        ippatsu: Riichi: the win came within a turn of that, with no call made.
        after_kong: Sichuan: the tile was given up straight after its player's kong.
        heavenly_ready: Taiwanese: the player declared ready on the dealt tiles.
        earthly_ready: Taiwanese: they did so within the first eight discards, before any call.
        dora_indicators: Riichi: the tiles turned over. Each makes the next kind a dora.
        ura_indicators: Riichi: the tiles under those, for a player who declared riichi.
        dealer: Taiwanese: the dealer's seat, by default East.
    """

def rate(
    hand: HandLike, winning: TileLike | None, rules: RulesLike, **facts: Unpack[Facts]
) -> int | None:
    """The `total` of `score`, or `None` if that is not `valid`. It is quicker than `score`.

    Args:
        hand: A `Hand`, its text or its tiles, with the winning tile and any flowers and seasons.
        winning: The tile that completed it. `None` rates a loser, where `rules.scores_losers`.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        facts: The keywords of `score`, of which `seat` and `round` are required.
    """

def scored_waits(hand: HandLike, rules: RulesLike, **facts: Unpack[Facts]) -> dict[Tile, Score]:
    """Each tile that would complete the hand, with the score for winning on it.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        facts: The keywords of `score`, of which `seat` and `round` are required.
    """

def settle(
    scores_by_seat: Mapping[_Seat, Score | int | None],
    winner: _Wind | Iterable[_Wind],
    rules: RulesLike,
    *,
    discarder: _Wind | None = None,
    liable: _Wind | None = None,
    honba: int = 0,
    sticks: int = 0,
    riichi: _Wind | Iterable[_Wind] = (),
    dealer: _Wind | None = None,
    streak: int = 0,
    birds: TilesLike = (),
) -> Settlement:
    """Who pays whom for a hand that was won.

    Args:
        scores_by_seat: A `Score`, or a plain total, for each seat that scores.
        winner: A seat, such as `"south"`, or a list of those who won on one discard.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        discarder: The seat that gave the winning tile. Without one, the win is a self-draw.
        liable: The seat that pays for the others, where the rules have one.
        honba: Riichi: the counters on this hand, each of which raises the payment.
        sticks: Riichi: the 1,000-point deposits on the table, this hand's included.
        riichi: Riichi: the seats that put down one of those in this hand.
        dealer: Taiwanese: the dealer's seat, by default East.
        streak: Taiwanese: how many times in a row the dealer has stayed.
        birds: The tiles turned after the win, where the rules pay for those.
    """

def settle_draw(ready: Iterable[_Wind], rules: RulesLike) -> Settlement:
    """Who pays whom when the tiles run out with no winner. Only riichi rules have payments.

    Args:
        ready: The seats for whose hands `is_ready` is true.
        rules: `Rules`, or a preset's name such as `"riichi"`.
    """

@final
class Referee(ForPydantic):
    """A whole game: the wall, the turns, the claims, the scores, and who may see what.

    Players are the numbers from 0, in turn order. The game is dealt and run to its first choice.
    Threads may share it: each call is whole.

    Args:
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seed: A whole number or 32 bytes, which fix every wall. Without one the system gives it.
        deals: The most hands to play, up to 1,000.
        setup: A `Setup` that stacks the first hand.
        start: The points that each starts with. It and the rest default to the preset's usual game.
        rounds: The game's length. Sichuan rules count deals.
        uma: What first and second place gain, and fourth and third lose; or every place's amount.
        oka: A prize for first place, to which all give equally.
    """
    def __new__(
        cls,
        rules: RulesLike,
        *,
        seed: int | bytes | None = None,
        deals: int | None = None,
        setup: Setup | None = None,
        start: int | None = None,
        rounds: int | None = None,
        uma: Iterable[int] | None = None,
        oka: int | None = None,
    ) -> Self: ...
    @property
    def to_act(self) -> tuple[int, ...]:
        """The players who owe an answer, ascending: several for a claim, and none at the end."""
    def legal(self, player: int) -> list[Action]:
        """Every legal action of `player`; none unless they owe an answer.

        The first is the mildest, and so serves as the move on a time-out.
        """
    def act(self, player: int, action: Action | str | dict[str, Any]) -> None:
        """Takes an answer, and runs on to the next choice. A `MoveError` changes nothing.

        Args:
            player: Who answers.
            action: An `Action`, its text or its JSON.
        """
    def view(self, player: int | None) -> View:
        """All that `player` may know, and nothing else. `None` is a spectator."""
    def events(self, player: int | None, since: int = 0) -> list[Event]:
        """What has happened, as one player may see it.

        Args:
            player: Whose events; `None` for a spectator's.
            since: How many of those to leave out, as a client has them already.
        """
    def all_events(self, since: int = 0) -> list[Event]:
        """Every event, with nothing hidden, less the first `since`. Keep them from players."""
    @property
    def rules(self) -> Rules:
        """The rules of the game."""
    @property
    def points(self) -> tuple[int, ...]:
        """What each player holds. At the end that includes any riichi sticks that were left."""
    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """How each finished hand came out."""
    @property
    def is_over(self) -> bool:
        """Whether the last hand has ended."""
    @property
    def placings(self) -> tuple[Placing, ...]:
        """How the players finish if the game ends after the finished hands, first place first.

        Each is named by their number.
        """
    def ledger(self, names: Iterable[str]) -> Ledger:
        """The finished hands as a `Ledger`, with these `names` for the players, in order."""
    def log(self, names: Iterable[str] | None = None) -> Log:
        """The finished hands as a `Log`, with these `names` for the players, in order."""
    def copy(self) -> Referee:
        """A game of its own, at the same moment."""
    def redeal(self, player: int, seed: int | bytes | None = None) -> Referee:
        """A copy for search, in which all that is hidden from one player is shuffled.

        Hands that are declared ready are still ready. In a claim, who else is asked is worked out
        afresh.

        Args:
            player: Whose view and events stay as they are.
            seed: As for a new game.
        """
    def to_json(self) -> dict[str, Any]:
        """The whole game as plain JSON values, wall and seed too: keep them from players."""
    @classmethod
    def from_json(cls, value: object) -> Referee:
        """The game that `to_json` gave this `value` for, or the text of that.

        One that is damaged, altered, newer or above 64 MiB is refused.
        """
    def __copy__(self) -> Referee: ...
    def __deepcopy__(self, _memo: dict[int, Any]) -> Referee: ...

@final
class Watcher:
    """A client's side of a game. Fed one player's events, its `view` equals the referee's.

    Args:
        rules: `Rules`, or a preset's name such as `"riichi"`.
        player: Whose side it is; `None` for a spectator's.
    """
    def __new__(cls, rules: RulesLike, player: int | None) -> Self: ...
    def feed(self, event: Event | dict[str, Any] | str) -> None:
        """Moves on by one `event`: an `Event`, its JSON, or an mjai event's, as values or as text.

        One that cannot follow is a `MoveError`, and changes nothing.
        """
    @property
    def view(self) -> View:
        """All that the player knows, with their legal actions."""
    @property
    def player(self) -> int | None:
        """Whose side it is; `None` for a spectator's."""
    @property
    def rules(self) -> Rules:
        """The rules of the game."""
    def mjai_reply(self, choose: Callable[[View], Action | str]) -> dict[str, Any]:
        """An mjai bot's reply to the events so far: its move as an event, or `{"type": "none"}`.

        A riichi takes two replies, and `choose` is asked for the first alone.

        Args:
            choose: Gives an action for a `View`, as `bots.planner` does. It is called only if the
                player is asked.
        """
    def copy(self) -> Self:
        """A watcher of its own, at the same moment."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, _memo: dict[int, Any]) -> Self: ...

@final
class Log:
    """One game as the referee has judged it, from `logs.read`, `logs.loads` or `Referee.log`."""
    @property
    def format(self) -> str:
        """What it was read from: `mjlog`, `tenhou`, `mjai`, `botzone`, `ijcai` or `pungchow`."""
    @property
    def rules(self) -> Rules:
        """The rules that it was checked by."""
    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, which may repeat; or their numbers, where it has none."""
    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """How each finished hand came out, by the referee's own reckoning."""
    @property
    def points(self) -> tuple[int, ...]:
        """What each holds after the finished hands, with any sticks left at the game's end."""
    @property
    def is_whole(self) -> bool:
        """Whether it goes on to the game's end."""
    def decisions(self) -> Iterator[Decision]:
        """Every time that a player was asked, passes included, as `Decision`s made one by one."""
    def mismatches(self) -> list[str]:
        """Where the file's scores or payments differ from the referee's, in words."""
    def to_json(self) -> dict[str, Any]:
        """The log in our own format, which holds any rules, as plain JSON values."""
    def to_mjai(self) -> str:
        """A riichi log as mjai's JSON Lines. They do not name the rules."""
    def to_tenhou(self) -> dict[str, Any]:
        """A riichi log as tenhou.net/6, which review sites take, in plain JSON values."""

# For the package's own modules.
MAX_LOG_BYTES: int

def read_log(text: bytes, rules: RulesLike | None) -> Log: ...
def restore_log(text: str, format: str, mismatches: list[str]) -> Log: ...
def split_games(text: bytes) -> list[bytes]: ...
def mjai_events(game: Referee, player: int, hand: int) -> list[str]: ...

@final
class Entry:
    def __new__(cls, value: object) -> Self: ...
    def to_json(self) -> dict[str, Any]: ...

@final
class Game:
    def __new__(
        cls,
        rules: RulesLike,
        start: int,
        rounds: int | None,
        uma: Iterable[int],
        oka: int,
        reseat: bool,
        table_points: bool,
    ) -> Self: ...
    def resumed(self, deal: object, points: object) -> Game: ...
    def after(self, entry: Entry) -> Game: ...
    def won(
        self,
        scores: Mapping[Wind, Score | int | None],
        winners: Iterable[Wind],
        discarder: Wind | None,
        liable: Wind | None,
        riichi: Iterable[Wind],
        birds: TilesLike,
        kongs: _Events,
    ) -> Entry: ...
    def drawn(
        self,
        ready: Iterable[Wind],
        nagashi: Iterable[Wind],
        riichi: Iterable[Wind],
        aborted: bool,
        last_drawer: Wind | None,
        kongs: _Events,
    ) -> Entry: ...
    def played_out(self, events: _Events) -> Entry: ...
    def penalised(self, offender: Wind) -> Entry: ...
    def adjusted(self, gains: Mapping[Wind, int], balanced: bool) -> Entry: ...
    def closing(self) -> Entry: ...
    def again(self, entry: Entry) -> Entry: ...
    def placings(self, names: tuple[str, ...]) -> tuple[Placing, ...]: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def opening(self) -> tuple[dict[str, Any], list[int]] | None: ...
    @property
    def terms(self) -> dict[str, Any]: ...
    @property
    def deal(self) -> tuple[Wind, int, int, int]: ...
    @property
    def seating(self) -> list[int]: ...
    @property
    def totals(self) -> list[int]: ...
    @property
    def plays_on(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def unmet_goal(self) -> int | None: ...

def admitted(hand: HandLike, rules: RulesLike) -> Hand: ...

@final
class Question:
    def __new__(
        cls,
        function: str,
        hand: HandLike,
        rules: RulesLike,
        seen: TilesLike,
        most: int | None,
        facts: Facts,
    ) -> Self: ...
    def shanten(self) -> int: ...
    def useful_tiles(self) -> dict[Tile, int]: ...
    def targets(self, limit: int) -> list[Score]: ...
    def discards(self) -> list[Discard]: ...
    def calls(self, tile: TileLike, source: Source | str) -> list[Choice]: ...
    def odds(self, draws: int, detours: int) -> list[Odds]: ...

def danger(
    hand: HandLike, rules: RulesLike, seen: TilesLike, safe: TilesLike
) -> dict[Tile, int]: ...
def discards_into(
    shanten: object,
    live: object,
    counts: object,
    seen: object,
    rules: RulesLike,
    threads: int | None,
) -> None: ...
def packed_counts(hands: Iterable[HandLike], sets: int, concealed_only: bool) -> bytearray: ...
def all_sets() -> tuple[Set, ...]: ...
def batch_into(
    out: object, question: str, counts: object, rules: RulesLike, threads: int | None
) -> None: ...
def checked_call(call: Call) -> Call: ...
def hand_of(hand: HandLike, rules: RulesLike | None = None) -> Hand: ...
def limit_of(score: Score) -> str | None: ...
def meld_text(meld: Meld) -> str: ...
def option_descriptions(rules: RulesLike) -> list[tuple[str, str]]: ...
def parse_tile(text: object) -> Tile: ...
def search_steps(
    hand: HandLike, rules: RulesLike
) -> tuple[
    list[tuple[Tile, ...]],
    list[tuple[int, tuple[Tile, ...], tuple[Tile, ...], bytes, str]],
    list[tuple[Form, int | None]],
]: ...
def set_ends(kind: SetKind, low: Tile, wait: Wait) -> list[Tile]: ...
def shares_of(score: Score, honba: int, sticks: int, streak: int) -> list[tuple[str, int]]: ...
def sizes(sets: int) -> tuple[int, int]: ...
def spoken_total(text: str, seat: _Wind, self_drawn: bool, rules: RulesLike) -> int: ...
def stakes(riichi: Iterable[Wind]) -> tuple[Payment, ...]: ...
def four_alike_pairs(rules: RulesLike) -> bool: ...
def tile_won_on(score: Score) -> Tile | None: ...
def unknown_melds(size: int, sets: int | None = None) -> int: ...
def spell(tiles: TilesLike) -> str: ...
def tiles_of(tiles: TilesLike) -> tuple[Tile, ...]: ...
def checked_action(action: Action | str) -> Action: ...
def action_text(action: Action) -> str: ...
def quick_action(view: View) -> Action: ...
def planner_action(view: View) -> Action: ...

@final
class Encoder:
    def __new__(cls, rules: RulesLike) -> Self: ...
    def actions(self) -> tuple[Action, ...]: ...
    def planes(self) -> tuple[str, ...]: ...
    def encode(self, seen: View) -> bytearray: ...
    def encode_log(self, log: Log) -> tuple[bytearray, bytearray, list[int]]: ...

@final
class Games:
    def __new__(
        cls, rules: RulesLike, count: int, seed: int | bytes | None, threads: int, deals: int | None
    ) -> Self: ...
    def step(self, indices: object) -> bytearray: ...
    def game(self, number: int) -> Referee: ...

def advise(
    view: View, detours: int | None, most: int | None, no_riichi: bool, facts: dict[str, Any]
) -> list[Advice]: ...
def weak_waits(hand: Hand, rules: Rules) -> list[tuple[Tile, list[list[str]], str | None]]: ...
