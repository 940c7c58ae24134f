//! The four screens, and going from one to another.

use super::cabinet::{Attract, Tour};
use super::controls::Seats;
use super::menu::Menu;
use super::pages::Page;
use super::play::Play;
use super::{App, FADE_SECONDS, Link};
use crate::launch::Launch;
use crate::platform::IS_WEB;

pub enum Screen {
    Menu(Box<Menu>),
    Play(Box<Play>),
    Attract(Box<Attract>),
    Tour(Box<Tour>),
}

impl Screen {
    pub fn launch(&self) -> &Launch {
        match self {
            Self::Menu(menu) => menu.launch(),
            Self::Play(play) => &play.stage.launch,
            Self::Attract(attract) => &attract.play.stage.launch,
            Self::Tour(tour) => &tour.play.stage.launch,
        }
    }
}

/// A screen's request to be replaced, covered or shared.
pub enum Go {
    Menu(Launch),
    Page(Page),
    /// With the names of what it leaves out of the round.
    Share(Link, Vec<&'static str>),
    Attract,
    /// To this step of the guided tour, counted from 0.
    Tour(usize),
    /// A new round, with or without its intro card. With any players at all, everyone who has joined plays.
    Play {
        launch: Launch,
        players: usize,
        intro: bool,
    },
}

impl App {
    pub(super) fn go(&mut self, go: Go) {
        self.keep_work();
        let seed = self.seed;
        let scenes = self.shared.scenes();
        let shared = &mut self.shared;
        self.age = 0.0;
        self.spots.clear();
        self.screen = match go {
            Go::Page(page) => {
                shared.scores.refresh(&mut shared.storage);
                return self.page = Some(page);
            }
            Go::Share(link, left_out) => {
                shared.clipboard = Some(if IS_WEB { link.query() } else { link.command_line() });
                self.age = FADE_SECONDS;
                return self.notices.say(if left_out.is_empty() {
                    "Copied".into()
                } else {
                    format!("Copied, but without {}", left_out.join(", or "))
                });
            }
            Go::Menu(launch) => {
                if let Some(step) = shared.tour_step.take() {
                    return self.go(Go::Tour(step));
                }
                shared.remember(&launch);
                Screen::Menu(Menu::new(launch.for_the_menu(), seed, &scenes).into())
            }
            Go::Attract => {
                shared.scores.refresh(&mut shared.storage);
                Screen::Attract(Attract::new(&scenes, self.turn, seed).into())
            }
            Go::Tour(step) => match Tour::new(&scenes, step, seed) {
                Some(tour) => Screen::Tour(tour.into()),
                None => {
                    let launch = shared.launch_of(scenes[0]);
                    return self.go(Go::Menu(launch));
                }
            },
            Go::Play { launch, players, intro } => {
                if !matches!(self.screen, Screen::Play(_)) {
                    shared.controls.seats = Seats::of(shared.controls.hand);
                }
                shared.controls.seats.free_unplugged();
                let players = players.min(1) * shared.controls.seats.count();
                Screen::Play(Play::new(shared.prepared(launch), seed, players, intro).into())
            }
        };
        if !matches!(self.screen, Screen::Play(_)) {
            shared.controls.seats = Seats::default();
        }
        self.seed = seed.wrapping_add(1);
    }
}
