//! The commands and their flags. The comments here are the text of `--help`.

use crate::common::error::find;
use crate::launch::LAST_TICK;
use crate::sim::model_player::Model;
use crate::sim::outside::Entrant;
use clap::{Args, Parser, Subcommand, value_parser};
use glam::{DVec2, UVec2};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Headless runs use this seed unless given another.
pub const DEFAULT_SEED: u64 = 1;
/// The scene that `mindcade::survivor` enters.
pub const SURVIVOR_SCENE: &str = "zombies";
const PICTURE_SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

/// Play the bots. Then read their minds. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "mindcade", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a scene
    Play {
        #[command(flatten)]
        round: Round,
        /// Leave the round to the bots
        #[arg(long)]
        watch: bool,
        /// Start with the X-ray open
        #[arg(long)]
        xray: bool,
        #[command(flatten)]
        moment: When,
        /// Seat players who follow this input script, and open the round as a replay
        #[arg(long, value_name = "FILE", conflicts_with = "watch")]
        input: Option<PathBuf>,
    },
    /// Open a saved round, to watch it, scrub through it, or play on from any moment
    Replay {
        /// From `sim --record`, the pause menu, the results or a fault
        file: PathBuf,
        #[command(flatten)]
        moment: When,
        /// Open no window, and print what `sim --json` printed
        #[arg(long, conflicts_with = "bot")]
        json: bool,
    },
    /// Run unattended and full screen. To leave, hold Esc and K, or LB, RB and View, for 3 s
    Kiosk {
        /// Its scenes, times, banner and link [default: kiosk.toml beside the scores, if there]
        #[arg(long, value_name = "FILE")]
        settings: Option<PathBuf>,
    },
    /// Go through the ideas in order, one press a step
    Tour,
    /// List the scenes, with their levels, parameters and brain leaves
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Run a round with no window, and print its result
    Sim(Simulate),
    /// Play many rounds with no window, and compare the minds
    Tournament(Tournament),
    /// Rank a class's brain files and programs, and write a report
    League(League),
    /// Step rounds for the Python package, which starts this itself
    Serve(Serve),
    /// Save a picture of a scene, or of `menu`, `kiosk` or `workshop`
    Shot(Shot),
    /// Find a path on a level of tiles or polygons
    Path(Route),
    /// Check level, brain, replay, map, scenario and kiosk files
    Check {
        /// The files to check
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(Args, Clone)]
pub struct Round {
    /// A name from `mindcade list`
    #[arg(index = 1)]
    pub scene: String,
    /// Decides all that is random [default: 1, or a new one for `play`]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// A shipped level, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<String>,
    /// Set a parameter, or with BRAIN.PARAMETER, one brain's own; repeat for more
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Add a competitor from a brain file; repeat for more
    #[arg(long, value_name = "FILE")]
    pub brain: Vec<PathBuf>,
    /// Add a competitor that answers each line of JSON with one; repeat for more. It is not sandboxed
    #[arg(long = "program", value_name = "NAME=COMMAND")]
    pub programs: Vec<String>,
    /// Use at most this many threads; results never depend on it
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    /// Seconds to wait for each answer from a program
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_patience)]
    pub patience: Duration,
    /// Short for `--program entrant=PROGRAM`
    #[arg(last = true, index = 2, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
    /// That of a Rust program which runs this command line.
    #[arg(skip)]
    pub entrant: Option<Entrant>,
}

#[derive(Args)]
pub struct When {
    /// Open at this tick of 1/60 s; with no input, the round is the bots' own
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(LAST_TICK)))]
    #[arg(allow_negative_numbers = true)]
    pub tick: Option<u32>,
    /// Open this bot's mind: a kind, or an id from `sim --trace`
    #[arg(long, value_name = "KIND|ID")]
    pub bot: Option<String>,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub round: Round,
    /// Stop after this many ticks of 1/60 s, if the round has not ended
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub ticks: Option<u64>,
    /// Seat players who follow this input script
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Seat a model of a player: beginner, still, hold, tap-first or tap-second
    #[arg(long, value_name = "MODEL", value_parser = parse_model, conflicts_with_all = ["input", "history"])]
    pub player: Option<Model>,
    /// Print every agent each N ticks, then the result, as lines of JSON
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub trace: Option<u32>,
    /// Save the round as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Also report how long ticks took
    #[arg(long)]
    pub timing: bool,
    /// Keep history as the window does, and report its size and how long seeks took
    #[arg(long)]
    pub history: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct Tournament {
    #[command(flatten)]
    pub round: Round,
    /// One round for each of these seeds, both ends included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    pub seeds: [u64; 2],
    /// Stop each round after this many ticks; a round that is stopped has no winner
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub ticks: Option<u64>,
    /// Seat a model of a player: beginner, still, hold, tap-first or tap-second
    #[arg(long, value_name = "MODEL", value_parser = parse_model)]
    pub player: Option<Model>,
    /// Play the same seeds with each of these values
    #[arg(long, value_name = "KEY=A,B,C")]
    pub sweep: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)), mut_arg("program", |last| last.index(3)))]
pub struct League {
    #[command(flatten)]
    pub round: Round,
    /// Brain files, programs, and folders of them
    #[arg(value_name = "FILE|FOLDER", index = 2)]
    pub entries: Vec<PathBuf>,
    /// Every entry plays on each of these seeds, both ends included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    pub seeds: [u64; 2],
    /// Enter each file with this ending as a program, like py=python3; repeat for more
    #[arg(long, value_name = "EXT=COMMAND")]
    pub run: Vec<String>,
    /// Keep each result here, so that the league can carry on if it is stopped, and write a report
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub round: Round,
    /// How many rounds to keep going at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u32).range(1..=16_384))]
    pub envs: u32,
    /// How many guests Python plays in each
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u32).range(1..))]
    pub seats: u32,
}

#[derive(Args)]
pub struct Shot {
    #[command(flatten)]
    pub round: Round,
    /// The tick to show; from the round's last, that is its results
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub tick: u32,
    /// Seat players who follow this input script
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Open a bot's mind
    #[arg(long)]
    pub xray: bool,
    /// The bot to follow: a kind, or an id from `sim --trace`
    #[arg(long, value_name = "KIND|ID")]
    pub bot: Option<String>,
    /// Also lay out every frame on the way, and print how long they took, as JSON
    #[arg(long)]
    pub timing: bool,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1600x900", value_parser = parse_size)]
    pub size: UVec2,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Route {
    /// A level file, a Moving AI .map file, or a shipped level that is not generated
    pub level: String,
    /// The start
    #[arg(long, value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    #[arg(required_unless_present = "scen")]
    pub from: Option<DVec2>,
    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    #[arg(required_unless_present = "scen")]
    pub to: Option<DVec2>,
    /// Run every query of a Moving AI .scen file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pub scen: Option<PathBuf>,
    /// On tiles: astar (the default), dijkstra, jps or jps+, or else bfs, greedy, hpa or theta, which
    /// are not always cheapest. On polygons: exact (the default), or else funnel
    #[arg(long, value_name = "NAME")]
    pub algo: Option<String>,
    /// On polygons, how far to keep from every wall
    #[arg(long, value_name = "R", default_value = "0", value_parser = parse_radius)]
    #[arg(allow_hyphen_values = true)]
    pub radius: f64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Command {
    pub fn round(&mut self) -> Option<&mut Round> {
        match self {
            Self::Play { round, .. }
            | Self::Sim(Simulate { round, .. })
            | Self::Tournament(Tournament { round, .. })
            | Self::League(League { round, .. })
            | Self::Shot(Shot { round, .. }) => Some(round),
            _ => None,
        }
    }
}

fn parse_seeds(text: &str) -> Result<[u64; 2], String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match [first, last.strip_prefix('=').unwrap_or(last)].map(|seed| seed.trim().parse()) {
        [Ok(first), Ok(last)] if first <= last => Ok([first, last]),
        _ => Err("seeds are like 1..100, whole numbers from 0 with the lower first".into()),
    }
}

fn parse_finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn parse_point(text: &str) -> Result<DVec2, &'static str> {
    let point = text
        .split_once(',')
        .and_then(|(x, y)| Some(DVec2::new(parse_finite(x)?, parse_finite(y)?)));
    point.ok_or("a point is two finite numbers, like 4,2.5")
}

fn parse_radius(text: &str) -> Result<f64, &'static str> {
    parse_finite(text).filter(|&radius| radius >= 0.0).ok_or("a radius is a finite number from 0")
}

fn parse_patience(text: &str) -> Result<Duration, &'static str> {
    let seconds = parse_finite(text).filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it is a number of seconds, from 0.01 to 86400")
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| PICTURE_SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some(UVec2::new(side(w)?, side(h)?)));
    let (least, most) = PICTURE_SIDES.into_inner();
    size.ok_or(format!("a size is like 1600x900, with each side from {least} to {most}"))
}

fn parse_model(text: &str) -> Result<Model, String> {
    let index = find("player", text, Model::NAMES.iter().map(|(name, _)| *name))?;
    let (_, model) = Model::NAMES[index];
    Ok(model)
}
