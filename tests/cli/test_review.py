"""`pungchow review`, and the analysis under it."""

import gzip
import json
import re
import zlib
from base64 import b64decode
from dataclasses import replace

import pytest

import pungchow as pc
from pungchow import bots, plan
from pungchow._cli import main
from pungchow._review import review
from tests.support.games import stacked

NAMES = ["Ann", "Bo\x1b[2J", "Cy", "Cy"]


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    """Ann discards what she draws."""
    game = pc.Referee("sichuan", seed=3, deals=1)
    while not game.is_over:
        view = game.view(game.to_act[0])
        game.act(view.player, bots.quick(view) if view.player else view.legal[0])
    path = tmp_path_factory.mktemp("logs") / "game.json"
    path.write_text(json.dumps(game.log(NAMES).to_json()), "utf-8")
    return path


def reviewed(hand, drawn, move, **changes):
    setup = pc.Setup(hands=[hand, None, None, None], draws=drawn)
    view = replace(pc.Referee("riichi", seed=1, setup=setup).view(0), **changes)
    [one] = review([pc.Decision(0, view, view.legal, pc.Action.parse(move), 1)])
    return one


def test_differences_are_listed_costliest_first(run, log):
    said = run(f"review '{log}' --player Ann --all")
    costs = [float(line.split("costs ")[1][:-1]) for line in said.splitlines() if "(costs " in line]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    assert "leaves out" in said
    decisions = json.loads(run(f"review '{log}' -p 0 --json"))["decisions"]
    assert sum(decision["cost"] > 0 for decision in decisions) == len(costs)


def test_the_page_replaces_no_log(run, log, tmp_path, capsys):
    assert "see " in run(f"review '{log}' -p 0 --html '{tmp_path / 'page.html'}'")
    assert "leaves out placings" in (tmp_path / "page.html").read_text("utf-8")
    packed = gzip.compress(log.read_bytes())
    (tmp_path / "in").mkdir()
    named, other = tmp_path / "in" / "game.html", tmp_path / "other.mjlog"
    for given, out in [(named, named), (named.parent, named), (log, other)]:
        out.write_bytes(packed)
        assert main(["review", str(given), "-p", "0", "--html", str(out)]) == 1
        assert "name another file to write" in capsys.readouterr().err
        assert out.read_bytes() == packed


def test_a_game_is_found_behind_a_damaged_one(run, log, tmp_path):
    (tmp_path / "a").write_text("damaged")
    (tmp_path / "b").write_bytes(log.read_bytes())
    assert run(f"review '{tmp_path}' -p 0 --game 2").startswith("Ann: ")


@pytest.mark.parametrize(("rules", "paid"), [("riichi", [2900, 2600]), ("ema", [2900, 2900])])
def test_the_page_shows_the_honba_that_each_winner_is_paid(run, tmp_path, rules, paid):
    hands = [None, "123456789m23p11z", "123456789s23p11z", None]
    game = stacked(rules, hands, draws="1p", dora="5z", honba=1, options={"renhou": False})
    game.act(0, "discard 1p")
    game.act(1, "win")
    game.act(2, "win")
    assert list(game.outcomes[0].net[1:3]) == paid
    (tmp_path / "game.json").write_text(json.dumps(game.log().to_json()), "utf-8")
    run(f"review '{tmp_path / 'game.json'}' -p 3 --html '{tmp_path / 'page.html'}'")
    packed = max(re.findall(r"[\w+/=]+", (tmp_path / "page.html").read_text("utf-8")), key=len)
    page = json.loads(zlib.decompress(b64decode(packed)))
    last = "".join(page["pieces"][at] for at in page["steps"][-1]["markup"])
    assert list(map(int, re.findall(r">(\d+) from the discarder", last))) == paid


def test_a_name_cannot_steer_the_terminal(run, log):
    assert run(f"review '{log}' -p 1").startswith("Bo\\x1b[2J: ")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (
            ["-p", "Di"],
            "no player 'Di': give a number or a name of 0 Ann, 1 Bo\\x1b[2J, 2 Cy, 3 Cy",
        ),
        (["-p", "4"], "no player '4'"),
        (["-p", "Cy"], "2 players are called 'Cy'"),
        (["-p", "0", "--game", "2"], "has no game 2"),
    ],
)
def test_a_mistake_is_one_line(capsys, log, options, cause):
    assert main(["review", str(log), *options]) == 1
    assert cause in capsys.readouterr().err


def test_a_worse_move_costs_the_difference_in_worth():
    one = reviewed("123456m23499p45s", "1z", "discard 5m")
    assert (one.matches, one.excuse) == (False, None)
    assert one.cost == plan.advise(one.view)[0].worth - one.played.worth > 0


def test_the_safest_tile_is_no_mistake():
    players = (pc.PlayerView(), pc.PlayerView("2m", riichi=True), pc.PlayerView(), pc.PlayerView())
    one = reviewed("234067m23455p67s", "1p", "discard 2m", players=players)
    assert (one.matches, one.excuse, one.cost) == (False, "best for safety", 0)


def test_the_best_move_for_another_form_is_no_mistake():
    ranked = reviewed("14m16899p1579s15z", "6z", "discard 6z").advice
    other = next(advice for advice in ranked if advice.form != ranked[0].form)
    one = reviewed("14m16899p1579s15z", "6z", str(other.action))
    assert (one.cost, one.excuse.startswith("best for ")) == (0, True)
