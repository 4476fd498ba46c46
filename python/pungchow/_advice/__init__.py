"""The answers of `plan` for one hand, gathered for `pungchow advise` and its picture.

The odds take every win as self-drawn, so the distances and the targets beside them do too.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from .. import plan
from .._enums import CallKind, Source
from .._errors import TooLargeError
from .._native import UNREACHABLE, Hand, Rules, declarations, is_complete, score, shanten, sizes
from .._results import Call, Choice, Odds, Score
from .._sizes import is_full
from .._tiles import Tile
from .aims import Aim, aims
from .terms import Terms

USUAL_DRAWS = 12

# Odds take about a second at most while plain shanten and detours come to no more than this.
_QUICK_REACH = 4
# Beyond this plain shanten, even a search with no detour is likely to end at its limit.
_FARTHEST = 6


@dataclass(frozen=True)
class Option:
    """One thing that the player can do, and the hand between turns that it leaves."""

    choice: Choice
    hand: Hand
    odds: Odds | None = None
    detours: int = 0
    aims: tuple[Aim, ...] = ()


@dataclass(frozen=True)
class Advice:
    """`options` are best first, `by` a figure of the odds or by `shanten`.

    `now` is the score of a hand that is complete already, and `unweighed` the kongs and the kita
    that it could declare. `no_odds` says why there are none.
    """

    hand: Hand
    terms: Terms
    offer: tuple[Tile, Source] | None
    now: Score | None
    unweighed: list[Call]
    options: list[Option]
    danger: dict[Tile, int]
    draws: int
    by: str = "shanten"
    no_odds: str | None = None

    @property
    def detours(self) -> int:
        """The most that any option was allowed."""
        return max(option.detours for option in self.options)


def survey(
    hand: Hand, terms: Terms, drawn: Tile | None, offer: tuple[Tile, Source] | None
) -> Advice:
    """Each discard, each answer to an `offer`, or else the hand as it is; nearest first."""
    rules, keywords = terms.rules, terms.keywords(hand)
    if offer:
        claims = plan.calls(hand, *offer, rules, seen=terms.seen, most=terms.most, **keywords)
        choices = [c for c in claims if c.call is None or c.call.kind is not CallKind.WIN]
        terms = replace(terms, seen=(*terms.seen, offer[0]))
    elif is_full(hand):
        ranked = plan.discards(hand, rules, seen=terms.seen, most=terms.most, **keywords)
        choices = [Choice(None, d.tile, d.shanten, d.useful, d.count) for d in ranked]
    else:
        left = plan.useful_tiles(hand, rules, seen=terms.seen, most=terms.most, **keywords)
        distance = plan.shanten(hand, rules, most=terms.most, **keywords)
        choices = [Choice(None, None, distance, tuple(left), sum(left.values()))]
    return Advice(
        hand=hand,
        terms=terms,
        offer=offer,
        now=_score_now(hand, terms, drawn, offer),
        unweighed=_kongs_and_kita(hand, drawn, rules),
        options=[Option(choice, _after(hand, choice, rules)) for choice in choices],
        danger=plan.danger(hand, rules, seen=terms.seen, safe=terms.safe),
        draws=_usual_draws(hand, terms),
    )


def with_odds(advice: Advice, draws: int | None, detours: int | None, by: str) -> Advice:
    """The same with odds and ranked by one figure of them, unless the search is too large."""
    plain = shanten(advice.hand, advice.terms.rules)
    if draws is not None:
        advice = replace(advice, draws=draws)
    elif detours is None and _FARTHEST < plain < UNREACHABLE:
        return replace(advice, no_odds=f"plain shanten is {plain}: give --detours 0 to try anyway")
    try:
        options = _odds_of_claims(advice, detours) if advice.offer else _odds(advice, detours)
    except TooLargeError as error:
        return replace(advice, no_odds=str(error))
    if by != "shanten":
        # No odds rank as no chance, so that the nearest valid win leads among the hopeless.
        options.sort(key=lambda o: (-getattr(o.odds, by), -o.odds.win) if o.odds else (0, 0))
    return replace(advice, options=options, by=by)


def with_aims(advice: Advice, first: int | None) -> Advice:
    """The same with the wins that the first options aim at, or that all do."""

    def aimed(option: Option) -> Option:
        terms = _terms_after(advice, option.choice)
        return replace(option, aims=aims(option.hand, option.choice.shanten, terms))

    options = list(map(aimed, advice.options[:first]))
    return replace(advice, options=options + advice.options[len(options) :])


def _after(hand: Hand, choice: Choice, rules: Rules) -> Hand:
    hand = hand.apply(choice.call, rules) if choice.call else hand
    return hand if choice.discard is None else hand.discard(choice.discard)


def _terms_after(advice: Advice, choice: Choice) -> Terms:
    """A tile that is claimed is no longer outside the hand, and one that is discarded is."""
    seen = Counter(advice.terms.seen) - Counter([choice.call.tile] if choice.call else [])
    seen.update([] if choice.discard is None else [choice.discard])
    return replace(advice.terms, seen=tuple(seen.elements()))


def _score_now(
    hand: Hand, terms: Terms, drawn: Tile | None, offer: tuple[Tile, Source] | None
) -> Score | None:
    tile, hand = (offer[0], hand.draw(offer[0])) if offer else (drawn, hand)
    if tile is None or not is_complete(hand, terms.rules):
        return None
    return score(hand, tile, terms.rules, **terms.keywords_now(self_drawn=not offer))


def _kongs_and_kita(hand: Hand, drawn: Tile | None, rules: Rules) -> list[Call]:
    calls = [] if drawn is None else declarations(hand, drawn, rules)
    return [call for call in calls if call.kind not in (CallKind.WIN, CallKind.RIICHI)]


def _usual_draws(hand: Hand, terms: Terms) -> int:
    """Fewer than usual if that is more than the player's share of the wall."""
    rules = terms.rules
    seats, in_a_hand = len(rules.seats), sizes(rules.sets)[0]
    unseen = terms.left(hand).total()
    share = (unseen - (seats - 1) * in_a_hand) // seats
    return min(max(share, 1), USUAL_DRAWS, unseen)


def _usual_detours(plain: int, nearest: int) -> int:
    """What the nearest valid win needs and one more, as far as that is quick."""
    if nearest <= _QUICK_REACH:
        return min(nearest + 1, _QUICK_REACH) - plain
    # One detour is still quick below the reach. At it, one is worth the wait if it finds a win.
    finds_a_win = plain == _QUICK_REACH and nearest == plain + 1
    return 1 if plain < _QUICK_REACH or finds_a_win else 0


def _odds(advice: Advice, detours: int | None) -> list[Option]:
    """One search serves every discard. One that is out of range gets no odds."""
    nearest = advice.options[0].choice.shanten
    found, detours = _search(advice.hand, nearest, advice.terms, advice.draws, detours)
    by_discard = {odds.tile: odds for odds in found}
    return [
        replace(option, odds=by_discard.get(option.choice.discard), detours=detours)
        for option in advice.options
    ]


def _odds_of_claims(advice: Advice, detours: int | None) -> list[Option]:
    def of(option: Option) -> Option:
        terms = _terms_after(advice, option.choice)
        [odds], allowed = _search(option.hand, option.choice.shanten, terms, advice.draws, detours)
        return replace(option, odds=odds, detours=allowed)

    return list(map(of, advice.options))


def _search(
    hand: Hand, nearest: int, terms: Terms, draws: int, detours: int | None
) -> tuple[list[Odds], int]:
    if detours is None:
        detours = _usual_detours(max(shanten(hand, terms.rules), 0), nearest)
    keywords: dict[str, Any] = terms.keywords(hand) | {"draws": draws, "detours": detours}
    return plan.odds(hand, terms.rules, seen=terms.seen, **keywords), detours
