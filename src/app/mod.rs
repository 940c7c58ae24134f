//! The arcade's screens. All of it but [`window`] runs without a display.

mod cabinet;
mod controls;
mod director;
mod drafts;
mod events;
mod lab;
mod link;
mod list;
mod menu;
mod notices;
mod options;
mod pages;
mod play;
mod playback;
mod pose;
mod scores;
mod screens;
mod settings;
mod shared;
mod sound;
mod stage;
mod storage;
#[cfg(test)]
mod tests;
mod ui;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window;
mod workshop;
mod xray;

pub use cabinet::Kiosk;
#[cfg(not(target_arch = "wasm32"))]
pub use cabinet::note_fault;
pub use link::{Link, Remarks, Start};
use screens::{Go, Screen};
use shared::Shared;

use crate::audio::Sounds;
use crate::files::text::Source;
use crate::gfx::{Canvas, Layer};
use crate::launch::Launch;
use crate::platform::IS_WEB;
use crate::platform::host::Store;
use crate::platform::watch::Watcher;
use crate::scenes;
use cabinet::{Attract, Tour};
use controls::Device;
use glam::Vec2;
use menu::Menu;
use notices::Notices;
use pages::Page;
use play::Play;
use settings::{Governor, Settings};
use storage::Storage;
use ui::{Spots, Ui};
use workshop::Workshop;

/// A frame never counts for more than this many seconds. After a stall, time is dropped.
const LONGEST_FRAME: f32 = 0.1;
/// The same for the cabinet's timers, which must keep time on a slow machine, but not count a sleep.
const LONGEST_WAIT: f32 = 1.0;

const FADE_SECONDS: f32 = 0.25;
/// The least size of a target for a finger, in CSS pixels.
const FINGER: f32 = 44.0;

pub struct App {
    screen: Screen,
    page: Option<Page>,
    shared: Shared,
    /// As they were last stored.
    stored: Settings,
    /// The seed of the next round.
    seed: u64,
    /// What the pointer could hit in the last frame.
    spots: Spots,
    notices: Notices,
    /// The troubles that have been told already.
    told: Vec<String>,
    watcher: Watcher,
    governor: Governor,
    /// Whether the window was taller than it was wide, in the last frame.
    is_upright: bool,
    /// Seconds since the screen changed, and for which the presenter's chord has been held.
    age: f32,
    chord: f32,
    /// How many scenes the attract mode has shown, and how many panics there have been.
    turn: usize,
    faults: u32,
    /// The tick of a round at which to panic, once.
    drill: Option<u32>,
}

impl App {
    /// `seed` is used unless a link has its own.
    pub fn new(start: Start, seed: u64, store: Store) -> Self {
        let mut shared =
            Shared { storage: Storage { store, troubles: Vec::new() }, ..Shared::default() };
        shared.settings = shared.storage.load();
        settings::load_own_layouts(&mut shared);
        // A browser allows it only in answer to a press.
        shared.settings.fullscreen &= !IS_WEB;
        shared.scores.refresh(&mut shared.storage);
        shared.shelf.refresh(&mut shared.storage);
        let seed = if let Start::Round(link) = &start { link.seed.unwrap_or(seed) } else { seed };
        let menu =
            || Screen::Menu(Menu::new(Launch::new(scenes::ALL[0]), seed, scenes::ALL).into());
        let screen = match start {
            Start::Menu => menu(),
            Start::Workshop(opening) => match Workshop::new(*opening, seed, &mut shared) {
                Ok(workshop) => Screen::Workshop(workshop.into()),
                Err(error) => {
                    shared.storage.troubles.push(error);
                    menu()
                }
            },
            Start::Replay(replay) => {
                shared.news = replay.warning().map(options::capitalised);
                Screen::Play(Play::from_replay(*replay).into())
            }
            Start::Round(mut link) => {
                link.launch = shared.prepared(link.launch);
                Screen::Play(Play::from_link(*link, seed).into())
            }
            Start::Tour => {
                Screen::Tour(Tour::new(scenes::ALL, 0, seed).expect("it has steps").into())
            }
            Start::Kiosk(kiosk) => {
                shared.kiosk = Some(kiosk);
                Screen::Attract(Attract::new(&shared, 0, seed).into())
            }
        };
        Self::showing(screen, seed, shared)
    }

    fn showing(screen: Screen, seed: u64, shared: Shared) -> Self {
        Self {
            screen,
            page: None,
            stored: shared.settings.clone(),
            shared,
            seed: seed.wrapping_add(1),
            spots: Spots::default(),
            notices: Notices::default(),
            told: Vec::new(),
            watcher: Watcher::default(),
            governor: Governor::default(),
            is_upright: false,
            age: 0.0,
            chord: 0.0,
            turn: 0,
            faults: 0,
            drill: None,
        }
    }

    /// Sizes the canvas for a window of `pixels`, of which `pixel_ratio` make a CSS pixel.
    fn begin(&self, canvas: &mut Canvas, pixels: Vec2, pixel_ratio: f32) {
        let is_touched = self.shared.controls.device() == Device::Touch;
        canvas.begin_for_fingers(pixels, if is_touched { FINGER * pixel_ratio } else { 0.0 });
    }

    /// Lets `seconds` pass, on a canvas that has been sized for this frame.
    fn update(&mut self, seconds: f32, canvas: &Canvas) {
        self.governor.note_frame(seconds);
        let [seconds, waited] = [LONGEST_FRAME, LONGEST_WAIT].map(|most| seconds.clamp(0.0, most));
        if let Some(repeated) = self.shared.controls.advance(waited) {
            self.act(repeated);
        }
        self.age += seconds;
        for path in self.watcher.saved(self.screen.launch().files(), seconds) {
            self.load(&path, Source::read(path.as_ref()));
        }
        self.notices.update(seconds, |name| self.screen.launch().files().any(|file| file == name));
        self.mind_cabinet(waited);
        self.mind_phone(canvas.size);
        self.advance(seconds, canvas);
        self.settle_up();
    }

    fn advance(&mut self, seconds: f32, canvas: &Canvas) {
        let size = canvas.size;
        let shared = &mut self.shared;
        shared.finger = canvas.finger;
        if let Some(mut test) = shared.pad_test.take() {
            shared.pad_test = (!test.update(seconds, shared)).then_some(test);
            return;
        }
        match (&mut self.page, &mut self.screen) {
            (Some(page), _) => page.update(seconds),
            (None, Screen::Menu(menu)) => {
                let hover = shared.controls.pointer().and_then(|at| self.spots.hover(at));
                menu.update(seconds, size, hover, shared);
            }
            (None, Screen::Play(play)) => {
                play.update(seconds, size, shared, None);
                let due = self.drill.take_if(|&mut tick| play.stage.sim().tick() >= tick);
                assert!(due.is_none(), "this is a drill");
            }
            (None, Screen::Attract(attract)) => {
                if let Some(turn) = attract.update(seconds, size, shared) {
                    self.turn = turn;
                    self.go(Go::Attract);
                }
            }
            (None, Screen::Workshop(workshop)) => workshop.update(seconds, size, shared),
            (None, Screen::Tour(tour)) => {
                if let Some(go) = tour.update(seconds, size, shared) {
                    self.go(go);
                }
            }
        }
    }

    /// Stores what has changed, and tells what has gone wrong.
    fn settle_up(&mut self) {
        if let Some(name) = self.shared.to_load.take() {
            let source = self.shared.storage.source(&name).transpose();
            if let Some(source) = source {
                self.load(&name, source);
            }
        }
        let shared = &mut self.shared;
        if self.stored != shared.settings {
            let before = std::mem::replace(&mut self.stored, shared.settings.clone());
            shared
                .storage
                .update(|stored: &mut Settings| stored.follow(before, shared.settings.clone()));
        }
        if shared.kiosk.is_some() && shared.download.take().is_some() {
            self.notices.say("A kiosk saves no files");
        }
        if let Some(news) = shared.news.take() {
            self.notices.say(news);
        }
        for trouble in shared.failure.take().into_iter().chain(shared.storage.troubles.drain(..)) {
            let words = trouble.to_string();
            // A disk that stays full is mentioned once.
            if !self.told.contains(&words) {
                crate::platform::host::log(&format!("error: {words}"));
                self.notices.complain(&words, trouble, false);
                self.told.push(words);
            }
        }
    }

    fn take_sounds(&mut self) -> Sounds {
        let settings = &self.shared.settings;
        let scene = self.screen.launch().scene;
        let [effects_volume, music_volume] = [settings.effects, settings.music]
            .map(|volume| if settings.mute { 0.0 } else { volume });
        let tune = scenes::ALL.iter().position(|other| other.name == scene.name).unwrap_or(0);
        Sounds { cues: std::mem::take(&mut self.shared.cues), effects_volume, music_volume, tune }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.spots.clear();
        self.spots.scale = canvas.scale();
        (canvas.style, _) = self.governor.look(&self.shared.settings);
        let shared = &self.shared;
        let device = self.shared.controls.device();
        let ui =
            &mut Ui { canvas, device, bindings: &shared.settings.bindings, spots: &mut self.spots };
        ui.cover_chin();
        match (&shared.pad_test, &self.page, &self.screen) {
            (Some(test), ..) => test.draw(ui, shared),
            (_, Some(page), _) => page.draw(ui, &shared.scores),
            (.., Screen::Menu(menu)) => menu.draw(ui, shared),
            (.., Screen::Play(play)) => play.draw(ui, shared),
            (.., Screen::Attract(attract)) => attract.draw(ui, shared),
            (.., Screen::Tour(tour)) => tour.draw(ui, shared),
            (.., Screen::Workshop(workshop)) => workshop.draw(ui, shared),
        }
        canvas.layer = Layer::Interface;
        canvas.opacity = 1.0;
        if self.age < FADE_SECONDS {
            canvas.scrim(1.0 - self.age / FADE_SECONDS);
        }
        self.notices.draw(canvas);
    }

    /// Where the arcade is, as one line for `MINDCADE_LOG`.
    fn status(&self) -> String {
        let mut line = match (&self.shared.pad_test, &self.page, &self.screen) {
            (Some(test), ..) => test.status(),
            (_, Some(page), _) => page.status(),
            (.., Screen::Menu(menu)) => menu.status(),
            (.., Screen::Play(play)) => play.status(),
            (.., Screen::Attract(attract)) => attract.status(),
            (.., Screen::Tour(tour)) => tour.status(),
            (.., Screen::Workshop(workshop)) => workshop.status(),
        };
        line.extend(self.notices.status());
        line
    }
}
