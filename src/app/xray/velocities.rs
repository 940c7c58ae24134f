//! Velocity space: every velocity that a walker could take, with those that are ruled out in red.

use crate::app::ui::Ui;
use crate::gfx::theme::{DANGER, EDGE, GROUND, MUTED, WHITE};
use crate::gfx::{Color, Rect, Shape, Tint, Type, inset};
use crate::mind::thought::Velocities;
use glam::{Vec2, vec2};

/// The part of a convex polygon for which `point.dot(normal) >= offset`, and the ends of the cut.
fn clip(polygon: &[Vec2], normal: Vec2, offset: f32) -> (Vec<Vec2>, Vec<Vec2>) {
    let mut kept = Vec::new();
    let mut cut = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [a, b] = [from, to].map(|point| point.dot(normal) - offset);
        kept.extend((a >= 0.0).then_some(from));
        if (a >= 0.0) != (b >= 0.0) {
            cut.push(from.lerp(to, a / (a - b)));
            kept.extend(cut.last());
        }
    }
    (kept, cut)
}

pub fn draw(ui: &mut Ui, area: Rect, space: &Velocities, color: Color) {
    ui.text("VELOCITY SPACE", vec2(area.x, area.y + 8.0), Type::caption());
    ui.text(
        "red: would collide",
        vec2(area.right(), area.y + 8.0),
        Type::regular(17.0).color(DANGER).right(),
    );
    let plot = Rect { y: area.y + 28.0, h: area.h - 28.0, ..area };
    let scale = plot.size().min_element() * 0.46;
    let place = |at: Vec2| plot.center() + at * scale;
    let half = (plot.size() / 2.0 - 2.0) / scale;
    ui.draw(Shape::rect(plot, 8.0).fill(GROUND.towards(DANGER, 0.13)).stroke(1.2, EDGE));

    let frame = [-half, vec2(half.x, -half.y), half, vec2(-half.x, half.y)];
    let mut safe: Vec<_> =
        (0..48).map(|n| Vec2::from_angle(n as f32 * std::f32::consts::TAU / 48.0)).collect();
    for it in space.planes.iter().filter(|it| it.2) {
        safe = clip(&safe, it.0, it.1).0;
    }
    // Opaque, and with a stroke of the same, so that no seam shows between the triangles.
    let fill = GROUND.towards(color, 0.24);
    for pair in safe.windows(2).skip(1) {
        ui.draw(
            Shape::triangle([safe[0], pair[0], pair[1]].map(place)).fill(fill).stroke(1.5, fill),
        );
    }
    ui.draw(Shape::dashes(plot.center(), scale, 48.0, 0.4).stroke(1.2, MUTED.faded(0.7)));
    for (&from, &to) in safe.iter().zip(safe.iter().cycle().skip(1)) {
        ui.draw(Shape::line(place(from), place(to), 2.0).fill(color));
    }
    let mut names = Vec::new();
    for (normal, offset, is_kept, name) in &space.planes {
        let [from, to] = clip(&frame, *normal, *offset).1[..] else { continue };
        let from = place(from);
        let to = place(to);
        match name {
            _ if !is_kept => ui.dashed(from, to, 1.2, MUTED.faded(0.5)),
            None => ui.draw(Shape::line(from, to, 1.2).fill(DANGER.faded(0.3))),
            Some(name) => {
                ui.draw(Shape::line(from, to, 2.6).fill(DANGER));
                let count = (from.distance(to) / 16.0) as u32;
                for at in (1..count).map(|n| from.lerp(to, n as f32 / count as f32)) {
                    ui.draw(
                        Shape::line(at, at - (*normal + normal.perp() * 0.5) * 8.0, 1.2)
                            .fill(DANGER.faded(0.7)),
                    );
                }
                names.push((
                    name,
                    [0.12, 0.88, 0.3].map(|share| from.lerp(to, share) - *normal * 26.0),
                ));
            }
        }
    }

    let origin = plot.center();
    let wanted = place(space.wanted);
    let chosen = place(space.chosen);
    ui.dashed(origin, wanted, 2.5, WHITE);
    ui.draw(Shape::circle(wanted, 5.0).stroke(2.0, WHITE));
    ui.arrow(origin, chosen, 5.0, color);
    ui.draw(Shape::circle(origin, 4.5).fill(WHITE));
    let side = vec2(0.0, if chosen.y < wanted.y { -34.0 } else { 34.0 });
    let room = Rect { x: plot.x + 52.0, w: plot.w - 104.0, ..inset(plot, 18.0) };
    let inside = |at: Vec2| at.clamp(room.point(), room.point() + room.size());
    ui.with_free_labels(|ui| {
        ui.pill(
            "chosen",
            &[inside(chosen + if (chosen + side).distance(origin) < 40.0 { -side } else { side })],
            Type::bold(16.0),
            color,
            true,
        );
        let places = [wanted - side, wanted - 2.0 * side, wanted + 3.0 * side].map(inside);
        ui.pill("wanted", &places, Type::mono(16.0), WHITE, false);
        for (name, places) in names {
            ui.pill(name, &places.map(inside), Type::mono(16.0), DANGER, false);
        }
    });
}
