"""One hand, from the deal to its outcome, with no I/O.

The game keeps what only a table knows: whose turn it is, and what has gone before. Whatever can
be told from a hand's tiles, it asks of pungchow.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import pungchow
from pungchow import Call, CallKind, Hand, MeldKind, Rules, Score, Tile, Wind

from .moves import Ask, Event, Outcome, Play
from .wall import Wall

KONGS = {CallKind.KONG, CallKind.CONCEALED_KONG, CallKind.ADDED_KONG}


@dataclass(slots=True)
class Player:
    seat: Wind
    hand: Hand
    discards: list[Tile] = field(default_factory=list)  # The claimed ones too, for furiten.
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    passed_a_win: bool = False


@dataclass(slots=True)
class Turn:
    """A player's turn, the call that led to it, and the kongs made since the last discard."""

    player: Player
    call: Call | None = None
    kongs: int = 0


class Game:
    """A hand in play. It passes each `Event` to `tell`."""

    def __init__(
        self, rules: Rules, round: Wind, wall: Wall, tell: Callable[[Event], None]
    ) -> None:
        self.rules = rules
        self.round = round
        self.wall = wall
        self.players = {seat: Player(seat, Hand("", sets=rules.sets)) for seat in rules.seats}
        self.pool: list[Tile] = []  # The tiles given up that went into no meld.
        self._tell = tell
        self._is_riichi = rules.rule_set == "riichi"
        self._any_meld = False

    def play(self) -> Play[Outcome]:
        """Plays the hand. Each move sent in must be one that its `Ask` allows."""
        self._deal()
        turn: Turn | Outcome = Turn(self.players[Wind.EAST])
        while isinstance(turn, Turn):
            turn = yield from self._take(turn)
        return turn

    def _deal(self) -> None:
        for player in self.players.values():
            while player.hand.size <= 3 * self.rules.sets:
                player.hand = player.hand.draw(self.wall.take(from_back=False))
            hand = player.hand
            self._tell(Event("deal", player.seat, {"bonus": hand.bonus}, {"hand": hand}))
        self._show_dora()

    def _take(self, turn: Turn) -> Play[Turn | Outcome]:
        player, win = turn.player, None
        if turn.call and turn.call.kind not in KONGS:
            tiles = [tile for tile in player.hand.tiles if tile.kind not in turn.call.forbidden]
            ask = Ask(player.hand, discards=tiles)
        elif draw := self._draw(player, after_kong=turn.kongs > 0):
            ask, win = self._choices(turn, *draw)
        else:
            return self._exhausted()

        move = (yield {player.seat: ask})[player.seat]
        assert move is not None, "a turn cannot be passed"
        if isinstance(move, Tile):
            return (yield from self._discard(player, move))
        if move.kind is CallKind.RIICHI:
            return (yield from self._discard(player, move.tile, riichi=True))
        if move.kind is CallKind.WIN and win:
            return self._won({player.seat: win})
        return (yield from self._kong(turn, move))

    def _draw(self, player: Player, *, after_kong: bool) -> tuple[Tile, bool] | None:
        """The first tile drawn that is no bonus tile, and whether it scores as a replacement."""
        from_back = replacement = after_kong
        while self.wall.left:
            tile = self.wall.take(from_back=from_back)
            player.hand = player.hand.draw(tile)
            if not tile.is_bonus:
                self._tell(Event("draw", player.seat, {"left": self.wall.left}, {"tile": tile}))
                return tile, replacement
            self._tell(Event("bonus", player.seat, {"tile": tile}))
            from_back, replacement = True, self.rules.rule_set == "british"
        return None

    def _choices(self, turn: Turn, drawn: Tile, replacement: bool) -> tuple[Ask, Score | None]:
        """What a player may do after a draw, and the score if the hand is complete."""
        player, hand, win = turn.player, turn.player.hand, None
        calls = pungchow.declarations(
            hand, drawn, self.rules, riichi=player.riichi, allow=self._allowed()
        )
        if calls and calls[-1].kind is CallKind.WIN:
            win = self._score(player, hand, drawn, replacement=replacement, kongs=turn.kongs)
            if not win.valid:
                calls.pop()
        return Ask(hand, calls, [drawn] if player.riichi else hand.tiles), win

    def _allowed(self) -> set[CallKind]:
        """The calls that the wall still permits."""
        if not self.wall.left:
            return {CallKind.WIN}
        barred = {CallKind.KITA, *(() if self.wall.allows_kong else KONGS)}
        return set(CallKind) - barred - ({CallKind.RIICHI} if self.wall.left < 4 else set())

    def _discard(self, player: Player, tile: Tile, *, riichi: bool = False) -> Play[Turn | Outcome]:
        is_first = self._is_first_turn(player)
        player.hand = player.hand.discard(tile)
        player.discards.append(tile)
        player.ippatsu = False
        player.passed_a_win &= player.riichi  # In riichi it lasts to the end of the hand.
        self._tell(Event("discard", player.seat, {"tile": tile, "riichi": riichi}))

        claim = yield from self._offer(player, tile)
        if isinstance(claim, Outcome):
            return claim
        if riichi:  # It stands, and costs its stick, only now that nobody has won on the tile.
            player.riichi, player.double_riichi, player.ippatsu = True, is_first, True
        if claim is None:
            self.pool.append(tile)
            return Turn(self.players[self._after(player.seat)[0]])
        claimant, call = claim
        self._tell(Event("call", claimant.seat, {"kind": call.kind, "call": call}))
        return self._meld(claimant, call)

    def _kong(self, turn: Turn, call: Call) -> Play[Turn | Outcome]:
        player = turn.player
        if call.kind is CallKind.CONCEALED_KONG and self.rules.rule_set == "mcr":  # Face down.
            self._tell(Event("call", player.seat, {"kind": call.kind}, {"call": call}))
        else:
            self._tell(Event("call", player.seat, {"kind": call.kind, "call": call}))

        before, player.hand = player.hand, player.hand.discard(call.tile)
        robbery = yield from self._offer(player, call.tile, robbing=call.kind)
        if isinstance(robbery, Outcome):
            return robbery
        player.hand = before
        return self._meld(player, call, turn.kongs)

    def _meld(self, player: Player, call: Call, kongs: int = 0) -> Turn:
        player.hand = player.hand.apply(call, self.rules)
        self._any_meld = True
        for anyone in self.players.values():
            anyone.ippatsu = False
        if call.kind not in KONGS:
            return Turn(player, call)
        self.wall.kongs += 1
        self._show_dora()
        return Turn(player, call, kongs + 1)

    def _offer(
        self, giver: Player, tile: Tile, robbing: CallKind | None = None
    ) -> Play[tuple[Player, Call] | Outcome | None]:
        """Lets the others claim a tile that has left the giver's hand."""
        asks, wins, allow = {}, {}, self._allowed()
        for seat in self._after(giver.seat):
            player, source = self.players[seat], self.rules.source(giver.seat, seat)
            hand, riichi = player.hand, player.riichi
            calls = pungchow.claims(
                hand, tile, source, self.rules, robbing=robbing, riichi=riichi, allow=allow
            )
            if calls and calls[-1].kind is CallKind.WIN:
                wins[seat] = self._score(player, hand.draw(tile), tile, giver, robbing=robbing)
                if not wins[seat].valid or self._is_furiten(player):
                    calls.pop()
                player.passed_a_win = self._is_riichi  # Or else wins, and then it is no matter.
            if calls:
                asks[seat] = Ask(hand, calls)
        if not asks:
            return None

        moves = yield asks
        chosen = {seat: move for seat, move in moves.items() if isinstance(move, Call)}
        resolution = pungchow.resolve(chosen, giver.seat, self.rules)
        if resolution.aborted:
            self.pool.append(tile)
            return Outcome(self._in_riichi(), aborted=True)
        if not resolution.seats:
            return None
        nearest = resolution.seats[0]
        if chosen[nearest].kind is not CallKind.WIN:
            return self.players[nearest], chosen[nearest]
        self.pool.append(tile)
        return self._won({seat: wins[seat] for seat in resolution.seats}, giver.seat)

    def _score(
        self,
        player: Player,
        hand: Hand,
        tile: Tile,
        giver: Player | None = None,
        *,
        robbing: CallKind | None = None,
        replacement: bool = False,
        kongs: int = 0,
    ) -> Score:
        # Outside riichi, the one discard that makes a first-turn win is East's first.
        in_time = self._is_riichi or giver is None or not self.pool
        return pungchow.score(
            hand,
            tile,
            self.rules,
            seat=player.seat,
            round=self.round,
            self_drawn=giver is None,
            last_tile=not self.wall.left,
            last_of_kind=sum(seen.kind == tile.kind for seen in self._face_up()) == 3,
            replacement=replacement,
            robbed_kong=robbing is not None,
            first_turn=self._is_first_turn(player) and in_time and robbing is None,
            double_kong=replacement and kongs > 1,
            riichi=player.riichi,
            double_riichi=player.double_riichi,
            ippatsu=player.ippatsu,
            dora_indicators=self.wall.dora_indicators,
            ura_indicators=self.wall.ura_indicators if player.riichi else (),
        )

    def _won(self, wins: dict[Wind, Score], discarder: Wind | None = None) -> Outcome:
        scores = dict(wins)
        if self.rules.scores_losers:
            for seat, player in self.players.items():
                if seat not in wins:
                    scores[seat] = pungchow.score(
                        player.hand, None, self.rules, seat=seat, round=self.round
                    )
        return Outcome(self._in_riichi(), list(wins), scores, discarder)

    def _exhausted(self) -> Outcome:
        shown = self.players.values() if self._is_riichi else ()
        ready = [player.seat for player in shown if pungchow.is_ready(player.hand, self.rules)]
        return Outcome(self._in_riichi(), ready=ready)

    def _after(self, seat: Wind) -> tuple[Wind, ...]:
        seats = self.rules.seats
        return seats[seats.index(seat) + 1 :] + seats[: seats.index(seat)]

    def _show_dora(self) -> None:
        if self._is_riichi:
            self._tell(Event("dora", None, {"indicators": self.wall.dora_indicators}))

    def _face_up(self) -> Iterable[Tile]:
        yield from self.pool
        for player in self.players.values():
            for meld in player.hand.melds:
                if meld.kind is not MeldKind.CONCEALED_KONG:
                    yield from meld.tiles

    def _in_riichi(self) -> list[Wind]:
        return [seat for seat, player in self.players.items() if player.riichi]

    def _is_first_turn(self, player: Player) -> bool:
        return not player.discards and not self._any_meld

    def _is_furiten(self, player: Player) -> bool:
        return player.passed_a_win or pungchow.is_furiten(player.hand, player.discards, self.rules)
