//! The pilots. Each runs its team's brain file, and flies by the stick as a player does.
//!
//! The file (ours is `levels/dogfight/brains/pilot.toml`) says what comes before what, in the words
//! of `leaves.rs`. Behind those words:
//!
//! - `targets.rs` shares the enemy out, through the team's blackboard;
//! - `line_of_fire.rs` finds the friends that a shot could hit;
//! - `hazards.rs` looks for what is on course to hit the ship;
//! - `moves.rs` steers and shoots.

mod activity;
mod doctrine;
mod hazards;
mod leaves;
mod line_of_fire;
mod moves;
pub mod readings;
mod senses;
mod targets;

pub use activity::Activity;
pub use doctrine::Doctrine;
pub use hazards::{Hazard, HazardKind};
pub use leaves::LEAVES;
pub use line_of_fire::{AllySphere, LineOfFire, Shot};
pub use readings::READINGS;
pub use senses::Senses;
pub use targets::{Task, TeamBlackboard, target_of};

use super::gunsight::Target;
use super::rules::Rules;
use super::xray;
use crate::mind::brain::Progress;
use crate::mind::decisions::Decisions;
use crate::mind::thought::Thought;
use crate::sim::Random;
use crate::sim::input::Intent;
use glam::Vec3;
use leaves::Leaf;
use serde::Serialize;

/// The component that flies a ship.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Pilot {
    progress: Progress<Leaf>,
    pub memory: Memory,
    /// `None` until its first decision.
    activity: Option<Activity>,
    #[serde(skip)]
    decisions: Decisions,
}

/// What a pilot remembers between ticks.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Memory {
    /// The ship or rock, and the bullet, that it found when it last looked for danger.
    pub obstacle: Option<Hazard>,
    pub incoming: Option<Hazard>,
    pub is_near_edge: bool,
    pub breakaway: Option<Breakaway>,
    /// The tick at which its target was last in its sights, or far enough off to be turned to.
    engaged_at: u32,
    target_chosen_at: Option<u32>,
}

/// A dash away from its target, to make room for another pass.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Breakaway {
    pub direction: Vec3,
    pub until: u32,
}

/// All that a pilot has to work with in one tick, and what it has worked out so far.
pub struct Bot<'a> {
    pub senses: &'a Senses<'a>,
    pub memory: &'a mut Memory,
    pub blackboard: &'a mut TeamBlackboard,
    pub doctrine: &'a Doctrine,
    pub rules: &'a Rules,
    rng: &'a mut Random,
    is_watched: bool,

    pub target: Option<Target>,
    /// Whether it took that target in this tick, to attack with its wing.
    pub has_joined_attack: bool,
    /// `None` until a leaf asks for it.
    pub line_of_fire: Option<LineOfFire>,
    pub sidestep: Option<Vec3>,
    pub activity: Activity,
    /// The sum of the directions that its branches want. It becomes one push on the stick.
    heading: Vec3,
    intent: Intent,
}

impl Pilot {
    /// `thought` is where to write its reasons, if it is being watched.
    pub fn think(
        &mut self,
        senses: &Senses,
        blackboard: &mut TeamBlackboard,
        doctrine: &Doctrine,
        rules: &Rules,
        rng: &mut Random,
        thought: Option<&mut Option<Thought>>,
    ) -> Intent {
        let is_watched = thought.is_some();
        let mut bot = Bot {
            senses,
            memory: &mut self.memory,
            blackboard,
            doctrine,
            rules,
            rng,
            is_watched,
            target: None,
            has_joined_attack: false,
            line_of_fire: None,
            sidestep: None,
            activity: Activity::Idle,
            heading: Vec3::ZERO,
            intent: Intent::default(),
        };
        bot.recall_target();
        bot.look_for_hazards();
        let panel = doctrine.logic.tick(&mut self.progress, &mut bot, senses.now, is_watched);
        bot.update_timers();

        if self.activity != Some(bot.activity) {
            self.activity = Some(bot.activity);
            self.decisions.push(bot.activity.as_decision(senses.now));
        }
        if let (Some(thought), Some(panel)) = (thought, panel) {
            *thought = Some(xray::thought(&bot, panel, self.decisions.to_vec()));
        }
        bot.final_intent()
    }

    pub fn activity(&self) -> Activity {
        self.activity.unwrap_or(Activity::Choose)
    }

    /// Forgets its place in a brain file that has changed.
    pub fn restart_logic(&mut self) {
        self.progress = Progress::default();
    }

    pub fn heap_bytes(&self, doctrine: &Doctrine) -> usize {
        doctrine.logic.progress_bytes() + self.decisions.heap_bytes()
    }
}
