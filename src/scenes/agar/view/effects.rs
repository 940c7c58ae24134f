//! Particles, trails and camera shake.

use super::ArenaView;
use super::cells::VIRUS;
use crate::gfx::particles::Look;
use crate::gfx::theme::{WHITE, badge_color};
use crate::gfx::{Color, Tint};
use crate::scenes::agar::components::{Body, BodyQuery, Role};
use crate::scenes::agar::game::CellArena;
use crate::scenes::agar::rules::radius;
use crate::scenes::agar::seats::Kind;
use crate::sim::{AgentId, DT, Event, Happening};
use glam::{Vec2, vec2};
use hecs::Entity;

/// Effects are left out farther than this many of the shot's radii from the subject.
const NEARBY_RADII: f32 = 4.0;
const TRAIL_SECONDS: f32 = 0.35;
/// A cell leaves a trail if it is thrown faster than this, in units a second.
const TRAIL_SPEED: f32 = 60.0;
/// It leaves streaks if it swims faster than this.
const STREAK_SPEED: f32 = 40.0;
/// How hard the camera shakes, from 0 to 1, when its subject eats, bursts, or is eaten.
const EATING_SHAKE: f32 = 0.45;
const BURST_SHAKE: f32 = 0.8;
const EATEN_SHAKE: f32 = 1.0;

fn color_of(game: &CellArena, seat: AgentId) -> Color {
    badge_color(game.seat(seat).who.badge)
}

impl ArenaView {
    fn is_nearby(&self, place: Vec2) -> bool {
        self.shot.is_some_and(|shot| shot.centre.distance(place) < shot.radius * NEARBY_RADII)
    }

    pub(super) fn show_event(&mut self, game: &CellArena, event: &Event) {
        let at = event.position.truncate();
        if !self.is_nearby(at) {
            return;
        }
        let size = radius(event.amount);
        let color = color_of(game, event.agent);
        match event.what {
            Happening::Collected => self.ripple(at, size * 2.6, color.faded(0.7), 0.3),
            Happening::Spawned => self.ripple(at, size * 3.5, color, 0.7),
            Happening::Launched | Happening::Blocked => {
                self.particles.burst(at, size * 2.0, 8, color)
            }
            Happening::Hurt(_) | Happening::Perished(_) => {
                self.particles.burst(at, size * 2.0, 50, VIRUS);
                self.ripple(at, size * 2.0, VIRUS, 0.6);
                if self.subject == Some(event.agent) {
                    self.shake(BURST_SHAKE);
                }
            }
            Happening::Caught { victim, .. } => self.show_catch(game, event, victim),
        }
    }

    fn show_catch(&mut self, game: &CellArena, event: &Event, victim: AgentId) {
        let at = event.position.truncate();
        let size = radius(event.amount);
        let reach = 45.0 + size * 1.3;
        let color = color_of(game, event.agent);
        self.particles.burst(at, reach, 26, color);
        self.particles.burst(at, reach, 14, color_of(game, victim));
        self.ripple(at, reach * 0.6, color, 0.5);
        self.particles.add(Look::Flash(reach * 0.45), at, Vec2::ZERO, WHITE, 0.3);

        if self.subject == Some(event.agent) {
            let gain = Look::Words(format!("+{:.0}", event.amount));
            let above = at - vec2(0.0, size + 20.0);
            self.particles.add(gain, above, vec2(0.0, -160.0), WHITE, 1.0);
            self.shake(EATING_SHAKE);
        } else if self.subject == Some(victim) {
            self.shake(EATEN_SHAKE);
        }
    }

    fn ripple(&mut self, at: Vec2, radius: f32, color: Color, seconds: f32) {
        self.particles.add(Look::Ripple(radius), at, Vec2::ZERO, color, seconds);
    }

    fn shake(&mut self, strength: f32) {
        if self.may_shake {
            self.camera.shake(strength);
        }
    }

    /// Leaves streaks behind each moving contestant, and a trail behind each thrown cell.
    pub(super) fn leave_wakes(&mut self, game: &CellArena) {
        for drawn in self.drawn.values_mut() {
            drawn.trail.fade(DT / TRAIL_SECONDS);
        }
        for (entity, body, role) in &mut game.world.query::<(Entity, BodyQuery, &Role)>() {
            let Some(owner) = role.owner() else { continue };
            let body = Body::read(body);
            if game.seat(owner).kind == Kind::Drifter || !self.is_nearby(body.position) {
                continue;
            }
            if body.thrown.length() > TRAIL_SPEED {
                self.drawn.entry(entity).or_default().trail.extend(body.previous);
            }
            let streak_chance = 0.3 + body.radius() / 100.0;
            if body.velocity.length() > STREAK_SPEED && self.particles.random() < streak_chance {
                self.leave_streak(&body, color_of(game, owner));
            }
        }
    }

    fn leave_streak(&mut self, body: &Body, color: Color) {
        let behind = -body.velocity.normalize();
        let angle = (self.particles.random() - 0.5) * 1.2;
        let place = body.previous + Vec2::from_angle(angle).rotate(behind) * (body.radius() + 10.0);
        let color = color.faded(0.2 + 0.35 * self.particles.random());
        let seconds = 0.25 + 0.4 * self.particles.random();
        self.particles.add(Look::Streak(2.0), place, behind * 30.0, color, seconds);
    }
}
