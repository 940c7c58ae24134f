//! A canvas that knows what the pointer can hit, and which device's buttons to show.

mod footer;
mod spots;

pub use spots::Spots;

use super::controls::bindings::Bindings;
use super::controls::{Action, Device};
use crate::common::identity::Badge;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, CYAN, GROUND, IDLE, PANEL, TEXT};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, centred};
use glam::{IVec2, Vec2, vec2};
use spots::Spot;
use std::ops::{Deref, DerefMut};

const CAP_HEIGHT: f32 = 36.0;

/// Some buttons, and what they do here. No buttons means the move stick.
pub type Prompt<'a> = (&'a [Action], &'a str);

enum Cap {
    Word(String),
    Picture(Icon),
}

/// What is printed on the button for `action`, or for moving if there is none.
fn cap(action: Option<Action>, device: Device, bindings: &Bindings) -> Cap {
    use Cap::Picture;
    let word = |word: &str| Cap::Word(word.into());
    let action = match action {
        Some(action) if device == Device::Touch => {
            return match action {
                Action::Slower => word("-"),
                Action::Faster => word("+"),
                Action::PreviousBot | Action::Step(IVec2::NEG_X | IVec2::NEG_Y) => {
                    Picture(Icon::Previous)
                }
                Action::NextBot | Action::Step(_) => Picture(Icon::Play),
                Action::Scroll(..0) => Picture(Icon::Up),
                Action::Scroll(_) => Picture(Icon::Down),
                Action::EditTree => Picture(Icon::Sliders),
                _ => Picture(Icon::Badge(Badge::Ring)),
            };
        }
        Some(action) if !matches!(action, Action::Step(_)) => action,
        _ if device == Device::Keyboard => return Cap::Word(bindings.movement_name(false)),
        _ => return Picture(Icon::Stick),
    };
    match (bindings.names_for(action), action) {
        (_, Action::Erase) => word("Backspace"),
        (_, Action::Done) => word("Enter"),
        (_, Action::Pause) if device == Device::Keyboard => word(bindings.pause_name()),
        ([key, _], _) if device == Device::Keyboard => word(key.unwrap_or_default()),
        ([_, Some("View")], _) => Picture(Icon::View),
        ([_, Some("Menu")], _) => Picture(Icon::Menu),
        ([_, Some(name)], _) => word(name),
        (_, Action::Tune) => Picture(Icon::Dpad(IVec2::X)),
        (_, Action::EditTree) => Picture(Icon::Dpad(IVec2::NEG_X)),
        (_, Action::Slower) => Picture(Icon::Dpad(IVec2::Y)),
        _ => Picture(Icon::Dpad(IVec2::NEG_Y)),
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub device: Device,
    pub bindings: &'a Bindings,
    pub spots: &'a mut Spots,
}

impl Deref for Ui<'_> {
    type Target = Canvas;
    fn deref(&self) -> &Canvas {
        self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.canvas
    }
}

impl Ui<'_> {
    /// Lets the pointer hover over and pick `item` in `rect`, measuring across `part`.
    pub fn item(&mut self, item: usize, rect: Rect, part: Rect) {
        self.spots.all.push((self.big_enough(rect), Spot::Item(item, part)));
    }

    fn big_enough(&self, target: Rect) -> Rect {
        centred(target.center(), target.size().max(Vec2::splat(self.finger)))
    }

    /// Hides the world under the part of the canvas that only a footer may use.
    pub fn cover_chin(&mut self) {
        if self.chin > 0.0 {
            let chin = Rect::new(0.0, self.size.y, self.size.x, self.chin);
            let layer = std::mem::replace(&mut self.layer, crate::gfx::Layer::Interface);
            self.draw(Shape::rect(chin, 0.0).fill(GROUND));
            self.layer = layer;
        }
    }

    /// Lets a press in `rect` stand for `action`.
    pub fn spot(&mut self, rect: Rect, action: Action) {
        self.spots.all.push((self.big_enough(rect), Spot::Button(action)));
    }

    /// A panel with a command line, and the names of what that has no way to tell of.
    pub fn command(&mut self, area: Rect, title: &str, line: &str, left_out: &[&str]) {
        self.panel(area);
        self.text(title, vec2(area.x + 28.0, area.center().y), Type::caption());
        let aside = format!("# but without {}", left_out.join(", or "));
        let aside = if left_out.is_empty() { "" } else { &aside };
        let spans = [(line, Type::mono(21.0)), (aside, Type::mono(21.0).color(AMBER))];
        self.paragraph(
            &spans,
            Rect::new(area.x + 180.0, area.y + 8.0, area.w - 208.0, area.h - 16.0),
        );
    }

    pub fn cap_width(&self, action: Option<Action>) -> f32 {
        match cap(action, self.device, self.bindings) {
            Cap::Word(word) if word.len() > 2 => self.measure(&word, Type::bold(16.0)) + 22.0,
            _ => CAP_HEIGHT,
        }
    }

    /// Draws the button for `action` from `left`, which is clickable. Returns its width.
    pub fn cap(&mut self, action: Option<Action>, left: Vec2, lit: bool) -> f32 {
        let rect = self.picture_of_cap(action, left, lit);
        if let Some(action) = action {
            self.spot(rect, action);
        }
        rect.w
    }

    fn picture_of_cap(&mut self, action: Option<Action>, left: Vec2, lit: bool) -> Rect {
        let width = self.cap_width(action);
        let rect = centred(left + vec2(width / 2.0, 0.0), vec2(width, CAP_HEIGHT));
        let shape = Shape::rect(rect, if self.device == Device::Pad { CAP_HEIGHT } else { 8.0 });
        self.draw(if lit {
            shape.fill(CYAN)
        } else {
            shape.fill(PANEL.towards(IDLE, 0.2)).stroke(1.4, IDLE.towards(TEXT, 0.2))
        });
        let color = if lit { GROUND } else { TEXT };
        match cap(action, self.device, self.bindings) {
            Cap::Word(word) => {
                let size = if word.len() == 1 { 20.0 } else { 16.0 };
                self.text(&word, rect.center(), Type::bold(size).color(color).centred());
            }
            Cap::Picture(icon) => self.icon(icon, rect.center(), 9.5, color),
        }
        rect
    }
}
