//! The town, and the rules of the game.

use super::super::life::Fate;
use super::super::town::{BOUNDS, Town, somewhere_in};
use super::*;
use crate::sim::input::{Intent, Stick};
use crate::sim::{Random, ticks};
use crate::survivor::{Action, Area, Breed, Hands, ItemKind, Purge};
use glam::{Vec2, vec2};
use rand::SeedableRng;

/// Walks a real body to `goal`, by the only help that a mind gets.
fn walks(town: &Town, mut at: Vec2, goal: Vec2) -> bool {
    for _ in 0..200 {
        let point = crate::survivor::next_point(&town.mesh, at, goal);
        let steps = (at.distance(point) / 0.25) as u32 + 2;
        (0..steps).for_each(|_| at = town.settle(at + (point - at).clamp_length_max(0.25)));
        if at.distance(goal) < 0.1 {
            return true;
        }
    }
    false
}

#[test]
fn on_a_thousand_seeds_a_body_can_walk_to_every_room_and_item() {
    let (launch, mut layouts) = (launch(&[]), std::collections::BTreeSet::new());
    for seed in 1..=1000 {
        let game = Survival::new(&launch.setup(seed, 0));
        let (town, life) = (&game.town, &game.contestants[0].life);
        let rooms = town.houses.iter().flat_map(|house| house.rooms.iter().map(Area::centre));
        let mut goals: Vec<_> = rooms.chain(life.items.iter().map(|it| it.loot.position)).collect();
        // Each walk starts where the last ended, and they are short.
        goals.sort_by_key(|goal| (goal.as_uvec2() / 27).to_array());
        goals.insert(0, life.position);
        assert!(goals.windows(2).all(|leg| walks(town, leg[0], leg[1])), "seed {seed}");
        assert_eq!((town.houses.len(), life.items.len(), life.horde.len()), (15, 40, 20));
        layouts.insert(town.houses[0].area.min.to_array().map(f32::to_bits));
    }
    assert_eq!(layouts.len(), 1000);
}

#[test]
fn a_cast_stops_where_small_steps_first_meet_something_solid() {
    let rng = &mut Random::seed_from_u64(1);
    let town = Town::new(rng);
    let trunks = town.trees.iter().map(|&tree| Area { min: tree, max: tree }.grown(0.6));
    let walls = town.houses.iter().flat_map(|house| &house.walls).chain(&town.cars);
    let solids: Vec<Area> = walls.copied().chain(trunks).collect();
    for turn in 0..300 {
        let (from, way) = (somewhere_in(BOUNDS, rng), Vec2::from_angle(turn as f32));
        let way = if turn % 10 == 0 { Vec2::AXES[turn / 10 % 2] } else { way };
        let mut steps = (0..2000).map(|step| step as f32 / 100.0);
        let met = steps.find(|&far| solids.iter().any(|solid| solid.contains(from + way * far)));
        assert!((town.cast(from, way, 20.0) - met.unwrap_or(20.0)).abs() < 0.02, "{from} {way}");
    }
}

impl Survival {
    fn act(&mut self, action: Action) {
        let life = &mut self.contestants[0].life;
        life.step(
            &life.senses(&self.town, &self.rules),
            action,
            &self.town,
            &self.rules,
            &mut Output::default(),
        );
    }

    fn handle(&mut self, hands: Hands) {
        self.act(Action { hands: Some(hands), ..Action::default() });
    }
}

#[test]
fn shots_and_pickups_score_as_the_manual_says() {
    let mut game = staged(1, Breed::Normal, vec2(9.0, 0.0));
    let gun = game.lay(ItemKind::Gun, 9, vec2(1.0, 0.0));
    [Hands::Grab(gun), Hands::Drop(0), Hands::Grab(gun)].into_iter().for_each(|it| game.handle(it));
    let mut scores = vec![game.hero().score()];
    for _ in 0..3 {
        game.handle(Hands::Use(0));
        scores.push(game.hero().score());
        (0..19).for_each(|_| game.act(Action::default()));
    }
    assert_eq!(scores, [2, 2 + 5, 7 + 5 + 15, 27 - 5]);
    assert_eq!((game.hero().score(), game.hero().inventory[0].unwrap().strength), (23, 6));
}

#[test]
fn each_illegal_action_is_refused_and_counted() {
    let mut game = staged(1, Breed::Heavy, vec2(-20.0, 0.0));
    game.give(&[(ItemKind::Gun, 5), (ItemKind::Garbage, 0)]);
    let [far, behind, near] = [2.0, -1.2, 1.0].map(|x| game.lay(ItemKind::Food, 3, vec2(x, 0.0)));
    game.handle(Hands::Use(0));
    let before = game.hero().inventory;
    let slots = [
        Hands::Use(0),
        Hands::Use(1),
        Hands::Use(2),
        Hands::Use(5),
        Hands::Drop(2),
        Hands::Drop(99),
    ];
    slots.into_iter().chain([far, behind, 7].map(Hands::Grab)).for_each(|it| game.handle(it));
    game.act(Action { movement: Vec2::NAN, ..Action::default() });
    assert_eq!((game.hero().inventory, game.hero().tally.illegal_actions), (before, 10));
    game.give(&[(ItemKind::Food, 1); 5]);
    game.handle(Hands::Grab(near));
    assert_eq!((game.hero().items.len(), game.hero().tally.illegal_actions), (3, 11));
    assert!(game.hero().position.is_finite());
}

#[test]
fn running_spends_stamina_and_hunger_takes_energy_and_then_health() {
    let mut game = game(1, 1, &[("zombies", "0"), ("stage_seconds", "120")]);
    let start = game.hero().position.x;
    (0..ticks(6.0))
        .for_each(|_| game.act(Action { movement: Vec2::X, run: true, ..Action::default() }));
    // Four seconds at 8 m/s, and two at 4.5.
    assert!((game.hero().position.x - start - 41.0).abs() < 0.5 && game.hero().stamina == 0.0);
    game.hero().items.clear();
    game.play(ticks(200.0));
    assert_eq!((game.hero().fate, (game.hero().tick + 30) / 60), (Some(Fate::Starved), 100 + 40));
}

#[test]
fn purges_begin_in_the_third_stage_and_destroy_only_what_is_inside() {
    let mut game = game(1, 1, &[("zombies", "0"), ("stage_seconds", "30")]);
    while game.hero().purges.is_empty() {
        game.play(1);
    }
    assert_eq!(game.rules.stage(game.tick).number, 3);
    for (radius, fate) in [(2.9, None), (3.1, Some(Fate::Purged))] {
        let mut game = staged(1, Breed::Heavy, vec2(-4.0, 0.0));
        let centre = game.hero().position - vec2(3.0, 0.0);
        game.hero().purges.push(Purge { centre, radius, at_tick: 2 });
        game.play(3);
        assert_eq!((game.hero().fate, game.hero().horde.len()), (fate, 0));
    }
}

#[test]
fn a_zombie_that_hears_a_shot_comes_round_the_walls_and_bites() {
    for seed in 1..=10 {
        let [quiet, loud] = [false, true].map(|fires| {
            let mut game = staged(seed, Breed::Runner, Vec2::ZERO);
            let house = &game.town.houses[0];
            let (inside, outside) = (house.rooms[0].centre(), house.area.min - 2.0);
            (game.hero().position, game.hero().facing) = (inside, Vec2::Y);
            game.hero().horde[0].body.position = outside;
            game.give(&[(ItemKind::Gun, 1)]);
            game.handle(Hands::Use(usize::from(!fires)));
            let is_hunting = game.hero().horde[0].hunts_until > 0;
            game.play(if fires { ticks(10.0) } else { 0 });
            (is_hunting, game.hero().health < 10.0)
        });
        assert_eq!((quiet, loud), ((false, false), (true, true)), "seed {seed}");
    }
}

#[test]
fn a_player_takes_a_gun_by_walking_over_it_and_holding_fire_finds_a_zombie_behind() {
    let (mut game, mut input) = (staged(1, Breed::Normal, vec2(-4.0, 0.0)), Input::default());
    game.lay(ItemKind::Gun, 9, vec2(2.0, 0.0));
    input.players[0] = Intent { movement: Stick::new(Vec2::X), ..Intent::default() };
    (0..30).for_each(|_| game.step(&input, &mut Output::default()));
    input.players[0] = Intent { a: true, ..Intent::default() };
    (0..90).for_each(|_| game.step(&input, &mut Output::default()));
    let life = game.hero();
    assert_eq!(
        (life.inventory[0].unwrap().strength, life.tally.kills, life.tally.illegal_actions),
        (7, 1, 0)
    );
}

#[test]
fn the_ghost_plays_the_same_run_whatever_the_player_does_and_finishes_it() {
    let launch = Launch::new(&super::super::SCENE);
    let [mut alone, mut haunted] = [0, 1].map(|players| Survival::new(&launch.setup(3, players)));
    [&mut alone, &mut haunted].into_iter().for_each(|game| game.play(ticks(180.0)));
    assert!(haunted.tick < ticks(180.0) && haunted.report().winner == Some("tree"));
    assert_eq!(haunted.contestants[1].life.hash(), alone.hero().hash());
}

#[test]
fn once_the_player_is_dead_the_ghost_hurries_through_its_life_a_little_each_tick() {
    let mut game = Survival::new(&launch(&[]).setup(1, 1));
    let ghost = game.contestants[1].who();
    let mut longest_stride = 0;
    while !game.finished() {
        let before = game.ticks_played(ghost);
        game.play(1);
        longest_stride = longest_stride.max(game.ticks_played(ghost) - before);
    }
    assert!(game.ticks_played(ghost) > 2 * game.hero().tick, "the ghost must outlive the player");
    assert!((2..=120).contains(&longest_stride), "{longest_stride}");
}
