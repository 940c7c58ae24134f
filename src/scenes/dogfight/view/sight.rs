//! What helps a player to shoot: the sight, the lead marker, warnings, and arrows to the enemy.

use super::{Painter, drawn_pose, hulls};
use crate::gfx::theme::{AMBER, DANGER, GROUND, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::dogfight::brain::{LineOfFire, Shot};
use crate::scenes::dogfight::components::{Ship, ShipState};
use crate::scenes::dogfight::gunsight::{Gunsight, Target};
use crate::scenes::dogfight::radar::Contact;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use glam::{Vec2, Vec3, vec2};

/// The sight is drawn where the guns point at this many metres.
const CONVERGENCE: f32 = 280.0;
/// How many of the nearest enemies get an arrow.
const ARROWS: usize = 3;
/// A player is warned of an ally who will be within this many metres of the line of fire.
const WARNING_RADIUS: f32 = 2.0 * SHIP_RADIUS;
/// On the canvas: the gap between the dots that join a target to its lead point.
const DOT_SPACING: f32 = 11.0;

impl Painter<'_> {
    pub fn draw_sight(&self, canvas: &mut Canvas, ship: &ShipState) {
        let game = self.game;
        let position = drawn_pose(ship, self.framing.blend).position;
        let gunsight =
            Gunsight::new(ship.team, &ship.pose, ship.controls.intent, &game.radar, &game.rules);
        canvas.layer = Layer::Labels;
        self.draw_hurt_flash(canvas);
        // In X-ray, the pilot's own target has the brackets.
        if let Some(target) = &gunsight.target
            && self.framing.sight.is_none()
        {
            self.draw_target(canvas, target, position, gunsight.is_locked);
        }

        let aim = ship.pose.gun_direction(ship.controls.intent);
        let Some((at, _)) = self.eye.project(position + aim * CONVERGENCE) else { return };
        let ally = self.ally_in_the_way(ship, gunsight.direction);
        let color = if ally.is_some() {
            DANGER
        } else if gunsight.is_locked {
            hulls::color(ship.team.other()).towards(WHITE, 0.2)
        } else {
            WHITE.faded(0.85)
        };
        self.draw_crosshair(canvas, at, color);

        let beside = at + vec2(250.0, 110.0);
        if let Some(ally) = ally {
            self.draw_cage(canvas, position + ship.pose.nose() * SHIP_RADIUS, ally);
            draw_warning(canvas, beside, "HOLD FIRE", "Ally in the line of fire", DANGER);
        } else if ship.guns.is_overheated {
            draw_warning(canvas, beside, "TOO HOT", "Let the guns cool", AMBER);
        } else if position.length() > game.rules.fence() {
            draw_warning(canvas, beside, "TURNING BACK", "The edge of the arena", AMBER);
        }
        self.draw_arrows(canvas, ship);
    }

    /// A pilot shuns even a slight risk. A player is warned only of a friend who is really in the way.
    fn ally_in_the_way(&self, ship: &ShipState, direction: Vec3) -> Option<&Contact> {
        let shooter = Ship { id: ship.id, team: ship.team };
        let shot = Shot { shooter, from: ship.pose.position, direction, margin: 0.0 };
        let line = LineOfFire::test(&shot, &self.game.radar, &self.game.rules, false);
        let blocker = line.blocker?;
        line.ray.hit_sphere(blocker.centre, WARNING_RADIUS)?;
        self.game.radar.ship(blocker.ally)
    }

    fn draw_crosshair(&self, canvas: &mut Canvas, at: Vec2, color: Color) {
        canvas.draw(Shape::dashes(at, 28.0, 4.0, 0.72).facing(Vec2::ONE).stroke(2.8, color));
        canvas.draw(Shape::circle(at, 2.4).fill(WHITE));
        for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.draw(Shape::line(at + arm * 18.0, at + arm * 38.0, 2.0).fill(WHITE));
            let diagonal = arm.rotate(Vec2::ONE);
            let hit_marker = Shape::line(at + diagonal * 26.0, at + diagonal * 38.0, 3.5);
            canvas.draw(hit_marker.fill(WHITE.faded(self.view.hit_flash)));
        }
    }

    /// A red beam from the nose to an ally, and a cage round them.
    fn draw_cage(&self, canvas: &mut Canvas, nose: Vec3, ally: &Contact) {
        let centre = ally.position - ally.velocity * self.lag();
        let Some((at, scale)) = self.eye.project(centre) else { return };
        let radius = (WARNING_RADIUS * scale).clamp(26.0, 260.0);
        let color = hulls::color(ally.team);
        canvas.layer = Layer::World;
        self.eye.line(canvas, [nose, centre], 6.0, DANGER);
        canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.14)).stroke(3.5, DANGER));
        for plane in [[Vec3::X, Vec3::Y], [Vec3::Y, Vec3::Z], [Vec3::Z, Vec3::X]] {
            let axes = plane.map(|axis| axis * radius / scale);
            self.eye.ring(canvas, centre, axes, 1.2, color.faded(0.5));
        }
        canvas.layer = Layer::Labels;
        canvas.pill("ALLY", &[at - vec2(0.0, radius + 16.0)], Type::bold(18.0), color, false);
    }

    /// Brackets, a hull bar and a range on the enemy, and a dotted line to a diamond at its lead point.
    fn draw_target(&self, canvas: &mut Canvas, target: &Target, from: Vec3, is_locked: bool) {
        let lag = target.ship.velocity * self.lag();
        let Some((at, scale)) = self.eye.project(target.ship.position - lag) else { return };
        let Some((lead, _)) = self.eye.project(target.lead_point - lag) else { return };
        let color = hulls::color(target.ship.team);

        let size = (SHIP_RADIUS * scale).min(120.0) + 16.0;
        let health = self.game.ship(target.ship.id).map_or(0.0, |ship| ship.hull.health);
        canvas.brackets(at, size, color);
        canvas.bar(centred(at + vec2(0.0, size + 10.0), vec2(2.0 * size, 4.0)), health, color);
        draw_range(canvas, at + vec2(0.0, size + 30.0), target.ship.position.distance(from), color);

        let step = (at - lead).normalize_or_zero() * DOT_SPACING;
        for dot in 1..(at.distance(lead) / DOT_SPACING).min(40.0) as u32 {
            canvas.draw(Shape::circle(lead + step * dot as f32, 1.4).fill(color));
        }
        let fill = if is_locked { color } else { GROUND.faded(0.6) };
        canvas.draw(Shape::polygon(lead, 12.0, 4).fill(fill).stroke(2.6, color));
        canvas.draw(Shape::circle(lead, 2.6).fill(WHITE));
    }

    fn draw_arrows(&self, canvas: &mut Canvas, ship: &ShipState) {
        let color = hulls::color(ship.team.other());
        let range = |enemy: &Contact| enemy.position.distance(ship.pose.position);
        let mut enemies: Vec<_> = self.game.radar.fleet(ship.team.other()).collect();
        enemies.sort_by(|a, b| range(a).total_cmp(&range(b)));
        for enemy in enemies.into_iter().take(ARROWS) {
            match self.eye.project(enemy.position) {
                Some((at, _)) if inset(self.framing.area, 30.0).contains(at) => {
                    let marker = Shape::polygon(at - vec2(0.0, 34.0), 6.0, 3).facing(Vec2::Y);
                    canvas.draw(marker.fill(color.faded(0.8)));
                }
                _ => self.draw_off_screen_arrow(canvas, enemy, range(enemy), color),
            }
        }
    }

    /// It sits on an ellipse round the sight, and points the way to turn.
    fn draw_off_screen_arrow(
        &self,
        canvas: &mut Canvas,
        enemy: &Contact,
        range: f32,
        color: Color,
    ) {
        let area = self.framing.area;
        let local = self.eye.local(enemy.position);
        let direction = vec2(local.x, -local.y).normalize_or(Vec2::X);
        let radii = area.size() * vec2(0.44, 0.27);
        let at = area.center() - vec2(0.0, area.h * 0.07) + (direction / radii).normalize() * radii;
        if canvas.claim(centred(at - direction * 24.0, vec2(96.0, 44.0))) {
            let base = at - direction * 9.0;
            let half_width = direction.perp() * 11.0;
            let corners = [at + direction * 17.0, base + half_width, base - half_width];
            canvas.draw(Shape::triangle(corners).fill(color).glow(8.0));
            draw_range(canvas, at - direction * vec2(48.0, 28.0), range, color);
        }
    }

    /// Reddens the sides of the picture, and never the whole of it.
    fn draw_hurt_flash(&self, canvas: &mut Canvas) {
        const WIDTH: f32 = 180.0;
        if self.view.hurt_flash > 0.0 {
            let red = DANGER.faded(0.22 * self.view.hurt_flash);
            let clear = DANGER.faded(0.0);
            let left = Rect::new(0.0, 0.0, WIDTH, canvas.size.y);
            let right = Rect { x: canvas.size.x - WIDTH, ..left };
            canvas.draw(Shape::gradient(left, Vec2::X, red, clear));
            canvas.draw(Shape::gradient(right, Vec2::X, clear, red));
        }
    }
}

fn draw_range(canvas: &mut Canvas, at: Vec2, metres: f32, color: Color) {
    canvas.text(&format!("{metres:.0} m"), at, Type::mono(19.0).color(color).centred());
}

fn draw_warning(canvas: &mut Canvas, at: Vec2, title: &str, words: &str, color: Color) {
    let style = Type::bold(36.0).tracking(0.05).color(GROUND).centred();
    let plate = centred(at, vec2(canvas.measure(title, style) + 40.0, 58.0));
    canvas.draw(Shape::rect(plate, 7.0).fill(color).glow(14.0));
    canvas.text(title, at, style);
    canvas.text(words, at + vec2(0.0, 52.0), Type::regular(22.0).centred());
}
