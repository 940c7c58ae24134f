//! The numbers of the game, in metres and seconds. The arena is a ball around the origin.

use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use crate::common::words::counted;
use crate::sim::{Setup, ticks};
use glam::Quat;

const FIRE_CHECK: &str = "Whether its pilots hold fire when an ally is in the way";
const SCATTER: &str = "Whether its pilots share the enemy out, or each take the nearest";
const DODGE: &str = "Whether its pilots dodge rounds that are on course to hit";
const REINFORCEMENTS: &str =
    "Extra ships. Raise it during a fight, and they launch from the carrier";

pub const PARAMS: &[Param] = &[
    Param::switch("blue.fire_check", true, FIRE_CHECK),
    Param::switch("blue.scatter", true, SCATTER),
    Param::switch("blue.dodge", true, DODGE),
    Param::count("blue.reinforcements", 0, [0, 100], REINFORCEMENTS),
    Param::switch("orange.fire_check", true, FIRE_CHECK),
    Param::switch("orange.scatter", true, SCATTER),
    Param::switch("orange.dodge", true, DODGE),
    Param::count("orange.reinforcements", 0, [0, 100], REINFORCEMENTS),
    Param::count("ships", 50, [1, 1000], "Ships on each team"),
    Param::number(
        "reserve",
        0.16,
        [0.0, 1.0],
        "Ships that orange launches for each player, as a share of `ships`",
    ),
    Param::count("asteroids", 40, [0, 120], "Asteroids in an arena for fifty a side"),
    Param::count("round_seconds", 180, [5, 3600], "Time after which the larger fleet wins"),
    Param::number("turn_rate", 85.0, [30.0, 180.0], "Degrees a second that any ship can turn"),
    Param::number("round_speed", 320.0, [200.0, 1500.0], "Metres a second that a round flies"),
    Param::number(
        "aim_assist",
        12.0,
        [0.0, 15.0],
        "Degrees by which a player's guns find the lead",
    ),
    Param::number(
        "armour",
        4.0,
        [1.0, 20.0],
        "How many times tougher a ship is while a player flies it",
    ),
    Param::number("tree.fire_range", 320.0, [50.0, 480.0], "How far a pilot will shoot"),
    Param::number("tree.ally_margin", 1.5, [0.0, 40.0], "Room that a pilot's shots leave an ally"),
    Param::number(
        "tree.break_range",
        60.0,
        [0.0, 200.0],
        "The distance at which `too_close` holds",
    ),
    Param::number("tree.reaction", 0.1, [0.02, 1.0], "Seconds between a pilot's looks for danger"),
];

/// Of the ball that rounds, rocks and other ships can touch.
pub const SHIP_RADIUS: f32 = 5.5;
pub const CRUISE_SPEED: f32 = 70.0;
pub const BOOST_SPEED: f32 = 125.0;

pub const ROUND_RANGE: f32 = 480.0;
/// How far off the nose the aim stick swings the guns, in radians.
pub const GIMBAL: f32 = 0.1;
/// Shares of a whole hull.
pub const ROUND_DAMAGE: f32 = 0.0625;
pub const LINKED_DAMAGE: f32 = 0.28;
pub const CRASH_DAMAGE: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Blue,
    Orange,
}

pub const BLUE: Identity =
    Identity { kind: "blue", label: "BLUE", title: "Blue fleet", badge: Badge::Team(0) };
pub const ORANGE: Identity =
    Identity { kind: "orange", label: "ORANGE", title: "Orange fleet", badge: Badge::Team(1) };

impl Team {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Orange];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// How its ships point at the start.
    pub fn facing(self) -> Quat {
        Quat::from_rotation_y(self as u8 as f32 * std::f32::consts::PI)
    }

    pub fn identity(self) -> Identity {
        [BLUE, ORANGE][self as usize]
    }
}

/// The parameters, read once into the forms that a tick uses.
#[derive(Clone, Debug)]
pub struct Rules {
    pub radius: f32,
    pub round_ticks: u32,
    /// How many each team is to have launched.
    pub ships: [u32; 2],
    /// How many more orange launches, since a player's ship is worth several.
    pub reserve: u32,

    pub asteroids: u32,
    /// Radians a second.
    pub turn_rate: f32,
    pub round_speed: f32,
    /// Radians.
    pub aim_assist: f32,
    pub armour: f32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let params = &setup.params;
        let ships = ["blue.reinforcements", "orange.reinforcements"]
            .map(|extra| params.count("ships") + params.count(extra));
        // Fleets meet as two walls, so the arena grows about as its cross-section must.
        let crowd = (ships[0] + ships[1]) as f32 / 100.0;
        Self {
            radius: 440.0 + 160.0 * libm::powf(crowd, 0.9),
            reserve: (params.number("reserve") * params.number("ships")) as u32
                * setup.players as u32,

            round_ticks: ticks(params.number("round_seconds")),
            asteroids: (params.number("asteroids") * (0.4 + 0.6 * crowd)) as u32,
            ships,
            turn_rate: params.number("turn_rate").to_radians(),
            round_speed: params.number("round_speed"),
            armour: params.number("armour"),
            aim_assist: params.number("aim_assist").to_radians(),
        }
    }

    /// Seconds for which a round flies.
    pub fn flight_time(&self) -> f32 {
        ROUND_RANGE / self.round_speed
    }
}

pub fn victory(setup: &Setup) -> String {
    let rule = "The fleet with more ships at the end wins.";
    match Rules::new(setup).reserve {
        0 => rule.into(),
        ships => format!(
            "{rule} Orange will launch {} for each player, so blue needs you.",
            counted(ships, "extra ship")
        ),
    }
}
