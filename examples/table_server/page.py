"""The page on which a person plays, and the pictures that it shows."""

import json
from pathlib import Path

from pungchow import PRESETS, Event, Referee
from pungchow.pictures import svg, table_svg, tile_svg

from .protocol import HOUSE_RULES

_PLAYERS = {rules.preset: len(rules.seats) for rules in PRESETS}
_PLAYERS |= {name: len(rules.seats) for name, rules in HOUSE_RULES.items()}
PAGE = Path(__file__).with_suffix(".html").read_text("utf-8")
PAGE = PAGE.replace("{/* players by rules */}", json.dumps(_PLAYERS))


def pictures(game: Referee, player: int, names: list[str], news: list[Event]) -> dict[str, object]:
    """The table, each tile that a button may need, and the wins of a hand that has just ended."""
    view = game.view(player)
    held = view.hand.tiles if view.hand else ()
    tiles = {*held, *(action.tile for action in view.legal if action.tile is not None)}
    has_ended = any(event.kind == "end" for event in news)
    return {
        "table": table_svg(view, names=names, hand=False),
        "tiles": {tile: tile_svg(tile, rules=view.rules) for tile in tiles},
        "wins": _wins(game) if has_ended else [],
    }


def _wins(game: Referee) -> list[str]:
    outcomes = game.outcomes
    start = [event for event in game.events(None) if event.kind == "start"][len(outcomes) - 1]
    is_for_each = game.rules.options.get("honba_for_each_winner")
    return [
        svg(win.score, honba=start.honba if is_for_each or not order else 0, streak=start.streak)
        for order, win in enumerate(outcomes[-1].wins)
    ]
