"""Several agents in one round, for PettingZoo."""

from collections import Counter
from typing import Any

import numpy as np
import pettingzoo  # type: ignore[import-untyped]
from gymnasium import spaces
from gymnasium.utils import seeding

from .one_round import OneRound
from .server import Floats, Outcome, Server, State, round_seed

# How many guests Python plays, unless it is told.
USUAL_SEATS = {"agar": 4, "dogfight": 2}
USUAL_PARAMS = {"dogfight": {"ships": 4}}

Infos = dict[str, dict[str, Any]]


def name_agents(kinds: list[str]) -> list[str]:
    """A guest's only bot has the guest's name, and several are numbered after it."""
    so_far: Counter[str] = Counter()
    names = []
    for kind in kinds:
        names.append(kind if kinds.count(kind) == 1 else f"{kind}_{so_far[kind]}")
        so_far[kind] += 1
    return names


class ParallelEnv(OneRound, pettingzoo.ParallelEnv):  # type: ignore[misc]
    """Each bot of each of `seats` guests is an agent. The `settings` are as for `Env`."""

    def __init__(self, scene: str, seats: int | None = None, **settings: Any) -> None:
        if scene not in USUAL_SEATS:
            raise ValueError(f"there are parallel environments for {' and '.join(USUAL_SEATS)}")
        settings["params"] = USUAL_PARAMS.get(scene, {}) | dict(settings.get("params") or {})
        if seats is None:
            # An opponent in Dogfight takes one of its two fleets.
            seats = 1 if scene == "dogfight" and settings.get("opponents") else USUAL_SEATS[scene]
        self._server = Server(scene, 1, seats, **settings)
        self.metadata = {"name": f"mindcade_{scene}_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = name_agents(self._server.kinds)
        self.agents: list[str] = []
        names = self.possible_agents
        self.observation_spaces = {name: self._server.observation_space(1) for name in names}
        self.action_spaces = {name: self._server.action_space(1) for name in names}
        self.features = self._server.features
        self.action_names = self._server.action_names
        self._generator = seeding.np_random()[0]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _by_agent(self, row: Any) -> dict[str, Any]:
        """What each agent that is in play has in a row of them all."""
        pairs = zip(self.possible_agents, row, strict=True)
        return {name: value for name, value in pairs if name in self.agents}

    def _keep_those_in_play(self, outcome: Outcome) -> None:
        has_ended = zip(self.possible_agents, (outcome.terminated | outcome.truncated)[0])
        self.agents = [name for name, is_out in has_ended if not is_out]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Floats], Infos]:
        if seed is not None:
            self._generator = seeding.np_random(seed)[0]
        outcome = self._server.reset({0: round_seed(seed, self._generator)})
        self._keep_those_in_play(outcome)
        return self._by_agent(outcome.observations[0]), {name: {} for name in self.agents}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is given no action does nothing."""
        if strangers := actions.keys() - set(self.possible_agents):
            raise ValueError(f"there is no agent {strangers.pop()!r}")
        nothing = np.zeros(len(self.action_names), np.float32)
        outcome = self._server.step(
            [actions.get(name, nothing) for name in self.possible_agents], {}
        )
        reply = (
            self._by_agent(outcome.observations[0]),
            self._by_agent(outcome.rewards[0].tolist()),
            self._by_agent(outcome.terminated[0].tolist()),
            self._by_agent(outcome.truncated[0].tolist()),
        )
        infos: Infos = {name: {} for name in self.agents}
        self._keep_those_in_play(outcome)
        return (*reply, infos)

    def restore_state(self, state: State) -> dict[str, Floats]:
        """Goes back to a copy, and returns the observations of the agents that are in play."""
        outcome = self._server.restore(0, state)
        self._keep_those_in_play(outcome)
        return self._by_agent(outcome.observations[0])
