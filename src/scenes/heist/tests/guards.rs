//! What guards sense, conclude and plan.

use super::*;
use crate::scenes::heist::brain::guard::goals::Goal;
use crate::scenes::heist::brain::guard::planning::{Atom, Verb};
use crate::scenes::heist::brain::guard::vocabulary::Leaf;
use crate::scenes::heist::components::{THIEF_ID, Vision};
use crate::scenes::heist::level::{middle, tile_of};
use crate::scenes::heist::params::THINK_SECONDS;
use crate::scenes::heist::systems::perception::CLEAR;
use crate::scenes::heist::xray::{Link, Reasoning, die_face};
use glam::ivec2;

fn believes(night: &Night, word: Leaf) -> bool {
    brain(night, GUARD_ID).reasoner.believes(word)
}

fn planned(night: &Night) -> Vec<Verb> {
    brain(night, GUARD_ID).errand.steps.iter().map(|step| step.verb).collect()
}

fn open_porch_door(night: &mut Night, opener: AgentId) {
    night.game.house.doors[PORCH_DOOR].is_open = true;
    night.game.house.doors[PORCH_DOOR].opener = opener;
}

#[test]
fn the_map_sums_to_one_keeps_off_walls_and_is_zero_where_a_guard_sees_clearly() {
    for level in SCENE.levels() {
        let mut night = shipped(&level.id, "map", 3);
        let mut wiped = 0;
        while night.game.ending.is_none() {
            run(&mut night, THINK_SECONDS);
            let game = &night.game;
            let museum = &game.house.museum;
            let belief = &game.blackboards.of(GUARD_ID).belief;
            let total: f32 = museum.tiles().map(|tile| belief.chance(tile)).sum();
            assert!((total - 1.0).abs() < 1e-3, "{total}");
            assert!(
                museum.tiles().all(|tile| !museum.is_solid(tile) || belief.chance(tile) == 0.0)
            );
            if game.is_thief_seen {
                continue;
            }
            for vision in &mut game.world.query::<&Vision>() {
                for seen in vision.tiles.iter().filter(|seen| seen.clarity >= CLEAR) {
                    assert_eq!(belief.chance(seen.tile), 0.0);
                    wiped += 1;
                }
            }
        }
        assert!(wiped > 1000);
    }
}

#[test]
fn guards_act_the_same_wherever_an_unsensed_thief_is() {
    let [one, other] = [ivec2(1, 16), ivec2(16, 16)].map(|nook| {
        let mut night: Night = Round::new(&Launch::new(&SCENE).setup(1, 1));
        night.game.world.get::<&mut Body>(night.game.thief).unwrap().position = middle(nook);
        run(&mut night, 8.0);
        (night.agents().split_off(1), night.game.blackboards.of(GUARD_ID).belief.clone())
    });
    assert!(one == other);
}

#[test]
fn a_door_that_a_guard_opened_means_nothing() {
    let mut night = annex();
    open_porch_door(&mut night, GUARD_ID);
    run(&mut night, THINK_SECONDS);
    assert!(believes(&night, Leaf::Open) && !believes(&night, Leaf::Intruder));
}

#[test]
fn a_door_that_no_guard_opened_means_an_intruder_and_x_ray_gives_the_chain() {
    let mut night = annex();
    let mut out = Output::watching(Some(GUARD_ID));
    open_porch_door(&mut night, THIEF_ID);
    night.step(&Input::default(), &mut out);
    assert!(believes(&night, Leaf::Intruder));

    let panel = out.thought.unwrap().panel;
    let Some(Reasoning::Reasons(reasons)) = panel.trace() else { panic!("{panel:?}") };
    assert_eq!(reasons.chain[0], Link { source: "sensed", words: "open door2".into() });
    assert_eq!(reasons.chain[1], Link { source: "and", words: "not guard_opened".into() });
    assert_eq!(reasons.chain.last().unwrap().words, "investigate porch (my beat)");

    night.game.house.doors[PORCH_DOOR].is_open = false;
    run(&mut night, 0.2);
    assert!(!believes(&night, Leaf::Intruder), "its grounds went");
}

#[test]
fn a_guard_fetches_the_key_and_plans_again_when_it_sees_that_gone() {
    use Atom::*;
    use Verb::*;
    for is_stolen in [false, true] {
        let mut night = annex();
        run(&mut night, 0.1);
        night.game.house.tripwires[0].rang_at = Some(night.clock.now);
        run(&mut night, 0.2);
        assert_eq!(planned(&night), [Go(AtKey), TakeKey, Go(AtLock), Unlock, Go(AtSpot), Look]);

        night.game.house.key_holder = is_stolen.then_some(THIEF_ID);
        run(&mut night, 1.0);
        assert_eq!(planned(&night).contains(&Force), is_stolen);
        run(&mut night, if is_stolen { 19.0 } else { 5.0 });
        assert!(!night.game.house.doors[LOCKED_DOOR].is_locked);
    }
}

#[test]
fn a_guard_restores_the_lights() {
    let hall = 1;
    let mut night = annex();
    night.game.house.is_lit[hall] = false;
    run(&mut night, 0.1);
    assert_eq!(brain(&night, GUARD_ID).intention.goal, Goal::Relight);
    run(&mut night, 3.0);
    assert!(night.game.house.is_lit[hall]);
    assert_eq!(brain(&night, GUARD_ID).intention.goal, Goal::Routine);
}

#[test]
fn a_shut_door_muffles_a_noise_that_an_open_one_lets_round_the_corner() {
    for is_open in [false, true] {
        let mut night = annex();
        if is_open {
            open_porch_door(&mut night, GUARD_ID);
        }
        night.game.house.make_noise(middle(ivec2(1, 1)), 8.0, 0);
        run(&mut night, 0.2);
        assert_eq!(believes(&night, Leaf::Heard), is_open);
    }
}

#[test]
fn a_guard_who_is_called_away_frees_its_role() {
    let id = 3;
    let mut night: Night = Round::new(&Launch::new(&SCENE).setup(1, 1));
    let mut zone = night.game.zones[0].clone();
    brain(&night, id).routine.take_part(id, &mut zone, 0);
    night.game.zones[0] = zone;
    run(&mut night, 1.0);
    assert!(night.game.zones[0].role_of(id).is_some());

    let beside_it = middle(tile_of(position(&night, id)));
    night.game.house.make_noise(beside_it, 2.0, night.clock.now);
    run(&mut night, 0.2);
    assert!(night.game.zones[0].cast().all(|actor| actor.is_none()));
}

#[test]
fn the_roll_in_an_idle_guards_sentence_is_the_one_in_its_panel() {
    let mut night = shipped("gallery", "map", 1);
    let mut rolls = 0;
    for _ in 0..ticks(10.0) {
        let mut out = Output::watching(Some(GUARD_ID));
        night.step(&Input::default(), &mut out);
        let thought = out.thought.unwrap();
        if let Some(Reasoning::Odds(roll)) = thought.panel.trace()
            && thought.reason.contains("roll of")
        {
            assert!(thought.reason.contains(&format!("roll of {} ", die_face(roll))));
            rolls += 1;
        }
    }
    assert!(rolls > 0);
}
