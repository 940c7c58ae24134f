//! Drawing the maze, and in X-ray everyone's route.

pub mod figures;

use super::rules::Morsel;
use super::sim::{Chase, Seat};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, FOOD, GROUND, TEXT, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, centred, inset};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim, seconds, ticks};
use glam::{IVec2, Vec2, vec2};
use std::any::Any;

/// The walls of each maze in turn.
const NEONS: [u32; 3] = [0x4A8CFF, 0xB060E8, 0x22B8A8];

pub struct MazeView {
    camera: Camera,
    particles: Particles,
    trails: Vec<Trail>,
    shake: bool,
}

fn chase(sim: &dyn Sim) -> &Chase {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Chase")
}

impl MazeView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            particles: Particles::new(),
            trails: Vec::new(),
            shake: false,
        }
    }

    fn place(&self, square: IVec2) -> Vec2 {
        self.camera.to_canvas(square.as_vec2())
    }

    /// Wide in neon and then narrow in black, which leaves a tube round each run of wall.
    fn walls(&self, game: &Chase, canvas: &mut Canvas) {
        let (maze, zoom) = (&game.maze, self.camera.zoom());
        let neon = Color::from_hex(NEONS[game.cleared as usize % NEONS.len()]);
        let neon = neon.towards(WHITE, 0.5 * (seconds(game.power_left) / 3.0).min(1.0));
        for (width, color) in
            [(0.15 * zoom + 2.0, neon), (0.15 * zoom - 2.5, GROUND.towards(neon, 0.12))]
        {
            for square in maze.squares() {
                let is_own = |way: &IVec2| way.max_element() > 0 || square.dot(*way) == 0;
                for way in super::layout::WAYS
                    .into_iter()
                    .filter(is_own)
                    .filter(|&way| !maze.is_open(square, way))
                {
                    let (middle, half) = (
                        self.place(square) + way.as_vec2() * zoom / 2.0,
                        way.perp().as_vec2() * zoom / 2.0,
                    );
                    canvas.draw(
                        Shape::line(middle - half, middle + half, width.max(0.5)).fill(color),
                    );
                }
            }
        }
    }

    fn morsels(&self, game: &Chase, canvas: &mut Canvas) {
        let (zoom, pulse) =
            (self.camera.zoom(), 1.0 + 0.15 * libm::sinf(seconds(game.tick()) * 6.0));
        for (at, morsel) in game.maze.squares().map(|it| self.place(it)).zip(&game.morsels) {
            match morsel {
                Morsel::None => {}
                Morsel::Spark => canvas.draw(Shape::circle(at, 0.065 * zoom).fill(FOOD)),
                Morsel::Power => canvas.draw(
                    Shape::polygon(at, 0.22 * zoom * pulse, 4)
                        .fill(WHITE.faded(0.5))
                        .stroke(2.2, WHITE)
                        .glow(16.0),
                ),
            }
        }
    }

    fn plan(&self, seat: &Seat, is_open: bool, canvas: &mut Canvas) {
        let (color, zoom) = (badge_color(seat.who.badge), self.camera.zoom());
        for &square in seat.plan.searched.iter().filter(|_| is_open) {
            canvas.draw(
                Shape::rect(centred(self.place(square), Vec2::splat(0.78 * zoom)), 0.12 * zoom)
                    .fill(color.faded(0.14)),
            );
        }
        let (width, color) = if is_open { (5.0, color) } else { (2.2, GROUND.towards(color, 0.6)) };
        for pair in seat.plan.route.windows(2) {
            canvas.draw(Shape::line(self.place(pair[0]), self.place(pair[1]), width).fill(color));
        }
    }

    fn cast(&self, game: &Chase, framing: &Framing, canvas: &mut Canvas) {
        let (radius, time) = (0.3 * self.camera.zoom(), seconds(game.tick()));
        for (id, seat) in game.seats.iter().enumerate() {
            let (heading, color) = (seat.body.heading.as_vec2(), badge_color(seat.who.badge));
            let at = self
                .camera
                .to_canvas(seat.body.position() - heading * seat.stride * (1.0 - framing.blend));
            // Fear blinks off as it is about to end.
            let is_afraid =
                seat.is_afraid && (game.power_left > ticks(1.5) || game.power_left % 20 < 10);
            self.trails
                .get(id)
                .into_iter()
                .for_each(|it| it.draw_faded(canvas, &self.camera, 0.3, color.faded(0.5)));
            canvas.opacity = if seat.rests > 0 && id >= game.runners { 0.45 } else { 1.0 };
            let size = radius * if id < game.runners && game.power_left > 0 { 1.3 } else { 1.0 };
            figures::figure(canvas, seat.who, at, heading, size, is_afraid.then_some(time));
            canvas.opacity = 1.0;
            if let Some((way, _)) = seat.body.wish.filter(|_| seat.who.is_player()) {
                canvas.draw(
                    Shape::dart(at + way.as_vec2() * radius * 1.6, way.as_vec2(), radius * 0.3)
                        .fill(color),
                );
            }
            if framing.sight.is_some() || seat.rests > 0 || time < 3.0 {
                canvas.layer = Layer::Labels;
                let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (radius + 22.0)));
                canvas.pill(
                    seat.who.title,
                    &places,
                    Type::bold(16.0),
                    color,
                    framing.subject == Some(id as u32),
                );
                canvas.layer = Layer::World;
            }
        }
    }
}

impl AnyView for MazeView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = chase(sim);
        for event in events {
            let (at, color) = (
                event.position.truncate(),
                badge_color(game.seats[event.agent as usize].who.badge),
            );
            let (reach, sparks) = match event.what {
                Happening::Collected if event.amount <= 10.0 => (0.4, 3),
                Happening::Collected => (3.0, 30),
                Happening::Spawned => (8.0, 120),
                _ => (2.0, 60),
            };
            self.particles.burst(at, reach, sparks, color);
            if sparks > 3 {
                self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.6);
                self.particles.add(
                    Look::Words(format!("+{}", event.amount)),
                    at,
                    vec2(0.0, -4.0),
                    color,
                    1.1,
                );
                self.camera.shake(0.6 * f32::from(self.shake));
            }
        }
        self.particles.advance(DT);
        self.trails.resize(game.seats.len(), Trail::default());
        for (trail, seat) in self.trails.iter_mut().zip(&game.seats) {
            trail.fade(DT / 0.45);
            if game.tick().is_multiple_of(2) {
                trail.extend_or_restart(seat.body.position(), 1.0);
            }
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trails) = (Particles::new(), Vec::new());
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let (size, area) =
            (chase(sim).maze.size.as_vec2(), inset(framing.under_captions(0.0), 8.0));
        self.shake = framing.shake;
        self.camera.fit((size - 1.0) / 2.0, size, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let game = chase(sim);
        if framing.has_captions() {
            let left = game.length().unwrap_or(0).saturating_sub(game.tick());
            let sparks = game.morsels.iter().filter(|&&it| it != Morsel::None).count();
            let all = [
                ("LIVES", game.lives.to_string(), CYAN),
                ("SPARKS", sparks.to_string(), TEXT),
                countdown("TIME", left),
            ];
            canvas.layer = Layer::Interface;
            canvas.readouts(framing.corner(canvas), &all);
        }
        canvas.layer = Layer::World;
        for (seat, id) in game.seats.iter().zip(0..).filter(|_| framing.sight.is_some()) {
            self.plan(seat, framing.subject == Some(id), canvas);
        }
        self.walls(game, canvas);
        self.morsels(game, canvas);
        self.cast(game, framing, canvas);
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
