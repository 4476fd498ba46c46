"""Pictures of the whole table."""

import random
from collections import Counter

import pytest

import pungchow as pc
from pungchow.pictures import svg, table_svg
from tests.pictures.reading import alt, drawn, parsed, texts
from tests.support.games import play, stacked, to_turn


def side(view, seat):
    """What the alt text says of one seat."""
    return next(part for part in alt(svg(view)).split(". ") if part.startswith(f"{seat} · "))


def known_tiles(view):
    tiles = [*view.dora, *view.given, *(view.hand.tiles if view.hand else ())]
    tiles += [kind for kind in view.rules.wilds if kind != pc.Tile.JOKER]
    for player, shows in enumerate(view.players):
        tiles += [*shows.discards, *shows.bonus, *shows.won, *[pc.Tile.NORTH] * shows.norths]
        tiles += () if player == view.player else shows.shown
        for meld in shows.melds:
            tiles += meld.tiles[:2] if meld.kind == "concealed_kong" else meld.tiles
    return Counter(map(str, tiles))


@pytest.mark.parametrize(
    "rules", ["riichi", "sanma", "mcr", "botzone", "british", "sichuan_online", "taiwanese"]
)
def test_a_table_shows_all_that_is_known_and_no_more(rules):
    chance = random.Random(1)
    game = pc.Referee(rules, seed=4, deals=1)
    while not game.is_over:
        for _ in range(chance.randint(1, 20)):
            for player in game.to_act[:1]:
                game.act(player, chance.choice(game.legal(player)))
        view = game.view(chance.choice([None, *range(len(game.points))]))
        words = Counter(word.rstrip("*<") for word in drawn(svg(view)).split())
        del words["#"]
        assert words == known_tiles(view)


def test_discards_lie_in_order_with_the_riichi_turned():
    game = stacked("riichi", ["123456789m1123p", None, None, None], draws="9s1z2z3z1s", dora="9p")
    game.act(0, "discard 9s")
    to_turn(game, 1).act(1, "discard 1z")
    to_turn(game, 0).act(0, "riichi 1s")
    picture = svg(to_turn(game, 1).view(None))
    assert drawn(picture).startswith("9p 9s 1s< #")
    assert {"East · 24,000 · riichi", "1 stick", "East round"} <= set(texts(picture))


def test_an_added_kong_is_stacked_and_on_offer_to_a_robber():
    hands = ["5m123456789p123z", "05m123456789s45z", "46m112233p77788s", None]
    game = stacked("riichi", hands, draws="6z7z7z7z5m", dora="9m")
    game.act(0, "discard 5m")
    game.act(1, "pung 5m 05m")
    game.act(2, "pass")
    game.act(1, "discard 4z")
    assert "discards: 5 of characters (taken by another)" in side(game.view(1), "East")
    to_turn(game, 1).act(1, "added_kong 5m")
    view = game.view(2)
    assert "5m< 5m< 0m 5m" in drawn(svg(view))
    assert "5 of characters (added) (on offer)" in side(view, "South")


def test_a_hidden_kong_shows_only_to_its_owner():
    game = stacked("mcr", ["1111m234567p123z", None, None, None], draws="4z", replacements="5z")
    game.act(0, "concealed_kong 1m")
    assert "# 1m 1m #" in drawn(svg(game.view(0)))
    assert "unknown (face down), " * 3 in side(game.view(1), "East")
    assert "1m" not in drawn(svg(game.view(None)))


def test_the_drawn_and_the_discarded_tile_are_marked():
    view = stacked("riichi", ["123456789m1123p", None, None, None], draws="5m").view(0)
    told = alt(table_svg(view, discarded="3p"))
    assert "3 of dots (discarded); 5 of characters (drawn)" in told
    assert "3p" not in drawn(table_svg(view, hand=False)).split()[1:]


def test_the_wild_kind_lies_in_the_middle():
    picture = svg(pc.Referee(pc.Rules("hong_kong", wild="7z"), seed=1).view(None))
    assert (drawn(picture).split()[0], "wild" in texts(picture)) == ("7z*", True)


def test_void_suits_are_in_words():
    game = pc.Referee("sichuan", seed=1)
    for player in range(4):
        game.act(player, "void p")
    assert "West · 0 · no dots" in texts(svg(game.view(0)))


def test_names_stay_text_and_long_ones_are_cut():
    names = ['<script>&"', "名" * 40, "c", "d"]
    picture = table_svg(pc.Referee("mcr", seed=1).view(0), names=names)
    assert "<script" not in picture
    assert {'East · <script>&" · 0', f"South · {'名' * 8}... · 0"} <= set(texts(picture))


def test_a_view_shows_itself_in_a_notebook():
    view = play(pc.Referee("riichi", seed=1), 30).view(1)
    assert view._repr_svg_() == table_svg(view)
    assert parsed(svg(view)).get("aria-label") == "Mahjong table, as South sees it"


def test_refusals():
    game = pc.Referee("sanma", seed=1)
    with pytest.raises(pc.MahjongError, match="list of 3"):
        table_svg(game.view(0), names="abc")
    with pytest.raises(pc.HandError, match="discarded tile 5m"):
        table_svg(game.view(0), discarded="5m")
    with pytest.raises(TypeError, match="expected a View, not Referee"):
        table_svg(game)
