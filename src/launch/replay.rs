//! A round as one file, which holds its level, its brains, its inputs and its changes.

use super::recording::BrainChange;
use super::{Launch, Recording, Work, answers};
use crate::common::error::{BadInput, find, quoted};
use crate::files::document::{self, Document};
use crate::files::text::Source;
use crate::files::{Spanned, writer};
use crate::mind::brain::BrainFile;

use crate::scenes::{Scene, by_name};
use crate::sim::hash::hash_of;
use crate::sim::script::{Script, Timed};
use crate::sim::{AgentId, Sim, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A replay is at most a day long.
pub const LAST_TICK: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// A short file can make a large tree, so its brains are limited by the memory that they take.
const MOST_BRAIN_BYTES: usize = 64_000_000;

#[derive(Clone)]
pub struct Replay {
    pub recording: Recording,
    /// How many ticks it has, unless the round ends sooner.
    pub ticks: u32,
    /// How it came out when it was recorded, if it was.
    pub witness: Option<Witness>,

    /// Where to open it.
    pub moment: Moment,
}

#[derive(Clone)]
pub struct Witness {
    rules_version: String,
    hash: String,
}

/// A tick of a round, and a bot to look at then.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub tick: Option<u32>,
    /// A kind, or an id. If it is blank, any bot will do.
    pub bot: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct File {
    scene: Spanned<String>,
    rules_version: String,
    /// As text, since TOML's numbers stop at half of the seeds.
    seed: Spanned<String>,
    ticks: Spanned<u32>,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_at_tick: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_on_bot: Option<String>,
    /// Each as `KEY=VALUE`.
    #[serde(default)]
    settings: Vec<Spanned<String>>,
    #[serde(default)]
    wipes: u32,
    /// An input script.
    inputs: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Spanned<String>>,
    level: Embedded,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<Embedded>,
    #[serde(default)]
    brains: Vec<Spanned<BrainEntry>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"{ file = "arena", text = "..." }"#)]
struct Embedded {
    file: String,
    text: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"{ guest = 1, file = "mine.toml", text = "..." }"#)]
struct BrainEntry {
    /// When it took over, unless it was there from the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    tick: Option<u32>,
    /// It is for one of our kinds of bot, or else for a guest, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<usize>,
    /// A program has only a name. Nothing in a replay says how to start it.
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    file: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
}

impl Scene {
    /// It comes from the scene's pinned hashes, so it changes whenever the way that it plays does.
    pub fn rules_version(&self) -> String {
        let pins = include_str!("../../tests/pins.txt").lines();
        let own: Vec<_> = pins.filter(|line| line.split(' ').next() == Some(self.name)).collect();
        format!("{:08x}", hash_of(&own) as u32)
    }
}

impl Moment {
    /// The bot that it names, among those in play.
    pub fn find_bot(&self, sim: &dyn Sim) -> Result<Option<AgentId>, String> {
        let Some(name) = self.bot.as_ref().filter(|name| !name.is_empty()) else { return Ok(None) };
        let mut bots = sim.agents();
        bots.retain(|agent| agent.player.is_none());
        match name.trim().parse::<AgentId>() {
            // One that is out of play for a moment is worth waiting for.
            Ok(id) if sim.who(id).is_some_and(|who| !who.is_player()) => Ok(Some(id)),
            Ok(id) => Err(format!("no bot has id {id}")),
            Err(_) => {
                Ok(Some(bots[find("kind of bot", name, bots.iter().map(|bot| bot.who.kind))?].id))
            }
        }
    }
}

impl Replay {
    /// Of a round that has got as far as `sim`.
    pub fn of(recording: Recording, sim: &dyn Sim) -> Self {
        let rules_version = recording.opening.scene.rules_version();
        let witness = Some(Witness { rules_version, hash: format!("{:016x}", sim.hash()) });
        Self { recording, ticks: sim.tick(), witness, moment: Moment::default() }
    }

    /// Of a round that has yet to be played, and goes on to its end.
    pub fn unplayed(recording: Recording, moment: Moment) -> Self {
        Self { recording, ticks: LAST_TICK, witness: None, moment }
    }

    /// Whether a file is meant as a replay.
    pub fn is_in(source: &Source) -> bool {
        Document::parse(source)
            .is_ok_and(|document| document.has("rules_version") || document.has("inputs"))
    }

    /// A warning, if it was made under other rules than these.
    pub fn warning(&self) -> Option<&'static str> {
        let is_other =
            self.witness.as_ref()?.rules_version != self.recording.opening.scene.rules_version();
        is_other.then_some(
            "this replay was made under another version of the rules, so the round may differ",
        )
    }

    /// A warning, if `sim` has played all of it under the same rules and still come out otherwise.
    pub fn mismatch(&self, sim: &dyn Sim) -> Option<&'static str> {
        let is_other = self.witness.as_ref()?.hash != format!("{:016x}", sim.hash());
        (is_other && self.warning().is_none())
            .then_some("this round did not come out as the replay says that it did")
    }

    pub fn text(&self) -> String {
        let Recording { opening, seed, script, brain_changes, tape } = &self.recording;
        let own_count = opening.scene.brains.len();
        let entry = |tick: Option<u32>, index: usize, brain: &BrainFile| {
            unplaced(BrainEntry {
                tick,
                kind: brain.shipped.then(|| brain.name.to_owned()),
                guest: (!brain.shipped).then(|| index - own_count + 1),
                program: brain.is_outside().then(|| brain.name.to_owned()),
                file: if brain.is_outside() { String::new() } else { brain.path.clone() },
                text: brain.text.to_string(),
            })
        };
        let mut brains: Vec<_> = (0..opening.brains.len())
            .map(|index| entry(None, index, opening.brain_at(index)))
            .collect();
        for Timed { tick, what } in brain_changes {
            brains.push(entry(Some(*tick), what.index, &what.brain));
        }
        let witness = self.witness.clone().unwrap_or(Witness {
            rules_version: opening.scene.rules_version(),
            hash: String::new(),
        });
        writer::write(&File {
            scene: unplaced(opening.scene.name.into()),
            rules_version: witness.rules_version,
            seed: unplaced(seed.to_string()),
            ticks: unplaced(self.ticks),
            hash: witness.hash,
            open_at_tick: self.moment.tick,
            open_on_bot: self.moment.bot.clone(),
            settings: opening.settings().into_iter().map(unplaced).collect(),
            wipes: opening.resets,
            inputs: script.to_string(),
            answers: (!tape.is_empty()).then(|| unplaced(answers::pack(tape))),
            level: Embedded {
                file: opening.level.id.clone(),
                text: opening.level.text.to_string(),
            },
            work: opening
                .work
                .as_ref()
                .map(|work| Embedded { file: work.name.clone(), text: work.text.to_string() }),
            brains,
        })
    }

    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        let file: File = document::read(source)?;
        // A mistake in an embedded file is named by the replay, and then by its place in that file.
        let inside = |error: BadInput| BadInput::new(&source.name, format!("in {error}"));
        let scene =
            by_name(file.scene.get_ref()).map_err(|cause| source.blame(&file.scene, cause))?;
        let seed = file.seed.get_ref().trim().parse();
        let seed = seed.map_err(|_| {
            source.blame(&file.seed, "`seed` must be a whole number from 0, in quotes")
        })?;
        if *file.ticks.get_ref() > LAST_TICK {
            return Err(
                source.blame(&file.ticks, format!("a replay has at most {LAST_TICK} ticks"))
            );
        }

        let mut opening = Launch::new(scene);
        read_level(&file, &mut opening).map_err(inside)?;
        let brain_changes = read_brains(&file.brains, &mut opening, source)?;
        for setting in &file.settings {
            let pair =
                setting.get_ref().rsplit_once('=').ok_or("a setting is KEY=VALUE".to_owned());
            pair.and_then(|(name, value)| opening.set(name, value))
                .map_err(|cause| source.blame(setting, cause))?;
        }
        opening.resets = file.wipes.min(u32::MAX / 2);
        let tape = match &file.answers {
            Some(letters) => {
                answers::unpack(letters.get_ref()).map_err(|cause| source.blame(letters, cause))?
            }
            None => Vec::new(),
        };

        let inputs = Source { name: "inputs".into(), text: file.inputs };
        let script = Script::parse(&inputs, scene.params()).map_err(inside)?;
        opening.check_script(&script).map_err(|cause| BadInput::new(&source.name, cause))?;
        Ok(Self {
            recording: Recording { opening, seed, script, brain_changes, tape },
            ticks: file.ticks.into_inner(),
            witness: (!file.hash.is_empty())
                .then_some(Witness { rules_version: file.rules_version, hash: file.hash }),
            moment: Moment { tick: file.open_at_tick, bot: file.open_on_bot },
        })
    }
}

/// A value that is to be written, and so has no place in a file yet.
fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn read_level(file: &File, launch: &mut Launch) -> Result<(), BadInput> {
    let Embedded { file: id, text } = &file.level;
    let shipped =
        launch.scene.levels().into_iter().find(|level| level.id == *id && *level.text == **text);
    launch.level = match shipped {
        Some(level) => level,
        None => launch.scene.level_from(id, text)?,
    };
    if let Some(Embedded { file: name, text }) = &file.work {
        let level = launch.scene.level_from(name, text)?;
        launch.work = Some(Work { name: name.clone(), text: level.text, data: level.data });
    }
    Ok(())
}

/// Seats the brains that were there from the start, and returns the later changes.
fn read_brains(
    entries: &[Spanned<BrainEntry>],
    opening: &mut Launch,
    source: &Source,
) -> Result<Vec<Timed<BrainChange>>, BadInput> {
    let mut changes: Vec<Timed<BrainChange>> = Vec::new();
    let mut latest = opening.clone();
    let mut bytes = 0;
    for spanned in entries {
        let entry = spanned.get_ref();
        let blame = |cause: String| source.blame(spanned, cause);
        if entry.tick < changes.last().map(|change| change.tick) {
            return Err(blame("brains must be in order of tick".into()));
        }
        let brain = match &entry.program {
            Some(_) if entry.tick.is_some() || entry.kind.is_some() => {
                return Err(blame("a program is a guest, and is there from the start".into()));
            }
            Some(name) => BrainFile::outside(name, "a program"),
            None => latest.scene.brain_from(&entry.file, &entry.text),
        };
        let brain = brain.map_err(|error| blame(format!("in {error}")))?;
        bytes += brain.bytes();
        if bytes > MOST_BRAIN_BYTES {
            return Err(blame(format!(
                "a replay's brains take at most {} MB",
                MOST_BRAIN_BYTES / 1_000_000
            )));
        }
        let index = seat(entry, brain, &mut latest).map_err(blame)?;
        match entry.tick {
            Some(tick) => changes.push(Timed {
                tick,
                what: BrainChange { index, brain: Arc::clone(latest.brain_at(index)) },
            }),
            None => opening.clone_from(&latest),
        }
    }
    Ok(changes)
}

/// Returns its place among the launch's brains.
fn seat(entry: &BrainEntry, brain: BrainFile, launch: &mut Launch) -> Result<usize, String> {
    let own = launch.scene.brains;
    match (&entry.kind, entry.guest) {
        (Some(kind), None) => {
            let index = find("kind", kind, own.iter().map(|&(kind, _)| kind))?;
            launch.edit(own[index].0, brain);
            Ok(index)
        }
        (None, Some(guest)) if (1..=launch.guests().count() + 1).contains(&guest) => {
            let index = own.len() + guest - 1;
            launch.seat(brain, index).map(|()| index).map_err(|error| format!("in {error}"))
        }
        _ => {
            Err(format!("{} needs a `kind`, or else the number of a `guest`", quoted(&entry.file)))
        }
    }
}

impl Launch {
    /// Whether a script's players have seats, and its changes can be made, or else why not.
    pub fn check_script(&self, script: &Script) -> Result<(), String> {
        self.check()?;
        let mut tuned = self.clone();
        for changes in script.changes() {
            tuned.follow(changes);
            tuned.check().map_err(|cause| format!("at tick {}, {cause}", changes[0].tick))?;
        }
        self.check_seats(script.players())
    }
}
