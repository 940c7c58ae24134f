//! An outside program as a mind: asking it, and judging what comes back.

mod guard;
mod process;

pub use process::wait_for_all_to_end;

use crate::common::error::quoted;
use crate::scenes::Scene;
use crate::sim::outside::{Answer, Door, Entrant, Fault, Outsider, Wait, json};
use crate::sim::{AgentId, Sim};
use process::{Ending, LONGEST_LINE_BYTES, Process};
use std::ffi::OsString;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::task::Poll;
use std::time::{Duration, Instant};

const BRIEFLY: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct Command {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    /// How long it may take over each answer.
    pub patience: Duration,
    /// Whether what it writes to standard error is passed on to ours.
    pub is_heard: bool,
}

/// Splits a command at spaces, apart from those in quotes. No shell ever sees it.
pub fn split(command: &str) -> Result<Vec<OsString>, String> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
    match shlex::split(&command) {
        Some(words) if words.is_empty() => Err("the command is empty".into()),
        Some(words) => Ok(words.into_iter().map(OsString::from).collect()),
        None => Err("a quote in the command is never closed".into()),
    }
}

impl Command {
    pub fn entrant(self, scene: &'static Scene) -> Entrant {
        Arc::new(move || {
            let door = scene.door.expect("it has been seated");
            Box::new(Program { command: self.clone(), door, state: State::Unstarted })
        })
    }
}

/// One copy of a program, in one round.
struct Program {
    command: Command,
    door: &'static Door,
    state: State,
}

enum State {
    Unstarted,
    Running(Process, Question),
    /// The fault comes once the program has gone, and its last words have been read.
    Failing(Receiver<Fault>),
}

struct Question {
    bots: Vec<AgentId>,
    deadline: Instant,
    /// A line that was there before it was asked.
    early_line: Option<Vec<u8>>,
}

impl Outsider for Program {
    fn ask(&mut self, sim: &dyn Sim, bots: &[AgentId]) {
        let process = match std::mem::replace(&mut self.state, State::Unstarted) {
            State::Running(process, _) => Ok(process),
            _ => Process::start(&self.command),
        };
        self.state = match process {
            Ok(process) => {
                let early_line = process.lines.try_recv().ok();
                process.send((self.door.desktop.question)(sim, bots));
                let deadline = Instant::now() + self.command.patience;
                State::Running(process, Question { bots: bots.to_vec(), deadline, early_line })
            }
            Err(error) => {
                let (sender, fault) = std::sync::mpsc::channel();
                let cause = format!("{} could not be started: {error}", self.name());
                _ = sender.send(Fault::new(&cause, ""));
                State::Failing(fault)
            }
        };
    }

    fn answer(&mut self, wait: Wait) -> Poll<Result<Vec<Answer>, Fault>> {
        let longest = if wait == Wait::Briefly { BRIEFLY } else { self.command.patience };
        let (process, question) = match &mut self.state {
            State::Running(process, question) => (process, question),
            State::Failing(fault) => {
                return fault
                    .recv_timeout(longest)
                    .map_or(Poll::Pending, |fault| Poll::Ready(Err(fault)));
            }
            State::Unstarted => unreachable!("it is asked first"),
        };

        let time_left = question.deadline.saturating_duration_since(Instant::now());
        let is_early = question.early_line.is_some();
        let line = match question.early_line.take() {
            Some(line) => Ok(line),
            None => process.lines.recv_timeout(time_left.min(longest)),
        };
        let ending = match line.map(|line| read(&line, is_early, self.door, &question.bots)) {
            Ok(Ok(answers)) => return Poll::Ready(Ok(answers)),
            Ok(Err(cause)) => Ending::Faulty(cause),
            Err(RecvTimeoutError::Timeout) if time_left > longest => return Poll::Pending,
            Err(RecvTimeoutError::Timeout) => Ending::Faulty(format!(
                "gave no answer in {} s; it must read a line, write a line and flush it, in each tick",
                self.command.patience.as_secs_f32()
            )),
            Err(RecvTimeoutError::Disconnected) => Ending::ClosedItsOutput,
        };
        if let State::Running(process, _) = std::mem::replace(&mut self.state, State::Unstarted) {
            self.state = State::Failing(process.fail(self.name(), ending));
        }
        Poll::Pending
    }
}

impl Program {
    fn name(&self) -> String {
        quoted(&self.command.words[0].to_string_lossy())
    }
}

fn read(line: &[u8], is_early: bool, door: &Door, bots: &[AgentId]) -> Result<Vec<Answer>, String> {
    if line.len() as u64 == LONGEST_LINE_BYTES {
        return Err(format!("wrote a line over the limit of {LONGEST_LINE_BYTES} bytes"));
    }
    let line = String::from_utf8_lossy(line);
    let line = line.trim_start_matches('\u{feff}').trim();
    let answers = json::read(line, door, bots);
    let answers = answers.map_err(|cause| format!("wrote {}: {cause}", quoted(line)))?;
    // Each later answer would be taken for the wrong tick's.
    if is_early {
        return Err(format!(
            "wrote {} before it was asked; it must write exactly one line for each that it reads",
            quoted(line)
        ));
    }
    Ok(answers)
}
