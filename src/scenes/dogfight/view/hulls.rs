//! The ships' shapes, in metres, with the nose along -Z. Blue is a dart, and orange a manta.

use crate::common::identity::Identity;
use crate::gfx::eye::Eye;
use crate::gfx::mesh::{Mesh, Paint, Placement};
use crate::gfx::theme::{CYAN, GROUND, ORANGE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::team::{PerTeam, Team};
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use std::sync::LazyLock;

/// How far behind a ship's middle its engines end.
pub const TAIL: f32 = 3.6;

pub struct Model {
    pub mesh: Mesh,
    /// How far right of the middle each engine is.
    pub engines: &'static [f32],
}

static MODELS: LazyLock<PerTeam<Model>> =
    LazyLock::new(|| PerTeam { blue: dart(), orange: manta() });

pub fn model_of(team: Team) -> &'static Model {
    &MODELS[team]
}

/// A ring of six corners round (x, y), across the ship at `z`.
fn ring(x: f32, y: f32, z: f32, half: Vec2) -> [Vec3; 6] {
    std::array::from_fn(|corner| {
        let offset = Vec2::from_angle(corner as f32 * std::f32::consts::TAU / 6.0) * half;
        (vec2(x, y) + offset).extend(z)
    })
}

/// A wing with some thickness: its front root, its back root, and two tips.
fn wing(mesh: &mut Mesh, [front, back, tip_back, tip_front]: [Vec3; 4], thickness: f32) {
    let spar = front.lerp(back, 0.6);
    for side in [thickness, -thickness] {
        let ridge = spar + Vec3::Y * side;
        // This point is behind each face, and tells the mesh which way the face looks.
        let inside = spar - Vec3::Y * side.signum() * 9.0;
        for [from, to] in [[front, tip_front], [tip_front, tip_back], [tip_back, back]] {
            mesh.face([from, to, ridge], inside, false);
        }
    }
}

fn dart() -> Model {
    let mut mesh = Mesh::default();
    let tip_back = vec3(5.4, -0.3, 3.7);
    let tip_front = vec3(5.3, -0.3, 2.5);
    wing(&mut mesh, [vec3(0.85, 0.0, -1.9), vec3(1.9, 0.0, 2.9), tip_back, tip_front], 0.3);
    mesh.fin([tip_back, tip_front - Vec3::Z * 1.6, tip_back + vec3(0.35, 1.35, 0.5)], true);
    let pod =
        [ring(1.4, 0.3, 0.7, Vec2::splat(0.5)), ring(1.4, 0.3, TAIL - 0.2, Vec2::splat(0.58))];
    mesh.spindle(vec3(1.2, 0.2, -0.7), &[&pod[0], &pod[1]], vec3(1.4, 0.3, TAIL), false);
    mesh.mirror();
    let body = [ring(0.0, 0.0, -2.2, vec2(0.85, 0.5)), ring(0.0, 0.1, 1.9, vec2(0.95, 0.75))];
    mesh.spindle(Vec3::Z * -6.6, &[&body[0], &body[1]], Vec3::Z * 3.2, false);
    let canopy = [vec3(0.42, 0.5, -1.3), vec3(0.0, 1.15, -1.1), vec3(-0.42, 0.5, -1.3)];
    mesh.spindle(vec3(0.0, 0.45, -3.1), &[&canopy], vec3(0.0, 0.7, 0.2), true);
    Model { mesh, engines: &[-1.4, 1.4] }
}

fn manta() -> Model {
    let mut mesh = Mesh::default();
    let tip_back = vec3(4.7, -1.0, 0.9);
    let tip_front = vec3(5.2, -1.2, -1.4);
    wing(&mut mesh, [vec3(1.3, 0.0, -1.4), vec3(1.1, 0.0, 2.9), tip_back, tip_front], 0.5);
    mesh.fin([tip_back, tip_front, vec3(4.2, -1.3, -4.9)], true);
    mesh.fin([vec3(0.6, 1.0, 0.2), vec3(0.6, 0.7, 2.9), vec3(1.7, 2.7, 3.9)], true);
    mesh.mirror();
    let body = [
        ring(0.0, 0.0, -1.6, vec2(1.4, 1.0)),
        ring(0.0, 0.0, 1.2, vec2(1.5, 1.25)),
        ring(0.0, 0.0, TAIL - 0.2, Vec2::splat(0.85)),
    ];
    mesh.spindle(Vec3::Z * -5.2, &[&body[0], &body[1], &body[2]], Vec3::Z * TAIL, false);
    Model { mesh, engines: &[0.0] }
}

pub fn color(team: Team) -> Color {
    badge_color(team.identity().badge)
}

/// A flown ship is white over its team's colour.
pub fn paint(team: Team, is_flown: bool) -> Paint {
    let color = color(team);
    let accent = color.towards(GROUND, 0.15);
    if is_flown {
        Paint { body: Color::from_hex(0x4A5C7A), accent, edge: Color::from_hex(0xB4C6E0) }
    } else {
        Paint { body: GROUND.towards(color, 0.45), accent, edge: color }
    }
}

/// A ship on its own, seen from above and to one side.
pub fn draw_model(canvas: &mut Canvas, team: Team, at: Vec2, radius: f32, heading: f32, bank: f32) {
    let position = vec3(0.0, 34.0, 22.0);
    let eye = Eye {
        position,
        attitude: Eye::facing(-position, Vec3::Y),
        focal: radius * 6.0,
        centre: at,
    };
    let attitude = Quat::from_rotation_y(-heading) * Quat::from_rotation_z(bank);
    let placement = Placement { position: Vec3::ZERO, attitude, size: 1.0 };
    model_of(team).mesh.draw_as_icon(canvas, &eye, placement, paint(team, false));
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let heading = 0.7 + 0.2 * libm::sinf(seconds * 0.8);
    let bank = 0.25 * libm::sinf(seconds);
    draw_model(canvas, Team::of(who), at, radius * 1.15, heading, bank);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    draw_model(canvas, Team::Blue, at + vec2(-8.0, 8.0), 28.0, 0.8, 0.2);
    canvas.draw(Shape::line(at + vec2(14.0, -11.0), at + vec2(20.0, -16.0), 2.5).fill(CYAN));
    canvas.draw(Shape::polygon(at + vec2(29.0, -23.0), 6.5, 4).fill(ORANGE));
}
