"""`pungchow bot`."""

import json
import sys
from argparse import ArgumentParser, Namespace

from ... import bots
from ..._errors import MahjongError
from .. import arguments
from ..errors import UsageError
from ..output import warn
from .botzone import KEEP_RUNNING, BotzoneBot
from .mjai import MjaiBot

EXAMPLES = """\
examples:
  pungchow bot --protocol mjai
  pungchow bot --protocol botzone --bot quick --keep-running

It answers each line with one line. One that it cannot follow is reported on standard error and
answered with a pass, and the exit status is then 1."""

BOTS = {"planner": bots.planner, "quick": bots.quick}
_LONGEST_LINE = 1 << 20


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add = parser.add_argument
    add("--protocol", required=True, choices=["mjai", "botzone"], help="what it is sent")
    add("--bot", default="planner", choices=BOTS, help="who plays (default: planner)")
    arguments.add_other_rules(parser, "riichi, sanma or botzone")
    add("--player", type=arguments.count, help="mjai: its number, if start_game has no id")
    add("--keep-running", action="store_true", help="Botzone: ask to be kept between turns")


def run(args: Namespace) -> int:
    if args.keep_running and args.protocol != "botzone":
        raise UsageError("--keep-running is for --protocol botzone")
    rules = arguments.other_rules(args)
    choose = BOTS[args.bot]
    bot = (
        MjaiBot(choose, rules, args.player)
        if args.protocol == "mjai"
        else BotzoneBot(choose, rules)
    )
    status = 0
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE), b""), 1):
        if len(line) == _LONGEST_LINE:
            raise MahjongError(f"line {number} is longer than {_LONGEST_LINE:,} bytes")
        if not (text := line.decode("utf-8-sig", "replace").strip()):
            continue
        try:
            reply = bot.reply(text)
        except (ValueError, RecursionError) as error:
            warn(f"line {number}: {error}")
            reply = bot.PASS
            status = 1
        print(json.dumps(reply), *[KEEP_RUNNING] if args.keep_running else [], sep="\n", flush=True)
    return status
