//! The numbers that a brain file's expressions can read.

use super::Blackboard;
use super::landmarks::Landmark;
use crate::mind::brain::Readings;
use crate::mind::senses::readings;
use crate::scenes::zombies::brain::{ItemKind, bag};
use crate::sim::seconds;
use rand::RngExt;

readings! {
    Health "health" "Up to 10. At 0 it dies",
    Energy "energy" "Up to 10. At 0, hunger costs health",
    Stamina "stamina" "Up to 10. It comes back while the survivor is not trying to run",
    Ammo "ammo" "The rounds in all its guns",
    ZombiesSeen "zombies_seen" "How many zombies are in sight",
    ZombieDistance "zombie_distance" "Metres to the nearest zombie that it sees or remembers",
    ItemDistance "item_distance" "Metres to the nearest item that it sees or remembers",
    HouseDistance "house_distance" "Metres to the middle of the nearest house that it knows",
    PurgeDistance "purge_distance" "Metres to the rim of the nearest purge zone that it knows, or 0 inside one",
    Stage "stage" "The stage of the round, from 1",
    SecondsAlive "seconds_alive" "How long it has lived",
}

impl Readings for Blackboard<'_> {
    fn read(&mut self, index: usize) -> Option<f32> {
        let senses = self.senses;
        Some(match Reading::at(index) {
            Reading::Health => senses.health,
            Reading::Energy => senses.energy,
            Reading::Stamina => senses.stamina,
            Reading::Ammo => bag::supply(senses, ItemKind::Gun) as f32,
            Reading::ZombiesSeen => senses.zombies.len() as f32,
            Reading::ZombieDistance => self.nearest(Landmark::Zombie)?.metres,
            Reading::ItemDistance => self.nearest(Landmark::Item)?.metres,
            Reading::HouseDistance => self.nearest(Landmark::House)?.metres,
            Reading::PurgeDistance => self.nearest(Landmark::Purge)?.metres,
            Reading::Stage => senses.stage as f32,
            Reading::SecondsAlive => seconds(senses.tick),
        })
    }

    fn draw_seed(&mut self) -> u64 {
        self.rng.random()
    }
}
