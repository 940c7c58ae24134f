"""A runner that takes the shortest way to a spark, and keeps off squares that are near a chaser.

mindcade play maze --watch --xray --program mine="python3 examples/programs/maze.py"
"""

import json
import math
import sys
from collections import deque
from typing import Any

Json = dict[str, Any]
WAYS = {"u": (0, -1), "r": (1, 0), "d": (0, 1), "l": (-1, 0)}
WARY_SQUARES = 1.5


def decide(senses: Json) -> Json:
    body, width = senses["body"], senses["maze"]["size"][0]
    x, y = body["square"]
    # Between two squares, its next chance to turn is at the one ahead.
    start = (x + body["heading"][0], y + body["heading"][1]) if body["progress"] else (x, y)
    threats = [chaser["body"]["square"] for chaser in senses["chasers"] if not chaser["is_afraid"]]

    # A breadth-first search, which notes for each square the first step that leads to it.
    first_steps = {start: (0, 0)}
    queue = deque([start])
    while queue:
        x, y = square = queue.popleft()
        if square != start and senses["pickups"][y * width + x]:
            mark = {"at": square, "radius": 0.4, "tone": "food"}
            return {"move": first_steps[square], "say": "that spark is nearest", "marks": [mark]}
        for letter in senses["maze"]["exits"][y * width + x]:
            way = WAYS[letter]
            beyond = (x + way[0], y + way[1])
            is_safe = all(math.dist(beyond, threat) > WARY_SQUARES for threat in threats)
            if is_safe and beyond not in first_steps:
                first_steps[beyond] = way if square == start else first_steps[square]
                queue.append(beyond)
    return {"move": first_steps[square], "say": "no spark is safe, so I go as far as I can"}


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
