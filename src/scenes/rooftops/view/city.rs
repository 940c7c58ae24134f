//! The night sky, the far city, and the buildings that are run on.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, FOOD, GROUND, VIOLET};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, centred};
use crate::scenes::rooftops::skyline::Skyline;
use crate::sim::Random;
use crate::sim::hash::StateHash;
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};

const DUSK: Color = Color::from_hex(0x1C1B48);
const WALL: Color = Color::from_hex(0x0B1424);
const TRIM: Color = Color::from_hex(0x4A78C0);

/// From 0 to 1, and always the same for the same numbers.
fn noise(numbers: [i32; 3]) -> f32 {
    let mut hash = StateHash::new();
    numbers.into_iter().for_each(|number| hash.word(number as u32));
    Random::seed_from_u64(hash.finish()).random()
}

pub fn backdrop(canvas: &mut Canvas, camera: &Camera) {
    let (size, eye) = (canvas.size, camera.to_world(canvas.size / 2.0));
    canvas.draw(Shape::gradient(canvas.bounds(), Vec2::Y, GROUND.faded(0.0), DUSK));
    for star in 0..90 {
        let at = vec2(noise([star, 0, 9]), 0.6 * noise([star, 1, 9])) * size;
        canvas.draw(
            Shape::circle(at, 0.7 + noise([star, 2, 9])).fill(FOOD.faded(0.6 - at.y / size.y)),
        );
    }
    let moon = size * vec2(0.2, 0.27);
    canvas.draw(Shape::halo(moon, Vec2::splat(260.0), TRIM.faded(0.25)));
    canvas
        .draw(Shape::circle(moon, 52.0).fill(DUSK.towards(FOOD, 0.3)).stroke(1.5, FOOD.faded(0.6)));
    for (layer, (width, drift, shade)) in (0..).zip([(70.0, 7.0, 0.12), (105.0, 17.0, 0.5)]) {
        let (shift, color) = (vec2(eye.x, eye.y + 8.0) * drift, DUSK.towards(GROUND, shade));
        for block in (shift.x / width) as i32 - 2..((shift.x + size.x) / width) as i32 + 1 {
            let corner = vec2(
                block as f32 * width,
                size.y * (0.36 + 0.1 * layer as f32 + 0.22 * noise([block, layer, 1])),
            ) - shift;
            canvas.draw(
                Shape::rect(Rect::new(corner.x, corner.y, width - 4.0, 2.0 * size.y), 0.0)
                    .fill(color),
            );
            for light in 0..7 {
                let at = corner
                    + vec2(
                        10.0 + (width - 24.0) * noise([block, light, 2]),
                        14.0 + 300.0 * noise([block, light, 3 + layer]),
                    );
                canvas.draw(Shape::rect(centred(at, vec2(4.0, 6.0)), 0.0).fill(TRIM.faded(0.35)));
            }
        }
    }
}

/// `place` takes a point of the world to the canvas.
pub fn buildings(canvas: &mut Canvas, skyline: &Skyline, place: impl Fn(Vec2) -> Vec2) {
    let zoom = place(Vec2::X).x - place(Vec2::ZERO).x;
    for (index, roof) in skyline.0.iter().enumerate() {
        let (left, right) = (place(vec2(roof.left, roof.top)), place(vec2(roof.right, roof.top)));
        let face =
            Rect::new(left.x, left.y, right.x - left.x, (canvas.size.y - left.y).max(0.0) + 9.0);
        canvas.draw(
            Shape::rect(face, 0.0)
                .fill(if roof.is_alley { GROUND } else { WALL })
                .stroke(1.4, TRIM.faded(0.6)),
        );
        let columns = ((roof.right - roof.left) / 1.15) as i32 - 1;
        for (row, column) in (0..16)
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
            .filter(|_| !roof.is_alley)
        {
            let at = roof.middle()
                + vec2(
                    1.15 * (column as f32 - (columns - 1) as f32 / 2.0),
                    1.1 + 1.35 * row as f32,
                );
            let light = match noise([index as i32, row, column]) {
                ..0.09 => AMBER.faded(0.4),
                ..0.3 => TRIM.faded(0.45),
                _ => TRIM.faded(0.08),
            };
            canvas.draw(Shape::rect(centred(place(at), vec2(0.42, 0.58) * zoom), 2.0).fill(light));
        }
        canvas.draw(Shape::line(left, right, 3.5).fill(FOOD));
    }
    for (_, pair) in skyline.0.windows(2).enumerate().filter(|it| skyline.has_ladder(it.0)) {
        let (wall, aside) = (pair[0].right, 0.42 * (pair[1].top - pair[0].top).signum());
        ladder(
            canvas,
            place(vec2(wall, pair[0].top.min(pair[1].top))),
            place(vec2(wall + aside, pair[0].top.max(pair[1].top))),
        );
    }
}

fn ladder(canvas: &mut Canvas, top: Vec2, foot: Vec2) {
    let (color, width) = (VIOLET.towards(FOOD, 0.5).faded(0.7), foot.x - top.x);
    canvas.draw(Shape::line(vec2(foot.x, top.y), foot, 2.0).fill(color));
    for rung in 0..((foot.y - top.y) / width.abs().max(4.0)).ceil() as u32 {
        let at = top + vec2(0.0, width.abs() * rung as f32);
        canvas.draw(Shape::line(at, at + vec2(width, 0.0), 2.0).fill(color));
    }
}
