//! Drawing Dogfight.

mod backdrop;
mod carrier;
mod director;
mod effects;
mod exhaust;
pub mod figures;
pub mod hulls;
mod panels;
mod sight;
mod space;

use super::components::{Pose, ShipQuery, ShipState};
use super::game::Dogfight;
use crate::gfx::eye::{Eye, Lens};
use crate::gfx::{Canvas, Layer, Space};
use crate::scenes::{Framing, View};
use crate::sim::{AgentId, Clock, DT, Event, Round};
use backdrop::Backdrop;
use director::Director;
use effects::Effects;
use glam::{Quat, Vec3};
use std::collections::{BTreeMap, VecDeque};

/// A trail has a point for each so many ticks, and this many points.
const TRAIL_TICKS: u32 = 5;
const TRAIL_POINTS: usize = 14;
/// How much of a flash fades in a second.
const FADE_RATE: f32 = 4.0;

/// Where a ship's tail once was, and where its right wing then pointed.
struct TrailPoint {
    position: Vec3,
    right: Vec3,
}

/// What the view remembers of a ship.
#[derive(Default)]
struct Wake {
    /// Newest first.
    trail: VecDeque<TrailPoint>,
    /// Fades from 1 after a hit.
    flash: f32,
}

#[derive(Default)]
pub struct SpaceView {
    director: Director,
    backdrop: Backdrop,
    effects: Effects,
    wakes: BTreeMap<AgentId, Wake>,
    subject: Option<AgentId>,
    /// Each fades from 1: after the subject has hit someone, and after it has been hit.
    hit_flash: f32,
    hurt_flash: f32,
    /// Seconds played.
    time: f32,
}

/// What each part of the drawing needs.
struct Painter<'a> {
    game: &'a Dogfight,
    clock: Clock,
    view: &'a SpaceView,
    eye: &'a Eye,
    framing: &'a Framing,
}

impl Painter<'_> {
    /// How many seconds the picture is behind the game.
    fn lag(&self) -> f32 {
        DT * (1.0 - self.framing.blend)
    }

    /// Whether a ship is a player's own, or one that they have borrowed.
    fn is_flown(&self, ship: &ShipState) -> bool {
        ship.controls.holder.is_some() || self.game.players.owner_of(ship.id).is_some()
    }
}

/// Where a ship is drawn, between two ticks, and how it points before its bank.
fn drawn_pose(ship: &ShipState, blend: f32) -> Pose {
    Pose {
        position: ship.previous.position.lerp(ship.pose.position, blend),
        attitude: ship.previous.attitude.lerp(ship.pose.attitude, blend),
    }
}

impl SpaceView {
    fn flash(&mut self, event: &Event) {
        let Some(victim) = event.victim() else { return };
        self.wakes.entry(victim).or_default().flash = 1.0;
        if self.subject == Some(victim) {
            self.hurt_flash = 1.0;
        } else if self.subject == Some(event.agent) {
            self.hit_flash = 1.0;
        }
    }

    fn extend_trails(&mut self, game: &Dogfight) {
        self.wakes.retain(|&id, _| game.radar.ship(id).is_some());
        for ship in game.world.query::<ShipQuery>().iter().map(ShipState::read) {
            let trail = &mut self.wakes.entry(ship.id).or_default().trail;
            trail.push_front(TrailPoint {
                position: ship.previous.position - ship.pose.nose() * hulls::TAIL,
                right: ship.pose.attitude * (Quat::from_rotation_z(ship.motion.bank) * Vec3::X),
            });
            trail.truncate(TRAIL_POINTS);
        }
    }
}

impl View<Dogfight> for SpaceView {
    fn react(&mut self, round: &Round<Dogfight>, events: &[Event]) {
        for event in events {
            self.effects.show(&round.game, event, self.director.eye.position);
            self.flash(event);
        }
        // Effects age by the tick, so that a preview which skips ahead does not show them all at once.
        self.effects.advance();
        if round.clock.now.is_multiple_of(TRAIL_TICKS) {
            self.extend_trails(&round.game);
        }
    }

    fn forget(&mut self) {
        self.effects = Effects::default();
        self.wakes.clear();
        self.director.cut();
    }

    fn update(&mut self, round: &Round<Dogfight>, framing: &Framing, real: f32, played: f32) {
        self.subject = framing.subject;
        self.time += played;
        let fade = |flash: &mut f32| *flash = (*flash - played * FADE_RATE).max(0.0);
        fade(&mut self.hit_flash);
        fade(&mut self.hurt_flash);
        for wake in self.wakes.values_mut() {
            fade(&mut wake.flash);
        }
        let jolt = if framing.shake { self.hurt_flash } else { 0.0 };
        self.director.update(&round.game, framing, real, jolt);
    }

    fn draw(&self, round: &Round<Dogfight>, framing: &Framing, canvas: &mut Canvas) {
        let eye = &self.director.eye;
        let painter = Painter { game: &round.game, clock: round.clock, view: self, eye, framing };
        let subject = framing.subject.and_then(|id| round.game.ship(id));
        let velocity = subject.map_or(Vec3::ZERO, |ship| ship.motion.velocity(&ship.pose));
        canvas.layer = Layer::World;
        canvas.space = Some(Space::new(*eye));
        self.backdrop.draw(canvas, eye, velocity);
        painter.draw_space(canvas);

        canvas.distance = 0.0;
        if let Some(area) = framing.scores {
            painter.draw_fleets(canvas, area);
        }
        let Some(ship) = subject else { return };
        if painter.is_flown(&ship) && (framing.has_captions() || framing.map.is_some()) {
            painter.draw_sight(canvas, &ship);
        }
        if let Some(area) = framing.map {
            panels::draw_gauges(canvas, &ship, area);
            painter.draw_radar(canvas, &ship, area);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Deep(&self.director.eye)
    }
}
