//! Every screen, by a pad alone and by the keyboard alone.

use super::*;

fn walk(is_pad: bool) {
    use KeyCode as K;
    use PadButton as P;
    let buttons = [
        ("yes", P::A, K::Enter),
        ("no", P::B, K::F),
        ("take", P::X, K::T),
        ("xray", P::Y, K::Tab),
        ("pause", P::Menu, K::Escape),
        ("rewind", P::View, K::R),
        ("lb", P::LeftBumper, K::Q),
        ("rb", P::RightBumper, K::E),
        ("up", P::Up, K::Up),
        ("down", P::Down, K::Down),
        ("right", P::Right, K::Right),
    ];
    let mut cabinet = Cabinet::new(None);
    for (presses, screen) in [
        ("pause", "options"),
        ("yes", "settings"),
        ("up up yes", "controls"),
        ("no no", "menu"),
        ("xray", "guide"),
        ("no rewind", "contest"),
        ("no lb", "scores"),
        ("no rb yes", "tour"),
        ("pause pause down yes", "attract"),
        ("yes", "intro"),
        ("yes", "play"),
        ("half up half", "initials"),
        ("down right up right yes", "results"),
        ("rewind", "replay"),
        ("rewind", "results"),
        ("right right right yes", "menu"),
        ("yes yes xray", "xray"),
        ("yes", "frozen"),
        ("xray rewind", "rewind"),
        ("rewind take", "driving"),
        ("take pause", "pause"),
        ("down yes", "tune"),
        ("no pause down down yes", "workshop"),
        ("no up up yes", "settings"),
        ("no up up up up up up yes", "contest"),
        ("no no pause up yes", "menu"),
        ("take", "play"),
    ] {
        for word in presses.split(' ') {
            match buttons.iter().find(|(name, ..)| *name == word) {
                Some(&(_, pad, key)) => {
                    cabinet.tap(if is_pad { Button::Pad(0, pad) } else { Button::Key(key) })
                }
                None => cabinet.wait(91.0),
            }
        }
        if screen == "results" {
            cabinet.wait(1.0);
        }
        assert_eq!(cabinet.screen(), screen, "after {presses}");
        cabinet.assert_legible();
    }
    assert_eq!(cabinet.app.shared.scores.best_today("agar").unwrap().initials, "A9-");
    assert_eq!([cabinet.find("LB").is_some(), cabinet.find("Tab").is_some()], [is_pad, !is_pad]);
}

#[test]
fn a_pad_alone_reaches_every_screen() {
    walk(true);
}

#[test]
fn a_keyboard_alone_reaches_every_screen() {
    walk(false);
}

#[test]
fn a_new_binding_swaps_with_the_old_shows_in_prompts_and_is_there_next_time() {
    use KeyCode::*;
    let folder = tempfile::TempDir::new().unwrap();
    let mut cabinet = Cabinet::at(Start::Menu, Store::at(folder.path()));
    cabinet.keys(&[
        Escape, Enter, Up, Up, Enter, Down, Down, Down, Down, Down, Down, Enter, T, Enter, Escape,
    ]);
    assert_eq!(cabinet.screen(), "controls", "Esc only gave up the second binding");
    let mut cabinet = Cabinet::at(Start::Menu, Store::at(folder.path()));
    assert!(cabinet.shows("Tab Watch the bots T How it works"));
    cabinet.keys(&[T]);
    assert_eq!(cabinet.screen(), "guide");
}
