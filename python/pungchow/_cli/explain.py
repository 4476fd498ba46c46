"""`pungchow explain`: the search through a hand, step by step."""

from argparse import ArgumentParser, Namespace

from .._explain import (
    SEARCH_RULE,
    Explanation,
    Step,
    conclusion,
    explain,
    form_rows,
    left_text,
    notes,
    taken_text,
    told,
)
from .._native import spell
from .._plain import to_json
from ..pictures._search import search_svg
from . import arguments
from .hands import filled_hand, written_hand
from .output import Screen, print_json, save

EXAMPLES = """\
examples:
  pungchow explain 11122233344455m                 how four splits are found
  pungchow explain 11123m456p789s124z              why a hand is not complete
  pungchow explain 11123m                          a short hand: the rest is melded
  pungchow explain 123456m111p11122z -r british    a split with too many chows
  pungchow explain 11122233344455m --svg tree.svg  the same as a picture
  pungchow explain 1247m77z --wild 7z              what each wild stands for"""

MOST_STEPS = 100


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    arguments.add_hand(parser)
    arguments.add_rules(parser)
    arguments.add_all(parser, f"print every step, not just the first {MOST_STEPS}")
    arguments.add_output(parser)


def run(args: Namespace) -> int:
    text = arguments.hand_text(args)
    rules = arguments.rules_of(args)
    # No melds fill up a multiple of three, but the search through it is still worth seeing.
    if (hand := written_hand(text, rules)).size % 3:
        hand = filled_hand(text, rules)
    explanation = explain(hand, rules)
    if args.svg is not None:
        save(args.svg, search_svg(explanation))
    if args.json:
        print_json(to_json(explanation) | {"hand": str(hand)})
    else:
        _show(explanation, None if args.all else MOST_STEPS, Screen(unicode=args.unicode))
    return 0


def _show(explanation: Explanation, most: int | None, screen: Screen) -> None:
    def section(title: str, rows: list[list[str]]) -> None:
        screen.line()
        screen.heading(title)
        screen.table(rows)

    screen.line(arguments.title(explanation.hand, explanation.rules))
    for note in notes(explanation):
        screen.line(note)
    counted = "the other concealed tiles" if explanation.wilds else "the concealed tiles"
    section(f"{counted} as counts", _count_rows(explanation.counts))
    groups = explanation.groups.items()
    section("groups in them", [[name, " ".join(map(spell, g)) or "none"] for name, g in groups])
    section(f"the search: {SEARCH_RULE}", _step_rows(explanation, most))
    if most and len(explanation.steps) > most:
        screen.line(f"  {arguments.first_of(most, len(explanation.steps), 'step')}")
    if explanation.missing:
        section("the forms allowed", [list(row) for row in form_rows(explanation)])
    screen.line()
    screen.heading(conclusion(explanation))


def _count_rows(counts: tuple[int, ...]) -> list[list[str]]:
    cells = [str(count or ".") for count in counts] + [""] * 2
    suits = [[suit, *cells[9 * place : 9 * place + 9]] for place, suit in enumerate("mpsz")]
    return [["", *"123456789"], *suits]


def _step_rows(explanation: Explanation, most: int | None) -> list[list[str]]:
    rows = [
        [_branch(explanation.steps, place), left_text(one), one.ending]
        for place, one in enumerate(told(explanation, most))
    ]
    return [["taken", "left", ""], *rows]


def _branch(steps: list[Step], place: int) -> str:
    depth = steps[place].depth
    if depth == 0:
        return "(start)"
    lines = ("|  " if _goes_on(steps, place, at) else "   " for at in range(1, depth))
    return f"{''.join(lines)}+- {taken_text(steps[place])}"


def _goes_on(steps: list[Step], place: int, depth: int) -> bool:
    """Whether the tree's line at this depth goes on past the step at `place`."""
    return next((s.depth for s in steps[place + 1 :] if s.depth <= depth), None) == depth
