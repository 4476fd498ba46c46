"""`pungchow review`: where one player's moves in a log differ from the advice."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from textwrap import fill
from typing import Any

from .. import _advice as words
from .. import logs
from .._errors import MahjongError
from .._review import Reviewed, costliest, decisions_of, player_named, review, tally
from .._review_page import review_page
from . import arguments
from .output import Screen, print_json, printable, progress, save

EXAMPLES = f"""\
examples:
  pungchow review game.mjlog --player Ann
  pungchow review match.json --player 2 --html review.html

A move's cost is the points that it gives up against the advice. A move that is best for another
form, or for safety, costs nothing.

{fill(words.LEFT_OUT, 96)}"""

LISTED = 10


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.add_argument("log", metavar="LOG", help="a file with one game, in any format of logs")
    parser.add_argument(
        "-p", "--player", required=True, metavar="WHO", help="a name, or a number from 0"
    )
    parser.add_argument(
        "--game", type=arguments.count, metavar="N", help="which game, from 1, if LOG has several"
    )
    arguments.add_other_rules(parser, "those that LOG names")
    parser.add_argument("--html", metavar="OUT", help="write a page that steps through the game")
    arguments.add_all(parser, f"list every difference, not the {LISTED} that cost most")
    arguments.add_json(parser)
    arguments.add_unicode(parser)


def run(args: Namespace) -> int:
    # As in `review --html *.mjlog`, where a log would be taken for the page.
    if (
        args.html
        and os.path.isfile(args.html)
        and not args.html.lower().endswith((".html", ".htm"))
    ):
        raise MahjongError(f"{args.html} is no web page: name another file to write")
    log = _game(args)
    player = player_named(args.player, log.names)
    decisions = decisions_of(log.decisions(), player)
    with progress(answers_later=True) as bar:
        reviewed = list(bar.track(review(decisions), len(decisions), description="reviewing"))
    if args.html is not None:
        page = review_page(log, player, reviewed, None if args.all else LISTED)
        within = (str(path) for path in Path(args.log).rglob("*") if path.is_file())
        save(args.html, page, inputs=[os.path.abspath(args.log), *within])
    if args.json:
        summary = {"player": player, "name": log.names[player], "rules": log.rules}
        print_json(summary | {"decisions": list(map(_as_json, reviewed))})
    elif args.html is not None:
        print(printable(f"{log.names[player]}: {tally(reviewed)}; see {args.html}"))
    else:
        _show(reviewed, log.names[player], args)
    return 0


def _game(args: Namespace) -> logs.Log:
    # A share of one game leaves the others unchecked, so a damaged one is no hindrance.
    share = (args.game - 1, sys.maxsize // 2) if args.game else (0, 1)
    found = logs.read_named(args.log, rules=arguments.other_rules(args), share=share)
    games = [log for _, log in islice(found, 1 if args.game else 2)]
    if not games or args.game == 0:
        raise MahjongError(f"{args.log} has no game {1 if args.game is None else args.game}")
    if len(games) > 1:
        raise MahjongError(f"{args.log} has several games: choose one with --game N")
    return games[0]


def _show(reviewed: Sequence[Reviewed], name: str, args: Namespace) -> None:
    screen = Screen(unicode=args.unicode)
    print(f"{printable(name)}: {tally(reviewed)}")
    costly = costliest(reviewed)
    for one in costly if args.all else costly[:LISTED]:
        view = one.view
        where = f"hand {one.hand_number}, {view.left} left"
        offer = "" if view.offered is None else f", {view.offered} on offer"
        screen.heading(f"{where}: {view.hand}{offer}  (costs {words.points(one.cost)})")
        screen.line(f"  played   {one.move}: {one.played.why}")
        screen.line(f"  advised  {words.recommendation(view, one.best)}")
    if not args.all and len(costly) > LISTED:
        screen.line(arguments.first_of(LISTED, len(costly), "difference"))
    screen.line(words.LEFT_OUT)


def _as_json(one: Reviewed) -> dict[str, Any]:
    return {
        "hand_number": one.hand_number,
        "left": one.view.left,
        "hand": str(one.view.hand),
        "move": str(one.move),
        "advice": str(one.best.action),
        "why": one.best.why,
        "cost": one.cost,
        "excuse": one.excuse,
    }
