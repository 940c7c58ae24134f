//! For JPS+: every jump, worked out in advance.

use super::Grid;
use super::direction::{Direction, STEPS, turned};
use glam::ivec2;

/// For each tile and way: the steps to the next jump point, or else minus the steps that there is
/// room for. On a diagonal, a jump point is a tile from which a straight run finds one.
#[derive(Clone, Debug)]
pub struct Table(Vec<[i16; 8]>);

impl Table {
    pub fn new(grid: &Grid) -> Self {
        let mut jumps = vec![[0i16; 8]; grid.tiles.len()];
        let size = grid.size;
        for (direction, step) in STEPS.into_iter().enumerate() {
            // Going against the way, each tile's answer follows from that of the next.
            let against = |n: i32, step: i32, size: i32| if step > 0 { size - 1 - n } else { n };
            for y in (0..size.y).map(|y| against(y, step.y, size.y)) {
                for at in (0..size.x).map(|x| ivec2(against(x, step.x, size.x), y)) {
                    if !grid.allows(at, direction) {
                        continue;
                    }
                    let next = jumps[grid.index(at + step)];
                    let is_jump_point = match direction {
                        0..4 => grid.stops.is_jump(grid.stops.bit(at, direction)),
                        _ => next[direction - 4] > 0 || next[turned(direction, 1)] > 0,
                    };
                    jumps[grid.index(at)][direction] = match next[direction] {
                        _ if is_jump_point => 1,
                        steps @ 1.. => steps + 1,
                        room => room - 1,
                    };
                }
            }
        }
        Self(jumps)
    }

    #[inline(always)]
    pub fn run(&self, index: usize, direction: Direction) -> i32 {
        self.0[index][direction].into()
    }
}
