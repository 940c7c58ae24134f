//! Everything solid, drawn from far to near.

use super::{Picture, TRAIL_POINTS, hulls, pose};
use crate::gfx::mesh::{Mesh, Paint};
use crate::gfx::theme::WHITE;
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::flight::Ship;
use crate::scenes::dogfight::guns::Round;
use crate::scenes::dogfight::rocks::Rock;
use crate::scenes::dogfight::rules::CRUISE_SPEED;
use crate::sim::DT;
use glam::{Quat, Vec2, Vec3};
use std::sync::LazyLock;

/// A tracer is as long as this many seconds of its flight.
const TRACER: f32 = 0.06;
/// Ships farther than this leave no trail.
const TRAIL_RANGE: f32 = 900.0;

const STONE: Paint = Paint {
    body: Color::from_hex(0x39445C),
    accent: Color::from_hex(0x39445C),
    edge: Color::from_hex(0x4B5A78),
};

/// A few shapes of rock, each coarse and fine.
static ROCKS: LazyLock<[[Mesh; 2]; 5]> = LazyLock::new(|| {
    std::array::from_fn(|n| {
        let wave = |at: Vec3, rate: f32| {
            libm::sinf(at.dot(Vec3::new(1.0, 1.7, 2.3)) * rate + n as f32 * 2.1)
                * libm::cosf((at.x - at.z * 0.6) * rate + n as f32)
        };
        let skew = |at: Vec3| Vec3::new(wave(at, 9.0), wave(at, 11.0), wave(at, 13.0)) * 0.08;
        [1, 2].map(|splits| Mesh::ball(splits, |at| at * (0.97 + 0.14 * wave(at, 1.9)) + skew(at)))
    })
});

enum Thing<'a> {
    Rock(usize, &'a Rock),
    Ship(Ship),
    Round(&'a Round),
    Effect(usize),
}

impl Picture<'_> {
    pub fn space(&self, canvas: &mut Canvas) {
        let (game, mut ships) = (self.game, self.game.world.query::<&Ship>());
        let rocks = game
            .rocks
            .0
            .all
            .iter()
            .enumerate()
            .map(|(n, rock)| (rock.centre, Thing::Rock(n, rock)));
        let things = rocks
            .chain(ships.iter().map(|ship| (ship.position, Thing::Ship(*ship))))
            .chain(game.radar.rounds.all.iter().map(|round| (round.position, Thing::Round(round))))
            .chain(
                self.view.effects.places().enumerate().map(|(n, place)| (place, Thing::Effect(n))),
            );
        // What is just behind the eye may still trail across the picture.
        let in_view = things.filter(|thing| self.eye.local(thing.0).z < 60.0);
        let mut things: Vec<_> =
            in_view.map(|(place, thing)| (place.distance(self.eye.position), thing)).collect();
        things.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (distance, thing) in things {
            match thing {
                Thing::Rock(n, rock) => self.rock(canvas, n, rock, distance),
                Thing::Ship(ship) => self.ship(canvas, &ship, distance),
                Thing::Round(round) => self.tracer(canvas, round),
                Thing::Effect(n) => self.view.effects.draw(canvas, self.eye, n),
            }
        }
    }

    fn rock(&self, canvas: &mut Canvas, n: usize, rock: &Rock, distance: f32) {
        let size = rock.radius * self.eye.focal / distance;
        if size > 150.0
            || self
                .eye
                .project(rock.centre)
                .is_some_and(|(at, _)| canvas.is_visible(at, 2.0 * size))
        {
            let spin = Quat::from_axis_angle(
                rock.centre.normalize_or(Vec3::Y),
                n as f32 + self.view.time * 1.5 / rock.radius,
            );
            let mesh = &ROCKS[n % ROCKS.len()][usize::from(size > 26.0)];
            mesh.draw(canvas, self.eye, (rock.centre, spin, rock.radius), STONE, 1.1);
        }
    }

    fn ship(&self, canvas: &mut Canvas, ship: &Ship, distance: f32) {
        let (position, attitude) = pose(ship, self.framing.blend);
        let (banked, hull) = (attitude * Quat::from_rotation_z(ship.bank), hulls::of(ship.team));
        let from_behind = ship.nose().dot(position - self.eye.position) > 0.0;
        if !from_behind {
            self.exhaust(canvas, ship, (position, banked), distance);
        }
        if let Some((_, scale)) =
            self.eye.project(position).filter(|&(at, scale)| canvas.is_visible(at, 20.0 * scale))
        {
            let mut paint = hulls::paint(
                ship.team,
                ship.holder.is_some() || self.game.owner(ship.id).is_some(),
            );
            paint.body = paint
                .body
                .towards(WHITE, self.view.wakes.get(&ship.id).map_or(0.0, |wake| wake.flash * 0.8));
            hull.draw(canvas, self.eye, (position, banked), paint, scale);
        }
        if from_behind {
            self.exhaust(canvas, ship, (position, banked), distance);
        }
    }

    fn exhaust(
        &self,
        canvas: &mut Canvas,
        ship: &Ship,
        (position, attitude): (Vec3, Quat),
        distance: f32,
    ) {
        let (color, power) = (hulls::color(ship.team), ship.speed / CRUISE_SPEED);
        let engines = if distance < 260.0 { hulls::of(ship.team).engines } else { &[0.0] };
        for &engine in engines.iter().filter(|_| distance < TRAIL_RANGE) {
            let nozzle = position + attitude * Vec3::new(engine, 0.25, hulls::TAIL);
            let trail = self.view.wakes.get(&ship.id).into_iter().flat_map(|wake| &wake.trail);
            let points = trail.map(|&(place, wing)| place + wing * engine).enumerate();
            let mut last = nozzle;
            for (age, point) in points.step_by(if distance < 400.0 { 1 } else { 2 }) {
                if let Some([(from, scale), (to, far)]) =
                    self.eye.segment([std::mem::replace(&mut last, point), point])
                {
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
            let width = (scale * 0.55).clamp(2.2, 9.0);
            canvas.draw(Shape::streak(to, from, width * 1.4, [color, color.faded(0.0)]));
            canvas
                .draw(Shape::line(to, to.lerp(from, 0.4), width).fill(color.towards(WHITE, 0.75)));
        }
    }
}
