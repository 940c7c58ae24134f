//! What helps a player to shoot: the sight, the lead marker, warnings, and arrows to the enemy.

use super::{Picture, hulls, pose};
use crate::gfx::theme::{AMBER, DANGER, GROUND, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::dogfight::flight::{FENCE, Ship};
use crate::scenes::dogfight::guns::Gunsight;
use crate::scenes::dogfight::pilots::LineOfFire;
use crate::scenes::dogfight::radar::Contact;
use crate::scenes::dogfight::rules::{GIMBAL, SHIP_RADIUS};
use crate::sim::DT;
use glam::{Vec2, Vec3, vec2};

/// The sight is drawn where the guns point at this distance.
const CONVERGENCE: f32 = 280.0;
/// How many of the nearest enemies get an arrow when they are off screen.
const ARROWS: usize = 3;

impl Picture<'_> {
    pub fn sight(&self, canvas: &mut Canvas, ship: &Ship) {
        let (game, (position, _)) = (self.game, pose(ship, self.framing.blend));
        let (gunsight, enemy) =
            (Gunsight::of(ship, &game.radar, &game.rules), hulls::color(ship.team.other()));
        canvas.layer = Layer::Labels;
        self.hurt(canvas);
        // In X-ray, the pilot's own target has the brackets.
        if let Some((target, lead)) = gunsight.target.filter(|_| self.framing.sight.is_none()) {
            self.target(canvas, &target, lead, target.position.distance(position), gunsight.locked);
        }

        let aim = ship.direction(ship.intent.aim.get() * GIMBAL);
        let Some((at, _)) = self.eye.project(position + aim * CONVERGENCE) else { return };
        // A pilot shuns even a slight risk. A player is warned only of a friend who is really in the way.
        let line = LineOfFire::test(ship, gunsight.direction, 0.0, &game.radar, &game.rules, false);
        let friend = line
            .blocker
            .filter(|ally| line.ray.hit_sphere(ally.centre, 2.0 * SHIP_RADIUS).is_some());
        let color = match () {
            () if friend.is_some() => DANGER,
            () if gunsight.locked => enemy.towards(WHITE, 0.2),
            () => WHITE.faded(0.85),
        };
        canvas.draw(Shape::dashes(at, 28.0, 4.0, 0.72).facing(Vec2::ONE).stroke(2.8, color));
        canvas.draw(Shape::circle(at, 2.4).fill(WHITE));
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.draw(Shape::line(at + way * 18.0, at + way * 38.0, 2.0).fill(WHITE));
            let slant = way.rotate(Vec2::ONE);
            canvas.draw(
                Shape::line(at + slant * 26.0, at + slant * 38.0, 3.5)
                    .fill(WHITE.faded(self.view.scored)),
            );
        }
        if let Some(ally) = friend.and_then(|ally| game.radar.ship(ally.ally)) {
            self.friend_in_the_way(canvas, position + ship.nose() * SHIP_RADIUS, ally);
        }
        let warning = match () {
            () if friend.is_some() => Some(("HOLD FIRE", "Ally in the line of fire", DANGER)),
            () if ship.overheated => Some(("TOO HOT", "Let the guns cool", AMBER)),
            () if position.length() > game.rules.radius * FENCE => {
                Some(("TURNING BACK", "The edge of the arena", AMBER))
            }
            () => None,
        };
        warning.into_iter().for_each(|(title, words, color)| {
            warn(canvas, at + vec2(250.0, 110.0), title, words, color)
        });
        self.arrows(canvas, ship, enemy);
    }

    /// A red beam from the nose to the friend, and a cage round them.
    fn friend_in_the_way(&self, canvas: &mut Canvas, nose: Vec3, ally: &Contact) {
        const CAGE: f32 = 2.0 * SHIP_RADIUS;
        let centre = ally.position - ally.velocity * DT * (1.0 - self.framing.blend);
        let Some((at, scale)) = self.eye.project(centre) else { return };
        let (radius, color) = ((CAGE * scale).clamp(26.0, 260.0), hulls::color(ally.team));
        canvas.layer = Layer::World;
        self.eye.line(canvas, [nose, centre], 6.0, DANGER);
        canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.14)).stroke(3.5, DANGER));
        for plane in [[Vec3::X, Vec3::Y], [Vec3::Y, Vec3::Z], [Vec3::Z, Vec3::X]] {
            self.eye.ring(
                canvas,
                centre,
                plane.map(|way| way * radius / scale),
                1.2,
                color.faded(0.5),
            );
        }
        canvas.layer = Layer::Labels;
        canvas.pill("ALLY", &[at - vec2(0.0, radius + 16.0)], Type::bold(18.0), color, false);
    }

    fn target(&self, canvas: &mut Canvas, target: &Contact, lead: Vec3, range: f32, locked: bool) {
        let (lag, color) =
            (target.velocity * DT * (1.0 - self.framing.blend), hulls::color(target.team));
        let Some(((at, scale), (point, _))) =
            self.eye.project(target.position - lag).zip(self.eye.project(lead - lag))
        else {
            return;
        };
        let reach = (SHIP_RADIUS * scale).min(120.0) + 16.0;
        canvas.brackets(at, reach, color);
        let hull = self.game.ship(target.id).map_or(0.0, |ship| ship.hull);
        canvas.bar(centred(at + vec2(0.0, reach + 10.0), vec2(2.0 * reach, 4.0)), hull, color);
        canvas.text(
            &format!("{range:.0} m"),
            at + vec2(0.0, reach + 30.0),
            Type::mono(19.0).color(color).centred(),
        );
        for n in 1..(at.distance(point) / 11.0).min(40.0) as u32 {
            canvas.draw(
                Shape::circle(point + (at - point).normalize_or_zero() * 11.0 * n as f32, 1.4)
                    .fill(color),
            );
        }
        canvas.draw(
            Shape::polygon(point, 12.0, 4)
                .fill(if locked { color } else { GROUND.faded(0.6) })
                .stroke(2.6, color),
        );
        canvas.draw(Shape::circle(point, 2.6).fill(WHITE));
    }

    fn arrows(&self, canvas: &mut Canvas, ship: &Ship, color: Color) {
        let range = |enemy: &Contact| enemy.position.distance(ship.position);
        let mut enemies: Vec<_> = self.game.radar.fleet(ship.team.other()).collect();
        enemies.sort_by(|a, b| range(a).total_cmp(&range(b)));
        let (area, rim) = (self.framing.area, self.framing.area.size() * vec2(0.44, 0.27));
        for enemy in enemies.into_iter().take(ARROWS) {
            if let Some((at, _)) =
                self.eye.project(enemy.position).filter(|(at, _)| inset(area, 30.0).contains(*at))
            {
                canvas.draw(
                    Shape::polygon(at - vec2(0.0, 34.0), 6.0, 3)
                        .facing(Vec2::Y)
                        .fill(color.faded(0.8)),
                );
                continue;
            }
            let local = self.eye.local(enemy.position);
            let way = vec2(local.x, -local.y).normalize_or(Vec2::X);
            let at = area.center() - vec2(0.0, area.h * 0.07) + (way / rim).normalize() * rim;
            if canvas.claim(centred(at - way * 24.0, vec2(96.0, 44.0))) {
                canvas.draw(
                    Shape::triangle(
                        [way * 17.0, way.perp() * 11.0 - way * 9.0, way.perp() * -11.0 - way * 9.0]
                            .map(|p| at + p),
                    )
                    .fill(color)
                    .glow(8.0),
                );
                canvas.text(
                    &format!("{:.0} m", range(enemy)),
                    at - way * vec2(48.0, 28.0),
                    Type::mono(19.0).color(color).centred(),
                );
            }
        }
    }

    /// Reddens the sides of the picture, and never the whole of it.
    fn hurt(&self, canvas: &mut Canvas) {
        let (size, [clear, red]) =
            (canvas.size, [0.0, 0.22 * self.view.hurt].map(|share| DANGER.faded(share)));
        if self.view.hurt > 0.0 {
            canvas.draw(Shape::gradient(Rect::new(0.0, 0.0, 180.0, size.y), Vec2::X, red, clear));
            canvas.draw(Shape::gradient(
                Rect::new(size.x - 180.0, 0.0, 180.0, size.y),
                Vec2::X,
                clear,
                red,
            ));
        }
    }
}

fn warn(canvas: &mut Canvas, at: Vec2, title: &str, words: &str, color: Color) {
    let style = Type::bold(36.0).tracking(0.05).color(GROUND).centred();
    canvas.draw(
        Shape::rect(centred(at, vec2(canvas.measure(title, style) + 40.0, 58.0)), 7.0)
            .fill(color)
            .glow(14.0),
    );
    canvas.text(title, at, style);
    canvas.text(words, at + vec2(0.0, 52.0), Type::regular(22.0).centred());
}
