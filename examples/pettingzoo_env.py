"""A PettingZoo environment for any rule set: `MahjongEnv("riichi")`. Copy it and change it."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import pungchow as pc
from pungchow import training


class MahjongEnv(AECEnv):  # type: ignore[misc]  # PettingZoo declares no types.
    """One episode is a game of `deals` hands. A reward is a change in a player's points."""

    metadata: ClassVar[dict[str, Any]] = {"name": "pungchow_v0", "render_modes": []}

    def __init__(self, rules: pc.Rules | str = "riichi", deals: int | None = 1) -> None:
        super().__init__()
        self.rules = pc.Rules(rules)
        self.deals = deals
        self.actions = training.actions(rules)
        self.possible_agents = [f"player_{number}" for number in range(len(self.rules.seats))]
        self.seeds = np.random.default_rng()
        observation = {
            "observation": spaces.Box(0, 255, (len(training.planes(rules)), 34), np.uint8),
            "action_mask": spaces.Box(0, 1, (len(self.actions),), np.int8),
        }
        self.observation_spaces = {a: spaces.Dict(dict(observation)) for a in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.seeds = np.random.default_rng(seed)
        self.game = pc.Referee(self.rules, seed=self.seeds.bytes(32), deals=self.deals)
        self.paid = self.game.points
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_act[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        planes, mask = training.encode(self.game.view(self.possible_agents.index(agent)))
        return {"observation": planes, "action_mask": mask.view(np.int8)}

    def step(self, action: int) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[self.agent_selection] = 0
        self.game.act(self.game.to_act[0], self.actions[action])
        points = self.game.points
        gains = (now - before for now, before in zip(points, self.paid, strict=True))
        self.rewards = dict(zip(self.agents, gains, strict=True))
        self.paid = points
        self._accumulate_rewards()
        if self.game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self.game.to_act[0]]
