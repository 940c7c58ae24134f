//! The front screen: a live preview, and every scene.

use super::controls::Action;
use super::list::{List, Row};
use super::pages::{Contest, Guide, Page};
use super::scores::table_of;
use super::stage::Stage;
use super::ui::Ui;
use super::{Go, Shared, settings};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{
    AMBER, CYAN, EDGE, FOOD, FOOTER, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE, badge_color,
};
use crate::gfx::widgets::Control;
use crate::gfx::{Layer, Rect, Shape, Tint, Type, grouped};
use crate::launch::Launch;
use crate::scenes;
use crate::scenes::{Framing, Scene};
use glam::{Vec2, vec2};

/// Room for the shelves' headings, left of the tiles.
const HEADING: f32 = 112.0;
const SHELF_HEIGHT: f32 = 90.0;
/// The mouse chooses a tile by resting on it for this many seconds. One that is only passing over,
/// on its way to the footer, chooses nothing.
const DWELL_SECONDS: f32 = 0.4;
/// The pointer's number for the first thing that is loaded. The tiles' are below it.
const FIRST_LOADED: usize = 100;
const LOADED_WIDTH: f32 = 280.0;
const LOADED_A_COLUMN: usize = 6;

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
        shown.retain(|it| scenes.iter().any(|scene| scene.name == it.name));
        let shelves = shown.chunk_by(|a, b| a.shelf == b.shelf).map(<[_]>::to_vec).collect();
        Self {
            preview: Stage::under_way(launch.clone(), seed),
            launch,
            shelves,
            overlay: None,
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
        let shelf = &self.shelves[row.min(self.shelves.len() - 1)];
        let scene = shelf[column.min(shelf.len() - 1)];
        if scene.name != self.launch.scene.name {
            self.launch = shared.launch_of(scene);
            self.preview = Stage::under_way(self.launch.clone(), self.preview.seed);
        }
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
            (None, Action::Confirm) => return start(&self.launch, 1),
            (None, Action::TakeOver) => return start(&self.launch, 0),
            (None, Action::XRay) => {
                return Some(Go::Page(Page::Guide(Guide::new(self.launch.scene).into())));
            }
            (None, Action::Rewind) => {
                return Some(Go::Page(Page::Contest(Contest::new(self.launch.clone()).into())));
            }
            (None, Action::Step(way)) => {
                let (row, column) = self.chosen();
                let row = row.saturating_add_signed(way.y as isize);
                self.select((row, column.saturating_add_signed(way.x as isize)), shared);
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

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        let size = ui.size;
        let tiles = self.row_top(0, ui.size);
        if self.overlay.is_none() {
            ui.reserve(Rect::new(0.0, 0.0, 660.0, size.y));
            let columns = self.launch.loaded().len().div_ceil(LOADED_A_COLUMN) as f32;
            ui.reserve(Rect::new(size.x - (LOADED_WIDTH + MARGIN) * columns, 0.0, size.x, 380.0));
            ui.reserve(Rect::new(0.0, tiles - 10.0, size.x, size.y));
        }
        self.preview.draw(ui);
        ui.layer = Layer::Interface;
        match &self.overlay {
            Some(Overlay::Settings(panel)) => return panel.draw(ui, shared),
            Some(Overlay::Options(list)) => {
                return list.draw(ui, "MINDCADE", "OPTIONS", &options(&self.launch));
            }
            None => {}
        }
        // The preview fades out behind the words and the tiles.
        let clear = GROUND.faded(0.0);
        let dark = GROUND.faded(0.97);
        ui.draw(Shape::gradient(Rect::new(0.0, 0.0, 560.0, size.y), Vec2::X, GROUND, dark));
        ui.draw(Shape::gradient(Rect::new(560.0, 0.0, 200.0, size.y), Vec2::X, dark, clear));
        ui.draw(Shape::gradient(Rect::new(0.0, tiles - 40.0, size.x, 130.0), Vec2::Y, clear, dark));
        ui.draw(Shape::gradient(
            Rect::new(0.0, tiles + 90.0, size.x, size.y),
            Vec2::Y,
            dark,
            GROUND,
        ));
        self.title(ui);
        self.blurb(ui, vec2(MARGIN, tiles / 2.0 + 4.0), shared.scores.best(&self.table(shared)));
        self.loaded(ui, vec2(size.x - MARGIN, MARGIN));
        for (item, (row, column)) in self.places().enumerate() {
            self.tile(ui, item, row, column);
        }
        let left = [
            (&[Action::Confirm][..], "Play"),
            (&[Action::TakeOver], "Watch the bots"),
            (&[Action::XRay], "How it works"),
            (&[Action::Rewind], "Best mind?"),
        ];
        let right = [
            (&[Action::PreviousBot][..], "Scores"),
            (&[Action::NextBot], "Tour"),
            (&[Action::Pause], "Options"),
        ];
        ui.footer(&left, &right[..3 - usize::from(shared.kiosk.is_some())], Action::Confirm);
    }

    fn title(&self, ui: &mut Ui) {
        let at = vec2(MARGIN - 4.0, 98.0);
        let style = Type::bold(92.0).tracking(0.08);
        ui.draw(Shape::halo(at + vec2(130.0, 0.0), vec2(280.0, 120.0), WHITE.faded(0.13)));
        ui.draw(Shape::halo(at + vec2(400.0, 0.0), vec2(280.0, 120.0), CYAN.faded(0.2)));
        let width = ui.text("MIND", at, style.color(WHITE));
        ui.text("CADE", at + vec2(width + 7.0, 0.0), style.color(CYAN));
        ui.text(
            "Play the bots. Then read their minds.",
            vec2(MARGIN, 170.0),
            Type::regular(29.0).color(FOOD),
        );
    }

    fn blurb(&self, ui: &mut Ui, at: Vec2, best: Option<u32>) {
        let scene = self.launch.scene;
        ui.draw(Shape::circle(at + vec2(6.0, 0.0), 5.0).fill(CYAN).glow(8.0));
        ui.text("LIVE PREVIEW", at + vec2(22.0, 0.0), Type::caption().color(CYAN));
        let right =
            at + vec2(ui.text(scene.title, at + vec2(0.0, 50.0), Type::bold(54.0)) + 30.0, 50.0);
        if let Some(best) = best {
            ui.draw(Shape::line(right - vec2(0.0, 22.0), right + vec2(0.0, 22.0), 1.2).fill(EDGE));
            ui.text("BEST", right + vec2(22.0, -16.0), Type::caption());
            ui.text(&grouped(best as f32), right + vec2(22.0, 12.0), Type::mono(30.0));
        }
        ui.text(scene.pitch, at + vec2(0.0, 103.0), Type::regular(24.0));
        let mut pen = at + vec2(0.0, 157.0);
        for (who, _) in scene.minds {
            let color = badge_color(who.badge);
            let style = Type::regular(18.0).color(color);
            let chip = Rect::new(pen.x, pen.y - 19.0, ui.measure(who.title, style) + 58.0, 38.0);
            ui.draw(Shape::rect(chip, 19.0).fill(color.faded(0.1)).stroke(1.3, color.faded(0.6)));
            ui.badge(who.badge, pen + vec2(23.0, 0.0), 7.5);
            ui.text(who.title, pen + vec2(41.0, 0.0), style);
            pen.x += chip.w + 12.0;
        }
    }

    /// What has been loaded for the chosen scene, each with a cross that removes it.
    fn loaded(&self, ui: &mut Ui, top_right: Vec2) {
        const STEP: f32 = 50.0;
        let names = self.launch.loaded();
        if names.is_empty() {
            return;
        }
        ui.text("LOADED", top_right + vec2(0.0, 6.0), Type::caption().color(AMBER).right());
        for (place, name) in names.into_iter().enumerate() {
            let column = (place / LOADED_A_COLUMN) as f32;
            let row = (place % LOADED_A_COLUMN) as f32;
            let left = top_right.x - LOADED_WIDTH - (LOADED_WIDTH + 8.0) * column;
            let chip = Rect::new(left, top_right.y + 26.0 + STEP * row, LOADED_WIDTH, STEP - 6.0);
            let cross = Rect { x: chip.right() - chip.h, w: chip.h, ..chip };
            ui.tile(chip, 0.5, AMBER);
            let style = Type::regular(21.0).fit(chip.w - chip.h - 20.0);
            ui.text(name, vec2(chip.x + 16.0, chip.center().y), style);
            // The cross is too small for a finger, which can use Options.
            if ui.finger < STEP {
                ui.icon(Icon::Cross, cross.center(), 8.0, TEXT);
                ui.item(FIRST_LOADED + place, cross, cross);
            }
        }
    }

    fn tile(&self, ui: &mut Ui, item: usize, row: usize, column: usize) {
        let scene = self.shelves[row][column];
        let is_chosen = self.chosen() == (row, column);
        let step =
            (ui.size.x - 2.0 * MARGIN - HEADING + GAP) / self.shelves[row].len().max(3) as f32;
        let rect = Rect::new(
            MARGIN + HEADING + step * column as f32,
            self.row_top(row, ui.size),
            step - GAP,
            SHELF_HEIGHT,
        );
        let at = vec2(rect.x + 96.0, rect.center().y);
        let room = rect.w - 106.0;
        let is_hovered = self.hover.is_some_and(|(hovered, _)| hovered == item);
        ui.tile(
            rect,
            if is_chosen {
                1.0
            } else if is_hovered {
                0.4
            } else {
                0.0
            },
            CYAN,
        );
        ui.item(item, rect, rect);
        (scene.icon)(ui, at - vec2(48.0, 0.0));
        ui.text(scene.title, at - vec2(0.0, 13.0), Type::bold(27.0).fit(room));
        ui.text(
            scene.tagline,
            at + vec2(0.0, 18.0),
            Type::regular(18.0).color(if is_chosen { TEXT } else { MUTED }).fit(room),
        );
        if column == 0 {
            let color = if self.chosen().0 == row { TEXT } else { MUTED };
            ui.text(scene.shelf, vec2(MARGIN, at.y), Type::caption().color(color));
        }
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
