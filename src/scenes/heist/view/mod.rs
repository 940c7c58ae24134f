//! Drawing the night: cones, moods and noises, and in X-ray what the guards believe.

pub mod figures;
mod fittings;
mod overlays;
mod people;
mod rooms;

use super::components::{Purse, THIEF_ID};
use super::game::Heist;
use super::systems::endings::Outcome;
use super::xray::{self, Reasoning};
use crate::ai::sense::{Alertness, Suspicion};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, GREEN, GROUND};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Type, centred};
use crate::scenes::heist::level::{Block, middle};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{DT, Event, Game, Happening, Round};
use glam::{IVec2, Vec2, vec2};
use people::{mood_color, mood_name};

/// This many tiles of the outer walls, across both sides, need not show.
const HIDDEN_WALL: f32 = 1.6;

#[derive(Default)]
pub struct HeistView {
    camera: Camera,
    particles: Particles,
    shake: bool,
}

/// All that one frame is drawn from.
struct Frame<'a> {
    game: &'a Heist,
    now: u32,
    camera: &'a Camera,
    framing: &'a Framing,
}

impl Frame<'_> {
    fn is_xray(&self) -> bool {
        self.framing.sight.is_some()
    }

    /// The middle of a tile, on the canvas.
    fn centre(&self, tile: IVec2) -> Vec2 {
        self.camera.to_canvas(middle(tile))
    }

    fn area(&self, block: Block) -> Rect {
        self.camera.rect_to_canvas(block.min.as_vec2(), block.max.as_vec2() + 1.0)
    }

    /// A square on a tile, whose side is some share of the tile's.
    fn square(&self, tile: IVec2, share: f32, rounding: f32) -> Shape {
        Shape::rect(centred(self.centre(tile), Vec2::splat(self.camera.zoom() * share)), rounding)
    }
}

/// How an event is marked. Its reach is in tiles.
struct Flash {
    color: Color,
    reach: f32,
    sparks: u32,
}

fn flash(event: &Event) -> Option<Flash> {
    Some(match event.what {
        Happening::Collected if event.amount > 0.0 => Flash { color: CYAN, reach: 3.0, sparks: 50 },
        Happening::Collected | Happening::Blocked => Flash { color: AMBER, reach: 1.0, sparks: 10 },
        Happening::Hurt(_) => Flash { color: DANGER, reach: 3.0, sparks: 0 },
        Happening::Caught { .. } => Flash { color: DANGER, reach: 4.0, sparks: 70 },
        _ => return None,
    })
}

impl View<Heist> for HeistView {
    fn react(&mut self, _: &Round<Heist>, events: &[Event]) {
        for event in events {
            let Some(Flash { color, reach, sparks }) = flash(event) else { continue };
            let position = event.position.truncate();
            self.particles.burst(position, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), position, Vec2::ZERO, color, 0.6);
            if event.amount > 1.0 {
                let points = Look::Words(format!("+{}", event.amount));
                self.particles.add(points, position, vec2(0.0, -4.0), color, 1.2);
            }
            if self.shake && reach > 1.0 {
                self.camera.shake(0.15 * reach);
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
    }

    fn update(&mut self, round: &Round<Heist>, framing: &Framing, real: f32, _: f32) {
        let is_xray = framing.sight.is_some();
        let size = round.game.house.museum.size.as_vec2();
        let area = framing.under_captions(if is_xray { 30.0 } else { 4.0 });
        let mut centre = size / 2.0;
        let mut shown = size - HIDDEN_WALL;
        let agents = round.game.agents(round.clock);
        if is_xray && let Some(bot) = agents.iter().find(|bot| framing.subject == Some(bot.id)) {
            // The X-ray leaves little width, so it fills the height, and pans with its bot.
            let width = shown.x.min(shown.y * area.w / area.h);
            let slack = (shown.x - width) / 2.0;
            centre.x += (bot.position.x - centre.x).clamp(-slack, slack);
            shown.x = width;
        }
        self.shake = framing.shake;
        self.camera.fit(centre, shown, area, real);
    }

    fn draw(&self, round: &Round<Heist>, framing: &Framing, canvas: &mut Canvas) {
        let frame =
            Frame { game: &round.game, now: round.clock.now, camera: &self.camera, framing };
        if framing.has_captions() {
            draw_legend(&frame, canvas);
            draw_ending(&frame, canvas);
        }
        canvas.layer = Layer::World;
        rooms::draw_floor(&frame, canvas);
        overlays::draw_heat(&frame, canvas);
        people::draw_cones(&frame, canvas);
        rooms::draw_walls(&frame, canvas);
        fittings::draw_tripwires(&frame, canvas);
        fittings::draw_jewels(&frame, canvas);
        overlays::draw_noises(&frame, canvas);
        overlays::draw_coins(&frame, canvas);
        people::draw_thief(&frame, canvas);
        people::draw_staff(&frame, canvas);
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn scoreboard(&self, round: &Round<Heist>, framing: &Framing) -> Scoreboard {
        let game = &round.game;
        let mut suspicions = game.world.query::<&Suspicion>();
        let moods = suspicions.iter().map(|suspicion| suspicion.alertness());
        let mood = moods.max().unwrap_or(Alertness::Calm);
        let jewels = format!("{}/{}", game.house.jewels_taken(), game.house.jewels.len());
        let mut readouts = vec![
            Readout::new("GUARDS", mood_name(mood), mood_color(mood)),
            Readout::new("JEWELS", jewels, CYAN),
            Readout::new("COINS", game.thief_has::<Purse>().coins, FOOD),
            Readout::new("LIVES", game.params.lives.saturating_sub(game.catches), FOOD),
        ];
        // Beside the X-ray there is less room, and its own strip has the clock.
        if framing.sight.is_none() {
            readouts.push(Readout::countdown("DAWN", round.clock.ticks_left()));
        }
        Scoreboard::of(readouts)
    }

    fn draw_trace(trace: &Reasoning, canvas: &mut Canvas, area: Rect, color: Color) {
        xray::draw(trace, canvas, area, color);
    }
}

fn draw_legend(frame: &Frame, canvas: &mut Canvas) {
    if !frame.is_xray() {
        return;
    }
    let area = frame.framing.area;
    let violet = if frame.framing.subject == Some(THIEF_ID) {
        "where guards have been looking"
    } else {
        "where it thinks the thief is"
    };
    let words = format!("Cones: what they see.   Dots: sound.   Violet: {violet}.");
    canvas.layer = Layer::Interface;
    canvas.legend(&words, vec2(area.x, area.bottom() - 8.0), area.w);
}

fn draw_ending(frame: &Frame, canvas: &mut Canvas) {
    let Some(ending) = frame.game.ending else { return };
    let (words, color) = match ending.outcome {
        Outcome::Escaped => ("GOT AWAY", GREEN),
        Outcome::Caught => ("CAUGHT", DANGER),
        Outcome::Morning => ("MORNING", AMBER),
    };
    let centre = frame.camera.to_canvas(frame.game.house.museum.size.as_vec2() / 2.0);
    canvas.layer = Layer::Labels;
    canvas.draw(Shape::halo(centre, vec2(520.0, 150.0), GROUND));
    canvas.text(words, centre, Type::bold(84.0).tracking(0.08).color(color).centred());
}
