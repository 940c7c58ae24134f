//! What becomes of a ship that is hit, and who gets the credit.

use super::bullets::Impact;
use super::collisions::Crash;
use super::launching::remove_ship;
use crate::scenes::dogfight::components::{Controls, Hull};
use crate::scenes::dogfight::fleets::Fleets;
use crate::scenes::dogfight::players::Players;
use crate::scenes::dogfight::rules::Rules;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Tick};

/// Damage is a share of a whole hull.
const BULLET_DAMAGE: f32 = 0.0625;
const LINKED_BULLET_DAMAGE: f32 = 0.28;
const CRASH_DAMAGE: f32 = 1.0;

const HIT_POINTS: i32 = 25;
const KILL_POINTS: i32 = 150;
const FRIENDLY_HIT_POINTS: i32 = -50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Damaged,
    Destroyed,
}

pub fn from_bullets(
    world: &mut World,
    impacts: &[Impact],
    fleets: &mut Fleets,
    players: &mut Players,
    rules: &Rules,
    tick: &mut Tick,
) {
    for &Impact { bullet, position, victim } in impacts {
        let shooter = bullet.shooter;
        let Some(victim) = victim else {
            tick.out.emit_in_space(Happening::Blocked, shooter.id, position, 0.0);
            continue;
        };
        let amount = if bullet.is_linked { LINKED_BULLET_DAMAGE } else { BULLET_DAMAGE };
        // Another bullet may have finished it in this same tick.
        let Some(outcome) = hurt(world, victim, amount, fleets, players, rules, tick.now()) else {
            continue;
        };

        let is_friendly = fleets.team_of(victim) == shooter.team;
        let record = &mut fleets.teams[shooter.team].record;
        record.hits += 1;
        if is_friendly {
            record.friendly_hits += 1;
        }
        let points = if bullet.is_players {
            score_hit(players, is_friendly, outcome, tick.now())
        } else {
            0
        };
        let caught = Happening::Caught { victim, out: outcome == Outcome::Destroyed };
        tick.out.emit_in_space(caught, shooter.id, position, points as f32);
    }
}

/// Credits the players with a hit, and returns its points.
fn score_hit(players: &mut Players, is_friendly: bool, outcome: Outcome, now: u32) -> i32 {
    let points = if is_friendly {
        FRIENDLY_HIT_POINTS
    } else if outcome == Outcome::Destroyed {
        players.kills += 1;
        players.first_kill_at.get_or_insert(now);
        KILL_POINTS
    } else {
        HIT_POINTS
    };
    players.score = players.score.saturating_add_signed(points);
    points
}

pub fn from_crashes(
    world: &mut World,
    crashes: &[Crash],
    fleets: &mut Fleets,
    players: &mut Players,
    rules: &Rules,
    tick: &mut Tick,
) {
    for &Crash { ship, position } in crashes {
        let Some(outcome) = hurt(world, ship.id, CRASH_DAMAGE, fleets, players, rules, tick.now())
        else {
            continue;
        };
        let record = &mut fleets.teams[ship.team].record;
        record.collisions += 1;
        let happening = match outcome {
            Outcome::Damaged => Happening::Hurt("collided"),
            Outcome::Destroyed => {
                record.ships_crashed += 1;
                Happening::Perished("crashed")
            }
        };
        tick.out.emit_in_space(happening, ship.id, position, 0.0);
    }
}

/// Returns `None` if the ship had gone already.
pub fn hurt(
    world: &mut World,
    id: AgentId,
    amount: f32,
    fleets: &mut Fleets,
    players: &mut Players,
    rules: &Rules,
    now: u32,
) -> Option<Outcome> {
    let entity = fleets.entity_of(id)?;
    let Ok((hull, controls)) = world.query_one_mut::<(&mut Hull, &Controls)>(entity) else {
        return None;
    };
    // Pilots dodge most bullets. A person who cannot would last about a second without armour.
    hull.health -= if controls.holder.is_some() { amount / rules.armour } else { amount };
    if hull.health > 0.0 {
        return Some(Outcome::Damaged);
    }
    let team = fleets.team_of(id);
    fleets.teams[team].record.ships_lost += 1;
    remove_ship(world, id, fleets, players, now);
    Some(Outcome::Destroyed)
}
