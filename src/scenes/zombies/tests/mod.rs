mod claims;
mod entrants;
mod minds;
mod rules;
mod town;

use super::SCENE;
use super::brain::bot::Bot;
use super::brain::{Action, Breed, Hands, Item, ItemKind, Purge};
use super::components::{Bag, Body, Lying, Undead, Vitals};
use super::contestant::Mind;
use super::game::LastSurvivor;
use super::life::{Fate, Life};
use super::systems::{sight, spawning};
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim, ticks};
use glam::{Vec2, vec2};
use hecs::Entity;

type Survival = Round<LastSurvivor>;

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&SCENE);
    launch.choose_level("endless").unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    launch
}

/// An endless round of the hero alone.
fn alone(seed: u64, players: usize, settings: &[(&str, &str)]) -> Survival {
    let mut round = Survival::new(&launch(settings).setup(seed, players));
    round.game.contestants.truncate(1);
    round
}

/// A player in the middle of a street, facing along it, with no items and one zombie at `offset`.
fn staged(seed: u64, breed: Breed, offset: Vec2) -> Survival {
    let mut round = alone(seed, 1, &[("zombies", "1"), ("items", "0")]);
    let life = round.hero();
    let position = life.position() + offset;
    let mut zombies = life.world.query_mut::<(Entity, &Undead)>().into_iter();
    let (entity, &Undead { id, .. }) = zombies.next().unwrap();
    life.world.despawn(entity).unwrap();
    spawning::spawn_zombie(&mut life.world, Undead { id, breed }, position);
    round
}

impl Survival {
    fn hero(&mut self) -> &mut Life {
        &mut self.game.contestants[0].life
    }

    fn bot(&self) -> &Bot {
        let Mind::Bot { bot, .. } = &self.game.hero().mind else { panic!("the hero is not a bot") };
        bot
    }

    fn vitals(&mut self) -> &mut Vitals {
        self.hero().survivor_mut()
    }

    fn bag(&mut self) -> &mut Bag {
        self.hero().survivor_mut()
    }

    fn move_hero(&mut self, position: Vec2) {
        self.hero().survivor_mut::<Body>().position = position;
    }

    /// Fills the hero's first slots with items of these kinds and strengths.
    fn give(&mut self, items: &[(ItemKind, u32)]) {
        for (slot, &(kind, strength)) in items.iter().enumerate() {
            let id = self.hero().new_id();
            self.bag().slots[slot] = Some(Item { id, kind, strength });
        }
    }

    /// Puts an item on the ground, `ahead` metres along the street, and returns its id.
    fn lay(&mut self, kind: ItemKind, strength: u32, ahead: f32) -> u32 {
        let life = self.hero();
        let item = Item { id: life.new_id(), kind, strength };
        let position = life.position() + vec2(ahead, 0.0);
        life.world.spawn((item, Lying { position, since: 0, is_new: true }));
        item.id
    }

    fn mark_purge(&mut self, purge: Purge) {
        self.hero().world.spawn((purge,));
    }

    fn play(&mut self, ticks: u32) {
        self.play_with(&Input::default(), ticks);
    }

    fn play_with(&mut self, input: &Input, ticks: u32) {
        for _ in 0..ticks {
            self.step(input, &mut Output::default());
        }
    }

    /// Plays one tick of the hero's life with this action, whatever its mind would do.
    fn act(&mut self, action: Action) {
        let game = &mut self.game;
        let life = &mut game.contestants[0].life;
        let senses = sight::sense(life, &game.town, &game.params);
        life.step(&senses, action, &game.town, &game.params, &mut Output::default());
    }

    fn handle(&mut self, hands: Hands) {
        self.act(Action { hands: Some(hands), ..Action::default() });
    }
}

/// Moves the oldest zombie.
fn move_zombie(life: &mut Life, position: Vec2) {
    let mut bodies = life.world.query_mut::<&mut Body>().with::<&Undead>().into_iter();
    bodies.next().unwrap().position = position;
}
