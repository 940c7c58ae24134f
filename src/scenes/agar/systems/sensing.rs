//! Filling in each bot's senses. This is the only way that anything in the world reaches a brain.

use crate::scenes::agar::brain::{Food, SeenCell, Senses};
use crate::scenes::agar::components::{Role, Velocity};
use crate::scenes::agar::game::CellArena;
use crate::scenes::agar::index::Index;
use crate::scenes::agar::pellets::Pellets;
use crate::scenes::agar::rules::{PELLET_MASS, Rules};
use crate::scenes::agar::seats::{Kind, Seat};
use crate::sim::world::World;
use crate::sim::{AgentId, Clock, DT};

pub fn update_senses(
    world: &World,
    index: &Index,
    pellets: &Pellets,
    seats: &mut [Seat],
    rules: &Rules,
    clock: Clock,
) {
    let arena = Arena { entities: world.view(), index, pellets, rules };
    for id in 0..seats.len() {
        if seats[id].cells.is_some() {
            // The senses leave their seat for a moment, so that the other seats can be read.
            let old = seats[id].senses.take();
            seats[id].senses = arena.sense(old, id as AgentId, seats, clock);
        }
    }
}

/// What a bot will sense in the next tick, unless it is out of play. Nothing is changed.
pub fn next_senses(game: &CellArena, id: AgentId, clock: Clock) -> Option<Senses> {
    let CellArena { world, index, pellets, rules, seats, .. } = game;
    let arena = Arena { entities: world.view(), index, pellets, rules };
    arena.sense(game.seat(id).senses.clone(), id, seats, clock)
}

/// Dead reckoning: cells are supposed to go straight on, and food under the bot to have been eaten.
fn predict(senses: &mut Senses) {
    for cell in &mut senses.cells {
        cell.position += cell.velocity * DT;
    }
    let eye = senses.me.biggest.position;
    let radius = senses.me.biggest.radius();
    senses.food.retain(|food| food.position.distance_squared(eye) >= radius * radius);
}

/// All that there is to see.
struct Arena<'a> {
    entities: hecs::ViewBorrow<'a, (&'static Velocity, &'static Role)>,
    index: &'a Index,
    pellets: &'a Pellets,
    rules: &'a Rules,
}

impl Arena<'_> {
    /// A bot looks round once in each reaction time. In between, it predicts from its `old` senses.
    #[inline]
    fn sense(
        &self,
        old: Option<Senses>,
        id: AgentId,
        seats: &[Seat],
        clock: Clock,
    ) -> Option<Senses> {
        let seat = &seats[id as usize];
        let me = seat.cells?;
        let skill = seat.skill(self.rules);
        // Adding the id spreads the bots' looks over the ticks.
        let is_time_to_look =
            old.is_none() || (clock.now + id).is_multiple_of(skill.reaction_ticks);

        let mut senses = old.unwrap_or_else(|| Senses::blank(me, clock.now));
        senses.me = me;
        senses.now = clock.now;
        senses.ticks_left = clock.ticks_left();
        match seat.kind {
            Kind::Drifter => {}
            _ if is_time_to_look => self.look_round(&mut senses, id, skill.sight, seats),
            _ => predict(&mut senses),
        }
        Some(senses)
    }
    fn look_round(&self, senses: &mut Senses, id: AgentId, sight: f32, seats: &[Seat]) {
        let me = senses.me.biggest;
        let range = me.radius() + sight;
        senses.cells.clear();
        senses.viruses.clear();
        senses.food.clear();

        let pellets = self.pellets.within(me.position, range);
        senses.food.extend(pellets.map(|position| Food { position, mass: PELLET_MASS }));
        for circle in self.index.touching(me.position, range) {
            let position = circle.centre;
            let mass = circle.mass;
            let Some((&Velocity(velocity), &role)) = self.entities.get(circle.entity) else {
                continue;
            };
            match role {
                // A protected cell is neither prey nor a threat.
                Role::Cell { seat, .. } if seat != id && !seats[seat as usize].is_protected() => {
                    let radius = circle.radius();
                    let is_teammate =
                        seats[seat as usize].who.badge == seats[id as usize].who.badge;
                    senses.cells.push(SeenCell {
                        seat,
                        is_teammate,
                        position,
                        velocity,
                        mass,
                        radius,
                    });
                }
                Role::Morsel { .. } if self.rules.can_eat(me.mass, mass) => {
                    senses.food.push(Food { position, mass });
                }
                Role::Virus => senses.viruses.push(position),
                Role::Cell { .. } | Role::Morsel { .. } => {}
            }
        }
    }
}
