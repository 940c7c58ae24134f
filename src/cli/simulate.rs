//! `mindcade sim`.

use super::Failure;
use super::args::{DEFAULT_SEED, Simulate, read_script};
use crate::sim::{Agent, Output, Sim};
use serde_json::{Map, Value, json};
use std::io::{self, Write};
use std::time::Instant;

pub fn run(arguments: &Simulate, out: &mut impl Write) -> Result<(), Failure> {
    let (launch, seed) = (arguments.round.launch()?, arguments.round.seed.unwrap_or(DEFAULT_SEED));
    let (script, players) = read_script(arguments.input.as_deref())?;
    let mut sim = (launch.scene.start)(&launch.setup(seed, players));
    let (mut output, mut micros) = (Output::default(), Vec::new());
    while !sim.finished() && arguments.ticks.is_none_or(|ticks| u64::from(sim.tick()) < ticks) {
        let (input, start) = (script.at(sim.tick()), arguments.timing.then(Instant::now));
        sim.step(&input, &mut output);
        micros.extend(start.map(|start| start.elapsed().as_secs_f64() * 1e6));
        output.events.clear();
        if arguments.trace.is_some_and(|every| sim.tick().is_multiple_of(every)) {
            writeln!(out, "{}", trace(&*sim))?;
        }
    }

    let report = sim.report();
    let metrics: Map<_, _> =
        report.metrics.into_iter().map(|(name, n)| (name, rounded(n))).collect();
    let mut result = json!({
        "scene": launch.scene.name,
        "level": launch.level.id,
        "seed": seed,
        "ticks": sim.tick(),
        "hash": format!("{:016x}", sim.hash()),
        "finished": sim.finished(),
        "winner": report.winner,
        "metrics": metrics,
    });
    if arguments.timing {
        result["tick_us"] = timing(micros);
    }
    if arguments.json || arguments.trace.is_some() {
        Ok(writeln!(out, "{result}")?)
    } else {
        Ok(table("", &result, out)?)
    }
}

fn rounded(number: impl Into<f64>) -> Value {
    // Adding zero turns -0 into 0.
    json!((number.into() * 1e3).round() / 1e3 + 0.0)
}

fn trace(sim: &dyn Sim) -> Value {
    let agent = |agent: Agent| {
        json!({
            "id": agent.id,
            "kind": agent.who.kind,
            "pos": agent.position.to_array().map(rounded),
            "vel": agent.velocity.to_array().map(rounded),
            "radius": rounded(agent.radius),
            "doing": agent.doing,
        })
    };
    json!({"tick": sim.tick(), "agents": sim.agents().into_iter().map(agent).collect::<Vec<_>>()})
}

fn timing(mut micros: Vec<f64>) -> Value {
    micros.sort_by(f64::total_cmp);
    let mean = micros.iter().sum::<f64>() / micros.len().max(1) as f64;
    let percentile = |p: usize| {
        let rank = (micros.len() * p).div_ceil(100).saturating_sub(1);
        rounded(micros.get(rank).copied().unwrap_or(0.0))
    };
    json!({"mean": rounded(mean), "p50": percentile(50), "p99": percentile(99), "max": percentile(100)})
}

/// Prints the same facts as the JSON, a line each.
fn table(name: &str, value: &Value, out: &mut impl Write) -> io::Result<()> {
    match value {
        Value::Object(entries) => {
            let prefix = if name == "tick_us" { "tick_us." } else { "" };
            entries.iter().try_for_each(|(key, value)| table(&format!("{prefix}{key}"), value, out))
        }
        Value::String(text) => writeln!(out, "{name:<18} {text}"),
        Value::Null => writeln!(out, "{name:<18} none"),
        other => writeln!(out, "{name:<18} {other}"),
    }
}
