"""Taiwanese mahjong. The rules know its five sets; the table knows when a win is barred."""

import pungchow
from pungchow import CallKind, Score, Tile, Wind

from ..game import Game, Turn
from ..moves import Outcome, Play


class Taiwanese(Game):
    hides_concealed_kongs = True
    bonus_earns_replacement = True

    def play(self) -> Play[Outcome]:
        self._passed: set[Wind] = set()
        return super().play()

    def discard(self, turn: Turn, tile: Tile, *, riichi: bool = False) -> Play[Turn | Outcome]:
        """Passing a win bars the next, until one has drawn a tile that is none, and discarded."""
        if turn.win:
            self.passed(turn.win)
        elif turn.drawn and not pungchow.is_complete(turn.player.hand, self.rules):
            self._passed.discard(turn.player.seat)
        return super().discard(turn, tile)

    def may_win(self, score: Score, turn: Turn) -> bool:
        if score.self_drawn and turn.call and turn.call.kind is CallKind.KONG:
            return False  # The replacement for a claimed kong cannot win.
        return score.valid and score.seat not in self._passed

    def passed(self, score: Score) -> None:
        if score.valid:
            self._passed.add(score.seat)
