"""What `pungchow table add` and `edit` record, from the words that were typed."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from ..._enums import Wind
from ..._errors import LedgerError, MahjongError
from ..._ledger import Ledger
from ..._ledger.entry import DealEvent
from ..._ledger.players import seat_of, seats_of
from ..._ledger.views import plays_on
from ..._native import score
from ..._results import Score
from ..._text import count_word, plural
from .. import arguments, win
from ..errors import UsageError
from . import flags, lists
from .flags import allow, is_given, signed_number


def record(args: Namespace, ledger: Ledger) -> list[str]:
    """Records one entry, and returns what to say of how it was read."""
    lists.gather(args, ledger)
    takes = ["--kong"] if "refund_kongs" in ledger.rules.options else []
    if any(flag not in takes for flag, _ in args.events) and not plays_on(ledger):
        raise LedgerError("a deal of --win and --kong needs Sichuan rules: here, use --winner")
    is_deal = plays_on(ledger) and is_given(args, *flags.DEAL)
    try:
        if args.penalty:
            allow(args, "a penalty", "penalty")
            ledger.record_penalty(_only(args.penalty, "--penalty"), note=args.note)
        elif args.adjust:
            _adjustment(args, ledger)
        elif is_deal:
            allow(args, "a deal that is given by its events", *flags.DEAL)
            ledger.record_deal(list(_events(args, ledger)), note=args.note)
        elif args.draw or args.aborted or args.nagashi or (args.ready and not args.winner):
            _draw(args, ledger)
        else:
            return _win(args, ledger)
    except LedgerError:
        raise
    except MahjongError as error:
        raise LedgerError(_with_names(str(error), ledger)) from None
    return []


def _adjustment(args: Namespace, ledger: Ledger) -> None:
    allow(args, "an adjustment", "adjust", "words")
    if not (named := lists.named(args.words, ledger)):
        raise UsageError("--adjust takes each change as NAME=AMOUNT, such as Ann=-30 Bo=30")
    changes = {seat: signed_number(text, "--adjust") for seat, text in named.items()}
    if (rest := sum(changes.values())) and not args.force:
        raise LedgerError(f"the changes sum to {rest:+}, not to zero; add --force if that is meant")
    ledger.adjust(changes, note=args.note, balanced=False)


def _draw(args: Namespace, ledger: Ledger) -> None:
    allow(args, "a drawn hand", "events", *flags.DRAW)
    if None in args.riichi:
        raise UsageError("in a drawn hand, --riichi needs the players who declared it")
    ledger.record_draw(
        lists.players(args.ready, ledger),
        riichi=lists.players(args.riichi, ledger),
        aborted=args.aborted,
        nagashi=lists.players(args.nagashi, ledger),
        last_drawer=_only(args.last_drawer, "--last-drawer") if args.last_drawer else None,
        kongs=[_kong(words) for _, words in args.events],
        note=args.note,
    )


def _win(args: Namespace, ledger: Ledger) -> list[str]:
    if args.self_drawn and not args.winner:  # As in `mangan --tsumo Bo`.
        args.winner = [word for word in args.words if _is_name(word, ledger)][:1]
        args.words = [word for word in args.words if word not in args.winner]
    if not args.winner:
        raise UsageError(f"{args.action} needs --winner, or --draw if nobody won")
    allow(args, "a won hand", "words", "events", *flags.WIN, *flags.HAND)
    if not args.hand:
        allow(args, "a win without --hand", "words", "events", *flags.WIN)
    winners = seats_of(lists.players(args.winner, ledger), ledger.seats, "--winner")
    givers = [*args.discarder, *filter(None, args.ron)]
    if args.ron and not givers:
        raise UsageError("--ron needs the player who discarded")
    if givers and args.self_drawn:
        raise UsageError("a win is by --tsumo or on a discard, not both")
    riichi = seats_of(lists.players(args.riichi, ledger), ledger.seats, "--riichi")
    if None in args.riichi and len(winners) > 1 and not args.hand:
        raise UsageError("with several winners, --riichi needs the players who declared it")
    if (None in args.riichi or args.double_riichi) and winners[0] not in riichi:
        riichi.append(winners[0])
    _check_table(args, ledger, ledger.sticks + len(riichi))
    scores: dict[Wind, Score | int | str] = {**_scores(args, winners, ledger)}
    notes: list[str] = []
    if args.hand:
        facts = {"self_drawn": not givers, "riichi": winners[0] in riichi}
        scores[winners[0]], notes = _scored(args, winners[0], facts, ledger)
    ledger.record(
        scores,
        winners,
        discarder=_only(givers, "--discarder") if givers else None,
        liable=_only(args.liable, "--liable") if args.liable else None,
        riichi=riichi,
        birds=arguments.tiles_in(args.birds),
        kongs=[_kong(words) for _, words in args.events],
        note=args.note,
    )
    return notes


def _is_name(word: str, ledger: Ledger) -> bool:
    return word in ledger.names or (not word.isdecimal() and lists.is_player(word, ledger))


def _check_table(args: Namespace, ledger: Ledger, sticks: int) -> None:
    """What `pungchow score` is told and the ledger knows may be given, if the two agree."""
    for name, known in [("honba", ledger.honba), ("sticks", sticks)]:
        if (given := getattr(args, name)) not in (None, known):
            raise LedgerError(f"the ledger counts the {name}: this win has {known}, not {given}")
    kept = ledger.rules
    if args.rules is not None and arguments.named_rules(args.rules) != arguments.unchanged(kept):
        raise LedgerError(f"the ledger is under {kept.name} rules, not {args.rules}")


def _scored(
    args: Namespace, seat: Wind, facts: dict[str, bool], ledger: Ledger
) -> tuple[Score, list[str]]:
    """The score of `--hand`, with its working."""
    if any(not re.match("(wild|jokers|void)=", setting) for setting in args.option):
        raise UsageError("the ledger has its rules: a hand takes only --wild, --jokers and --void")
    rules = arguments.rules_with(ledger.rules, arguments.option_texts(args.option))
    hand, winning, note = win.written(args.hand[0], args.winning, rules)
    if winning is None:
        raise MahjongError(f"{hand} lacks its winning tile: write it last, or give --winning")
    known: dict[str, Any] = {"seat": seat, "round": ledger.round} | win.facts_of(args) | facts
    result = score(hand, winning, rules, **known)
    return result, list(filter(None, [note, *str(result).splitlines()]))


def _scores(args: Namespace, winners: list[Wind], ledger: Ledger) -> dict[Wind, str]:
    """Each as NAME=SCORE, or one for each player in the order of the names, or for each winner."""
    words = args.words
    seats = ledger.seats
    rules = ledger.rules
    losers_count = rules.options.get("losers_settle", rules.scores_losers) and not args.liable
    named = lists.named(words, ledger)
    if args.hand:
        if len(args.hand) > 1 or winners[0] in named or (not named and (words or losers_count)):
            raise LedgerError("--hand scores the first winner: give the others' as NAME=SCORE")
        return named
    if named:
        return named
    if len(words) == 1 and len(parts := re.split(r"[,，、\s]+", words[0].strip())) == len(seats):
        words = parts if all(map(str.isdecimal, parts)) else words
    if len(winners) == 1 and not losers_count and any(map(str.isalpha, "".join(words))):
        words = [" ".join(words)]  # Such as 3 han 30 fu.
    if len(words) == len(seats):
        return {seat_of(name, seats): word for name, word in zip(ledger.names, words, strict=True)}
    if len(words) == len(winners) and not losers_count:
        return dict(zip(winners, words, strict=True))
    everyone = f"{count_word(len(seats))} scores, for {', '.join(ledger.names)}"
    wanted = everyone if losers_count else "each winner's score"
    raise LedgerError(f"{rules.name} rules need {wanted}; found {plural(len(words), 'score')}")


def _events(args: Namespace, ledger: Ledger) -> Iterator[DealEvent]:
    for flag, words in args.events:
        yield from [_kong(words)] if flag == "--kong" else _wins(words, ledger.names)
    for told in lists.pairs(args.ready, ledger):
        player, equals, fan = told.rpartition("=")
        if not equals:
            raise UsageError("in a deal, --ready takes PLAYER=FAN: the fan of their best wait")
        yield DealEvent("ready", player, fan.rstrip(","))
    for kind, words in [("pig", args.pig), ("fined_pig", args.fined_pig)]:
        yield from (DealEvent(kind, player) for player in lists.players(words, ledger))


def _kong(words: list[str]) -> DealEvent:
    match words:
        case [player, "from", discarder]:
            return DealEvent("kong", player, discarder=discarder)
        case [player, "concealed" | "added" | "late" as how]:
            return DealEvent(f"{how}_kong", player)
    raise UsageError("--kong takes PLAYER, then one of: from PLAYER, concealed, added, late")


def _wins(words: list[str], names: tuple[str, ...]) -> Iterator[DealEvent]:
    if after_kong := words[-1] == "after-kong":
        words = words[:-1]
    discarder = None
    if words[-2:-1] == ["from"]:
        *words, _, discarder = words
    # The unit may be a word of its own, as in `Bo 2 fan`.
    words = [word for word in words if word != "fan" or word in names]
    if all("=" in word for word in words):
        words = [part for word in words for part in word.rsplit("=", 1)]
    if not words or len(words) % 2:
        raise UsageError("--win takes PLAYER FAN, then from PLAYER unless it was self-drawn")
    for at, (player, fan) in enumerate(zip(words[::2], words[1::2], strict=True)):
        yield DealEvent(
            "win", player, fan, discarder=discarder, after_kong=after_kong, same_tile=at > 0
        )


def _only(words: list[str], flag: str) -> str:
    if len(words) > 1:
        raise UsageError(f"{flag} takes one player, not {len(words)}")
    return words[0]


def _with_names(message: str, ledger: Ledger) -> str:
    """The engine speaks of seats, and the score-keeper knows the players by name."""
    named = [
        f"{s} is {name}" for s, name in ledger.seats.items() if re.search(rf"\b{s}\b", message)
    ]
    return f"{message} ({', '.join(named)})" if named else message
