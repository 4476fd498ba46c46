"""`pungchow table`: keeps a table's score in a file."""

import os
from argparse import ArgumentParser, Namespace
from typing import Any

from ..._errors import LedgerError
from ..._ledger import Ledger
from ..._ledger.book import DealerChangeError
from ..._ledger.views import over_after, plays_on
from ..._text import count_word, plural
from ...pictures import svg
from .. import arguments
from ..errors import UnreportedError, UsageError
from ..output import flush, save, warn
from . import flags
from .entry import record
from .lists import WordParser, take_following
from .report import entry_json, report, story, terms_text

EXAMPLES = """\
examples:
  pungchow table new club.json Ann Bo Cy Di -r classical
  pungchow table add club.json 16 4 320 8 -w Cy             all four scores; Cy won
  pungchow table add mcr.json 12 -w Cy -d Ann               Cy won on Ann's discard
  pungchow table add mcr.json --penalty Di                  Di made a false win
  pungchow table new riichi.json Ann Bo Cy Di -r ema --start 30000 --uma 15000,5000
  pungchow table add riichi.json 2000/4000 -w Bo --riichi   self-drawn, after riichi
  pungchow table add riichi.json --draw --tenpai Bo,Di      the wall ran out
  pungchow table edit riichi.json 1 3han30fu -w Bo --ron Cy  what hand 1 really was
  pungchow table end riichi.json                            the result, with uma
  pungchow table add sichuan.json --kong Ann concealed --win Bo 2 from Cy --ready Di=1
  pungchow table undo club.json                             take back the last hand

A SCORE is in the rules' own unit, such as 12 or 5faan. For riichi it is all the points
received without honba or sticks, or such as 3han30fu, mangan, 2000/4000 or 4000all.
Four scores go in the order of the names given to `new`, whoever is East by now;
or write each as NAME=SCORE.
A PLAYER is a name, or a seat in this hand: east, south, west, north, or e, s, w, n."""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    actions = parser.add_subparsers(dest="action", required=True, parser_class=WordParser)
    for name, (_, about) in _ACTIONS.items():
        epilog = EXAMPLES if name in ("add", "edit") else None
        action = actions.add_parser(name, help=about, description=about, epilog=epilog)
        action.add_argument("file", nargs="?" if name == "show" else None, metavar="FILE")
        arguments.add_json(action)
    new, add, edit, show, *_ = actions.choices.values()
    flags.add_terms(new)
    flags.add_entry(add)
    edit.add_argument("number", type=arguments.count, metavar="N", help="as show numbers it")
    edit.add_argument("--remove", action="store_true", help="take the hand out")
    flags.add_entry(edit)
    for name, about in [("csv", "the hands as CSV"), ("svg", "a chart of the running totals")]:
        about = f"print {about}, or write it to OUT"
        show.add_argument(f"--{name}", nargs="?", const="-", metavar="OUT", help=about)


def run(args: Namespace) -> int:
    _ACTIONS[args.action][0](args)
    return 0


def _new(args: Namespace) -> None:
    rules = arguments.rules_of(args)
    players = len(rules.seats)
    if args.uma is not None:  # It may be several words, as in `--uma 15000 5000`.
        has_more = len(args.words) > players
        amounts = take_following(args, args.uma, lambda w: has_more and w.lstrip("+-").isdecimal())
        args.uma = flags.uma(" ".join(amounts))
    words = args.words if len(args.words) == players else flags.split(" ".join(args.words))
    if len(words) != players:
        needed = f"{count_word(players)} names, East first"
        raise UsageError(f"new needs {needed}; quote a name that has a space")
    terms = {name: getattr(args, name) for name in flags.TERMS if flags.is_given(args, name)}
    ledger = Ledger([word.strip(" ,") for word in words], rules, **terms)
    ledger.save(args.file, overwrite=False)
    _report_saved("the new ledger", args, ledger, [f"New ledger, under {terms_text(ledger)}"])


def _add(args: Namespace) -> None:
    with Ledger.edit(args.file) as ledger:
        is_late = ledger.is_over and ledger.final is None
        if is_late and not (args.force or args.penalty or args.adjust):
            raise LedgerError("the game is over: end gives the result, or add --force to play on")
        notes = record(args, ledger)
    entry = ledger.entries[-1]
    lines = [*notes, f"Hand {len(ledger)}, {story(entry, ledger)}", entry]
    if plays_on(ledger) and args.winner:
        lines.append("That is the whole deal. To give several wins in one deal, use --win.")
    _report_saved(f"hand {len(ledger)}", args, ledger, lines, added=entry, entry=entry_json(entry))


def _edit(args: Namespace) -> None:
    number = args.number
    if args.remove:
        flags.allow(args, "--remove")
        if args.note:
            raise UsageError("--remove takes no --note")
    try:
        with Ledger.edit(args.file) as ledger:
            old = ledger.entries
            was_over = over_after(ledger)
            with ledger.correct(number, force=args.force) as earlier:
                notes = [] if args.remove else record(args, earlier)
    except DealerChangeError as change:
        raise LedgerError(f"{change}, so nothing was changed; add --force to go on") from None
    lines: list[Any] = [*notes, f"Hand {number} was {story(old[number - 1], ledger)}"]
    new = ledger.entries
    entry = None if args.remove else new[number - 1]
    lines += [f"It is now {story(entry, ledger)}", entry] if entry else ["It is removed"]
    later = zip(old[number:], enumerate(new[len(earlier) :], len(earlier) + 1), strict=True)
    if changed := [at for was, (at, now) in later if was.net != now.net]:
        shown = ", ".join(map(str, changed[:10])) + (", ..." if changed[10:] else "")
        lines.append(f"The payments change in {plural(len(changed), 'later hand')}: {shown}")
    if was_over is None and (last := over_after(ledger)):
        lines.append(f"The game is now over after hand {last}, but the later hands still count")
    details = {"entry": entry and entry_json(entry), "changed": changed}
    _report_saved(f"the edit of hand {number}", args, ledger, lines, **details)


def _show(args: Namespace) -> None:
    outs = {name: out for name in ("csv", "svg") if (out := getattr(args, name)) is not None}
    for name in outs:
        if args.file is None and outs[name] != "-":  # As in `--csv FILE`.
            args.file = outs[name]
            outs[name] = "-"
    if args.file is None:
        raise UsageError("show needs the ledger's FILE (see pungchow table show --help)")
    places = [*outs.values(), *(["-"] if args.json else [])]
    if len(set(map(os.path.realpath, places))) < len(places):
        raise UsageError("two outputs cannot both go to one place")
    ledger = Ledger.load(args.file)
    warnings = [f"hand {number}: {why}" for number, why in ledger.mismatches().items()]
    for name, out in outs.items():
        text = ledger.to_csv() if name == "csv" else svg(ledger)
        if out == "-":
            print(text, end="")
        else:
            # Excel takes a CSV without the byte order mark for the system's own encoding.
            save(out, f"\ufeff{text}" if name == "csv" else text, inputs=[args.file])
    if "-" not in outs.values():
        title = f"{plural(len(ledger), 'hand')} under {terms_text(ledger)}"
        entries = [entry_json(entry) for entry in ledger.entries]
        report(args, ledger, [title, ledger], entries=entries, warnings=warnings)
    flush()
    for warning in warnings:
        warn(f"warning: {warning}")


def _end(args: Namespace) -> None:
    with Ledger.edit(args.file) as ledger:
        is_early = ledger.terms["rounds"] and not ledger.is_over
        ledger.end()
    early = ", before its last round was over" if is_early else ""
    line = f"The game ends after {plural(len(ledger), 'hand')}{early}"
    _report_saved("the end of the game", args, ledger, [line])


def _undo(args: Namespace) -> None:
    with Ledger.edit(args.file) as ledger:
        entry = ledger.undo()
    if entry.kind == "end":
        what = "the end of the game"
        lines = [f"Took back {what}"]
    else:
        what = f"hand {len(ledger) + 1}"
        lines = [f"Took back {what}, {story(entry, ledger)}"]
    _report_saved(f"the undoing of {what}", args, ledger, lines, entry=entry_json(entry))


_ACTIONS = {
    "new": (_new, "start a ledger"),
    "add": (_add, "record a win, a draw, a Sichuan deal, a penalty or an adjustment"),
    "edit": (_edit, "record hand N afresh, as for add, and settle the later ones again"),
    "show": (_show, "list the hands and the standings"),
    "end": (_end, "end the game, and give its result"),
    "undo": (_undo, "take back the last entry"),
}


def _report_saved(change: str, args: Namespace, ledger: Ledger, lines: Any, **more: Any) -> None:
    """If the report fails, says that the change stands, or the user would make it again."""
    try:
        try:
            report(args, ledger, lines, **more)
        finally:
            flush()
    except (OSError, KeyboardInterrupt) as error:
        cause = (error.strerror or error) if isinstance(error, OSError) else "interrupted"
        message = f"saved {change} in {args.file}, but could not print the report: {cause}"
        raise UnreportedError(message) from None
