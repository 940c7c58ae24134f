//! What the runner works out before it chooses.
//!
//! One breadth-first search finds how soon a chaser could be at each square. A second finds the
//! squares that the runner can reach first. A careful runner chooses its goal only among those.

use crate::scenes::maze::brain::{SeenChaser, Senses};
use crate::scenes::maze::layout::{Pickup, Reached};
use crate::sim::ticks;
use glam::IVec2;

/// With less power left than this, it treats a frightened chaser as a threat again.
const LEAST_POWER_TICKS: u32 = ticks(1.2);

pub struct Survey<'a> {
    pub senses: &'a Senses<'a>,
    /// The square at which it will next turn.
    pub from: IVec2,
    /// For each square, how many steps it is from the nearest chaser that could catch the runner.
    danger: Vec<u32>,
    /// Nearest first, from `from`.
    pub safe: Vec<Reached>,
}

impl<'a> Survey<'a> {
    pub fn new(senses: &'a Senses<'a>) -> Self {
        let maze = senses.maze;
        let from = senses.body.next_square();
        // A chaser between two squares can go to either.
        let squares =
            threats(senses).flat_map(|chaser| [chaser.body.square, chaser.body.next_square()]);
        let mut danger = vec![u32::MAX; senses.pickups.len()];
        for reached in maze.flood(squares, |_, _| true) {
            danger[maze.index(reached.square)] = reached.steps;
        }
        let safe = maze.flood([from], |square, steps| {
            // How far a chaser gets in that time, with a step to spare.
            (steps + 1) as f32 * senses.chaser_pace < danger[maze.index(square)] as f32
        });
        Self { senses, from, danger, safe }
    }

    /// The steps from `square` to the nearest threat, or `u32::MAX` if there is none.
    pub fn clearance(&self, square: IVec2) -> u32 {
        self.danger[self.senses.maze.index(square)]
    }

    /// This and the next give a place in `reached`. Its first square is left out, since the runner is
    /// about to take whatever is there.
    pub fn nearest_prey(&self, reached: &[Reached]) -> Option<usize> {
        let has_prey = |square: IVec2| {
            let is_there = |chaser: &SeenChaser| chaser.body.nearest_square() == square;
            self.senses
                .chasers
                .iter()
                .any(|chaser| can_catch(self.senses, chaser) && is_there(chaser))
        };
        (1..reached.len()).find(|&place| has_prey(reached[place].square))
    }

    pub fn nearest_pickup(&self, reached: &[Reached], wanted: Pickup) -> Option<usize> {
        let pickup_at = |square| self.senses.pickups[self.senses.maze.index(square)];
        (1..reached.len()).find(|&place| pickup_at(reached[place].square) == Some(wanted))
    }
}

fn can_catch(senses: &Senses, chaser: &SeenChaser) -> bool {
    chaser.is_afraid && senses.power_ticks > LEAST_POWER_TICKS
}

/// The chasers that could catch the runner.
pub fn threats<'a>(senses: &'a Senses) -> impl Iterator<Item = &'a SeenChaser> {
    senses.chasers.iter().filter(|chaser| !can_catch(senses, chaser))
}

/// Follows the search's parents back from a goal to its start.
pub fn route_to(goal: usize, reached: &[Reached]) -> Vec<IVec2> {
    let mut place = goal;
    let mut route = vec![reached[place].square];
    while place != 0 {
        place = reached[place].parent;
        route.push(reached[place].square);
    }
    route.reverse();
    route
}
