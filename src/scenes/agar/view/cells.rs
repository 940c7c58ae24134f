//! Cells, viruses and ejected mass, and the words that float over them.

use super::Picture;
use crate::gfx::theme::{DANGER, GREEN, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, centred};
use crate::scenes::agar::bodies::{Role, Thing};
use crate::scenes::agar::brains::Doing;
use crate::scenes::agar::rules::PROTECTION_TICKS;
use crate::scenes::agar::seats::{Kind, Seat};
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};

pub const VIRUS: Color = Color::from_hex(0xE8629C);
const VIRUS_SPIKES: u8 = 16;

/// What a cell is to the person whom the camera is on.
#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Threat,
    Prey,
}

/// A body, placed on the canvas.
struct Placed<'a> {
    thing: &'a Thing,
    at: Vec2,
    radius: f32,
    opacity: f32,
}

impl Picture<'_> {
    pub fn bodies(&self, canvas: &mut Canvas) {
        let mut placed: Vec<Placed> =
            self.game.index.things.iter().map(|thing| self.place(thing)).collect();
        placed.retain(|body| canvas.is_visible(body.at, body.radius + 60.0));
        // Heavier over lighter, so that an eater covers its meal and a virus hides small cells.
        placed.sort_by(|a, b| a.thing.body.mass.total_cmp(&b.thing.body.mass));
        for body in &placed {
            canvas.opacity = body.opacity;
            self.body(canvas, body);
        }

        canvas.layer = Layer::Labels;
        let mut speakers = Vec::new();
        let in_the_open: Vec<_> =
            placed.iter().enumerate().filter(|(_, body)| canvas.is_free(body.at)).collect();
        for (index, body) in in_the_open.into_iter().rev() {
            let Role::Cell { seat, .. } = body.thing.role else { continue };
            let seat = &self.game.seats[seat as usize];
            let covers = |other: &Placed| other.at.distance(body.at) < other.radius + 12.0;
            canvas.opacity = body.opacity;
            if seat.kind == Kind::Player || !placed[index + 1..].iter().any(covers) {
                self.name(canvas, body, seat);
            }
            if seat.whole.is_some_and(|whole| whole.lead.position == body.thing.body.position) {
                speakers.push((body, seat));
            }
        }
        // The X-ray has labels of its own.
        if self.sensed.is_none() {
            speakers.into_iter().for_each(|(body, seat)| self.speech(canvas, body, seat));
        }
    }

    fn place<'a>(&self, thing: &'a Thing) -> Placed<'a> {
        let position = thing.body.previous.lerp(thing.body.position, self.framing.blend);
        let radius = self.view.drawn.get(&thing.entity).map_or(0.0, |drawn| drawn.radius).max(1.0);
        let opacity = self.visibility(position, radius);
        Placed {
            thing,
            at: self.camera.to_canvas(position),
            radius: radius * self.camera.zoom(),
            opacity,
        }
    }

    fn body(&self, canvas: &mut Canvas, &Placed { thing, at, radius, .. }: &Placed) {
        let (own, time) = (thing.entity.id() as f32 * 2.4, self.view.time);
        let badge = |seat| self.game.seats[seat as usize].who.badge;
        match thing.role {
            Role::Virus => {
                let turn = Vec2::from_angle(own + time * 0.2);
                let shape = Shape::blob(at, radius, 0.0, VIRUS_SPIKES).facing(turn);
                canvas.draw(shape.fill(VIRUS.faded(0.7)).stroke(2.2, VIRUS.faded(0.8)));
                canvas.draw(
                    Shape::dashes(at, radius * 0.3, 3.0, 0.7)
                        .facing(turn)
                        .stroke(radius * 0.07, VIRUS.faded(0.55)),
                );
            }
            Role::Morsel { seat, .. } => {
                canvas.draw(Shape::circle(at, radius * 0.7).fill(badge_color(badge(seat))))
            }
            Role::Cell { seat, .. } => {
                let color = badge_color(badge(seat));
                if let Some(drawn) = self.view.drawn.get(&thing.entity) {
                    drawn.trail.draw(canvas, self.camera, drawn.radius * 1.6, color.faded(0.06));
                }
                canvas.cell(badge(seat), at, radius, own + time * 2.2);
                for n in (0..(radius / 6.0).min(16.0) as u32).map(|n| n as f32) {
                    let angle = own + n * n * 0.9 + time * (0.25 - 0.05 * n).clamp(-0.2, 0.2);
                    let speck =
                        at + Vec2::from_angle(angle) * radius * (0.68 + 0.1 * libm::sinf(n * 5.0));
                    canvas
                        .draw(Shape::circle(speck, 1.4 + (n * 0.7) % 1.8).fill(color.faded(0.38)));
                }
                match self.relation(thing) {
                    Some(Relation::Threat) => {
                        let ring = Shape::dashes(at, radius * 1.04 + 9.0, 8.0 + radius / 5.0, 0.62);
                        canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.16)));
                        canvas.draw(ring.facing(Vec2::from_angle(time * 0.3)).stroke(4.0, DANGER));
                    }
                    Some(Relation::Prey) => canvas.brackets(at, radius + 8.0, GREEN),
                    None => {}
                }
                bubble(canvas, &self.game.seats[seat as usize], at, radius);
            }
        }
    }

    fn relation(&self, thing: &Thing) -> Option<Relation> {
        let subject = self.framing.subject?;
        let player = self.game.seats.get(subject as usize).filter(|seat| seat.held)?;
        let Role::Cell { seat, .. } = thing.role else { return None };
        let (own, other) = (player.whole?.lead.mass, thing.body.mass);
        if seat == subject {
            None
        } else if self.game.rules.can_eat(other, own) {
            Some(Relation::Threat)
        } else {
            let is_edible = !self.game.seats[seat as usize].is_protected();
            (is_edible && self.game.rules.can_eat(own, other)).then_some(Relation::Prey)
        }
    }

    fn name(&self, canvas: &mut Canvas, body: &Placed, seat: &Seat) {
        if seat.kind != Kind::Drifter {
            canvas.reserve(centred(body.at, Vec2::splat(body.radius * 1.3).min(vec2(170.0, 70.0))));
            canvas.cell_label(seat.who, body.at, body.radius);
        } else if self.relation(body.thing) == Some(Relation::Threat) {
            canvas.text("!", body.at, Type::bold(28.0).color(DANGER).centred());
        }
    }

    /// A pill that says what a bot is doing.
    fn speech(&self, canvas: &mut Canvas, body: &Placed, seat: &Seat) {
        let (who, brain) = (seat.who, &seat.brain);
        let after_you =
            !seat.held && brain.quarry().is_some_and(|id| self.game.seats[id as usize].held);
        let safe = format!("safe for {} s", seat.protection.div_ceil(TICKS_PER_SECOND));
        let words = match brain.doing() {
            _ if seat.held && seat.is_protected() => &safe,
            _ if seat.kind == Kind::Player && !seat.held => "on autopilot",
            _ if seat.kind != Kind::Player && seat.held => "you are driving",
            _ if !who.is_mind() => return,
            Doing::Idle => "doing nothing",
            Doing::Wander => "wandering",
            Doing::SeekFood => "grazing",
            Doing::Pursue if after_you => "hunting you",
            Doing::Pursue => "hunting",
            Doing::Evade => "fleeing",
        };
        let style = if after_you { Type::bold(18.0) } else { Type::regular(18.0) };
        let lift = vec2(0.0, body.radius * 1.04 + 31.0);
        canvas.pill(
            words,
            &[body.at - lift, body.at + lift],
            style,
            badge_color(who.badge),
            after_you,
        );
    }
}

/// Round a protected cell. Its rim runs out as the protection does.
fn bubble(canvas: &mut Canvas, seat: &Seat, at: Vec2, radius: f32) {
    if seat.is_protected() {
        let left = (seat.protection as f32 / PROTECTION_TICKS as f32).min(1.0);
        let (reach, strength) = (radius * 1.15 + 12.0, if seat.who.is_extra() { 0.3 } else { 0.9 });
        canvas.draw(Shape::circle(at, reach).fill(WHITE.faded(0.08 * strength)));
        canvas.draw(Shape::dashes(at, reach, 6.0, left).stroke(3.0, WHITE.faded(strength)));
    }
}
