//! The bot that plays your part. Like you, it sees the whole maze, and nobody's plans.

use super::body::Body;
use super::chasers::{Aim, Grounds, Plan};
use super::layout::Maze;
use super::rules::Morsel;
use crate::mind::checklist::Checklist;
use glam::IVec2;

/// It flees a chaser within this many steps, and hunts one within the second.
pub const WARY: u32 = 2;
const BOLD: u32 = 7;

/// `threats` and `prizes` are the chasers that can catch it, and those that it can catch. They move
/// at `pace` of its own speed.
pub fn plan(
    maze: &Maze,
    body: &Body,
    morsels: &[Morsel],
    threats: &[Body],
    prizes: &[IVec2],
    pace: f32,
) -> Plan {
    let (from, mut danger) = (body.next(), vec![u32::MAX; morsels.len()]);
    for (square, steps, _) in
        maze.flood(threats.iter().flat_map(|it| [it.square, it.next()]), |_, _| true)
    {
        danger[maze.index(square)] = steps;
    }
    let room = |square| danger[maze.index(square)];
    // Only squares that it would get to first.
    let safe = maze
        .flood([from].into_iter(), |square, steps| (steps + 1) as f32 * pace < room(square) as f32);
    let nearest = |wanted: Morsel| {
        safe.iter().skip(1).position(|it| morsels[maze.index(it.0)] == wanted).map(|it| it + 1)
    };
    let roomiest = || (1..safe.len()).max_by_key(|&it| room(safe[it].0));
    let is_pressed = room(from) <= WARY;
    // With only a few squares left to it, it is being boxed in.
    let is_pressed = is_pressed || safe.len() < maze.floor_squares / 6;
    let prize = safe.iter().position(|it| (1..=BOLD).contains(&it.1) && prizes.contains(&it.0));
    let power = nearest(Morsel::Power);
    let spark = nearest(Morsel::Spark);
    let can_collect = spark.is_some() && !is_pressed;

    let mut checklist = Checklist::default();
    checklist.rule(Aim::Hunt, "it can catch a chaser soon", || prize.is_some());
    checklist.rule(Aim::Collect, "it has room, and a safe spark", || can_collect);
    checklist.rule(Aim::PowerUp, "it can safely get a diamond", || power.is_some());
    let aim = checklist.otherwise(Aim::Flee);
    let goal = match aim {
        Aim::Hunt => prize,
        Aim::Collect => spark,
        Aim::PowerUp => power,
        _ => roomiest(),
    };
    let back = std::iter::successors(goal, |&index| (index > 0).then_some(safe[index].2));
    let mut route: Vec<_> = back.map(|index| safe[index].0).collect();
    route.reverse();
    let last_resort = || maze.exits(from).max_by_key(|&way| room(from + way)).unwrap_or_default();
    Plan {
        way: route.get(1).map_or_else(last_resort, |&next| next - from),
        from,
        target: route.last().copied(),
        route,
        searched: safe.iter().map(|it| it.0).collect(),
        grounds: Grounds::Runner(aim, room(from)),
        checklist,
    }
}
