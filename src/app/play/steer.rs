//! Between the player's hands and the round: controls in, and rumble out.

use crate::app::Shared;
use crate::app::controls::{Device, Hand};
use crate::app::stage::Stage;
use crate::common::identity::Identity;
use crate::gfx::eye::Lens;
use crate::sim::cursor::TOOLBAR_BOTTOM;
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
    let controls = &mut shared.controls;
    let lens = stage.view.lens();
    let finger = controls.fingers.take_point().filter(|_| controls.device() == Device::Touch);
    let pointer = finger.map(|finger| finger.at).or(controls.pointer());
    let pointer = pointer.filter(|_| !reading && stage.players < 2);
    let mut input = Input::default();
    let pointed = pointer.and_then(|pointer| match lens {
        Lens::Flat(camera) if stage.has_cursor() => {
            let mut place = camera.to_world(pointer).round();
            // For a finger, the toolbar is drawn reaching lower than the round knows it to.
            if stage.framing.least_tool_height > 0.0 {
                place.y = place.y.min(TOOLBAR_BOTTOM - 1.0);
            }
            input.pointer = Some(place.as_ivec2());
            None
        }
        Lens::Flat(_) => {
            Some((pointer - lens.point(stage.agent(steered?)?.position)?) / POINTER_REACH)
        }
        Lens::Deep(eye) => Some((pointer - eye.centre) / JOYSTICK_REACH),
    });
    let or_pointed =
        |stick: Vec2| if stick == Vec2::ZERO { pointed.unwrap_or_default() } else { stick };
    for (player, intent) in input.players.iter_mut().enumerate().take(stage.players.max(1)) {
        let pressed = controls.take_buttons(player);
        let touched = finger.map(|finger| finger.buttons).unwrap_or_default();
        let [a, b] = [0, 1].map(|button| (pressed[button] || touched[button]) && !reading);
        let movement = or_pointed(controls.take_movement(player));
        let aim = controls.aim(player);
        let [movement, aim] = match lens {
            Lens::Flat(_) => [movement, or_pointed(aim)],
            // In flight the mouse is a joystick, and does not swing the guns as well.
            Lens::Deep(_) if shared.settings.invert_y => {
                [movement, aim].map(|stick| stick.with_y(-stick.y))
            }
            Lens::Deep(_) => [movement, aim],
        };
        *intent = Intent { movement: Stick::new(movement), aim: Stick::new(aim), a, b };
    }
    input.holds[0] = hold;
    input
}

/// Shakes the pad of each player to whom something has just happened.
pub fn rumble(stage: &Stage, shared: &mut Shared, steered: Option<AgentId>) {
    let controls = &shared.controls;
    for player in (0..stage.players.max(1)).filter(|_| shared.settings.rumble) {
        let hand = if stage.players > 1 { controls.seats.hand(player) } else { controls.hand };
        let Some(Hand::Pad(pad)) = hand else { continue };
        let is_theirs = |id| match player {
            0 => Some(id) == steered,
            _ => {
                stage.sim().who(id) == Some(Identity::player(player, stage.players))
                    || stage.panes.get(player).is_some_and(|pane| pane.framing.subject == Some(id))
            }
        };
        let jolt = |event: &Event| match event.what {
            Happening::Caught { victim, out } if is_theirs(victim) => {
                Some(if out { 1.0 } else { 0.6 })
            }
            Happening::Caught { .. } if is_theirs(event.agent) => Some(0.35),
            Happening::Hurt(_) if is_theirs(event.agent) => Some(0.8),
            Happening::Perished(_) if is_theirs(event.agent) => Some(1.0),
            _ => None,
        };
        shared.rumble.extend(
            stage
                .output
                .events
                .iter()
                .filter_map(jolt)
                .reduce(f32::max)
                .map(|strength| (pad, strength)),
        );
    }
}
