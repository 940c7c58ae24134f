//! Small pictures made of shapes.

use super::{Canvas, Color, Shape, Tint, Type, centred, theme};
use crate::common::identity::{Badge, Identity};
use glam::{IVec2, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Badge(Badge),
    Tick,
    Cross,
    Play,
    Previous,
    Menu,
    Again,
    Stick,
    View,
    Up,
    Down,
    Spark,
    Sliders,
    /// With the arm that points this way lit.
    Dpad(IVec2),
}

impl Canvas {
    /// Draws `icon` about `r` from `at` on each side.
    pub fn icon(&mut self, icon: Icon, at: Vec2, r: f32, color: Color) {
        let width = (r * 0.26).max(1.6);
        let mut lines = |ends: &[[f32; 4]]| {
            for &[x0, y0, x1, y1] in ends {
                self.draw(
                    Shape::line(at + vec2(x0, y0) * r, at + vec2(x1, y1) * r, width).fill(color),
                );
            }
        };
        let shape = match icon {
            Icon::Tick => return lines(&[[-0.8, 0.1, -0.25, 0.65], [-0.25, 0.65, 0.8, -0.6]]),
            Icon::Cross => return lines(&[[-0.7, -0.7, 0.7, 0.7], [-0.7, 0.7, 0.7, -0.7]]),
            Icon::Menu => return lines(&[-0.65, 0.0, 0.65].map(|y| [-0.85, y, 0.85, y])),
            Icon::Spark => {
                return lines(&[
                    [0.0, -0.9, 0.0, 0.9],
                    [-0.8, -0.45, 0.8, 0.45],
                    [-0.8, 0.45, 0.8, -0.45],
                ]);
            }
            Icon::Sliders => {
                return lines(&[
                    [-0.9, -0.5, 0.9, -0.5],
                    [-0.9, 0.5, 0.9, 0.5],
                    [-0.35, -0.9, -0.35, -0.1],
                    [0.35, 0.1, 0.35, 0.9],
                ]);
            }
            Icon::View => {
                let pane =
                    |shift: f32| Shape::rect(centred(at + shift * r, vec2(1.25, 1.05) * r), 1.5);
                self.draw(pane(-0.3).stroke(1.5, color));
                pane(0.3)
            }
            Icon::Up => Shape::polygon(at + vec2(0.0, r * 0.2), r, 3).facing(Vec2::NEG_Y),
            Icon::Down => Shape::polygon(at - vec2(0.0, r * 0.2), r, 3).facing(Vec2::Y),
            Icon::Dpad(direction) => {
                for arm in [vec2(2.4, 0.8), vec2(0.8, 2.4)] {
                    self.draw(
                        Shape::rect(centred(at, arm * r), 1.5)
                            .fill(theme::IDLE.towards(color, 0.15)),
                    );
                }
                Shape::rect(
                    centred(at + direction.as_vec2() * 0.75 * r, Vec2::splat(0.85 * r)),
                    1.5,
                )
            }
            Icon::Badge(Badge::Square) => Shape::rect(centred(at, Vec2::splat(r * 1.55)), r * 0.2),
            Icon::Badge(Badge::Triangle) => {
                Shape::polygon(at + vec2(0.0, r * 0.25), r * 1.15, 3).facing(Vec2::NEG_Y)
            }
            Icon::Badge(Badge::Hexagon) => Shape::polygon(at, r * 1.05, 6),
            Icon::Badge(Badge::Guest(number)) => match number % 4 {
                0 => Shape::polygon(at, r * 1.12, 4),
                1 => Shape::polygon(at, r * 1.05, 5).facing(Vec2::NEG_Y),
                2 => Shape::polygon(at - vec2(0.0, r * 0.25), r * 1.15, 3).facing(Vec2::Y),
                _ => Shape::circle(at, r * 0.9),
            },
            Icon::Badge(Badge::Team(0)) => {
                let wing = |side: f32| {
                    Shape::triangle(
                        [vec2(0.0, -1.1), vec2(side, 0.9), vec2(-side * 0.08, 0.4)]
                            .map(|p| at + p * r),
                    )
                };
                self.draw(wing(-1.0).fill(color));
                wing(1.0)
            }
            Icon::Badge(Badge::Team(_)) => Shape::polygon(at, r * 1.1, 4),
            Icon::Badge(Badge::Ring) => {
                return self.draw(Shape::circle(at, r * 0.7).stroke(width * 0.8, color));
            }
            Icon::Badge(Badge::Player | Badge::Partner(_)) | Icon::Stick => {
                self.draw(Shape::circle(at, r * 0.9).stroke(width * 0.75, color));
                let lean = if icon == Icon::Stick { vec2(0.2, -0.2) * r } else { Vec2::ZERO };
                Shape::circle(at + lean, r * 0.42)
            }
            Icon::Play => Shape::polygon(at - vec2(r * 0.2, 0.0), r, 3),
            Icon::Previous => Shape::polygon(at + vec2(r * 0.2, 0.0), r, 3).facing(Vec2::NEG_X),
            Icon::Again => {
                self.draw(
                    Shape::dashes(at, r * 0.9, 1.0, 0.8)
                        .facing(vec2(-0.6, 0.8))
                        .stroke(width, color),
                );
                Shape::polygon(at + vec2(0.1, -0.9) * r, r * 0.55, 3)
            }
        };
        self.draw(shape.fill(color));
    }

    pub fn badge(&mut self, badge: Badge, at: Vec2, r: f32) {
        let color = if badge == Badge::Player { theme::WHITE } else { theme::badge_color(badge) };
        self.icon(Icon::Badge(badge), at, r, color);
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let direction = (to - from).normalize_or_zero();
        let head = 2.0 * width + 2.0;
        self.draw(Shape::line(from, to - direction * head * 1.3, width).fill(color));
        self.draw(Shape::polygon(to - direction * head, head, 3).facing(direction).fill(color));
    }

    /// Four corners round something, `reach` from its middle.
    pub fn brackets(&mut self, at: Vec2, reach: f32, color: Color) {
        for side in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let corner = at + side * reach;
            for arm in [Vec2::X, Vec2::Y] {
                self.draw(
                    Shape::line(corner, corner - side * arm * (reach * 0.4).min(16.0), 2.8)
                        .fill(color),
                );
            }
        }
    }

    /// A contestant as a glowing cell, without its name.
    pub fn cell(&mut self, badge: Badge, at: Vec2, radius: f32, phase: f32) {
        let color = theme::badge_color(badge);
        let blob = Shape::blob(at, radius, phase, 0);
        let width = (radius * 0.09).clamp(2.0, 3.5);
        match badge {
            Badge::Ring => self.draw(blob.fill(color.faded(0.9)).stroke(1.8, color.faded(0.8))),
            Badge::Player | Badge::Partner(_) => {
                self.draw(blob.fill(color.faded(0.94)).stroke(width * 2.1, color).glow(30.0));
                self.draw(blob.stroke(width, theme::WHITE));
            }
            _ => self.draw(blob.fill(color.faded(0.94)).stroke(width, color).glow(26.0)),
        }
    }

    /// The badge for a [`cell`](Self::cell), with its name if there is room.
    pub fn cell_label(&mut self, who: Identity, at: Vec2, radius: f32) {
        let style = Type::bold((radius * 0.36).clamp(15.0, 30.0))
            .color(theme::WHITE)
            .tracking(0.04)
            .centred();
        let room = radius * 1.52;
        if radius > 28.0
            && !who.label.is_empty()
            && self.measure(who.label, style) * 14.0 / style.size < room
        {
            let r = style.size * 0.56;
            self.badge(who.badge, at - vec2(0.0, r * 1.25), r);
            self.text(who.label, at + vec2(0.0, r * 1.25), style.fit(room));
        } else {
            self.badge(who.badge, at, (radius * 0.36).min(14.0));
        }
    }
}
