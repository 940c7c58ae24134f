//! The cards, or the lines of the full view.

use crate::app::ui::Ui;
use crate::app::workshop::Workshop;
use crate::app::workshop::layout::Target;
use crate::app::workshop::lines::{Chip, Line, Look};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{
    AMBER, CYAN, DANGER, EDGE, GREEN, GROUND, IDLE, MUTED, PANEL, RADIUS, TEXT,
};
use crate::gfx::{Color, Rect, Shape, Tint, Type, centred};
use crate::mind::brain::blueprint::Part;
use glam::vec2;

const INDENT: f32 = 26.0;
/// The widths of a line's handle, of its share of the time, and of the arrow to its outcome.
const HANDLE: f32 = 46.0;
const SHARE: f32 = 68.0;
const ARROW: f32 = 44.0;
const CHIP_PADDING: f32 = 26.0;
const SPACE: f32 = 9.0;
/// Where there is room, every card's outcome starts this share of the way across.
const OUTCOME_COLUMN: f32 = 0.6;
const WORDS: f32 = 22.0;
/// The most of a line that is set aside to keep its chips wide enough for a finger.
const MOST_FOR_FINGERS: f32 = 0.8;

/// How one line is to be drawn.
struct Manner {
    index: usize,
    /// The chip under the cursor.
    focus: Option<usize>,
    /// The bot's colour, if the line is running.
    running: Option<Color>,
    has_breakpoint: bool,
}

impl Workshop {
    pub(super) fn draw_lines(&self, ui: &mut Ui) {
        let list = self.layout.list(self.picker.is_some());
        let step = self.layout.line_step(self.are_cards());
        let shown = self.lines_in_view();
        let deepest = self.lines[shown.clone()].iter().map(|line| line.depth).max().unwrap_or(0);
        let indent = INDENT.min(list.w / 3.0 / deepest as f32);
        for (row, index) in shown.clone().enumerate() {
            let line = &self.lines[index];
            let left = indent * line.depth as f32;
            let rect =
                Rect::new(list.x + left, list.y + step * row as f32, list.w - left, step * 0.88);
            let has = |parts: &std::collections::BTreeSet<Part>| {
                line.part.as_ref().is_some_and(|part| parts.contains(part))
            };
            let manner = Manner {
                index,
                focus: (index == self.cursor.line).then(|| self.chip_index()),
                running: has(&self.live.running).then(|| self.color()),
                has_breakpoint: has(&self.live.breakpoints),
            };
            if line.chips[0].look == Look::Button {
                buttons(ui, rect, line, &manner);
            } else {
                self.draw_line(ui, rect, line, &manner);
            }
        }
        if shown.len() < self.lines.len() {
            let track = Rect::new(list.right() + 8.0, list.y, 5.0, step * shown.len() as f32);
            let [top, height] = [shown.start, shown.len()]
                .map(|count| track.h * count as f32 / self.lines.len() as f32);
            ui.draw(Shape::rect(track, 3.0).fill(EDGE));
            ui.draw(
                Shape::rect(Rect { y: track.y + top, h: height.max(5.0), ..track }, 3.0)
                    .fill(MUTED),
            );
        }
    }

    fn draw_line(&self, ui: &mut Ui, rect: Rect, line: &Line, manner: &Manner) {
        let glow = if self.are_cards() { 1.0 } else { 0.45 };
        ui.tile(
            rect,
            if manner.running.is_some() { glow } else { 0.0 },
            manner.running.unwrap_or(CYAN),
        );
        if manner.focus.is_some() && manner.running.is_none() {
            ui.draw(Shape::rect(rect, RADIUS).stroke(1.8, CYAN.faded(0.8)));
        }
        let mut body = rect;
        let share = line
            .part
            .as_ref()
            .filter(|part| !matches!(part, Part::Transition(_)))
            .and_then(|part| self.live.share(part));
        let mut figure = share.map_or(String::new(), |share| format!("{:.0}%", share * 100.0));
        let mut room = SHARE;
        match &line.warning {
            _ if line.is_off => figure = "off".into(),
            Some(warning) if self.are_cards() => {
                body.h -= 18.0;
                ui.text(
                    warning,
                    vec2(rect.x + HANDLE + 4.0, rect.bottom() - 13.0),
                    Type::regular(16.0).color(AMBER),
                );
            }
            Some(warning) => {
                figure.clone_from(warning);
                room = 2.4 * SHARE;
            }
            None => {}
        }
        let ink = if line.warning.is_some() { AMBER } else { manner.running.unwrap_or(MUTED) };
        ui.text(
            &figure,
            vec2(rect.right() - 14.0, body.center().y),
            Type::mono(19.0).color(ink).right().fit(room - 18.0),
        );
        ui.opacity = if line.is_off { 0.45 } else { 1.0 };
        chips(ui, Rect { w: body.w - room, ..body }, line, manner, self.are_cards());
        ui.opacity = 1.0;
    }
}

fn lead_style(scale: f32) -> Type {
    Type::bold(15.0 * scale).color(MUTED).tracking(0.08)
}

/// The room that a chip takes before itself, and for itself.
struct Width {
    lead: f32,
    body: f32,
}

fn natural_width(ui: &Ui, chip: &Chip) -> Width {
    let lead = match chip.look {
        Look::Outcome => ARROW,
        _ if chip.lead.is_empty() => 0.0,
        _ => ui.measure(chip.lead, lead_style(1.0)) + SPACE,
    };
    let body = if chip.look == Look::Handle {
        HANDLE - SPACE
    } else {
        ui.measure(&chip.words, Type::regular(WORDS)) + CHIP_PADDING
    };
    Width { lead, body: body.max(ui.finger) }
}

fn total(widths: &[Width], space: f32) -> f32 {
    widths.iter().map(|width| width.lead + width.body + space).sum()
}

/// Makes a line fit, and returns by what factor. For as long as it can, it leaves each chip room for a finger.
fn shrink(widths: &mut [Width], room: f32, finger: f32) -> f32 {
    let count = widths.len() as f32;
    let least_body = finger.min(MOST_FOR_FINGERS * room / count);
    let fixed = least_body * count;
    let scale = ((room - fixed) / (total(widths, SPACE) - fixed)).min(1.0);
    for width in widths {
        width.lead *= scale;
        width.body = least_body + (width.body - least_body) * scale;
    }
    scale
}

fn chips(ui: &mut Ui, area: Rect, line: &Line, manner: &Manner, are_cards: bool) {
    let mut widths: Vec<_> = line.chips.iter().map(|chip| natural_width(ui, chip)).collect();
    let scale = shrink(&mut widths, area.w - SPACE, ui.finger);
    let y = area.center().y;
    let mut x = area.x + if line.chips[0].look == Look::Handle { 6.0 } else { 2.0 * SPACE * scale };
    for (index, chip) in line.chips.iter().enumerate() {
        let Width { lead, body } = widths[index];
        if chip.look == Look::Outcome {
            if are_cards {
                x = x.max(
                    (area.x + area.w * OUTCOME_COLUMN)
                        .min(area.right() - total(&widths[index..], SPACE * scale)),
                );
            }
            ui.arrow(
                vec2(x + 4.0, y),
                vec2(x + lead - SPACE, y),
                3.0,
                manner.running.unwrap_or(MUTED),
            );
        } else {
            ui.text(chip.lead, vec2(x, y), lead_style(scale).fit((lead - SPACE * scale).max(1.0)));
        }
        let rect =
            Rect::new(x + lead, y - (area.h * 0.4).min(20.0), body, (area.h * 0.8).min(40.0));
        draw_chip(ui, rect, chip, manner, manner.focus == Some(index));
        ui.item(
            Target::Chip { line: manner.index, chip: index }.number(),
            Rect { y: area.y, h: area.h, ..rect },
            rect,
        );
        x = rect.right() + SPACE * scale;
    }
}

fn draw_chip(ui: &mut Ui, rect: Rect, chip: &Chip, manner: &Manner, has_focus: bool) {
    let color = match chip.look {
        Look::Condition => CYAN,
        Look::Outcome | Look::Action => manner.running.unwrap_or(GREEN),
        Look::Number => AMBER,
        Look::Group => TEXT,
        Look::Handle | Look::Add | Look::Button => MUTED,
    };
    let shape = Shape::rect(rect, 9.0);
    if has_focus {
        ui.draw(shape.fill(CYAN).glow(10.0));
    } else if chip.look == Look::Add {
        ui.draw(shape.stroke(1.2, IDLE));
    } else if chip.look != Look::Handle {
        ui.draw(shape.fill(PANEL.towards(color, 0.13)).stroke(1.3, color.faded(0.65)));
    }
    let ink = if has_focus { GROUND } else { color };
    if chip.look == Look::Handle && chip.words.is_empty() {
        ui.icon(Icon::Menu, rect.center(), 7.0, ink);
    } else {
        ui.text(
            &chip.words,
            rect.center(),
            Type::regular(WORDS).color(ink).centred().fit(rect.w * 0.92),
        );
    }
    if chip.look == Look::Handle && manner.has_breakpoint {
        ui.draw(Shape::circle(vec2(rect.x - 6.0, rect.center().y), 8.0).fill(DANGER).glow(8.0));
    }
}

/// The first takes all the width that the others leave.
fn buttons(ui: &mut Ui, rect: Rect, line: &Line, manner: &Manner) {
    const OTHER: f32 = 200.0;
    let mut x = rect.x;
    for (index, chip) in line.chips.iter().enumerate() {
        let width = if index == 0 {
            rect.w - (OTHER + SPACE) * (line.chips.len() - 1) as f32
        } else {
            OTHER
        };
        let button = centred(vec2(x + width / 2.0, rect.center().y), vec2(width, rect.h));
        let has_focus = manner.focus == Some(index);
        let shape = Shape::rect(button, RADIUS);
        ui.draw(if has_focus { shape.fill(CYAN).glow(12.0) } else { shape.stroke(1.4, IDLE) });
        ui.text(
            &chip.words,
            button.center(),
            Type::regular(WORDS).color(if has_focus { GROUND } else { TEXT }).centred(),
        );
        ui.item(Target::Chip { line: manner.index, chip: index }.number(), button, button);
        x += width + SPACE;
    }
}
