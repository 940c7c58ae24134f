//! The stationmaster's job: the first button opens a gate, and the second draws barriers.

use crate::ai::geometry::Towards;
use crate::scenes::crowd::barriers::{POST_RADIUS, Post};
use crate::scenes::crowd::brain::flow::snap_to_cell;
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::gates::side_gates;
use crate::scenes::crowd::hall::Hall;
use crate::scenes::crowd::people::{LEAD, Stroke};
use crate::scenes::crowd::xray;
use crate::sim::cursor::{BOARD, Cursor, Gesture, Handling};
use crate::sim::input::Intent;
use crate::sim::{Happening, Output, Tick};
use glam::Vec2;

const MOST_POSTS: usize = 150;
/// A stroke is followed in steps of at most this many board units, so that a quick one has no gaps.
const STROKE_STEP: f32 = 4.0;

pub fn work(game: &mut RushHour, age: u32, tick: &mut Tick) {
    let Some(master) = &mut game.master else { return };
    // The bot decides even under a player's hand, so that the X-ray can show what it would do.
    let bots_handling = master.brain.decide(age, &game.hall, &game.gates, &game.travellers);
    let handling = Handling::holding(tick.input, LEAD, game.has_player).unwrap_or(bots_handling);

    let before = master.cursor.at;
    let gesture = move_cursor(&mut master.cursor, handling);
    let now = master.cursor.at;
    if gesture == Gesture::Press {
        let gate = gate_level_with(now, &game.hall);
        game.gates.open(gate, &game.tuning);
        tick.out.emit(Happening::Launched, LEAD, game.hall.exits[gate].middle(), 0.0);
    }

    if !handling.intent.b || handling.is_off_board() {
        master.stroke = None;
    } else if let Some(stroke) = master.stroke {
        apply_stroke(game, stroke, before, now, tick.out);
    } else {
        // A stroke that starts on a barrier rubs it out.
        let is_on_barrier = game.barriers.posts.iter().any(|post| touches(now, post));
        let stroke = if is_on_barrier { Stroke::Erase } else { Stroke::Draw };
        master.stroke = Some(stroke);
        apply_stroke(game, stroke, now, now, tick.out);
    }
    xray::record_master(game, tick.out);
}

/// The gate that the first button would open.
pub fn gate_level_with(cursor: Vec2, hall: &Hall) -> usize {
    side_gates()
        .min_by_key(|&gate| (hall.exits[gate].middle().y - cursor.y).abs() as u32)
        .expect("the station has side gates")
}

fn move_cursor(cursor: &mut Cursor, handling: Handling) -> Gesture {
    // There is no toolbar, so neither the second button nor the mouse may lead to one.
    let on_board = Handling {
        intent: Intent { b: false, ..handling.intent },
        pointer: handling.pointer.map(|pointer| pointer.min(BOARD)),
    };
    cursor.update(on_board, 1, 0.0)
}

fn touches(cursor: Vec2, post: &Post) -> bool {
    post.position.distance(cursor) < 2.0 * POST_RADIUS
}

fn apply_stroke(game: &mut RushHour, stroke: Stroke, from: Vec2, to: Vec2, out: &mut Output) {
    let posts = &mut game.barriers.posts;
    let count_before = posts.len();
    let steps = (from.distance(to) / STROKE_STEP) as u32 + 1;
    for step in 1..=steps {
        let cursor = from.towards(to, step as f32 / steps as f32);
        match stroke {
            Stroke::Draw => place_post(posts, snap_to_cell(cursor), out),
            Stroke::Erase => posts.retain(|post| !touches(cursor, post)),
        }
    }
    if posts.len() != count_before {
        game.barriers.rebuild_walls(&game.hall, &game.tuning.orca);
    }
}

fn place_post(posts: &mut Vec<Post>, position: Vec2, out: &mut Output) {
    if posts.len() < MOST_POSTS && posts.iter().all(|post| post.position != position) {
        posts.push(Post { position, is_up: false });
        out.emit(Happening::Blocked, LEAD, position, 0.0);
    }
}
