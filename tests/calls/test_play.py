"""Whole hands, played at random, with every step checked."""

import json
import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pungchow import (
    PRESETS,
    TILES,
    Call,
    CallError,
    CallKind,
    Hand,
    Rules,
    Tile,
    claims,
    declarations,
    discards,
    is_complete,
    is_ready,
    resolve,
    waits,
)
from tests.support.hands import all_tiles
from tests.support.tables import HONOURS, KINDS, SUITS, WILD_RULES, table_of

REPLACED = (CallKind.KONG, CallKind.CONCEALED_KONG, CallKind.ADDED_KONG, CallKind.KITA)
HANDS_AT = {
    **{rules: 140 if len(rules.tiles) >= 136 and rules.sets == 4 else 80 for rules in PRESETS},
    Rules("taiwanese"): 40,
    Rules("british", max_chows=0): 140,
    Rules("british", snake="wriggly"): 140,
    Rules("hong_kong", chow_claims=False): 40,
    **dict.fromkeys(WILD_RULES, 15),
}


def shuffled_wall(rng, rules):
    """Most walls have few kinds, so that calls are frequent and hands are soon over."""
    table = table_of(rules)
    one, two = rng.sample([suit for suit in SUITS if suit[1] in table.kinds], 2)
    has_honours = HONOURS[0] in table.kinds and rng.random() < 0.5
    kinds = KINDS if rng.random() < 0.03 else [*one, *(HONOURS if has_honours else two)]
    kinds = {*kinds, *two} if table.sets == 5 else kinds  # Four such hands take 64 tiles.
    wall = [TILES[kind] for kind in table.kinds if kind in kinds and kind not in table.wilds] * 4
    wall += [*table.wilds, *rng.sample(TILES[37:45], 2 * table.bonus)]
    for red in TILES[34:37]:
        if red.kind in wall:
            wall[wall.index(red.kind)] = red
    rng.shuffle(wall)
    return wall


class Table:
    """A game server. `events` counts what has happened at it."""

    def __init__(self, rules, rng, events):
        self.rules, self.rng, self.events = rules, rng, events
        self.wall = shuffled_wall(rng, rules)
        self.seats, self.waiting = rules.seats, 3 * rules.sets + 1
        self.tiles = sorted(self.wall)
        self.river, self.in_riichi = [], set()
        deals = [[self.wall.pop() for _ in range(self.waiting)] for _ in self.seats]
        self.hands = [Hand.from_tiles(tiles, sets=rules.sets) for tiles in deals]
        self.holdings = [self.holding(hand) for hand in self.hands]

    @staticmethod
    def holding(hand):
        return [*all_tiles(hand), *hand.bonus]

    def play(self):
        while any(hand.size < self.waiting for hand in self.hands):
            self.draw(min(range(len(self.seats)), key=lambda seat: self.hands[seat].size))
        turn = 0, None
        while turn:
            turn = self.take_turn(*turn)
            held = [tile for holding in self.holdings for tile in holding]
            assert sorted(held + self.wall + self.river) == self.tiles

    def take_turn(self, seat, claim):
        """Plays up to the next seat's turn, and returns that seat with its claim, if any."""
        call = claim
        while call is None or call.kind in REPLACED:
            if (drawn := self.draw(seat)) is None:
                return None
            if (call := self.declare(seat, drawn)) is None:
                break
            self.apply(seat, call)
        if call and call.kind == CallKind.WIN:
            return None
        if call and call.kind == CallKind.RIICHI:
            self.in_riichi.add(seat)
            return self.offer(seat, call.tile)
        tile = drawn if seat in self.in_riichi else self.choose_discard(self.hands[seat], call)
        self.store(seat, self.hands[seat].discard(tile))
        return self.offer(seat, tile)

    def choose_discard(self, hand, call):
        """Most often the best one, so that hands are won."""
        ranked = [discard.tile for discard in discards(hand, self.rules)]
        legal = [tile for tile in ranked if not call or tile.kind not in call.forbidden]
        return legal[0] if self.rng.random() < 0.7 else self.rng.choice(legal)

    def draw(self, seat):
        while self.wall:
            tile = self.wall.pop()
            self.store(seat, self.hands[seat].draw(tile))
            if not tile.is_bonus:
                return tile
        self.events["exhausted"] += 1
        return None

    def declare(self, seat, drawn):
        hand, riichi = self.hands[seat], seat in self.in_riichi
        listed = declarations(hand, drawn, self.rules, riichi=riichi)
        assert any(call.kind == CallKind.WIN for call in listed) is is_complete(hand, self.rules)
        if riichi:
            assert {call.kind for call in listed} <= {"win", "concealed_kong", "kita"}
            for call in listed:
                if call.kind == CallKind.CONCEALED_KONG:
                    after = hand.apply(call, self.rules)
                    assert waits(after, self.rules) == waits(hand.discard(drawn), self.rules)
        elif self.rng.random() < 0.1:
            self.check_only_these_apply(hand, listed, self.own_attempts(hand, drawn))
        return self.choose(hand, listed)

    def offer(self, discarder, tile):
        self.river.append(tile)
        chosen = {}
        for turns in range(1, len(self.seats)):
            seat = (discarder + turns) % len(self.seats)
            source = self.rules.source(self.seats[discarder], self.seats[seat])
            hand, riichi = self.hands[seat], seat in self.in_riichi
            listed = claims(hand, tile, source, self.rules, riichi=riichi)
            if riichi:
                assert {call.kind for call in listed} <= {CallKind.WIN}
            elif self.rng.random() < 0.03:
                self.check_only_these_apply(hand, listed, self.attempts(tile, source))
            chosen[self.seats[seat]] = self.choose(hand, listed)
        outcome = resolve(chosen, self.seats[discarder], self.rules)
        if outcome.aborted:
            return None
        if not outcome.seats:
            assert not any(chosen.values())
            return (discarder + 1) % len(self.seats), None
        seat, call = self.seats.index(outcome.seats[0]), chosen[outcome.seats[0]]
        assert self.river.pop() is call.tile
        self.apply(seat, call)
        return seat, call

    def choose(self, hand, listed):
        """One of the calls or none, having checked that each of them applies."""
        if not listed:
            return None
        assert len(set(listed)) == len(listed)
        for call in listed:
            after = hand.apply(call, self.rules)
            assert after.size == self.waiting + (call.kind not in (*REPLACED, CallKind.RIICHI))
            used = [*call.consumed, *[call.tile] * bool(call.source)]
            assert not any(tile.kind in self.rules.wilds for tile in used)
            assert call.kind != CallKind.WIN or is_complete(after, self.rules)
            assert call.kind != CallKind.RIICHI or is_ready(after, self.rules)
        if listed[-1].kind == CallKind.WIN:
            return listed[-1]
        return self.rng.choice([*listed, None])

    def apply(self, seat, call):
        assert Call.from_json(json.loads(json.dumps(call.to_json()))) == call
        self.events[call.kind] += 1
        self.store(seat, self.hands[seat].apply(call, self.rules))

    def store(self, seat, hand):
        """Play goes on with a hand that has been through text, JSON and pickle."""
        stored = Hand.from_json(json.loads(json.dumps(Hand(str(hand), sets=hand.sets).to_json())))
        self.hands[seat] = pickle.loads(pickle.dumps(stored))
        assert self.hands[seat] == hand
        self.holdings[seat] = self.holding(hand)

    def check_only_these_apply(self, hand, listed, attempts):
        legal = {(call.kind, call.tile, *sorted(call.consumed)) for call in listed}
        for call in attempts:
            try:
                hand.apply(call, self.rules)
            except CallError:
                assert (call.kind, call.tile, *sorted(call.consumed)) not in legal, (hand, call)
                self.events["refused"] += 1
            else:
                assert (call.kind, call.tile, *sorted(call.consumed)) in legal, (hand, call)

    @staticmethod
    def attempts(tile, source):
        """Claims with the tiles around this one, whether or not the hand holds them."""
        around = [other for other in TILES[:37] if abs(other.kind - tile.kind) <= 2]
        alike = [other for other in around if other.kind == tile.kind]
        yield Call(CallKind.WIN, tile, (), source)
        yield from (Call(CallKind.CHOW, tile, two, source) for two in combinations(around, 2))
        for first in alike:
            yield Call(CallKind.PUNG, tile, (first, tile.kind), source)
            yield Call(CallKind.KONG, tile, (first, tile.kind, tile.kind), source)

    @staticmethod
    def own_attempts(hand, drawn):
        yield Call(CallKind.WIN, drawn, ())
        if Tile.NORTH in hand.tiles:
            yield Call(CallKind.KITA, Tile.NORTH, (Tile.NORTH,))
        for tile in set(hand.tiles):
            yield Call(CallKind.RIICHI, tile, (tile,))
            yield Call(CallKind.ADDED_KONG, tile, (tile,))
            if tile.kind in hand.tiles:
                yield Call(CallKind.CONCEALED_KONG, tile.kind, (tile, *[tile.kind] * 3))


@pytest.mark.parametrize("rules", HANDS_AT, ids=repr)
def test_whole_hands(rules):
    rng, events = Random(repr(rules)), Counter()
    for _ in range(HANDS_AT[rules]):
        Table(rules, rng, events).play()

    expected = {*CallKind, "refused", "exhausted"}
    if rules.rule_set != "riichi":
        expected.remove(CallKind.RIICHI)
    if rules.options.get("max_chows") == 0 or not rules.options["chow_claims"]:
        expected.remove(CallKind.CHOW)
    if not table_of(rules).norths:
        expected.remove(CallKind.KITA)
    # With wilds a hand is soon won, so the rarer events need not come.
    rare = {*REPLACED, "exhausted"} if rules.wilds else set()
    assert expected - rare <= set(events) <= expected
