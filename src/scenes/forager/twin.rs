//! The learner as it would have been if nobody had taught it.
//!
//! Scolding at random ruins a learner, so without this the way to win would be to spoil the rival.
//! It is also the control that shows whether someone's teaching has helped.

use super::TWIN;
use super::field::{Field, Rules};
use super::sim::Seat;

#[derive(Clone)]
pub struct Twin {
    pub seat: Seat,
    /// Its own copy, so that it takes nobody's food.
    pub field: Field,
}

impl Twin {
    pub fn of(learner: &Seat, field: &Field) -> Self {
        let mut seat = learner.clone();
        seat.who = TWIN;
        Self { seat, field: field.clone() }
    }

    pub fn live(&mut self, rules: &Rules, tick: u32) {
        let Some(learner) = &mut self.seat.learner else { return };
        learner.think(&self.field, &self.seat.creature, None, tick);
        let turn = learner.turn;
        self.seat.advance(turn, &mut self.field, rules, tick);
        if self.seat.creature.health == 0.0 {
            self.seat.be_born_again(&mut self.field);
        }
        self.field.move_hunters(std::iter::once(self.seat.creature.position));
    }
}
