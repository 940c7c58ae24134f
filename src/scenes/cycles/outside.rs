//! Light Cycles for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::board::{SIZE, Squares, WAYS};
use super::game::{LightCycles, Phase};
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{Act, Actions, Feature, Format, Host, Observation, Progress};
use crate::sim::{AgentId, Clock};
use glam::ivec2;
use serde::{Serialize, Serializer};

/// An observation has the squares within this many of the cycle.
const REACH: i32 = 5;
const RIVALS: usize = 3;

/// A program is given a line of text for each row, with `.` for a free square and `#` for any other.
pub fn write_squares<S: Serializer>(free: &Squares, serializer: S) -> Result<S::Ok, S::Error> {
    let row =
        |y| (0..SIZE.x).map(|x| if free.has(ivec2(x, y)) { '.' } else { '#' }).collect::<String>();
    serializer.collect_seq((0..SIZE.y).map(row))
}

impl Host for LightCycles {
    const SEATS: usize = 4;
    const LEAGUE: Format = Format::Together(4);
    const FEATURES: &'static [Feature] = &[
        Feature { name: "me", size: 4 },
        Feature { name: "walls", size: (2 * REACH as usize + 1).pow(2) },
        Feature { name: "rivals", size: RIVALS * 5 },
    ];
    const ACTIONS: Actions = Actions::Choice(&["up", "right", "down", "left"]);

    fn is_deciding(&self, bot: AgentId, _: Clock) -> bool {
        self.phase == Phase::Riding && !self.riders[bot as usize].has_crashed
    }

    fn ends_a_step(&self) -> bool {
        self.is_about_to_move()
    }

    fn question(&self, bots: &[AgentId], _: Clock) -> impl Serialize {
        self.senses_of(bots[0])
    }

    fn observe(&self, bot: AgentId, _: Clock, out: &mut Observation) {
        let senses = self.senses_of(bot);
        out.push((senses.head.as_vec2() / (SIZE - 1).as_vec2() * 2.0 - 1.0).to_array());
        out.push(senses.heading.as_vec2().to_array());
        for y in -REACH..=REACH {
            out.push(
                (-REACH..=REACH).map(|x| f32::from(!senses.free.has(senses.head + ivec2(x, y)))),
            );
        }
        out.push_nearest(
            RIVALS,
            &senses.rivals,
            |rival| rival.head.manhattan_distance(senses.head) as f32,
            |rival| {
                let offset = (rival.head - senses.head).as_vec2() / SIZE.x as f32;
                [offset.x, offset.y, rival.heading.x as f32, rival.heading.y as f32]
            },
        );
    }

    fn act(&self, _: AgentId, numbers: &[f32]) -> Act {
        let way = WAYS.get(numbers[0] as usize).copied().unwrap_or_default();
        Act::of(Intent { movement: Stick::new(way.as_vec2()), ..Intent::default() })
    }

    /// An episode is one bout.
    fn progress(&self, bot: AgentId) -> Progress {
        let rider = &self.riders[bot as usize];
        Progress {
            score: f64::from(rider.record.wins) - f64::from(rider.has_crashed),
            is_out: rider.has_crashed || self.phase != Phase::Riding,
        }
    }
}
