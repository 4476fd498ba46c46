"""`pungchow check`: hands in several parts, JSON, other tables, and floods of errors."""

import json

import pytest

from pungchow import Hand
from pungchow._cli.check import json_file
from pungchow._cli.check.columns import Wanted
from pungchow._cli.check.files import records
from pungchow._cli.check.lines import Line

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
        (f"hand,draw\n{B},12\n", [], "'12' is not a drawn tile; if that column holds none"),
        (f"hand,draw\n{B},4m5m\n", [], "'4m5m' is not a drawn tile"),
        (f"hand,draw\n{A},9p\n", [], "size 14 without its drawn tile, 9p"),
        (f"hand,draw,drawn\n{B},1m,4m\n", [], "may be 'draw' or 'drawn'; use --drawn"),
        (f"hand,draw\n{B},4m\n", ["--drawn", "next"], "no column 'next'"),
        (B, ["--drawn", "2"], "needs a table"),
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
    items = [{"id": 7, "after": A, "hand": C}, {"after": "x"}, {"id": "=b", "after": B}]
    options = ["--column", "after", "--keep", "id", "--csv"]
    status, out, [error] = check(json.dumps(items, indent=2), *options)
    assert out.splitlines()[1:] == [
        f"1,{A},true,-1,,mcr,false,7",
        f"3,{B},false,0,14m,mcr,false,'=b",
    ]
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
        ('{"hand": []}', "no tiles in []"),
        ('{"hand": null}', "no tiles in null"),
        ('{"hand": [true, 1.5]}', "no tiles in [true, 1.5]"),
        ('{"hand": {"0": "1m"}}', "not the JSON of a hand"),
        ('{"hand": "\\ud800\\u001b"}', "position 0"),
        ("[1, 2, 3]", "34 counts"),
        (f'{{"id": {"1" * 5000}}}', "5000 digits"),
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
    assert "recursion" in error or "no tiles in [[[" in error  # Newer Pythons go deeper.


def test_a_broken_or_huge_document_is_refused_whole(read, monkeypatch):
    hands, [error] = read(f'[\n "{A}",\n "{B}"\n "{C}"\n]')
    assert (hands, "line 4 column 2" in error) == ([], True)
    monkeypatch.setattr(json_file, "MAX_JSON", 100)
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
    assert errors == [f"line 2: in the melds 'pung(666p)', {B} has size 13 without their 66p"]


def answers(check, content, *options):
    status, out, errors = check(content, "--json", *options)
    assert (status, errors) == (0, [])
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize(
    "content",
    [
        f"_id,id,hand\nx,7,{A}\n",
        f"_id,ID,hand\nx,7,{A}\n",
        json.dumps({"id": 7, "_id": "x", "hand": A}),
    ],
)
def test_a_kept_column_is_the_one_named(check, content):
    [answer] = answers(check, content, "--keep", "id", "--keep", "_id")
    assert answer["kept"] == {"id": "7", "_id": "x"}


@pytest.mark.parametrize("key", ["_id", "@id", "id_"])
def test_a_missing_column_has_no_stand_in(check, key):
    assert answers(check, json.dumps({key: 1, "hand": A}), "--keep", "id")[0]["kept"] == {"id": ""}
    assert "no column 'id'" in check(f"{key},hand\n1,{A}\n", "--keep", "id")[2][0]


@pytest.mark.parametrize(
    "saved", [json.dumps, lambda items: json.dumps({"hand": items}), ";".join, "\t".join, "|".join]
)
def test_red_beside_a_five_is_a_dragon(read, saved):
    assert read(saved([*tiles("123456789p11s"), "Red", "5m"])) == (["5m123456789p11s7z"], [])


VOID, WILD = "139m2345678p1157s", "123m456p79s112277z"


@pytest.mark.parametrize(
    ("content", "options", "shanten"),
    [
        (f"hand,rules\n{VOID},sichuan void=m\n", [], 2),
        (f"hand,Void\n{VOID},m\n", ["-r", "sichuan"], 2),
        (f"hand,wild\n{WILD},7z\n", [], -1),
        (f"hand,wild\n{WILD},7z\n", ["--wild", "7z"], -1),
        (f"hand,wild\n{WILD},7z\n", ["--ignore", "wild"], 1),
        (f"hand,wild\n{WILD},\n", [], 1),
        (json.dumps({"hand": WILD, "wild": ["7z"]}), [], -1),
        (json.dumps({"hand": SEVENTEEN, "rules": "taiwanese"}), [], -1),
        (json.dumps({"wild": "7z", "hands": [WILD]}), [], -1),
        (json.dumps({"wild": "7z", "data": [{"hand": WILD}]}), [], -1),
        ("hand,jokers\n123m456p789s1122z1j,1\n", [], -1),
    ],
)
def test_a_record_has_its_own_rules(check, content, options, shanten):
    assert [answer["shanten"] for answer in answers(check, content, *options)] == [shanten]


@pytest.mark.parametrize("form", ["--json", "--csv"])
@pytest.mark.parametrize(
    ("hand", "options"),
    [
        (VOID, "-r sichuan --void m"),
        (WILD, "--wild 7z --wild 1z"),
        (SIXTEEN, "-r taiwanese"),
        ("1133m5577p2299s11z", "-r hong_kong --option seven_pairs=true"),
        ("2223456m", "-r riichi"),
    ],
)
def test_its_own_output_keeps_its_rules(check, form, hand, options):
    first = check(f"hand\n{hand}\n", form, *options.split())
    again = check(first[1], form)
    assert (again[0], again[1].replace('"line": 1', '"line": 2')) == (0, first[1])


@pytest.mark.parametrize("options", [["-r", "mcr"], ["--wild", "6z"]])
def test_rules_that_contradict_the_command_line_are_refused(read, options):
    hands, [error] = read(f"hand,rules\n{WILD},hong_kong wild=7z\n{A},\n", *options)
    assert (hands, "hong_kong wild=7z, differ from" in error) == ([A], True)


def test_the_table_names_a_rows_own_rules(check):
    assert check(f"hand,wild\n{WILD},7z\n")[1].endswith(f"{WILD}  (rules: mcr wild=7z)\n")


def test_a_row_that_only_starts_like_a_comment_does_not_vanish(read):
    assert read(f"path,hand\n//server/a,{A}\n// old,{C}\n#N/A,{B}\n") == ([A, B], [])
    assert read(f'id,hand\n"# 1",{A}\n') == ([A], [])
    assert "a row or a comment" in read(f"path,hand\n//server,{A}\n")[1][0]


def test_a_short_hand_is_said_to_be_partial(check):
    short = "123456789m11p"
    assert [answer["partial"] for answer in answers(check, f"{short}\n{A}")] == [True, False]
    assert check(short, "--csv")[1].endswith(",true,-1,,mcr,true\n")
    assert check(short)[1].endswith(f"{short} meld(?)  (partial)\n")


@pytest.mark.parametrize(
    "content",
    [
        "234688m34s # melds: 666p 234p\n",
        "234688m34s # mine # called pung(666p)\n",
        "234688m234666p34s # pung(666p)\n",
        "hand,open\n234688m34s,pung(666p) chow(234p)\n",
        "hand,open\n234688m234666p34s,pung(666p)\n",
        "hand,,\n234688m34s,,666p 234p\n",
        "hand,id\n234688m34s,1,pung(666p)\n",
        "hand,melds\n234688m234666p34s,666p 234p\n",
        "hand,melds\n234688m34s pung(666p) chow(234p),pung(777z)\n",
        "hand,melds\n234688m34s,pung(888m)\n",
        json.dumps({"hand": "234688m34s", "sets": [["6p", "6p", "6p"]]}),
        json.dumps({"hand": "234688m34s", "melds": [["6p", "6p", "6p"]]}),
        json.dumps({"hand": "234688m34s", "melds": [{"type": "pon"}]}),
    ],
)
def test_melds_that_are_not_read_are_named_as_melds(read, content):
    hands, [error] = read(content)
    assert (hands, "melds" in error) == ([], True)


def test_a_spare_column_that_holds_no_melds_is_left_alone(read):
    short = [str(Hand("1112345m", partial=True))]
    assert read(f"hand,waits,before\n1112345m,2356m,{A}\n") == (short, [])
    assert read("hand,discards\n1112345m,123p\n", "--ignore", "discards") == (short, [])


@pytest.mark.parametrize(
    "broken", ['{"hand": "1m', "{", "[", '"2m", "3m"]}', 'id": 1}', "My hands"]
)
@pytest.mark.parametrize("hands", [[A], [A, B]])
def test_a_broken_first_line_spoils_only_itself(read, broken, hands):
    lines = [broken, *(json.dumps({"id": 1, "after": hand}) for hand in hands)]
    found, [error] = read("\n".join(lines), "--column", "after", "--keep", "id")
    assert (found, error[:8]) == (hands, "line 1: ")


def test_a_short_row_costs_only_its_own_cells():
    lines = [Line(1, "hand,draw" + ",x" * 1000), Line(2, A)]
    [found] = records(iter(lines), Wanted(drawn="draw"))[1]
    assert found.value == {"hand": A, "draw": ""}


def test_other_keys_are_not_copied_into_every_record():
    value = {"hands": [A] * 1000} | {f"key {at}": at for at in range(1000)} | {"void": "m"}
    rows = json_file.records_in(value, Wanted(keep=("key 7",)))
    assert rows == [{"hands": A, "key 7": 7, "void": "m"}] * 1000


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (f"hand,hand\n{A},{B}\n", ["--column", "hand"]),
        (json.dumps({"hand": A}), ["--column", "after"]),
        (json.dumps({"After": A, "AFTER": B}), ["--column", "after"]),
        (f"{A}\nnonsense\n{B},4m\n", ["--column", "1"]),
        (f"hand,next\n{B},12\n", ["--drawn", "next"]),
        ("東東".encode("cp932"), ["--encoding", "utf-8"]),
    ],
)
def test_no_error_advises_a_flag_that_was_given(read, content, options):
    _, errors = read(content, *options)
    assert errors
    assert not any(options[0] in error for error in errors)
