//! The words that float over cells.

use super::Painter;
use super::cells::{Relation, Sprite};
use crate::gfx::theme::{DANGER, badge_color};
use crate::gfx::{Canvas, Type, centred};
use crate::scenes::agar::brain::{Activity, Landmark};
use crate::scenes::agar::seats::{Kind, Seat};
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};

impl Painter<'_> {
    /// `sprites` are in the order in which they were drawn. The one on top is labelled first.
    pub fn draw_labels(&self, canvas: &mut Canvas, sprites: &[Sprite]) {
        // Each name takes up room, so this is settled before any is drawn.
        let in_the_open: Vec<usize> =
            (0..sprites.len()).filter(|&index| canvas.is_free(sprites[index].at)).collect();
        let mut speakers = Vec::new();
        for &index in in_the_open.iter().rev() {
            let sprite = &sprites[index];
            let Some(owner) = sprite.role.owner() else { continue };
            let seat = self.game.seat(owner);
            let covers_it = |other: &Sprite| other.at.distance(sprite.at) < other.radius + 12.0;
            canvas.opacity = sprite.opacity;
            if seat.kind == Kind::Player || !sprites[index + 1..].iter().any(covers_it) {
                self.draw_name(canvas, sprite, seat);
            }
            if seat.cells.is_some_and(|cells| cells.biggest.position == sprite.world_position) {
                speakers.push((sprite, seat));
            }
        }
        // The X-ray has labels of its own.
        if self.sensed.is_none() {
            for (sprite, seat) in speakers {
                self.draw_status(canvas, sprite, seat);
            }
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, sprite: &Sprite, seat: &Seat) {
        if seat.kind != Kind::Drifter {
            let size = Vec2::splat(sprite.radius * 1.3).min(vec2(170.0, 70.0));
            canvas.reserve(centred(sprite.at, size));
            canvas.cell_label(seat.who, sprite.at, sprite.radius);
        } else if self.relation(sprite) == Some(Relation::Threat) {
            canvas.text("!", sprite.at, Type::bold(28.0).color(DANGER).centred());
        }
    }

    /// A pill that says what a bot is doing.
    fn draw_status(&self, canvas: &mut Canvas, sprite: &Sprite, seat: &Seat) {
        let hunted = seat.brain.blackboard.hunted();
        let hunts_a_person = !seat.is_held && hunted.is_some_and(|id| self.game.seat(id).is_held);
        let Some(words) = status(seat, hunts_a_person) else { return };
        let style = if hunts_a_person { Type::bold(18.0) } else { Type::regular(18.0) };
        let offset = vec2(0.0, sprite.radius * 1.04 + 31.0);
        let above_or_below = [sprite.at - offset, sprite.at + offset];
        canvas.pill(&words, &above_or_below, style, badge_color(seat.who.badge), hunts_a_person);
    }
}

fn status(seat: &Seat, hunts_a_person: bool) -> Option<String> {
    if seat.is_held && seat.is_protected() {
        return Some(format!("safe for {} s", seat.protection_ticks.div_ceil(TICKS_PER_SECOND)));
    }
    let words = match seat.brain.activity() {
        _ if seat.kind == Kind::Player && !seat.is_held => "on autopilot",
        _ if seat.kind != Kind::Player && seat.is_held => "you are driving",
        _ if !seat.who.is_mind() => return None,
        Activity::Idle => "doing nothing",
        Activity::Wander => "wandering",
        Activity::SeekFood => "grazing",
        Activity::Pursue if hunts_a_person => "hunting you",
        Activity::Pursue => "hunting",
        Activity::Evade | Activity::Avoid(Landmark::Threat) => "fleeing",
        Activity::Approach(landmark) => return Some(format!("going to {}", landmark.words())),
        Activity::Avoid(landmark) => return Some(format!("avoiding {}", landmark.words())),
        Activity::KeepCourse => "holding its course",
        Activity::Stop => "keeping still",
    };
    Some(words.into())
}
