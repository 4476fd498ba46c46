"""A bot's side of mjai: an event, or an array of them, a line."""

import json
from collections.abc import Callable
from typing import Any, Final

from ..._errors import MoveError
from ..._native import Referee, Rules, Watcher, mjai_events
from ..._results import Action, View


def check_mjai(rules: Rules) -> None:
    """Refuses rules that mjai cannot tell of."""
    mjai_events(Referee(rules, seed=0), 0, 0)


class MjaiBot:
    PASS: Final = {"type": "none"}

    def __init__(
        self, choose: Callable[[View], Action], rules: Rules | None, player: int | None
    ) -> None:
        if rules:
            check_mjai(rules)
        self._choose = choose
        self._rules = rules
        self._player = player
        self._watcher: Watcher | None = None

    def reply(self, line: str) -> dict[str, Any]:
        value = json.loads(line)
        for event in value if isinstance(value, list) else [value]:
            if not isinstance(event, dict) or "type" not in event:
                raise MoveError("an mjai event is an object with a type")
            if event["type"] == "hello":
                return {"type": "join", "name": "pungchow", "room": "default"}
            self._feed(event)
        return self._watcher.mjai_reply(self._choose) if self._watcher else self.PASS

    def _feed(self, event: dict[str, Any]) -> None:
        if event["type"] == "start_game":
            self._player = event.get("id", self._player)
            self._watcher = None
        elif event["type"] == "start_kyoku" and ("scores" in event or not self._watcher):
            # Afresh, so that a hand that was broken off does not spoil the next.
            watcher = self._seat(event)
            watcher.feed(event)
            self._watcher = watcher
        elif self._watcher:
            self._watcher.feed(event)
        elif "actor" in event:
            raise MoveError("play begins before any start_kyoku")

    def _seat(self, deal: dict[str, Any]) -> Watcher:
        """A deal shows how many play, and whose tiles are shown."""
        hands = deal.get("tehais")
        if not isinstance(hands, list):
            raise MoveError("start_kyoku has no tehais")
        shown = [at for at, hand in enumerate(hands) if hand and "?" not in str(hand)]
        player = shown[0] if len(shown) == 1 else self._player
        if type(player) is not int:
            raise MoveError("start_game has no id: give --player")
        return Watcher(self._rules or ("sanma" if sum(map(bool, hands)) == 3 else "riichi"), player)
