//! The numbers of the game. Distances are in board units, and the hall is the whole board.

use super::hall::Layout;
use crate::ai::crowd;
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use crate::sim::level::Mode;
use crate::sim::{Setup, ticks};

pub const MODES: &[Mode] = &[
    Mode {
        name: "station",
        goal: "Keep gates open, so that the blue travellers catch their trains.",
    },
    Mode {
        name: "lanes",
        goal: "Race from flag to flag, while two streams sort themselves into lanes.",
    },
    Mode {
        name: "bottleneck",
        goal: "Race from flag to flag, through the gap that everyone else wants.",
    },
    Mode { name: "crossing", goal: "Race from flag to flag, across a stream that will not wait." },
    Mode { name: "circle", goal: "Race from flag to flag, while a ring of people all swap sides." },
];

pub const PARAMS: &[Param] = &[
    Param::count("agents", 5000, [2, 50_000], "How many pass through. The hall grows to hold them"),
    Param::switch("avoid", true, "Whether travellers avoid each other. If not, they pass through"),
    Param::number("congestion", 1.0, [0.0, 4.0], "How dear a flow field finds a crowded place"),
    Param::number("keep_right", 1.0, [0.0, 2.0], "How hard one who is held up bears right"),
    Param::number("horizon", 1.5, [0.2, 5.0], "How many of its seconds a traveller looks ahead"),
    Param::number(
        "variety",
        0.12,
        [0.0, 0.15],
        "How much one traveller's pace differs from the next",
    ),
    Param::count(
        "round_seconds",
        120,
        [5, 3600],
        "The longest that a round lasts. It grows with the hall",
    ),
];

pub const TRAVELLER: Identity = Identity {
    kind: "traveller",
    label: "TRAVELLER",
    title: "Flow field and ORCA",
    badge: Badge::Triangle,
};
pub const MASTER: Identity =
    Identity { kind: "master", label: "MASTER", title: "Stationmaster", badge: Badge::Square };
pub const RUNNER: Identity =
    Identity { kind: "runner", label: "RUNNER", title: "Runner", badge: Badge::Square };
pub const RIVAL: Identity =
    Identity { kind: "rival", label: "RIVAL", title: "Rival", badge: Badge::Hexagon };
/// It scores each traveller who misses a train.
pub const CLOCK: Identity =
    Identity { kind: "clock", label: "CLOCK", title: "The clock", badge: Badge::Ring };

/// The travellers' seconds that pass in one of ours. At life speed the hall takes a minute to cross.
pub const TIME_LAPSE: f32 = 3.0;
/// In metres a second.
const WALKING_SPEED: f32 = 1.4;

#[derive(Clone, PartialEq)]
pub struct Rules {
    pub layout: Layout,
    pub agents: u32,
    /// How many times wider the hall is, in metres, than with its usual crowd.
    pub growth: f32,
    /// Board units in a metre.
    pub metre: f32,
    pub pace: f32,
    pub variety: f32,
    pub congestion: f32,
    pub orca: crowd::Rules,
    pub round_ticks: u32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let (params, layout) = (&setup.params, Layout::ALL[setup.mode]);
        let (usual_agents, usual_metre) = layout.usual();
        let growth = (params.number("agents") / usual_agents).sqrt().max(1.0);
        let (metre, mut orca) = (usual_metre / growth, crowd::Rules::default());
        [&mut orca.radius, &mut orca.margin, &mut orca.range]
            .into_iter()
            .for_each(|it| *it *= metre);
        orca.max_speed *= metre * TIME_LAPSE;
        orca.wall_horizon /= TIME_LAPSE;
        // Everyone leaves the hall on arriving, so nobody has to come to rest.
        orca.queues = false;
        orca.horizon = params.number("horizon") / TIME_LAPSE;
        (orca.keep_right, orca.is_solid) = (params.number("keep_right"), params.switch("avoid"));
        Self {
            layout,
            agents: params.count("agents"),
            growth,
            metre,
            pace: WALKING_SPEED * metre * TIME_LAPSE,
            variety: params.number("variety"),
            congestion: params.number("congestion"),
            orca,
            round_ticks: ticks(params.number("round_seconds") * growth),
        }
    }
}
