//! Grabbing, using and dropping items.

use super::{despawn_keeping_order, shooting};
use crate::scenes::zombies::brain::{Hands, Item, ItemKind, REACH, Senses};
use crate::scenes::zombies::components::{Bag, Lying, Vitals};
use crate::scenes::zombies::life::{Life, UsedItem};
use crate::scenes::zombies::params::FULL;
use crate::scenes::zombies::scores::PICKUP_POINTS;
use crate::scenes::zombies::town::Town;
use crate::sim::{Happening, Output};
use hecs::Entity;

/// What was asked for cannot be done, and nothing has changed.
struct Illegal;

pub fn handle(
    life: &mut Life,
    hands: Option<Hands>,
    senses: &Senses,
    town: &Town,
    out: &mut Output,
) {
    let done = match hands {
        None => Ok(()),
        Some(Hands::Grab(id)) => grab(life, id, senses, out),
        Some(Hands::Use(slot)) => use_item(life, slot, senses, town, out),
        Some(Hands::Drop(slot)) => drop_item(life, slot),
    };
    if done.is_err() {
        life.tally.illegal_actions += 1;
    }
}

fn grab(life: &mut Life, id: u32, senses: &Senses, out: &mut Output) -> Result<(), Illegal> {
    let seen = senses.items.iter().find(|loot| loot.item.id == id).ok_or(Illegal)?;
    if seen.position.distance(senses.position) > REACH {
        return Err(Illegal);
    }
    let free_slot = life.survivor::<Bag>().slots.iter().position(Option::is_none).ok_or(Illegal)?;
    let mut on_the_ground = life.world.query_mut::<(Entity, &Item, &Lying)>().into_iter();
    let (entity, &item, &lying) =
        on_the_ground.find(|(_, item, _)| item.id == id).ok_or(Illegal)?;

    despawn_keeping_order::<Lying>(&mut life.world, &[entity]);
    life.survivor_mut::<Bag>().slots[free_slot] = Some(item);
    let mut points = 0;
    if lying.is_new {
        life.tally.pickups += 1;
        points = PICKUP_POINTS;
    }
    out.emit(Happening::Collected, life.id, lying.position, points as f32);
    Ok(())
}

fn use_item(
    life: &mut Life,
    slot: usize,
    senses: &Senses,
    town: &Town,
    out: &mut Output,
) -> Result<(), Illegal> {
    let item = item_in(life, slot)?;
    let strength_left = match item.kind {
        ItemKind::Gun if senses.can_fire => {
            shooting::fire(life, town, out);
            item.strength - 1
        }
        ItemKind::Medkit => use_up(item, &mut life.survivor_mut::<Vitals>().health),
        ItemKind::Food => use_up(item, &mut life.survivor_mut::<Vitals>().energy),
        ItemKind::Gun | ItemKind::Garbage => return Err(Illegal),
    };
    let remains = Item { strength: strength_left, ..item };
    life.survivor_mut::<Bag>().slots[slot] = (strength_left > 0).then_some(remains);
    life.last_used = Some(UsedItem { tick: life.tick, item });
    Ok(())
}

/// Adds an item's strength to health or energy, and returns what is left of it, which is nothing.
fn use_up(item: Item, level: &mut f32) -> u32 {
    *level = (*level + item.strength as f32).min(FULL);
    0
}

fn drop_item(life: &mut Life, slot: usize) -> Result<(), Illegal> {
    let item = item_in(life, slot)?;
    life.survivor_mut::<Bag>().slots[slot] = None;
    if item.kind != ItemKind::Garbage {
        let lying = Lying { position: life.position(), since: life.tick, is_new: false };
        life.world.spawn((item, lying));
    }
    Ok(())
}

fn item_in(life: &Life, slot: usize) -> Result<Item, Illegal> {
    match life.survivor::<Bag>().slots.get(slot) {
        Some(Some(item)) => Ok(*item),
        _ => Err(Illegal),
    }
}
