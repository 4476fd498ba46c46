"""Loading a rule file, refusing a bad one, and storing the rules."""

import json
import pickle
import re

import pytest

import pungchow as pc
from pungchow import Ledger, Rules, RulesError, pictures, pure
from tests.support import games
from tests.support.paths import ROOT

CLUB = ROOT / "examples/rules/riichi_club.toml"
NAMES = ["Ann", "Bo", "Cy", "Di"]


def pattern(when, more=""):
    return f"[patterns.own]\nvalue = 1\nwhen = {{ {when} }}\n{more}\n"


FAULTS = [
    ("bas = 'mcr'", 'bas: unknown key "bas"; did you mean base?'),
    ("base = 'richi'", 'base: unknown preset "richi"; did you mean riichi?'),
    ("base = 3", "base: expected text in quotes, found a TOML integer"),
    ("format = 2\nnew = 1", "format: this version of pungchow reads format 1"),
    ("name = 'a'\nname = 'b'", "line 2 is not TOML"),
    ('name = "a\\u001b[31m"', "name: expected a line of 1 to 100 characters"),
    ("name = \u201cClub\u201d", "line 1 is not TOML: write true, false, a number, or text in"),
    ("[options]\nflowers = no", "line 2 is not TOML: write true, false"),
    ("[options]\ndrop = []", "options.drop: it belongs above the file's first [heading]"),
    ("[game]\ndeals = 1001", "game.deals: 1001 is not from 1 to 1000"),
    ("base = 'mcr'\nunit = 'fan'", "unit: a game with a base"),
    (
        "base = 'riichi'\ndrop = ['ipatsu']",
        'drop[1]: unknown pattern "ipatsu"; did you mean ippatsu',
    ),
    ("base = 'riichi'\ndrop = ['fuutei']", "drop[1]: fu cannot be changed"),
    ("base = 'mcr'\n[patterns.all_pung]\nvalue = 8", "did you mean all_pungs? A new pattern needs"),
    ("base = 'mcr'\n[patterns.all_pungs]\nalone = true", "patterns.all_pungs.alone: only"),
    ("base = 'mcr'\n" + pattern("", "unit = 'han'"), "its unit must be points, not han"),
    ("[patterns.Own]\nwhen = {}", "patterns.Own: an id is"),
    ("[patterns.own]\nwhen = {}", "patterns.own: the key value is missing"),
    ("[patterns.own]\nvalue = 100001\nwhen = {}", "own.value: 100001 is not from 0 to 100000"),
    ("[patterns.own]\nvalue = 1.5\nwhen = {}", "own.value: expected a whole number"),
    (pattern("pung = 3"), 'patterns.own.when.pung: unknown key "pung"; did you mean pungs?'),
    (pattern("only = 'dragon'"), "did you mean dragons?"),
    (pattern("only = []"), "when.only: no tile is named"),
    (pattern("form = 'sevenpairs'"), "did you mean seven_pairs?"),
    (pattern("pungs = { at_least = 3, at_most = 2 }"), "when.pungs: no number is within"),
    (pattern("wilds = { of = 'winds' }"), 'when.wilds.of: unknown key "of"'),
    (pattern("template = '124a'"), "when.template: each group must be"),
    (pattern("template = '123'"), "is not ranks with suit letters"),
    (pattern("template = '123a 123m'"), "but not both"),
    (pattern("template = '111a 111a'"), "more often than a hand can have it"),
    (pattern("sliding = '111z'"), "honours have no ranks"),
    (pattern("not = { " * 9 + " }" * 9), "conditions nest at most 8 deep"),
    (pattern("pattern = 'own'"), "patterns.own.when: a circle: own > own"),
    (
        pattern("", "excludes = ['two']\n[patterns.two]\nvalue = 1\nwhen = {}\nexcludes = 'own'"),
        "patterns.own.excludes: a circle: own > two > own",
    ),
    ("".join(f"[patterns.p{n}]\nvalue = 1\nwhen = {{}}\n" for n in range(257)), "at most 256"),
    ("#" * 70_000, "at most 65536 bytes"),
    ("a = " + "[" * 10_000, "line 1 is not TOML"),
    ("[options]\nmin_totl = 1", 'options.min_totl: unknown key "min_totl"; did you mean min_total'),
    ("[options]\nbirds = 2", "options.birds: it belongs under [payments]"),
    ("[options]\nflowers = 'yes'", "option flowers takes true or false"),
    ("[options]\ntiles = '12345m'", "option tiles: each suit is whole"),
    ("[options]\ntiles = 'bamboo'", "option tiles: 36 are too few"),
    ("[options]\nany_tiles = '258'", "option any_tiles: add it to the option forms"),
    ("[options]\nforms = ['any_tiles']\nany_tiles = '258m'", "option any_tiles: nobody can win"),
    ("[options]\nturned_wild = true\njokers = 5", "option turned_wild goes with"),
    ("[options]\ndealer_after_win = 'winner'", "game.deals is needed"),
    ("base = 'riichi'\n[options]\ndealer_after_draw = 'same'", "pass the deal in their own way"),
    ("base = 'riichi'\n[payments]\nbirds = 1", "payments: riichi rules pay in their own way"),
    ("[options]\nmin_total = 2\n" + pattern(""), "patterns: nobody can win"),
    ("[options]\nmin_total = 1\n" + pattern("form = 'seven_pairs'"), "patterns: nobody can win"),
    ("[[needs]]\nwhen = { pungs = 5 }", "needs[1]: nobody can win"),
    ("needs = [{ when = { self_drawn = true } }, { when = { self_drawn = false } }]", "nobody can"),
    (
        "[payments]\nshare = 'power_of_two'\n[patterns.own]\nvalue = 64\nwhen = {}",
        "payments: a total of 64 could cost over",
    ),
    ("[payments]\ndealer_times = '7/0'", "option dealer_times: use numbers from 1 to 100"),
    ("[game]\numa = [1, 2, 3, 4]", "game: uma must sum to zero"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_names_the_file_and_the_key(text, message, tmp_path):
    path = tmp_path / "club.toml"
    path.write_text(text, "utf-8")
    with pytest.raises(RulesError, match=rf"club\.toml': .*{re.escape(message)}"):
        Rules.load(path)


def test_a_file_reads_the_same_however_it_was_saved(tmp_path):
    path = tmp_path / "club.toml"
    text = "# Our rules\n" + CLUB.read_text("utf-8")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert {Rules.load(path)} == {Rules.load(CLUB)} != {Rules.from_toml(text + "alone = true")}
    path.write_bytes(text.encode("utf-16"))
    with pytest.raises(RulesError, match="TOML is UTF-8"):
        Rules.load(path)
    with pytest.raises(FileNotFoundError):
        Rules.load(tmp_path / "gone.toml")


def test_options_are_counted_from_the_file():
    rules = Rules(Rules.load(CLUB), open_tanyao=False)
    assert (rules.name, rules.preset, rules.rule_set) == ("Riichi Club", "riichi", "riichi")
    assert rules.to_json()["options"] == {"open_tanyao": False}
    assert pickle.loads(pickle.dumps(rules)) == rules
    assert Rules("changsha", birds=4).to_json() == {"preset": "changsha", "options": {"birds": 4}}


def test_a_file_may_start_from_a_preset_that_is_one():
    text = "base = 'changsha'\ndrop = ['all_258']\n[payments]\nbirds = 1\n" + pattern("chows = 4")
    rules = Rules.from_toml(text)
    won = pc.score("123456789m123p55s", "5s", rules, seat="south", round="east")
    assert [element.id for element in won.elements] == ["own"]
    assert (rules.options["birds"], rules.options["dealer_times"]) == (1, "7/6")
    assert len(rules.patterns) == len(Rules("changsha").patterns)


def test_a_ledger_and_a_saved_game_open_with_the_file_gone(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_bytes((ROOT / "examples/rules/turned_wild.toml").read_bytes())
    game = games.play(pc.Referee(Rules.load(path), seed=1, deals=4), moves=150)
    game.ledger(NAMES).save(tmp_path / "ledger.json")
    saved = json.dumps(game.to_json())
    path.unlink()
    again = pc.Referee.from_json(json.loads(saved))
    assert again.outcomes == game.outcomes != ()
    assert Ledger.load(tmp_path / "ledger.json") == again.ledger(NAMES)
    assert games.play(again).points == games.play(game).points


def test_what_was_stored_with_format_1_opens():
    stored = json.loads((ROOT / "tests/fixtures/rule_files_1.json").read_text("utf-8"))
    for case in stored["scores"]:
        rules = Rules.from_json(case["rules"])
        assert pickle.loads(case["pickle"].encode("latin-1")) == rules
        assert (
            pc.score(case["hand"], case["winning"], rules, **case["facts"]).total == case["total"]
        )
    ledger = Ledger.from_json(stored["ledger"])
    assert (ledger.totals, ledger.mismatches()) == (stored["totals"], {})
    assert list(pc.Referee.from_json(stored["game"]).points) == stored["points"]


def test_names_stay_text_in_pictures():
    rules = Rules.from_toml("name = '<b>&'\n" + pattern("", "name = '<script>'"))
    picture = str(
        pictures.svg(pc.score("123456789m123p55s", "5s", rules, seat="east", round="east"))
    )
    assert "&lt;script&gt;" in picture
    assert not re.search("<script>|<b>", picture)


def test_pure_refuses_a_house_form():
    with pytest.raises(RulesError, match="house form any_tiles"):
        pure.waits("2223455556667m", "changsha")
    assert pure.is_complete("11223344556677m", Rules("changsha", forms={"seven_pairs"}))
