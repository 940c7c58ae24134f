//! A reasoner's panels: its chain from facts to a plan, its odds, and its Rete network.

use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{EDGE, GROUND, IDLE, MUTED, TEXT, WHITE};
use crate::gfx::{Color, Rect, Shape, Tint, Type, inset};
use crate::mind::thought::{Odds, Reasons, ReteRow};
use glam::vec2;

/// A box with words in it, which is solid if `is_lit`.
fn cell(ui: &mut Ui, rect: Rect, words: &str, ink: Color, is_lit: bool) {
    let shape = Shape::rect(rect, 6.0);
    ui.draw(if is_lit {
        shape.fill(ink)
    } else {
        shape.fill(ink.faded(0.08)).stroke(1.2, ink.faded(0.6))
    });
    let style = Type::mono((rect.h - 4.0).min(18.0)).color(if is_lit { GROUND } else { ink });
    ui.text(words, rect.center(), style.centred().fit(rect.w - 10.0));
}

pub fn chain(ui: &mut Ui, area: Rect, reasons: &Reasons, color: Color) {
    const INDENT: f32 = 76.0;
    let lines = reasons.chain.len() + reasons.goals.len().div_ceil(2) + reasons.steps.len().max(1);
    let step = ((area.h - 24.0) / lines as f32).min(38.0);
    let size = (step - 5.0).min(19.0);
    let mut y = area.y + step / 2.0 - 4.0;
    let heading = |ui: &mut Ui, words: &str, y| {
        ui.text(
            &words.to_uppercase(),
            vec2(area.x, y),
            Type::bold(size.min(15.0)).color(MUTED).tracking(0.08).fit(INDENT - 8.0),
        )
    };
    for (kind, words) in &reasons.chain {
        heading(ui, kind, y);
        ui.text(
            words,
            vec2(area.x + INDENT, y),
            Type::mono(size).color(if *kind == "so" { color } else { TEXT }).fit(area.w - INDENT),
        );
        y += step;
    }
    y += 12.0;
    heading(ui, "goal", y);
    let width = (area.w - INDENT + 6.0) / 2.0;
    for (index, &(name, score, is_chosen)) in reasons.goals.iter().enumerate() {
        y += if index > 0 && index % 2 == 0 { step } else { 0.0 };
        let x = area.x + INDENT + width * (index % 2) as f32;
        let rect = Rect::new(x, y - step / 2.0 + 2.0, width - 6.0, step - 4.0);
        let ink = if is_chosen { color } else { MUTED };
        cell(ui, rect, &format!("{name} {score:.2}"), ink, is_chosen);
    }
    y += step + 12.0;
    heading(ui, "plan", y);
    for (index, &(name, seconds)) in reasons.steps.iter().enumerate() {
        let rect = Rect::new(area.x + INDENT, y - step / 2.0 + 2.0, area.w - INDENT, step - 4.0);
        let is_now = index == reasons.current;
        let ink = if is_now {
            GROUND
        } else if index < reasons.current {
            TEXT
        } else {
            MUTED
        };
        ui.draw(Shape::rect(rect, 6.0).fill(if is_now { color } else { IDLE.faded(0.2) }));
        if index <= reasons.current {
            ui.icon(
                if is_now { Icon::Play } else { Icon::Tick },
                vec2(rect.x + 16.0, y),
                6.0,
                if is_now { ink } else { color },
            );
        }
        ui.text(name, vec2(rect.x + 34.0, y), Type::mono(size).color(ink).fit(rect.w - 120.0));
        ui.text(
            &format!("{seconds:.1} s"),
            vec2(rect.right() - 10.0, y),
            Type::mono(size).color(ink).right(),
        );
        y += step;
    }
}

pub fn odds(ui: &mut Ui, area: Rect, odds: &Odds, color: Color) {
    let left = area.x + area.w * 0.32;
    let step = (area.h - 130.0).min(170.0) / odds.rows.len() as f32;
    let width = (area.right() - left) / odds.actions.len() as f32;
    let share = |row: &[Option<f32>], action: usize| {
        row[action].map(|it| it / row.iter().flatten().sum::<f32>().max(1e-6))
    };
    ui.text("ODDS", vec2(area.x, area.y + 10.0), Type::caption());
    for (action, name) in odds.actions.iter().enumerate() {
        ui.text(
            name,
            vec2(left + width * (action as f32 + 0.5), area.y + 10.0),
            Type::mono(19.0).centred().fit(width - 8.0),
        );
    }
    for (index, (name, row)) in odds.rows.iter().enumerate() {
        let y = area.y + 30.0 + step * index as f32;
        let is_own = index == odds.row;
        ui.text(
            name,
            vec2(area.x, y + step / 2.0),
            Type::mono(19.0).color(if is_own { TEXT } else { MUTED }).fit(left - area.x - 8.0),
        );
        for action in 0..row.len() {
            let words =
                share(row, action).map_or("never".into(), |it| format!("{:.0}%", it * 100.0));
            let rect = inset(Rect::new(left + width * action as f32, y, width, step), 4.0);
            cell(
                ui,
                rect,
                &words,
                if is_own { color } else { MUTED },
                is_own && action == odds.chosen,
            );
        }
    }
    let bar = Rect { y: area.bottom() - 34.0, h: 26.0, ..area };
    let row = &odds.rows[odds.row].1;
    ui.text("THE LAST ROLL", vec2(area.x, bar.y - 44.0), Type::caption());
    let mut x = bar.x;
    for action in 0..row.len() {
        let wide = share(row, action).unwrap_or(0.0) * bar.w;
        ui.draw(
            Shape::rect(Rect { x, w: wide - 2.0, ..bar }, 4.0).fill(if action == odds.chosen {
                color
            } else {
                IDLE
            }),
        );
        x += wide;
    }
    let at = vec2(bar.x + bar.w * odds.die, bar.y);
    ui.draw(Shape::line(at - vec2(0.0, 4.0), at + vec2(0.0, bar.h + 4.0), 4.0).fill(WHITE));
    ui.text(
        &format!("{}", (odds.die * 100.0) as u32 + 1),
        at - vec2(0.0, 18.0),
        Type::mono(19.0).centred(),
    );
}

pub fn rete(ui: &mut Ui, area: Rect, rows: &[ReteRow], color: Color) {
    const MOST: usize = 12;
    ui.text("RETE NETWORK", vec2(area.x, area.y + 4.0), Type::caption());
    ui.text(
        "numbers: matches so far",
        vec2(area.right(), area.y + 4.0),
        Type::regular(16.0).color(MUTED).right(),
    );
    // Of a long list, those with any match are shown first.
    let is_live = |row: &&ReteRow| rows.len() <= MOST || row.nodes[0].1 > 0;
    let shown = rows.iter().filter(is_live).chain(rows.iter().filter(|it| !is_live(it))).take(MOST);
    let step = ((area.h - 16.0) / rows.len().clamp(1, MOST) as f32).min(34.0);
    for (index, row) in shown.enumerate() {
        let y = area.y + 20.0 + step * index as f32;
        let width = (area.w + 12.0) / (row.nodes.len() + 1).max(4) as f32;
        let slot =
            |column: usize| Rect::new(area.x + width * column as f32, y, width - 12.0, step - 4.0);
        let last = Rect { x: area.right() - width + 12.0, ..slot(0) };
        for (column, (name, matches, heat)) in row.nodes.iter().enumerate() {
            let rect = slot(column);
            let next = if column + 1 < row.nodes.len() { slot(column + 1) } else { last };
            let from = vec2(rect.right(), rect.center().y);
            let to = vec2(next.x, rect.center().y);
            ui.draw(Shape::line(from, to, 2.0).fill(if *matches > 0 { color } else { EDGE }));
            let words = if *matches > 0 { format!("{name} {matches}") } else { name.clone() };
            cell(
                ui,
                rect,
                &words,
                if *matches > 0 { color.towards(WHITE, *heat) } else { MUTED },
                false,
            );
            if *heat > 0.0 {
                ui.draw(Shape::circle(to.lerp(from, *heat), 4.0).fill(WHITE).glow(8.0));
            }
        }
        let holds = row.nodes.last().is_some_and(|node| node.1 > 0);
        cell(ui, last, &row.conclusion, if holds { color } else { MUTED }, holds);
    }
}
