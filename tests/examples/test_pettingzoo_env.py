"""The PettingZoo example."""

import pytest

import pungchow as pc

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test

from pettingzoo_env import MahjongEnv


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("preset", ["riichi", "sanma", "sichuan_online"])
def test_the_pettingzoo_example_passes_its_api_test(preset):
    env = MahjongEnv(preset)
    api_test(env, num_cycles=200)
    assert env.game.rules == pc.Rules(preset)
