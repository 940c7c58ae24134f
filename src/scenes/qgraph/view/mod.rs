//! Drawing the cave, with one learner's values on its tunnels.

pub mod figures;
mod panels;
mod warren;

use super::cave::BOARD;
use super::player::Spot;
use super::sim::{Expedition, Explorer, PLAYER, Phase, Pupil};
use super::trip::lamp;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, DANGER, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim, seconds};
use glam::{Vec2, vec2};
use std::any::Any;

pub struct CaveView {
    camera: Camera,
    particles: Particles,
}

/// What one frame is drawn from.
struct Picture<'a> {
    game: &'a Expedition,
    /// The learner whose values are on show.
    own: &'a Pupil,
    camera: &'a Camera,
    framing: &'a Framing,
    /// A chamber's, on the canvas.
    radius: f32,
}

fn expedition(sim: &dyn Sim) -> &Expedition {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Expedition")
}

impl CaveView {
    pub fn new() -> Self {
        Self { camera: Camera::default(), particles: Particles::new() }
    }
}

impl Picture<'_> {
    fn place(&self, chamber: usize) -> Vec2 {
        self.camera.to_canvas(self.game.cave.chambers[chamber].position)
    }

    /// What is left in the player's lamp, and that as a share of a full one.
    fn oil(&self, player: &Explorer) -> (u32, f32) {
        let full = lamp(&self.game.cave);
        let left = full.saturating_sub(player.trip.spent);
        (left, left as f32 / full as f32)
    }

    fn is_lit(&self, chamber: usize) -> bool {
        self.game.phase != Phase::Tries || self.game.lit[chamber]
    }

    /// Each leg of a route, moved `aside` to its right so that routes can lie side by side.
    fn legs(&self, path: &[usize], aside: f32) -> Vec<[Vec2; 2]> {
        let leg = |pair: &[usize]| {
            let [from, to] = [self.place(pair[0]), self.place(pair[1])];
            let (way, gap) = ((to - from).normalize_or_zero(), self.radius * 0.85);
            [from + way * gap, to - way * gap].map(|end| end + way.perp() * aside * self.radius)
        };
        path.windows(2).map(leg).collect()
    }

    fn routes(&self, canvas: &mut Canvas) {
        let (game, width) = (self.game, (self.radius * 0.16).max(2.0));
        let is_trying = game.phase == Phase::Tries;
        if let Some(player) = game.player.as_ref().filter(|_| game.phase != Phase::Changes) {
            let path = if is_trying { &player.trip.path } else { &player.best.1 };
            self.legs(path, -0.5)
                .into_iter()
                .for_each(|[from, to]| canvas.draw(Shape::line(from, to, width).fill(CYAN)));
        }
        for (pupil, aside) in game.pupils.iter().zip([0.5, -0.5]).filter(|_| !is_trying) {
            let route = pupil.learner.route(game.cave.start, &game.cave, &game.schooling);
            let color = badge_color(pupil.learner.who.badge);
            self.legs(&route.path, aside).into_iter().for_each(|[from, to]| {
                canvas.draw(Shape::line(from, to, width).fill(color).glow(8.0))
            });
        }
        if self.framing.sight.is_some() && !is_trying {
            self.legs(&game.cave.cheapest_route(), -0.8)
                .into_iter()
                .for_each(|[from, to]| canvas.dashed(from, to, 2.2, WHITE));
        }
    }

    fn walkers(&self, canvas: &mut Canvas) {
        let game = self.game;
        // Faster than the eye can follow, a learner is a faint flicker, and its values are the show.
        let is_blur =
            game.phase != Phase::Tries && game.speed() > 0.4 && self.framing.sight.is_none();
        for agent in
            game.agents().into_iter().filter(|it| it.id != PLAYER || game.phase == Phase::Tries)
        {
            let (at, color) =
                (self.camera.to_canvas(agent.position.truncate()), badge_color(agent.who.badge));
            let radius = self.radius.max(12.0) * if agent.id == PLAYER { 0.85 } else { 0.7 };
            canvas.opacity = if is_blur && agent.doing != "play" { 0.25 } else { 1.0 };
            canvas.draw(Shape::halo(at, Vec2::splat(radius * 5.0), color.faded(0.25)));
            figures::portrait(canvas, agent.who, at, radius, seconds(game.tick()));
            if game.phase == Phase::Tries {
                canvas.layer = Layer::Labels;
                let side = if agent.id == PLAYER { -1.0 } else { 1.0 };
                canvas.pill(
                    agent.who.label,
                    &[at + vec2(0.0, side * (radius + 26.0))],
                    Type::bold(17.0),
                    color,
                    true,
                );
                canvas.layer = Layer::World;
            }
        }
        canvas.opacity = 1.0;
    }

    fn cursor(&self, canvas: &mut Canvas) {
        let (cave, hand) = (&self.game.cave, &self.game.hand);
        let spot = hand.spot(cave);
        let words = match spot {
            Spot::Chamber(_) => "Move the exit here",
            Spot::Tunnel(index) if cave.tunnels[index].is_cut => "Mend",
            Spot::Tunnel(_) => "Cut",
        };
        let (at, reach) = (self.camera.to_canvas(spot.place(cave)), self.radius * 1.3);
        canvas.layer = Layer::Labels;
        canvas.brackets(at, reach, CYAN);
        canvas.draw(
            Shape::circle(self.camera.to_canvas(hand.cursor), 5.0).fill(WHITE).stroke(2.0, CYAN),
        );
        canvas.pill(
            words,
            &[1.0, -1.0].map(|side| at + vec2(0.0, side * (reach + 22.0))),
            Type::bold(18.0),
            CYAN,
            true,
        );
        canvas.layer = Layer::World;
    }
}

impl AnyView for CaveView {
    fn react(&mut self, _: &dyn Sim, events: &[Event]) {
        for event in events {
            let (at, color) = (
                event.position.truncate(),
                if matches!(event.what, Happening::Hurt(_)) { DANGER } else { AMBER },
            );
            self.particles.burst(at, 70.0, 22, color);
            self.particles.add(Look::Ripple(90.0), at, Vec2::ZERO, color, 0.6);
            if event.amount != 0.0 && event.agent == PLAYER {
                self.particles.add(
                    Look::Words(format!("{:+}", event.amount)),
                    at - vec2(0.0, 30.0),
                    vec2(0.0, -160.0),
                    color,
                    1.4,
                );
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, _: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let area = framing.under_captions(if framing.sight.is_some() {
            panels::STRIP + 4.0
        } else {
            44.0
        });
        self.camera.fit(BOARD / 2.0, BOARD, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let game = expedition(sim);
        let own = game.pupils.get(framing.subject.unwrap_or(0) as usize).unwrap_or(&game.pupils[0]);
        let radius =
            (135.0 / (game.cave.chambers.len() as f32).sqrt()).min(30.0) * self.camera.zoom();
        let picture = Picture { game, own, camera: &self.camera, framing, radius };
        canvas.layer = Layer::Interface;
        picture.panels(canvas);
        canvas.layer = Layer::World;
        if game.phase == Phase::Changes && game.player.is_some() && framing.scores.is_some() {
            picture.cursor(canvas);
        }
        picture.rock(canvas);
        picture.tunnels(canvas);
        picture.routes(canvas);
        picture.chambers(canvas);
        picture.lamplight(canvas);
        picture.walkers(canvas);
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
