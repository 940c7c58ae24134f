//! The numbers of the game. Distances are in the units of the board, which a level is scaled to fit.

use crate::common::params::Param;
use crate::sim::level::Mode;
use crate::sim::{Setup, ticks};

pub const WORKSHOP: usize = 1;
pub const MODES: &[Mode] = &[
    Mode {
        name: "beacons",
        goal: "Send your squad to the beacons, and hold them against the patrols.",
    },
    Mode {
        name: "workshop",
        goal: "Send your squad to each beacon, and rearrange the map as it goes.",
    },
];

pub const PARAMS: &[Param] = &[
    Param::count("round_seconds", 90, [5, 3600], "Length of a round"),
    Param::count("squad", 5, [1, 16], "Units that you lead"),
    Param::count("patrols", 4, [0, 16], "Units against you, outside the workshop"),
    Param::number(
        "radius",
        13.0,
        [LEAST_RADIUS as f64, 45.0],
        "How far the mesh keeps from every wall",
    ),
    Param::switch("funnel", true, "Whether paths are pulled tight, or zigzag through the portals"),
    Param::switch(
        "exact",
        true,
        "Whether to find the true shortest path by Polyanya, or use the funnel",
    ),
    Param::switch(
        "close_up",
        true,
        "Whether a formation falls into single file where it is narrow",
    ),
    Param::count(
        "xray.stage",
        0,
        [0, 8],
        "The stage that the X-ray stays on, or 0 for each in turn",
    )
    .view_only(),
];

pub const LEAST_RADIUS: u32 = 4;
pub const UNIT_RADIUS: f32 = 11.0;
/// A leader goes at this share of top speed, so that the others can catch up.
pub const TOP_SPEED: f32 = 190.0;
pub const MARCH: f32 = 0.72;
pub const BEACON_RADIUS: f32 = 62.0;

/// How a unit finds its path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Midpoints,
    Funnel,
    Exact,
}

#[derive(Clone)]
pub struct Rules {
    pub round_ticks: u32,
    /// Of the squad, and of the patrols.
    pub units: [u32; 2],
    pub radius: f64,
    pub method: Method,
    pub close_up: bool,
    pub stage: Option<usize>,
    pub is_workshop: bool,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let (params, is_workshop) = (&setup.params, setup.mode == WORKSHOP);
        Self {
            round_ticks: ticks(params.number("round_seconds")),
            units: [params.count("squad"), if is_workshop { 0 } else { params.count("patrols") }],
            radius: params.number("radius").into(),
            method: match (params.switch("funnel"), params.switch("exact")) {
                (false, _) => Method::Midpoints,
                (true, false) => Method::Funnel,
                (true, true) => Method::Exact,
            },
            close_up: params.switch("close_up"),
            stage: (params.count("xray.stage") as usize).checked_sub(1),
            is_workshop,
        }
    }
}
