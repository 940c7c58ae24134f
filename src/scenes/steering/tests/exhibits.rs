//! Each exhibit does what its card says.

use super::*;
use crate::ai::steering::follow_path;
use crate::scenes::steering::components::RADIUS;
use crate::scenes::steering::field::{SIZE, nearest_point};

#[test]
fn pursue_catches_a_crossing_target_sooner_than_seek() {
    let frames =
        film(&mut staged("pursue", vec2(100.0, 100.0), vec2(500.0, 560.0)), 600, Vec2::X * 0.55);
    let ticks_to_catch =
        |role| frames.iter().position(|frame| frame.distance_to_hero(role) < 2.0 * RADIUS).unwrap();
    let pursuer = ticks_to_catch(Role::Pursuer);
    let seeker = ticks_to_catch(Role::Seeker);
    assert!(pursuer + 20 < seeker, "{pursuer} {seeker}");
}

#[test]
fn good_stops_and_stays_and_the_other_presets_fail_as_they_are_named() {
    let target = vec2(600.0, 340.0);
    let frames = film(&mut staged("arrive", target, vec2(100.0, 340.0)), 3000, Vec2::ZERO);
    let track = |role| frames.iter().map(move |frame| frame.the(role));
    let overshoot =
        |role| track(role).map(|mover| mover.position.x - target.x).fold(f32::MIN, f32::max);
    let passing_speed =
        |role| track(role).find(|mover| mover.position.x >= target.x).unwrap().velocity.x;

    for role in [Role::Good, Role::Braking] {
        assert!(frames[400..].iter().all(|frame| frame.distance_to_hero(role) <= 10.0), "{role:?}");
    }
    assert!(overshoot(Role::Good) < 1.0 && overshoot(Role::Braking) < 3.0);
    // Slides is still at full speed, and needs 150² / (2 × 100) to stop.
    assert!(passing_speed(Role::Slides) > 145.0 && (overshoot(Role::Slides) - 112.5).abs() < 8.0);
    // Overshoots is never fast, and still cannot stop.
    assert!(passing_speed(Role::Overshoots) < 80.0 && overshoot(Role::Overshoots) > 200.0);
}

#[test]
fn kinematic_seek_stops_dead_where_dynamic_seek_overshoots() {
    let frames = film(&mut staged("seek", vec2(600.0, 340.0), vec2(300.0, 340.0)), 400, Vec2::ZERO);
    assert!(frames[120..].iter().all(|frame| frame.distance_to_hero(Role::KinematicSeek) < 0.1));
    assert!(frames[200..].iter().any(|frame| frame.distance_to_hero(Role::Seek) > 25.0));
}

#[test]
fn blending_is_stuck_at_the_door_and_priority_gets_through() {
    let frames = film(&mut exhibit("blend", 1, 1, &[]), 1800, Vec2::ZERO);
    assert!(frames.iter().all(|frame| frame.the(Role::Blend).position.x > SIZE.x / 2.0));
    let end = frames.last().unwrap();
    assert!(end.the(Role::Blend).velocity.length() < 5.0);
    assert!(end.the(Role::Priority).leg >= 3, "{}", end.the(Role::Priority).leg);
}

/// The bots start up and to the right of the player.
fn after(level: &str, ticks: u32, stick: Vec2) -> Frame {
    last_frame(&mut staged(level, vec2(400.0, 340.0), vec2(500.0, 240.0)), ticks, stick)
}

#[test]
fn a_fleer_gets_away_and_an_evader_gets_farther_off_the_players_path() {
    assert!(after("flee", 60, Vec2::ZERO).distance_to_hero(Role::Fleer) > 240.0);
    let frame = after("evade", 35, Vec2::X);
    assert!(frame.the(Role::Evader).position.y < frame.the(Role::Fleer).position.y);
}

#[test]
fn those_who_turn_end_up_pointing_as_their_cards_say() {
    assert!(after("align", 100, Vec2::Y * 0.3).the(Role::Align).facing.direction().y > 0.999);
    let to_hero = vec2(-1.0, 1.0).normalize();
    assert!(after("face", 100, Vec2::ZERO).the(Role::Face).facing.direction().dot(to_hero) > 0.999);
    let frame = after("look", 200, Vec2::ZERO);
    let looker = frame.the(Role::Look);
    assert!(looker.facing.direction().dot(looker.velocity.normalize()) > 0.9);
    assert_eq!(frame.the(Role::Blind).facing.angle, 0.0);
}

#[test]
fn a_matcher_takes_the_players_velocity_and_a_wingman_its_station() {
    assert!(
        after("match", 120, Vec2::X * 0.5)
            .the(Role::Match)
            .velocity
            .abs_diff_eq(Vec2::X * 120.0, 4.0)
    );
    let frame = after("formation", 240, Vec2::X * 0.5);
    let offset = frame.the(Role::Wingman).position - frame.the(Role::Hero).position;
    assert!(offset.abs_diff_eq(vec2(-52.0, 46.0), 6.0));
}

#[test]
fn hiders_get_out_of_sight() {
    let mut round = exhibit("hide", 1, 1, &[]);
    let frame = last_frame(&mut round, 600, Vec2::ZERO);
    for hider in &frame.movers[1..] {
        let line_of_sight = [frame.the(Role::Hero).position, hider.position];
        let mut rocks = round.game.stage.field.rocks.iter();
        assert!(
            rocks.any(|rock| nearest_point(&line_of_sight, rock.centre).distance(rock.centre)
                < rock.radius)
        );
    }
}

#[test]
fn the_guard_keeps_between_the_other_two() {
    let frames = film(&mut exhibit("interpose", 1, 1, &[]), 1200, Vec2::ZERO);
    let distance_from_middle = |frame: &Frame| {
        let middle = (frame.the(Role::Hero).position + frame.the(Role::Wander).position) / 2.0;
        frame.the(Role::Interpose).position.distance(middle)
    };
    assert!(frames[400..].iter().map(distance_from_middle).sum::<f32>() / 800.0 < 40.0);
}

#[test]
fn a_follower_keeps_to_the_path() {
    let mut round = exhibit("path", 1, 1, &[]);
    for frame in &film(&mut round, 1500, Vec2::ZERO)[400..] {
        let place = frame.the(Role::Follow).position;
        assert!(
            follow_path(place, &round.game.stage.field.path, 0.0).unwrap().distance(place) < 40.0
        );
    }
}

#[test]
fn no_avoider_touches_anything_in_a_hundred_runs_but_they_do_with_avoidance_off() {
    for level in ["obstacles", "walls"] {
        let bumps = |seed, avoid| {
            let mut round = exhibit(level, seed, 0, &[("avoid", avoid), ("round_seconds", "30")]);
            while !round.finished() {
                round.step(&Input::default(), &mut Output::default());
            }
            round.report().metric("bot_bumps").unwrap()
        };
        let touched: Vec<_> = (1..=100).filter(|&seed| bumps(seed, "true") > 0.0).collect();
        assert!(touched.is_empty() && bumps(1, "false") > 0.0, "{level}: {touched:?}");
    }
}

#[test]
fn edges_wrap_or_bounce() {
    let final_x = |wrap| {
        let frame = last_frame(&mut exhibit("align", 1, 1, &[("wrap", wrap)]), 240, Vec2::X);
        frame.the(Role::Hero).position.x
    };
    assert!(final_x("true") < 300.0 && final_x("false") > SIZE.x - 40.0);
}

#[test]
fn in_tag_each_wave_arrives_and_a_player_who_stands_still_loses() {
    let mut round = exhibit("tag", 1, 1, &[]);
    let movers = last_frame(&mut round, 4500, Vec2::ZERO).movers;
    assert_eq!(movers.iter().filter(|mover| mover.role.is_hunter()).count(), 5);
    assert_eq!(movers.iter().filter(|mover| mover.role.is_runner()).count(), 3);
    assert_eq!(round.report().winner, Some("hunters"));
}
