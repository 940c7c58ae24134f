use super::guard::errand::{Atom, Step};
use super::guard::goals::Goal;
use super::guard::senses::CLEAR;
use super::level::{middle, tile_of};
use super::rules::{Leaf, THINK_TICKS};
use super::sim::{Ending, Night};
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::mind::thought::Panel;
use crate::sim::input::Input;
use crate::sim::{Output, Sim, ticks};
use glam::ivec2;

/// A guard faces a door, and the thief is round the corner. The jewel is behind a lock.
const ANNEX: &str = r#"format = 1
scene = "heist"
name = "Annex"
tiles = """
###############
#E.#....#..#.J#
#..D.......L..#
#..#.K.S#.A#..#
###############
"""
rooms = [{ name = "Porch", from = [1, 1], to = [2, 3] }, { name = "Hall", from = [4, 1], to = [10, 3] }, { name = "Safe", from = [12, 1], to = [13, 3] }]
staff = [{ at = [7, 2], facing = "left" }]
triggers = [{ kind = "plate", from = [12, 1], to = [13, 3] }]
[params]
odds.patrol = 0
"#;

fn source(text: &str) -> Source {
    Source::decode("f", text.as_bytes()).unwrap()
}

fn launch(text: &str) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    launch.load(SceneFile::parse(&source(text)).unwrap().content).unwrap();
    launch
}

/// With a player who stands still.
fn annex() -> Night {
    Night::new(&launch(ANNEX).setup(1, 1))
}

fn shipped(level: &str, search: &str, seed: u64) -> Night {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    launch.set("search", search).unwrap();
    Night::new(&launch.setup(seed, 0))
}

fn run(night: &mut Night, seconds: f32) {
    (0..ticks(seconds)).for_each(|_| night.step(&Input::default(), &mut Output::default()));
}

fn played(mut night: Night) -> Night {
    run(&mut night, 200.0);
    night
}

fn is_won(night: &Night) -> bool {
    night.ending.is_some_and(|it| it.0 == Ending::Escaped)
}

fn steps(night: &Night) -> Vec<Step> {
    night.staff.guards[0].errand.steps.iter().map(|it| it.0).collect()
}

#[test]
fn the_map_sums_to_one_keeps_off_walls_and_is_zero_where_a_guard_sees_clearly() {
    for level in super::SCENE.levels() {
        let (mut night, mut wiped) = (shipped(&level.id, "map", 3), 0);
        while night.ending.is_none() {
            (0..THINK_TICKS).for_each(|_| night.step(&Input::default(), &mut Output::default()));
            let (plan, belief) = (&night.house.plan, &night.staff.books[0].belief);
            let total: f32 = plan.tiles().map(|it| belief.chance(it)).sum();
            assert!((total - 1.0).abs() < 1e-3, "{total}");
            assert!(plan.tiles().all(|it| !plan.is_solid(it) || belief.chance(it) == 0.0));
            let sights = night.staff.guards.iter().flat_map(|it| &it.sight);
            for (tile, _) in sights.filter(|it| it.1 >= CLEAR && !night.is_seen) {
                assert_eq!(belief.chance(*tile), 0.0);
                wiped += 1;
            }
        }
        assert!(wiped > 1000);
    }
}

#[test]
fn guards_act_the_same_wherever_an_unsensed_thief_is() {
    let [a, b] = [ivec2(1, 16), ivec2(16, 16)].map(|nook| {
        let mut night = Night::new(&Launch::new(&super::SCENE).setup(1, 1));
        night.body.position = middle(nook);
        run(&mut night, 8.0);
        let places: Vec<_> = night.staff.guards.iter().map(|it| it.body.position).collect();
        (places, night.staff.books[0].belief.clone())
    });
    assert!(a == b);
}

#[test]
fn a_door_that_no_guard_opened_means_an_intruder_and_x_ray_gives_the_chain() {
    for (opener, is_alerted) in [(1, false), (0, true)] {
        let (mut night, mut out) = (annex(), Output::watching(Some(1)));
        (night.house.doors[1].is_open, night.house.doors[1].opener) = (true, opener);
        night.step(&Input::default(), &mut out);
        assert_eq!(
            night.staff.guards[0].concludes(Leaf::Intruder).count(),
            usize::from(is_alerted)
        );
        let Panel::Reasons(reasons) = out.thought.unwrap().panel else {
            assert!(!is_alerted);
            continue;
        };
        assert_eq!(reasons.chain[0], ("sensed", "open door2".into()));
        assert_eq!(reasons.chain[1], ("and", "not guard_opened".into()));
        assert_eq!(reasons.chain.last().unwrap().1, "investigate porch (my beat)");

        night.house.doors[1].is_open = false;
        run(&mut night, 0.2);
        assert_eq!(night.staff.guards[0].concludes(Leaf::Intruder).count(), 0, "its grounds went");
    }
}

#[test]
fn a_guard_fetches_the_key_and_plans_again_when_it_sees_that_gone() {
    use Atom::*;
    use Step::*;
    for is_stolen in [false, true] {
        let mut night = annex();
        run(&mut night, 0.1);
        night.house.triggers[0].1 = Some(night.house.tick);
        run(&mut night, 0.2);
        assert_eq!(steps(&night), [Go(AtKey), TakeKey, Go(AtLock), Unlock, Go(AtSpot), Look]);
        night.house.key_holder = is_stolen.then_some(0);
        run(&mut night, 1.0);
        assert_eq!(steps(&night).contains(&Force), is_stolen);
        run(&mut night, if is_stolen { 19.0 } else { 5.0 });
        assert!(!night.house.doors[0].is_locked);
    }
}

#[test]
fn a_guard_restores_the_lights() {
    let mut night = annex();
    night.house.is_lit[1] = false;
    run(&mut night, 0.1);
    assert_eq!(night.staff.guards[0].goal, Goal::Relight);
    run(&mut night, 3.0);
    assert!(night.house.is_lit[1] && night.staff.guards[0].goal == Goal::Routine);
}

#[test]
fn a_shut_door_muffles_a_noise_that_an_open_one_lets_round_the_corner() {
    for is_open in [false, true] {
        let mut night = annex();
        (night.house.doors[1].is_open, night.house.doors[1].opener) = (is_open, 1);
        night.house.make_noise(middle(ivec2(1, 1)), 8.0);
        run(&mut night, 0.2);
        assert_eq!(night.staff.guards[0].concludes(Leaf::Heard).count(), usize::from(is_open));
    }
}

#[test]
fn a_guard_who_is_called_away_frees_its_role() {
    let mut night = Night::new(&Launch::new(&super::SCENE).setup(1, 1));
    night.staff.guards[2].take_part(&mut night.staff.zones[0], 0);
    run(&mut night, 1.0);
    assert!(night.staff.zones[0].role_of(3).is_some());
    night.house.make_noise(middle(tile_of(night.staff.guards[2].body.position)), 2.0);
    run(&mut night, 0.2);
    assert!(night.staff.zones[0].cast().all(|it| it.is_none()));
}

#[test]
fn rules_that_loop_once_they_have_a_fact_stop_the_round_and_are_named() {
    let mut launch = launch(ANNEX);
    let rules = r#"[{ name = "ditherer", when = ["in ?a ?b", "not chase"], then = ["chase"] }]"#;
    let brain = format!("format = 1\nscene = \"heist\"\nname = \"mine\"\nrules = {rules}");
    launch.add_brain(&source(&brain)).unwrap();
    let night = played(Night::new(&launch.setup(1, 0)));
    let failure = night.failure().unwrap();
    assert!(failure.contains("f:4:9") && failure.contains("ditherer"), "{failure}");
}

#[test]
fn each_mistake_in_a_level_or_its_rules_is_named_with_its_place() {
    let rules = include_str!("../../../levels/heist/brains/guard.toml");
    for (text, old, new, error) in [
        (ANNEX, "#E.#", "#..#", "there is no `E`"),
        (ANNEX, "#..D", "...D", "f:7:1: the edge must be all wall"),
        (ANNEX, "#..D", "#..#", "f:6:5: this tile cannot be reached"),
        (ANNEX, "at = [7, 2]", "at = [13, 2]", "f:12:17: 13,2 is not floor that can be reached"),
        (ANNEX, "\"left\"", "\"lefr\"", "did you mean `left`?"),
        (rules, "[\"heard ?room\"]", "[\"herd ?room\"]", "did you mean `heard`?"),
        (rules, "[\"heard ?room\"]", "[\"heard\"]", "`heard` takes 1 after it"),
        (rules, "[\"raise_alarm\"]", "[\"alarm_on\"]", "can only be sensed"),
    ] {
        let found = SceneFile::parse(&source(&text.replacen(old, new, 1))).err().unwrap();
        assert!(found.to_string().contains(error), "{found}");
    }
}

#[test]
fn the_thief_can_win_every_level() {
    for level in super::SCENE.levels() {
        assert!(
            (1..=40).any(|seed| is_won(&played(shipped(&level.id, "map", seed)))),
            "{}",
            level.id
        );
    }
}

#[test]
#[ignore = "long: scripts/repin runs it"]
fn the_thief_wins_about_half_and_the_map_finds_it_again_twice_as_often_as_chance() {
    let [map, random] = ["map", "random"].map(|search| {
        let nights: Vec<_> = (1..=100).map(|it| played(shipped("gallery", search, it))).collect();
        let (lost, refound) = (nights.iter().map(|it| it.hunts))
            .fold((0, 0), |sum, it| (sum.0 + it.lost, sum.1 + it.refound));
        let wins = nights.iter().filter(|it| is_won(it)).count();
        println!("{search}: the thief wins {wins}, and is found again {refound} times of {lost}");
        (wins, refound as f32 / lost as f32)
    });
    assert!((30..=70).contains(&map.0) && map.1 >= 2.0 * random.1);
}

#[test]
fn the_thiefs_list_says_that_a_guard_sees_it_only_when_one_does() {
    let (mut sightings, mut blind_flights) = (0, 0);
    for seed in 1..=12 {
        let mut night = shipped("gallery", "map", seed);
        while !night.finished() {
            let here = tile_of(night.body.position);
            let list = night.thief.checklist.rules(|_| "");
            night.step(&Input::default(), &mut Output::default());
            let fresh = night.thief.checklist.rules(|_| "");
            if fresh.is_empty() {
                // It has been caught, and is starting again.
                continue;
            }
            if fresh != list && fresh[0].held == Some(true) {
                let mut seen = night.staff.guards.iter().flat_map(|guard| &guard.sight);
                assert!(seen.any(|seen| seen.0 == here), "seed {seed}, tick {}", night.tick());
                sightings += 1;
            }
            blind_flights += u32::from(fresh[0].held == Some(false) && fresh[1].held == Some(true));
        }
    }
    assert!(sightings > 0 && blind_flights > 0, "{sightings} {blind_flights}");
}

#[test]
fn each_catch_costs_a_life_and_the_last_ends_the_round_with_the_guards_ahead() {
    let is_a_catch = |what| matches!(what, crate::sim::Happening::Caught { out: true, .. });
    let mut counts = std::collections::BTreeSet::new();
    for seed in 1..=10 {
        let (mut night, mut out) = (shipped("gallery", "map", seed), Output::default());
        while !night.finished() {
            night.step(&Input::default(), &mut out);
        }
        let catches = out.events.iter().filter(|event| is_a_catch(event.what)).count();
        assert_eq!(night.catches as usize, catches);
        assert!(catches < 2 || night.outcome() == Some(Ending::Caught));
        assert_eq!(night.report().winner, Some(night.standings()[0].who.kind));
        counts.insert(catches);
    }
    assert!(counts.contains(&1) && counts.contains(&2), "{counts:?}");
}

#[test]
fn even_a_short_night_has_scores_that_move() {
    let mut night = shipped("gallery", "map", 1);
    run(&mut night, 8.0);
    assert!(night.standings().iter().all(|standing| standing.score > 0.0));
}
