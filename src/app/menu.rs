//! The front screen: a live preview, and every scene.

use super::controls::Action;
use super::list::{List, Row};
use super::pages::{Contest, Guide, Page};
use super::scores::table_of;
use super::stage::Stage;
use super::ui::Ui;
use super::{Go, Shared, settings};
use crate::gfx::theme::{
    CYAN, EDGE, FOOD, FOOTER, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE, badge_color,
};
use crate::gfx::widgets::Control;
use crate::gfx::{Layer, Rect, Shape, Tint, Type, grouped};
use crate::scenes::{self, Content, Framing, Launch, Scene};
use crate::sim::error::BadInput;
use glam::{Vec2, vec2};

/// Room for the shelves' headings, left of the tiles.
const HEADING: f32 = 112.0;
const SHELF_HEIGHT: f32 = 90.0;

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
        let mut shown = scenes::ALL.to_vec();
        shown.retain(|it| scenes.iter().any(|scene| scene.name == it.name));
        let shelves = shown.chunk_by(|a, b| a.shelf == b.shelf).map(<[_]>::to_vec).collect();
        Self { preview: Stage::under_way(launch.clone(), seed), launch, shelves, overlay: None }
    }

    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    pub fn load(&mut self, content: Content) -> Result<(), BadInput> {
        self.launch.load(content)?;
        *self = Self::new(self.launch.clone(), self.preview.seed, &self.shelves.concat());
        Ok(())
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

    fn select(&mut self, (row, column): (usize, usize)) {
        let shelf = &self.shelves[row.min(self.shelves.len() - 1)];
        let scene = shelf[column.min(shelf.len() - 1)];
        if scene.name != self.launch.scene.name {
            self.launch = Launch::new(scene);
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
                self.select((
                    row.saturating_add_signed(way.y as isize),
                    column.saturating_add_signed(way.x as isize),
                ));
            }
            (None, Action::Hover(item) | Action::Pick { item, dragged: false, .. }) => {
                let place = self.places().nth(item)?;
                self.select(place);
                return start(&self.launch, 1).filter(|_| action != Action::Hover(item));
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
        let (scene, is_chosen) = (self.shelves[row][column], self.chosen() == (row, column));
        let step =
            (ui.size.x - 2.0 * MARGIN - HEADING + GAP) / self.shelves[row].len().max(3) as f32;
        let rect = Rect::new(
            MARGIN + HEADING + step * column as f32,
            self.row_top(row, ui.size),
            step - GAP,
            SHELF_HEIGHT,
        );
        let (at, room) = (vec2(rect.x + 96.0, rect.center().y), rect.w - 106.0);
        ui.tile(rect, f32::from(u8::from(is_chosen)), CYAN);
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

    pub fn status(&self) -> &'static str {
        match &self.overlay {
            None => "menu",
            Some(Overlay::Options(_)) => "options",
            Some(Overlay::Settings(panel)) => panel.status(),
        }
    }
}
