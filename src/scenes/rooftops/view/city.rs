//! The night sky, the far city, and the buildings that are run on.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, FOOD, GROUND, VIOLET};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, centred};
use crate::scenes::rooftops::skyline::{Roof, Skyline};
use crate::sim::hash::hash_of;
use glam::{Vec2, vec2};

const DUSK: Color = Color::from_hex(0x1C1B48);
const WALL: Color = Color::from_hex(0x0B1424);
const TRIM: Color = Color::from_hex(0x4A78C0);
// In metres.
const WINDOW_SIZE: Vec2 = vec2(0.42, 0.58);
const WINDOW_SPACING: Vec2 = vec2(1.15, 1.35);
const LADDER_WIDTH: f32 = 0.42;

/// A row of far buildings. The nearer it is, the more it slides as the camera moves.
struct ParallaxLayer {
    block_width: f32,
    /// On the canvas, for each metre that the camera moves.
    drift: f32,
    darkness: f32,
}

const FAR_CITY: [ParallaxLayer; 2] = [
    ParallaxLayer { block_width: 70.0, drift: 7.0, darkness: 0.12 },
    ParallaxLayer { block_width: 105.0, drift: 17.0, darkness: 0.5 },
];

/// From 0 to 1, and always the same for the same numbers.
fn noise(numbers: [i32; 3]) -> f32 {
    hash_of(&numbers) as f32 / u64::MAX as f32
}

pub fn draw_backdrop(canvas: &mut Canvas, camera: &Camera) {
    draw_sky(canvas);
    let eye = camera.to_world(canvas.size / 2.0);
    for (index, layer) in FAR_CITY.iter().enumerate() {
        draw_far_buildings(canvas, layer, index as i32, eye);
    }
}

fn draw_sky(canvas: &mut Canvas) {
    let size = canvas.size;
    canvas.draw(Shape::gradient(canvas.bounds(), Vec2::Y, GROUND.faded(0.0), DUSK));
    for star in 0..90 {
        let at = vec2(noise([star, 0, 9]), 0.6 * noise([star, 1, 9])) * size;
        let radius = 0.7 + noise([star, 2, 9]);
        canvas.draw(Shape::circle(at, radius).fill(FOOD.faded(0.6 - at.y / size.y)));
    }
    let moon = size * vec2(0.2, 0.27);
    canvas.draw(Shape::halo(moon, Vec2::splat(260.0), TRIM.faded(0.25)));
    canvas
        .draw(Shape::circle(moon, 52.0).fill(DUSK.towards(FOOD, 0.3)).stroke(1.5, FOOD.faded(0.6)));
}

fn draw_far_buildings(canvas: &mut Canvas, layer: &ParallaxLayer, depth: i32, eye: Vec2) {
    let size = canvas.size;
    let width = layer.block_width;
    let shift = vec2(eye.x, eye.y + 8.0) * layer.drift;
    let color = DUSK.towards(GROUND, layer.darkness);
    let first = (shift.x / width) as i32 - 2;
    let last = ((shift.x + size.x) / width) as i32;
    for block in first..=last {
        let top = size.y * (0.36 + 0.1 * depth as f32 + 0.22 * noise([block, depth, 1]));
        let corner = vec2(block as f32 * width, top) - shift;
        canvas.draw(
            Shape::rect(Rect::new(corner.x, corner.y, width - 4.0, 2.0 * size.y), 0.0).fill(color),
        );
        for light in 0..7 {
            let across = 10.0 + (width - 24.0) * noise([block, light, 2]);
            let down = 14.0 + 300.0 * noise([block, light, 3 + depth]);
            let window = centred(corner + vec2(across, down), vec2(4.0, 6.0));
            canvas.draw(Shape::rect(window, 0.0).fill(TRIM.faded(0.35)));
        }
    }
}

pub fn draw_buildings(canvas: &mut Canvas, camera: &Camera, skyline: &Skyline) {
    for (index, roof) in skyline.roofs.iter().enumerate() {
        let left = camera.to_canvas(vec2(roof.left, roof.top));
        let right = camera.to_canvas(vec2(roof.right, roof.top));
        let face =
            Rect::new(left.x, left.y, right.x - left.x, (canvas.size.y - left.y).max(0.0) + 9.0);
        let fill = if roof.is_alley { GROUND } else { WALL };
        canvas.draw(Shape::rect(face, 0.0).fill(fill).stroke(1.4, TRIM.faded(0.6)));
        if !roof.is_alley {
            draw_windows(canvas, camera, roof, index as i32);
        }
        canvas.draw(Shape::line(left, right, 3.5).fill(FOOD));
    }
    for [roof, next] in skyline.roofs.array_windows() {
        if roof.has_ladder {
            // It stands on the side of the lower roof.
            let aside = LADDER_WIDTH * (next.top - roof.top).signum();
            let top = camera.to_canvas(vec2(roof.right, roof.top.min(next.top)));
            let foot = camera.to_canvas(vec2(roof.right + aside, roof.top.max(next.top)));
            draw_ladder(canvas, top, foot);
        }
    }
}

fn draw_windows(canvas: &mut Canvas, camera: &Camera, roof: &Roof, building: i32) {
    let columns = ((roof.right - roof.left) / WINDOW_SPACING.x) as i32 - 1;
    for row in 0..16 {
        for column in 0..columns {
            let cell = vec2(column as f32 - (columns - 1) as f32 / 2.0, row as f32);
            let at = camera.to_canvas(roof.middle() + vec2(0.0, 1.1) + cell * WINDOW_SPACING);
            let light = match noise([building, row, column]) {
                ..0.09 => AMBER.faded(0.4),
                ..0.3 => TRIM.faded(0.45),
                _ => TRIM.faded(0.08),
            };
            canvas.draw(Shape::rect(centred(at, WINDOW_SIZE * camera.zoom()), 2.0).fill(light));
        }
    }
}

fn draw_ladder(canvas: &mut Canvas, top: Vec2, foot: Vec2) {
    let color = VIOLET.towards(FOOD, 0.5).faded(0.7);
    let width = foot.x - top.x;
    canvas.draw(Shape::line(vec2(foot.x, top.y), foot, 2.0).fill(color));
    let rungs = ((foot.y - top.y) / width.abs().max(4.0)).ceil() as u32;
    for rung in 0..rungs {
        let at = top + vec2(0.0, width.abs() * rung as f32);
        canvas.draw(Shape::line(at, at + vec2(width, 0.0), 2.0).fill(color));
    }
}
