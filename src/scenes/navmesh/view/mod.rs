//! Drawing the field, the beacons and the units.

pub mod figures;
mod ground;

use super::battle::Beacon;
use super::command::{Grip, LEAST_BOX, Tool};
use super::march::Formation;
use super::rules::{BEACON_RADIUS, UNIT_RADIUS};
use super::sim::{COMMANDER, Skirmish};
use super::unit::{Doing, OURS, THEIRS, Unit};
use crate::ai::navmesh::Floor;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, DANGER, FOOD, GREEN, ORANGE, TEXT, WHITE};
use crate::gfx::trail::Trail;
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing, board};
use crate::sim::{AgentId, DT, Event, Happening, Sim, seconds};
use glam::{DVec2, Vec2, vec2};
use ground::Solids;
use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Ticks for which a shot shows.
const FLASH: u32 = 9;

pub struct MeshView {
    camera: Camera,
    particles: Particles,
    trails: BTreeMap<AgentId, Trail>,
    /// With the floor that they were made from.
    solids: Option<(Arc<Floor>, Solids)>,
    shake: bool,
}

fn game(sim: &dyn Sim) -> &Skirmish {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Skirmish")
}

fn side_color(game: &Skirmish, side: usize) -> Color {
    [if game.has_player { CYAN } else { GREEN }, ORANGE][side]
}

impl MeshView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            particles: Particles::new(),
            trails: BTreeMap::new(),
            solids: None,
            shake: false,
        }
    }

    fn place(&self, at: DVec2) -> Vec2 {
        self.camera.to_canvas(at.as_vec2())
    }

    fn beacon(&self, canvas: &mut Canvas, game: &Skirmish, beacon: &Beacon) {
        let (at, zoom, time) =
            (self.place(beacon.position), self.camera.zoom(), seconds(game.tick));
        let (color, radius) =
            (beacon.owner.map_or(FOOD, |side| side_color(game, side)), BEACON_RADIUS * zoom);
        let rising = side_color(game, if beacon.charge > 0.0 { OURS } else { THEIRS });
        canvas.draw(Shape::halo(at, Vec2::splat(radius * 1.5), color.faded(0.22)));
        canvas.draw(
            Shape::dashes(at, radius, 20.0, 0.6)
                .facing(Vec2::from_angle(time * 0.3))
                .stroke(2.0, color.faded(0.7)),
        );
        if beacon.charge != 0.0 {
            canvas.draw(
                Shape::dashes(at, 24.0 * zoom, 1.0, beacon.charge.abs())
                    .facing(Vec2::NEG_Y)
                    .stroke(4.0, rising),
            );
        }
        let gem = Shape::polygon(at, 14.0 * zoom, 4);
        canvas.draw(if beacon.owner.is_some() { gem.fill(color) } else { gem.stroke(2.5, WHITE) });
        let wave = (time * 0.7).fract();
        canvas.draw(Shape::circle(at, radius * wave).stroke(1.5, color.faded(0.5 * (1.0 - wave))));
    }

    fn unit(&self, canvas: &mut Canvas, game: &Skirmish, unit: &Unit, framing: &Framing) {
        let (color, radius) =
            (side_color(game, unit.side), 1.2 * UNIT_RADIUS * self.camera.zoom().max(0.8));
        let (at, is_xray) = (
            self.camera.to_canvas(unit.previous.lerp(unit.at(), framing.blend)),
            framing.sight.is_some(),
        );
        self.trails
            .get(&unit.id)
            .into_iter()
            .for_each(|trail| trail.draw_faded(canvas, &self.camera, 5.0, color.faded(0.6)));
        if let Some(turns) =
            unit.route.turns.as_ref().filter(|_| unit.doing == Doing::Lead && !is_xray)
        {
            let points: Vec<_> = [&unit.route.ends[1]]
                .into_iter()
                .chain(turns)
                .map(|&it| self.place(it))
                .chain([at])
                .collect();
            for leg in points.windows(2) {
                match unit.side {
                    OURS => canvas.draw(Shape::line(leg[0], leg[1], 3.0).fill(color.faded(0.8))),
                    _ => canvas.dashed(leg[0], leg[1], 2.0, color.faded(0.5)),
                }
            }
        }
        if unit.shot.0 > 0 && game.tick < unit.shot.0 + FLASH {
            let left = 1.0 - (game.tick - unit.shot.0) as f32 / FLASH as f32;
            canvas.draw(
                Shape::line(at, self.camera.to_canvas(unit.shot.1), 1.0 + 3.0 * left)
                    .fill(color.towards(WHITE, 0.4).faded(left)),
            );
        }
        let is_open = framing.subject == Some(unit.id) && (is_xray || !framing.directed);
        figures::unit(
            canvas,
            unit.side == THEIRS,
            at,
            unit.heading,
            radius,
            if is_open { WHITE } else { color },
        );
        let is_choosing = game.units.iter().any(|other| other.side == OURS && !other.is_selected);
        if unit.side == OURS && unit.is_selected && is_choosing || is_open {
            canvas.draw(
                Shape::dashes(at, radius * 1.9, 4.0, 0.6).facing(Vec2::ONE).stroke(2.0, WHITE),
            );
        }
        if unit.health < 1.0 {
            let color = if unit.health < 0.45 { DANGER } else { color };
            canvas.bar(Rect::new(at.x - 13.0, at.y - radius * 2.2, 26.0, 4.0), unit.health, color);
        }
    }

    fn controls(&self, canvas: &mut Canvas, game: &Skirmish, framing: &Framing) {
        let label = |&tool: &Tool| match tool {
            Tool::Order => ("Order", game.tool == tool),
            Tool::SelectAll => ("Select all", false),
            Tool::Form(Formation::Line) => ("Line", game.formation == Formation::Line),
            Tool::Form(Formation::Wedge) => ("Wedge", game.formation == Formation::Wedge),
            Tool::Form(Formation::Column) => ("Column", game.formation == Formation::Column),
            Tool::Crate => ("Crate", game.tool == tool),
            Tool::Remove => ("Remove", game.tool == tool),
            Tool::Save => ("Save", false),
        };
        board::toolbar(
            canvas,
            framing,
            &self.camera,
            &game.cursor,
            &game.tools().iter().map(label).collect::<Vec<_>>(),
        );
        let (at, color) = (game.cursor.at, side_color(game, OURS));
        if let Some(Grip::Box(from)) = game
            .grip
            .filter(|grip| matches!(grip, Grip::Box(from) if from.distance(at) > LEAST_BOX))
        {
            let rect = self.camera.rect_to_canvas(from.min(at), from.max(at));
            canvas.draw(Shape::rect(rect, 2.0).fill(color.faded(0.08)).stroke(1.5, color));
        }
        if !game.cursor.is_on_toolbar {
            board::crosshair(canvas, self.camera.to_canvas(at), color);
        }
        if let Some(unit) =
            game.present().find(|unit| unit.side == OURS && unit.doing == Doing::Blocked)
        {
            canvas.pill(
                "no way there",
                &[self.place(unit.position) - vec2(0.0, 40.0)],
                Type::bold(18.0),
                DANGER,
                true,
            );
        }
        let held = game.beacons.iter().filter(|beacon| beacon.owner == Some(OURS)).count();
        let left = game.rules.round_ticks.saturating_sub(game.tick);
        let (ours, time) =
            (("POINTS", game.points[OURS].to_string(), color), countdown("TIME", left));
        let rival = match game.rules.is_workshop {
            true => ("TRIANGLES", game.field.built().mesh.triangles().len().to_string(), TEXT),
            false => ("PATROLS' POINTS", game.points[THEIRS].to_string(), ORANGE),
        };
        let words = match game.tool {
            _ if !framing.has_tools && game.rules.is_workshop => String::new(),
            _ if !framing.has_tools => format!("Holding {held} of {} beacons.", game.beacons.len()),
            Tool::Crate => "Press to drop a crate, or hold to drag one.".into(),
            Tool::Remove => "Press on a crate to take it away.".into(),
            _ if game.captures == 0 || game.rules.is_workshop => {
                "Point at a beacon, and press to send the squad.".into()
            }
            _ => format!("Holding {held} of {} beacons.", game.beacons.len()),
        };
        board::captions(canvas, framing, &[ours, rival, time], &words);
    }
}

impl AnyView for MeshView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = game(sim);
        for event in events {
            let side = game
                .units
                .iter()
                .find(|unit| unit.id == event.agent)
                .map_or(OURS, |unit| unit.side);
            let (at, color) = (event.position.truncate(), side_color(game, side));
            let (reach, sparks, color) = match event.what {
                Happening::Blocked => (18.0, 4, color),
                Happening::Caught { .. } => (70.0, 26, side_color(game, 1 - side)),
                Happening::Collected => (130.0, 40, color),
                _ => (if event.agent == COMMANDER { 44.0 } else { 30.0 }, 0, color),
            };
            self.particles.burst(at, reach, sparks, color);
            if event.what != Happening::Blocked {
                self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.55);
            }
            if event.amount > 0.0 {
                self.particles.add(
                    Look::Words(format!("+{}", event.amount)),
                    at,
                    vec2(0.0, -170.0),
                    color,
                    0.9,
                );
            }
            if self.shake && event.what == Happening::Collected {
                self.camera.shake(0.45);
            }
        }
        self.particles.advance(DT);
        self.trails.values_mut().for_each(|trail| trail.fade(DT / 0.9));
        for unit in game.present().filter(|_| game.tick.is_multiple_of(3)) {
            self.trails.entry(unit.id).or_default().extend_or_restart(unit.previous, 30.0);
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trails) = (Particles::new(), BTreeMap::new());
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let floor = &game(sim).field.floor;
        self.solids.take_if(|solids| !Arc::ptr_eq(&solids.0, floor));
        self.solids.get_or_insert_with(|| (Arc::clone(floor), Solids::new(floor)));
        self.shake = framing.shake;
        board::frame(&mut self.camera, framing, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, place) = (game(sim), |at| self.place(at));
        canvas.layer = Layer::World;
        // A unit's X-ray draws the triangles itself, as they are made.
        let has_edges = framing.sight.is_none() || framing.subject == Some(COMMANDER);
        ground::floor(canvas, &game.field.floor, &game.field.built().mesh, has_edges, place);
        self.solids.iter().for_each(|solids| solids.1.draw(canvas, game.field.fixed, place));
        game.beacons.iter().for_each(|beacon| self.beacon(canvas, game, beacon));
        game.present().for_each(|unit| self.unit(canvas, game, unit, framing));
        self.particles.draw(canvas, &self.camera);
        if framing.has_captions() {
            self.controls(canvas, game, framing);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
