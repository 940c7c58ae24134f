//! Gathering each mind's senses, asking it for a plan, and pushing its stick.

use super::motion::{RUNNER_STRIDE, chaser_stride};
use crate::mind::thought::{Panel, Thought};
use crate::scenes::maze::brain::{self, ChaserSenses, SeenChaser, Senses};
use crate::scenes::maze::components::{Body, Brain, Chaser, ChaserKind, Controls, Motion, Seat};
use crate::scenes::maze::game::MazeChase;
use crate::scenes::maze::layout::Board;
use crate::scenes::maze::xray::{self, Situation};
use crate::sim::input::{Intent, Stick};
use crate::sim::{Clock, Tick};
use glam::{IVec2, Vec2};
use hecs::{Entity, World};
use rand::RngExt;

/// The runner's brain thinks for a player too, so that it can play their seat while they are away.
pub fn steer_runners(game: &mut MazeChase, chaser_pace: f32, tick: &mut Tick) {
    for (&entity, mind) in game.runners.iter().zip(&mut game.runner_minds) {
        let body = *game.world.query_one_mut::<&Body>(entity).expect("a runner has a body");
        if mind.is_outside() {
            obey_program(&mut game.world, entity, tick);
            continue;
        }
        let can_turn = body.can_turn(RUNNER_STRIDE);
        let plan = can_turn.then(|| {
            let sight = Sight {
                world: &game.world,
                board: &game.board,
                chaser_pace,
                power_ticks: game.power_ticks,
            };
            mind.decide(&sight.senses(body, tick.clock), tick.rng)
        });
        let situation = Situation { prey: "", is_afraid: false };
        if let Some(thought) = follow_plan(&mut game.world, entity, plan, can_turn, situation, tick)
            && let Some(panel) = &mind.panel
        {
            thought.panel = Panel::clone(panel);
        }
    }
}

fn obey_program(world: &mut World, entity: Entity, tick: &Tick) {
    let (seat, controls) =
        world.query_one_mut::<(&Seat, &mut Controls)>(entity).expect("everyone has these");
    let holder = tick.input.holder(seat.id, None);
    let answer = tick.input.act_of(seat.id).intent();
    controls.is_held = holder.is_some();
    controls.push = holder.map_or(answer, |player| tick.input.players[player]).movement.get();
}

/// All that there is for a runner to see.
pub struct Sight<'a> {
    pub world: &'a World,
    pub board: &'a Board,
    pub chaser_pace: f32,
    pub power_ticks: u32,
}

impl<'a> Sight<'a> {
    pub fn senses(&self, body: Body, clock: Clock) -> Senses<'a> {
        Senses {
            now: clock.now,
            ticks_left: clock.ticks_left(),
            body,
            maze: &self.board.maze,
            pickups: &self.board.pickups,
            chasers: see_chasers(self.world),
            chaser_pace: self.chaser_pace,
            power_ticks: self.power_ticks,
        }
    }
}

fn see_chasers(world: &World) -> Vec<SeenChaser> {
    let mut chasers = world.query::<(&Chaser, &Body)>();
    chasers.iter().map(|(chaser, &body)| SeenChaser { body, is_afraid: chaser.is_afraid }).collect()
}

/// They decide one at a time, so that each hears the latest routes of the others.
pub fn steer_chasers(game: &mut MazeChase, pace: f32, tick: &mut Tick) {
    for &entity in &game.chasers {
        let (&chaser, &body, &Brain { coin, .. }) =
            game.world.query_one_mut::<(&Chaser, &Body, &Brain)>(entity).expect("it is a chaser");
        let can_turn = body.can_turn(chaser_stride(&chaser, pace));
        let prey = nearest_runner(&mut game.world, &game.runners, body.position());
        let senses = ChaserSenses {
            body,
            maze: &game.board.maze,
            prey: prey.body,
            is_afraid: chaser.is_afraid,
        };
        let plan = match chaser.kind {
            ChaserKind::Bumper => Some(brain::bumper::decide(&senses.feelers(), coin)),
            ChaserKind::Greedy => Some(brain::greedy::decide(
                &senses.feelers(),
                prey.body.position(),
                senses.is_afraid,
            )),
            // A search is dear, so it is made only where its answer can be used.
            _ if !can_turn => None,
            ChaserKind::Pathfinder => Some(brain::pathfinder::decide(&senses)),
            ChaserKind::Ambusher => {
                let listens = game.params.takes_own_route;
                let taken =
                    if listens { routes_of_others(&game.world, entity) } else { Vec::new() };
                Some(brain::ambusher::decide(&senses, &taken, game.params.look_ahead))
            }
        };
        let situation = Situation { prey: prey.seat.who.label, is_afraid: chaser.is_afraid };
        follow_plan(&mut game.world, entity, plan, can_turn, situation, tick);
    }
}

pub struct Prey {
    pub entity: Entity,
    pub seat: Seat,
    pub body: Body,
}

/// As the crow flies.
pub fn nearest_runner(world: &mut World, runners: &[Entity], from: Vec2) -> Prey {
    let distance = |prey: &Prey| prey.body.position().distance(from);
    let all = runners.iter().map(|&entity| {
        let (&seat, &body) = world.query_one_mut::<(&Seat, &Body)>(entity).expect("it is a runner");
        Prey { entity, seat, body }
    });
    all.min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("there is always a runner")
}

/// The squares that the other chasers have said they will take.
fn routes_of_others(world: &World, own: Entity) -> Vec<IVec2> {
    let mut squares = Vec::new();
    for (entity, _, brain) in &mut world.query::<(Entity, &Chaser, &Brain)>() {
        if entity != own {
            squares.extend(&brain.plan.route);
        }
    }
    squares
}

/// Takes up a new plan if there is one, and pushes the stick by it, unless a person holds that.
/// Returns its thought, if it is being watched.
fn follow_plan<'a>(
    world: &mut World,
    entity: Entity,
    new_plan: Option<brain::Plan>,
    can_turn: bool,
    situation: Situation,
    tick: &'a mut Tick,
) -> Option<&'a mut Thought> {
    let (seat, body, motion, brain, controls) = world
        .query_one_mut::<(&Seat, &Body, &Motion, &mut Brain, &mut Controls)>(entity)
        .expect("everyone has these");
    if let Some(plan) = new_plan {
        brain.plan = plan;
    }
    if can_turn {
        brain.coin = tick.rng.random();
    }
    let direction = brain.plan.direction.as_vec2();
    if seat.id == 0 {
        tick.out.advice = Some(Intent { movement: Stick::new(direction), ..Intent::default() });
    }
    let is_watched = tick.out.watch == Some(seat.id) && !seat.who.is_player();
    if is_watched {
        tick.out.thought = Some(xray::thought(seat, body, motion, &brain.plan, situation));
    }

    let holder = tick.input.holder(seat.id, seat.who.is_player().then_some(seat.id as usize));
    controls.is_held = holder.is_some();
    controls.push = match holder {
        Some(player) => tick.input.players[player].movement.get(),
        None if can_turn => direction,
        None => Vec2::ZERO,
    };
    tick.out.thought.as_mut().filter(|_| is_watched)
}
