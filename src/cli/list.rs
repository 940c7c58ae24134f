//! `mindcade list`.

use crate::common::params::{Kind, Param};
use crate::mind::brain::{Leaf, Role};
use crate::mind::senses::Sense;
use crate::scenes;
use crate::scenes::Scene;
use serde_json::{Value, json};
use std::io;
use std::io::Write;

fn level_names(scene: &Scene) -> Vec<String> {
    scene.levels().into_iter().map(|level| level.id).collect()
}

pub fn value_json(param: &Param, number: f64) -> Value {
    match param.kind {
        Kind::Number => json!(number),
        Kind::Switch => json!(number != 0.0),
        Kind::Count | Kind::Choice(_) => json!(number as u64),
    }
}

fn param_json(param: &Param) -> Value {
    let [default, min, max] = [param.default, param.min, param.max].map(|n| value_json(param, n));
    let mut entry =
        json!({"name": param.name, "default": default, "min": min, "max": max, "help": param.help});
    if let Kind::Choice(names) = param.kind {
        entry["choices"] = json!(names);
    }
    entry
}

fn leaf_json(leaf: &Leaf) -> Value {
    let kind = if leaf.role == Role::State { "action" } else { leaf.role.name() };
    json!({"name": leaf.name, "kind": kind, "state": leaf.role == Role::State, "help": leaf.help})
}

/// The numbers that a brain file can read, and then the rest of what a mind is told.
fn senses(scene: &Scene) -> impl Iterator<Item = (&Sense, bool)> {
    let is_a_reading =
        |sense: &Sense| scene.readings.iter().any(|reading| reading.name == sense.name);
    let rest = scene.senses.iter().filter(move |sense| !is_a_reading(sense));
    scene.readings.iter().map(|reading| (reading, true)).chain(rest.map(|sense| (sense, false)))
}

fn sense_json((sense, in_expressions): (&Sense, bool)) -> Value {
    json!({"name": sense.name, "help": sense.help, "in_expressions": in_expressions})
}

pub fn json(out: &mut impl Write) -> io::Result<()> {
    let entry = |scene: &&Scene| {
        json!({
            "name": scene.name,
            "title": scene.title,
            "levels": level_names(scene),
            "params": scene.params().iter().map(param_json).collect::<Value>(),
            "leaves": scene.leaves.iter().map(leaf_json).collect::<Value>(),
            "senses": senses(scene).map(sense_json).collect::<Value>(),
        })
    };
    writeln!(out, "{:#}", json!({"scenes": scenes::ALL.iter().map(entry).collect::<Vec<_>>()}))
}

pub fn table(out: &mut impl Write) -> io::Result<()> {
    for (index, scene) in scenes::ALL.iter().enumerate() {
        let gap = if index > 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}: {}. {}", scene.name, scene.title, scene.pitch)?;
        writeln!(out, "  levels: {}\n", level_names(scene).join(", "))?;
        writeln!(out, "  {:<22} {:<8} {:<19} meaning", "parameter", "default", "range")?;
        for param in scene.params() {
            let Param { name, help, .. } = param;
            let default = param.show(param.default);
            writeln!(out, "  {name:<22} {default:<8} {:<19} {help}", param.range())?;
        }
        if !scene.leaves.is_empty() {
            writeln!(out, "\n  {:<22} {:<14} meaning", "brain leaf", "kind")?;
        }
        for Leaf { name, role, help, .. } in scene.leaves {
            writeln!(out, "  {name:<22} {:<14} {help}", role.name())?;
        }
        let mut section = None;
        for (Sense { name, help }, in_expressions) in senses(scene) {
            if section.replace(in_expressions) != Some(in_expressions) {
                let heading =
                    if in_expressions { "sense in expressions" } else { "sense in code only" };
                writeln!(out, "\n  {heading:<22} meaning")?;
            }
            writeln!(out, "  {name:<22} {help}")?;
        }
    }
    Ok(())
}
