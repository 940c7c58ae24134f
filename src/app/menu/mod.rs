//! The front screen: a live preview, and every scene.

mod draw;

use super::controls::Action;
use super::list::{List, Row};
use super::pages::{Contest, Guide, Page};
use super::scores::table_of;
use super::stage::Stage;
use super::workshop::Opening;
use super::{Go, Shared, settings};
use crate::gfx::Rect;
use crate::gfx::theme::{FOOTER, GAP};
use crate::gfx::widgets::Control;
use crate::launch::Launch;
use crate::scenes;
use crate::scenes::{Framing, Scene};
use glam::Vec2;

const SHELF_HEIGHT: f32 = 90.0;
/// The mouse chooses a tile by resting on it for this many seconds. One that is only passing over,
/// on its way to the footer, chooses nothing.
const DWELL_SECONDS: f32 = 0.4;
/// The pointer's number for the first thing that is loaded. The tiles' are below it.
const FIRST_LOADED: usize = 100;

/// The pointer's number for the Workshop's button.
const WORKSHOP: usize = FIRST_LOADED - 1;

/// The menu's own pause menu.
enum Overlay {
    Options(List),
    Settings(settings::Panel),
}

#[derive(Clone, Copy)]
enum Item {
    Settings,
    Attract,
    /// Removes the thing at this place among those that are loaded.
    Unload(usize),
    Quit,
}

pub struct Menu {
    launch: Launch,
    pub preview: Stage,
    shelves: Vec<Vec<&'static Scene>>,
    overlay: Option<Overlay>,
    /// Whether the Workshop's button is chosen, and not a tile. It is above the first row.
    is_on_workshop: bool,
    /// The tile under the mouse, and the seconds since the mouse last moved.
    hover: Option<(usize, f32)>,
}

fn options(launch: &Launch) -> Vec<Row<Item>> {
    let attract =
        Row::new(Item::Attract, "Attract mode", "The arcade shows itself off.", Control::Button);
    let mut rows = vec![settings::entry(Item::Settings), attract];
    for (place, name) in launch.loaded().into_iter().enumerate() {
        let help = "Takes it out of this scene. Its file stays where it is.";
        rows.push(Row::new(Item::Unload(place), &format!("Remove {name}"), help, Control::Button));
    }
    if !crate::platform::IS_WEB {
        rows.push(Row::new(Item::Quit, "Quit", "Close Mindcade.", Control::Button));
    }
    rows
}

impl Menu {
    pub fn new(launch: Launch, seed: u64, scenes: &[&'static Scene]) -> Self {
        let mut shown = scenes::ALL.to_vec();
        shown.retain(|candidate| scenes.iter().any(|scene| scene.name == candidate.name));
        let shelves = shown.chunk_by(|a, b| a.shelf == b.shelf).map(<[_]>::to_vec).collect();
        Self {
            preview: Stage::under_way(launch.clone(), seed),
            launch,
            shelves,
            overlay: None,
            is_on_workshop: false,
            hover: None,
        }
    }

    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    fn unload(&mut self, place: usize, shared: &mut Shared) {
        self.launch.unload(place);
        shared.remember(&self.launch);
        self.preview = Stage::under_way(self.launch.clone(), self.preview.seed);
        self.overlay = None;
    }

    /// Every tile as (row, column). A tile's place in this list is its number for the pointer.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.shelves
            .iter()
            .enumerate()
            .flat_map(|(row, shelf)| (0..shelf.len()).map(move |column| (row, column)))
    }

    fn chosen(&self) -> (usize, usize) {
        self.places()
            .find(|&(row, column)| self.shelves[row][column].name == self.launch.scene.name)
            .unwrap_or_default()
    }

    fn select(&mut self, (row, column): (usize, usize), shared: &Shared) {
        self.hover = None;
        self.is_on_workshop = false;
        let shelf = &self.shelves[row.min(self.shelves.len() - 1)];
        let scene = shelf[column.min(shelf.len() - 1)];
        if scene.name != self.launch.scene.name {
            self.launch = shared.launch_of(scene);
            self.preview = Stage::under_way(self.launch.clone(), self.preview.seed);
        }
    }

    /// For the chosen scene, or else for the first whose bots can be built.
    fn workshop(&self, shared: &Shared) -> Option<Opening> {
        let mut scenes = [self.launch.scene].into_iter().chain(shared.scenes());
        let scene = scenes.find(|scene| scene.kit.is_some() && shared.has_workshop())?;
        Some(Opening { scene, brain: None })
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        let start = |launch: &Launch, players| {
            Some(Go::Play { launch: launch.clone(), players, intro: true })
        };
        match (&mut self.overlay, action) {
            (Some(Overlay::Settings(panel)), _) => {
                if panel.act(action, shared) {
                    self.overlay = None;
                }
            }
            (Some(Overlay::Options(_)), Action::Back | Action::Pause) => self.overlay = None,
            (Some(Overlay::Options(list)), _) => match list.act(action, &options(&self.launch)) {
                Some((Item::Unload(place), _)) => self.unload(place, shared),
                Some((Item::Quit, _)) => shared.quit = true,
                Some((Item::Attract, _)) => return Some(Go::Attract),
                Some((Item::Settings, _)) => {
                    self.overlay = Some(Overlay::Settings(settings::Panel::default()))
                }
                None => {}
            },
            (None, Action::Pause) if shared.kiosk.is_none() => {
                self.overlay = Some(Overlay::Options(List::default()))
            }
            (None, Action::NextBot) => return Some(Go::Tour(0)),
            (None, Action::PreviousBot) => {
                return Some(Go::Page(Page::Scores(
                    shared.scores.tables_beside(self.table(shared)),
                )));
            }
            (None, Action::EditTree | Action::Pick { item: WORKSHOP, dragged: false, .. }) => {
                return self.workshop(shared).map(Go::Workshop);
            }
            (None, Action::Confirm) if self.is_on_workshop => {
                return self.workshop(shared).map(Go::Workshop);
            }
            (None, Action::Confirm) => return start(&self.launch, 1),
            (None, Action::TakeOver) => return start(&self.launch, 0),
            (None, Action::XRay) => {
                return Some(Go::Page(Page::Guide(Guide::new(self.launch.scene).into())));
            }
            (None, Action::Rewind) => {
                return Some(Go::Page(Page::Contest(Contest::new(self.launch.clone()).into())));
            }
            (None, Action::Step(direction)) => {
                let (row, column) = self.chosen();
                if self.is_on_workshop || (row == 0 && direction.y < 0) {
                    self.is_on_workshop = direction.y <= 0 && shared.has_workshop();
                    return None;
                }
                let row = row.saturating_add_signed(direction.y as isize);
                self.select((row, column.saturating_add_signed(direction.x as isize)), shared);
            }
            (None, Action::Hover(item)) => self.hover = Some((item, 0.0)),
            (None, Action::Pick { item: item @ FIRST_LOADED.., dragged: false, .. }) => {
                self.unload(item - FIRST_LOADED, shared);
            }
            (None, Action::Pick { item, dragged: false, .. }) => {
                let place = self.places().nth(item)?;
                self.select(place, shared);
                return start(&self.launch, 1);
            }
            (None, _) => {}
        }
        None
    }

    fn table(&self, shared: &Shared) -> String {
        table_of(&shared.limited(self.launch.clone()), 1)
    }

    fn row_top(&self, row: usize, size: Vec2) -> f32 {
        size.y - FOOTER + 8.0 - (self.shelves.len() - row) as f32 * (SHELF_HEIGHT + GAP)
    }

    /// `hover` says what the mouse is over now.
    pub fn update(&mut self, seconds: f32, size: Vec2, hover: Option<Action>, shared: &Shared) {
        self.hover.take_if(|(item, _)| hover != Some(Action::Hover(*item)));
        if let Some((item, rested)) = &mut self.hover {
            *rested += seconds;
            let item = *item;
            let has_rested = *rested > DWELL_SECONDS;
            let place = self.places().nth(item).filter(|_| has_rested);
            if let Some(place) = place {
                self.select(place, shared);
            }
        }
        if self.preview.sim().finished() {
            self.preview = Stage::under_way(self.launch.clone(), self.preview.seed.wrapping_add(1));
        }
        self.preview.watch(seconds);
        // Taller than the gap that it is centred in, to bring the camera closer.
        let gap = self.row_top(0, size);
        let left = 660.0;
        let area = Rect::new(left, 10.0 - gap * 0.2, size.x - left, gap * 1.4);
        let framing =
            Framing { area, subject: self.preview.star(), directed: true, ..Framing::default() };
        self.preview.frame(framing, seconds, seconds);
    }

    pub fn is_bare(&self) -> bool {
        self.overlay.is_none()
    }

    pub fn status(&self) -> String {
        match &self.overlay {
            None => {
                let loaded = self.launch.loaded().into_iter().map(|name| format!(" loaded={name}"));
                format!("menu scene={}{}", self.launch.scene.name, loaded.collect::<String>())
            }
            Some(Overlay::Options(_)) => "options".into(),
            Some(Overlay::Settings(panel)) => panel.status().into(),
        }
    }
}
