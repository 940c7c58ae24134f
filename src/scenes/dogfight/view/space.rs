//! Ships and rocks, which are solids, and the tracers that those can hide.

use super::{Painter, drawn_pose, hulls};
use crate::gfx::mesh::{Mesh, Paint, Placement};
use crate::gfx::theme::WHITE;
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::components::{Bullet, ShipQuery, ShipState, Trajectory};
use crate::scenes::dogfight::rocks::Rock;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::scenes::dogfight::team::Team;
use crate::sim::seconds;
use glam::{Quat, Vec3, vec3};
use std::sync::LazyLock;

/// A tracer is as long as this much of its bullet's flight.
const TRACER_SECONDS: f32 = 0.06;
/// Far ships are drawn larger than life, or the battle would be a few specks: at this many canvas
/// units a metre, and at most this many times their size.
const MIN_SCALE: f32 = 4.0;
const MAX_ENLARGEMENT: f32 = 2.4;
/// A ship up to this many metres behind the eye may still trail across the picture.
const TRAIL_BEHIND_EYE: f32 = 60.0;
/// A glow is drawn this many metres in front of its source, so that the hull round that does not cut it.
const GLOW_LIFT: f32 = 2.0;

const STONE: Paint = Paint {
    body: Color::from_hex(0x39445C),
    accent: Color::from_hex(0x39445C),
    edge: Color::from_hex(0x4B5A78),
};

/// There are only a few shapes of asteroid, since each takes a draw call.
static ASTEROID_MESHES: LazyLock<[Mesh; 3]> =
    LazyLock::new(|| std::array::from_fn(|variant| asteroid_mesh(variant as f32)));

/// A ball, dented by one slow wave and roughened by three fast ones.
fn asteroid_mesh(variant: f32) -> Mesh {
    let wave = |at: Vec3, frequency: f32| {
        libm::sinf(at.dot(vec3(1.0, 1.7, 2.3)) * frequency + variant * 2.1)
            * libm::cosf((at.x - at.z * 0.6) * frequency + variant)
    };
    let roughness = |at: Vec3| vec3(wave(at, 9.0), wave(at, 11.0), wave(at, 13.0)) * 0.08;
    Mesh::ball(2, |at| at * (0.97 + 0.14 * wave(at, 1.9)) + roughness(at))
}

impl Painter<'_> {
    pub fn draw_space(&self, canvas: &mut Canvas) {
        for team in Team::BOTH {
            self.draw_carrier(canvas, team);
        }
        for (number, rock) in self.game.rocks.asteroids().iter().enumerate() {
            self.draw_asteroid(canvas, number, rock);
        }
        for ship in &mut self.game.world.query::<ShipQuery>() {
            self.draw_ship(canvas, &ShipState::read(ship));
        }
        for (bullet, trajectory) in &mut self.game.world.query::<(&Bullet, &Trajectory)>() {
            self.draw_tracer(canvas, bullet, trajectory);
        }
        self.view.effects.draw(canvas, self.eye);
    }

    /// Puts the shapes that are drawn next at the depth where a metre is `scale` canvas units.
    pub fn set_depth(&self, canvas: &mut Canvas, scale: f32) {
        canvas.distance = self.eye.focal / scale - GLOW_LIFT;
    }

    /// Whether any of a ball may be in the picture.
    fn is_in_view(&self, canvas: &Canvas, centre: Vec3, radius: f32) -> bool {
        let surrounds_eye = centre.distance(self.eye.position) < 3.0 * radius;
        let projected = self.eye.project(centre);
        surrounds_eye
            || projected.is_some_and(|(at, scale)| canvas.is_visible(at, 2.0 * radius * scale))
    }

    fn draw_asteroid(&self, canvas: &mut Canvas, number: usize, rock: &Rock) {
        if self.is_in_view(canvas, rock.centre, rock.radius)
            && let Some(space) = &mut canvas.space
        {
            let spin = number as f32 + self.view.time * 1.5 / rock.radius;
            let attitude = Quat::from_axis_angle(rock.centre.normalize_or(Vec3::Y), spin);
            let placement = Placement { position: rock.centre, attitude, size: rock.radius };
            space.add(&ASTEROID_MESHES[number % ASTEROID_MESHES.len()], placement, STONE);
        }
    }

    fn draw_ship(&self, canvas: &mut Canvas, ship: &ShipState) {
        let pose = drawn_pose(ship, self.framing.blend);
        let distance = pose.position.distance(self.eye.position);
        let placement = Placement {
            position: pose.position,
            attitude: pose.attitude * Quat::from_rotation_z(ship.motion.bank),
            size: (MIN_SCALE * distance / self.eye.focal).clamp(1.0, MAX_ENLARGEMENT),
        };
        if self.eye.local(pose.position).z < TRAIL_BEHIND_EYE {
            self.draw_exhaust(canvas, ship, placement, distance);
        }
        if self.is_in_view(canvas, pose.position, SHIP_RADIUS * placement.size)
            && let Some(space) = &mut canvas.space
        {
            let flash = self.view.wakes.get(&ship.id).map_or(0.0, |wake| wake.flash);
            let mut paint = hulls::paint(ship.team, self.is_flown(ship));
            paint.body = paint.body.towards(WHITE, 0.8 * flash);
            space.add(&hulls::model_of(ship.team).mesh, placement, paint);
        }
    }

    fn draw_tracer(&self, canvas: &mut Canvas, bullet: &Bullet, trajectory: &Trajectory) {
        let seconds_flown = seconds(self.clock.now - bullet.fired_at) - self.lag();
        let head = trajectory.position - trajectory.velocity * self.lag();
        let tail = head - trajectory.velocity * TRACER_SECONDS.min(seconds_flown);
        let Some([(head, scale), (tail, _)]) = self.eye.segment([head, tail]) else { return };

        let color = hulls::color(bullet.shooter.team);
        let weight = if bullet.is_linked { 1.2 } else { 0.7 };
        let width = (scale * 0.55).clamp(2.2, 9.0) * weight;
        self.set_depth(canvas, scale);
        canvas.draw(Shape::streak(head, tail, width * 1.4, [color, color.faded(0.0)]));
        canvas
            .draw(Shape::line(head, head.lerp(tail, 0.4), width).fill(color.towards(WHITE, 0.75)));
    }
}
