//! Drawing Dogfight.

mod backdrop;
mod carrier;
mod director;
mod effects;
pub mod figures;
pub mod hulls;
mod panels;
mod sight;
mod space;

use super::flight::Ship;
use super::sim::Dogfight;
use crate::gfx::eye::{Eye, Lens};
use crate::gfx::{Canvas, Layer, Space};
use crate::scenes::{AnyView, Framing};
use crate::sim::{AgentId, Event, Happening, Sim};
use backdrop::Backdrop;
use director::Director;
use effects::Effects;
use glam::{Quat, Vec3};
use std::any::Any;
use std::collections::{BTreeMap, VecDeque};

/// A trail has a point for each so many ticks, and this many points.
const TRAIL_TICKS: u32 = 5;
const TRAIL_POINTS: usize = 14;

/// What the view remembers of a ship.
#[derive(Default)]
struct Wake {
    /// Where it was and where its right wing pointed, newest first.
    trail: VecDeque<(Vec3, Vec3)>,
    /// Fades from 1 after a hit.
    flash: f32,
}

pub struct SpaceView {
    director: Director,
    backdrop: Backdrop,
    effects: Effects,
    wakes: BTreeMap<AgentId, Wake>,
    subject: Option<AgentId>,
    /// Each fades from 1: after the subject has hit someone, and after it has been hit.
    scored: f32,
    hurt: f32,
    /// Seconds played.
    time: f32,
}

/// What each part of the drawing needs.
struct Picture<'a> {
    game: &'a Dogfight,
    view: &'a SpaceView,
    eye: &'a Eye,
    framing: &'a Framing,
}

fn game(sim: &dyn Sim) -> &Dogfight {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Dogfight")
}

/// Where a ship is drawn, between two ticks, and how it points before its bank.
fn pose(ship: &Ship, blend: f32) -> (Vec3, Quat) {
    (ship.previous.0.lerp(ship.position, blend), ship.previous.1.lerp(ship.attitude, blend))
}

impl SpaceView {
    pub fn new() -> Self {
        Self {
            director: Director::default(),
            backdrop: Backdrop::new(),
            effects: Effects::new(),
            wakes: BTreeMap::new(),
            subject: None,
            scored: 0.0,
            hurt: 0.0,
            time: 0.0,
        }
    }
}

impl AnyView for SpaceView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = game(sim);
        for event in events {
            self.effects.answer(game, event, self.director.eye.position);
            let victim = match event.what {
                Happening::Caught { victim, .. } => victim,
                Happening::Hurt(_) | Happening::Perished(_) => event.agent,
                _ => continue,
            };
            self.wakes.entry(victim).or_default().flash = 1.0;
            if Some(victim) == self.subject {
                self.hurt = 1.0;
            } else if Some(event.agent) == self.subject {
                self.scored = 1.0;
            }
        }
        // Effects age by the tick, so that a preview which skips ahead does not show them all at once.
        self.effects.advance();
        if game.tick.is_multiple_of(TRAIL_TICKS) {
            self.wakes.retain(|&id, _| game.radar.ship(id).is_some());
            for ship in game.world.query::<&Ship>().iter() {
                let (wake, wing) = (
                    self.wakes.entry(ship.id).or_default(),
                    Quat::from_rotation_z(ship.bank) * Vec3::X,
                );
                wake.trail.push_front((
                    ship.previous.0 - ship.nose() * hulls::TAIL,
                    ship.attitude * wing,
                ));
                wake.trail.truncate(TRAIL_POINTS);
            }
        }
    }

    fn forget(&mut self) {
        self.effects = Effects::new();
        self.wakes.clear();
        self.director.cut();
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32) {
        (self.subject, self.time) = (framing.subject, self.time + played);
        let fades = self
            .wakes
            .values_mut()
            .map(|wake| &mut wake.flash)
            .chain([&mut self.scored, &mut self.hurt]);
        fades.for_each(|fade| *fade = (*fade - played * 4.0).max(0.0));
        self.director.update(game(sim), framing, real, if framing.shake { self.hurt } else { 0.0 });
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let picture = Picture { game: game(sim), view: self, eye: &self.director.eye, framing };
        (canvas.layer, canvas.space) = (Layer::World, Some(Space::new(*picture.eye)));
        let subject = framing.subject.and_then(|id| picture.game.ship(id));
        self.backdrop.draw(canvas, picture.eye, subject.map_or(Vec3::ZERO, |ship| ship.velocity()));
        picture.space(canvas);
        canvas.distance = 0.0;
        let flown =
            subject.filter(|ship| ship.holder.is_some() || picture.game.owner(ship.id).is_some());
        if let Some(area) = framing.scores {
            picture.fleets(canvas, area);
        }
        if let Some(ship) =
            flown.filter(|_| framing.scores.or(framing.map).is_some() || framing.sight.is_some())
        {
            picture.sight(canvas, &ship);
        }
        if let Some((ship, area)) = subject.zip(framing.map) {
            picture.gauges(canvas, &ship, area);
            picture.radar(canvas, &ship, area);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Deep(&self.director.eye)
    }
}
