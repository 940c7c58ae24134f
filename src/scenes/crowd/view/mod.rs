//! Drawing the hall and everyone in it.

mod building;
mod captions;
pub mod figures;
mod flow;
mod people;

use super::game::RushHour;
use super::people::{FIRST_TRAVELLER, Stream};
use super::xray::velocities::{self, VelocitySpace};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, DANGER, GREEN, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Tint};
use crate::scenes::{Framing, Scoreboard, View};
use crate::sim::cursor::BOARD;
use crate::sim::{DT, Event, Happening, Round};
use glam::{Vec2, vec2};

/// The room that is left under the hall for its key, on the canvas.
const KEY_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub struct HallView {
    camera: Camera,
    particles: Particles,
    /// How many had missed a train at the last tick.
    missed_before: Option<u32>,
}

impl HallView {
    fn show_event(&mut self, event: &Event) {
        let place = event.position.truncate();
        match event.what {
            Happening::Collected if event.agent >= FIRST_TRAVELLER => {
                self.particles.burst(place, 26.0, 1, GREEN);
            }
            Happening::Blocked => {
                self.particles.add(Look::Ripple(26.0), place, Vec2::ZERO, AMBER, 0.4);
            }
            // A gate has opened, or a runner has touched a flag.
            _ => {
                self.particles.burst(place, 80.0, 30, GREEN);
                self.particles.add(Look::Ripple(90.0), place, Vec2::ZERO, GREEN, 0.6);
            }
        }
    }

    fn announce_missed_train(&mut self, missed: u32) {
        if let Some(before) = self.missed_before
            && missed > before
        {
            let words = Look::Words(format!("{} missed the train", missed - before));
            let place = vec2(BOARD.x - 340.0, 90.0);
            self.particles.add(words, place, vec2(0.0, -90.0), DANGER.towards(WHITE, 0.4), 2.2);
        }
        self.missed_before = Some(missed);
    }
}

impl View<RushHour> for HallView {
    fn react(&mut self, round: &Round<RushHour>, events: &[Event]) {
        for event in events {
            self.show_event(event);
        }
        self.announce_missed_train(round.game.tally.missed_train);
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
        self.missed_before = None;
    }

    fn update(&mut self, _: &Round<RushHour>, framing: &Framing, real: f32, _: f32) {
        let area = framing.under_captions(KEY_HEIGHT);
        // There is room at the right for the gates' signs.
        self.camera.fit(BOARD / 2.0 + vec2(30.0, 0.0), BOARD + vec2(90.0, 0.0), area, real);
    }

    fn draw(&self, round: &Round<RushHour>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        let camera = &self.camera;
        let age = game.age(round.clock);
        let is_xray = framing.sight.is_some();
        let subject =
            framing.subject.and_then(|id| game.index_of(id)).map(|index| &game.travellers[index]);

        if framing.has_captions() {
            captions::key(canvas, camera, game, is_xray);
        }
        canvas.layer = Layer::World;
        building::floor(canvas, camera, &game.hall);
        flow::density(canvas, camera, &game.flow, is_xray);
        people::travellers(canvas, camera, game, framing, age);
        // One with a target of its own does not read the arrows.
        if is_xray && subject.is_none_or(|subject| subject.target.is_none()) {
            let stream = subject.map_or(Stream::Blue, |subject| subject.stream);
            flow::arrows(canvas, camera, &game.flow, stream);
        }
        building::walls(canvas, camera, game, age);
        building::posts(canvas, camera, &game.barriers);
        building::entrances(canvas, camera, &game.hall);
        building::exits(canvas, camera, &game.hall, &game.gates);
        self.particles.draw(canvas, camera);
        people::runners(canvas, camera, game);
        if is_xray && let Some(subject) = subject {
            people::magnifier(canvas, camera, game, subject);
        }
        canvas.layer = Layer::Labels;
        building::gate_signs(canvas, camera, game);
        flow::jam_label(canvas, camera, &game.flow);
        if let Some(master) = &game.master {
            people::cursor(canvas, camera, game, master);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn scoreboard(&self, round: &Round<RushHour>, framing: &Framing) -> Scoreboard {
        captions::scoreboard(round, framing)
    }

    fn draw_trace(space: &VelocitySpace, canvas: &mut Canvas, area: Rect, color: Color) {
        velocities::draw(canvas, area, space, color);
    }
}
