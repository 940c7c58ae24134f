//! The divide between the two halves of the screen, and the scores on either side of it.

use super::Pair;
use crate::gfx::theme::{FOOTER, GAP, GROUND, IDLE, MARGIN, MUTED, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Type, inset};
use crate::scenes::forager::field::Creature;
use glam::vec2;

const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

/// The scores stand over a bar that the leader has more of.
pub(super) fn draw(canvas: &mut Canvas, middle: f32, pair: &Pair) {
    let divide = Shape::line(vec2(middle, 0.0), vec2(middle, canvas.size.y - FOOTER), 8.0);
    canvas.draw(divide.fill(GROUND).stroke(1.5, IDLE));

    let board = Rect::new(middle - 200.0, MARGIN - 16.0, 400.0, 124.0);
    canvas.panel(board);
    canvas.reserve(board);

    // Each is given one more meal, so that the bar starts level.
    let left_meals = pair.subject.meals.score() as f32 + 1.0;
    let right_meals = pair.other.meals.score() as f32 + 1.0;
    let left_share = left_meals / (left_meals + right_meals);
    let bar = Rect::new(board.x + GAP, board.y + 76.0, board.w - 2.0 * GAP, 12.0);
    let left_part = Rect { w: bar.w * left_share, ..bar };
    let right_part = Rect { x: left_part.right(), w: bar.w * (1.0 - left_share), ..bar };
    draw_side(canvas, board, LEFT, &pair.subject, left_part);
    draw_side(canvas, board, RIGHT, &pair.other, right_part);

    let style = Type::regular(17.0).color(MUTED).centred();
    canvas.text("meals in the last minute", vec2(middle, board.bottom() - 19.0), style);
}

fn draw_side(canvas: &mut Canvas, board: Rect, side: f32, creature: &Creature, part_of_bar: Rect) {
    let who = creature.seat.who;
    let color = badge_color(who.badge);
    let from_middle = |distance: f32| vec2(board.center().x + side * distance, board.y + 40.0);
    let score = creature.meals.score().to_string();
    canvas.text(&score, from_middle(46.0), Type::mono(54.0).color(color).centred().fit(80.0));
    canvas.text(who.label, from_middle(138.0), Type::bold(20.0).color(color).centred().fit(96.0));
    canvas.draw(Shape::rect(inset(part_of_bar, 1.0), 5.0).fill(color));
}
