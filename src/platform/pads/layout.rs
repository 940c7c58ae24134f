//! Which of a device's controls is which, in the format of SDL's `gamecontrollerdb.txt`.
//!
//! A line is `GUID,NAME,a:b2,dpup:-a1,leftx:a0,...`: A is button 2, and Up is the lower half of axis 1.

use super::Reading;
use crate::common::error::{BadInput, quoted};
use crate::files::text::Source;
use crate::platform::PadButton;
use glam::Vec2;

/// SDL's name for this system. The same pad is numbered differently on each.
pub const PLATFORM: &str = if cfg!(target_arch = "wasm32") {
    "Web"
} else if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac OS X"
} else {
    "Linux"
};

const BUTTONS: [(&str, PadButton); 14] = [
    ("a", PadButton::A),
    ("b", PadButton::B),
    ("x", PadButton::X),
    ("y", PadButton::Y),
    ("leftshoulder", PadButton::LeftBumper),
    ("rightshoulder", PadButton::RightBumper),
    ("lefttrigger", PadButton::LeftTrigger),
    ("righttrigger", PadButton::RightTrigger),
    ("back", PadButton::View),
    ("start", PadButton::Menu),
    ("dpup", PadButton::Up),
    ("dpdown", PadButton::Down),
    ("dpleft", PadButton::Left),
    ("dpright", PadButton::Right),
];
/// Each with its stick, and the way that it points there.
const AXES: [(&str, usize, Vec2); 4] =
    [("leftx", 0, Vec2::X), ("lefty", 0, Vec2::Y), ("rightx", 1, Vec2::X), ("righty", 1, Vec2::Y)];

/// A trigger goes down beyond the first share of its travel, and up again inside the second. Both are
/// over a half, which is what an axis reads until it has first moved.
const PRESSED_BEYOND: f32 = 0.65;
const RELEASED_INSIDE: f32 = 0.55;

/// A pad as the arcade knows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    pub down: Vec<PadButton>,
    /// The move stick and the aim stick, with y down.
    pub sticks: [Vec2; 2],
}

/// One of the device's own controls.
#[derive(Clone, Copy, Debug)]
enum Wire {
    Button(usize),
    Hat(u8),
    /// `sign` is -1 for one that runs backwards.
    Axis {
        index: usize,
        sign: f32,
    },
    /// From the middle to the end that has this sign.
    HalfAxis {
        index: usize,
        sign: f32,
    },
}

#[derive(Clone, Copy, Debug)]
enum Control {
    Button(PadButton),
    Axis { stick: usize, direction: Vec2 },
    HalfAxis { stick: usize, direction: Vec2 },
}

/// The sign that starts `text`, if there is one, and the rest.
fn signed(text: &str) -> (Option<f32>, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Some(1.0), rest),
        Some(("-", rest)) => (Some(-1.0), rest),
        _ => (None, text),
    }
}

impl Wire {
    fn parse(text: &str) -> Option<Self> {
        let (half, text) = signed(text);
        let (kind, number) = text.split_at_checked(1)?;
        Some(match (kind, half) {
            ("b", None) => Self::Button(number.parse().ok()?),
            ("h", None) => {
                let (hat, bits) = number.split_once('.')?;
                // Only a device's first hat is read.
                Self::Hat(if hat.parse::<u8>().ok()? == 0 { bits.parse().ok()? } else { 0 })
            }
            ("a", None) => {
                let sign = if number.ends_with('~') { -1.0 } else { 1.0 };
                Self::Axis { index: number.trim_end_matches('~').parse().ok()?, sign }
            }
            ("a", Some(sign)) => Self::HalfAxis { index: number.parse().ok()?, sign },
            _ => return None,
        })
    }

    /// From -1 to 1 for a whole axis, and otherwise from 0 to 1.
    fn value(self, reading: &Reading) -> f32 {
        let axis = |index: usize| reading.axes.get(index).copied().unwrap_or(0.0);
        match self {
            Self::Button(index) => f32::from(reading.buttons.get(index) == Some(&true)),
            Self::Hat(bits) => f32::from(reading.hat & bits != 0),
            Self::Axis { index, sign } => axis(index) * sign,
            Self::HalfAxis { index, sign } => (axis(index) * sign).max(0.0),
        }
    }

    /// How far it has been pressed, from 0 to 1.
    fn travel(self, reading: &Reading) -> f32 {
        let value = self.value(reading);
        if matches!(self, Self::Axis { .. }) { value.midpoint(1.0) } else { value }
    }
}

impl Control {
    /// `None` for one that the arcade has no use for, such as `guide`.
    fn named(name: &str) -> Option<Self> {
        if let Some(&(_, button)) = BUTTONS.iter().find(|(known, _)| *known == name) {
            return Some(Self::Button(button));
        }
        let (half, name) = signed(name);
        let &(_, stick, direction) = AXES.iter().find(|(known, ..)| *known == name)?;
        Some(half.map_or(Self::Axis { stick, direction }, |sign| Self::HalfAxis {
            stick,
            direction: direction * sign,
        }))
    }
}

#[derive(Clone, Debug)]
pub struct Layout(Vec<(Control, Wire)>);

impl Layout {
    /// Reads `a:b2,dpup:-a1,...`, or gives the field that is wrong.
    pub fn parse(fields: &str) -> Result<Self, &str> {
        let mut wiring = Vec::new();
        for field in fields.split(',').map(str::trim).filter(|field| !field.is_empty()) {
            let lower = field.to_lowercase();
            let (name, wire) = lower.split_once(':').ok_or(field)?;
            if let Some(control) = Control::named(name.trim()).filter(|_| !wire.is_empty()) {
                wiring.push((control, Wire::parse(wire.trim()).ok_or(field)?));
            }
        }
        Ok(Self(wiring))
    }

    /// From the last good line of `text` that is for this pad on this system.
    pub fn find(text: &str, guid: &str) -> Option<Self> {
        // Newer releases of SDL put a checksum of the name in these digits.
        const CHECKSUM: std::ops::Range<usize> = 4..8;
        let is_for_this_pad = |other: &str| {
            let pairs = other.bytes().zip(guid.bytes()).enumerate();
            let mut telling = pairs.filter(|(at, _)| !CHECKSUM.contains(at));
            other.len() == guid.len() && telling.all(|(_, (a, b))| a.eq_ignore_ascii_case(&b))
        };
        text.lines().rev().find_map(|line| {
            let (_, fields) = split(line).filter(|(other, _)| is_for_this_pad(other))?;
            let platform =
                fields.split(',').find_map(|field| field.trim().strip_prefix("platform:"));
            let is_for_here =
                platform.is_none_or(|name| name.trim().eq_ignore_ascii_case(PLATFORM));
            Self::parse(fields).ok().filter(|_| is_for_here)
        })
    }

    /// The guess for a pad that nobody knows: its buttons in their order.
    pub fn numbered() -> Self {
        let fields = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,\
            righttrigger:b7,back:b8,start:b9,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,\
            leftx:a0,lefty:a1";
        Self::parse(fields).expect("it is well formed")
    }

    pub fn apply(&self, reading: &Reading, before: &PadState) -> PadState {
        let mut state = PadState::default();
        for &(control, wire) in &self.0 {
            match control {
                Control::Button(button) => {
                    let was_down = before.down.contains(&button);
                    let threshold = if was_down { RELEASED_INSIDE } else { PRESSED_BEYOND };
                    if wire.travel(reading) > threshold && !state.down.contains(&button) {
                        state.down.push(button);
                    }
                }
                Control::Axis { stick, direction } => {
                    state.sticks[stick] += direction * wire.value(reading)
                }
                Control::HalfAxis { stick, direction } => {
                    state.sticks[stick] += direction * wire.travel(reading)
                }
            }
        }
        state
    }
}

/// A line's GUID, and the fields after its name.
fn split(line: &str) -> Option<(&str, &str)> {
    let (guid, rest) = line.split_once(',')?;
    let (_name, fields) = rest.split_once(',')?;
    Some((guid.trim(), fields))
}

/// The first few lines of a file of layouts that cannot be read. The others still count.
pub fn mistakes(source: &Source) -> Vec<BadInput> {
    const MOST_MISTAKES: usize = 10;
    let is_guid = |word: &str| {
        word == "xinput" || word.len() == 32 && word.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let mistake = |line: &str| {
        let (part, cause) = match split(line) {
            Some((guid, fields)) if is_guid(guid) => {
                let field = Layout::parse(fields).err()?;
                (
                    field,
                    format!("{} should be like `a:b2`, `dpup:h0.1` or `leftx:a0`", quoted(field)),
                )
            }
            _ => (
                line,
                "a line starts with a pad's 32 hex digits, a comma, its name and a comma".into(),
            ),
        };
        Some(source.error_at(part.as_ptr() as usize - source.text.as_ptr() as usize, cause))
    };
    let lines = source.text.lines().map(str::trim);
    let layouts = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    layouts.filter_map(mistake).take(MOST_MISTAKES).collect()
}
