//! From a stick and two buttons to an action. With no buttons to spare, a player's bag packs itself.

use super::{Action, Hands, ItemKind, Loot, REACH, Senses, Zombie, bag};
use crate::scenes::zombies::params::SWAY_RADIANS;
use crate::sim::angle;
use crate::sim::input::{Intent, Stick};
use glam::Vec2;

/// While firing, the survivor turns to a zombie that is this near to where the player aims.
const AIM_ASSIST_RADIANS: f32 = 0.3;

/// Whether a shot now is sure to hit: the aim is within atan(half the zombie's size / its distance).
pub fn is_on_target(senses: &Senses, zombie: &Zombie) -> bool {
    let offset = zombie.position - senses.position;
    let half_width = libm::atan2f(zombie.radius, offset.length());
    angle(senses.facing, offset).abs() < half_width - SWAY_RADIANS / 2.0
}

pub fn action(senses: &Senses, intent: Intent) -> Action {
    let movement = intent.movement.get();
    let aim = intent.aim.get();
    let holds_fire = intent.a;
    let target = if holds_fire { assisted_target(senses, aim) } else { None };
    let facing = match target {
        Some(zombie) => zombie.position - senses.position,
        None if aim != Vec2::ZERO => aim,
        // With no aim of their own, holding fire turns them round until they see something.
        None if holds_fire => senses.facing.perp(),
        None => movement,
    };
    let fires = match target {
        Some(zombie) => is_on_target(senses, zombie),
        None => holds_fire && aim != Vec2::ZERO,
    };
    Action { movement, facing, run: intent.b, hands: hands(senses, fires) }
}

/// The nearest zombie that the player is roughly aiming at. With no aim, that is the nearest in sight.
fn assisted_target(senses: &Senses, aim: Vec2) -> Option<&Zombie> {
    let is_aimed_at =
        |zombie: &&Zombie| angle(aim, zombie.position - senses.position).abs() < AIM_ASSIST_RADIANS;
    senses.zombies.iter().find(is_aimed_at)
}

/// The most urgent thing that its hands can do.
fn hands(senses: &Senses, fires: bool) -> Option<Hands> {
    let shot = if fires { bag::fire(senses) } else { None };
    bag::heal(senses)
        .or(shot)
        .or_else(|| bag::eat(senses))
        .or_else(|| bag::discard_garbage(senses))
        .or_else(|| pick_up(senses))
}

fn pick_up(senses: &Senses) -> Option<Hands> {
    let is_wanted = |loot: &&Loot| {
        let can_be_cleared = loot.item.kind == ItemKind::Garbage && bag::has_room(senses);
        let is_useful = bag::gain(senses, loot.item) > 0 || can_be_cleared;
        is_useful && loot.position.distance(senses.position) <= REACH
    };
    // The best comes first, or it would take back what it has just dropped to make room for that.
    let best = senses.items.iter().filter(is_wanted).max_by_key(|loot| loot.item.strength)?;
    Some(bag::take(senses, best.item))
}

/// The other way round: the stick and buttons that come nearest to an action.
pub fn intent_for(senses: &Senses, action: Action) -> Intent {
    let is_a_gun =
        |slot: usize| senses.inventory[slot].is_some_and(|item| item.kind == ItemKind::Gun);
    Intent {
        movement: Stick::new(action.movement),
        aim: Stick::new(action.facing),
        a: matches!(action.hands, Some(Hands::Use(slot)) if is_a_gun(slot)),
        b: action.run,
    }
}
