//! Items: their coming and going, and grabbing, using and dropping them.

use super::life::Life;
use super::rules::{FULL, Rules, SWAY, Stage};
use super::town::Town;
use crate::ai::geometry::Ray;
use crate::sim::{Happening, Output, ticks};
use crate::survivor::{Hands, Item, ItemKind, Loot, REACH, Senses};
use glam::Vec2;
use rand::RngExt;

const RELOAD_TICKS: u32 = ticks(0.3);
const GUN_RANGE: f32 = 25.0;
const SPOIL_TICKS: u32 = ticks(200.0);
pub const KILL_POINTS: i32 = 15;
pub const HIT_POINTS: i32 = 5;
pub const PICKUP_POINTS: i32 = 2;
pub const MISS_POINTS: i32 = -5;

#[derive(Clone, Copy)]
pub struct Lying {
    pub loot: Loot,
    pub since: u32,
    /// Only an item that has never been carried earns points.
    pub is_new: bool,
}

impl Life {
    pub(super) fn spawn_item(&mut self, town: &Town) {
        let (kind, strengths) = match self.rng.random_range(0..100) {
            0..28 => (ItemKind::Gun, 6..=16),
            28..50 => (ItemKind::Medkit, 2..=6),
            50..80 => (ItemKind::Food, 3..=7),
            _ => (ItemKind::Garbage, 0..=0),
        };
        let item = Item { id: self.new_id(), kind, strength: self.rng.random_range(strengths) };
        let loot = Loot { item, position: town.indoors(&mut self.rng) };
        self.items.push(Lying { loot, since: self.tick, is_new: true });
    }

    pub(super) fn restock(&mut self, town: &Town, rules: &Rules, stage: &Stage) {
        if !self.tick.is_multiple_of(stage.item_ticks) {
            return;
        }
        let is_off =
            |it: &Lying| it.loot.item.kind == ItemKind::Food && self.tick > it.since + SPOIL_TICKS;
        if let Some(index) = self.items.iter().position(is_off) {
            self.items[index].loot.item =
                Item { id: self.new_id(), kind: ItemKind::Garbage, strength: 0 };
        }
        // What has been dropped is not counted, or spent guns would clog the town.
        if self.items.iter().filter(|lying| lying.is_new).count() < rules.items as usize {
            self.spawn_item(town);
        }
    }

    /// `None` if it is refused, and then nothing has changed.
    pub(super) fn handle(
        &mut self,
        hands: Hands,
        senses: &Senses,
        town: &Town,
        out: &mut Output,
    ) -> Option<()> {
        match hands {
            Hands::Grab(id) => {
                let seen = senses.items.iter().find(|loot| loot.item.id == id);
                seen.filter(|loot| loot.position.distance(self.position) <= REACH)?;
                let slot = self.inventory.iter().position(Option::is_none)?;
                let lying =
                    self.items.remove(self.items.iter().position(|it| it.loot.item.id == id)?);
                self.inventory[slot] = Some(lying.loot.item);
                self.tally.pickups += u32::from(lying.is_new);
                let points = if lying.is_new { PICKUP_POINTS } else { 0 };
                out.emit(Happening::Collected, self.id, lying.loot.position, points as f32);
            }
            Hands::Drop(slot) => {
                let item = self.inventory.get_mut(slot)?.take()?;
                let lying = Lying {
                    loot: Loot { item, position: self.position },
                    since: self.tick,
                    is_new: false,
                };
                self.items.extend((item.kind != ItemKind::Garbage).then_some(lying));
            }
            Hands::Use(slot) => {
                let item = (*self.inventory.get(slot)?)?;
                let (gain, mut left) = (item.strength as f32, 0);
                match item.kind {
                    ItemKind::Gun if senses.can_fire => {
                        self.fire(town, out);
                        left = item.strength - 1;
                    }
                    ItemKind::Medkit => self.health = (self.health + gain).min(FULL),
                    ItemKind::Food => self.energy = (self.energy + gain).min(FULL),
                    ItemKind::Gun | ItemKind::Garbage => return None,
                }
                self.inventory[slot] = (left > 0).then_some(Item { strength: left, ..item });
                self.last_used = Some((self.tick, item));
            }
        }
        Some(())
    }

    fn fire(&mut self, town: &Town, out: &mut Output) {
        let way = Vec2::from_angle(self.rng.random_range(-SWAY..SWAY)).rotate(self.facing);
        let wall = self.position + way * town.cast(self.position, way, GUN_RANGE);
        let ray = Ray::between(self.position.extend(0.0), wall.extend(0.0));
        let hits = self.horde.iter().enumerate().filter_map(|(index, it)| {
            Some((index, ray.hit_sphere(it.body.position.extend(0.0), it.body.radius)?))
        });
        let hit = hits.min_by(|a, b| a.1.total_cmp(&b.1));
        (self.fires_at, self.tally.shots) = (self.tick + RELOAD_TICKS, self.tally.shots + 1);
        self.last_shot = Some((self.tick, hit.map_or(wall, |hit| self.position + way * hit.1)));
        self.horde.iter_mut().for_each(|zombie| zombie.hear(self.position, self.tick));
        let Some((index, _)) = hit else {
            return out.emit(Happening::Blocked, self.id, wall, MISS_POINTS as f32);
        };
        let body = &mut self.horde[index].body;
        body.health -= 1;
        let (is_dead, victim) = (body.health == 0, body.id);
        let points = HIT_POINTS + if is_dead { KILL_POINTS } else { 0 };
        out.emit(Happening::Caught { victim, out: is_dead }, self.id, body.position, points as f32);
        self.tally.hits += 1;
        self.tally.kills += u32::from(is_dead);
        self.horde.retain(|zombie| zombie.body.health > 0);
    }
}
