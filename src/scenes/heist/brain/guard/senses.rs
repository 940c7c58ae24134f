//! What a guard knows of the present moment. What it has seen and heard is on its blackboard.

use crate::mind::senses::senses;
use crate::scenes::heist::level::Museum;
use crate::sim::AgentId;
use glam::Vec2;
use serde::Serialize;

senses! {
    pub struct Senses<'a> {
        /// The tick that it is.
        pub now: u32,
        /// Its own call sign.
        pub id: AgentId,
        /// Whether it is a porter, who reports things but never acts on them.
        pub is_porter: bool,
        /// Where it is, in tiles.
        pub position: Vec2,
        /// The way that it is looking.
        pub facing: Vec2,
        /// Whether it is carrying the key.
        pub has_key: bool,
        /// Whether it can hear the alarm.
        pub is_alarm_ringing: bool,
        /// The other guards, if they have radios.
        pub colleagues: &'a [Colleague],
        /// The floor plan: where things belong, but not how they are now.
        #[serde(skip)]
        pub museum: &'a Museum,
    }
}

/// Another guard, as the radio tells of it.
#[derive(Clone, Copy, Serialize)]
pub struct Colleague {
    pub id: AgentId,
    pub position: Vec2,
    /// Where it has said that it will search.
    pub claim: Option<Vec2>,
}
