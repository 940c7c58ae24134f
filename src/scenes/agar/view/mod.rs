//! Drawing Cell Arena.

mod cells;
mod effects;
mod ground;

use super::bodies::Role;
use super::rules::radius;
use super::sim::Agar;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::Particles;
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer, Shape, ease, theme};
use crate::scenes::{AnyView, Framing};
use crate::sim::{AgentId, Event, Sim};
use glam::{Vec2, vec2};
use hecs::Entity;
use std::any::Any;
use std::collections::HashMap;

/// The camera shows this far from its subject's centre, plus this many of the subject's radii.
const VIEW_RADIUS: f32 = 270.0;
const VIEW_RADII: f32 = 1.9;
/// How far past a wall the camera looks, as a share of its reach. It keeps the subject clear of
/// the leaderboard and the map.
const BEYOND_WALL: Vec2 = vec2(0.8, 0.32);
/// How quickly a drawn cell swells to its true size, per second.
const SWELL_RATE: f32 = 12.0;
/// How visible things are that the bot in X-ray cannot sense.
const UNSENSED: f32 = 0.3;

/// What the view remembers of a body between frames.
#[derive(Default)]
struct Drawn {
    radius: f32,
    trail: Trail,
}

pub struct ArenaView {
    camera: Camera,
    /// The circle that the camera is heading for. It stays put while the subject is dead.
    shot: Option<(Vec2, f32)>,
    subject: Option<AgentId>,
    shake: bool,
    particles: Particles,
    drawn: HashMap<Entity, Drawn>,
    /// Seconds played, for the cells' wobble.
    time: f32,
    /// After a jump in time, cells appear at their size and do not swell to it.
    has_jumped: bool,
}

/// What each part of the drawing needs.
struct Picture<'a> {
    game: &'a Agar,
    view: &'a ArenaView,
    camera: &'a Camera,
    framing: &'a Framing,
    /// In X-ray, the circle that the bot can sense.
    sensed: Option<(Vec2, f32)>,
}

impl Picture<'_> {
    fn visibility(&self, position: Vec2, radius: f32) -> f32 {
        let unsensed =
            self.sensed.is_some_and(|(eye, range)| eye.distance(position) - radius > range);
        if unsensed { UNSENSED } else { 1.0 }
    }
}

fn game(sim: &dyn Sim) -> &Agar {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Cell Arena")
}

impl ArenaView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            shot: None,
            subject: None,
            shake: false,
            particles: Particles::new(),
            drawn: HashMap::new(),
            time: 0.0,
            has_jumped: false,
        }
    }
}

impl AnyView for ArenaView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        events.iter().for_each(|event| self.answer(game(sim), event));
        self.leave_wakes(game(sim));
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
        self.drawn.clear();
        self.has_jumped = true;
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32) {
        let game = game(sim);
        (self.subject, self.shake) = (framing.subject, framing.shake);
        if let Some(whole) = framing.subject.and_then(|id| game.seats.get(id as usize)?.whole) {
            let lag = (whole.lead.previous - whole.lead.position) * (1.0 - framing.blend);
            let own =
                |role| matches!(role, Role::Cell { seat, .. } if Some(seat) == framing.subject);
            let pieces = game.index.things.iter().filter(|thing| own(thing.role));
            let spread =
                pieces.map(|piece| piece.body.position.distance(whole.centre)).fold(0.0, f32::max);
            self.shot = Some(match framing.sight {
                Some(sight) => (whole.lead.position + lag, sight.max(VIEW_RADIUS) * 1.04),
                None => (
                    whole.centre + lag,
                    VIEW_RADIUS + VIEW_RADII * radius(whole.mass) + spread / 3.0,
                ),
            });
        }
        let (mut centre, reach) =
            self.shot.unwrap_or((game.rules.size / 2.0, game.rules.size.y / 2.0));
        if framing.sight.is_none() {
            // Near a wall, show the arena and not the void beyond it.
            let half = framing.area.size() / framing.area.size().min_element() * reach;
            let keep = (half - reach * BEYOND_WALL).min(game.rules.size / 2.0);
            centre = centre.clamp(keep, game.rules.size - keep);
        }
        self.camera.follow(centre, reach, framing.area, real);

        self.time += played;
        self.particles.advance(played);
        self.drawn.retain(|&entity, _| game.world.contains(entity));
        for thing in &game.index.things {
            let (drawn, radius) =
                (self.drawn.entry(thing.entity).or_default(), thing.body.radius());
            if drawn.radius == 0.0 {
                drawn.radius = if self.has_jumped { radius } else { radius * 0.6 };
            }
            drawn.radius += (radius - drawn.radius) * ease(SWELL_RATE, real);
        }
        self.has_jumped = false;
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let game = game(sim);
        let sensed = self.shot.zip(framing.sight).map(|((eye, _), range)| (eye, range));
        let picture = Picture { game, view: self, camera: &self.camera, framing, sensed };
        canvas.layer = Layer::World;
        picture.ground(canvas);
        picture.pellets(canvas);
        picture.bodies(canvas);
        (canvas.layer, canvas.opacity) = (Layer::World, 1.0);
        self.particles.draw(canvas, &self.camera);
        if let Some(area) = framing.map {
            canvas.layer = Layer::Interface;
            picture.map(canvas, area);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, time: f32) {
    canvas.cell(who.badge, at, radius, time * 2.2);
    let layer = canvas.layer;
    canvas.layer = if layer == Layer::World { Layer::Labels } else { layer };
    canvas.cell_label(who, at, radius);
    canvas.layer = layer;
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let cell = at + vec2(-9.0, 3.0);
    canvas.draw(Shape::circle(cell, 23.0).stroke(2.5, theme::CYAN));
    canvas.draw(Shape::circle(cell, 5.5).fill(theme::CYAN));
    canvas.draw(Shape::circle(at + vec2(23.0, -18.0), 9.0).stroke(2.2, theme::GREEN));
    for dot in [vec2(25.0, 14.0), vec2(17.0, 26.0)] {
        canvas.draw(Shape::circle(at + dot, 2.8).fill(theme::FOOD));
    }
}
