"""The example's game on a stacked wall, played a move at a time."""

import pungchow as pc
from pungchow import CallKind, Hand, Tile, Wind
from table_server.variants import new_game
from table_server.wall import Wall
from tests.support.shorthand import tiles

IDLE = "19m19p189s123456z"  # It claims nothing in these tests.


class Stacked:
    """A game whose wall gives these hands and draws, and these replacements from its back."""

    def __init__(self, rules, draws, back="", *, indicators="7z", left=60, idle=IDLE, **hands):
        rules = pc.Rules(rules)
        dealt = [t for s in rules.seats for t in Hand(hands.get(s, idle), sets=rules.sets).tiles]
        wall = Wall(rules.tiles, rules)
        filler = left + len(wall.tiles) - wall.left - len(tiles(draws) + tiles(back))
        last = max(tile for tile in rules.tiles if tile <= Tile("7z"))
        wall.tiles.clear()
        wall.tiles.extend([*dealt, *tiles(draws), *[last] * filler, *tiles(back)[::-1]])
        if wall.indicators:
            wall.indicators = [*tiles(indicators), *[Tile("1z")] * 10][:10]
        self.events, self.outcome = [], None
        self.game = new_game(rules, Wind.EAST, wall, self.events.append)
        self._play = self.game.play()
        self.asks = next(self._play)

    def kinds(self, seat):
        return [call.kind for call in self.asks[seat].calls] if seat in self.asks else []

    def move(self, **moves):
        """Makes each seat's move, a tile, a kind of call or a void suit; the other seats pass."""
        chosen = dict.fromkeys(self.asks)
        for seat, word in moves.items():
            kind, _, tile = word.partition(" ")
            calls = [
                c for c in self.asks[seat].calls if c.kind == kind and tile in ("", str(c.tile))
            ]
            other = word if word in self.asks[seat].voids else None
            chosen[Wind(seat)] = calls[0] if kind in list(CallKind) else other or Tile(word)
        assert all(self.asks[seat].allows(move) for seat, move in chosen.items())
        try:
            self.asks = self._play.send(chosen)
        except StopIteration as end:
            self.asks, self.outcome = {}, end.value
        return self

    def patterns(self, seat):
        return {element.id for element in self.outcome.scores[seat].elements}
