//! Forager for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::brain::senses::{SECTORS, SIGHT_RANGE};
use super::brain::{Senses, Thing, Turn};
use super::components::{Body, Lives, Meals};
use super::game::Forager;
use super::systems::sensing;
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{Act, Actions, Feature, Format, Host, Observation, Progress};
use crate::sim::{AgentId, Clock};
use hecs::Entity;
use serde::Serialize;

impl Forager {
    fn entity_of(&self, bot: AgentId) -> Entity {
        self.field.handles().nth(bot as usize).expect("a creature has this id")
    }

    fn senses_of(&self, bot: AgentId) -> Senses {
        sensing::look(&self.field.world, *self.field.get::<Body>(self.entity_of(bot)))
    }
}

impl Host for Forager {
    const SEATS: usize = super::field::MOST_PROGRAMS;
    const LEAGUE: Format = Format::Alone;
    const FEATURES: &'static [Feature] = &[
        Feature { name: "food", size: SECTORS },
        Feature { name: "wall", size: SECTORS },
        Feature { name: "poison", size: SECTORS },
        Feature { name: "hunter", size: SECTORS },
    ];
    const ACTIONS: Actions =
        Actions::Choice(&["hard_left", "left", "ahead", "right", "hard_right"]);

    fn question(&self, bots: &[AgentId], _: Clock) -> impl Serialize {
        self.senses_of(bots[0])
    }

    fn observe(&self, bot: AgentId, _: Clock, out: &mut Observation) {
        let senses = self.senses_of(bot);
        for thing in Thing::ALL {
            out.push(senses.distances(thing).map(|distance| 1.0 - distance / SIGHT_RANGE));
        }
    }

    fn act(&self, bot: AgentId, numbers: &[f32]) -> Act {
        let turn = Turn::ALL.get(numbers[0] as usize).copied().unwrap_or(Turn::Ahead);
        let heading = self.field.get::<Body>(self.entity_of(bot)).heading;
        Act::of(Intent { movement: Stick::new(turn.stick(heading)), ..Intent::default() })
    }

    /// An episode is one life.
    fn progress(&self, bot: AgentId) -> Progress {
        let creature = self.entity_of(bot);
        Progress {
            score: self.field.get::<Meals>(creature).total.into(),
            is_out: !self.field.get::<Lives>(creature).ended.is_empty(),
        }
    }
}
