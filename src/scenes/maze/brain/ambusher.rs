//! Ambusher adds two things to Pathfinder: it predicts its prey, and it works with the others.

use super::pathfinder::{chase, find_path, hide};
use super::{Action, Basis, ChaserSenses, Plan};
use crate::ai::grid::Tile;
use crate::mind::checklist::Checklist;
use crate::scenes::maze::components::Body;
use crate::scenes::maze::layout::{Maze, tile_of};
use glam::IVec2;

/// Within this many steps it goes straight for its prey.
const POUNCE_STEPS: usize = 2;

/// `taken` is the squares of the other chasers' routes, one route after another.
pub fn decide(senses: &ChaserSenses, taken: &[IVec2], look_ahead: u32) -> Plan {
    let direct = chase(senses);
    // A route begins at the chaser whose route it is, and the prey will be running from that one.
    let threat = taken.first().copied().unwrap_or(senses.prey.square);
    let predicted = predict(senses.maze, &senses.prey, threat, look_ahead);
    let is_close = direct.route.len() <= POUNCE_STEPS + 1;
    let is_in_its_path = predicted.contains(&senses.body.next_square());

    let mut checklist = Checklist::default();
    checklist.rule(Action::Hide, "its prey has power", || senses.is_afraid);
    checklist.rule(Action::Pounce, "its prey is a step or two off", || is_close);
    checklist.rule(Action::Pounce, "it is in its prey's path", || is_in_its_path);
    let plan = match checklist.otherwise(Action::CutOff) {
        Action::Hide => hide(senses),
        Action::Pounce => Plan { basis: Basis::Pounce, ..direct },
        _ => cut_off(senses, predicted, taken),
    };
    Plan { checklist, ..plan }
}

/// The squares that the prey will take if it never turns back, and at each fork keeps away from `threat`.
fn predict(maze: &Maze, prey: &Body, threat: IVec2, steps: u32) -> Vec<IVec2> {
    let mut square = prey.next_square();
    let mut heading = prey.heading;
    let mut predicted = vec![square];
    for _ in 0..steps {
        let onward = maze.exits(square).filter(|&exit| exit != -heading);
        let Some(exit) = onward.max_by_key(|&exit| (square + exit).distance_squared(threat)) else {
            break;
        };
        square += exit;
        heading = exit;
        predicted.push(square);
    }
    predicted
}

/// Heads for the last predicted square. The others' routes are priced as mud, so A* finds another
/// way if there is a fair one, and the prey is approached from two sides.
fn cut_off(senses: &ChaserSenses, predicted: Vec<IVec2>, taken: &[IVec2]) -> Plan {
    let mut grid = senses.maze.grid.clone();
    for &square in taken {
        grid.set(tile_of(square), Tile::Mud).expect("routes stay in the maze");
    }
    for &[from, to] in taken.array_windows() {
        let is_one_step = from.distance_squared(to) == 1 && senses.maze.is_open(from, to - from);
        if is_one_step {
            let between = (tile_of(from) + tile_of(to)) / 2;
            grid.set(between, Tile::Mud).expect("routes stay in the maze");
        }
    }

    let target = *predicted.last().expect("a prediction starts with the prey's own square");
    let plan = find_path(&grid, &senses.body, target);
    let shared_squares = plan.route.iter().filter(|square| taken.contains(square)).count();
    Plan { basis: Basis::Ambush { predicted, shared_squares }, ..plan }
}
