//! A press, a key or a move of the mouse does what was meant by it.

use super::boards::{metric, playing};
use super::keeping::{at_the_initials, stored_initials};
use super::*;
use KeyCode::*;
use tempfile::TempDir;

#[test]
fn the_mouse_chooses_a_tile_by_resting_on_it_and_never_by_passing_over() {
    for scene in scenes::ALL {
        let mut cabinet = Cabinet::new(None);
        let [tile, footer] =
            [scene.tagline, "How it works"].map(|words| cabinet.find(words).unwrap());
        let mut glide = |from: Vec2, to: Vec2| {
            for step in 1..=20 {
                cabinet.send(Event::Pointer(from.lerp(to, step as f32 / 20.0)));
                cabinet.wait(0.1);
            }
            cabinet.wait(0.5);
        };
        glide(vec2(800.0, 100.0), tile.center());
        glide(tile.center(), footer.center());
        cabinet.tap(Button::Mouse(MouseButton::Left));
        assert_eq!(
            (&*cabinet.screen(), cabinet.app.screen.launch().scene.name),
            ("guide", scene.name)
        );
    }
}

#[test]
fn backspace_takes_back_the_last_initial() {
    for (keys, wanted) in [
        (&[J, O, E, Backspace, N][..], "JON"),
        (&[J, X, Backspace, O, E], "JOE"),
        (&[A, B, C, Backspace, Backspace, Backspace, Backspace, W, A, S], "WAS"),
    ] {
        let folder = TempDir::new().unwrap();
        let mut cabinet = at_the_initials(&folder);
        cabinet.wait(1.0);
        assert!(cabinet.shows("Backspace Erase") && !cabinet.shows("WASD"));
        cabinet.keys(keys);
        cabinet.keys(&[Enter]);
        assert_eq!((&*cabinet.screen(), &*stored_initials(&folder)), ("results", wanted));
    }
}

#[test]
fn a_player_who_is_still_tapping_neither_gives_initials_nor_skips_the_result() {
    let tap_for_seconds = |cabinet: &mut Cabinet, seconds: u32| {
        for _ in 0..4 * seconds {
            cabinet.keys(&[Space]);
            cabinet.wait(0.23);
        }
    };
    let folder = TempDir::new().unwrap();
    let mut cabinet = at_the_initials(&folder);
    tap_for_seconds(&mut cabinet, 10);
    assert_eq!((&*cabinet.screen(), &*stored_initials(&folder)), ("initials", "---"));

    let mut practice = Cabinet::with(&[("round_seconds", "5")], 1);
    tap_for_seconds(&mut practice, 9);
    assert_eq!(practice.screen(), "results");
}

#[test]
fn a_click_beside_the_map_paints_nothing() {
    let mut cabinet = playing("paths", "lab");
    for at in [vec2(3.0, 450.0), vec2(800.0, 3.0), vec2(1597.0, 450.0)] {
        cabinet.click_at(at);
        cabinet.wait(0.1);
    }
    assert_eq!(metric(&cabinet, "edits"), 0.0);
    cabinet.click_at(vec2(500.0, 400.0));
    cabinet.wait(0.1);
    assert_eq!(metric(&cabinet, "edits"), 1.0);
}

#[test]
fn a_links_parameters_end_at_the_menu_in_every_scene() {
    use crate::common::params::Kind;
    for scene in scenes::ALL {
        let mut tunable =
            scene.params().iter().filter(|param| param.kind == Kind::Number && !param.is_view_only);
        let param = tunable.find(|param| param.min != param.default).unwrap();
        let query = format!("scene={}&{}={}", scene.name, param.name, param.min);
        let mut cabinet = Cabinet::at(Start::parse(&query).0, Store::default());
        assert!(cabinet.stage().is_practice(), "{query}");
        cabinet.keys(&[Escape, Enter]);
        assert!(cabinet.stage().launch.scene.name == scene.name && !cabinet.stage().is_practice());
    }
}
