//! Coin Rush: race a bot to the coins. It chooses between them by their utility.

use super::{Framing, Scene, View};
use crate::common::identity::{Badge, Identity};
use crate::common::typed_params::params;
use crate::gfx::{Canvas, Layer, Shape, camera::Camera, eye::Lens, theme::AMBER};
use crate::mind::thought::{Mark, Panel, Rule, Rules, Thought, Tone};
use crate::mind::{senses::senses, trace::NoTrace};

use crate::sim::{Agent, AgentId, Clock, DT, Game, Happening, Random, Round, Settings, Tick};
use crate::sim::{input::Stick, report::Standing, ticks, world::World};
use glam::{Vec2, vec2};
use rand::RngExt;
use serde::Serialize;

// 1. The card

const BOT: Identity = Identity { kind: "bot", label: "BOT", title: "Bot", badge: Badge::Square };
const TWIN: Identity = Identity { kind: "twin", label: "TWIN", badge: Badge::Triangle, ..BOT };

pub static SCENE: Scene = Scene {
    name: "coins",
    title: "Coin Rush",
    shelf: "THINK",
    tagline: "Beat it to the coins",
    pitch: "Race a bot that weighs up every coin.",
    goal: "Collect the most. A larger coin is worth more.",
    minds: &[(BOT, "Takes the most value for the least walking")],
    has_leaderboard: true,
    senses: Senses::DECLARED,
    ..Scene::of::<CoinRush, CoinView>()
};

params! {
    pub struct Params {
        /// Length of a round
        round_seconds: u32 = 45, 5..=600;
        /// How much less a bot wants a coin that its rival is nearer to
        caution: f32 = 0.8, 0.0..=1.0;
    }
}

// 2. The components

const FIELD: Vec2 = vec2(16.0, 9.0);
const RADIUS: f32 = 0.4;
const SPEED: f32 = 5.0;
const COINS: u32 = 6;

#[derive(Clone, Serialize)]
struct Position(Vec2);

#[derive(Clone, Serialize)]
struct Collector {
    id: AgentId,
    who: Identity,
    points: u32,
    stick: Stick,
    is_held: bool,
}

#[derive(Clone, Serialize)]
struct Coin {
    value: u32,
}

fn random_place(rng: &mut Random) -> Vec2 {
    vec2(rng.random(), rng.random()) * FIELD
}

// 3. The mind

senses! {
    struct Senses {
        /// Where it is
        pub position: Vec2,
        /// Where its rival is
        pub rival: Vec2,
        /// The place and the value of each coin
        pub coins: Vec<(Vec2, u32)>,
    }
}

/// Value for each metre of the way, less some if the rival would get there first.
fn utility(senses: &Senses, place: Vec2, value: u32, caution: f32) -> f32 {
    let distance = senses.position.distance(place);
    let chance = if senses.rival.distance(place) < distance { 1.0 - caution } else { 1.0 };
    chance * value as f32 / (1.0 + distance)
}

/// The record of a decision. The bot acts on it, and the X-ray shows it.
struct Decision {
    utilities: Vec<f32>,
    best: usize,
    target: Vec2,
}

fn decide(senses: &Senses, caution: f32) -> Decision {
    let rate = |&(place, value): &(Vec2, u32)| utility(senses, place, value, caution);
    let utilities: Vec<f32> = senses.coins.iter().map(rate).collect();
    let best = (0..utilities.len()).max_by(|&a, &b| utilities[a].total_cmp(&utilities[b]));
    let best = best.expect("there is always a coin");
    let (target, _) = senses.coins[best];
    Decision { utilities, best, target }
}

fn explain(who: Identity, senses: &Senses, decision: &Decision) -> Thought {
    let mut rules = Vec::new();
    for (index, &(_, value)) in senses.coins.iter().enumerate() {
        let words = format!("worth {value}, utility {:.2}", decision.utilities[index]);
        rules.push(Rule::new("fetch", words, Some(index == decision.best)));
    }
    let position = decision.target;
    Thought {
        marks: vec![Mark::Target { position, radius: RADIUS, tone: Tone::Own, label: "best" }],
        panel: Panel::Rules(Rules { title: "THE COINS", rules, note: "The highest utility wins." }),
        ..Thought::new(who, senses.position, "Fetching", "this coin has the highest utility")
    }
}

// 4. The systems

fn steer(world: &World, caution: f32, tick: &mut Tick) {
    for (collector, &Position(position)) in &mut world.query::<(&mut Collector, &Position)>() {
        let mut rivals = world.query::<&Position>().without::<&Coin>();
        let rival = rivals.iter().map(|&Position(place)| place).find(|&rival| rival != position);
        let mut coins = world.query::<(&Position, &Coin)>();
        let coins = coins.iter().map(|(&Position(place), coin)| (place, coin.value)).collect();
        let senses = Senses { position, rival: rival.unwrap_or(position), coins };
        let decision = decide(&senses, caution);
        if tick.out.watch == Some(collector.id) {
            tick.out.thought = Some(explain(collector.who, &senses, &decision));
        }
        // A bot pushes the same stick that a person does, so either can have any seat.
        let holder = tick.input.holder(collector.id, collector.who.is_player().then_some(0));
        collector.is_held = holder.is_some();
        collector.stick = match holder {
            Some(player) => tick.input.players[player].movement,
            None => Stick::new((decision.target - position).normalize_or_zero()),
        };
    }
}

fn walk_and_collect(world: &World, tick: &mut Tick) {
    for (collector, Position(at)) in &mut world.query::<(&mut Collector, &mut Position)>() {
        *at = (*at + collector.stick.get() * SPEED * DT).clamp(Vec2::ZERO, FIELD);
        for (coin, Position(place)) in &mut world.query::<(&Coin, &mut Position)>() {
            if place.distance(*at) < 2.0 * RADIUS {
                collector.points += coin.value;
                tick.out.emit(Happening::Collected, collector.id, *at, coin.value as f32);
                *place = random_place(tick.rng);
            }
        }
    }
}

// 5. The game

#[derive(Clone, Serialize)]
struct CoinRush {
    world: World,
    #[serde(skip)]
    params: Params,
}

impl Game for CoinRush {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let mut world = World::default().with::<Position>().with::<Collector>().with::<Coin>();
        let first = if settings.setup.players > 0 { Identity::PLAYER } else { TWIN };
        for (id, who, across) in [(0, first, 0.25), (1, BOT, 0.75)] {
            let collector =
                Collector { id, who, points: 0, stick: Stick::default(), is_held: false };
            world.spawn((collector, Position(FIELD * vec2(across, 0.5))));
        }
        for value in 1..=COINS {
            world.spawn((Coin { value }, Position(random_place(rng))));
        }
        Self { world, params: settings.params }
    }

    fn step(&mut self, tick: &mut Tick) {
        steer(&self.world, self.params.caution, tick);
        walk_and_collect(&self.world, tick);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, _: &mut Random) {
        self.params = settings.params;
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.params.round_seconds as f32))
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        let mut agents = Vec::new();
        for (collector, &Position(at)) in &mut self.world.query::<(&Collector, &Position)>() {
            let agent =
                Agent::flat(collector.id, collector.who, at, collector.stick.get() * SPEED, RADIUS);
            agents.push(if collector.is_held { agent } else { agent.doing("fetch", Tone::Own) });
        }
        agents
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        let mut collectors = self.world.query::<&Collector>();
        collectors.iter().map(|collector| Standing::new(collector.who, collector.points)).collect()
    }

    fn heap_bytes(&self) -> usize {
        self.world.bytes()
    }
}

// 6. The view

#[derive(Default)]
struct CoinView {
    camera: Camera,
}

impl View<CoinRush> for CoinView {
    fn update(&mut self, _: &Round<CoinRush>, framing: &Framing, real: f32, _: f32) {
        self.camera.fit(FIELD / 2.0, FIELD + 1.0, framing.under_captions(0.0), real);
    }

    fn draw(&self, round: &Round<CoinRush>, _: &Framing, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        canvas.layer = Layer::World;
        for (coin, &Position(at)) in &mut round.game.world.query::<(&Coin, &Position)>() {
            let radius = zoom * (0.1 + 0.04 * coin.value as f32);
            canvas.draw(Shape::circle(self.camera.to_canvas(at), radius).fill(AMBER));
        }
        for (collector, &Position(at)) in &mut round.game.world.query::<(&Collector, &Position)>() {
            canvas.badge(collector.who.badge, self.camera.to_canvas(at), zoom * RADIUS);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
