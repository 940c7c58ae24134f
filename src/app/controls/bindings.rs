//! Which key and which pad button does what.

use super::Action;
use crate::platform::{Button, KeyCode, Legends, MouseButton, PadButton};
use glam::IVec2;

pub struct Slot {
    /// For the settings file.
    pub name: &'static str,
    pub label: &'static str,
    action: Action,
    key: KeyCode,
    pad: Option<PadButton>,
}

/// The slots from this one on are the keyboard's right half.
const RIGHT_HALF: usize = 18;
/// Each half has its four directions, and then its two actions.
const FIRST_ACTION: usize = 4;

pub const SLOTS: [Slot; 24] = {
    use Action::*;
    use KeyCode as K;
    use PadButton as P;
    const fn slot(
        name: &'static str,
        label: &'static str,
        action: Action,
        key: K,
        pad: Option<P>,
    ) -> Slot {
        Slot { name, label, action, key, pad }
    }
    [
        slot("up", "Up", Step(IVec2::NEG_Y), K::W, None),
        slot("left", "Left", Step(IVec2::NEG_X), K::A, None),
        slot("down", "Down", Step(IVec2::Y), K::S, None),
        slot("right", "Right", Step(IVec2::X), K::D, None),
        slot("first", "First action", Confirm, K::Space, Some(P::A)),
        slot("second", "Second action", Back, K::F, Some(P::B)),
        slot("xray", "X-ray", XRay, K::Tab, Some(P::Y)),
        slot("take_over", "Take over", TakeOver, K::T, Some(P::X)),
        slot("rewind", "Rewind", Rewind, K::R, Some(P::View)),
        slot("previous_bot", "Previous bot", PreviousBot, K::Q, Some(P::LeftBumper)),
        slot("next_bot", "Next bot", NextBot, K::E, Some(P::RightBumper)),
        slot("pause", "Pause", Pause, K::P, Some(P::Menu)),
        slot("tune", "Tune", Tune, K::G, None),
        slot("edit_tree", "Workshop", EditTree, K::B, None),
        slot("slower", "Slower", Slower, K::Minus, None),
        slot("faster", "Faster", Faster, K::Equal, None),
        slot("mute", "Mute", Mute, K::M, None),
        slot("screenshot", "Screenshot", Screenshot, K::F12, None),
        slot("up_2", "Right half: up", Step(IVec2::NEG_Y), K::Up, None),
        slot("left_2", "Right half: left", Step(IVec2::NEG_X), K::Left, None),
        slot("down_2", "Right half: down", Step(IVec2::Y), K::Down, None),
        slot("right_2", "Right half: right", Step(IVec2::X), K::Right, None),
        slot("first_2", "Right half: first", Confirm, K::Enter, None),
        slot("second_2", "Right half: second", Back, K::Backspace, None),
    ]
};

macro_rules! keys {
    ($($plain:ident)*; $($key:ident $name:literal)*) => {
        &[$((KeyCode::$plain, stringify!($plain)),)* $((KeyCode::$key, $name),)*]
    };
}

/// The keys that can be bound, with their names.
pub const KEYS: &[(KeyCode, &str)] = keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Space Enter Tab Backspace Up Down Left Right
    Insert Delete Home End PageUp PageDown LeftShift RightShift F1 F2 F4 F5 F6 F7 F8 F9 F10 F12
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9;
    Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4" Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
    Minus "-" Equal "=" Comma "," Period "." Slash "/" Semicolon ";" LeftBracket "[" RightBracket "]"
};

/// The D-pad is not here, since menus need it.
pub const PADS: &[(PadButton, &str)] = {
    use PadButton::*;
    &[
        (A, "A"),
        (B, "B"),
        (X, "X"),
        (Y, "Y"),
        (LeftBumper, "LB"),
        (RightBumper, "RB"),
        (LeftTrigger, "LT"),
        (RightTrigger, "RT"),
        (View, "View"),
        (Menu, "Menu"),
    ]
};

pub fn name_of<T: PartialEq>(names: &[(T, &'static str)], button: T) -> Option<&'static str> {
    names.iter().find(|(known, _)| *known == button).map(|&(_, name)| name)
}

/// One for each slot. No button is ever in two, and no slot is ever left without its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bindings {
    keys: [KeyCode; SLOTS.len()],
    pads: [Option<PadButton>; SLOTS.len()],
    /// Those of the keyboard that is in use. They are not stored.
    pub legends: Legends,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: SLOTS.map(|slot| slot.key),
            pads: SLOTS.map(|slot| slot.pad),
            legends: Legends::default(),
        }
    }
}

impl Bindings {
    fn slot(&self, button: Button) -> Option<usize> {
        match button {
            Button::Key(key) => self.keys.iter().position(|&bound| bound == key),
            Button::Pad(_, pad) => self.pads.iter().position(|&bound| bound == Some(pad)),
            Button::Mouse(_) => None,
        }
    }

    pub fn is_on_the_right(&self, button: Button) -> bool {
        button == Button::Key(KeyCode::KpEnter) || self.slot(button) >= Some(RIGHT_HALF)
    }

    /// With `has_tools`, the D-pad opens tools, and does not point.
    pub fn meaning(&self, button: Button, has_tools: bool) -> Option<Action> {
        use Action::*;
        use Button::*;
        use KeyCode as K;
        use PadButton as P;
        let cross = |tool, direction| if has_tools { tool } else { Step(direction) };
        self.slot(button).map(|slot| SLOTS[slot].action).or(match button {
            Pad(_, P::Up) => Some(cross(Faster, IVec2::NEG_Y)),
            Pad(_, P::Down) => Some(cross(Slower, IVec2::Y)),
            Pad(_, P::Left) => Some(cross(EditTree, IVec2::NEG_X)),
            Pad(_, P::Right) => Some(cross(Tune, IVec2::X)),
            Key(K::KpEnter) | Pad(_, P::RightTrigger) | Mouse(MouseButton::Left) => Some(Confirm),
            Pad(_, P::LeftTrigger) | Mouse(MouseButton::Right) => Some(Back),
            Key(K::Escape) => Some(Pause),
            Key(K::KpSubtract) => Some(Slower),
            Key(K::KpAdd) => Some(Faster),
            Key(K::F11) => Some(Fullscreen),
            Key(K::F3) => Some(Timings),
            _ => None,
        })
    }

    /// A slot that had the button gets this one's in exchange. Returns whether it could be bound.
    pub fn bind(&mut self, slot: usize, button: Button) -> bool {
        let other = self.slot(button).unwrap_or(slot);
        match button {
            Button::Key(key) if name_of(KEYS, key).is_some() => {
                self.keys.swap(slot, other);
                self.keys[slot] = key;
            }
            Button::Pad(_, pad) if name_of(PADS, pad).and(self.pads[slot]).is_some() => {
                self.pads.swap(slot, other);
                self.pads[slot] = Some(pad);
            }
            _ => return false,
        }
        true
    }

    /// Makes the changes from `before` to `after`, and leaves the other slots as they are.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        for slot in 0..SLOTS.len() {
            if before.keys[slot] != after.keys[slot] {
                self.bind(slot, Button::Key(after.keys[slot]));
            }
            if let Some(pad) = after.pads[slot].filter(|_| before.pads[slot] != after.pads[slot]) {
                self.bind(slot, Button::Pad(0, pad));
            }
        }
    }

    /// Esc always pauses, and is the key to name until someone has chosen their own.
    pub fn pause_name(&self) -> &'static str {
        let is_usual = self.meaning(Button::Key(KeyCode::P), false) == Some(Action::Pause);
        self.names_for(Action::Pause)[0].filter(|_| !is_usual).unwrap_or("Esc")
    }

    /// What is printed on a slot's key and on its pad button.
    pub fn names(&self, slot: usize) -> [Option<&'static str>; 2] {
        let [key, pad] = self.stored_names(slot);
        [self.legends.on(self.keys[slot]).or(key), pad]
    }

    fn key_name(&self, slot: usize) -> &'static str {
        let [key, _] = self.names(slot);
        key.unwrap_or_default()
    }

    /// Their names in the settings file, which are the same on any keyboard.
    pub fn stored_names(&self, slot: usize) -> [Option<&'static str>; 2] {
        [name_of(KEYS, self.keys[slot]), self.pads[slot].and_then(|pad| name_of(PADS, pad))]
    }

    pub fn names_for(&self, action: Action) -> [Option<&'static str>; 2] {
        SLOTS
            .iter()
            .position(|slot| slot.action == action)
            .map_or([None; 2], |slot| self.names(slot))
    }

    /// `WASD, Space, F`.
    pub fn half_in_words(&self, is_right: bool) -> String {
        let half = if is_right { RIGHT_HALF } else { 0 };
        let first = self.key_name(half + FIRST_ACTION);
        let second = self.key_name(half + FIRST_ACTION + 1);
        format!("{}, {first}, {second}", self.movement_name(is_right))
    }

    /// The keys that move, on the left half or on the right: up, left, down and right.
    pub fn movement_name(&self, is_right: bool) -> String {
        let first = if is_right { RIGHT_HALF } else { 0 };
        let names = [0, 1, 2, 3].map(|direction| self.key_name(first + direction));
        match names {
            ["Up", "Left", "Down", "Right"] => "Arrows".into(),
            _ if names.iter().all(|name| name.len() == 1) => names.concat(),
            _ => names.join(" "),
        }
    }
}
