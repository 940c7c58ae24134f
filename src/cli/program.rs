//! An outside program as the survivor: starting it, talking to it, and making sure that it ends.

use super::protocol;
use crate::common::error::quoted;
use crate::mind::entrant::Entrant;
use crate::survivor::{Action, Senses};
use glam::Vec2;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

const LONGEST_LINE: u64 = 65_536;
/// After its input ends, it has this long to finish by itself.
const GRACE: Duration = Duration::from_millis(500);

/// `words` are the program and its arguments. It is started at the first tick of each round.
pub fn entrant(words: Vec<OsString>, patience: Duration) -> Entrant {
    Entrant::new(move || {
        let (words, mut running) = (words.clone(), None::<Program>);
        Box::new(move |senses| {
            let started = running.take().map_or_else(|| Program::start(&words), Ok);
            // After a failure it is not put back, and so is ended at once.
            let answered = started
                .map_err(|error| format!("could not be started: {error}"))
                .and_then(|mut program| {
                    let action = program.ask(senses, patience)?;
                    running = Some(program);
                    Ok(action)
                });
            answered.map_err(|cause| format!("{} {cause}", quoted(&words[0].to_string_lossy())))
        })
    })
}

struct Program {
    child: Child,
    /// Ends all that the program has started, once its own input closes.
    watchdog: Option<Child>,
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    /// The place that its last answer asked the way to.
    towards: Option<Vec2>,
}

/// Puts `command` in a process group whose leader kills the group when a pipe from us closes. That
/// happens however we end, even by a signal that cannot be caught.
#[cfg(unix)]
fn guard(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let watchdog =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    command.process_group(watchdog.id() as i32);
    Ok(Some(watchdog))
}

#[cfg(not(unix))]
fn guard(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

impl Program {
    fn start(words: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut watchdog = guard(&mut command)?;
        let mut child = command.spawn().inspect_err(|_| _ = watchdog.as_mut().map(Child::wait))?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (questions, asked) = mpsc::channel::<String>();
        // It holds one line at most, so a program that babbles cannot fill the memory.
        let (answered, answers) = mpsc::sync_channel(1);
        // Threads do the writing and the reading, since either can block for ever.
        thread::spawn(move || {
            for question in asked {
                // If it has stopped reading, what it wrote before that says more than the error.
                _ = input.write_all(question.as_bytes());
            }
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                _ = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
                if line.is_empty() || answered.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, watchdog, questions: Some(questions), answers, towards: None })
    }

    fn ask(&mut self, senses: &Senses, patience: Duration) -> Result<Action, String> {
        let question = format!("{}\n", protocol::question(senses, self.towards));
        // Each later answer would be taken for the wrong tick's.
        let unasked = self.answers.try_recv().ok();
        let is_unasked = unasked.is_some();
        self.questions.iter().for_each(|questions| _ = questions.send(question.clone()));
        let line = match unasked.map_or_else(|| self.answers.recv_timeout(patience), Ok) {
            Ok(line) if line.len() as u64 == LONGEST_LINE => {
                return Err(format!("wrote a line over the limit of {LONGEST_LINE} bytes"));
            }
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                let seconds = patience.as_secs_f32();
                return Err(format!(
                    "gave no answer in {seconds} s; it must read a line, write a line and flush it, in each tick"
                ));
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(match self.wait_briefly() {
                    Some(status) => format!("exited before it answered ({status})"),
                    None => "closed its output before it answered".into(),
                });
            }
        };
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        let action;
        (action, self.towards) =
            protocol::answer(line).map_err(|cause| format!("wrote {}: {cause}", quoted(line)))?;
        if is_unasked {
            return Err(format!(
                "wrote {} before it was asked; it must write exactly one line for each that it reads",
                quoted(line)
            ));
        }
        Ok(action)
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < GRACE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.questions = None;
        self.wait_briefly();
        // These fail only if it has gone already. Waiting for the watchdog closes its pipe.
        _ = self.child.kill();
        _ = self.child.wait();
        _ = self.watchdog.as_mut().map(Child::wait);
    }
}
