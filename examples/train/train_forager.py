"""Trains a Forager with Stable-Baselines3's PPO, and saves its network for trained_forager.py.

pip install ./python stable-baselines3
python3 examples/train/train_forager.py forager.json
"""

import json
import sys
from collections.abc import Callable
from statistics import mean
from typing import Any

import gymnasium
import mindcade
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

# As our own learner does, it chooses a turn ten times a second.
REPEAT = 6
STEPS = 200_000
TEST_SEEDS = range(5001, 5051)


def make_env() -> gymnasium.Env[Any, Any]:
    return mindcade.Env("forager", repeat=REPEAT)


def mean_life(choose: Callable[[Any], Any]) -> float:
    """In seconds. An episode is cut off after five minutes."""
    env = mindcade.Env("forager", repeat=REPEAT)
    lives = []
    for seed in TEST_SEEDS:
        observation, _ = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, _ = env.step(choose(observation))
        lives.append(env.result()["ticks"] / 60)
    return float(mean(lives))


def main(path: str) -> None:
    envs = make_vec_env(make_env, n_envs=8, seed=1)
    model = PPO("MlpPolicy", envs, n_steps=256, batch_size=256, gamma=0.95, seed=1, device="cpu")
    model.learn(STEPS)

    # With the weights as plain numbers, the program needs no library, and starts at once.
    network = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    layers = [
        {"weights": layer.weight.tolist(), "biases": layer.bias.tolist()}
        for layer in network
        if hasattr(layer, "weight")
    ]
    with open(path, "w", encoding="utf-8") as file:
        json.dump({"repeat": REPEAT, "layers": layers}, file)

    dice = gymnasium.spaces.Discrete(5, seed=1)
    print(f"A random policy lives for {mean_life(lambda _: dice.sample()):.1f} s.")
    trained = mean_life(lambda observation: model.predict(observation, deterministic=True)[0])
    print(f"The trained one lives for {trained:.1f} s.")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "forager.json")
