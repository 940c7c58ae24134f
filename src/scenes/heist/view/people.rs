//! The thief and the staff, with their cones and their labels.

use super::{Frame, figures};
use crate::ai::sense::{Alertness, Suspicion};
use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, GREEN, ORANGE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, centred};
use crate::scenes::heist::brain::guard::routine::part_of;
use crate::scenes::heist::components::{Body, Seat, Stamina, Unlocking};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::level::{HIDE, tile_of};
use crate::scenes::heist::params::BODY_RADIUS;
use crate::scenes::heist::systems::actions::{Handle, thief_handle};
use crate::sim::{DT, ticks};
use glam::{Vec2, vec2};

/// A cone is drawn as a fan of this many triangles.
const CONE_SLICES: u32 = 36;
/// The thief wears its name for this long at the start.
const NAME_TICKS: u32 = ticks(4.0);

pub fn mood_name(alertness: Alertness) -> &'static str {
    match alertness {
        Alertness::Calm => "calm",
        Alertness::Curious => "curious",
        Alertness::Searching => "searching",
        Alertness::Alarmed => "alarmed",
    }
}

pub fn mood_color(alertness: Alertness) -> Color {
    match alertness {
        Alertness::Calm => AMBER,
        Alertness::Curious => WHITE.towards(AMBER, 0.4),
        Alertness::Searching => ORANGE,
        Alertness::Alarmed => DANGER,
    }
}

fn staff_color(seat: &Seat, suspicion: &Suspicion) -> Color {
    match suspicion.alertness() {
        Alertness::Calm if seat.is_porter() => GREEN,
        alertness => mood_color(alertness),
    }
}

/// Where a body is between the last two ticks.
fn blended_position(body: &Body, frame: &Frame) -> Vec2 {
    let lag = if frame.game.ending.is_some() { 0.0 } else { 1.0 - frame.framing.blend };
    body.position - body.velocity * DT * lag
}

/// A label goes above someone, or else below.
fn label_places(centre: Vec2, distance: f32) -> [Vec2; 2] {
    [centre - vec2(0.0, distance), centre + vec2(0.0, distance)]
}

/// A ring that fills clockwise from the top.
fn progress_ring(centre: Vec2, radius: f32, share: f32) -> Shape {
    Shape::dashes(centre, radius, 1.0, share).facing(Vec2::NEG_Y)
}

/// Each cone is cut short by walls and the dark, just as sight is.
pub fn draw_cones(frame: &Frame, canvas: &mut Canvas) {
    let game = frame.game;
    for (seat, body, suspicion) in &mut game.world.query::<(&Seat, &Body, &Suspicion)>() {
        let eyes = game.params.eyes(seat.is_porter());
        let half_angle = libm::acosf(eyes.cosine);
        let from = blended_position(body, frame);
        let mut rim = Vec::new();
        for ray in 0..=CONE_SLICES {
            let angle = half_angle * (2.0 * ray as f32 / CONE_SLICES as f32 - 1.0);
            let direction = Vec2::from_angle(angle).rotate(body.facing);
            let reach = eyes.reach(from, direction, |tile| game.house.sight_cost(tile));
            rim.push(frame.camera.to_canvas(from + direction * reach));
        }

        let color = staff_color(seat, suspicion);
        let apex = frame.camera.to_canvas(from);
        for pair in rim.windows(2) {
            canvas.draw(Shape::triangle([apex, pair[0], pair[1]]).fill(color.faded(0.17)));
            canvas.draw(Shape::line(pair[0], pair[1], 1.4).fill(color.faded(0.6)));
        }
        for end in [rim[0], rim[rim.len() - 1]] {
            canvas.draw(Shape::line(apex, end, 1.4).fill(color.faded(0.6)));
        }
    }
}

pub fn draw_staff(frame: &Frame, canvas: &mut Canvas) {
    let game = frame.game;
    let radius = (BODY_RADIUS + 0.08) * frame.camera.zoom();
    for (seat, body, suspicion) in &mut game.world.query::<(&Seat, &Body, &Suspicion)>() {
        let centre = frame.camera.to_canvas(blended_position(body, frame));
        let color = staff_color(seat, suspicion);
        canvas.layer = Layer::World;
        figures::person(canvas, seat.who, centre, body.facing, radius, color);
        if suspicion.share() > 0.0 {
            canvas.draw(progress_ring(centre, radius + 7.0, suspicion.share()).stroke(4.0, color));
        }
        if frame.is_xray() && frame.framing.subject == Some(seat.id) {
            canvas.brackets(centre, radius + 13.0, WHITE);
        }
        if let Some(words) = staff_label(seat, suspicion.alertness(), game) {
            let is_urgent = suspicion.alertness() > Alertness::Curious;
            let places = label_places(centre, radius + 28.0);
            canvas.layer = Layer::Labels;
            canvas.pill(words, &places, Type::bold(16.0), color, is_urgent);
        }
    }
}

/// Its mood, or if it is calm, what it is acting out in a zone.
fn staff_label<'a>(seat: &Seat, alertness: Alertness, game: &'a Heist) -> Option<&'a str> {
    match alertness {
        Alertness::Curious => Some("? curious"),
        Alertness::Searching => Some("?? searching"),
        Alertness::Alarmed => Some("! alarmed"),
        Alertness::Calm => {
            let zone = part_of(seat.id, &game.zones)?.zone;
            let beat = game.zones[zone].beat()?;
            Some(&game.house.museum.zones[zone].timeline[beat].does)
        }
    }
}

pub fn draw_thief(frame: &Frame, canvas: &mut Canvas) {
    let game = frame.game;
    let who = game.thief_has::<Seat>().who;
    let body = game.thief_has::<Body>();
    let stamina = game.thief_has::<Stamina>();
    let unlocked = game.thief_has::<Unlocking>().progress;
    let centre = frame.camera.to_canvas(blended_position(&body, frame));
    let radius = (BODY_RADIUS + 0.06) * frame.camera.zoom();
    let color = badge_color(who.badge);
    let is_hidden = game.house.museum.letter(tile_of(body.position)) == HIDE && !game.is_thief_seen;

    canvas.layer = Layer::World;
    canvas.opacity = if is_hidden { 0.55 } else { 1.0 };
    figures::person(canvas, who, centre, body.facing, radius, color.towards(WHITE, 0.45));
    canvas.opacity = 1.0;
    if stamina.breath < 1.0 {
        let bar = centred(centre + vec2(0.0, radius + 9.0), vec2(34.0, 5.0));
        canvas.bar(bar, stamina.breath, if stamina.is_winded { DANGER } else { color });
    }
    if unlocked > 0.0 {
        canvas.draw(progress_ring(centre, radius + 9.0, unlocked.min(1.0)).stroke(5.0, color));
    }

    let hint = if who == Identity::PLAYER { thief_handle(&body, &game.house) } else { None };
    let words = match hint {
        _ if unlocked > 0.0 => "picking the lock",
        _ if is_hidden => "hidden",
        Some(Handle::LightSwitch { .. }) => "tap Run: lights",
        Some(Handle::Door { .. }) => "tap Run: shut it",
        _ if frame.now < NAME_TICKS || frame.is_xray() => who.label,
        _ => return,
    };
    canvas.layer = Layer::Labels;
    canvas.pill(words, &label_places(centre, radius + 24.0), Type::bold(16.0), color, false);
}
