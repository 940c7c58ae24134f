//! The bot that plays your part.
//!
//! One breadth-first search finds how soon a chaser could be at each square. A second finds the
//! squares that the runner can reach first. It then chooses its goal only among those.

use super::{Action, Basis, Plan, SeenChaser, Senses};
use crate::mind::checklist::Checklist;
use crate::scenes::maze::layout::{Pickup, Reached};
use crate::sim::ticks;
use glam::IVec2;

/// It stops collecting when a chaser is within this many steps.
const WARY_STEPS: u32 = 2;
/// It hunts a frightened chaser that is within this many.
const HUNT_STEPS: u32 = 7;
/// With less power left than this, it treats a frightened chaser as a threat again.
const LEAST_POWER_TICKS: u32 = ticks(1.2);
/// It is being boxed in when fewer than one square in this many is safe.
const BOXED_IN_RATIO: usize = 6;

pub fn decide(senses: &Senses) -> Plan {
    let maze = senses.maze;
    let from = senses.body.next_square();
    let danger = steps_from_threats(senses);
    let clearance = |square: IVec2| danger[maze.index(square)];
    let safe = maze.flood([from], |square, steps| {
        // How far a chaser gets in that time, with a step to spare.
        (steps + 1) as f32 * senses.chaser_pace < clearance(square) as f32
    });

    // Each goal is a place in `safe`.
    let chaser_to_hunt = nearest_prey(senses, &safe);
    let spark = nearest_pickup(senses, &safe, Pickup::Spark);
    let diamond = nearest_pickup(senses, &safe, Pickup::Diamond);
    let is_chaser_near = clearance(from) <= WARY_STEPS;
    let has_room = !is_chaser_near && safe.len() >= maze.floor_squares / BOXED_IN_RATIO;

    let mut checklist = Checklist::default();
    checklist.rule(Action::Hunt, "it can catch a chaser soon", || chaser_to_hunt.is_some());
    checklist
        .rule(Action::Collect, "it has room, and a safe spark", || has_room && spark.is_some());
    checklist.rule(Action::PowerUp, "it can safely get a diamond", || diamond.is_some());
    let action = checklist.otherwise(Action::Flee);
    let goal = match action {
        Action::Hunt => chaser_to_hunt,
        Action::Collect => spark,
        Action::PowerUp => diamond,
        _ => (1..safe.len()).max_by_key(|&place| clearance(safe[place].square)),
    };

    let route = goal.map_or_else(Vec::new, |goal| route_to(goal, &safe));
    let direction = match route.get(1) {
        Some(&next) => next - from,
        // No square is safe, so it takes the exit that leaves it longest.
        None => maze.exits(from).max_by_key(|&exit| clearance(from + exit)).unwrap_or_default(),
    };
    Plan {
        direction,
        from,
        target: route.last().copied(),
        route,
        searched: safe.iter().map(|reached| reached.square).collect(),
        basis: Basis::Runner { action, is_chaser_near },
        checklist,
    }
}

fn can_catch(senses: &Senses, chaser: &SeenChaser) -> bool {
    chaser.is_afraid && senses.power_ticks > LEAST_POWER_TICKS
}

/// For each square, how many steps it is from the nearest chaser that could catch the runner.
fn steps_from_threats(senses: &Senses) -> Vec<u32> {
    let threats = senses.chasers.iter().filter(|chaser| !can_catch(senses, chaser));
    // A chaser between two squares can go to either.
    let squares = threats.flat_map(|chaser| [chaser.body.square, chaser.body.next_square()]);
    let mut steps = vec![u32::MAX; senses.pickups.len()];
    for reached in senses.maze.flood(squares, |_, _| true) {
        steps[senses.maze.index(reached.square)] = reached.steps;
    }
    steps
}

fn nearest_prey(senses: &Senses, safe: &[Reached]) -> Option<usize> {
    let has_prey = |square: IVec2| {
        let is_there = |chaser: &SeenChaser| chaser.body.nearest_square() == square;
        senses.chasers.iter().any(|chaser| can_catch(senses, chaser) && is_there(chaser))
    };
    safe.iter()
        .position(|reached| (1..=HUNT_STEPS).contains(&reached.steps) && has_prey(reached.square))
}

/// The first square is left out, since the runner is about to take whatever is there.
fn nearest_pickup(senses: &Senses, safe: &[Reached], wanted: Pickup) -> Option<usize> {
    (1..safe.len())
        .find(|&place| senses.pickups[senses.maze.index(safe[place].square)] == Some(wanted))
}

/// Follows the search's parents back from a goal to its start.
fn route_to(goal: usize, reached: &[Reached]) -> Vec<IVec2> {
    let mut place = goal;
    let mut route = vec![reached[place].square];
    while place != 0 {
        place = reached[place].parent;
        route.push(reached[place].square);
    }
    route.reverse();
    route
}
