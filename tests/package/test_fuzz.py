"""The first cases of each fuzz target, and the faults that longer runs have found."""

import pytest

from fuzz import TARGETS, run_case
from pungchow import Hand, NotationError, Rules, RulesError

CASES = 3000


@pytest.mark.parametrize("target", TARGETS)
def test_first_cases_find_no_fault(target):
    accepted = sum(run_case(target, number) for number in range(CASES))
    # A target whose inputs were all refused, or all let in, would check half of what it should.
    assert 0.1 < accepted / CASES < 0.9


@pytest.mark.parametrize("preset", ["hong_kong", "classical"])
def test_rules_cannot_lose_their_last_form(preset):
    with pytest.raises(RulesError, match="at least one form"):
        Rules(Rules(preset, forms={"seven_pairs"}), seven_pairs=False)


@pytest.mark.parametrize(("surrogates", "position"), [(998, 2), (999, 1000)])
def test_a_lone_surrogate_counts_as_one_character(surrogates, position):
    with pytest.raises(NotationError) as refusal:
        Hand("1m" + "\ud800" * surrogates)
    assert refusal.value.position == position
