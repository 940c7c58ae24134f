//! Drawing the flock.

pub mod birds;
mod cost;
pub mod figure;

use super::boids::FOLLOW_RADIUS;
use super::hero::{DIVE_COOLDOWN_TICKS, GATE_QUORUM, GATE_RADIUS, Hero};
use super::rules::Game;
use super::sim::{Flocking, HERO, RINGED};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, DANGER, EDGE, GROUND, TEXT, WHITE, badge_color};
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, grouped};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim};
use cost::CostPlot;
use glam::{Vec2, vec2};
use std::any::Any;

/// How far the camera shows from its subject: the hawk, and a boid in X-ray, in ranges of sight.
const HAWK_VIEW: f32 = 330.0;
const STUDY_VIEW: f32 = 2.3;

pub struct SkyView {
    camera: Camera,
    /// The place in the world that the picture is wrapped round.
    middle: Vec2,
    /// Whether it shows the world whole, within its edges.
    is_whole: bool,
    particles: Particles,
    cost: CostPlot,
}

fn game(sim: &dyn Sim) -> &Flocking {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Flock")
}

impl SkyView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            middle: Vec2::ZERO,
            is_whole: true,
            particles: Particles::new(),
            cost: CostPlot::default(),
        }
    }

    fn place(&self, game: &Flocking, position: Vec2) -> Vec2 {
        self.camera.to_canvas(self.middle + game.flock.offset(self.middle, position))
    }

    fn hero(&self, canvas: &mut Canvas, game: &Flocking, hero: &Hero, lag: f32) {
        let (zoom, at) =
            (self.camera.zoom(), self.place(game, hero.body.position - hero.body.velocity * lag));
        let (is_hawk, who) = (game.rules.game == Game::Hawk, game.bot_identity());
        let color = if is_hawk && hero.held { CYAN } else { badge_color(who.badge) };
        let (reach, tint) =
            if is_hawk { (game.rules.panic_radius, DANGER) } else { (FOLLOW_RADIUS, color) };
        canvas.draw(Shape::dashes(at, reach * zoom, reach / 2.2, 0.5).stroke(1.8, tint.faded(0.6)));
        if !is_hawk {
            let gate = self.place(game, hero.gate);
            canvas.draw(
                Shape::dashes(gate, GATE_RADIUS * zoom, 2.0, 0.7)
                    .facing(Vec2::from_angle(game.tick as f32 * 0.02))
                    .stroke(5.0, WHITE),
            );
            let way = (gate - at).normalize_or_zero();
            canvas.arrow(at + way * 34.0 * zoom, at + way * 56.0 * zoom, 3.5, WHITE.faded(0.8));
            canvas.layer = Layer::Labels;
            let words = format!("GATE {}/{GATE_QUORUM}", hero.in_gate.min(GATE_QUORUM));
            canvas.pill(
                &words,
                &[gate - vec2(0.0, GATE_RADIUS * zoom + 24.0)],
                Type::bold(18.0),
                WHITE,
                false,
            );
            canvas.layer = Layer::World;
        }
        let since =
            hero.dived_at.map_or(1.0, |at| (game.tick - at) as f32 / DIVE_COOLDOWN_TICKS as f32);
        canvas.draw(Shape::streak(
            at,
            at - hero.body.velocity * 0.4 * zoom,
            7.0 * zoom,
            [color.faded(0.7), color.faded(0.0)],
        ));
        birds::hawk(
            canvas,
            at,
            hero.heading,
            15.0 * zoom.max(1.0),
            color,
            (1.0 - since * 2.5).max(0.0),
        );
        if since < 1.0 {
            canvas.draw(
                Shape::dashes(at, 25.0 * zoom.max(1.0), 1.0, since).stroke(2.0, color.faded(0.5)),
            );
        }
    }
}

impl AnyView for SkyView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        for event in events {
            let (at, is_gate) = (event.position.truncate(), event.what == Happening::Collected);
            let reach = if is_gate { 90.0 } else { 24.0 };
            self.particles.burst(at, reach, reach as u32 / 2, WHITE);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, WHITE, 0.4);
            self.particles.add(
                Look::Words(format!("+{}", event.amount)),
                at,
                vec2(0.0, -140.0),
                WHITE,
                0.7,
            );
        }
        self.particles.advance(DT);
        self.cost.record(game(sim));
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let (game, area) = (game(sim), framing.area);
        let size = game.rules.size;
        let is_studying = framing.sight.is_some() && framing.subject != Some(HERO);
        let subject = if is_studying || !framing.directed { framing.subject } else { Some(HERO) };
        let reach = if is_studying { STUDY_VIEW * game.rules.flock.radius } else { HAWK_VIEW };
        let followed = subject
            .and_then(|id| game.position(id))
            .filter(|_| is_studying || size.y > 2.2 * reach);
        self.is_whole = followed.is_none();
        match followed {
            Some((position, velocity)) => {
                let middle = position - velocity * DT * (1.0 - framing.blend);
                // When the subject crosses an edge the camera jumps with it, so that nothing seems to move.
                self.camera.shift(middle - self.middle - game.flock.offset(self.middle, middle));
                self.middle = middle;
                self.camera.follow(middle + velocity * 0.14, reach, area, real);
            }
            None => {
                let has_hud = framing.scores.is_some() && area.x == 0.0;
                let area = if has_hud { framing.under_captions(0.0) } else { area };
                let fit = area.size() / size;
                let zoom =
                    if framing.scores.is_some() { fit.min_element() } else { fit.max_element() };
                self.middle = size / 2.0;
                self.camera.follow(self.middle, area.size().min_element() / zoom / 2.0, area, real);
            }
        }
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, lag, zoom) = (game(sim), DT * (1.0 - framing.blend), self.camera.zoom());
        let world = self.camera.rect_to_canvas(Vec2::ZERO, game.rules.size);
        canvas.layer = Layer::World;
        if self.is_whole {
            canvas.grid(world, world.h / 10.0);
            canvas.draw(Shape::rect(world, 4.0).stroke(1.5, EDGE));
        } else if framing.sight.is_none() {
            canvas.grid(
                crate::gfx::centred(world.center(), world.size() * 3.0),
                world.h / (game.rules.size.y / 60.0).round(),
            );
        }
        let (length, strength) = (
            (4.1 * zoom).clamp(2.1, 15.0),
            if framing.sight.is_some() && zoom > 3.0 { 0.75 } else { 1.0 },
        );
        for boid in game.flock.boids() {
            let (at, way) = (
                self.place(game, boid.position - boid.velocity * lag),
                boid.velocity.normalize_or(Vec2::X),
            );
            if canvas.is_visible(at, length) {
                canvas.draw(Shape::dart(at, way, length).fill(birds::hue(way).faded(strength)));
                if boid.id <= RINGED
                    && (framing.sight.is_some()
                        || (framing.subject == Some(boid.id) && !framing.directed))
                {
                    canvas
                        .draw(Shape::circle(at, length * 1.3 + 3.0).stroke(1.6, WHITE.faded(0.8)));
                }
            }
        }
        game.hero.iter().for_each(|hero| self.hero(canvas, game, hero, lag));
        self.particles.draw(canvas, &self.camera);

        if framing.has_captions() {
            let corner = framing.corner(canvas);
            let left = game.rules.round_ticks.saturating_sub(game.tick);
            let own = sim.standings().into_iter().find(|standing| !standing.who.is_extra());
            let mut score = grouped(own.map_or(0.0, |standing| standing.score));
            score.extend(game.rules.target.map(|target| format!("/{target}")));
            let name = ["CAUGHT", "POINTS", "IN LINE %"][game.rules.game as usize];
            canvas.layer = Layer::Interface;
            let (top, shade) = (Rect::new(0.0, 0.0, canvas.size.x, 90.0), GROUND.faded(0.85));
            canvas.draw(Shape::gradient(top, Vec2::Y, shade, shade));
            canvas.draw(Shape::gradient(
                Rect { y: 90.0, h: 44.0, ..top },
                Vec2::Y,
                shade,
                shade.faded(0.0),
            ));
            canvas.readouts(
                corner,
                &[
                    ("BOIDS", grouped(game.rules.boids as f32), TEXT),
                    (name, score, CYAN),
                    countdown("TIME", left),
                ],
            );
        }
        let beside_panel =
            framing.scores.filter(|area| area.x > 0.0).map(|area| area.point() + area.size());
        if let Some(corner) = framing.map.map(|map| map.point() + map.size()).or(beside_panel) {
            let around = |at: Vec2| {
                let side = 2.0 * GATE_RADIUS * self.camera.zoom();
                crate::gfx::centred(self.place(game, at), Vec2::splat(side))
            };
            let mut keep_clear = Vec::new();
            if let Some(hero) = &game.hero {
                keep_clear.push(around(hero.body.position));
                keep_clear.extend((game.rules.game == Game::Gates).then(|| around(hero.gate)));
            }
            self.cost.draw(canvas, game, corner, &keep_clear);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
