//! What passes over the floor: beliefs, sounds and coins.

use super::Frame;
use crate::gfx::theme::{AMBER, VIOLET, WHITE};
use crate::gfx::{Canvas, Shape, Tint};
use crate::scenes::heist::brain::thief::ThiefBrain;
use crate::scenes::heist::components::THIEF_ID;
use crate::scenes::heist::systems::actions::COIN_FLIGHT_SECONDS;
use crate::sim::seconds;
use glam::{IVec2, vec2};

/// The least value that is drawn at full strength, since a map that knows little must look faint.
const FULL_GAZE: f32 = 0.6;
const FULL_BELIEF: f32 = 0.012;

/// In X-ray: for a guard, where it thinks the thief is, and for the thief, where guards look.
pub fn draw_heat(frame: &Frame, canvas: &mut Canvas) {
    let game = frame.game;
    match frame.framing.subject.filter(|_| frame.is_xray()) {
        Some(THIEF_ID) => {
            let gazes = &game.thief_has::<ThiefBrain>().gazes;
            shade(frame, canvas, FULL_GAZE, |tile| gazes.share[game.house.museum.index(tile)]);
        }
        Some(guard) if game.staff_member(guard).is_some() => {
            let belief = &game.blackboards.of(guard).belief;
            shade(frame, canvas, FULL_BELIEF, |tile| belief.chance(tile));
        }
        _ => {}
    }
}

fn shade(frame: &Frame, canvas: &mut Canvas, least_full: f32, value: impl Fn(IVec2) -> f32) {
    let museum = &frame.game.house.museum;
    let full = museum.tiles().map(&value).fold(least_full, f32::max);
    for tile in museum.tiles() {
        let share = value(tile) / full;
        if share > 0.002 {
            canvas.draw(frame.square(tile, 0.88, 3.0).fill(VIOLET.faded(0.8 * share.sqrt())));
        }
    }
}

/// A ring grows from each noise, and a wave of dots runs through the very tiles that it reached.
pub fn draw_noises(frame: &Frame, canvas: &mut Canvas) {
    let house = &frame.game.house;
    let hearing = frame.game.params.hearing;
    let dot_size = if frame.is_xray() { 0.4 } else { 0.2 };
    for noise in &house.noises {
        let age = seconds(frame.now - noise.tick).min(1.0);
        let radius = age.sqrt() * 1.5 * frame.camera.zoom();
        let ring = Shape::circle(frame.camera.to_canvas(noise.position), radius);
        canvas.draw(ring.stroke(2.0, WHITE.faded(0.6 - 0.6 * age)));

        let sound = house.sound(noise, hearing);
        let wavefront = noise.loudness * hearing * age.sqrt();
        for tile in house.museum.tiles() {
            let Some(distance) = sound.cost(tile) else { continue };
            let strength = (1.0 - (distance - wavefront).abs()).max(0.0) * (1.0 - age * age);
            if strength > 0.0 {
                canvas.draw(frame.square(tile, dot_size, 9.0).fill(WHITE.faded(0.55 * strength)));
            }
        }
    }
}

pub fn draw_coins(frame: &Frame, canvas: &mut Canvas) {
    for coin in &frame.game.house.coins {
        let share_left = seconds(coin.lands_at.saturating_sub(frame.now)) / COIN_FLIGHT_SECONDS;
        let height = 3.0 * share_left * (1.0 - share_left);
        let position = coin.to.lerp(coin.from, share_left) - vec2(0.0, height);
        canvas.draw(Shape::circle(frame.camera.to_canvas(position), 5.0).fill(AMBER).glow(10.0));
    }
}
