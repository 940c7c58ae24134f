mod barriers;
mod hashes;
mod walking;

use super::barriers::POST_RADIUS;
use super::game::RushHour;
use crate::ai::spatial::Grid;
use crate::launch::Launch;
use crate::sim::cursor::BOARD;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim};
use glam::Vec2;

fn start(level: &str, settings: &[(&str, &str)], seed: u64, players: usize) -> Round<RushHour> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, players))
}

fn run(round: &mut Round<RushHour>, ticks: u32) {
    for _ in 0..ticks {
        round.step(&Input::default(), &mut Output::default());
    }
}

fn positions(game: &RushHour) -> Vec<Vec2> {
    game.travellers.iter().map(|traveller| traveller.walker.position).collect()
}

/// The deepest that one body is in another, in radii. It is measured apart from the scene's own tally.
fn depth_in_bodies(game: &RushHour) -> f32 {
    let radius = game.tuning.orca.radius;
    let positions = positions(game);
    let mut grid = Grid::new(BOARD, 16.0);
    grid.rebuild(positions.iter().copied());
    let mut deepest = 0.0f32;
    for (index, &position) in positions.iter().enumerate() {
        for other in grid.within(position, 2.0 * radius).filter(|&other| other != index) {
            deepest = deepest.max(2.0 - position.distance(positions[other]) / radius);
        }
    }
    deepest
}

/// The same for a body in a wall, or in a post that is up.
fn depth_in_walls(game: &RushHour) -> f32 {
    let mut least_clearance = f32::MAX;
    for position in positions(game) {
        for wall in &game.hall.walls {
            least_clearance = least_clearance.min(wall.clearance(position));
        }
        for post in game.barriers.posts.iter().filter(|post| post.is_up) {
            least_clearance = least_clearance.min(post.position.distance(position) - POST_RADIUS);
        }
    }
    (1.0 - least_clearance / game.tuning.orca.radius).max(0.0)
}
