"""A survivor that calls at each house it sees. docs/survivor.md has the protocol.

mindcade sim zombies -- python3 examples/survivor.py
"""

import json
import math
import random
import sys
from typing import Any

Json = dict[str, Any]
visited: set[int] = set()
stops: list[list[float]] = []
dice = random.Random(1)


def hands(me: Json) -> Json:
    """Uses up what is needed, and throws out garbage."""
    for slot, item in enumerate(me["inventory"]):
        if item and item["kind"] == "garbage":
            return {"drop": slot}
        if item and item["kind"] != "gun":
            level = me["health" if item["kind"] == "medkit" else "energy"]
            if level + item["strength"] <= 10:
                return {"use": slot}
    return {}


def decide(me: Json) -> Json:
    def offset(place: list[float]) -> list[float]:
        return [place[0] - me["pos"][0], place[1] - me["pos"][1]]

    for house in me["houses"]:
        if house["id"] not in visited:
            visited.add(house["id"])
            stops[:0] = [[x + 2 for x in house["min"]], [x - 2 for x in house["max"]]]
    if stops and math.dist(stops[-1], me["pos"]) < 2:
        stops.pop()
    if not stops:
        visited.clear()
        stops.append([dice.uniform(2, side - 2) for side in me["bounds"]["max"]])

    answer = hands(me)
    if me["items"] and None in me["inventory"]:
        item = me["items"][0]
        if math.dist(item["pos"], me["pos"]) < 1.4:
            answer = {"grab": item["id"]}
        elif item["pos"] not in stops:
            stops.append(item["pos"])
    way = offset(me["next_point"] or me["pos"])
    answer |= {"move": [10 * x for x in way], "face": way, "towards": stops[-1]}

    if me["zombies"] and math.dist(me["zombies"][0]["pos"], me["pos"]) < 7:
        x, y = offset(me["zombies"][0]["pos"])
        guns = [n for n, item in enumerate(me["inventory"]) if item and item["kind"] == "gun"]
        miss = abs(me["facing"][0] * y - me["facing"][1] * x)
        if guns and me["can_fire"] and miss < 0.3:
            return {"use": guns[0]}
        answer |= {"face": [x, y] if guns else way, "run": not guns}
    return answer


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
