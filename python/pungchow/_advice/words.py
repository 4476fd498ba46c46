"""Advice in the words that its text and its picture share."""

from .._enums import CallKind, Unit
from .._explain import NO_HAND_NOTE
from .._native import UNREACHABLE, shanten, spell
from .._results import Score
from .._results.scoring import element_name, verdict
from .._text import plural
from . import Advice, Option
from .aims import Aim

NONE = "-"

_ORDERS = {
    "value": "highest value first",
    "win": "best chance to win first",
    "ready": "best chance to be ready first",
    "shanten": "nearest to a valid win first",
}


def assumed(advice: Advice) -> list[str]:
    """What the answer rests on, since all of it has defaults."""
    terms, facts = advice.terms, advice.terms.facts
    table = [f"{facts['seat']} seat", f"{facts['round']} round"]
    table += [f"{facts['dealer']} deals"] if "dealer" in facts else []
    table += [name.replace("_", " ") for name, value in facts.items() if value is True]
    table += ["riichi assumed while the hand is closed"] * terms.assumes_riichi
    search = [f"{plural(len(terms.seen), 'tile')} seen"]
    if not advice.no_odds:
        up_to = "up to " * any(option.detours < advice.detours for option in advice.options)
        search.append(f"{plural(advice.draws, 'draw')} to come")
        search.append(up_to + plural(advice.detours, "detour"))
    return [", ".join(table), ", ".join([*search, "every win self-drawn"])]


def notes(advice: Advice) -> list[str]:
    """What the player must not miss."""
    said = []
    if (now := advice.now) and now.valid:
        said.append(f"win now on {now.winning}: {verdict(now)} ({patterns(now)})")
    elif now:
        hint = "; add --riichi if it is declared" * advice.terms.assumes_riichi
        said.append(f"complete on {now.winning}, but no win: {now.reason}{hint}")
    if advice.unweighed:
        calls = (f"{call.kind.replace('_', ' ')} of {call.tile.kind}" for call in advice.unweighed)
        said.append(f"also open, but not weighed: {', '.join(calls)}")
    if advice.offer and len(advice.options) == 1:
        said.append(f"no chow, pung or kong can be claimed on {advice.offer[0]}")
    elif advice.offer and advice.terms.facts.keys() & {"riichi", "double_riichi"}:
        said.append("a claim is open only if riichi is not declared yet")
    if advice.no_odds:
        said.append(f"too far for odds, so ranked by shanten; {advice.no_odds}")
    elif needed := _detours_needed(advice):
        said.append(f"no valid win is in range of the odds; that takes --detours {needed}")
    if shanten(advice.hand, advice.terms.rules) == UNREACHABLE:
        said.append(NO_HAND_NOTE)
    elif all(option.choice.shanten == UNREACHABLE for option in advice.options):
        most = advice.terms.most
        within = "without a claim or a kong" if most is None else f"within shanten {most}"
        said.append(f"no valid win can be reached {within}")
    return said


def heading(advice: Advice) -> str:
    if advice.offer:
        return f"{advice.offer[0]} from {advice.offer[1]}, {_ORDERS[advice.by]}"
    return f"discards, {_ORDERS[advice.by]}" if has_choice(advice) else "the hand as it stands"


def has_choice(advice: Advice) -> bool:
    return bool(advice.offer) or has_discards(advice)


def has_discards(advice: Advice) -> bool:
    return any(option.choice.discard is not None for option in advice.options)


def action(option: Option) -> str:
    """A discard's tile, a claim with its discard, or `pass`."""
    call, discard = option.choice.call, option.choice.discard
    if call is None:
        return "pass" if discard is None else str(discard)
    claim = f"{call.kind} {spell(sorted([call.tile, *call.consumed], key=lambda t: t.kind))}"
    return claim if call.kind is CallKind.KONG else f"{claim}, discard {discard}"


def figures(option: Option) -> list[str]:
    """The chance to be ready, the chance to win and the value."""
    if (odds := option.odds) is None:
        return [NONE] * 3
    value = f"{odds.value:.0f}" if odds.value >= 100 else f"{odds.value:.2f}"
    value = "<0.01" if value == "0.00" and odds.value else value
    return [_percent(odds.ready), _percent(odds.win), value]


def distance(option: Option) -> str:
    return NONE if option.choice.shanten == UNREACHABLE else str(option.choice.shanten)


def danger(advice: Advice, option: Option) -> int | None:
    discard = option.choice.discard
    return None if discard is None else advice.danger[discard.kind]


def way(aim: Aim) -> str:
    """How to get there, and what for."""
    steps = [f"draw {spell(aim.needs)}"] * bool(aim.needs) + [f"win on {aim.score.winning}"]
    limits = ["self-drawn only"] * (not aim.on_discard) + ["a tile is gone"] * (not aim.live)
    return f"{', '.join(steps)}: {verdict(aim.score)}" + "".join(f"; {one}" for one in limits)


def patterns(score: Score) -> str:
    named = (element_name(element) for element in score.elements if element.unit != Unit.FU)
    return ", ".join(named) or "no pattern"


def _detours_needed(advice: Advice) -> int | None:
    """The detours that would put a valid win in range, if it is for want of them that none is."""
    if any(option.odds and option.odds.win for option in advice.options):
        return None
    nearest = min(advice.options, key=lambda option: option.choice.shanten)
    start = nearest.hand if advice.offer else advice.hand
    needed = nearest.choice.shanten - max(shanten(start, advice.terms.rules), 0)
    return needed if nearest.choice.shanten != UNREACHABLE and needed > nearest.detours else None


def _percent(chance: float) -> str:
    """A chance that is not nothing, or not certain, is never rounded to look so."""
    text = f"{chance:.1%}"
    if text == "0.0%" and chance > 0:
        return "<0.1%"
    return ">99.9%" if text == "100.0%" and chance < 1 - 1e-6 else text
