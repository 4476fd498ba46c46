"""The view that a hand and the flags of `pungchow advise` describe."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ..._enums import ActionKind, CallKind, Source, Wind
from ..._errors import MahjongError
from ..._native import (
    Hand,
    Rules,
    claims,
    declarations,
    discards,
    is_complete,
    is_furiten,
    parse_tile,
    score,
    sizes,
    tiles_of,
)
from ..._results import Action, Call, PlayerView, Score, View
from ..._sizes import is_full
from ..._tiles import Tile
from .. import arguments, win

USUAL_DRAWS = 12

_MOST_LEFT = 255
_TURNS_AWAY = {None: 0, Source.RIGHT: 1, Source.ACROSS: 2, Source.LEFT: -1}
_OF_RIICHI = ("ippatsu", "ura_indicators")
_OF_A_DRAW = ("replacement", "double_kong")


@dataclass(frozen=True)
class Position:
    """`facts` are `score`'s keywords as stated, and `now` the score of a hand that is complete."""

    view: View
    facts: dict[str, Any]
    assumes_riichi: bool
    draws: int
    source: Source | None
    now: Score | None
    calls: dict[Action, Call]


def position(args: Namespace) -> Position:
    rules = arguments.rules_of(args)
    hand, drawn, _ = win.written(arguments.hand_text(args), args.winning, rules, needer="advice")
    facts = _facts(args, rules)
    offered = _offered(args, hand, rules)
    source = None if offered is None else Source(args.source or Source.LEFT)
    player = rules.seats.index(facts["seat"])
    players = _players(args, hand, rules, player)
    seen = _seen(args, hand, rules, facts, offered, players)
    draws = _draws(args.draws, hand, rules, seen)

    is_declared = bool(facts.keys() & {"riichi", "double_riichi"})
    may_declare = not (is_declared or args.no_riichi)
    now = _score_now(hand, drawn, offered, rules, facts, is_declared=is_declared)
    furiten = not is_full(hand) and is_furiten(hand, players[player].discards, rules)
    if offered is not None and source is not None:
        listed = claims(hand, offered, source, rules)
    else:
        listed = [] if drawn is None else declarations(hand, drawn, rules)
    is_open = {CallKind.WIN: bool(now and now.valid and not furiten), CallKind.RIICHI: may_declare}
    calls = {_action(call): call for call in listed if is_open.get(call.kind, True)}

    view = View(
        player=player,
        rules=rules,
        seat=facts["seat"],
        round=facts["round"],
        dealer=0,
        points=(0,) * len(players),
        hand=hand,
        drawn=drawn,
        left=min(draws * len(players), _MOST_LEFT),
        dora=tuple(facts.get("dora_indicators", ())),
        seen=seen,
        legal=(*_plain_actions(hand, rules), *calls),
        players=players,
        turn=(player + _TURNS_AWAY[source]) % len(players),
        offered=offered,
        furiten=furiten,
    )
    has_riichi = rules.rule_set == "riichi" and hand.is_concealed
    return Position(view, facts, has_riichi and may_declare, draws, source, now, calls)


def _facts(args: Namespace, rules: Rules) -> dict[str, Any]:
    facts = {"seat": Wind.EAST, "round": Wind.EAST} | win.facts_of(args)
    facts.pop("self_drawn", None)  # The advice weighs both ways to win.
    if facts["seat"] not in rules.seats:
        raise MahjongError(f"nobody sits {facts['seat']} under {rules.preset} rules")
    if of_a_discard := facts.keys() & {"robbed_kong", "after_kong"}:
        flag = min(of_a_discard).replace("_", "-")
        raise MahjongError(f"a win to come may be self-drawn, which rules out --{flag}")
    if args.no_riichi and facts.keys() & {"riichi", "double_riichi"}:
        raise MahjongError("--no-riichi cannot go with --riichi or --double-riichi")
    return facts


def _offered(args: Namespace, hand: Hand, rules: Rules) -> Tile | None:
    if args.call is None:
        if args.source:
            raise MahjongError("--from says who discarded a tile: add --call TILE")
        return None
    if is_full(hand):
        raise MahjongError(f"{hand} has drawn; --call needs the hand without the tile on offer")
    tile = parse_tile(args.call)
    listed = _kinds(arguments.tiles_in(args.seen))[tile.kind]
    if listed and listed + _kinds(tiles_of(hand))[tile.kind] == _kinds(rules.tiles)[tile.kind]:
        raise MahjongError(
            f"the hand and --seen hold every {tile.kind}: leave the one on offer out of --seen"
        )
    return tile


def _players(args: Namespace, hand: Hand, rules: Rules, own: int) -> tuple[PlayerView, ...]:
    """The threats sit in turn order after the player."""
    threats = [PlayerView(tiles_of(text), riichi=True) for text in args.threat]
    if args.safe:
        safe = tuple(arguments.tiles_in(args.safe))
        threats.insert(0, PlayerView(safe, riichi=True, passed=safe))
    count = len(rules.seats)
    if len(threats) >= count:
        raise MahjongError(f"--threat and --safe describe {len(threats)} of {count - 1} opponents")
    players = [PlayerView(tuple(arguments.tiles_in(args.my_discards)), hand.melds), *threats]
    players += [PlayerView()] * (count - len(players))
    waiting = sizes(rules.sets)[0]
    return tuple(replace(players[at - own], concealed=waiting) for at in range(count))


def _seen(
    args: Namespace,
    hand: Hand,
    rules: Rules,
    facts: dict[str, Any],
    offered: Tile | None,
    players: Iterable[PlayerView],
) -> tuple[Tile, ...]:
    """The tiles listed, and any that must be on the table besides. None is counted twice."""
    listed = arguments.tiles_in(args.seen)
    held = _kinds(tiles_of(hand))
    on_offer = _kinds([] if offered is None else [offered])
    indicators = _kinds([*facts.get("dora_indicators", ()), *facts.get("ura_indicators", ())])
    # A discard may be the one on offer, or lie in one of the hand's melds; a safe tile may be none.
    discarded = _kinds(tile for player in players for tile in player.discards)
    discarded -= on_offer + (held - _kinds(hand.tiles))
    implied = indicators + (discarded & (_kinds(rules.tiles) - held - on_offer - indicators))
    return (*listed, *(implied - _kinds(listed)).elements(), *on_offer)


def _draws(asked: int | None, hand: Hand, rules: Rules, seen: Iterable[Tile]) -> int:
    """By default, fewer than usual if that is more than the player's share of the wall."""
    unseen = (_kinds(rules.tiles) - _kinds([*tiles_of(hand), *seen])).total()
    if asked is not None and asked > unseen:
        raise MahjongError(f"--draws is from 0 to the {unseen} tiles that are unseen, not {asked}")
    count = len(rules.seats)
    share = (unseen - (count - 1) * sizes(rules.sets)[0]) // count
    return min(max(share, 1), USUAL_DRAWS, unseen) if asked is None else asked


def _score_now(
    hand: Hand,
    drawn: Tile | None,
    offered: Tile | None,
    rules: Rules,
    facts: dict[str, Any],
    *,
    is_declared: bool,
) -> Score | None:
    """It is too late to declare riichi for the tile at hand."""
    tile = drawn if offered is None else offered
    hand = hand if offered is None else hand.draw(offered)
    if tile is None or not is_complete(hand, rules):
        return None
    lost = (() if is_declared else _OF_RIICHI) + (() if offered is None else _OF_A_DRAW)
    kept = {name: value for name, value in facts.items() if name not in lost}
    return score(hand, tile, rules, self_drawn=offered is None, **kept)


def _plain_actions(hand: Hand, rules: Rules) -> list[Action]:
    if not is_full(hand):
        return [Action(ActionKind.PASS)]
    kinds = {discard.tile.kind for discard in discards(hand, rules)}
    tiles = (tile for tile in dict.fromkeys(hand.tiles) if tile.kind in kinds)
    return [Action(ActionKind.DISCARD, tile) for tile in tiles]


def _action(call: Call) -> Action:
    tile = None if call.kind in (CallKind.WIN, CallKind.KITA) else call.tile
    consumed = call.consumed if call.kind in (CallKind.CHOW, CallKind.PUNG) else ()
    return Action(ActionKind(call.kind), tile, consumed)


def _kinds(tiles: Iterable[Tile]) -> Counter[Tile]:
    return Counter(tile.kind for tile in tiles if not tile.is_bonus)
