//! The points, the figures, and what each agent is seen to be doing.

use super::brain::guard::GuardBrain;
use super::brain::guard::goals::Goal;
use super::brain::guard::routine::part_of;
use super::brain::thief::{Tactic, ThiefBrain};
use super::components::{Body, Controls, Seat};
use super::game::Heist;
use super::params::BODY_RADIUS;
use super::systems::endings::Outcome;
use super::{SECURITY, THIEF};
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, Clock, TICKS_PER_SECOND};
use glam::Vec2;

/// The thief's: for a jewel, a room that it has not been in before, getting out, and each second to spare.
pub const JEWEL_POINTS: u32 = 1000;
const ROOM_POINTS: u32 = 100;
pub const ESCAPE_POINTS: u32 = 2000;
const SPARE_SECOND_POINTS: u32 = 10;
/// The guards': for each second, each fresh sighting, and each catch.
const SECOND_POINTS: u32 = 10;
const SIGHTING_POINTS: u32 = 100;
const CATCH_POINTS: u32 = 1000;

pub struct Sides {
    pub thief: Standing,
    pub security: Standing,
}

/// Whichever side has won is sure to have more points.
pub fn sides(game: &Heist, clock: Clock) -> Sides {
    // The room that it comes in by does not count.
    let new_rooms = game.rooms_entered.iter().filter(|&&is_entered| is_entered).count() as u32 - 1;
    let thief_points = JEWEL_POINTS * game.house.jewels_taken() + ROOM_POINTS * new_rooms;
    let security_points = SECOND_POINTS * (ticks_inside(game, clock) / TICKS_PER_SECOND)
        + SIGHTING_POINTS * game.hunts.sightings
        + CATCH_POINTS * game.catches;

    let who = game.thief_has::<Seat>().who;
    let thief = |points, note| Standing::new(who, points).with_note(note);
    let security = |points, note| Standing::new(SECURITY, points).with_note(note);
    match game.outcome(clock) {
        None => Sides {
            thief: thief(thief_points, "1,000 a jewel, and 100 a room"),
            security: security(security_points, "10 a second, and 100 a sighting"),
        },
        Some(Outcome::Escaped) => {
            let at_escape = Clock { now: ticks_inside(game, clock), ..clock };
            let spare_seconds = at_escape.ticks_left() / TICKS_PER_SECOND;
            let bonus = ESCAPE_POINTS + SPARE_SECOND_POINTS * spare_seconds;
            Sides {
                thief: thief(thief_points + bonus, "1,000 a jewel, and more for speed"),
                security: security(0, "Left with empty cases"),
            }
        }
        Some(Outcome::Caught) => Sides {
            thief: thief(thief_points, "Caught once too often"),
            security: security(security_points + thief_points, "Took it all back"),
        },
        Some(Outcome::Morning) => Sides {
            thief: thief(thief_points, "Still inside at dawn"),
            security: security(security_points + thief_points, "Held out until morning"),
        },
    }
}

fn ticks_inside(game: &Heist, clock: Clock) -> u32 {
    game.ending.map_or(clock.now, |ending| ending.tick)
}

pub fn metrics(game: &Heist, clock: Clock) -> Vec<Metric> {
    let hunts = game.hunts;
    let thief = Owner::Only(game.thief_has::<Seat>().who);
    let security = Owner::Only(SECURITY);
    let seconds = ticks_inside(game, clock) / TICKS_PER_SECOND;
    let mut metrics = vec![
        thief.count("jewels", "Jewels taken", game.house.jewels_taken()),
        security.count("catches", "Catches", game.catches),
        thief.metric("seconds", "Time inside", Unit::Seconds, seconds),
        security.count("times_lost", "Times the trail was lost", hunts.lost),
        security.count("times_refound", "Times it was found again", hunts.refound),
    ];
    if hunts.lost > 0 {
        let share = f64::from(hunts.refound) / f64::from(hunts.lost);
        metrics.push(security.metric("refound_share", "Trails found again", Unit::Share, share));
    }
    let sides = sides(game, clock);
    for (side, standing) in [(THIEF, sides.thief), (SECURITY, sides.security)] {
        metrics.push(Owner::Each(side).count("score", "Points", standing.score).deciding());
    }
    metrics
}

pub fn agents(game: &Heist) -> Vec<Agent> {
    let mut agents = Vec::new();
    let mut everyone = game.world.query::<(&Seat, &Body, &Controls, Option<&GuardBrain>)>();
    for (seat, body, controls, guard_brain) in &mut everyone {
        let velocity = if game.ending.is_some() { Vec2::ZERO } else { body.velocity };
        let agent = Agent::flat(seat.id, seat.who, body.position, velocity, BODY_RADIUS);
        agents.push(match guard_brain {
            _ if controls.is_held => agent,
            Some(brain) => guard_doing(agent, brain, game),
            None => thief_doing(agent, game.thief_has::<ThiefBrain>().tactic),
        });
    }
    agents
}

fn guard_doing(agent: Agent, brain: &GuardBrain, game: &Heist) -> Agent {
    let goal = brain.intention.goal;
    match goal {
        Goal::Chase => agent.doing(goal.name(), Tone::Own),
        Goal::RaiseAlarm => agent.doing(goal.name(), Tone::Danger),
        Goal::Search | Goal::Investigate | Goal::Relight => agent.doing(goal.name(), Tone::Reward),
        Goal::Routine if part_of(agent.id, &game.zones).is_some() => {
            agent.doing("take_part", Tone::Quiet)
        }
        Goal::Routine if brain.routine.next_stop.is_some() => agent.doing("patrol", Tone::Food),
        Goal::Routine => agent.doing("stay", Tone::Quiet),
    }
}

fn thief_doing(agent: Agent, tactic: Tactic) -> Agent {
    match tactic {
        Tactic::Flee => agent.doing("flee", Tone::Danger),
        Tactic::Hide => agent.doing("hide", Tone::Warning),
        Tactic::BackOff => agent.doing("back_off", Tone::Warning),
        Tactic::Wait => agent.doing("wait", Tone::Quiet),
        Tactic::Sneak => agent.doing("sneak", Tone::Own),
    }
}
