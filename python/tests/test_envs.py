"""The package as it is installed, against the checks of Gymnasium and PettingZoo and against `mindcade` itself."""

import json
import os
import subprocess

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import mindcade

every_scene = pytest.mark.parametrize("scene", mindcade.SCENES)
team_scenes = pytest.mark.parametrize("scene", ["agar", "dogfight"])


def command(*words):
    return json.loads(subprocess.check_output([os.environ["MINDCADE"], *words, "--json"]))


def make(scene, **settings):
    return gymnasium.make(f"mindcade/{scene}-v0", **settings).unwrapped


def play(env, actions):
    steps = [env.step(action)[:4] for action in actions]
    return [(observation.tolist(), *rest) for observation, *rest in steps]


def random_actions(env, count):
    env.action_space.seed(1)
    return [env.action_space.sample() for _ in range(count)]


@every_scene
@pytest.mark.filterwarnings("error")
def test_gymnasiums_checks(scene):
    check_env(make(scene))


@team_scenes
@pytest.mark.filterwarnings("error")
def test_pettingzoos_checks(scene):
    parallel_api_test(mindcade.parallel_env(scene), num_cycles=200)
    parallel_seed_test(lambda: mindcade.parallel_env(scene), num_cycles=200)
    # These rounds end within the test, and ships are lost on the way.
    short = mindcade.parallel_env(scene, repeat=30, params={"round_seconds": 60})
    parallel_api_test(short, num_cycles=200)
    assert short.agents == []


@every_scene
def test_a_restored_state_goes_on_as_before_and_its_episode_replays(scene, tmp_path):
    env = make(scene, repeat=3)
    env.reset(seed=7)
    actions = random_actions(env, 120)
    before = play(env, actions[:40])
    state = env.clone_state()
    first = play(env, actions[40:80])
    env.reset(seed=8)
    play(env, actions[80:])

    assert env.restore_state(state).tolist() == before[-1][0]
    assert play(env, actions[40:80]) == first
    env.save_replay(tmp_path / "episode.toml")
    replayed = command("replay", tmp_path / "episode.toml")
    assert replayed == env.result()
    # In Light Cycles a step is a whole move.
    assert replayed["seed"] == 7 and (replayed["ticks"] == 240 or scene == "cycles")


@every_scene
def test_repeating_an_action_is_taking_it_several_times(scene):
    once, repeated = make(scene), make(scene, repeat=4)
    assert (once.reset(seed=2)[0] == repeated.reset(seed=2)[0]).all()
    for action in random_actions(once, 60):
        steps = play(once, [action] * 4)
        observation, reward, *_ = repeated.step(action)
        assert observation.tolist() == steps[-1][0]
        assert reward == pytest.approx(sum(step[1] for step in steps), abs=1e-3)


@pytest.mark.parametrize(
    ("scene", "params", "earned"),
    [
        ("agar", {"round_seconds": 20}, lambda m: m["final_mass.agent"] - 20),
        ("dogfight", {"ships": 3}, lambda m: m["hull.agent"] - m["hull.blue"]),
        ("zombies", {}, lambda m: m["score"]),
        ("cycles", {}, lambda m: 2 * m["wins.agent"] - 1),
        ("maze", {}, lambda m: m["score"] / 10),
        ("racers", {"cars": 2}, lambda m: m["farthest.agent"]),
        ("forager", {"foods": 1000, "hunger": 0.5}, lambda m: m["meals.agent"]),
    ],
)
def test_an_episodes_rewards_add_up_to_the_rounds_own_figure(scene, params, earned):
    env = make(scene, repeat=8, params=params)
    env.reset(seed=3)
    env.action_space.seed(3)
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        observation, reward, terminated, truncated, _ = env.step(env.action_space.sample())
        assert observation in env.observation_space
        total += reward
    assert total != 0
    assert total == pytest.approx(earned(env.result()["metrics"]), abs=0.01)
    assert (terminated, truncated) == ((False, True) if scene == "agar" else (True, False))


def test_a_step_of_light_cycles_is_one_move():
    env = make("cycles")
    observation, _ = env.reset(seed=1)
    for action, way in [(1, [1, 0]), (1, [1, 0]), (0, [0, -1]), (3, [-1, 0])]:
        before = observation[:2]
        observation, *_ = env.step(action)
        assert ((observation[:2] - before) / 2 * [31, 19]).round().tolist() == way


def test_steering_by_the_observation_finds_food():
    env = make("agar", repeat=4, params={"drifters": 0, "fsm": 0, "tree": 0, "influence": 0})
    observation, _ = env.reset(seed=1)
    total = 0
    for _ in range(200):
        _, x, y = observation[env.features["food"]][:3]
        observation, reward, *_ = env.step([100 * x, 100 * y, 0, 0])
        total += reward
    assert total > 10


def test_a_batch_plays_as_gymnasiums_own_does_through_resets(tmp_path):
    batches = [
        gymnasium.make_vec("mindcade/forager-v0", 9, vectorization_mode=mode, repeat=50)
        for mode in (None, "sync")
    ]
    ours, theirs = batches
    assert isinstance(ours, mindcade.VectorEnv)
    assert (ours.reset(seed=5)[0] == theirs.reset(seed=5)[0]).all()
    endings = 0
    for actions in random_actions(ours, 150):
        own, other = (batch.step(actions)[:4] for batch in batches)
        assert all(np.array_equal(*pair) for pair in zip(own, other))
        endings += own[2].sum()
    assert endings > 3

    mask = np.arange(9) == 1
    own, other = (batch.reset(options={"reset_mask": mask})[0] for batch in batches)
    assert (own == other).all()
    ours.restore_state(1, ours.clone_state(2))
    ours.save_replay(1, tmp_path / "one.toml")
    assert command("replay", tmp_path / "one.toml") == ours.result(2)


def test_mistakes_are_named_and_the_environment_goes_on(tmp_path, monkeypatch):
    with pytest.raises(mindcade.MindcadeError, match="did you mean `foods`"):
        make("forager", params={"fods": 3})
    env = make("forager")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    for action in (5, -1, 0.5, float("nan"), [1, 1]):
        with pytest.raises(ValueError):
            env.step(action)
    with pytest.raises(ValueError, match="only in the environment that made it"):
        make("forager").restore_state(env.clone_state())
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(mindcade.MindcadeError, match="not a replay"):
        env.save_replay(tmp_path / "notes.txt")
    env.step(2)
    assert env.result()["ticks"] == 1

    env.close()
    with pytest.raises(mindcade.MindcadeError, match="closed"):
        env.step(2)
    monkeypatch.setenv("MINDCADE", "missing")
    with pytest.raises(mindcade.MindcadeError, match="cannot find mindcade"):
        make("forager")
