//! Drawing Cell Arena.

mod cells;
mod effects;
mod ground;
mod labels;

use super::brain::MapReading;
use super::components::{Mass, Position, Role};
use super::game::CellArena;
use super::rules::radius;
use super::xray::gauge;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::Particles;
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, ease, theme};
use crate::scenes::{Framing, View};
use crate::sim::{AgentId, Event, Round};
use glam::{Vec2, vec2};
use hecs::Entity;
use std::collections::BTreeMap;

/// The camera shows this far from its subject's centre, plus this many of the subject's radii.
const VIEW_RADIUS: f32 = 270.0;
const VIEW_RADII: f32 = 1.9;
/// How far past a wall the camera looks, as a share of its reach. It keeps the subject clear of
/// the leaderboard and the map.
const BEYOND_WALL: Vec2 = vec2(0.8, 0.32);
/// How quickly a drawn cell swells to its true size, per second.
const SWELL_RATE: f32 = 12.0;
/// A new cell is first drawn at this share of its size.
const NEWBORN_SCALE: f32 = 0.6;
/// In X-ray, the camera shows this many times the bot's range of sight.
const SIGHT_MARGIN: f32 = 1.04;
/// The opacity of things that the bot in X-ray cannot sense.
const UNSENSED_OPACITY: f32 = 0.3;
/// How fast a cell's outline wobbles, in radians a second.
const WOBBLE_RATE: f32 = 2.2;

/// What the view remembers of a body between frames.
#[derive(Default)]
struct Drawn {
    radius: f32,
    trail: Trail,
}

/// A round part of the arena.
#[derive(Clone, Copy)]
struct Disc {
    centre: Vec2,
    radius: f32,
}

#[derive(Default)]
pub struct ArenaView {
    camera: Camera,
    /// What the camera is heading for. It stays put while the subject is dead.
    shot: Option<Disc>,
    subject: Option<AgentId>,
    may_shake: bool,
    particles: Particles,
    drawn: BTreeMap<Entity, Drawn>,
    /// Seconds played, for the cells' wobble.
    time: f32,
    /// After a jump in time, cells appear at their size and do not swell to it.
    has_jumped: bool,
}

impl View<CellArena> for ArenaView {
    fn react(&mut self, round: &Round<CellArena>, events: &[Event]) {
        for event in events {
            self.show_event(&round.game, event);
        }
        self.leave_wakes(&round.game);
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
        self.drawn.clear();
        self.has_jumped = true;
    }

    fn update(&mut self, round: &Round<CellArena>, framing: &Framing, real: f32, played: f32) {
        self.subject = framing.subject;
        self.may_shake = framing.shake;
        self.move_camera(&round.game, framing, real);
        self.time += played;
        self.particles.advance(played);
        self.swell_bodies(&round.game, real);
    }

    fn draw(&self, round: &Round<CellArena>, framing: &Framing, canvas: &mut Canvas) {
        let sensed = match (self.shot, framing.sight) {
            (Some(shot), Some(sight)) => Some(Disc { centre: shot.centre, radius: sight }),
            _ => None,
        };
        let painter =
            Painter { game: &round.game, view: self, camera: &self.camera, framing, sensed };
        canvas.layer = Layer::World;
        painter.draw_ground(canvas);
        painter.draw_pellets(canvas);
        let bodies = painter.visible_bodies(canvas);
        painter.draw_bodies(canvas, &bodies);
        canvas.layer = Layer::Labels;
        painter.draw_labels(canvas, &bodies);

        canvas.layer = Layer::World;
        canvas.opacity = 1.0;
        self.particles.draw(canvas, &self.camera);
        if let Some(area) = framing.map {
            canvas.layer = Layer::Interface;
            painter.draw_minimap(canvas, area);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(reading: &MapReading, canvas: &mut Canvas, area: Rect, color: Color) {
        gauge::draw(canvas, area, reading, color);
    }
}

impl ArenaView {
    fn move_camera(&mut self, game: &CellArena, framing: &Framing, seconds: f32) {
        let size = game.rules.size;
        self.shot = shot_of_subject(game, framing).or(self.shot);
        let mut shot = self.shot.unwrap_or(Disc { centre: size / 2.0, radius: size.y / 2.0 });
        if framing.sight.is_none() {
            // Near a wall, show the arena and not the void beyond it.
            let half_view = framing.area.size() / framing.area.size().min_element() * shot.radius;
            let margin = (half_view - shot.radius * BEYOND_WALL).min(size / 2.0);
            shot.centre = shot.centre.clamp(margin, size - margin);
        }
        self.camera.follow(shot.centre, shot.radius, framing.area, seconds);
    }

    /// Eases the drawn size of each body towards its true size.
    fn swell_bodies(&mut self, game: &CellArena, seconds: f32) {
        self.drawn.retain(|&entity, _| game.world.contains(entity));
        for (entity, &Mass(mass)) in &mut game.world.query::<(Entity, &Mass)>() {
            let radius = radius(mass);
            let drawn = self.drawn.entry(entity).or_default();
            if drawn.radius == 0.0 {
                drawn.radius = if self.has_jumped { radius } else { radius * NEWBORN_SCALE };
            }
            drawn.radius += (radius - drawn.radius) * ease(SWELL_RATE, seconds);
        }
        self.has_jumped = false;
    }
}

/// What to show of the arena, if the subject is in play.
fn shot_of_subject(game: &CellArena, framing: &Framing) -> Option<Disc> {
    let subject = framing.subject?;
    let cells = game.seats.get(subject as usize)?.cells?;
    // The picture is part of a tick behind the game.
    let lag = (cells.biggest.previous - cells.biggest.position) * (1.0 - framing.blend);
    if let Some(sight) = framing.sight {
        let radius = sight.max(VIEW_RADIUS) * SIGHT_MARGIN;
        return Some(Disc { centre: cells.biggest.position + lag, radius });
    }

    let mut spread: f32 = 0.0;
    for (position, role) in &mut game.world.query::<(&Position, &Role)>() {
        if role.owner() == Some(subject) {
            spread = spread.max(position.current.distance(cells.centre_of_mass));
        }
    }
    let radius = VIEW_RADIUS + VIEW_RADII * radius(cells.total_mass) + spread / 3.0;
    Some(Disc { centre: cells.centre_of_mass + lag, radius })
}

/// What each part of the drawing needs.
struct Painter<'a> {
    game: &'a CellArena,
    view: &'a ArenaView,
    camera: &'a Camera,
    framing: &'a Framing,
    /// In X-ray, what the bot can sense.
    sensed: Option<Disc>,
}

impl Painter<'_> {
    fn opacity_of(&self, position: Vec2, radius: f32) -> f32 {
        match self.sensed {
            Some(sensed) if sensed.centre.distance(position) - radius > sensed.radius => {
                UNSENSED_OPACITY
            }
            _ => 1.0,
        }
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, time: f32) {
    canvas.cell(who.badge, at, radius, time * WOBBLE_RATE);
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
