"""A cell that runs from danger, chases what it can eat, and otherwise grazes.

mindcade play agar --watch --xray --program mine="python3 examples/programs/agar.py"
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]
EAT_RATIO = 1.3
DANGER_GAP = 110


def decide(senses: Json) -> Json:
    me = senses["me"]["biggest"]

    def gap(thing: Json) -> float:
        radius: float = thing.get("radius", 0)
        return math.dist(thing["position"], me["position"]) - radius - 5 * math.sqrt(me["mass"])

    def go(sign: int, thing: Json, words: str, tone: str) -> Json:
        way = [sign * (a - b) for a, b in zip(thing["position"], me["position"], strict=True)]
        return {
            "move": way,
            # The rest is only for the X-ray.
            "say": words,
            "values": {"mass": round(senses["mass"]), "cells in sight": len(senses["cells"])},
            "marks": [
                {
                    "at": [round(part) for part in thing["position"]],
                    "radius": 20,
                    "line": True,
                    "tone": tone,
                }
            ],
        }

    threats = [cell for cell in senses["cells"] if cell["mass"] > me["mass"] * 1.2]
    prey = [cell for cell in senses["cells"] if cell["mass"] * EAT_RATIO < me["mass"]]
    if threats and gap(min(threats, key=gap)) < DANGER_GAP:
        return go(-1, min(threats, key=gap), "that cell could eat me", "danger")
    if prey:
        return go(1, min(prey, key=gap), "I could eat that cell", "reward")
    if senses["food"]:
        return go(1, min(senses["food"], key=gap), "all is quiet, so I graze", "food")
    return go(1, {"position": [1200, 780]}, "I see nothing, so I head inwards", "quiet")


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
