//! Drawing the maze, and in X-ray everyone's route.

mod board;
pub mod figures;

use super::components::{Body, Brain, Chaser, Motion, Seat};
use super::game::MazeChase;
use super::systems::pickups::SPARK_POINTS;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, GROUND, TEXT, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, centred, inset};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{DT, Event, Game, Happening, Round, seconds, ticks};
use glam::{Vec2, vec2};

/// In squares.
const FIGURE_RADIUS: f32 = 0.3;
const TRAIL_SECONDS: f32 = 0.45;
/// Everyone is named for this long at the start of a round.
const NAMING_SECONDS: f32 = 3.0;
/// Fear blinks off and on when this little of it is left, and each blink takes this long.
const WARNING_TICKS: u32 = ticks(1.5);
const BLINK_TICKS: u32 = 20;

#[derive(Default)]
pub struct MazeView {
    camera: Camera,
    particles: Particles,
    /// By agent id.
    trails: Vec<Trail>,
    may_shake: bool,
}

impl View<MazeChase> for MazeView {
    fn react(&mut self, round: &Round<MazeChase>, events: &[Event]) {
        for event in events {
            if let Some(who) = round.game.who(event.agent) {
                self.celebrate(event, badge_color(who.badge));
            }
        }
        self.particles.advance(DT);
        self.trails.resize(round.game.world.len() as usize, Trail::default());
        for (seat, body) in &mut round.game.world.query::<(&Seat, &Body)>() {
            let trail = &mut self.trails[seat.id as usize];
            trail.fade(DT / TRAIL_SECONDS);
            if round.clock.now.is_multiple_of(2) {
                trail.extend_or_restart(body.position(), 1.0);
            }
        }
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
        self.trails.clear();
    }

    fn update(&mut self, round: &Round<MazeChase>, framing: &Framing, real: f32, _: f32) {
        let size = round.game.board.maze.size.as_vec2();
        self.may_shake = framing.shake;
        self.camera.fit((size - 1.0) / 2.0, size, inset(framing.under_captions(0.0), 8.0), real);
    }

    fn scoreboard(&self, round: &Round<MazeChase>, _: &Framing) -> Scoreboard {
        Scoreboard::of([
            Readout::new("LIVES", round.game.lives, CYAN),
            Readout::new("SPARKS", round.game.board.pickups.iter().flatten().count(), TEXT),
            Readout::countdown("TIME", round.clock.ticks_left()),
        ])
    }

    fn draw(&self, round: &Round<MazeChase>, framing: &Framing, canvas: &mut Canvas) {
        let time = seconds(round.clock.now);
        canvas.layer = Layer::World;
        if framing.sight.is_some() {
            self.draw_plans(&round.game, framing, canvas);
        }
        board::draw_walls(canvas, &self.camera, &round.game);
        board::draw_pickups(canvas, &self.camera, &round.game.board, time);
        self.draw_figures(&round.game, time, framing, canvas);
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}

impl MazeView {
    fn celebrate(&mut self, event: &Event, color: Color) {
        let at = event.position.truncate();
        let (reach, sparks) = match event.what {
            // There are too many of these for a fuss.
            Happening::Collected if event.amount <= SPARK_POINTS as f32 => {
                return self.particles.burst(at, 0.4, 3, color);
            }
            Happening::Collected => (3.0, 30),
            Happening::Spawned => (8.0, 120),
            _ => (2.0, 60),
        };
        self.particles.burst(at, reach, sparks, color);
        self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.6);
        let points = Look::Words(format!("+{}", event.amount));
        self.particles.add(points, at, vec2(0.0, -4.0), color, 1.1);
        if self.may_shake {
            self.camera.shake(0.6);
        }
    }

    /// Everyone's route, and for the bot that is open, the squares that it searched.
    fn draw_plans(&self, game: &MazeChase, framing: &Framing, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        for (seat, brain) in &mut game.world.query::<(&Seat, &Brain)>() {
            let color = badge_color(seat.who.badge);
            let is_open = framing.subject == Some(seat.id);
            if is_open {
                for square in &brain.plan.searched {
                    let area =
                        centred(self.camera.to_canvas(square.as_vec2()), Vec2::splat(0.78 * zoom));
                    canvas.draw(Shape::rect(area, 0.12 * zoom).fill(color.faded(0.14)));
                }
            }
            let width = if is_open { 5.0 } else { 2.2 };
            let ink = if is_open { color } else { GROUND.towards(color, 0.6) };
            for step in brain.plan.route.array_windows() {
                let [from, to] = step.map(|square| self.camera.to_canvas(square.as_vec2()));
                canvas.draw(Shape::line(from, to, width).fill(ink));
            }
        }
    }

    fn draw_figures(&self, game: &MazeChase, time: f32, framing: &Framing, canvas: &mut Canvas) {
        let radius = FIGURE_RADIUS * self.camera.zoom();
        let shows_fear =
            game.power_ticks > WARNING_TICKS || game.power_ticks % BLINK_TICKS < BLINK_TICKS / 2;
        for (seat, body, motion, chaser) in
            &mut game.world.query::<(&Seat, &Body, &Motion, Option<&Chaser>)>()
        {
            let heading = body.heading.as_vec2();
            let color = badge_color(seat.who.badge);
            let behind = heading * motion.distance * (1.0 - framing.blend);
            let at = self.camera.to_canvas(body.position() - behind);
            let is_waiting = motion.wait_ticks > 0;
            if let Some(trail) = self.trails.get(seat.id as usize) {
                trail.draw_faded(canvas, &self.camera, 0.3, color.faded(0.5));
            }

            if let Some(chaser) = chaser {
                let trembling = (chaser.is_afraid && shows_fear).then_some(time);
                canvas.opacity = if is_waiting { 0.45 } else { 1.0 };
                figures::chaser(canvas, seat.who, at, heading, radius, trembling);
                canvas.opacity = 1.0;
            } else {
                let growth = if game.power_ticks > 0 { 1.3 } else { 1.0 };
                figures::runner(canvas, seat.who, at, heading, radius * growth);
            }

            if let Some(turn) = body.buffered_turn.filter(|_| seat.who.is_player()) {
                let direction = turn.direction.as_vec2();
                canvas.draw(
                    Shape::dart(at + direction * radius * 1.6, direction, radius * 0.3).fill(color),
                );
            }
            if framing.sight.is_some() || is_waiting || time < NAMING_SECONDS {
                let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (radius + 22.0)));
                let is_open = framing.subject == Some(seat.id);
                canvas.layer = Layer::Labels;
                canvas.pill(seat.who.title, &places, Type::bold(16.0), color, is_open);
                canvas.layer = Layer::World;
            }
        }
    }
}
