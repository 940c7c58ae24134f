use super::hall::{Layout, MIDDLE};
use super::sim::RushHour;
use crate::ai::spatial::Grid;
use crate::launch::Launch;
use crate::sim::cursor::BOARD;
use crate::sim::input::{Hold, Input, Intent};
use crate::sim::{Output, Sim};
use glam::{Vec2, ivec2, vec2};

fn start(level: &str, settings: &[(&str, &str)], seed: u64, players: usize) -> RushHour {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    RushHour::new(&launch.setup(seed, players))
}

fn run(game: &mut RushHour, ticks: u32) {
    (0..ticks).for_each(|_| game.step(&Input::default(), &mut Output::default()));
}

/// The worst overlap of two bodies, and of a body and a wall, measured apart from the scene's own.
fn overlaps(game: &RushHour) -> [f32; 2] {
    let (rush, radius) = (&game.rush, game.rush.rules.orca.radius);
    let places: Vec<_> = rush.travellers.iter().map(|it| it.walker.position).collect();
    let (mut grid, mut worst) = (Grid::new(BOARD, 16.0), [0.0f32; 2]);
    grid.rebuild(places.iter().copied());
    for (index, &at) in places.iter().enumerate() {
        for other in grid.within(at, 2.0 * radius).filter(|&other| other != index) {
            worst[0] = worst[0].max(2.0 - at.distance(places[other]) / radius);
        }
        let posts = rush
            .posts
            .iter()
            .filter(|it| it.is_up)
            .map(|it| it.at.distance(at) - super::rush::POST_RADIUS);
        let nearest =
            rush.hall.walls.iter().map(|it| it.clearance(at)).chain(posts).fold(f32::MAX, f32::min);
        worst[1] = worst[1].max(1.0 - nearest / radius);
    }
    worst
}

#[test]
fn on_every_level_all_arrive_and_nobody_enters_a_wall_or_another_body() {
    for level in super::SCENE.levels() {
        let mut game = start(&level.id, &[], 1, 0);
        while !game.finished() {
            run(&mut game, 15);
            let [body, wall] = overlaps(&game);
            assert!(body < 0.01 && wall <= 0.0, "{} at {}: {body} {wall}", level.id, game.tick());
        }
        let tally = game.rush.tally;
        assert!(
            tally.arrived * 100 >= game.rush.rules.agents * 99,
            "{}: {}",
            level.id,
            tally.arrived
        );
        assert!(tally.worst_overlap < 0.01 && tally.worst_in_wall == 0.0);
    }
}

#[test]
fn a_head_on_pair_and_a_perfectly_symmetric_circle_both_clear() {
    for count in [2, 4, 60, 240] {
        let mut game = start("circle", &[("variety", "0"), ("agents", &count.to_string())], 1, 0);
        game.rush.travellers.drain(..2);
        (0..1200).for_each(|_| {
            game.rush.look();
            game.rush.walk(&[]);
            game.rush.let_out(&mut Output::default());
        });
        assert_eq!(game.rush.tally.arrived, count);
    }
}

#[test]
fn without_avoiding_they_walk_through_each_other_and_the_metric_says_so() {
    let mut game = start("lanes", &[("avoid", "false")], 1, 0);
    run(&mut game, 120);
    assert!(
        game.rush.tally.worst_overlap > 1.5
            && overlaps(&game)[0] > 1.0
            && overlaps(&game)[1] <= 0.0
    );
}

#[test]
fn opposing_streams_sort_themselves_into_lanes() {
    // The share of those within a metre of each other who are going the same way.
    let order = |game: &RushHour| {
        let all = &game.rush.travellers;
        let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
        let near = pairs.filter(|(a, b)| {
            a.id < b.id && a.walker.position.distance(b.walker.position) < game.rush.rules.metre
        });
        let same: Vec<bool> = near.map(|(a, b)| a.stream == b.stream).collect();
        same.iter().filter(|&&it| it).count() as f32 / same.len() as f32
    };
    let mut game = start("lanes", &[], 2, 0);
    let before = order(&game);
    run(&mut game, 900);
    assert!(
        game.rush.rules.layout == Layout::Lanes && before < 0.6 && order(&game) > 0.85,
        "{before} {}",
        order(&game)
    );
}

#[test]
fn a_barrier_drawn_through_the_crowd_goes_up_and_can_be_rubbed_out() {
    let mut game = start("station", &[], 3, 1);
    let stroke = |game: &mut RushHour| {
        for y in (100..=540).step_by(20) {
            let mut input =
                Input { pointer: Some(ivec2(MIDDLE.x as i32 + 200, y)), ..Input::default() };
            input.players[0] = Intent { b: true, ..Intent::default() };
            game.step(&input, &mut Output::default());
        }
    };
    stroke(&mut game);
    run(&mut game, 240);
    let up = game.rush.posts.iter().filter(|post| post.is_up).count();
    assert!(game.rush.posts.len() == 28 && up == 28 && overlaps(&game)[1] <= 0.0, "{up}");
    stroke(&mut game);
    assert!(game.rush.posts.is_empty() && game.rush.tally.worst_in_wall == 0.0);
}

#[test]
fn a_barrier_that_touches_a_pillar_strands_nobody() {
    const CLOCK: Vec2 = vec2(690.0, 170.0);
    for turn in 0..6 {
        let mut game = start("station", &[("agents", "1000"), ("round_seconds", "600")], 3, 1);
        run(&mut game, 20 * (turn % 7));
        // Some run out from the clock's middle, and some only graze it.
        let way = Vec2::from_angle(0.8 * turn as f32);
        let from = CLOCK
            + [Vec2::ZERO, way.perp() * 62.0 - way * 40.0, way.perp() * 45.0][turn as usize % 3];
        for step in 0..=30 {
            let pointer = Some((from + way * 4.0 * step as f32).as_ivec2());
            let mut input = Input { pointer, ..Input::default() };
            input.players[0].b = true;
            game.step(&input, &mut Output::default());
        }
        let away = Input { holds: [Hold::Nothing; 4], ..Input::default() };
        (0..9000).for_each(|_| game.step(&away, &mut Output::default()));
        let left: Vec<_> = game.rush.travellers.iter().map(|it| it.walker.position).collect();
        assert!(left.is_empty(), "barrier {turn} stranded {left:?}");
        assert_eq!(game.rush.tally.worst_in_wall, 0.0);
    }
}
