//! Tests that set a scene and assert on what follows.

mod fights;
mod hashes;
mod pilots;
mod rules;

use super::components::{Pose, Ship, ShipState, WingPost};
use super::game::Dogfight;
use super::players::Seat;
use super::team::Team;
use crate::launch::Launch;
use crate::mind::thought::Thought;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{AgentId, Happening, Output, Round, Sim};
use glam::{Quat, Vec2, Vec3, vec3};

const AHEAD: Vec3 = Vec3::NEG_Z;

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    launch
}

fn start(seed: u64, players: usize, settings: &[(&str, &str)]) -> Round<Dogfight> {
    Round::new(&launch(settings).setup(seed, players))
}

/// Empty space with these blue ships and then one orange, each as a place and a heading. Their ids
/// count from 0, and the first `players` are flown by players.
fn staged(players: u32, settings: &[(&str, &str)], ships: &[(Vec3, Vec3)]) -> Round<Dogfight> {
    let extra = (ships.len() - 2).to_string();
    let bare = [("ships", "1"), ("blue.reinforcements", &*extra), ("asteroids", "0")];
    let mut round = start(1, 0, &[&bare, settings].concat());
    for (id, &(position, heading)) in (0..).zip(ships) {
        *round.component(id) = Pose { position, attitude: Quat::from_rotation_arc(AHEAD, heading) };
        round.component::<WingPost>(id).orders = None;
    }
    // With no roster, each is a wing of its own.
    for team in Team::BOTH {
        round.game.fleets.teams[team].roster.clear();
    }
    round.game.players.seats = (0..players).map(Seat::In).collect();
    round.game.survey();
    round
}

impl Round<Dogfight> {
    /// Plays some ticks with the first player holding `intent`, and returns what happened.
    fn play(&mut self, ticks: u32, intent: Intent) -> Vec<Happening> {
        let mut input = Input::default();
        input.players[0] = intent;
        let mut out = Output::default();
        for _ in 0..ticks {
            self.step(&input, &mut out);
        }
        out.events.iter().map(|event| event.what).collect()
    }

    fn wait(&mut self, ticks: u32) -> Vec<Happening> {
        self.play(ticks, Intent::default())
    }

    fn think(&mut self, id: AgentId) -> Thought {
        let mut out = Output::watching(Some(id));
        self.step(&Input::default(), &mut out);
        out.thought.unwrap()
    }

    fn ship(&self, id: AgentId) -> ShipState {
        self.game.ship(id).expect("it is in flight")
    }

    fn component<T: hecs::Component>(&mut self, id: AgentId) -> &mut T {
        let entity = self.game.fleets.entity_of(id).expect("it is in flight");
        self.game.world.query_one_mut::<&mut T>(entity).unwrap()
    }

    fn metric(&self, name: &str) -> f64 {
        self.report().metric(name).unwrap()
    }
}
