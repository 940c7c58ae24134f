//! Drawing a track, and saving and loading it with a champion.

use super::{launch, play_to, watched};
use crate::launch::Work;
use crate::scenes::racers::game::Racers;
use crate::scenes::racers::population::Transfer;
use crate::scenes::racers::track::Flaw;
use crate::sim::cursor::BOARD;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim};
use glam::{Vec2, vec2};

const STORED: &str = include_str!("../../../../tests/stored/1/champion.toml");

fn started_from(text: &str, seed: u64) -> Round<Racers> {
    let mut launch = launch(&[]);
    launch.work = Some(Work::read("saved", text).unwrap());
    Round::new(&launch.setup(seed, 0))
}

/// Drags a mouse round an oval for so many radians, and lets go.
fn drawn(radians: f32) -> Round<Racers> {
    let mut launch = launch(&[]);
    launch.choose_level("draw").unwrap();
    let mut round = Round::new(&launch.setup(1, 1));
    for step in 0..=101 {
        let place =
            BOARD / 2.0 + Vec2::from_angle(radians * step as f32 / 100.0) * vec2(500.0, 220.0);
        let mut input = Input { pointer: Some(place.as_ivec2()), ..Input::default() };
        input.players[0].a = step <= 100;
        round.step(&input, &mut Output::default());
    }
    round
}

#[test]
fn a_loop_becomes_the_track_whether_it_falls_short_or_runs_on_and_is_saved_exactly() {
    for radians in [5.6, 6.3, 7.5] {
        let round = drawn(radians);
        let course = &round.game.course;
        assert!(course.is_drawn && (course.track.length - 2350.0).abs() < 60.0, "{radians}");
        assert_eq!(started_from(&round.creation().unwrap(), 9).game.course.track, course.track);
    }
}

#[test]
fn a_drawn_track_keeps_its_draft_when_the_cars_leave_it_and_track_0_goes_back_to_it() {
    let mut round = drawn(6.3);
    let outline = round.game.course.outline.clone();
    let mut tune = |track, grip| {
        let mut launch = launch(&[]);
        launch.choose_level("draw").unwrap();
        launch.set("track", track).unwrap();
        launch.set("grip", grip).unwrap();
        round.retune(&launch.setup(1, 1));
        (round.game.course.outline == outline, round.revision().restarts)
    };
    assert_eq!(tune("0", "50"), (true, 0));
    assert_eq!(tune("1", "50"), (false, 1));
    assert_eq!(tune("2", "50"), (false, 1));
    assert_eq!(tune("0", "50"), (true, 1));
}

#[test]
fn a_short_stroke_leaves_the_track_as_it_was_and_says_why() {
    let game = drawn(0.3).game;
    assert!(!game.course.is_drawn && game.pen.unwrap().refusal == Some(Flaw::TooShort));
}

#[test]
fn a_saved_champion_drives_the_very_same_lap() {
    let bred = watched(&launch(&[]), 1, 12);
    let mut loaded = started_from(&bred.creation().unwrap(), 1);
    play_to(&mut loaded, 1, &Input::default());
    let lap_seconds = bred.game.population.champion.lap_seconds;
    assert_eq!(loaded.game.population.transfer, Transfer::Tried { share: 1.0, lap_seconds });
}

#[test]
fn a_champion_and_a_track_of_format_1_open_whole_and_it_still_laps_that() {
    let mut round = started_from(STORED, 1);
    assert_eq!(round.creation().unwrap(), STORED.replace('\r', ""));
    play_to(&mut round, 1, &Input::default());
    assert_eq!(round.report().metric("transfer_share"), Some(1.0));
}

#[test]
fn each_mistake_in_a_file_is_named_with_its_place() {
    for (body, error) in [
        ("outline = [[0, 0]]", "f:4:11: `outline` needs from 3 to 500 points, not 1"),
        (
            "outline = [[0, 0], [9, 9], [0, 641]]",
            "f:4:28: a point must be on the board, from [0, 0] to [1408, 640]",
        ),
        ("outline = [[0, 0], [9, 9], [0, 9]]", "f:4:11: the loop is too small for a road"),
        ("[weights]\nhidden = [[1]]", "f:5:10: `hidden` needs 6 rows, not 1"),
    ] {
        let text = format!("format = 1\nscene = 'racers'\nname = 'x'\n{body}");
        assert_eq!(Work::read("f", &text).unwrap_err().to_string(), error);
    }
}
