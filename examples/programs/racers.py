"""A car that steers towards the side with more room, and slows for a wall ahead.

mindcade play racers --watch --xray --program mine="python3 examples/programs/racers.py"
"""

import json
import math
import sys


def clamp(value: float) -> float:
    return max(-1.0, min(1.0, value))


def stick(steer: float, gas: float) -> list[float]:
    """Up is the throttle. A stick moves in a circle, so a corner is brought in to its rim."""
    scale = max(abs(steer), abs(gas)) / (math.hypot(steer, gas) or 1)
    return [steer * scale, -gas * scale]


for line in sys.stdin:
    senses = json.loads(line)
    rays = senses["rays"]
    left, ahead, right = sum(rays[:3]), rays[3], sum(rays[4:])
    wanted = 22 + 0.7 * ahead
    steer = clamp(2 * (right - left) / (right + left))
    gas = clamp((wanted - senses["speed"]) / 4)
    values = {"room left": left, "room right": right, "wanted speed": wanted}
    print(json.dumps({"move": stick(steer, gas), "values": values}), flush=True)
