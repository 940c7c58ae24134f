//! A flow field for each stream, and the density that it is priced by.

use super::hall::Door;
use super::rules::Rules;
use super::rush::{Post, Traveller};
use crate::ai::crowd::{FlowField, Walls};
use crate::sim::cursor::BOARD;
use glam::{UVec2, Vec2, uvec2};

pub const CELL: f32 = 16.0;
pub const CELLS: UVec2 = uvec2((BOARD.x / CELL) as u32, (BOARD.y / CELL) as u32);
const COUNT: usize = (CELLS.x * CELLS.y) as usize;
/// The share of a density that each count replaces. Were it all, the whole crowd would swing from
/// one gate to the other and back.
const FRESHNESS: f32 = 0.3;
/// People to a square metre at which walking with one's own stream starts to slow.
const ROOMY: f32 = 0.8;

#[derive(Clone)]
pub struct Signs {
    /// For each stream: people to a square metre, row by row.
    densities: [Vec<f32>; 2],
    pub fields: Vec<FlowField>,
}

pub fn cell_of(at: Vec2) -> usize {
    let cell = (at / CELL).as_uvec2().min(CELLS - 1);
    (cell.y * CELLS.x + cell.x) as usize
}

pub fn middles() -> impl Iterator<Item = Vec2> {
    (0..COUNT as u32).map(|n| (uvec2(n % CELLS.x, n / CELLS.x).as_vec2() + 0.5) * CELL)
}

impl Signs {
    pub fn new() -> Self {
        Self { densities: [vec![0.0; COUNT], vec![0.0; COUNT]], fields: Vec::new() }
    }

    /// Each traveller is spread over the nine cells round it.
    pub fn count(&mut self, travellers: &[Traveller], rules: &Rules) {
        self.densities.iter_mut().flatten().for_each(|it| *it *= 1.0 - FRESHNESS);
        let each = FRESHNESS * (rules.metre / CELL) * (rules.metre / CELL);
        for traveller in travellers {
            let density = &mut self.densities[usize::from(traveller.stream)];
            for (dy, row) in [(-CELL, 0.25), (0.0, 0.5), (CELL, 0.25)] {
                for (dx, column) in [(-CELL, 0.25), (0.0, 0.5), (CELL, 0.25)] {
                    density[cell_of(traveller.walker.position + Vec2::new(dx, dy))] +=
                        each * row * column;
                }
            }
        }
    }

    pub fn density(&self, cell: usize) -> f32 {
        self.densities[0][cell] + self.densities[1][cell]
    }

    /// What a step costs in a cell, where an empty one costs 1. Going against a stream is dearest,
    /// which is what makes lanes.
    pub fn price(&self, stream: usize, cell: usize, rules: &Rules) -> f32 {
        let crush = (self.density(cell) - ROOMY).max(0.0);
        1.0 + rules.congestion * (crush * crush + 1.5 * self.densities[1 - stream][cell])
    }

    pub fn paint<'a>(
        &mut self,
        stream: usize,
        exits: impl Iterator<Item = &'a Door>,
        walls: &Walls,
        posts: &[Post],
        rules: &Rules,
    ) {
        let cost = |(cell, at): (usize, Vec2)| {
            // The first four are the outer walls, which doors are in.
            let is_blocked =
                walls.near(at).any(|(n, wall)| n >= 4 && wall.clearance(at) < rules.orca.radius);
            if is_blocked { f32::INFINITY } else { self.price(stream, cell, rules) }
        };
        let mut costs: Vec<f32> = middles().enumerate().map(cost).collect();
        // The signs lead round a post even before it is up.
        for post in posts {
            costs[cell_of(post.at)] = f32::INFINITY;
        }
        let goals = exits.flat_map(|door| {
            let (count, [from, to]) = ((door.width() / CELL) as u32, door.line.ends);
            (0..count).map(move |n| from.lerp(to, (n as f32 + 0.5) / count as f32))
        });
        let field = FlowField::new(CELLS, CELL, &costs, goals);
        match self.fields.get_mut(stream) {
            Some(old) => *old = field,
            None => self.fields.push(field),
        }
    }

    pub fn bytes(&self) -> usize {
        2 * COUNT * size_of::<f32>() + self.fields.iter().map(FlowField::bytes).sum::<usize>()
    }
}
