//! From a stick and two buttons to an action. With no buttons to spare, a player's bag packs itself.

use super::pack;
use super::rules::SWAY;
use crate::sim::angle;
use crate::sim::input::{Intent, Stick};
use crate::survivor::{Action, Hands, ItemKind, Loot, REACH, Senses, Zombie};
use glam::Vec2;

/// While firing, it turns to a zombie that is within this many radians of where the player aims.
const ASSIST: f32 = 0.3;

/// Whether a shot now is sure to meet it: the aim is within atan(half its size / its distance).
pub fn is_on_target(senses: &Senses, zombie: &Zombie) -> bool {
    let offset = zombie.position - senses.position;
    angle(senses.facing, offset).abs() < libm::atan2f(zombie.radius, offset.length()) - SWAY / 2.0
}

pub fn action(senses: &Senses, intent: Intent) -> Action {
    let (movement, aim) = (intent.movement.get(), intent.aim.get());
    let offset = |zombie: &Zombie| zombie.position - senses.position;
    let is_meant = |zombie: &&Zombie| intent.a && angle(aim, offset(zombie)).abs() < ASSIST;
    let target = senses.zombies.iter().find(is_meant);
    let facing = match target {
        Some(zombie) => offset(zombie),
        None if aim != Vec2::ZERO => aim,
        // With no aim of their own, holding fire turns them round until they see something.
        None if intent.a => senses.facing.perp(),
        None => movement,
    };
    let fires = target.map_or(intent.a && aim != Vec2::ZERO, |zombie| is_on_target(senses, zombie));
    let has_room = senses.inventory.contains(&None);
    let is_wanted = |loot: &&Loot| {
        let is_useful =
            pack::gain(senses, loot.item) > 0 || loot.item.kind == ItemKind::Garbage && has_room;
        is_useful && loot.position.distance(senses.position) <= REACH
    };
    let hands = (pack::restore(senses, ItemKind::Medkit))
        .or(pack::trigger(senses).filter(|_| fires))
        .or(pack::restore(senses, ItemKind::Food))
        .or(pack::discard(senses))
        .or_else(|| {
            // The best first, or it would take back what it has just dropped for that.
            let best = senses.items.iter().filter(is_wanted).max_by_key(|loot| loot.item.strength);
            Some(pack::take(senses, best?.item))
        });
    Action { movement, facing, run: intent.b, hands }
}

/// The other way: the stick and buttons that come nearest to an action.
pub fn intent_for(senses: &Senses, action: Action) -> Intent {
    let is_a_gun = |slot: usize| senses.inventory[slot].is_some_and(|it| it.kind == ItemKind::Gun);
    Intent {
        movement: Stick::new(action.movement),
        aim: Stick::new(action.facing),
        a: matches!(action.hands, Some(Hands::Use(slot)) if is_a_gun(slot)),
        b: action.run,
    }
}
