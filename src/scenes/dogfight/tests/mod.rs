//! Tests that set a scene and assert on what follows.

mod fights;
mod pilots;
mod rules;

use super::flight::Ship;
use super::rules::Team;
use super::sim::Dogfight;
use crate::launch::Launch;
use crate::mind::thought::Thought;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Happening, Output, Sim};
use glam::{Quat, Vec2, Vec3, vec3};

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    launch
}

fn game(seed: u64, players: usize, settings: &[(&str, &str)]) -> Dogfight {
    Dogfight::new(&launch(settings).setup(seed, players))
}

/// Empty space with these blue ships and then one orange, each as a place and a heading. Their ids
/// count from 0, and the first `players` are flown by players.
fn staged(players: usize, settings: &[(&str, &str)], ships: &[(Vec3, Vec3)]) -> Dogfight {
    let extra = (ships.len() - 2).to_string();
    let bare = [("ships", "1"), ("blue.reinforcements", &*extra), ("asteroids", "0")];
    let mut game = game(1, 0, &[&bare, settings].concat());
    for (&(position, heading), id) in ships.iter().zip(0..) {
        let ship = game.ship_mut(id).unwrap();
        *ship = Ship::new(id, ship.team, position, Quat::from_rotation_arc(Vec3::NEG_Z, heading));
    }
    // Each is a wing of its own.
    game.fleets.iter_mut().for_each(|fleet| fleet.roll.clear());
    for post in game.world.query_mut::<&mut super::wings::Post>() {
        post.0 = None;
    }
    game.seats = (0..players as u32).map(super::fleets::Seat::In).collect();
    game.survey();
    game
}

impl Dogfight {
    /// Plays some ticks with the first player holding `intent`, and returns what happened.
    fn play(&mut self, ticks: u32, intent: Intent) -> Vec<Happening> {
        let (mut input, mut out) = (Input::default(), Output::default());
        input.players[0] = intent;
        (0..ticks).for_each(|_| self.step(&input, &mut out));
        out.events.iter().map(|event| event.what).collect()
    }

    fn think(&mut self, id: u32) -> Thought {
        let mut out = Output::watching(Some(id));
        self.step(&Input::default(), &mut out);
        out.thought.unwrap()
    }

    fn metric(&self, name: &str) -> f64 {
        self.report().metric(name).unwrap()
    }
}
