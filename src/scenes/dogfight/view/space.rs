//! Ships and rocks, which are solids, and the glows and trails that those can hide.

use super::{Picture, TRAIL_POINTS, hulls, pose};
use crate::gfx::mesh::{Mesh, Paint, Placement};
use crate::gfx::theme::WHITE;
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::flight::Ship;
use crate::scenes::dogfight::guns::Round;
use crate::scenes::dogfight::rocks::Rock;
use crate::scenes::dogfight::rules::{CRUISE_SPEED, SHIP_RADIUS, Team};
use crate::sim::DT;
use glam::{Quat, Vec2, Vec3};
use std::sync::LazyLock;

/// A tracer is as long as this many seconds of its flight.
const TRACER: f32 = 0.06;
/// Ships farther than this leave no trail.
const TRAIL_RANGE: f32 = 900.0;
/// Far ships are drawn larger than life, or the battle would be a few specks: at this many canvas
/// units a metre, and at most this many times their size.
const LEAST_SCALE: f32 = 4.0;
const MOST_ENLARGEMENT: f32 = 2.4;
/// A glow is drawn this many metres in front of its source, so that the hull round that does not cut it.
const GLOW_LIFT: f32 = 2.0;

const STONE: Paint = Paint {
    body: Color::from_hex(0x39445C),
    accent: Color::from_hex(0x39445C),
    edge: Color::from_hex(0x4B5A78),
};

/// A few shapes of rock. Each takes a draw call.
static ROCKS: LazyLock<[Mesh; 3]> = LazyLock::new(|| {
    std::array::from_fn(|n| {
        let wave = |at: Vec3, rate: f32| {
            libm::sinf(at.dot(Vec3::new(1.0, 1.7, 2.3)) * rate + n as f32 * 2.1)
                * libm::cosf((at.x - at.z * 0.6) * rate + n as f32)
        };
        let skew = |at: Vec3| Vec3::new(wave(at, 9.0), wave(at, 11.0), wave(at, 13.0)) * 0.08;
        Mesh::ball(2, |at| at * (0.97 + 0.14 * wave(at, 1.9)) + skew(at))
    })
});

impl Picture<'_> {
    pub fn space(&self, canvas: &mut Canvas) {
        Team::BOTH.into_iter().for_each(|team| self.carrier(canvas, team));
        for (number, rock) in self.game.rocks.0.all.iter().enumerate() {
            self.rock(canvas, number, rock);
        }
        self.game.world.query::<&Ship>().iter().for_each(|ship| self.ship(canvas, ship));
        self.game.radar.rounds.all.iter().for_each(|round| self.tracer(canvas, round));
        self.view.effects.draw(canvas, self.eye);
    }

    /// As `Eye::project`. The shapes that are drawn next are at that depth.
    pub(super) fn locate(&self, canvas: &mut Canvas, place: Vec3) -> Option<(Vec2, f32)> {
        self.eye.project(place).inspect(|&(_, scale)| self.set_depth(canvas, scale))
    }

    fn set_depth(&self, canvas: &mut Canvas, scale: f32) {
        canvas.distance = self.eye.focal / scale - GLOW_LIFT;
    }

    /// Whether any of a ball may be in the picture.
    fn is_in_view(&self, canvas: &Canvas, centre: Vec3, radius: f32) -> bool {
        let on_canvas = |(at, scale): (Vec2, f32)| canvas.is_visible(at, 2.0 * radius * scale);
        centre.distance(self.eye.position) < 3.0 * radius
            || self.eye.project(centre).is_some_and(on_canvas)
    }

    fn rock(&self, canvas: &mut Canvas, number: usize, rock: &Rock) {
        let angle = number as f32 + self.view.time * 1.5 / rock.radius;
        let attitude = Quat::from_axis_angle(rock.centre.normalize_or(Vec3::Y), angle);
        if self.is_in_view(canvas, rock.centre, rock.radius)
            && let Some(space) = &mut canvas.space
        {
            let placement = Placement { position: rock.centre, attitude, size: rock.radius };
            space.add(&ROCKS[number % ROCKS.len()], placement, STONE);
        }
    }

    fn ship(&self, canvas: &mut Canvas, ship: &Ship) {
        let (position, level) = pose(ship, self.framing.blend);
        let attitude = level * Quat::from_rotation_z(ship.bank);
        let distance = position.distance(self.eye.position);
        let size = (LEAST_SCALE * distance / self.eye.focal).clamp(1.0, MOST_ENLARGEMENT);
        let placement = Placement { position, attitude, size };
        // What is just behind the eye may still trail across the picture.
        if self.eye.local(position).z < 60.0 {
            self.exhaust(canvas, ship, placement, distance);
        }
        if self.is_in_view(canvas, position, SHIP_RADIUS * size)
            && let Some(space) = &mut canvas.space
        {
            let is_flown = ship.holder.is_some() || self.game.owner(ship.id).is_some();
            let flash = self.view.wakes.get(&ship.id).map_or(0.0, |wake| wake.flash);
            let mut paint = hulls::paint(ship.team, is_flown);
            paint.body = paint.body.towards(WHITE, 0.8 * flash);
            space.add(&hulls::of(ship.team).mesh, placement, paint);
        }
    }

    fn exhaust(
        &self,
        canvas: &mut Canvas,
        ship: &Ship,
        Placement { position, attitude, size }: Placement,
        distance: f32,
    ) {
        let (color, power) = (hulls::color(ship.team), ship.speed / CRUISE_SPEED);
        let engines = if distance < 260.0 { hulls::of(ship.team).engines } else { &[0.0] };
        for &engine in engines.iter().filter(|_| distance < TRAIL_RANGE) {
            let nozzle = position + attitude * Vec3::new(engine, 0.25, hulls::TAIL) * size;
            let trail = self.view.wakes.get(&ship.id).into_iter().flat_map(|wake| &wake.trail);
            let points = trail.map(|&(place, wing)| place + wing * engine).enumerate();
            let mut last = nozzle;
            for (age, point) in points.step_by(if distance < 400.0 { 1 } else { 2 }) {
                if let Some([(from, scale), (to, far)]) =
                    self.eye.segment([std::mem::replace(&mut last, point), point])
                {
                    self.set_depth(canvas, scale.midpoint(far));
                    // A trail that passes the eye fades, or it would smear the whole picture.
                    let left = (1.0 - age as f32 / TRAIL_POINTS as f32)
                        * (1.0 - far.max(scale) / 130.0).max(0.0);
                    let width = (scale * 0.55 * left * power).clamp(1.3, 20.0);
                    canvas.draw(Shape::streak(
                        from,
                        to,
                        width,
                        [left + 0.04, left - 0.04].map(|it| color.faded(0.45 * it.clamp(0.0, 1.0))),
                    ));
                }
            }
            if let Some([(at, scale), (end, _)]) =
                self.eye.segment([nozzle, nozzle + attitude * Vec3::Z * 4.5 * power * power])
            {
                self.set_depth(canvas, scale);
                canvas.draw(Shape::streak(
                    at,
                    end,
                    scale * 0.75,
                    [color.towards(WHITE, 0.3).faded(0.8), color.faded(0.0)],
                ));
                canvas.draw(Shape::halo(
                    at,
                    Vec2::splat(scale * 1.6 * power + 3.0),
                    color.faded(0.9),
                ));
                canvas.draw(
                    Shape::polygon(at, (scale * 0.46).max(1.2), 6).fill(WHITE.towards(color, 0.15)),
                );
            }
        }
    }

    fn tracer(&self, canvas: &mut Canvas, round: &Round) {
        let lag = DT * (1.0 - self.framing.blend);
        let flown = crate::sim::seconds(self.game.tick - round.fired_at) - lag;
        let (head, color) = (round.position - round.velocity * lag, hulls::color(round.team));
        if let Some([(to, scale), (from, _)]) =
            self.eye.segment([head, head - round.velocity * TRACER.min(flown)])
        {
            self.set_depth(canvas, scale);
            let width = (scale * 0.55).clamp(2.2, 9.0) * if round.is_linked { 1.2 } else { 0.7 };
            canvas.draw(Shape::streak(to, from, width * 1.4, [color, color.faded(0.0)]));
            canvas
                .draw(Shape::line(to, to.lerp(from, 0.4), width).fill(color.towards(WHITE, 0.75)));
        }
    }
}
