//! The numbers of the game. Distances are in world units, and a new cell's radius is about 22.

use crate::common::params::{Param, ParamValues};
use crate::sim::{Setup, ticks};
use glam::{Vec2, vec2};

pub const PARAMS: &[Param] = &[
    Param::count("fsm", 2, [0, 50], "State-machine bots"),
    Param::count("tree", 2, [0, 50], "Behaviour-tree bots"),
    Param::count("influence", 2, [0, 50], "Influence-map bots"),
    Param::count("guests", 2, [0, 50], "Bots for each brain file that you bring"),
    Param::count("drifters", 20, [0, 2000], "Cells that only wander"),
    Param::choice(
        "difficulty",
        1,
        &["easy", "normal", "hard"],
        "How quickly bots react, how far they see, and how hard they push the stick",
    ),
    Param::count("round_seconds", 180, [5, 3600], "Length of a round"),
    Param::count("food", 900, [0, 3000], "Pellets in an arena of the default size"),
    Param::count("viruses", 6, [0, 30], "Viruses in an arena of the default size"),
    Param::switch("splitting", true, "Whether cells can split"),
    Param::switch("ejecting", true, "Whether cells can eject mass"),
    Param::number("eat_ratio", 1.25, [1.05, 3.0], "How many times heavier an eater must be"),
    Param::number("mass_decay", 0.002, [0.0, 0.1], "Share of mass lost each second"),
    Param::number(
        "fsm.evade_radius",
        125.0,
        [0.0, 500.0],
        "Gap at which it runs from a bigger cell",
    ),
    Param::number("fsm.hunt_radius", 230.0, [0.0, 500.0], "Gap at which it chases a smaller cell"),
    Param::number(
        "tree.evade_radius",
        130.0,
        [0.0, 500.0],
        "Gap at which it runs from a bigger cell",
    ),
    Param::number("tree.hunt_radius", 260.0, [0.0, 500.0], "Gap at which it chases a smaller cell"),
    Param::number("tree.food_radius", 200.0, [0.0, 500.0], "Gap at which it goes for food"),
    Param::number(
        "tree.min_prey",
        0.04,
        [0.0, 1.0],
        "Smallest prey worth a chase, as a share of its own mass",
    ),
    Param::number("influence.momentum", 0.6, [0.0, 1.0], "How much of the old map an update keeps"),
    Param::number(
        "influence.decay",
        0.4,
        [0.0, 2.0],
        "How fast influence fades, for each cell of distance",
    ),
    Param::number("influence.interval", 0.05, [0.02, 1.0], "Seconds between map updates"),
    Param::number(
        "influence.scan_radius",
        260.0,
        [40.0, 500.0],
        "How far beyond its edge it reads the map",
    ),
    Param::number(
        "influence.threshold",
        -0.6,
        [-1.0, 0.0],
        "The lowest cell must be below this for it to run",
    ),
];

pub const START_MASS: f32 = 20.0;
/// Drifters come in all sizes, so that there is both prey and danger from the first second.
pub const DRIFTER_MASS: std::ops::Range<f32> = 8.0..38.0;
/// Decay stops here.
pub const MIN_MASS: f32 = 8.0;
/// A cell gains nothing beyond this, so that it always fits the arena.
pub const MAX_MASS: f32 = 10_000.0;
pub const PELLET_MASS: f32 = 0.5;
pub const RESPAWN_TICKS: u32 = ticks(1.5);
/// Drifters return slowly, or the leader would feast on them and fill the arena.
pub const DRIFTER_RESPAWN_TICKS: u32 = ticks(12.0);

/// A new cell can neither eat another nor be eaten for this long after its stick is first pushed.
pub const PROTECTION_TICKS: u32 = ticks(3.0);
/// If the stick is never pushed, its protection ends after this long.
pub const LONGEST_PROTECTION_TICKS: u32 = ticks(9.0);

pub const SPLIT_MASS: f32 = 35.0;
pub const MAX_CELLS: u32 = 16;
pub const MERGE_TICKS: u32 = ticks(8.0);
/// How far a split throws the new half, beyond two of its radii.
pub const SPLIT_THROW: f32 = 130.0;

pub const EJECT_MASS: f32 = 30.0;
pub const VIRUS_MASS: f32 = 100.0;

/// The arena for up to `ROOMY_FOR` contestants. Beyond that, its area grows with their number.
const BASE_SIZE: Vec2 = vec2(2400.0, 1560.0);
const ROOMY_FOR: f32 = 30.0;

/// What a difficulty gives the bots.
struct Skill {
    seconds_between_glances: f32,
    /// How far beyond its own edge a bot sees.
    sight: f32,
    /// The farthest that it pushes the stick.
    effort: f32,
}

const NORMAL: Skill = Skill { seconds_between_glances: 0.25, sight: 320.0, effort: 1.0 };
const SKILLS: [Skill; 3] = [
    Skill { seconds_between_glances: 0.8, sight: 160.0, effort: 0.62 },
    NORMAL,
    Skill { seconds_between_glances: 0.1, sight: 440.0, effort: 1.0 },
];

pub fn radius(mass: f32) -> f32 {
    5.0 * mass.sqrt()
}

/// Units a second, the same for players and bots.
pub fn top_speed(mass: f32) -> f32 {
    330.0 * libm::powf(mass, -0.16)
}

/// The gaps, measured edge to edge, at which a bot's urges wake.
#[derive(Clone, Copy, Debug)]
pub struct Urges {
    pub evade: f32,
    pub hunt: f32,
    pub food: f32,
    /// As a share of the bot's own mass.
    pub min_prey: f32,
}

impl Urges {
    pub fn of_machine(params: &ParamValues, sight: f32) -> Self {
        let gap = |name| params.number(name).min(sight);
        Self {
            evade: gap("fsm.evade_radius"),
            hunt: gap("fsm.hunt_radius"),
            food: sight,
            min_prey: 0.0,
        }
    }

    pub fn of_tree(params: &ParamValues, sight: f32) -> Self {
        let gap = |name| params.number(name).min(sight);
        Self {
            evade: gap("tree.evade_radius"),
            hunt: gap("tree.hunt_radius"),
            food: gap("tree.food_radius"),
            min_prey: params.number("tree.min_prey"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MapTuning {
    pub momentum: f32,
    pub decay: f32,
    pub interval_ticks: u32,
    pub scan_radius: f32,
    pub threshold: f32,
}

/// The parameters, read once into the forms that a tick uses.
#[derive(Clone, Debug)]
pub struct Rules {
    pub size: Vec2,
    pub round_ticks: u32,
    pub pellets: u32,
    pub viruses: u32,
    pub splitting: bool,
    pub ejecting: bool,
    pub eat_ratio: f32,
    pub mass_decay: f32,
    pub reaction_ticks: u32,
    pub sight: f32,
    pub effort: f32,
    pub map: MapTuning,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let p: &ParamValues = &setup.params;
        let bots: u32 = ["fsm", "tree", "influence", "drifters"].map(|n| p.count(n)).iter().sum();
        let bots = bots + p.count("guests") * setup.guests().count() as u32;
        let area = (bots as f32 / ROOMY_FOR).max(1.0);
        let Skill { seconds_between_glances, sight, effort } =
            SKILLS[p.count("difficulty") as usize];

        Self {
            size: BASE_SIZE * area.sqrt(),
            round_ticks: ticks(p.number("round_seconds")),
            pellets: (p.number("food") * area) as u32,
            viruses: (p.number("viruses") * area) as u32,
            splitting: p.switch("splitting"),
            ejecting: p.switch("ejecting"),
            eat_ratio: p.number("eat_ratio"),
            mass_decay: p.number("mass_decay"),
            reaction_ticks: ticks(seconds_between_glances),
            sight,
            effort,
            map: MapTuning {
                momentum: p.number("influence.momentum"),
                decay: p.number("influence.decay"),
                interval_ticks: ticks(p.number("influence.interval")),
                scan_radius: p.number("influence.scan_radius").min(sight),
                threshold: p.number("influence.threshold"),
            },
        }
    }

    /// For the brain that stands in for a player, which difficulty must not help or hinder.
    pub fn for_a_stand_in(&self) -> Self {
        let reaction_ticks = ticks(NORMAL.seconds_between_glances);
        Self { reaction_ticks, sight: NORMAL.sight, effort: NORMAL.effort, ..self.clone() }
    }

    pub fn can_eat(&self, eater_mass: f32, meal_mass: f32) -> bool {
        eater_mass >= meal_mass * self.eat_ratio
    }

    /// Whether a cell of this mass would burst on a virus.
    pub fn bursts(&self, mass: f32) -> bool {
        self.can_eat(mass, VIRUS_MASS)
    }
}
