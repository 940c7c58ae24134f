//! A running program's three pipes, and its end. All waiting is done on other threads.

use super::guard::{self, Guard};
use crate::sim::outside::Fault;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, thread};

pub const LONGEST_LINE_BYTES: u64 = 1_000_000;
const KEPT_ERROR_BYTES: usize = 4096;
/// After its input ends, a program has this long to finish by itself.
const GRACE: Duration = Duration::from_millis(500);

/// The threads that are seeing programs out.
static ENDING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Gives every program that has been dropped its time to finish.
pub fn wait_for_all_to_end() {
    let ending = std::mem::take(&mut *ENDING.lock().unwrap_or_else(PoisonError::into_inner));
    for thread in ending {
        _ = thread.join();
    }
}

fn in_background(end: impl FnOnce() + Send + 'static) {
    let mut ending = ENDING.lock().unwrap_or_else(PoisonError::into_inner);
    ending.retain(|thread| !thread.is_finished());
    ending.push(thread::spawn(end));
}

pub struct Process {
    /// Dropping this closes the program's input.
    questions: Sender<String>,
    pub lines: Receiver<Vec<u8>>,
    /// `None` once it is on its way out.
    body: Option<Body>,
}

struct Body {
    child: Child,
    guard: Guard,
    /// The end of its standard error, once that has closed.
    errors: Receiver<String>,
}

pub enum Ending {
    /// With words that follow its name.
    Faulty(String),
    ClosedItsOutput,
}

impl Process {
    pub fn start(wanted: &super::Command) -> io::Result<Self> {
        let mut command = Command::new(&wanted.words[0]);
        command.args(&wanted.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, guard) = guard::spawn(&mut command)?;
        let questions = spawn_writer(child.stdin.take().expect("it is piped"));
        let lines = spawn_reader(child.stdout.take().expect("it is piped"));
        let errors = spawn_listener(child.stderr.take().expect("it is piped"), wanted.is_heard);
        Ok(Self { questions, lines, body: Some(Body { child, guard, errors }) })
    }

    pub fn send(&self, question: String) {
        _ = self.questions.send(question + "\n");
    }

    /// Ends it, and then tells what was wrong with it.
    pub fn fail(mut self, name: String, ending: Ending) -> Receiver<Fault> {
        let mut body = self.body.take().expect("it ends only once");
        let (sender, fault) = mpsc::channel();
        in_background(move || {
            let cause = match ending {
                Ending::Faulty(cause) => cause,
                Ending::ClosedItsOutput => match body.wait_briefly() {
                    Some(status) => format!("exited before it answered ({status})"),
                    None => "closed its output before it answered".into(),
                },
            };
            let errors = body.kill();
            // Its pipes stay open until now, or it would complain of that in place of its real fault.
            drop(self);
            _ = sender.send(Fault::new(&format!("{name} {cause}"), &errors));
        });
        fault
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut body) = self.body.take() {
            in_background(move || {
                body.wait_briefly();
                body.kill();
            });
        }
    }
}

impl Body {
    /// Gives the program a moment to exit, and returns its status if it does.
    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < GRACE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok()?
    }

    /// Returns the end of its standard error.
    fn kill(mut self) -> String {
        // These fail only if it has gone already.
        _ = self.child.kill();
        _ = self.child.wait();
        drop(self.guard);
        self.errors.recv_timeout(GRACE).unwrap_or_default()
    }
}

/// A program that does not read would otherwise block us for ever.
fn spawn_writer(mut input: ChildStdin) -> Sender<String> {
    let (sender, questions) = mpsc::channel::<String>();
    thread::spawn(move || {
        for question in questions {
            // If it has stopped reading, what it wrote before that says more than the error.
            _ = input.write_all(question.as_bytes());
        }
    });
    sender
}

fn spawn_reader(output: ChildStdout) -> Receiver<Vec<u8>> {
    // It holds one line at most, so a program that babbles cannot fill the memory.
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut output = BufReader::new(output);
        loop {
            let mut line = Vec::new();
            _ = output.by_ref().take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line);
            if line.is_empty() || sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

fn spawn_listener(mut errors: ChildStderr, is_heard: bool) -> Receiver<String> {
    let (sender, last) = mpsc::channel();
    thread::spawn(move || {
        let mut kept = VecDeque::<u8>::new();
        let mut piece = [0; KEPT_ERROR_BYTES];
        while let Ok(length @ 1..) = errors.read(&mut piece) {
            if is_heard {
                _ = io::stderr().write_all(&piece[..length]);
            }
            kept.extend(&piece[..length]);
            kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
        }
        _ = sender.send(String::from_utf8_lossy(kept.make_contiguous()).into_owned());
    });
    last
}
