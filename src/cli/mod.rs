//! The command line.

mod args;
mod check;
mod display;
mod list;
mod path;
mod program;
mod replay;
mod simulate;
mod tables;
mod tournament;

use crate::app::{Kiosk, Remarks, Start, window};
use crate::common::error::BadInput;
use crate::mind::entrant::Entrant;
use crate::sim::Sim;
use args::{Arguments, Command};
use clap::Parser;
use std::io;
use std::io::{BufWriter, Write};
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
    /// Whatever stopped a round: its entrant, or else its brain file.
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

pub fn run(entrant: Option<Entrant>) -> ExitCode {
    crate::platform::host::attach_to_terminal();
    let mut out = BufWriter::new(io::stdout());
    let watching = || {
        let scene =
            crate::scenes::ALL.iter().find(|scene| scene.takes_entrants() && entrant.is_some())?;
        Arguments::parse_from(["mindcade", "play", scene.name, "--watch"]).command
    };
    let mut command = Arguments::parse().command.or_else(watching);
    if let Some(round) = command.as_mut().and_then(Command::round) {
        round.entrant = entrant;
    }
    let result = execute(command, &mut out);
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
        Some(Command::Shot(arguments)) => display::shot(arguments),
        Some(Command::Path(arguments)) => path::run(&arguments, out),
        Some(Command::Check { files }) => check::run(&files, out),
    }
}

fn play(start: Start) -> Result<(), Failure> {
    display::open(|| window::play(start, Remarks::default()))
}
