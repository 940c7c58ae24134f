//! The view's answer to each event.

use super::ArenaView;
use super::cells::VIRUS;
use crate::gfx::particles::Look;
use crate::gfx::theme::{WHITE, badge_color};
use crate::gfx::{Color, Tint};
use crate::scenes::agar::bodies::Role;
use crate::scenes::agar::rules::radius;
use crate::scenes::agar::seats::Kind;
use crate::scenes::agar::sim::Agar;
use crate::sim::{AgentId, DT, Event, Happening};
use glam::{Vec2, vec2};

/// Effects are left out farther than this many camera reaches from the subject.
const NEARBY: f32 = 4.0;
const TRAIL_SECONDS: f32 = 0.35;
/// A cell that is thrown faster than this leaves a trail.
const TRAIL_SPEED: f32 = 60.0;

fn color_of(game: &Agar, seat: AgentId) -> Color {
    badge_color(game.seats[seat as usize].who.badge)
}

impl ArenaView {
    fn is_nearby(&self, place: Vec2) -> bool {
        self.shot.is_some_and(|(centre, reach)| centre.distance(place) < reach * NEARBY)
    }

    pub(super) fn answer(&mut self, game: &Agar, event: &Event) {
        if !self.is_nearby(event.position.truncate()) {
            return;
        }
        let (at, size, color) =
            (event.position.truncate(), radius(event.amount), color_of(game, event.agent));
        let (on_camera, particles) = (Some(event.agent) == self.subject, &mut self.particles);
        let mut shake = 0.0;
        match event.what {
            Happening::Collected => {
                particles.add(Look::Ripple(size * 2.6), at, Vec2::ZERO, color.faded(0.7), 0.3)
            }
            Happening::Spawned => {
                particles.add(Look::Ripple(size * 3.5), at, Vec2::ZERO, color, 0.7)
            }
            Happening::Launched | Happening::Blocked => particles.burst(at, size * 2.0, 8, color),
            Happening::Hurt(_) | Happening::Perished(_) => {
                particles.burst(at, size * 2.0, 50, VIRUS);
                particles.add(Look::Ripple(size * 2.0), at, Vec2::ZERO, VIRUS, 0.6);
                shake = if on_camera { 0.8 } else { 0.0 };
            }
            Happening::Caught { victim, .. } => {
                let reach = 45.0 + size * 1.3;
                particles.burst(at, reach, 26, color);
                particles.burst(at, reach, 14, color_of(game, victim));
                particles.add(Look::Ripple(reach * 0.6), at, Vec2::ZERO, color, 0.5);
                particles.add(Look::Flash(reach * 0.45), at, Vec2::ZERO, WHITE, 0.3);
                if on_camera {
                    let words = Look::Words(format!("+{:.0}", event.amount));
                    particles.add(
                        words,
                        at - vec2(0.0, size + 20.0),
                        vec2(0.0, -160.0),
                        WHITE,
                        1.0,
                    );
                    shake = 0.45;
                } else if Some(victim) == self.subject {
                    shake = 1.0;
                }
            }
        }
        if self.shake {
            self.camera.shake(shake);
        }
    }

    /// Streaks behind each moving contestant, and a trail behind each thrown cell.
    pub(super) fn leave_wakes(&mut self, game: &Agar) {
        self.drawn.values_mut().for_each(|drawn| drawn.trail.fade(DT / TRAIL_SECONDS));
        for thing in &game.index.things {
            let (Role::Cell { seat, .. }, body) = (thing.role, thing.body) else { continue };
            if game.seats[seat as usize].kind == Kind::Drifter || !self.is_nearby(body.position) {
                continue;
            }
            if body.thrown.length() > TRAIL_SPEED {
                self.drawn.entry(thing.entity).or_default().trail.extend(body.previous);
            }
            if body.velocity.length() > 40.0
                && self.particles.random() < 0.3 + body.radius() / 100.0
            {
                let behind = -body.velocity.normalize();
                let side = Vec2::from_angle((self.particles.random() - 0.5) * 1.2).rotate(behind);
                let color = color_of(game, seat).faded(0.2 + 0.35 * self.particles.random());
                let (place, life) = (
                    body.previous + side * (body.radius() + 10.0),
                    0.25 + 0.4 * self.particles.random(),
                );
                self.particles.add(Look::Streak(2.0), place, behind * 30.0, color, life);
            }
        }
    }
}
