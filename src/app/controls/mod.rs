//! From buttons and sticks, on any device, to what they mean.

pub mod bindings;
mod seats;
mod touch;

pub use seats::{Hand, Seats};

use super::settings::Settings;
use super::ui::Spots;
use crate::platform::{Button, Event, KeyCode, MouseButton};
use crate::scenes::SecondButton;
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;
use touch::Fingers;

/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.12;
/// A stick counts as a direction beyond the first of these, and until it is back inside the second.
const FLICK: [f32; 2] = [0.6, 0.35];
/// Pixels that the mouse must travel to take over, so that a knock on the table does not.
const POINTER_SLACK: f32 = 12.0;
/// A control that has been held for this many seconds with no other sign of life has jammed.
const JAMMED_SECONDS: f32 = 120.0;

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
    Mute,
    /// A capital, or a digit.
    Letter(char),
    /// Backspace and Enter, while letters are being typed.
    Erase,
    Done,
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

/// A press that misses a slider's left end by less than this share of its length is still on it.
pub const SLIDER_MARGIN: f32 = 0.1;

impl Action {
    /// The item that a drag from this press would work. One from a row's label works nothing.
    fn grabs(self) -> Option<usize> {
        match self {
            Self::Pick { item, across, .. } if across > -SLIDER_MARGIN => Some(item),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    pub fn without_pads(self) -> Self {
        if self == Self::Pad { Self::Keyboard } else { self }
    }
}

/// What the screen wants of the controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Menu,
    Typing,
    Watching,
    Steering,
    /// The player works a cursor.
    Pointing(SecondButton),
}

impl Focus {
    pub fn is_in_game(self) -> bool {
        !matches!(self, Self::Menu | Self::Typing)
    }
}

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

#[derive(Clone, Copy)]
struct Press {
    button: Button,
    hand: Hand,
    /// What it meant when it went down.
    action: Option<Action>,
}

#[derive(Default)]
pub struct Controls {
    device: Device,
    /// The last to press a button.
    pub hand: Option<Hand>,
    pub seats: Seats,
    /// Seconds since anyone pressed or moved anything, and since a control was last being held.
    untouched: f32,
    unheld: f32,
    held: Vec<Press>,
    /// The action buttons that have been pressed since the last tick. A quick tap must not be missed.
    tapped: Vec<(Hand, usize)>,
    /// Those of each pad that has ever tilted one. Any other may be an arcade stick, which has only a D-pad.
    sticks: BTreeMap<usize, [Vec2; 2]>,
    /// A pad whose stick is counting as a direction.
    flick: Option<(usize, IVec2)>,
    /// A held direction, and the seconds until it repeats.
    repeat: Option<(IVec2, f32)>,
    /// In canvas units.
    pointer: Option<Vec2>,
    /// Pixels that the mouse has moved since anything else steered.
    travel: f32,
    /// The item that the left button went down on.
    grabbed: Option<usize>,
    /// The part of a row that the wheel has turned so far.
    wheel: f32,
    pub fingers: Fingers,
}

const BUTTONS: [Action; 2] = [Action::Confirm, Action::Back];

impl Controls {
    /// The device last touched.
    pub fn device(&self) -> Device {
        self.device
    }

    /// For a device that is known to have a touch screen, before anyone has touched it.
    pub fn expect_fingers(&mut self) {
        self.device = Device::Touch;
    }

    /// Seconds since anyone did anything. Holding a key or a stick is doing something.
    pub fn idle(&self) -> f32 {
        self.untouched.min(self.unheld)
    }

    /// Whether a pad may be what a lone player is holding.
    pub fn is_using(&self, pad: usize) -> bool {
        self.device == Device::Pad
            && (self.hand == Some(Hand::Pad(pad)) || self.sticks.contains_key(&pad))
    }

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
                self.release(|it| it.button == button);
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
                for it in self.sticks.values_mut() {
                    *it = [Vec2::ZERO; 2];
                }
                self.flick = None;
                self.repeat = None;
                self.grabbed = None;
                self.travel = 0.0;
                (self.tapped, self.fingers) = Default::default();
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
                self.release(|it| it.hand == Hand::Pad(pad));
                self.tilt(pad, [Vec2::ZERO; 2]);
                self.sticks.remove(&pad);
                if self.hand.take_if(|it| *it == Hand::Pad(pad)).is_some() || self.hand.is_none() {
                    self.device = Device::Keyboard;
                }
                None
            }
        }
    }

    /// Lets time pass, and gives the step of a direction that has been held long enough.
    pub fn advance(&mut self, seconds: f32) -> Option<Action> {
        let is_leaning = self.sticks.values().flatten().any(|stick| stick.length() > FLICK[1]);
        let is_holding = !self.held.is_empty() || is_leaning || self.fingers.are_any_down();
        self.untouched += seconds;
        self.unheld += seconds;
        if is_holding && self.untouched < JAMMED_SECONDS {
            self.unheld = 0.0;
        }
        let (way, wait) = self.repeat.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_EVERY;
            Action::Step(*way)
        })
    }

    fn is_players(&self, hand: Hand, player: usize) -> bool {
        self.seats.player(hand) == Some(player)
    }

    fn stick(&self, which: usize, player: usize) -> Vec2 {
        let own = self.sticks.iter().filter(|it| self.is_players(Hand::Pad(*it.0), player));
        own.map(|it| it.1[which]).sum()
    }

    /// A player's move stick and movement keys together.
    pub fn movement(&self, player: usize) -> Vec2 {
        let way = |press: &Press| match press.action {
            Some(Action::Step(way)) if self.is_players(press.hand, player) => way,
            _ => IVec2::ZERO,
        };
        let keys = self.held.iter().map(way).sum::<IVec2>().signum().as_vec2();
        let thumb = if player == 0 { self.fingers.push() } else { Vec2::ZERO };
        (keys + self.stick(0, player) + thumb).clamp_length_max(1.0)
    }

    pub fn aim(&self, player: usize) -> Vec2 {
        self.stick(1, player)
    }

    /// Where the mouse is, if it has moved since a key or a stick last steered.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.travel > POINTER_SLACK)
    }

    /// Whether each of a player's action buttons is down, or has been since the last call.
    pub fn take_buttons(&mut self, player: usize) -> [bool; 2] {
        let mut down = if player == 0 { self.fingers.take_buttons() } else { [false; 2] };
        for (button, down) in down.iter_mut().enumerate() {
            let held = self.held.iter().filter(|it| it.action == Some(BUTTONS[button]));
            let tapped = self.tapped.iter().filter(|it| it.1 == button).map(|it| it.0);
            *down |= held.map(|it| it.hand).chain(tapped).any(|it| self.is_players(it, player));
        }
        self.tapped.retain(|it| self.seats.player(it.0) > Some(player));
        down
    }

    /// Forgets the action buttons until they are pressed again, and stops any repeating.
    pub fn swallow_buttons(&mut self) {
        for it in &mut self.held {
            it.action.take_if(|it| BUTTONS.contains(it));
        }
        self.tapped = Vec::new();
        self.repeat = None;
        self.fingers.forget_presses();
    }

    pub fn held(&self) -> impl Iterator<Item = Button> {
        self.held.iter().map(|it| it.button)
    }

    fn release(&mut self, which: impl Fn(&Press) -> bool) {
        for press in self.held.extract_if(.., |it| which(it)) {
            self.repeat.take_if(|it| press.action == Some(Action::Step(it.0)));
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
        self.held.retain(|it| it.button != button);
        self.held.push(press);
        let tap = BUTTONS.iter().position(|&it| Some(it) == press.action).map(|it| (hand, it));
        self.tapped.extend(tap.filter(|it| !self.tapped.contains(it)));
        if let Some(Action::Step(way)) = action {
            self.repeat = Some((way, REPEAT_DELAY));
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
        if (0..2).any(|it| sticks[it].length() > FLICK[1] && sticks[it] != last[it]) {
            self.untouched = 0.0;
        }
        if self.flick.is_some_and(|it| it.0 == pad && sticks[0].dot(it.1.as_vec2()) < FLICK[1]) {
            self.flick = None;
            self.repeat = None;
        }
        let lean = sticks[0].abs();
        if self.flick.is_some() || lean.max_element() < FLICK[0] {
            return None;
        }
        let way = if lean.x > lean.y { IVec2::X } else { IVec2::Y } * sticks[0].signum().as_ivec2();
        self.flick = Some((pad, way));
        self.repeat = Some((way, REPEAT_DELAY));
        Some(Action::Step(way))
    }
}
