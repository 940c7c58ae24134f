"""A fleet in which each ship turns to the nearest enemy, and fires ahead of it.

mindcade play dogfight --watch --xray --program mine="python3 examples/programs/dogfight.py"
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]
Vector = list[float]
BULLET_SPEED = 320
FIRE_RANGE = 300
TOO_CLOSE = 70
# It holds its fire if a friend is within this many metres of the line.
ROOM = 20


def cross(a: Vector, b: Vector) -> Vector:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def bearing(pose: Json, place: Vector) -> Vector:
    """How far right and down of the ship's nose a place is, in radians."""
    offset = [place[axis] - pose["position"][axis] for axis in range(3)]
    # Undoing the attitude, which is a quaternion, gives the offset as right, up and behind.
    *spin, w = pose["attitude"]
    once = cross(spin, offset)
    twice = cross(spin, once)
    right, up, behind = (offset[axis] + 2 * (twice[axis] - w * once[axis]) for axis in range(3))
    return [math.atan2(right, -behind), math.atan2(-up, math.hypot(right, behind))]


def fly(ship: Json, enemies: list[Json], friends: list[Json]) -> Json:
    here = ship["pose"]["position"]
    enemy = min(enemies, key=lambda enemy: math.dist(enemy["position"], here))
    distance = math.dist(enemy["position"], here)
    seconds = distance / BULLET_SPEED
    lead = [enemy["position"][axis] + enemy["velocity"][axis] * seconds for axis in range(3)]
    turn = bearing(ship["pose"], lead)

    def is_in_line(place: Vector) -> bool:
        metres = math.dist(place, here)
        return metres < distance and math.dist(bearing(ship["pose"], place), turn) * metres < ROOM

    has_shot = distance < FIRE_RANGE and math.hypot(*turn) < ship["gun_arc"]
    has_shot = has_shot and not any(
        is_in_line(friend["position"]) for friend in friends if friend["id"] != ship["id"]
    )
    if distance < TOO_CLOSE:
        return {"id": ship["id"], "move": [0, -1], "say": "I pull up, or we would collide"}
    return {
        "id": ship["id"],
        "move": [4 * angle for angle in turn],
        "aim": [angle / ship["gun_arc"] for angle in turn],
        "a": has_shot,
        "target": enemy["id"],
        # The rest is only for the X-ray.
        "say": "I have a shot" if has_shot else "I turn to the nearest enemy",
        "marks": [{"at": [round(part) for part in lead], "radius": 6, "line": True}],
    }


for line in sys.stdin:
    senses = json.loads(line)
    enemies = [ship for ship in senses["radar"]["ships"] if ship["team"] != senses["team"]]
    friends = [ship for ship in senses["radar"]["ships"] if ship["team"] == senses["team"]]
    ships = [fly(ship, enemies, friends) for ship in senses["ships"] if enemies]
    print(json.dumps({"ships": ships}), flush=True)
