//! The X-ray's picture of a search's tree.

use crate::gfx::theme::{DANGER, GROUND, IDLE, MUTED, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use crate::scenes::cycles::xray::{Branch, SearchTree};
use glam::{Vec2, vec2};

const BOX_HEIGHT: f32 = 58.0;
const WORKING_HEIGHT: f32 = 66.0;
const LEVELS: f32 = 3.0;
const WIDEST_LINE: f32 = 11.0;

pub fn draw(canvas: &mut Canvas, area: Rect, tree: &SearchTree, color: Color) {
    canvas.text("ITS TREE", vec2(area.x, area.y + 8.0), Type::caption());
    canvas.text(
        tree.key,
        vec2(area.right(), area.y + 8.0),
        Type::regular(18.0).color(MUTED).right(),
    );
    let foot = area.bottom() - WORKING_HEIGHT;
    let (heading, working) = &tree.working;
    canvas.text(heading, vec2(area.x, foot + 22.0), Type::caption());
    canvas.text(working, vec2(area.x, foot + 52.0), Type::mono(20.0).fit(area.w));

    let root = vec2(area.center().x, area.y + 28.0);
    let level = ((foot - root.y - BOX_HEIGHT) / (LEVELS + 1.0)).max(0.0);
    let width = area.w / 3.0;
    for (column, (name, figure, branch)) in tree.moves.iter().enumerate() {
        let top = vec2(area.x + width * (column as f32 + 0.5), root.y + level);
        let is_best = branch.as_ref().is_some_and(|branch| branch.is_best);
        if let Some(branch) = branch {
            line(canvas, root, top, branch, color);
            replies(canvas, top + vec2(0.0, BOX_HEIGHT), vec2(width - 6.0, level), branch, color);
        }
        let rect = centred(top + vec2(0.0, BOX_HEIGHT / 2.0), vec2(width - 14.0, BOX_HEIGHT));
        let shape = Shape::rect(rect, 9.0);
        canvas.draw(if is_best {
            shape.fill(color).glow(10.0)
        } else {
            shape.fill(PANEL).stroke(1.3, IDLE)
        });
        let ink = match branch {
            _ if is_best => GROUND,
            Some(_) => TEXT,
            None => MUTED,
        };
        canvas.text(name, rect.center() - vec2(0.0, 12.0), Type::bold(19.0).color(ink).centred());
        canvas.text(
            figure,
            rect.center() + vec2(0.0, 13.0),
            Type::mono(18.0).color(ink).centred().fit(rect.w - 8.0),
        );
    }
    canvas.draw(Shape::circle(root, 9.0).fill(color).glow(10.0));
}

/// `room` is the width that they share, and the height of one level.
fn replies(canvas: &mut Canvas, from: Vec2, room: Vec2, branch: &Branch, color: Color) {
    let width = room.x / branch.replies.len() as f32;
    for (index, reply) in branch.replies.iter().enumerate() {
        let to = from + vec2(width * (index as f32 + 0.5) - room.x / 2.0, room.y);
        line(canvas, from, to, reply, color);
        replies(canvas, to, room.with_x(width), reply, color);
    }
}

fn line(canvas: &mut Canvas, from: Vec2, to: Vec2, branch: &Branch, color: Color) {
    let width = 1.0 + WIDEST_LINE * branch.weight;
    if branch.is_pruned {
        let stump = from.lerp(to, 0.6);
        canvas.draw(Shape::line(from, stump, 1.4).fill(DANGER.faded(0.8)));
        canvas.draw(Shape::circle(stump, 2.2).fill(DANGER));
    } else if branch.is_best {
        canvas.draw(Shape::line(from, to, width.max(3.0)).fill(color));
    } else {
        canvas.draw(Shape::line(from, to, width).fill(MUTED.faded(0.75)));
    }
}
