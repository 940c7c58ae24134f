//! Drawing obstacles and the mesh. `place` takes a point of the world to the canvas.

use crate::ai::navmesh::{Floor, NavMesh};
use crate::gfx::theme::{AMBER, FOOD, IDLE, MUTED, PANEL};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::navmesh::field::{edges, rectangle};
use crate::sim::cursor::BOARD;
use glam::{DVec2, Vec2};

const FLOOR: Color = Color::from_hex(0x0C182C);
const ROCK: Color = Color::from_hex(0x222B47);
const MESH: Color = Color::from_hex(0x2C4470);

/// Each obstacle as a mesh of its own, since it need not be convex. One with no area has none.
pub struct Solids {
    meshes: Vec<Option<NavMesh>>,
}

impl Solids {
    pub fn new(floor: &Floor) -> Self {
        let triangulate = |polygon: &Vec<DVec2>| {
            let is_on_board =
                polygon.iter().all(|&point| point.clamp(DVec2::ZERO, BOARD.as_dvec2()) == point);
            let cuts = if is_on_board { Vec::new() } else { beyond_the_board() };
            NavMesh::build(&Floor::new(polygon.clone(), cuts)).ok()
        };
        Self { meshes: floor.obstacles.iter().map(triangulate).collect() }
    }

    /// Those from `first_crate` on are crates.
    pub fn draw(&self, canvas: &mut Canvas, first_crate: usize, place: impl Fn(DVec2) -> Vec2) {
        for (index, mesh) in self.meshes.iter().enumerate() {
            let Some(mesh) = mesh else { continue };
            let is_crate = index >= first_crate;
            let fill = if is_crate { PANEL.towards(AMBER, 0.22) } else { ROCK };
            let outline =
                if is_crate { AMBER.towards(PANEL, 0.25) } else { MUTED.towards(FOOD, 0.3) };
            draw_faces(canvas, mesh, fill, &place);
            for [from, to] in mesh.walls() {
                canvas.draw(Shape::line(place(from), place(to), 2.4).fill(outline));
            }
        }
    }
}

/// Four huge rectangles, which cut off whatever sticks out beyond the board.
fn beyond_the_board() -> Vec<Vec<DVec2>> {
    let far = DVec2::splat(1e14);
    let mut rectangles = Vec::new();
    for axis in [DVec2::X, DVec2::Y] {
        let along = far * (1.0 - axis);
        rectangles.push(rectangle(-far, along));
        rectangles.push(rectangle(BOARD.as_dvec2() * axis - along, far));
    }
    rectangles
}

/// A stroke of the same colour hides the seams between triangles.
fn draw_faces(canvas: &mut Canvas, mesh: &NavMesh, color: Color, place: impl Fn(DVec2) -> Vec2) {
    for triangle in mesh.triangles() {
        canvas.draw(Shape::triangle(triangle.map(&place)).fill(color));
        for [from, to] in edges(&triangle) {
            canvas.draw(Shape::line(place(from), place(to), 1.5).fill(color));
        }
    }
}

pub fn draw_floor(
    canvas: &mut Canvas,
    floor: &Floor,
    mesh: &NavMesh,
    shows_triangles: bool,
    place: impl Fn(DVec2) -> Vec2,
) {
    draw_faces(canvas, mesh, FLOOR, &place);
    let mut line = |[from, to]: [DVec2; 2], width, color| {
        canvas.draw(Shape::line(place(from), place(to), width).fill(color));
    };
    if shows_triangles {
        for triangle in mesh.triangles() {
            for edge in edges(&triangle) {
                line(edge, 1.1, MESH.faded(0.45));
            }
        }
    }
    for wall in mesh.walls() {
        line(wall, 1.4, MESH);
    }
    for edge in edges(&floor.outline) {
        line(edge, 2.4, IDLE.towards(FOOD, 0.25));
    }
}
