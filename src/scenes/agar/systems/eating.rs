//! Who swallows what.
//!
//! Mass changes hands in the index first, where a mass of zero marks what has gone, so that nothing
//! is eaten twice. The world is brought into line once every cell has had its turn.

use crate::scenes::agar::components::{Mass, Role};
use crate::scenes::agar::index::{Circle, Index};
use crate::scenes::agar::pellets::Pellets;
use crate::scenes::agar::rules::{MAX_MASS, PELLET_MASS, Rules};
use crate::scenes::agar::seats::Seat;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Output, Tick};
use hecs::Entity;

/// A meal's centre must be this share of its own radius inside the eater's edge.
const BITE_DEPTH: f32 = 0.3;

/// Returns the cells that have swallowed a virus. `index` must match the world.
pub fn resolve(
    world: &mut World,
    index: &mut Index,
    pellets: &mut Pellets,
    seats: &mut [Seat],
    rules: &Rules,
    tick: &mut Tick,
) -> Vec<Entity> {
    let mut feeding = Feeding {
        roles: world.view_mut(),
        index,
        pellets,
        seats,
        rules,
        now: tick.now(),
        out: tick.out,
        bursting: Vec::new(),
    };
    feeding.give_each_a_turn();
    let bursting = feeding.bursting;
    update_world(world, index);
    bursting
}

fn update_world(world: &mut World, index: &Index) {
    // The index lists the entities in the order in which a query visits them.
    for (Mass(mass), circle) in world.query_mut::<&mut Mass>().into_iter().zip(&index.circles) {
        *mass = circle.mass;
    }
    for circle in index.circles.iter().filter(|circle| circle.mass == 0.0) {
        world.despawn(circle.entity).expect("the index lists live entities");
    }
}

/// A cell whose turn it is, as it was before it ate anything in this tick.
struct Eater {
    circle: Circle,
    seat: AgentId,
    merges_at: u32,
}

/// One tick's eating, while it is worked out.
struct Feeding<'a> {
    roles: hecs::View<'a, &'static Role>,
    index: &'a mut Index,
    pellets: &'a mut Pellets,
    seats: &'a mut [Seat],
    rules: &'a Rules,
    now: u32,
    out: &'a mut Output,
    bursting: Vec<Entity>,
}

impl Feeding<'_> {
    fn give_each_a_turn(&mut self) {
        let mut covered = Vec::new();
        for turn in 0..self.index.circles.len() {
            let circle = self.index.circles[turn];
            match self.role_of(&circle) {
                Role::Cell { seat, merges_at } if circle.mass > 0.0 => {
                    let eater = Eater { circle, seat, merges_at };
                    let mut gained = self.eat_pellets(&eater);
                    let inside = self.index.centred_within(circle.centre, circle.radius());
                    covered.extend(inside.filter(|&other| other != turn));
                    for other in covered.drain(..) {
                        gained += self.try_to_swallow(&eater, other);
                    }
                    self.index.circles[turn].mass = (circle.mass + gained).min(MAX_MASS);
                }
                Role::Morsel { spoils_at, .. } if spoils_at <= self.now => {
                    self.index.circles[turn].mass = 0.0;
                }
                _ => {}
            }
        }
    }

    fn role_of(&self, circle: &Circle) -> Role {
        *self.roles.get(circle.entity).expect("the index lists live entities")
    }

    /// Returns the mass gained.
    fn eat_pellets(&mut self, eater: &Eater) -> f32 {
        let mut gained = 0.0;
        self.pellets.eat(eater.circle.centre, eater.circle.radius(), |pellet| {
            gained += PELLET_MASS;
            self.out.emit(Happening::Collected, eater.seat, pellet, PELLET_MASS);
        });
        gained
    }

    /// Returns the mass gained from the circle at `meal_index`.
    fn try_to_swallow(&mut self, eater: &Eater, meal_index: usize) -> f32 {
        let meal = self.index.circles[meal_index];
        let role = self.role_of(&meal);
        let depth = -eater.circle.gap_to(meal.centre);
        let is_covered = depth >= meal.radius() * BITE_DEPTH;
        if meal.mass == 0.0 || !is_covered || !self.may_eat(eater, meal.mass, role) {
            return 0.0;
        }

        self.index.circles[meal_index].mass = 0.0;
        match role {
            Role::Virus => {
                self.bursting.push(eater.circle.entity);
                return 0.0;
            }
            Role::Morsel { .. } => {
                self.out.emit(Happening::Collected, eater.seat, meal.centre, meal.mass);
            }
            Role::Cell { seat, .. } if seat != eater.seat => self.record_catch(eater, seat, &meal),
            // Two of its own pieces have merged.
            Role::Cell { .. } => {}
        }
        meal.mass
    }

    fn may_eat(&self, eater: &Eater, meal_mass: f32, meal_role: Role) -> bool {
        let is_protected = |seat: AgentId| self.seats[seat as usize].is_protected();
        match meal_role {
            Role::Cell { seat, merges_at } if seat == eater.seat => {
                eater.merges_at.max(merges_at) <= self.now && eater.circle.mass >= meal_mass
            }
            Role::Cell { seat, .. } if is_protected(seat) || is_protected(eater.seat) => false,
            _ => self.rules.can_eat(eater.circle.mass, meal_mass),
        }
    }

    /// A contestant loses a life only with its last cell.
    fn record_catch(&mut self, eater: &Eater, victim: AgentId, meal: &Circle) {
        let mut uneaten = self.index.circles.iter().filter(|circle| circle.mass > 0.0);
        let survives = uneaten.any(|circle| self.role_of(circle).owner() == Some(victim));
        if !survives {
            self.seats[victim as usize].lose_life(self.now);
            self.seats[eater.seat as usize].record.meals += 1;
        }
        let caught = Happening::Caught { victim, out: !survives };
        self.out.emit(caught, eater.seat, meal.centre, meal.mass);
    }
}
