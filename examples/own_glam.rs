//! Steering a game's own units. The game depends on glam itself, and nothing is converted.
//!
//! `cargo run --example own_glam --no-default-features`

use glam::{Vec2, vec2};
use mindcade::ai::steering::{self, Body};

const SECONDS_A_TICK: f32 = 0.1;

/// A type of the game's, in the game's own vectors.
struct Courier {
    position: Vec2,
    velocity: Vec2,
}

fn main() {
    let depot = vec2(30.0, 40.0);
    let mut courier = Courier { position: Vec2::ZERO, velocity: vec2(5.0, 0.0) };
    let mut ticks = 0;
    while courier.position.distance(depot) > 1.0 {
        let mut body = Body::new(courier.position, courier.velocity, 5.0, 20.0);
        body.advance(steering::seek(&body, depot), SECONDS_A_TICK);
        courier = Courier { position: body.position, velocity: body.velocity };
        ticks += 1;
    }
    println!("The courier reached {depot} in {ticks} ticks.");
}
