//! Between the player's hands and the round: controls in, and rumble out.

use crate::app::Shared;
use crate::app::stage::Stage;
use crate::gfx::eye::Lens;
use crate::sim::input::{Hold, Input, Intent, Stick};
use crate::sim::{AgentId, Event, Happening};
use glam::Vec2;

/// The pointer steers at full speed from this far away, in canvas units.
const POINTER_REACH: f32 = 70.0;
const JOYSTICK_REACH: f32 = 300.0;

/// While `reading`, the buttons and the pointer work the X-ray, and only sticks and keys steer.
pub fn input(
    stage: &Stage,
    shared: &mut Shared,
    steered: Option<AgentId>,
    hold: Hold,
    reading: bool,
) -> Input {
    let (controls, lens) = (&mut shared.controls, stage.view.lens());
    let [a, b] = controls.take_buttons().map(|down| down && !reading);
    let pointer = controls.pointer().filter(|_| !reading);
    let mut input = Input::default();
    let pointed = pointer.and_then(|pointer| match lens {
        Lens::Flat(camera) if stage.launch.scene.has_cursor => {
            input.pointer = Some(camera.to_world(pointer).round().as_ivec2());
            None
        }
        Lens::Flat(_) => {
            Some((pointer - lens.project(stage.agent(steered?)?.position)?.0) / POINTER_REACH)
        }
        Lens::Deep(eye) => Some((pointer - eye.centre) / JOYSTICK_REACH),
    });
    let or_pointed =
        |stick: Vec2| if stick == Vec2::ZERO { pointed.unwrap_or_default() } else { stick };
    let (movement, aim) = match lens {
        Lens::Flat(_) => (or_pointed(controls.movement()), or_pointed(controls.aim())),
        // In flight the mouse is a joystick, and does not swing the guns as well.
        Lens::Deep(_) => {
            let flip = Vec2::new(1.0, if shared.settings.invert_y { -1.0 } else { 1.0 });
            (or_pointed(controls.movement()) * flip, controls.aim() * flip)
        }
    };
    input.holds[0] = hold;
    input.players[0] = Intent { movement: Stick::new(movement), aim: Stick::new(aim), a, b };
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
