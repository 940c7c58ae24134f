//! The inventory plan: one gun, two medkits and two foods. Until the plan needs it, a slot may hold
//! a spare. Our bot packs by this plan, and so does a player.

use super::{Hands, Item, ItemKind, Senses};
use crate::scenes::zombies::params::FULL;

/// At or below these levels, it uses an item even if some of that goes to waste.
const DESPERATE_HEALTH: f32 = 3.0;
const DESPERATE_ENERGY: f32 = 0.3;
/// With this much, counting what it carries, it needs no more.
const PLENTY_OF_ROUNDS: f32 = 12.0;
const PLENTY_OF_HEALTH: f32 = 18.0;
const PLENTY_OF_ENERGY: f32 = 18.0;

pub const USEFUL_KINDS: [ItemKind; 3] = [ItemKind::Gun, ItemKind::Medkit, ItemKind::Food];

/// How many slots the plan gives to a kind.
fn quota(kind: ItemKind) -> usize {
    match kind {
        ItemKind::Gun => 1,
        ItemKind::Medkit | ItemKind::Food => 2,
        ItemKind::Garbage => 0,
    }
}

/// An item in the bag.
#[derive(Clone, Copy)]
struct Held {
    slot: usize,
    item: Item,
}

fn held(senses: &Senses, kind: ItemKind) -> impl Iterator<Item = Held> {
    let slots = senses.inventory.iter().enumerate();
    let all = slots.filter_map(|(slot, item)| item.map(|item| Held { slot, item }));
    all.filter(move |held| held.item.kind == kind)
}

fn weakest(senses: &Senses, kind: ItemKind) -> Option<Held> {
    held(senses, kind).min_by_key(|held| held.item.strength)
}

pub fn has_room(senses: &Senses) -> bool {
    senses.inventory.contains(&None)
}

/// The rounds, health or energy in all the items of a kind that it carries.
pub fn supply(senses: &Senses, kind: ItemKind) -> u32 {
    held(senses, kind).map(|held| held.item.strength).sum()
}

/// How much it wants more of a kind, from 0 to 1.
pub fn need(senses: &Senses, kind: ItemKind) -> f32 {
    let carried = supply(senses, kind) as f32;
    let share_of_plenty = match kind {
        ItemKind::Gun => carried / PLENTY_OF_ROUNDS,
        ItemKind::Medkit => (senses.health + carried) / PLENTY_OF_HEALTH,
        ItemKind::Food => (senses.energy + carried) / PLENTY_OF_ENERGY,
        ItemKind::Garbage => 1.0,
    };
    (1.0 - share_of_plenty).max(0.0)
}

/// The weakest item of those kinds that have more slots than the plan gives them.
fn weakest_spare(senses: &Senses) -> Option<Held> {
    let over_quota =
        USEFUL_KINDS.into_iter().filter(|&kind| held(senses, kind).count() > quota(kind));
    over_quota.filter_map(|kind| weakest(senses, kind)).min_by_key(|held| held.item.strength)
}

/// What the bag must give up to take an item of this kind, if it is full.
fn displaced(senses: &Senses, kind: ItemKind) -> Option<Held> {
    if has_room(senses) {
        return None;
    }
    if held(senses, kind).count() < quota(kind)
        && let Some(spare) = weakest_spare(senses)
    {
        return Some(spare);
    }
    let first_to_go = [kind, ItemKind::Garbage, ItemKind::Medkit, ItemKind::Food, ItemKind::Gun];
    first_to_go.into_iter().find_map(|kind| weakest(senses, kind))
}

/// Whether an item could be used now with nothing wasted.
fn fits(senses: &Senses, item: Item) -> bool {
    match item.kind {
        ItemKind::Medkit => senses.health + item.strength as f32 <= FULL,
        ItemKind::Food => senses.energy + item.strength as f32 <= FULL,
        ItemKind::Gun | ItemKind::Garbage => false,
    }
}

/// The strength that taking `item` would add, after any swap. One to be used at once needs no swap.
pub fn gain(senses: &Senses, item: Item) -> u32 {
    match displaced(senses, item.kind) {
        Some(swapped) if swapped.item.kind == item.kind && !fits(senses, item) => {
            item.strength.saturating_sub(swapped.item.strength)
        }
        _ => item.strength,
    }
}

/// The next step in taking an item that is within reach: making room, or grabbing it.
pub fn take(senses: &Senses, item: Item) -> Hands {
    match displaced(senses, item.kind) {
        Some(held) => Hands::Drop(held.slot),
        None => Hands::Grab(item.id),
    }
}

pub fn heal(senses: &Senses) -> Option<Hands> {
    restore(senses, ItemKind::Medkit, senses.health <= DESPERATE_HEALTH)
}

pub fn eat(senses: &Senses) -> Option<Hands> {
    restore(senses, ItemKind::Food, senses.energy <= DESPERATE_ENERGY)
}

/// Uses the strongest item that wastes nothing. If there is none and it is desperate, the weakest.
fn restore(senses: &Senses, kind: ItemKind, is_desperate: bool) -> Option<Hands> {
    let fitting = held(senses, kind).filter(|held| fits(senses, held.item));
    let mut chosen = fitting.max_by_key(|held| held.item.strength);
    if chosen.is_none() && is_desperate {
        chosen = weakest(senses, kind);
    }
    chosen.map(|held| Hands::Use(held.slot))
}

pub fn discard_garbage(senses: &Senses) -> Option<Hands> {
    weakest(senses, ItemKind::Garbage).map(|held| Hands::Drop(held.slot))
}

/// Fires the emptiest gun, so that its slot is free the sooner.
pub fn fire(senses: &Senses) -> Option<Hands> {
    let gun = weakest(senses, ItemKind::Gun)?;
    senses.can_fire.then_some(Hands::Use(gun.slot))
}
