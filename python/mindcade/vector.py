"""A batch of rounds that are stepped in one exchange, for Gymnasium's `make_vec`."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .server import Floats, Path, Server, State, as_one_agent, round_seed

Array = NDArray[Any]


class VectorEnv(gymnasium.vector.VectorEnv[Floats, Array, Array]):
    """It plays just as `SyncVectorEnv` does: the step after an episode's end starts the next."""

    def __init__(self, scene: str, num_envs: int = 1, **settings: Any) -> None:
        if "max_episode_steps" in settings:
            raise ValueError(
                "a batch's episodes are shortened by its params, such as round_seconds"
            )
        self._server = Server(scene, num_envs, **settings)
        bots = len(self._server.kinds)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = self._server.observation_space(bots)
        self.single_action_space = self._server.action_space(bots)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.features = self._server.features
        self.action_names = self._server.action_names
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._has_ended = np.zeros(num_envs, np.bool_)

    def _round_seeds(self, seeds: Iterable[tuple[int, int | None]]) -> dict[int, int]:
        chosen = {}
        for env, seed in seeds:
            if seed is not None:
                self._generators[env] = seeding.np_random(seed)[0]
            chosen[env] = round_seed(seed, self._generators[env])
        return chosen

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """One seed is for the first round, and each of the others has one more than the last."""
        envs = range(self.num_envs)
        if isinstance(seed, Sequence):
            seeds = list(seed)
        else:
            seeds = [None if seed is None else int(seed) + env for env in envs]
        mask = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        wanted = [
            (env, own) for env, own, is_reset in zip(envs, seeds, mask, strict=True) if is_reset
        ]
        outcome = self._server.reset(self._round_seeds(wanted))
        self._has_ended &= ~mask
        return as_one_agent(outcome).observations, {}

    def step(self, actions: Array) -> tuple[Floats, Array, Array, Array, dict[str, Any]]:
        seeds = self._round_seeds((int(env), None) for env in np.flatnonzero(self._has_ended))
        observations, rewards, terminated, truncated = as_one_agent(
            self._server.step(actions, seeds)
        )
        self._has_ended = terminated | truncated
        return observations, rewards.astype(np.float64), terminated, truncated, {}

    def clone_state(self, env: int) -> State:
        """A copy of one round, which can be restored in any of them."""
        return self._server.copy(int(env))

    def restore_state(self, env: int, state: State) -> Floats:
        """Puts a copy in the place of one round, and returns its observation."""
        outcome = as_one_agent(self._server.restore(int(env), state))
        self._has_ended[env] = outcome.terminated[env] | outcome.truncated[env]
        observation: Floats = outcome.observations[env]
        return observation

    def result(self, env: int) -> dict[str, Any]:
        """One round's episode so far, as `mindcade sim --json` would print it."""
        return self._server.result(int(env))

    def save_replay(self, env: int, path: Path) -> None:
        """Saves one round's episode. One that has ended is there until the next step."""
        self._server.save_replay(int(env), path)

    def close_extras(self, **kwargs: Any) -> None:
        self._server.close()
