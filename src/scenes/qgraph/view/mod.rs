//! Drawing the cave, with one learner's values on its tunnels.

mod captions;
mod chambers;
pub mod figures;
mod strip;
mod tunnels;
mod walkers;

use super::cave::{BOARD, Cave};
use super::contestants::{Bot, PLAYER, Player};
use super::game::{Expedition, Phase};
use super::trip::lamp_oil;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, DANGER};
use crate::gfx::{Canvas, Color, Layer};
use crate::scenes::{Framing, Scoreboard, View};
use crate::sim::{DT, Event, Happening, Round, seconds};
use glam::{Vec2, vec2};

/// Rock in lamplight.
const OCHRE: Color = Color::from_hex(0xD9934A);
/// The room that is left under the cave for a line of words, on the canvas.
const CAPTION_HEIGHT: f32 = 44.0;
/// Chambers with a smaller radius than this on the canvas have no room for words.
const LEGIBLE_RADIUS: f32 = 13.0;

#[derive(Default)]
pub struct CaveView {
    camera: Camera,
    particles: Particles,
}

/// What one frame is drawn from. Each of the other files adds the methods that draw its part.
struct Frame<'a> {
    game: &'a Expedition,
    cave: &'a Cave,
    /// The bot whose values are on show.
    subject: &'a Bot,
    camera: &'a Camera,
    framing: &'a Framing,
    /// A chamber's, on the canvas.
    radius: f32,
    /// How many ticks have been played.
    now: u32,
}

/// The picked bot, or else the Q-learner.
fn subject<'a>(game: &'a Expedition, framing: &Framing) -> &'a Bot {
    framing.subject.and_then(|id| game.bots.get(id as usize)).unwrap_or(&game.bots[0])
}

impl Frame<'_> {
    fn place(&self, chamber: usize) -> Vec2 {
        self.camera.to_canvas(self.cave.chambers[chamber].position)
    }

    fn seconds(&self) -> f32 {
        seconds(self.now)
    }

    fn is_xray(&self) -> bool {
        self.framing.sight.is_some()
    }

    fn is_trying(&self) -> bool {
        self.game.phase == Phase::Tries
    }

    /// After the tries, the whole cave is lit.
    fn is_lit(&self, chamber: usize) -> bool {
        !self.is_trying() || self.game.visited[chamber]
    }

    fn has_room_for_words(&self) -> bool {
        self.radius > LEGIBLE_RADIUS
    }

    /// The player, while they are still having their tries.
    fn walking_player(&self) -> Option<&Player> {
        self.game.player.as_ref().filter(|_| self.is_trying())
    }

    fn oil_left(&self, player: &Player) -> u32 {
        lamp_oil(self.cave).saturating_sub(player.trip.cost)
    }

    fn share_of_oil_left(&self, player: &Player) -> f32 {
        self.oil_left(player) as f32 / lamp_oil(self.cave) as f32
    }
}

impl View<Expedition> for CaveView {
    fn react(&mut self, _: &Round<Expedition>, events: &[Event]) {
        for event in events {
            let place = event.position.truncate();
            let color = if matches!(event.what, Happening::Hurt(_)) { DANGER } else { AMBER };
            self.particles.burst(place, 70.0, 22, color);
            self.particles.add(Look::Ripple(90.0), place, Vec2::ZERO, color, 0.6);
            if event.amount != 0.0 && event.agent == PLAYER {
                let points = Look::Words(format!("{:+}", event.amount));
                self.particles.add(points, place - vec2(0.0, 30.0), vec2(0.0, -160.0), color, 1.4);
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, _: &Round<Expedition>, framing: &Framing, real: f32, _: f32) {
        let room_below = if framing.sight.is_some() { strip::HEIGHT + 4.0 } else { CAPTION_HEIGHT };
        self.camera.fit(BOARD / 2.0, BOARD, framing.under_captions(room_below), real);
    }

    fn draw(&self, round: &Round<Expedition>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        // The more chambers there are, the smaller each must be.
        let radius = (135.0 / (game.cave.chambers.len() as f32).sqrt()).min(30.0);
        let frame = Frame {
            game,
            cave: &game.cave,
            subject: subject(game, framing),
            camera: &self.camera,
            framing,
            radius: radius * self.camera.zoom(),
            now: round.clock.now,
        };
        canvas.layer = Layer::Interface;
        if frame.is_xray() {
            frame.draw_strip(canvas);
        } else if framing.has_captions() {
            frame.draw_oil_gauge(canvas);
            frame.draw_caption(canvas);
        }
        canvas.layer = Layer::World;
        if game.phase == Phase::Changes && game.player.is_some() && framing.scores.is_some() {
            frame.draw_cursor(canvas);
        }
        frame.draw_rock(canvas);
        frame.draw_tunnels(canvas);
        frame.draw_routes(canvas);
        frame.draw_chambers(canvas);
        frame.draw_lamplight(canvas);
        frame.draw_walkers(canvas);
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn scoreboard(&self, round: &Round<Expedition>, framing: &Framing) -> Scoreboard {
        captions::scoreboard(&round.game, subject(&round.game, framing))
    }
}
