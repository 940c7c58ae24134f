//! Drawing the race: a half of the screen for each creature, or in X-ray all of it for one.

mod field;
pub mod figures;
mod panels;

use super::field::{SIZE, SPEED};
use super::sim::{Meadow, Seat};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{DANGER, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer, Rect};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim};
use field::Picture;
use glam::Vec2;
use std::any::Any;

pub struct MeadowView {
    /// The first is on the subject, and the second on the other creature.
    cameras: [Camera; 2],
    particles: Particles,
    trails: [Trail; 2],
    /// The subject's seat.
    shown: usize,
    shake: bool,
}

fn is_split(framing: &Framing) -> bool {
    framing.scores.is_some() && framing.sight.is_none()
}

fn meadow(sim: &dyn Sim) -> &Meadow {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Meadow")
}

fn blended(seat: &Seat, framing: &Framing) -> Vec2 {
    seat.creature.position - seat.creature.heading * SPEED * (1.0 - framing.blend)
}

impl MeadowView {
    pub fn new() -> Self {
        Self {
            cameras: Default::default(),
            particles: Particles::new(),
            trails: Default::default(),
            shown: 0,
            shake: false,
        }
    }
}

impl AnyView for MeadowView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = meadow(sim);
        for event in events {
            let (at, own) = (
                event.position.truncate(),
                badge_color(game.seats[event.agent as usize].who.badge),
            );
            let (reach, sparks, color, jolt) = match event.what {
                Happening::Collected => (34.0, 10, own, 0.0),
                Happening::Hurt(_) => (50.0, 20, DANGER, 0.6),
                _ => (130.0, 60, own, 0.8),
            };
            self.particles.burst(at, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.5);
            self.cameras[event.agent as usize ^ self.shown].shake(jolt * f32::from(self.shake));
        }
        self.particles.advance(DT);
        if game.tick().is_multiple_of(4) {
            for (trail, seat) in self.trails.iter_mut().zip(&game.seats) {
                trail.fade(4.0 * DT / 7.0);
                trail.extend_or_restart(seat.creature.position, 30.0);
            }
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trails) = (Particles::new(), Default::default());
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32) {
        (self.shown, self.shake) =
            (usize::from(framing.subject == Some(1)), framing.shake && played < 2.0 * real);
        let mut area = framing.area;
        if framing.sight.is_some() {
            (area.y, area.h) = (area.y + 50.0, area.h - 50.0 - panels::STRIP);
        } else if is_split(framing) {
            area.w /= 2.0;
        }
        for (side, camera) in self.cameras.iter_mut().enumerate() {
            let seat = &meadow(sim).seats[side ^ self.shown];
            let (centre, radius) = match framing.sight {
                // Creatures that flash by are easier to follow from above.
                _ if played > 6.0 * real => {
                    (SIZE / 2.0, SIZE.y * if is_split(framing) { 0.83 } else { 0.62 })
                }
                Some(_) => (blended(seat, framing) + seat.creature.heading * 100.0, 195.0),
                None => (blended(seat, framing) + seat.creature.heading * 60.0, 270.0),
            };
            camera.follow(
                centre,
                radius,
                if side == 0 { area } else { Rect { x: 0.0, ..area } },
                real,
            );
        }
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let game = meadow(sim);
        canvas.layer = Layer::Interface;
        panels::draw(game, self.shown, framing, canvas);
        let side = |side: usize, canvas: &mut Canvas| {
            let camera = &self.cameras[side];
            Picture { game, shown: side ^ self.shown, camera, framing }.draw(canvas, &self.trails);
            self.particles.draw(canvas, camera);
        };
        if !is_split(framing) {
            return side(0, canvas);
        }
        // The subject's half starts at the canvas's corner, so that the pointer needs no translating.
        let (middle, whole) = (framing.area.center().x, canvas.bounds());
        let halves =
            [Rect { w: middle, ..whole }, Rect { x: middle, w: whole.w - middle, ..whole }];
        for (index, half) in halves.into_iter().enumerate() {
            canvas.pane(half, half.size(), |canvas| side(index, canvas));
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.cameras[0])
    }
}
