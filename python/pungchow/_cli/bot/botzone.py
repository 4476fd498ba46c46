"""A bot's side of Botzone: its requests as our events, and our actions as its responses."""

import json
from collections.abc import Callable
from typing import Any, Final

from ..._enums import Wind
from ..._errors import MoveError, RulesError
from ..._native import Rules, Watcher
from ..._results import Action, Event, View
from ..._tiles import TILES, Tile
from ...interop import from_botzone, to_botzone

KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"


def claim_of(words: list[str], offered: Tile) -> Action:
    """The action of `PENG` or of `CHI` and a middle tile, less the discard that goes with it."""
    if words[0] == "PENG":
        return Action.parse(f"pung {offered} {offered} {offered}")
    middle = from_botzone(words[1])
    others = [str(tile) for tile in TILES[max(middle - 1, 0) : middle + 2] if tile != offered]
    return Action.parse(f"chow {offered} {' '.join(others)}")


def words_of(kind: str, tile: Tile, consumed: tuple[Tile, ...]) -> str:
    """The inverse of `claim_of`."""
    return "PENG" if kind == "pung" else f"CHI {to_botzone(sorted([tile, *consumed])[1])}"


class BotzoneBot:
    PASS: Final = {"response": "PASS"}

    def __init__(self, choose: Callable[[View], Action], rules: Rules | None) -> None:
        self._choose = choose
        self._rules = rules or Rules("botzone")
        if self._rules.rule_set != "mcr":
            raise RulesError(f"Botzone's protocol holds only MCR, and not {self._rules.name} rules")
        self._watcher = Watcher(self._rules, 0)
        self._response = ""

    def reply(self, line: str) -> dict[str, Any]:
        """For a line with all the requests so far; or, once it is kept running, with the next."""
        match json.loads(line) if line[0] in '{"' else line:
            case {"requests": [*earlier, last], "responses": [*responses]}:
                if len(earlier) != len(responses):
                    raise MoveError("there must be a response to each request but the last")
                for request, response in zip(earlier, responses, strict=True):
                    self._take(str(request))
                    self._response = str(response)
            case {"requests": [last]} | {"request": last} | (str() as last):
                pass
            case _:
                raise MoveError('the input has no "requests" and "responses"')
        self._take(str(last))
        self._response = self._respond()
        return {"response": self._response}

    def _take(self, request: str) -> None:
        watcher = self._watcher.copy()
        match request.split():
            case ["0", "0" | "1" | "2" | "3" as seat, "0" | "1" | "2" | "3" as wind]:
                watcher = Watcher(self._rules, int(seat))
                events = [Event("start", round=list(Wind)[int(wind)], points=(0, 0, 0, 0))]
            case ["1", "0", "0", "0", "0", *codes]:
                tiles = tuple(map(from_botzone, codes))
                events = [Event("deal", player, tiles=tiles) for player in range(4)]
            case ["2", code]:
                events = [Event("draw", watcher.player, from_botzone(code))]
            case ["3", "0" | "1" | "2" | "3" as mover, *move] if events := self._events(
                int(mover), move
            ):
                pass
            case _:
                raise MoveError(
                    f"{request[:60]!r} is no request of Botzone's rules without flowers"
                )
        for event in events:
            watcher.feed(event)
        self._watcher = watcher

    def _events(self, player: int, move: list[str]) -> list[Event]:
        view = self._watcher.view
        match move:
            case ["DRAW"]:
                return [Event("draw", player)]
            case ["PLAY", code]:
                tile = from_botzone(code)
                return [Event("discard", player, tile, drawn=tile == view.drawn)]
            case ["PENG", code] | ["CHI", _, code] if view.offered is not None:
                claim = _claim_event(claim_of(move, view.offered), player, view)
                return [claim, Event("discard", player, from_botzone(code))]
            case ["GANG"] if view.offered is not None:
                return [Event("kong", player, view.offered, (view.offered,) * 3, view.turn)]
            case ["GANG"]:  # Only our own response says the kind of our own kong.
                own = self._response.split()[1:2] if player == view.player else []
                return [Event("concealed_kong", player, tiles=tuple(map(from_botzone, own * 4)))]
            case ["BUGANG", code]:
                return [Event("added_kong", player, from_botzone(code))]
        return []

    def _respond(self) -> str:
        view = self._watcher.view
        if view.player is None or not view.legal:
            return "PASS"
        action = self._choose(view)
        if action.tile is None:
            return "HU" if action.kind == "win" else "PASS"
        if action.kind in ("chow", "pung"):
            claimed = self._watcher.copy()
            claimed.feed(_claim_event(action, view.player, view))
            discard = self._choose(claimed.view).tile
            assert discard is not None
            return f"{words_of(action.kind, action.tile, action.consumed)} {to_botzone(discard)}"
        if action.kind == "kong":
            return "GANG"
        verb = {"concealed_kong": "GANG", "added_kong": "BUGANG"}.get(action.kind, "PLAY")
        return f"{verb} {to_botzone(action.tile)}"


def _claim_event(action: Action, player: int, view: View) -> Event:
    return Event(str(action.kind), player, action.tile, action.consumed, view.turn)
