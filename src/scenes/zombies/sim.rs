//! A round: the hero's run, and beside it a rival's, who is a ghost in the hero's town.

use super::bot::Bot;
use super::contestant::{Contestant, Mind, Role};
use super::life::{Fate, Life};
use super::rules::Rules;
use super::town::Town;
use crate::common::identity::{Badge, Identity};
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{
    Agent, AgentId, Output, Random, Setup, Sim, TICKS_PER_SECOND, seconds, shortened, ticks,
};
use rand::SeedableRng;
use std::sync::Arc;

/// A player is left to see how they died for this long.
const LINGER_TICKS: u32 = ticks(1.5);

/// Nobody wants to wait for a ghost. Once the hero's run is over, it plays this many ticks in each.
const HURRY: u32 = 120;

#[derive(Clone)]
pub struct Survival {
    pub(super) rules: Rules,
    pub(super) town: Arc<Town>,
    pub(super) tick: u32,
    /// The hero, and any rival. Their ids are their places here.
    pub(super) contestants: Vec<Contestant>,
    is_over: bool,
}

const fn extra(kind: &'static str, label: &'static str) -> Identity {
    Identity { kind, label, title: kind, badge: Badge::Ring }
}

/// The first two of those who want a run: a player, a newcomer, our bot, and the baseline.
fn minds(setup: &Setup) -> impl Iterator<Item = Mind> {
    let brain = |role: Role| Box::new(Bot::new(role.doctrine(setup), setup.seed));
    let bot = |role: Role| Mind::Bot(role, brain(role));
    let has_guest = setup.guests().next().is_some();
    let minds = [
        (setup.players > 0).then(|| Mind::Player(brain(Role::Chosen))),
        setup.entrant.as_ref().map(|entrant| Mind::Entrant(entrant.seat())),
        Some(bot(Role::Challenger)),
        has_guest.then(|| bot(Role::Chosen)),
        (setup.params.count("survivor") == 0).then(|| bot(Role::Baseline)),
    ];
    minds.into_iter().flatten().take(2)
}

impl Survival {
    pub fn new(setup: &Setup) -> Self {
        let (rules, mut rng) = (Rules::new(setup), Random::seed_from_u64(setup.seed));
        let town = Arc::new(Town::new(&mut rng));
        let life = Life::new(&town, &rules, rng);
        let seat = |(mind, id)| {
            let mut life = life.clone();
            life.id = id;
            Contestant { mind, life, is_held: false, failure: None }
        };
        Self {
            contestants: minds(setup).zip(0..).map(seat).collect(),
            rules,
            town,
            tick: 0,
            is_over: false,
        }
    }

    fn survivors(&self) -> impl Iterator<Item = Agent> {
        let is_shown = |it: &&Contestant| it.life.id == 0 || it.life.fate.is_none();
        self.contestants.iter().filter(is_shown).map(Contestant::agent)
    }

    /// Those in the first survivor's town.
    fn zombies(&self) -> impl Iterator<Item = Agent> {
        let life = &self.contestants[0].life;
        life.horde.iter().map(|zombie| Agent {
            id: zombie.body.id,
            who: extra(zombie.body.breed.name(), "ZOMBIE"),
            player: None,
            position: zombie.body.position.extend(0.0),
            velocity: zombie.body.velocity.extend(0.0),
            radius: zombie.body.radius,
            doing: if zombie.is_hunting(life.tick) { "chase" } else { "wander" },
            tone: Tone::Danger,
        })
    }

    /// Whether only the rival is still running.
    pub(super) fn is_hurrying(&self) -> bool {
        let is_done = |contestant: &Contestant| contestant.is_done(&self.rules);
        is_done(&self.contestants[0]) && !self.contestants.iter().all(is_done)
    }
}

fn zombie_identity() -> Identity {
    Identity { title: "A zombie", ..extra("zombie", "A ZOMBIE") }
}

impl Sim for Survival {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.is_over {
            return;
        }
        let (town, rules) = (&*self.town, &self.rules);
        if self.is_hurrying() {
            for _ in 1..HURRY {
                self.contestants[1].step(input, town, rules, &mut Output::default());
            }
        }
        let life = &self.contestants[0].life;
        if let Some(zombie) = life.horde.iter().find(|zombie| Some(zombie.body.id) == out.watch) {
            out.thought = Some(super::zombie_xray::thought(zombie, zombie_identity(), life.tick));
        }
        self.contestants.iter_mut().for_each(|it| it.step(input, town, rules, out));
        self.tick += 1;
        let hero = &self.contestants[0];
        let lingers = hero.is_players() && hero.life.fate.is_some();
        let end = (hero.life.tick + u32::from(lingers) * LINGER_TICKS)
            .min(rules.round_ticks.unwrap_or(u32::MAX));
        let are_all_done = self.contestants.iter().all(|contestant| contestant.is_done(rules));
        self.is_over = are_all_done && self.tick >= end || self.failure().is_some();
    }

    fn ticks_played(&self, who: Identity) -> u32 {
        let own = self.contestants.iter().find(|contestant| contestant.who() == who);
        own.map_or(self.tick, |contestant| contestant.life.tick)
    }

    fn retune(&mut self, setup: &Setup) {
        let (old, mut rules) = (self.rules.round_ticks.unwrap_or(u32::MAX), Rules::new(setup));
        rules.round_ticks = rules.round_ticks.map(|wanted| shortened(old, wanted, self.tick));
        self.rules = rules;
        for contestant in &mut self.contestants {
            match &mut contestant.mind {
                Mind::Bot(role, bot) => bot.retune(role.doctrine(setup)),
                Mind::Player(stand_in) => stand_in.retune(Role::Chosen.doctrine(setup)),
                Mind::Entrant(_) => {}
            }
        }
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        self.rules.round_ticks
    }

    fn finished(&self) -> bool {
        self.is_over
    }

    fn failure(&self) -> Option<&str> {
        self.contestants.iter().find_map(|contestant| contestant.failure.as_deref())
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        super::town::BOUNDS.contains(position.truncate())
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        let fates =
            [(Fate::Starved, extra("hunger", "HUNGER")), (Fate::Purged, extra("purge", "A PURGE"))];
        let fate = || Some(fates.into_iter().find(|fate| fate.0 as AgentId == id)?.1);
        self.contestants
            .get(id as usize)
            .map(Contestant::who)
            .or_else(fate)
            .or((id >= super::life::FIRST_ID).then(zombie_identity))
    }

    fn agents(&self) -> Vec<Agent> {
        // A player can open the mind of whatever bit them.
        let zombies = self.zombies().filter(|_| self.contestants[0].is_players());
        self.survivors().chain(zombies).collect()
    }

    fn everyone(&self) -> Vec<Agent> {
        self.survivors().chain(self.zombies()).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        self.survivors().find(|agent| agent.player.is_none()).map(|agent| agent.id)
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |contestant: &Contestant| {
            let (life, lived) = (&contestant.life, contestant.life.tick / TICKS_PER_SECOND);
            let end = match life.fate {
                Some(Fate::Bitten) => "Bitten at",
                Some(Fate::Starved) => "Starved at",
                Some(Fate::Purged) => "Purged at",
                None => "Alive at",
            };
            let note =
                format!("{end} {}:{:02}, kills {}", lived / 60, lived % 60, life.tally.kills);
            Standing { who: contestant.who(), score: life.score() as f32, note }
        };
        let mut standings: Vec<_> = self.contestants.iter().map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let (life, standings) = (&self.contestants[0].life, self.standings());
        let (tally, houses) = (life.tally, self.town.houses.len() as f64);
        let hero = Owner::Only(self.contestants[0].who());
        let survived = f64::from(life.tick) / f64::from(TICKS_PER_SECOND);
        let found = f64::from(tally.houses_seen.count_ones()) / houses;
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
        for rival in &self.contestants[1..] {
            let own = Owner::Only(rival.who());
            let survived = seconds(rival.life.tick);
            metrics.push(own.metric("rival_survived_s", "Survived for", Unit::Seconds, survived));
            metrics.push(own.count("rival_score", "Points", rival.life.score()));
        }
        let has_winner =
            self.is_over && standings.get(1).is_none_or(|it| it.score < standings[0].score);
        Report { winner: has_winner.then(|| standings[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        let lives = self.contestants.iter().map(|contestant| contestant.life.hash());
        let words = lives.flat_map(|life| [life as u32, (life >> 32) as u32]);
        words.chain([self.tick]).for_each(|word| hash.word(word));
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let each = |it: &Contestant| {
            let mind = if let Mind::Bot(_, bot) | Mind::Player(bot) = &it.mind {
                size_of::<Bot>() + bot.heap_bytes()
            } else {
                0
            };
            size_of::<Contestant>()
                + it.life.heap_bytes()
                + mind
                + it.failure.as_ref().map_or(0, String::len)
        };
        size_of::<Self>() + 256 + self.contestants.iter().map(each).sum::<usize>()
    }
}
