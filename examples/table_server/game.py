"""One hand, from the deal to its outcome, with no I/O.

The game keeps what only a table knows: whose turn it is, and what has gone before. Whatever can
be told from a hand's tiles, it asks of pungchow. This is the play that all rules share, and each
class in `variants` overrides a few of its steps.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import pungchow
from pungchow import Call, CallKind, Hand, MeldKind, Rules, Score, Tile, Wind

from .moves import Ask, Event, Move, Outcome, Play
from .wall import Wall

KONGS = {CallKind.KONG, CallKind.CONCEALED_KONG, CallKind.ADDED_KONG}


@dataclass(slots=True)
class Player:
    seat: Wind
    hand: Hand
    rules: Rules  # The table's, with whatever is this player's own.
    discards: list[Tile] = field(default_factory=list)  # The claimed ones too.
    void: str | None = None  # Under Sichuan rules, once it is named.


@dataclass(slots=True)
class Turn:
    """A player's turn, the call that led to it, and the kongs made since the last discard."""

    player: Player
    call: Call | None = None
    kongs: int = 0
    drawn: Tile | None = None
    replacement: bool = False  # Whether the tile drawn scores as one.
    win: Score | None = None  # The self-drawn win on offer.


class Game:
    """A hand in play. It passes each `Event` to `tell`."""

    hides_concealed_kongs = False
    bonus_earns_replacement = False

    def __init__(
        self, rules: Rules, round: Wind, wall: Wall, tell: Callable[[Event], None]
    ) -> None:
        self.rules = rules
        self.round = round
        self.wall = wall
        self.tell = tell
        empty = Hand("", sets=rules.sets)
        self.players = {seat: Player(seat, empty, rules) for seat in rules.seats}
        self.pool: list[Tile] = []  # The tiles given up that went into no meld.
        self._any_call = False

    def play(self) -> Play[Outcome]:
        """Plays the hand. Each move sent in must be one that its `Ask` allows."""
        self.deal()
        return (yield from self.turns())

    def deal(self) -> None:
        for player in self.players.values():
            while player.hand.size < 3 * self.rules.sets + 1:
                player.hand = player.hand.draw(self.wall.take(from_back=False))
            hand = player.hand
            self.tell(Event("deal", player.seat, {"bonus": hand.bonus}, {"hand": hand}))

    def turns(self) -> Play[Outcome]:
        turn: Turn | Outcome = Turn(self.players[Wind.EAST])
        while isinstance(turn, Turn):
            seat = turn.player.seat
            if turn.call and turn.call.kind in (CallKind.CHOW, CallKind.PUNG):
                ask = self.ask(turn.player, discards=self.discardable(turn))
            elif drawn := self.draw(turn):
                ask = self._choices(turn, drawn)
            else:
                return self.exhausted()
            turn = yield from self.act(turn, (yield {seat: ask})[seat])
        return turn

    def draw(self, turn: Turn) -> Tile | None:
        """The first tile drawn that is no bonus tile, unless the wall ends before it."""
        player = turn.player
        from_back = turn.replacement = turn.call is not None
        while self.wall.left:
            tile = self.wall.take(from_back=from_back)
            player.hand = player.hand.draw(tile)
            if not tile.is_bonus:
                self.tell(Event("draw", player.seat, {"left": self.wall.left}, {"tile": tile}))
                turn.drawn = tile
                return tile
            self.tell(Event("bonus", player.seat, {"tile": tile}))
            from_back, turn.replacement = True, self.bonus_earns_replacement
        return None

    def _choices(self, turn: Turn, drawn: Tile) -> Ask:
        player = turn.player
        calls = pungchow.declarations(
            player.hand, drawn, player.rules, allow=self.allowed(), **self.fixed(player)
        )
        if calls and calls[-1].kind is CallKind.WIN:
            score = self.score(player, player.hand, drawn, turn)
            if self.may_win(score, turn):
                turn.win = score
            else:
                calls.pop()
        return self.ask(player, calls, self.discardable(turn))

    def ask(self, player: Player, calls: Sequence[Call] = (), discards: Sequence[Tile] = ()) -> Ask:
        """A choice, with what the player may know in making it."""
        others = [other for other in self.players.values() if other is not player]
        norths = [Tile.NORTH] * sum(other.hand.norths for other in others)
        seen = [*self._face_up(others), *norths, *self.wall.dora_indicators]
        return Ask(player.hand, calls, discards, (), player.seat, self.round, seen, player.void)

    def act(self, turn: Turn, move: Move) -> Play[Turn | Outcome]:
        if isinstance(move, Tile):
            return (yield from self.discard(turn, move))
        assert isinstance(move, Call), "a turn cannot be passed"
        if move.kind is CallKind.WIN and turn.win:
            return self.won([turn.win], discarder=None)
        return (yield from self._declare(turn, move))

    def discard(self, turn: Turn, tile: Tile, *, riichi: bool = False) -> Play[Turn | Outcome]:
        player = turn.player
        player.hand = player.hand.discard(tile)
        player.discards.append(tile)
        self.tell(Event("discard", player.seat, {"tile": tile, "riichi": riichi}))
        if claimed := (yield from self._offer(turn, tile)):
            return claimed
        self.pool.append(tile)
        return Turn(self.after(player)[0])

    def _declare(self, turn: Turn, call: Call) -> Play[Turn | Outcome]:
        """A kong or a kita, which stands unless it is robbed."""
        player, before = turn.player, turn.player.hand
        if call.kind is CallKind.CONCEALED_KONG and self.hides_concealed_kongs:
            self.tell(Event("call", player.seat, {"kind": call.kind}, {"call": call}))
        else:
            self.tell(Event("call", player.seat, {"kind": call.kind, "call": call}))
        player.hand = before.discard(call.tile)
        if robbed := (yield from self._offer(turn, call.tile, robbing=call.kind)):
            return robbed
        player.hand = before
        return self.meld(player, call, turn)

    def meld(self, player: Player, call: Call, during: Turn) -> Turn:
        """Makes a call that stands, during the player's own turn or the discarder's."""
        player.hand = player.hand.apply(call, player.rules)
        self._any_call = True
        is_kong = call.kind in KONGS
        self.wall.kongs += is_kong
        return Turn(player, call, (during.kongs if during.player is player else 0) + is_kong)

    def _offer(
        self, turn: Turn, tile: Tile, robbing: CallKind | None = None
    ) -> Play[Turn | Outcome | None]:
        """Lets the others claim a tile that has left a hand. Gives what follows if one does."""
        giver, asks, wins, allow = turn.player.seat, {}, {}, self.allowed()
        for player in self.after(turn.player):
            seat, hand, source = player.seat, player.hand, self.rules.source(giver, player.seat)
            calls = pungchow.claims(
                hand, tile, source, player.rules, robbing=robbing, allow=allow, **self.fixed(player)
            )
            if calls and calls[-1].kind is CallKind.WIN:
                wins[seat] = self.score(player, hand.draw(tile), tile, turn, robbing)
                if not self.may_win(wins[seat], turn):
                    calls.pop()
            if calls:
                asks[seat] = self.ask(player, calls)

        moves = (yield asks) if asks else {}
        chosen = {seat: move for seat, move in moves.items() if isinstance(move, Call)}
        for seat, score in wins.items():
            if seat not in chosen or chosen[seat].kind is not CallKind.WIN:
                self.passed(score)
        if not chosen:
            return None
        seats = pungchow.resolve(chosen, giver, self.rules).seats
        if seats and (call := chosen[seats[0]]).kind is not CallKind.WIN:
            self.tell(Event("call", seats[0], {"kind": call.kind, "call": call}))
            return self.meld(self.players[seats[0]], call, turn)
        self.pool.append(tile)
        return self.won([wins[seat] for seat in seats], giver) if seats else Outcome(aborted=True)

    def score(
        self, player: Player, hand: Hand, tile: Tile, turn: Turn, robbing: CallKind | None = None
    ) -> Score:
        """The score of a win during this turn, which is the player's own for a self-draw."""
        facts = self.facts(player, turn, robbing)
        face_up = self._face_up(self.players.values())
        facts["last_of_kind"] = sum(seen.kind == tile.kind for seen in face_up) == 3
        return pungchow.score(hand, tile, player.rules, **facts)

    def facts(self, player: Player, turn: Turn, robbing: CallKind | None) -> dict[str, Any]:
        self_drawn = turn.player is player
        in_time = self_drawn or not (self.pool or robbing)  # Or on East's first discard.
        return {
            "seat": player.seat,
            "round": self.round,
            "self_drawn": self_drawn,
            "last_tile": not self.wall.left,
            "replacement": self_drawn and turn.replacement,
            "robbed_kong": robbing in KONGS,
            "first_turn": self.is_first_turn(player) and in_time,
            "double_kong": self_drawn and turn.replacement and turn.kongs > 1,
        }

    def won(self, wins: Sequence[Score], discarder: Wind | None) -> Turn | Outcome:
        scores = {win.seat: win for win in wins}
        for seat, player in self.players.items():
            if self.rules.scores_losers and seat not in scores:
                scores[seat] = pungchow.score(
                    player.hand, None, self.rules, seat=seat, round=self.round
                )
        return Outcome([win.seat for win in wins], scores, discarder)

    def exhausted(self) -> Outcome:
        return Outcome()

    def after(self, player: Player) -> list[Player]:
        """The others who are in play, in turn order."""
        players = list(self.players.values())
        at = self.rules.seats.index(player.seat)
        return players[at + 1 :] + players[:at]

    def allowed(self) -> set[CallKind]:
        """The calls that the wall still permits."""
        if not self.wall.left:
            return {CallKind.WIN}
        return set(CallKind) if self.wall.allows_kong else set(CallKind) - KONGS

    def fixed(self, player: Player) -> dict[str, Any]:
        """The keyword for `claims` and `declarations`, if the hand may no longer change."""
        return {}

    def discardable(self, turn: Turn) -> Sequence[Tile]:
        if turn.drawn and self.fixed(turn.player):
            return [turn.drawn]
        forbidden = turn.call.forbidden if turn.call else ()
        return [tile for tile in turn.player.hand.tiles if tile.kind not in forbidden]

    def may_win(self, score: Score, turn: Turn) -> bool:
        return score.valid

    def passed(self, score: Score) -> None:
        """Hears that a player has let go of another's tile that made the hand complete."""

    def is_first_turn(self, player: Player) -> bool:
        return not player.discards and not self._any_call

    def _face_up(self, players: Iterable[Player]) -> Iterable[Tile]:
        """The pool, and these players' exposed melds."""
        yield from self.pool
        for player in players:
            for meld in player.hand.melds:
                if meld.kind is not MeldKind.CONCEALED_KONG:
                    yield from meld.tiles
