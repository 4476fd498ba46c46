"""Logs as people keep them, and bad ones."""

import bz2
import gzip
import json
import tarfile
import tracemalloc
import zipfile

import pytest

import pungchow as pc
from pungchow import logs
from tests.support.logs import log_of, played, story, texts

FORMATS = ["mjlog", "tenhou", "mjai", "botzone", "ijcai", "pungchow"]


def refusal(text):
    with pytest.raises(pc.LogError) as caught:
        logs.loads(text)
    return str(caught.value)


@pytest.mark.parametrize("name", FORMATS)
def test_any_name_packing_and_line_ends(name, tmp_path):
    text = texts(0)[name]
    saved = ("\ufeff" + text.replace("\n", "\r\n")).encode()
    (tmp_path / "in" / "deep").mkdir(parents=True)
    (tmp_path / "in" / "deep" / "a.txt").write_bytes(saved)
    (tmp_path / "in" / "b.zip").write_bytes(gzip.compress(saved))
    (tmp_path / "in" / ".DS_Store").write_bytes(b"\0")
    with zipfile.ZipFile(tmp_path / "in" / "c", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("x/d", gzip.compress(saved))
        archive.writestr("__MACOSX/x/._d", b"\0")
    found = dict(logs.read_named(tmp_path / "in"))
    assert [where[-3:] for where in found] == ["zip", "x/d", "txt"]
    expected = (name, story(logs.loads(text)[0]))
    assert [(log.format, story(log)) for log in found.values()] == [expected] * 3


SAVINGS = {
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 from the big end": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "gzipped twice": lambda text: gzip.compress(gzip.compress(text.encode())),
}


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize("name", FORMATS)
def test_files_that_were_joined_and_saved_again(name, saved, tmp_path):
    one = texts(0)[name]
    data = saved(f"{one.rstrip()}\r\n\ufeff{one}")
    (tmp_path / "all").write_bytes(data)
    expected = [(story(log), log.names) for log in logs.loads(one)] * 2
    for found in (logs.read(tmp_path), logs.loads(data)):
        assert [(story(log), log.names) for log in found] == expected


def test_other_archives_are_told_to_be_unpacked(tmp_path):
    (tmp_path / "a").write_bytes(bz2.compress(texts(0)["mjai"].encode()))
    with tarfile.open(tmp_path / "b", "w:gz") as tar:
        tar.add(tmp_path / "a", "a")
    for inner, outer in ["ac", "cd"]:
        with zipfile.ZipFile(tmp_path / outer, "w") as archive:
            archive.write(tmp_path / inner, inner)
    errors = []
    assert list(logs.read(tmp_path, errors=errors.append)) == []
    assert [str(error).endswith("unpack it first") for error in errors] == [True] * 4


@pytest.mark.parametrize("name", FORMATS)
def test_many_games_in_a_file_and_a_bad_one_among_them(name, tmp_path):
    good = [texts(seed)[name].rstrip() + "\n" for seed in range(3)]
    bad = good[1].replace("1", "0")
    (tmp_path / "all").write_text("".join([good[0], bad, good[2]]), encoding="utf-8")
    errors = []
    found = [story(log) for log in logs.read(tmp_path / "all", errors=errors.append)]
    assert found == [story(logs.loads(text)[0]) for text in good[::2]]
    assert ["all, game 2: " in str(error) for error in errors] == [True]
    shares = [logs.read_named(tmp_path / "all", errors=id, share=(k, 2)) for k in range(2)]
    assert [[where[-1] for where, _ in share] for share in shares] == [["1", "3"], []]


def test_the_games_before_a_cut_in_a_gzip_are_kept(tmp_path):
    packed = gzip.compress("".join(texts(seed)["mjai"] for seed in range(8)).encode())
    (tmp_path / "all").write_bytes(packed[:-100])
    errors = []
    assert len(list(logs.read(tmp_path / "all", errors=errors.append))) >= 6
    assert len(errors) == 1


def test_memory_does_not_grow_with_the_games(tmp_path):
    def peak(games):
        (tmp_path / "all").write_text(texts(0)["mjai"] * games, encoding="utf-8")
        tracemalloc.start()
        assert sum(1 for _ in logs.read(tmp_path / "all")) == games
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2000) < 1.2 * peak(400)


@pytest.mark.parametrize("name", ["mjlog", "tenhou", "mjai", "botzone", "pungchow"])
def test_a_file_that_is_cut_off(name):
    text = texts(0)[name]
    message = refusal(text[: text.index('"', len(text) // 2) + 1])
    assert "cut off" in message or "XML fails" in message


def test_a_forbidden_move_is_placed_and_explained(tmp_path):
    lines = texts(0)["mjai"].splitlines()
    second = [at for at, line in enumerate(lines) if "start_kyoku" in line][1]
    actor = json.loads(lines[second + 1])["actor"]
    lines[second + 2] = json.dumps({"type": "hora", "actor": actor, "target": actor})
    (tmp_path / "game").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(pc.LogError) as caught:
        list(logs.read(tmp_path / "game"))
    why = f"hand 2, move 2: player {actor} cannot win: your hand is not complete"
    assert str(caught.value) == f"{tmp_path / 'game'}: {why}"


@pytest.mark.parametrize(
    ("name", "old", "new", "why"),
    [
        ("mjlog", "<mjloggm", '<!DOCTYPE m [<!ENTITY a "b">]><mjloggm', "DOCTYPE or an XML entity"),
        ("mjlog", 'n0="', 'n0="&a;', "XML entity"),
        ("mjlog", "mjloggm", "html", "not Tenhou's"),
        ("mjlog", "<T", "<T9", "no tile has the number 9"),
        ("tenhou", '"aka": 1', '"aka51": 1, "aka52": 2', "no rules here have that"),
        ("mjai", '"type":"dahai"', '"type":"none"', "but it is player 0's turn"),
        ("mjai", '"type":"tsumo","actor":1', '"type":"tsumo","actor":2', "player 2's draw"),
        ("mjai", '"pai":"', '"pai":"\\u001b', "expected a tile"),
        ("botzone", '"DRAW"', '"TLE"', "the judge stopped the match with TLE"),
        ("ijcai", "Deal ", "Deal H1 ", "it has flowers"),
        ("pungchow", '"version": 1', '"version": 2', "install a newer one"),
        ("pungchow", '"preset": "', '"preset": "x', "unknown"),
        pytest.param("pungchow", '"preset"', " " * 2**20 + '"preset"', "so much text", id="rules"),
        pytest.param("mjlog", 'n0="', 'n0="' + "a" * 1000, "at most 1000 bytes", id="name"),
    ],
)
def test_what_is_wrong_is_named(name, old, new, why):
    message = refusal(texts(0)[name].replace(old, new))
    assert why in message
    assert message.isprintable()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("123m", "no known format"),
        ('{"a": 1}', "no known format"),
        ("[" * 100_000, "cut off"),
        ('{"type": "start_game"}', "no hands"),
        (b"\xff\xfe\x00\xd8ab", "cannot be read: 'utf-16"),
        (json.dumps(pc.Referee("mcr", seed=0).to_json()), '"pungchow-game", not a log'),
    ],
    ids=range(7),
)
def test_what_is_no_log(text, why):
    assert why in refusal(text)


def test_a_fifth_copy_and_a_missing_end():
    game = log_of("riichi", 0, 2).to_tenhou()
    game["log"][0][16] = ["不明"]
    game["log"][0][3] = []
    for column in range(4, 16, 3):
        game["log"][0][column + 1 : column + 3] = [], []
    assert refusal(json.dumps(game)) == "hand 1: it has no end"
    game["log"][0][4][:3] = game["log"][0][7][:3] = [47] * 3
    assert "7z" in refusal(json.dumps(game))


def test_other_rules_may_be_asked_for():
    text = json.dumps(played("mcr", 3, 4)[0].log().to_json())
    assert logs.loads(text, rules="mcr_2006")[0].rules.preset == "mcr_2006"
    with pytest.raises(pc.LogError, match="3 players"):
        logs.loads(texts(0)["mjai"], rules="sanma")


def test_any_damage_to_a_zip_is_a_log_error(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game", texts(0)["ijcai"])
    whole = path.read_bytes()
    errors = []
    for at in [*range(40), *range(len(whole) - 80, len(whole))]:
        for byte in (b"\0", b"\x7f"):
            path.write_bytes(whole[:at] + byte + whole[at + 1 :])
            list(logs.read(path, errors=errors.append))
    assert len(errors) > 20
    assert not any(str(error).endswith(": ") for error in errors)


def test_bad_archives_are_passed_over_within_the_limit(tmp_path):
    with gzip.open(tmp_path / "a.gz", "wb", compresslevel=1) as bomb:
        bomb.writelines(b" " * 2**20 for _ in range(300))
    (tmp_path / "b.gz").write_bytes(gzip.compress(texts(0)["mjlog"].encode())[:-50])
    (tmp_path / "c.zip").write_bytes(b"PK\x03\x04 and no more")
    with zipfile.ZipFile(tmp_path / "d.zip", "w") as archive:
        archive.writestr("bz", texts(0)["mjai"], zipfile.ZIP_BZIP2)
        archive.writestr("good", texts(0)["mjai"])
    errors = []
    tracemalloc.start()
    assert len(list(logs.read(tmp_path, errors=errors.append))) == 1
    assert tracemalloc.get_traced_memory()[1] < 150 * 2**20
    tracemalloc.stop()
    whys = ["at most 32 MiB", "cannot be read", "not a zip file", "unpack the archive first"]
    assert [why in str(error) for why, error in zip(whys, errors, strict=True)] == [True] * 4
    with pytest.raises(FileNotFoundError):
        logs.read(tmp_path / "none", errors=errors.append)
