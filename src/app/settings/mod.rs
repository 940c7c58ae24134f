//! The player's settings, and how their screen shows each.

mod file;
mod mapper;
mod pad_test;
mod panel;
mod quality;

pub use pad_test::{PadTest, load_own_layouts};
pub use panel::{Panel, entry};
pub use quality::Governor;

use super::controls::bindings::Bindings;
use file::{read_address, read_dead_zone, read_quality, read_share, write_number, write_quality};
use serde::{Deserialize, Serialize};

/// As a share of a stick's whole travel.
const LARGEST_DEAD_ZONE: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "read_share", serialize_with = "write_number")]
    pub effects: f32,
    #[serde(deserialize_with = "read_share", serialize_with = "write_number")]
    pub music: f32,
    pub mute: bool,
    /// The strength of bloom.
    #[serde(deserialize_with = "read_share", serialize_with = "write_number")]
    pub glow: f32,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// An index in [`quality::NAMES`].
    #[serde(deserialize_with = "read_quality", serialize_with = "write_quality")]
    pub quality: usize,
    #[serde(rename = "full_screen")]
    pub fullscreen: bool,
    pub rumble: bool,
    #[serde(deserialize_with = "read_dead_zone", serialize_with = "write_number")]
    pub dead_zone: f32,
    pub invert_y: bool,
    /// Where the page is hosted, for the desktop's links and QR codes. It is set only in the file.
    #[serde(deserialize_with = "read_address", skip_serializing_if = "String::is_empty")]
    pub address: String,
    /// These have tables of their own in the file.
    #[serde(skip)]
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: 0.7,
            music: 0.5,
            mute: false,
            glow: 0.8,
            large_text: false,
            high_contrast: false,
            reduced_motion: false,
            quality: 0,
            fullscreen: false,
            rumble: true,
            dead_zone: 0.2,
            invert_y: false,
            address: String::new(),
            bindings: Bindings::default(),
        }
    }
}

#[derive(PartialEq)]
enum Field<'a> {
    /// A number, and the most that it may be. The least is 0.
    Share(&'a mut f32, f32),
    Switch(&'a mut bool),
    Choice(&'a mut usize, &'static [&'static str]),
}

/// One row of the settings screen.
struct Setting<'a> {
    label: &'static str,
    help: &'static str,
    field: Field<'a>,
}

impl Settings {
    fn fields(&mut self) -> [Setting<'_>; 12] {
        use Field::*;
        [
            Setting {
                label: "Effects",
                help: "How loud the game is.",
                field: Share(&mut self.effects, 1.0),
            },
            Setting {
                label: "Music",
                help: "How loud the music is.",
                field: Share(&mut self.music, 1.0),
            },
            Setting { label: "Mute", help: "Silences both.", field: Switch(&mut self.mute) },
            Setting {
                label: "Glow",
                help: "How much bright things bloom. Zero turns it off.",
                field: Share(&mut self.glow, 1.0),
            },
            Setting {
                label: "Large text",
                help: "Makes the small print larger.",
                field: Switch(&mut self.large_text),
            },
            Setting {
                label: "High contrast",
                help: "Brighter words and edges, on black panels.",
                field: Switch(&mut self.high_contrast),
            },
            Setting {
                label: "Reduced motion",
                help: "No shake, sparks or flashes.",
                field: Switch(&mut self.reduced_motion),
            },
            Setting {
                label: "Quality",
                help: "Auto steps down by itself on a slow machine.",
                field: Choice(&mut self.quality, quality::NAMES),
            },
            Setting {
                label: "Full screen",
                help: "F11 does this too.",
                field: Switch(&mut self.fullscreen),
            },
            Setting {
                label: "Rumble",
                help: "A jolt in your gamepad when something big happens.",
                field: Switch(&mut self.rumble),
            },
            Setting {
                label: "Stick dead zone",
                help: "Raise this if you drift with the stick at rest.",
                field: Share(&mut self.dead_zone, LARGEST_DEAD_ZONE),
            },
            Setting {
                label: "Invert Y",
                help: "In flight, pushing up dives, as in an aeroplane.",
                field: Switch(&mut self.invert_y),
            },
        ]
    }

    /// Makes the changes from `before` to `after`. Another running copy may have changed the rest.
    pub fn follow(&mut self, mut before: Self, mut after: Self) {
        self.bindings.follow(&before.bindings, &after.bindings);
        let changes = before.fields().into_iter().zip(after.fields());
        for (own, (old, new)) in self.fields().into_iter().zip(changes) {
            if old.field == new.field {
                continue;
            }
            match (own.field, new.field) {
                (Field::Share(own, _), Field::Share(new, _)) => *own = *new,
                (Field::Switch(own), Field::Switch(new)) => *own = *new,
                (Field::Choice(own, _), Field::Choice(new, _)) => *own = *new,
                _ => unreachable!("each list has the same fields"),
            }
        }
    }
}
