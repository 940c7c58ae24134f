"""Measures the program, and the techniques beside their peers. Run it through scripts/bench."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

# Microseconds a tick, and megabytes.
Cost = tuple[float, float]
Rows = Iterator[tuple[str, str]]
REPEATS = 5
# Mesa then takes every GL call and rasterises nothing. With its own thread, it would crash.
NO_RASTERISING = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
# Each scene's population, and the ticks for which most of it is still there.
POPULATIONS = [
    ("agar", "drifters", 20, 3600),
    ("dogfight", "ships", 50, 1200),
    ("zombies", "zombies", 20, 600),
    ("flock", "boids", 3000, 600),
    ("crowd", "agents", 5000, 2400),
    ("qgraph", "nodes", 24, 1800),
]
BRAIN = """format = 1
scene = "agar"
name = "measured"
[tree]
selector = [
  {{ sequence = ["{}", "evade"] }},
  {{ sequence = ["{}", "pursue"] }},
  {{ sequence = ["{}", "seek_food"] }},
  "wander",
]"""
PLAIN_CONDITIONS = ["bigger_near", "prey_near", "food_near"]
# These read senses first, and yet always decide alike, so that both brains play the same round.
ALIKE_EXPRESSIONS = [
    "not threat_distance < 0 and bigger_near",
    "not prey_mass / mass > 2 and prey_near",
    "not min(food_distance, wall_distance) + seconds_left < 0 and food_near",
]
# The second column of four lines: one thread, two, the peer, and its ratio to the first.
MEDIAN = r".*?\d (?:ms|x) +(\S+) (?:ms|x)"
MEDIANS = 4 * MEDIAN
# For each file in benches/: a row's name, its words, and the pattern that fills in each {}.
PEERS = {
    "tree": [
        (
            f"A tick of a {kind} behaviour tree",
            "{} ns, against {} for bonsai-bt: {} times as fast",
            rf"{kind}: mindcade +(\S+).*?bonsai-bt +(\S+).*?ratio +(\S+)",
        )
        for kind in ("reactive", "stateful")
    ],
    "adversarial": [
        (
            "Five openings of Connect Four, nine moves deep",
            "{} ms, against {} for `minimax`, or {} with its countermoves: {} times as fast",
            f"depth 9{MEDIANS}",
        ),
        (
            "25,000 playouts of Connect Four",
            "{} ms, against {} for treant: {} times as fast",
            "playouts" + 3 * MEDIAN,
        ),
    ],
    "flock": [
        (
            "100,000 boids",
            "{} ms, or {} on two threads, against {} with kiddo: {} times as fast",
            f"100000 boids{MEDIANS}",
        ),
    ],
    "crowd": [
        (
            f"{count:,} walkers",
            "{} ms, or {} on two threads, against {} for dodgy_2d with kiddo: {} times as fast",
            f"{count} walkers{MEDIANS}",
        )
        for count in (5000, 20000)
    ],
    "grid": [
        (
            "A query on Moving AI maps",
            (
                "Our A\\* is {} times as fast as `pathfinding`'s A\\*. Against that same A\\*, "
                "JPS is {} times as fast and JPS+ {}, but they are other algorithms"
            ),
            r"A\*: (\S+).*?JPS: (\S+).*?JPS\+: (\S+)",
        ),
    ],
    "graph": [
        (
            f"The general A\\* ({name})",
            "{} µs for `pathfinding`'s, and {} for ours: {} times as fast, or {} with numbered nodes",
            rf"{name}: pathfinding (\S+) µs, ours (\S+) µs: (\S+) x.*?µs: (\S+) x",
        )
        for name in ("hex grid", "waypoints")
    ],
    "hpa": [
        (
            "The longest tenth of the queries on six 512 by 512 maps",
            "`hpa` is {} times as fast as our A\\*, for paths {} longer",
            r"hpa: (\S+) x, as a geometric mean, and (\S+) longer",
        ),
    ],
    "navmesh": [
        (
            "A navmesh among 200 boxes",
            "Built in {} ms, or {} with a radius, or {} with round corners",
            r"corner: (\S+).*?corner: (\S+).*?corner: (\S+)",
        ),
        (
            "A query on it",
            "`exact` {} µs, and `funnel` {} for paths {} longer, against {} for polyanya",
            r"exact +(\S+).*?funnel +(\S+).*?paths (\S+).*?polyanya +(\S+)",
        ),
    ],
    "rules": [
        (
            "A change among 200 rules and 10,000 facts",
            "{} µs: {} times as fast as a naive matcher, or {} if that skips untouched rules",
            r"firing +(\S+).*?(\d+)x.*?(\d+)x",
        ),
    ],
}


@dataclass
class Run:
    seconds: float
    megabytes: float
    printed: Any


def run(line: str, **variables: str) -> Run:
    """Runs the program through GNU time, since a child of this one would inherit its memory."""
    began = time.perf_counter()
    command = ["/usr/bin/time", "--format=%M", sys.argv[1], *line.split()]
    env = {**os.environ, **variables}
    done = subprocess.run(command, capture_output=True, text=True, check=True, env=env)
    seconds, printed = time.perf_counter() - began, json.loads(done.stdout or "null")
    return Run(seconds, int(done.stderr.split()[-1]) * 1024 / 1e6, printed)


def tick_cost(flags: str, seed: int) -> Cost:
    done = run(f"sim {flags} --seed {seed + 1} --timing --json")
    return done.printed["tick_us"]["mean"], done.megabytes


def medians(costs: Iterable[Cost]) -> Cost:
    times, sizes = zip(*costs, strict=True)
    return median(times), median(sizes)


def cost(flags: str) -> Cost:
    return medians(tick_cost(flags, seed) for seed in range(REPEATS))


def growth(flags: str, count: int, seed: int) -> tuple[Cost, Cost]:
    """A population's cost, and how many times that ten times as many cost.

    A shared machine changes speed by the second, so the short runs surround the long one.
    """
    costs = [tick_cost(f"{flags}{size}", seed) for size in [count] * 5 + [10 * count] + [count] * 5]
    many = costs.pop(5)
    time_taken, memory = (mean(each) for each in zip(*costs, strict=True))
    return (time_taken, memory), (many[0] / time_taken, many[1] / memory)


def launch_seconds() -> float:
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(sys.argv[1], stderr=pipe, env={**os.environ, "MINDCADE_LOG": "1"}) as app:
        next(line for line in app.stderr or [] if b"menu" in line)
        app.kill()
        return time.perf_counter() - began


def scenes() -> Rows:
    yield "From launch to the menu", f"{median(launch_seconds() for _ in range(REPEATS)):.2f} s"
    for scene in run("list --json").printed["scenes"]:
        shot = f"shot {scene['name']} --tick 2400 --out {os.environ['MINDCADE_HOME']}/a.png"
        shots = [shot, f"{shot} --xray"]
        both = [[run(f"{it} --timing", **NO_RASTERISING) for _ in range(3)] for it in shots]
        plain, xray = (median(it.printed["frame_us"]["p99"] for it in runs) / 1e3 for runs in both)
        # By the last of those frames, a round may have reached its results.
        early = [run(f"{it.replace('2400', '300')} --timing", **NO_RASTERISING) for it in shots]
        calls = max(it.printed["draw_calls"] for runs in [*both, early] for it in runs)
        memory = max(run(it).megabytes for it in shots)
        words = f"{plain:.2f} ms, or {xray:.2f} in X-ray; {calls} draw calls; {memory:.0f} MB"
        yield f"A frame of {scene['title']}", words


def scaling() -> Rows:
    for scene, key, count, ticks in POPULATIONS:
        flags = f"{scene} --ticks {ticks} --threads 1 --set {key}="
        seeds = [growth(flags, count, seed) for seed in range(REPEATS)]
        few, times = (medians(each) for each in zip(*seeds, strict=True))
        yield (
            f"`{scene}`, from {count:,} {key} to {10 * count:,}",
            f"From {few[0]:,.1f} µs a tick, {times[0]:.1f} times the time"
            f" and {times[1]:.1f} times the memory",
        )


def rounds() -> Rows:
    for flags in ("agar", "zombies", "zombies --level endless", "forager"):
        yield f"`sim {flags}`", f"{1e6 / 60 / cost(flags)[0]:,.0f} times real time"
    for flags in ("flock --set boids=100000 --ticks 300", "crowd --set agents=20000 --ticks 2400"):
        tick, memory = cost(f"{flags} --threads 2")
        yield f"`sim {flags}`", f"{tick / 1e3:.1f} ms a tick on two threads, in {memory:.0f} MB"
    for flags in ("agar", "agar --set drifters=2000"):
        history = run(f"sim {flags} --history --json").printed["history"]
        seek, kept = history["seek_ms"], history["megabytes"]
        words = f"{seek['mean']:.1f} ms on average and at most {seek['max']:.1f}, in {kept:.0f} MB"
        yield f"A seek in `{flags}`", words
    # With no mutation, every car is a copy of the champion, and drives its whole lap.
    for name, flags in (
        ("as they evolve", ""),
        ("that all finish", "--level tests/stored/1/champion.toml --set mutation=0"),
    ):
        line = f"sim racers {flags} --set generations=60 --threads 1 --json --seed"
        seconds = median(run(f"{line} {seed + 1}").seconds for seed in range(REPEATS))
        yield f"A generation of 100 cars {name}", f"{seconds / 60 * 1e3:.0f} ms on one thread"
    line = "tournament agar --seeds 1..30 --json --threads"
    gain = median(run(f"{line} 1").seconds / run(f"{line} 2").seconds for _ in range(3))
    yield "A tournament on two threads", f"{gain:.2f} times as fast as on one"


def workshop() -> Rows:
    home = os.environ["MINDCADE_HOME"]
    # The picture waits for the whole ladder.
    shot = f"shot workshop --tick 0 --out {home}/a.png"
    seconds = median(run(shot, **NO_RASTERISING).seconds for _ in range(3))
    yield "The 40 rounds of Cell Arena's ladder", f"{seconds:.1f} s"

    costs = []
    for conditions in (PLAIN_CONDITIONS, ALIKE_EXPRESSIONS):
        with open(f"{home}/brain.toml", "w", encoding="utf-8") as file:
            file.write(BRAIN.format(*conditions))
        alone = " ".join(f"--set {kind}=0" for kind in ("fsm", "tree", "influence", "drifters"))
        costs.append(cost(f"agar --brain {file.name} --set guests=30 {alone} --threads 1")[0])
    plain, worked = costs
    words = f"{worked / plain:.2f} times the {plain:.1f} µs a tick of thirty without"
    yield "Thirty bots whose every condition is an expression", words


def league() -> Rows:
    home = os.environ["MINDCADE_HOME"]
    os.mkdir(f"{home}/class")
    for number in range(30):
        with open(f"{home}/class/{number}.toml", "w", encoding="utf-8") as file:
            file.write(BRAIN.format(*PLAIN_CONDITIONS).replace("measured", f"entry{number}"))
    line = f"league agar {home}/class --set round_seconds=20 --json"
    few, many = (run(f"{line} --seeds 1..{seeds} --out {home}/{seeds}") for seeds in (20, 200))
    yield (
        "A league of thirty, from 100 rounds of 20 s to 1,000",
        f"From {few.seconds:.1f} s and {few.megabytes:.0f} MB, {many.seconds / few.seconds:.1f}"
        f" times the time and {many.megabytes / few.megabytes:.1f} times the memory",
    )


def python() -> Rows:
    venv = f"{os.environ['MINDCADE_HOME']}/venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([f"{venv}/bin/pip", "install", "-q", "./python"], check=True, stdout=sys.stderr)
    env = {**os.environ, "MINDCADE": os.path.abspath(sys.argv[1])}
    yield from json.loads(
        subprocess.check_output([f"{venv}/bin/python", "python/speed.py"], env=env)
    )


def web() -> Rows:
    subprocess.run(["scripts/dist", "web"], check=True, stdout=sys.stderr)
    printed = subprocess.check_output(["node", "tests/web/speed.mjs", sys.argv[1]])
    for row in json.loads(printed):
        ratio = row["page_us"] / row["desktop_us"]
        words = f"{ratio:.2f} times the desktop's {row['desktop_us']:,.1f} µs a tick"
        yield f"`{row['flags']}` in Chromium", words


def peers() -> Rows:
    for bench, rows in PEERS.items():
        command = ["cargo", "bench", "--locked", "--package", "mindcade-benches", "--bench", bench]
        printed = subprocess.check_output(command, encoding="utf-8")
        print(printed, file=sys.stderr)
        for name, words, pattern in rows:
            found = re.search(pattern, printed, re.DOTALL)
            yield name, words.format(*found.groups()) if found else printed.strip()


def main(names: list[str]) -> None:
    every_part = (scenes, scaling, rounds, workshop, league, python, web, peers)
    parts = {part.__name__: part for part in every_part}
    if not parts.keys() >= set(names):
        print(f"usage: scripts/bench [{'|'.join(parts)}]...", file=sys.stderr)
        sys.exit(2)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINDCADE_HOME"] = home
        rows = [row for name in names or parts for row in parts[name]()]
    print("| What | Measured |\n|---|---|")
    for name, words in rows:
        print(f"| {name} | {words} |")


if __name__ == "__main__":
    main(sys.argv[2:])
