//! The building and all that is fixed in it.

use super::super::house::House;
use super::figures;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, GREEN, GROUND, MUTED, PANEL, WHITE};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, centred, inset};
use crate::scenes::heist::level::{ALARM, COFFEE, EXHIBIT, EXIT, HIDE, KEY, SWITCH, WALL, middle};
use crate::sim::seconds;
use glam::{IVec2, Vec2, vec2};

const STONE: Color = Color::from_hex(0x6F98DC);
const LIT: Color = Color::from_hex(0x16243F);
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub struct Rooms<'a> {
    pub house: &'a House,
    pub camera: &'a Camera,
}

impl Rooms<'_> {
    fn at(&self, tile: IVec2) -> Vec2 {
        self.camera.to_canvas(middle(tile))
    }

    pub fn square(&self, tile: IVec2, share: f32, round: f32) -> Shape {
        Shape::rect(centred(self.at(tile), Vec2::splat(self.camera.zoom() * share)), round)
    }

    pub fn floor(&self, canvas: &mut Canvas) {
        let (house, plan) = (self.house, &self.house.plan);
        // It swells and fades slowly, since nothing may flash.
        let siren = if house.alarm_ends > house.tick {
            0.07 + 0.04 * libm::sinf(seconds(house.tick) * 4.0)
        } else {
            0.0
        };
        for tile in plan.tiles().filter(|&it| plan.letter(it) != WALL) {
            let lit = if house.is_lit[plan.room(tile)] { LIT } else { GROUND.towards(PANEL, 0.2) };
            let color =
                lit.towards(GROUND, 0.16 * ((tile.x + tile.y) % 2) as f32).towards(DANGER, siren);
            canvas.draw(self.square(tile, 1.04, 0.0).fill(color));
        }
        for (name, [min, max]) in &plan.rooms {
            let area = self.camera.rect_to_canvas(min.as_vec2(), max.as_vec2() + 1.0);
            let style = Type::caption().color(MUTED.faded(0.55)).centred().fit(area.w * 0.6);
            canvas.text(
                &name.to_uppercase(),
                vec2(
                    area.center().x,
                    area.bottom()
                        - self.camera.zoom()
                            * if area.h > 5.0 * self.camera.zoom() { 1.5 } else { 0.5 },
                ),
                style,
            );
        }
    }

    pub fn walls(&self, canvas: &mut Canvas) {
        let (plan, zoom) = (&self.house.plan, self.camera.zoom());
        for tile in plan.tiles().filter(|&it| plan.letter(it) == WALL) {
            canvas.draw(self.square(tile, 1.03, 0.0).fill(GROUND));
        }
        for tile in plan.tiles().filter(|&it| plan.letter(it) != WALL) {
            for side in SIDES
                .into_iter()
                .filter(|&side| plan.letter(tile + side) == WALL)
                .map(|it| it.as_vec2() * zoom / 2.0)
            {
                let edge = self.at(tile) + side;
                canvas.draw(Shape::line(edge - side.perp(), edge + side.perp(), 2.6).fill(STONE));
            }
            self.fitting(canvas, tile);
        }
        for door in &self.house.doors {
            let along =
                if plan.is_solid(door.at + IVec2::X) { Vec2::X } else { Vec2::Y } * zoom / 2.0;
            let (hinge, color) =
                (self.at(door.at) - along, if door.is_locked { DANGER } else { FOOD });
            let leaf =
                if door.is_open { Vec2::from_angle(1.4).rotate(along * 1.7) } else { along * 2.0 };
            canvas.draw(Shape::line(hinge, hinge + leaf, zoom * 0.17).fill(color));
            if door.is_locked {
                canvas.draw(
                    Shape::dashes(self.at(door.at) - vec2(0.0, zoom * 0.12), zoom * 0.15, 1.0, 0.6)
                        .facing(Vec2::NEG_Y)
                        .stroke(2.5, WHITE),
                );
                canvas.draw(
                    Shape::rect(
                        centred(self.at(door.at) + vec2(0.0, zoom * 0.08), vec2(0.44, 0.36) * zoom),
                        3.0,
                    )
                    .fill(WHITE),
                );
            }
        }
    }

    fn fitting(&self, canvas: &mut Canvas, tile: IVec2) {
        let (house, at, zoom) = (self.house, self.at(tile), self.camera.zoom());
        match house.plan.letter(tile) {
            letter @ (EXHIBIT | COFFEE) => {
                canvas.draw(self.square(tile, 0.94, 4.0).fill(PANEL).stroke(1.8, STONE));
                if letter == COFFEE {
                    canvas.draw(
                        Shape::circle(at + vec2(0.2, 0.0) * zoom, 0.11 * zoom).stroke(1.8, FOOD),
                    );
                    canvas.draw(
                        Shape::rect(
                            centred(at - vec2(0.04, 0.0) * zoom, vec2(0.38, 0.42) * zoom),
                            4.0,
                        )
                        .fill(FOOD),
                    );
                } else {
                    let sides = 3 + (tile.x * 7 + tile.y * 3) % 4;
                    canvas.draw(
                        Shape::polygon(at, zoom * 0.26, sides as u8)
                            .facing(Vec2::NEG_Y)
                            .fill(FOOD.faded(0.25))
                            .stroke(1.4, FOOD),
                    );
                }
            }
            HIDE => {
                canvas.draw(Shape::circle(at, zoom * 0.42).fill(GROUND.faded(0.85)));
                canvas.draw(Shape::dashes(at, zoom * 0.42, 9.0, 0.55).stroke(2.0, CYAN.faded(0.7)));
            }
            SWITCH => {
                let color = if house.is_lit[house.plan.room(tile)] {
                    WHITE.towards(AMBER, 0.3)
                } else {
                    MUTED
                };
                canvas.draw(Shape::circle(at, zoom * 0.14).fill(color));
                canvas.draw(Shape::dashes(at, zoom * 0.27, 8.0, 0.2).stroke(zoom * 0.12, color));
            }
            ALARM => {
                canvas.draw(
                    Shape::sector(at + vec2(0.0, 0.15) * zoom, zoom * 0.32, 1.57)
                        .facing(Vec2::NEG_Y)
                        .fill(DANGER),
                );
                canvas.draw(Shape::circle(at + vec2(0.0, 0.24) * zoom, zoom * 0.08).fill(DANGER));
            }
            KEY if house.key_holder.is_none() => {
                canvas.draw(
                    Shape::circle(at - vec2(0.18, 0.0) * zoom, zoom * 0.13).stroke(2.6, AMBER),
                );
                for [from, to] in [
                    [vec2(-0.05, 0.0), vec2(0.34, 0.0)],
                    [vec2(0.3, 0.0), vec2(0.3, 0.16)],
                    [vec2(0.16, 0.0), vec2(0.16, 0.13)],
                ] {
                    canvas.draw(Shape::line(at + from * zoom, at + to * zoom, 2.6).fill(AMBER));
                }
            }
            EXIT => {
                let is_time = house.loot() == house.jewels.len();
                canvas.draw(
                    self.square(tile, 0.9, 6.0)
                        .fill(GREEN.faded(0.25))
                        .stroke(2.5, GREEN)
                        .glow(if is_time { 30.0 } else { 0.0 }),
                );
                canvas.layer = Layer::Labels;
                canvas.text("EXIT", at + vec2(zoom * 0.7, 0.0), Type::bold(18.0).color(GREEN));
                canvas.layer = Layer::World;
            }
            _ => {}
        }
    }

    pub fn treasures(&self, canvas: &mut Canvas) {
        let (house, zoom, time) = (self.house, self.camera.zoom(), seconds(self.house.tick));
        for (index, trigger) in house.plan.triggers.iter().enumerate() {
            let area = self
                .camera
                .rect_to_canvas(trigger.block[0].as_vec2(), trigger.block[1].as_vec2() + 1.0);
            let has_fired = house.triggers[index].1.is_some_and(|tick| house.tick < tick + 90);
            let color = DANGER.faded(if house.is_armed(index, 0) { 1.0 } else { 0.18 });
            let half = if area.w > area.h { vec2(area.w, 0.0) } else { vec2(0.0, area.h) } / 2.0;
            if trigger.is_beam {
                canvas.draw(
                    Shape::line(area.center() - half, area.center() + half, 3.0)
                        .fill(color)
                        .glow(10.0),
                );
                [-half, half].into_iter().for_each(|end| {
                    canvas.draw(Shape::circle(area.center() + end, 4.5).fill(DANGER))
                });
            } else {
                canvas.draw(
                    Shape::rect(inset(area, 4.0), 6.0)
                        .fill(color.faded(if has_fired { 0.3 } else { 0.07 }))
                        .stroke(1.4, color.faded(0.6)),
                );
            }
        }
        for &(tile, is_there) in &house.jewels {
            let at = self.at(tile);
            canvas.draw(
                Shape::circle(at, zoom * 0.62)
                    .stroke(1.4, if is_there { CYAN } else { MUTED.faded(0.5) }),
            );
            if is_there {
                canvas.draw(Shape::halo(
                    at,
                    Vec2::splat(zoom * (1.7 + 0.2 * libm::sinf(time * 2.5))),
                    CYAN.faded(0.3),
                ));
                figures::jewel(canvas, at, zoom * 0.4);
            }
        }
    }
}
