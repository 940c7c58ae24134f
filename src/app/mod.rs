//! The arcade's screens. All of it but [`window`] runs without a display.

mod controls;
mod lab;
mod link;
mod list;
mod menu;
mod notices;
mod options;
mod pages;
mod play;
mod pose;
mod settings;
mod stage;
#[cfg(test)]
mod tests;
mod touch;
mod ui;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window;
mod xray;

pub use link::Link;

use crate::gfx::{Canvas, Layer};
use crate::platform::watch::Watcher;
use crate::platform::{Delivery, Event, IS_WEB};
use crate::scenes::{self, Launch, SceneFile};
use crate::sim::error::BadInput;
use crate::sim::params::Params;
use crate::sim::text::Source;
use controls::{Action, Controls, Device};
use notices::Notices;
use pages::Page;

use menu::Menu;
use play::Play;

use settings::Settings;
use ui::{Spots, Ui};

/// A frame never counts for more than this many seconds. After a stall, time is dropped.
const LONGEST_FRAME: f32 = 0.1;

const FADE_SECONDS: f32 = 0.25;

enum Screen {
    Menu(Box<Menu>),
    Play(Box<Play>),
}

impl Screen {
    fn launch(&self) -> &Launch {
        match self {
            Self::Menu(menu) => menu.launch(),
            Self::Play(play) => &play.stage.launch,
        }
    }
}

/// A screen's request to be replaced, covered or shared.
enum Go {
    Menu(Launch),
    Page(Page),
    Share(Link),
    /// A new round for this many players, with or without its intro card.
    Play {
        launch: Launch,
        players: usize,
        intro: bool,
    },
}

/// What outlives a screen.
#[derive(Default)]
struct Shared {
    settings: Settings,
    controls: Controls,
    /// The best score since the program started, for each scene and set of parameters.
    bests: Vec<(&'static str, Params, f32)>,
    /// How hard the pad should shake, until the window takes it.
    rumble: f32,
    /// What to copy, until the window takes it.
    clipboard: Option<String>,
    /// A level file to save, until the window takes it.
    level: Option<String>,
    /// Why an entrant has just stopped a round.
    failure: Option<BadInput>,
    quit: bool,
}

impl Shared {
    fn best(&self, launch: &Launch) -> Option<f32> {
        let params = launch.params();
        let mut bests = self.bests.iter().rev();
        bests.find(|best| best.0 == launch.scene.name && best.1 == params).map(|best| best.2)
    }
}

pub struct App {
    screen: Screen,
    page: Option<Page>,
    shared: Shared,
    /// The seed of the next round.
    seed: u64,
    /// What the pointer could hit in the last frame.
    spots: Spots,
    notices: Notices,
    watcher: Watcher,
    /// Seconds since the screen changed.
    age: f32,
}

impl App {
    /// Opens at a round, or else at the menu. `seed` is used unless the link has its own.
    pub fn new(link: Option<Link>, seed: u64) -> Self {
        let seed = link.as_ref().and_then(|link| link.seed).unwrap_or(seed);
        let screen = match link {
            Some(link) => Screen::Play(Box::new(Play::from_link(link, seed))),
            None => Screen::Menu(Box::new(Menu::new(Launch::new(scenes::ALL[0]), seed))),
        };
        Self::showing(screen, seed)
    }

    fn showing(screen: Screen, seed: u64) -> Self {
        let (shared, spots) = (Shared::default(), Spots::default());
        let (notices, watcher, seed) =
            (Notices::default(), Watcher::default(), seed.wrapping_add(1));
        Self { screen, page: None, shared, seed, spots, notices, watcher, age: 0.0 }
    }

    /// Takes an event from a device. Returns any action that is the window's to carry out.
    fn handle(&mut self, event: Event) -> Option<Action> {
        let in_game = self.in_game();
        match event {
            Event::PadConnected => self.notices.say("Gamepad connected"),
            Event::PadDisconnected { .. } => {
                self.notices.say("Gamepad disconnected");
                if in_game && self.shared.controls.device() == Device::Pad {
                    self.act(Action::Pause);
                }
            }
            // Bots alone play on, so that a brain file can be edited in another window.
            Event::FocusLost => {
                if let Screen::Play(play) = &mut self.screen
                    && play.is_steering()
                {
                    play.pause();
                }
            }
            _ => {}
        }
        let dead_zone = self.shared.settings.dead_zone;
        match self.shared.controls.feed(event, &self.spots, in_game, dead_zone)? {
            Action::Fullscreen => self.shared.settings.fullscreen ^= true,
            action @ (Action::Timings | Action::Screenshot) => return Some(action),
            action => self.act(action),
        }
        None
    }

    fn in_game(&self) -> bool {
        self.page.is_none() && matches!(&self.screen, Screen::Play(play) if play.is_live())
    }

    fn act(&mut self, action: Action) {
        let was_in_game = self.in_game();
        let go = match &mut self.screen {
            _ if self.page.is_some() => {
                self.page.take_if(|_| Page::closes_on(action));
                None
            }
            Screen::Menu(menu) => menu.act(action, &mut self.shared),
            Screen::Play(play) => play.act(action, &mut self.shared),
        };
        go.into_iter().for_each(|go| self.go(go));
        if was_in_game != self.in_game() {
            // The press that starts or resumes a round must not also split the player.
            self.shared.controls.swallow_buttons();
        }
    }

    fn go(&mut self, go: Go) {
        let mut seed = || {
            self.seed = self.seed.wrapping_add(1);
            self.seed.wrapping_sub(1)
        };
        match go {
            Go::Page(page) => self.page = Some(page),
            Go::Share(link) => {
                self.shared.clipboard =
                    Some(if IS_WEB { link.query() } else { link.command_line() });
                return self.notices.say("Copied");
            }
            Go::Menu(launch) => {
                self.screen = Screen::Menu(Box::new(Menu::new(launch.untuned(), seed())))
            }
            Go::Play { launch, players, intro } => {
                self.screen = Screen::Play(Box::new(Play::new(launch, seed(), players, intro)));
            }
        }
        self.age = 0.0;
        self.spots.clear();
    }

    fn receive(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::File(name, source) => self.load(&name, source),
            Delivery::Notice(words) => self.notices.say(words),
            Delivery::LeftFullScreen => self.shared.settings.fullscreen = false,
        }
    }

    /// Takes a level or brain that has been saved or dropped. A bad one changes nothing.
    fn load(&mut self, name: &str, source: Result<Source, BadInput>) {
        let loaded = source.and_then(|source| SceneFile::parse(&source)).and_then(|file| {
            let (scene, content) = (file.scene, file.playable()?);
            if scene.name != self.screen.launch().scene.name {
                let mut launch = Launch::new(scene);
                return launch.load(content).map(|()| self.go(Go::Menu(launch)));
            }
            match &mut self.screen {
                Screen::Menu(menu) => menu.load(content),
                Screen::Play(play) => play.load(content),
            }
        });
        match loaded {
            Ok(()) => {
                self.notices.withdraw(name);
                self.notices.say(format!("Loaded {name}"));
            }
            Err(error) => {
                let watched = !IS_WEB && self.screen.launch().files().any(|file| file == name);
                self.notices.complain(name, error, watched);
            }
        }
    }

    /// Lets `seconds` pass, on a canvas that has been sized for this frame.
    fn update(&mut self, seconds: f32, canvas: &Canvas) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        if let Some(repeated) = self.shared.controls.advance(seconds) {
            self.act(repeated);
        }
        self.age += seconds;
        for path in self.watcher.saved(self.screen.launch().files(), seconds) {
            self.load(&path, Source::read(path.as_ref()));
        }
        self.notices.update(seconds, |name| self.screen.launch().files().any(|file| file == name));
        match (&mut self.page, &mut self.screen) {
            (Some(page), _) => page.update(seconds),
            (None, Screen::Menu(menu)) => menu.update(seconds, canvas.size),
            (None, Screen::Play(play)) => play.update(seconds, canvas.size, &mut self.shared, None),
        }
        if let Some(failure) = self.shared.failure.take() {
            crate::platform::host::log(&format!("error: {failure}"));
            self.notices.complain("", failure, false);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.spots.clear();
        self.spots.scale = canvas.scale();
        let ui = &mut Ui { canvas, device: self.shared.controls.device(), spots: &mut self.spots };
        match (&self.page, &self.screen) {
            (Some(page), _) => page.draw(ui),
            (None, Screen::Menu(menu)) => menu.draw(ui, &self.shared),
            (None, Screen::Play(play)) => play.draw(ui, &self.shared),
        }
        (canvas.layer, canvas.opacity) = (Layer::Interface, 1.0);
        if self.age < FADE_SECONDS {
            canvas.scrim(1.0 - self.age / FADE_SECONDS);
        }
        self.notices.draw(canvas);
    }

    /// Where the arcade is, as one line for `MINDCADE_LOG`.
    fn status(&self) -> String {
        let mut line = match (&self.page, &self.screen) {
            (Some(page), _) => page.status(),
            (None, Screen::Menu(menu)) => menu.status().into(),
            (None, Screen::Play(play)) => play.status(),
        };
        line.extend(self.notices.status());
        line
    }
}
