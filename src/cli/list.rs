//! `mindcade list`.

use crate::scenes::{self, Scene};
use crate::sim::params::{Kind, Param};
use serde_json::{Value, json};
use std::io::{self, Write};

fn level_names(scene: &Scene) -> Vec<String> {
    scene.levels().into_iter().map(|level| level.id).collect()
}

fn param_json(param: &Param) -> Value {
    let value = |number: f64| match param.kind {
        Kind::Number => json!(number),
        Kind::Switch => json!(number != 0.0),
        Kind::Count | Kind::Choice(_) => json!(number as u64),
    };
    let [default, min, max] = [param.default, param.min, param.max].map(value);
    let mut entry =
        json!({"name": param.name, "default": default, "min": min, "max": max, "help": param.help});
    if let Kind::Choice(names) = param.kind {
        entry["choices"] = json!(names);
    }
    entry
}

pub fn json(out: &mut impl Write) -> io::Result<()> {
    let entry = |scene: &&Scene| {
        let params: Vec<Value> = scene.params.iter().map(param_json).collect();
        json!({"name": scene.name, "title": scene.title, "levels": level_names(scene), "params": params})
    };
    writeln!(out, "{:#}", json!({"scenes": scenes::ALL.iter().map(entry).collect::<Vec<_>>()}))
}

pub fn table(out: &mut impl Write) -> io::Result<()> {
    for scene in scenes::ALL {
        writeln!(out, "{}: {}. {}", scene.name, scene.title, scene.pitch)?;
        writeln!(out, "  levels: {}\n", level_names(scene).join(", "))?;
        writeln!(out, "  {:<22} {:<8} {:<19} meaning", "parameter", "default", "range")?;
        for param in scene.params {
            let range = match param.kind {
                Kind::Count | Kind::Number => format!("{} to {}", param.min, param.max),
                Kind::Switch => "true, false".into(),
                Kind::Choice(names) => names.join(", "),
            };
            writeln!(
                out,
                "  {:<22} {:<8} {range:<19} {}",
                param.name,
                param.show(param.default),
                param.help
            )?;
        }
    }
    Ok(())
}
