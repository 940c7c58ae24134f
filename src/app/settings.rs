//! Settings, and their screen. They last until the program ends.

use super::controls::Action;
use super::list::{Change, List, Row};
use super::ui::Ui;
use crate::gfx::widgets::Control;

/// The dead zone at the right end of its slider, as a share of a stick's travel.
const WIDEST_DEAD_ZONE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The strength of bloom, from 0 to 1.
    pub glow: f32,
    pub shake: bool,
    pub rumble: bool,
    pub dead_zone: f32,
    /// Whether pushing up dives, in flight.
    pub invert_y: bool,
    pub fullscreen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            glow: 0.8,
            shake: true,
            rumble: true,
            dead_zone: 0.2,
            invert_y: false,
            fullscreen: false,
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Glow,
    Shake,
    Rumble,
    DeadZone,
    InvertY,
    Fullscreen,
    Done,
}

/// The row by which another menu leads here.
pub fn entry<T>(id: T) -> Row<T> {
    Row::new(id, "Settings", "Glow, shake, rumble, dead zone and invert Y.", Control::Button)
}

impl Settings {
    fn rows(&self) -> [Row<Item>; 7] {
        use Control::{Button, Slider, Switch};
        let dead_zone = Slider(self.dead_zone / WIDEST_DEAD_ZONE, WIDEST_DEAD_ZONE * 100.0);
        [
            Row::new(
                Item::Glow,
                "Glow",
                "How much bright things bloom. Zero turns it off.",
                Slider(self.glow, 100.0),
            ),
            Row::new(
                Item::Shake,
                "Screen shake",
                "A jolt when something big happens.",
                Switch(self.shake),
            ),
            Row::new(
                Item::Rumble,
                "Rumble",
                "The same jolt, in your gamepad.",
                Switch(self.rumble),
            ),
            Row::new(
                Item::DeadZone,
                "Stick dead zone",
                "Raise this if you drift with the stick at rest.",
                dead_zone,
            ),
            Row::new(
                Item::InvertY,
                "Invert Y",
                "In flight, pushing up dives, as in an aeroplane.",
                Switch(self.invert_y),
            ),
            Row::new(
                Item::Fullscreen,
                "Full screen",
                "F11 does this too.",
                Switch(self.fullscreen),
            ),
            Row::new(Item::Done, "Done", "Settings last until you quit.", Button),
        ]
    }

    /// Returns whether the screen should close.
    pub fn act(&mut self, list: &mut List, action: Action) -> bool {
        match list.act(action, &self.rows()) {
            Some((Item::Glow, Change::Slide(share))) => self.glow = share,
            Some((Item::DeadZone, Change::Slide(share))) => {
                self.dead_zone = share * WIDEST_DEAD_ZONE
            }
            Some((Item::InvertY, _)) => self.invert_y ^= true,
            Some((Item::Shake, _)) => self.shake ^= true,
            Some((Item::Rumble, _)) => self.rumble ^= true,
            Some((Item::Fullscreen, _)) => self.fullscreen ^= true,
            Some((Item::Done, _)) => return true,
            _ => {}
        }
        matches!(action, Action::Back | Action::Pause)
    }

    pub fn draw(&self, list: &List, ui: &mut Ui) {
        list.draw(ui, "MINDCADE", "SETTINGS", &self.rows());
    }
}
