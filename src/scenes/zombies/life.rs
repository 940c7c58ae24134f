//! One survivor's run. Each has its own zombies and items, in a copy of the same town.
//!
//! Those are short lists and not a hecs world, since each tick reads all of them in one order.

use super::horde::Walker;
use super::items::{HIT_POINTS, KILL_POINTS, Lying, MISS_POINTS, PICKUP_POINTS};
use super::rules::{FULL, Rules, Stage, TURN_RATE, WARNING_TICKS};
use super::town::{BOUNDS, LOT, Town, somewhere_in};
use crate::sim::hash::StateHash;
use crate::sim::{AgentId, DT, Happening, Output, Random, TICKS_PER_SECOND, angle};
use crate::survivor::{Action, Area, Item, ItemKind, Purge, RUN_SPEED, SLOTS, Senses, WALK_SPEED};
use glam::{Vec2, vec2};
use rand::RngExt;

/// In a second: health lost to hunger, stamina spent in running, and stamina regained.
const STARVING: f32 = 0.25;
const TIRING: f32 = 2.5;
const RESTING: f32 = 1.0;
/// Zombies and items are numbered from here, above the survivors and their fates.
pub const FIRST_ID: u32 = 100;

/// Each but the first is also the id of the agent that is said to have caused it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Bitten = 10,
    Starved,
    Purged,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub kills: u32,
    pub pickups: u32,
    pub illegal_actions: u32,
    /// A bit for each house that has been in sight.
    pub houses_seen: u32,
}

#[derive(Clone)]
pub struct Life {
    pub id: AgentId,
    /// It stops at death.
    pub tick: u32,
    pub rng: Random,
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    pub energy: f32,
    pub stamina: f32,
    pub bitten: bool,
    pub fires_at: u32,
    pub inventory: [Option<Item>; SLOTS],
    pub horde: Vec<Walker>,
    pub items: Vec<Lying>,
    pub purges: Vec<Purge>,
    pub tally: Tally,
    pub fate: Option<Fate>,
    pub last_biter: AgentId,
    /// A zombie that a person has taken over, and the way that they push it.
    pub driven_zombie: Option<(AgentId, Vec2)>,
    /// With their ticks: where its last round went, and the last item that it used.
    pub last_shot: Option<(u32, Vec2)>,
    pub last_used: Option<(u32, Item)>,
    next_id: u32,
}

impl Life {
    pub fn new(town: &Town, rules: &Rules, rng: Random) -> Self {
        let mut life = Self {
            id: 0,
            tick: 0,
            rng,
            position: LOT * vec2(2.5, 2.0),
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            health: FULL,
            energy: FULL,
            stamina: FULL,
            bitten: false,
            fires_at: 0,
            inventory: [None; SLOTS],
            horde: Vec::new(),
            items: Vec::new(),
            purges: Vec::new(),
            tally: Tally::default(),
            fate: None,
            last_biter: FIRST_ID,
            driven_zombie: None,
            last_shot: None,
            last_used: None,
            next_id: FIRST_ID,
        };
        let stage = rules.stage(0);
        (0..rules.items).for_each(|_| life.spawn_item(town));
        // So that a newcomer has something to do in the first seconds.
        if let Some(Lying { loot, .. }) = life.items.first_mut() {
            (loot.item.kind, loot.item.strength) = (ItemKind::Gun, 6);
            loot.position = life.position + life.facing * 6.0;
        }
        (0..stage.zombies).for_each(|_| life.spawn_zombie(town, &stage));
        life
    }

    pub(super) fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    pub fn score(&self) -> i32 {
        let Tally { shots, hits, kills, pickups, .. } = self.tally;
        let counts = [self.tick / TICKS_PER_SECOND, kills, hits, pickups, shots - hits];
        let worths = [1, KILL_POINTS, HIT_POINTS, PICKUP_POINTS, MISS_POINTS];
        counts.into_iter().zip(worths).map(|(count, worth)| count as i32 * worth).sum()
    }

    /// Plays one tick, in which the survivor answered `senses` with `action`.
    pub fn step(
        &mut self,
        senses: &Senses,
        mut action: Action,
        town: &Town,
        rules: &Rules,
        out: &mut Output,
    ) {
        let stage = rules.stage(self.tick);
        senses.houses.iter().for_each(|house| self.tally.houses_seen |= 1 << house.id);
        let is_sound = action.movement.length().is_finite() && action.facing.length().is_finite();
        if !is_sound {
            action = Action::default();
        }
        let is_refused =
            action.hands.is_some_and(|it| self.handle(it, senses, town, out).is_none());
        self.tally.illegal_actions += u32::from(is_refused || !is_sound);
        self.walk(action, town);
        self.energy = (self.energy - rules.hunger * DT).max(0.0);
        if self.energy == 0.0 {
            self.wound(STARVING * DT, Fate::Starved);
        }
        self.bitten = false;
        self.move_horde(town, &stage, out);
        self.restock(town, rules, &stage);
        self.purge(&stage, out);
        self.tick += 1;
        if let Some(fate) = self.fate {
            let death = Happening::Caught { victim: self.id, out: true };
            let cause = if fate == Fate::Bitten { self.last_biter } else { fate as AgentId };
            out.emit(death, cause, self.position, 0.0);
            self.velocity = Vec2::ZERO;
        }
    }

    pub(super) fn wound(&mut self, damage: f32, fate: Fate) {
        self.health = (self.health - damage).max(0.0);
        self.fate = self.fate.or((self.health == 0.0).then_some(fate));
    }

    fn walk(&mut self, action: Action, town: &Town) {
        let is_trying = action.run && action.movement != Vec2::ZERO;
        let speed = if is_trying && self.stamina > 0.0 { RUN_SPEED } else { WALK_SPEED };
        self.stamina =
            (self.stamina + if is_trying { -TIRING } else { RESTING } * DT).clamp(0.0, FULL);
        self.velocity = self.velocity.lerp(action.movement.clamp_length_max(1.0) * speed, 0.3);
        self.position = town.settle(self.position + self.velocity * DT);
        if let Some(wanted) = action.facing.try_normalize() {
            let turn = angle(self.facing, wanted).clamp(-TURN_RATE * DT, TURN_RATE * DT);
            self.facing = Vec2::from_angle(turn).rotate(self.facing).normalize();
        }
    }

    /// Each zone is marked somewhere near the survivor, and strikes when its warning is over.
    fn purge(&mut self, stage: &Stage, out: &mut Output) {
        if stage.purge_ticks.is_some_and(|every| self.tick.is_multiple_of(every)) {
            let near = Area { min: self.position, max: self.position }.grown(16.0);
            let centre = BOUNDS.grown(-8.0).nearest(somewhere_in(near, &mut self.rng));
            self.purges.push(Purge {
                centre,
                radius: stage.purge_radius,
                at_tick: self.tick + WARNING_TICKS,
            });
        }
        let Some(index) = self.purges.iter().position(|purge| purge.at_tick <= self.tick) else {
            return;
        };
        let Purge { centre, radius, .. } = self.purges.remove(index);
        self.horde.retain(|zombie| zombie.body.position.distance(centre) > radius);
        self.items.retain(|lying| lying.loot.position.distance(centre) > radius);
        if self.position.distance(centre) <= radius {
            self.wound(FULL, Fate::Purged);
        }
        out.emit(Happening::Launched, self.id, centre, radius);
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        let held = self.inventory.iter().map(|slot| slot.map_or(0, |item| item.id + item.strength));
        let lying = self.items.iter().map(|lying| lying.loot.item.id);
        let own =
            [self.tick, self.rng.clone().random(), self.score() as u32, self.tally.illegal_actions];
        own.into_iter().chain(held).chain(lying).for_each(|word| hash.word(word));
        [self.health, self.energy, self.stamina].into_iter().for_each(|it| hash.number(it));
        let zombies = self.horde.iter().map(|zombie| zombie.body.position);
        zombies.chain([self.position, self.facing]).for_each(|point| hash.point(point));
        hash.finish()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.horde[..]) + size_of_val(&self.items[..]) + size_of_val(&self.purges[..])
    }
}
