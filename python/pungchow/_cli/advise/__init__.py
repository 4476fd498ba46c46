"""`pungchow advise`: what to discard or claim, on the way to a win that counts."""

from argparse import ArgumentParser, Namespace
from typing import Any

from ..._advice import USUAL_DRAWS, survey, with_aims, with_odds
from ..._advice.terms import Terms, held, kinds
from ..._enums import Source, Unit, Wind
from ..._errors import MahjongError, RulesError, TooLargeError
from ..._native import Hand, Rules, parse_tile, spell
from ..._sizes import is_full
from ..._tiles import Tile
from ...pictures._advice import advice_svg
from .. import arguments, win
from ..output import Screen, print_json, save
from . import report

EXAMPLES = """\
examples:
  pungchow advise 13568m2479p34s115z -r mcr
  pungchow advise '234m567p2399s1z chow(789s)' -r riichi --seat south
  pungchow advise 3467m2346p45799s7z -r riichi --dora 3p --safe 1m9p4s --draws 8
  pungchow advise 234m567p2399s155z -r riichi --call 5z --from across
  pungchow advise 139m2345678p1157s -r sichuan --void m

Give the hand after a draw to rank its discards, or between turns to see how it stands.

columns:
  ready    the chance of a ready hand by the last draw, whether or not its win would count
  win      the chance of drawing a win that counts
  value    the score to expect, counting 0 for no win
  shanten  the new tiles needed to be ready for a win that counts
  live     the unseen copies of the useful tiles, which bring that win nearer
  danger   the ways in which an opponent can be waiting on the tile: a count, not a chance

The odds are for your own draws alone. They leave out opponents, later claims and wins on
discards, so use them to compare choices. Rules with wilds are refused."""

AIMED = 3


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.usage = "%(prog)s HAND [--rules PRESET] [--call TILE] [options]"
    arguments.add_hand(parser)
    arguments.add_rules(parser)
    parser.add_argument(
        "-w", "--winning", metavar="TILE", help="the tile just drawn (default: the last written)"
    )
    arguments.add_all(parser, f"show the wins that every choice aims at, not the first {AIMED}")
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
    table.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="TILES",
        help="the tiles visible outside the hand, but for --call's; "
        "any indicator or --safe tile that it lacks is added",
    )
    table.add_argument(
        "--safe",
        action="append",
        metavar="TILES",
        help="tiles that an opponent cannot win on, such as their discards: shows the danger",
    )
    table.add_argument(
        "--no-riichi", action="store_true", help="do not assume riichi for a closed riichi hand"
    )


def _add_search(parser: ArgumentParser) -> None:
    search = parser.add_argument_group("the search")
    numbers = {
        "draws": f"how many more tiles you will draw (default: {USUAL_DRAWS}, "
        "or your share of the wall if --seen leaves less)",
        "detours": "how many tiles you may take beyond the shortest way to a ready hand "
        "(default: what a win that counts needs and one more, as far as that is quick)",
        "most": "look for no win beyond this shanten (default: no bound)",
    }
    for name, about in numbers.items():
        search.add_argument(f"--{name}", type=arguments.count, metavar="N", help=about)
    search.add_argument(
        "--by",
        choices=["value", "win", "ready", "shanten"],
        help="the column to rank by (default: shanten for claims; for discards value, "
        "or win where a score is in faan, fan or tai)",
    )


def run(args: Namespace) -> int:
    rules = arguments.rules_of(args)
    if rules.wilds:
        raise RulesError(f"advise does not take wilds, and here {spell(rules.wilds)} is wild")
    hand, drawn, _ = win.written(arguments.hand_text(args), args.winning, rules, needer="advice")
    offer = _offer(args, hand, rules)
    # Faan, fan and tai are not what is paid: a win of none still gains.
    by = args.by or ("shanten" if offer else "value" if rules.unit == Unit.POINTS else "win")
    try:
        advice = survey(hand, _terms(args, hand, rules, offer), drawn, offer)
    except TooLargeError as error:
        raise MahjongError(f"no valid win is near, and {error}, as with --most 4") from None
    advice = with_odds(advice, args.draws, args.detours, by)
    advice = with_aims(advice, None if args.all or args.json else AIMED)
    shows_danger = args.safe is not None
    if args.svg is not None:
        save(args.svg, advice_svg(advice, shows_danger=shows_danger))
    if args.json:
        print_json(report.as_json(advice))
    else:
        report.show(advice, Screen(unicode=args.unicode), shows_danger=shows_danger)
    return 0


def _offer(args: Namespace, hand: Hand, rules: Rules) -> tuple[Tile, Source] | None:
    if args.call is None:
        if args.source:
            raise MahjongError("--from says who discarded a tile: add --call TILE")
        return None
    if is_full(hand):
        raise MahjongError(f"{hand} has drawn; --call needs the hand without the tile on offer")
    tile = parse_tile(args.call)
    listed, copies = kinds(arguments.tiles_in(args.seen))[tile.kind], kinds(rules.tiles)[tile.kind]
    if listed and listed + held(hand)[tile.kind] == copies:
        raise MahjongError(
            f"the hand and --seen hold every {tile.kind}: leave the one on offer out of --seen"
        )
    return tile, Source(args.source or Source.LEFT)


def _terms(args: Namespace, hand: Hand, rules: Rules, offer: tuple[Tile, Source] | None) -> Terms:
    args.seat, args.round = args.seat or Wind.EAST, args.round or Wind.EAST
    facts = win.facts_of(args)
    facts.pop("self_drawn", None)  # Every win to come is.
    if of_a_discard := facts.keys() & {"robbed_kong", "after_kong"}:
        flag = min(of_a_discard).replace("_", "-")
        raise MahjongError(f"advise takes every win as self-drawn, which rules out --{flag}")
    is_declared = bool(facts.keys() & {"riichi", "double_riichi"})
    if is_declared and args.no_riichi:
        raise MahjongError("--no-riichi cannot go with --riichi or --double-riichi")
    may_declare = rules.rule_set == "riichi" and hand.is_concealed and "first_turn" not in facts
    safe = arguments.tiles_in(args.safe or [])
    return Terms(
        rules=rules,
        facts=facts,
        assumes_riichi=may_declare and not (is_declared or args.no_riichi),
        is_concealed=hand.is_concealed,
        seen=_seen(arguments.tiles_in(args.seen), facts, safe, hand, rules, offer),
        safe=tuple(safe),
        most=args.most,
    )


def _seen(
    listed: list[Tile],
    facts: dict[str, Any],
    safe: list[Tile],
    hand: Hand,
    rules: Rules,
    offer: tuple[Tile, Source] | None,
) -> tuple[Tile, ...]:
    """The tiles listed, and any that must be on the table besides. None is counted twice."""
    offered = kinds(offer[:1] if offer else [])
    indicators = kinds([*facts.get("dora_indicators", ()), *facts.get("ura_indicators", ())])
    # A safe tile may be the one on offer, lie in one of the hand's melds, or be no discard at all.
    discarded = kinds(safe) - offered - (held(hand) - kinds(hand.tiles))
    implied = indicators + (discarded & (kinds(rules.tiles) - held(hand) - offered - indicators))
    return (*listed, *(implied - kinds(listed)).elements())
