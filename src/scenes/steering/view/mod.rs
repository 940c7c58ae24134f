//! Drawing the field.

pub mod bodies;
mod plot;

use super::exhibits::{CLEARANCE, EDGES, MODES, TAG};
use super::motion::Mover;
use super::roles::Role;
use super::rules::{SIZE, SPARK_RADIUS};
use super::sim::{HERO, Steering};
use super::tag::WAVES;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{
    AMBER, CYAN, EDGE, FOOD, IDLE, MARGIN, MUTED, PANEL, TEXT, VIOLET, WHITE, badge_color,
};
use crate::gfx::trail::Trail;
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Layer, Shape, Tint, Type, centred};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim, seconds};
use glam::{Vec2, vec2};
use plot::Plot;
use std::any::Any;

const TRAIL_SECONDS: f32 = 2.6;
/// Between the floor's dots, and how far a body lights them.
const DOT_GAP: f32 = 34.0;
const LIGHT: f32 = 150.0;
/// How long a wave is announced for.
const BANNER_SECONDS: f32 = 4.0;

pub struct FieldView {
    camera: Camera,
    particles: Particles,
    /// One for each id.
    trails: Vec<Trail>,
    plot: Plot,
    shake: bool,
}

fn game(sim: &dyn Sim) -> &Steering {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Steering")
}

impl FieldView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            particles: Particles::new(),
            trails: Vec::new(),
            plot: Plot::default(),
            shake: false,
        }
    }

    /// A floor of dots, which light up in the colour of whoever passes over them.
    fn floor(&self, canvas: &mut Canvas, game: &Steering) {
        let (camera, zoom) = (&self.camera, self.camera.zoom());
        let (whole, dusk) = (camera.rect_to_canvas(Vec2::ZERO, SIZE), VIOLET.faded(0.07));
        canvas.draw(Shape::gradient(whole, Vec2::X, CYAN.faded(0.05), dusk));
        let light = |mover: &Mover| {
            let color = badge_color(game.identity(mover).badge);
            (mover.present_from <= game.tick).then_some((mover.body.position, color))
        };
        let lights: Vec<_> = game.world.query::<&Mover>().iter().filter_map(light).collect();
        for &(place, color) in &lights {
            let reach = Vec2::splat(1.3 * LIGHT * zoom);
            canvas.draw(Shape::halo(camera.to_canvas(place), reach, color.faded(0.1)));
        }
        let count = (SIZE / DOT_GAP).round();
        for n in 0..count.element_product() as u32 {
            let cell = vec2((n % count.x as u32) as f32, (n / count.x as u32) as f32);
            let place = (cell + 0.5) / count * SIZE;
            let each = lights.iter().map(|it| (1.0 - it.0.distance(place) / LIGHT, it.1));
            let (glow, color) = each.fold((0.0, IDLE), |a, b| if b.0 > a.0 { b } else { a });
            let color = IDLE.towards(color, glow).faded(0.6 + 0.4 * glow);
            canvas.draw(
                Shape::circle(camera.to_canvas(place), (1.4 + 2.2 * glow) * zoom).fill(color),
            );
        }
    }

    fn field(&self, canvas: &mut Canvas, game: &Steering) {
        let (camera, zoom) = (&self.camera, self.camera.zoom());
        let line = |ends: [Vec2; 2], width| {
            Shape::line(camera.to_canvas(ends[0]), camera.to_canvas(ends[1]), width)
        };
        self.floor(canvas, game);
        let edge = Shape::rect(camera.rect_to_canvas(Vec2::ZERO, SIZE), 6.0);
        canvas.draw(if game.rules.wrap {
            edge.stroke(1.2, EDGE)
        } else {
            edge.stroke(2.5, IDLE.towards(CYAN, 0.45)).glow(14.0)
        });
        game.field.walls[EDGES..]
            .iter()
            .for_each(|&wall| canvas.draw(line(wall, 5.0).fill(FOOD.faded(0.8))));
        let path = &game.field.path;
        path.iter()
            .zip(path.iter().cycle().skip(1))
            .for_each(|(&from, &to)| canvas.draw(line([from, to], 3.0).fill(IDLE)));
        for rock in &game.field.rocks {
            let (at, radius) = (camera.to_canvas(rock.centre), rock.radius * zoom);
            canvas
                .draw(Shape::circle(at, radius).fill(PANEL.towards(IDLE, 0.55)).stroke(2.2, MUTED));
            canvas.draw(Shape::halo(
                at - radius * 0.25,
                Vec2::splat(radius * 0.75),
                FOOD.faded(0.3),
            ));
            for (turn, far, size) in [(0.0, 0.45, 0.24), (2.3, 0.55, 0.15), (4.1, 0.35, 0.1)] {
                let crater = at + Vec2::from_angle(rock.centre.x + turn) * radius * far;
                canvas.draw(
                    Shape::circle(crater, radius * size).fill(PANEL.faded(0.6)).stroke(1.2, IDLE),
                );
            }
            canvas
                .draw(Shape::dashes(at, radius + CLEARANCE * zoom, radius, 0.25).stroke(1.5, IDLE));
        }
        for (n, &spark) in game.sparks.iter().enumerate() {
            let (at, turn) =
                (camera.to_canvas(spark), Vec2::from_angle(seconds(game.tick) * 1.5 + n as f32));
            canvas.draw(Shape::halo(
                at,
                Vec2::splat(34.0 * zoom),
                WHITE.towards(AMBER, 0.3).faded(0.35),
            ));
            for (way, reach) in [
                (turn, 1.0),
                (turn.perp(), 1.0),
                (turn + turn.perp(), 0.4),
                (turn - turn.perp(), 0.4),
            ] {
                canvas.draw(
                    Shape::line(
                        at - way * reach * SPARK_RADIUS * zoom,
                        at + way * reach * SPARK_RADIUS * zoom,
                        2.4,
                    )
                    .fill(WHITE.towards(AMBER, 0.25)),
                );
            }
        }
    }

    fn captions(&self, canvas: &mut Canvas, game: &Steering, framing: &Framing) {
        let (area, is_xray) = (framing.area, framing.sight.is_some());
        let left = game.rules.round_ticks.saturating_sub(game.tick);
        let hunters =
            (game.mode == TAG).then(|| ("HUNTERS' POINTS", game.points[1].to_string(), AMBER));
        let readouts: Vec<_> = [("POINTS", game.points[0].to_string(), TEXT)]
            .into_iter()
            // A player's own score is at the top left.
            .filter(|_| area.x > 0.0 || game.player_score().is_none())
            .chain(hunters)
            .chain([countdown("TIME", left)])
            .collect();
        canvas.layer = Layer::Interface;
        let free_until = canvas.readouts(framing.corner(canvas), &readouts);

        let wave = WAVES.iter().rfind(|wave| wave.tick <= game.tick).filter(|_| game.mode == TAG);
        // The words go between the arcade's heading and the readouts.
        const HEADING_WIDTH: f32 = 380.0;
        let room = free_until - HEADING_WIDTH;
        let at = vec2(HEADING_WIDTH + room / 2.0, MARGIN + 16.0);
        match wave {
            _ if is_xray || area.w < canvas.size.x => {}
            Some(wave) => {
                canvas.opacity =
                    ((BANNER_SECONDS - seconds(game.tick - wave.tick)) * 2.0).clamp(0.45, 1.0);
                canvas.text(
                    wave.title,
                    at,
                    Type::bold(34.0)
                        .tracking(0.08)
                        .color(badge_color(wave.cast[0].identity().badge))
                        .centred()
                        .fit(room),
                );
                canvas.text(
                    wave.words,
                    at + vec2(0.0, 40.0),
                    Type::regular(21.0).centred().fit(room),
                );
                canvas.opacity = 1.0;
            }
            None => {
                let words = centred(at + vec2(0.0, 20.0), vec2(room, 70.0));
                canvas.paragraph(&[(MODES[game.mode].goal, Type::regular(25.0))], words);
            }
        }
    }
}

impl AnyView for FieldView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = game(sim);
        for event in events {
            let (at, color) = (
                event.position.truncate(),
                sim.who(event.agent).map_or(WHITE, |who| badge_color(who.badge)),
            );
            let (reach, sparks) =
                if event.what == Happening::Collected { (36.0, 10) } else { (90.0, 36) };
            self.particles.burst(at, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.6);
            if event.amount > 0.0 {
                self.particles.add(
                    Look::Words(format!("+{}", event.amount)),
                    at,
                    vec2(0.0, -170.0),
                    color,
                    0.9,
                );
            }
            if self.shake && matches!(event.what, Happening::Caught { .. }) {
                self.camera.shake(if event.agent == HERO { 0.4 } else { 0.9 });
            }
        }
        self.particles.advance(DT);
        self.trails.resize_with(game.world.len() as usize, Trail::default);
        for (mover, trail) in game.world.query::<&Mover>().iter().zip(&mut self.trails) {
            trail.fade(DT / TRAIL_SECONDS);
            if game.tick.is_multiple_of(2) && mover.present_from < game.tick {
                trail.extend_or_restart(mover.previous, 100.0);
            }
        }
        self.plot.record(game);
    }

    fn forget(&mut self) {
        *self = Self { camera: self.camera.clone(), ..Self::new() };
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        self.shake = framing.shake;
        let area = if framing.has_captions() { framing.under_captions(0.0) } else { framing.area };
        // The whole field fits, except that X-ray and previews move in on their bot.
        let subject = framing
            .subject
            .and_then(|id| game(sim).mover(id))
            .filter(|_| framing.sight.is_some() || framing.scores.is_none());
        let zoom = if subject.is_some() {
            area.h / SIZE.y * 1.1
        } else {
            (area.size() / SIZE).min_element()
        };
        let keep = (area.size() / zoom / 2.0 - 90.0).min(SIZE / 2.0);
        let centre =
            subject.map_or(SIZE / 2.0, |mover| mover.body.position.clamp(keep, SIZE - keep));
        self.camera.follow(centre, area.size().min_element() / zoom / 2.0, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, has_captions) = (game(sim), framing.has_captions());
        canvas.layer = Layer::World;
        self.field(canvas, game);
        if has_captions {
            self.captions(canvas, game, framing);
            self.plot.draw(
                canvas,
                self.camera
                    .rect_to_canvas(Vec2::ZERO, SIZE)
                    .intersect(framing.area)
                    .unwrap_or(framing.area),
            );
        }
        for mover in
            game.world.query::<&Mover>().iter().filter(|mover| mover.present_from <= game.tick)
        {
            let (who, is_open) = (
                game.identity(mover),
                framing.sight.is_some() && framing.subject == Some(mover.id),
            );
            canvas.layer = Layer::World;
            self.trails.get(mover.id as usize).into_iter().for_each(|trail| {
                trail.draw_faded(canvas, &self.camera, 7.0, badge_color(who.badge))
            });
            let at = self.camera.to_canvas(mover.previous.lerp(mover.body.position, framing.blend));
            if is_open || (game.mode != TAG && mover.role != Role::Hero && framing.sight.is_none())
            {
                bodies::workings(canvas, &self.camera, mover, at, is_open);
            }
            if game.mode == TAG && mover.role.is_hunter() && framing.sight.is_none() {
                bodies::aim(canvas, &self.camera, mover, at);
            }
            bodies::mover(canvas, game, mover, at, self.camera.zoom());
        }
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
