//! Last Survivor for programs, for Rust and for Python. See docs/survivor.md and docs/python.md.

use super::brain::outside::act_of;
use super::brain::{ItemKind, Senses, Survivor, bag, player};
use super::contestant::Mind;
use super::game::LastSurvivor;
use super::systems::sight;
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{
    Act, Actions, Answer, Entrant, Fault, Feature, Format, Host, Observation, Outsider, Progress,
    Wait,
};
use crate::sim::{AgentId, Clock, Round, Sim};
use glam::{Vec2, vec2};
use serde::Serialize;
use std::sync::Arc;
use std::task::Poll;

/// How many of each kind of thing an observation has room for.
const ZOMBIES: usize = 5;
const ITEMS: usize = 4;
const HOUSES: usize = 2;
const PURGES: usize = 1;
/// Health and the like, what it carries, and speeds are divided by these, to be about 1 at most.
const FULL: f32 = 10.0;
const PLENTY: f32 = 30.0;
const FAST: f32 = 10.0;

#[derive(Serialize)]
struct Question {
    #[serde(flatten)]
    senses: Senses,
    /// A program cannot call [`Senses::next_point`]. It names a place in one answer, and is told
    /// the way here, in the next question.
    next_point: Option<Vec2>,
}

impl LastSurvivor {
    fn senses_of(&self, bot: AgentId) -> Senses {
        sight::sense(&self.contestants[bot as usize].life, &self.town, &self.params)
    }
}

impl Host for LastSurvivor {
    const SEATS: usize = super::contestant::SEATS;
    const LEAGUE: Format = Format::Alone;
    const FEATURES: &'static [Feature] = &[
        Feature { name: "me", size: 9 },
        Feature { name: "bag", size: 3 },
        Feature { name: "zombies", size: ZOMBIES * 6 },
        Feature { name: "items", size: ITEMS * 6 },
        Feature { name: "houses", size: HOUSES * 3 },
        Feature { name: "purges", size: PURGES * 4 },
    ];
    const ACTIONS: Actions = Actions::Axes(&["move_x", "move_y", "aim_x", "aim_y", "fire", "run"]);

    fn is_deciding(&self, bot: AgentId, clock: Clock) -> bool {
        !self.contestants[bot as usize].is_done(clock)
    }

    fn question(&self, bots: &[AgentId], _: Clock) -> impl Serialize {
        let senses = self.senses_of(bots[0]);
        let next_point = match self.contestants[bots[0] as usize].mind {
            Mind::Outside { towards: Some(place), .. } => Some(senses.next_point(place)),
            _ => None,
        };
        Question { senses, next_point }
    }

    fn observe(&self, bot: AgentId, _: Clock, out: &mut Observation) {
        let senses = self.senses_of(bot);
        let offset = |place: Vec2| (place - senses.position) / senses.view_range;
        let distance = |place: Vec2| place.distance(senses.position);
        let useful = [ItemKind::Gun, ItemKind::Medkit, ItemKind::Food];

        out.push([senses.health, senses.energy, senses.stamina].map(|level| level / FULL));
        out.push([senses.bitten, senses.can_fire].map(f32::from));
        out.push(senses.facing.to_array());
        let half_town = senses.bounds.max - senses.bounds.centre();
        out.push(((senses.position - senses.bounds.centre()) / half_town).to_array());
        out.push(useful.map(|kind| bag::supply(&senses, kind) as f32 / PLENTY));
        out.push_nearest(
            ZOMBIES,
            &senses.zombies,
            |zombie| distance(zombie.position),
            |zombie| {
                let (place, pace) = (offset(zombie.position), zombie.velocity / FAST);
                [place.x, place.y, pace.x, pace.y, zombie.health as f32 / FULL]
            },
        );
        out.push_nearest(
            ITEMS,
            &senses.items,
            |loot| distance(loot.position),
            |loot| {
                let [gun, medkit, food] = useful.map(|kind| f32::from(loot.item.kind == kind));
                let place = offset(loot.position);
                [place.x, place.y, gun, medkit, food]
            },
        );
        let houses = senses.houses.iter().map(|house| house.area.centre());
        out.push_nearest(
            HOUSES,
            houses,
            |&house| distance(house),
            |&house| offset(house).to_array(),
        );
        out.push_nearest(
            PURGES,
            &senses.purges,
            |purge| distance(purge.centre),
            |purge| offset(purge.centre).extend(purge.radius / senses.view_range).to_array(),
        );
    }

    /// It has a player's controls, and so a bag that packs itself.
    fn act(&self, bot: AgentId, numbers: &[f32]) -> Act {
        let intent = Intent {
            movement: Stick::new(vec2(numbers[0], numbers[1])),
            aim: Stick::new(vec2(numbers[2], numbers[3])),
            a: numbers[4] > 0.0,
            b: numbers[5] > 0.0,
        };
        act_of(player::action(&self.senses_of(bot), intent))
    }

    fn progress(&self, bot: AgentId) -> Progress {
        let life = &self.contestants[bot as usize].life;
        Progress { score: life.score().into(), is_out: life.fate.is_some() }
    }
}

/// Someone's own Rust, which has its answer as soon as it is asked.
struct InProcess<S> {
    survivor: S,
    answer: Option<Answer>,
}

impl<S: Survivor> Outsider for InProcess<S> {
    fn ask(&mut self, sim: &dyn Sim, bots: &[AgentId]) {
        let senses = Round::<LastSurvivor>::behind(sim).game.senses_of(bots[0]);
        self.answer = Some(Answer::plain(bots[0], act_of(self.survivor.act(&senses))));
    }

    fn answer(&mut self, _: Wait) -> Poll<Result<Vec<Answer>, Fault>> {
        Poll::Ready(Ok(self.answer.take().into_iter().collect()))
    }
}

/// An entrant that calls `make` for each round.
pub fn entrant_from<S: Survivor + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Entrant {
    Arc::new(move || Box::new(InProcess { survivor: make(), answer: None }))
}
