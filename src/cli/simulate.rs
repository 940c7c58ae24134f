//! `mindcade sim`.

use super::Failure;
use super::args::{DEFAULT_SEED, Simulate};
use super::configure::{check_model, read_script};
use super::playing::Playing;
use crate::common::error::BadInput;
use crate::launch::{LAST_TICK, Recording};
use crate::sim::model_player::ModelPlayer;
use crate::sim::script::Script;
use crate::sim::{Agent, Output, Sim};
use serde_json::{Value, json};
use std::io;
use std::io::Write;
use std::time::Instant;

pub fn run(arguments: &Simulate, out: &mut impl Write) -> Result<(), Failure> {
    let launch = arguments.round.launch()?;
    let seed = arguments.round.seed.unwrap_or(DEFAULT_SEED);
    let mut script = read_script(arguments.input.as_deref(), &launch)?;
    check_model(arguments.player, &launch)?;
    let mut model = arguments.player.map(|model| ModelPlayer::new(model, seed));
    if model.is_some() {
        script = Script::new(launch.scene.params(), 1);
    }
    if let Some(path) = &arguments.record {
        super::replay::check_room(path)?;
    }
    let players = script.players();
    let mut given = Recording::of_script(launch.clone(), seed, script);
    let mut playing = Playing::new(launch.clone(), seed, players);
    if arguments.record.is_some() {
        playing = playing.recorded();
    }
    let mut micros = Vec::new();
    while !playing.sim.finished()
        && arguments.ticks.is_none_or(|ticks| u64::from(playing.sim.tick()) < ticks)
    {
        let tick = playing.sim.tick();
        playing.follow(&given);
        let input = match &mut model {
            Some(model) => model.input(playing.output.advice.take()),
            None => given.script.at(tick),
        };
        let input = playing.with_replies(input);
        if arguments.history {
            given.note_replies(tick, input.replies.as_ref());
        }
        if arguments.record.is_some() && tick == LAST_TICK {
            let cause = format!("a replay has at most {LAST_TICK} ticks");
            return Err(BadInput::new("--record", cause).into());
        }
        let start = arguments.timing.then(Instant::now);
        playing.step(&input);
        micros.extend(start.map(|start| start.elapsed().as_secs_f64() * 1e6));
        if arguments.trace.is_some_and(|every| playing.sim.tick().is_multiple_of(every)) {
            writeln!(out, "{}", trace(&*playing.sim, launch.scene.dimensions))?;
        }
    }
    // A round that a program has spoilt is the very one that its author wants to look at.
    if let Some(path) = &arguments.record {
        super::replay::save(&playing.take_replay(), path)?;
    }
    Failure::check(&*playing.sim, seed)?;

    let mut result = playing.result();
    if arguments.timing {
        result["tick_us"] = timing(micros);
    }
    if arguments.history {
        result["history"] = history(&given, playing.sim.tick());
    }
    if arguments.json || arguments.trace.is_some() {
        writeln!(out, "{result}")?;
    } else {
        table("", &result, out)?;
    }
    Failure::check_forfeits(&*playing.sim, seed)
}

/// Plays the round again on a timeline, and times seeks to ticks all over it.
fn history(given: &Recording, ticks: u32) -> Value {
    const SEEKS: u64 = 500;
    let Recording { seed, ref script, .. } = *given;
    let players = script.players();
    let mut launch = given.opening.clone();
    let (mut timeline, mut setup) = launch.start(seed, players);
    let mut most = 0;
    for tick in 0..ticks {
        if launch.follow(script.changes_at(tick)) {
            setup = launch.setup(seed, players).into();
        }
        timeline.step(&given.input_at(tick), &setup, &mut Output::default());
        most = timeline.bytes().max(most);
    }
    let [first, last] = timeline.span();
    let millis = (1..=SEEKS).map(|n| {
        let tick = n * 7919 % u64::from(last - first + 1);
        let start = Instant::now();
        timeline.seek(first + tick as u32, Some(players as u32));
        start.elapsed().as_secs_f64() * 1e3
    });
    json!({"from_tick": first, "megabytes": rounded(most as f64 / 1e6), "seek_ms": timing(millis.collect())})
}

pub fn rounded(number: impl Into<f64>) -> Value {
    // Adding zero turns -0 into 0.
    json!((number.into() * 1e3).round() / 1e3 + 0.0)
}

fn trace(sim: &dyn Sim, dimensions: usize) -> Value {
    let agent = |agent: Agent| {
        json!({
            "id": agent.id,
            "kind": agent.who.kind,
            "pos": agent.position.to_array().map(rounded)[..dimensions],
            "vel": agent.velocity.to_array().map(rounded)[..dimensions],
            "radius": rounded(agent.radius),
            "doing": agent.doing,
        })
    };
    json!({"tick": sim.tick(), "agents": sim.everyone().into_iter().map(agent).collect::<Vec<_>>()})
}

pub fn timing(mut times: Vec<f64>) -> Value {
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len().max(1) as f64;
    let percentile = |p: usize| {
        let rank = (times.len() * p).div_ceil(100).saturating_sub(1);
        rounded(times.get(rank).copied().unwrap_or(0.0))
    };
    json!({"mean": rounded(mean), "p50": percentile(50), "p99": percentile(99), "max": percentile(100)})
}

/// Prints the same facts as the JSON, a line each.
fn table(name: &str, value: &Value, out: &mut impl Write) -> io::Result<()> {
    match value {
        Value::Object(entries) => {
            let prefix =
                if matches!(name, "" | "metrics") { String::new() } else { format!("{name}.") };
            entries.iter().try_for_each(|(key, value)| table(&format!("{prefix}{key}"), value, out))
        }
        Value::String(text) => writeln!(out, "{name:<18} {text}"),
        Value::Null => writeln!(out, "{name:<18} none"),
        other => writeln!(out, "{name:<18} {other}"),
    }
}
