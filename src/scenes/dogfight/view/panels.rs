//! The panels round the edge: the two fleets, the ship's gauges, and the radar.

use super::{Picture, hulls};
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, IDLE, MARGIN, MUTED, TEXT, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, time_left};
use crate::scenes::dogfight::flight::Ship;
use crate::scenes::dogfight::rules::Team;
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};

/// A fleet's strength is shown as up to this many pips.
const PIPS: u32 = 24;
/// The radar reaches this far, and has room for this many ships of each team.
const RADAR_RANGE: f32 = 600.0;
const BLIPS: usize = 16;

impl Picture<'_> {
    pub fn fleets(&self, canvas: &mut Canvas, area: Rect) {
        let panel = Rect::new(area.center().x - 260.0, MARGIN, 520.0, 98.0);
        let (middle, y) = (panel.center().x, panel.y + 36.0);
        canvas.layer = Layer::Interface;
        canvas.reserve(panel);
        canvas.panel(panel);
        let left =
            self.game.rules.round_ticks.saturating_sub(self.game.tick).div_ceil(TICKS_PER_SECOND);
        canvas.text(&time_left(left), vec2(middle, y), Type::mono(32.0).centred());
        canvas.text("FRIENDLY HITS", vec2(middle, y + 42.0), Type::caption().centred());
        for (team, side) in Team::BOTH.into_iter().zip([-1.0, 1.0]) {
            let (fleet, alive, color) = (
                &self.game.fleets[team as usize],
                self.game.radar.alive(team) as u32,
                hulls::color(team),
            );
            canvas.text(
                &alive.to_string(),
                vec2(middle + side * 207.0, y),
                Type::mono(44.0).color(color).centred().fit(82.0),
            );
            let total = fleet.launched.max(alive);
            let (pips, lit) = (total.min(PIPS), (alive * total.min(PIPS)).div_ceil(total.max(1)));
            for pip in 0..pips {
                let at = vec2(
                    middle + side * (60.0 + 8.5 * (pip / 2) as f32),
                    y - 7.5 + 15.0 * (pip % 2) as f32,
                );
                canvas.draw(Shape::rect(centred(at, vec2(5.0, 12.0)), 1.5).fill(if pip < lit {
                    color
                } else {
                    EDGE
                }));
            }
            let ink = if fleet.doctrine.fire_check { TEXT } else { DANGER };
            canvas.text(
                &fleet.record.friendly_hits.to_string(),
                vec2(middle + side * 112.0, y + 42.0),
                Type::mono(26.0).color(ink).centred(),
            );
            let (words, ink) = if fleet.doctrine.fire_check {
                (fleet.doctrine.who.label, color)
            } else {
                ("NO CHECK", DANGER)
            };
            canvas.text(
                words,
                vec2(middle + side * 207.0, y + 42.0),
                Type::bold(16.0).color(ink).centred().fit(88.0),
            );
        }
    }

    /// Across from the radar, which is in `map`.
    pub fn gauges(&self, canvas: &mut Canvas, ship: &Ship, map: Rect) {
        let panel = Rect { x: MARGIN, w: 300.0, ..map };
        canvas.layer = Layer::Interface;
        canvas.panel(panel);
        let gauges = [
            ("HULL", ship.hull, if ship.hull < 0.3 { DANGER } else { TEXT }),
            ("BOOST", ship.boost, if ship.out_of_boost { MUTED } else { CYAN }),
            ("GUN HEAT", ship.heat, if ship.overheated { DANGER } else { AMBER }),
        ];
        for (row, (name, share, color)) in gauges.into_iter().enumerate() {
            let at = panel.point() + vec2(24.0, 24.0 + 46.0 * row as f32);
            canvas.text(name, at, Type::caption());
            canvas.text(
                &format!("{:.0}%", share * 100.0),
                at + vec2(252.0, 0.0),
                Type::mono(20.0).right(),
            );
            for step in (0..20).map(|step| step as f32) {
                let cell = Rect::new(at.x + 12.75 * step, at.y + 14.0, 10.0, 9.0);
                canvas.draw(Shape::rect(cell, 2.0).fill(if step + 0.5 < share * 20.0 {
                    color
                } else {
                    EDGE
                }));
            }
        }
    }

    /// A disc level with the ship, with a stalk up or down to each other ship.
    pub fn radar(&self, canvas: &mut Canvas, ship: &Ship, area: Rect) {
        let (centre, radii) = (area.center(), vec2(area.w / 2.0 - 14.0, 44.0));
        canvas.layer = Layer::Interface;
        canvas.panel(area);
        let mut line = |ends: [Vec2; 2], color: Color| {
            canvas.draw(
                Shape::line(centre + ends[0] * radii, centre + ends[1] * radii, 1.2).fill(color),
            );
        };
        for (share, n) in
            [0.33, 0.66, 1.0].into_iter().flat_map(|share| (0..40).map(move |n| (share, n as f32)))
        {
            line(
                [n, n + 1.0].map(|n| Vec2::from_angle(n * std::f32::consts::TAU / 40.0) * share),
                if share < 1.0 { EDGE } else { IDLE },
            );
        }
        [Vec2::X, Vec2::Y].into_iter().for_each(|axis| line([axis, -axis], EDGE));
        [-0.55, 0.55]
            .into_iter()
            .for_each(|x| line([Vec2::ZERO, vec2(x, -0.83)], CYAN.faded(0.35)));

        let nearest = |team| {
            let mut fleet: Vec<_> =
                self.game.radar.fleet(team).filter(|other| other.id != ship.id).collect();
            fleet.sort_by_key(|other| other.position.distance(ship.position) as u32);
            fleet.into_iter().take(BLIPS)
        };
        for other in [ship.team, ship.team.other()].into_iter().flat_map(nearest) {
            let local = (ship.attitude.conjugate() * (other.position - ship.position)
                / RADAR_RANGE)
                .clamp_length_max(1.0);
            // Near ships are spread out, since they are most of them, and matter most.
            let local = local / local.length().max(1e-3).sqrt();
            let (foot, color) = (centre + vec2(local.x, local.z) * radii, hulls::color(other.team));
            let blip = foot - vec2(0.0, local.y * 52.0);
            canvas.draw(Shape::line(foot, blip, 1.1).fill(color.faded(0.45)));
            let shape = if other.team == Team::Blue {
                Shape::circle(blip, 2.8)
            } else {
                Shape::polygon(blip, 4.4, 4)
            };
            canvas.draw(shape.fill(color));
        }
        canvas.draw(Shape::polygon(centre, 8.0, 3).facing(Vec2::NEG_Y).fill(WHITE));
    }
}
