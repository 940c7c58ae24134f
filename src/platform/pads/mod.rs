//! Gamepads. A device numbers its buttons and axes as it likes, and a [`Layout`] says which is which.
//!
//! gilrs can apply layouts too. But it drops the half-axis marks that retro pads need, lets its own
//! layouts override the organiser's, and adds a dead zone. So only its lower half is used.

#[cfg(not(target_arch = "wasm32"))]
pub mod devices;
mod layout;
#[cfg(all(test, target_os = "linux"))]
pub mod rig;

pub use layout::{Layout, PLATFORM, mistakes};

use super::{Button, Event};
use layout::PadState;
use std::collections::BTreeMap;

/// The organiser's own layouts, in the arcade's folder.
pub const LAYOUTS_FILE: &str = "gamecontrollerdb.txt";

/// The bits of a hat, which is a D-pad that the device reports as one control.
pub const HAT_UP: u8 = 1;
pub const HAT_RIGHT: u8 = 2;
pub const HAT_DOWN: u8 = 4;
pub const HAT_LEFT: u8 = 8;

/// A device's controls at one moment, in its own numbering.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub buttons: Vec<bool>,
    /// From -1 to 1. One that has not moved since it was plugged in may wrongly read 0.
    pub axes: Vec<f32>,
    pub hat: u8,
}

/// What kind of pad a device is.
#[derive(Clone, Debug)]
pub struct Model {
    /// The 32 hex digits that start its line in a file of layouts.
    pub guid: String,
    pub name: String,
    /// From SDL's list, the driver or the browser, if any of them knows it.
    pub layout: Option<Layout>,
}

pub enum PadEvent {
    Connected(Model),
    Read(Reading),
    Disconnected,
}

/// Where a pad's layout has come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Own,
    Known,
    Guessed,
}

pub struct Pad {
    pub model: Model,
    pub origin: Origin,
    pub reading: Reading,
    pub state: PadState,
    layout: Layout,
}

/// The pads that are plugged in, by number.
#[derive(Default)]
pub struct Pads {
    pub plugged: BTreeMap<usize, Pad>,
    own_layouts: String,
}

fn choose_layout(model: &Model, own_layouts: &str) -> (Layout, Origin) {
    match (Layout::find(own_layouts, &model.guid), &model.layout) {
        (Some(own), _) => (own, Origin::Own),
        (None, Some(known)) => (known.clone(), Origin::Known),
        (None, None) => (Layout::numbered(), Origin::Guessed),
    }
}

impl Pads {
    /// Takes the text of [`LAYOUTS_FILE`], which overrides all else that is known of a pad.
    pub fn use_own_layouts(&mut self, text: String) {
        for pad in self.plugged.values_mut() {
            (pad.layout, pad.origin) = choose_layout(&pad.model, &text);
        }
        self.own_layouts = text;
    }

    pub fn add_own_layout(&mut self, line: &str) {
        self.use_own_layouts(format!("{}\n{line}", self.own_layouts));
    }

    /// Turns what a device has done into what the arcade knows as buttons and sticks.
    pub fn translate(&mut self, number: usize, event: PadEvent) -> Vec<Event> {
        match event {
            PadEvent::Connected(model) => {
                let (layout, origin) = choose_layout(&model, &self.own_layouts);
                let (reading, state) = Default::default();
                self.plugged.insert(number, Pad { model, origin, reading, state, layout });
                vec![Event::PadConnected { pad: number }]
            }
            PadEvent::Disconnected => {
                self.plugged.remove(&number);
                vec![Event::PadDisconnected { pad: number }]
            }
            PadEvent::Read(reading) => {
                let Some(pad) = self.plugged.get_mut(&number) else { return Vec::new() };
                let now = pad.layout.apply(&reading, &pad.state);
                let events = changes(number, &pad.state, &now);
                pad.reading = reading;
                pad.state = now;
                events
            }
        }
    }
}

fn changes(pad: usize, before: &PadState, now: &PadState) -> Vec<Event> {
    let mut events = Vec::new();
    for &button in before.down.iter().filter(|button| !now.down.contains(button)) {
        events.push(Event::Released(Button::Pad(pad, button)));
    }
    for &button in now.down.iter().filter(|button| !before.down.contains(button)) {
        events.push(Event::Pressed(Button::Pad(pad, button)));
    }
    if now.sticks != before.sticks {
        events.push(Event::Sticks { pad, sticks: now.sticks });
    }
    events
}
