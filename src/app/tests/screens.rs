//! Menus, devices, the X-ray and the results.

use super::*;

#[test]
fn a_mouse_alone_plays_and_drags_a_slider() {
    let mut cabinet = Cabinet::new(None);
    cabinet.pixels = vec2(1024.0, 768.0);
    cabinet.wait(0.0);
    for words in ["Cell Arena", "E", "Start"] {
        cabinet.click(words);
    }
    assert_eq!(cabinet.stage().launch.level.id, "classic");
    cabinet.send(Event::Pointer(vec2(900.0, 384.0)));
    cabinet.wait(0.5);
    assert!(cabinet.player().velocity.x > 150.0);

    for words in ["Pause", "Settings"] {
        cabinet.click(words);
    }
    let slider = cabinet.find("80%").unwrap().center() + vec2(100.0, 0.0);
    cabinet.send(Event::Pointer(slider * cabinet.canvas.scale()));
    cabinet.send(Event::Pressed(Button::Mouse(MouseButton::Left)));
    cabinet.send(Event::Pointer(Vec2::ZERO));
    assert_eq!(cabinet.app.shared.settings.glow, 0.0);
}

#[test]
fn a_resting_stick_moves_nothing_and_an_idle_pad_does_not_interfere() {
    let mut cabinet = Cabinet::with(&ALONE, 1);
    cabinet.pad(&[PadButton::A]);
    cabinet.tilt(0, vec2(0.13, -0.13));
    cabinet.wait(0.5);
    assert!(cabinet.player().velocity.length() < 0.01);
    cabinet.tilt(0, vec2(0.6, -0.8));
    cabinet.tilt(1, vec2(0.02, 0.0));
    cabinet.wait(0.5);
    assert!(cabinet.player().velocity.truncate().normalize().abs_diff_eq(vec2(0.6, -0.8), 0.01));
}

#[test]
fn unplugging_the_pad_pauses_and_lets_go_and_another_can_carry_on() {
    let mut cabinet = Cabinet::with(&ALONE, 1);
    cabinet.pad(&[PadButton::A]);
    cabinet.tilt(0, Vec2::X);
    cabinet.wait(0.5);
    cabinet.send(Event::PadDisconnected { pad: 0 });
    assert_eq!(cabinet.screen(), "pause");
    cabinet.send(Event::PadConnected { pad: 0 });
    cabinet.pad(&[PadButton::A]);
    cabinet.wait(1.0);
    assert!(cabinet.screen() == "play" && cabinet.player().velocity.length() < 1.0);
}

#[test]
fn being_eaten_rumbles_the_pad_unless_that_is_off() {
    for (rumble, strength) in [(true, 1.0), (false, 0.0)] {
        let mut cabinet = Cabinet::with(&[], 1);
        cabinet.app.shared.settings.rumble = rumble;
        cabinet.pad(&[PadButton::A]);
        let eaten = (0..400).any(|_| {
            cabinet.wait(0.25);
            cabinet.find("Why did I lose?").is_some()
        });
        assert!(eaten);
        assert_eq!(
            cabinet.app.shared.rumble.iter().map(|&(_, jolt)| jolt).fold(0.0, f32::max),
            strength
        );
    }
}

#[test]
fn a_tap_between_ticks_counts_but_the_press_that_resumes_does_not() {
    let mut cabinet = Cabinet::with(&[&ALONE[..], &[("food", "3000")]].concat(), 1);
    cabinet.keys(&[KeyCode::Space]);
    cabinet.tilt(0, Vec2::X);
    cabinet.wait(5.0);
    let whole = cabinet.player().radius;
    cabinet.keys(&[KeyCode::Escape, KeyCode::Space]);
    assert!(cabinet.player().radius > whole * 0.99);
    cabinet.keys(&[KeyCode::Space]);
    assert!(cabinet.player().radius < whole * 0.75);
}

#[test]
fn x_ray_slows_freezes_steps_and_changes_bot_while_frozen() {
    let mut cabinet = Cabinet::with(&[], 1);
    let tick = |cabinet: &Cabinet| cabinet.stage().sim().tick();
    cabinet.keys(&[KeyCode::Enter, KeyCode::Tab]);
    let start = tick(&cabinet);
    cabinet.wait(1.0);
    assert_eq!(tick(&cabinet), start + 15);
    cabinet.keys(&[KeyCode::Space, KeyCode::F, KeyCode::F]);
    cabinet.wait(1.0);
    assert_eq!(tick(&cabinet), start + 17);
    let mut titles = vec!["State machine", "Behaviour tree", "Influence map"];
    for _ in 0..3 {
        cabinet.keys(&[KeyCode::E]);
        titles.retain(|title| cabinet.find(title).is_none());
    }
    assert_eq!((titles, tick(&cabinet)), (vec![], start + 17));

    let stage = cabinet.stage();
    let open = cabinet.stage().framing.subject;
    let place = |bot: &Agent| stage.view.lens().point(bot.position).unwrap();
    let clickable = |bot: &Agent| {
        bot.player.is_none() && Some(bot.id) != open && stage.framing.area.contains(place(bot))
    };
    let other = stage.sim().agents().into_iter().find(clickable).unwrap();
    cabinet.click_at(place(&other));
    assert_eq!(cabinet.stage().framing.subject, Some(other.id));
}

#[test]
fn a_stall_drops_time_and_a_backwards_clock_is_ignored() {
    let mut cabinet = Cabinet::with(&[], 0);
    let start = cabinet.stage().sim().tick();
    for seconds in [3600.0, -5.0] {
        cabinet.app.update(seconds, &cabinet.canvas);
    }
    assert!((5..=6).contains(&(cabinet.stage().sim().tick() - start)));
}

#[test]
fn results_ignore_mashing_then_offer_another_round() {
    let mut cabinet = Cabinet::with(&[("round_seconds", "5")], 1);
    cabinet.keys(&[KeyCode::Space]);
    cabinet.wait(5.1);
    cabinet.keys(&[KeyCode::Space]);
    assert_eq!(cabinet.screen(), "results");
    cabinet.wait(1.0);
    cabinet.keys(&[KeyCode::Down, KeyCode::Space]);
    assert_eq!((cabinet.screen(), cabinet.stage().seed), ("play".into(), 2));
}

#[test]
fn no_screen_has_overlapping_or_cut_off_text_at_any_size() {
    use KeyCode::*;
    for (width, height) in
        [(1024.0, 768.0), (1600.0, 900.0), (3840.0, 2160.0), (1400.0, 900.0), (844.0, 390.0)]
    {
        let mut cabinet = Cabinet::new(None);
        cabinet.pixels = vec2(width, height);
        cabinet.app.shared.settings.large_text = width == 1400.0;
        let tour = [
            Down, Up, Q, F, Tab, F, Escape, Enter, Up, Up, Enter, F, Escape, Enter, R, R, R, Enter,
            Escape, Escape, G, Up, F, R, Up, Tab, G, F, B, F, Escape, Space, T, Tab, T, Tab, Equal,
            Equal,
        ];
        for key in tour.into_iter().chain([E; 90]) {
            cabinet.keys(&[key]);
            cabinet.wait(1.0);
            cabinet.assert_legible();
        }
        cabinet.wait(100.0);
        assert_eq!(cabinet.screen(), "results");
        cabinet.assert_legible();
    }
}

#[test]
fn random_presses_never_panic_even_in_an_empty_arena() {
    use PadButton::*;
    use rand::{RngExt, SeedableRng};
    let buttons = [A, A, B, X, Y, LeftBumper, RightBumper, Menu, View, Up, Down, Left, Right];
    let rng = &mut crate::sim::Random::seed_from_u64(1);
    for (settings, players) in [(&ALONE[..], 0), (&ALONE[..], 1), (&ALONE[..3], 1), (&[][..], 1)] {
        let start = || {
            let mut cabinet =
                Cabinet::with(&[settings, &[("round_seconds", "5")]].concat(), players);
            // Until its stick has moved, a pad's D-pad steers, and opens no tool.
            cabinet.tilt(0, Vec2::X);
            cabinet.tilt(0, Vec2::ZERO);
            cabinet
        };
        let mut cabinet = start();
        let mut seen = std::collections::BTreeMap::<String, u32>::new();
        for _ in 0..1200 {
            match buttons.get(rng.random_range(0..14u32) as usize) {
                Some(&button) => cabinet.pad(&[button]),
                None => cabinet.click_at(vec2(rng.random(), rng.random()) * cabinet.canvas.size),
            }
            cabinet.wait(0.4);
            *seen.entry(cabinet.screen()).or_default() += 1;
            // The Workshop has its own test of this kind, and would soak up most of the presses.
            while cabinet.screen() == "workshop" {
                cabinet.pad(&[B]);
            }
            if cabinet.screen() == "menu" {
                cabinet = start();
            }
        }
        assert!(
            ["play", "pause", "results", "rewind", "tune"]
                .iter()
                .all(|screen| seen.contains_key(*screen)),
            "{seen:?}"
        );
    }
}
