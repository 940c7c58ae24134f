//! Passing on who is it.

use crate::scenes::rooftops::components::{Dazed, Score, Seat};
use crate::scenes::rooftops::game::Rooftops;
use crate::scenes::rooftops::physics::Body;
use crate::sim::{Happening, Output, ticks};
use glam::Vec2;
use hecs::{Entity, World};

const TOUCH_METRES: f32 = 0.9;
const DAZE_TICKS: u32 = ticks(1.5);

pub fn daze(world: &mut World, runner: Entity) {
    world.query_one_mut::<&mut Dazed>(runner).expect("it is a runner").ticks = DAZE_TICKS;
}

pub fn reward_the_free(world: &mut World, chaser: Entity) {
    for (runner, score) in world.query_mut::<(Entity, &mut Score)>() {
        if runner != chaser {
            score.free_ticks += 1;
        }
    }
}

/// The nearest runner that is touching a place, apart from the one who is it.
pub fn nearest_touching(game: &mut Rooftops, place: Vec2) -> Option<Entity> {
    let mut nearest = None;
    let mut least_distance = TOUCH_METRES;
    for (runner, body) in game.world.query_mut::<(Entity, &Body)>() {
        let distance = body.feet.distance(place);
        if runner != game.it && distance < least_distance {
            least_distance = distance;
            nearest = Some(runner);
        }
    }
    nearest
}

pub fn pass_on(game: &mut Rooftops, out: &mut Output) {
    let (&chaser, &body, &dazed) =
        game.world.query_one_mut::<(&Seat, &Body, &Dazed)>(game.it).expect("it is a runner");
    if dazed.ticks > 0 {
        return;
    }
    let Some(victim) = nearest_touching(game, body.feet) else { return };
    game.world.query_one_mut::<&mut Score>(game.it).expect("it is a runner").tags += 1;
    game.it = victim;
    daze(&mut game.world, victim);
    let (seat, body) = game.world.query_one_mut::<(&Seat, &Body)>(victim).expect("it is a runner");
    out.emit(Happening::Caught { victim: seat.id, out: true }, chaser.id, body.middle(), 0.0);
}
