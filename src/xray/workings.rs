//! A behaviour tree that has expressions. They are too long for boxes, so each branch is two lines: what
//! it does, and under that its score and its conditions, with the values that they read.

use crate::ai::tree::Status;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{DANGER, GROUND, IDLE, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::TreeRow;
use glam::vec2;

const TALLEST: f32 = 54.0;
const SHORTEST: f32 = 38.0;
const INDENT: f32 = 16.0;

const HEADING: f32 = 26.0;

/// A child of the root or of a utility selector, with the leaves that no branch inside it has.
struct Branch<'a> {
    top: &'a TreeRow,
    /// How many other branches it is inside.
    level: usize,
    conditions: Vec<&'a TreeRow>,
    actions: Vec<&'a TreeRow>,
}

fn branches(nodes: &[TreeRow]) -> Vec<Branch<'_>> {
    // A sequence at the root is one thought, and a selector there is a list of them.
    let top_depth = usize::from(nodes.len() > 1 && !nodes[0].label.starts_with("sequence"));
    let mut branches: Vec<Branch> = Vec::new();
    // The branches that the present node is inside, outermost first.
    let mut open: Vec<usize> = Vec::new();
    for (index, node) in nodes.iter().enumerate().skip(top_depth) {
        open.retain(|&branch| branches[branch].top.depth < node.depth);
        if open.is_empty() || node.score.is_some() {
            branches.push(Branch {
                top: node,
                level: open.len(),
                conditions: Vec::new(),
                actions: Vec::new(),
            });
            open.push(branches.len() - 1);
        }
        let branch = &mut branches[open[open.len() - 1]];
        let is_leaf = nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth);
        if node.is_condition {
            branch.conditions.push(node);
        } else if is_leaf {
            branch.actions.push(node);
        }
    }
    branches
}

fn is_taken(node: &TreeRow) -> bool {
    matches!(node.status, Some(Status::Running | Status::Success))
}

pub fn draw(canvas: &mut Canvas, area: Rect, nodes: &[TreeRow], color: Color) {
    canvas.text("[ ] IS WHAT IT SENSED", vec2(area.x, area.y + 8.0), Type::caption());
    let all = branches(nodes);
    let height = area.h - HEADING + 8.0;
    let room = ((height / SHORTEST) as usize).max(1);
    let last_taken = all.iter().rposition(|branch| is_taken(branch.top)).unwrap_or(0);
    let first = (last_taken + 1).saturating_sub(room);
    let shown = &all[first..all.len().min(first + room)];
    let step = (height / shown.len() as f32).min(TALLEST);
    for (line, branch) in shown.iter().enumerate() {
        let indent = INDENT * branch.level.min(4) as f32;
        let rect = Rect::new(
            area.x + indent,
            area.y + HEADING + step * line as f32,
            area.w - indent,
            step - 3.0,
        );
        draw_branch(canvas, rect, branch, color);
    }
}

fn draw_branch(canvas: &mut Canvas, rect: Rect, branch: &Branch, color: Color) {
    let top = branch.top;
    let is_acting = is_taken(top) && branch.actions.iter().any(|action| is_taken(action));
    let ink = match top.status {
        _ if is_acting => GROUND,
        Some(_) => TEXT,
        None => MUTED,
    };
    canvas.draw(Shape::rect(rect, 7.0).fill(if is_acting { color } else { IDLE.faded(0.16) }));
    let sign = vec2(rect.x + 15.0, rect.center().y);
    match top.status {
        Some(Status::Failure) => canvas.icon(Icon::Cross, sign, 6.5, DANGER),
        Some(_) => canvas.icon(Icon::Tick, sign, 7.0, if is_acting { GROUND } else { color }),
        None => canvas.draw(Shape::circle(sign, 2.0).fill(MUTED)),
    }

    let left = rect.x + 32.0;
    let room = rect.right() - 10.0 - left;
    let workings = workings(branch);
    let y = rect.y + rect.h * if workings.is_empty() { 0.5 } else { 0.28 };
    let score = top.score.as_ref().and_then(|score| score.value.as_ref());
    let score = score.map_or(String::new(), |value| format!("score {value}"));
    let width = canvas.text(&score, vec2(left + room, y), Type::mono(17.0).color(ink).right());
    canvas.text(
        &title(branch),
        vec2(left, y),
        Type::bold(17.0).color(ink).fit(room - width - 12.0),
    );
    canvas.text(
        &workings,
        vec2(left, rect.y + rect.h * 0.73),
        Type::mono(15.0).color(ink).fit(room),
    );
}

/// Its name if it has one, and the action that it is taking, or else those that it might.
fn title(branch: &Branch) -> String {
    let taken: Vec<_> = branch.actions.iter().filter(|action| is_taken(action)).collect();
    let actions = if taken.is_empty() { branch.actions.iter().collect() } else { taken };
    let actions = actions.iter().map(|action| action.label.as_str()).collect::<Vec<_>>().join(", ");
    let label = &branch.top.label;
    let is_plain = *label == actions || ["sequence", "selector"].contains(&label.as_str());
    match actions.is_empty() {
        _ if branch.top.off => format!("{label} (off)"),
        true => label.clone(),
        false if is_plain => actions,
        false => format!("{label}: {actions}"),
    }
}

fn workings(branch: &Branch) -> String {
    let mut parts: Vec<String> =
        branch.top.score.iter().map(|score| score.working.clone()).collect();
    for condition in &branch.conditions {
        parts.push(match (&condition.test, condition.status) {
            (Some(test), _) => test.clone(),
            (None, Some(Status::Failure)) => format!("{} [no]", condition.label),
            (None, Some(_)) => format!("{} [yes]", condition.label),
            (None, None) => condition.label.clone(),
        });
    }
    parts.join("; ")
}
