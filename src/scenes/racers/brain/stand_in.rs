//! The bot that drives for a player who is busy elsewhere. Like a person, it only looks up the road,
//! and turns for a bend a little before it gets there.

use crate::scenes::racers::car::Car;
use crate::scenes::racers::track::Track;
use glam::Vec2;

const ANTICIPATION_SECONDS: f32 = 0.24;
/// It heads for the middle of the road, this far on.
const LOOK_AHEAD: f32 = 110.0;

/// The way that it wants to go.
pub fn decide(car: &Car, track: &Track) -> Vec2 {
    let middle_at = |lead: f32| track.gate(((car.distance + lead) / track.spacing()) as i32).middle;
    let lead = ANTICIPATION_SECONDS * car.velocity.length();
    let off_middle = car.position - middle_at(0.0);
    middle_at(lead + LOOK_AHEAD) - (middle_at(lead) + off_middle)
}
