"""A player by rules of thumb, for tables with wilds, which `plan` does not serve.

It wins when it can, and otherwise heads for a ready hand by the shortest way.
"""

from pungchow import Call, CallKind, Hand, Rules, Tile, discards, shanten

from .moves import Ask, Move

SUITS = [frozenset(tile for tile in Tile if tile.suit == suit) for suit in "mps"]
SUITED = frozenset().union(*SUITS)
DRAGONS = (Tile.WHITE, Tile.GREEN, Tile.RED)


def choose(ask: Ask, rules: Rules) -> Move:
    if ask.voids:
        return min(ask.voids, key=[tile.suit for tile in ask.hand.tiles].count)
    if ask.calls and ask.calls[-1].kind is CallKind.WIN:
        return ask.calls[-1]
    unwanted = _unwanted(ask.hand, rules)
    for call in ask.calls:
        if call.tile not in unwanted and _helps(call, ask.hand, rules):
            return call
    if not ask.discards:
        return None
    for tile in ask.discards:
        if tile in unwanted:
            return tile
    return with_riichi(least_useful(ask, rules), ask)


def with_riichi(tile: Tile, ask: Ask) -> Move:
    """The discard, made with a declaration of riichi if one is on offer."""
    riichi = (call for call in ask.calls if call.kind is CallKind.RIICHI and call.tile is tile)
    return next(riichi, tile)


def least_useful(ask: Ask, rules: Rules) -> Tile:
    ranked = (discard.tile for discard in discards(ask.hand, rules))
    return next((tile for tile in ranked if tile in ask.discards), ask.discards[0])


def _unwanted(hand: Hand, rules: Rules) -> frozenset[Tile]:
    """Where a win needs a minimum, one suit with honours is the simplest way towards it."""
    if rules.rule_set not in ("mcr", "hong_kong"):
        return frozenset()
    tiles = [*hand.tiles, *(tile for meld in hand.melds for tile in meld.tiles)]
    return SUITED - max(SUITS, key=lambda suit: sum(map(suit.__contains__, tiles)))


def _helps(call: Call, hand: Hand, rules: Rules) -> bool:
    if call.kind is CallKind.RIICHI:
        return False  # That is settled with the discard.
    opens = call.source is not None and hand.is_concealed
    if rules.rule_set == "riichi" and opens and call.tile.kind not in DRAGONS:
        return False  # It could leave the hand without a yaku.
    gain = shanten(hand, rules) - shanten(hand.apply(call, rules), rules)
    return gain > 0 if call.kind in (CallKind.CHOW, CallKind.PUNG) else gain >= 0
