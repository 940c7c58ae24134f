//! The numbers of the game. Distances are in world units.

use crate::ai::steering::Wander;
use crate::common::params::Param;
use crate::sim::{Setup, ticks};
use glam::{Vec2, vec2};

pub const PARAMS: &[Param] = &[
    Param::count("round_seconds", 75, [5, 3600], "Length of a round"),
    Param::switch("wrap", false, "Whether bodies wrap round the edges, or bounce off them"),
    Param::switch("avoid", true, "Whether bots avoid obstacles, walls and each other"),
    Param::number(
        "look_ahead",
        0.7,
        [0.1, 2.0],
        "Seconds ahead that a bot looks for something to avoid",
    ),
    Param::number(
        "prediction",
        1.0,
        [0.0, 3.0],
        "The most seconds ahead that pursue and evade predict",
    ),
    Param::number(
        "hunter_speed",
        175.0,
        [50.0, 400.0],
        "Top speed of the hunters in Tag. Yours is 240",
    ),
    Param::number("wander.offset", 90.0, [0.0, 300.0], "How far ahead the wander circle is"),
    Param::number("wander.radius", 50.0, [1.0, 200.0], "The size of the wander circle"),
    Param::number(
        "wander.rate",
        0.35,
        [0.0, 2.0],
        "The most radians that the wander point moves in a tick",
    ),
    Param::number(
        "blend.weight",
        4.0,
        [0.0, 10.0],
        "How much the blender minds the pillars, against its goal",
    ),
];

pub const SIZE: Vec2 = vec2(1500.0, 680.0);
pub const RADIUS: f32 = 16.0;
pub const SPARK_RADIUS: f32 = 12.0;

#[derive(Clone)]
pub struct Rules {
    pub round_ticks: u32,
    pub wrap: bool,
    pub avoid: bool,
    pub look_ahead: f32,
    pub prediction: f32,
    pub hunter_speed: f32,
    pub wander: Wander,
    pub blend_weight: f32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let number = |name| setup.params.number(name);
        Self {
            round_ticks: ticks(number("round_seconds")),
            wrap: setup.params.switch("wrap"),
            avoid: setup.params.switch("avoid"),
            look_ahead: number("look_ahead"),
            prediction: number("prediction"),
            hunter_speed: number("hunter_speed"),
            wander: Wander::new(
                number("wander.offset"),
                number("wander.radius"),
                number("wander.rate"),
            ),
            blend_weight: number("blend.weight"),
        }
    }
}
