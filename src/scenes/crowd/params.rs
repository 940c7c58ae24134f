//! What can be tuned, and the sizes and speeds that follow from it.

use super::hall::Layout;
use crate::ai::crowd;
use crate::common::typed_params::params;
use crate::sim::ticks;

/// The travellers' seconds that pass in one of ours. At life speed the hall takes a minute to cross.
pub const TIME_LAPSE: f32 = 3.0;
/// In metres a second.
const WALKING_SPEED: f32 = 1.4;

params! {
    pub struct Params {
        /// How many pass through. The hall grows to hold them
        agents: u32 = 5000, 2..=50_000;
        /// Whether travellers avoid each other. If not, they pass through
        avoid: bool = true;
        /// How dear a flow field finds a crowded place
        congestion: f32 = 1.0, 0.0..=4.0;
        /// How hard one who is held up bears right
        keep_right: f32 = 1.0, 0.0..=2.0;
        /// How many of its seconds a traveller looks ahead
        horizon: f32 = 1.5, 0.2..=5.0;
        /// How much one traveller's pace differs from the next
        variety: f32 = 0.12, 0.0..=0.15;
        /// The longest that a round lasts. It grows with the hall
        round_seconds: u32 = 120, 5..=3600;
    }
}

/// The parameters in board units and our seconds. The hall always fills the board, so it grows
/// by making its people smaller.
#[derive(Clone)]
pub struct Tuning {
    pub agents: u32,
    /// How many times wider the hall is, in metres, than with its usual crowd.
    pub growth: f32,
    /// Board units in a metre.
    pub metre: f32,
    /// The speed of an average traveller.
    pub pace: f32,
    pub variety: f32,
    pub congestion: f32,
    pub orca: crowd::Rules,
    pub round_ticks: u32,
}

impl Tuning {
    pub fn new(params: &Params, layout: Layout) -> Self {
        let usual = layout.usual_size();
        let growth = (params.agents as f32 / usual.agents).sqrt().max(1.0);
        let metre = usual.metre / growth;
        Self {
            agents: params.agents,
            growth,
            metre,
            pace: WALKING_SPEED * metre * TIME_LAPSE,
            variety: params.variety,
            congestion: params.congestion,
            orca: orca_rules(params, metre),
            round_ticks: ticks(params.round_seconds as f32 * growth),
        }
    }
}

/// The library's rules for people are in metres and their own seconds, so they are scaled.
fn orca_rules(params: &Params, metre: f32) -> crowd::Rules {
    let life_size = crowd::Rules::default();
    crowd::Rules {
        radius: life_size.radius * metre,
        margin: life_size.margin * metre,
        range: life_size.range * metre,
        max_speed: life_size.max_speed * (metre * TIME_LAPSE),
        horizon: params.horizon / TIME_LAPSE,
        wall_horizon: life_size.wall_horizon / TIME_LAPSE,
        keep_right: params.keep_right,
        // Everyone leaves the hall on arriving, so nobody has to come to rest.
        queues: false,
        gives_way: true,
        is_solid: params.avoid,
    }
}
