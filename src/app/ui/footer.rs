//! The row of prompts at the foot of the screen.

use super::spots::Spot;
use super::{CAP_HEIGHT, Prompt, Ui};
use crate::app::controls::{Action, Device};
use crate::gfx::theme::{CYAN, FOOTER, GROUND, IDLE, MARGIN, PANEL, TEXT};
use crate::gfx::{Rect, Shape, Tint, Type};
use glam::{Vec2, vec2};

/// In a footer for fingers, a prompt with two ends is this many times as wide as the others.
const PAIR_WIDTH: f32 = 1.5;

impl Ui<'_> {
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
            caps + 6.0 + self.measure(label, style)
        };
        // A long row closes up, so that its two ends do not meet.
        let spare = size.x - 2.0 * MARGIN - left.iter().chain(right).map(width).sum::<f32>();
        let space = SPACE.min(spare / (left.len() + right.len()) as f32);
        let right_start =
            size.x - MARGIN + space - right.iter().map(|prompt| width(prompt) + space).sum::<f32>();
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
                pen.x += 6.0 + width + space;
            }
        }
    }

    /// With no keys to name, each prompt is itself a button, and a pair is the two ends of one.
    fn touch_footer(&mut self, mut prompts: Vec<Prompt>, lit: Action) {
        prompts.retain(|(actions, _)| !actions.is_empty());
        let weight = |(actions, _): &Prompt| if actions.len() == 2 { PAIR_WIDTH } else { 1.0 };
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
