//! The bot that rides for a player who is busy elsewhere. Like a person, it keeps to long straights,
//! and picks its corner well before it gets there.

use crate::scenes::cycles::board::{Squares, room};
use glam::IVec2;

/// It asks for a turn this many squares before the corner that it has picked.
const LEAD_SQUARES: i32 = 3;
/// A straight that is longer than this is no better.
const LONG_RUN: i32 = 9;

/// How many free squares there are in a straight line.
fn run(free: &Squares, head: IVec2, way: IVec2) -> i32 {
    (1..).take_while(|&steps| free.has(head + way * steps)).count() as i32
}

/// `None` to go straight on.
pub fn decide(mut free: Squares, head: IVec2, heading: IVec2) -> Option<IVec2> {
    let ahead = run(&free, head, heading);
    if ahead > LONG_RUN {
        return None;
    }
    let mut best = None;
    let mut best_merit = 0;
    for steps in 0..=ahead {
        let corner = head + heading * steps;
        free.remove(corner);
        // A corner that is nearer than its lead is for when there is no other.
        for way in [heading.perp(), -heading.perp()]
            .into_iter()
            .filter(|_| steps >= LEAD_SQUARES.min(ahead))
        {
            let length = run(&free, corner, way).min(LONG_RUN);
            let merit =
                if length > 0 { length * room(free, corner + way).count() as i32 } else { 0 };
            // It rides on for a corner that is nearly as good, since that wastes less ground.
            if merit > 0 && 10 * merit >= 9 * best_merit && (steps < ahead || merit > best_merit) {
                best = Some((steps, way));
                best_merit = best_merit.max(merit);
            }
        }
    }
    best.filter(|&(steps, _)| steps <= LEAD_SQUARES).map(|(_, way)| way)
}
