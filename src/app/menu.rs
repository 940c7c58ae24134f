//! The front screen: a live preview, the scenes, and the choices for the next round.

use super::controls::Action;
use super::list::{List, Row};
use super::options::{Choice, summary};
use super::pages::{Contest, Guide, Page};
use super::scores::table_of;
use super::stage::Stage;
use super::ui::Ui;
use super::{Go, Shared, settings};
use crate::gfx::theme::{
    CYAN, EDGE, FOOD, FOOTER, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE, badge_color,
};
use crate::gfx::widgets::Control;
use crate::gfx::{Layer, Rect, Shape, Tint, Type, ease, grouped};
use crate::scenes::{Content, Framing, Launch, Scene};
use crate::sim::error::BadInput;
use glam::{Vec2, vec2};

/// Room for the rows' headings, left of the tiles.
const HEADING: f32 = 136.0;
const SHELF_HEIGHT: f32 = 132.0;
const CHOICE_HEIGHT: f32 = 72.0;
/// Of scenes, and of choices.
const MOST_TILES: [usize; 2] = [7, 5];

/// The menu's own pause menu.
enum Overlay {
    Options(List),
    Settings(settings::Panel),
}

#[derive(Clone, Copy)]
enum Item {
    Settings,
    Attract,
    Quit,
}

pub struct Menu {
    launch: Launch,
    pub preview: Stage,
    shelves: Vec<Vec<&'static Scene>>,
    choices: Vec<Choice>,
    /// Shelves come first, then choices.
    row: usize,
    /// How lit each row's chosen tile is.
    lights: Vec<f32>,
    overlay: Option<Overlay>,
}

fn options() -> Vec<Row<Item>> {
    let attract =
        Row::new(Item::Attract, "Attract mode", "The arcade shows itself off.", Control::Button);
    let mut rows = vec![settings::entry(Item::Settings), attract];
    if !crate::platform::IS_WEB {
        rows.push(Row::new(Item::Quit, "Quit", "Close Mindcade.", Control::Button));
    }
    rows
}

impl Menu {
    pub fn new(launch: Launch, seed: u64, scenes: &[&'static Scene]) -> Self {
        let shelves: Vec<Vec<_>> =
            scenes.chunk_by(|a, b| a.shelf == b.shelf).map(<[_]>::to_vec).collect();
        let row =
            shelves.iter().position(|shelf| shelf[0].shelf == launch.scene.shelf).unwrap_or(0);
        let (preview, choices) = (Stage::under_way(launch.clone(), seed), Choice::all(&launch));
        Self { launch, preview, shelves, choices, row, lights: Vec::new(), overlay: None }
    }

    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    pub fn load(&mut self, content: Content) -> Result<(), BadInput> {
        self.launch.load(content)?;
        *self = Self::new(self.launch.clone(), self.preview.seed, &self.shelves.concat());
        Ok(())
    }

    /// How many tiles a row has, and which is chosen if any is.
    fn tiles(&self, row: usize) -> (usize, Option<usize>) {
        match self.shelves.get(row) {
            Some(shelf) => {
                (shelf.len(), shelf.iter().position(|scene| scene.name == self.launch.scene.name))
            }
            None => {
                let choice = &self.choices[row - self.shelves.len()];
                (choice.names.len(), Some(choice.chosen))
            }
        }
    }

    fn rows(&self) -> usize {
        self.shelves.len() + self.choices.len()
    }

    /// Every tile in view as (row, column). A tile's place in this list is its number for the pointer.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows()).flat_map(|row| self.in_view(row).map(move |column| (row, column)))
    }

    /// A long row slides, to keep its chosen tile near the middle.
    fn in_view(&self, row: usize) -> std::ops::Range<usize> {
        let (count, chosen) = self.tiles(row);
        let most = MOST_TILES[usize::from(row >= self.shelves.len())];
        let first = chosen.unwrap_or(0).saturating_sub(most / 2).min(count.saturating_sub(most));
        first..count.min(first + most)
    }

    fn select(&mut self, row: usize, column: usize) {
        self.row = row;
        let (count, chosen) = self.tiles(row);
        let column = column.min(count - 1);
        if chosen == Some(column) {
            return;
        }
        match self.shelves.get(row) {
            Some(shelf) => self.launch = Launch::new(shelf[column]),
            None => self.choices[row - self.shelves.len()].choose(column as i32, &mut self.launch),
        }
        self.choices = Choice::all(&self.launch);
        self.preview = Stage::under_way(self.launch.clone(), self.preview.seed);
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
            (Some(Overlay::Options(list)), _) => match list.act(action, &options()) {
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
                return Some(Go::Page(Page::Scores(summary(&self.launch), self.table(shared))));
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
                let row = self.row.saturating_add_signed(way.y as isize).min(self.rows() - 1);
                let column = self.tiles(row).1.or(self.tiles(self.row).1).unwrap_or(0);
                self.select(row, column.saturating_add_signed(way.x as isize));
            }
            (None, Action::Hover(item)) => {
                let (row, _) = self.places().nth(item)?;
                self.row = row;
            }
            (None, Action::Pick { item, dragged: false, .. }) => {
                let (row, column) = self.places().nth(item)?;
                self.select(row, column);
                return start(&self.launch, 1).filter(|_| row < self.shelves.len());
            }
            (None, _) => {}
        }
        None
    }

    fn table(&self, shared: &Shared) -> String {
        table_of(&shared.limited(self.launch.clone()), 1)
    }

    fn row_height(&self, row: usize) -> f32 {
        if row < self.shelves.len() { SHELF_HEIGHT } else { CHOICE_HEIGHT }
    }

    fn row_top(&self, row: usize, size: Vec2) -> f32 {
        size.y - FOOTER + 8.0
            - (row..self.rows()).map(|row| self.row_height(row) + GAP).sum::<f32>()
    }

    pub fn update(&mut self, seconds: f32, size: Vec2) {
        if self.preview.sim().finished() {
            self.preview = Stage::under_way(self.launch.clone(), self.preview.seed.wrapping_add(1));
        }
        self.preview.watch(seconds);
        // Taller than the gap that it is centred in, to bring the camera closer.
        let (gap, left) = (self.row_top(0, size), 660.0);
        let area = Rect::new(left, 10.0 - gap * 0.2, size.x - left, gap * 1.4);
        let framing =
            Framing { area, subject: self.preview.star(), directed: true, ..Framing::default() };
        self.preview.frame(framing, seconds, seconds);
        self.lights.resize(self.rows(), 0.0);
        for (row, light) in self.lights.iter_mut().enumerate() {
            *light += (f32::from(u8::from(row == self.row)) - *light) * ease(18.0, seconds);
        }
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        let (size, tiles) = (ui.size, self.row_top(0, ui.size));
        if self.overlay.is_none() {
            ui.reserve(Rect::new(0.0, 0.0, 660.0, size.y));
            ui.reserve(Rect::new(0.0, tiles - 10.0, size.x, size.y));
        }
        self.preview.draw(ui);
        ui.layer = Layer::Interface;
        match &self.overlay {
            Some(Overlay::Settings(panel)) => return panel.draw(ui, shared),
            Some(Overlay::Options(list)) => {
                return list.draw(ui, "MINDCADE", "OPTIONS", &options());
            }
            None => {}
        }
        // The preview fades out behind the words and the tiles.
        let (clear, dark) = (GROUND.faded(0.0), GROUND.faded(0.97));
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
        let (at, style) = (vec2(MARGIN - 4.0, 98.0), Type::bold(92.0).tracking(0.08));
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

    fn tile(&self, ui: &mut Ui, item: usize, row: usize, column: usize) {
        let ((count, chosen), shelf) = (self.tiles(row), self.shelves.get(row));
        let in_view = self.in_view(row);
        let step = (ui.size.x - 2.0 * MARGIN - HEADING + GAP) / in_view.len() as f32;
        let rect = Rect::new(
            MARGIN + HEADING + step * (column - in_view.start) as f32,
            self.row_top(row, ui.size),
            step - GAP,
            self.row_height(row),
        );
        let (is_chosen, y) = (chosen == Some(column), rect.center().y);
        let light = self.lights.get(row).copied().unwrap_or(0.0);
        ui.tile(rect, if is_chosen { 0.3 + 0.7 * light } else { 0.0 }, CYAN);
        ui.item(item, rect, rect);

        let faint = Type::regular(18.0).color(if is_chosen { FOOD } else { MUTED });
        let heading = if let Some(shelf) = shelf {
            let (scene, at, room) = (shelf[column], rect.center(), rect.w - GAP);
            (scene.icon)(ui, at - vec2(0.0, 27.0));
            ui.text(scene.title, at + vec2(0.0, 21.0), Type::bold(25.0).centred().fit(room));
            ui.text(scene.tagline, at + vec2(0.0, 47.0), faint.centred().fit(room));
            scene.shelf.to_owned()
        } else {
            let (choice, dot) = (&self.choices[row - self.shelves.len()], vec2(rect.x + 36.0, y));
            ui.draw(Shape::circle(dot, 11.0).stroke(2.0, if is_chosen { CYAN } else { MUTED }));
            if is_chosen {
                ui.draw(Shape::circle(dot, 5.5).fill(CYAN));
            }
            let (name, about) = &choice.names[column];
            let (x, room, lift) =
                (rect.x + 66.0, rect.w - 66.0 - GAP, if about.is_empty() { 0.0 } else { 12.0 });
            ui.text(name, vec2(x, y - lift), Type::bold(23.0).fit(room));
            ui.text(about, vec2(x, y + lift + 2.0), faint.fit(room));
            choice.title.to_uppercase()
        };
        if column == in_view.start && in_view.len() < count {
            let place = format!("{} of {count}", chosen.unwrap_or(0) + 1);
            ui.text(&place, vec2(MARGIN, y + 23.0), Type::mono(16.0).color(MUTED));
        }
        if column == in_view.start {
            ui.text(
                &heading,
                vec2(MARGIN, y),
                Type::caption().color(MUTED.towards(TEXT, light)).fit(HEADING - GAP),
            );
        }
    }

    pub fn status(&self) -> &'static str {
        match &self.overlay {
            None => "menu",
            Some(Overlay::Options(_)) => "options",
            Some(Overlay::Settings(panel)) => panel.status(),
        }
    }
}
