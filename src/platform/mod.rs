//! Devices and files, with desktop and web side by side. Each adapter is thin: it only turns a
//! library's events into an [`Event`].

#[cfg(not(target_arch = "wasm32"))]
#[path = "desktop.rs"]
pub mod host;
#[cfg(target_arch = "wasm32")]
#[path = "web.rs"]
pub mod host;

pub mod glyphs;
pub mod keyboard;
mod legends;
pub mod pads;
#[cfg(not(target_arch = "wasm32"))]
pub mod save;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(not(target_arch = "wasm32"))]
mod store;
pub mod watch;
pub mod window;

use crate::common::error::BadInput;
use crate::files::text::Source;
use glam::Vec2;
pub use legends::Legends;
pub use macroquad::input::{KeyCode, MouseButton};
pub use macroquad::miniquad::TouchPhase;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Something from the desktop or the page that is not from a control.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page sends notices"))]
pub enum Delivery {
    /// A file that was dropped, with its name.
    File(String, Result<Source, BadInput>),
    Notice(String),
    LeftFullScreen,
}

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
    /// Named by its place on a US keyboard.
    Key(KeyCode),
    Mouse(MouseButton),
    /// With the number of its pad.
    Pad(usize, PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pressed(Button),
    Released(Button),
    /// In pixels.
    Pointer(Vec2),
    /// The character that a press has typed.
    Typed(char),
    /// The keyboard has turned out to have these on its keys.
    Legends(Legends),
    /// The wheel or the trackpad has moved this many rows down. That may be a small part of one.
    Wheel(f32),
    /// The move stick and the aim stick of one pad, with no dead zone and with y down.
    Sticks {
        pad: usize,
        sticks: [Vec2; 2],
    },
    /// In pixels.
    Touch {
        id: u64,
        phase: TouchPhase,
        at: Vec2,
    },
    /// The window has been hidden, or another has the keyboard.
    FocusLost,
    FocusGained,
    PadConnected {
        pad: usize,
    },
    PadDisconnected {
        pad: usize,
    },
}
