//! The walls, and what lies between them.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{FOOD, GROUND, WHITE};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::maze::game::MazeChase;
use crate::scenes::maze::layout::{Board, DIRECTIONS, Maze, Pickup};
use crate::sim::seconds;

/// The walls of each maze in turn.
pub const WALL_COLORS: [u32; 3] = [0x4A8CFF, 0xB060E8, 0x22B8A8];

/// Wide in neon and then narrow in black, which leaves a tube round each run of wall.
pub fn draw_walls(canvas: &mut Canvas, camera: &Camera, game: &MazeChase) {
    let neon = Color::from_hex(WALL_COLORS[game.mazes_cleared as usize % WALL_COLORS.len()]);
    let power = (seconds(game.power_ticks) / 3.0).min(1.0);
    let neon = neon.towards(WHITE, 0.5 * power);
    let width = 0.15 * camera.zoom();
    stroke_walls(canvas, camera, &game.board.maze, width + 2.0, neon);
    stroke_walls(canvas, camera, &game.board.maze, width - 2.5, GROUND.towards(neon, 0.12));
}

fn stroke_walls(canvas: &mut Canvas, camera: &Camera, maze: &Maze, width: f32, color: Color) {
    let half_square = camera.zoom() / 2.0;
    for square in maze.squares() {
        for direction in DIRECTIONS {
            // A square draws its right and lower walls. Only at the edge does it draw the others.
            let is_own = direction.max_element() > 0 || square.dot(direction) == 0;
            if is_own && !maze.is_open(square, direction) {
                let middle = camera.to_canvas(square.as_vec2()) + direction.as_vec2() * half_square;
                let along = direction.perp().as_vec2() * half_square;
                canvas
                    .draw(Shape::line(middle - along, middle + along, width.max(0.5)).fill(color));
            }
        }
    }
}

pub fn draw_pickups(canvas: &mut Canvas, camera: &Camera, board: &Board, time: f32) {
    let pulse = 1.0 + 0.15 * libm::sinf(time * 6.0);
    for (square, pickup) in board.maze.squares().zip(&board.pickups) {
        let at = camera.to_canvas(square.as_vec2());
        match pickup {
            None => {}
            Some(Pickup::Spark) => canvas.draw(Shape::circle(at, 0.065 * camera.zoom()).fill(FOOD)),
            Some(Pickup::Diamond) => {
                let diamond = Shape::polygon(at, 0.22 * camera.zoom() * pulse, 4);
                canvas.draw(diamond.fill(WHITE.faded(0.5)).stroke(2.2, WHITE).glow(16.0));
            }
        }
    }
}
