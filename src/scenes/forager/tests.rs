//! Run with `--nocapture` to see the figures.

use super::eyes::{RANGE, SECTORS, Sight};
use super::field::{Creature, SIZE};
use super::learner::blank;
use super::sim::Meadow;
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::sim::input::{Input, Stick};
use crate::sim::{Happening, Output, Sim, ticks};
use glam::{Vec2, vec2};

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    launch
}

fn played(launch: &Launch, seed: u64, seconds: f32) -> Meadow {
    let mut game = Meadow::new(&launch.setup(seed, 0));
    play(&mut game, seconds);
    game
}

fn play(game: &mut Meadow, seconds: f32) {
    (0..ticks(seconds)).for_each(|_| game.step(&Input::default(), &mut Output::default()));
}

fn metric(game: &Meadow, name: &str) -> Option<f64> {
    game.report().metric(name)
}

fn load(text: &str) -> Result<Launch, String> {
    let file = SceneFile::parse(&Source::decode("saved", text.as_bytes()).unwrap());
    let mut launch = launch(&[]);
    launch.load(file.map_err(|error| error.to_string())?.content).unwrap();
    Ok(launch)
}

#[test]
fn on_a_hundred_seeds_it_lives_ten_minutes_within_ten_deaths_but_only_by_learning() {
    let (on, off) = (launch(&[("watch_minutes", "120")]), launch(&[("learning", "false")]));
    let mut deaths: Vec<_> = (1..=100)
        .map(|seed| {
            let mut game = played(&on, seed, 600.0);
            while metric(&game, "deaths_before_ten_minutes").is_none()
                && game.seats[0].lives.len() <= 10
            {
                play(&mut game, 10.0);
            }
            metric(&game, "deaths_before_ten_minutes").map_or(u32::MAX, |deaths| deaths as u32)
        })
        .collect();
    let mut lives: Vec<_> =
        (1..=100).flat_map(|seed| played(&off, seed, 180.0).seats[0].lives.clone()).collect();
    deaths.sort();
    lives.sort();
    let (passed, life) =
        (deaths.iter().filter(|&&it| it <= 10).count(), lives[lives.len() / 2] / 60);
    println!(
        "{passed} of 100, with a median of {} deaths; with learning off, a life of {life} s",
        deaths[50]
    );
    assert!(passed >= 90 && life < 60);
}

#[test]
fn after_ten_hours_in_the_wilds_its_weights_are_finite_and_it_still_eats() {
    let mut launch = launch(&[("watch_minutes", "600")]);
    launch.choose_level("wilds").unwrap();
    let mut game = played(&launch, 1, 36_000.0);
    assert!(game.finished() && game.learner().brain.weights().iter().all(|it| it.abs() <= 4.0));
    assert!(game.seats[0].meals.len() > 25, "{}", game.seats[0].meals.len());
}

#[test]
fn it_learns_to_shun_poison_and_hunters_and_would_shun_food_if_that_were_punished() {
    let harms = ["-1", "0"].map(|harm| {
        let launch = launch(&[("poisons", "200"), ("hunters", "10"), ("reward.harm", harm)]);
        let (mut out, input) = (Output::default(), Input::default());
        for seed in 1..=6 {
            let mut game = played(&launch, seed, 900.0);
            (0..ticks(600.0)).for_each(|_| game.step(&input, &mut out));
        }
        let own = || out.events.iter().filter(|event| event.agent == 0);
        let harms = own().filter(|event| matches!(event.what, Happening::Hurt(_))).count();
        let meals = own().filter(|event| event.what == Happening::Collected).count();
        harms as f32 / meals as f32
    });
    assert!(harms[0] < 0.7 * harms[1], "{harms:?}");
    let game = played(&launch(&[("reward.food", "-1")]), 1, 900.0);
    assert!(game.seats[0].eaten < game.seats[1].eaten);
}

/// Someone who sees all round and heads for the handiest food. With a stick they correct their course
/// every 0.4 s, and with the eight directions of the keys every 0.6 s.
fn model(game: &Meadow, has_stick: bool, input: &mut Input) {
    let Creature { position, heading, .. } = game.seats[1].creature;
    let effort = |food: &&Vec2| {
        let offset = **food - position;
        // Food inside its turning circle can only be orbited.
        let is_orbited =
            [37.0, -37.0].iter().any(|&side| offset.distance(heading.perp() * side) < 30.0);
        (offset.length() + 60.0 * (1.0 - offset.normalize().dot(heading))) as u32
            + 999 * u32::from(is_orbited)
    };
    if game.tick().is_multiple_of(if has_stick { 24 } else { 36 }) {
        let way = *game.field.foods.iter().min_by_key(effort).unwrap() - position;
        input.players[0].movement =
            Stick::new(if has_stick { way } else { crate::sim::cursor::compass(way) });
    }
}

#[test]
fn it_starts_far_behind_a_modelled_player_and_nearly_doubles_its_rate_in_three_minutes() {
    for has_stick in [false, true] {
        let mut meals = [[0; 2]; 3];
        for seed in 1..=20 {
            let (mut game, mut input) =
                (Meadow::new(&launch(&[]).setup(seed, 1)), Input::default());
            for minute in &mut meals {
                for _ in 0..ticks(60.0) {
                    model(&game, has_stick, &mut input);
                    game.step(&input, &mut Output::default());
                }
                minute.iter_mut().zip(&game.seats).for_each(|(sum, seat)| *sum += seat.meals.len());
            }
        }
        println!(
            "stick {has_stick}: meals in each minute, learner and player: {:?}",
            meals.map(|it| it.map(|sum| sum / 20))
        );
        assert!(3 * meals[0][0] < 2 * meals[0][1] && 10 * meals[2][0] > 18 * meals[0][0]);
    }
}

#[test]
fn a_teacher_can_train_it_to_turn_either_way() {
    for wanted in [0, 4] {
        let launch = launch(&[("reward.food", "0"), ("reward.miss", "0"), ("reward.harm", "0")]);
        let (mut game, mut input, mut obeyed) =
            (Meadow::new(&launch.setup(1, 1)), Input::default(), 0);
        for tick in 0..ticks(90.0) {
            let (is_good, presses) = (game.learner().turn == wanted, tick % 18 == 3);
            (input.players[0].a, input.players[0].b) = (presses && is_good, presses && !is_good);
            game.step(&input, &mut Output::default());
            obeyed += u32::from(is_good && tick >= ticks(60.0));
        }
        assert!(obeyed > ticks(12.0), "{wanted}: {obeyed}, where chance is 360");
    }
}

#[test]
fn its_eyes_see_what_is_in_the_fan_and_nothing_else() {
    let mut game = played(&launch(&[("foods", "0")]), 1, 0.0);
    let creature = Creature {
        position: vec2(SIZE.x - 200.0, 1000.0),
        heading: Vec2::X,
        ..game.seats[0].creature
    };
    // 1 degree right, the same but farther, 29 left, 31 right, behind, and out of range.
    let foods =
        [(1.0, 100.0), (2.0, 150.0), (-29.0, 50.0), (31.0, 50.0), (180.0, 20.0), (10.0, 301.0)];
    game.field.foods = foods
        .map(|(degrees, far)| creature.position + Vec2::from_angle(f32::to_radians(degrees)) * far)
        .into();
    let (sight, mut wanted) = (Sight::of(&game.field, &creature), [RANGE; SECTORS]);
    (wanted[0], wanted[8]) = (50.0, 100.0);
    assert_eq!(sight.0[0].map(f32::round), wanted);
    // 200 / cos(28.125 degrees), and 200 / cos(1.875 degrees).
    assert_eq!([0, 7, 15].map(|sector| sight.0[1][sector].round()), [227.0, 200.0, 227.0]);
}

#[test]
fn saved_weights_reload_to_the_same_behaviour_until_they_are_wiped() {
    let mut trained = played(&launch(&[("poisons", "40")]), 1, 300.0);
    let (text, weights) = (trained.creation().unwrap(), trained.learner().brain.weights().clone());
    let mut launch =
        load(&format!("\u{feff}{}", text.replace('\n', "\r\n").replace("wall", "WALL"))).unwrap();
    let mut reloaded = played(&launch, 2, 0.0);
    assert_eq!(reloaded.learner().brain.weights(), &weights);

    let mut copied = played(&super::tests::launch(&[]), 2, 0.0);
    copied.learner().brain = crate::ai::learn::ActorCritic::from_weights(weights);
    [&mut reloaded, &mut copied].into_iter().for_each(|game| play(game, 60.0));
    assert!(reloaded.hash() == copied.hash() && reloaded.seats[0].eaten > 30);

    launch.resets += 1;
    reloaded.retune(&launch.setup(2, 0));
    assert!(
        reloaded.learner().brain == blank() && played(&launch, 2, 0.0).learner().brain == blank()
    );
}

#[test]
fn a_damaged_or_mismatched_file_is_refused_with_its_place() {
    let text = played(&launch(&[]), 1, 0.0).creation().unwrap();
    let row = format!("  {:?},\n", [0.0; 16]);
    for (old, new, error) in [
        (&*row, "", "saved:14:8: `food` needs 6 rows, not 5"),
        ("[0.0, ", "[", "saved:15:3: `food` needs 16 numbers in a row, not 15"),
        ("[0.0", "[nan", "saved:15:4: `nan` is not a finite number"),
        ("[0.0", "[1e39", "saved:15:4: a weight must be from -1000 to 1000"),
        ("wall =", "wal =", "saved:22:1: unknown key `wal`; did you mean `wall`?"),
        ("format = 1", "format = 2", "saved:1:10: this file has format 2"),
        ("\"forager\"", "\"agar\"", "saved:13:2: unknown key `weights`"),
    ] {
        let found = load(&text.replacen(old, new, 1)).err().unwrap();
        assert!(found.starts_with(error), "{found}");
    }
    let weights = text.find("[weights]").unwrap() + 1;
    assert!((weights..text.len() - 1).step_by(7).all(|end| load(&text[..end]).is_err()));
}
