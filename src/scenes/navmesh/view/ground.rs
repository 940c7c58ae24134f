//! Drawing obstacles and the mesh. `place` takes a point of the world to the canvas.

use crate::ai::navmesh::{Floor, NavMesh};
use crate::gfx::theme::{AMBER, FOOD, IDLE, MUTED, PANEL};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::navmesh::field::rect;
use crate::sim::cursor::BOARD;
use glam::{DVec2, Vec2};

const FLOOR: Color = Color::from_hex(0x0C182C);
const ROCK: Color = Color::from_hex(0x222B47);
const MESH: Color = Color::from_hex(0x2C4470);

/// Each obstacle as a mesh of its own, since it need not be convex. One with no area has none.
pub struct Solids(Vec<Option<NavMesh>>);

impl Solids {
    /// What sticks out beyond the board is cut off.
    pub fn new(floor: &Floor) -> Self {
        let (board, far) = (BOARD.as_dvec2(), DVec2::splat(1e14));
        let beyond = [DVec2::X, DVec2::Y].map(|axis| {
            let along = far * (1.0 - axis);
            [rect(-far, along), rect(board * axis - along, far)]
        });
        let solid = |polygon: &Vec<DVec2>| {
            let is_inside = polygon.iter().all(|&at| at.clamp(DVec2::ZERO, board) == at);
            let cuts = if is_inside { Vec::new() } else { beyond.concat() };
            NavMesh::build(&Floor::new(polygon.clone(), cuts)).ok()
        };
        Self(floor.obstacles.iter().map(solid).collect())
    }

    /// Those from `first_crate` on are crates.
    pub fn draw(&self, canvas: &mut Canvas, first_crate: usize, place: impl Fn(DVec2) -> Vec2) {
        for (index, solid) in self.0.iter().enumerate() {
            let Some(solid) = solid else { continue };
            let (fill, edge) = match index < first_crate {
                true => (ROCK, MUTED.towards(FOOD, 0.3)),
                false => (PANEL.towards(AMBER, 0.22), AMBER.towards(PANEL, 0.25)),
            };
            faces(canvas, solid, fill, &place);
            solid
                .walls()
                .for_each(|[a, b]| canvas.draw(Shape::line(place(a), place(b), 2.4).fill(edge)));
        }
    }
}

/// A stroke of the same colour hides the seams between triangles.
fn faces(canvas: &mut Canvas, mesh: &NavMesh, color: Color, place: impl Fn(DVec2) -> Vec2) {
    for [a, b, c] in mesh.triangles().map(|corners| corners.map(&place)) {
        canvas.draw(Shape::triangle([a, b, c]).fill(color));
        [[a, b], [b, c], [c, a]]
            .into_iter()
            .for_each(|[a, b]| canvas.draw(Shape::line(a, b, 1.5).fill(color)));
    }
}

pub fn floor(
    canvas: &mut Canvas,
    floor: &Floor,
    mesh: &NavMesh,
    has_edges: bool,
    place: impl Fn(DVec2) -> Vec2,
) {
    faces(canvas, mesh, FLOOR, &place);
    let mut line = |[a, b]: [DVec2; 2], width, color| {
        canvas.draw(Shape::line(place(a), place(b), width).fill(color))
    };
    for [a, b, c] in mesh.triangles().filter(|_| has_edges) {
        [[a, b], [b, c], [c, a]].into_iter().for_each(|ends| line(ends, 1.1, MESH.faded(0.45)));
    }
    mesh.walls().for_each(|ends| line(ends, 1.4, MESH));
    let outline = floor.outline.iter().zip(floor.outline.iter().cycle().skip(1));
    outline.for_each(|(&a, &b)| line([a, b], 2.4, IDLE.towards(FOOD, 0.25)));
}
