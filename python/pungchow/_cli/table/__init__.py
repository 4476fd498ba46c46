"""`pungchow table`: keeps a table's score in a file."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ..._errors import LedgerError
from ..._ledger import Ledger
from ..._ledger.book import DealerChangeError
from ..._ledger.entry import END
from ..._ledger.views import over_after, plays_on
from ..._text import count_word, plural
from ...pictures import svg
from .. import arguments
from ..errors import UnreportedError, UsageError
from ..output import flush, printable, save
from . import flags
from .entry import record
from .flags import NEW, SHOW, TERMS, allow, is_given, split
from .lists import take_following
from .report import entry_json, history, payments, report, story, terms_text

USAGE = """\
pungchow table new FILE NAME... --rules PRESET [--start POINTS] [--rounds N] ...
       pungchow table add FILE SCORE... --winner PLAYER [--tsumo | --ron PLAYER] ...
       pungchow table add FILE --hand HAND --winner PLAYER ...
       pungchow table add FILE --draw [--tenpai PLAYERS] ...
       pungchow table add FILE --penalty PLAYER | --adjust NAME=AMOUNT...
       pungchow table edit FILE N ...
       pungchow table show FILE [--csv | --svg]
       pungchow table end FILE
       pungchow table undo FILE"""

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
    parser.usage, parser.epilog = USAGE, EXAMPLES
    flags.add_to(parser, _ACTIONS)


def run(args: Namespace) -> int:
    for name in SHOW:
        if args.file is None and getattr(args, name) not in (None, "-"):  # As in `--csv FILE`.
            args.file = getattr(args, name)
            setattr(args, name, "-")
    if args.file is None:
        raise UsageError(f"{args.action} needs the ledger's FILE (see pungchow table --help)")
    _ACTIONS[args.action](args)
    return 0


def _new(args: Namespace) -> None:
    allow(args, "new", "words", *NEW)
    if args.rules is None:
        raise UsageError("new needs --rules, such as --rules classical (see pungchow rules)")
    rules = arguments.rules_of(args)
    players = len(rules.seats)
    if len(args.words) > players and args.uma:  # As in `--uma 15000 5000`.
        args.uma += map(int, take_following(args, ["--uma"], _is_amount))
    words = args.words if len(args.words) == players else split(" ".join(args.words))
    if len(words) != players:
        raise UsageError(
            f"new needs {count_word(players)} names, East first; quote a name that has a space"
        )
    terms = {name: getattr(args, name) for name in TERMS if is_given(args, name)}
    ledger = Ledger([word.strip(" ,") for word in words], rules, **terms)
    ledger.save(args.file, overwrite=False)
    with _having_saved(args, "the new ledger"):
        report(args, ledger, [f"New ledger, under {terms_text(ledger)}"])


def _is_amount(word: str) -> bool:
    return re.fullmatch(r"[-+]?\d{1,10}", word) is not None


def _add(args: Namespace) -> None:
    with Ledger.edit(args.file) as ledger:
        is_late = ledger.is_over and ledger.final is None
        if is_late and not (args.force or args.penalty or args.adjust):
            raise LedgerError("the game is over: end gives the result, or add --force to play on")
        notes = record(args, ledger)
    entry = ledger.entries[-1]
    lines = [*notes, f"Hand {len(ledger)}, {story(entry, ledger)}", *payments(entry)]
    if plays_on(ledger) and args.winner:
        lines.append("That is the whole deal. To give several wins in one deal, use --win.")
    with _having_saved(args, f"hand {len(ledger)}"):
        report(args, ledger, lines, entry, entry=entry_json(entry))


def _edit(args: Namespace) -> None:
    if not args.words or not args.words[0].isdecimal():
        raise UsageError("edit needs the hand's number from show, and then the hand as for add")
    number, args.words = int(args.words[0][:12]), args.words[1:]
    if args.remove:
        allow(args, "--remove", "remove", "force")
    try:
        with Ledger.edit(args.file) as ledger:
            old, was_over = ledger.entries, over_after(ledger)
            with ledger.correct(number, force=args.force) as earlier:
                notes = [] if args.remove else record(args, earlier)
    except DealerChangeError as change:
        raise LedgerError(f"{change}, so nothing was changed; add --force to go on") from None
    lines, new = [*notes, f"Hand {number} was {story(old[number - 1], ledger)}"], ledger.entries
    entry = None if args.remove else new[number - 1]
    lines += [f"It is now {story(entry, ledger)}", *payments(entry)] if entry else ["It is removed"]
    later = zip(old[number:], enumerate(new[len(earlier) :], len(earlier) + 1), strict=True)
    if changed := [at for was, (at, now) in later if was.net != now.net]:
        shown = ", ".join(map(str, changed[:10])) + ", ..." * (len(changed) > 10)
        lines.append(f"The payments change in {plural(len(changed), 'later hand')}: {shown}")
    if was_over is None and (last := over_after(ledger)):
        lines.append(f"The game is now over after hand {last}, but the later hands still count")
    with _having_saved(args, f"the edit of hand {number}"):
        report(args, ledger, lines, entry=entry and entry_json(entry), changed=changed)


def _show(args: Namespace) -> None:
    allow(args, "show", *SHOW)
    printed = [name for name in SHOW if getattr(args, name) == "-"] + ["json"] * args.json
    if len(printed) > 1:
        raise UsageError(f"--{printed[0]} and --{printed[1]} cannot both be printed")
    ledger = Ledger.load(args.file)
    warnings = [f"hand {number}: {why}" for number, why in ledger.mismatches().items()]
    if args.csv is not None:
        # Excel takes a file without the byte order mark for the system's own encoding.
        _export(ledger.to_csv(), args.csv, args.file, "utf-8-sig")
    if args.svg is not None:
        _export(svg(ledger), args.svg, args.file, "utf-8")
    if args.json:
        entries = [entry_json(entry) for entry in ledger.entries]
        report(args, ledger, [], entries=entries, warnings=warnings)
    elif not printed:
        title = f"{plural(len(ledger), 'hand')} under {terms_text(ledger)}"
        report(args, ledger, [title, *history(ledger)])
    flush()
    for warning in warnings:
        print(f"pungchow: warning: {printable(warning)}", file=sys.stderr)


def _end(args: Namespace) -> None:
    allow(args, "end")
    with Ledger.edit(args.file) as ledger:
        is_early = ledger.terms["rounds"] and not ledger.is_over
        ledger.end()
    early = ", before its last round was over" if is_early else ""
    with _having_saved(args, "the end of the game"):
        report(args, ledger, [f"The game ends after {plural(len(ledger), 'hand')}{early}"])


def _undo(args: Namespace) -> None:
    allow(args, "undo")
    with Ledger.edit(args.file) as ledger:
        entry = ledger.undo()
    what = "the end of the game" if entry.kind == END else f"hand {len(ledger) + 1}"
    lines = [f"Took back {what}" + ("" if entry.kind == END else f", {story(entry, ledger)}")]
    with _having_saved(args, f"the undoing of {what}"):
        report(args, ledger, lines, entry=entry_json(entry))


_ACTIONS = {"new": _new, "add": _add, "edit": _edit, "show": _show, "end": _end, "undo": _undo}


def _export(text: str, path: str, ledger_path: str, encoding: str) -> None:
    if path == "-":
        print(text, end="")
    else:
        save(path, text, inputs=[ledger_path], encoding=encoding)


@contextmanager
def _having_saved(args: Namespace, change: str) -> Iterator[None]:
    """If the report fails, says that the change stands, or the user would make it again."""
    try:
        try:
            yield
        finally:
            flush()
    except (OSError, KeyboardInterrupt) as error:
        cause = (error.strerror or error) if isinstance(error, OSError) else "interrupted"
        message = f"saved {change} in {args.file}, but could not print the report: {cause}"
        raise UnreportedError(message) from None
