//! The player's settings, declared once for their screen and their file.

mod mapper;
mod pad_test;
mod panel;
mod quality;

pub use pad_test::{PadTest, load_own_layouts};
pub use panel::{Panel, entry};
pub use quality::Governor;

use super::controls::bindings::{Bindings, KEYS, PADS, SLOTS};
use super::storage::Stored;
use crate::common::error::{BadInput, find};
use crate::common::params::Param;
use crate::files::document;
use crate::files::document::Table;
use crate::files::text::Source;
use crate::platform::Button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub effects: f32,
    pub music: f32,
    pub mute: bool,
    /// The strength of bloom.
    pub glow: f32,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// A place in [`quality::NAMES`].
    pub quality: usize,
    pub fullscreen: bool,
    pub rumble: bool,
    pub dead_zone: f32,
    pub invert_y: bool,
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
            bindings: Bindings::default(),
        }
    }
}

#[derive(PartialEq)]
enum Field<'a> {
    /// From 0 to the second.
    Share(&'a mut f32, f32),
    Switch(&'a mut bool),
    Choice(&'a mut usize, &'static [&'static str]),
}

/// The tables for each of the two names of a binding.
const DEVICES: [&str; 2] = ["keys", "pad"];

impl Settings {
    /// Each with its key in the file, its label and its help.
    fn fields(&mut self) -> [(&'static str, &'static str, &'static str, Field<'_>); 12] {
        use Field::*;
        [
            ("effects", "Effects", "How loud the game is.", Share(&mut self.effects, 1.0)),
            ("music", "Music", "How loud the music is.", Share(&mut self.music, 1.0)),
            ("mute", "Mute", "Silences both.", Switch(&mut self.mute)),
            (
                "glow",
                "Glow",
                "How much bright things bloom. Zero turns it off.",
                Share(&mut self.glow, 1.0),
            ),
            (
                "large_text",
                "Large text",
                "Makes the small print larger.",
                Switch(&mut self.large_text),
            ),
            (
                "high_contrast",
                "High contrast",
                "Brighter words and edges, on black panels.",
                Switch(&mut self.high_contrast),
            ),
            (
                "reduced_motion",
                "Reduced motion",
                "No shake, sparks or flashes.",
                Switch(&mut self.reduced_motion),
            ),
            (
                "quality",
                "Quality",
                "Auto steps down by itself on a slow machine.",
                Choice(&mut self.quality, quality::NAMES),
            ),
            ("full_screen", "Full screen", "F11 does this too.", Switch(&mut self.fullscreen)),
            (
                "rumble",
                "Rumble",
                "A jolt in your gamepad when something big happens.",
                Switch(&mut self.rumble),
            ),
            (
                "dead_zone",
                "Stick dead zone",
                "Raise this if you drift with the stick at rest.",
                Share(&mut self.dead_zone, 0.5),
            ),
            (
                "invert_y",
                "Invert Y",
                "In flight, pushing up dives, as in an aeroplane.",
                Switch(&mut self.invert_y),
            ),
        ]
    }

    /// Makes the changes from `before` to `after`. Another running copy may have changed the rest.
    pub fn follow(&mut self, mut before: Self, mut after: Self) {
        self.bindings.follow(&before.bindings, &after.bindings);
        let changes = before.fields().into_iter().zip(after.fields());
        for ((.., own), ((.., old), (.., new))) in self.fields().into_iter().zip(changes) {
            if old == new {
                continue;
            }
            match (own, new) {
                (Field::Share(own, _), Field::Share(new, _)) => *own = *new,
                (Field::Switch(own), Field::Switch(new)) => *own = *new,
                (Field::Choice(own, _), Field::Choice(new, _)) => *own = *new,
                _ => unreachable!("each list has the same fields"),
            }
        }
    }

    fn read_bindings(&mut self, table: &Table, device: &str) -> Result<(), BadInput> {
        let Some(value) = table.get(device) else { return Ok(()) };
        let slots = table
            .nested(value)
            .ok_or_else(|| table.fail(value, format!("`{device}` must be a table")))?;
        slots.allow(&SLOTS.map(|it| it.name))?;
        for (slot, value) in
            (0..SLOTS.len()).filter_map(|it| Some((it, slots.get(SLOTS[it].name)?)))
        {
            let name = slots.as_typed(value);
            let button = match device {
                "keys" => {
                    find("key", &name, KEYS.iter().map(|it| it.1)).map(|it| Button::Key(KEYS[it].0))
                }
                _ => find("button", &name, PADS.iter().map(|it| it.1))
                    .map(|it| Button::Pad(0, PADS[it].0)),
            };
            if !self.bindings.bind(slot, button.map_err(|cause| slots.fail(value, cause))?) {
                return Err(slots.fail(value, "on a pad, this stays on the stick or the D-pad"));
            }
        }
        Ok(())
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        let (document, mut settings) = (document::parse(source)?, Self::default());
        let table = Table::new(source, &document, 0);
        table.check_header(
            &[&settings.fields().map(|it| it.0)[..], &DEVICES, &["format"]].concat(),
        )?;
        for (key, .., field) in settings.fields() {
            let Some(value) = table.get(key) else { continue };
            let read = |param: Param| {
                param.parse(&table.as_typed(value)).map_err(|cause| table.fail(value, cause))
            };
            match field {
                Field::Share(it, most) => {
                    *it = read(Param::number(key, 0.0, [0.0, most.into()], ""))? as f32
                }
                Field::Switch(it) => *it = read(Param::switch(key, false, ""))? != 0.0,
                Field::Choice(it, names) => *it = read(Param::choice(key, 0, names, ""))? as usize,
            }
        }
        DEVICES.into_iter().try_for_each(|device| settings.read_bindings(&table, device))?;
        Ok(settings)
    }

    fn text(&self) -> String {
        let mut text = String::from("format = 1\n");
        text.extend({ *self }.fields().map(|(key, .., field)| match field {
            Field::Share(share, _) => format!("{key} = {share:?}\n"),
            Field::Switch(on) => format!("{key} = {on}\n"),
            Field::Choice(chosen, names) => format!("{key} = \"{}\"\n", names[*chosen]),
        }));
        for (index, device) in DEVICES.into_iter().enumerate() {
            let line = |slot: usize| {
                Some(format!(
                    "{} = \"{}\"\n",
                    SLOTS[slot].name,
                    self.bindings.stored_names(slot)[index]?
                ))
            };
            text += &format!("\n[{device}]\n");
            text.extend((0..SLOTS.len()).filter_map(line));
        }
        text
    }
}
