"""A creature that turns to the nearest food in sight, and circles when it sees none.

mindcade play forager --watch --xray --program mine="python3 examples/programs/forager.py"
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]
SIGHT_RANGE = 300
FAN = math.radians(60)


def decide(senses: Json) -> Json:
    heading = math.atan2(senses["heading"][1], senses["heading"][0])
    distance = min(senses["food"])
    if distance == SIGHT_RANGE:
        return {"move": [math.cos(heading + 1), math.sin(heading + 1)], "say": "I see no food"}
    sector = senses["food"].index(distance)
    angle = heading + FAN * ((sector + 0.5) / len(senses["food"]) - 0.5)
    way = [math.cos(angle), math.sin(angle)]
    return {
        "move": way,
        # The rest is only for the X-ray.
        "say": "that food is nearest",
        "values": {"sector": sector, "distance": round(distance)},
        "marks": [{"offset": [round(distance * part) for part in way], "radius": 10, "line": True}],
    }


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
