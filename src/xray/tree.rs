//! A behaviour tree: a column for each branch of the root, or else a row for each, or else an outline.

use crate::ai::tree::Status;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{DANGER, GROUND, IDLE, MUTED, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use crate::mind::thought::TreeRow;
use glam::{Vec2, vec2};
use std::borrow::Borrow;

const INDENT: f32 = 10.0;
const GUTTER: f32 = 8.0;
const LEAST_ROW: f32 = 26.0;
const TEXT_SIZE: f32 = 16.0;
/// A node's width beyond its text, with room for the sign of its status.
const NODE_PADDING: f32 = 28.0;

pub fn draw(canvas: &mut Canvas, area: Rect, nodes: &[TreeRow], color: Color) {
    let Some((root, rest)) = nodes.split_first() else { return };
    if nodes.iter().any(|node| node.test.is_some() || node.score.is_some()) {
        return super::workings::draw(canvas, area, nodes, color);
    }
    let branches: Vec<&[TreeRow]> = rest.chunk_by(|_, next| next.depth > 1).collect();
    let need = |node: &TreeRow| {
        canvas.measure(&node.label, Type::mono(TEXT_SIZE))
            + NODE_PADDING
            + INDENT * (node.depth - 1) as f32
    };
    let widths: Vec<f32> =
        branches.iter().map(|branch| branch.iter().map(need).fold(0.0, f32::max)).collect();
    let spare = area.w + GUTTER - widths.iter().map(|width| width + GUTTER).sum::<f32>();
    let tallest = branches.iter().map(|branch| branch.len()).max().unwrap_or(0);
    let step = ((area.h - 96.0) / tallest as f32).min(52.0);
    // A little squeezing only shrinks the longest names.
    if branches.is_empty() || spare < -0.1 * area.w || step < LEAST_ROW {
        let is_flat = rest.iter().all(|node| node.depth <= 2) && tallest <= 4;
        if is_flat
            && !branches.is_empty()
            && area.h / (branches.len() + 1) as f32 >= LEAST_ROW - 2.0
        {
            return rows(canvas, area, root, &branches, color);
        }
        return outline(canvas, area, nodes, color);
    }

    let top = area.y + (area.h - 96.0 - step * tallest as f32) / 2.0;
    let head = centred(vec2(area.center().x, top + 19.0), vec2(150.0, 38.0));
    let mut x = area.x;
    let mut placed = vec![(head, root)];
    let mut wires = Vec::new();
    for (branch, width) in branches.iter().zip(&widths) {
        let width = width + spare / branches.len() as f32;
        let column = Rect::new(x, top + 72.0, width, step * branch.len() as f32);
        let bus = head.bottom() + 17.0;
        let middle = column.center().x;
        let route = [
            (head.center().x, head.bottom()),
            (head.center().x, bus),
            (middle, bus),
            (middle, column.y),
        ];
        wires.push((branch[0].status, route.map(Vec2::from).to_vec()));
        stack(branch.iter(), column, step, INDENT, &mut placed, &mut wires);
        let (word, ink) = match branch[0].status {
            None if branch[0].off => ("off", MUTED),
            None => ("untried", MUTED),
            Some(Status::Failure) => ("failed", DANGER),
            Some(Status::Success) => ("done", color),
            Some(Status::Running) => ("running", color),
        };
        canvas.text(
            word,
            vec2(middle, column.y + step * tallest as f32 + 12.0),
            Type::regular(17.0).color(ink).centred(),
        );
        x += width + GUTTER;
    }
    paint(canvas, placed, wires, color);
}

/// Each branch with its children to the right of it, in the order that they run.
fn rows(canvas: &mut Canvas, area: Rect, root: &TreeRow, branches: &[&[TreeRow]], color: Color) {
    let step = (area.h / (branches.len() + 1) as f32).min(44.0);
    let first = Rect { w: 104.0, ..area };
    let mut placed = Vec::new();
    let mut wires = Vec::new();
    stack(
        [root].into_iter().chain(branches.iter().map(|branch| &branch[0])),
        first,
        step,
        14.0,
        &mut placed,
        &mut wires,
    );
    for (line, branch) in branches.iter().enumerate() {
        let wanted = |node: &TreeRow| {
            canvas.measure(&node.label, Type::mono(TEXT_SIZE)) + NODE_PADDING + 6.0
        };
        let room = area.w - first.w - GUTTER * (branch.len() - 1) as f32;
        let squeeze = (room / branch[1..].iter().map(wanted).sum::<f32>()).min(1.25);
        let (mut last, _) = placed[line + 1];
        for node in &branch[1..] {
            let rect = Rect { x: last.right() + GUTTER, w: wanted(node) * squeeze, ..last };
            wires.push((
                node.status,
                [last.right(), rect.x].map(|x| vec2(x, rect.center().y)).into(),
            ));
            placed.push((rect, node));
            last = rect;
        }
    }
    paint(canvas, placed, wires, color);
}

/// One node a line. Children of idle nodes are folded away, and then the earliest lines.
fn outline(canvas: &mut Canvas, area: Rect, nodes: &[TreeRow], color: Color) {
    let mut shown = Vec::new();
    let mut folded_below = usize::MAX;
    for node in nodes {
        if node.depth <= folded_below {
            let active = node.depth == 0 || node.status == Some(Status::Running);
            folded_below = if active { usize::MAX } else { node.depth };
            shown.push(node);
        }
    }
    let room = (area.h / LEAST_ROW) as usize;
    let last_active =
        shown.iter().rposition(|node| node.status == Some(Status::Running)).unwrap_or(0);
    let shown = &shown[(last_active + 1).saturating_sub(room)..];
    let shown = &shown[..shown.len().min(room)];
    list(canvas, area, shown, (area.h / shown.len() as f32).min(38.0), color);
}

/// One node a line, `step` apart.
fn list(canvas: &mut Canvas, area: Rect, nodes: &[impl Borrow<TreeRow>], step: f32, color: Color) {
    let nodes = nodes.iter().map(Borrow::borrow);
    let deepest = nodes.clone().map(|node| node.depth).max().unwrap_or(0);
    let mut placed = Vec::new();
    let mut wires = Vec::new();
    stack(nodes, area, step, (area.w / 2.0 / deepest as f32).min(28.0), &mut placed, &mut wires);
    paint(canvas, placed, wires, color);
}

type Wire = (Option<Status>, Vec<Vec2>);

/// Lays nodes down `column`, indented by depth, each wired to its parent if that is among them.
fn stack<'a>(
    nodes: impl Iterator<Item = &'a TreeRow> + Clone,
    column: Rect,
    step: f32,
    indent: f32,
    placed: &mut Vec<(Rect, &'a TreeRow)>,
    wires: &mut Vec<Wire>,
) {
    let first = placed.len();
    let least = nodes.clone().map(|node| node.depth).min().unwrap_or(0);
    for (line, node) in nodes.enumerate() {
        let left = indent * (node.depth - least) as f32;
        let rect =
            Rect::new(column.x + left, column.y + step * line as f32, column.w - left, step * 0.83);
        if let Some((parent, _)) =
            placed[first..].iter().rfind(|(_, above)| above.depth + 1 == node.depth)
        {
            let x = parent.x + indent * 0.45;
            let y = rect.center().y;
            wires.push((
                node.status,
                vec![vec2(x, parent.bottom() - 2.0), vec2(x, y), vec2(rect.x, y)],
            ));
        }
        placed.push((rect, node));
    }
}

fn paint(canvas: &mut Canvas, placed: Vec<(Rect, &TreeRow)>, mut wires: Vec<Wire>, color: Color) {
    // Wires share stretches, and the live one must lie on top.
    wires.sort_by_key(|(status, _)| status.map(|status| status as u8));
    for (status, route) in wires {
        let (width, ink) = match status {
            None => (1.3, IDLE),
            Some(Status::Failure) => (1.5, DANGER.towards(PANEL, 0.25)),
            Some(_) => (3.0, color),
        };
        for pair in route.windows(2) {
            canvas.draw(Shape::line(pair[0], pair[1], width).fill(ink));
        }
    }
    for (rect, node) in placed {
        let shape = Shape::rect(rect, if node.is_condition { rect.h } else { 7.0 });
        let tinted = |hue: Color| shape.fill(PANEL.towards(hue, 0.16)).stroke(1.6, hue);
        let (shape, ink, sign) = match node.status {
            None if node.off => {
                (shape.fill(GROUND).stroke(1.0, IDLE.faded(0.5)), MUTED.faded(0.7), None)
            }
            None => (shape.fill(PANEL).stroke(1.3, IDLE), MUTED, None),
            Some(Status::Failure) => (tinted(DANGER), TEXT, Some((Icon::Cross, DANGER))),
            Some(Status::Success) => (tinted(color), TEXT, Some((Icon::Tick, color))),
            Some(Status::Running) if node.depth == 0 => (tinted(color), TEXT, None),
            Some(Status::Running) => {
                (shape.fill(color).glow(12.0), GROUND, Some((Icon::Play, GROUND)))
            }
        };
        canvas.draw(shape);
        let lead = if sign.is_some() { 15.0 } else { 0.0 };
        let size = if node.depth <= 1 && rect.h > 27.0 { 20.0 } else { TEXT_SIZE };
        let style = Type::mono(size).color(ink).fit(rect.w - lead - 13.0);
        let left = rect.center() - vec2(canvas.measure(&node.label, style) + lead, 0.0) / 2.0;
        if let Some((icon, hue)) = sign {
            canvas.icon(icon, left + vec2(5.5, 0.0), 5.5, hue);
        }
        let width = canvas.text(&node.label, left + vec2(lead, 0.0), style);
        if node.off {
            canvas.draw(
                Shape::line(left - vec2(4.0, 0.0), left + vec2(width + 4.0, 0.0), 1.5).fill(MUTED),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_too_wide_for_columns_becomes_an_outline_that_shows_the_running_leaf() {
        let row = |label, depth, status| TreeRow {
            label,
            depth,
            is_condition: false,
            off: false,
            status,
            test: None,
            reading: None,
            score: None,
        };
        let mut nodes = vec![row("root".into(), 0, Some(Status::Running))];
        for n in 0..40 {
            let status = Some(if n == 30 { Status::Running } else { Status::Failure });
            nodes
                .extend([row(format!("branch{n}"), 1, status), row(format!("leaf{n}"), 2, status)]);
        }
        let mut canvas = Canvas::new();
        let area = Rect::new(100.0, 100.0, 484.0, 280.0);
        canvas.layer = crate::gfx::Layer::Interface;
        draw(&mut canvas, area, &nodes, TEXT);
        let leaves: Vec<&str> = canvas
            .printed
            .iter()
            .map(|(_, text)| text.as_str())
            .filter(|text| text.starts_with("leaf"))
            .collect();
        assert_eq!(leaves, ["leaf30"]);
        assert!(
            canvas.printed.iter().all(|(rect, _)| area.contains(rect.point())
                && area.contains(rect.point() + rect.size()))
        );
    }
}
