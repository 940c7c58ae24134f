//! The JSON that an outside survivor reads and writes. docs/survivor.md describes it.

use super::simulate::rounded;
use crate::common::error::find;
use crate::survivor::{Action, Area, Hands, Item, Senses};
use glam::Vec2;
use serde_json::{Value, json};

const KEYS: [&str; 7] = ["move", "face", "run", "grab", "use", "drop", "towards"];
/// No slot or item has this number, so the game refuses it.
const NOTHING: u32 = u32::MAX;

fn pair(point: Vec2) -> Value {
    json!(point.to_array().map(rounded))
}

fn area(area: &Area) -> Value {
    json!({"min": pair(area.min), "max": pair(area.max)})
}

fn item(item: &Item) -> Value {
    json!({"id": item.id, "kind": item.kind.name(), "strength": item.strength})
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

fn list<T>(all: &[T], each: impl Fn(&T) -> Value) -> Value {
    all.iter().map(each).collect()
}

pub fn question(senses: &Senses, towards: Option<Vec2>) -> Value {
    json!({
        "tick": senses.tick,
        "stage": senses.stage,
        "bounds": area(&senses.bounds),
        "pos": pair(senses.position),
        "facing": pair(senses.facing),
        "view_range": rounded(senses.view_range),
        "view_angle": rounded(senses.view_angle),
        "health": rounded(senses.health),
        "energy": rounded(senses.energy),
        "stamina": rounded(senses.stamina),
        "bitten": senses.bitten,
        "can_fire": senses.can_fire,
        "inventory": list(&senses.inventory, |slot| slot.as_ref().map_or(Value::Null, item)),
        "zombies": list(&senses.zombies, |it| json!({
            "id": it.id,
            "kind": it.breed.name(),
            "pos": pair(it.position),
            "vel": pair(it.velocity),
            "radius": rounded(it.radius),
            "health": it.health,
        })),
        "items": list(&senses.items, |it| with(item(&it.item), "pos", pair(it.position))),
        "houses": list(&senses.houses, |it| with(area(&it.area), "id", it.id.into())),
        "rooms": list(&senses.rooms, area),
        "purges": list(&senses.purges, |it| json!({
            "pos": pair(it.centre),
            "radius": rounded(it.radius),
            "at_tick": it.at_tick,
        })),
        "next_point": towards.map(|place| pair(senses.next_point(place))),
    })
}

/// The action, and any place that it asks the way to.
pub fn answer(line: &str) -> Result<(Action, Option<Vec2>), String> {
    let Ok(Value::Object(entries)) = serde_json::from_str(line) else {
        return Err(
            "that is not a JSON object; write {} to do nothing, and notes to standard error".into(),
        );
    };
    let (mut action, mut towards) = (Action::default(), None);
    for (key, value) in entries.iter().filter(|entry| !entry.1.is_null()) {
        let key = KEYS[find("key", key, KEYS.into_iter())?];
        let point = || {
            let numbers = serde_json::from_value(value.clone()).ok().map(Vec2::from_array);
            numbers
                .filter(|it| it.length().is_finite())
                .ok_or(format!("`{key}` must be two finite numbers, like [1, 0]"))
        };
        match key {
            "move" => action.movement = point()?,
            "face" => action.facing = point()?,
            "towards" => towards = Some(point()?),
            "run" => action.run = value.as_bool().ok_or("`run` must be true or false")?,
            _ => {
                let number = value.as_f64().filter(|it| it.fract() == 0.0);
                let number = number.ok_or(format!("`{key}` must be a whole number"))?;
                // A second thing for its hands in one tick makes both illegal.
                let number =
                    if number < 0.0 || action.hands.is_some() { NOTHING } else { number as u32 };
                action.hands = Some(match key {
                    "grab" => Hands::Grab(number),
                    "use" => Hands::Use(number as usize),
                    _ => Hands::Drop(number as usize),
                });
            }
        }
    }
    Ok((action, towards))
}
