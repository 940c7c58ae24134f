//! The arcade's screens. All of it but [`window`] runs without a display.

mod chart;
mod controls;
mod hud;
mod intro;
mod list;
mod menu;
mod options;
mod pause;
mod play;
mod pose;
mod results;
mod settings;
mod stage;
#[cfg(test)]
mod tests;
mod ui;
pub mod window;
mod xray;

use crate::gfx::{Canvas, Layer, Type, theme};
use crate::platform::Event;
use crate::scenes::{self, Launch};
use crate::sim::params::Params;
use controls::{Action, Controls, Device};
use glam::vec2;
use menu::Menu;
use play::Play;
use results::Results;
use settings::Settings;
use ui::{Spots, Ui};

/// A frame never counts for more than this many seconds. After a stall, time is dropped.
const LONGEST_FRAME: f32 = 0.1;
const TOAST_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.25;

enum Screen {
    Menu(Box<Menu>),
    Play(Box<Play>),
    Results(Box<Results>),
}

/// A screen's request to be replaced.
enum Go {
    Menu(Launch),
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
    shared: Shared,
    /// The seed of the next round.
    seed: u64,
    /// What the pointer could hit in the last frame.
    spots: Spots,
    /// A passing message, and the seconds that it has left.
    toast: Option<(String, f32)>,
    /// Seconds since the screen changed.
    age: f32,
}

impl App {
    /// Opens at the menu, or at the intro card of a round for some players.
    pub fn new(start: Option<(Launch, usize)>, seed: u64) -> Self {
        Self::showing(
            match start {
                Some((launch, players)) => {
                    Screen::Play(Box::new(Play::new(launch, seed, players, true)))
                }
                None => Screen::Menu(Box::new(Menu::new(Launch::new(scenes::ALL[0]), seed))),
            },
            seed,
        )
    }

    fn showing(screen: Screen, seed: u64) -> Self {
        let (shared, spots) = (Shared::default(), Spots::default());
        Self { screen, shared, seed: seed.wrapping_add(1), spots, toast: None, age: 0.0 }
    }

    /// Takes an event from a device. Returns any action that is the window's to carry out.
    fn handle(&mut self, event: Event) -> Option<Action> {
        let in_game = self.in_game();
        match event {
            Event::PadConnected => self.say("Gamepad connected".into()),
            Event::PadDisconnected { .. } => {
                self.say("Gamepad disconnected".into());
                if in_game && self.shared.controls.device() == Device::Pad {
                    self.act(Action::Pause);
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
        matches!(&self.screen, Screen::Play(play) if play.is_live())
    }

    fn act(&mut self, action: Action) {
        let was_in_game = self.in_game();
        let go = match &mut self.screen {
            Screen::Menu(menu) => menu.act(action, &mut self.shared),
            Screen::Play(play) => play.act(action, &mut self.shared),
            Screen::Results(results) => results.act(action),
        };
        if let Some(go) = go {
            let seed = self.seed;
            self.seed = seed.wrapping_add(1);
            self.show(match go {
                Go::Menu(launch) => Screen::Menu(Box::new(Menu::new(launch, seed))),
                Go::Play { launch, players, intro } => {
                    Screen::Play(Box::new(Play::new(launch, seed, players, intro)))
                }
            });
        }
        if was_in_game != self.in_game() {
            // The press that starts or resumes a round must not also split the player.
            self.shared.controls.swallow_buttons();
        }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.age) = (screen, 0.0);
        self.spots.clear();
    }

    fn say(&mut self, message: String) {
        self.toast = Some((message, TOAST_SECONDS));
    }

    /// Lets `seconds` pass, on a canvas that has been sized for this frame.
    fn update(&mut self, seconds: f32, canvas: &Canvas) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        if let Some(repeated) = self.shared.controls.advance(seconds) {
            self.act(repeated);
        }
        self.age += seconds;
        self.toast = self
            .toast
            .take()
            .map(|(text, left)| (text, left - seconds))
            .filter(|toast| toast.1 > 0.0);
        match &mut self.screen {
            Screen::Menu(menu) => menu.update(seconds, canvas.size),
            Screen::Play(play) => play.update(seconds, canvas.size, &mut self.shared, None),
            Screen::Results(results) => results.update(seconds),
        }
        self.show_results_if_over();
    }

    fn show_results_if_over(&mut self) {
        if let Screen::Play(play) = &self.screen
            && play.stage.sim().finished()
        {
            let results = Results::new(&play.stage, &mut self.shared);
            self.show(Screen::Results(Box::new(results)));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.spots.clear();
        self.spots.scale = canvas.scale();
        let ui = &mut Ui { canvas, device: self.shared.controls.device(), spots: &mut self.spots };
        match &self.screen {
            Screen::Menu(menu) => menu.draw(ui, &self.shared),
            Screen::Play(play) => play.draw(ui, &self.shared),
            Screen::Results(results) => results.draw(ui),
        }
        (canvas.layer, canvas.opacity) = (Layer::Interface, 1.0);
        if self.age < FADE_SECONDS {
            canvas.scrim(1.0 - self.age / FADE_SECONDS);
        }
        if let Some((text, left)) = &self.toast {
            let style = Type::regular(20.0).centred().fit(canvas.size.x - 120.0);
            let at = vec2(canvas.size.x / 2.0, 150.0);
            canvas.opacity = (left / FADE_SECONDS).min(1.0);
            canvas.tile(
                crate::gfx::centred(at, vec2(canvas.measure(text, style) + 48.0, 46.0)),
                1.0,
                theme::CYAN,
            );
            canvas.text(text, at, style);
        }
    }

    /// Where the arcade is, as one line for `MINDCADE_LOG`.
    fn status(&self) -> String {
        match &self.screen {
            Screen::Menu(menu) => menu.status().into(),
            Screen::Play(play) => play.status(),
            Screen::Results(_) => "results".into(),
        }
    }
}
