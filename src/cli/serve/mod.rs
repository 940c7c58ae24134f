//! `mindcade serve`: stepping rounds for the Python package, over standard input and output.
//!
//! It opens with a line of JSON that describes the environment. After that, each request is a line
//! of JSON, and so is its reply. Actions follow their request, and observations their reply, as
//! little-endian 32-bit floats. So a batch of any size costs one exchange, and no parsing.

mod episode;

use super::args::Serve;
use super::{Failure, playing, replay};
use crate::common::error::BadInput;
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::sim::outside::Observation;
use episode::{Episode, Stage};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

/// The package refuses a program whose number is not its own.
const PROTOCOL: u32 = 1;
/// Waking another thread takes longer than stepping fewer rounds than this.
const FEWEST_A_THREAD: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    /// Starts these environments afresh, each from a seed, and plays `ticks` in the others. Unless
    /// that is 0, an action follows for each agent of every environment.
    Step {
        ticks: u32,
        resets: BTreeMap<usize, u64>,
    },
    /// Keeps a copy, and replies with its number. The copies in `forget` are no longer wanted.
    Copy {
        env: usize,
        forget: Vec<u64>,
    },
    Restore {
        env: usize,
        copy: u64,
    },
    /// Replies with what `sim --json` would print.
    Result {
        env: usize,
    },
    Save {
        env: usize,
        path: PathBuf,
    },
}

struct Server {
    stage: Stage,
    /// `None` until its first reset.
    episodes: Vec<Option<Episode>>,
    copies: BTreeMap<u64, Episode>,
    copies_made: u64,
    /// For each agent of each environment: its observation, its reward, and whether its episode has
    /// been terminated or truncated.
    rows: Vec<f32>,
}

pub fn run(arguments: &Serve, out: &mut impl Write) -> Result<(), Failure> {
    let stage = Stage::new(seat_agents(arguments)?)?;
    let desktop = &stage.door.desktop;
    let greeting = json!({
        "protocol": PROTOCOL,
        "features": desktop.features,
        "actions": desktop.actions,
        "agents": stage.agents.iter().map(|agent| agent.who.kind).collect::<Value>(),
    });
    writeln!(out, "{greeting}")?;
    out.flush()?;

    let envs = arguments.envs as usize;
    let mut server = Server {
        episodes: (0..envs).map(|_| None).collect(),
        copies: BTreeMap::new(),
        copies_made: 0,
        rows: vec![0.0; envs * stage.rows_size()],

        stage,
    };
    let mut input = io::stdin().lock();
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let request = serde_json::from_str(&std::mem::take(&mut line));
        let request: Request =
            request.map_err(|error| BadInput::new("serve", error.to_string()))?;
        let has_rows = matches!(request, Request::Step { .. } | Request::Restore { .. });
        match server.obey(request, &mut input) {
            Ok(reply) => {
                writeln!(out, "{}", json!({"ok": reply}))?;
                if has_rows {
                    let bytes: Vec<[u8; 4]> =
                        server.rows.iter().map(|number| number.to_le_bytes()).collect();
                    out.write_all(bytes.as_flattened())?;
                }
            }
            Err(error) => writeln!(out, "{}", json!({"error": error.to_string()}))?,
        }
        out.flush()?;
    }
    Ok(())
}

/// Python's guests are `agent`, or with several, `agent1` and so on.
fn seat_agents(arguments: &Serve) -> Result<Launch, BadInput> {
    let mut launch = arguments.round.launch()?;
    if launch.has_programs() {
        return Err(BadInput::new(
            "serve",
            "an environment's opponents are brain files, and not programs",
        ));
    }
    for number in 1..=arguments.seats {
        let name = if arguments.seats == 1 { "agent".into() } else { format!("agent{number}") };
        launch.add_guest(BrainFile::outside(&name, "seats")?)?;
    }
    Ok(launch)
}

fn not_reset() -> BadInput {
    BadInput::new("serve", "that environment has not been reset")
}

impl Server {
    fn episode(&self, env: usize) -> Result<&Episode, BadInput> {
        self.episodes.get(env).and_then(Option::as_ref).ok_or_else(not_reset)
    }

    fn obey(&mut self, request: Request, input: &mut impl Read) -> Result<Value, Failure> {
        match request {
            Request::Step { ticks, resets } => self.step(ticks, &resets, input)?,
            Request::Copy { env, forget } => {
                forget.iter().for_each(|copy| _ = self.copies.remove(copy));
                self.copies_made += 1;
                self.copies.insert(self.copies_made, self.episode(env)?.clone());
                return Ok(self.copies_made.into());
            }
            Request::Restore { env, copy } => {
                let copy = self.copies.get(&copy).filter(|_| env < self.episodes.len());
                let mut copy = copy.ok_or(BadInput::new("serve", "there is no such copy"))?.clone();
                let rows =
                    self.rows.chunks_mut(self.stage.rows_size()).nth(env).expect("it was checked");
                copy.observe(&self.stage, &mut Observation::default(), rows);
                self.episodes[env] = Some(copy);
            }
            Request::Result { env } => {
                let episode = self.episode(env)?;
                return Ok(playing::result(&self.stage.launch, episode.seed, &*episode.sim));
            }
            Request::Save { env, path } => {
                replay::check_room(&path)?;
                replay::save(&self.episode(env)?.replay(&self.stage), &path)?;
            }
        }
        Ok(Value::Null)
    }

    fn step(
        &mut self,
        ticks: u32,
        resets: &BTreeMap<usize, u64>,
        input: &mut impl Read,
    ) -> Result<(), Failure> {
        let size = self.stage.actions_size();
        let mut bytes = vec![[0; 4]; self.episodes.len() * size];
        if ticks > 0 {
            input.read_exact(bytes.as_flattened_mut())?;
        }
        let actions: Vec<f32> = bytes.into_iter().map(f32::from_le_bytes).collect();

        let stage = &self.stage;
        let parts = self.rows.par_chunks_mut(stage.rows_size()).zip(actions.par_chunks(size));
        let all = self.episodes.par_iter_mut().zip(parts).enumerate().with_min_len(FEWEST_A_THREAD);
        all.try_for_each_init(Observation::default, |scratch, (env, (episode, (rows, actions)))| {
            let episode = match resets.get(&env) {
                Some(&seed) => episode.insert(Episode::new(stage, seed)),
                None if ticks == 0 => return Ok(()),
                None => {
                    let episode = episode.as_mut().ok_or_else(not_reset)?;
                    episode.step(stage, ticks, actions);
                    episode
                }
            };
            episode.observe(stage, scratch, rows);
            Ok(())
        })
    }
}
