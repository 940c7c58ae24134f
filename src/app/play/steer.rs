//! Between the player's hands and the round: controls in, and rumble out.

use crate::app::controls::Controls;
use crate::app::stage::Stage;
use crate::sim::input::{Hold, Input, Intent, Stick};
use crate::sim::{AgentId, Event, Happening};
use glam::Vec2;

/// The pointer steers at full speed from this far away, in canvas units.
const POINTER_REACH: f32 = 70.0;

/// While `reading`, the buttons and the pointer work the X-ray, and only sticks and keys steer.
pub fn input(
    stage: &Stage,
    controls: &mut Controls,
    steered: Option<AgentId>,
    hold: Hold,
    reading: bool,
) -> Input {
    let [a, b] = controls.take_buttons().map(|down| down && !reading);
    let pointed = controls.pointer().filter(|_| !reading).and_then(|pointer| {
        let place = stage.view.camera().to_canvas(stage.agent(steered?)?.position);
        Some((pointer - place) / POINTER_REACH)
    });
    let pushed = |stick: Vec2| {
        Stick::new(if stick == Vec2::ZERO { pointed.unwrap_or_default() } else { stick })
    };
    let mut input = Input::default();
    input.holds[0] = hold;
    input.players[0] =
        Intent { movement: pushed(controls.movement()), aim: pushed(controls.aim()), a, b };
    input
}

/// How hard an event should shake the pad of `player`.
pub fn jolt(event: &Event, player: AgentId) -> Option<f32> {
    match event.what {
        Happening::Caught { victim, out } if victim == player => Some(if out { 1.0 } else { 0.6 }),
        Happening::Caught { .. } if event.agent == player => Some(0.35),
        Happening::Hurt if event.agent == player => Some(0.8),
        _ => None,
    }
}
