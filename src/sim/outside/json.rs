//! Talking to a program: its senses go out as one line of JSON, and its answer comes back as another.
//!
//! An answer's keys may be in any letter case, and `null` is a key left out.

use super::{Act, Answer, Control, ControlKind, Door, Value};
use crate::common::error::find;
use crate::mind::notes::{self, FARTHEST, LONGEST_LABEL, Notes, Pointer, one_line};
use crate::mind::thought::Tone;
use crate::sim::AgentId;
use crate::sim::input::Stick;
use glam::{Vec2, Vec3};
use serde::Serialize;
use serde_json::Value as Json;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

const NOTE_KEYS: [&str; 3] = ["say", "values", "marks"];
const MARK_KEYS: [&str; 6] = ["at", "offset", "radius", "line", "label", "tone"];
const TONES: [(&str, Tone); 6] = [
    ("own", Tone::Own),
    ("danger", Tone::Danger),
    ("warning", Tone::Warning),
    ("reward", Tone::Reward),
    ("food", Tone::Food),
    ("quiet", Tone::Quiet),
];

pub fn write(senses: &impl Serialize) -> String {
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

/// An answer for each of `bots`, or why the line is not one.
pub fn read(line: &str, door: &Door, bots: &[AgentId]) -> Result<Vec<Answer>, String> {
    let Ok(whole @ Json::Object(_)) = serde_json::from_str(line) else {
        let advice = if line.contains("NaN") || line.contains("Infinity") {
            "its numbers must be finite"
        } else {
            "write {} to do nothing, and notes to standard error"
        };
        return Err(format!("that is not a JSON object; {advice}"));
    };
    let fields = answer_fields(&whole, door.controls, door.team_key)?;
    let for_all = answer(&fields, door.controls)?;
    let mut answers: Vec<_> =
        bots.iter().map(|&agent| Answer { agent, ..for_all.clone() }).collect();

    let Some((key, members)) = door.team_key.and_then(|key| fields.get_key_value(key)) else {
        return Ok(answers);
    };
    let wrong = || format!("`{key}` must be a list of objects, each with an `id`");
    for member in members.as_array().ok_or_else(wrong)? {
        member.as_object().ok_or_else(wrong)?;
        let fields = answer_fields(member, door.controls, Some("id"))?;
        let id = fields.get("id").and_then(|id| whole_number(id)).ok_or_else(wrong)?;
        let own = answer(&fields, door.controls)?;
        // It may still have plans for a bot that it has lost.
        if let Ok(place) = bots.binary_search(&id) {
            let notes = own.notes.or_else(|| for_all.notes.clone());
            answers[place] = Answer { agent: id, act: own.act, notes };
        }
    }
    Ok(answers)
}

type Fields<'a> = BTreeMap<&'static str, &'a Json>;

fn fields_of<'a>(object: &'a Json, known: &[&'static str]) -> Result<Fields<'a>, String> {
    let mut fields = Fields::new();
    for (key, value) in object.as_object().into_iter().flatten() {
        if !value.is_null() {
            fields.insert(known[find("key", key, known.iter().copied())?], value);
        }
    }
    Ok(fields)
}

fn answer_fields<'a>(
    object: &'a Json,
    controls: &[Control],
    extra_key: Option<&'static str>,
) -> Result<Fields<'a>, String> {
    let keys = controls.iter().map(|control| control.key).chain(NOTE_KEYS).chain(extra_key);
    fields_of(object, &keys.collect::<Vec<_>>())
}

/// It is not yet for any bot.
fn answer(fields: &Fields, controls: &[Control]) -> Result<Answer, String> {
    let mut act = Act::default();
    for (Control { key, kind }, value) in controls.iter().zip(&mut act.0) {
        if let Some(written) = fields.get(key) {
            *value = control_value(*kind, written).map_err(|cause| format!("`{key}` {cause}"))?;
        }
    }
    let has_notes = NOTE_KEYS.iter().any(|key| fields.contains_key(key));
    let notes = if has_notes { Some(Arc::new(read_notes(fields)?)) } else { None };
    Ok(Answer { agent: 0, act, notes })
}

fn control_value(kind: ControlKind, written: &Json) -> Result<Value, &'static str> {
    let vector = || match numbers(written).as_deref() {
        Some(&[x, y]) if Vec2::new(x, y).length().is_finite() => Ok(Vec2::new(x, y)),
        _ => Err("must be two finite numbers, like [1, 0]"),
    };
    match kind {
        ControlKind::Stick => Ok(Value::Stick(Stick::new(vector()?))),
        ControlKind::Vector => Ok(Value::Vector(vector()?)),
        ControlKind::Button => written.as_bool().map(Value::button).ok_or("must be true or false"),
        ControlKind::Number => {
            whole_number(written).map(Value::Number).ok_or("must be a whole number")
        }
    }
}

fn numbers(list: &Json) -> Option<Vec<f32>> {
    list.as_array()?.iter().map(|number| Some(number.as_f64()? as f32)).collect()
}

/// A negative number is well formed, so it becomes one that names nothing, for the game to refuse.
fn whole_number(written: &Json) -> Option<u32> {
    let number = written.as_f64().filter(|number| number.fract() == 0.0)?;
    Some(if number < 0.0 { u32::MAX } else { number as u32 })
}

fn read_notes(fields: &Fields) -> Result<Notes, String> {
    let mut notes = Notes::default();
    if let Some(sentence) = fields.get("say") {
        notes = Notes::saying(sentence.as_str().ok_or("`say` must be text")?);
    }
    if let Some(values) = fields.get("values") {
        let values = values.as_object().ok_or(r#"`values` must be an object, like {"fear": 3}"#)?;
        for (name, value) in values.iter().take(notes::MOST_VALUES) {
            let value = one_line(&in_words(value), LONGEST_LABEL);
            notes.values.push((one_line(name, LONGEST_LABEL), value));
        }
    }
    if let Some(marks) = fields.get("marks") {
        let marks = marks.as_array().filter(|marks| marks.iter().all(Json::is_object));
        let marks = marks.ok_or(r#"`marks` must be a list of objects, like [{"at": [4, 2]}]"#)?;
        for mark in marks.iter().take(notes::MOST_MARKS) {
            notes.marks.push(read_mark(mark).map_err(|cause| format!("in `marks`, {cause}"))?);
        }
    }
    Ok(notes)
}

fn in_words(value: &Json) -> String {
    match value {
        Json::Null => "none".into(),
        Json::String(text) => text.clone(),
        Json::Number(number) if number.is_f64() => {
            let rounded = number.as_f64().map(|number| (number * 1e3).round() / 1e3 + 0.0);
            rounded.unwrap_or_default().to_string()
        }
        Json::Array(parts) => parts.iter().map(in_words).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn read_mark(mark: &Json) -> Result<Pointer, String> {
    let fields = fields_of(mark, &MARK_KEYS)?;
    let place = match fields.get("at").or(fields.get("offset")).map(|place| numbers(place)) {
        None => Vec3::ZERO,
        Some(written) => match written.as_deref() {
            Some(&[x, y]) => Vec3::new(x, y, 0.0),
            Some(&[x, y, z]) => Vec3::new(x, y, z),
            _ => return Err("a place must be two numbers, or three in space".into()),
        },
    };
    let radius = fields.get("radius").map_or(Some(0.0), |radius| radius.as_f64());
    let has_line = fields.get("line").map_or(Some(false), |line| line.as_bool());
    let tone = fields.get("tone").map_or("own".into(), |tone| in_words(tone));
    let label = fields.get("label").map(|label| in_words(label)).unwrap_or_default();
    Ok(Pointer {
        place: place.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST)),
        is_offset: !fields.contains_key("at"),
        radius: (radius.ok_or("`radius` must be a number")? as f32).clamp(0.0, FARTHEST),
        has_line: has_line.ok_or("`line` must be true or false")?,
        label: one_line(&label, LONGEST_LABEL),
        tone: TONES[find("tone", &tone, TONES.iter().map(|(name, _)| *name))?].1,
    })
}
