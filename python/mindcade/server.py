"""One running `mindcade serve`, which holds a batch of rounds. All three kinds of environment use it."""

from __future__ import annotations

import contextlib
import json
import math
import operator
import os
import shutil
import subprocess
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

PROTOCOL = 1
SEED_LIMIT = 2**64
FLOAT = np.dtype("<f4")
# An environment has one bot for each agent, and an episode of Forager is at most five minutes.
DEFAULT_PARAMS: dict[str, dict[str, Param]] = {
    "agar": {"guests": 1},
    "dogfight": {"ships": 1},
    "forager": {"watch_minutes": 5},
}

Floats = NDArray[np.float32]
Path = str | os.PathLike[str]
Param = float | bool | str


class MindcadeError(RuntimeError):
    """The program could not be started, or has refused something."""


@dataclass(frozen=True, eq=False)
class State:
    """A copy of a round. It can be restored any number of times, in the environment that made it."""

    server: Server
    number: int


class Outcome(NamedTuple):
    """Each has a row for each round, and in that a column for each agent."""

    observations: Floats
    rewards: Floats
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


def find_program() -> str:
    named = os.environ.get("MINDCADE")
    program = shutil.which(named or "mindcade")
    if program is None:
        fault = f"MINDCADE is {named!r}, which is no program" if named else "it is not on the PATH"
        raise MindcadeError(f"cannot find mindcade: {fault}. Set MINDCADE to its path")
    return program


def round_seed(seed: int | None, generator: np.random.Generator) -> int:
    """A seed that is given is the round's own, so that it is the round of `mindcade sim --seed`."""
    if seed is not None and not 0 <= seed < SEED_LIMIT:
        raise ValueError(f"a seed is from 0 to {SEED_LIMIT - 1}, and not {seed}")
    return int(generator.integers(SEED_LIMIT, dtype=np.uint64) if seed is None else seed)


def as_list(paths: Path | Sequence[Path]) -> list[Path]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with contextlib.suppress(OSError):
        process.__exit__(None, None, None)


class Server:
    def __init__(
        self,
        scene: str,
        envs: int = 1,
        seats: int = 1,
        *,
        repeat: int = 1,
        level: Path | None = None,
        params: Mapping[str, Param] | None = None,
        opponents: Path | Sequence[Path] = (),
        render_mode: None = None,
    ) -> None:
        repeat = operator.index(repeat)
        if not 1 <= repeat <= 1_000_000:
            raise ValueError(f"repeat is a whole number of ticks from 1, and not {repeat!r}")
        if render_mode is not None:
            raise ValueError("there is no rendering; call save_replay, and open the file instead")
        command = [find_program(), "serve", f"--envs={envs}", f"--seats={seats}", scene]
        command += [f"--brain={os.fspath(brain)}" for brain in as_list(opponents)]
        if level is not None:
            command.append(f"--level={os.fspath(level)}")
        for name, value in (DEFAULT_PARAMS.get(scene, {}) | dict(params or {})).items():
            command.append(f"--set={name}={str(value).lower()}")

        pipe = subprocess.PIPE
        # In a session of its own, it outlasts a Ctrl-C that the caller catches.
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self.close = weakref.finalize(self, stop, self._process)
        self._is_in_step = True
        self._has_reset = False
        self._unwanted: list[int] = []

        greeting = self._read_line()
        if greeting["protocol"] != PROTOCOL:
            raise MindcadeError(f"{command[0]} and this package are from different releases")
        self.envs, self.repeat = envs, repeat
        self.kinds: list[str] = greeting["agents"]
        self.features: dict[str, slice] = {}
        self._size = 0
        for feature in greeting["features"]:
            self.features[feature["name"]] = slice(self._size, self._size + feature["size"])
            self._size += feature["size"]
        self._is_choice = "choice" in greeting["actions"]
        self.action_names: list[str] = greeting["actions"]["choice" if self._is_choice else "axes"]

    def observation_space(self, agents: int) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (agents * self._size,), np.float32)

    def action_space(self, agents: int) -> spaces.Space[Any]:
        if self._is_choice:
            return spaces.Discrete(len(self.action_names))
        return spaces.Box(-1, 1, (agents * len(self.action_names),), np.float32)

    def reset(self, seeds: Mapping[int, int]) -> Outcome:
        """Starts some of the rounds afresh, and leaves the others as they are."""
        self._has_reset = True
        return self._exchange({"step": {"ticks": 0, "resets": seeds}})

    def step(self, actions: ArrayLike, seeds: Mapping[int, int]) -> Outcome:
        """The same, but the others each take their actions."""
        if not self._has_reset:
            raise ResetNeeded("call reset before step")
        numbers = np.asarray(actions, FLOAT).ravel()
        names = self.action_names
        wanted = self.envs * len(self.kinds) * (1 if self._is_choice else len(names))
        if numbers.size != wanted:
            raise ValueError(f"the actions are {wanted} numbers in all, and not {numbers.size}")
        if not np.isfinite(numbers).all():
            raise ValueError("an action must be finite")
        if self._is_choice and (numbers != numbers.round().clip(0, len(names) - 1)).any():
            raise ValueError(f"an action is a whole number from 0 to {len(names) - 1}")
        return self._exchange({"step": {"ticks": self.repeat, "resets": seeds}}, numbers.tobytes())

    def copy(self, env: int) -> State:
        unwanted = [self._unwanted.pop() for _ in range(len(self._unwanted))]
        state = State(self, self._ask({"copy": {"env": env, "forget": unwanted}}))
        weakref.finalize(state, self._unwanted.append, state.number)
        return state

    def restore(self, env: int, state: State) -> Outcome:
        if state.server is not self:
            raise ValueError("a state can be restored only in the environment that made it")
        return self._exchange({"restore": {"env": env, "copy": state.number}})

    def result(self, env: int) -> dict[str, Any]:
        result: dict[str, Any] = self._ask({"result": {"env": env}})
        return result

    def save_replay(self, env: int, path: Path) -> None:
        self._ask({"save": {"env": env, "path": os.path.abspath(path)}})

    def _read_line(self) -> Any:
        line = self._replies.readline()
        if not line:
            assert self._process.stderr
            words = self._process.stderr.read().decode(errors="replace").strip()
            self.close()
            raise MindcadeError(words.removeprefix("error: ") or "mindcade has stopped")
        return json.loads(line)

    def _ask(self, request: object, actions: bytes = b"", then: bytearray | None = None) -> Any:
        """Returns the reply, and fills `then` with the bytes that follow it."""
        if not self.close.alive:
            raise MindcadeError("this environment has been closed")
        if not self._is_in_step:
            raise MindcadeError("an earlier call was interrupted; make a new environment")
        self._is_in_step = False
        # If it has gone, reading will tell why.
        with contextlib.suppress(OSError):
            self._requests.write(json.dumps(request).encode() + b"\n" + actions)
            self._requests.flush()
        reply = self._read_line()
        if then is not None and "ok" in reply:
            if self._replies.readinto(then) < len(then):  # type: ignore[attr-defined]
                raise MindcadeError("mindcade has stopped")
        self._is_in_step = True
        if "error" in reply:
            raise MindcadeError(reply["error"])
        return reply["ok"]

    def _exchange(self, request: object, actions: bytes = b"") -> Outcome:
        # Each observation is followed by its reward and its two flags.
        shape = (self.envs, len(self.kinds), self._size + 3)
        received = bytearray(math.prod(shape) * FLOAT.itemsize)
        self._ask(request, actions, received)
        rows = np.frombuffer(received, FLOAT).reshape(shape)
        return Outcome(rows[..., :-3].copy(), rows[..., -3], rows[..., -2] > 0, rows[..., -1] > 0)


def as_one_agent(outcome: Outcome) -> Outcome:
    """For Gymnasium, which has one agent: it steers all the bots, until the last is out."""
    observations, rewards, terminated, truncated = outcome
    is_terminated = terminated.all(axis=1)
    return Outcome(
        observations.reshape(len(observations), -1),
        rewards.mean(axis=1),
        np.asarray(is_terminated),
        np.asarray(truncated.any(axis=1)),
    )
