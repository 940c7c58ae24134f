//! Drawing the field, the beacons and the units.

mod controls;
pub mod figures;
mod ground;

use super::PATROL;
use super::components::{
    Activity, Body, Doing, Gun, Health, Route, Side, UNIT_RADIUS, Unit, sightings,
};
use super::game::{COMMANDER, Navmesh};
use super::systems::beacons::{BEACON_RADIUS, Beacon};
use super::xray::Stages;
use crate::ai::navmesh::Floor;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, DANGER, FOOD, GREEN, ORANGE, WHITE};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint};
use crate::scenes::{Framing, Scoreboard, View, board};
use crate::sim::{AgentId, DT, Event, Game, Happening, Round, seconds};
use glam::{Vec2, vec2};
use ground::{Solids, draw_floor};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How long a shot shows.
const FLASH_TICKS: u32 = 9;
const TRAIL_SECONDS: f32 = 0.9;
/// A health bar turns red below this.
const LOW_HEALTH: f32 = 0.45;

#[derive(Default)]
pub struct MeshView {
    camera: Camera,
    particles: Particles,
    trails: BTreeMap<AgentId, Trail>,
    /// With the floor that they were made from, so that they are made again only when that changes.
    solids: Option<(Arc<Floor>, Solids)>,
    may_shake: bool,
}

fn side_color(game: &Navmesh, side: Side) -> Color {
    match side {
        Side::Squad if game.has_player => CYAN,
        Side::Squad => GREEN,
        Side::Patrols => ORANGE,
    }
}

impl View<Navmesh> for MeshView {
    fn react(&mut self, round: &Round<Navmesh>, events: &[Event]) {
        for event in events {
            self.show_event(&round.game, event);
        }
        self.particles.advance(DT);
        for trail in self.trails.values_mut() {
            trail.fade(DT / TRAIL_SECONDS);
        }
        if round.clock.now.is_multiple_of(3) {
            for seen in sightings(&round.game.world, round.clock.now) {
                self.trails
                    .entry(seen.unit.id)
                    .or_default()
                    .extend_or_restart(seen.body.previous, 30.0);
            }
        }
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
        self.trails.clear();
    }

    fn update(&mut self, round: &Round<Navmesh>, framing: &Framing, real: f32, _: f32) {
        let floor = &round.game.field.floor;
        if !self.solids.as_ref().is_some_and(|(made_from, _)| Arc::ptr_eq(made_from, floor)) {
            self.solids = Some((Arc::clone(floor), Solids::new(floor)));
        }
        self.may_shake = framing.shake;
        board::frame(&mut self.camera, framing, real);
    }

    fn scoreboard(&self, round: &Round<Navmesh>, framing: &Framing) -> Scoreboard {
        controls::scoreboard(round, framing)
    }

    fn draw(&self, round: &Round<Navmesh>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        let place = |at: glam::DVec2| self.camera.to_canvas(at.as_vec2());
        canvas.layer = Layer::World;
        // A unit's X-ray draws the triangles itself, as they are made.
        let shows_triangles = framing.sight.is_none() || framing.subject == Some(COMMANDER);
        draw_floor(canvas, &game.field.floor, game.field.mesh(), shows_triangles, place);
        if let Some((_, solids)) = &self.solids {
            solids.draw(canvas, game.field.first_crate, place);
        }
        for beacon in &game.beacons {
            self.draw_beacon(canvas, game, beacon, seconds(round.clock.now));
        }
        self.draw_units(canvas, game, framing, round.clock.now);
        self.particles.draw(canvas, &self.camera);
        if framing.has_captions() {
            controls::draw(canvas, &self.camera, round, framing);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(stages: &Stages, canvas: &mut Canvas, area: Rect, color: Color) {
        stages.draw(canvas, area, color);
    }
}

impl MeshView {
    fn show_event(&mut self, game: &Navmesh, event: &Event) {
        let side = if game.who(event.agent) == Some(PATROL) { Side::Patrols } else { Side::Squad };
        let at = event.position.truncate();
        let color = side_color(game, side);
        match event.what {
            Happening::Blocked => self.particles.burst(at, 18.0, 4, color),
            Happening::Caught { .. } => self.splash(at, 70.0, 26, side_color(game, side.enemy())),
            Happening::Collected => {
                self.splash(at, 130.0, 40, color);
                if self.may_shake {
                    self.camera.shake(0.45);
                }
            }
            _ if event.agent == COMMANDER => self.splash(at, 44.0, 0, color),
            _ => self.splash(at, 30.0, 0, color),
        }
        if event.amount > 0.0 {
            let points = Look::Words(format!("+{}", event.amount));
            self.particles.add(points, at, vec2(0.0, -170.0), color, 0.9);
        }
    }

    fn splash(&mut self, at: Vec2, reach: f32, sparks: u32, color: Color) {
        self.particles.burst(at, reach, sparks, color);
        self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.55);
    }

    fn draw_beacon(&self, canvas: &mut Canvas, game: &Navmesh, beacon: &Beacon, time: f32) {
        let at = self.camera.to_canvas(beacon.position.as_vec2());
        let zoom = self.camera.zoom();
        let radius = BEACON_RADIUS * zoom;
        let color = beacon.owner.map_or(FOOD, |side| side_color(game, side));
        canvas.draw(Shape::halo(at, Vec2::splat(radius * 1.5), color.faded(0.22)));
        let rim = Shape::dashes(at, radius, 20.0, 0.6).facing(Vec2::from_angle(time * 0.3));
        canvas.draw(rim.stroke(2.0, color.faded(0.7)));
        if beacon.charge != 0.0 {
            let dial = Shape::dashes(at, 24.0 * zoom, 1.0, beacon.charge.abs()).facing(Vec2::NEG_Y);
            canvas.draw(dial.stroke(4.0, side_color(game, beacon.leaning())));
        }
        let gem = Shape::polygon(at, 14.0 * zoom, 4);
        canvas.draw(if beacon.owner.is_some() { gem.fill(color) } else { gem.stroke(2.5, WHITE) });
        let wave = (time * 0.7).fract();
        canvas.draw(Shape::circle(at, radius * wave).stroke(1.5, color.faded(0.5 * (1.0 - wave))));
    }

    fn draw_units(&self, canvas: &mut Canvas, game: &Navmesh, framing: &Framing, now: u32) {
        let radius = 1.2 * UNIT_RADIUS * self.camera.zoom().max(0.8);
        let is_xray = framing.sight.is_some();
        let is_choosing = game
            .world
            .query::<&Unit>()
            .iter()
            .any(|unit| unit.side == Side::Squad && !unit.is_selected);
        for (unit, body, route, activity, gun, health) in
            &mut game.world.query::<(&Unit, &Body, &Route, &Activity, &Gun, &Health)>()
        {
            if !health.is_in_play(now) {
                continue;
            }
            let at = self.camera.to_canvas(body.previous.lerp(body.at(), framing.blend));
            let color = side_color(game, unit.side);
            if let Some(trail) = self.trails.get(&unit.id) {
                trail.draw_faded(canvas, &self.camera, 5.0, color.faded(0.6));
            }
            if activity.doing == Doing::Lead && !is_xray {
                self.draw_route(canvas, route, at, unit.side, color);
            }
            if gun.last_shot_tick > 0 && now < gun.last_shot_tick + FLASH_TICKS {
                let brightness = 1.0 - (now - gun.last_shot_tick) as f32 / FLASH_TICKS as f32;
                let shot =
                    Shape::line(at, self.camera.to_canvas(gun.last_hit), 1.0 + 3.0 * brightness);
                canvas.draw(shot.fill(color.towards(WHITE, 0.4).faded(brightness)));
            }

            let is_open = framing.subject == Some(unit.id) && (is_xray || !framing.directed);
            figures::unit(
                canvas,
                unit.side,
                at,
                body.heading,
                radius,
                if is_open { WHITE } else { color },
            );
            if is_open || (is_choosing && unit.side == Side::Squad && unit.is_selected) {
                canvas.draw(
                    Shape::dashes(at, radius * 1.9, 4.0, 0.6).facing(Vec2::ONE).stroke(2.0, WHITE),
                );
            }
            if health.share < 1.0 {
                let bar = Rect::new(at.x - 13.0, at.y - radius * 2.2, 26.0, 4.0);
                canvas.bar(
                    bar,
                    health.share,
                    if health.share < LOW_HEALTH { DANGER } else { color },
                );
            }
        }
    }

    /// From its goal back to the unit, so that a patrol's dashes stand still as it walks.
    fn draw_route(
        &self,
        canvas: &mut Canvas,
        route: &Route,
        unit_at: Vec2,
        side: Side,
        color: Color,
    ) {
        let Some(corners) = &route.corners else { return };
        let mut from = self.camera.to_canvas(route.to.as_vec2());
        for to in
            corners.iter().map(|corner| self.camera.to_canvas(corner.as_vec2())).chain([unit_at])
        {
            match side {
                Side::Squad => canvas.draw(Shape::line(from, to, 3.0).fill(color.faded(0.8))),
                Side::Patrols => canvas.dashed(from, to, 2.0, color.faded(0.5)),
            }
            from = to;
        }
    }
}
