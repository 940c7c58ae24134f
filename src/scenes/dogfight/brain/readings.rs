//! The numbers that a brain file's expressions can read.

use super::{Bot, Senses};
use crate::mind::brain::Readings;
use crate::mind::senses::readings;
use crate::scenes::dogfight::rules::Rules;
use crate::sim::seconds;
use glam::Vec3;
use rand::RngExt;

const PERCENT: f32 = 100.0;

readings! {
    Hull "hull" "What is left of its hull, in percent",
    BoostFuel "boost_fuel" "What is left in its boost tank, in percent",
    GunHeat "gun_heat" "How hot its guns are, in percent",
    Speed "speed" "Metres a second",
    TargetDistance "target_distance" "Metres to its target, if it has one",
    EnemyDistance "enemy_distance" "Metres to the nearest enemy",
    AllyDistance "ally_distance" "Metres to the nearest friend",
    EdgeDistance "edge_distance" "Metres to the edge of the arena",
    EnemiesLeft "enemies_left" "How many ships the other fleet has",
    AlliesLeft "allies_left" "How many ships its own fleet has",
    SecondsLeft "seconds_left" "The time until the larger fleet wins",
}

/// The reading at `index`, for a pilot whose target is at `target`.
pub fn read(index: usize, senses: &Senses, target: Option<Vec3>, rules: &Rules) -> Option<f32> {
    Some(match Reading::at(index) {
        Reading::Hull => senses.hull * PERCENT,
        Reading::BoostFuel => senses.boost_fuel * PERCENT,
        Reading::GunHeat => senses.guns.heat * PERCENT,
        Reading::Speed => senses.speed,
        Reading::TargetDistance => senses.distance_to(target?),
        Reading::EnemyDistance => senses.distance_to(senses.nearest_of(senses.team.other())?),
        Reading::AllyDistance => senses.distance_to(senses.nearest_of(senses.team)?),
        Reading::EdgeDistance => (rules.radius - senses.position().length()).max(0.0),
        Reading::EnemiesLeft => senses.enemies_left() as f32,
        Reading::AlliesLeft => senses.radar.count(senses.team) as f32,
        Reading::SecondsLeft => seconds(senses.ticks_left),
    })
}

impl Readings for Bot<'_> {
    fn read(&mut self, index: usize) -> Option<f32> {
        read(index, self.senses, self.target.map(|target| target.ship.position), self.rules)
    }

    fn draw_seed(&mut self) -> u64 {
        self.rng.random()
    }
}
