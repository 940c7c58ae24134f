//! A day at an event: visitors who press at random, and pads that come and go.

use super::*;
use crate::sim::Random;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

struct Day {
    cabinet: Cabinet,
    rng: Random,
    frames: u32,
    scenes: BTreeSet<&'static str>,
    screens: BTreeSet<String>,
}

impl Day {
    fn new(store: Store) -> Self {
        let mut cabinet =
            super::cabinet::kiosk(&[("idle_seconds", "10"), ("round_seconds", "15")], store);
        cabinet.app.shared.ladder_pace = crate::app::workshop::Pace::Slices;
        Self {
            cabinet,
            rng: Random::seed_from_u64(1),
            frames: 0,
            scenes: BTreeSet::new(),
            screens: BTreeSet::new(),
        }
    }

    /// A tenth of a second, with all that the window would take.
    fn frame(&mut self) {
        let Cabinet { app, canvas, pixels } = &mut self.cabinet;
        canvas.begin(*pixels);
        app.update(0.1, canvas);
        app.draw(canvas);
        app.take_sounds();
        app.shared.rumble.clear();
        assert!(
            !app.shared.quit && app.shared.download.is_none() && app.shared.clipboard.is_none()
        );
        self.scenes.insert(app.screen.launch().scene.name);
        self.screens.insert(self.cabinet.screen());
        self.frames += 1;
    }

    fn tap(&mut self, button: Button) {
        self.cabinet.send(Event::Pressed(button));
        self.frame();
        self.cabinet.send(Event::Released(button));
    }

    fn fidget(&mut self, is_wild: bool) {
        use KeyCode as K;
        use PadButton::*;
        let pads = [A, A, A, Up, Down, Left, Right, B, X, Y, LeftBumper, RightBumper, Menu, View];
        let keys = [
            K::Enter,
            K::Space,
            K::W,
            K::Right,
            K::Z,
            K::T,
            K::G,
            K::B,
            K::Equal,
            K::Minus,
            K::F,
            K::Escape,
            K::F12,
        ];
        let mut pick = |count: usize| self.rng.random_range(0..count as u32) as usize;
        let pad = pick(5);
        let kind = pick(if is_wild { 12 } else { 8 });
        let button = pads[pick(if is_wild { pads.len() } else { 3 })];
        let key = keys[pick(keys.len())];
        let place = vec2(self.rng.random(), self.rng.random());
        match kind {
            0..4 => self.cabinet.tilt(pad, (place * 2.0 - 1.0) * (kind % 2) as f32),
            4..8 => self.tap(Button::Pad(pad, button)),
            8 => self.tap(Button::Key(key)),
            9 => {
                self.cabinet.send(Event::Pointer(place * self.cabinet.pixels));
                self.tap(Button::Mouse(MouseButton::Left));
            }
            _ => self
                .cabinet
                .send([Event::PadConnected { pad }, Event::PadDisconnected { pad }][kind - 10]),
        }
        self.frame();
    }

    /// From wherever they have got to, a few presses must lead to the menu.
    fn leave(&mut self) {
        for _ in 0..20 {
            let status = self.cabinet.app.status();
            let views = ["open=cards", "open=full", "open=picker"];
            let is_at_the_bench = views.iter().any(|view| status.contains(view));
            let keys: &[_] = match &*self.cabinet.screen() {
                "menu" => return,
                "pause" => &[KeyCode::Escape, KeyCode::Escape, KeyCode::Up, KeyCode::Enter],
                "workshop" if is_at_the_bench => &[KeyCode::Escape, KeyCode::Up, KeyCode::Enter],
                _ => &[KeyCode::Escape],
            };
            for &key in keys.iter() {
                self.tap(Button::Key(key));
            }
        }
        panic!("there is no way out of {}", self.cabinet.app.status());
    }

    /// Under initials of their own, if the Workshop is open.
    fn leave_a_bot(&mut self) {
        use PadButton::*;
        let turns = vec![Down; self.rng.random_range(1..30u32) as usize];
        for button in [&[Menu, Down, A][..], &turns, &[Menu]].concat() {
            self.tap(Button::Pad(0, button));
        }
    }

    /// Half of them then walk off, and the kiosk must find its own way back.
    fn visit(&mut self) {
        let is_wild = self.rng.random_bool(0.6);
        if self.rng.random_bool(0.2) {
            self.tap(Button::Key(KeyCode::Enter));
            self.leave();
            self.tap(Button::Key(KeyCode::B));
            if self.rng.random() {
                self.leave_a_bot();
            }
        }
        for _ in 0..self.rng.random_range(20..200u32) {
            self.fidget(is_wild);
        }
        for pad in 0..5 {
            self.cabinet.tilt(pad, Vec2::ZERO);
        }
        if self.rng.random() {
            self.leave();
        }
        let deadline = self.frames + 205;
        while self.cabinet.screen() != "attract" {
            assert!(self.frames < deadline, "it is stuck in {}", self.cabinet.app.status());
            self.frame();
        }
        for _ in 0..self.rng.random_range(0..100u32) {
            self.frame();
        }
    }

    fn run(&mut self, minutes: u32) {
        let end = self.frames + 600 * minutes;
        while self.frames < end {
            self.visit();
        }
    }
}

/// In twelve parts of so many minutes. Memory is what the allocator has given this thread.
fn soak(minutes: u32) -> Day {
    let folder = tempfile::TempDir::new().unwrap();
    let mut day = None;
    let mut held = 0;
    let mut first_peak = None;
    for part in 1..=12 {
        let counted = allocation_counter::measure(|| {
            day.get_or_insert_with(|| Day::new(Store::at(folder.path()))).run(minutes)
        });
        let peak = held + counted.bytes_max as i64;
        held += counted.bytes_current;
        first_peak = first_peak.or(Some(peak));
        println!(
            "part {part}: {:.1} MB at most, and {:.1} MB at its end",
            peak as f64 / 1e6,
            held as f64 / 1e6
        );
    }
    let day = day.unwrap();
    println!(
        "{} seconds, wins {:?}, screens {:?}",
        day.frames / 10,
        day.cabinet.app.shared.scores.wins(),
        day.screens
    );
    assert!(held * 10 <= first_peak.unwrap() * 11);
    assert_eq!(day.scenes.len(), scenes::ALL.len());
    let shelf = &day.cabinet.app.shared.shelf;
    let left = scenes::ALL.iter().map(|scene| shelf.visitors(scene).len()).max().unwrap();
    assert!((1..=30).contains(&left), "{left} bots have been left in one scene");
    day
}

#[test]
fn a_quarter_of_an_hour_has_no_panic_no_dead_end_and_no_leak() {
    assert!(soak(1).screens.len() >= 12);
}

#[test]
#[ignore = "takes long; docs/figures.md has its command"]
fn twelve_hours_too() {
    assert_eq!(soak(60).screens.len(), 19);
}
