//! A canvas that knows what the pointer can hit, and which device's buttons to show.

use super::controls::bindings::Bindings;
use super::controls::{Action, Device};
use crate::common::identity::Badge;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, CYAN, FOOTER, GROUND, IDLE, MARGIN, PANEL, TEXT};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, centred};
use glam::{IVec2, Vec2, vec2};
use std::ops::{Deref, DerefMut};

const CAP_HEIGHT: f32 = 36.0;
/// In a footer for fingers, a prompt with two ends is this many times as wide as the others.
const PAIR_WIDTH: f32 = 1.5;

#[derive(Clone, Copy)]
enum Spot {
    /// An item of the screen, with the part of it that `Action::Pick` measures across.
    Item(usize, Rect),
    Button(Action),
}

pub struct Spots {
    all: Vec<(Rect, Spot)>,
    /// Pixels in a canvas unit.
    pub scale: f32,
}

impl Default for Spots {
    fn default() -> Self {
        Self { all: Vec::new(), scale: 1.0 }
    }
}

impl Spots {
    pub fn clear(&mut self) {
        self.all.clear();
    }

    #[cfg(test)]
    pub fn buttons(&self) -> impl Iterator<Item = (Rect, Action)> {
        self.all.iter().map(|&(rect, spot)| (rect, spot.action(rect.center(), false)))
    }

    pub fn hover(&self, at: Vec2) -> Option<Action> {
        if let Action::Pick { item, .. } = self.press(at)? {
            Some(Action::Hover(item))
        } else {
            None
        }
    }

    pub fn press(&self, at: Vec2) -> Option<Action> {
        self.all.iter().rev().find(|spot| spot.0.contains(at)).map(|spot| spot.1.action(at, false))
    }

    pub fn drag(&self, item: usize, at: Vec2) -> Option<Action> {
        let spot =
            self.all.iter().find(|spot| matches!(spot.1, Spot::Item(index, _) if index == item));
        spot.map(|spot| spot.1.action(at, true))
    }
}

impl Spot {
    fn action(self, at: Vec2, dragged: bool) -> Action {
        match self {
            Self::Item(item, part) => {
                Action::Pick { item, across: (at.x - part.x) / part.w, dragged }
            }
            Self::Button(action) => action,
        }
    }
}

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

    /// The row of prompts at the foot of the screen. That for `lit` stands out.
    pub fn footer(&mut self, left: &[Prompt], right: &[Prompt], lit: Action) {
        const SPACE: f32 = 30.0;
        let size = self.size;
        let style = Type::regular(20.0);
        let shade = Rect::new(0.0, size.y - FOOTER - 30.0, size.x, FOOTER + 30.0);
        self.draw(Shape::gradient(
            Rect { y: shade.y + 30.0, h: 20.0, ..shade },
            Vec2::Y,
            GROUND.faded(0.0),
            GROUND.faded(0.95),
        ));
        self.draw(Shape::gradient(
            Rect { y: shade.y + 50.0, ..shade },
            Vec2::Y,
            GROUND.faded(0.95),
            GROUND,
        ));
        if self.device == Device::Touch {
            return self.touch_footer([left, right].concat(), lit);
        }
        let buttons = |actions: &[Action]| -> Vec<Option<Action>> {
            if actions.is_empty() {
                vec![None]
            } else {
                actions.iter().copied().map(Some).collect()
            }
        };
        let width = |&(actions, label): &Prompt| {
            let caps: f32 =
                buttons(actions).into_iter().map(|action| self.cap_width(action) + 6.0).sum();
            caps + 6.0 + self.measure(label, style) + SPACE
        };
        let right_start = size.x - MARGIN + SPACE - right.iter().map(width).sum::<f32>();
        for (x, prompts) in [(MARGIN, left), (right_start, right)] {
            let mut pen = vec2(x, size.y - 45.0);
            for &(actions, label) in prompts {
                let is_lit = actions == [lit];
                for action in buttons(actions) {
                    pen.x += self.cap(action, pen, is_lit) + 6.0;
                }
                let width = self.text(
                    label,
                    pen + vec2(6.0, 0.0),
                    style.color(if is_lit { CYAN } else { TEXT }),
                );
                let words =
                    Rect::new(pen.x - 6.0, pen.y - CAP_HEIGHT / 2.0, width + 12.0, CAP_HEIGHT);
                self.spots.all.extend(actions.last().map(|&action| (words, Spot::Button(action))));
                pen.x += 6.0 + width + SPACE;
            }
        }
    }

    /// With no keys to name, each prompt is itself a button, and a pair is the two ends of one.
    fn touch_footer(&mut self, mut prompts: Vec<Prompt>, lit: Action) {
        prompts.retain(|prompt| !prompt.0.is_empty());
        let weight = |prompt: &Prompt| if prompt.0.len() == 2 { PAIR_WIDTH } else { 1.0 };
        let unit =
            (self.size.x - 2.0 * MARGIN + 12.0) / prompts.iter().map(weight).sum::<f32>().max(4.0);
        let mut left = MARGIN;
        let height = FOOTER + self.chin;
        for prompt @ (actions, label) in prompts {
            let step = unit * weight(&prompt);
            let rect = Rect::new(left, self.size.y - FOOTER + 8.0, step - 12.0, height - 16.0);
            left += step;
            let is_lit = actions == [lit];
            let is_pair = actions.len() == 2;
            self.draw(
                Shape::rect(rect, 14.0).fill(if is_lit { CYAN } else { PANEL }).stroke(1.4, IDLE),
            );
            let style = Type::bold(28.0).color(if is_lit { GROUND } else { TEXT }).centred();
            self.text(label, rect.center(), style.fit(rect.w - if is_pair { 96.0 } else { 20.0 }));
            for (side, &action) in actions.iter().enumerate() {
                if is_pair {
                    let x = [rect.x + 8.0, rect.right() - 8.0 - CAP_HEIGHT][side];
                    self.picture_of_cap(Some(action), vec2(x, rect.center().y), false);
                }
                let w = step / actions.len() as f32;
                self.spot(
                    Rect::new(rect.x - 6.0 + w * side as f32, rect.y - 8.0, w, height),
                    action,
                );
            }
        }
    }
}
