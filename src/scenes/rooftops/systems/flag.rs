//! The flag, which keeps the runners moving when nobody is chasing them.

use super::tagging::nearest_touching;
use crate::scenes::rooftops::components::{FLAG_POINTS, Score, Seat};
use crate::scenes::rooftops::game::Rooftops;
use crate::scenes::rooftops::physics::Body;
use crate::scenes::rooftops::skyline::Skyline;
use crate::sim::{Happening, Random, Tick};
use glam::Vec2;
use hecs::{Entity, World};
use rand::RngExt;
use std::ops::Range;

/// It moves to another roof, and one that is near enough to be raced for.
const MOVE_METRES: Range<f32> = 1.0..40.0;
/// If it can, it lands farther than this from everyone.
const CLEAR_METRES: f32 = 4.0;
/// A runner in mid-jump can take it by this point, above the foot of its pole.
const UP_THE_POLE: Vec2 = Vec2::NEG_Y;

pub fn taker(game: &mut Rooftops) -> Option<Entity> {
    nearest_touching(game, game.flag).or_else(|| nearest_touching(game, game.flag + UP_THE_POLE))
}

pub fn capture(game: &mut Rooftops, taker: Entity, tick: &mut Tick) {
    let (seat, score) =
        game.world.query_one_mut::<(&Seat, &mut Score)>(taker).expect("it is a runner");
    score.flags += 1;
    tick.out.emit(Happening::Collected, seat.id, game.flag + UP_THE_POLE, FLAG_POINTS as f32);
    game.flag = next_place(&game.world, &game.graph.skyline, game.flag, tick.rng);
}

/// A roof at random, and an empty one if there is any.
pub fn next_place(world: &World, skyline: &Skyline, old_place: Vec2, rng: &mut Random) -> Vec2 {
    let is_empty = |place: Vec2| {
        world.query::<&Body>().iter().all(|body| (body.feet.x - place.x).abs() > CLEAR_METRES)
    };
    let candidates =
        skyline.rooftops().filter(|place| MOVE_METRES.contains(&(place.x - old_place.x).abs()));
    candidates.max_by_key(|&place| (is_empty(place), rng.random::<u32>())).unwrap_or(old_place)
}
