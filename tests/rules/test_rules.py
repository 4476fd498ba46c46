"""Rules as values. What each option does to a score is tested with its rule set."""

import pytest

import pungchow
import pungchow as pc
from pungchow import PRESETS, Form, Rules, RulesError, is_complete

each_preset = pytest.mark.parametrize("rules", PRESETS, ids=repr)


@pytest.mark.parametrize(
    ("name", "special"),
    [
        ("mcr", "seven_pairs honours_knitted knitted_straight"),
        ("riichi", "seven_pairs"),
        ("hong_kong", ""),
        ("classical", ""),
        ("british", "all_pair_honours gates_of_heaven snake knitting triple_knitting"),
    ],
)
def test_each_rule_set_has_a_constant_and_its_forms(name, special):
    rules = getattr(pungchow, name.upper())
    assert (rules, rules.preset, rules.rule_set) == (Rules(name), name, name)
    assert rules.forms == {"standard", "thirteen_orphans", *special.split()}


@pytest.mark.parametrize("name", ["hong_kong", "Hong Kong", " HONG-KONG\n"])
def test_a_preset_is_named_as_people_type_it(name):
    assert Rules(name) == pungchow.HONG_KONG
    assert not is_complete("1122m3344p5566s77z", name)


@pytest.mark.parametrize(
    ("alias", "preset"),
    [
        ("tenhou", "riichi"),
        ("Japanese", "riichi"),
        ("majsoul", "mahjong_soul"),
        (" HK", "hong_kong"),
        ("Tenhou Sanma", "sanma"),
        ("majsoul-sanma", "mahjong_soul_sanma"),
    ],
)
def test_an_alias_gives_the_preset_under_its_own_name(alias, preset):
    assert Rules(alias).to_json() == Rules(preset).to_json()
    assert Rules(alias) == Rules(preset)


@each_preset
def test_giving_every_option_its_own_value_changes_nothing(rules):
    assert Rules(rules.preset, **rules.options) == rules
    assert repr(Rules(rules.preset, **rules.options)) == f"Rules({rules.preset!r})"


@each_preset
def test_each_flag_can_be_turned_over_and_back(rules):
    for name, value in rules.options.items():
        if isinstance(value, bool):
            changed = Rules(rules, **{name: not value})
            assert changed.options[name] is not value
            assert eval(repr(changed)) == Rules.from_json(changed.to_json()) == changed != rules
            assert Rules(changed, **{name: value}) == rules


@pytest.mark.parametrize("forms", [{"standard"}, [Form.STANDARD], ("standard", "standard")])
def test_forms_is_the_whole_set_allowed(forms):
    assert Rules("mcr", forms=forms).forms == {Form.STANDARD}


def test_rules_cannot_be_changed():
    rules = Rules("riichi")
    rules.options["open_tanyao"] = False
    assert rules.options["open_tanyao"] is True
    with pytest.raises(AttributeError):
        rules.forms = set()


def test_an_unknown_preset_is_refused_with_the_right_ones():
    for use in (Rules, lambda name: is_complete("11m", name)):
        with pytest.raises(RulesError, match="richi") as error:
            use("richi")
        assert all(rules.preset in str(error.value) for rules in PRESETS)


@each_preset
def test_an_unknown_option_is_refused_with_the_right_ones(rules):
    with pytest.raises(RulesError, match="kittens") as error:
        Rules(rules, kittens=True)
    assert all(name in str(error.value) for name in rules.options)


@pytest.mark.parametrize(
    ("preset", "options", "error"),
    [
        ("mcr", {"open_tanyao": False}, RulesError),
        ("mcr", {"forms": set()}, RulesError),
        ("mcr", {"forms": {"nine_pairs"}}, RulesError),
        ("mcr", {"forms": [1]}, TypeError),
        ("mcr", {"two_concealed_kongs": 7}, RulesError),
        ("riichi", {"open_tanyao": "no"}, TypeError),
        ("riichi", {"open_tanyao": 0}, TypeError),
        ("riichi", {"open_tanyao": None}, TypeError),
        ("riichi", {"multiple_wins": "three"}, RulesError),
        ("british", {"max_chows": 5}, RulesError),
        ("british", {"max_chows": -1}, RulesError),
        ("british", {"max_chows": 2**32 + 1}, RulesError),
        ("british", {"max_chows": 2**200}, RulesError),
        ("british", {"max_chows": 1.0}, TypeError),
        ("british", {"max_chows": True}, TypeError),
        ("hong_kong", {"seven_pairs": True, "forms": {"standard"}}, RulesError),
    ],
)
def test_a_bad_option_is_refused_by_name(preset, options, error):
    with pytest.raises(error, match=next(iter(options))):
        Rules(preset, **options)


@pytest.mark.parametrize("rules", [None, 1, b"mcr", {"preset": "mcr"}])
def test_other_types_are_not_rules(rules):
    with pytest.raises(TypeError, match="Rules"):
        is_complete("11m", rules)


def test_rules_describe_the_table():
    assert (pc.MCR.seats, pc.MCR.sets, pc.Hand("123m").sets) == (tuple(pc.Wind), 4, 4)
    assert [pc.MCR.source(giver, "south") for giver in ("east", "north", "west")] == list(pc.Source)
    with pytest.raises(pc.MahjongError, match="east cannot be both the giver and the taker"):
        pc.MCR.source("east", "east")


def test_a_void_suit_is_any_name_that_a_hand_takes_for_a_suit():
    words = {"m": "M craks 萬子", "p": "Dots bing ｐ", "s": "bamboo BAMS ソー"}
    for letter, names in words.items():
        for name in names.split():
            assert Rules("sichuan", void=f" {name} ").options["void"] == letter
    for name in ("z", "f", "", "east", "1m", "bamboo flower", "man pin"):
        with pytest.raises(RulesError, match=r"option void: unknown suit .* choose from m, p, s"):
            Rules("sichuan", void=name)
