//! The field, and the rules for a creature in it.

use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;

pub const SIZE: Vec2 = vec2(3200.0, 2000.0);
pub const RADIUS: f32 = 13.0;
pub const MORSEL: f32 = 4.0;
pub const HUNTER: f32 = 20.0;
/// In a tick: the distance that a creature moves, and the radians of each turn from left to right.
pub const SPEED: f32 = 2.2;
pub const TURNS: [f32; 5] = [-0.06, -0.02, 0.0, 0.02, 0.06];
pub const FULL: f32 = 100.0;
/// Health lost in each tick against a wall, to a poison, and to a bite.
const SCRAPE: f32 = 0.3;
const POISON: f32 = 25.0;
const BITE: f32 = 35.0;
/// A hunter is slower than its prey, and turns to any within this.
const HUNTER_SPEED: f32 = 1.3;
const HUNTER_SIGHT: f32 = 240.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    /// How many foods, poisons and hunters there are.
    pub counts: [usize; 3],
    pub hunger: f32,
    pub meal: f32,
}

#[derive(Clone, Copy)]
pub struct Hunter {
    pub position: Vec2,
    pub heading: Vec2,
}

#[derive(Clone, Copy)]
pub struct Creature {
    pub position: Vec2,
    pub heading: Vec2,
    pub health: f32,
    /// Ticks since it was born.
    pub age: u32,
}

/// What a creature ran into in a tick.
#[derive(Clone, Copy, Default)]
pub struct Encounters {
    pub food: Option<Vec2>,
    pub poison: bool,
    pub bite: bool,
    pub wall: bool,
}

#[derive(Clone)]
pub struct Field {
    pub foods: Vec<Vec2>,
    pub poisons: Vec<Vec2>,
    pub hunters: Vec<Hunter>,
    pub rng: Random,
}

fn anywhere(rng: &mut Random) -> Vec2 {
    vec2(rng.random(), rng.random()) * (SIZE - 100.0) + 50.0
}

fn any_way(rng: &mut Random) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU))
}

/// Takes the first of `all` that a creature touches, and puts a new one somewhere else.
fn eat(all: &mut [Vec2], mouth: Vec2, rng: &mut Random) -> Option<Vec2> {
    let reach = RADIUS + MORSEL;
    let eaten = all.iter_mut().find(|it| it.distance_squared(mouth) < reach * reach)?;
    Some(std::mem::replace(eaten, anywhere(rng)))
}

impl Field {
    pub fn new(rng: Random, rules: &Rules) -> Self {
        let mut field = Self { foods: Vec::new(), poisons: Vec::new(), hunters: Vec::new(), rng };
        field.stock(rules);
        field
    }

    pub fn stock(&mut self, rules: &Rules) {
        let ([foods, poisons, hunters], rng) = (rules.counts, &mut self.rng);
        self.foods.resize_with(foods, || anywhere(rng));
        self.poisons.resize_with(poisons, || anywhere(rng));
        self.hunters
            .resize_with(hunters, || Hunter { position: anywhere(rng), heading: any_way(rng) });
    }

    /// A new creature, near the middle.
    pub fn hatch(&mut self) -> Creature {
        let heading = any_way(&mut self.rng);
        Creature { position: SIZE / 2.0 + heading * 120.0, heading, health: FULL, age: 0 }
    }

    /// Moves a creature on by a tick. `turn` is one of [`TURNS`].
    pub fn advance(&mut self, creature: &mut Creature, turn: usize, rules: &Rules) -> Encounters {
        creature.heading = Vec2::from_angle(TURNS[turn]).rotate(creature.heading).normalize();
        let wanted = creature.position + creature.heading * SPEED;
        let (here, reach) = (wanted.clamp(Vec2::splat(RADIUS), SIZE - RADIUS), RADIUS + HUNTER);
        let biter =
            self.hunters.iter_mut().find(|it| it.position.distance_squared(here) < reach * reach);
        let met = Encounters {
            // Having bitten, it vanishes, and another comes somewhere else.
            bite: biter.map(|hunter| hunter.position = anywhere(&mut self.rng)).is_some(),
            food: eat(&mut self.foods, here, &mut self.rng),
            poison: eat(&mut self.poisons, here, &mut self.rng).is_some(),
            wall: here != wanted,
        };
        let harm = SCRAPE * f32::from(met.wall)
            + POISON * f32::from(met.poison)
            + BITE * f32::from(met.bite);
        let change = rules.meal * f32::from(met.food.is_some()) - rules.hunger - harm;
        creature.health = (creature.health + change).clamp(0.0, FULL);
        (creature.position, creature.age) = (here, creature.age + 1);
        met
    }

    pub fn move_hunters(&mut self, prey: impl Iterator<Item = Vec2> + Clone) {
        for Hunter { position, heading } in &mut self.hunters {
            let seen = prey.clone().find(|it| it.distance(*position) < HUNTER_SIGHT);
            let is_astray =
                position.cmplt(Vec2::splat(150.0)).any() || position.cmpgt(SIZE - 150.0).any();
            if let Some(goal) = seen.or(is_astray.then_some(SIZE / 2.0)) {
                let turn = 0.012f32.copysign(heading.perp_dot(goal - *position));
                *heading = Vec2::from_angle(turn).rotate(*heading).normalize();
            }
            *position = (*position + *heading * HUNTER_SPEED).clamp(Vec2::ZERO, SIZE);
        }
    }
}
