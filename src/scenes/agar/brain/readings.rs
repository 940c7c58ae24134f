//! The numbers that a brain file's expressions can read.

use super::{Blackboard, Bot, Landmark, Senses};
use crate::mind::brain::Readings;
use crate::mind::senses::{NamedReadings, read_all, readings};
use crate::scenes::agar::rules::Rules;
use crate::sim::input::Intent;
use crate::sim::{Random, seconds};
use rand::{RngExt, SeedableRng};

readings! {
    Mass "mass" "The mass of all its cells together",
    BiggestMass "biggest_mass" "The mass of its biggest cell, from which it sees and steers",
    Pieces "pieces" "How many cells it is in",
    SecondsLeft "seconds_left" "The time until the round ends",
    DoingSeconds "doing_seconds" "How long it has been doing what it did in the last tick",
    ThreatDistance "threat_distance" "The gap to the nearest cell in sight that could eat it",
    ThreatMass "threat_mass" "The mass of that cell",
    PreyDistance "prey_distance" "The gap to the nearest rival in sight that it could eat",
    PreyMass "prey_mass" "The mass of that cell",
    CatchSeconds "catch_seconds" "The seconds that the best catch should take. That is the cell that promises the most mass for each second of a chase",
    TeammateDistance "teammate_distance" "The gap to the nearest bot in sight that has the same brain",
    TeammateMass "teammate_mass" "The mass of that cell",
    FoodDistance "food_distance" "The gap to the nearest food in sight",
    VirusDistance "virus_distance" "The gap to the nearest virus in sight",
    WallDistance "wall_distance" "The gap to the nearest wall",
}

/// For a program: what a bot that remembers nothing would read.
pub fn readings_of(senses: &Senses, rules: &Rules) -> NamedReadings {
    let mut bot = Bot {
        senses,
        blackboard: &mut Blackboard::default(),
        rules,
        rng: &mut Random::seed_from_u64(0),
        intent: Intent::default(),
        has_steered: false,
    };
    read_all(READINGS, &mut bot)
}

impl Readings for Bot<'_> {
    fn read(&mut self, index: usize) -> Option<f32> {
        let now = self.senses.now;
        Some(match Reading::at(index) {
            Reading::Mass => self.senses.me.total_mass,
            Reading::BiggestMass => self.me().mass,
            Reading::Pieces => self.senses.me.count as f32,
            Reading::SecondsLeft => seconds(self.senses.ticks_left),
            Reading::DoingSeconds if self.blackboard.activity.is_none() => 0.0,
            Reading::DoingSeconds => seconds(now - self.blackboard.activity_since),
            Reading::ThreatDistance => self.sight(Landmark::Threat)?.gap,
            Reading::ThreatMass => self.sight(Landmark::Threat)?.mass,
            Reading::PreyDistance => self.sight(Landmark::Prey)?.gap,
            Reading::PreyMass => self.sight(Landmark::Prey)?.mass,
            Reading::CatchSeconds => self.best_catch().map(|(_, seconds)| seconds)?,
            Reading::TeammateDistance => self.sight(Landmark::Teammate)?.gap,
            Reading::TeammateMass => self.sight(Landmark::Teammate)?.mass,
            Reading::FoodDistance => self.sight(Landmark::Food)?.gap,
            Reading::VirusDistance => self.sight(Landmark::Virus)?.gap,
            Reading::WallDistance => self.sight(Landmark::Wall)?.gap,
        })
    }

    fn draw_seed(&mut self) -> u64 {
        self.rng.random()
    }
}
