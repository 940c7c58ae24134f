//! Bumper is a reflex agent. It has no map, and has never heard of the runner.

use super::{Action, Basis, Feelers, Plan};
use crate::mind::checklist::Checklist;

/// Turns wherever it can. `coin` settles a choice of two sides.
pub fn decide(feelers: &Feelers, coin: bool) -> Plan {
    let Feelers { is_left_free, is_ahead_free, is_right_free, .. } = *feelers;
    let mut checklist = Checklist::default();
    checklist.rule(Action::TossUp, "both sides are free", || is_left_free && is_right_free);
    checklist.rule(Action::Turn, "one side is free", || is_left_free || is_right_free);
    checklist.rule(Action::GoOn, "ahead is free", || is_ahead_free);
    let action = checklist.otherwise(Action::BackOut);

    let direction = match action {
        Action::TossUp if coin => feelers.right(),
        Action::TossUp => -feelers.right(),
        Action::Turn if is_right_free => feelers.right(),
        Action::Turn => -feelers.right(),
        Action::GoOn => feelers.heading,
        _ => -feelers.heading,
    };
    let basis = Basis::Feelers { feelers: *feelers, action };
    Plan { direction, from: feelers.square, basis, checklist, ..Plan::default() }
}
