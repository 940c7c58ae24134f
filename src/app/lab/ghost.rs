//! The future that was replaced, drawn in the world to compare with.

use crate::app::stage::Stage;
use crate::gfx::theme::{WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::sim::timeline::FRAME_TICKS;
use crate::sim::{AgentId, ticks};
use glam::vec2;

/// How much of a ghost's path shows, behind it and ahead of it.
const TRAIL_TICKS: u32 = ticks(3.0);
/// Beyond this many contestants, only the one on camera has a ghost.
const MOST_GHOSTS: usize = 16;

pub fn draw(canvas: &mut Canvas, stage: &Stage) {
    if stage.timeline().story().ghost.is_empty() {
        return;
    }
    let cast =
        (0..).map_while(|id| Some((id, stage.sim().who(id)?))).filter(|(_, who)| !who.is_extra());
    let mut cast: Vec<AgentId> = cast.map(|(id, _)| id).take(MOST_GHOSTS + 1).collect();
    let crowded = cast.len() > MOST_GHOSTS;
    cast.retain(|&id| !crowded && Some(id) != stage.framing.subject);
    for id in cast {
        haunt(canvas, stage, id, 0.35);
    }
    if let Some(id) = stage.framing.subject {
        haunt(canvas, stage, id, 1.0);
    }
    canvas.opacity = 1.0;
}

fn haunt(canvas: &mut Canvas, stage: &Stage, id: AgentId, strength: f32) {
    let ghost = &stage.timeline().story().ghost;
    let now = stage.sim().tick();
    let lens = stage.view.lens();
    let Some(who) = stage.sim().who(id) else { return };
    let color = badge_color(who.badge).towards(WHITE, 0.25);
    canvas.layer = Layer::Labels;
    canvas.opacity = strength;
    let mut last = None;
    for frame in ghost.between(now.saturating_sub(TRAIL_TICKS), now + TRAIL_TICKS) {
        let at = frame.of(id).and_then(|sample| lens.point(sample.position));
        let nearness = 1.0 - frame.tick.abs_diff(now) as f32 / TRAIL_TICKS as f32;
        match (std::mem::replace(&mut last, at), at) {
            (Some(from), Some(to)) => {
                let dash = Shape::line(from, from.lerp(to, 0.6), 3.0);
                canvas.draw(dash.fill(color.faded(0.15 + 0.7 * nearness)));
            }
            (Some(end), None) if frame.of(id).is_none() => {
                canvas.icon(crate::gfx::icons::Icon::Cross, end, 13.0, color)
            }
            _ => {}
        }
    }

    let Some((before, after)) =
        ghost.at(now).zip(ghost.at(now + FRAME_TICKS)).filter(|(a, b)| a.tick < b.tick)
    else {
        return;
    };
    let Some((from, to)) = before.of(id).zip(after.of(id)) else { return };
    let share = ((now - before.tick) as f32 - 1.0 + stage.framing.blend) / FRAME_TICKS as f32;
    let Some((at, scale)) = lens.project(from.position.lerp(to.position, share)) else { return };
    let radius = (from.radius * scale).min(500.0);
    canvas.draw(Shape::circle(at, radius).fill(color.faded(0.07)));
    canvas
        .draw(Shape::dashes(at, radius, 10.0 + radius / 5.0, 0.55).stroke(2.4, color.faded(0.85)));
    if Some(id) == stage.framing.subject && canvas.is_free(at) {
        let lift = vec2(0.0, radius + 24.0);
        canvas.pill("last time", &[at + lift, at - lift], Type::regular(17.0), color, false);
    }
}
