//! Flight, guns, seats and reinforcements.

use super::*;
use crate::ai::geometry::Ray;
use crate::scenes::dogfight::carriers::{self, HALF_LENGTH, RADIUS};
use crate::scenes::dogfight::rocks::{Rock, Rocks, random_in_ball};
use crate::scenes::dogfight::systems::damage::{Outcome, hurt};
use crate::scenes::dogfight::systems::wings::has_linked_guns;

/// An enemy that takes no part.
const BYSTANDER: (Vec3, Vec3) = (vec3(0.0, 0.0, 440.0), Vec3::X);
const NO_FIGHT: [(&str, &str); 1] = [("tree.fire_range", "50")];

fn fire() -> Intent {
    Intent { a: true, ..Intent::default() }
}

#[test]
fn the_stick_turns_and_banks_the_way_it_is_pushed_and_the_ship_then_levels_itself() {
    let mut round = staged(1, &NO_FIGHT, &[(Vec3::ZERO, AHEAD), BYSTANDER]);
    round.play(30, Intent { movement: Stick::new(Vec2::new(0.7, -0.7)), ..Intent::default() });
    let ship = round.ship(0);
    assert!(
        ship.pose.nose().x > 0.3 && ship.pose.nose().y > 0.3 && ship.motion.bank < -0.3,
        "{ship:?}"
    );
    round.component::<Pose>(0).attitude = Quat::from_rotation_z(2.5);
    round.wait(200);
    assert!((round.ship(0).pose.attitude * Vec3::Y).y > 0.97);
}

#[test]
fn guns_overheat_and_boost_runs_dry() {
    let mut round = staged(1, &NO_FIGHT, &[(Vec3::Z * 200.0, AHEAD), BYSTANDER]);
    round.play(215, Intent { b: true, ..fire() });
    let ship = round.ship(0);
    let shots = round.metric("shots");
    assert!(ship.guns.is_overheated && ship.boost.is_exhausted && ship.pose.position.z < -100.0);
    round.play(50, Intent { b: true, ..fire() });
    assert!(round.metric("shots") == shots && round.ship(0).motion.speed < 80.0);
}

#[test]
fn a_round_takes_time_to_fly_and_an_asteroid_stops_it() {
    let ships = [(Vec3::Z * 200.0, AHEAD), (Vec3::Z * -40.0, AHEAD), BYSTANDER];
    let mut round = staged(2, &NO_FIGHT, &ships);
    let mut walled = round.clone();
    let is_hit = |what: &Happening| matches!(what, Happening::Caught { victim: 1, .. });
    let first_hit = (1..99).find(|_| round.play(1, fire()).iter().any(is_hit));
    // 234.5 m to close at 320 - 70 m/s is 0.94 s.
    assert_eq!(first_hit, Some(57));
    assert!(round.metric("friendly_hits") == 1.0 && round.metric("hits") == 1.0);

    let rock = Rock { centre: Vec3::ZERO, radius: 20.0, is_carrier: false };
    walled.game.rocks = Rocks::of(vec![rock], &walled.game.rules).into();
    assert!(walled.play(100, fire()).contains(&Happening::Blocked) && walled.metric("hits") == 0.0);
    assert!(walled.wait(90).contains(&Happening::Hurt("collided")));
    assert!(walled.ship(0).pose.position.length() > 20.0);
}

#[test]
fn a_player_who_is_shot_down_takes_the_nearest_wingman() {
    let ships =
        [(Vec3::ZERO, AHEAD), (Vec3::X * -400.0, AHEAD), (Vec3::X * 60.0, Vec3::NEG_X), BYSTANDER];
    let mut round = staged(1, &[], &ships);
    let Dogfight { world, fleets, players, rules, .. } = &mut round.game;
    assert_eq!(hurt(world, 0, 99.0, fleets, players, rules, 0), Some(Outcome::Destroyed));
    round.wait(100);
    let flown = round.agents().into_iter().filter(|agent| agent.player == Some(0));
    assert_eq!(flown.map(|agent| agent.id).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_carrier_stops_every_ray_that_passes_through_its_hull_and_no_other() {
    let mut round = start(1, 0, &[("asteroids", "0")]);
    let middle = carriers::position(Team::Blue);
    let from_axis = |at: Vec3| at.distance(middle.with_x(at.x.clamp(-HALF_LENGTH, HALF_LENGTH)));
    let mut stopped = 0;
    for _ in 0..4000 {
        let from = middle + random_in_ball(&mut round.rng) * 200.0;
        let to = middle + random_in_ball(&mut round.rng) * 200.0;
        let steps = (0..=400).map(|step| from_axis(from.lerp(to, step as f32 / 400.0)));
        let nearest = steps.fold(f32::MAX, f32::min);
        let is_hit = round.game.rocks.raycast(&Ray::between(from, to), 0.0).is_some();
        assert!(is_hit == (nearest < RADIUS) || (nearest - RADIUS).abs() < 0.5, "{from} {to}");
        if is_hit {
            stopped += 1;
        }
    }
    assert!(stopped > 400, "{stopped}");
}

#[test]
fn reinforcements_launch_from_the_carrier_and_the_arena_grows_with_the_fleets() {
    let mut round = start(1, 0, &[]);
    round.retune(&launch(&[("orange.reinforcements", "20")]).setup(1, 0));
    round.wait(2);
    let bay = carriers::launch_pose(Team::Orange, 50).position;
    assert!(round.ship(100).pose.position.distance(bay) < 3.0);
    round.wait(180);
    assert_eq!(round.game.fleets.teams.blue.launched, 50);
    assert_eq!(round.game.fleets.teams.orange.launched, 70);

    let radius_for = |ships| start(1, 0, &[("ships", ships)]).game.rules.radius;
    assert!(radius_for("1") < radius_for("50") && 2.0 * radius_for("50") < radius_for("500"));
}

#[test]
fn only_a_near_wing_mate_on_the_same_target_links_a_ships_guns() {
    let is_linked = |game: &Dogfight, id| has_linked_guns(id, &game.fleets.teams.blue, &game.radar);
    let mut round = start(1, 0, &[]);
    round.wait(3);
    assert!((0..4).all(|id| is_linked(&round.game, id)));
    round.component::<Pose>(1).position.y += 120.0;
    round.game.survey();
    assert_eq!([0, 1, 2].map(|id| is_linked(&round.game, id)), [false, false, true]);
}
