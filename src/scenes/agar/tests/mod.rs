//! Tests that set a scene and assert on what follows.

mod minds;
mod rounds;
mod rules;

use super::bodies::{Body, Role};
use super::seats::Whole;
use super::sim::Agar;
use crate::launch::Launch;
use crate::sim::input::{Input, Intent};
use crate::sim::{Happening, Output, Sim};
use glam::{Vec2, vec2};

const MIDDLE: Vec2 = vec2(1200.0, 780.0);
const MINDS: [&str; 3] = ["fsm", "tree", "influence"];

fn game(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Agar {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    Agar::new(&launch.setup(seed, players))
}

/// A bare arena with a cell for each seat, given as an offset from the middle and a mass.
/// The last seat is the bot, if `settings` ask for one, and the rest are players.
fn staged(settings: &[(&str, &str)], cells: &[(Vec2, f32)]) -> Agar {
    let bare = ["fsm", "tree", "influence", "drifters", "food", "viruses", "mass_decay"]
        .map(|name| (name, "0"));
    let bots = settings.iter().filter(|setting| MINDS.contains(&setting.0)).count();
    let mut game = game("arena", 1, cells.len() - bots, &[&bare, settings].concat());
    game.world.clear();
    game.seats.iter_mut().for_each(|seat| seat.protection = 0);
    for (&(offset, mass), seat) in cells.iter().zip(0..) {
        game.put(offset, mass, Role::Cell { seat, whole_at: 0 });
    }
    game
}

impl Agar {
    fn put(&mut self, offset: Vec2, mass: f32, role: Role) {
        self.world.spawn((Body::new(MIDDLE + offset, mass), role));
        self.survey();
    }

    /// Plays some ticks with the first player holding `intent`, and returns what happened.
    fn play(&mut self, ticks: u32, intent: Intent) -> Vec<Happening> {
        let (mut input, mut out) = (Input::default(), Output::default());
        input.players[0] = intent;
        (0..ticks).for_each(|_| self.step(&input, &mut out));
        out.events.iter().map(|event| event.what).collect()
    }

    fn wait(&mut self, ticks: u32) -> Vec<Happening> {
        self.play(ticks, Intent::default())
    }

    fn whole(&self, seat: usize) -> Whole {
        self.seats[seat].whole.expect("it is in play")
    }

    /// What the last seat's brain is doing.
    fn doing(&self) -> &'static str {
        self.agents().last().unwrap().doing
    }
}
