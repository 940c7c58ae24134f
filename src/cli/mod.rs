//! The command line.

mod args;
mod check;
mod configure;
mod display;
mod league;
mod list;
mod path;
mod playing;
mod program;
mod replay;
mod serve;
mod simulate;
mod tables;
mod tournament;

use crate::app::{Kiosk, Remarks, Start, window};
use crate::common::error::BadInput;
use crate::sim::Sim;
use crate::sim::outside::Entrant;
use args::{Arguments, Command};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use std::io;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A wrong call or bad files, one a line.
    #[error("{}", .0.iter().map(BadInput::to_string).collect::<Vec<_>>().join("\nerror: "))]
    BadInput(Vec<BadInput>),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl From<BadInput> for Failure {
    fn from(error: BadInput) -> Self {
        Self::BadInput(vec![error])
    }
}

impl Failure {
    fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Other(format!("{}: cannot write it: {error}", path.display()))
    }

    /// A round with a forfeit has a result, but it is not the one that was wanted.
    fn check_forfeits(sim: &dyn Sim, seed: u64) -> Result<(), Self> {
        let forfeits = sim.roll().forfeits.iter();
        let words: Vec<_> = forfeits.map(|forfeit| playing::forfeit_words(seed, forfeit)).collect();
        if words.is_empty() { Ok(()) } else { Err(Self::Other(words.join("\nerror: "))) }
    }

    /// What was wrong with the brain file, if that stopped a round.
    fn check(sim: &dyn Sim, seed: u64) -> Result<(), Self> {
        let failure = |cause| Self::Other(BadInput::new(format!("seed {seed}"), cause).to_string());
        sim.failure().map(failure).map_or(Ok(()), Err)
    }

    /// Tells the user, and gives the exit status.
    fn report(&self) -> u8 {
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return 0;
        }
        // If even standard error is closed, there is nobody left to tell.
        _ = writeln!(io::stderr(), "error: {self}");
        if matches!(self, Self::BadInput(_)) { 2 } else { 1 }
    }
}

/// Tells of something that is surely not what was meant, but that does not stop the command.
fn warn(warning: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "warning: {warning}");
}

/// It draws only if standard error is a terminal.
fn progress_bar(rounds: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds, {eta} left");
    ProgressBar::new(rounds).with_style(style.expect("a valid template"))
}

/// `entrant` is the survivor of a Rust program that runs this command line.
pub fn run(entrant: Option<Entrant>) -> ExitCode {
    crate::platform::host::attach_to_terminal();
    let mut out = BufWriter::new(io::stdout());
    let watching = || {
        entrant.as_ref()?;
        Arguments::parse_from(["mindcade", "play", args::SURVIVOR_SCENE, "--watch"]).command
    };
    let mut command = Arguments::parse().command.or_else(watching);
    if let Some(round) = command.as_mut().and_then(Command::round) {
        round.entrant = entrant;
    }
    let result = execute(command, &mut out);
    program::wait_for_all_to_end();
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}

fn execute(command: Option<Command>, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        None => play(Start::Menu),
        Some(Command::Tour) => play(Start::Tour),
        Some(Command::Kiosk { settings }) => play(Start::Kiosk(Kiosk::find(settings.as_deref())?)),
        Some(Command::Play { round, watch, xray, moment, input }) => {
            play(replay::start_of_play(&round, [watch, xray], moment, input.as_deref())?)
        }
        Some(Command::Replay { file, moment, json: false }) => play(replay::start(&file, moment)?),
        Some(Command::Replay { file, moment, json: true }) => replay::json(&file, moment.tick, out),
        Some(Command::List { json: true }) => Ok(list::json(out)?),
        Some(Command::List { json: false }) => Ok(list::table(out)?),
        Some(Command::Sim(arguments)) => simulate::run(&arguments, out),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments, out),
        Some(Command::League(arguments)) => league::run(&arguments, out),
        Some(Command::Serve(arguments)) => serve::run(&arguments, out),
        Some(Command::Shot(arguments)) => display::shot(arguments),
        Some(Command::Path(arguments)) => path::run(&arguments, out),
        Some(Command::Check { files }) => check::run(&files, out),
    }
}

fn play(start: Start) -> Result<(), Failure> {
    display::open(|| window::play(start, Remarks::default()))
}
