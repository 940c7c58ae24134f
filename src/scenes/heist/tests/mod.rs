mod files;
mod guards;
mod rounds;

use super::SCENE;
use super::brain::guard::GuardBrain;
use super::components::Body;
use super::game::Heist;
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::sim::input::Input;
use crate::sim::{AgentId, Output, Round, Sim, ticks};
use glam::Vec2;
use hecs::RefMut;

type Night = Round<Heist>;

/// A guard faces a door, and the thief is round the corner. The jewel is behind a lock.
const ANNEX: &str = r#"format = 1
scene = "heist"
name = "Annex"
tiles = """
###############
#E.#....#..#.J#
#..D.......L..#
#..#.K.S#.A#..#
###############
"""
rooms = [{ name = "Porch", from = [1, 1], to = [2, 3] }, { name = "Hall", from = [4, 1], to = [10, 3] }, { name = "Safe", from = [12, 1], to = [13, 3] }]
staff = [{ at = [7, 2], facing = "left" }]
triggers = [{ kind = "plate", from = [12, 1], to = [13, 3] }]
[params]
odds.patrol = 0
"#;
/// The annex's guard, and its two doors.
const GUARD_ID: AgentId = 1;
const LOCKED_DOOR: usize = 0;
const PORCH_DOOR: usize = 1;

fn source(text: &str) -> Source {
    Source::decode("f", text.as_bytes()).unwrap()
}

fn launch(text: &str) -> Launch {
    let mut launch = Launch::new(&SCENE);
    launch.load(SceneFile::parse(&source(text)).unwrap().content).unwrap();
    launch
}

/// With a player who stands still.
fn annex() -> Night {
    Round::new(&launch(ANNEX).setup(1, 1))
}

fn shipped(level: &str, search: &str, seed: u64) -> Night {
    let mut launch = Launch::new(&SCENE);
    launch.choose_level(level).unwrap();
    launch.set("search", search).unwrap();
    Round::new(&launch.setup(seed, 0))
}

fn run(night: &mut Night, seconds: f32) {
    for _ in 0..ticks(seconds) {
        night.step(&Input::default(), &mut Output::default());
    }
}

fn played(mut night: Night) -> Night {
    run(&mut night, 200.0);
    night
}

fn brain(night: &Night, id: AgentId) -> RefMut<'_, GuardBrain> {
    night.game.world.get::<&mut GuardBrain>(night.game.staff_member(id).unwrap()).unwrap()
}

fn position(night: &Night, id: AgentId) -> Vec2 {
    night.game.world.get::<&Body>(night.game.staff_member(id).unwrap()).unwrap().position
}
