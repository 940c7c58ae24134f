//! The building: its floors, walls and doors.

use super::{Frame, fittings};
use crate::gfx::theme::{DANGER, FOOD, GROUND, MUTED, PANEL, WHITE};
use crate::gfx::{Canvas, Color, Shape, Tint, Type, centred};
use crate::scenes::heist::house::Door;
use crate::scenes::heist::level::WALL;
use crate::sim::seconds;
use glam::{IVec2, Vec2, vec2};

pub const STONE: Color = Color::from_hex(0x6F98DC);
const LIT_FLOOR: Color = Color::from_hex(0x16243F);
/// How far an open door has swung, in radians.
const OPEN_ANGLE: f32 = 1.4;

pub fn draw_floor(frame: &Frame, canvas: &mut Canvas) {
    let house = &frame.game.house;
    let museum = &house.museum;
    // The alarm's light swells and fades slowly, since nothing may flash.
    let siren = if house.is_alarm_ringing(frame.now) {
        0.07 + 0.04 * libm::sinf(seconds(frame.now) * 4.0)
    } else {
        0.0
    };
    for tile in museum.tiles().filter(|&tile| museum.letter(tile) != WALL) {
        let is_lit = house.is_lit[museum.room(tile)];
        let floor = if is_lit { LIT_FLOOR } else { GROUND.towards(PANEL, 0.2) };
        let chequer = if (tile.x + tile.y) % 2 == 0 { 0.0 } else { 0.16 };
        let color = floor.towards(GROUND, chequer).towards(DANGER, siren);
        canvas.draw(frame.square(tile, 1.04, 0.0).fill(color));
    }

    let zoom = frame.camera.zoom();
    for room in &museum.rooms {
        let area = frame.area(room.block);
        let tiles_up = if area.h > 5.0 * zoom { 1.5 } else { 0.5 };
        let place = vec2(area.center().x, area.bottom() - zoom * tiles_up);
        let style = Type::caption().color(MUTED.faded(0.55)).centred().fit(area.w * 0.6);
        canvas.text(&room.name.to_uppercase(), place, style);
    }
}

pub fn draw_walls(frame: &Frame, canvas: &mut Canvas) {
    let house = &frame.game.house;
    let is_wall = |tile| house.museum.letter(tile) == WALL;
    for tile in house.museum.tiles().filter(|&tile| is_wall(tile)) {
        canvas.draw(frame.square(tile, 1.03, 0.0).fill(GROUND));
    }
    for tile in house.museum.tiles().filter(|&tile| !is_wall(tile)) {
        for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if is_wall(tile + side) {
                let outwards = side.as_vec2() * frame.camera.zoom() / 2.0;
                let edge = frame.centre(tile) + outwards;
                let half = outwards.perp();
                canvas.draw(Shape::line(edge - half, edge + half, 2.6).fill(STONE));
            }
        }
        fittings::draw_fitting(tile, frame, canvas);
    }
    for door in &house.doors {
        draw_door(door, frame, canvas);
    }
}

fn draw_door(door: &Door, frame: &Frame, canvas: &mut Canvas) {
    let zoom = frame.camera.zoom();
    let centre = frame.centre(door.tile);
    let is_in_level_wall = frame.game.house.museum.is_solid(door.tile + IVec2::X);
    let half = if is_in_level_wall { Vec2::X } else { Vec2::Y } * zoom / 2.0;
    let hinge = centre - half;
    let leaf =
        if door.is_open { Vec2::from_angle(OPEN_ANGLE).rotate(half * 1.7) } else { half * 2.0 };
    let color = if door.is_locked { DANGER } else { FOOD };
    canvas.draw(Shape::line(hinge, hinge + leaf, zoom * 0.17).fill(color));

    if door.is_locked {
        let shackle = Shape::dashes(centre - vec2(0.0, zoom * 0.12), zoom * 0.15, 1.0, 0.6);
        canvas.draw(shackle.facing(Vec2::NEG_Y).stroke(2.5, WHITE));
        let padlock = centred(centre + vec2(0.0, zoom * 0.08), vec2(0.44, 0.36) * zoom);
        canvas.draw(Shape::rect(padlock, 3.0).fill(WHITE));
    }
}
