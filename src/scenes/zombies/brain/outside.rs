//! A mind from outside, and how its answer becomes an action. docs/survivor.md describes the answer.

use super::{Action, Hands, Senses};
use crate::sim::outside::{Act, Control, ControlKind, Value};
use glam::Vec2;

/// No slot or item has this number, so the game refuses it.
const NOTHING: u32 = u32::MAX;

pub const CONTROLS: &[Control] = &[
    Control { key: "move", kind: ControlKind::Vector },
    Control { key: "face", kind: ControlKind::Vector },
    Control { key: "run", kind: ControlKind::Button },
    Control { key: "grab", kind: ControlKind::Number },
    Control { key: "use", kind: ControlKind::Number },
    Control { key: "drop", kind: ControlKind::Number },
    Control { key: "towards", kind: ControlKind::Vector },
];

/// A mind for the survivor.
pub trait Survivor {
    /// Decides one tick. After a person has rewound the round, `senses.tick` may go back.
    fn act(&mut self, senses: &Senses) -> Action;
}

pub fn action_of(Act([movement, face, run, grab, use_slot, drop_slot, _]): Act) -> Action {
    let hands = match (grab.number(), use_slot.number(), drop_slot.number()) {
        (None, None, None) => None,
        (Some(id), None, None) => Some(Hands::Grab(id)),
        (None, Some(slot), None) => Some(Hands::Use(slot as usize)),
        (None, None, Some(slot)) => Some(Hands::Drop(slot as usize)),
        // Two things for its hands in one tick are one illegal action.
        _ => Some(Hands::Grab(NOTHING)),
    };
    Action {
        movement: movement.vector().unwrap_or_default(),
        facing: face.vector().unwrap_or_default(),
        run: run == Value::Pressed,
        hands,
    }
}

/// The place that it asks the way to.
pub fn destination_of(Act([.., towards]): Act) -> Option<Vec2> {
    towards.vector().filter(|place| place.length().is_finite())
}

pub fn act_of(Action { movement, facing, run, hands }: Action) -> Act {
    let slot = |slot: usize| Value::Number(slot.try_into().unwrap_or(NOTHING));
    let none = Value::Untouched;
    let [grab, use_slot, drop_slot] = match hands {
        None => [none; 3],
        Some(Hands::Grab(id)) => [Value::Number(id), none, none],
        Some(Hands::Use(used)) => [none, slot(used), none],
        Some(Hands::Drop(dropped)) => [none, none, slot(dropped)],
    };
    let [movement, facing] = [movement, facing].map(Value::Vector);
    Act([movement, facing, Value::button(run), grab, use_slot, drop_slot, none])
}
