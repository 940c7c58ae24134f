//! The two bots that take the controls when nobody is playing.

use super::params::Params;
use super::race::{Race, Searcher};
use super::systems::lab::{Lab, Tool};
use super::systems::walking::Walker;
use crate::sim::Random;
use crate::sim::cursor::Handling;
use crate::sim::input::{Intent, Stick};
use glam::{Vec2, uvec2};
use rand::RngExt;

/// The painter's walls reach this many tiles above and below A*'s route.
const WALL_REACH: u32 = 2;

/// The walker follows greedy search, which goes wrong in the same ways as the eye does. If it finds
/// itself off that route, it undoes its steps.
pub fn walker(race: &Race, walker: &Walker) -> Handling {
    let route = race.of(Searcher::Greedy).path().map_or(&[][..], |path| &path.points);
    let here = walker.tile();
    let next = route.iter().skip_while(|&&tile| tile != here).nth(1);
    let intent = match next {
        Some(next) => {
            Intent { movement: Stick::new(next.as_vec2() - here.as_vec2()), ..Intent::default() }
        }
        None => Intent { b: true, ..Intent::default() },
    };
    Handling { intent, pointer: None }
}

/// The painter waits for a search to end, walls off part of A*'s route, and plays the search again.
pub fn painter(race: &Race, lab: &mut Lab, params: &Params, rng: &mut Random) -> Handling {
    let a_second_after_the_end = race.of(lab.pacemaker()).length() as f32 + params.speed;
    let is_idle = !lab.is_playing || race.playhead > a_second_after_the_end;
    if is_idle && lab.hand.clicks.is_empty() {
        let clicks = obstruct(race, lab, rng);
        lab.hand.clicks.extend(clicks);
        lab.hand.clicks.push_back(Tool::Play.place());
    }
    lab.hand.advance()
}

/// The clicks that put a wall across A*'s route, or that ask for a new map if it has none.
fn obstruct(race: &Race, lab: &Lab, rng: &mut Random) -> Vec<Vec2> {
    let share_of_route: f32 = rng.random_range(0.15..0.85);
    let Some(path) = race.of(Searcher::AStar).path() else { return vec![Tool::Generate.place()] };
    let layout = lab.layout(race.map());
    let middle = path.points[(path.points.len() as f32 * share_of_route) as usize];
    let rows = middle.y.saturating_sub(WALL_REACH)..(middle.y + WALL_REACH + 1).min(layout.size.y);
    rows.map(|row| layout.centre(uvec2(middle.x, row))).collect()
}
