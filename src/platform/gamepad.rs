//! Gamepads on desktop, through gilrs.

use crate::platform::{Button, Event, PadButton};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, GamepadId, Gilrs};
use glam::vec2;

const RUMBLE_MS: u32 = 180;

pub struct Gamepads {
    /// `None` where the system offers no way to read pads.
    gilrs: Option<Gilrs>,
    last_pressed: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), last_pressed: None, rumbling: None }
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            events.extend(match event {
                EventType::ButtonPressed(button, _) => {
                    self.last_pressed = Some(id);
                    translate(button).map(Event::Pressed)
                }
                EventType::ButtonReleased(button, _) => translate(button).map(Event::Released),
                EventType::AxisChanged(..) => {
                    let pad = gilrs.gamepad(id);
                    let axes = [
                        (Axis::LeftStickX, Axis::LeftStickY),
                        (Axis::RightStickX, Axis::RightStickY),
                    ];
                    let sticks = axes.map(|(x, y)| vec2(pad.value(x), -pad.value(y)));
                    Some(Event::Sticks { pad: id.into(), sticks })
                }
                EventType::Connected => Some(Event::PadConnected),
                EventType::Disconnected => Some(Event::PadDisconnected { pad: id.into() }),
                _ => None,
            });
        }
    }

    /// Briefly shakes the pad last pressed, if it can shake. `strength` runs from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let (Some(gilrs), Some(id)) = (&mut self.gilrs, self.last_pressed) else { return };
        let kind = BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 };
        let play_for = Ticks::from_ms(RUMBLE_MS);
        let effect = BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Default::default() },
            ..Default::default()
        };
        let built = EffectBuilder::new()
            .add_effect(effect)
            .repeat(Repeat::For(play_for))
            .gamepads(&[id])
            .finish(gilrs);
        self.rumbling = built.ok().filter(|effect| effect.play().is_ok());
    }
}

fn translate(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Gilrs;
    Some(Button::Pad(match button {
        Gilrs::South => PadButton::A,
        Gilrs::East => PadButton::B,
        Gilrs::West => PadButton::X,
        Gilrs::North => PadButton::Y,
        Gilrs::LeftTrigger => PadButton::LeftBumper,
        Gilrs::RightTrigger => PadButton::RightBumper,
        Gilrs::LeftTrigger2 => PadButton::LeftTrigger,
        Gilrs::RightTrigger2 => PadButton::RightTrigger,
        Gilrs::Start => PadButton::Menu,
        Gilrs::Select => PadButton::View,
        Gilrs::DPadUp => PadButton::Up,
        Gilrs::DPadDown => PadButton::Down,
        Gilrs::DPadLeft => PadButton::Left,
        Gilrs::DPadRight => PadButton::Right,
        _ => return None,
    }))
}
