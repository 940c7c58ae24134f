//! Flying the hawk or the leader, by its bot's controls or by a person's.

use crate::ai::steering::match_velocity;
use crate::scenes::flock::game::{Flocking, HERO_ID};
use crate::scenes::flock::hero::{Hero, cruising_speed};
use crate::scenes::flock::params::GameMode;
use crate::scenes::flock::{brain, xray};
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Tick, ticks};
use glam::Vec2;

/// A dive is at full strength for this long, and then fades in half as long again.
const DIVE_TICKS: u32 = ticks(0.55);
/// From the start of one dive to the start of the next.
pub const DIVE_COOLDOWN_TICKS: u32 = ticks(1.7);
/// At full strength, a dive is this many times as fast as cruising.
const DIVE_SPEED_FACTOR: f32 = 1.9;
/// How long it takes to answer the stick.
const RESPONSE_SECONDS: f32 = 0.12;
/// Below this speed it keeps the heading that it had.
const RESTING_SPEED: f32 = 5.0;

/// The bot thinks for a player too, so that it can play their seat while they are away.
pub fn fly_hero(game: &mut Flocking, tick: &mut Tick) {
    let bot = game.bot_identity();
    let Some(hero) = &mut game.hero else { return };
    let plan = brain::hero::decide(hero, &game.flock, game.tuning.mode);
    tick.out.advice = Some(plan.intent());
    if tick.out.watch == Some(HERO_ID) {
        tick.out.thought = Some(xray::hero_thought(bot, hero, &plan));
    }

    let holder = tick.input.holder(HERO_ID, game.tuning.has_player.then_some(0));
    hero.is_held = holder.is_some();
    let intent = match holder {
        Some(player) => tick.input.players[player],
        None => plan.intent(),
    };
    start_dive_if_asked(hero, intent, tick.now());
    advance(hero, intent.movement.get(), game.tuning.mode, tick.now());
    hero.body.position = game.flock.wrapped(hero.body.position);
}

/// It must be steering somewhere to dive.
fn start_dive_if_asked(hero: &mut Hero, intent: Intent, now: u32) {
    let is_steering = intent.movement != Stick::default();
    let is_rested = hero.ticks_since_dive(now).is_none_or(|ticks| ticks >= DIVE_COOLDOWN_TICKS);
    if intent.a && is_steering && is_rested {
        hero.dived_at = Some(now);
    }
}

/// From 1 in a dive, down to 0 after it.
fn dive_strength(hero: &Hero, now: u32) -> f32 {
    match hero.ticks_since_dive(now) {
        Some(ticks) => (3.0 - 2.0 * ticks as f32 / DIVE_TICKS as f32).clamp(0.0, 1.0),
        None => 0.0,
    }
}

/// The stick is the velocity that it wants, as a share of its top speed.
fn advance(hero: &mut Hero, stick: Vec2, mode: GameMode, now: u32) {
    let dive = dive_strength(hero, now);
    let body = &mut hero.body;
    body.max_speed = cruising_speed(mode) * (1.0 + (DIVE_SPEED_FACTOR - 1.0) * dive);
    // A dive can be steered, but not slowed.
    let push = if dive > 0.0 { stick.normalize_or(hero.heading) } else { stick };
    let acceleration = match_velocity(body, push * body.max_speed, RESPONSE_SECONDS, DT);
    body.advance(acceleration, DT);
    if body.velocity.length() > RESTING_SPEED {
        hero.heading = body.velocity.normalize();
    }
}
