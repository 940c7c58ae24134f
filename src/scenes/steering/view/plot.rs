//! Speed against distance, for those who are arriving.

use crate::gfx::theme::{MUTED, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type};
use crate::scenes::steering::motion::Mover;
use crate::scenes::steering::roles::Role;
use crate::scenes::steering::sim::{HERO, Steering};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// The distance and the speed at the far ends of the axes.
const MOST: Vec2 = vec2(300.0, 200.0);
const POINTS: usize = 4 * 70;

/// Each point is a role, with its distance and its speed. The newest are last.
#[derive(Default)]
pub struct Plot(VecDeque<(Role, Vec2)>);

impl Plot {
    pub fn record(&mut self, game: &Steering) {
        let Some(hero) = game.mover(HERO).filter(|_| game.tick.is_multiple_of(3)) else { return };
        for mover in game
            .world
            .query::<&Mover>()
            .iter()
            .filter(|it| it.role.preset().is_some() || it.role == Role::Braking)
        {
            self.0.push_back((
                mover.role,
                vec2(
                    mover.body.position.distance(hero.body.position),
                    mover.body.velocity.length(),
                ),
            ));
        }
        self.0.drain(..self.0.len().saturating_sub(POINTS));
    }

    /// In the bottom right corner of `field`.
    pub fn draw(&self, canvas: &mut Canvas, field: Rect) {
        if self.0.is_empty() {
            return;
        }
        let panel = Rect::new(field.right() - 396.0, field.bottom() - 246.0, 380.0, 230.0);
        let area = Rect::new(panel.x + 62.0, panel.y + 56.0, panel.w - 92.0, panel.h - 98.0);
        let place =
            |point: Vec2| vec2(area.x, area.bottom()) + point / MOST * vec2(area.w, -area.h);
        canvas.layer = Layer::Interface;
        canvas.reserve(panel);
        canvas.panel(panel);
        canvas.text("SPEED AGAINST DISTANCE", panel.point() + vec2(22.0, 26.0), Type::caption());
        let style = Type::mono(15.0).color(MUTED);
        for speed in [0.0, 100.0, 200.0] {
            canvas.rule(area.x, area.right(), place(Vec2::Y * speed).y);
            canvas.text(
                &speed.to_string(),
                place(Vec2::Y * speed) - vec2(12.0, 0.0),
                style.right(),
            );
        }
        for distance in [0.0, 100.0, 200.0, 300.0] {
            canvas.text(
                &distance.to_string(),
                place(Vec2::X * distance) + vec2(0.0, 22.0),
                style.centred(),
            );
        }
        for (index, &(role, point)) in self.0.iter().enumerate().filter(|it| it.1.1.x <= MOST.x) {
            let (badge, at) = (role.identity().badge, place(point.min(MOST)));
            if index + 4 >= self.0.len() {
                canvas.badge(badge, at, 7.0);
            } else {
                canvas.draw(
                    Shape::circle(at, 2.2)
                        .fill(badge_color(badge).faded(index as f32 / self.0.len() as f32)),
                );
            }
        }
    }
}
