//! What can be tuned. Distances are in the units of the board, which a level is scaled to fit.

use crate::common::typed_params::params;
use crate::sim::Setup;
use crate::sim::level::Mode;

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

pub fn is_workshop(setup: &Setup) -> bool {
    MODES[setup.mode].name == "workshop"
}

pub const LEAST_RADIUS: u32 = 4;

params! {
    pub struct Params {
        /// Length of a round
        round_seconds: u32 = 90, 5..=3600;
        /// Units that you lead
        squad: u32 = 5, 1..=16;
        /// Units against you, outside the workshop
        patrols: u32 = 4, 0..=16;
        /// How far the mesh keeps from every wall
        radius: f32 = 13.0, LEAST_RADIUS as f64..=45.0;
        /// Whether paths are pulled tight, or zigzag through the portals
        funnel: bool = true;
        /// Whether to find the true shortest path by Polyanya, or use the funnel
        exact: bool = true;
        /// Whether a formation falls into single file where it is narrow
        close_up: bool = true;
        /// The stage that the X-ray stays on, or 0 for each in turn
        xray_stage as "xray.stage": u32 = 0, 0..=8 => view_only;
    }
}

/// How a unit finds its path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Through the middle of each portal that A* crosses.
    Midpoints,
    /// The same, pulled tight.
    Funnel,
    /// By Polyanya.
    Exact,
}

impl Params {
    pub fn method(&self) -> Method {
        if !self.funnel {
            Method::Midpoints
        } else if self.exact {
            Method::Exact
        } else {
            Method::Funnel
        }
    }
}
