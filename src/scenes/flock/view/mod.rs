//! Drawing the flock: where the camera goes, and what is laid over the sky.

pub mod birds;
mod cost;
pub mod guide;
mod sky;

use super::game::{Flocking, HERO_ID};
use super::params::GameMode;
use super::scores;
use crate::ai::flock::Boid;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{CYAN, GROUND, TEXT, WHITE};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, grouped};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{DT, Event, Happening, Round};
use cost::CostPlot;
use glam::{Vec2, vec2};
use sky::Sky;

/// How far the camera shows round a bird that it follows.
const FOLLOW_VIEW_RADIUS: f32 = 330.0;
/// In X-ray it closes in on a boid, and shows this many times as far as the boid sees.
const STUDY_VIEW_SIGHTS: f32 = 2.3;
/// A world that is no taller than this is shown whole.
const SMALL_WORLD_HEIGHT: f32 = 2.2 * FOLLOW_VIEW_RADIUS;
/// The camera looks this far ahead of a bird that it follows.
const LOOK_AHEAD_SECONDS: f32 = 0.14;

#[derive(Default)]
pub struct FlockView {
    camera: Camera,
    /// The place in the world that the picture is wrapped round.
    middle: Vec2,
    /// Whether the camera follows a bird. If not, it shows the world whole, within its edges.
    is_following: bool,
    particles: Particles,
    cost: CostPlot,
}

impl FlockView {
    fn show_points(&mut self, event: &Event) {
        let at = event.position.truncate();
        let is_gate = event.what == Happening::Collected;
        let reach = if is_gate { 90.0 } else { 24.0 };
        let words = Look::Words(format!("+{}", event.amount));
        self.particles.burst(at, reach, reach as u32 / 2, WHITE);
        self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, WHITE, 0.4);
        self.particles.add(words, at, vec2(0.0, -140.0), WHITE, 0.7);
    }

    fn follow(&mut self, game: &Flocking, bird: Boid, radius: f32, framing: &Framing, real: f32) {
        let middle = bird.position - bird.velocity * DT * (1.0 - framing.blend);
        // When the bird crosses an edge the camera jumps with it, so that nothing seems to move.
        self.camera.shift(middle - self.middle - game.flock.offset(self.middle, middle));
        self.middle = middle;
        self.camera.follow(middle + bird.velocity * LOOK_AHEAD_SECONDS, radius, framing.area, real);
    }

    /// Beside the scores all of the world fits in. As a backdrop, it fills the area.
    fn show_whole(&mut self, world_size: Vec2, framing: &Framing, real: f32) {
        let has_scores = framing.scores.is_some();
        let has_hud = has_scores && framing.area.x == 0.0;
        let area = if has_hud { framing.under_captions(0.0) } else { framing.area };
        let fit = area.size() / world_size;
        let zoom = if has_scores { fit.min_element() } else { fit.max_element() };
        self.middle = world_size / 2.0;
        self.camera.follow(self.middle, area.size().min_element() / zoom / 2.0, area, real);
    }
}

impl View<Flocking> for FlockView {
    fn react(&mut self, round: &Round<Flocking>, events: &[Event]) {
        for event in events {
            self.show_points(event);
        }
        self.particles.advance(DT);
        self.cost.record(round);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, round: &Round<Flocking>, framing: &Framing, real: f32, _: f32) {
        let game = &round.game;
        let world_size = game.tuning.world_size;
        let is_studying = framing.sight.is_some() && framing.subject != Some(HERO_ID);
        let subject =
            if is_studying || !framing.directed { framing.subject } else { Some(HERO_ID) };
        let radius = if is_studying {
            STUDY_VIEW_SIGHTS * game.tuning.rules.radius
        } else {
            FOLLOW_VIEW_RADIUS
        };

        if let Some(bird) = subject.and_then(|id| game.bird(id))
            && (is_studying || world_size.y > SMALL_WORLD_HEIGHT)
        {
            self.is_following = true;
            self.follow(game, bird, radius, framing, real);
        } else {
            self.is_following = false;
            self.show_whole(world_size, framing, real);
        }
    }

    fn draw(&self, round: &Round<Flocking>, framing: &Framing, canvas: &mut Canvas) {
        let sky = Sky {
            game: &round.game,
            now: round.clock.now,
            camera: &self.camera,
            middle: self.middle,
            framing,
        };
        canvas.layer = Layer::World;
        sky.draw_grid(canvas, self.is_following);
        sky.draw_boids(canvas);
        sky.draw_hero(canvas);
        self.particles.draw(canvas, &self.camera);

        if framing.has_captions() {
            shade_behind_scoreboard(canvas);
        }
        // The plot takes the map's place, or else the foot of the area beside the X-ray's panel.
        let beside_panel = framing.scores.filter(|area| area.x > 0.0);
        if let Some(area) = framing.map.or(beside_panel) {
            let corner = area.point() + area.size();
            self.cost.draw(canvas, &round.game, corner, &sky.areas_to_keep_clear());
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn scoreboard(&self, round: &Round<Flocking>, _: &Framing) -> Scoreboard {
        let tuning = &round.game.tuning;
        let label = match tuning.mode {
            GameMode::Hawk => "CAUGHT",
            GameMode::Gates => "POINTS",
            GameMode::Open => "IN LINE %",
        };
        let mut score = grouped(scores::score(&round.game));
        if let Some(target) = tuning.target {
            score += &format!("/{target}");
        }
        Scoreboard::of([
            Readout::new("BOIDS", grouped(tuning.boids as f32), TEXT),
            Readout::new(label, score, CYAN),
            Readout::countdown("TIME", round.clock.ticks_left()),
        ])
    }
}

/// A dark band along the top. On this layer, it is over the sky and under the scoreboard.
fn shade_behind_scoreboard(canvas: &mut Canvas) {
    let band = Rect::new(0.0, 0.0, canvas.size.x, 90.0);
    let fringe = Rect { y: band.h, h: 44.0, ..band };
    let shade = GROUND.faded(0.85);
    canvas.layer = Layer::Labels;
    canvas.draw(Shape::gradient(band, Vec2::Y, shade, shade));
    canvas.draw(Shape::gradient(fringe, Vec2::Y, shade, shade.faded(0.0)));
    canvas.layer = Layer::Interface;
}
