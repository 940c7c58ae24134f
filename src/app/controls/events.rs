//! Keeping track of what is held, from the events of each device.

use super::touch::Fingers;
use super::{
    AIM_STICK, Action, Controls, Device, Flick, Focus, Hand, MOVE_STICK, Press, RELEASE_INSIDE,
    Repeat, bindings,
};
use crate::app::settings::Settings;
use crate::app::ui::Spots;
use crate::platform::{Button, Event, KeyCode, MouseButton};
use glam::{IVec2, Vec2};

/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT_DELAY: f32 = 0.4;

/// A stick counts as a direction once it is pushed beyond the first of these, and until it is back
/// inside the second.
const FLICK_BEYOND: f32 = 0.6;

/// Zero inside the dead zone, and rising smoothly from its rim. It is round, so that a push
/// keeps its direction.
fn live_part(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}

/// What a key means while letters are being typed. One that types a character means nothing in itself.
fn while_typing(key: KeyCode, usual: Option<Action>) -> Option<Action> {
    let types = |name: &str| name.len() == 1 || name.starts_with("Kp");
    match key {
        KeyCode::Backspace | KeyCode::Delete => Some(Action::Erase),
        KeyCode::Enter | KeyCode::KpEnter => Some(Action::Done),
        _ => usual.filter(|_| !bindings::name_of(bindings::KEYS, key).is_some_and(types)),
    }
}

impl Controls {
    pub fn feed(
        &mut self,
        event: Event,
        spots: &Spots,
        focus: Focus,
        settings: &Settings,
    ) -> Option<Action> {
        match event {
            Event::Pressed(button) => self.press(button, spots, focus, settings),
            Event::Released(button) => {
                self.release(|press| press.button == button);
                self.grabbed = self.grabbed.filter(|_| button != Button::Mouse(MouseButton::Left));
                None
            }
            Event::Pointer(pixels) => {
                let at = pixels / spots.scale;
                let moved =
                    self.pointer.replace(at).map_or(0.0, |last| last.distance(at) * spots.scale);
                self.travel += moved;
                if moved > 2.0 {
                    self.untouched = 0.0;
                }
                if let Some(item) = self.grabbed {
                    return spots.drag(item, at);
                }
                self.pointer()?;
                self.device = Device::Keyboard;
                spots.hover(at)
            }
            Event::Sticks { pad, sticks } => {
                self.tilt(pad, sticks.map(|stick| live_part(stick, settings.dead_zone)))
            }
            Event::Touch { id, phase, at } => {
                self.device = Device::Touch;
                self.travel = 0.0;
                self.untouched = 0.0;
                self.fingers.feed(id, phase, at / spots.scale, spots, focus)
            }
            // No release will come for what is down now.
            Event::FocusLost => {
                self.release(|_| true);
                for sticks in self.sticks.values_mut() {
                    *sticks = [Vec2::ZERO; 2];
                }
                self.flick = None;
                self.repeat = None;
                self.grabbed = None;
                self.travel = 0.0;
                self.tapped.clear();
                self.fingers = Fingers::default();
                None
            }
            Event::Typed(letter) => (focus == Focus::Typing && letter.is_ascii_alphanumeric())
                .then(|| Action::Letter(letter.to_ascii_uppercase())),
            Event::Wheel(rows) => {
                let turned = rows + if self.wheel * rows < 0.0 { 0.0 } else { self.wheel };
                self.wheel = turned.fract();
                (turned.abs() >= 1.0).then_some(Action::Scroll(turned as i32))
            }
            Event::FocusGained | Event::Legends(_) => None,
            Event::PadConnected { .. } => {
                self.device = Device::Pad;
                None
            }
            Event::PadDisconnected { pad } => {
                self.release(|press| press.hand == Hand::Pad(pad));
                self.tilt(pad, [Vec2::ZERO; 2]);
                self.sticks.remove(&pad);
                if self.hand.take_if(|hand| *hand == Hand::Pad(pad)).is_some()
                    || self.hand.is_none()
                {
                    self.device = Device::Keyboard;
                }
                None
            }
        }
    }

    fn release(&mut self, which: impl Fn(&Press) -> bool) {
        for press in self.held.extract_if(.., |press| which(press)) {
            self.repeat.take_if(|repeat| press.action == Some(Action::Step(repeat.direction)));
        }
    }

    fn press(
        &mut self,
        button: Button,
        spots: &Spots,
        focus: Focus,
        settings: &Settings,
    ) -> Option<Action> {
        let (device, hand, is_stickless) = match button {
            Button::Pad(pad, _) => (Device::Pad, Hand::Pad(pad), !self.sticks.contains_key(&pad)),
            _ if settings.bindings.is_on_the_right(button) => {
                (Device::Keyboard, Hand::Right, false)
            }
            _ => (Device::Keyboard, Hand::Left, false),
        };
        self.device = device;
        self.hand = Some(hand);
        self.untouched = 0.0;
        let has_tools = focus == Focus::Watching || focus.is_in_game() && !is_stickless;
        let mut action = settings.bindings.meaning(button, has_tools);
        if let (Button::Key(key), Focus::Typing) = (button, focus) {
            action = while_typing(key, action);
        }
        let press = Press { button, hand, action };
        if let (Button::Mouse(MouseButton::Left), Some(at)) = (button, self.pointer) {
            if let Some(hit) = spots.press(at) {
                self.grabbed = hit.grabs();
                return Some(hit);
            }
            // A click is no knock on the table, however little the mouse has moved.
            self.travel = f32::INFINITY;
            action = Some(Action::Click(at));
        }
        self.held.retain(|held| held.button != button);
        self.held.push(press);
        if let Some(tap) = press.as_tap()
            && !self.tapped.contains(&tap)
        {
            self.tapped.push(tap);
        }
        if let Some(Action::Step(direction)) = action {
            self.nudges.retain(|earlier| earlier.button != button);
            self.nudges.extend((focus == Focus::Steering).then_some(press));
            self.repeat = Some(Repeat { direction, seconds_left: REPEAT_DELAY });
            self.travel = 0.0;
        }
        action
    }

    fn tilt(&mut self, pad: usize, sticks: [Vec2; 2]) -> Option<Action> {
        if sticks != [Vec2::ZERO; 2] {
            self.device = Device::Pad;
            self.travel = 0.0;
        } else if !self.sticks.contains_key(&pad) {
            return None;
        }
        // A worn stick that only trembles is nobody at the controls.
        let last = self.sticks.insert(pad, sticks).unwrap_or_default();
        let is_pushed =
            |which: usize| sticks[which].length() > RELEASE_INSIDE && sticks[which] != last[which];
        if is_pushed(MOVE_STICK) || is_pushed(AIM_STICK) {
            self.untouched = 0.0;
        }
        self.flick(pad, sticks[MOVE_STICK])
    }

    /// In menus, a push of the stick is one step, and then repeats.
    fn flick(&mut self, pad: usize, stick: Vec2) -> Option<Action> {
        if let Some(flick) = self.flick
            && flick.pad == pad
            && stick.dot(flick.direction.as_vec2()) < RELEASE_INSIDE
        {
            self.flick = None;
            self.repeat = None;
        }
        let lean = stick.abs();
        if self.flick.is_some() || lean.max_element() < FLICK_BEYOND {
            return None;
        }
        let axis = if lean.x > lean.y { IVec2::X } else { IVec2::Y };
        let direction = axis * stick.signum().as_ivec2();
        self.flick = Some(Flick { pad, direction });
        self.repeat = Some(Repeat { direction, seconds_left: REPEAT_DELAY });
        Some(Action::Step(direction))
    }
}
