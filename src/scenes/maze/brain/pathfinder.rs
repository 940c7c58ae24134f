//! Pathfinder has the map, and follows the shortest path that A* finds on it.

use super::{Action, Basis, ChaserSenses, Plan};
use crate::ai::grid::{Algorithm, Grid, Heuristic, Method, Search};
use crate::mind::checklist::Checklist;
use crate::scenes::maze::components::Body;
use crate::scenes::maze::layout::{square_of, tile_of};
use glam::IVec2;

pub fn decide(senses: &ChaserSenses) -> Plan {
    let mut checklist = Checklist::default();
    checklist.rule(Action::Hide, "its prey has power", || senses.is_afraid);
    let plan = match checklist.otherwise(Action::Chase) {
        Action::Hide => hide(senses),
        _ => chase(senses),
    };
    Plan { checklist, ..plan }
}

/// Heads for the square that its prey is coming to. If that is its own, the prey is just beyond.
pub fn chase(senses: &ChaserSenses) -> Plan {
    let ChaserSenses { body, maze, prey, .. } = senses;
    let target =
        if prey.next_square() == body.next_square() { prey.square } else { prey.next_square() };
    Plan { basis: Basis::ShortestPath, ..find_path(&maze.grid, body, target) }
}

/// Heads for the home that is farthest from its prey.
pub fn hide(senses: &ChaserSenses) -> Plan {
    let ChaserSenses { body, maze, prey, .. } = senses;
    let farthest =
        maze.homes.iter().max_by_key(|home| home.distance_squared(prey.nearest_square()));
    let target = *farthest.expect("a maze has a home");
    Plan { basis: Basis::Hiding, ..find_path(&maze.grid, body, target) }
}

/// Runs A*, and notes each square that it expands.
pub fn find_path(grid: &Grid, body: &Body, target: IVec2) -> Plan {
    let method = Method {
        heuristic: Heuristic::Manhattan,
        diagonals: false,
        ..Method::new(Algorithm::AStar)
    };
    let from = body.next_square();
    let mut searched = Vec::new();
    let mut search = Search::default();
    let path = search.find_observed(grid, method, tile_of(from), tile_of(target), |node| {
        if node.is_closed {
            searched.extend(square_of(node.at));
        }
    });
    let route: Vec<IVec2> = match path {
        Ok(Some(path)) => path.points.into_iter().filter_map(square_of).collect(),
        _ => Vec::new(),
    };
    let direction = route.get(1).map_or(body.heading, |&next| next - from);
    Plan { direction, from, target: Some(target), route, searched, ..Plan::default() }
}
