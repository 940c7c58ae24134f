//! `mindcade replay`, and the forms of `mindcade play` that open at a moment.

use super::args::{DEFAULT_SEED, Round, When};
use super::configure::read_script;
use super::playing::Playing;
use super::{Failure, warn};
use crate::app::{Link, Start};
use crate::common::error::{BadInput, find};
use crate::files::text::Source;
use crate::launch::{Launch, Moment, Recording, Replay};
use crate::sim::AgentId;
use std::io::Write;
use std::path::Path;

fn read(path: &Path, tick: Option<u32>) -> Result<Replay, BadInput> {
    let source = Source::read(path)?;
    if !Replay::is_in(&source) {
        // If it is not even TOML, that is the better thing to report.
        crate::files::document::Document::parse(&source)?;
        return Err(BadInput::new(
            source.name,
            "this is not a replay; `sim --record FILE` makes one",
        ));
    }
    let replay = Replay::parse(&source)?;
    if tick > Some(replay.ticks) {
        return Err(BadInput::new("--tick", format!("this replay ends at tick {}", replay.ticks)));
    }
    if let Some(warning) = replay.warning() {
        warn(BadInput::new(source.name, warning));
    }
    Ok(replay)
}

/// A new replay may take the place of an old one, but of nothing else.
pub fn check_room(path: &Path) -> Result<(), BadInput> {
    let is_taken = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if is_taken && !Source::read(path).is_ok_and(|source| Replay::is_in(&source)) {
        let cause =
            "this file is not a replay, and `--record` would overwrite it; choose another name";
        return Err(BadInput::new(path.display().to_string(), cause));
    }
    Ok(())
}

/// The text of its file, unless that would be too large to open again.
pub fn text_of(replay: &Replay) -> Option<String> {
    let text = (!replay.recording.is_too_large()).then(|| replay.text())?;
    Source::decode("", text.as_bytes()).is_ok().then_some(text)
}

pub fn save(replay: &Replay, path: &Path) -> Result<(), Failure> {
    let cause = "its programs answered more than a replay can hold; record a shorter round";
    let text = text_of(replay).ok_or(BadInput::new(path.display().to_string(), cause))?;
    std::fs::write(path, text).map_err(Failure::writing(path))
}

pub fn json(path: &Path, tick: Option<u32>, out: &mut impl Write) -> Result<(), Failure> {
    let replay = read(path, tick)?;
    let recording = &replay.recording;
    let mut playing =
        Playing::new(recording.opening.clone(), recording.seed, recording.script.players());
    while !playing.sim.finished() && playing.sim.tick() < tick.unwrap_or(replay.ticks) {
        playing.follow(recording);
        playing.step(&recording.input_at(playing.sim.tick()));
    }
    Failure::check(&*playing.sim, recording.seed)?;
    if let Some(warning) = replay.mismatch(&*playing.sim).filter(|_| tick.is_none()) {
        warn(BadInput::new(path.display().to_string(), warning));
    }
    writeln!(out, "{}", playing.result())?;
    Failure::check_forfeits(&*playing.sim, recording.seed)
}

pub fn start(path: &Path, when: When) -> Result<Start, BadInput> {
    let mut replay = read(path, when.tick)?;
    check_kind(
        &when,
        &replay.recording.launch_at(when.tick.unwrap_or(0)),
        replay.recording.script.players(),
    )?;
    replay.moment.tick = when.tick.or(replay.moment.tick);
    replay.moment.bot = when.bot.or(replay.moment.bot);
    Ok(Start::Replay(replay.into()))
}

pub fn start_of_play(
    round: &Round,
    [watch, xray]: [bool; 2],
    when: When,
    input: Option<&Path>,
) -> Result<Start, BadInput> {
    let launch = round.launch()?;
    let script = read_script(input, &launch)?;
    let players =
        if input.is_some() || when.tick.is_some() { script.players() } else { usize::from(!watch) };
    launch.check_seats(players).map_err(|cause| BadInput::new("play", cause))?;
    check_kind(&when, &launch, players)?;
    let moment = Moment { tick: when.tick, bot: when.bot };
    if input.is_none() {
        return Ok(Start::Round(Link { launch, seed: round.seed, watch, xray, moment }.into()));
    }
    let recording = Recording::of_script(launch, round.seed.unwrap_or(DEFAULT_SEED), script);
    // A blank name opens whichever bot the X-ray would.
    let bot = moment.bot.or(xray.then(String::new));
    Ok(Start::Replay(Replay::unplayed(recording, Moment { bot, ..moment }).into()))
}

/// Refuses a kind of bot that the round does not have. An id may be given out later, so it passes.
fn check_kind(when: &When, launch: &Launch, players: usize) -> Result<(), BadInput> {
    let Some(name) = when.bot.as_ref().filter(|name| name.trim().parse::<AgentId>().is_err())
    else {
        return Ok(());
    };
    let bots = launch.scene.start(&launch.setup(DEFAULT_SEED, players)).agents();
    let kinds = bots.iter().filter(|agent| agent.player.is_none()).map(|bot| bot.who.kind);
    find("kind of bot", name, kinds).map(drop).map_err(|cause| BadInput::new("--bot", cause))
}
