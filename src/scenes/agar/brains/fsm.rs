//! The state-machine bot: four states, and a ranked list of ways out of each.

use super::{Bot, Doing};
use crate::ai::fsm::{Cursor, Machine, States};
use crate::sim::thought::{Edge, Panel, StateGraph};

pub type Design = Machine<Doing, Condition>;

const STATES: [Doing; 4] = [Doing::Wander, Doing::SeekFood, Doing::Pursue, Doing::Evade];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    BiggerNear,
    PreyNear,
    FoodNear,
    CloserFood,
    NoFood,
    NoPrey,
    Safe,
}

impl Condition {
    fn name(self) -> &'static str {
        match self {
            Self::BiggerNear => "bigger_near",
            Self::PreyNear => "prey_near",
            Self::FoodNear => "food_near",
            Self::CloserFood => "closer_food",
            Self::NoFood => "no_food",
            Self::NoPrey => "no_prey",
            Self::Safe => "safe",
        }
    }
}

/// The first match wins, so evading beats pursuing, which beats food.
pub fn design() -> Design {
    use Condition::*;
    use Doing::*;
    Machine::new(Wander)
        .on(Wander, BiggerNear, Evade)
        .on(Wander, PreyNear, Pursue)
        .on(Wander, FoodNear, SeekFood)
        .on(SeekFood, BiggerNear, Evade)
        .on(SeekFood, PreyNear, Pursue)
        .on(SeekFood, CloserFood, SeekFood)
        .on(SeekFood, NoFood, Wander)
        .on(Pursue, BiggerNear, Evade)
        .on(Pursue, NoPrey, SeekFood)
        .on(Evade, Safe, SeekFood)
}

impl States<Doing, Condition> for Bot<'_> {
    fn holds(&mut self, condition: Condition) -> bool {
        match condition {
            Condition::BiggerNear => self.board.threat.is_some(),
            Condition::Safe => self.board.threat.is_none(),
            Condition::PreyNear => self.board.prey.is_some(),
            Condition::NoPrey => self.board.prey.is_none(),
            Condition::FoodNear => self.board.nearest_food.is_some(),
            Condition::NoFood => self.board.nearest_food.is_none(),
            Condition::CloserFood => self.sees_closer_food(),
        }
    }

    fn enter(&mut self, state: Doing) {
        if state == Doing::SeekFood {
            self.board.meal = self.board.nearest_food;
        }
    }

    fn update(&mut self, state: Doing) {
        match (state, self.board.threat, self.board.prey, self.board.meal) {
            (Doing::Evade, Some(threat), ..) => {
                self.dash(threat);
                self.evade(threat);
            }
            (Doing::Pursue, _, Some(prey), _) => {
                self.pounce(prey);
                self.pursue(prey);
            }
            (Doing::SeekFood, .., Some(meal)) => self.seek_food(meal),
            _ => self.wander(),
        }
    }

    fn exit(&mut self, state: Doing) {
        if state == Doing::SeekFood {
            self.board.meal = None;
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    cursor: Cursor<Doing>,
    entered_by: Option<usize>,
}

pub fn think(
    machine: &Design,
    progress: &mut Progress,
    bot: &mut Bot,
    watched: bool,
) -> Option<Panel> {
    bot.appraise(&bot.rules.fsm);
    if !watched {
        progress.entered_by = machine.tick(&mut progress.cursor, bot).or(progress.entered_by);
        return None;
    }
    let index = |state| STATES.iter().position(|&s| s == state).expect("every state is listed");
    let mut edges: Vec<Edge> = (machine.transitions().iter())
        .map(|way| Edge {
            from: index(way.from),
            to: index(way.to),
            when: way.when.name(),
            held: None,
        })
        .collect();
    let fired =
        machine.tick_observed(&mut progress.cursor, bot, |i, held| edges[i].held = Some(held));
    progress.entered_by = fired.or(progress.entered_by);
    Some(Panel::States(StateGraph {
        states: STATES.map(Doing::name).into(),
        current: index(progress.cursor.state()?),
        edges,
        entered_by: progress.entered_by,
    }))
}
