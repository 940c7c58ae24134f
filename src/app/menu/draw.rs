//! Drawing the front screen.

use super::{FIRST_LOADED, Menu, Overlay, SHELF_HEIGHT, WORKSHOP, options};
use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{
    AMBER, CYAN, EDGE, FOOD, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE, badge_color,
};
use crate::gfx::{Layer, Rect, Shape, Tint, Type, grouped};
use glam::{Vec2, vec2};

/// Room for the shelves' headings, left of the tiles.
const HEADING: f32 = 112.0;
const LOADED_WIDTH: f32 = 280.0;
const LOADED_A_COLUMN: usize = 5;

impl Menu {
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
        if let Some(opening) = self.workshop(shared) {
            self.workshop_button(ui, opening.scene.title);
        }
        for (item, (row, column)) in self.places().enumerate() {
            self.tile(ui, item, row, column);
        }
        let left = [
            (&[Action::Confirm][..], if self.is_on_workshop { "Build" } else { "Play" }),
            (&[Action::TakeOver], "Watch the bots"),
            (&[Action::XRay], "How it works"),
            (&[Action::Rewind], "Best mind?"),
        ];
        let mut right = vec![(&[Action::PreviousBot][..], "Scores"), (&[Action::NextBot], "Tour")];
        if shared.kiosk.is_none() {
            right.push((&[Action::Pause], "Options"));
        }
        ui.footer(&left, &right, Action::Confirm);
    }

    fn workshop_button(&self, ui: &mut Ui, scene_title: &str) {
        let size = vec2(400.0, ui.finger.max(76.0));
        let rect = Rect::new(
            ui.size.x - MARGIN - size.x,
            self.row_top(0, ui.size) - GAP - size.y,
            size.x,
            size.y,
        );
        let is_hovered = self.hover.is_some_and(|(hovered, _)| hovered == WORKSHOP);
        ui.tile(
            rect,
            if self.is_on_workshop {
                1.0
            } else if is_hovered {
                0.6
            } else {
                0.3
            },
            if self.is_on_workshop { CYAN } else { AMBER },
        );
        ui.item(WORKSHOP, rect, rect);
        let at = vec2(rect.x + 76.0, rect.center().y);
        let room = rect.w - 90.0;
        ui.icon(Icon::Sliders, at - vec2(38.0, 0.0), 17.0, AMBER);
        ui.text("Workshop", at - vec2(0.0, 13.0), Type::bold(27.0));
        ui.text(
            &format!("Build a bot for {scene_title}"),
            at + vec2(0.0, 18.0),
            Type::regular(18.0).fit(room),
        );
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
        let is_chosen = self.chosen() == (row, column) && !self.is_on_workshop;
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
            let (chosen_row, _) = self.chosen();
            let color = if chosen_row == row { TEXT } else { MUTED };
            ui.text(scene.shelf, vec2(MARGIN, at.y), Type::caption().color(color));
        }
    }
}
