"""What a server without wilds has to do: try every plain hand that they could make."""

from itertools import combinations_with_replacement

from pungchow import TILES, HandError, Rules

from .tables import table_of


def without_wilds(rules):
    return Rules(rules, wild=None, jokers=0)


def substitutions(hand, rules):
    """Each choice of kinds for the wilds that makes no fifth copy, with the hand that it makes."""
    wilds = [tile for tile in hand.tiles if tile.kind in rules.wilds]
    for tile in wilds:
        hand = hand.discard(tile)
    in_play = [TILES[kind] for kind in table_of(rules).kinds]
    for kinds in combinations_with_replacement(in_play, len(wilds)):
        made = hand
        try:
            for kind in kinds:
                made = made.draw(kind)
        except HandError:
            continue
        yield kinds, made
