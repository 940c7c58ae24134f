//! What the parameters decide: the mazes, who is in them, and how they play.

use super::layout::{Maze, any};
use super::level::{DIAMOND, Drawing, SPARK};
use super::{AMBUSHER, BUMPER, GREEDY, PATHFINDER};
use crate::common::identity::Identity;
use crate::sim::{Random, Setup, ticks};
use glam::{IVec2, ivec2};
use std::sync::Arc;

pub const CHASERS: [Identity; 4] = [BUMPER, GREEDY, PATHFINDER, AMBUSHER];
/// A chaser's speed at first, by difficulty, as a share of the runner's.
const PACES: [f32; 3] = [0.42, 0.55, 0.75];

#[derive(Clone, Copy, PartialEq)]
pub enum Morsel {
    None,
    Spark,
    Power,
}

/// All that decides the mazes and who is in them.
#[derive(Clone, PartialEq)]
pub struct Cast {
    /// A level's own maze, in place of random ones.
    drawing: Option<Arc<Drawing>>,
    size: IVec2,
    shares: [f32; 2],
    pub counts: [u32; 4],
    power_ups: u32,
    pub lives: u32,
}

#[derive(Clone, Copy)]
pub struct Tuning {
    pub pace: f32,
    pub hurry: f32,
    pub power_ticks: u32,
    pub look_ahead: u32,
    pub has_own_route: bool,
}

pub fn settings(Setup { params, level, .. }: &Setup) -> (Cast, Tuning) {
    let cast = Cast {
        drawing: level.get::<super::level::Level>().drawing.clone(),
        size: ivec2(params.count("columns") as i32, params.count("rows") as i32),
        shares: ["loops", "dead_ends"].map(|name| params.number(name)),
        counts: CHASERS.map(|who| params.count(who.kind)),
        power_ups: params.count("power_ups"),
        lives: params.count("lives"),
    };
    let tuning = Tuning {
        pace: PACES[params.count("difficulty") as usize],
        hurry: params.number("hurry"),
        power_ticks: ticks(params.number("power_seconds")),
        look_ahead: params.count("ambusher.look_ahead"),
        has_own_route: params.switch("ambusher.own_route"),
    };
    (cast, tuning)
}

impl Cast {
    pub fn build(&self, rng: &mut Random) -> (Arc<Maze>, Vec<Morsel>) {
        if let Some(drawing) = &self.drawing {
            let maze = Maze::drawn(drawing);
            let morsel = |square| match drawing.letter(square) {
                SPARK => Morsel::Spark,
                DIAMOND => Morsel::Power,
                _ => Morsel::None,
            };
            let morsels = maze.squares().map(morsel).collect();
            return (Arc::new(maze), morsels);
        }
        let maze = Maze::new(self.size, self.shares[0], self.shares[1], rng);
        let mut morsels: Vec<_> = maze
            .squares()
            .map(|it| if it == maze.centre() { Morsel::None } else { Morsel::Spark })
            .collect();
        // One to each quarter in turn, and none beside the start.
        for &corner in maze.homes.iter().cycle().take(self.power_ups as usize) {
            let is_apt = |it: &IVec2| {
                it.distance_squared(corner) < it.distance_squared(maze.centre())
                    && morsels[maze.index(*it)] == Morsel::Spark
            };
            if let Some(square) = any(maze.squares().filter(is_apt), rng) {
                morsels[maze.index(square)] = Morsel::Power;
            }
        }
        (Arc::new(maze), morsels)
    }
}
