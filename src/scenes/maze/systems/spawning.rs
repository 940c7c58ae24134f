//! Making the runners and chasers, and sending them to their starting places.

use crate::common::identity::Identity;
use crate::mind::brain::BrainFile;
use crate::scenes::maze::brain::Plan;
use crate::scenes::maze::components::{
    Body, Brain, Chaser, ChaserKind, Controls, Motion, Runner, Score, Seat,
};
use crate::scenes::maze::layout::Maze;
use crate::scenes::maze::params::Params;
use crate::scenes::maze::{AMBUSHER, BUMPER, GREEDY, PATHFINDER, RUNNER};
use crate::sim::{Setup, ticks};
use glam::IVec2;
use hecs::{Component, Entity, World};
use std::sync::Arc;

/// The pause after a runner is caught, or a maze is cleared.
pub const BREATHER_TICKS: u32 = ticks(1.4);
/// How long the first chaser waits at home, and how much longer each of the others does.
const HEAD_START_TICKS: u32 = ticks(3.0);
const RELEASE_INTERVAL_TICKS: u32 = ticks(4.0);

/// Each runner, with its brain: one for each player, and one for each brain file or program.
/// With none of those, ours plays.
pub fn runners(setup: &Setup) -> Vec<(Identity, &Arc<BrainFile>)> {
    let ours = &setup.brains[0];
    let mut runners: Vec<_> =
        (0..setup.players).map(|player| (Identity::player(player, setup.players), ours)).collect();
    for (index, guest) in setup.guests() {
        runners.push((Identity { badge: RUNNER.badge, ..guest.identity(0) }, &setup.brains[index]));
    }
    if runners.is_empty() {
        runners.push((RUNNER, ours));
    }
    runners
}

pub fn spawn_runners(world: &mut World, setup: &Setup) -> Vec<Entity> {
    runners(setup).into_iter().map(|(who, _)| spawn(world, who, Runner)).collect()
}

pub fn spawn_chasers(world: &mut World, params: &Params) -> Vec<Entity> {
    let mut chasers = Vec::new();
    for (kind, who, count) in [
        (ChaserKind::Bumper, BUMPER, params.bumper),
        (ChaserKind::Greedy, GREEDY, params.greedy),
        (ChaserKind::Pathfinder, PATHFINDER, params.pathfinder),
        (ChaserKind::Ambusher, AMBUSHER, params.ambusher),
    ] {
        for _ in 0..count {
            let chaser = Chaser { kind, order: chasers.len() as u32, is_afraid: false };
            chasers.push(spawn(world, who, chaser));
        }
    }
    chasers
}

fn spawn(world: &mut World, who: Identity, role: impl Component) -> Entity {
    world.spawn((
        Seat { id: world.len(), who },
        Body::new(IVec2::ZERO),
        Brain::default(),
        Controls::default(),
        Motion::default(),
        Score::default(),
        role,
    ))
}

/// Chasers leave their homes one after another, so that a newcomer meets them singly.
pub fn line_up(world: &mut World, maze: &Maze, delay_ticks: u32) {
    for (seat, chaser, body, brain, motion) in
        world.query_mut::<(&Seat, Option<&mut Chaser>, &mut Body, &mut Brain, &mut Motion)>()
    {
        match chaser {
            Some(chaser) => {
                let wait_ticks =
                    delay_ticks + HEAD_START_TICKS + chaser.order * RELEASE_INTERVAL_TICKS;
                chaser.is_afraid = false;
                place(body, brain, motion, maze.home(chaser.order), wait_ticks);
            }
            None => place(body, brain, motion, maze.start(seat.id), delay_ticks),
        }
    }
}

pub fn send_chaser_home(world: &mut World, entity: Entity, maze: &Maze, wait_ticks: u32) {
    let (chaser, body, brain, motion) = world
        .query_one_mut::<(&mut Chaser, &mut Body, &mut Brain, &mut Motion)>(entity)
        .expect("it is a chaser");
    chaser.is_afraid = false;
    place(body, brain, motion, maze.home(chaser.order), wait_ticks);
}

fn place(body: &mut Body, brain: &mut Brain, motion: &mut Motion, square: IVec2, wait_ticks: u32) {
    *body = Body::new(square);
    brain.plan = Plan { from: square, ..Plan::default() };
    *motion = Motion { wait_ticks, distance: 0.0 };
}
