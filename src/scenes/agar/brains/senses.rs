//! All that a bot knows of the arena. Nothing else in a brain reads the world.

use crate::scenes::agar::bodies::{Index, Role};
use crate::scenes::agar::pellets::Pellets;
use crate::scenes::agar::rules::{PELLET_MASS, Rules};
use crate::scenes::agar::seats::Whole;
use crate::sim::{AgentId, DT};
use glam::Vec2;

/// Someone else's cell, where the bot believes it to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    pub seat: AgentId,
    pub position: Vec2,
    pub velocity: Vec2,
    pub mass: f32,
    pub radius: f32,
}

impl Seen {
    /// The distance from its edge to the edge of the bot's biggest cell.
    pub fn gap(&self, me: &Whole) -> f32 {
        self.position.distance(me.lead.position) - self.radius - me.lead.radius()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    pub position: Vec2,
    pub mass: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Senses {
    pub cells: Vec<Seen>,
    pub food: Vec<Food>,
    pub viruses: Vec<Vec2>,
    /// The tick of the last glance.
    pub glanced_at: Option<u32>,
}

impl Senses {
    /// Glances round once in each reaction time. In between, it supposes that cells go straight on.
    #[allow(clippy::too_many_arguments, reason = "each is a part of the arena that it looks at")]
    pub fn update(
        &mut self,
        id: AgentId,
        me: &Whole,
        rules: &Rules,
        index: &Index,
        pellets: &Pellets,
        tick: u32,
        is_protected: impl Fn(AgentId) -> bool,
    ) {
        let (eye, radius) = (me.lead.position, me.lead.radius());
        // Adding the id spreads the bots' glances over the ticks.
        if self.glanced_at.is_some() && !(tick + id).is_multiple_of(rules.reaction_ticks) {
            self.cells.iter_mut().for_each(|cell| cell.position += cell.velocity * DT);
            self.food.retain(|food| food.position.distance_squared(eye) >= radius * radius);
            return;
        }
        self.glanced_at = Some(tick);
        self.cells.clear();
        self.viruses.clear();
        self.food.clear();
        let range = radius + rules.sight;
        self.food.extend(
            pellets.within(eye, range).map(|position| Food { position, mass: PELLET_MASS }),
        );
        for thing in index.touching(eye, range) {
            let (position, velocity, mass) =
                (thing.body.position, thing.body.velocity, thing.body.mass);
            match thing.role {
                // A cell inside its bubble is neither prey nor a threat.
                Role::Cell { seat, .. } if seat != id && !is_protected(seat) => {
                    self.cells.push(Seen {
                        seat,
                        position,
                        velocity,
                        mass,
                        radius: thing.body.radius(),
                    });
                }
                Role::Morsel { .. } if rules.can_eat(me.lead.mass, mass) => {
                    self.food.push(Food { position, mass })
                }
                Role::Virus => self.viruses.push(position),
                Role::Cell { .. } | Role::Morsel { .. } => {}
            }
        }
    }
}
