//! A round of tag, with a flag to race for.

use super::BOTS;
use super::animation::Animation;
use super::bot::{Bot, Scene};
use super::links::Graph;
use super::physics::{Body, Physics};
use super::skyline::Skyline;
use crate::common::identity::Identity;
use crate::common::params::ParamValues;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::Owner;
use crate::sim::report::{Report, Standing};
use crate::sim::{
    Agent, AgentId, Happening, Output, Random, Setup, Sim, TICKS_PER_SECOND, shortened, ticks,
};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

const TILTS: [f32; 3] = [0.45, 0.68, 1.0];
/// Whoever becomes it stands still for this long.
const DAZE_TICKS: u32 = ticks(1.5);
/// A touch is within the first, and an arm goes out within the second.
const REACHES: [f32; 2] = [0.9, 2.8];
/// For the bots and then the players: which of the four middle buildings, and how far along it.
const STARTS: [(usize, f32); 7] =
    [(1, 0.0), (2, 0.0), (0, 0.0), (3, 0.0), (3, 1.0), (3, -1.0), (2, 1.0)];
const FLAG_POINTS: u32 = 10;
/// Each bot's share of the difficulty's pace. If these were equal, the three would run as one.
const PACES: [f32; BOTS.len()] = [1.0, 0.93, 0.86];

#[derive(Clone)]
pub struct Runner {
    pub who: Identity,
    pub body: Body,
    pub animation: Animation,

    /// A player's plays their seat while they are busy elsewhere.
    pub bot: Bot,
    pub dazed: u32,
    /// How far it moved in the last tick.
    pub moved: Vec2,
    flags: u32,
    tags: u32,
    free_ticks: u32,
    is_held: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Rules {
    physics: Physics,
    /// Of the skyline.
    shape: (u32, f32),
    tilt: f32,
    fumble: f32,
    blends: bool,
}

#[derive(Clone)]
pub struct Tag {
    pub(super) graph: Arc<Graph>,
    /// Their ids are their places here.
    pub(super) runners: Vec<Runner>,
    pub(super) it: usize,
    pub(super) flag: Vec2,
    rules: Rules,
    rng: Random,
    tick: u32,
    length: u32,
}

fn physics(params: &ParamValues) -> Physics {
    Physics { gravity: params.number("gravity"), jump_speed: params.number("jump") }
}

/// Refuses a drawn skyline on which a runner could be trapped.
pub fn refusal(params: &ParamValues, level: &super::level::Level) -> Option<String> {
    let blocks = level.blocks.as_ref()?;
    let graph = Graph::new(Skyline::drawn(blocks), physics(params));
    let roofs = &graph.skyline.0;
    for (from, roof) in roofs.iter().enumerate() {
        let routes = graph.routes(&Body::new(roof.middle(), 0.0));
        let is_cut_off = |&to: &usize| {
            !roofs[to].is_alley && routes.to(to, roofs[to].middle().x, &graph).0.is_infinite()
        };
        let nearest = (0..roofs.len()).filter(is_cut_off).min_by_key(|to| to.abs_diff(from));
        if let Some(to) = nearest {
            let [from, to] = [from + 1, to + 1];
            return Some(format!(
                "no jump or climb leads from entry {from} of `skyline` to entry {to}; add a ladder, or lower the wall"
            ));
        }
    }
    None
}

impl Rules {
    fn new(setup: &Setup) -> Self {
        let params = &setup.params;
        Self {
            physics: physics(params),
            shape: (params.count("buildings"), params.number("steepness")),
            tilt: TILTS[params.count("difficulty") as usize],
            fumble: params.number("fumble"),
            blends: params.switch("blending"),
        }
    }
}

impl Runner {
    pub fn middle(&self) -> Vec2 {
        self.body.feet - vec2(0.0, 0.9)
    }

    fn score(&self) -> u32 {
        FLAG_POINTS * self.flags + self.free_ticks / TICKS_PER_SECOND
    }
}

impl Tag {
    pub fn new(setup: &Setup) -> Self {
        let (rules, mut rng) = (Rules::new(setup), Random::seed_from_u64(setup.seed));
        let skyline = match &setup.level.get::<super::level::Level>().blocks {
            Some(blocks) => Skyline::drawn(blocks),
            _ => Skyline::new(rules.shape.0, rules.shape.1, &mut rng),
        };
        let buildings: Vec<_> =
            skyline.0.iter().filter(|roof| !roof.is_alley).map(|roof| roof.middle()).collect();
        let cast = BOTS
            .into_iter()
            .chain((0..setup.players).map(|it| Identity::player(it, setup.players)));
        let runner = |(who, (place, x)): (Identity, (usize, f32))| Runner {
            who,
            body: Body::new(buildings[(buildings.len() - 4) / 2 + place] + Vec2::X * x, 0.0),
            animation: Animation::new(),
            bot: Bot::default(),
            dazed: if who == BOTS[2] { DAZE_TICKS } else { 0 },
            moved: Vec2::ZERO,
            flags: 0,
            tags: 0,
            free_ticks: 0,
            is_held: false,
        };
        let (runners, graph) =
            (cast.zip(STARTS).map(runner).collect(), Arc::new(Graph::new(skyline, rules.physics)));
        let length = ticks(setup.params.number("round_seconds"));
        let mut tag = Self {
            graph,
            runners,
            it: 2,
            flag: buildings[buildings.len() / 2],
            rules,
            rng,
            tick: 0,
            length,
        };
        tag.move_flag();
        tag
    }

    /// To a building that nobody is on, and near enough to be raced for.
    fn move_flag(&mut self) {
        let roofs =
            self.graph.skyline.0.iter().filter(|roof| !roof.is_alley).map(|roof| roof.middle());
        let is_apt = |at: &Vec2| (1.0..40.0).contains(&(at.x - self.flag.x).abs());
        let is_clear =
            |at: &Vec2| self.runners.iter().all(|runner| (runner.body.feet.x - at.x).abs() > 4.0);
        let rated: Vec<_> = roofs.filter(is_apt).map(|at| (is_clear(&at), at)).collect();
        let best = rated
            .into_iter()
            .map(|(is_clear, at)| ((is_clear, self.rng.random::<u32>()), at))
            .max_by_key(|it| it.0);
        self.flag = best.map_or(self.flag, |best| best.1);
    }

    fn act(&mut self, id: usize, input: &Input, out: &mut Output) {
        let seen = |other: &Runner| (other.who, other.body);
        let (is_it, others) =
            (id == self.it, self.runners.iter().filter(|other| other.who != self.runners[id].who));
        let chaser = Some(&self.runners[self.it]).filter(|it| !is_it && it.dazed == 0).map(seen);
        let prey: Vec<_> = others.filter(|_| is_it).map(seen).collect();
        let (runner, Rules { tilt, fumble, blends, physics, .. }) =
            (&mut self.runners[id], self.rules);
        let tilt = PACES.get(id).map_or(1.0, |pace| tilt * pace);
        let (own, holder) = (runner.body, input.holder(id as AgentId, id.checked_sub(BOTS.len())));
        let wanted = prey.iter().map(|it| it.1.feet).chain((!is_it).then_some(self.flag));
        let reaches = { wanted }
            .any(|at| at.distance(own.feet) < REACHES[1] && (at.x - own.feet.x) * own.facing > 0.0);
        let (scene, is_overruled) = (
            Scene { graph: &self.graph, own: &own, flag: self.flag, chaser, prey, tilt, fumble },
            holder.is_some() || runner.dazed > 0,
        );
        let is_resting = runner.who.is_player() && holder.is_some();
        let wish = runner.bot.think(&scene, &mut self.rng);
        if id == BOTS.len() {
            out.advice = Some(wish);
        }
        if out.watch == Some(id as AgentId) && !is_resting {
            out.thought = Some(runner.bot.explain(runner, &self.graph));
        }
        // A link that it is not allowed to finish has been neither tried nor failed.
        if is_overruled {
            let bot = &mut runner.bot;
            bot.tried -= u32::from(bot.attempt.take().is_some_and(|it| it.to.is_some()));
            bot.forget_route();
        }
        let intent =
            holder.map(|holder| input.players[holder]).or(Some(wish)).filter(|_| runner.dazed == 0);
        runner.body.step(intent.unwrap_or_default(), physics, &self.graph.skyline);
        runner.animation.update(&runner.body, reaches && runner.dazed == 0, blends);
        (runner.moved, runner.is_held) = (runner.body.feet - own.feet, holder.is_some());
        (runner.dazed, runner.free_ticks) =
            (runner.dazed.saturating_sub(1), runner.free_ticks + u32::from(!is_it));
    }

    fn touch(&mut self, out: &mut Output) {
        let toucher = |at: Vec2| {
            let others = (0..self.runners.len())
                .filter(|&id| id != self.it)
                .map(|id| (id, self.runners[id].body.feet.distance(at)));
            others.filter(|it| it.1 < REACHES[0]).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
        };
        let (it, taker) = (self.it, toucher(self.flag).or(toucher(self.flag - Vec2::Y)));
        if let Some(victim) =
            toucher(self.runners[it].body.feet).filter(|_| self.runners[it].dazed == 0)
        {
            self.runners[it].tags += 1;
            (self.it, self.runners[victim].dazed) = (victim, DAZE_TICKS);
            out.emit(
                Happening::Caught { victim: victim as AgentId, out: true },
                it as AgentId,
                self.runners[victim].middle(),
                0.0,
            );
        }
        if let Some(id) = taker {
            self.runners[id].flags += 1;
            out.emit(Happening::Collected, id as AgentId, self.flag - Vec2::Y, FLAG_POINTS as f32);
            self.move_flag();
        }
    }
}

impl Sim for Tag {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if !self.finished() {
            (0..self.runners.len()).for_each(|id| self.act(id, input, out));
            self.touch(out);
            self.tick += 1;
        }
    }

    fn retune(&mut self, setup: &Setup) {
        let (rules, length) = (
            Rules::new(setup),
            shortened(self.length, ticks(setup.params.number("round_seconds")), self.tick),
        );
        if rules.shape != self.rules.shape {
            *self = Self { tick: self.tick, ..Self::new(setup) };
        } else if rules.physics != self.rules.physics {
            self.graph = Arc::new(Graph::new(self.graph.skyline.clone(), rules.physics));
            self.runners.iter_mut().for_each(|runner| runner.bot.forget_route());
        }
        (self.rules, self.length) = (rules, length);
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.length)
    }

    fn finished(&self) -> bool {
        self.tick >= self.length
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        let skyline = &self.graph.skyline;
        (0.0..skyline.width()).contains(&position.x)
            && position.y + 0.89 < skyline.0[skyline.under(position.x, 0.25)].top
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.runners.get(id as usize)?.who)
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(runner, id): (&Runner, AgentId)| {
            let (doing, tone) =
                if runner.is_held { ("play", Tone::Player) } else { runner.bot.doing() };
            let (position, velocity) =
                (runner.middle().extend(0.0), runner.body.velocity.extend(0.0));
            Agent {
                id,
                who: runner.who,
                player: (id as usize).checked_sub(BOTS.len()),
                position,
                velocity,
                radius: 0.6,
                doing,
                tone,
            }
        };
        self.runners.iter().zip(0..).map(agent).collect()
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |it: &Runner| Standing {
            who: it.who,
            score: it.score() as f32,
            note: format!("Flags {}, tags {}", it.flags, it.tags),
        };
        let mut standings: Vec<_> = self.runners.iter().map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let (standings, total) = (self.standings(), |count: fn(&Runner) -> u32| {
            self.runners.iter().map(count).sum::<u32>()
        });
        let bots = Owner::Round("the bots");
        let mut metrics = vec![
            Owner::EVERYONE.count("flags", "Flags taken", total(|it| it.flags)),
            Owner::EVERYONE.count("tags", "Tags", total(|it| it.tags)),
            bots.count("links_tried", "Jumps and climbs tried", total(|it| it.bot.tried)),
            bots.count("links_failed", "Jumps and climbs missed", total(|it| it.bot.failed)),
            Owner::Round("the skyline").count("links", "Links", self.graph.links.len() as f64),
        ];
        for runner in &self.runners {
            metrics
                .push(Owner::Each(runner.who).count("score", "Points", runner.score()).deciding());
        }
        Report {
            winner: (self.finished() && standings[0].score > standings[1].score)
                .then(|| standings[0].who.kind),
            metrics,
        }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.it as u32, self.rng.clone().random()]
            .into_iter()
            .for_each(|word| hash.word(word));
        for runner in &self.runners {
            [runner.body.feet, runner.body.velocity]
                .into_iter()
                .for_each(|point| hash.point(point));
            hash.word(runner.score());
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let bots = self.runners.iter().map(|runner| &runner.bot);
        let words: usize = bots
            .map(|bot| bot.route.len() + bot.attempt.as_ref().map_or(0, |it| it.arc.len()))
            .sum();
        // The graph is shared, but tuning makes another, so each fork is charged a part.
        size_of::<Self>()
            + size_of_val(&self.runners[..])
            + 8 * words
            + self.graph.heap_bytes() / 64
    }
}
