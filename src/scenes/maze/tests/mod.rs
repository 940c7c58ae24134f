mod minds;
mod rules;

use super::game::MazeChase;
use super::layout::Maze;
use crate::ai::grid::{Grid, Tile};
use crate::launch::Launch;
use crate::sim::Round;
use glam::{UVec2, uvec2};

/// A round with just these chasers.
fn start(
    seed: u64,
    players: usize,
    chasers: &[&str],
    settings: &[(&str, &str)],
) -> Round<MazeChase> {
    let mut launch = Launch::new(&super::SCENE);
    for kind in ["bumper", "greedy", "pathfinder", "ambusher"] {
        let count = chasers.iter().filter(|&&chaser| chaser == kind).count();
        launch.set(kind, &count.to_string()).unwrap();
    }
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, players))
}

/// From its tiles, so there is a letter for each square and for each gap between two.
fn drawn(rows: &[&str]) -> Maze {
    let size = uvec2(rows[0].len() as u32, rows.len() as u32);
    let tile_at = |tile: UVec2| match rows[tile.y as usize].as_bytes()[tile.x as usize] {
        b'#' => Tile::Wall,
        _ => Tile::Ground,
    };
    Maze::from_grid(Grid::from_fn(size, tile_at))
}
