//! The pictures on the Workshop's tiles.

use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, GREEN, MUTED, ORANGE, TEXT, VIOLET};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::kit::Symbol;
use glam::{Vec2, vec2};

/// Draws it about `size` from `at` on each side.
pub fn draw(canvas: &mut Canvas, symbol: Symbol, at: Vec2, size: f32) {
    let point = |x: f32, y: f32| at + vec2(x, y) * size;
    let cell = |x: f32, y: f32, radius: f32, color: Color| {
        Shape::circle(point(x, y), radius * size).fill(color.faded(0.25)).stroke(2.2, color)
    };
    let path = |corners: &[[f32; 2]], color: Color| {
        let line = |&[[x0, y0], [x1, y1]]: &[[f32; 2]; 2]| {
            Shape::line(point(x0, y0), point(x1, y1), 2.6).fill(color)
        };
        corners.array_windows().map(line).collect::<Vec<_>>()
    };
    let shapes = match symbol {
        Symbol::Me => vec![cell(0.0, 0.0, 0.85, ORANGE)],
        Symbol::Friend => vec![cell(-0.6, 0.0, 0.55, ORANGE), cell(0.6, 0.0, 0.55, ORANGE)],
        Symbol::Danger => vec![cell(0.35, 0.0, 1.0, DANGER), cell(-1.15, 0.4, 0.3, ORANGE)],
        Symbol::Prey => vec![cell(-0.5, 0.0, 0.85, ORANGE), cell(1.0, 0.0, 0.35, GREEN)],
        Symbol::Split => vec![cell(-0.8, 0.3, 0.5, ORANGE), cell(0.8, -0.3, 0.5, ORANGE)],
        Symbol::Food => {
            let dots = [(-0.7, 0.4, CYAN), (0.0, -0.5, AMBER), (0.7, 0.5, VIOLET)];
            dots.map(|(x, y, color)| Shape::circle(point(x, y), 0.3 * size).fill(color)).into()
        }
        Symbol::Spikes => vec![Shape::blob(at, 0.9 * size, 0.0, 12).stroke(2.0, DANGER)],
        Symbol::Wall => path(&[[-0.8, 0.9], [-0.8, -0.8], [0.9, -0.8]], TEXT),
        Symbol::House => path(
            &[[-0.8, 0.9], [-0.8, -0.1], [0.0, -0.9], [0.8, -0.1], [0.8, 0.9], [-0.8, 0.9]],
            FOOD,
        ),
        Symbol::Diamond => vec![Shape::polygon(at, size, 4).fill(AMBER)],
        Symbol::Clock => [
            path(&[[0.0, -0.55], [0.0, 0.0], [0.45, 0.25]], TEXT),
            vec![Shape::circle(at, 0.95 * size).stroke(2.2, TEXT)],
        ]
        .concat(),
        Symbol::Health => [vec2(1.7, 0.55), vec2(0.55, 1.7)]
            .map(|arm| Shape::rect(centred(at, arm * size), 2.0).fill(GREEN))
            .into(),
        Symbol::Bolt => path(&[[0.4, -1.0], [-0.5, 0.1], [0.5, -0.1], [-0.4, 1.0]], AMBER),
        Symbol::Sight => vec![
            Shape::dashes(at, 0.9 * size, 4.0, 0.7).stroke(2.4, CYAN),
            Shape::circle(at, 0.22 * size).fill(CYAN),
        ],
        Symbol::Wander => {
            path(&[[-1.2, 0.5], [-0.6, -0.5], [0.0, 0.5], [0.6, -0.5], [1.2, 0.2]], MUTED)
        }
        Symbol::Stop => vec![Shape::rect(centred(at, Vec2::splat(1.3 * size)), 3.0).fill(DANGER)],
        Symbol::Towards => {
            canvas.arrow(point(-1.4, 0.0), point(0.4, 0.0), 2.6, TEXT);
            vec![cell(1.0, 0.0, 0.4, GREEN)]
        }
        Symbol::Away => {
            canvas.arrow(point(-0.1, 0.0), point(-1.6, 0.0), 2.6, TEXT);
            vec![cell(0.8, 0.0, 0.7, DANGER)]
        }
    };
    for shape in shapes {
        canvas.draw(shape);
    }
}
