"""Games for the referee's tests: stacked by hand, or played out by a simple player."""

import hashlib
import json

import pungchow as pc
from pungchow import plan

EAGER = ("win", "concealed_kong", "added_kong", "kong", "kita", "riichi", "ready")


def stacked(rules, hands, *, deals=1, options=None, **setup):
    rules = pc.Rules(rules, **options or {})
    return pc.Referee(rules, seed=0, deals=deals, setup=pc.Setup(hands=hands, **setup))


def legal(game, player):
    return [str(action) for action in game.legal(player)]


def mildly_until(game, has_arrived):
    """Has everyone pass, or discard what they drew."""
    while not has_arrived():
        player = game.to_act[0]
        game.act(player, game.legal(player)[0])
    return game


def to_turn(game, player):
    return mildly_until(game, lambda: any(a.kind == "discard" for a in game.legal(player)))


def to_end(game):
    return mildly_until(game, lambda: game.is_over)


def eagerly(view):
    """Wins and declares whenever it can, and otherwise makes for the nearest win."""
    for kind in EAGER:
        for action in view.legal:
            if action.kind == kind:
                return action
    if view.legal[0].kind != "discard":
        return view.legal[0]
    order = [discard.tile.kind for discard in pc.discards(view.hand, view.rules)]
    discards = [action for action in view.legal if action.kind == "discard"]
    return min(discards, key=lambda a: order.index(a.tile.kind) if a.tile.kind in order else 99)


def play(game, moves=None):
    """Plays eagerly to the end, or for so many moves."""
    while not game.is_over and moves != 0:
        player = game.to_act[0]
        game.act(player, eagerly(game.view(player)))
        moves = moves and moves - 1
    return game


def sealed(saved):
    """A saved game that has been changed, with a checksum to match."""
    text = json.dumps(saved["game"], sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return saved | {"checksum": hashlib.sha256(text.encode(errors="replace")).hexdigest()}


def ids(win):
    return {element.id for element in win.score.elements}


def refereed_values():
    """One value of each of the referee's dataclasses."""
    setup = pc.Setup(hands=["123456789m1123p", None, None, None], draws="4p", dora="9s")
    game = pc.Referee("riichi", seed=1, deals=1, setup=setup)
    view = game.view(0)
    game.act(0, "win")
    return {
        "Setup": setup,
        "View": view,
        "Advice": plan.advise(view, most=0)[1],
        "PlayerView": view.players[0],
        "Action": view.legal[0],
        "Outcome": game.outcomes[0],
        "Win": game.outcomes[0].wins[0],
        "Decision": next(game.log().decisions()),
        "Event": game.events(1)[-1],
    }
