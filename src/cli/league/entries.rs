//! Finding a league's entries, and setting aside those that cannot play.

use crate::cli::args::League;
use crate::cli::configure::Outside;
use crate::cli::{program, warn};
use crate::common::error::{BadInput, quoted};
use crate::files::text::Source;
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::sim::hash::hash_of;
use crate::sim::outside::Entrant;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

const MOST_ENTRIES: usize = 500;
const BRAIN_ENDING: &str = "toml";

pub struct Entry {
    /// Where it came from.
    pub file: String,
    pub brain: BrainFile,
    /// For a program.
    pub entrant: Option<Entrant>,
    /// It changes if the entry does, as far as we can see.
    pub hash: u64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct SetAside {
    pub file: String,
    pub error: String,
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.brain.name
    }

    pub fn join(&self, launch: &mut Launch) -> Result<(), BadInput> {
        match self.entrant.clone() {
            Some(entrant) => launch.add_program(self.brain.clone(), entrant),
            None => launch.add_guest(self.brain.clone()),
        }
    }
}

/// The command for each ending of a file's name, in lower case.
type Runners = BTreeMap<String, Vec<OsString>>;

/// The entries come in order of name, so that the order in which they were given cannot matter.
pub fn gather(
    arguments: &League,
    launch: &Launch,
) -> Result<(Vec<Entry>, Vec<SetAside>), BadInput> {
    let runners = read_runners(&arguments.run)?;
    let files = list_files(arguments.entries.iter().chain(&arguments.round.brain), &runners)?;
    let mut flagged = arguments.round.outsiders(launch.scene, false)?;
    if files.len() + flagged.len() > MOST_ENTRIES {
        return Err(too_many());
    }

    let mut candidates = Vec::new();
    flagged.sort_by(|a, b| a.words.cmp(&b.words));
    for Outside { seat, entrant, words } in flagged {
        let (file, hash) = (seat.path.clone(), hash_of_command(&words));
        candidates
            .push((file.clone(), Ok(Entry { file, brain: seat, entrant: Some(entrant), hash })));
    }
    for path in files {
        let entry = match runners.get(&ending(&path)) {
            Some(runner) => read_program(&path, runner, arguments, launch),
            None => read_brain(&path, launch),
        };
        candidates.push((path.display().to_string(), entry));
    }

    let mut entries = BTreeMap::<String, Entry>::new();
    let mut set_aside = Vec::new();
    for (file, candidate) in candidates {
        let admitted = candidate.and_then(|entry| {
            // Seating it beside its namesake, if it has one, gives the reason why it cannot play.
            let mut trial = launch.clone();
            if let Some(namesake) = entries.get(&entry.name().to_lowercase()) {
                namesake.join(&mut trial)?;
            }
            entry.join(&mut trial).map(|()| entry)
        });
        match admitted {
            Ok(entry) => _ = entries.insert(entry.name().to_lowercase(), entry),
            Err(error) => set_aside.push(SetAside { file, error: error.to_string() }),
        }
    }
    entries.values().flat_map(|entry| &entry.brain.flaws).for_each(warn);
    Ok((entries.into_values().collect(), set_aside))
}

fn too_many() -> BadInput {
    BadInput::new("league", format!("it takes at most {MOST_ENTRIES} entries"))
}

fn read_runners(flags: &[String]) -> Result<Runners, BadInput> {
    let refuse = |cause| BadInput::new("--run", cause);
    let mut runners = Runners::new();
    for flag in flags {
        let example = format!("{} is not EXT=COMMAND, like py=python3", quoted(flag));
        let (ending, command) = flag.split_once('=').ok_or(refuse(example.clone()))?;
        let ending = ending.trim().trim_start_matches(['*', '.']).to_lowercase();
        if ending.is_empty() {
            return Err(refuse(example));
        } else if runners.insert(ending.clone(), program::split(command).map_err(refuse)?).is_some()
        {
            return Err(refuse(format!("{} is given twice", quoted(&ending))));
        }
    }
    Ok(runners)
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A word that names a file counts as that file's contents, so that editing a program changes its hash.
fn hash_of_command(words: &[OsString]) -> u64 {
    let contents = |word: &OsString| match Path::new(word) {
        path if path.is_file() => Source::bytes(path).unwrap_or_default(),
        _ => word.as_encoded_bytes().to_vec(),
    };
    hash_of(&words.iter().map(contents).collect::<Vec<_>>())
}

/// Each file once, in order of path.
fn list_files<'a>(
    named: impl Iterator<Item = &'a PathBuf>,
    runners: &Runners,
) -> Result<Vec<PathBuf>, BadInput> {
    let mut files = Vec::new();
    for path in named {
        let unread = |error: io::Error| {
            BadInput::new(path.display().to_string(), format!("cannot read it: {error}"))
        };
        if !path.metadata().map_err(unread)?.is_dir() {
            files.push(path.clone());
            continue;
        }
        let inside: io::Result<Vec<_>> =
            path.read_dir().map_err(unread)?.map(|item| Ok(item?.path())).collect();
        let mut inside = inside.map_err(unread)?;
        inside.sort();
        files.extend(inside.into_iter().filter(|path| is_entry(path, runners)));
    }
    files.sort();
    let mut real_paths = std::collections::BTreeSet::new();
    files.retain(|path| real_paths.insert(path.canonicalize().unwrap_or(path.clone())));
    Ok(files)
}

/// Whether something that was found in a folder is to be entered. If not, that is said.
fn is_entry(path: &Path, runners: &Runners) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let reason = if name.starts_with('.') || name.starts_with("__") {
        // Editors, archivers and Python leave these about.
        return false;
    } else if path.is_dir() {
        "it is a folder; name it too, to enter its files"
    } else if ending(path) == BRAIN_ENDING || runners.contains_key(&ending(path)) {
        return true;
    } else {
        "it is not a .toml file, and no --run is for its ending"
    };
    warn(BadInput::new(path.display().to_string(), format!("left out, since {reason}")));
    false
}

/// A pipe or a device could keep the whole class waiting.
fn check_is_file(path: &Path) -> Result<(), BadInput> {
    let refusal = BadInput::new(path.display().to_string(), "this is not an ordinary file");
    if path.is_file() { Ok(()) } else { Err(refusal) }
}

fn read_brain(path: &Path, launch: &Launch) -> Result<Entry, BadInput> {
    check_is_file(path)?;
    let mut trial = launch.clone();
    let advise = |error: BadInput| match ending(path).as_str() {
        BRAIN_ENDING | "" => error,
        other => error.and(&format!("If it is a program, add --run {other}=COMMAND")),
    };
    Source::read(path).and_then(|source| trial.add_brain(&source)).map_err(advise)?;
    let brain = trial.guests().next().expect("it has just been seated").clone();
    Ok(Entry { file: brain.path.clone(), hash: hash_of(&*brain.text), brain, entrant: None })
}

fn read_program(
    path: &Path,
    runner: &[OsString],
    arguments: &League,
    launch: &Launch,
) -> Result<Entry, BadInput> {
    check_is_file(path)?;
    let file = path.display().to_string();
    let brain = BrainFile::outside(&path.file_stem().unwrap_or_default().to_string_lossy(), &file)?;
    // A name that starts with a dash must not be taken for one of the runner's flags.
    let argument = if file.starts_with('-') { Path::new(".").join(path) } else { path.to_owned() };
    let words = [runner, &[argument.into()]].concat();
    let hash = hash_of_command(&words);
    let command = program::Command { words, patience: arguments.round.patience, is_heard: false };

    Ok(Entry { file, brain, entrant: Some(command.entrant(launch.scene)), hash })
}
