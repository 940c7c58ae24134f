//! Racers for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::brain::{RAYS, Senses, evolved};
use super::car::Controls;
use super::controls::intent_of;
use super::game::{Phase, Racers};
use super::racer::Racer;
use crate::sim::outside::{Act, Actions, Feature, Format, Host, Observation, Progress};
use crate::sim::{AgentId, Clock};
use serde::Serialize;

impl Racers {
    fn guest(&self, bot: AgentId) -> &Racer {
        self.racer(bot).expect("a car has this id")
    }

    fn senses_of(&self, bot: AgentId) -> Senses {
        Senses::of(&self.guest(bot).car, &self.course.track)
    }
}

impl Host for Racers {
    const SEATS: usize = 4;
    const LEAGUE: Format = Format::Together(4);
    const FEATURES: &'static [Feature] =
        &[Feature { name: "rays", size: RAYS }, Feature { name: "speed", size: 1 }];
    const ACTIONS: Actions = Actions::Axes(&["steer", "gas"]);

    fn is_deciding(&self, bot: AgentId, _: Clock) -> bool {
        self.phase == Phase::Racing && self.guest(bot).is_racing()
    }

    fn question(&self, bots: &[AgentId], _: Clock) -> impl Serialize {
        self.senses_of(bots[0])
    }

    /// Just what an evolved car's network is given.
    fn observe(&self, bot: AgentId, _: Clock, out: &mut Observation) {
        out.push(evolved::inputs(&self.senses_of(bot)).iter().copied());
    }

    fn act(&self, _: AgentId, numbers: &[f32]) -> Act {
        Act::of(intent_of(Controls { steer: numbers[0], gas: numbers[1], handbrake: false }))
    }

    /// An episode is one race, and its rewards add up to the fitness that an evolved car would have.
    fn progress(&self, bot: AgentId) -> Progress {
        let guest = self.guest(bot);
        Progress { score: guest.fitness(&self.course).into(), is_out: !guest.is_racing() }
    }
}
