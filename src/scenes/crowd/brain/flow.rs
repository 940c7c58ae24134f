//! A flow field for each stream, in which a crowded cell costs more to cross than an empty one.

use crate::ai::crowd::FlowField;
use crate::scenes::crowd::barriers::Barriers;
use crate::scenes::crowd::hall::{Door, OUTER_WALLS};
use crate::scenes::crowd::params::Tuning;
use crate::scenes::crowd::people::{Stream, Traveller};
use crate::sim::cursor::BOARD;
use glam::{UVec2, Vec2, uvec2, vec2};
use serde::Serialize;

/// The side of a cell, in board units.
pub const CELL: f32 = 16.0;
pub const CELLS: UVec2 = uvec2((BOARD.x / CELL) as u32, (BOARD.y / CELL) as u32);
const CELL_COUNT: usize = (CELLS.x * CELLS.y) as usize;
/// The share of a density that each count replaces. Were it all, the whole crowd would swing from
/// one gate to the other and back.
const SMOOTHING: f32 = 0.3;
/// People to a square metre at which walking with one's own stream starts to slow.
const COMFORTABLE_DENSITY: f32 = 0.8;
/// What one oncoming person to a square metre adds to the cost of a step.
const COUNTERFLOW_COST: f32 = 1.5;
/// How a traveller is shared between three cells in a line, as an offset and a weight for each.
const BLUR_KERNEL: [(f32, f32); 3] = [(-CELL, 0.25), (0.0, 0.5), (CELL, 0.25)];

/// The number of the cell that a point is in. Cells run row by row.
pub fn cell_of(point: Vec2) -> usize {
    let cell = (point / CELL).as_uvec2().min(CELLS - 1);
    (cell.y * CELLS.x + cell.x) as usize
}

/// The centre of the cell that a point is in.
pub fn snap_to_cell(point: Vec2) -> Vec2 {
    ((point / CELL).floor() + 0.5) * CELL
}

/// In order of number.
pub fn cell_centres() -> impl Iterator<Item = Vec2> {
    (0..CELL_COUNT as u32)
        .map(|cell| (uvec2(cell % CELLS.x, cell / CELLS.x).as_vec2() + 0.5) * CELL)
}

#[derive(Clone, Serialize)]
pub struct FlowFields {
    /// For each stream, the people to a square metre in each cell.
    densities: [Vec<f32>; 2],
    /// For each stream. One that uses no doors has none.
    fields: [Option<FlowField>; 2],
}

impl FlowFields {
    pub fn new() -> Self {
        Self { densities: [vec![0.0; CELL_COUNT], vec![0.0; CELL_COUNT]], fields: [None, None] }
    }

    pub fn field(&self, stream: Stream) -> Option<&FlowField> {
        self.fields[stream.index()].as_ref()
    }

    /// Of both streams together.
    pub fn density(&self, cell: usize) -> f32 {
        let [blue, orange] = &self.densities;
        blue[cell] + orange[cell]
    }

    /// Blends where everyone is now into the densities. Each is spread over the nine cells round it.
    pub fn measure_density(&mut self, travellers: &[Traveller], tuning: &Tuning) {
        for density in self.densities.iter_mut().flatten() {
            *density *= 1.0 - SMOOTHING;
        }
        let cells_in_a_metre = tuning.metre / CELL;
        let one_person = SMOOTHING * cells_in_a_metre * cells_in_a_metre;
        for traveller in travellers {
            let densities = &mut self.densities[traveller.stream.index()];
            for (dy, row_weight) in BLUR_KERNEL {
                for (dx, column_weight) in BLUR_KERNEL {
                    let cell = cell_of(traveller.walker.position + vec2(dx, dy));
                    densities[cell] += one_person * row_weight * column_weight;
                }
            }
        }
    }

    /// What a step costs in a cell, where an empty one costs 1. Going against a stream is dearest,
    /// which is what makes lanes.
    pub fn step_cost(&self, stream: Stream, cell: usize, tuning: &Tuning) -> f32 {
        let crush = (self.density(cell) - COMFORTABLE_DENSITY).max(0.0);
        let oncoming = self.densities[stream.other().index()][cell];
        1.0 + tuning.congestion * (crush * crush + COUNTERFLOW_COST * oncoming)
    }

    /// Searches back from these exits, for the cheapest way to one of them from every cell.
    pub fn rebuild(
        &mut self,
        stream: Stream,
        exits: &[Door],
        barriers: &Barriers,
        tuning: &Tuning,
    ) {
        let costs = self.cost_field(stream, barriers, tuning);
        let goals = exits.iter().flat_map(points_across);
        let field = FlowField::new(CELLS, CELL, &costs, goals).expect("each cell costs 1 or more");
        self.fields[stream.index()] = Some(field);
    }

    fn cost_field(&self, stream: Stream, barriers: &Barriers, tuning: &Tuning) -> Vec<f32> {
        let cost = |(cell, centre): (usize, Vec2)| {
            // The outer walls block nothing, since the doors are in them.
            let is_blocked = barriers.walls.near(centre).any(|(number, wall)| {
                number >= OUTER_WALLS && wall.clearance(centre) < tuning.orca.radius
            });
            if is_blocked { f32::INFINITY } else { self.step_cost(stream, cell, tuning) }
        };
        let mut costs: Vec<f32> = cell_centres().enumerate().map(cost).collect();
        // The field leads round a post even before it is up.
        for post in &barriers.posts {
            costs[cell_of(post.position)] = f32::INFINITY;
        }
        costs
    }

    pub fn heap_bytes(&self) -> usize {
        let fields: usize = self.fields.iter().flatten().map(FlowField::bytes).sum();
        self.densities.len() * CELL_COUNT * size_of::<f32>() + fields
    }
}

/// About one point for each cell of a door's width.
fn points_across(door: &Door) -> impl Iterator<Item = Vec2> {
    let count = (door.width() / CELL) as u32;
    (0..count).map(move |point| door.point((point as f32 + 0.5) / count as f32))
}
