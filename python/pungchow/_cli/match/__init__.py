"""`pungchow match`."""

import math
import os
import shlex
import shutil
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, stdev

from ..._errors import MahjongError
from ..._native import Referee, Rules
from ..._text import plural
from .. import arguments
from ..bot import BOTS
from ..bot.mjai import check_mjai
from ..errors import UsageError
from ..output import Screen, print_json, printable, progress, warn
from .program import Program, ProgramError
from .seats import BotSeat, BotzoneSeat, MjaiBatchSeat, MjaiSeat, Seat

EXAMPLES = """\
examples:
  pungchow match planner -r riichi --walls 50
  pungchow match "python my_bot.py" planner -r riichi --deals 4
  pungchow match ./botzone_bot -r botzone --walls 200

Each wall is played once with the players in each rotation, and `quick` fills the empty seats. A
program is started for each game, and {player} in its command becomes its number there. One that
stalls, dies or moves illegally is reported, and plays the mildest moves until that game ends."""

_PROTOCOLS = {"mjai": MjaiSeat, "mjai-batch": MjaiBatchSeat, "botzone": BotzoneSeat}


@dataclass
class Entrant:
    name: str
    # The mean over each wall's games, as those are not independent.
    places: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)
    faults: int = 0


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add = parser.add_argument
    add("players", nargs="+", metavar="PLAYER", help="planner, quick, or a program's command")
    arguments.add_rules(parser)
    add("--walls", type=arguments.count, default=25, help="how many seeds to play (default: 25)")
    add("--deals", type=arguments.count, help="the most hands in a game")
    add("--seed", type=arguments.count, default=0, help="the first seed (default: 0)")
    add("--protocol", choices=_PROTOCOLS, help="of the programs (default: as the rules suggest)")
    add("--timeout", type=float, default=10, help="the seconds for an answer (default: 10)")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    rules = arguments.rules_of(args)
    seats = len(rules.seats)
    args.protocol = args.protocol or ("mjai" if rules.rule_set == "riichi" else "botzone")
    _check_usage(args, rules)
    entrants = [Entrant(name) for name in [*args.players, *["quick"] * seats][:seats]]
    with progress(answers_later=True) as bars:
        task = bars.add_task("playing", total=args.walls * seats)
        for seed in range(args.seed, args.seed + args.walls):
            results = []
            for turns in range(seats):
                # Entrant k is player k + turns.
                result = _play(rules, seed, entrants[-turns:] + entrants[:-turns], args)
                results.append(result[turns:] + result[:turns])
                bars.advance(task)
            for entrant, own in zip(entrants, zip(*results, strict=True), strict=True):
                entrant.places.append(fmean(place for place, _ in own))
                entrant.points.append(fmean(points for _, points in own))
    _report(entrants, rules, args)
    return 0


def _check_usage(args: Namespace, rules: Rules) -> None:
    if len(args.players) > len(rules.seats):
        raise UsageError(f"{rules.name} rules seat only {len(rules.seats)} players")
    if args.walls < 1 or not 0 < args.timeout <= 86_400:
        raise UsageError("--walls is at least 1, and --timeout above 0 and at most 86400")
    for name in set(args.players) - set(BOTS):
        if not (command := _command(name, 0)) or not shutil.which(command[0]):
            raise UsageError(
                f"{name[:60]!r} is not {' or '.join(BOTS)}, nor a program that is found"
            )
        if args.protocol != "botzone":
            check_mjai(rules)
        elif rules != Rules("botzone") or args.deals not in (None, 1):
            raise UsageError("programs play riichi rules by mjai, or one deal of --rules botzone")


def _command(name: str, player: int) -> list[str]:
    try:
        return shlex.split(name.replace("{player}", str(player)), posix=os.name == "posix")
    except ValueError as error:
        raise UsageError(f"{name[:60]!r} is no command: {error}") from None


def _play(
    rules: Rules, seed: int, entrants: list[Entrant], args: Namespace
) -> list[tuple[float, int]]:
    """Each player's place, and the points that they gain."""

    def seat(player: int, name: str) -> Seat:
        if name in BOTS:
            return BotSeat(game, player, BOTS[name])
        start = partial(Program, _command(name, player), args.timeout)
        return _PROTOCOLS[args.protocol](game, player, start)

    def attempt(player: int) -> None:
        try:
            if game.is_over:
                seats[player].finish()
            else:
                game.act(player, seats[player].choose())
        except (ProgramError, MahjongError) as error:
            if type(seats[player]) in (Seat, BotSeat):
                raise
            why = error if isinstance(error, ProgramError) else f"moved illegally: {error}"
            warn(f"seed {seed}, player {player}: {entrants[player].name} {why}")
            entrants[player].faults += 1
            seats[player].close()
            seats[player] = Seat(game, player)

    game = Referee(rules, seed=seed, deals=args.deals)
    seats = [seat(player, entrant.name) for player, entrant in enumerate(entrants)]
    try:
        while not game.is_over:
            attempt(game.to_act[0])
        for player in range(len(seats)):
            attempt(player)
    finally:
        for each in seats:
            each.close()
    placings = sorted(game.placings, key=lambda placing: placing.name)
    places = [placing.place for placing in placings]
    # Those who share places each take their mean.
    return [(p.place + (places.count(p.place) - 1) / 2, p.total + p.sticks) for p in placings]


def _mean_and_error(values: list[float]) -> dict[str, float | None]:
    error = stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    return {"mean": fmean(values), "error": error}


def _report(entrants: list[Entrant], rules: Rules, args: Namespace) -> None:
    games = args.walls * len(entrants)
    if args.json:
        players = [
            {"name": entrant.name, "faults": entrant.faults}
            | {"place": _mean_and_error(entrant.places), "points": _mean_and_error(entrant.points)}
            for entrant in entrants
        ]
        print_json({"rules": rules, "walls": args.walls, "games": games, "players": players})
        return

    def cell(values: list[float], form: str) -> str:
        mean, error = _mean_and_error(values).values()
        return f"{mean:{form}}" + ("" if error is None else f" ± {error:{form.lstrip('+')}}")

    rows = [["player", "mean place", "mean points", "faults"]]
    for entrant in entrants:
        figures = cell(entrant.places, ".2f"), cell(entrant.points, "+,.1f")
        rows.append([printable(entrant.name), *figures, str(entrant.faults)])
    screen = Screen()
    played = f"{plural(games, 'game')} on {plural(args.walls, 'wall')}"
    screen.heading(f"{played}  (rules: {arguments.rules_text(rules)})")
    screen.table(rows, right=(1, 2, 3))
    screen.line(
        "± is one standard error, over the walls."
        if args.walls > 1
        else "One wall gives no error bars."
    )
