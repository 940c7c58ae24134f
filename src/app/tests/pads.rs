//! Real kinds of pad, from gilrs's events inwards.

use super::*;
use crate::platform::pads;
use crate::platform::pads::devices::{Device, Gamepads, LISTED_PADS};
use crate::platform::pads::rig::{ABS_HAT0X, ABS_HAT0Y, BTN_SOUTH, BTN_TRIGGER, Rig};
use crate::platform::pads::{LAYOUTS_FILE, Origin, rig};
use tempfile::TempDir;

struct Bench {
    cabinet: Cabinet,
    rig: Rig,
    library: Gamepads<Rig>,
    now: f64,
}

impl Bench {
    fn new(devices: &[Device], folder: &TempDir) -> Self {
        let cabinet = Cabinet::at(Start::Menu, Store::at(folder.path()));
        let rig = Rig::default();
        let library = Gamepads::with(Some(rig.clone()));
        let mut bench = Self { cabinet, rig, library, now: 0.0 };
        bench.rig.plug_in(devices);
        bench.pass(0.0);
        bench
    }

    fn pass(&mut self, seconds: f32) {
        for (pad, event) in self.library.poll(self.now) {
            self.cabinet.app.handle_pad(pad, event);
        }
        self.cabinet.wait(seconds);
        self.now += f64::from(seconds);
    }

    fn hold(&mut self, button: u16, seconds: f32) {
        self.rig.key(0, button, true);
        self.pass(seconds);
        self.rig.key(0, button, false);
        self.pass(0.3);
    }

    fn press(&mut self, button: u16) {
        self.hold(button, 0.1);
    }

    fn sweep(&mut self, axis: u16, values: &[i32]) {
        for &value in values {
            self.rig.axis(0, axis, value);
            self.pass(0.05);
        }
        self.pass(0.3);
    }

    /// What the arcade takes to be down, with an axis at this value.
    fn down_at(&mut self, axis: u16, value: i32) -> Vec<PadButton> {
        self.sweep(axis, &[value]);
        self.pad().state.down.clone()
    }

    fn pad(&self) -> &pads::Pad {
        &self.cabinet.app.shared.pads.plugged[&0]
    }
}

#[test]
fn an_unlisted_arcade_encoder_plays_at_once_and_its_buttons_can_be_rebound() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[rig::dragonrise()], &folder);
    assert!(bench.cabinet.shows("Controller test"));
    for (button, screen) in [(0, "intro"), (0, "play"), (3, "xray"), (3, "play")] {
        bench.press(BTN_TRIGGER + button);
        assert_eq!(bench.cabinet.screen(), screen);
    }
    bench.sweep(0, &[255]);
    assert!(bench.cabinet.player().velocity.x > 50.0);
    bench.cabinet.app.shared.binding = Some(4);
    bench.press(BTN_TRIGGER + 7);
    assert_eq!(bench.cabinet.app.shared.settings.bindings.names(4)[1], Some("RT"));
}

#[test]
fn a_d_pad_of_half_axes_gives_all_four_directions() {
    use PadButton::*;
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[rig::nes30()], &folder);
    for (axis, lower, upper) in [(1, Up, Down), (0, Left, Right)] {
        let downs = [0, 127, 255, 128].map(|value| bench.down_at(axis, value));
        assert_eq!(downs, [vec![lower], vec![], vec![upper], vec![]]);
    }
}

#[test]
fn a_listed_pad_has_its_hat_and_triggers_and_only_one_dead_zone() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[rig::xbox()], &folder);
    assert_eq!(
        [bench.down_at(ABS_HAT0Y, -1), bench.down_at(ABS_HAT0Y, 0)],
        [vec![PadButton::Up], vec![]]
    );
    let downs =
        [20, 200, 155, 100].map(|value| bench.down_at(2, value) == [PadButton::LeftTrigger]);
    assert_eq!(downs, [false, true, true, false]);
    bench.sweep(1, &[-9830]);
    // Three tenths of the way up is an eighth of the way from a dead zone of two tenths to the rim.
    assert!(bench.cabinet.app.shared.controls.movement(0).distance(vec2(0.0, -0.125)) < 1e-3);
}

#[test]
fn an_unlisted_pad_follows_its_drivers_names() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[Device { guid: "f".repeat(32), ..rig::xbox() }], &folder);
    bench.press(BTN_SOUTH + 11);
    assert_eq!((bench.pad().origin, &*bench.cabinet.screen()), (Origin::Known, "options"));
}

#[test]
fn an_organisers_line_corrects_a_listed_pad_and_a_bad_line_is_named_and_spoils_no_other() {
    let folder = TempDir::new().unwrap();
    let guid = rig::xbox().guid;
    let with_checksum = rig::xbox().guid.replacen("03000000", "0300B881", 1);
    let text = format!(
        "\u{feff}# Ours\r\n{with_checksum},Swapped, a:b1, b:b0,platform:Linux,\r\n\
         {guid},Elsewhere,a:b2,platform:Windows,\r\n{guid},Slip,a:B 3,\r\n"
    );
    std::fs::write(folder.path().join(LAYOUTS_FILE), text).unwrap();
    let mut bench = Bench::new(&[rig::xbox()], &folder);
    assert!(
        bench.cabinet.app.status().contains("gamecontrollerdb.txt:4:39: `a:B 3` should be like")
    );
    bench.press(BTN_SOUTH);
    assert_eq!(bench.cabinet.screen(), "menu");
    bench.press(BTN_SOUTH + 1);
    assert_eq!(bench.cabinet.screen(), "intro");
}

#[test]
fn every_line_of_the_built_in_list_and_of_the_stored_sample_can_be_read() {
    let sample = include_str!("../../../tests/stored/1/gamecontrollerdb.txt");
    for text in [LISTED_PADS, sample] {
        assert_eq!(pads::mistakes(&Source::decode("f", text.as_bytes()).unwrap()), []);
    }
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(LAYOUTS_FILE), sample).unwrap();
    let mut bench = Bench::new(&[rig::dragonrise()], &folder);
    assert_eq!(
        [255, 0].map(|value| bench.down_at(2, value)),
        [vec![], vec![PadButton::RightTrigger]]
    );
    bench.sweep(1, &[255]);
    assert_eq!(bench.pad().state.sticks[0], Vec2::NEG_Y);
}

#[test]
fn two_pads_that_are_plugged_in_at_once_are_both_found_and_the_first_keeps_its_number() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[rig::dragonrise(), rig::dragonrise()], &folder);
    bench.rig.key(0, BTN_TRIGGER + 10, true);
    bench.pass(0.6);
    bench.pass(0.0);
    bench.rig.key(0, BTN_TRIGGER + 10, false);
    bench.rig.key(1, BTN_TRIGGER + 11, true);
    bench.pass(0.0);
    let pads = bench.cabinet.app.shared.pads.plugged.values();
    let down: Vec<_> =
        pads.map(|pad| pad.reading.buttons.iter().position(|&is_down| is_down)).collect();
    assert_eq!(down, [None, Some(11)]);
}

#[test]
fn an_encoder_that_is_wired_anyhow_is_mapped_by_itself_and_stays_mapped() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(LAYOUTS_FILE), "# Mine").unwrap();
    let mut bench = Bench::new(&[rig::dragonrise()], &folder);
    use KeyCode::*;
    bench.cabinet.keys(&[Escape, Enter, Up, Up, Up, Enter]);
    bench.press(BTN_TRIGGER + 1);
    bench.pass(10.0);
    assert!(bench.cabinet.shows("Not known") && bench.cabinet.screen() == "pad_test");
    bench.cabinet.assert_legible();

    let a = BTN_TRIGGER + 7;
    bench.hold(a, 2.0);
    for button in [7, 11] {
        bench.press(BTN_TRIGGER + button);
    }
    // That was a slip, so it goes back.
    bench.cabinet.keys(&[Backspace]);
    for button in [6, 5, 4, 7, 7, 0, 1, 7] {
        // These encoders have an axis that is wired to nothing, and trembles.
        bench.rig.axis(0, 2, 120 + i32::from(button));
        bench.press(BTN_TRIGGER + button);
    }
    assert!(bench.cabinet.shows("right trigger"));
    bench.cabinet.assert_legible();
    bench.sweep(5, &[10, 70, 128, 200, 255, 255, 255, 255, 255, 255, 255, 130, 0]);
    // The stick has been mounted a quarter turn out.
    for (axis, end) in [(0, 255), (0, 0), (1, 0), (1, 255)] {
        bench.sweep(axis, &[end, 127]);
    }
    for (axis, end) in [(ABS_HAT0Y, -1), (ABS_HAT0Y, 1), (ABS_HAT0X, -1), (ABS_HAT0X, 1)] {
        bench.sweep(axis, &[end, 0]);
    }
    bench.press(a);
    assert!(bench.cabinet.shows("The pad is mapped"));
    bench.hold(BTN_TRIGGER + 6, 2.0);
    assert_eq!(bench.cabinet.screen(), "settings");
    assert_eq!(
        std::fs::read_to_string(folder.path().join(LAYOUTS_FILE)).unwrap(),
        "# Mine\n03000000790000000600000010010000,DragonRise Inc. USB Joystick,a:b7,b:b6,x:b5,y:b4,\
         back:b0,start:b1,righttrigger:a4,-lefty:+a0,+lefty:-a0,-leftx:-a1,+leftx:+a1,\
         dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,platform:Linux,\n"
    );

    let mut next_day = Bench::new(&[rig::dragonrise()], &folder);
    next_day.press(a);
    next_day.press(a);
    next_day.sweep(0, &[255]);
    assert!(next_day.cabinet.player().velocity.y < -50.0);
}

#[test]
fn a_mapping_that_is_given_up_or_is_all_skips_changes_nothing() {
    use KeyCode::*;
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::new(&[rig::xbox()], &folder);
    bench.cabinet.keys(&[Escape, Enter, Up, Up, Up, Enter, Enter]);
    bench.press(BTN_SOUTH + 1);
    bench.cabinet.keys(&[Escape]);
    assert!(bench.cabinet.shows("Nothing was changed"));
    bench.cabinet.keys(&[Enter; 14]);
    assert!(bench.cabinet.shows("Every control was skipped"));
    assert!(bench.pad().origin == Origin::Known && !folder.path().join(LAYOUTS_FILE).exists());
}
