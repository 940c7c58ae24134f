//! A creature and its fan at any size, and the scene's icon.

use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, FOOD, GREEN, GROUND, IDLE, WHITE};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::forager::LEARNER;
use crate::scenes::forager::brain::senses::{FAN_RADIANS, SECTORS, SIGHT_RANGE, bearing};
use crate::scenes::forager::brain::{Senses, Thing};
use glam::{Vec2, vec2};

const SECTOR_RADIANS: f32 = FAN_RADIANS / SECTORS as f32;

pub fn face(canvas: &mut Canvas, at: Vec2, heading: Vec2, radius: f32) {
    for side in [0.36, -0.36] {
        let eye = at + (heading * 0.42 + heading.perp() * side) * radius;
        canvas.draw(Shape::circle(eye, radius * 0.27).fill(WHITE));
        canvas.draw(Shape::circle(eye + heading * radius * 0.09, radius * 0.14).fill(GROUND));
    }
}

pub fn creature(
    canvas: &mut Canvas,
    who: Identity,
    at: Vec2,
    heading: Vec2,
    radius: f32,
    seconds: f32,
) {
    canvas.cell(who.badge, at, radius, 3.0 * seconds);
    canvas.badge(who.badge, at - heading * radius * 0.35, radius * 0.28);
    face(canvas, at, heading, radius);
}

/// A creature's field of view, with what it last saw there.
pub struct Fan<'a> {
    pub senses: &'a Senses,
    /// Where the creature is on the canvas.
    pub at: Vec2,
    pub heading: Vec2,
    /// The heading that it had when it looked, which may be a few ticks ago.
    pub looked_towards: Vec2,
    pub zoom: f32,
}

impl Fan<'_> {
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        let reach = SIGHT_RANGE * self.zoom;
        let whole = Shape::sector(self.at, reach, FAN_RADIANS / 2.0).facing(self.heading);
        canvas.draw(whole.fill(color.faded(0.08)));
        for edge in 0..=SECTORS {
            let radians = SECTOR_RADIANS * edge as f32 - FAN_RADIANS / 2.0;
            let end = self.at + Vec2::from_angle(radians).rotate(self.heading) * reach;
            let is_outermost = edge == 0 || edge == SECTORS;
            canvas.draw(if is_outermost {
                Shape::line(self.at, end, 2.0).fill(color.faded(0.8))
            } else {
                Shape::line(self.at, end, 1.0).fill(color.faded(0.12))
            });
        }
        for sector in 0..SECTORS {
            self.draw_sector(canvas, sector);
        }
    }

    /// Fills a sector as far as the nearest thing in it, and lights a lamp at its far end.
    fn draw_sector(&self, canvas: &mut Canvas, sector: usize) {
        let mut distance = SIGHT_RANGE;
        let mut color = IDLE;
        for thing in Thing::ALL {
            if self.senses.distances(thing)[sector] < distance {
                distance = self.senses.distances(thing)[sector];
                color = color_of(thing);
            }
        }

        let half = SECTOR_RADIANS / 2.0;
        if distance < SIGHT_RANGE {
            let middle = bearing(sector).rotate(self.looked_towards);
            let corner =
                |radians| self.at + Vec2::from_angle(radians).rotate(middle) * distance * self.zoom;
            let wedge = Shape::triangle([self.at, corner(-half), corner(half)]);
            canvas.draw(wedge.fill(color.faded(0.3)));
        }

        let reach = SIGHT_RANGE * self.zoom;
        let direction = bearing(sector).rotate(self.heading);
        let lamp = self.at + direction * reach;
        let along = direction.perp() * reach * half * 0.6;
        let width = (3.5 * self.zoom).max(3.0);
        canvas.draw(Shape::line(lamp - along, lamp + along, width).fill(color));
    }
}

fn color_of(thing: Thing) -> Color {
    match thing {
        Thing::Food => AMBER,
        Thing::Wall => FOOD,
        Thing::Poison | Thing::Hunter => DANGER,
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let eye = at - vec2(22.0, 0.0);
    canvas.draw(Shape::sector(eye, 54.0, 0.45).fill(GREEN.faded(0.2)));
    for offset in [vec2(22.0, -11.0), vec2(12.0, 7.0)] {
        canvas.draw(Shape::circle(at + offset, 3.5).fill(AMBER));
    }
    creature(canvas, LEARNER, eye, Vec2::X, 13.0, 0.0);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    creature(canvas, who, at, Vec2::from_angle(0.5 * libm::sinf(seconds)), radius * 0.9, seconds);
}
