//! Devices and files, with desktop and web side by side. Each adapter is thin: it only turns a
//! library's events into an [`Event`].

pub mod gamepad;
pub mod keyboard;
pub mod picture;
pub mod watch;

use glam::Vec2;
pub use macroquad::input::{KeyCode, MouseButton};

/// Seconds on the wall clock.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}

/// Named as on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Menu,
    View,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pressed(Button),
    Released(Button),
    /// In pixels.
    Pointer(Vec2),
    /// The wheel turned down (1) or up (-1).
    Wheel(i32),
    /// The move stick and the aim stick of one pad, with no dead zone and with y down.
    Sticks {
        pad: usize,
        sticks: [Vec2; 2],
    },
    PadConnected,
    PadDisconnected {
        pad: usize,
    },
}
