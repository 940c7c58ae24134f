"""Plays the network that train_forager.py has saved, and shows the X-ray what it makes of each turn.

mindcade play forager --watch --xray --program ppo="python3 examples/train/trained_forager.py forager.json"
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]
SIGHT_RANGE = 300
# How far to one side of its heading to push the stick for each of the five actions, in radians.
TURNS = {"hard left": -0.21, "left": -0.07, "ahead": 0.0, "right": 0.07, "hard right": 0.21}


def scores(layers: list[Json], senses: Json) -> list[float]:
    """The network's output, for the same observation as the environment gives."""
    distances = senses["food"] + senses["wall"] + senses["poison"] + senses["hunter"]
    values: list[float] = [1 - distance / SIGHT_RANGE for distance in distances]
    for depth, layer in enumerate(layers):
        inputs = [math.tanh(value) for value in values] if depth > 0 else values
        rows = zip(layer["weights"], layer["biases"], strict=True)
        values = [bias + sum(map(float.__mul__, weights, inputs)) for weights, bias in rows]
    return values


with open(sys.argv[1], encoding="utf-8") as file:
    policy = json.load(file)

for tick, line in enumerate(sys.stdin):
    senses = json.loads(line)
    if tick % policy["repeat"] == 0:
        rated = dict(zip(TURNS, scores(policy["layers"], senses), strict=True))
    turn = max(rated, key=rated.__getitem__)
    angle = math.atan2(senses["heading"][1], senses["heading"][0]) + TURNS[turn]
    answer = {"move": [math.cos(angle), math.sin(angle)], "say": f"I go {turn}", "values": rated}
    print(json.dumps(answer), flush=True)
