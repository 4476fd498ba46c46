"""The SVG pictures. `python -m tests.pictures.test_pictures` redraws those in docs/images."""

import dataclasses
import random
import re
from functools import cache

import pytest

from pungchow import (
    MCR,
    TILES,
    Hand,
    HandError,
    Meld,
    Referee,
    Rules,
    Setup,
    decompose,
    plan,
    score,
)
from pungchow._explain import explain
from pungchow._native import tiles_of
from pungchow.pictures import discards_svg, row_svg, svg, table_svg, tile_svg, useful_svg, waits_svg
from pungchow.pictures._advice import advice_svg
from pungchow.pictures._faces import face
from pungchow.pictures._groups import Laid, group
from pungchow.pictures._search import search_svg
from pungchow.pictures._table import Table, row
from tests.pictures.reading import SEAT, SVG, alt, drawn, parsed, texts
from tests.support.games import eagerly
from tests.support.paths import ROOT

IMAGES = ROOT / "docs" / "images"


def captioned(title, rows):
    """Under each heading, groups of tiles with their captions."""
    table = Table()
    for heading, groups in rows.items():
        table.y += 14 * (table.y > 0)
        table.heading(heading)
        table.y += 4
        table.tiles(group(tiles_of(tiles), caption) for tiles, caption in groups)
    return table.picture(title)


def every_tile():
    rows = {
        "Characters": "1234567890m",
        "Dots": "1234567890p",
        "Bamboo": "1234567890s",
        "Winds: east, south, west, north. Dragons: white, green, red": "1234567z",
        "Flowers, seasons and the joker": "12345678f1j",
    }
    named = {row: [(tile, str(tile)) for tile in tiles_of(tiles)] for row, tiles in rows.items()}
    return captioned("Every mahjong tile, with its text", named)


def every_set():
    sets = [("345p", "chow: 345p"), ("777z", "pung: 777z"), ("2222s", "kong: 2222s")]
    return captioned("The sets and the pair", {"Sets, and a pair": [*sets, ("99m", "pair: 99m")]})


def advice_picture():
    setup = Setup(hands=[None, None, "234m567p2399s155z", None], draws="5z", dora="9m")
    game = Referee("riichi", seed=1, setup=setup)
    game.act(0, "discard 5z")
    return advice_svg(game.view(2), plan.advise(game.view(2)))


def table_picture():
    game = Referee("riichi", seed=11, deals=1)
    while game.view(1).left > 42 or not game.view(1).drawn:
        view = game.view(game.to_act[0])
        calls = [action for action in view.legal if action.kind == "pung" and view.player != 1]
        game.act(view.player, calls[0] if calls else eagerly(view))
    return table_svg(game.view(1), names=["Ann", "Bo", "Cy", "Di"])


@cache
def documented_images():
    won = score("234m406p12399s ckong(7777z)", "0p", "riichi", riichi=True, self_drawn=True, **SEAT)
    wild = Rules("sanma", wild="9m", jokers=2)
    return {
        "table.svg": table_picture(),
        "tiles.svg": every_tile(),
        "sets.svg": every_set(),
        "split.svg": svg(decompose("123m456p789s11122z")),
        "melds.svg": svg(decompose("123m55z chow(789s) pung(444p) ckong(1111z)")),
        "waits.svg": waits_svg("23m456p789s11122z", "riichi"),
        "useful.svg": useful_svg("239m46p789s11122z", "riichi"),
        "score.svg": svg(won),
        "discards.svg": discards_svg("2349m67p55z chow(789s) pung(111z)", "riichi"),
        "wilds.svg": svg(score("19m567p78s11z11j pung(777z) kita(4z)", "1j", wild, **SEAT)),
        "advice.svg": advice_picture(),
        "explain.svg": search_svg(explain(Hand("11123m456p789s777z"), MCR)),
    }


@pytest.mark.parametrize("name", documented_images())
def test_the_committed_images_are_what_the_code_draws(name):
    assert (IMAGES / name).read_text(encoding="utf-8") == documented_images()[name]


def test_every_tile_has_its_own_carving_and_name():
    carvings = {re.sub("<text.*?</text>", "", face(tile)) for tile in TILES}
    assert len(carvings) == len({alt(svg([tile])) for tile in TILES}) == 46


@pytest.mark.parametrize("name", documented_images())
def test_a_picture_stands_alone(name):
    """No CJK font, nothing fetched, and nothing that another picture in the page could hit."""
    picture = documented_images()[name]
    root = parsed(picture)
    assert root.get("role") == "img"
    assert root.get("aria-label") == root.find(f"{SVG}title").text
    assert max(picture) < "\u0100"
    tags = {node.tag.removeprefix(SVG) for node in root.iter()}
    assert tags <= {"svg", "title", "desc", "g", "rect", "path", "text"}
    assert not [text for text in texts(picture) if "_" in text], "a raw id shows"
    assert not {"id", "class", "href"} & {key for node in root.iter() for key in node.attrib}


def test_no_style_hides_the_height_from_a_converter():
    style = parsed(svg("123m")).get("style")
    assert dict(rule.split(":") for rule in style.split(";")).keys() == {"max-width", "block-size"}


def test_the_heaviest_hand_is_under_30_kb():
    """Four kongs and a pair are the most tiles, so the five heaviest kinds are the worst case."""
    *kongs, pair = sorted(TILES[:34], key=lambda tile: -len(row([Laid(tile)])[0]))[:5]
    melds = [Meld("kong", (kind,) * 4, kind, "across") for kind in kongs]
    hand = Hand.from_tiles([pair, pair, *TILES[37:45]], melds)
    assert len(svg(hand, winning=pair).encode()) < 30_000


@pytest.mark.parametrize(
    ("hand", "tiles"),
    [
        ("", ""),
        ("21m50p 8f", "1m 2m 0p 5p 8f"),
        ("ckong(1111z)", "# 1z 1z #"),
        ("ckong(5505s)", "# 0s 5s #"),
        ("chow(123m)", "1m 2m 3m"),
        ("chow(123m: 3m from left)", "3m< 1m 2m"),
        ("pung(055p: 5p from left)", "5p< 0p 5p"),
        ("pung(055p: 0p from across)", "5p 0p< 5p"),
        ("kong(7777z: 7z from right)", "7z 7z 7z 7z<"),
        ("1m meld(?)", "1m # # #"),
    ],
)
def test_tiles_lie_as_on_a_table(hand, tiles):
    assert drawn(svg(hand)) == tiles


def test_the_alt_text_names_each_tile():
    assert alt(svg("1m0p pung(666z: 6z from right) 5f", winning="0p")) == (
        "1 of characters, red 5 of dots (winning); "
        "green dragon, green dragon, green dragon (claimed); spring."
    )


@pytest.mark.parametrize(
    ("hand", "winning", "tiles"),
    [
        ("123m11z", "3m", "1m 2m 3m! 1z 1z"),
        ("123m11z", "1m", "1m! 2m 3m 1z 1z"),
        ("789m11z", "7m", "7m! 8m 9m 1z 1z"),
        ("789m11z", "9m", "7m 8m 9m! 1z 1z"),
        ("456m11z", "5m", "4m 5m! 6m 1z 1z"),
        ("456m11z", "6m", "4m? 5m 6m? 1z 1z"),
        ("444m11z", "4m", "4m 4m 4m! 1z 1z"),
        ("444m11z", "1z", "4m 4m 4m 1z 1z!"),
        ("444m11z", None, "4m 4m 4m 1z 1z"),
    ],
)
def test_a_split_marks_only_what_it_knows_of_the_winning_tile(hand, winning, tiles):
    (split,) = decompose(Hand(hand, partial=True), winning)
    assert drawn(svg(split)) == tiles + " #" * 9
    assert texts(svg(split)).count("unknown meld") == 3


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("11122233344455m", "mcr"),
        ("112233m11p ckong(1111z) kong(2222z)", "mcr"),
        ("1111m3344p5566s77z", "mcr"),
        ("119m19p19s1234567z", "mcr"),
        ("147m258p369s12345z", "mcr"),
        ("147m258p369s11z chow(123m)", "mcr"),
        ("1199m1199p112233z", "british"),
        ("11123455678999m", "british"),
        ("1123456789p1234z", "british"),
        ("1234567m1234567p", "british"),
        ("12345m12345p1234s", "british"),
    ],
)
def test_every_form_shows_all_its_tiles_and_the_winning_one(hand, rules):
    hand = Hand(hand)
    for winning in set(hand.tiles):
        splits = decompose(hand, winning, rules)
        assert splits
        for split in splits:
            words = drawn(svg(split, winning=winning)).split()
            assert [word for word in words if word[-1] in "!?"] == [f"{winning}!"]
            assert sorted(word.rstrip("!") for word in words) == sorted(drawn(svg(hand)).split())


def test_a_list_of_splits():
    assert len(drawn(svg(decompose("11122233344455m"))).split()) == 4 * 14
    assert texts(svg([])) == ["No splits"]


@pytest.mark.parametrize("winning", ["0m", "5m"])
def test_a_score_shows_the_hands_own_tiles(winning):
    hand = Hand("344056m11z chow(789s: 8s from left) pung(055p) 26f")
    result = score(hand, winning, "mcr", **SEAT)
    words = drawn(svg(result)).split()
    assert [word for word in words if "!" in word] == [f"{winning}!"]
    assert sorted(word.rstrip("!") for word in words) == sorted(drawn(svg(hand)).split())
    for element in result.elements:
        assert any(text.startswith(element.name) for text in texts(svg(result)))
    assert f"{result.total} points" in alt(svg(result))


@pytest.mark.parametrize("rules", ["mahjong_soul", Rules("mahjong_soul", stack_yakuman=False)])
@pytest.mark.parametrize(
    ("hand", "given", "taken"),
    [
        ("19m19p19s12345677z", "1m", "7z"),
        ("111m444p777999s44z", "1m", "4z"),
        ("11123445678999m", "1m", "4m"),
        ("11123445678999m", "2m", "4m"),  # The other end of the same chow.
        ("234067m345p23499s", "0m", "0m"),  # No tile is better.
    ],
)
def test_a_blessing_of_heaven_marks_the_tile_that_it_took(rules, hand, given, taken):
    result = score(hand, given, rules, self_drawn=True, first_turn=True, **SEAT)
    words = drawn(svg(result)).split()
    assert [word for word in words if word[-1] in "!?"] == [f"{taken}!"]
    assert sorted(word.rstrip("!") for word in words) == sorted(drawn(svg(hand)).split())


def test_scores_without_a_split():
    losing = score("1112m456p789s134z 1f", None, "classical", **SEAT)
    assert drawn(svg(losing)) == drawn(svg(losing.hand))
    flowers = score("1112m456p789s134z 12345678f", "8f", "hong_kong", self_drawn=True, **SEAT)
    assert drawn(svg(flowers)).endswith("7f 8f!")


def test_text_stays_text():
    result = score("123m456p789s11122z", "2z", "mcr", **SEAT)
    name = "</text><script>\"&'"
    element = dataclasses.replace(result.elements[0], name=name, count=1)
    picture = svg(dataclasses.replace(result, elements=(element,), valid=False, reason=name + "\0"))
    assert name in texts(picture)
    assert name in parsed(picture).get("aria-label")
    assert "<script" not in picture


def test_waits():
    picture = waits_svg("1112m456p789s111z", "mcr")
    assert drawn(picture).split()[13:] == ["2m", "3m"]
    assert [text for text in texts(picture) if "left" in text] == ["3 left", "4 left"]
    assert "2 left" in texts(waits_svg("1112m456p789s111z", "mcr", seen="33m"))
    assert "No waits" in texts(waits_svg("147m147p147s1234z", "riichi"))


def test_a_dead_wait_looks_dead():
    picture = waits_svg("23m456p789s11122z", "riichi", seen="1111m")
    assert "1 of characters (none left); 4 left: 4 of characters." in alt(picture)
    assert "A dead wait" in alt(waits_svg("13m456p789s11122z", "riichi", seen="2222m"))
    ranked = discards_svg("239m456p789s11122z", "riichi", seen="1111m")
    assert ranked.count("M6 82L") > discards_svg("239m456p789s11122z", "riichi").count("M6 82L")


def test_advice_marks_its_choice_and_a_dead_wait():
    setup = Setup(hands=["13m456p789s11122z", None, None, None], draws="9p", dora="9m")
    view = Referee("riichi", seed=1, setup=setup).view(0)
    view = dataclasses.replace(view, seen=view.seen + tiles_of("2222m"))
    dead = [advice for advice in plan.advise(view) if str(advice.action) == "discard 9p"]
    picture = advice_svg(view, dead)
    assert {"best", "dead wait"} <= set(texts(picture))
    assert "9 of dots (drawn) (discarded)" in alt(picture)


def test_the_best_discards_are_marked():
    assert texts(discards_svg("239m456p789s11122z", "riichi")).count("best") == 1
    assert texts(discards_svg("123m456p789s11123z", "riichi")).count("best") == 2


def test_a_row_keeps_its_order_and_need_not_be_a_hand():
    picture = row_svg("9m1z99999m3p", drawn="3p", discarded="1z")
    assert drawn(picture) == "9m 1z 9m 9m 9m 9m 9m 3p"
    assert "east (discarded)" in alt(picture)
    assert alt(picture).endswith("3 of dots (drawn).")


def test_a_hands_drawn_tile_lies_apart():
    picture = svg("123m456p", drawn="2m", discarded="2m")
    assert alt(picture).endswith("6 of dots; 2 of characters (drawn) (discarded).")


def test_one_tile():
    assert parsed(tile_svg("0p")).get("aria-label") == "red 5 of dots"
    assert drawn(tile_svg("7z", rules=Rules("mcr", wild="7z"))) == "7z*"


def test_a_score_shows_its_limit_payments_and_indicators():
    facts = {"riichi": True, "self_drawn": True, "dora_indicators": "1m", "ura_indicators": "8s"}
    won = score("234m406p12399s ckong(7777z)", "0p", "mahjong_soul", **facts, **SEAT)
    picture = svg(won, honba=1, sticks=2)
    assert texts(picture)[-1] == "Haneman, 6100 all with 1 honba, and 2000 in sticks"
    assert drawn(picture).split()[-2:] == ["1m", "8s"]
    assert "Mahjong Soul rules" in alt(picture)
    won = score("123456789m234p55s", "5s", "mcr", **SEAT)
    assert texts(svg(won))[-1] == "The discarder pays 29, the others 8 each"


def test_random_hands_show_exactly_their_tiles():
    chance = random.Random(7)
    for _ in range(50):
        hand = Hand.from_tiles(chance.sample(TILES[:34] * 3 + TILES[34:45], chance.randint(1, 14)))
        assert drawn(svg(hand)).split() == [str(tile) for tile in hand.tiles + hand.bonus]


def test_every_form_of_a_hand_is_drawn_alike():
    hand = Hand("123m456p789s1122z")
    assert {svg(form) for form in (str(hand), hand.counts, hand.tiles)} == {svg(hand)}


def test_values_show_themselves_in_a_notebook():
    hand = Hand("123m456p789s11122z")
    for value in (hand, decompose(hand)[0], score(hand, "2z", "mcr", **SEAT)):
        assert value._repr_svg_() == svg(value) == svg(value)._repr_svg_()


def test_refusals():
    with pytest.raises(TypeError, match="cannot draw a value of type NoneType"):
        svg(None)
    with pytest.raises(TypeError, match="list of scores"):
        svg([score("123m456p789s11122z", "2z", MCR, seat="east", round="east")])
    with pytest.raises(HandError, match="winning tile 9m"):
        svg("123m", winning="9m")
    with pytest.raises(HandError, match="size 13"):
        waits_svg("123m", "mcr")


if __name__ == "__main__":
    for file_name, image in documented_images().items():
        (IMAGES / file_name).write_text(image, encoding="utf-8")
