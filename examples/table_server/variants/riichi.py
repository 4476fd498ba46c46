"""Riichi, for four players or three: the declaration, furiten and dora."""

from typing import Any

import pungchow
from pungchow import Call, CallKind, Score, Tile, Wind

from ..game import KONGS, Game, Player, Turn
from ..moves import Event, Move, Outcome, Play


class Riichi(Game):
    def play(self) -> Play[Outcome]:
        self._declared: dict[Wind, bool] = {}  # For each seat in riichi, whether it is double.
        self._ippatsu: set[Wind] = set()
        self._passed: set[Wind] = set()
        self.deal()
        self._show_dora()
        outcome = yield from self.turns()
        outcome.riichi = [seat for seat in self.players if seat in self._declared]
        return outcome

    def act(self, turn: Turn, move: Move) -> Play[Turn | Outcome]:
        if not (isinstance(move, Call) and move.kind is CallKind.RIICHI):
            return (yield from super().act(turn, move))
        seat, is_double = turn.player.seat, self.is_first_turn(turn.player)
        following = yield from self.discard(turn, move.tile, riichi=True)
        if isinstance(following, Turn):  # It stands, and costs its stick, only if nobody has won.
            self._declared[seat] = is_double
            if following.call is None:
                self._ippatsu.add(seat)
        return following

    def discard(self, turn: Turn, tile: Tile, *, riichi: bool = False) -> Play[Turn | Outcome]:
        self._ippatsu.discard(seat := turn.player.seat)
        if seat not in self._declared:  # In riichi it lasts to the end of the hand.
            self._passed.discard(seat)
        return super().discard(turn, tile, riichi=riichi)

    def meld(self, player: Player, call: Call, during: Turn) -> Turn:
        self._ippatsu.clear()
        turn = super().meld(player, call, during)
        if call.kind in KONGS:
            self._show_dora()
        return turn

    def facts(self, player: Player, turn: Turn, robbing: CallKind | None) -> dict[str, Any]:
        in_riichi = player.seat in self._declared
        return super().facts(player, turn, robbing) | {
            "first_turn": self.is_first_turn(player) and robbing is None,
            "riichi": in_riichi,
            "double_riichi": self._declared.get(player.seat, False),
            "ippatsu": player.seat in self._ippatsu,
            "dora_indicators": self.wall.dora_indicators,
            "ura_indicators": self.wall.ura_indicators if in_riichi else (),
        }

    def exhausted(self) -> Outcome:
        players = self.players.values()
        return Outcome(ready=[p.seat for p in players if pungchow.is_ready(p.hand, self.rules)])

    def allowed(self) -> set[CallKind]:
        has_another_draw = self.wall.left >= len(self.players)
        return super().allowed() - (set() if has_another_draw else {CallKind.RIICHI})

    def fixed(self, player: Player) -> dict[str, Any]:
        return {"riichi": True} if player.seat in self._declared else {}

    def may_win(self, score: Score, turn: Turn) -> bool:
        return score.valid and (score.self_drawn or not self._is_furiten(self.players[score.seat]))

    def passed(self, score: Score) -> None:
        self._passed.add(score.seat)

    def _is_furiten(self, player: Player) -> bool:
        has_passed = player.seat in self._passed
        return has_passed or pungchow.is_furiten(player.hand, player.discards, self.rules)

    def _show_dora(self) -> None:
        self.tell(Event("dora", None, {"indicators": self.wall.dora_indicators}))
