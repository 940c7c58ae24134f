"""One round at a time, for Gymnasium."""

from typing import Any

import gymnasium

from .one_round import OneRound
from .server import Floats, Server, State, as_one_agent, round_seed


class Env(OneRound, gymnasium.Env[Floats, Any]):
    """The `settings` are `repeat`, `level`, `params` and `opponents`."""

    def __init__(self, scene: str, **settings: Any) -> None:
        self._server = Server(scene, **settings)
        bots = len(self._server.kinds)
        self.observation_space = self._server.observation_space(bots)
        self.action_space = self._server.action_space(bots)
        self.features = self._server.features
        self.action_names = self._server.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        outcome = self._server.reset({0: round_seed(seed, self.np_random)})
        return as_one_agent(outcome).observations[0], {}

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        observations, rewards, terminated, truncated = as_one_agent(self._server.step(action, {}))
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), {}

    def restore_state(self, state: State) -> Floats:
        """Goes back to a copy, and returns its observation."""
        observation: Floats = as_one_agent(self._server.restore(0, state)).observations[0]
        return observation
