//! The streets, and all that stands on them.

use super::Picture;
use crate::gfx::theme::{GREEN, GROUND};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::zombies::house::{HALF_DOOR, Plan};
use crate::scenes::zombies::town::{BOUNDS, KERB, lots};
use crate::survivor::Area;
use glam::{Vec2, vec2};

const INK: Color = Color::from_hex(0x4A78C0);
const WALL: Color = Color::from_hex(0x7FA2DC);
const LAMP: Color = Color::from_hex(0xFFC873);
const BOARDS: Color = Color::from_hex(0xC98F5A);
const PAINTS: [u32; 4] = [0x4A78C0, 0x9A6BD0, 0x3FA7A0, 0xB0B8C8];

impl Picture<'_> {
    pub(super) fn streets(&self, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        canvas.draw(Shape::rect(self.rect(BOUNDS), 4.0).stroke(3.0, INK.faded(0.8)));
        for lot in lots() {
            if !self.rect(lot.grown(KERB)).overlaps(&canvas.bounds()) {
                continue;
            }
            let block = Shape::rect(self.rect(lot.grown(-KERB)), 1.2 * zoom);
            canvas.draw(block.fill(INK.faded(0.12)).stroke(2.0, INK.faded(0.55)));
            let lawn = Shape::rect(self.rect(lot.grown(-KERB - 1.1)), 0.6 * zoom);
            canvas.draw(lawn.fill(GROUND.towards(GREEN, 0.06)));
            for corner in lot.grown(-KERB - 0.6).corners().into_iter().step_by(2) {
                let at = self.place(corner);
                canvas.draw(Shape::halo(at, Vec2::splat(10.0 * zoom), LAMP.faded(0.2)));
                canvas.draw(Shape::circle(at, 0.16 * zoom).fill(LAMP).glow(0.5 * zoom));
            }
            for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
                if lot.min.dot(across) == 0.0 {
                    continue;
                }
                let at = |far: f32, aside: f32| self.place(lot.min + along * far + across * aside);
                let length = (lot.max - lot.min).dot(along);
                for far in (0..6).map(|dash| 8.0 + (length - 11.0) * dash as f32 / 6.0) {
                    canvas.draw(
                        Shape::line(at(far, 0.0), at(far + 1.3, 0.0), 3.0).fill(LAMP.faded(0.3)),
                    );
                }
                for aside in (-3..=3).map(|stripe| stripe as f32 * 0.95) {
                    let stripe = centred(at(5.4, aside), (along * 1.7 + across * 0.45) * zoom);
                    canvas.draw(Shape::rect(stripe, 1.0).fill(WALL.faded(0.22)));
                }
            }
        }
        self.game.town.houses.iter().for_each(|house| self.floor(canvas, house));
    }

    /// Rugs, furniture and open doors stop nobody.
    fn floor(&self, canvas: &mut Canvas, house: &Plan) {
        let zoom = self.camera.zoom();
        let floor = self.rect(house.area);
        canvas.draw(Shape::rect(floor, 0.0).fill(GROUND.towards(BOARDS, 0.13)));
        for y in (1..(floor.h / zoom) as u32).map(|board| floor.y + board as f32 * zoom) {
            canvas.draw(
                Shape::line(vec2(floor.x, y), vec2(floor.right(), y), 1.2).fill(GROUND.faded(0.4)),
            );
        }
        for room in &house.rooms {
            let rug = Area { min: room.at(vec2(0.27, 0.3)), max: room.at(vec2(0.73, 0.7)) };
            canvas.draw(
                Shape::rect(self.rect(rug), 0.4 * zoom)
                    .fill(GROUND.towards(INK, 0.2))
                    .stroke(1.2, INK.faded(0.4)),
            );
            canvas.draw(Shape::halo(
                self.place(room.centre()),
                self.rect(*room).size() * 0.6,
                LAMP.faded(0.1),
            ));
            self.furniture(canvas, house, room);
        }
        for &(middle, along) in &house.doors {
            let inward = along.perp() * (house.area.centre() - middle).dot(along.perp()).signum();
            let (hinge, leaf) = (self.place(middle - along * HALF_DOOR), 1.5 * HALF_DOOR * zoom);
            canvas.draw(Shape::line(hinge, hinge + inward * leaf, 2.0).fill(WALL.faded(0.5)));
            canvas.draw(
                Shape::dashes(hinge, leaf, 1.0, 0.25)
                    .facing(along + inward)
                    .stroke(1.0, WALL.faded(0.25)),
            );
        }
    }

    /// A bed and a table, each in a corner that is well clear of the doors.
    fn furniture(&self, canvas: &mut Canvas, house: &Plan, room: &Area) {
        let zoom = self.camera.zoom();
        let is_clear =
            |corner: &Vec2| house.doors.iter().all(|door| door.0.distance(*corner) > 4.2);
        let corners = room.corners().into_iter().filter(is_clear);
        for (corner, size) in corners.zip([vec2(1.8, 2.7), vec2(2.4, 1.2)]) {
            let inward = (room.centre() - corner).signum();
            let middle = corner + inward * (size / 2.0 + 0.45);
            let mut piece = |middle: Vec2, size: Vec2| {
                let shape = Shape::rect(centred(self.place(middle), size * zoom), 0.2 * zoom);
                canvas
                    .draw(shape.fill(GROUND.towards(BOARDS, 0.22)).stroke(1.3, BOARDS.faded(0.5)));
            };
            piece(middle, size);
            if size.y > size.x {
                piece(middle - vec2(0.0, 0.85 * inward.y), vec2(1.2, 0.5));
            }
        }
    }

    pub(super) fn buildings(&self, canvas: &mut Canvas) {
        let (town, zoom) = (&self.game.town, self.camera.zoom());
        for &wall in town.houses.iter().flat_map(|house| &house.walls) {
            canvas.draw(Shape::rect(self.rect(wall), 1.0).fill(WALL.towards(GROUND, 0.3)));
        }
        for (car, paint) in town.cars.iter().zip(PAINTS.map(Color::from_hex).into_iter().cycle()) {
            let cabin = Area { min: car.at(Vec2::splat(0.24)), max: car.at(Vec2::splat(0.76)) };
            canvas.draw(
                Shape::rect(self.rect(*car), 0.55 * zoom)
                    .fill(GROUND.towards(paint, 0.4))
                    .stroke(2.0, paint),
            );
            canvas.draw(
                Shape::rect(self.rect(cabin), 0.25 * zoom)
                    .fill(GROUND)
                    .stroke(1.5, paint.faded(0.7)),
            );
        }
        for &tree in &town.trees {
            for (radius, turn) in [(1.15, tree.x), (0.6, tree.y)] {
                let crown = Shape::polygon(self.place(tree), radius * zoom, 7)
                    .facing(Vec2::from_angle(turn));
                canvas.draw(crown.fill(GROUND.towards(GREEN, 0.19)).stroke(1.6, GREEN.faded(0.45)));
            }
        }
    }
}
