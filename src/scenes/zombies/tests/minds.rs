//! What our bot knows and chooses, and the tape that lets an entrant be rewound.

use super::super::bot::{Bot, Doing};
use super::super::contestant::Mind;
use super::super::town::{BOUNDS, somewhere_in};
use super::*;
use crate::mind::entrant::Entrant;
use crate::sim::{Random, ticks};
use crate::survivor::{Action, Breed, ItemKind, Purge};
use glam::{Vec2, vec2};
use rand::SeedableRng;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

impl Survival {
    fn bot(&self) -> &Bot {
        let Mind::Bot(_, bot) = &self.contestants[0].mind else { panic!("not a bot") };
        bot
    }

    fn with_bot(mut self) -> Self {
        self.contestants[0].mind = game(1, 0, &[]).contestants.remove(0).mind;
        self
    }

    fn strengths(&mut self, kind: ItemKind) -> Vec<u32> {
        let held = self.hero().inventory.into_iter().flatten().filter(|item| item.kind == kind);
        let mut all: Vec<_> = held.map(|item| item.strength).collect();
        all.sort();
        all
    }
}

#[test]
fn changing_what_it_cannot_see_changes_nothing_that_it_does_or_thinks() {
    let (rng, mut controls) = (&mut Random::seed_from_u64(1), 0);
    for seed in 1..=4 {
        let mut game = game(seed, 0, &[]);
        for _ in 0..300 {
            game.play(37);
            let (life, town) = (&game.contestants[0].life, &game.town);
            let think =
                |life: &Life| game.bot().clone().think(&life.senses(town, &game.rules), true);
            // Worked out afresh here: too far off, outside 45 degrees, or behind something.
            let is_hidden = |place: Vec2| {
                let offset = place - life.position;
                let is_aside = offset.dot(life.facing) < offset.perp_dot(life.facing).abs() - 0.01;
                offset.length() > 15.01
                    || offset.length() > 1.01
                        && (is_aside || !town.is_in_sight(life.position, place))
            };
            let mut other = life.clone();
            let zombies = other.horde.iter_mut().map(|zombie| &mut zombie.body.position);
            let items = other.items.iter_mut().map(|lying| &mut lying.loot.position);
            let near = crate::survivor::Area { min: life.position, max: life.position }.grown(14.0);
            for place in zombies.chain(items).filter(|place| is_hidden(**place)) {
                let mut places = std::iter::repeat_with(|| BOUNDS.nearest(somewhere_in(near, rng)));
                *place = places.find(|&it| is_hidden(it)).unwrap();
            }
            other.purges.push(Purge {
                centre: life.position - life.facing * 6.0,
                radius: 5.0,
                at_tick: life.tick + 9,
            });
            other.rng = rng.clone();
            assert_eq!(think(&other), think(life), "seed {seed}, tick {}", life.tick);

            // The same test does notice a change that it can see.
            other.horde[0].body.position = life.position + life.facing * 0.4;
            controls += u32::from(think(&other) != think(life));
        }
    }
    assert!(controls > 1100, "{controls}");
}

#[test]
fn it_flees_a_walker_in_the_open_shoots_a_runner_and_turns_when_bitten() {
    for (breed, x, wanted) in [
        (Breed::Normal, 8.0, Doing::Flee),
        (Breed::Runner, 8.0, Doing::Shoot),
        (Breed::Runner, -1.0, Doing::Turn),
    ] {
        let mut game = staged(1, breed, vec2(x, 0.0)).with_bot();
        game.give(&[(ItemKind::Gun, 9)]);
        let here = game.hero().position;
        game.hero().horde[0].hear(here, 0);
        // Food beyond the zombie draws it that way.
        game.lay(ItemKind::Food, 7, vec2(14.0, 0.0));
        let mut seen = Vec::new();
        for _ in 0..ticks(2.0) {
            game.play(1);
            seen.push(game.bot().doing);
        }
        let (tally, is_runner) = (game.hero().tally, breed == Breed::Runner);
        assert!(seen.contains(&wanted), "{wanted:?} {seen:?}");
        assert_eq!((tally.shots, tally.kills), (is_runner.into(), is_runner.into()), "{wanted:?}");
    }
}

#[test]
fn it_swaps_weak_for_strong_clears_garbage_wastes_nothing_and_returns_for_what_it_left() {
    use ItemKind::*;
    let mut game = game(1, 0, &[("zombies", "0"), ("items", "0"), ("hunger", "0")]);
    game.give(&[(Gun, 3), (Medkit, 2), (Medkit, 5), (Food, 4), (Food, 6)]);
    for (kind, strength, x) in [(Gun, 12, 3.0), (Garbage, 0, 5.0), (Medkit, 4, 7.0), (Food, 3, 9.0)]
    {
        game.lay(kind, strength, vec2(x, 0.0));
    }
    game.hero().health = 8.5;
    game.play(ticks(8.0));
    assert_eq!(
        [Gun, Medkit, Food].map(|kind| game.strengths(kind)),
        [vec![12], vec![4, 5], vec![4, 6]]
    );
    assert!(
        game.hero().items.iter().all(|it| it.loot.item.kind != Garbage)
            && game.hero().health == 8.5
    );

    game.hero().inventory.iter_mut().for_each(|slot| _ = slot.take_if(|it| it.kind == Food));
    game.hero().energy = 1.0;
    game.play(ticks(12.0));
    assert_eq!(game.hero().energy, 4.0);
}

#[test]
fn it_leaves_a_purge_in_time_from_any_room() {
    for seed in 1..=10 {
        let start = game(seed, 0, &[("zombies", "0")]);
        for room in start.town.houses.iter().take(5).flat_map(|house| &house.rooms) {
            let (mut game, centre) = (start.clone(), room.centre());
            game.hero().position = centre;
            game.hero().purges.push(Purge { centre, radius: 10.0, at_tick: ticks(6.0) });
            game.play(ticks(6.1));
            assert_eq!(game.hero().fate, None, "seed {seed} at {centre}");
        }
    }
}

#[test]
fn from_just_outside_a_purge_it_stays_outside() {
    for seed in 1..=10 {
        let start = game(seed, 0, &[("zombies", "0")]);
        let rooms = start.town.houses.iter().take(5).flat_map(|house| &house.rooms);
        for (n, room) in rooms.enumerate() {
            let (mut game, here) = (start.clone(), room.centre());
            let centre = here + 10.8 * Vec2::from_angle(n as f32);
            game.hero().position = here;
            game.hero().purges.push(Purge { centre, radius: 10.0, at_tick: ticks(3.0) });
            game.play(ticks(3.1));
            assert_eq!(game.hero().fate, None, "seed {seed} at {here}");
        }
    }
}

#[test]
fn an_entrant_is_not_asked_again_in_a_replay_but_is_once_the_round_changes() {
    let (asked, mut launch) = (Arc::new(AtomicU32::new(0)), launch(&[]));
    let count = Arc::clone(&asked);
    launch.entrant = Some(Entrant::new(move || {
        let count = Arc::clone(&count);
        Box::new(move |_| {
            let turn = count.fetch_add(1, Ordering::Relaxed) as f32 / 40.0;
            Ok(Action { movement: Vec2::from_angle(turn), ..Action::default() })
        })
    }));
    let (mut timeline, setup) = launch.start(1, 0);
    (0..300).for_each(|_| timeline.step(&Input::default(), &setup, &mut Output::default()));
    let hash = timeline.sim().hash();
    timeline.seek(50, None);
    assert!(timeline.seek(300, Some(0)).is_some());
    assert_eq!((timeline.sim().hash(), asked.load(Ordering::Relaxed)), (hash, 300));

    timeline.seek(200, None);
    launch.set("hunger", "1").unwrap();
    let setup = Arc::new(launch.setup(1, 0));
    (0..50).for_each(|_| timeline.step(&Input::default(), &setup, &mut Output::default()));
    let hash = timeline.sim().hash();
    [0, 250].into_iter().for_each(|tick| _ = timeline.seek(tick, None));
    assert_eq!((timeline.sim().hash(), asked.load(Ordering::Relaxed)), (hash, 349));
}
