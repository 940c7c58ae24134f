//! What a bot senses and wants, drawn in the world.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{DANGER, FOOD, GROUND, MUTED, REWARD, WHITE, tone_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::mind::thought::{Mark, Thought, Tone};
use glam::{Vec2, vec2};

/// Rewards are shaded against the best in sight, or this, so that a field of food shows.
const FAINTEST_BEST: f32 = 0.12;

fn heat(value: f32, best: f32) -> Color {
    let (hue, strength) = if value < 0.0 {
        (DANGER, libm::powf(-value, 0.6))
    } else {
        (REWARD, 0.07 + 0.8 * value / best)
    };
    hue.faded(strength * 0.72)
}

/// Fills `area` with the middle of a thought's heat grid, and returns whether it has one.
pub fn heat_alone(canvas: &mut Canvas, area: Rect, thought: &Thought) -> bool {
    let Some(&Mark::Heat { corner, cell, columns, ref values }) =
        thought.marks.iter().find(|mark| matches!(mark, Mark::Heat { .. }))
    else {
        return false;
    };
    let side = area.size().max_element() / (columns as f32 * 0.7);
    let best = values.iter().copied().fold(FAINTEST_BEST, f32::max);
    let place =
        |world: Vec2| area.center() + ((world - corner) / cell - columns as f32 / 2.0) * side;
    for (index, &value) in values.iter().enumerate() {
        let at =
            place(corner + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * cell);
        if inset(area, side * 0.4).contains(at) {
            canvas.draw(
                Shape::rect(centred(at, Vec2::splat(side * 0.9)), 2.0).fill(heat(value, best)),
            );
        }
    }
    let bot = place(thought.origin);
    for mark in &thought.marks {
        if let Mark::Arrow { to, .. } = *mark {
            let way = (to - thought.origin).normalize_or_zero();
            canvas.arrow(bot + way * 20.0, bot + way * 62.0, 4.0, WHITE);
        }
    }
    canvas.draw(Shape::circle(bot, 16.0).fill(GROUND));
    canvas.badge(thought.who.badge, bot, 10.0);
    true
}

pub struct Marks<'a> {
    pub thought: &'a Thought,
    pub camera: &'a Camera,
    /// Where the bot is drawn.
    pub centre: Vec2,
    pub color: Color,
}

impl Marks<'_> {
    /// The marks that lie on the ground.
    pub fn draw_under(&self, canvas: &mut Canvas) {
        canvas.layer = Layer::World;
        let window = self.thought.marks.iter().find_map(|mark| match *mark {
            Mark::Window { min, max, .. } => Some(self.camera.rect_to_canvas(min, max)),
            _ => None,
        });
        for mark in &self.thought.marks {
            match *mark {
                Mark::Ring { radius, tone, .. } => {
                    self.ring(canvas, radius * self.camera.zoom(), tone)
                }
                Mark::Cone { direction, cosine, radius } => {
                    let radius = radius * self.camera.zoom();
                    let half = libm::acosf(cosine);
                    let arc = |radius: f32| {
                        Shape::dashes(self.centre, radius, 1.0, half / std::f32::consts::PI)
                            .facing(direction)
                    };
                    canvas.draw(
                        Shape::sector(self.centre, radius, half)
                            .facing(direction)
                            .fill(self.color.faded(0.13)),
                    );
                    canvas.draw(arc(radius).stroke(2.4, self.color));
                    for edge in [half, -half].map(|turn| Vec2::from_angle(turn).rotate(direction)) {
                        canvas.draw(
                            Shape::line(self.centre, self.centre + edge * radius, 2.0)
                                .fill(self.color),
                        );
                    }
                }
                Mark::Cells { corner, cell, count } => {
                    // Drawn from the bot, which may have just wrapped round the world.
                    let first = self.centre + (corner - self.thought.origin) * self.camera.zoom();
                    let size = cell * self.camera.zoom();
                    for n in 0..count.x * count.y {
                        let at = first + vec2((n % count.x) as f32, (n / count.x) as f32) * size;
                        canvas.draw(
                            Shape::rect(Rect::new(at.x, at.y, size.x, size.y), 0.0)
                                .fill(FOOD.faded(0.04))
                                .stroke(1.4, FOOD.faded(0.4)),
                        );
                    }
                }
                Mark::Heat { corner, cell, columns, ref values } => {
                    let size = Vec2::splat(cell * self.camera.zoom() * 0.93);
                    let best = values.iter().copied().fold(FAINTEST_BEST, f32::max);
                    for (index, &value) in values.iter().enumerate() {
                        let place = corner
                            + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5)
                                * cell;
                        let at = self.camera.to_canvas(place);
                        let read = if window.is_none_or(|window| window.contains(at)) {
                            1.0
                        } else {
                            0.45
                        };

                        canvas.draw(
                            Shape::rect(centred(at, size), 3.0).fill(heat(value, best).faded(read)),
                        );
                    }
                }
                _ => {}
            }
        }
    }

    pub fn draw_over(&self, canvas: &mut Canvas) {
        canvas.layer = Layer::World;
        for mark in &self.thought.marks {
            if let Mark::Sketch(sketch) = mark {
                canvas.sketch(sketch, self.color, |at| self.camera.to_canvas(at));
            }
        }
        // Last first, so that what the bot is acting on gets the best place for its label.
        for mark in self.thought.marks.iter().rev() {
            canvas.layer = Layer::World;
            match *mark {
                Mark::Heat { .. } | Mark::Cone { .. } | Mark::Cells { .. } | Mark::Solid(_) => {}
                Mark::Sketch(_) | Mark::Pointer(_) => {}
                Mark::Neighbour { offset, kept } => {
                    let at = self.centre + offset * self.camera.zoom();
                    let color = if kept { WHITE } else { MUTED.faded(0.5) };
                    canvas.layer = Layer::Labels;
                    canvas
                        .draw(Shape::circle(at, 17.0).stroke(if kept { 2.0 } else { 1.2 }, color));
                    if kept {
                        canvas.draw(Shape::line(self.centre, at, 1.2).fill(WHITE.faded(0.3)));
                    }
                }
                Mark::Force { share, tone } if share.length() > 0.01 => {
                    let way = share.normalize();
                    canvas.arrow(
                        self.centre + way * 20.0,
                        self.centre + way * (30.0 + 150.0 * share.length().sqrt()),
                        5.0,
                        tone_color(tone, self.color),
                    );
                }
                Mark::Force { .. } => {}
                Mark::Ring { radius, tone, ref label } => {
                    let turns = [0.0, 0.45, -0.45, 0.9, -0.9, 1.6, -1.6, 3.1];
                    let reach = vec2(0.0, -radius * self.camera.zoom());
                    let places =
                        turns.map(|turn| self.centre + Vec2::from_angle(turn).rotate(reach));
                    canvas.layer = Layer::Labels;
                    canvas.pill(
                        label,
                        &places,
                        Type::mono(17.0),
                        tone_color(tone, self.color),
                        false,
                    );
                }
                Mark::Arrow { from, to } => {
                    let offset = self.camera.to_canvas(to) - self.centre;
                    let way = offset.normalize_or_zero();
                    let start = from * self.camera.zoom() + 8.0;
                    let end = (offset.length() - 26.0).clamp(start + 34.0, start + 150.0);
                    let heat =
                        self.thought.marks.iter().any(|mark| matches!(mark, Mark::Heat { .. }));
                    canvas.arrow(
                        self.centre + way * start,
                        self.centre + way * end,
                        5.0,
                        if heat { WHITE } else { self.color },
                    );
                }
                Mark::Target { position, radius, tone, label } => {
                    let at = self.camera.to_canvas(position);
                    let color = tone_color(tone, self.color);
                    let radius = radius * self.camera.zoom() + 11.0;
                    canvas.draw(
                        Shape::dashes(at, radius, 4.0, 0.55).facing(Vec2::ONE).stroke(3.0, color),
                    );
                    canvas.layer = Layer::Labels;
                    canvas.pill(
                        label,
                        &self.beside(at, radius + 24.0),
                        Type::bold(18.0),
                        color,
                        tone != Tone::Quiet,
                    );
                }
                Mark::Window { min, max, label } => {
                    self.window(canvas, self.camera.rect_to_canvas(min, max), label)
                }
                Mark::Pin { position, tone, ref label } => {
                    self.pin(canvas, self.camera.to_canvas(position), tone, label)
                }
            }
        }
    }

    /// Places for a label near `at`, the side away from the bot first.
    fn beside(&self, at: Vec2, gap: f32) -> [Vec2; 4] {
        let away = (at - self.centre).signum();
        let upright = vec2(0.0, away.y * gap);
        let sideways = vec2(away.x * (gap + 50.0), 0.0);
        [at + upright, at + sideways, at - upright, at - sideways]
    }

    fn ring(&self, canvas: &mut Canvas, radius: f32, tone: Tone) {
        let color = tone_color(tone, self.color);
        let dashes = |every: f32, share| {
            Shape::dashes(self.centre, radius, radius * std::f32::consts::TAU / every, share)
        };
        match tone {
            Tone::Own => {
                canvas.draw(
                    Shape::circle(self.centre, radius)
                        .fill(color.faded(0.045))
                        .stroke(2.2, color.faded(0.9)),
                );
                canvas.draw(
                    Shape::dashes(self.centre, radius - 4.0, 72.0, 0.05)
                        .stroke(8.0, color.faded(0.55)),
                );
            }
            Tone::Danger | Tone::Warning => {
                canvas.draw(dashes(22.0, 0.55).stroke(2.4, color.faded(0.9)))
            }
            Tone::Reward => canvas.draw(dashes(48.0, 0.82).stroke(1.6, color.faded(0.65))),
            Tone::Food | Tone::Quiet | Tone::Player => {
                canvas.draw(dashes(9.0, 0.24).stroke(2.0, color.faded(0.8)))
            }
        }
    }

    fn window(&self, canvas: &mut Canvas, rect: Rect, label: &str) {
        canvas.draw(Shape::rect(rect, 0.0).stroke(1.4, self.color.faded(0.7)));
        for side in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let corner = rect.center() + rect.size() / 2.0 * side;
            for arm in [Vec2::X, Vec2::Y] {
                canvas.draw(Shape::line(corner, corner - side * arm * 34.0, 4.0).fill(self.color));
            }
        }
        canvas.layer = Layer::Labels;
        let places = [rect.y, rect.bottom()].map(|y| vec2(rect.center().x, y));
        canvas.pill(label, &places, Type::mono(17.0), self.color, false);
    }

    fn pin(&self, canvas: &mut Canvas, at: Vec2, tone: Tone, label: &str) {
        let color = tone_color(tone, self.color);
        let square = centred(at, Vec2::splat(28.0));
        canvas.layer = Layer::Labels;
        canvas.draw(Shape::rect(square, 5.0).fill(color).stroke(2.5, WHITE).glow(14.0));
        let arms: &[Vec2] = if tone == Tone::Danger { &[Vec2::X] } else { &[Vec2::X, Vec2::Y] };
        for &arm in arms.iter() {
            canvas.draw(Shape::line(at - arm * 7.0, at + arm * 7.0, 3.2).fill(GROUND));
        }
        canvas.reserve(inset(square, -2.0));
        if let Some(pill) =
            canvas.pill(label, &self.beside(at, 62.0), Type::mono(17.0), color, false)
            && pill.x == at.x
        {
            let way = (pill - at).normalize_or_zero();
            canvas
                .draw(Shape::line(at + way * 15.0, pill - way * 16.0, 1.5).fill(WHITE.faded(0.8)));
        }
    }
}
