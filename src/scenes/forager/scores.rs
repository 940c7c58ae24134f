//! What the arcade is told of a round: who is where, and who is winning.

use super::components::{CREATURE_RADIUS, Lives};
use super::field::Creature;
use super::game::Forager;
use super::systems::motion::CREATURE_STRIDE;
use super::xray::{self, Activity};
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, TICKS_PER_SECOND, seconds, ticks};

/// A creature that lives this long has learned to feed itself.
const LONG_LIFE_TICKS: u32 = ticks(600.0);

pub fn agent(creature: &Creature) -> Agent {
    let Creature { seat, body, .. } = creature;
    let activity = match &creature.brain {
        Some(brain) if !seat.is_held => xray::activity(brain.learner.turn),
        None if seat.is_program() && !seat.is_held => Activity { word: "answer", tone: Tone::Own },
        _ => Activity { word: "play", tone: Tone::Player },
    };
    Agent {
        id: seat.id,
        who: seat.who,
        player: seat.who.is_player().then_some(0),
        position: body.position.extend(0.0),
        velocity: (body.heading * CREATURE_STRIDE * TICKS_PER_SECOND as f32).extend(0.0),
        radius: CREATURE_RADIUS,
        doing: activity.word,
        tone: activity.tone,
    }
}

/// The learner, its rivals, and its twin if it has one.
fn contestants(game: &Forager) -> Vec<Creature<'_>> {
    let mut contestants: Vec<Creature> = game.field.creatures().collect();
    if let Some(twin) = &game.twin {
        contestants.extend(twin.field.creatures());
    }
    contestants
}

pub fn standings(game: &Forager) -> Vec<Standing> {
    let standing = |creature: Creature| Standing {
        who: creature.seat.who,
        score: creature.meals.score() as f32,
        note: format!("{} in all, deaths {}", creature.meals.total, creature.lives.ended.len()),
    };
    contestants(game).into_iter().map(standing).collect()
}

pub fn metrics(game: &Forager) -> Vec<Metric> {
    let Creature { seat, lives, meals, .. } = game.field.creature(game.field.learner);
    let learner = Owner::Only(seat.who);
    let longest = seconds(lives.lengths().fold(0, u32::max));
    let median = seconds(median_life(&lives));
    let mut metrics = vec![
        learner.count("meals", "Meals in all", meals.total),
        learner.count("deaths", "Deaths", lives.ended.len() as f64),
        learner.metric("longest_life_s", "Longest life", Unit::Seconds, longest),
        learner.metric("median_life_s", "Median life", Unit::Seconds, median),
    ];
    if let Some(deaths) = lives.lengths().position(|length| length >= LONG_LIFE_TICKS) {
        let label = "Deaths before a long life";
        metrics.push(learner.count("deaths_before_ten_minutes", label, deaths as f64));
    }
    for creature in contestants(game) {
        let owner = Owner::Each(creature.seat.who);
        let recent = creature.meals.score() as f64;
        metrics.push(owner.count("recent_meals", "Recent meals", recent).deciding());
        if creature.seat.is_program() {
            let median = seconds(median_life(&creature.lives));
            metrics.push(owner.count("meals", "Meals in all", creature.meals.total));
            metrics.push(owner.count("deaths", "Deaths", creature.lives.ended.len() as f64));
            metrics.push(owner.metric("median_life_s", "Median life", Unit::Seconds, median));
        }
    }
    metrics
}

/// The life that is under way would pull the median down, so it counts only if there is no other.
fn median_life(lives: &Lives) -> u32 {
    if lives.ended.is_empty() {
        return lives.age;
    }
    let mut lengths = lives.ended.clone();
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}
