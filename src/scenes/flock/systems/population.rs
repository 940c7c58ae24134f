//! Putting boids into the flock.

use crate::ai::flock::{Boid, Flock};
use crate::scenes::flock::game::{Flocking, RINGED_BOIDS};
use crate::scenes::flock::params::Tuning;
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;

/// Stretches everything to the size that the world should be, and hatches or removes boids.
pub fn fit_to_tuning(game: &mut Flocking, rng: &mut Random) {
    let tuning = &game.tuning;
    let stretch = tuning.world_size / game.flock.size();

    game.next.clear();
    for boid in game.flock.boids().filter(|boid| boid.id <= tuning.boids) {
        game.next.push(Boid::new(boid.id, boid.position * stretch, boid.velocity));
    }
    let first_new_id = game.flock.len() as u32 + 1;
    for id in first_new_id..=tuning.boids {
        game.next.push(hatch(id, tuning, rng));
    }
    if let Some(hero) = &mut game.hero {
        hero.body.position = (hero.body.position * stretch).min(tuning.world_size);
        hero.gate *= stretch;
    }

    game.flock = Flock::new(tuning.world_size, tuning.rules.radius);
    sort_into_grid(game);
}

fn hatch(id: u32, tuning: &Tuning, rng: &mut Random) -> Boid {
    let heading = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
    let position = vec2(rng.random(), rng.random()) * tuning.world_size;
    Boid::new(id, position, heading * tuning.rules.min_speed)
}

/// Makes the boids in `game.next` the flock, and notes which slots the ringed ones have moved to.
pub fn sort_into_grid(game: &mut Flocking) {
    game.flock.replace(&game.next);
    for (slot, &id) in game.flock.ids().iter().enumerate() {
        if id <= RINGED_BOIDS {
            game.ringed[id as usize - 1].slot = slot;
        }
    }
}
