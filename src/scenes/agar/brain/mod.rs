//! The bots. All sense the same way and steer the same way: they differ only in how they choose.
//!
//! - A state machine (`fsm.rs`) or a behaviour tree (`tree.rs`) comes from a brain file. Each tick,
//!   `appraisal.rs` puts a threat, some prey and some food on the blackboard, and the file's logic
//!   chooses between them, in the words of `leaves.rs`. Its expressions read `readings.rs`, and it can
//!   also go towards or away from anything in `landmarks.rs`.
//! - The influence-map bot chooses in `influence.rs`. From `appraisal.rs` it takes only the tests of
//!   whom it fears and whom it could catch.
//!
//! Whichever has chosen, `moves.rs` turns the choice into a push on the stick.

mod activity;
mod appraisal;
mod blackboard;
mod design;
mod fsm;
mod influence;
mod landmarks;
mod leaves;
mod moves;
mod readings;
mod senses;
mod stuck;
mod tree;

pub use activity::Activity;
pub use blackboard::{Blackboard, Objection};
pub use design::Design;
pub use influence::{InfluenceMind, MapReading};
pub use landmarks::{Landmark, Sighting};
pub use leaves::LEAVES;
pub use readings::{READINGS, readings_of};
pub use senses::{Food, SeenCell, Senses};

use super::rules::Rules;
use super::seats::Kind;
use crate::mind::brain::Progress;
use crate::mind::decisions::Decisions;
use crate::mind::thought::Panel;
use crate::sim::Random;
use crate::sim::input::Intent;
use leaves::Leaf;
use serde::Serialize;

const DRIFTER_NOTE: &str = "A drifter has no senses and makes no choices. It steers at a point \
    that creeps round a circle ahead of it, and turns when it nears a wall.";

/// The part of a brain that chooses.
#[derive(Clone, Debug, Serialize)]
pub enum Mind {
    Drifter,
    /// A tree or a state machine. `design` is an index into the round's designs.
    FromFile {
        design: usize,
        progress: Progress<Leaf>,
    },
    Influence(Box<InfluenceMind>),
}

#[derive(Clone, Debug, Serialize)]
pub struct Brain {
    pub mind: Mind,
    pub blackboard: Blackboard,
    /// Whether it plays for a person who has left their seat.
    pub is_stand_in: bool,
    #[serde(skip)]
    pub decisions: Decisions,
}

/// What comes of one tick's thinking.
pub struct Choice {
    pub intent: Intent,
    /// How it was reached, if the bot is being watched.
    pub panel: Option<Panel>,
}

/// All that a bot has to work with in one tick. The world itself is out of its reach.
struct Bot<'a> {
    senses: &'a Senses,
    blackboard: &'a mut Blackboard,
    rules: &'a Rules,
    rng: &'a mut Random,
    intent: Intent,
    has_steered: bool,
}

impl Brain {
    pub fn new(kind: Kind, rules: &Rules, designs: &[Design]) -> Self {
        let mind = match kind.design(designs) {
            Some(design) => Mind::FromFile { design, progress: Progress::default() },
            None if kind == Kind::Influence => {
                Mind::Influence(Box::new(InfluenceMind::new(rules.skill.sight)))
            }
            None => Mind::Drifter,
        };
        Self {
            mind,
            blackboard: Blackboard::default(),
            is_stand_in: kind == Kind::Player,
            decisions: Decisions::default(),
        }
    }

    pub fn think(
        &mut self,
        senses: &Senses,
        rules: &Rules,
        designs: &[Design],
        rng: &mut Random,
        is_watched: bool,
    ) -> Choice {
        let before = self.blackboard.activity;
        let mut bot = Bot {
            senses,
            blackboard: &mut self.blackboard,
            rules,
            rng,
            intent: Intent::default(),
            has_steered: false,
        };
        let panel = match &mut self.mind {
            Mind::Drifter => {
                bot.drift();
                is_watched.then(|| Panel::Note(DRIFTER_NOTE))
            }
            Mind::FromFile { design, progress } => {
                let design = &designs[*design];
                bot.appraise(design.thresholds_for(self.is_stand_in));
                design.logic.tick(progress, &mut bot, senses.now, is_watched)
            }
            Mind::Influence(mind) => mind.think(&mut bot, is_watched),
        };
        if !bot.has_steered {
            bot.idle();
        }

        let intent = bot.intent;
        if self.blackboard.activity != before {
            self.decisions.push(self.activity().as_decision(senses.now, before, &self.blackboard));
        }
        Choice { intent, panel }
    }

    /// Whether a program decides for it.
    pub fn is_outside(&self, designs: &[Design]) -> bool {
        let Mind::FromFile { design, .. } = self.mind else { return false };
        designs.get(design).is_some_and(|design| design.file.is_outside())
    }

    pub fn activity(&self) -> Activity {
        self.blackboard.activity.unwrap_or_default()
    }

    /// Forgets the last life, apart from the record of its decisions.
    pub fn start_afresh(&mut self, kind: Kind, rules: &Rules, designs: &[Design]) {
        let decisions = std::mem::take(&mut self.decisions);
        *self = Self { decisions, ..Self::new(kind, rules, designs) };
    }

    /// Drops only what no longer fits: its place in logic that has changed, or a map of the wrong size.
    pub fn adapt(&mut self, rules: &Rules, old_designs: &[Design], new_designs: &[Design]) {
        match &mut self.mind {
            Mind::Drifter => {}
            Mind::FromFile { design, progress } => {
                let Some(old) = old_designs.get(*design) else { return };
                if !new_designs.get(*design).is_some_and(|new| new.shares_logic_with(old)) {
                    *progress = Progress::default();
                    self.blackboard.meal = None;
                }
            }
            Mind::Influence(mind) => mind.resize(rules.skill.sight),
        }
    }

    pub fn heap_bytes(&self, designs: &[Design]) -> usize {
        let mind = match &self.mind {
            Mind::Drifter => 0,
            Mind::FromFile { design, .. } => {
                designs.get(*design).map_or(0, |design| design.logic.progress_bytes())
            }
            Mind::Influence(mind) => mind.bytes(),
        };
        mind + self.blackboard.heap_bytes() + self.decisions.heap_bytes()
    }
}

/// The first of `things` with the least `distance`.
fn nearest<T>(things: impl Iterator<Item = T>, distance: impl Fn(&T) -> f32) -> Option<T> {
    things.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
