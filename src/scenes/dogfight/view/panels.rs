//! The panels round the edge: the two fleets, the ship's gauges, and the radar.

use super::{Painter, hulls};
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, IDLE, MARGIN, MUTED, TEXT, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, time_left};
use crate::scenes::dogfight::components::ShipState;
use crate::scenes::dogfight::radar::Contact;
use crate::scenes::dogfight::team::Team;
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// A fleet's strength is shown as up to this many pips.
const MAX_PIPS: u32 = 24;
const GAUGE_SEGMENTS: u32 = 20;
/// The hull's gauge turns red below this.
const LOW_HULL: f32 = 0.3;
/// The radar reaches this many metres, and has room for this many ships of each team.
const RADAR_RANGE: f32 = 600.0;
const MAX_BLIPS: usize = 16;
const RING_SEGMENTS: u32 = 40;

impl Painter<'_> {
    /// The clock, with blue to its left and orange to its right.
    pub fn draw_fleets(&self, canvas: &mut Canvas, area: Rect) {
        let panel = Rect::new(area.center().x - 260.0, MARGIN, 520.0, 98.0);
        canvas.layer = Layer::Interface;
        canvas.reserve(panel);
        canvas.panel(panel);
        let centre = vec2(panel.center().x, panel.y + 36.0);
        let seconds_left = self.clock.ticks_left().div_ceil(TICKS_PER_SECOND);
        canvas.text(&time_left(seconds_left), centre, Type::mono(32.0).centred());
        canvas.text("FRIENDLY HITS", centre + vec2(0.0, 42.0), Type::caption().centred());
        self.draw_fleet(canvas, Team::Blue, |x, y| centre + vec2(-x, y));
        self.draw_fleet(canvas, Team::Orange, |x, y| centre + vec2(x, y));
    }

    /// `place` gives the point that is so far outwards and down from the clock.
    fn draw_fleet(&self, canvas: &mut Canvas, team: Team, place: impl Fn(f32, f32) -> Vec2) {
        let fleet = &self.game.fleets.teams[team];
        let alive = self.game.radar.count(team) as u32;
        let color = hulls::color(team);
        canvas.text(
            &alive.to_string(),
            place(207.0, 0.0),
            Type::mono(44.0).color(color).centred().fit(82.0),
        );

        let total = fleet.launched.max(alive);
        let pips = total.min(MAX_PIPS);
        let lit = (alive * pips).div_ceil(total.max(1));
        for pip in 0..pips {
            let column = (pip / 2) as f32;
            let row = (pip % 2) as f32;
            let rect = centred(place(60.0 + 8.5 * column, 15.0 * row - 7.5), vec2(5.0, 12.0));
            canvas.draw(Shape::rect(rect, 1.5).fill(if pip < lit { color } else { EDGE }));
        }

        let checks = fleet.doctrine.fire_check;
        let style = Type::mono(26.0).color(if checks { TEXT } else { DANGER }).centred();
        canvas.text(&fleet.record.friendly_hits.to_string(), place(112.0, 42.0), style);
        let label = if checks { fleet.doctrine.who.label } else { "NO CHECK" };
        let style = Type::bold(16.0).color(if checks { color } else { DANGER }).centred().fit(88.0);
        canvas.text(label, place(207.0, 42.0), style);
    }

    /// A disc level with the ship, with a stalk up or down to each other ship.
    pub fn draw_radar(&self, canvas: &mut Canvas, ship: &ShipState, area: Rect) {
        canvas.layer = Layer::Interface;
        canvas.panel(area);
        let disc = RadarDisc { centre: area.center(), radii: vec2(area.w / 2.0 - 14.0, 44.0) };
        disc.draw_face(canvas);
        for team in [ship.team, ship.team.other()] {
            let mut others: Vec<_> =
                self.game.radar.fleet(team).filter(|other| other.id != ship.id).collect();
            others.sort_by_key(|other| other.position.distance(ship.pose.position) as u32);
            for other in others.into_iter().take(MAX_BLIPS) {
                disc.draw_blip(canvas, ship, other);
            }
        }
        canvas.draw(Shape::polygon(disc.centre, 8.0, 3).facing(Vec2::NEG_Y).fill(WHITE));
    }
}

/// The radar's disc is seen at a slant, so on the canvas it is an ellipse.
struct RadarDisc {
    centre: Vec2,
    radii: Vec2,
}

impl RadarDisc {
    /// Where a point of the unit disc is on the canvas.
    fn place(&self, point: Vec2) -> Vec2 {
        self.centre + point * self.radii
    }

    fn draw_face(&self, canvas: &mut Canvas) {
        let mut line = |from: Vec2, to: Vec2, color: Color| {
            canvas.draw(Shape::line(self.place(from), self.place(to), 1.2).fill(color));
        };
        for (radius, color) in [(0.33, EDGE), (0.66, EDGE), (1.0, IDLE)] {
            let corner =
                |number: u32| Vec2::from_angle(number as f32 * TAU / RING_SEGMENTS as f32) * radius;
            for segment in 0..RING_SEGMENTS {
                line(corner(segment), corner(segment + 1), color);
            }
        }
        line(Vec2::X, Vec2::NEG_X, EDGE);
        line(Vec2::Y, Vec2::NEG_Y, EDGE);
        // These two mark the field of view.
        line(Vec2::ZERO, vec2(-0.55, -0.83), CYAN.faded(0.35));
        line(Vec2::ZERO, vec2(0.55, -0.83), CYAN.faded(0.35));
    }

    fn draw_blip(&self, canvas: &mut Canvas, ship: &ShipState, other: &Contact) {
        let offset = ship.pose.attitude.conjugate() * (other.position - ship.pose.position);
        let local = (offset / RADAR_RANGE).clamp_length_max(1.0);
        // Near ships are spread out, since they are most of them, and matter most.
        let local = local / local.length().max(1e-3).sqrt();
        let foot = self.place(vec2(local.x, local.z));
        let blip = foot - vec2(0.0, local.y * 52.0);
        let color = hulls::color(other.team);
        canvas.draw(Shape::line(foot, blip, 1.1).fill(color.faded(0.45)));
        let shape = match other.team {
            Team::Blue => Shape::circle(blip, 2.8),
            Team::Orange => Shape::polygon(blip, 4.4, 4),
        };
        canvas.draw(shape.fill(color));
    }
}

/// They go across the screen from the radar.
pub fn draw_gauges(canvas: &mut Canvas, ship: &ShipState, radar_area: Rect) {
    let panel = Rect { x: MARGIN, w: 300.0, ..radar_area };
    canvas.layer = Layer::Interface;
    canvas.panel(panel);
    let hull_color = if ship.hull.health < LOW_HULL { DANGER } else { TEXT };
    let boost_color = if ship.boost.is_exhausted { MUTED } else { CYAN };
    let heat_color = if ship.guns.is_overheated { DANGER } else { AMBER };
    let row = |number: f32| panel.point() + vec2(24.0, 24.0 + 46.0 * number);
    draw_gauge(canvas, row(0.0), "HULL", ship.hull.health, hull_color);
    draw_gauge(canvas, row(1.0), "BOOST", ship.boost.fuel, boost_color);
    draw_gauge(canvas, row(2.0), "GUN HEAT", ship.guns.heat, heat_color);
}

fn draw_gauge(canvas: &mut Canvas, at: Vec2, name: &str, share: f32, color: Color) {
    canvas.text(name, at, Type::caption());
    canvas.text(&format!("{:.0}%", share * 100.0), at + vec2(252.0, 0.0), Type::mono(20.0).right());
    for segment in 0..GAUGE_SEGMENTS {
        let is_lit = segment as f32 + 0.5 < share * GAUGE_SEGMENTS as f32;
        let rect = Rect::new(at.x + 12.75 * segment as f32, at.y + 14.0, 10.0, 9.0);
        canvas.draw(Shape::rect(rect, 2.0).fill(if is_lit { color } else { EDGE }));
    }
}
