"""`pungchow check`: hands in several parts, JSON, other tables, and floods of errors."""

import json

import pytest

from pungchow import Hand
from pungchow._cli.check import hand_json

A, B, C = "11122233344455m", "23m456p789s11122z", "1358m2479p34s115z"
B_DRAWN = "234m456p789s11122z"
MELDED = "234688m34s pung(666p) chow(234p)"
SIXTEEN, SEVENTEEN = "23456m123456p123s55z", "123456m123456p123s55z"


def tiles(text):
    return [str(tile) for tile in Hand(text).tiles]


@pytest.mark.parametrize(
    "melds",
    ["# 6666P 234p", "#666p234p", "// pung(666p) chow(234p)", "# pon 666p, chi 234p", "# 中中中"],
)
@pytest.mark.parametrize("form", ["{}\n", 'id,hand\n1,"{}"\n', '{{"hand": "{}"}}\n'])
def test_melds_after_a_comment_mark_are_not_dropped(read, melds, form):
    hands, [error] = read(form.format(f"234688m 34s {melds}"))
    assert hands == []
    assert "melds or a comment" in error


def test_a_comment_may_still_name_tiles(read):
    content = f"{B} # 234m is the goal\n1112345m # waits on 2356m\n23m11z # 14m\n"
    short = [str(Hand(text, partial=True)) for text in ("1112345m", "23m11z")]
    assert read(content) == ([B, *short], [])


@pytest.mark.parametrize("heading", ["draw", "Drawn", "drawn_tile", "tsumo", "ツモ"])
def test_a_drawn_tile_joins_its_hand(read, heading):
    rows = [f"{B},4m", f"{B_DRAWN},4m", f"{B},", f"{B},-", f"{B},FALSE", B, "23m11z, 4m "]
    short = str(Hand("234m11z", partial=True))
    content = "\n".join([f"hand,{heading}", *rows])
    assert read(content) == ([B_DRAWN, B_DRAWN, B, B, B, B, short], [])


def test_the_column_of_drawn_tiles_may_be_named_or_turned_off(read):
    assert read(f"hand,draw,next\n{B},12,4m\n", "--drawn", "next") == ([B_DRAWN], [])
    assert read(f"{B};x;4m\n", "--drawn", "3") == ([B_DRAWN], [])
    assert read(f"hand,draw\n{B},12\n", "--drawn", "none") == ([B], [])
    assert read(json.dumps({"hand": B, "next": "4m"}), "--drawn", "next") == ([B_DRAWN], [])


def test_melds_in_a_column_join_their_hand(read):
    rows = ["234688m34s,pung(666p) chow(234p)", f"{MELDED},pung(666p) chow(234p)", "234688m34s,2"]
    content = "\n".join(["hand,melds", *rows])
    assert read(content) == ([MELDED, MELDED, "234688m34s meld(?) meld(?)"], [])


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (f"hand,draw\n{B},12\n", [], "'12' is not a drawn tile; if that column holds none, use"),
        (f"hand,draw\n{B},4m5m\n", [], "'4m5m' is not a drawn tile"),
        (f"hand,draw\n{A},9p\n", [], "size 14 without its drawn tile, 9p"),
        (f"hand,draw,drawn\n{B},1m,4m\n", [], "may be 'draw' or 'drawn'; use --drawn"),
        (f"hand,draw\n{B},4m\n", ["--drawn", "next"], "no column 'next'"),
        (B, ["--drawn", "2"], "--drawn needs a table"),
        ("hand,melds\n234688m34s,666p 234p\n", [], "with their kinds"),
        (json.dumps({"hand": B}), ["--drawn", "next"], "no key 'next'"),
    ],
)
def test_a_part_that_cannot_be_read_is_named(read, content, options, cause):
    hands, [error] = read(content, *options)
    assert hands == []
    assert cause in error


@pytest.mark.parametrize(
    "value",
    [
        [A, B],
        [tiles(A), tiles(B)],
        [Hand(A).counts, Hand(B).counts],
        [Hand(A).to_json(), Hand(B).to_json() | {"id": 2}],
        [{"id": 1, "hand": A}, {"Tiles": tiles(B), "tags": ["a", "b"]}],
        [{"hand": Hand(A).to_json()}, {"手牌": "23m456p789s東東東南南"}],
        [{"id": 1, "problem": A}, {"problem": B, "seat": "E", "tags": ["a", "b"]}],
        [{"hand": "1112223334445m", "draw": "5m"}, {"hand": B, "draw": None}],
    ],
    ids=lambda value: json.dumps(value)[:30],
)
@pytest.mark.parametrize(
    "saved",
    [
        json.dumps,
        lambda value: json.dumps(value, indent=2, ensure_ascii=False),
        lambda value: json.dumps({"hands": value, "note": "[{"}),
        lambda value: json.dumps({"count": 2, "data": {"items": value}}, indent=1),
        lambda value: f"```json\n// mine\n{json.dumps(value, indent=0)}\n```\n",
        lambda value: "\n\n".join(map(json.dumps, value)),
        lambda value: "\n".join(json.dumps(item, indent=2) for item in value),
    ],
    ids=["compact", "indented", "wrapped", "nested", "fenced", "lines", "jq"],
)
def test_json_reads_the_same_however_it_is_laid_out(read, value, saved):
    assert read(saved(value)) == ([A, B], [])


@pytest.mark.parametrize(
    ("value", "hands"),
    [
        (tiles(B), [B]),
        (["234m", "456p", "789s", "111z", "22z"], [B_DRAWN]),
        ({"hand": ["123m456p", "11z"]}, ["123m456p11z meld(?) meld(?)"]),
        (["1112345m", "2223456p"], ["1112345m meld(?) meld(?)", "2223456p meld(?) meld(?)"]),
        ({"id": [1, 2], "hand": [B, C], "draw": ["4m", None]}, [B_DRAWN, C]),
        ({"hand": "234688m34s", "melds": ["pung(666p)", "chow(234p)"]}, [MELDED]),
        ({"hand": "234688m34s", "melds": Hand(MELDED).to_json()["melds"]}, [MELDED]),
        (Hand(f"{MELDED} 1f").to_json(), [f"{MELDED} 1f"]),
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_one_hand_is_told_from_a_list_of_them(read, value, hands, indent):
    assert read(json.dumps(value, indent=indent)) == (hands, [])


def test_a_pasted_list_may_have_a_comment(read):
    assert read(f"{json.dumps(tiles(A))}  # four splits\n{B}\n") == ([A, B], [])


def test_its_own_json_reads_back(check):
    first = check(f"{A}\n{MELDED}\n1112345m\n", "--json")
    assert check(first[1], "--json") == first


def test_json_records_are_numbered_and_keys_kept(check):
    records = [{"id": 7, "after": A, "hand": C}, {"after": "x"}, {"id": "=b", "after": B}]
    options = ["--column", "after", "--keep", "id", "--csv"]
    status, out, [error] = check(json.dumps(records, indent=2), *options)
    assert out.splitlines()[1:] == [f"1,{A},true,-1,,mcr,7", f"3,{B},false,0,14m,mcr,'=b"]
    assert (status, error.startswith("record 2: ")) == (1, True)


def test_a_document_may_be_one_long_line(read):
    assert read(json.dumps([B] * 3200)) == ([B] * 3200, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"hand": "1m",}', "not JSON"),
        (f'{{"hand": "{C}", "hand": "{A}"}}', "two values for 'hand'"),
        ('{"id": 1, "name": "x"}', "the keys are id, name"),
        (f'{{"before": "{C}", "after": "{A}"}}', "'before' or 'after'; use --column"),
        ('{"hand": []}', "no hand in []"),
        ('{"hand": null}', "no hand in null"),
        ('{"hand": [true, 1.5]}', "no hand in [true, 1.5]"),
        ('{"hand": {"0": "1m"}}', "not the JSON of a hand"),
        ('{"hand": "\\ud800\\u001b"}', "position 0"),
        ("[1, 2, 3]", "34 counts"),
        (f'{{"id": {"1" * 5000}}}', "too long a number"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_of_json_is_named_and_the_rest_run(read, line, cause):
    hands, [error] = read("\n".join([line, json.dumps({"hand": A}), json.dumps(tiles(B))]))
    assert hands == [A, B]
    assert (error.startswith("line 1: "), error.isprintable()) == (True, True)
    assert cause in error


def test_a_deep_line_of_json_is_refused_and_the_rest_run(read):
    hands, [error] = read("[" * 5000 + "]" * 5000 + "\n" + json.dumps({"hand": A}))
    assert hands == [A]
    assert "nested too deeply" in error or "no hand in [[[" in error  # Newer Pythons go deeper.


def test_a_broken_or_huge_document_is_refused_whole(read, monkeypatch):
    hands, [error] = read(f'[\n "{A}",\n "{B}"\n "{C}"\n]')
    assert (hands, "(line 4, column 2)" in error) == ([], True)
    monkeypatch.setattr(hand_json, "MAX_DOCUMENT", 100)
    assert "use JSON Lines" in read(json.dumps([A] * 10, indent=1))[1][0]


@pytest.mark.parametrize("content", ["[]", "[\n]", '{"hands": []}'])
def test_json_without_hands_is_remarked_on(check, content):
    assert check(content, "--json") == (0, "", ["pungchow: the file has no hands"])


@pytest.mark.parametrize(
    "content",
    [
        f"{SEVENTEEN}\n{SIXTEEN}\n",
        f"1;{SEVENTEEN};x\n2;{SIXTEEN};y\n",
        f"hand,draw\n{SIXTEEN},1m\n{SIXTEEN},\n",
        json.dumps([Hand(SEVENTEEN, sets=5).to_json(), {"deal": SIXTEEN}]),
    ],
)
def test_seventeen_tiles(check, content):
    status, out, errors = check(content, "--csv", "--rules", "taiwanese")
    answers = [line.split(",")[1:5] for line in out.splitlines()[1:]]
    assert answers == [[SEVENTEEN, "true", "-1", ""], [SIXTEEN, "false", "0", "147m"]]
    assert (status, errors) == (0, [])


@pytest.mark.parametrize(
    ("options", "bad", "good", "cause"),
    [
        ("-r taiwanese", A, SEVENTEEN, "taiwanese rules play with 16 or 17"),
        ("-r mcr", SEVENTEEN, A, "use --rules taiwanese"),
        ("-r sanma", A, "19m123456p789s11z kita(4z)", "2m is not in play"),
        ("-r sichuan --void s", B, A, "1z is not in play"),
        ("--jokers 1", "123m456p789s112z11j", "123m456p789s1122z1j", "2 jokers"),
    ],
)
def test_a_hand_for_another_table_is_one_bad_line(read, options, bad, good, cause):
    hands, [error] = read(f"{bad}\n{good}\n", *options.split())
    assert hands == [good]
    assert (error.startswith("line 1: "), cause in error) == (True, True)


def test_a_flood_of_like_errors_stops_with_a_count(read):
    alike = [f"{'123456789'[number % 7 :][:3]}p" for number in range(1500)]
    hands, errors = read("\n".join([A, *alike, "11111m", B]))
    assert hands == [A, B]
    assert [error.split(":")[0] for error in errors[:-1]] == [
        f"line {line}" for line in [*range(2, 12), 1502]
    ]
    assert errors[-1] == "pungchow: and 1,490 more errors like that of line 2"


def test_errors_that_all_differ_stop_too(read):
    words = [chr(97 + number // 26) + chr(97 + number % 26) for number in range(150)]
    _, errors = read("\n".join(json.dumps({word: 1}) for word in words))
    assert (len(errors), errors[-1]) == (101, "pungchow: and 50 more errors of other kinds")


@pytest.mark.parametrize(
    "content",
    [
        "hand,meld 1,meld 2,meld 3\n234688m34s,pung(666p),chow(234p),\n",
        "hand,Open melds\n234688m34s,pung(666p) chow(234p)\n",
        "hand,calls\nm234688s34,[666p][234p]\n",
        "hand,melds\n234688m34s,\"['pung(666p)', 'chow(234p)']\"\n",
        "hand,melds\n234688m234666p34s,pung(666p) chow(234p)\n",
        "hand,melds\n234688m34s pung(666p) chow(234p),pung(666p) chow(234p)\n",
        "hand,melds,tile drawn\n23468m34s,pung(666p) chow(234p),+8m\n",
        "| hand | melds |\n|:---|---|\n| 234688m34s | pung(666p) chow(234p) |\n",
        '{"hand": "234688m34s", "meld1": "pung(666p)", "meld2": "chow(234p)"}\n',
        '{"hand": {"0": "234688m34s"}, "melds": {"0": ["pung(666p)", "chow(234p)"]}}\n',
    ],
)
def test_melds_that_lie_apart_are_never_lost(read, content):
    assert read(content) == (["234688m34s pung(666p) chow(234p)"], [])


def test_an_error_in_a_column_of_melds_says_where_it_is(read):
    hands, [error] = read("hand,calls\n234688m34s,two\n")
    assert not hands
    assert error.startswith("line 2: in the melds 'two', ")


def test_a_whole_hand_must_hold_the_melds_beside_it(read):
    hands, errors = read("hand,melds\n23m456p789s11122z,pung(666p)\n23m456p789s11122z,no calls\n")
    assert hands == ["23m456p789s11122z"]
    assert errors == ["line 2: 23m456p789s11122z has size 13 without the 66p of its melds"]
