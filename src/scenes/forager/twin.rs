//! The learner as it would have been if nobody had taught it.
//!
//! Scolding at random ruins a learner, so without this the way to win would be to spoil the rival.
//! It is also the control that shows whether someone's teaching has helped.

use super::TWIN;
use super::components::Seat;
use super::field::Field;
use super::game::play_tick;
use super::params::Params;
use crate::sim::input::Input;
use crate::sim::{Clock, Output, Random, Tick};
use serde::Serialize;

/// It has its own copies of the field and the generator, so that it disturbs nobody.
#[derive(Clone, Serialize)]
pub struct Twin {
    pub field: Field,
    pub rng: Random,
}

impl Twin {
    pub fn split_from(field: &Field, rng: &Random) -> Self {
        let mut field = field.clone();
        for rival in field.rivals.drain(..) {
            field.world.despawn(rival).expect("the rival is in the field");
        }
        field.get_mut::<Seat>(field.learner).who = TWIN;
        Self { field, rng: rng.clone() }
    }

    /// It plays by the same rules, but no input reaches it and nobody hears of its events.
    pub fn step(&mut self, params: &Params, clock: Clock) {
        let mut tick = Tick {
            clock,
            rng: &mut self.rng,
            input: &Input::default(),
            out: &mut Output::default(),
        };
        play_tick(&mut self.field, params, &mut tick);
    }
}
