//! The words that a runner's brain file is written in.

use super::Bot;
use super::survey::threats;
use crate::ai::fsm::States;
use crate::ai::tree::{Leaves, Status};
use crate::mind::brain::{Readings, leaves};
use crate::mind::senses::readings;
use crate::scenes::maze::brain::Action;
use crate::scenes::maze::layout::Pickup;
use crate::sim::seconds;
use rand::RngExt;

/// A frightened chaser is worth hunting within this many steps.
const HUNT_STEPS: u32 = 7;
/// It is being boxed in when fewer than one square in this many is safe.
const BOXED_IN_RATIO: usize = 6;

// This declares `enum Leaf`. Each row has a variant, its word in a brain file, its role, and its help.
// A square is safe if the runner can get there before any chaser.
leaves! {
    Hunt "hunt" State "Goes for the nearest frightened chaser on a safe square; fails with none",
    Collect "collect" State "Goes for the nearest spark on a safe square; fails with none",
    PowerUp "power_up" State "Goes for the nearest diamond on a safe square; fails with none",
    Flee "flee" State [never_fails] "Goes to the safe square that is farthest from the chasers",
    TowardsSpark "towards_spark" State "Goes for the nearest spark, safe or not; fails with none",
    TowardsDiamond "towards_diamond" State "Goes for the nearest diamond, safe or not; fails with none",
    TowardsChaser "towards_chaser" State "Goes for the nearest chaser, frightened or not; fails with none",
    CanCatch "can_catch" Condition "A frightened chaser is on a safe square, within seven steps",
    HasRoom "has_room" Condition "No chaser is within two steps, and a sixth of the maze is safe",
    HasPower "has_power" Condition "A diamond's power has not run out",
}

readings! {
    ChaserSteps "chaser_steps" "Steps to the nearest chaser that could catch it",
    ChaserDistance "chaser_distance" "Squares to the nearest such chaser, in a straight line",
    PreySteps "prey_steps" "Steps to the nearest frightened chaser on a safe square",
    SparkSteps "spark_steps" "Steps to the nearest spark on a safe square",
    DiamondSteps "diamond_steps" "Steps to the nearest diamond on a safe square",
    SafeSquares "safe_squares" "How many squares it can reach before any chaser",
    SparksLeft "sparks_left" "How many sparks and diamonds are left in this maze",
    PowerSeconds "power_seconds" "How much longer it can catch the chasers",
    ChaserPace "chaser_pace" "The chasers' speed, as a percentage of its own",
    SecondsLeft "seconds_left" "The time until the round ends",
}

impl Leaves<Leaf> for Bot<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        let survey = self.survey;
        let safe = &survey.safe[..];
        let senses = survey.senses;
        let everywhere = || senses.maze.flood([survey.from], |_, _| true);
        match leaf {
            Leaf::Hunt => self.go(Action::Hunt, safe, survey.nearest_prey(safe)),
            Leaf::Collect => {
                self.go(Action::Collect, safe, survey.nearest_pickup(safe, Pickup::Spark))
            }
            Leaf::PowerUp => {
                self.go(Action::PowerUp, safe, survey.nearest_pickup(safe, Pickup::Diamond))
            }
            Leaf::Flee => self.flee(),
            Leaf::TowardsSpark | Leaf::TowardsDiamond => {
                let all = everywhere();
                let wanted =
                    if leaf == Leaf::TowardsSpark { Pickup::Spark } else { Pickup::Diamond };
                self.go(Action::Dare, &all, survey.nearest_pickup(&all, wanted))
            }
            Leaf::TowardsChaser => {
                let all = everywhere();
                let has_chaser = |square| {
                    senses.chasers.iter().any(|chaser| chaser.body.nearest_square() == square)
                };
                self.go(
                    Action::Dare,
                    &all,
                    (1..all.len()).find(|&place| has_chaser(all[place].square)),
                )
            }
            Leaf::CanCatch => survey
                .nearest_prey(safe)
                .is_some_and(|place| safe[place].steps <= HUNT_STEPS)
                .into(),
            Leaf::HasRoom => (!self.is_chaser_near()
                && safe.len() >= senses.maze.floor_squares / BOXED_IN_RATIO)
                .into(),
            Leaf::HasPower => (senses.power_ticks > 0).into(),
        }
    }
}

/// A state machine uses the same leaves as a tree.
impl States<Leaf, Leaf> for Bot<'_> {
    fn holds(&mut self, condition: Leaf) -> bool {
        self.run(condition) == Status::Success
    }

    fn update(&mut self, state: Leaf) {
        self.run(state);
    }
}

impl Readings for Bot<'_> {
    fn read(&mut self, index: usize) -> Option<f32> {
        let survey = self.survey;
        let safe = &survey.safe[..];
        let senses = survey.senses;
        let steps_to = |place: Option<usize>| place.map(|place| safe[place].steps as f32);
        match Reading::at(index) {
            Reading::ChaserSteps => Some(survey.clearance(survey.from))
                .filter(|&steps| steps < u32::MAX)
                .map(|steps| steps as f32),
            Reading::ChaserDistance => threats(senses)
                .map(|chaser| chaser.body.position().distance(senses.body.position()))
                .reduce(f32::min),
            Reading::PreySteps => steps_to(survey.nearest_prey(safe)),
            Reading::SparkSteps => steps_to(survey.nearest_pickup(safe, Pickup::Spark)),
            Reading::DiamondSteps => steps_to(survey.nearest_pickup(safe, Pickup::Diamond)),
            Reading::SafeSquares => Some(safe.len() as f32),
            Reading::SparksLeft => Some(senses.pickups.iter().flatten().count() as f32),
            Reading::PowerSeconds => Some(seconds(senses.power_ticks)),
            Reading::ChaserPace => Some(100.0 * senses.chaser_pace),
            Reading::SecondsLeft => Some(seconds(senses.ticks_left)),
        }
    }

    fn draw_seed(&mut self) -> u64 {
        self.rng.random()
    }
}
