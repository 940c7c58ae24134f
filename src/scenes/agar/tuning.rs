//! Bringing a round that is under way into line with a new set-up.

use super::bodies::{Body, Index, Role};
use super::brains::Design;
use super::motion::confine;
use super::rules::Rules;
use super::seats::{Kind, Seat, roster};
use super::sim::Agar;
use crate::sim::{Setup, shortened};
use hecs::Entity;

impl Agar {
    pub(super) fn adopt(&mut self, setup: &Setup) {
        let mut rules = Rules::new(setup);
        rules.round_ticks = shortened(self.rules.round_ticks, rules.round_ticks, self.tick);
        let designs = Design::all(setup, &rules, &self.designs);
        self.seats.iter_mut().for_each(|seat| seat.brain.adapt(&rules, [&self.designs, &designs]));
        if (rules.size, rules.pellets) != (self.rules.size, self.rules.pellets) {
            self.pellets = self.pellets.refitted(&rules, &mut self.rng);
            self.index = Index::new(rules.size);
        }
        (self.rules, self.designs) = (rules, designs);
        self.reseat(roster(setup));
        let viruses = self.clear_away();
        self.survey();
        (viruses..self.rules.viruses).for_each(|_| self.plant_virus());
        self.survey();
    }

    /// Seats keep their ids, so one that is no longer wanted is retired, and may come back.
    fn reseat(&mut self, roster: Vec<Kind>) {
        let mut wanted = std::collections::BTreeMap::<Kind, u32>::new();
        roster.into_iter().for_each(|kind| *wanted.entry(kind).or_default() += 1);
        for seat in &mut self.seats {
            let places = wanted.entry(seat.kind).or_default();
            seat.retired = *places == 0;
            *places = places.saturating_sub(1);
            if !seat.retired {
                seat.who = seat.kind.identity(&self.designs);
            }
        }
        for (kind, count) in wanted {
            self.seats.extend((0..count).map(|_| Seat::new(kind, &self.rules, &self.designs)));
        }
    }

    /// Removes the cells of retired seats and any viruses too many, and counts those left.
    fn clear_away(&mut self) -> u32 {
        let (mut gone, mut viruses) = (Vec::new(), 0);
        for (entity, body, role) in self.world.query_mut::<(Entity, &mut Body, &Role)>() {
            confine(body, self.rules.size);
            match *role {
                Role::Cell { seat, .. } if self.seats[seat as usize].retired => gone.push(entity),
                Role::Virus if viruses == self.rules.viruses => gone.push(entity),
                Role::Virus => viruses += 1,
                _ => {}
            }
        }
        gone.into_iter().for_each(|entity| self.world.despawn(entity).expect("it was just found"));
        viruses
    }
}
