//! The Workshop: building a brain from cards or as a whole tree, beside its bot and a ladder.
//!
//! `bench` holds the brain, `lines` lays it out, and `editing` turns presses into edits of it. Each
//! edit goes at once to the round in `live` and to the `ladder`, and soon after to the `shelf`.

mod bench;
mod cards;
mod clause;
mod dial;
mod draw;
mod editing;
mod heats;
mod keeping;
mod ladder;
mod layout;
mod lines;
mod live;
mod menus;
mod offers;
mod picker;
mod shelf;
#[cfg(test)]
mod tests;

pub use heats::Pace;
pub use keeping::seat_visitors;
pub use shelf::Shelf;
#[cfg(test)]
pub use shelf::ShelfFile;

use super::Shared;
use super::controls::Focus;
use super::play::Play;
use super::stage::Stage;
use crate::common::error::BadInput;
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::scenes::Scene;
use crate::scenes::kit::Ranking;
use bench::Bench;
use editing::Cursor;
use glam::{Vec2, vec2};
use ladder::Ladder;
use layout::Layout;
use lines::{Line, View};
use live::Live;
use menus::Overlay;
use picker::Picker;

/// While a slider is moving, the brain is stored at most this often.
const SECONDS_BETWEEN_SAVES: f32 = 0.5;

/// The way in: a scene, and the brain to work on a copy of, if one is wanted.
#[derive(Clone)]
pub struct Opening {
    pub scene: &'static Scene,
    pub brain: Option<BrainFile>,
}

pub struct Workshop {
    bench: Bench,
    view: View,
    lines: Vec<Line>,
    cursor: Cursor,
    /// The first line in view.
    top: usize,
    picker: Option<Picker>,
    overlay: Option<Overlay>,
    /// Why the last press changed nothing.
    refusal: Option<String>,
    layout: Layout,
    live: Live,
    ladder: Ladder,
    /// The day's best bots, as they were when it opened.
    rivals: Vec<BrainFile>,
    /// What the shelf has of this brain: as its owner's, and as a visitor's bot.
    stored: Option<shelf::Kept>,
    left: Option<shelf::Kept>,
    needs_saving: bool,
    /// Whether the last save found the shelf full.
    needs_room: bool,
    seconds_unsaved: f32,
    /// The round that it was opened from, which it goes back to.
    pub waiting_round: Option<Box<Play>>,
}

impl Workshop {
    pub fn new(opening: Opening, seed: u64, shared: &mut Shared) -> Result<Self, BadInput> {
        let scene = opening.scene;
        shared.shelf.refresh(&mut shared.storage);
        let opened = keeping::open(&opening, shared)?;
        let origin = opening.brain.as_ref().map_or(scene.name, |brain| &brain.path);
        let bench =
            Bench::new(scene, &opened.blueprint).map_err(|cause| BadInput::new(origin, cause))?;

        let mut rivals = keeping::todays_best(scene, shared);
        for file in bench.kit.rungs {
            rivals.extend(bench::renamed(scene, &scene.example(file), &format!("Our {file}")));
        }
        // One with the same name is this very bot, as it was left.
        rivals.retain(|rival| rival.name.to_lowercase() != bench.brain().name.to_lowercase());
        let mut launch = Launch::new(scene);
        for (name, value) in bench.kit.settings {
            launch.set(name, value).expect("a kit sets only its scene's parameters");
        }
        let ladder = Ladder::new(launch.clone(), bench.kit.ranking, rivals.clone(), bench.brain());
        let live =
            Live::new(with_guests(launch, &bench, &rivals), bench.brain(), bench.blueprint(), seed);
        Ok(Self {
            left: keeping::left_today(scene, bench.brain().name, shared),
            needs_room: false,
            view: View::Cards,
            lines: lines::lay_out(&bench, View::Cards),
            cursor: Cursor::FIRST,
            top: 0,
            picker: None,
            overlay: None,
            refusal: None,
            layout: Layout::new(vec2(1600.0, 900.0), shared.finger),
            bench,
            live,
            ladder,
            rivals,
            stored: opened.stored,

            needs_saving: opened.is_brought,
            seconds_unsaved: 0.0,
            waiting_round: None,
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.live.stage
    }

    pub fn focus(&self) -> Focus {
        if matches!(self.overlay, Some(Overlay::Initials(_))) { Focus::Typing } else { Focus::Menu }
    }

    pub fn update(&mut self, seconds: f32, size: Vec2, shared: &mut Shared) {
        self.layout = Layout::new(size, shared.finger);
        self.live.update(seconds, self.layout.live.size());
        if let Some(culprit) = self.live.culprit.take().filter(|_| self.picker.is_none()) {
            self.go_to(&culprit);
        }
        self.top = self.lines_in_view().start;
        self.ladder.update(seconds, shared.ladder_pace);
        self.update_rating(shared);
        self.seconds_unsaved += seconds;
        if self.seconds_unsaved >= SECONDS_BETWEEN_SAVES {
            self.save(shared);
        }
    }

    /// Waits for all the ladder's rounds, for a picture or a test.
    pub fn finish_ladder(&mut self) {
        const POLL_SECONDS: f32 = 0.01;
        while !self.ladder.is_complete() {
            self.ladder.update(POLL_SECONDS, Pace::Threads);
            crate::platform::host::sleep(POLL_SECONDS.into());
        }
    }

    /// For `MINDCADE_LOG`.
    pub fn status(&self) -> String {
        let open = match (&self.overlay, &self.picker) {
            (Some(overlay), _) => overlay.name(),
            (None, Some(_)) => "picker",
            (None, None) if self.are_cards() => "cards",
            (None, None) => "full",
        };
        let place =
            self.ladder.place().filter(|_| self.ladder.is_current()).map_or(0, |place| place + 1);
        format!(
            "workshop open={open} scene={} lines={} stopped={} rounds={} place={place} name={}",
            self.bench.scene.name,
            self.lines.iter().filter(|line| line.part.is_some()).count(),
            u8::from(self.live.is_stopped),
            self.ladder.rounds,
            self.bench.brain().name,
        )
    }
}

/// With the brain as its first guest, and the rivals too if they all play in one round.
fn with_guests(mut launch: Launch, bench: &Bench, rivals: &[BrainFile]) -> Launch {
    let company = if bench.kit.ranking == Ranking::Together { rivals } else { &[] };
    for brain in [bench.brain()].into_iter().chain(company) {
        launch.add_guest(brain.clone()).expect("each has a name of its own");
    }
    launch
}
