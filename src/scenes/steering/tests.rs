//! Each exhibit does what its card says. Run with `--nocapture` to see the figures.

use super::motion::Mover;
use super::roles::Role;
use super::rules::{RADIUS, SIZE};
use super::sim::{HERO, Steering};
use crate::launch::Launch;
use crate::sim::input::{Input, Stick};
use crate::sim::{Output, Sim};
use glam::{Vec2, vec2};

fn exhibit(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Steering {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    Steering::new(&launch.setup(seed, players))
}

/// With the player at one place, and every bot at another.
fn staged(level: &str, hero: Vec2, bots: Vec2) -> Steering {
    let mut game = exhibit(level, 1, 1, &[("avoid", "false")]);
    game.world
        .query_mut::<&mut Mover>()
        .into_iter()
        .for_each(|it| it.body.position = if it.id == HERO { hero } else { bots });
    game
}

/// Everyone, after each tick of the player holding the stick one way.
fn watch(game: &mut Steering, ticks: u32, way: Vec2) -> Vec<Vec<Mover>> {
    let mut input = Input::default();
    input.players[0].movement = Stick::new(way);
    let step = |_| {
        game.step(&input, &mut Output::default());
        game.world.query::<&Mover>().iter().cloned().collect()
    };
    (0..ticks).map(step).collect()
}

fn gap(movers: &[Mover], role: Role) -> f32 {
    movers
        .iter()
        .find(|it| it.role == role)
        .unwrap()
        .body
        .position
        .distance(movers[0].body.position)
}

#[test]
fn pursue_catches_a_crossing_target_sooner_than_seek() {
    let ticks =
        watch(&mut staged("pursue", vec2(100.0, 100.0), vec2(500.0, 560.0)), 600, Vec2::X * 0.55);
    let [pursuer, seeker] = [Role::Pursuer, Role::Seeker]
        .map(|role| ticks.iter().position(|all| gap(all, role) < 2.0 * RADIUS).unwrap());
    assert!(pursuer + 20 < seeker, "{pursuer} {seeker}");
}

#[test]
fn good_stops_and_stays_and_the_other_presets_fail_as_they_are_named() {
    let ticks =
        watch(&mut staged("arrive", vec2(600.0, 340.0), vec2(100.0, 340.0)), 3000, Vec2::ZERO);
    let past = |id: usize| {
        ticks.iter().map(|all| all[id].body.position.x - 600.0).fold(f32::MIN, f32::max)
    };
    let passing_speed = |id: usize| {
        ticks
            .iter()
            .map(|all| all[id].body)
            .find(|body| body.position.x >= 600.0)
            .unwrap()
            .velocity
            .x
    };
    for role in [Role::Good, Role::Braking] {
        assert!(ticks[400..].iter().all(|all| gap(all, role) <= 10.0), "{role:?}");
    }
    assert!(past(2) < 1.0 && past(4) < 3.0);
    // Slides is still at full speed, and needs 150² / (2 × 100) to stop.
    assert!(passing_speed(1) > 145.0 && (past(1) - 112.5).abs() < 8.0);
    // Overshoots is never fast, and still cannot stop.
    assert!(passing_speed(3) < 80.0 && past(3) > 200.0, "{}", past(3));
}

#[test]
fn kinematic_seek_stops_dead_where_dynamic_seek_overshoots() {
    let ticks = watch(&mut staged("seek", vec2(600.0, 340.0), vec2(300.0, 340.0)), 400, Vec2::ZERO);
    assert!(ticks[120..].iter().all(|all| gap(all, Role::KinematicSeek) < 0.1));
    assert!(ticks[200..].iter().any(|all| gap(all, Role::Seek) > 25.0));
}

#[test]
fn blending_is_stuck_at_the_door_and_priority_gets_through() {
    let ticks = watch(&mut exhibit("blend", 1, 1, &[]), 1800, Vec2::ZERO);
    assert!(ticks.iter().all(|all| all[1].body.position.x > SIZE.x / 2.0));
    assert!(
        ticks[1799][1].body.velocity.length() < 5.0 && ticks[1799][2].leg >= 3,
        "{}",
        ticks[1799][2].leg
    );
}

#[test]
fn those_who_react_to_the_player_end_up_as_their_cards_say() {
    let after = |level, ticks, way| {
        watch(&mut staged(level, vec2(400.0, 340.0), vec2(500.0, 240.0)), ticks, way).pop().unwrap()
    };
    assert!(gap(&after("flee", 60, Vec2::ZERO), Role::Fleer) > 240.0);
    assert!(after("align", 100, Vec2::Y * 0.3)[1].facing.direction().y > 0.999);
    assert!(
        after("face", 100, Vec2::ZERO)[1].facing.direction().dot(vec2(-1.0, 1.0).normalize())
            > 0.999
    );
    assert!(after("match", 120, Vec2::X * 0.5)[1].body.velocity.abs_diff_eq(Vec2::X * 120.0, 4.0));
    let formation = after("formation", 240, Vec2::X * 0.5);
    assert!(
        (formation[1].body.position - formation[0].body.position)
            .abs_diff_eq(vec2(-52.0, 46.0), 6.0)
    );
    let [evader, fleer] = [1, 2].map(|id| 340.0 - after("evade", 35, Vec2::X)[id].body.position.y);
    assert!(evader > fleer, "the evader gets farther off the path: {evader} {fleer}");
    let look = after("look", 200, Vec2::ZERO);
    assert!(
        look[1].facing.direction().dot(look[1].body.velocity.normalize()) > 0.9
            && look[2].facing.angle == 0.0
    );
}

#[test]
fn hiders_get_out_of_sight_the_guard_gets_between_and_followers_keep_to_the_path() {
    let mut game = exhibit("hide", 1, 1, &[]);
    let all = watch(&mut game, 600, Vec2::ZERO).pop().unwrap();
    for hider in &all[1..] {
        let sight = [all[0].body.position, hider.body.position];
        assert!(
            game.field
                .rocks
                .iter()
                .any(|rock| super::exhibits::nearest(sight, rock.centre).distance(rock.centre)
                    < rock.radius)
        );
    }
    let ticks = watch(&mut exhibit("interpose", 1, 1, &[]), 1200, Vec2::ZERO);
    let off = |all: &Vec<Mover>| {
        all[1].body.position.distance((all[0].body.position + all[2].body.position) / 2.0)
    };
    assert!(ticks[400..].iter().map(off).sum::<f32>() / 800.0 < 40.0);
    let mut game = exhibit("path", 1, 1, &[]);
    for all in &watch(&mut game, 1500, Vec2::ZERO)[400..] {
        let place = all[1].body.position;
        assert!(
            crate::ai::steering::along_path(place, &game.field.path, 0.0).unwrap().distance(place)
                < 40.0
        );
    }
}

#[test]
fn no_avoider_touches_anything_in_a_hundred_runs_but_they_do_with_avoidance_off() {
    for level in ["obstacles", "walls"] {
        let bumps = |seed, avoid| {
            let mut game = exhibit(level, seed, 0, &[("avoid", avoid), ("round_seconds", "30")]);
            (0..1800).for_each(|_| game.step(&Input::default(), &mut Output::default()));
            game.report().metrics[2].value
        };
        let touched: Vec<_> = (1..=100).filter(|&seed| bumps(seed, "true") > 0.0).collect();
        assert!(touched.is_empty() && bumps(1, "false") > 0.0, "{level}: {touched:?}");
    }
}

#[test]
fn edges_wrap_or_bounce() {
    let [wrapped, bounced] = ["true", "false"].map(|wrap| {
        watch(&mut exhibit("align", 1, 1, &[("wrap", wrap)]), 240, Vec2::X)[239][0].body.position.x
    });
    assert!(wrapped < 300.0 && bounced > SIZE.x - 40.0);
}

#[test]
fn in_tag_each_wave_arrives_and_a_player_who_stands_still_loses() {
    let mut game = exhibit("tag", 1, 1, &[]);
    let all = watch(&mut game, 4500, Vec2::ZERO).pop().unwrap();
    assert_eq!(
        [Role::is_hunter, Role::is_runner].map(|is| all.iter().filter(|it| is(it.role)).count()),
        [5, 3]
    );
    assert_eq!(game.report().winner, Some("hunters"));
}
