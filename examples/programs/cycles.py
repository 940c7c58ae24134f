"""A cycle that takes the open way with the longest straight ahead of it.

mindcade play cycles --watch --xray --program mine="python3 examples/programs/cycles.py"
"""

import json
import sys
from typing import Any

Json = dict[str, Any]
WAYS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def run(senses: Json, way: tuple[int, int]) -> int:
    """How many free squares there are in a straight line."""
    rows, (x, y) = senses["free"], senses["head"]
    length = 0
    while True:
        x, y = x + way[0], y + way[1]
        if not (0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == "."):
            return length
        length += 1


for line in sys.stdin:
    senses = json.loads(line)
    runs = {name: run(senses, way) for name, way in WAYS.items()}
    best = max(runs, key=runs.__getitem__)
    print(json.dumps({"move": WAYS[best], "say": f"I go {best}", "values": runs}), flush=True)
