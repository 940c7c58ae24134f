//! The settings file. The keys at its top are the fields of [`Settings`], and below them come a
//! table of key bindings and a table of pad bindings.

use super::{LARGEST_DEAD_ZONE, Settings, quality};
use crate::app::controls::bindings::{Bindings, KEYS, PADS, SLOTS};
use crate::app::storage::Stored;
use crate::common::error::{BadInput, find, quoted};
use crate::common::params::Param;
use crate::files::document::{Document, keys_of};
use crate::files::text::Source;
use crate::files::values::{AsTyped, NamedValues, must_be};
use crate::files::{Spanned, writer};
use crate::platform::Button;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each table has the name of a button under the name of each slot.
#[derive(Default, Deserialize)]
#[serde(default)]
struct BindingTables {
    keys: NamedValues<Spanned<AsTyped>>,
    pad: NamedValues<Spanned<AsTyped>>,
}

#[derive(Serialize)]
struct SavedSettings {
    #[serde(flatten)]
    settings: Settings,
    keys: NamedValues<&'static str>,
    pad: NamedValues<&'static str>,
}

impl Stored for Settings {
    const NAME: &'static str = "settings.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        let document = Document::parse(source)?;
        document.check_header(&[keys_of::<Self>(), keys_of::<BindingTables>()].concat())?;
        let mut settings: Self = document.read()?;
        let tables: BindingTables = document.read()?;
        bind_all(&mut settings.bindings, &tables.keys, key_called, source)?;
        bind_all(&mut settings.bindings, &tables.pad, pad_button_called, source)?;
        Ok(settings)
    }

    fn text(&self) -> String {
        let mut keys = NamedValues::default();
        let mut pad = NamedValues::default();
        for (index, slot) in SLOTS.iter().enumerate() {
            let [key, pad_button] = self.bindings.stored_names(index);
            if let Some(name) = key {
                keys.push(slot.name, name);
            }
            if let Some(name) = pad_button {
                pad.push(slot.name, name);
            }
        }
        writer::write(&SavedSettings { settings: self.clone(), keys, pad })
    }
}

fn bind_all(
    bindings: &mut Bindings,
    table: &NamedValues<Spanned<AsTyped>>,
    button_called: fn(&str) -> Result<Button, String>,
    source: &Source,
) -> Result<(), BadInput> {
    table.check_names(&SLOTS.map(|slot| slot.name), source)?;
    for (index, slot) in SLOTS.iter().enumerate() {
        let Some(name) = table.get(slot.name) else { continue };
        let button =
            button_called(name.get_ref().text()).map_err(|cause| source.blame(name, cause))?;
        if !bindings.bind(index, button) {
            return Err(source.blame(name, "on a pad, this stays on the stick or the D-pad"));
        }
    }
    Ok(())
}

fn key_called(name: &str) -> Result<Button, String> {
    let (key, _) = KEYS[find("key", name, KEYS.iter().map(|&(_, known)| known))?];
    Ok(Button::Key(key))
}

fn pad_button_called(name: &str) -> Result<Button, String> {
    let (button, _) = PADS[find("button", name, PADS.iter().map(|&(_, known)| known))?];
    Ok(Button::Pad(0, button))
}

pub fn read_share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    read_up_to(1.0, deserializer)
}

pub fn read_dead_zone<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    read_up_to(LARGEST_DEAD_ZONE, deserializer)
}

fn read_up_to<'de, D: Deserializer<'de>>(most: f32, deserializer: D) -> Result<f32, D::Error> {
    let typed = AsTyped::deserialize(deserializer)?;
    match typed.text().trim().parse() {
        Ok(number) if (0.0..=most).contains(&number) => Ok(number),
        _ => Err(must_be(&format!("from 0 to {most}, not {}", quoted(typed.text())))),
    }
}

pub fn write_number<S: Serializer>(number: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(writer::decimal(*number))
}

pub fn read_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    const LONGEST: usize = 150;
    let address = String::deserialize(deserializer)?.trim().to_owned();
    let is_web =
        ["https://", "http://"].iter().any(|scheme| address.to_lowercase().starts_with(scheme));
    let has_more = address.contains(|letter: char| {
        letter.is_whitespace() || letter.is_control() || "?#".contains(letter)
    });
    if address.is_empty() || (is_web && !has_more && address.len() <= LONGEST) {
        return Ok(address);
    }
    Err(must_be(&format!(
        "like \"https://example.org/mindcade/\", with no `?` and at most {LONGEST} bytes"
    )))
}

pub fn read_quality<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let typed = AsTyped::deserialize(deserializer)?;
    let index = Param::choice("quality", 0, quality::NAMES, "").parse(typed.text());
    Ok(index.map_err(serde::de::Error::custom)? as usize)
}

pub fn write_quality<S: Serializer>(index: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(quality::NAMES[*index])
}
