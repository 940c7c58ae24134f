//! Drives the whole arcade from device events inwards, and reads its screen.

mod boards;
mod cabinet;
mod defeats;
mod fingers;
mod flight;
mod fuzz;
mod honesty;
mod intents;
mod keeping;
mod keyboards;
#[cfg(target_os = "linux")]
mod pads;
mod players;
mod programs;
mod replays;
mod screens;
mod soak;
mod tutorial;
mod walk;
mod what_if;
mod workshop;

use super::*;
use crate::app::drafts::Drafts;
use crate::gfx::Rect;
use crate::platform::{Button, Event, KeyCode, MouseButton, PadButton};
use crate::scenes::Scene;
use crate::sim::{Agent, DT};
use glam::{Vec2, vec2};

struct Cabinet {
    app: App,
    canvas: Canvas,
    pixels: Vec2,
}

impl Cabinet {
    fn new(start: Option<(Launch, usize)>) -> Self {
        let link = start.map(|(launch, players)| Link {
            launch,
            seed: None,
            watch: players == 0,
            xray: false,
            moment: Default::default(),
        });
        Self::at(link.map_or(Start::Menu, |link| Start::Round(link.into())), Store::default())
    }

    fn at(start: Start, store: Store) -> Self {
        let mut cabinet = Self {
            app: App::new(start, 1, store),
            canvas: Canvas::new(),
            pixels: vec2(1600.0, 900.0),
        };
        cabinet.wait(0.0);
        cabinet
    }

    /// At the intro card of the first scene.
    fn with(settings: &[(&str, &str)], players: usize) -> Self {
        let mut launch = Launch::new(scenes::ALL[0]);
        for (name, value) in settings.iter() {
            launch.set(name, value).unwrap();
        }
        Self::new(Some((launch, players)))
    }

    /// In a round of a shipped level, with a store that outlasts it.
    fn in_round(scene: &str, level: &str, folder: &tempfile::TempDir) -> Self {
        let query = format!("scene={scene}&level={level}");
        let mut cabinet = Self::at(Start::parse(&query).0, Store::at(folder.path()));
        cabinet.keys(&[KeyCode::Space]);
        cabinet
    }

    fn drop_file(&mut self, name: &str, text: &str) {
        let source = Source::decode(name, text.as_bytes());
        self.app.receive(crate::platform::Delivery::File(name.into(), source));
        self.wait(0.0);
    }

    fn wait_for_the_results(&mut self) {
        while !self.is_over() {
            self.wait(5.0);
        }
        self.wait(2.0);
    }

    fn wait(&mut self, seconds: f32) {
        self.app.begin(&mut self.canvas, self.pixels, 1.0);
        for _ in 0..crate::sim::ticks(seconds).max(1) {
            self.app.update(DT, &self.canvas);
        }
        self.app.draw(&mut self.canvas);
    }

    fn send(&mut self, event: Event) {
        self.app.handle(event);
    }

    fn tap(&mut self, button: Button) {
        self.send(Event::Pressed(button));
        self.send(Event::Released(button));
        self.wait(0.0);
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            // On a US keyboard, a letter or a digit types its own name.
            let name = controls::bindings::name_of(controls::bindings::KEYS, key);
            let letters = name.filter(|name| name.len() == 1).into_iter().flat_map(str::chars);
            for letter in letters {
                self.send(Event::Typed(letter));
            }
            self.tap(Button::Key(key));
        }
    }

    fn pad(&mut self, buttons: &[PadButton]) {
        for &button in buttons.iter() {
            self.tap(Button::Pad(0, button));
        }
    }

    fn tilt(&mut self, pad: usize, stick: Vec2) {
        self.send(Event::Sticks { pad, sticks: [stick, Vec2::ZERO] });
    }

    fn find(&self, words: &str) -> Option<Rect> {
        self.canvas.printed.iter().rfind(|(_, text)| text == words).map(|&(area, _)| area)
    }

    fn click_at(&mut self, at: Vec2) {
        self.send(Event::Pointer(at * self.canvas.scale()));
        self.tap(Button::Mouse(MouseButton::Left));
    }

    fn click(&mut self, words: &str) {
        self.click_at(
            self.find(words).unwrap_or_else(|| panic!("no `{words}` on screen")).center(),
        );
    }

    fn screen(&self) -> String {
        self.app.status().split(' ').next().unwrap().to_owned()
    }

    fn is_over(&self) -> bool {
        ["initials", "results"].contains(&&*self.screen())
    }

    fn stage(&self) -> &stage::Stage {
        let Screen::Play(play) = &self.app.screen else { panic!("not playing") };
        &play.stage
    }

    fn player(&self) -> Agent {
        self.stage().player().unwrap()
    }

    fn tick(&self) -> u32 {
        self.stage().sim().tick()
    }

    fn subject(&self) -> Agent {
        self.stage().agent(self.stage().framing.subject.unwrap()).unwrap()
    }

    fn shows(&self, words: &str) -> bool {
        let printed: Vec<_> = self.canvas.printed.iter().map(|(_, text)| text.as_str()).collect();
        printed.join(" ").contains(words)
    }

    /// Pushes a direction for some seconds, by keys or by the stick.
    fn push(&mut self, key: KeyCode, pad: bool, seconds: f32) {
        let ways = [KeyCode::Right, KeyCode::Down, KeyCode::Left, KeyCode::Up];
        let way = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            [ways.iter().position(|&k| k == key).unwrap()];
        if pad {
            self.tilt(0, way)
        } else {
            self.send(Event::Pressed(Button::Key(key)))
        }
        self.wait(seconds);
        if pad {
            self.tilt(0, Vec2::ZERO)
        } else {
            self.send(Event::Released(Button::Key(key)))
        }
        self.wait(0.0);
    }

    fn assert_legible(&self) {
        let printed = &self.canvas.printed;
        let status = self.app.status();
        assert!(printed.len() > 3, "{status}");
        for (index, (rect, text)) in printed.iter().enumerate() {
            let bounds = self.canvas.bounds();
            assert!(
                bounds.contains(rect.point()) && bounds.contains(rect.point() + rect.size()),
                "{status}: `{text}` is cut off"
            );
            let clash = printed[..index]
                .iter()
                .find(|(other, _)| rect.w > 0.0 && other.w > 0.0 && other.overlaps(rect));
            assert!(clash.is_none(), "{status} at {}: `{text}` overlaps {clash:?}", self.pixels);
        }
    }
}

const ALONE: [(&str, &str); 4] =
    [("fsm", "0"), ("tree", "0"), ("influence", "0"), ("drifters", "0")];
