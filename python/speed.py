"""Times the vector environments beside their yardsticks. Run it through `scripts/bench python`."""

import json
import os
import subprocess
import time
from statistics import median
from typing import Any

import gymnasium

import mindcade

TURNS = 5


def steps_a_second(batch: gymnasium.vector.VectorEnv[Any, Any, Any], steps: int) -> float:
    """With random actions, which are drawn beforehand, and with the resets that they lead to."""
    batch.reset(seed=1)
    batch.action_space.seed(1)
    actions = [batch.action_space.sample() for _ in range(steps)]
    began = time.perf_counter()
    for action in actions:
        batch.step(action)
    return batch.num_envs * steps / (time.perf_counter() - began)


def sim_ticks_a_second(ticks: int) -> float:
    """The usual round, which has one bot fewer than the environment's."""
    line = f"sim agar --ticks {ticks} --timing --json"
    printed = subprocess.check_output([os.environ["MINDCADE"], *line.split()])
    return 1e6 / float(json.loads(printed)["tick_us"]["mean"])


def row(name: str, pairs: list[tuple[float, float]], yardstick: str) -> tuple[str, str]:
    ours, theirs = (median(each) for each in zip(*pairs, strict=True))
    ratio = median(own / other for own, other in pairs)
    return name, f"{ours:,.0f} steps a second: {ratio:.2f} times the {theirs:,.0f} of {yardstick}"


def main() -> None:
    foragers = mindcade.VectorEnv("forager", 256)
    poles = gymnasium.make_vec("CartPole-v1", 256, vectorization_mode="sync")
    arenas = mindcade.VectorEnv("agar", 64)
    foraging = [(steps_a_second(foragers, 3000), steps_a_second(poles, 300)) for _ in range(TURNS)]
    eating = [(steps_a_second(arenas, 1800), sim_ticks_a_second(1800)) for _ in range(TURNS)]
    rows = [
        row("256 Foragers from Python", foraging, "256 CartPoles under `SyncVectorEnv`"),
        row("64 Cell Arenas from Python", eating, "`sim agar`"),
    ]
    print(json.dumps(rows))


if __name__ == "__main__":
    main()
