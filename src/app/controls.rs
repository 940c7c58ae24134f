//! From buttons and sticks, on any device, to what they mean.

use super::touch::Fingers;
use super::ui::Spots;
use crate::platform::{Button, Event, KeyCode, MouseButton, PadButton};
use glam::{IVec2, Vec2};

/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.12;
/// A stick counts as a direction beyond the first of these, and until it is back inside the second.
const FLICK: [f32; 2] = [0.6, 0.35];
/// Pixels that the mouse must travel to take over, so that a knock on the table does not.
const POINTER_SLACK: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Confirm,
    Back,
    Pause,
    XRay,
    TakeOver,
    Rewind,
    Tune,
    EditTree,
    PreviousBot,
    NextBot,
    Slower,
    Faster,
    Fullscreen,
    Timings,
    Screenshot,
    /// One step left, right, up or down.
    Step(IVec2),
    /// A finger is on the first or second action button.
    Hold(usize),
    /// This many rows down.
    Scroll(i32),
    /// The pointer is over this item of the screen.
    Hover(usize),
    /// It pressed, or dragged on, this item at this share of the way across it.
    Pick {
        item: usize,
        across: f32,
        dragged: bool,
    },
    /// It pressed this place on the canvas, where there is no item.
    Click(Vec2),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

fn meaning(button: Button, in_game: bool) -> Option<Action> {
    use {Button::*, KeyCode as K, PadButton as P};
    Some(match button {
        Pad(P::Up) if in_game => Action::Faster,
        Pad(P::Down) if in_game => Action::Slower,
        Pad(P::Left) if in_game => Action::EditTree,
        Pad(P::Right) if in_game => Action::Tune,
        Key(K::Space | K::Enter | K::KpEnter)
        | Pad(P::A | P::RightTrigger)
        | Mouse(MouseButton::Left) => Action::Confirm,
        Key(K::F) | Pad(P::B | P::LeftTrigger) | Mouse(MouseButton::Right) => Action::Back,
        Key(K::Escape | K::P) | Pad(P::Menu) => Action::Pause,
        Key(K::Tab) | Pad(P::Y) => Action::XRay,
        Key(K::T) | Pad(P::X) => Action::TakeOver,
        Key(K::R) | Pad(P::View) => Action::Rewind,
        Key(K::G) => Action::Tune,
        Key(K::B) => Action::EditTree,
        Key(K::Q) | Pad(P::LeftBumper) => Action::PreviousBot,
        Key(K::E) | Pad(P::RightBumper) => Action::NextBot,
        Key(K::Minus | K::KpSubtract) => Action::Slower,
        Key(K::Equal | K::KpAdd) => Action::Faster,
        Key(K::F11) => Action::Fullscreen,
        Key(K::F3) => Action::Timings,
        Key(K::F12) => Action::Screenshot,
        Key(K::W | K::Up) | Pad(P::Up) => Action::Step(IVec2::NEG_Y),
        Key(K::S | K::Down) | Pad(P::Down) => Action::Step(IVec2::Y),
        Key(K::A | K::Left) | Pad(P::Left) => Action::Step(IVec2::NEG_X),
        Key(K::D | K::Right) | Pad(P::Right) => Action::Step(IVec2::X),
        _ => return None,
    })
}

/// Zero inside the dead zone, and rising smoothly from its rim. It is round, so that a push
/// keeps its direction.
fn live_part(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}

#[derive(Default)]
pub struct Controls {
    device: Device,
    held: Vec<Button>,
    /// The two action buttons, if pressed since the last tick. A quick tap must not be missed.
    tapped: [bool; 2],
    /// The pad whose sticks count, and those sticks.
    pad: Option<usize>,
    sticks: [Vec2; 2],
    flick: Option<IVec2>,
    /// A held direction, and the seconds until it repeats.
    repeat: Option<(IVec2, f32)>,
    /// In canvas units.
    pointer: Option<Vec2>,
    /// Pixels that the mouse has moved since anything else steered.
    travel: f32,
    /// The item that the left button went down on.
    grabbed: Option<usize>,
    pub fingers: Fingers,
}

impl Controls {
    /// The device last touched.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn feed(
        &mut self,
        event: Event,
        spots: &Spots,
        in_game: bool,
        dead_zone: f32,
    ) -> Option<Action> {
        match event {
            Event::Pressed(button) => self.press(button, spots, in_game),
            Event::Released(button) => {
                self.held.retain(|&held| held != button);
                self.grabbed = self.grabbed.filter(|_| button != Button::Mouse(MouseButton::Left));
                self.repeat = self
                    .repeat
                    .filter(|repeat| meaning(button, false) != Some(Action::Step(repeat.0)));
                None
            }
            Event::Pointer(pixels) => {
                let at = pixels / spots.scale;
                self.travel +=
                    self.pointer.replace(at).map_or(0.0, |last| last.distance(at) * spots.scale);
                if let Some(item) = self.grabbed {
                    return spots.drag(item, at);
                }
                self.pointer()?;
                self.device = Device::Keyboard;
                spots.hover(at)
            }
            Event::Sticks { pad, sticks } => {
                self.tilt(pad, sticks.map(|stick| live_part(stick, dead_zone)))
            }
            Event::Touch { id, phase, at } => {
                (self.device, self.travel) = (Device::Touch, 0.0);
                self.fingers.feed(id, phase, at / spots.scale, spots, in_game)
            }
            // No release will come for what is down now.
            Event::FocusLost => {
                *self = Self { device: self.device, ..Self::default() };
                None
            }
            Event::Wheel(by) => Some(Action::Scroll(by)),
            Event::PadConnected => {
                self.device = Device::Pad;
                None
            }
            Event::PadDisconnected { pad } => {
                self.held.retain(|button| !matches!(button, Button::Pad(_)));
                self.tilt(pad, [Vec2::ZERO; 2]);
                (self.device, self.repeat) = (Device::Keyboard, None);
                None
            }
        }
    }

    /// Lets time pass, and gives the step of a direction that has been held long enough.
    pub fn advance(&mut self, seconds: f32) -> Option<Action> {
        let (way, wait) = self.repeat.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_EVERY;
            Action::Step(*way)
        })
    }

    /// The move stick and the movement keys together.
    pub fn movement(&self) -> Vec2 {
        let way = |&button: &Button| match (button, meaning(button, true)) {
            (Button::Key(_), Some(Action::Step(way))) => way,
            _ => IVec2::ZERO,
        };
        let keys = self.held.iter().map(way).sum::<IVec2>().signum().as_vec2();
        (keys + self.sticks[0] + self.fingers.push()).clamp_length_max(1.0)
    }

    pub fn aim(&self) -> Vec2 {
        self.sticks[1]
    }

    /// Where the mouse is, if it has moved since a key or a stick last steered.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.travel > POINTER_SLACK)
    }

    /// Whether each action button is down, or has been since the last call.
    pub fn take_buttons(&mut self) -> [bool; 2] {
        let down = |action| self.held.iter().any(|&button| meaning(button, true) == Some(action));
        let (held, tapped) =
            ([Action::Confirm, Action::Back].map(down), std::mem::take(&mut self.tapped));
        let touched = self.fingers.take_buttons();
        [0, 1].map(|button| held[button] || tapped[button] || touched[button])
    }

    /// Forgets the action buttons until they are pressed again, and stops any repeating.
    pub fn swallow_buttons(&mut self) {
        self.held.retain(|&button| {
            !matches!(meaning(button, true), Some(Action::Confirm | Action::Back))
        });
        (self.tapped, self.repeat) = ([false; 2], None);
        self.fingers.take_buttons();
    }

    fn press(&mut self, button: Button, spots: &Spots, in_game: bool) -> Option<Action> {
        self.device = if matches!(button, Button::Pad(_)) { Device::Pad } else { Device::Keyboard };
        let mut action = meaning(button, in_game)?;
        if let (Button::Mouse(MouseButton::Left), Some(at)) = (button, self.pointer) {
            if let Some(hit) = spots.press(at) {
                self.grabbed = if let Action::Pick { item, .. } = hit { Some(item) } else { None };
                return Some(hit);
            }
            // A click is no knock on the table, however little the mouse has moved.
            (self.tapped[0], self.travel, action) = (true, f32::INFINITY, Action::Click(at));
        }
        if !self.held.contains(&button) {
            self.held.push(button);
        }
        match action {
            Action::Confirm => self.tapped[0] = true,
            Action::Back => self.tapped[1] = true,
            Action::Step(way) => (self.repeat, self.travel) = (Some((way, REPEAT_DELAY)), 0.0),
            _ => {}
        }
        Some(action)
    }

    fn tilt(&mut self, pad: usize, sticks: [Vec2; 2]) -> Option<Action> {
        if sticks != [Vec2::ZERO; 2] {
            (self.pad, self.device, self.travel) = (Some(pad), Device::Pad, 0.0);
        } else if self.pad != Some(pad) {
            // An idle pad's jitter must not cancel the one that is in use.
            return None;
        }
        self.sticks = sticks;
        if self.flick.is_some_and(|way| sticks[0].dot(way.as_vec2()) < FLICK[1]) {
            (self.flick, self.repeat) = (None, None);
        }
        let lean = sticks[0].abs();
        if self.flick.is_some() || lean.max_element() < FLICK[0] {
            return None;
        }
        let way = if lean.x > lean.y { IVec2::X } else { IVec2::Y } * sticks[0].signum().as_ivec2();
        (self.flick, self.repeat) = (Some(way), Some((way, REPEAT_DELAY)));
        Some(Action::Step(way))
    }
}
