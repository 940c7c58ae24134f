//! Flight, guns, seats and reinforcements.

use super::super::rocks::{Rock, Rocks};
use super::*;

const AHEAD: Vec3 = Vec3::NEG_Z;
/// An enemy that takes no part.
const BYSTANDER: (Vec3, Vec3) = (vec3(0.0, 0.0, 440.0), Vec3::X);
const NO_FIGHT: [(&str, &str); 1] = [("tree.fire_range", "50")];

fn fire() -> Intent {
    Intent { a: true, ..Intent::default() }
}

#[test]
fn the_stick_turns_and_banks_the_way_it_is_pushed_and_the_ship_then_levels_itself() {
    let mut game = staged(1, &NO_FIGHT, &[(Vec3::ZERO, AHEAD), BYSTANDER]);
    game.play(30, Intent { movement: Stick::new(Vec2::new(0.7, -0.7)), ..Intent::default() });
    let ship = game.ship(0).unwrap();
    assert!(ship.nose().x > 0.3 && ship.nose().y > 0.3 && ship.bank < -0.3, "{ship:?}");
    game.ship_mut(0).unwrap().attitude = Quat::from_rotation_z(2.5);
    game.play(200, Intent::default());
    assert!((game.ship(0).unwrap().attitude * Vec3::Y).y > 0.97);
}

#[test]
fn guns_overheat_and_boost_runs_dry() {
    let mut game = staged(1, &NO_FIGHT, &[(Vec3::Z * 200.0, AHEAD), BYSTANDER]);
    game.play(215, Intent { b: true, ..fire() });
    let (ship, shots) = (game.ship(0).unwrap(), game.metric("shots"));
    assert!(ship.overheated && ship.out_of_boost && ship.position.z < -100.0);
    game.play(50, Intent { b: true, ..fire() });
    assert!(game.metric("shots") == shots && game.ship(0).unwrap().speed < 80.0);
}

#[test]
fn a_round_takes_time_to_fly_and_an_asteroid_stops_it() {
    let ships = [(Vec3::Z * 200.0, AHEAD), (Vec3::Z * -40.0, AHEAD), BYSTANDER];
    let mut game = staged(2, &NO_FIGHT, &ships);
    let mut walled = game.clone();
    // 234.5 m to close at 320 - 70 m/s is 0.94 s.
    let first_hit = (1..99).find(|_| {
        game.play(1, fire()).iter().any(|it| matches!(it, Happening::Caught { victim: 1, .. }))
    });
    assert_eq!(
        (first_hit, game.metric("friendly_hits"), game.metric("hits")),
        (Some(57), 1.0, 1.0)
    );
    walled.rocks = Rocks::of(
        vec![Rock { centre: Vec3::ZERO, radius: 20.0, is_carrier: false }],
        &walled.rules,
    )
    .into();
    assert!(walled.play(100, fire()).contains(&Happening::Blocked) && walled.metric("hits") == 0.0);
    let hurt = walled.play(90, Intent::default()).contains(&Happening::Hurt("collided"));
    assert!(hurt && walled.ship(0).unwrap().position.length() > 20.0);
}

#[test]
fn a_player_who_is_shot_down_takes_the_nearest_wingman() {
    let ships =
        [(Vec3::ZERO, AHEAD), (Vec3::X * -400.0, AHEAD), (Vec3::X * 60.0, Vec3::NEG_X), BYSTANDER];
    let mut game = staged(1, &[], &ships);
    assert_eq!(game.damage(0, 99.0), Some(true));
    game.play(100, Intent::default());
    let flown: Vec<_> = game
        .agents()
        .iter()
        .filter(|agent| agent.player == Some(0))
        .map(|agent| agent.id)
        .collect();
    assert_eq!(flown, [2]);
}

#[test]
fn a_carrier_stops_every_ray_that_passes_through_its_hull_and_no_other() {
    use super::super::carriers;
    use super::super::carriers::{HALF_LENGTH, RADIUS};
    use crate::ai::geometry::Ray;
    let game = game(1, 0, &[("asteroids", "0")]);
    let (rng, middle) = (&mut game.rng.clone(), carriers::position(Team::Blue));
    let mut stopped = 0;
    for _ in 0..4000 {
        let [from, to] = [(); 2].map(|()| middle + super::super::rocks::in_ball(rng) * 200.0);
        let from_axis =
            |at: Vec3| at.distance(middle.with_x(at.x.clamp(-HALF_LENGTH, HALF_LENGTH)));
        let steps = (0..=400).map(|step| from_axis(from.lerp(to, step as f32 / 400.0)));
        let nearest = steps.fold(f32::MAX, f32::min);
        let is_hit = game.rocks.hit(&Ray::between(from, to), 0.0).is_some();
        assert!(is_hit == (nearest < RADIUS) || (nearest - RADIUS).abs() < 0.5, "{from} {to}");
        stopped += u32::from(is_hit);
    }
    assert!(stopped > 400, "{stopped}");
}

#[test]
fn reinforcements_launch_from_the_carrier_and_the_arena_grows_with_the_fleets() {
    let mut game = game(1, 0, &[]);
    game.retune(&launch(&[("orange.reinforcements", "20")]).setup(1, 0));
    game.play(2, Intent::default());
    let bay = super::super::carriers::bay(Team::Orange, 50).0;
    assert!(game.ship(100).unwrap().position.distance(bay) < 3.0);
    game.play(180, Intent::default());
    assert_eq!(game.fleets.each_ref().map(|fleet| fleet.launched), [50, 70]);
    let radii = ["1", "50", "500"].map(|ships| super::game(1, 0, &[("ships", ships)]).rules.radius);
    assert!(radii[0] < radii[1] && 2.0 * radii[1] < radii[2]);
}

#[test]
fn only_a_near_wing_mate_on_the_same_target_links_a_ships_guns() {
    let mut game = game(1, 0, &[]);
    game.play(3, Intent::default());
    assert!((0..4).all(|id| game.has_linked_guns(id)));
    game.ship_mut(1).unwrap().position.y += 120.0;
    game.survey();
    assert_eq!([0, 1, 2].map(|id| game.has_linked_guns(id)), [false, false, true]);
}
