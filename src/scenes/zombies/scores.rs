//! Points, standings and metrics, and how each survivor and zombie is shown to the arcade.

use super::brain::House;
use super::components::Body;
use super::contestant::{Contestant, Mind};
use super::game::LastSurvivor;
use super::life::{Fate, Life, ZombieReport};
use crate::common::identity::{Badge, Identity};
use crate::common::words::clock;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, TICKS_PER_SECOND, seconds};
use serde::Serialize;

pub const KILL_POINTS: i32 = 15;
pub const HIT_POINTS: i32 = 5;
pub const PICKUP_POINTS: i32 = 2;
pub const MISS_POINTS: i32 = -5;

/// What a survivor has done so far.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub kills: u32,
    pub pickups: u32,
    pub illegal_actions: u32,
    /// A bit for each house that has been in sight.
    houses_seen: u32,
}

impl Tally {
    pub fn note_houses(&mut self, in_sight: &[House]) {
        for house in in_sight {
            self.houses_seen |= 1 << house.id;
        }
    }

    pub fn houses_found(&self) -> u32 {
        self.houses_seen.count_ones()
    }

    /// Each whole second alive is worth one point.
    pub fn score(&self, ticks_alive: u32) -> i32 {
        let misses = self.shots - self.hits;
        (ticks_alive / TICKS_PER_SECOND) as i32
            + self.kills as i32 * KILL_POINTS
            + self.hits as i32 * HIT_POINTS
            + self.pickups as i32 * PICKUP_POINTS
            + misses as i32 * MISS_POINTS
    }
}

pub fn standing(contestant: &Contestant) -> Standing {
    let life = &contestant.life;
    let ending = match life.fate {
        Some(Fate::Bitten) => "Bitten",
        Some(Fate::Starved) => "Starved",
        Some(Fate::Purged) => "Purged",
        None => "Alive",
    };
    let time = clock(life.tick / TICKS_PER_SECOND);
    let note = format!("{ending} at {time}, kills {}", life.tally.kills);
    Standing { who: contestant.who(), score: life.score() as f32, note }
}

pub fn metrics(game: &LastSurvivor) -> Vec<Metric> {
    let life = &game.hero().life;
    let tally = life.tally;
    let hero = Owner::Only(game.hero().who());
    let survived = f64::from(life.tick) / f64::from(TICKS_PER_SECOND);
    let found = f64::from(tally.houses_found()) / game.town.houses.len() as f64;
    let mut metrics = vec![
        hero.count("kills", "Kills", tally.kills),
        hero.count("shots", "Shots fired", tally.shots),
        hero.count("hits", "Hits", tally.hits),
        hero.count("pickups", "Items taken", tally.pickups),
        hero.count("score", "Points", life.score()),
        hero.metric("survived_s", "Survived for", Unit::Seconds, survived),
        hero.metric("houses_found_share", "Houses found", Unit::Share, found),
        hero.count("illegal_actions", "Illegal actions", tally.illegal_actions),
    ];
    if let Some(rival) = game.rival() {
        let owner = Owner::Only(rival.who());
        let survived = seconds(rival.life.tick);
        metrics.push(owner.metric("rival_survived_s", "Survived for", Unit::Seconds, survived));
        metrics.push(owner.count("rival_score", "Points", rival.life.score()));
    }
    metrics
}

pub fn survivor_agent(contestant: &Contestant) -> Agent {
    let (doing, tone) = match &contestant.mind {
        _ if contestant.life.fate.is_some() => ("dead", Tone::Quiet),
        _ if contestant.is_held => ("play", Tone::Player),
        Mind::Bot { bot, .. } | Mind::Player { stand_in: bot } => {
            let words = bot.doing.words();
            (words.name, words.tone)
        }
        Mind::Outside { .. } => ("answer", Tone::Own),
    };
    let body = contestant.life.survivor::<Body>();
    Agent {
        id: contestant.life.id,
        who: contestant.who(),
        player: contestant.player(),
        position: body.position.extend(0.0),
        velocity: body.velocity.extend(0.0),
        radius: body.radius,
        doing,
        tone,
    }
}

pub fn zombie_agents(life: &Life) -> impl Iterator<Item = Agent> {
    life.zombies().into_iter().map(|ZombieReport { zombie, hunt, .. }| {
        let breed = zombie.breed.name();
        Agent {
            id: zombie.id,
            who: Identity { kind: breed, label: "ZOMBIE", title: breed, badge: Badge::Ring },
            player: None,
            position: zombie.position.extend(0.0),
            velocity: zombie.velocity.extend(0.0),
            radius: zombie.radius,
            doing: if hunt.is_on(life.tick) { "chase" } else { "wander" },
            tone: Tone::Danger,
        }
    })
}
