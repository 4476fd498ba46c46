"""Games that our own bots play, and their logs in the formats that pungchow only reads."""

import json
from collections import defaultdict
from functools import cache
from itertools import pairwise
from random import Random
from urllib.parse import quote

import pungchow as pc
from pungchow import bots
from pungchow.interop import to_botzone

NAMES = ("Ann", "東 <b>&", "=1+1", "Zoë")
RARE = ("win", "abort", "kong", "added_kong", "concealed_kong", "kita", "riichi", "ready")


def lively(view, rng):
    """Makes the rarer moves whenever it can, and now and then lets a drawn tile's twin go."""
    chances = dict.fromkeys(RARE, 0.9) | {"pung": 0.4, "chow": 0.1}
    for action in reversed(view.legal):
        if rng.random() < chances.get(action.kind, 0):
            return action
    action = bots.quick(view)
    side = view.players[view.player]
    has_twin = action.kind == "discard" and view.hand.tiles.count(action.tile) > 1
    return f"{action} held" if has_twin and not (side.riichi or side.won) else action


@cache
def played(rules, seed, deals=None):
    """A finished game, and each of its decisions as the player, the view and the action."""
    game = pc.Referee(rules, seed=seed, deals=deals)
    rng = Random(seed)
    asked = []
    while not game.is_over:
        views = [game.view(player) for player in game.to_act]
        for view in views:
            action = pc.Action.parse(str(lively(view, rng)))
            asked.append((view.player, view, action))
            game.act(view.player, action)
    return game, asked


def log_of(rules, seed, deals=None):
    game, _ = played(rules, seed, deals)
    return game.log(NAMES[: len(game.points)])


def story(log):
    """What every format keeps: the outcomes, and each player's turns. Beaten claims may be lost."""
    turns = [(d.player, d.view, str(d.action)) for d in log.decisions() if d.view.offered is None]
    return log.outcomes, log.points, sorted(turns, key=lambda turn: turn[0])


def as_mjlog(game):
    """Tenhou's XML of a riichi game. It gives each tile an id as it first comes to light."""
    players = len(game.points)
    names = " ".join(f'n{at}="{quote(name)}"' for at, name in enumerate(NAMES[:players]))
    tags = [f'GO type="{9 + 16 * (players == 3)}"', f"UN {names}", 'BYE who="1"', 'UN n1="%41"']
    events = game.all_events()
    starts = [at for at, event in enumerate(events) if event.kind == "start"]
    for first, last in pairwise([*starts, None]):
        tags += _MjlogHand(events[first:last]).tags
    tags[-1] += f' owari="{_commas(f"{points // 100},0.0" for points in game.points)}"'
    return f'<mjloggm ver="2.3">{"".join(f"<{tag}/>" for tag in tags)}</mjloggm>'


def _commas(values):
    return ",".join(map(str, values))


class _MjlogHand:
    def __init__(self, events):
        self.start = events[0]
        self.used = set()
        self.held = defaultdict(list)  # By player and tile, the latest last.
        self.points = list(self.start.points)
        self.under = ""
        self.tags = []
        for event in events[1:]:
            getattr(self, event.kind, lambda _: None)(event)

    def new_id(self, tile):
        copies = [0] if tile.is_red else [1, 2, 3] if str(tile) in "5m 5p 5s" else range(4)
        found = next(n for copy in copies if (n := 4 * tile.kind + copy) not in self.used)
        self.used.add(found)
        return found

    def take(self, player, tile):
        self.held[player, tile].append(self.new_id(tile))
        return self.held[player, tile][-1]

    def deal(self, event):
        ids = [self.take(event.player, tile) for tile in event.tiles]
        self.tags.append(f'hai{event.player}="{_commas(ids)}"')

    def indicator(self, event):
        start = self.start
        if not self.tags[0].startswith("hai"):
            self.tags.append(f'DORA hai="{self.new_id(event.tile)}"')
            return
        number = 4 * list(pc.Wind).index(start.round) + start.dealer
        seed = _commas([number, start.honba, start.sticks, 1, 1, self.new_id(event.tile)])
        ten = _commas(points // 100 for points in start.points)
        self.tags = [f'INIT seed="{seed}" ten="{ten}" oya="{start.dealer}" {" ".join(self.tags)}']

    def draw(self, event):
        self.tags.append(f"{'TUVW'[event.player]}{self.take(event.player, event.tile)}")

    def discard(self, event):
        self.last = self.held[event.player, event.tile].pop(-1 if event.drawn else 0)
        self.tags += [f'REACH who="{event.player}" step="1"'] * event.declares
        self.tags.append(f"{'DEFG'[event.player]}{self.last}")

    def stick(self, event):
        self.points[event.player] -= 1000
        self.tags.append(f'REACH who="{event.player}" step="2"')

    def meld(self, event, bits):
        chairs = 0 if event.giver is None else (event.giver - event.player) % 4
        self.tags.append(f'N who="{event.player}" m="{bits | chairs}"')

    def claimed(self, event):
        ids = sorted([self.last, *(self.held[event.player, tile].pop() for tile in event.tiles)])
        return ids, ids[0] // 4, ids.index(self.last)

    def chow(self, event):
        ids, low, at = self.claimed(event)
        copies = sum(tile % 4 << 3 + 2 * place for place, tile in enumerate(ids))
        self.meld(event, (3 * (low // 9 * 7 + low % 9) + at) << 10 | copies | 4)

    def pung(self, event):
        ids, kind, at = self.claimed(event)
        self.meld(event, (3 * kind + at) << 9 | 6 - sum(tile % 4 for tile in ids) << 5 | 8)

    def kong(self, event):
        self.meld(event, self.last << 8)

    def added_kong(self, event):
        self.meld(event, 3 * event.tile.kind << 9 | 16)

    def concealed_kong(self, event):
        self.meld(event, 4 * event.tiles[0].kind << 8)

    def kita(self, event):
        self.held[event.player, pc.Tile("4z")].pop()
        self.meld(event, 120 << 8 | 32)

    def ura(self, event):
        self.under = _commas(map(self.new_id, event.tiles))

    def end(self, event):
        def sc(after):
            pairs = zip(self.points, after, strict=True)
            return f'sc="{_commas(f"{old // 100},{(new - old) // 100}" for old, new in pairs)}"'

        wins = event.outcome.wins
        for win in wins:
            giver = win.player if win.discarder is None else win.discarder
            # The last of several winners carries all the payments.
            after = event.outcome.points if win is wins[-1] else self.points
            told = f'ten="0,{win.score.total},0" doraHaiUra="{self.under}" {sc(after)}'
            self.tags.append(f'AGARI who="{win.player}" fromWho="{giver}" {told}')
        self.tags += [] if wins else [f"RYUUKYOKU {sc(event.outcome.points)}"]


def _middle(claim):
    return to_botzone(sorted([claim.tile, *(getattr(claim, "tiles", None) or claim.consumed)])[1])


def as_ijcai(game):
    """The IJCAI text of a hand of the preset botzone, with the claims that were beaten."""
    verbs = {"draw": "Draw", "discard": "Play", "pung": "Peng", "kong": "Gang", "win": "Hu"}
    verbs |= {"chow": "Chi", "added_kong": "BuGang", "concealed_kong": "AnGang"}
    lines = ["Match 1"]
    for event in game.all_events():
        if event.kind == "start":
            lines.append(f"Wind {list(pc.Wind).index(event.round)}")
        elif event.kind == "deal":
            lines.append(f"Player {event.player} Deal {' '.join(map(to_botzone, event.tiles))}")
        elif event.kind in verbs:
            tile = event.tiles[0] if event.tile is None else event.tile
            code = _middle(event) if event.kind == "chow" else to_botzone(tile)
            lines.append(f"Player {event.player} {verbs[event.kind]} {code}")
    (outcome,) = game.outcomes
    lines.append(f"Fan {outcome.wins[0].score.total} 平和*1" if outcome.wins else "Huang")
    return "\n".join([*lines, f"Score {' '.join(map(str, outcome.net))}", "", ""])


def as_botzone(game):
    """Botzone's JSON of such a hand."""
    turns = []
    responses = {}
    claim = {}

    def show(action, **more):
        turns.append({str(player): {"response": text} for player, text in responses.items()})
        turns.append({"output": {"display": {"action": action, **more}}})
        responses.clear()

    events = game.all_events()
    show("INIT", quan=list(pc.Wind).index(events[0].round))
    show("DEAL", hand=[list(map(to_botzone, event.tiles)) for event in events[1:5]])
    for event in events:
        who = {"player": event.player, "tile": "" if event.tile is None else to_botzone(event.tile)}
        match event.kind:
            case "answer" if event.action.kind == "chow":
                responses[event.player] = f"CHI {_middle(event.action)} W1"
            case "answer":
                words = {"pass": "PASS", "pung": "PENG W1", "kong": "GANG", "win": "HU"}
                responses[event.player] = words[event.action.kind]
            case "chow":
                claim = {"action": "CHI", "tileCHI": _middle(event)}
            case "pung":
                claim = {"action": "PENG"}
            case "discard":
                show(**claim or {"action": "PLAY"}, **who)
                claim = {}
            case "concealed_kong":
                responses[event.player] = f"GANG {to_botzone(event.tiles[0])}"
                show("GANG", **who)
            case "draw" | "kong" | "added_kong":
                show({"draw": "DRAW", "kong": "GANG", "added_kong": "BUGANG"}[event.kind], **who)
            case "win":
                show("HU", **who, fanCnt=event.total, score=game.points)
    if not game.outcomes[0].wins:
        show("HUANG")
    return json.dumps(turns[1:])


def texts(seed, deals=2):
    """One log in each format."""
    riichi = "sanma" if seed % 2 else "riichi"
    log = log_of(riichi, seed, deals)
    return {
        "mjlog": as_mjlog(played(riichi, seed, deals)[0]),
        "tenhou": json.dumps(log.to_tenhou()),
        "mjai": log.to_mjai(),
        "botzone": as_botzone(played("botzone", seed)[0]),
        "ijcai": as_ijcai(played("botzone", seed)[0]),
        "pungchow": json.dumps(log_of(pc.PRESETS[seed % len(pc.PRESETS)], seed, 1).to_json()),
    }
