//! What our bot knows and chooses.

use super::*;
use crate::scenes::zombies::brain::bot::Doing;
use crate::scenes::zombies::components::Facing;
use crate::scenes::zombies::systems::hunting;
use crate::scenes::zombies::town::{Area, BOUNDS, Town};
use crate::sim::Random;
use rand::SeedableRng;

/// This is worked out afresh here: a place is too far off, outside 45 degrees, or behind something.
fn is_hidden(place: Vec2, life: &Life, town: &Town) -> bool {
    let offset = place - life.position();
    let facing = life.survivor::<Facing>().direction;
    let is_aside = offset.dot(facing) < offset.perp_dot(facing).abs() - 0.01;
    let is_at_feet = offset.length() <= 1.01;
    offset.length() > 15.01
        || (!is_at_feet && (is_aside || !town.is_in_sight(life.position(), place)))
}

/// A copy of a life, in which all that the survivor cannot see is different.
fn with_the_unseen_changed(life: &Life, town: &Town, rng: &mut Random) -> Life {
    let near = Area::around(life.position(), 14.0);
    let mut move_if_hidden = |place: &mut Vec2| {
        if is_hidden(*place, life, town) {
            let mut places = std::iter::repeat_with(|| BOUNDS.nearest(near.random_point(rng)));
            *place = places.find(|&other| is_hidden(other, life, town)).unwrap();
        }
    };
    let mut changed = life.clone();
    for body in changed.world.query_mut::<&mut Body>().with::<&Undead>() {
        move_if_hidden(&mut body.position);
    }
    for lying in changed.world.query_mut::<&mut Lying>() {
        move_if_hidden(&mut lying.position);
    }
    let behind = life.position() - life.survivor::<Facing>().direction * 6.0;
    changed.world.spawn((Purge { centre: behind, radius: 5.0, at_tick: life.tick + 9 },));
    changed.rng = rng.clone();
    changed
}

#[test]
fn changing_what_it_cannot_see_changes_nothing_that_it_does_or_thinks() {
    let rng = &mut Random::seed_from_u64(1);
    let mut noticed = 0;
    for seed in 1..=4 {
        let mut round = alone(seed, 0, &[]);
        for _ in 0..300 {
            round.play(37);
            let game = &round.game;
            let life = &game.hero().life;
            let think = |life: &Life| {
                round.bot().clone().think(&sight::sense(life, &game.town, &game.params), true)
            };
            let mut changed = with_the_unseen_changed(life, &game.town, rng);
            assert_eq!(think(&changed), think(life), "seed {seed}, tick {}", life.tick);

            // The same test does notice a change that the bot can see.
            move_zombie(&mut changed, life.position() + life.survivor::<Facing>().direction * 0.4);
            if think(&changed) != think(life) {
                noticed += 1;
            }
        }
    }
    assert!(noticed > 1100, "{noticed}");
}

#[test]
fn it_flees_a_walker_in_the_open_shoots_a_runner_and_turns_when_bitten() {
    for (breed, ahead, wanted, shots) in [
        (Breed::Normal, 8.0, Doing::Flee, 0),
        (Breed::Runner, 8.0, Doing::Shoot, 1),
        (Breed::Runner, -1.0, Doing::Turn, 1),
    ] {
        let mut round = staged(1, breed, vec2(ahead, 0.0));
        round.game.contestants[0].mind = alone(1, 0, &[]).game.hero().mind.clone();
        round.give(&[(ItemKind::Gun, 9)]);
        let here = round.hero().position();
        hunting::hear_shot(&mut round.hero().world, here, 0);
        // Food beyond the zombie draws it that way.
        round.lay(ItemKind::Food, 7, 14.0);
        let mut seen = Vec::new();
        for _ in 0..ticks(2.0) {
            round.play(1);
            seen.push(round.bot().doing);
        }
        let tally = round.hero().tally;
        assert!(seen.contains(&wanted), "{wanted:?} {seen:?}");
        assert_eq!((tally.shots, tally.kills), (shots, shots), "{wanted:?}");
    }
}

/// The strength of each item of a kind in the hero's bag, the weakest first.
fn strengths(round: &mut Survival, kind: ItemKind) -> Vec<u32> {
    let held = round.bag().slots.into_iter().flatten().filter(|item| item.kind == kind);
    let mut strengths: Vec<_> = held.map(|item| item.strength).collect();
    strengths.sort();
    strengths
}

#[test]
fn it_swaps_weak_for_strong_clears_garbage_wastes_nothing_and_returns_for_what_it_left() {
    use ItemKind::*;
    let mut round = alone(1, 0, &[("zombies", "0"), ("items", "0"), ("hunger", "0")]);
    round.give(&[(Gun, 3), (Medkit, 2), (Medkit, 5), (Food, 4), (Food, 6)]);
    round.lay(Gun, 12, 3.0);
    round.lay(Garbage, 0, 5.0);
    round.lay(Medkit, 4, 7.0);
    round.lay(Food, 3, 9.0);
    round.vitals().health = 8.5;
    round.play(ticks(8.0));
    assert_eq!(strengths(&mut round, Gun), [12]);
    assert_eq!(strengths(&mut round, Medkit), [4, 5]);
    assert_eq!(strengths(&mut round, Food), [4, 6]);
    assert!(round.hero().loot().iter().all(|loot| loot.item.kind != Garbage));
    assert_eq!(round.vitals().health, 8.5);

    for slot in &mut round.bag().slots {
        slot.take_if(|item| item.kind == Food);
    }
    round.vitals().energy = 1.0;
    round.play(ticks(12.0));
    assert_eq!(round.vitals().energy, 4.0);
}

/// The middle of each room in the first five houses.
fn some_rooms(round: &Survival) -> Vec<Vec2> {
    let houses = round.game.town.houses.iter().take(5);
    houses.flat_map(|house| &house.rooms).map(Area::centre).collect()
}

#[test]
fn it_leaves_a_purge_in_time_from_any_room() {
    for seed in 1..=10 {
        let start = alone(seed, 0, &[("zombies", "0")]);
        for centre in some_rooms(&start) {
            let mut round = start.clone();
            round.move_hero(centre);
            round.mark_purge(Purge { centre, radius: 10.0, at_tick: ticks(6.0) });
            round.play(ticks(6.1));
            assert_eq!(round.hero().fate, None, "seed {seed} at {centre}");
        }
    }
}

#[test]
fn from_just_outside_a_purge_it_stays_outside() {
    for seed in 1..=10 {
        let start = alone(seed, 0, &[("zombies", "0")]);
        for (index, here) in some_rooms(&start).into_iter().enumerate() {
            let mut round = start.clone();
            let centre = here + 10.8 * Vec2::from_angle(index as f32);
            round.move_hero(here);
            round.mark_purge(Purge { centre, radius: 10.0, at_tick: ticks(3.0) });
            round.play(ticks(3.1));
            assert_eq!(round.hero().fate, None, "seed {seed} at {here}");
        }
    }
}
