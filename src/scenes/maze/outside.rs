//! Maze Chase's runner for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::brain::Senses;
use super::brain::runner::readings_of;
use super::components::{Body, Score};
use super::game::MazeChase;
use super::layout::{DIRECTIONS, Maze, Pickup};
use super::systems::decisions::Sight;
use super::systems::pickups::SPARK_POINTS;
use crate::mind::senses::WithReadings;
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{Act, Actions, Feature, Format, Host, Observation, Progress};
use crate::sim::{AgentId, Clock, seconds};
use glam::IVec2;
use serde::{Serialize, Serializer};

/// Seconds of power are divided by this, to be about 1 at most.
const POWER_SCALE: f32 = 10.0;

/// A program is given each square's exits, which are easier to use than the grid of tiles.
pub fn write_maze<S: Serializer>(maze: &&Maze, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Written<'a> {
        size: IVec2,
        /// For each square, the initials of the ways that are open.
        exits: Vec<String>,
        starts: &'a [IVec2],
        homes: &'a [IVec2],
    }
    let exits_of = |square| {
        let ways = DIRECTIONS.into_iter().zip(['u', 'r', 'd', 'l']);
        ways.filter(|&(way, _)| maze.is_open(square, way)).map(|(_, initial)| initial).collect()
    };
    let exits = maze.squares().map(exits_of).collect();
    Written { size: maze.size, exits, starts: &maze.starts, homes: &maze.homes }
        .serialize(serializer)
}

impl MazeChase {
    fn senses_of(&self, runner: AgentId, clock: Clock) -> Senses<'_> {
        let body = *self.world.get::<&Body>(self.runners[runner as usize]).expect("it has a body");
        let sight = Sight {
            world: &self.world,
            board: &self.board,
            chaser_pace: self.chaser_pace(clock.now),
            power_ticks: self.power_ticks,
        };
        sight.senses(body, clock)
    }
}

/// For the way out of the runner's next square: whether it is open, and then how near the nearest
/// spark, diamond, chaser and frightened chaser are by that way, as one over the steps.
fn look_along(way: IVec2, senses: &Senses) -> [f32; 5] {
    let from = senses.body.next_square();
    if !senses.maze.is_open(from, way) {
        return [0.0; 5];
    }
    let reached = senses.maze.flood([from + way], |square, _| square != from);
    let nearness = |is_wanted: &dyn Fn(IVec2) -> bool| {
        let nearest = reached.iter().find(|reached| is_wanted(reached.square));
        nearest.map_or(0.0, |reached| 1.0 / (reached.steps + 1) as f32)
    };
    let pickup =
        |wanted| nearness(&|square| senses.pickups[senses.maze.index(square)] == Some(wanted));
    let chaser = |is_afraid| {
        nearness(&|square| {
            let mut chasers = senses.chasers.iter().filter(|chaser| chaser.is_afraid == is_afraid);
            chasers.any(|chaser| chaser.body.nearest_square() == square)
        })
    };
    [1.0, pickup(Pickup::Spark), pickup(Pickup::Diamond), chaser(false), chaser(true)]
}

impl Host for MazeChase {
    const SEATS: usize = 4;
    const LEAGUE: Format = Format::Alone;
    const FEATURES: &'static [Feature] = &[
        Feature { name: "me", size: 5 },
        Feature { name: "up", size: 5 },
        Feature { name: "right", size: 5 },
        Feature { name: "down", size: 5 },
        Feature { name: "left", size: 5 },
    ];
    const ACTIONS: Actions = Actions::Choice(&["up", "right", "down", "left"]);

    fn question(&self, bots: &[AgentId], clock: Clock) -> impl Serialize {
        let senses = self.senses_of(bots[0], clock);
        WithReadings { readings: readings_of(&senses), senses }
    }

    fn observe(&self, bot: AgentId, clock: Clock, out: &mut Observation) {
        let senses = self.senses_of(bot, clock);
        out.push(senses.body.heading.as_vec2().to_array());
        let power = seconds(senses.power_ticks) / POWER_SCALE;
        out.push([senses.body.progress, power, senses.chaser_pace - 1.0]);
        for way in DIRECTIONS {
            out.push(look_along(way, &senses));
        }
    }

    fn act(&self, _: AgentId, numbers: &[f32]) -> Act {
        let way = DIRECTIONS.get(numbers[0] as usize).copied().unwrap_or_default();
        Act::of(Intent { movement: Stick::new(way.as_vec2()), ..Intent::default() })
    }

    fn progress(&self, bot: AgentId) -> Progress {
        let score = self.world.get::<&Score>(self.runners[bot as usize]).expect("it has a score");
        Progress {
            score: f64::from(score.points) / f64::from(SPARK_POINTS),
            is_out: self.lives == 0,
        }
    }
}
