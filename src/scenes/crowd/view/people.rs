//! The travellers, the runners with their flags, and the stationmaster's cursor.

use super::figures::{self, stream_color};
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{DANGER, GREEN, GROUND, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::people::{LEAD, Stationmaster, Traveller};
use crate::scenes::crowd::systems::racing::FLAG_RADIUS;
use crate::scenes::crowd::systems::station::gate_level_with;
use crate::scenes::crowd::xray::MAGNIFIER_RADIUS;
use crate::scenes::{Framing, board};
use crate::sim::{AgentId, DT};
use glam::{Vec2, vec2};

/// A traveller with a smaller radius than this on the canvas leaves no streak.
const LEAST_RADIUS_FOR_STREAK: f32 = 2.5;
const STREAK_SECONDS: f32 = 0.17;

pub fn travellers(
    canvas: &mut Canvas,
    camera: &Camera,
    game: &RushHour,
    framing: &Framing,
    age: u32,
) {
    let zoom = camera.zoom();
    let radius = (game.tuning.orca.radius * zoom).max(1.2);
    let is_xray = framing.sight.is_some();
    let opacity = if is_xray { 0.72 } else { 0.92 };
    for traveller in &game.travellers {
        let velocity = traveller.walker.velocity;
        let position = traveller.walker.position - velocity * DT * (1.0 - framing.blend);
        let place = camera.to_canvas(position);
        let color = stream_color(traveller.stream).faded(opacity);
        if radius > LEAST_RADIUS_FOR_STREAK {
            let tail = place - velocity * zoom * STREAK_SECONDS;
            let colors = [color.faded(0.0), color.faded(0.4)];
            canvas.draw(Shape::streak(tail, place, radius * 0.6, colors));
        }

        // Those who have missed their train are hollow.
        let body = figures::body(traveller.stream, place, radius);
        let is_late = game.has_trains_for(traveller.stream) && age >= traveller.train_leaves;
        canvas.draw(if is_late { body.stroke(radius * 0.45, DANGER) } else { body.fill(color) });

        let is_picked = framing.subject == Some(traveller.id) && !framing.directed;
        if (is_xray || is_picked) && game.is_ringed(traveller) {
            canvas.draw(Shape::circle(place, radius + 4.0).stroke(1.5, WHITE.faded(0.8)));
        }
    }
}

/// Everyone whom a walker notices, magnified.
pub fn magnifier(canvas: &mut Canvas, camera: &Camera, game: &RushHour, me: &Traveller) {
    let orca = &game.tuning.orca;
    let radius = MAGNIFIER_RADIUS * camera.zoom();
    let scale = radius / orca.range;
    let body_radius = orca.radius * scale;
    // Its thought is from before its last step.
    let before_step = |someone: &Traveller| someone.walker.position - someone.walker.velocity * DT;
    let centre = camera.to_canvas(before_step(me));

    canvas.layer = Layer::World;
    let glass = Shape::circle(centre, radius + body_radius);
    canvas.draw(glass.fill(GROUND.faded(0.94)).stroke(2.4, GREEN));
    for other in &game.travellers {
        let offset = before_step(other) - before_step(me);
        if offset.length() <= orca.range {
            let color =
                if other.id == me.id { WHITE } else { stream_color(other.stream).faded(0.8) };
            canvas.draw(
                figures::body(other.stream, centre + offset * scale, body_radius).fill(color),
            );
        }
    }
    canvas.arrow(centre, centre + me.walker.velocity / orca.max_speed * radius * 0.8, 4.0, GREEN);
}

/// The first is drawn last, so that a player's runner is on top.
pub fn runners(canvas: &mut Canvas, camera: &Camera, game: &RushHour) {
    let radius = (game.tuning.orca.radius * camera.zoom() + 3.0).max(9.0);
    for (runner, body) in game.runners.iter().zip(&game.travellers).rev() {
        let Some(target) = body.target else { continue };
        let who = game.identity(body.id);
        let color = badge_color(who.badge);
        let place = camera.to_canvas(body.walker.position);

        canvas.layer = Layer::World;
        flag(canvas, camera, target, body.id, color);
        figures::runner(canvas, who, place, radius);
        let breath = Shape::dashes(place, radius + 6.0, 1.0, runner.breath)
            .facing(camera.to_canvas(target) - place);
        canvas.draw(breath.stroke(if runner.is_barging { 5.0 } else { 2.0 }, color));

        canvas.layer = Layer::Labels;
        let above = place - vec2(0.0, radius + 28.0);
        let below = place + vec2(0.0, radius + 28.0);
        let places = if body.id == LEAD { [above, below] } else { [below, above] };
        canvas.pill(who.label, &places, Type::bold(16.0), color, who == Identity::PLAYER);
    }
}

/// Both runners may be bound for one flag, so each one's ring and pole are set a little apart.
fn flag(canvas: &mut Canvas, camera: &Camera, position: Vec2, runner: AgentId, color: Color) {
    let centre = camera.to_canvas(position);
    let ring_radius = (FLAG_RADIUS + 7.0 * runner as f32) * camera.zoom();
    canvas.draw(Shape::dashes(centre, ring_radius, 12.0, 0.6).stroke(3.0, color));

    let top = centre + vec2(12.0 * runner as f32 - 12.0, -20.0);
    canvas.draw(Shape::line(top, top + vec2(0.0, 36.0), 3.0).fill(WHITE));
    let pennant = Shape::triangle([top, top + vec2(22.0, 9.0), top + vec2(0.0, 18.0)]);
    canvas.draw(pennant.fill(color).glow(12.0));
}

/// The cursor, with a line to the gate that it would open.
pub fn cursor(canvas: &mut Canvas, camera: &Camera, game: &RushHour, master: &Stationmaster) {
    let color = badge_color(game.identity(LEAD).badge);
    let place = camera.to_canvas(master.cursor.at);
    let gate = gate_level_with(master.cursor.at, &game.hall);
    let gate_place = camera.to_canvas(game.hall.exits[gate].middle());
    canvas.dashed(place, gate_place, 2.5, color.faded(0.8));
    canvas.brackets(gate_place, 34.0 * camera.zoom(), color);
    canvas.draw(Shape::circle(place, 19.0).fill(GROUND.faded(0.8)));
    board::crosshair(canvas, place, color);
}
