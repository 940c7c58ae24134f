//! Scoring. Heroes collect sparks everywhere, and in Tag they catch runners and are caught by hunters.

use super::casting::place_away_from;
use crate::ai::steering::{Body, Vector};
use crate::scenes::steering::components::{Actor, Presence, PreviousPosition, RADIUS};
use crate::scenes::steering::field::Field;
use crate::scenes::steering::game::Stage;
use crate::scenes::steering::roles::Role;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Tick, ticks};
use glam::Vec2;
use hecs::Entity;
use serde::Serialize;

pub const SPARK_RADIUS: f32 = 12.0;
const SPARK_POINTS: u32 = 10;
const RUNNER_POINTS: u32 = 50;
const TAG_POINTS: u32 = 100;
/// How long each is out of play once caught.
const HERO_OUT_TICKS: u32 = ticks(1.3);
const RUNNER_OUT_TICKS: u32 = ticks(5.0);
/// Nobody can tag, or be tagged, for this long after coming into play.
const GRACE_TICKS: u32 = ticks(1.5);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Points {
    pub heroes: u32,
    pub hunters: u32,
}

struct Hero {
    id: AgentId,
    position: Vec2,
    presence: Presence,
}

pub fn is_in_grace(presence: Presence, now: u32) -> bool {
    now < presence.from + GRACE_TICKS
}

pub fn score(
    world: &mut World,
    movers: &[Entity],
    sparks: &mut [Vec2],
    points: &mut Points,
    stage: &Stage,
    tick: &mut Tick,
) {
    for hero in heroes_in_play(world, tick.now()) {
        collect_sparks(&hero, sparks, points, &stage.field, tick);
        if stage.exhibit.is_tag() {
            resolve_touch(world, movers, &hero, points, &stage.field, tick);
        }
    }
}

fn heroes_in_play(world: &mut World, now: u32) -> Vec<Hero> {
    let mut heroes = Vec::new();
    for (actor, body, &presence) in world.query_mut::<(&Actor, &Body<Vec2>, &Presence)>() {
        if actor.role == Role::Hero && presence.is_in_play(now) {
            heroes.push(Hero { id: actor.id, position: body.position, presence });
        }
    }
    heroes
}

fn collect_sparks(
    hero: &Hero,
    sparks: &mut [Vec2],
    points: &mut Points,
    field: &Field,
    tick: &mut Tick,
) {
    for spark in sparks {
        if (*spark - hero.position).magnitude() < RADIUS + SPARK_RADIUS {
            points.heroes += SPARK_POINTS;
            tick.out.emit(Happening::Collected, hero.id, *spark, SPARK_POINTS as f32);
            *spark = field.open_place(tick.rng);
        }
    }
}

fn resolve_touch(
    world: &mut World,
    movers: &[Entity],
    hero: &Hero,
    points: &mut Points,
    field: &Field,
    tick: &mut Tick,
) {
    let now = tick.now();
    let Some(other) = first_touching(world, hero.position, now) else { return };
    if other.role.is_runner() {
        points.heroes += RUNNER_POINTS;
        let caught = Happening::Caught { victim: other.id, out: true };
        tick.out.emit(caught, hero.id, hero.position, RUNNER_POINTS as f32);
        let place = place_away_from(world, |role| role == Role::Hero, field, tick.rng);
        sit_out(world, movers[other.id as usize], place, now + RUNNER_OUT_TICKS);
    } else if !is_in_grace(hero.presence, now) {
        points.hunters += TAG_POINTS;
        let caught = Happening::Caught { victim: hero.id, out: true };
        tick.out.emit(caught, other.id, hero.position, TAG_POINTS as f32);
        let place = place_away_from(world, Role::is_hunter, field, tick.rng);
        sit_out(world, movers[hero.id as usize], place, now + HERO_OUT_TICKS);
    }
}

/// A hunter or a runner who is touching a hero at `place`.
fn first_touching(world: &mut World, place: Vec2, now: u32) -> Option<Actor> {
    for (&actor, body, &presence) in world.query_mut::<(&Actor, &Body<Vec2>, &Presence)>() {
        let is_touching = body.position.distance(place) < 2.0 * RADIUS;
        if is_touching && actor.role != Role::Hero && !is_in_grace(presence, now) {
            return Some(actor);
        }
    }
    None
}

/// Takes a mover out of play, to come back at `place`.
fn sit_out(world: &mut World, entity: Entity, place: Vec2, until: u32) {
    if let Ok((body, PreviousPosition(previous), presence)) =
        world.query_one_mut::<(&mut Body<Vec2>, &mut PreviousPosition, &mut Presence)>(entity)
    {
        body.position = place;
        body.velocity = Vec2::ZERO;
        *previous = place;
        presence.from = until;
    }
}
