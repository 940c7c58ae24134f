//! What can be tuned, and the numbers that bodies and brains must agree on. Distances are in tiles.

use crate::ai::sense::Eyes;
use crate::common::typed_params::{choice, params};
use crate::sim::DT;

/// Everyone looks and thinks this often.
pub const THINK_TICKS: u32 = 6;
pub const THINK_SECONDS: f32 = THINK_TICKS as f32 * DT;
pub const BODY_RADIUS: f32 = 0.3;
/// How far away a switch or the alarm can be worked.
pub const REACH: f32 = 1.1;

pub const THIEF_SPEEDS: Speeds = Speeds { walk: 2.7, run: 5.0 };
pub const GUARD_SPEEDS: Speeds = Speeds { walk: 1.7, run: 3.0 };

/// The three ways to open the locked door.
pub const UNLOCK_SECONDS: f32 = 0.4;
pub const PICK_LOCK_SECONDS: f32 = 2.5;
pub const FORCE_DOOR_SECONDS: f32 = 14.0;

/// How far a porter sees, as a share of how far a guard does.
const PORTER_SIGHT: f32 = 0.5;

/// In tiles a second.
#[derive(Clone, Copy)]
pub struct Speeds {
    pub walk: f32,
    pub run: f32,
}

impl Speeds {
    pub fn top(self, is_running: bool) -> f32 {
        if is_running { self.run } else { self.walk }
    }
}

choice! {
    pub enum SearchMethod {
        ProbabilityMap = "map",
        Random = "random",
    }
}

params! {
    pub struct Params {
        /// How guards choose where to look for you
        search: SearchMethod = SearchMethod::ProbabilityMap;
        /// Whether guards share what they find
        has_radio as "radio": bool = true;
        /// How many tiles a guard sees in the light
        sight: f32 = 6.8, 2.0..=14.0;
        /// The width of a guard's cone, in degrees
        view_angle: f32 = 80.0, 20.0..=240.0;
        /// How far sounds carry to a guard
        hearing: f32 = 1.0, 0.0..=3.0;
        /// How fast the sight of you builds suspicion
        suspicion: f32 = 1.0, 0.1..=5.0;
        /// Odds that a guard at its post stays there
        stay_odds as "odds.stay": f32 = 87.0, 0.0..=100.0;
        /// Odds that it goes on patrol
        patrol_odds as "odds.patrol": f32 = 10.0, 0.0..=100.0;
        /// Odds that it fetches a coffee
        coffee_odds as "odds.coffee": f32 = 3.0, 0.0..=100.0;
        /// Whether X-ray shows the Rete network in place of the reasons
        shows_rete as "xray.rete": bool = false => view_only;
        /// How long until morning
        round_seconds: u32 = 150, 10..=1200;
        /// Catches that end the round. After any other, the thief starts again
        lives: u32 = 2, 1..=9;
    }
}

impl Params {
    pub fn eyes(&self, is_porter: bool) -> Eyes {
        let range = if is_porter { self.sight * PORTER_SIGHT } else { self.sight };
        Eyes::new(range, self.view_angle.to_radians())
    }
}
