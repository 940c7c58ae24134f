use super::{depth_in_walls, positions, run, start};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::hall::MIDDLE;
use crate::sim::input::{Hold, Input, MAX_PLAYERS};
use crate::sim::{Output, Round, Sim};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Plays one tick with the second button down.
fn drag_to(round: &mut Round<RushHour>, pointer: IVec2) {
    let mut input = Input { pointer: Some(pointer), ..Input::default() };
    input.players[0].b = true;
    round.step(&input, &mut Output::default());
}

fn drag_down_the_hall(round: &mut Round<RushHour>) {
    for y in (100..=540).step_by(20) {
        drag_to(round, ivec2(MIDDLE.x as i32 + 200, y));
    }
}

#[test]
fn a_barrier_drawn_through_the_crowd_goes_up_and_can_be_rubbed_out() {
    let mut round = start("station", &[], 3, 1);
    drag_down_the_hall(&mut round);
    run(&mut round, 240);
    assert_eq!(round.game.barriers.posts.len(), 28);
    assert!(round.game.barriers.posts.iter().all(|post| post.is_up));
    assert!(depth_in_walls(&round.game) <= 0.0);

    drag_down_the_hall(&mut round);
    assert!(round.game.barriers.posts.is_empty());
    assert_eq!(round.game.tally.worst_in_wall, 0.0);
}

#[test]
fn a_barrier_that_touches_a_pillar_strands_nobody() {
    const CLOCK: Vec2 = vec2(690.0, 170.0);
    for barrier in 0..6 {
        let mut round = start("station", &[("agents", "1000"), ("round_seconds", "600")], 3, 1);
        run(&mut round, 20 * barrier);
        // Some run out from the clock's middle, and some only graze it.
        let direction = Vec2::from_angle(0.8 * barrier as f32);
        let offset = match barrier % 3 {
            0 => Vec2::ZERO,
            1 => direction.perp() * 62.0 - direction * 40.0,
            _ => direction.perp() * 45.0,
        };
        for step in 0..=30 {
            drag_to(&mut round, (CLOCK + offset + direction * 4.0 * step as f32).as_ivec2());
        }

        let left_to_the_bot = Input { holds: [Hold::Nothing; MAX_PLAYERS], ..Input::default() };
        for _ in 0..9000 {
            round.step(&left_to_the_bot, &mut Output::default());
        }
        let stranded = positions(&round.game);
        assert!(stranded.is_empty(), "barrier {barrier} stranded {stranded:?}");
        assert_eq!(round.game.tally.worst_in_wall, 0.0);
    }
}
