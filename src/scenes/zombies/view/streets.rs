//! All in the town that never changes: streets, floors, walls, cars and trees.

use super::frame::Frame;
use crate::gfx::theme::{GREEN, GROUND};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::zombies::town::{Area, BOUNDS, FloorPlan, HALF_DOOR, KERB, lots};
use glam::{Vec2, vec2};

const INK: Color = Color::from_hex(0x4A78C0);
const WALL: Color = Color::from_hex(0x7FA2DC);
const LAMP: Color = Color::from_hex(0xFFC873);
const BOARDS: Color = Color::from_hex(0xC98F5A);
const CAR_PAINTS: [Color; 4] =
    [INK, Color::from_hex(0x9A6BD0), Color::from_hex(0x3FA7A0), Color::from_hex(0xB0B8C8)];

/// In metres.
const BED_SIZE: Vec2 = vec2(1.8, 2.7);
const PILLOW_SIZE: Vec2 = vec2(1.2, 0.5);
const TABLE_SIZE: Vec2 = vec2(2.4, 1.2);
/// Furniture stands only in a corner that is this far from every door.
const DOOR_CLEARANCE_METRES: f32 = 4.2;

impl Frame<'_> {
    /// Draws all that stops nobody.
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        canvas.draw(Shape::rect(self.rect(BOUNDS), 4.0).stroke(3.0, INK.faded(0.8)));
        for lot in lots() {
            if self.rect(lot.grown(KERB)).overlaps(&canvas.bounds()) {
                self.draw_lot(canvas, lot);
            }
        }
        for house in &self.game.town.houses {
            self.draw_floorboards(canvas, house.area);
            for room in &house.rooms {
                self.draw_rug_and_light(canvas, room);
                self.draw_furniture(canvas, house, room);
            }
            self.draw_open_doors(canvas, house);
        }
    }

    fn draw_lot(&self, canvas: &mut Canvas, lot: Area) {
        let zoom = self.camera.zoom();
        let pavement = Shape::rect(self.rect(lot.grown(-KERB)), 1.2 * zoom);
        canvas.draw(pavement.fill(INK.faded(0.12)).stroke(2.0, INK.faded(0.55)));
        let lawn = Shape::rect(self.rect(lot.grown(-KERB - 1.1)), 0.6 * zoom);
        canvas.draw(lawn.fill(GROUND.towards(GREEN, 0.06)));
        let lamp_line = lot.grown(-KERB - 0.6);
        for lamp in [lamp_line.min, lamp_line.max] {
            let at = self.place(lamp);
            canvas.draw(Shape::halo(at, Vec2::splat(10.0 * zoom), LAMP.faded(0.2)));
            canvas.draw(Shape::circle(at, 0.16 * zoom).fill(LAMP).glow(0.5 * zoom));
        }
        // Each lot paints the streets above it and to its left, unless the town ends there.
        if lot.min.y > 0.0 {
            self.draw_road_markings(canvas, lot, Vec2::X, Vec2::Y);
        }
        if lot.min.x > 0.0 {
            self.draw_road_markings(canvas, lot, Vec2::Y, Vec2::X);
        }
    }

    /// Draws a dashed centre line and a zebra crossing, on the street that runs `along` from a lot's corner.
    fn draw_road_markings(&self, canvas: &mut Canvas, lot: Area, along: Vec2, across: Vec2) {
        let at = |ahead: f32, aside: f32| self.place(lot.min + along * ahead + across * aside);
        let length = (lot.max - lot.min).dot(along);
        for dash in 0..6 {
            let start = 8.0 + (length - 11.0) * dash as f32 / 6.0;
            canvas
                .draw(Shape::line(at(start, 0.0), at(start + 1.3, 0.0), 3.0).fill(LAMP.faded(0.3)));
        }
        let stripe_size = (along * 1.7 + across * 0.45) * self.camera.zoom();
        for stripe in -3..=3 {
            let rect = centred(at(5.4, stripe as f32 * 0.95), stripe_size);
            canvas.draw(Shape::rect(rect, 1.0).fill(WALL.faded(0.22)));
        }
    }

    fn draw_floorboards(&self, canvas: &mut Canvas, area: Area) {
        let board_width = self.camera.zoom();
        let floor = self.rect(area);
        canvas.draw(Shape::rect(floor, 0.0).fill(GROUND.towards(BOARDS, 0.13)));
        for board in 1..(floor.h / board_width) as u32 {
            let y = floor.y + board as f32 * board_width;
            let seam = Shape::line(vec2(floor.x, y), vec2(floor.right(), y), 1.2);
            canvas.draw(seam.fill(GROUND.faded(0.4)));
        }
    }

    fn draw_rug_and_light(&self, canvas: &mut Canvas, room: &Area) {
        let rug = Area { min: room.at(vec2(0.27, 0.3)), max: room.at(vec2(0.73, 0.7)) };
        let rug = Shape::rect(self.rect(rug), 0.4 * self.camera.zoom());
        canvas.draw(rug.fill(GROUND.towards(INK, 0.2)).stroke(1.2, INK.faded(0.4)));
        let reach = self.rect(*room).size() * 0.6;
        canvas.draw(Shape::halo(self.place(room.centre()), reach, LAMP.faded(0.1)));
    }

    /// Draws a bed and a table, each in a corner that is well clear of the doors.
    fn draw_furniture(&self, canvas: &mut Canvas, house: &FloorPlan, room: &Area) {
        let zoom = self.camera.zoom();
        let mut draw_piece = |middle: Vec2, size: Vec2| {
            let shape = Shape::rect(centred(self.place(middle), size * zoom), 0.2 * zoom);
            canvas.draw(shape.fill(GROUND.towards(BOARDS, 0.22)).stroke(1.3, BOARDS.faded(0.5)));
        };
        let clear_corners = room.corners().into_iter().filter(|&corner| {
            house.doors.iter().all(|door| door.middle.distance(corner) > DOOR_CLEARANCE_METRES)
        });
        for (corner, size) in clear_corners.zip([BED_SIZE, TABLE_SIZE]) {
            let inward = (room.centre() - corner).signum();
            let middle = corner + inward * (size / 2.0 + 0.45);
            draw_piece(middle, size);
            if size == BED_SIZE {
                draw_piece(middle - vec2(0.0, 0.85 * inward.y), PILLOW_SIZE);
            }
        }
    }

    fn draw_open_doors(&self, canvas: &mut Canvas, house: &FloorPlan) {
        let length = 1.5 * HALF_DOOR * self.camera.zoom();
        for door in &house.doors {
            let across = door.along.perp();
            let inward = across * (house.area.centre() - door.middle).dot(across).signum();
            let hinge = self.place(door.middle - door.along * HALF_DOOR);
            canvas.draw(Shape::line(hinge, hinge + inward * length, 2.0).fill(WALL.faded(0.5)));
            let swing = Shape::dashes(hinge, length, 1.0, 0.25).facing(door.along + inward);
            canvas.draw(swing.stroke(1.0, WALL.faded(0.25)));
        }
    }

    /// Draws all that is solid.
    pub(super) fn draw_obstacles(&self, canvas: &mut Canvas) {
        let town = &self.game.town;
        for &wall in town.houses.iter().flat_map(|house| &house.walls) {
            canvas.draw(Shape::rect(self.rect(wall), 1.0).fill(WALL.towards(GROUND, 0.3)));
        }
        for (&car, paint) in town.cars.iter().zip(CAR_PAINTS.into_iter().cycle()) {
            self.draw_car(canvas, car, paint);
        }
        for &tree in &town.trees {
            // Its coordinates serve as angles, so that no two crowns are turned alike.
            self.draw_crown(canvas, tree, 1.15, tree.x);
            self.draw_crown(canvas, tree, 0.6, tree.y);
        }
    }

    fn draw_car(&self, canvas: &mut Canvas, car: Area, paint: Color) {
        let zoom = self.camera.zoom();
        let body = Shape::rect(self.rect(car), 0.55 * zoom);
        canvas.draw(body.fill(GROUND.towards(paint, 0.4)).stroke(2.0, paint));
        let cabin = Area { min: car.at(Vec2::splat(0.24)), max: car.at(Vec2::splat(0.76)) };
        let cabin = Shape::rect(self.rect(cabin), 0.25 * zoom);
        canvas.draw(cabin.fill(GROUND).stroke(1.5, paint.faded(0.7)));
    }

    fn draw_crown(&self, canvas: &mut Canvas, tree: Vec2, metres: f32, radians: f32) {
        let crown = Shape::polygon(self.place(tree), metres * self.camera.zoom(), 7);
        let crown = crown.facing(Vec2::from_angle(radians));
        canvas.draw(crown.fill(GROUND.towards(GREEN, 0.19)).stroke(1.6, GREEN.faded(0.45)));
    }
}
