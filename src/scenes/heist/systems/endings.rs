//! The three ways in which the thief's try can end.

use crate::scenes::heist::brain::guard::GuardBrain;
use crate::scenes::heist::brain::guard::goals::Goal;
use crate::scenes::heist::components::{Body, Controls, Seat, THIEF_ID};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::level::middle;
use crate::scenes::heist::scores::ESCAPE_POINTS;
use crate::sim::world::World;
use crate::sim::{AgentId, Clock, Happening, Output, ticks};
use glam::Vec2;
use serde::Serialize;

/// The round runs on for this long once a try has ended, so that its end can be seen.
pub const CURTAIN_TICKS: u32 = ticks(1.2);
/// A guard must stay this near for this long, so a thief with breath to spare can tear past.
const GRAB_RANGE: f32 = 0.7;
const GRAB_TICKS: u32 = ticks(0.5);
const EXIT_RANGE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    Escaped,
    Caught,
    Morning,
}

#[derive(Clone, Copy, Serialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub tick: u32,
}

impl Ending {
    pub fn has_been_shown(self, clock: Clock) -> bool {
        clock.now >= self.tick + CURTAIN_TICKS
    }
}

pub fn check(game: &mut Heist, clock: Clock, out: &mut Output) {
    let thief = game.thief_position();
    let grabber = grabbing_guard(&mut game.world, thief);
    game.grabbed_ticks = if grabber.is_some() { game.grabbed_ticks + 1 } else { 0 };
    let is_at_exit = thief.distance(middle(game.house.museum.exit)) < EXIT_RANGE;

    let outcome = if let Some(guard) = grabber
        && game.grabbed_ticks >= GRAB_TICKS
    {
        out.emit(Happening::Caught { victim: THIEF_ID, out: true }, guard, thief, 0.0);
        game.catches += 1;
        Outcome::Caught
    } else if is_at_exit && game.house.is_emptied() {
        out.emit(Happening::Collected, THIEF_ID, thief, ESCAPE_POINTS as f32);
        Outcome::Escaped
    } else if clock.ticks_left() <= CURTAIN_TICKS {
        Outcome::Morning
    } else {
        return;
    };
    game.ending = Some(Ending { outcome, tick: clock.now });
}

/// A guard grabs only if it is chasing, or is in a person's hands.
fn grabbing_guard(world: &mut World, thief: Vec2) -> Option<AgentId> {
    for (seat, body, controls, brain) in world.query_mut::<(&Seat, &Body, &Controls, &GuardBrain)>()
    {
        let means_to = brain.intention.goal == Goal::Chase || controls.is_held;
        if means_to && !seat.is_porter() && body.position.distance(thief) < GRAB_RANGE {
            return Some(seat.id);
        }
    }
    None
}
