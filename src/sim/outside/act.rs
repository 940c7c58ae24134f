//! What a mind from outside does with one bot in one tick.

use crate::sim::input::{Intent, Stick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const MOST_CONTROLS: usize = 7;

/// One key of a program's answer.
#[derive(Clone, Copy)]
pub struct Control {
    pub key: &'static str,
    pub kind: ControlKind,
}

#[derive(Clone, Copy)]
pub enum ControlKind {
    Stick,
    /// A place or a direction, of any size.
    Vector,
    Button,
    /// An id or a slot.
    Number,
}

/// The controls that a player has. A scene that has more lists these first.
pub const GAMEPAD: &[Control] = &[
    Control { key: "move", kind: ControlKind::Stick },
    Control { key: "aim", kind: ControlKind::Stick },
    Control { key: "a", kind: ControlKind::Button },
    Control { key: "b", kind: ControlKind::Button },
];

/// What is done with one control. Replays store these, so a new variant goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Value {
    #[default]
    Untouched,
    Stick(Stick),
    Vector(Vec2),
    Pressed,
    Number(u32),
}

impl Value {
    pub fn button(is_down: bool) -> Self {
        if is_down { Self::Pressed } else { Self::Untouched }
    }

    pub fn stick(self) -> Stick {
        if let Self::Stick(stick) = self { stick } else { Stick::default() }
    }

    pub fn vector(self) -> Option<Vec2> {
        if let Self::Vector(vector) = self { Some(vector) } else { None }
    }

    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn in_words(self) -> String {
        let pair = |pair: Vec2| format!("{:.2}, {:.2}", pair.x, pair.y);
        match self {
            Self::Untouched => "none".into(),
            Self::Stick(stick) => pair(stick.get()),
            Self::Vector(vector) => pair(vector),
            Self::Pressed => "down".into(),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// A value for each of a scene's controls, in their order. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Act(pub [Value; MOST_CONTROLS]);

impl Act {
    /// This and `intent` are for controls that start with [`GAMEPAD`].
    pub fn of(intent: Intent) -> Self {
        let mut act = Self::default();
        act.0[..GAMEPAD.len()].copy_from_slice(&[
            Value::Stick(intent.movement),
            Value::Stick(intent.aim),
            Value::button(intent.a),
            Value::button(intent.b),
        ]);
        act
    }

    pub fn intent(self) -> Intent {
        let [movement, aim, a, b, ..] = self.0;
        Intent {
            movement: movement.stick(),
            aim: aim.stick(),
            a: a == Value::Pressed,
            b: b == Value::Pressed,
        }
    }
}
