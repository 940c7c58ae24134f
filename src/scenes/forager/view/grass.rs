//! The ground. It is only scenery, which sways and parts for a creature that passes.

use super::field::Picture;
use crate::gfx::theme::{DANGER, GREEN, GROUND, IDLE};
use crate::gfx::{Canvas, Shape, Tint};
use crate::scenes::forager::field::FIELD_SIZE;
use crate::sim::seconds;
use glam::{UVec2, Vec2, uvec2, vec2};

/// There is a tuft in each square of this side.
const TUFT_SPACING: f32 = 80.0;
/// A tuft leans away from a creature that is within this distance.
const PARTING_DISTANCE: f32 = 50.0;
/// A tuft that is lusher than this has a patch of green round it.
const PATCH_LUSHNESS: f32 = 0.86;
/// Blades are drawn only above this zoom.
const BLADES_ZOOM: f32 = 0.5;

struct Tuft {
    root: Vec2,
    /// From 0 to 1.
    lushness: f32,
}

impl Tuft {
    /// A hash of the square stands in for a generator, so that a tuft is the same in every frame.
    fn in_square(square: UVec2) -> Self {
        let mixed = (square.x * 64 + square.y + 1).wrapping_mul(0x9E37_79B9);
        let bytes = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B).to_be_bytes();
        let [across, down, lushness, _] = bytes.map(|byte| f32::from(byte) / 255.0);
        let root = (square.as_vec2() + 0.1 + 0.8 * vec2(across, down)) * TUFT_SPACING;
        Self { root, lushness }
    }
}

pub fn draw(canvas: &mut Canvas, picture: &Picture) {
    let camera = picture.camera;
    let walls = Shape::rect(camera.rect_to_canvas(Vec2::ZERO, FIELD_SIZE), 6.0);
    canvas.draw(walls.fill(GREEN.faded(0.035)).stroke(5.0, IDLE.towards(DANGER, 0.6)));

    let square_at = |on_canvas: Vec2| {
        (camera.to_world(on_canvas).clamp(Vec2::ZERO, FIELD_SIZE) / TUFT_SPACING).as_uvec2()
    };
    let first = square_at(Vec2::splat(-2.0 * TUFT_SPACING));
    let end = square_at(canvas.size + 3.0 * TUFT_SPACING);
    for y in first.y..end.y {
        for x in first.x..end.x {
            draw_tuft(canvas, picture, &Tuft::in_square(uvec2(x, y)));
        }
    }
}

fn draw_tuft(canvas: &mut Canvas, picture: &Picture, tuft: &Tuft) {
    let zoom = picture.camera.zoom();
    let at = picture.camera.to_canvas(tuft.root);
    if tuft.lushness > PATCH_LUSHNESS {
        canvas.draw(Shape::halo(at, vec2(190.0, 140.0) * zoom, GREEN.faded(0.07)));
    }
    if zoom <= BLADES_ZOOM {
        return;
    }
    let lean = lean(picture, tuft.root);
    let color = GROUND.towards(GREEN, 0.17 + 0.14 * tuft.lushness);
    for splay in [-0.5_f32, 0.0, 0.5] {
        let direction = Vec2::from_angle(lean + splay).rotate(Vec2::NEG_Y);
        let length = 11.0 + 9.0 * tuft.lushness - 6.0 * splay.abs();
        canvas.draw(Shape::line(at, at + direction * length * zoom, 1.7 * zoom).fill(color));
    }
}

/// In radians from upright.
fn lean(picture: &Picture, root: Vec2) -> f32 {
    let sway = 0.15 * libm::sinf(1.7 * seconds(picture.now) + root.x * 0.01);
    let mut parting = 0.0;
    for creature in picture.creatures {
        let away = root - creature.body.position;
        parting += away.x.signum() * (1.0 - away.length() / PARTING_DISTANCE).max(0.0);
    }
    sway + parting
}
