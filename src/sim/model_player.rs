//! Models of a person at the controls, for measuring whether a game is kind, and whether it can be
//! won without trying.

use super::input::{Input, Intent, Stick};
use super::{Random, ticks};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;
use std::f32::consts::TAU;

// The beginner's four figures. Games are tuned against them, and never the other way round.
/// It looks for the controls for this long.
const START_TICKS: u32 = ticks(2.0);
const REACTION_TICKS: u32 = ticks(0.4);
const DIRECTIONS: i32 = 8;
/// In each half second, the chance that it pushes one or two directions away from the one it means.
const SLIP_CHANCE: f64 = 0.1;
const SLIP_TICKS: u32 = ticks(0.5);
const SLIPS: [i32; 4] = [-2, -1, 1, 2];

/// A lighter push than this means no key at all.
const LEAST_PUSH: f32 = 0.25;
/// Three taps a second, each held for half of the time.
const TAP_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Wants what the scene's own bot would, but is late, coarse and sometimes wrong.
    Beginner,
    Still,
    /// Holds one direction, which the seed chooses.
    Hold,
    TapFirst,
    TapSecond,
}

impl Model {
    pub const NAMES: [(&str, Self); 5] = [
        ("beginner", Self::Beginner),
        ("still", Self::Still),
        ("hold", Self::Hold),
        ("tap-first", Self::TapFirst),
        ("tap-second", Self::TapSecond),
    ];
}

pub struct ModelPlayer {
    model: Model,
    rng: Random,
    held_direction: i32,
    /// What it has wanted, and not yet acted on. The oldest comes first.
    wishes: VecDeque<Intent>,
    /// How many directions it is out by just now.
    slip: i32,
    tick: u32,
}

fn key(direction: i32) -> Stick {
    Stick::new(Vec2::from_angle(direction as f32 * TAU / DIRECTIONS as f32))
}

impl ModelPlayer {
    pub fn new(model: Model, seed: u64) -> Self {
        Self {
            model,
            // The round has its own generator from the same seed, and the two must not move in step.
            rng: Random::seed_from_u64(!seed),
            held_direction: (seed % DIRECTIONS as u64) as i32,
            wishes: vec![Intent::default(); REACTION_TICKS as usize - 1].into(),
            slip: 0,
            tick: 0,
        }
    }

    /// The input for the next tick. `advice` is that of the [`Output`](super::Output) of the last.
    pub fn input(&mut self, advice: Option<Intent>) -> Input {
        let rest = Intent::default();
        let is_tapping = self.tick % TAP_TICKS < TAP_TICKS / 2;
        let mut input = Input::default();
        input.players[0] = match self.model {
            Model::Beginner => self.fumble(advice.unwrap_or_default()),
            Model::Still => rest,
            Model::Hold => Intent { movement: key(self.held_direction), ..rest },
            Model::TapFirst => Intent { a: is_tapping, ..rest },
            Model::TapSecond => Intent { b: is_tapping, ..rest },
        };
        self.tick += 1;
        input
    }

    fn fumble(&mut self, advice: Intent) -> Intent {
        self.wishes.push_back(advice);
        let wish = self.wishes.pop_front().unwrap_or_default();
        if self.tick.is_multiple_of(SLIP_TICKS) {
            let slip = SLIPS[self.rng.random_range(0..SLIPS.len() as u32) as usize];
            self.slip = if self.rng.random_bool(SLIP_CHANCE) { slip } else { 0 };
        }
        if self.tick < START_TICKS {
            return Intent::default();
        }
        let push = wish.movement.get();
        let nearest = (super::angle(Vec2::X, push) / TAU * DIRECTIONS as f32).round() as i32;
        let movement =
            if push.length() < LEAST_PUSH { Stick::default() } else { key(nearest + self.slip) };
        // Keys have no second stick.
        Intent { movement, aim: Stick::default(), ..wish }
    }
}

#[test]
fn the_beginner_waits_two_seconds_lags_by_four_tenths_and_slips_a_tenth_of_the_time() {
    let mut beginner = ModelPlayer::new(Model::Beginner, 1);
    let nearly_right = Stick::new(Vec2::new(0.6, 0.1));
    let mut advice = None;
    let mut played = Vec::new();
    for tick in 0..60_000 {
        played.push(beginner.input(advice).players[0]);
        advice = Some(Intent { movement: nearly_right, a: tick == 200, ..Intent::default() });
    }
    assert_eq!(played.iter().position(|intent| *intent != Intent::default()), Some(120));
    assert_eq!(played.iter().position(|intent| intent.a), Some(224));
    let slips = played[120..].iter().filter(|intent| intent.movement != key(0)).count();
    assert!((5000..7000).contains(&slips), "{slips}");
}
