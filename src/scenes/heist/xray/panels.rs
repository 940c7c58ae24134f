//! Drawing a guard's panels: its chain from facts to a plan, its odds, and its Rete network.

use super::{Link, PlannedStep, Reasoning, Reasons, ReteRow, die_face};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{EDGE, GROUND, IDLE, MUTED, TEXT, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, inset};
use crate::scenes::heist::brain::guard::routine::{Pastime, Roll, Situation};
use glam::vec2;
use std::cmp::Ordering;

/// The room at the left of the reasons for their headings, and the gap between their three parts.
const INDENT: f32 = 76.0;
const GAP: f32 = 12.0;
const GOALS_PER_ROW: usize = 2;
const MOST_RETE_ROWS: usize = 12;

pub fn draw(reasoning: &Reasoning, canvas: &mut Canvas, area: Rect, color: Color) {
    match reasoning {
        Reasoning::Reasons(reasons) => draw_reasons(reasons, canvas, area, color),
        Reasoning::Odds(roll) => {
            draw_possibility_map(roll, canvas, area, color);
            draw_roll(roll, canvas, area, color);
        }
        Reasoning::Rete(rows) => draw_network(rows, canvas, area, color),
    }
}

/// A box with words in it, which is solid if `is_lit`.
fn cell(canvas: &mut Canvas, rect: Rect, words: &str, ink: Color, is_lit: bool) {
    let shape = Shape::rect(rect, 6.0);
    canvas.draw(if is_lit {
        shape.fill(ink)
    } else {
        shape.fill(ink.faded(0.08)).stroke(1.2, ink.faded(0.6))
    });
    let style = Type::mono((rect.h - 4.0).min(18.0)).color(if is_lit { GROUND } else { ink });
    canvas.text(words, rect.center(), style.centred().fit(rect.w - 10.0));
}

fn draw_reasons(reasons: &Reasons, canvas: &mut Canvas, area: Rect, color: Color) {
    let goal_rows = reasons.goals.len().div_ceil(GOALS_PER_ROW);
    let lines = reasons.chain.len() + goal_rows + reasons.steps.len().max(1);
    let pitch = ((area.h - 2.0 * GAP) / lines as f32).min(38.0);
    let style = Type::mono((pitch - 5.0).min(19.0));
    let heading_style =
        Type::bold((pitch - 5.0).min(15.0)).color(MUTED).tracking(0.08).fit(INDENT - 8.0);
    let line_at =
        |y: f32| Rect::new(area.x + INDENT, y - pitch / 2.0 + 2.0, area.w - INDENT, pitch - 4.0);

    let mut y = area.y + pitch / 2.0 - 4.0;
    for link in &reasons.chain {
        canvas.text(&link.source.to_uppercase(), vec2(area.x, y), heading_style);
        let ink = if link.source == Link::CONCLUDED { color } else { TEXT };
        canvas.text(&link.words, vec2(area.x + INDENT, y), style.color(ink).fit(area.w - INDENT));
        y += pitch;
    }

    y += GAP;
    canvas.text("GOAL", vec2(area.x, y), heading_style);
    let goal_width = (area.w - INDENT + 6.0) / GOALS_PER_ROW as f32;
    for row in reasons.goals.chunks(GOALS_PER_ROW) {
        for (column, goal) in row.iter().enumerate() {
            let line = line_at(y);
            let rect = Rect { x: line.x + goal_width * column as f32, w: goal_width - 6.0, ..line };
            let ink = if goal.is_chosen { color } else { MUTED };
            cell(canvas, rect, &format!("{} {:.2}", goal.name, goal.score), ink, goal.is_chosen);
        }
        y += pitch;
    }

    y += GAP;
    canvas.text("PLAN", vec2(area.x, y), heading_style);
    for (index, step) in reasons.steps.iter().enumerate() {
        draw_step(step, index.cmp(&reasons.current_step), canvas, line_at(y), style, color);
        y += pitch;
    }
}

/// `when` is how the step stands to the one that is being taken.
fn draw_step(
    step: &PlannedStep,
    when: Ordering,
    canvas: &mut Canvas,
    rect: Rect,
    style: Type,
    color: Color,
) {
    let y = rect.center().y;
    canvas.draw(Shape::rect(rect, 6.0).fill(if when.is_eq() { color } else { IDLE.faded(0.2) }));
    let ink = match when {
        Ordering::Less => {
            canvas.icon(Icon::Tick, vec2(rect.x + 16.0, y), 6.0, color);
            TEXT
        }
        Ordering::Equal => {
            canvas.icon(Icon::Play, vec2(rect.x + 16.0, y), 6.0, GROUND);
            GROUND
        }
        Ordering::Greater => MUTED,
    };
    canvas.text(step.name, vec2(rect.x + 34.0, y), style.color(ink).fit(rect.w - 120.0));
    let duration = format!("{:.1} s", step.seconds);
    canvas.text(&duration, vec2(rect.right() - 10.0, y), style.color(ink).right());
}

/// The chance of a pastime in a situation, if it is possible there.
fn chance(roll: &Roll, situation: Situation, pastime: Pastime) -> Option<f32> {
    let row = roll.map[situation as usize];
    let total: f32 = row.iter().flatten().sum();
    Some(row[pastime as usize]? / total.max(1e-6))
}

fn draw_possibility_map(roll: &Roll, canvas: &mut Canvas, area: Rect, color: Color) {
    let left = area.x + area.w * 0.32;
    let height = (area.h - 130.0).min(170.0) / Situation::ALL.len() as f32;
    let width = (area.right() - left) / Pastime::ALL.len() as f32;
    let style = Type::mono(19.0);
    canvas.text("ODDS", vec2(area.x, area.y + 10.0), Type::caption());
    for (column, pastime) in Pastime::ALL.into_iter().enumerate() {
        let name = match pastime {
            Pastime::Stay => "stay",
            Pastime::Patrol => "patrol",
            Pastime::Coffee => "coffee",
        };
        let centre = vec2(left + width * (column as f32 + 0.5), area.y + 10.0);
        canvas.text(name, centre, style.centred().fit(width - 8.0));
    }

    for (row, situation) in Situation::ALL.into_iter().enumerate() {
        let name = match situation {
            Situation::AtPost => "at its post",
            Situation::AskedAlong => "asked along",
            Situation::OnEdge => "on edge",
        };
        let y = area.y + 30.0 + height * row as f32;
        let is_own = situation == roll.situation;
        let name_style = style.color(if is_own { TEXT } else { MUTED }).fit(left - area.x - 8.0);
        canvas.text(name, vec2(area.x, y + height / 2.0), name_style);
        for (column, pastime) in Pastime::ALL.into_iter().enumerate() {
            let words = match chance(roll, situation, pastime) {
                Some(chance) => format!("{:.0}%", chance * 100.0),
                None => "never".into(),
            };
            let rect = inset(Rect::new(left + width * column as f32, y, width, height), 4.0);
            let ink = if is_own { color } else { MUTED };
            cell(canvas, rect, &words, ink, is_own && pastime == roll.chosen);
        }
    }
}

/// A bar that is shared out by the odds, and where the die fell on it.
fn draw_roll(roll: &Roll, canvas: &mut Canvas, area: Rect, color: Color) {
    let bar = Rect { y: area.bottom() - 34.0, h: 26.0, ..area };
    canvas.text("THE LAST ROLL", vec2(area.x, bar.y - 44.0), Type::caption());
    let mut x = bar.x;
    for pastime in Pastime::ALL {
        let width = chance(roll, roll.situation, pastime).unwrap_or(0.0) * bar.w;
        let fill = if pastime == roll.chosen { color } else { IDLE };
        canvas.draw(Shape::rect(Rect { x, w: width - 2.0, ..bar }, 4.0).fill(fill));
        x += width;
    }
    let die = vec2(bar.x + bar.w * roll.die, bar.y);
    canvas.draw(Shape::line(die - vec2(0.0, 4.0), die + vec2(0.0, bar.h + 4.0), 4.0).fill(WHITE));
    canvas.text(&die_face(roll).to_string(), die - vec2(0.0, 18.0), Type::mono(19.0).centred());
}

fn draw_network(rows: &[ReteRow], canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.text("RETE NETWORK", vec2(area.x, area.y + 4.0), Type::caption());
    let key_style = Type::regular(16.0).color(MUTED).right();
    canvas.text("numbers: matches so far", vec2(area.right(), area.y + 4.0), key_style);

    let mut shown: Vec<&ReteRow> = rows.iter().collect();
    if shown.len() > MOST_RETE_ROWS {
        // Of a long list, those with any match come first.
        shown.sort_by_key(|row| row.nodes[0].matches == 0);
        shown.truncate(MOST_RETE_ROWS);
    }
    let pitch = ((area.h - 16.0) / shown.len().max(1) as f32).min(34.0);
    for (index, row) in shown.into_iter().enumerate() {
        let line = Rect { y: area.y + 20.0 + pitch * index as f32, h: pitch - 4.0, ..area };
        draw_rule(row, canvas, line, color);
    }
}

/// Its conditions from the left, wired one to the next, and its conclusion at the right.
fn draw_rule(row: &ReteRow, canvas: &mut Canvas, line: Rect, color: Color) {
    let pitch = (line.w + GAP) / (row.nodes.len() + 1).max(4) as f32;
    let slot = |column: usize| Rect { x: line.x + pitch * column as f32, w: pitch - GAP, ..line };
    let last = Rect { x: line.right() - pitch + GAP, ..slot(0) };
    for (column, node) in row.nodes.iter().enumerate() {
        let rect = slot(column);
        let next = if column + 1 < row.nodes.len() { slot(column + 1) } else { last };
        let from = vec2(rect.right(), rect.center().y);
        let to = vec2(next.x, rect.center().y);
        if node.matches > 0 {
            canvas.draw(Shape::line(from, to, 2.0).fill(color));
            let words = format!("{} {}", node.condition, node.matches);
            cell(canvas, rect, &words, color.towards(WHITE, node.heat), false);
        } else {
            canvas.draw(Shape::line(from, to, 2.0).fill(EDGE));
            cell(canvas, rect, &node.condition, MUTED, false);
        }
        if node.heat > 0.0 {
            canvas.draw(Shape::circle(to.lerp(from, node.heat), 4.0).fill(WHITE).glow(8.0));
        }
    }
    let holds = row.nodes.last().is_some_and(|node| node.matches > 0);
    cell(canvas, last, &row.conclusion, if holds { color } else { MUTED }, holds);
}
