//! Gamepads on desktop, through gilrs.

use crate::platform::{Button, Event, PadButton};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use glam::vec2;

const RUMBLE_MS: u32 = 180;

pub struct Gamepads {
    /// `None` where the system offers no way to read pads.
    gilrs: Option<Gilrs>,
    /// An effect stops when it is dropped.
    rumbling: Vec<(usize, Effect)>,
}

impl Gamepads {
    /// `mappings` are lines of SDL's controller database, to add to those that are built in.
    pub fn new(mappings: &str) -> Self {
        Self {
            gilrs: GilrsBuilder::new().add_mappings(mappings).build().ok(),
            rumbling: Vec::new(),
        }
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let own = |button| Some(Button::Pad(id.into(), translate(button)?));
            events.extend(match event {
                EventType::ButtonPressed(button, _) => own(button).map(Event::Pressed),
                EventType::ButtonReleased(button, _) => own(button).map(Event::Released),
                EventType::AxisChanged(..) => {
                    let pad = gilrs.gamepad(id);
                    let axes = [
                        (Axis::LeftStickX, Axis::LeftStickY),
                        (Axis::RightStickX, Axis::RightStickY),
                    ];
                    let sticks = axes.map(|(x, y)| vec2(pad.value(x), -pad.value(y)));
                    Some(Event::Sticks { pad: id.into(), sticks })
                }
                EventType::Connected => Some(Event::PadConnected { pad: id.into() }),
                EventType::Disconnected => Some(Event::PadDisconnected { pad: id.into() }),
                _ => None,
            });
        }
    }

    /// Briefly shakes a pad, if it can shake. `strength` runs from 0 to 1.
    pub fn rumble(&mut self, pad: usize, strength: f32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let Some((id, _)) = gilrs.gamepads().find(|it| usize::from(it.0) == pad) else { return };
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
        self.rumbling.retain(|it| it.0 != pad);
        self.rumbling.extend(built.ok().filter(|it| it.play().is_ok()).map(|it| (pad, it)));
    }
}

fn translate(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Gilrs;
    Some(match button {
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
    })
}
