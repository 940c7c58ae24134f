mod claims;
mod minds;
mod rules;

use super::horde::Walker;
use super::items::Lying;
use super::life::Life;
use super::sim::Survival;
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Sim};
use crate::survivor::{Breed, Item, ItemKind, Loot, Zombie};
use glam::Vec2;

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level("endless").unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    launch
}

/// A round of the hero alone.
fn game(seed: u64, players: usize, settings: &[(&str, &str)]) -> Survival {
    let mut game = Survival::new(&launch(settings).setup(seed, players));
    game.contestants.truncate(1);
    game
}

/// A player in the middle of a street, facing along it, with no items and one zombie at `offset`.
fn staged(seed: u64, breed: Breed, offset: Vec2) -> Survival {
    let mut game = game(seed, 1, &[("zombies", "1"), ("items", "0")]);
    let (life, build) = (game.hero(), super::rules::build(breed));
    life.horde[0] = Walker::new(Zombie {
        breed,
        position: life.position + offset,
        radius: build.radius,
        health: build.health,
        ..life.horde[0].body
    });
    game
}

impl Survival {
    fn give(&mut self, items: &[(ItemKind, u32)]) {
        for (slot, &(kind, strength)) in items.iter().enumerate() {
            self.hero().inventory[slot] = Some(Item { id: self.hero().new_id(), kind, strength });
        }
    }

    /// Returns its id.
    fn lay(&mut self, kind: ItemKind, strength: u32, offset: Vec2) -> u32 {
        let life = self.hero();
        let loot = Loot {
            item: Item { id: life.new_id(), kind, strength },
            position: life.position + offset,
        };
        life.items.push(Lying { loot, since: 0, is_new: true });
        loot.item.id
    }

    fn hero(&mut self) -> &mut Life {
        &mut self.contestants[0].life
    }

    fn play(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&Input::default(), &mut Output::default()));
    }
}
