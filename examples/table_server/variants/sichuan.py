"""Sichuan mahjong: void suits, and play that goes on after a win.

A `SichuanDeal` is told each event as it happens, and says who pays and who plays on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pungchow
from pungchow import Call, CallKind, DealEvent, Ledger, Rules, Score, Settlement, Tile, Wind

from ..game import KONGS, Game, Player, Turn
from ..moves import Event, Outcome, Play

SUITS = ("m", "p", "s")


@dataclass(slots=True)
class Deal(Outcome):
    """`scores` has each winner's last, and `events` all that the ledger needs."""

    events: list[DealEvent] = field(default_factory=list)

    def record(self, ledger: Ledger) -> Settlement:
        return ledger.record_deal(self.events)


class Sichuan(Game):
    def play(self) -> Play[Outcome]:
        self.payments = pungchow.SichuanDeal(self.rules)
        self._outcome = Deal()
        self._strayed: set[Wind] = set()  # Those who have discarded another suit than their void.
        self._passed: dict[Wind, int] = {}  # The fan of a win let go since the last draw.
        self.deal()
        voids = yield {s: replace(self.ask(p), voids=SUITS) for s, p in self.players.items()}
        for seat, suit in voids.items():
            player = self.players[seat]
            player.void, player.rules = str(suit), Rules(self.rules, void=suit)
            self.tell(Event("void", seat, {"suit": suit}))
        return (yield from self.turns())

    def draw(self, turn: Turn) -> Tile | None:
        self._passed.pop(turn.player.seat, None)
        return super().draw(turn)

    def discard(self, turn: Turn, tile: Tile, *, riichi: bool = False) -> Play[Turn | Outcome]:
        player = turn.player
        if tile.suit != _void(player):
            self._strayed.add(player.seat)
        if pungchow.is_complete(player.hand, player.rules):  # So this tile is a winning one.
            seat, round = player.seat, self.round
            self.passed(pungchow.score(player.hand, tile, player.rules, seat=seat, round=round))
        return super().discard(turn, tile)

    def meld(self, player: Player, call: Call, during: Turn) -> Turn:
        if call.kind in KONGS:
            seat, giver = player.seat, during.player.seat if call.source else None
            is_late = call.kind is CallKind.ADDED_KONG and call.tile is not during.drawn
            kind = "late_kong" if is_late else call.kind
            self._outcome.events.append(DealEvent(kind, seat, discarder=giver))
            self._paid(self.payments.kong(seat, call.kind, discarder=giver, just_drawn=not is_late))
        return super().meld(player, call, during)

    def facts(self, player: Player, turn: Turn, robbing: CallKind | None) -> dict[str, Any]:
        after_kong = turn.player is not player and turn.kongs > 0
        return super().facts(player, turn, robbing) | {"after_kong": after_kong}

    def won(self, wins: Sequence[Score], discarder: Wind | None) -> Turn | Outcome:
        for win in wins:
            self._outcome.scores[win.seat] = win
            event = DealEvent(
                "win", win.seat, win, discarder=discarder, same_tile=win is not wins[0]
            )
            self._outcome.events.append(event)
            # The hand stays hidden, since play goes on.
            public: dict[str, object] = {"tile": win.winning, "discarder": discarder}
            self.tell(Event("win", win.seat, public | {"total": win.total}))
            if win.self_drawn and win.winning:  # It is set aside, as a claimed one is.
                self.players[win.seat].hand = win.hand.discard(win.winning)
                self.pool.append(win.winning)
        self._paid(self.payments.win({win.seat: win for win in wins}, discarder=discarder))
        self._outcome.winners = self.payments.winners
        if self.payments.is_over or self.payments.next_to_draw is None:
            return self._outcome
        return Turn(self.players[self.payments.next_to_draw])

    def exhausted(self) -> Outcome:
        checked = [p for p in self.players.values() if p.seat not in self.payments.winners]
        for player in checked:
            seat, fan = player.seat, self.payments.best_wait(player.hand, _void(player))
            if fan is not None:
                self._outcome.ready = [*self._outcome.ready, seat]
                self._outcome.events.append(DealEvent("ready", seat, fan))
            elif _void_tiles(player):
                kind = "fined_pig" if seat in self._strayed else "pig"
                self._outcome.events.append(DealEvent(kind, seat))
        hands, voids = {p.seat: p.hand for p in checked}, {p.seat: _void(p) for p in checked}
        self._paid(self.payments.end(hands, voids, strayed=self._strayed))
        return self._outcome

    def after(self, player: Player) -> list[Player]:
        playing = self.payments.playing
        return [other for other in super().after(player) if other.seat in playing]

    def fixed(self, player: Player) -> dict[str, Any]:
        """Only under `blood_river` is a winner asked again."""
        return {"frozen": True} if player.seat in self.payments.winners else {}

    def discardable(self, turn: Turn) -> Sequence[Tile]:
        return _void_tiles(turn.player) or super().discardable(turn)

    def may_win(self, score: Score, turn: Turn) -> bool:
        return score.total > self._passed.get(score.seat, -1)

    def passed(self, score: Score) -> None:
        self._passed[score.seat] = max(score.total, self._passed.get(score.seat, 0))

    def _paid(self, settlement: Settlement) -> None:
        if settlement.payments:
            self.tell(Event("paid", None, {"payments": settlement.payments}))


def _void(player: Player) -> str:
    return str(player.void)


def _void_tiles(player: Player) -> list[Tile]:
    void = _void(player)
    return [tile for tile in player.hand.tiles if tile.suit == void]
