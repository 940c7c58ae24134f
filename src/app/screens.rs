//! The five screens, and going from one to another.

use super::cabinet::{Attract, Tour};
use super::controls::Seats;
use super::menu::Menu;
use super::pages::Page;
use super::play::Play;
use super::workshop::{Opening, Workshop};
use super::{App, FADE_SECONDS, Link};
use crate::launch::{Launch, Replay};

pub enum Screen {
    Menu(Box<Menu>),
    Play(Box<Play>),
    Attract(Box<Attract>),
    Tour(Box<Tour>),
    Workshop(Box<Workshop>),
}

impl Screen {
    pub fn launch(&self) -> &Launch {
        match self {
            Self::Menu(menu) => menu.launch(),
            Self::Play(play) => &play.stage.launch,
            Self::Attract(attract) => &attract.play.stage.launch,
            Self::Tour(tour) => &tour.play.stage.launch,
            Self::Workshop(workshop) => &workshop.stage().launch,
        }
    }
}

/// A screen's request to be replaced, covered or shared.
pub enum Go {
    Menu(Launch),
    Page(Page),
    /// Copies a way into a round, and says what that leaves out.
    Share {
        link: Link,
        as_link: bool,
        left_out: Vec<&'static str>,
    },
    Workshop(Opening),
    /// Back to the round that the Workshop was opened from.
    Resume(Box<Play>),
    Replay(Box<Replay>),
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
            Go::Workshop(opening) => return self.open_workshop(opening),
            Go::Resume(mut play) => {
                play.pause();
                Screen::Play(play)
            }
            Go::Replay(replay) => {
                shared.news = replay.warning().map(super::options::capitalised);
                Screen::Play(Play::from_replay(*replay).into())
            }
            Go::Menu(_) if shared.waiting_workshop.is_some() => {
                Screen::Workshop(shared.waiting_workshop.take().expect("it was just seen"))
            }
            Go::Share { link, as_link, left_out } => {
                if !as_link || !shared.copy_link(&link.query()) {
                    shared.clipboard = Some(link.command_line());
                }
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
                shared.shelf.refresh(&mut shared.storage);
                Screen::Attract(Attract::new(shared, self.turn, seed).into())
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
                let play =
                    Screen::Play(Play::new(shared.prepared(launch), seed, players, intro).into());
                if let Screen::Workshop(workshop) = std::mem::replace(&mut self.screen, play) {
                    shared.waiting_workshop = Some(workshop);
                }
                self.seed = seed.wrapping_add(1);
                return;
            }
        };
        if !matches!(self.screen, Screen::Play(_)) {
            shared.controls.seats = Seats::default();
        }
        self.seed = seed.wrapping_add(1);
    }

    /// A round that it is opened from waits, and a Workshop that is waiting is gone back to.
    fn open_workshop(&mut self, opening: Opening) {
        if let Some(workshop) = self.shared.waiting_workshop.take() {
            self.screen = Screen::Workshop(workshop);
            return;
        }
        let workshop = match Workshop::new(opening, self.seed, &mut self.shared) {
            Ok(workshop) => workshop,
            Err(error) => return self.notices.complain("Workshop", error, false),
        };
        self.seed = self.seed.wrapping_add(1);
        let before = std::mem::replace(&mut self.screen, Screen::Workshop(workshop.into()));
        if let Screen::Workshop(workshop) = &mut self.screen {
            workshop.waiting_round = match before {
                Screen::Play(play) => Some(play),
                Screen::Workshop(mut earlier) => earlier.waiting_round.take(),
                _ => None,
            };
        }
    }
}
