//! Who is winning, and the figures of a fight.

use super::components::{Hull, Ship};
use super::game::Dogfight;
use super::players::Players;
use super::team::Team;
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Clock, seconds};

pub fn standing(game: &Dogfight, team: Team) -> Standing {
    let fleet = &game.fleets.teams[team];
    let hits = counted(fleet.record.hits, "hit");
    Standing {
        who: fleet.doctrine.who,
        score: game.radar.count(team) as f32,
        note: format!("{hits}, {} on friends", fleet.record.friendly_hits),
    }
}

/// In whole ships' worth. It settles a fight that runs out of time with the fleets level.
pub fn hull_left(game: &Dogfight, team: Team) -> f32 {
    let mut ships = game.world.query::<(&Ship, &Hull)>();
    ships.iter().filter(|(ship, _)| ship.team == team).map(|(_, hull)| hull.health).sum()
}

pub fn metrics(game: &Dogfight, clock: Clock) -> Vec<Metric> {
    let mut metrics = totals(game, clock);
    for team in Team::BOTH {
        metrics.extend(of_fleet(game, team));
    }
    if !game.players.seats.is_empty() {
        metrics.extend(of_players(&game.players));
    }
    metrics
}

fn totals(game: &Dogfight, clock: Clock) -> Vec<Metric> {
    let blue = game.fleets.teams.blue.record;
    let orange = game.fleets.teams.orange.record;
    let length = seconds(game.decided_at.unwrap_or(clock.now));
    let both = Owner::Round("both fleets");
    vec![
        both.count("shots", "Shots fired", blue.shots + orange.shots),
        both.count("hits", "Hits", blue.hits + orange.hits),
        both.count("friendly_hits", "Hits on friends", blue.friendly_hits + orange.friendly_hits),
        both.count("collisions", "Collisions", game.collisions),
        both.count("deaths", "Ships lost", blue.ships_lost + orange.ships_lost),
        both.count(
            "collision_deaths",
            "Lost in crashes",
            blue.ships_crashed + orange.ships_crashed,
        ),
        both.metric("seconds", "Length of the fight", Unit::Seconds, length),
    ]
}

fn of_fleet(game: &Dogfight, team: Team) -> Vec<Metric> {
    let fleet = &game.fleets.teams[team];
    let record = fleet.record;
    let in_formation = f64::from(record.formation_ticks) / f64::from(record.wingman_ticks.max(1));
    let owner = Owner::Each(fleet.doctrine.who);
    vec![
        owner.count("ships", "Ships left", game.radar.count(team) as f64).deciding(),
        owner.count("friendly_hits", "Hits on friends", record.friendly_hits),
        owner.count("collisions", "Collisions", record.collisions),
        owner.metric("formation_share", "Time in formation", Unit::Share, in_formation),
        owner.metric("hull", "Hull left", Unit::Of("ships' worth"), hull_left(game, team)),
    ]
}

fn of_players(players: &Players) -> Vec<Metric> {
    let owner = Owner::Only(Identity::PLAYER);
    let mut metrics = vec![
        owner.count("score", "Points", players.score),
        owner.count("kills", "Kills", players.kills),
    ];
    if let Some(tick) = players.first_kill_at {
        metrics.push(owner.metric("first_kill_s", "First kill", Unit::Seconds, seconds(tick)));
    }
    metrics
}
