//! The inventory plan: one gun, two medkits and two foods. Until the plan needs it, a slot may hold
//! a spare. Our bot packs by it, and so does a player.

use super::rules::FULL;
use crate::survivor::{Hands, Item, ItemKind, Senses};

/// At or below this much health or energy, it uses an item even if some goes to waste.
const DESPERATE: [f32; 2] = [3.0, 0.3];

pub const USEFUL: [ItemKind; 3] = [ItemKind::Gun, ItemKind::Medkit, ItemKind::Food];

fn quota(kind: ItemKind) -> usize {
    [1, 2, 2, 0][kind as usize]
}

/// Each with its slot.
pub fn held(senses: &Senses, kind: ItemKind) -> impl Iterator<Item = (usize, Item)> {
    let slots = senses.inventory.iter().enumerate();
    slots.filter_map(move |(slot, item)| Some((slot, item.filter(|item| item.kind == kind)?)))
}

fn weakest(senses: &Senses, kind: ItemKind) -> Option<(usize, Item)> {
    held(senses, kind).min_by_key(|held| held.1.strength)
}

pub fn supply(senses: &Senses, kind: ItemKind) -> u32 {
    held(senses, kind).map(|held| held.1.strength).sum()
}

/// How much it wants more of a kind, from 0 to 1.
pub fn need(senses: &Senses, kind: ItemKind) -> f32 {
    let (own, plenty) = match kind {
        ItemKind::Gun => (0.0, 12.0),
        ItemKind::Medkit => (senses.health, 18.0),
        ItemKind::Food => (senses.energy, 18.0),
        ItemKind::Garbage => return 0.0,
    };
    (1.0 - (own + supply(senses, kind) as f32) / plenty).max(0.0)
}

/// What a full bag gives up for a kind: a spare if that kind is short of the plan, and else its own weakest.
fn displaced(senses: &Senses, kind: ItemKind) -> Option<(usize, Item)> {
    if senses.inventory.contains(&None) {
        return None;
    }
    let excess = |kind| held(senses, kind).count() as i32 - quota(kind) as i32;
    let spares = USEFUL.into_iter().filter(|&it| excess(it) > 0 && excess(kind) < 0);
    let spare = spares.filter_map(|it| weakest(senses, it)).min_by_key(|held| held.1.strength);
    [kind, ItemKind::Garbage, ItemKind::Medkit, ItemKind::Food, ItemKind::Gun]
        .into_iter()
        .fold(spare, |found, kind| found.or(weakest(senses, kind)))
}

/// The health or energy that a kind restores.
fn level(senses: &Senses, kind: ItemKind) -> f32 {
    if kind == ItemKind::Medkit { senses.health } else { senses.energy }
}

/// Whether it could be used now with nothing wasted.
fn fits(senses: &Senses, item: Item) -> bool {
    item.kind != ItemKind::Gun && level(senses, item.kind) + item.strength as f32 <= FULL
}

/// The strength that taking `item` would add, after any swap. One to be used at once needs no swap.
pub fn gain(senses: &Senses, item: Item) -> u32 {
    let swapped =
        displaced(senses, item.kind).filter(|it| it.1.kind == item.kind && !fits(senses, item));
    item.strength.saturating_sub(swapped.map_or(0, |held| held.1.strength))
}

/// The next step in taking an item that is within reach: making room, or grabbing it.
pub fn take(senses: &Senses, item: Item) -> Hands {
    displaced(senses, item.kind).map_or(Hands::Grab(item.id), |held| Hands::Drop(held.0))
}

/// The strongest medkit or food that it can use with nothing wasted, or if desperate, the weakest.
pub fn restore(senses: &Senses, kind: ItemKind) -> Option<Hands> {
    let is_desperate = level(senses, kind) <= DESPERATE[usize::from(kind == ItemKind::Food)];
    let chosen =
        held(senses, kind).filter(|held| fits(senses, held.1)).max_by_key(|held| held.1.strength);
    Some(Hands::Use(chosen.or(weakest(senses, kind).filter(|_| is_desperate))?.0))
}

pub fn discard(senses: &Senses) -> Option<Hands> {
    Some(Hands::Drop(weakest(senses, ItemKind::Garbage)?.0))
}

pub fn trigger(senses: &Senses) -> Option<Hands> {
    Some(Hands::Use(weakest(senses, ItemKind::Gun).filter(|_| senses.can_fire)?.0))
}
