//! Cell Arena for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::game::CellArena;
use super::rules::{MAX_CELLS, top_speed};
use super::systems::sensing;
use crate::mind::senses::WithReadings;
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{Act, Actions, Feature, Format, Host, Observation, Progress};
use crate::sim::{AgentId, Clock};
use glam::{Vec2, vec2};
use serde::Serialize;

/// How many of each kind of thing an observation has room for.
const CELLS: usize = 6;
const FOODS: usize = 8;
const VIRUSES: usize = 2;
/// Distances and masses are divided by these, to be about 1 at most.
const DISTANCE_SCALE: f32 = 600.0;
const MASS_SCALE: f32 = 2000.0;

impl Host for CellArena {
    const SEATS: usize = 16;
    const LEAGUE: Format = Format::Together(6);
    const FEATURES: &'static [Feature] = &[
        Feature { name: "me", size: 6 },
        Feature { name: "walls", size: 4 },
        Feature { name: "cells", size: CELLS * 7 },
        Feature { name: "food", size: FOODS * 3 },
        Feature { name: "viruses", size: VIRUSES * 3 },
    ];
    const ACTIONS: Actions = Actions::Axes(&["move_x", "move_y", "split", "eject"]);

    fn question(&self, bots: &[AgentId], clock: Clock) -> impl Serialize {
        let senses = sensing::next_senses(self, bots[0], clock).expect("it is in play");
        WithReadings { readings: super::brain::readings_of(&senses, &self.rules), senses }
    }

    fn observe(&self, bot: AgentId, clock: Clock, out: &mut Observation) {
        let Some(senses) = sensing::next_senses(self, bot, clock) else { return };
        let me = senses.me.biggest;
        let offset = |place: Vec2| (place - me.position) / DISTANCE_SCALE;
        let pace = |velocity: Vec2| velocity / top_speed(1.0);

        let pieces = senses.me.count as f32 / MAX_CELLS as f32;
        let time_left = senses.ticks_left as f32 / self.rules.round_ticks as f32;
        out.push([1.0, (senses.me.total_mass / MASS_SCALE).sqrt(), pieces, time_left]);
        out.push(pace(me.velocity).to_array());
        out.push((-offset(Vec2::ZERO)).to_array());
        out.push(offset(self.rules.size).to_array());
        out.push_nearest(
            CELLS,
            &senses.cells,
            |cell| cell.gap_to(&me),
            |cell| {
                let [x, y] = offset(cell.position).to_array();
                let [across, down] = pace(cell.velocity).to_array();
                let size = (cell.mass - me.mass) / (cell.mass + me.mass);
                [x, y, across, down, size, f32::from(cell.is_teammate)]
            },
        );
        let food = senses.food.iter().map(|food| offset(food.position));
        out.push_nearest(FOODS, food, |food| food.length_squared(), |food| food.to_array());
        let viruses = senses.viruses.iter().map(|&virus| offset(virus));
        out.push_nearest(VIRUSES, viruses, |virus| virus.length(), |virus| virus.to_array());
    }

    fn act(&self, _: AgentId, numbers: &[f32]) -> Act {
        let movement = Stick::new(vec2(numbers[0], numbers[1]));
        Act::of(Intent { movement, a: numbers[2] > 0.0, b: numbers[3] > 0.0, ..Intent::default() })
    }

    fn progress(&self, bot: AgentId) -> Progress {
        Progress { score: self.seat(bot).mass().into(), is_out: false }
    }
}
