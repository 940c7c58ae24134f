//! Drawing the game and the lab.

mod course;
pub mod figures;
mod lab;
mod map;

use super::game::{Activity, HERO, Paths};
use super::layout::Layout;
use super::race::Searcher;
use super::xray::{self, RaceBoard};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Tint};
use crate::scenes::{Framing, Scoreboard, View, board};
use crate::sim::{DT, Event, Happening, Round, seconds};
use glam::{Vec2, vec2};
use map::SearchPicture;

/// A path grows from its start this many times faster than its search took.
const PATH_GROWTH: f32 = 5.0;

#[derive(Default)]
pub struct MapView {
    camera: Camera,
    particles: Particles,
}

fn on_canvas(layout: Layout, camera: &Camera) -> Layout {
    Layout { corner: camera.to_canvas(layout.corner), tile: layout.tile * camera.zoom(), ..layout }
}

/// The search to draw, if any. While a player walks, only the X-ray gives the route away.
fn shown_searcher(game: &Paths, framing: &Framing) -> Option<Searcher> {
    let is_xray = framing.sight.is_some();
    let picked = match framing.subject {
        Some(id) if is_xray || (!framing.directed && id != HERO) => xray::searcher_of(game, id),
        _ => None,
    };
    picked.or(match &game.activity {
        Activity::Game(course) => {
            (course.result.is_some() || framing.directed).then_some(Searcher::AStar)
        }
        Activity::Lab(lab) => Some(lab.searcher),
    })
}

impl View<Paths> for MapView {
    fn react(&mut self, _: &Round<Paths>, events: &[Event]) {
        for event in events {
            let at = event.position.truncate();
            if event.what == Happening::Collected {
                self.particles.burst(at, 110.0, 8 + event.amount as u32 / 2, AMBER);
                self.particles.add(Look::Ripple(120.0), at, Vec2::ZERO, AMBER, 0.7);
                let points = Look::Words(format!("+{}", event.amount));
                self.particles.add(points, at, vec2(-120.0, -170.0), WHITE, 1.6);
            } else {
                self.particles.add(Look::Ripple(26.0), at, Vec2::ZERO, CYAN.faded(0.7), 0.3);
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
    }

    fn update(&mut self, _: &Round<Paths>, framing: &Framing, real: f32, _: f32) {
        board::frame(&mut self.camera, framing, real);
    }

    fn scoreboard(&self, round: &Round<Paths>, framing: &Framing) -> Scoreboard {
        let game = &round.game;
        match &game.activity {
            Activity::Game(course) => course::scoreboard(game, course),
            Activity::Lab(lab) => {
                let shown = shown_searcher(game, framing).unwrap_or(lab.searcher);
                lab::scoreboard(&game.race, lab, shown, round.clock, framing.has_tools)
            }
        }
    }

    fn draw(&self, round: &Round<Paths>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        let time = seconds(round.clock.now);
        let shown = shown_searcher(game, framing);
        canvas.layer = Layer::World;
        match &game.activity {
            Activity::Game(course) => {
                self.draw_map(canvas, game, shown, true, time);
                course::draw_walker(canvas, &self.camera, game, &course.walker, framing.blend);
                if framing.has_captions() {
                    course::draw_key(canvas, &self.camera, shown.is_some());
                    course::draw_labels(
                        canvas,
                        &self.camera,
                        game,
                        course,
                        framing.sight.is_some(),
                    );
                }
            }
            Activity::Lab(lab) => {
                let shown = shown.unwrap_or(lab.searcher);
                if lab.is_racing {
                    lab::draw_lanes(canvas, &self.camera, &game.race, shown, time);
                } else {
                    self.draw_map(canvas, game, Some(shown), lab.is_playing, time);
                }
                if framing.has_captions() {
                    lab::draw_tools(canvas, &self.camera, framing, &game.race, lab, shown);
                }
            }
        }
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(board: &RaceBoard, canvas: &mut Canvas, area: Rect, color: Color) {
        board.draw(canvas, area, color);
    }
}

impl MapView {
    fn draw_map(
        &self,
        canvas: &mut Canvas,
        game: &Paths,
        shown: Option<Searcher>,
        is_playing: bool,
        time: f32,
    ) {
        let race = &game.race;
        let grid = &race.map().grid;
        let layout = on_canvas(game.layout(), &self.camera);
        map::draw_tiles(canvas, grid, &layout);
        if let Some(search) = shown.map(|searcher| race.of(searcher)) {
            let overtime = race.playhead / search.length().max(1) as f32 - 1.0;
            let path_share = if is_playing { (overtime * PATH_GROWTH).min(1.0) } else { 1.0 };
            SearchPicture { grid, layout: &layout, search, playhead: race.playhead }
                .draw(canvas, path_share);
        }
        map::draw_ends(canvas, &layout, race.map().ends, time);
    }
}
