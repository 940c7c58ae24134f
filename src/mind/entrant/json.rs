//! Talking to a program: its senses go out as one line of JSON, and its action comes back as another.

use crate::common::error::find;
use crate::files::document::keys_of;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{Map, Serializer, Value};
use std::io;

/// Is handed the line that a program wrote, and may refuse it with a cause.
pub type Accept<'a> = &'a mut dyn FnMut(&str) -> Result<(), String>;

/// Something that answers each line of text with one of its own.
pub trait Program {
    /// Sends `question`, and gives the answer to `accept`. It succeeds only if that does.
    fn exchange(&mut self, question: &str, accept: Accept) -> Result<(), String>;
}

pub(super) fn ask<A: DeserializeOwned>(
    program: &mut dyn Program,
    senses: &impl Serialize,
) -> Result<A, String> {
    let mut action = None;
    program.exchange(&write(senses), &mut |line| {
        action = Some(read(line)?);
        Ok(())
    })?;
    Ok(action.expect("a line has been accepted"))
}

fn write(senses: &impl Serialize) -> String {
    let mut line = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut line, ShortNumbers);
    senses.serialize(&mut serializer).expect("senses are plain data");
    String::from_utf8(line).expect("JSON is UTF-8")
}

/// Writes JSON whose numbers have at most three decimals, as a trace's do.
struct ShortNumbers;

impl Formatter for ShortNumbers {
    fn write_f32<W: io::Write + ?Sized>(&mut self, writer: &mut W, number: f32) -> io::Result<()> {
        // Adding zero turns -0 into 0.
        CompactFormatter.write_f64(writer, (f64::from(number) * 1e3).round() / 1e3 + 0.0)
    }
}

/// Reads a struct from a line. Its keys may be in any letter case, and `null` is a key left out.
///
/// A field that refuses its value should say why in words that can follow its key, such as
/// "must be a whole number".
pub fn read<A: DeserializeOwned>(line: &str) -> Result<A, String> {
    let Ok(Value::Object(object)) = serde_json::from_str(line) else {
        let advice = "write {} to do nothing, and notes to standard error";
        return Err(format!("that is not a JSON object; {advice}"));
    };
    let known = keys_of::<A>();
    let mut fields = Map::new();
    for (key, value) in object {
        if !value.is_null() {
            let index = find("key", &key, known.iter().copied())?;
            fields.insert(known[index].to_owned(), value);
        }
    }
    // Serde does not say which field it failed on, but that is the last one that it took.
    let mut last_key = "";
    let entries = fields.iter().map(|(key, value)| {
        last_key = key;
        (key.as_str(), value)
    });
    let action: Result<A, serde_json::Error> = A::deserialize(MapDeserializer::new(entries));
    action.map_err(|cause| format!("`{last_key}` {cause}"))
}
