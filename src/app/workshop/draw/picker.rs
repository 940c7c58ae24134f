//! The panel of tiles, with its dial.

use super::symbols;
use crate::app::controls::{Action, Device};
use crate::app::ui::Ui;
use crate::app::workshop::Workshop;
use crate::app::workshop::dial::Dial;
use crate::app::workshop::layout::{PICKER_HEADING, Target};
use crate::app::workshop::offers::{Picture, Tile};
use crate::app::workshop::picker::Picker;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{CYAN, EDGE, GAP, GROUND, IDLE, MUTED, PANEL, RADIUS, TEXT, WHITE};
use crate::gfx::{Rect, Shape, Tint, Type, centred};
use crate::mind::brain::blueprint::{Part, Place};
use glam::vec2;

/// A formula may have more numbers than there is room for.
const MOST_SIDES: usize = 4;

impl Workshop {
    pub(super) fn draw_picker(&self, ui: &mut Ui, picker: &Picker, panel: Rect) {
        ui.draw(Shape::rect(panel, RADIUS).fill(PANEL).stroke(1.6, CYAN));
        ui.text(
            picker.slot.title(),
            vec2(panel.x + 22.0, panel.y + 25.0),
            Type::caption().color(TEXT),
        );
        let grid = self.layout.grid;
        let first = picker.focus / grid.tiles() * grid.tiles();
        let step = vec2((panel.w - 2.0 * GAP) / grid.columns as f32, self.layout.tile_step);
        let corner = vec2(panel.x + GAP, panel.y + PICKER_HEADING);
        for (place, tile) in picker.tiles.iter().skip(first).take(grid.tiles()).enumerate() {
            let middle = corner
                + step * (vec2((place % grid.columns) as f32, (place / grid.columns) as f32) + 0.5);
            draw_tile(
                ui,
                centred(middle, step - 8.0),
                tile,
                first + place == picker.focus && !picker.is_on_dial,
            );
            ui.item(
                Target::Tile(first + place).number(),
                centred(middle, step),
                centred(middle, step),
            );
        }
        let pages = picker.tiles.len().div_ceil(grid.tiles());
        if pages > 1 {
            page_turner(ui, panel, first / grid.tiles(), pages);
        }
        if let Some(dial) = &picker.dial {
            let top = corner.y + step.y * (grid.tiles() / grid.columns) as f32;
            let row = Rect::new(panel.x + 20.0, top, panel.w - 40.0, self.layout.dial_height);
            self.draw_dial(ui, row, dial, picker);
        }
        let help = picker
            .tiles
            .get(picker.focus)
            .filter(|_| !picker.is_on_dial)
            .map_or(self.chip().help, |tile| tile.help);
        self.draw_help(ui, help, panel);
    }

    fn draw_dial(&self, ui: &mut Ui, row: Rect, dial: &Dial, picker: &Picker) {
        let y = row.center().y;
        let accent = if picker.is_on_dial { CYAN } else { MUTED };
        let mut x = row.x;
        let first = dial.side / MOST_SIDES * MOST_SIDES;
        for (side, words) in dial
            .sides
            .iter()
            .enumerate()
            .skip(first)
            .take(MOST_SIDES)
            .filter(|_| dial.sides.len() > 1)
        {
            let style = Type::regular(20.0).fit(row.w / 5.0);
            let rect =
                Rect::new(x, y - 20.0, (ui.measure(words, style) + 26.0).max(ui.finger), 40.0);
            let shape = Shape::rect(rect, 9.0);
            let is_chosen = side == dial.side;
            ui.draw(if is_chosen { shape.fill(accent) } else { shape.stroke(1.3, IDLE) });
            ui.text(
                words,
                rect.center(),
                style.color(if is_chosen { GROUND } else { TEXT }).centred(),
            );
            ui.item(Target::Side(side).number(), rect, rect);
            x = rect.right() + 10.0;
        }
        let Some(slider) = dial.slider else { return };
        let track = Rect::new(x + 20.0, y - 4.0, (row.right() - 110.0 - x - 20.0).max(20.0), 8.0);
        let at = |value: f32| track.x + track.w * (value / slider.most).clamp(0.0, 1.0);
        ui.bar(track, slider.value / slider.most, accent);
        if let Some(reading) = self.reading_at(picker.slot.place()) {
            let x = at(reading);
            let decimals = usize::from(slider.step < 1.0);
            ui.draw(Shape::line(vec2(x, y - 14.0), vec2(x, y + 14.0), 2.5).fill(self.color()));
            ui.text(
                &format!("now {reading:.decimals$}"),
                vec2(x, y + 24.0),
                Type::mono(15.0).color(self.color()).centred(),
            );
        }
        ui.draw(
            Shape::circle(vec2(at(slider.value), y), 13.0).fill(WHITE).glow(if picker.is_on_dial {
                12.0
            } else {
                0.0
            }),
        );
        ui.text(
            &slider.value.to_string(),
            vec2(row.right(), y),
            Type::mono(36.0).right().fit(88.0),
        );
        ui.item(
            Target::Slider.number(),
            Rect::new(track.x - 14.0, row.y, track.w + 28.0, row.h),
            track,
        );
    }

    /// What the comparison at a place has just read.
    fn reading_at(&self, place: Option<&Place>) -> Option<f32> {
        self.comparison()?;
        match place? {
            Place::Word(path) => self.live.reading(&Part::Node(path.clone())),
            &Place::When(index) => self.live.reading(&Part::Transition(index)),
            _ => None,
        }
    }
}

fn draw_tile(ui: &mut Ui, rect: Rect, tile: &Tile, has_focus: bool) {
    if has_focus {
        ui.tile(rect, 1.0, CYAN);
    } else {
        ui.draw(
            Shape::rect(rect, RADIUS)
                .fill(PANEL.towards(IDLE, 0.2))
                .stroke(1.3, if tile.is_current { CYAN.faded(0.7) } else { EDGE }),
        );
    }
    let at = vec2(rect.center().x, rect.y + rect.h * 0.28);
    match tile.picture {
        Picture::Symbol(symbol) => symbols::draw(ui, symbol, at, 15.0),
        Picture::Icon(icon) => ui.icon(icon, at, 13.0, TEXT),
    }
    let style = Type::regular(if ui.finger > 0.0 { 21.0 } else { 17.0 })
        .color(if tile.is_current { CYAN } else { TEXT })
        .centred();
    let room = rect.w - 12.0;
    let y = rect.y + rect.h * 0.73;
    // Words that do not fit are broken at the space nearest their middle.
    let spaces = tile.words.match_indices(' ').map(|(place, _)| place);
    match spaces
        .min_by_key(|place| place.abs_diff(tile.words.len() / 2))
        .filter(|_| ui.measure(&tile.words, style) > room)
    {
        Some(place) => {
            let half = style.size * 0.56;
            ui.text(&tile.words[..place], vec2(at.x, y - half), style.fit(room));
            ui.text(&tile.words[place + 1..], vec2(at.x, y + half), style.fit(room));
        }
        None => _ = ui.text(&tile.words, vec2(at.x, y), style.fit(room)),
    }
}

/// For fingers, its buttons are in the footer instead.
fn page_turner(ui: &mut Ui, panel: Rect, page: usize, pages: usize) {
    let at = vec2(panel.right() - 118.0, panel.y + 25.0);
    ui.text(
        &format!("page {} of {pages}", page + 1),
        at,
        Type::regular(17.0).color(MUTED).centred(),
    );
    for (side, icon) in [(-1, Icon::Previous), (1, Icon::Play)]
        .into_iter()
        .filter(|_| ui.device != Device::Touch)
        .collect::<Vec<_>>()
    {
        let button = centred(at + vec2(80.0 * side as f32, 0.0), vec2(44.0, 38.0));
        ui.icon(icon, button.center(), 9.0, TEXT);
        ui.spot(button, Action::Scroll(side));
    }
}
