//! Panels, pills, bars, and the rows of a menu. None keeps state, so any device can drive them.

use super::icons::Icon;
use super::theme::{CYAN, EDGE, GROUND, IDLE, MUTED, PANEL, RADIUS, TEXT, WHITE};
use super::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use glam::{Vec2, vec2};

const ROW_PADDING: f32 = 24.0;

/// What stands at the right of a menu row.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Button,
    Switch(bool),
    Choice(String),
    /// A button that has some words to show.
    Value(String),
    /// How far along the knob is, from 0 to 1, and the percentage that its right end stands for.
    Slider(f32, f32),
}

/// Where a row's slider or choice lies.
pub fn control_area(row: Rect) -> Rect {
    Rect::new(row.right() - ROW_PADDING - 200.0, row.y, 200.0, row.h)
}

impl Canvas {
    pub fn panel(&mut self, rect: Rect) {
        self.draw(Shape::rect(rect, RADIUS).fill(PANEL.faded(0.97)).stroke(1.2, EDGE));
    }

    /// A panel that lights up as `focus` goes from 0 to 1.
    pub fn tile(&mut self, rect: Rect, focus: f32, color: Color) {
        let fill = PANEL.towards(color, 0.14 * focus).faded(0.95);
        let shape = Shape::rect(rect, RADIUS)
            .fill(fill)
            .stroke(1.2 + 1.2 * focus, EDGE.towards(color, focus));
        self.draw(shape.glow(22.0 * focus));
    }

    pub fn lit_tile(&mut self, rect: Rect, is_lit: bool, color: Color) {
        self.tile(rect, if is_lit { 1.0 } else { 0.0 }, color);
    }

    pub fn rule(&mut self, left: f32, right: f32, y: f32) {
        self.draw(Shape::line(vec2(left, y), vec2(right, y), 1.2).fill(EDGE));
    }

    /// Darkens all that has been drawn, to set a card over it.
    pub fn scrim(&mut self, strength: f32) {
        let shade = GROUND.faded(strength);
        self.draw(Shape::gradient(self.bounds(), Vec2::X, shade, shade));
    }

    pub fn dashed(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let count = (from.distance(to) / 14.0).clamp(1.0, 120.0).ceil();
        for n in (0..count as u32).map(|n| n as f32) {
            self.draw(
                Shape::line(from.lerp(to, n / count), from.lerp(to, (n + 0.45) / count), width)
                    .fill(color),
            );
        }
    }

    /// Faint lines `step` apart, across `area`.
    pub fn grid(&mut self, area: Rect, step: f32) {
        let Some(shown) = area.intersect(self.bounds()).filter(|_| step > 4.0) else { return };
        let min = shown.point();
        let max = shown.point() + shown.size();
        for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            let count = |to: Vec2| ((to - area.point()).dot(across) / step) as u32;
            for n in count(min) + 1..=count(max) {
                let place = (area.point() + step * n as f32) * across;
                self.draw(
                    Shape::line(place + min * along, place + max * along, 1.1)
                        .fill(EDGE.faded(0.5)),
                );
            }
        }
    }

    /// A line that says what the marks in a picture mean. It gives way to whatever has its place,
    /// such as the caption of a rewind, and later labels keep off it.
    pub fn legend(&mut self, text: &str, start: Vec2, most_width: f32) {
        let style = Type::regular(18.0).color(MUTED).fit(most_width);
        let width = self.measure(text, style).min(most_width);
        if self.claim(Rect::new(start.x, start.y - 9.0, width, 18.0)) {
            self.text(text, start, style);
        }
    }

    pub fn bar(&mut self, rect: Rect, share: f32, color: Color) {
        self.draw(Shape::rect(rect, rect.h).fill(EDGE));
        if share > 0.0 {
            self.draw(
                Shape::rect(Rect { w: (rect.w * share.min(1.0)).max(rect.h), ..rect }, rect.h)
                    .fill(color),
            );
        }
    }

    /// Floats a pill at or beside one of `places`, if there is room, and says where.
    /// Solid means active or urgent.
    pub fn pill(
        &mut self,
        text: &str,
        places: &[Vec2],
        style: Type,
        color: Color,
        solid: bool,
    ) -> Option<Vec2> {
        let size = vec2(self.measure(text, style) + 26.0, 30.0);
        let at = self.find_room(places, size)?;
        let shape = Shape::rect(centred(at, size), 15.0);
        self.draw(if solid {
            shape.fill(color)
        } else {
            shape.fill(GROUND).stroke(1.3, color.faded(0.7))
        });
        self.text(text, at, style.centred().color(if solid { GROUND } else { color }));
        Some(at)
    }

    pub fn button(&mut self, rect: Rect, icon: Icon, label: &str, focused: bool) {
        if focused {
            self.draw(Shape::rect(rect, RADIUS).fill(CYAN).glow(24.0));
        } else {
            self.panel(rect);
        }
        let color = if focused { GROUND } else { TEXT };
        let style = Type::bold(26.0).color(color).fit(rect.w - 76.0);
        let left = rect.center() - vec2(self.measure(label, style) + 38.0, 0.0) / 2.0;
        self.icon(icon, left + vec2(12.0, 0.0), 12.0, color);
        self.text(label, left + vec2(38.0, 0.0), style);
    }

    pub fn row(&mut self, rect: Rect, label: &str, control: &Control, focused: bool) {
        self.lit_tile(rect, focused, CYAN);
        let area = control_area(rect);
        let y = rect.center().y;
        let accent = if focused { CYAN } else { MUTED };
        let room = match control {
            Control::Button | Control::Switch(_) => rect.w - 2.0 * ROW_PADDING - 110.0,
            Control::Choice(_) | Control::Value(_) => area.x - rect.x - ROW_PADDING - 12.0,
            Control::Slider(..) => area.x - rect.x - ROW_PADDING - 76.0,
        };
        let style = Type::bold((rect.h * 0.34).clamp(24.0, 32.0)).fit(room);
        self.text(label, vec2(rect.x + ROW_PADDING, y), style);
        match *control {
            Control::Button if focused => {
                self.icon(Icon::Play, vec2(area.right() - 8.0, y), 9.0, CYAN)
            }
            Control::Button => {}
            Control::Value(ref words) => {
                let style = Type::mono(22.0).color(if focused { CYAN } else { TEXT }).right();
                self.text(words, vec2(area.right(), y), style.fit(area.w + 60.0));
            }
            Control::Switch(on) => {
                let track = Rect::new(area.right() - 54.0, y - 14.0, 54.0, 28.0);
                self.draw(Shape::rect(track, 14.0).fill(if on { CYAN } else { IDLE }));
                let knob = track.center() + vec2(if on { 13.0 } else { -13.0 }, 0.0);
                self.draw(Shape::circle(knob, 10.0).fill(if on { GROUND } else { TEXT }));
                let word = if on { "On" } else { "Off" };
                self.text(word, vec2(track.x - 14.0, y), Type::regular(20.0).color(accent).right());
            }
            Control::Choice(ref name) => {
                self.icon(Icon::Previous, vec2(area.x + 8.0, y), 9.0, accent);
                self.icon(Icon::Play, vec2(area.right() - 8.0, y), 9.0, accent);
                self.text(name, area.center(), Type::regular(22.0).centred().fit(area.w - 48.0));
            }
            Control::Slider(share, most) => {
                self.bar(Rect::new(area.x, y - 3.0, area.w, 6.0), share, accent);
                self.draw(Shape::circle(vec2(area.x + area.w * share, y), 10.0).fill(WHITE));
                let percent = format!("{:.0}%", share * most);
                self.text(&percent, vec2(area.x - 20.0, y), Type::mono(20.0).color(accent).right());
            }
        }
    }
}
