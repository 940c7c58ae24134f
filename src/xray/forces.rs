//! Steering forces: an arrow for each, and a list of how much of each was used.

use crate::gfx::theme::{EDGE, GROUND, MUTED, TEXT, WHITE, tone_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::Forces;
use glam::{Vec2, vec2};

pub fn draw(canvas: &mut Canvas, area: Rect, forces: &Forces, own: Color) {
    canvas.text(forces.title, vec2(area.x, area.y + 8.0), Type::caption().fit(area.w));
    let radius = ((area.h - 44.0) / 2.0).min(area.w * 0.23);
    let centre = vec2(area.x + radius, area.y + 16.0 + area.h / 2.0);
    canvas.draw(Shape::circle(centre, radius).stroke(1.4, EDGE.towards(MUTED, 0.3)));
    canvas.draw(Shape::dashes(centre, radius / 2.0, 24.0, 0.3).stroke(1.2, EDGE));
    // Lengths go as the square root, so that small forces still show.
    let tip = |force: Vec2| {
        centre + force.normalize_or_zero() * radius * (force.length() / forces.most).min(1.0).sqrt()
    };
    let mut arrow = |force: Vec2, width: f32, color: Color| {
        if tip(force).distance(centre) > 14.0 {
            canvas.arrow(centre, tip(force), width, color);
        }
    };
    for force in &forces.each {
        arrow(force.wanted, 2.0, tone_color(force.tone, own).faded(0.3));
    }
    arrow(forces.total, 6.0, WHITE);
    for force in &forces.each {
        arrow(force.used, 3.5, tone_color(force.tone, own));
    }
    canvas.draw(Shape::circle(centre, 5.0).fill(own));

    let left = area.x + 2.0 * radius + 26.0;
    let step = ((area.h - 60.0) / (forces.each.len() + 1) as f32).min(40.0);
    let top = centre.y - step * (forces.each.len() as f32 + 0.4) / 2.0;
    let number = |force: Vec2| format!("{:.2}", force.length() / forces.most);
    let style = Type::mono(19.0);
    let columns = [area.right() - 66.0, area.right() - 6.0];
    for (heading, x) in ["wants", "gets"].into_iter().zip(columns) {
        canvas.text(heading, vec2(x, top - 8.0), Type::regular(15.0).color(MUTED).right());
    }
    for (row, force) in forces.each.iter().enumerate() {
        let y = top + 20.0 + step * row as f32;
        canvas.text(
            force.name,
            vec2(left, y),
            style.color(tone_color(force.tone, own)).fit(columns[0] - left - 54.0),
        );
        canvas.text(
            &number(force.wanted),
            vec2(columns[0], y),
            style.color(MUTED).right().fit(48.0),
        );
        canvas.text(&number(force.used), vec2(columns[1], y), style.color(TEXT).right().fit(48.0));
    }
    let y = top + 22.0 + step * forces.each.len() as f32;
    canvas.draw(
        Shape::rect(Rect::new(left - 8.0, y - 16.0, area.right() - left + 8.0, 32.0), 7.0)
            .fill(WHITE),
    );
    canvas.text("steer", vec2(left, y), style.color(GROUND));
    canvas.text(&number(forces.total), vec2(columns[1], y), style.color(GROUND).right());
}
