"""Who answers for a player in one game: a built-in bot, or a program by one of two protocols."""

import json
from collections.abc import Callable
from typing import Any

from ..._enums import Wind
from ..._native import Referee, mjai_events
from ..._results import Action, Event, View
from ...interop import from_botzone, from_mjai, to_botzone
from ..bot.botzone import KEEP_RUNNING, claim_of, words_of
from .program import Program, ProgramError

_END_GAME = '{"type": "end_game"}'
_PLAIN = {"none": "pass", "hora": "win", "ryukyoku": "abort", "kita": "kita", "nukidora": "kita"}
_PATIENCE = 2.0  # Seconds for a program to end by itself, once its game is over.
_MARK_WAIT = 0.2  # Seconds for a Botzone program to say that it keeps running.


class Seat:
    """It raises `ProgramError`, or `MahjongError` for a move that cannot be read."""

    def __init__(self, game: Referee, player: int) -> None:
        self._game = game
        self._player = player

    def choose(self) -> Action:
        """The mildest move, which is what a program that has failed plays."""
        return self._game.legal(self._player)[0]

    def finish(self) -> None:
        """The game is over."""

    def close(self) -> None:
        """It will not be asked again."""


class BotSeat(Seat):
    def __init__(self, game: Referee, player: int, bot: Callable[[View], Action]) -> None:
        super().__init__(game, player)
        self._bot = bot

    def choose(self) -> Action:
        return self._bot(self._game.view(self._player))


class ProgramSeat(Seat):
    def __init__(self, game: Referee, player: int, start: Callable[[], Program]) -> None:
        super().__init__(game, player)
        self._start = start
        self._program: Program | None = None

    def _ask(self, line: str) -> dict[str, Any]:
        self._program = self._program or self._start()
        return self._program.ask(line)

    def close(self, last_line: str = "") -> None:
        if self._program:
            self._program.close(last_line and f"{last_line}\n", _PATIENCE if last_line else 0)
            self._program = None


class MjaiSeat(ProgramSeat):
    """Is sent an event a line."""

    def __init__(self, game: Referee, player: int, start: Callable[[], Program]) -> None:
        super().__init__(game, player, start)
        names = [str(number) for number in range(len(game.points))]
        self._unsent = [json.dumps({"type": "start_game", "id": player, "names": names})]
        self._hand = 0
        self._sent = 0  # How many of that hand's events.

    def choose(self) -> Action:
        reply = self._send(self._news())
        if reply.get("type") != "reach":
            return self._action(reply, "discard")
        self._sent += 1
        echo = json.dumps({"type": "reach", "actor": self._player})
        return self._action(self._send([echo]), "riichi")

    def finish(self) -> None:
        self._send(self._news())
        self.close(_END_GAME)  # Some programs end at it without an answer, so none is needed.

    def _news(self) -> list[str]:
        news, self._unsent = self._unsent, []
        while True:
            events = mjai_events(self._game, self._player, self._hand)
            news += events[self._sent :]
            self._sent = len(events)
            if not events or "end_kyoku" not in events[-1]:
                return news
            self._hand += 1
            self._sent = 0

    def _send(self, events: list[str]) -> dict[str, Any]:
        for event in events[:-1]:
            if (kind := self._ask(event).get("type")) != "none":
                raise ProgramError(
                    f"answered {str(kind)[:20]} to {event[:80]}, with no move to make"
                )
        return self._ask(events[-1])

    def _action(self, reply: dict[str, Any], discard: str) -> Action:
        match reply:
            case {"actor": actor} if actor != self._player:
                pass
            case {"type": "dahai", "pai": str(pai)}:
                tile = from_mjai(pai)
                view = self._game.view(self._player)
                assert view.hand is not None
                is_free = not view.players[self._player].riichi and view.hand.tiles.count(tile) > 1
                held = " held" if is_free and reply.get("tsumogiri") is False else ""
                return Action.parse(f"{discard} {tile}{held}")
            case _ if discard == "riichi":
                pass
            case {"type": "chi" | "pon" as kind, "pai": str(pai), "consumed": [str(a), str(b)]}:
                tiles = " ".join(str(from_mjai(each)) for each in (pai, a, b))
                return Action.parse(f"{'chow' if kind == 'chi' else 'pung'} {tiles}")
            case {"type": "daiminkan", "pai": str(pai)}:
                return Action.parse(f"kong {from_mjai(pai)}")
            case {"type": "kakan", "pai": str(pai)}:
                return Action.parse(f"added_kong {from_mjai(pai)}")
            case {"type": "ankan", "consumed": [str(pai), *_]}:
                return Action.parse(f"concealed_kong {from_mjai(pai)}")
            case {"type": str(kind)} if kind in _PLAIN:
                return Action.parse(_PLAIN[kind])
        raise ProgramError(f"answered {json.dumps(reply)[:80]}, which is no move here")


class MjaiBatchSeat(MjaiSeat):
    """Is sent an array of all the events since its last answer."""

    def _send(self, events: list[str]) -> dict[str, Any]:
        return self._ask(f"[{','.join(events)}]")

    def finish(self) -> None:
        self.close(f"[{','.join([*self._news(), _END_GAME])}]")


class BotzoneSeat(ProgramSeat):
    """Is started afresh for each request and sent them all, unless it asks to be kept running."""

    def __init__(self, game: Referee, player: int, start: Callable[[], Program]) -> None:
        super().__init__(game, player, start)
        self._input: dict[str, Any] = {"requests": [], "responses": []}
        self._seen = 0
        self._claim = ""  # A chow or pung, which is told with the discard after it.
        self._discard = ""  # The one that it named with its own claim.

    def choose(self) -> Action:
        events = self._game.events(self._player, self._seen)
        self._seen += len(events)
        requests = [request for event in events if (request := self._request(event))]
        if not requests:
            return Action.parse(f"discard {from_botzone(self._discard)}")
        for request in requests[:-1]:
            if (response := self._respond(request)) != "PASS":
                raise ProgramError(f"answered {response[:20]!r} to {request}, with no move to make")
        return self._action(self._respond(requests[-1]))

    def _request(self, event: Event) -> str | None:
        code = "" if event.tile is None else to_botzone(event.tile)
        match event.kind:
            case "start" if event.round:
                return f"0 {self._player} {list(Wind).index(event.round)}"
            case "deal" if event.tiles:
                return f"1 0 0 0 0 {' '.join(map(to_botzone, event.tiles))}"
            case "draw":
                return f"2 {code}" if code else f"3 {event.player} DRAW"
            case "chow" | "pung" if event.tile is not None:
                self._claim = words_of(event.kind, event.tile, event.tiles)
            case "discard":
                verb, self._claim = self._claim or "PLAY", ""
                return f"3 {event.player} {verb} {code}"
            case "kong" | "concealed_kong":
                return f"3 {event.player} GANG"
            case "added_kong":
                return f"3 {event.player} BUGANG {code}"
        return None

    def _respond(self, request: str) -> str:
        self._input["requests"].append(request)
        reply = self._ask(request if self._program else json.dumps(self._input))
        assert self._program
        if (self._program.next_line("", _MARK_WAIT) or "").strip() != KEEP_RUNNING:
            self.close()
        response = str(reply.get("response"))
        self._input["responses"].append(response)
        self._input |= {key: reply[key] for key in ("data", "globaldata") if key in reply}
        return response

    def _action(self, response: str) -> Action:
        offered = self._game.view(self._player).offered
        verbs = {"PLAY": "discard", "GANG": "concealed_kong", "BUGANG": "added_kong"}
        match words := response.split():
            case ["PASS"] | ["HU"]:
                return Action.parse("pass" if words == ["PASS"] else "win")
            case ["GANG"] if offered is not None:
                return Action.parse(f"kong {offered}")
            case ["PENG", discard] | ["CHI", _, discard] if offered is not None:
                self._discard = discard
                return claim_of(words, offered)
            case [verb, code] if verb in verbs:
                return Action.parse(f"{verbs[verb]} {from_botzone(code)}")
        raise ProgramError(f"answered {response[:40]!r}, which is no move here")
