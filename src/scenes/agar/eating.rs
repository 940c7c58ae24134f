//! Who swallows what.

use super::bodies::{Body, Role, Thing};
use super::rules::{MAX_MASS, PELLET_MASS, Rules};
use super::sim::Agar;
use crate::sim::{Happening, Output};

/// A meal's centre must be this share of its own radius inside the eater's edge.
const BITE: f32 = 0.3;

/// Whether `eater`, a cell, swallows `meal`.
fn swallows(eater: &Thing, meal: &Thing, rules: &Rules, tick: u32) -> bool {
    let depth = eater.body.radius() - eater.body.position.distance(meal.body.position);
    let allowed = match (eater.role, meal.role) {
        (Role::Cell { seat, whole_at }, Role::Cell { seat: other, whole_at: other_at })
            if seat == other =>
        {
            whole_at.max(other_at) <= tick && eater.body.mass >= meal.body.mass
        }
        _ => rules.can_eat(eater.body.mass, meal.body.mass),
    };
    allowed && depth >= meal.body.radius() * BITE
}

impl Agar {
    pub(super) fn eat(&mut self, out: &mut Output) {
        self.index.rebuild(&mut self.world);
        let (mut inside, mut bursts) = (Vec::new(), Vec::new());
        // A mass of zero marks what has gone, so that nothing is eaten twice.
        for i in 0..self.index.things.len() {
            let eater = self.index.things[i];
            let seat = match eater.role {
                Role::Cell { seat, .. } if eater.body.mass > 0.0 => seat,
                Role::Morsel { spoils_at, .. } if spoils_at <= self.tick => {
                    self.index.things[i].body.mass = 0.0;
                    continue;
                }
                _ => continue,
            };
            let (centre, radius, mut gained) = (eater.body.position, eater.body.radius(), 0.0);
            self.pellets.eat(centre, radius, |pellet| {
                gained += PELLET_MASS;
                out.emit(Happening::Collected, seat, pellet, PELLET_MASS);
            });
            inside.extend(self.index.centred_within(centre, radius).filter(|&j| j != i));
            for j in inside.drain(..) {
                let meal = self.index.things[j];
                let Body { position, mass, .. } = meal.body;
                let is_protected = |seat| self.seats[seat as usize].is_protected();
                let is_spared = matches!(meal.role, Role::Cell { seat: other, .. }
                    if other != seat && (is_protected(seat) || is_protected(other)));
                if mass == 0.0 || is_spared || !swallows(&eater, &meal, &self.rules, self.tick) {
                    continue;
                }
                self.index.things[j].body.mass = 0.0;
                match meal.role {
                    Role::Virus => {
                        bursts.push((seat, eater.entity));
                        continue;
                    }
                    Role::Morsel { .. } => out.emit(Happening::Collected, seat, position, mass),
                    Role::Cell { seat: victim, .. } if victim != seat => {
                        let own =
                            |t: &Thing| matches!(t.role, Role::Cell { seat, .. } if seat == victim);
                        let survives =
                            self.index.things.iter().any(|t| own(t) && t.body.mass > 0.0);
                        if !survives {
                            self.seats[victim as usize].lose_life(self.tick);
                            self.seats[seat as usize].meals += 1;
                        }
                        out.emit(
                            Happening::Caught { victim, out: !survives },
                            seat,
                            position,
                            mass,
                        );
                    }
                    Role::Cell { .. } => {}
                }
                gained += mass;
            }
            self.index.things[i].body.mass = (eater.body.mass + gained).min(MAX_MASS);
        }

        // The index was built by this same query, so the two are in step.
        for ((body, _), thing) in
            self.world.query_mut::<(&mut Body, &Role)>().into_iter().zip(&self.index.things)
        {
            body.mass = thing.body.mass;
        }
        for thing in self.index.things.iter().filter(|thing| thing.body.mass == 0.0) {
            self.world.despawn(thing.entity).expect("the index lists live entities");
        }
        for (seat, cell) in bursts {
            self.burst(seat, cell, out);
            self.plant_virus();
        }
    }
}
