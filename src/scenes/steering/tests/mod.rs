//! Tests that play an exhibit, and assert on where everyone went.

mod exhibits;
mod hashes;

use super::brain::Brain;
use super::components::Actor;
use super::game::{HERO, Steering};
use super::roles::Role;
use crate::ai::steering::{Body, Facing};
use crate::launch::Launch;
use crate::sim::input::{Input, Stick};
use crate::sim::{Output, Round, Sim};
use glam::{Vec2, vec2};

fn exhibit(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Round<Steering> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, players))
}

/// With the player at one place, and every bot at another.
fn staged(level: &str, hero: Vec2, bots: Vec2) -> Round<Steering> {
    let mut round = exhibit(level, 1, 1, &[("avoid", "false")]);
    for (actor, body) in round.game.world.query_mut::<(&Actor, &mut Body<Vec2>)>() {
        body.position = if actor.id == HERO { hero } else { bots };
    }
    round
}

/// One mover at one moment.
struct Mover {
    role: Role,
    position: Vec2,
    velocity: Vec2,
    facing: Facing,
    leg: usize,
}

/// Everyone at one moment.
struct Frame {
    movers: Vec<Mover>,
}

impl Frame {
    fn of(game: &Steering) -> Self {
        let mut movers = Vec::new();
        for (actor, body, &facing, brain) in
            &mut game.world.query::<(&Actor, &Body<Vec2>, &Facing, &Brain)>()
        {
            let &Body { position, velocity, .. } = body;
            movers.push(Mover {
                role: actor.role,
                position,
                velocity,
                facing,
                leg: brain.memory.leg,
            });
        }
        Self { movers }
    }

    /// The first mover with a role.
    fn the(&self, role: Role) -> &Mover {
        self.movers.iter().find(|mover| mover.role == role).unwrap()
    }

    fn distance_to_hero(&self, role: Role) -> f32 {
        self.the(role).position.distance(self.the(Role::Hero).position)
    }
}

/// A frame for each tick of the player holding the stick one way.
fn film(round: &mut Round<Steering>, ticks: u32, stick: Vec2) -> Vec<Frame> {
    let mut input = Input::default();
    input.players[0].movement = Stick::new(stick);
    let mut frames = Vec::new();
    for _ in 0..ticks {
        round.step(&input, &mut Output::default());
        frames.push(Frame::of(&round.game));
    }
    frames
}

fn last_frame(round: &mut Round<Steering>, ticks: u32, stick: Vec2) -> Frame {
    film(round, ticks, stick).pop().unwrap()
}
