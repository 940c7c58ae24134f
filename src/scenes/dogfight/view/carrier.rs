//! A carrier's shape and lights. Its bow is along +X, and its bay opens along -Z.

use super::{Painter, hulls};
use crate::gfx::mesh::{Mesh, Paint, Placement};
use crate::gfx::theme::{GROUND, WHITE};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::carriers;
use crate::scenes::dogfight::carriers::{HALF_LENGTH, RADIUS};
use crate::scenes::dogfight::team::Team;
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;
use std::sync::LazyLock;

const STEEL: Color = Color::from_hex(0x2E3C5A);
const BAY_LAMPS: u32 = 8;

/// A cross-section of the hull.
struct Section {
    /// From the middle towards the bow, as a share of the half length.
    along: f32,
    /// As a share of the radius.
    size: f32,
}

const SECTIONS: [Section; 12] = [
    Section { along: -1.18, size: 0.62 },
    Section { along: -1.05, size: 1.0 },
    Section { along: -0.75, size: 1.02 },
    Section { along: -0.7, size: 0.88 },
    Section { along: -0.48, size: 0.88 },
    Section { along: -0.42, size: 1.02 },
    Section { along: 0.42, size: 1.02 },
    Section { along: 0.48, size: 0.88 },
    Section { along: 0.7, size: 0.88 },
    Section { along: 0.75, size: 1.02 },
    Section { along: 1.0, size: 0.95 },
    Section { along: 1.2, size: 0.5 },
];
/// Across the stern, as up and to the side.
const ENGINES: [Vec2; 3] = [vec2(9.0, 0.0), vec2(-6.0, -11.0), vec2(-6.0, 11.0)];

/// Eight corners round a line that runs along the hull.
fn rib(centre: Vec3, half: Vec2) -> [Vec3; 8] {
    std::array::from_fn(|corner| {
        let offset = Vec2::from_angle((corner as f32 + 0.5) * TAU / 8.0) * half;
        centre + vec3(0.0, offset.x, offset.y)
    })
}

/// A tapered bar along the hull.
fn bar(mesh: &mut Mesh, centre: Vec3, half: Vec3, is_accent: bool) {
    let ribs = [-0.85, 0.85].map(|end| rib(centre + Vec3::X * half.x * end, vec2(half.y, half.z)));
    let reach = Vec3::X * half.x;
    mesh.spindle(centre - reach, &[&ribs[0], &ribs[1]], centre + reach, is_accent);
}

static MESH: LazyLock<Mesh> = LazyLock::new(|| {
    let mut mesh = Mesh::default();
    let ribs = SECTIONS.map(|Section { along, size }| {
        rib(Vec3::X * along * HALF_LENGTH, Vec2::splat(size * RADIUS))
    });
    let reach = Vec3::X * (HALF_LENGTH + RADIUS);
    mesh.spindle(-reach * 0.93, &ribs.each_ref().map(|rib| &rib[..]), reach * 1.05, false);
    // The bridge, the bay's two lips, and a stripe along each shoulder.
    bar(&mut mesh, vec3(-70.0, 31.0, 0.0), vec3(26.0, 7.0, 11.0), false);
    bar(&mut mesh, vec3(-64.0, 38.0, 0.0), vec3(12.0, 3.0, 14.0), true);
    for y in [-10.0, 10.0] {
        bar(&mut mesh, vec3(0.0, y, -RADIUS + 1.0), vec3(50.0, 2.2, 4.0), true);
    }
    for z in [-14.0, 14.0] {
        bar(&mut mesh, vec3(5.0, 31.5, z), vec3(44.0, 2.0, 2.0), true);
    }
    mesh
});

impl Painter<'_> {
    pub fn draw_carrier(&self, canvas: &mut Canvas, team: Team) {
        let position = carriers::position(team);
        let attitude = team.facing();
        let color = hulls::color(team);
        let paint = Paint {
            body: STEEL.towards(color, 0.14),
            accent: color.towards(GROUND, 0.2),
            edge: STEEL.towards(color, 0.55),
        };
        if let Some(space) = &mut canvas.space {
            space.add(&MESH, Placement { position, attitude, size: 1.0 }, paint);
        }
        let mut light = |local: Vec3, radius: f32, color: Color| {
            if let Some((at, scale)) = self.eye.project(position + attitude * local) {
                self.set_depth(canvas, scale);
                let size = (radius * scale).min(260.0);
                canvas.draw(Shape::halo(at, Vec2::splat(size), color));
                canvas.draw(Shape::circle(at, size * 0.16).fill(WHITE.towards(color, 0.3)));
            }
        };
        for engine in ENGINES {
            light(vec3(-HALF_LENGTH - RADIUS, engine.x, engine.y), 24.0, color);
        }
        // The bay's lights blink in turn.
        for lamp in 0..BAY_LAMPS {
            let beat = (self.view.time * 1.2 - lamp as f32 / BAY_LAMPS as f32).rem_euclid(1.0);
            light(
                vec3(12.0 * lamp as f32 - 42.0, 0.0, -RADIUS - 2.0),
                9.0,
                color.faded(1.0 - 0.7 * beat),
            );
        }
    }
}
