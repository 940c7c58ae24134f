//! The folder of `--out`: a journal of results, the replays that are worth keeping, and the report.
//!
//! The journal has a line of JSON for the league, and then one for each round as it ends. A round's
//! replay is written before its line, so the league can be killed at any moment and carry on.

use super::games::{Arena, Played, rank};
use super::schedule::Game;
use super::standings::Standings;
use super::{output, report};
use crate::cli::{Failure, replay};
use crate::common::error::BadInput;
use crate::files::document::FORMAT;
use crate::launch::Replay;
use crate::sim::hash::hash_of;
use crate::sim::report::Merit;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

const JOURNAL: &str = "league.jsonl";
const REPORT: &str = "report.html";
const SHEET: &str = "ranking.csv";
const REPLAYS: &str = "replays";

/// All that decides how a league goes, apart from its last seed.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
struct Terms {
    scene: String,
    rules_version: String,
    /// A hash of the level and the settings.
    setup: String,
    first_seed: u64,
    /// A hash of each, by its name.
    entries: BTreeMap<String, String>,
}

#[derive(Deserialize, Serialize)]
struct Header {
    format: i64,
    #[serde(flatten)]
    terms: Terms,
    /// With their reasons, by name.
    failed_trials: BTreeMap<String, String>,
}

/// How good a round was for one entry. More is better, and no two are equal.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Showing {
    rank: Reverse<usize>,
    merit: Merit,
    round: usize,
}

pub struct Folder {
    path: PathBuf,
    journal: File,
    terms: Terms,
    /// What the journal held when it was opened.
    earlier: Option<(Header, Vec<Played>)>,
    /// Each entry's best round and its worst, by its index.
    highlights: BTreeMap<usize, [Showing; 2]>,
}

impl Terms {
    fn of(Arena { launch, entries, .. }: &Arena, first_seed: u64) -> Self {
        let hex = |hash: u64| format!("{hash:016x}");
        Self {
            scene: launch.scene.name.to_owned(),
            rules_version: launch.scene.rules_version(),
            setup: hex(hash_of(&(&*launch.level.text, launch.settings()))),
            first_seed,
            entries: entries
                .iter()
                .map(|entry| (entry.name().to_owned(), hex(entry.hash)))
                .collect(),
        }
    }

    /// What is not as it was in `old`.
    fn change_from(&self, old: &Self) -> Option<String> {
        let mut names = self.entries.keys().chain(old.entries.keys());
        Some(match names.find(|&name| self.entries.get(name) != old.entries.get(name)) {
            _ if self == old => return None,
            _ if self.scene != old.scene => format!("it is of `{}`", old.scene),
            Some(name) => format!("the entry `{name}` has been added, changed or removed"),
            None if self.first_seed != old.first_seed => {
                format!("its seeds start at {}", old.first_seed)
            }
            None if self.setup != old.setup => "its level or its settings differ".into(),
            None => "it was played under another version of the rules".into(),
        })
    }
}

/// Its whole lines. With none, the league had not begun.
fn parse_journal(name: &str, lines: &[u8]) -> Result<Option<(Header, Vec<Played>)>, BadInput> {
    let damaged = |line: usize| {
        BadInput::new(format!("{name}:{line}"), "this line is damaged; choose another --out")
    };
    let mut lines = lines.split_inclusive(|&byte| byte == b'\n');
    let Some(first) = lines.next() else { return Ok(None) };
    let header: Header = serde_json::from_slice(first).map_err(|_| damaged(1))?;
    if header.format > FORMAT {
        return Err(BadInput::new(format!("{name}:1"), "it is from a newer Mindcade"));
    }
    let rounds = lines
        .zip(2..)
        .map(|(line, number)| serde_json::from_slice(line).map_err(|_| damaged(number)));
    Ok(Some((header, rounds.collect::<Result<_, _>>()?)))
}

fn refusal(path: &Path, cause: &str) -> BadInput {
    BadInput::new(path.display().to_string(), format!("{cause}; choose another --out"))
}

impl Folder {
    pub fn open(path: &Path, arena: &Arena, first_seed: u64) -> Result<Self, Failure> {
        let journal_path = path.join(JOURNAL);
        let taken = [REPORT, SHEET, REPLAYS].into_iter().find(|name| path.join(name).exists());
        if let Some(name) = taken.filter(|_| !journal_path.exists()) {
            return Err(refusal(
                path,
                &format!("it has its own {name}, which a league would overwrite"),
            )
            .into());
        }
        let unwritten = Failure::writing(&journal_path);
        fs::create_dir_all(path)
            .map_err(|error| refusal(path, &format!("cannot make this folder: {error}")))?;
        let mut options = OpenOptions::new();
        let mut journal =
            options.read(true).write(true).create(true).open(&journal_path).map_err(&unwritten)?;
        if let Err(fs::TryLockError::WouldBlock) = journal.try_lock() {
            return Err(refusal(path, "another league is being played into it").into());
        }

        let mut bytes = Vec::new();
        journal.read_to_end(&mut bytes).map_err(&unwritten)?;
        // A line that was cut short is dropped, and its round is played again.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let earlier = parse_journal(&journal_path.display().to_string(), &bytes[..whole])?;
        let terms = Terms::of(arena, first_seed);
        if let Some(change) =
            earlier.as_ref().and_then(|(header, _)| terms.change_from(&header.terms))
        {
            return Err(refusal(path, &format!("it holds another league: {change}")).into());
        }
        journal.set_len(whole as u64).map_err(&unwritten)?;
        io::Seek::seek(&mut journal, io::SeekFrom::End(0)).map_err(&unwritten)?;
        Ok(Self { path: path.to_owned(), journal, terms, earlier, highlights: BTreeMap::new() })
    }

    pub fn failed_trials(&self) -> Option<BTreeMap<String, String>> {
        self.earlier.as_ref().map(|(header, _)| header.failed_trials.clone())
    }

    /// Starts the journal, or else fills in the `results` that it has.
    pub fn begin(
        &mut self,
        failed_trials: BTreeMap<String, String>,
        games: &[Game],
        results: &mut [Option<Played>],
    ) -> Result<(), Failure> {
        let replays = self.path.join(REPLAYS);
        fs::create_dir_all(&replays).map_err(Failure::writing(&replays))?;
        let Some((_, earlier)) = self.earlier.take() else {
            return self.append(&Header {
                format: FORMAT,
                terms: self.terms.clone(),
                failed_trials,
            });
        };
        for played in earlier {
            let round = played.round;
            let Some(game) = games.get(round).filter(|game| game.seats.len() == played.seats.len())
            else {
                return Err(refusal(&self.path, "it holds rounds beyond these seeds").into());
            };
            self.note_highlights(game, &played);
            results[round] = Some(played);
        }
        // It may have been stopped before it could tidy up.
        (0..games.len()).for_each(|round| self.remove_unless_wanted(round));
        Ok(())
    }

    fn append(&mut self, line: &impl Serialize) -> Result<(), Failure> {
        let line = serde_json::to_string(line).expect("it is plain data") + "\n";
        self.journal.write_all(line.as_bytes()).map_err(Failure::writing(&self.path.join(JOURNAL)))
    }

    /// Returns the rounds that this one has taken the place of.
    fn note_highlights(&mut self, game: &Game, played: &Played) -> Vec<usize> {
        let mut outdone = Vec::new();
        for (&entry, finish) in game.seats.iter().zip(&played.seats) {
            let rank = Reverse(rank(&finish.merit, played.seats.iter().map(|other| &other.merit)));
            let showing = Showing { rank, merit: finish.merit, round: played.round };
            let [best, worst] = self.highlights.entry(entry).or_insert([showing; 2]);
            if showing > *best {
                outdone.push(std::mem::replace(best, showing).round);
            } else if showing < *worst {
                outdone.push(std::mem::replace(worst, showing).round);
            }
        }
        outdone
    }

    fn is_wanted(&self, round: usize) -> bool {
        self.highlights.values().flatten().any(|showing| showing.round == round)
    }

    fn remove_unless_wanted(&self, round: usize) {
        if !self.is_wanted(round) {
            _ = fs::remove_file(self.replay_path(round));
        }
    }

    fn replay_path(&self, round: usize) -> PathBuf {
        self.path.join(REPLAYS).join(report::replay_name(round))
    }

    pub fn keep(&mut self, game: &Game, played: &Played, replay: &Replay) -> Result<(), Failure> {
        let outdone = self.note_highlights(game, played);
        if self.is_wanted(played.round)
            && let Some(text) = replay::text_of(replay)
        {
            let path = self.replay_path(played.round);
            fs::write(&path, text).map_err(Failure::writing(&path))?;
        }
        self.append(played)?;
        outdone.into_iter().for_each(|round| self.remove_unless_wanted(round));
        Ok(())
    }

    pub fn write_report(&self, standings: &Standings) -> Result<(), Failure> {
        let highlights = self.highlights.values().map(|pair| pair.map(|showing| showing.round));
        let highlights: Vec<_> = highlights.collect();
        let replay_of = |round| fs::read(self.replay_path(round)).ok();
        self.write(SHEET, |out| output::csv(standings, out))?;
        self.write(REPORT, |out| report::write(standings, &highlights, replay_of, out))?;
        _ = writeln!(io::stderr(), "The report is {}", self.path.join(REPORT).display());
        Ok(())
    }

    fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let path = self.path.join(name);
        let mut out = BufWriter::new(File::create(&path).map_err(Failure::writing(&path))?);
        fill(&mut out).and_then(|()| out.flush()).map_err(Failure::writing(&path))
    }
}

#[test]
fn the_stored_journal_opens_whole() {
    let stored = include_bytes!("../../../tests/stored/1/league.jsonl");
    let (header, rounds) = parse_journal("league.jsonl", stored).unwrap().unwrap();
    assert_eq!(
        (&*header.terms.scene, header.terms.entries.len(), header.failed_trials.len()),
        ("agar", 4, 1)
    );
    let forfeits =
        rounds.iter().flat_map(|round| &round.seats).filter(|finish| finish.forfeit.is_some());
    assert_eq!((rounds.len(), forfeits.count()), (2, 2));
}
