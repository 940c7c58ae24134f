//! A cycle and its wall at any size, the scene's icon, and its picture of territory.

use crate::gfx::theme::{AMBER, CYAN, GROUND, VIOLET, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, centred};
use crate::scenes::cycles::board::{self, SIZE, Squares};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Through these corners on the canvas. `square` is the side of a square there.
pub fn wall(canvas: &mut Canvas, corners: &[Vec2], square: f32, color: Color) {
    for (width, ink) in [(0.56, GROUND.towards(color, 0.45)), (0.24, color.towards(WHITE, 0.15))] {
        for &[from, to] in corners.array_windows() {
            canvas.draw(Shape::line(from, to, width * square).fill(ink));
        }
    }
}

pub fn cycle(canvas: &mut Canvas, at: Vec2, square: f32, color: Color) {
    canvas.draw(Shape::halo(at, Vec2::splat(2.2 * square), color.faded(0.35)));
    canvas.draw(Shape::circle(at, 0.46 * square).fill(color));
    canvas.draw(Shape::circle(at, 0.3 * square).fill(WHITE));
}

/// Tints some squares. `place` takes a square to the canvas.
pub fn tint(
    canvas: &mut Canvas,
    squares: Squares,
    side: f32,
    color: Color,
    place: impl Fn(IVec2) -> Vec2,
) {
    for square in squares.iter() {
        canvas.draw(
            Shape::rect(centred(place(square), Vec2::splat(0.9 * side)), 0.1 * side).fill(color),
        );
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let first = [vec2(-30.0, 18.0), vec2(-30.0, -18.0), vec2(14.0, -18.0), vec2(14.0, -4.0)];
    let second = [vec2(30.0, -14.0), vec2(30.0, 18.0), vec2(-12.0, 18.0), vec2(-12.0, 2.0)];
    for (corners, color) in [(first, CYAN), (second, VIOLET)] {
        let corners = corners.map(|corner| at + corner);
        wall(canvas, &corners, 11.0, color);
        cycle(canvas, corners[3], 11.0, color);
    }
}

/// Two cycles ride towards each other, and one cuts across.
pub fn territory(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const MOVES: i32 = 16;
    let side = (area.size() / SIZE.as_vec2()).min_element();
    let place =
        |square: IVec2| area.center() + (square.as_vec2() - (SIZE - 1).as_vec2() / 2.0) * side;
    let moves = (seconds * 3.0) as i32 % (MOVES + 6);
    let cutter: Vec<_> =
        (0..=moves).map(|step| ivec2(6 + step.min(11), 5 + (step - 11).max(0))).collect();
    let other: Vec<_> = (0..=moves.min(MOVES))
        .map(|step| ivec2(27 - (step - 11).max(0), 16 - step.min(11)))
        .collect();

    let free = Squares::ALL.without(Squares::of(cutter.iter().chain(&other).copied()));
    let [own, theirs] = [&cutter, &other].map(|trail| Squares::of(trail.last().copied()));
    let shares = board::territory(free, own, theirs);
    for ((trail, squares), color) in [cutter, other].into_iter().zip(shares).zip([CYAN, AMBER]) {
        let corners: Vec<_> = trail.into_iter().map(place).collect();
        tint(canvas, squares, side, color.faded(0.22), place);
        wall(canvas, &corners, side, color);
        cycle(canvas, corners[corners.len() - 1], side, color);
    }
}
