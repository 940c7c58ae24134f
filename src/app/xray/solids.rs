//! What a bot senses and wants, drawn in space.

use crate::gfx::eye::Eye;
use crate::gfx::theme::{DANGER, GROUND, WHITE, tone_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::mind::thought::{Mark, Solid, Thought, Tone};
use glam::{Vec2, Vec3, vec2};

/// A push is drawn between these distances from the bot, in canvas units.
const PUSH_START: f32 = 45.0;
const PUSH_END: f32 = 135.0;

pub fn draw(canvas: &mut Canvas, eye: &Eye, thought: &Thought, color: Color) {
    canvas.layer = Layer::Labels;
    let mut labels = Vec::new();
    for thought_mark in &thought.marks {
        if let Mark::Solid(solid) = thought_mark {
            labels.extend(mark(canvas, eye, solid, color));
        }
    }
    // Last first, so that what the bot is acting on gets the best place for its label.
    for Label { words, at, gap, color, solid } in
        labels.into_iter().rev().filter(|label| !label.words.is_empty())
    {
        let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
        let mut places = ways.map(|way| at + way * (gap + vec2(72.0, 22.0))).to_vec();
        places.retain(|&place| canvas.is_free(place));
        canvas.pill(words, &places, Type::bold(18.0), color, solid);
    }
}

struct Label<'a> {
    words: &'a str,
    at: Vec2,
    /// How far from there it must keep.
    gap: f32,
    color: Color,
    solid: bool,
}

fn mark<'a>(canvas: &mut Canvas, eye: &Eye, solid: &'a Solid, own: Color) -> Option<Label<'a>> {
    match *solid {
        Solid::Link(ends) => eye.line(canvas, ends, 1.2, own.faded(0.22)),
        Solid::Course { from, to, tone } => {
            dashed(canvas, eye, [from, to], 2.5, tone_color(tone, own))
        }
        Solid::Ray { from, to, cut: None } => {
            eye.line(canvas, [from.lerp(to, 0.015), to], 3.5, WHITE.towards(own, 0.4))
        }
        Solid::Ray { from, to, cut: Some(cut) } => {
            eye.line(canvas, [from.lerp(to, 0.015), cut], 5.0, DANGER);
            dashed(canvas, eye, [cut, to], 3.0, DANGER.faded(0.8));
            canvas.draw(
                Shape::circle(eye.point(cut)?, 6.0).fill(WHITE).stroke(3.0, DANGER).glow(14.0),
            );
        }
        Solid::Sphere { centre, radius, from, tone, label } => {
            let (at, scale) = eye.project(centre)?;
            let color = tone_color(tone, own);
            let urgent = tone == Tone::Danger;
            let size = (radius * scale).max(9.0);
            let strength = if urgent { 1.0 } else { 0.5 };
            // From inside, or nearly, a sphere would fill the screen.
            if size > 330.0 {
                return None;
            }
            canvas.draw(
                Shape::circle(at, size)
                    .fill(color.faded(0.1 * strength))
                    .stroke(1.0 + 1.6 * strength, color.faded(strength)),
            );
            for radii in [[Vec3::X, Vec3::Z], [Vec3::X, Vec3::Y], [Vec3::Z, Vec3::Y]]
                .into_iter()
                .filter(|_| size > 22.0)
            {
                eye.ring(
                    canvas,
                    centre,
                    radii.map(|axis| axis * radius * 0.97),
                    1.1,
                    color.faded(0.3 * strength),
                );
            }
            if let Some(from) = from {
                dashed(canvas, eye, [from, centre], 2.0, color.faded(strength));
            }
            if let Some((now, scale)) = from.filter(|_| urgent).and_then(|from| eye.project(from)) {
                let reach = (8.0 * scale).clamp(14.0, 120.0);
                canvas.draw(Shape::circle(now, reach).stroke(2.0, own));
                canvas.pill(
                    "ally",
                    &[now + vec2(0.0, reach + 20.0)],
                    Type::regular(17.0),
                    own,
                    false,
                );
            }
            return Some(Label { words: label, at, gap: size, color, solid: urgent });
        }
        Solid::Lead { target, radius, point, ref label } => {
            dashed(canvas, eye, [target, point], 2.0, WHITE.faded(0.7));
            if let Some((at, _)) = eye.project(point) {
                canvas.draw(Shape::polygon(at, 12.0, 4).fill(GROUND.faded(0.5)).stroke(2.5, WHITE));
                canvas.draw(Shape::circle(at, 2.5).fill(WHITE));
            }
            let (at, scale) = eye.project(target)?;
            let gap = (radius * scale).clamp(10.0, 200.0) + 12.0;
            canvas.brackets(at, gap, WHITE);
            return Some(Label { words: label, at, gap, color: WHITE, solid: false });
        }
        Solid::Push { from, way, label } => {
            let [(bot, _), (towards, _)] = eye.segment([from, from + way])?;
            let direction = (towards - bot).normalize_or(Vec2::NEG_Y);
            let start = bot + direction * PUSH_START;
            let end = bot + direction * PUSH_END;
            canvas.arrow(start, end, 5.0, WHITE);
            return Some(Label { words: label, at: end, gap: 8.0, color: WHITE, solid: true });
        }
    }
    None
}

fn dashed(canvas: &mut Canvas, eye: &Eye, ends: [Vec3; 2], width: f32, color: Color) {
    let Some([(from, _), (to, _)]) = eye.segment(ends) else { return };
    canvas.dashed(from, to, width, color);
}
