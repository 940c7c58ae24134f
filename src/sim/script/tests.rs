use super::*;
use crate::files::text::Source;
use crate::sim::input::Stick;
use glam::Vec2;

fn parse(text: &str) -> Result<Script, String> {
    Script::parse(&Source::decode("f", text.as_bytes()).unwrap(), &[]).map_err(|e| e.to_string())
}

#[test]
fn a_change_holds_until_the_same_players_next() {
    let script = parse("# start\n\n5 1 1 0 A # go\n9 1 0 0\n7 3 0 -1 -1 0 b a").unwrap();
    let right = Intent { movement: Stick::new(Vec2::X), a: true, ..Intent::default() };
    let first = [4, 5, 8, 9].map(|tick| script.at(tick).players[0]);
    assert_eq!(first, [Intent::default(), right, right, Intent::default()]);
    let third = script.at(99).players[2];
    assert_eq!((third.movement.get(), third.aim.get()), (Vec2::NEG_Y, Vec2::NEG_X));
    assert_eq!((third.a, third.b, script.players()), (true, true, 3));
}

#[test]
fn every_position_of_a_stick_comes_back_from_its_text() {
    for n in 0..20_000 {
        let pushed = Stick::new(Vec2::from_angle(n as f32 * 0.37) * (1.2 - (n % 7) as f32 * 0.2));
        assert_eq!(parse(&format!("0 1 {pushed}")).unwrap().at(0).players[0].movement, pushed);
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (line, cause) in [
        ("9 1 0", "too few values"),
        ("-1 1 0 0", "the tick must be a whole number from 0, not `-1`"),
        ("9 0 0 0", "the player must be from 1 to 4, not `0`"),
        ("9 5 0 0", "the player must be from 1 to 4, not `5`"),
        ("9 1 1.5 0", "an axis must be a number from -1 to 1, not `1.5`"),
        ("9 1 0 0 NaN 0", "an axis must be a number from -1 to 1, not `nan`"),
        ("9 1 0 0 1", "unexpected `1`"),
        ("9 1 0 0 0 0 a b c", "unexpected `c`"),
        ("9 set speed", "`set` takes KEY=VALUE"),
        ("9 2 0 0 at 1 1", "unexpected `at`"),
        ("4 1 0 0", "tick 4 follows tick 5"),
        ("9 2 1 0\nplayers 1", "this line is for player 2, but the script says `players 1`"),
    ] {
        let error = parse(&format!("5 1 0 0\n{line}")).unwrap_err();
        assert!(error.starts_with(&format!("f:2: {cause}")), "{error}");
    }
}
