"""`pungchow advise`: every action that a hand has, best first, with why."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ... import plan
from ..._enums import Source
from ..._results import Advice
from ...pictures._advice import advice_svg
from .. import arguments, win
from ..output import print_json, save
from . import report
from .position import USUAL_DRAWS, position

EXAMPLES = """\
examples:
  pungchow advise 13568m2479p34s115z -r mcr
  pungchow advise '123678p45678s pung(222z)' -r riichi --seat south --my-discards 4s
  pungchow advise 3467m2346p4579s7z --drawn 9s -r riichi --threat 1m9p4s --draws 8 --by danger
  pungchow advise 234m567p2399s155z -r riichi --call 5z --from across
  pungchow advise 139m2345678p1157s -r sichuan --void m

Give the hand after a draw to rank its actions, or between turns to see how it stands.

columns:
  worth    the points to expect, with the danger of this tile and of those to come
  ready    the chance of a ready hand, if you play to win
  win      the chance of a win that counts, drawn or claimed, before the hand ends
  value    the points to expect from that, counting 0 for no win
  danger   the chance that an opponent wins on the tile that you let go
  shanten  the new tiles needed to be ready for a win that counts; 3+ is at least three
  live     the unseen copies of the useful tiles, which bring that win nearer

The figures are estimates, for comparing choices."""

# The lowest comes first, and ties stay in order of worth.
ORDERS: dict[str, Callable[[Advice], float | tuple[int, int]]] = {
    "worth": lambda advice: -advice.worth,
    "value": lambda advice: -advice.value,
    "win": lambda advice: -advice.win,
    "ready": lambda advice: -advice.ready,
    "shanten": lambda advice: (advice.shanten, -advice.count),
    "danger": lambda advice: advice.danger,
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.usage = "%(prog)s HAND [--rules RULES] [--call TILE] [options]"
    arguments.add_hand(parser)
    arguments.add_rules(parser)
    parser.add_argument(
        "-w",
        "--winning",
        "--drawn",
        metavar="TILE",
        help="the tile just drawn (default: the last written)",
    )
    arguments.add_all(
        parser, f"show the win that every action aims at, not the first {report.AIMED}"
    )
    arguments.add_output(parser)
    _add_table(parser)
    _add_search(parser)
    win.add_facts(parser, winds="east")


def _add_table(parser: ArgumentParser) -> None:
    table = parser.add_argument_group("the table")
    table.add_argument(
        "--call", metavar="TILE", help="another player's discard: weigh each claim against passing"
    )
    table.add_argument(
        "--from",
        dest="source",
        type=str.lower,
        choices=list(map(str, Source)),
        help="who discarded it (default: left, the only one whose tile makes a chow)",
    )
    about = "the tiles visible outside the hand, but for --call's; "
    about += "any indicator or discard that it lacks is added"
    arguments.add_list(table, "--seen", "TILES", about)
    arguments.add_list(table, "--my-discards", "TILES", "your own discards, for furiten")
    about = "the discards of an opponent who is ready; once for each such opponent"
    arguments.add_list(table, "--threat", "TILES", about)
    about = "tiles that one ready opponent cannot win on, whatever the rules"
    arguments.add_list(table, "--safe", "TILES", about)
    table.add_argument(
        "--no-riichi", action="store_true", help="do not assume riichi for a closed riichi hand"
    )


def _add_search(parser: ArgumentParser) -> None:
    search = parser.add_argument_group("the search")
    numbers = {
        "draws": f"how many more tiles you will draw (default: {USUAL_DRAWS}, "
        "or your share of the wall if --seen leaves less)",
        "detours": "how many tiles to look beyond the shortest way to a ready hand "
        "(default: as far as is quick)",
        "most": "look for no win beyond this shanten (default: no bound)",
    }
    for name, about in numbers.items():
        search.add_argument(f"--{name}", type=arguments.count, metavar="N", help=about)
    search.add_argument(
        "--by", choices=list(ORDERS), default="worth", help="the column to rank by (default: worth)"
    )


def run(args: Namespace) -> int:
    asked = position(args)
    view = asked.view
    assert view.hand is not None
    ranked = plan.advise(
        view, detours=args.detours, most=args.most, no_riichi=args.no_riichi, **asked.facts
    )
    ranked.sort(key=ORDERS[args.by])
    if args.svg is not None:
        save(args.svg, advice_svg(view, ranked, report.notes(asked)))
    if args.json:
        print_json(report.as_json(asked, view.hand, ranked, args))
    else:
        report.show(asked, view.hand, ranked, args)
    return 0
