//! Tests that set a scene and assert on what follows.

mod hashes;
mod minds;
mod rounds;
mod rules;

use super::components::{Body, BodyQuery, Role};
use super::game::CellArena;
use super::seats::Cells;
use crate::launch::Launch;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Happening, Output, Round, Sim};
use glam::{Vec2, vec2};

const MIDDLE: Vec2 = vec2(1200.0, 780.0);
const MINDS: [&str; 3] = ["fsm", "tree", "influence"];

fn start(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Round<CellArena> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, players))
}

/// A bare arena with a cell for each seat, given as an offset from the middle and a mass.
/// The last seat is the bot, if `settings` ask for one, and the rest are players.
fn staged(settings: &[(&str, &str)], cells: &[(Vec2, f32)]) -> Round<CellArena> {
    let bare = ["fsm", "tree", "influence", "drifters", "food", "viruses", "mass_decay"]
        .map(|name| (name, "0"));
    let bots = settings.iter().filter(|(name, _)| MINDS.contains(name)).count();
    let mut round = start("arena", 1, cells.len() - bots, &[&bare, settings].concat());
    round.game.world.clear();
    for (seat, &(offset, mass)) in (0..).zip(cells) {
        round.game.seats[seat as usize].protection_ticks = 0;
        round.put(offset, mass, Role::Cell { seat, merges_at: 0 });
    }
    round
}

fn pushing(direction: Vec2) -> Intent {
    Intent { movement: Stick::new(direction), ..Intent::default() }
}

impl Round<CellArena> {
    fn put(&mut self, offset: Vec2, mass: f32, role: Role) {
        Body::at_rest(MIDDLE + offset, mass).spawn(&mut self.game.world, role);
        self.game.survey();
    }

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

    fn cells(&self, seat: usize) -> Cells {
        self.game.seats[seat].cells.expect("it is in play")
    }

    fn bodies(&self) -> Vec<Body> {
        self.game.world.query::<BodyQuery>().iter().map(Body::read).collect()
    }

    fn roles(&self) -> Vec<Role> {
        self.game.world.query::<&Role>().iter().copied().collect()
    }

    /// What the last seat's brain is doing.
    fn doing(&self) -> &'static str {
        self.agents().last().unwrap().doing
    }
}
