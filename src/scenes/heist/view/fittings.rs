//! All that is fixed in the building: furniture, switches, tripwires and jewels.

use super::rooms::STONE;
use super::{Frame, figures};
use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, GREEN, GROUND, MUTED, PANEL, WHITE};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type, centred, inset};
use crate::scenes::heist::level::{ALARM, COFFEE, EXHIBIT, EXIT, HIDE, KEY, SWITCH};
use crate::sim::{seconds, ticks};
use glam::{IVec2, Vec2, vec2};

/// A plate glows for this long after it has rung.
const PLATE_GLOW_TICKS: u32 = ticks(1.5);

pub fn draw_fitting(tile: IVec2, frame: &Frame, canvas: &mut Canvas) {
    let house = &frame.game.house;
    let centre = frame.centre(tile);
    let zoom = frame.camera.zoom();
    let plinth = frame.square(tile, 0.94, 4.0).fill(PANEL).stroke(1.8, STONE);
    match house.museum.letter(tile) {
        EXHIBIT => {
            canvas.draw(plinth);
            // Any sum will do that gives neighbours different shapes.
            let sides = 3 + (tile.x * 7 + tile.y * 3) % 4;
            let sculpture = Shape::polygon(centre, zoom * 0.26, sides as u8).facing(Vec2::NEG_Y);
            canvas.draw(sculpture.fill(FOOD.faded(0.25)).stroke(1.4, FOOD));
        }
        COFFEE => {
            canvas.draw(plinth);
            let handle = Shape::circle(centre + vec2(0.2, 0.0) * zoom, 0.11 * zoom);
            canvas.draw(handle.stroke(1.8, FOOD));
            let mug = centred(centre - vec2(0.04, 0.0) * zoom, vec2(0.38, 0.42) * zoom);
            canvas.draw(Shape::rect(mug, 4.0).fill(FOOD));
        }
        HIDE => {
            canvas.draw(Shape::circle(centre, zoom * 0.42).fill(GROUND.faded(0.85)));
            canvas.draw(Shape::dashes(centre, zoom * 0.42, 9.0, 0.55).stroke(2.0, CYAN.faded(0.7)));
        }
        SWITCH => {
            let is_lit = house.is_lit[house.museum.room(tile)];
            let color = if is_lit { WHITE.towards(AMBER, 0.3) } else { MUTED };
            canvas.draw(Shape::circle(centre, zoom * 0.14).fill(color));
            canvas.draw(Shape::dashes(centre, zoom * 0.27, 8.0, 0.2).stroke(zoom * 0.12, color));
        }
        ALARM => {
            let bell = Shape::sector(centre + vec2(0.0, 0.15) * zoom, zoom * 0.32, 1.57);
            canvas.draw(bell.facing(Vec2::NEG_Y).fill(DANGER));
            canvas.draw(Shape::circle(centre + vec2(0.0, 0.24) * zoom, zoom * 0.08).fill(DANGER));
        }
        KEY if house.key_holder.is_none() => draw_key(centre, zoom, canvas),
        EXIT => {
            let glow = if house.is_emptied() { 30.0 } else { 0.0 };
            let mat = frame.square(tile, 0.9, 6.0);
            canvas.draw(mat.fill(GREEN.faded(0.25)).stroke(2.5, GREEN).glow(glow));
            canvas.layer = Layer::Labels;
            canvas.text("EXIT", centre + vec2(zoom * 0.7, 0.0), Type::bold(18.0).color(GREEN));
            canvas.layer = Layer::World;
        }
        _ => {}
    }
}

fn draw_key(centre: Vec2, zoom: f32, canvas: &mut Canvas) {
    canvas.draw(Shape::circle(centre - vec2(0.18, 0.0) * zoom, zoom * 0.13).stroke(2.6, AMBER));
    let shaft = [vec2(-0.05, 0.0), vec2(0.34, 0.0)];
    let outer_tooth = [vec2(0.3, 0.0), vec2(0.3, 0.16)];
    let inner_tooth = [vec2(0.16, 0.0), vec2(0.16, 0.13)];
    for [from, to] in [shaft, outer_tooth, inner_tooth] {
        canvas.draw(Shape::line(centre + from * zoom, centre + to * zoom, 2.6).fill(AMBER));
    }
}

pub fn draw_tripwires(frame: &Frame, canvas: &mut Canvas) {
    let house = &frame.game.house;
    for (fitting, tripwire) in house.museum.triggers.iter().zip(&house.tripwires) {
        let area = frame.area(fitting.block);
        let color = DANGER.faded(if fitting.is_armed(frame.now) { 1.0 } else { 0.18 });
        if fitting.is_beam {
            let half = if area.w > area.h { vec2(area.w, 0.0) } else { vec2(0.0, area.h) } / 2.0;
            let from = area.center() - half;
            let to = area.center() + half;
            canvas.draw(Shape::line(from, to, 3.0).fill(color).glow(10.0));
            canvas.draw(Shape::circle(from, 4.5).fill(DANGER));
            canvas.draw(Shape::circle(to, 4.5).fill(DANGER));
        } else {
            let has_rung = tripwire.rang_at.is_some_and(|tick| frame.now < tick + PLATE_GLOW_TICKS);
            let fill = color.faded(if has_rung { 0.3 } else { 0.07 });
            canvas
                .draw(Shape::rect(inset(area, 4.0), 6.0).fill(fill).stroke(1.4, color.faded(0.6)));
        }
    }
}

pub fn draw_jewels(frame: &Frame, canvas: &mut Canvas) {
    let zoom = frame.camera.zoom();
    let shimmer = 1.7 + 0.2 * libm::sinf(seconds(frame.now) * 2.5);
    for jewel in &frame.game.house.jewels {
        let centre = frame.centre(jewel.tile);
        let case = Shape::circle(centre, zoom * 0.62);
        if jewel.is_taken {
            canvas.draw(case.stroke(1.4, MUTED.faded(0.5)));
        } else {
            canvas.draw(case.stroke(1.4, CYAN));
            canvas.draw(Shape::halo(centre, Vec2::splat(zoom * shimmer), CYAN.faded(0.3)));
            figures::jewel(canvas, centre, zoom * 0.4);
        }
    }
}
