//! An outside program as a mind: starting it, talking to it, and making sure that it ends.

use crate::common::error::quoted;
use crate::mind::entrant::Entrant;
use crate::mind::entrant::json::{Accept, Program};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

const LONGEST_LINE_BYTES: u64 = 65_536;
/// After its input ends, a program has this long to finish by itself.
const GRACE: Duration = Duration::from_millis(500);

/// `words` are the program and its arguments. It may take `patience` over each answer.
pub fn entrant(words: Vec<OsString>, patience: Duration) -> Entrant {
    Entrant::program(move || OutsideProgram { words: words.clone(), patience, process: None })
}

/// A program in one round.
struct OutsideProgram {
    words: Vec<OsString>,
    patience: Duration,
    /// It is started at the first question, since some rounds are set up and never played.
    process: Option<Process>,
}

impl Program for OutsideProgram {
    fn exchange(&mut self, question: &str, accept: Accept) -> Result<(), String> {
        let blame = |cause| format!("{} {cause}", quoted(&self.words[0].to_string_lossy()));
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.words)
                .map_err(|error| blame(format!("could not be started: {error}")))?,
        };
        // After a failure the process is not put back, and so is ended at once.
        process.ask(question, self.patience, accept).map_err(blame)?;
        self.process = Some(process);
        Ok(())
    }
}

struct Process {
    child: Child,
    /// Ends all that the program has started, once its own input closes.
    watchdog: Option<Child>,
    /// Dropping this closes the program's input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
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

/// Writes on a thread of its own, since a program that does not read would block us for ever.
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

/// Reads on a thread of its own, so that waiting for an answer can time out.
fn spawn_reader(output: ChildStdout) -> Receiver<Vec<u8>> {
    // It holds one line at most, so a program that babbles cannot fill the memory.
    let (sender, answers) = mpsc::sync_channel(1);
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
    answers
}

impl Process {
    fn start(words: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut watchdog = guard(&mut command)?;
        let mut child = command.spawn().inspect_err(|_| _ = watchdog.as_mut().map(Child::wait))?;
        let questions = spawn_writer(child.stdin.take().expect("it is piped"));
        let answers = spawn_reader(child.stdout.take().expect("it is piped"));
        Ok(Self { child, watchdog, questions: Some(questions), answers })
    }

    fn ask(&mut self, question: &str, patience: Duration, accept: Accept) -> Result<(), String> {
        // If a line is already waiting, each later answer would be taken for the wrong tick's.
        let early_line = self.answers.try_recv().ok();
        let is_early = early_line.is_some();
        if let Some(questions) = &self.questions {
            _ = questions.send(format!("{question}\n"));
        }
        let line = match early_line {
            Some(line) => line,
            None => self.wait_for_line(patience)?,
        };
        if line.len() as u64 == LONGEST_LINE_BYTES {
            return Err(format!("wrote a line over the limit of {LONGEST_LINE_BYTES} bytes"));
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        accept(line).map_err(|cause| format!("wrote {}: {cause}", quoted(line)))?;
        if is_early {
            return Err(format!(
                "wrote {} before it was asked; it must write exactly one line for each that it reads",
                quoted(line)
            ));
        }
        Ok(())
    }

    fn wait_for_line(&mut self, patience: Duration) -> Result<Vec<u8>, String> {
        self.answers.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => format!(
                "gave no answer in {} s; it must read a line, write a line and flush it, in each tick",
                patience.as_secs_f32()
            ),
            RecvTimeoutError::Disconnected => match self.wait_briefly() {
                Some(status) => format!("exited before it answered ({status})"),
                None => "closed its output before it answered".into(),
            },
        })
    }

    /// Gives the program a moment to exit, and returns its status if it does.
    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < GRACE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.questions = None;
        self.wait_briefly();
        // These fail only if it has gone already. Waiting for the watchdog closes its pipe.
        _ = self.child.kill();
        _ = self.child.wait();
        _ = self.watchdog.as_mut().map(Child::wait);
    }
}
