//! Putting a bot's blackboard into words and marks. It reads, and decides nothing.

pub mod gauge;
mod marks;
mod words;

use super::brain::{Activity, Blackboard, Design, Mind, SeenCell};
use super::components::Body;
use super::rules::Rules;
use super::seats::Seat;
use crate::mind::thought::{Panel, Thought};
use crate::sim::AgentId;
use crate::sim::input::Intent;

/// What the bot in X-ray decided in this tick.
pub struct Watched {
    pub id: AgentId,
    pub intent: Intent,
    pub panel: Panel,
}

/// What the words and the marks are made from.
struct Explainer<'a> {
    blackboard: &'a Blackboard,
    activity: Activity,
    intent: Intent,
    me: &'a Body,
    now: u32,
    rules: &'a Rules,
    /// How far it sees. A player's stand-in sees the same at every difficulty.
    sight: f32,
    is_stand_in: bool,
    /// Only for the names of other contestants.
    seats: &'a [Seat],
}

impl Explainer<'_> {
    /// The cell that the present activity is about.
    fn subject(&self) -> Option<SeenCell> {
        match self.activity {
            Activity::Evade => self.blackboard.threat,
            Activity::Pursue => self.blackboard.prey,
            _ => None,
        }
    }
}

pub fn thought(
    watched: Watched,
    seats: &[Seat],
    rules: &Rules,
    designs: &[Design],
) -> Option<Thought> {
    let seat = &seats[watched.id as usize];
    let senses = seat.senses.as_ref()?;
    let explainer = Explainer {
        blackboard: &seat.brain.blackboard,
        activity: seat.brain.activity(),
        intent: watched.intent,
        me: &senses.me.biggest,
        now: senses.now,
        rules,
        sight: seat.skill(rules).sight,
        is_stand_in: seat.brain.is_stand_in,
        seats,
    };
    let mind = &seat.brain.mind;
    let sight = if matches!(mind, Mind::Drifter) { 0.0 } else { explainer.sight };
    Some(Thought {
        who: seat.who,
        origin: explainer.me.position,
        sight: explainer.me.radius() + sight,
        headline: explainer.headline(),
        reason: explainer.reason(mind),
        marks: explainer.marks(mind, designs),
        panel: watched.panel,
        table: None,
        blackboard: explainer.blackboard_rows(),
        decisions: seat.brain.decisions.to_vec(),
    })
}
