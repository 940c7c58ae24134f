//! Drawing the race: the road, the cars, the lap times, and in X-ray a car's family.

mod cars;
mod charts;
pub mod figures;
mod maps;
mod network;
mod news;
mod pen;
mod road;

use super::course::Course;
use super::game::Racers;
use super::racer::{Mind, Racer};
use super::scores;
use super::systems::driving::is_hurrying;
use super::xray::Workings;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, GREEN, badge_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Tint};
use crate::scenes::{Framing, Readout, Scoreboard, View, board};
use crate::sim::{DT, Event, Happening, Round};
use glam::Vec2;
use road::Skids;
use std::sync::Arc;

const FRAME_MARGIN: f32 = 24.0;
const TREE_HEIGHT: f32 = 140.0;
/// The share of the X-ray's panel that the network has. The chart has the rest.
const NETWORK_SHARE: f32 = 0.62;
/// The scoreboard has room for this many lap times, or this many with their units.
const MOST_LAPS: usize = 6;
const LAPS_WITH_UNITS: usize = 4;

#[derive(Default)]
pub struct RacersView {
    camera: Camera,
    particles: Particles,
    skids: Skids,
    /// The one that the skids are on.
    course: Option<Arc<Course>>,
}

impl View<Racers> for RacersView {
    fn react(&mut self, round: &Round<Racers>, events: &[Event]) {
        let game = &round.game;
        if !self.course.as_ref().is_some_and(|course| Arc::ptr_eq(course, &game.course)) {
            self.forget();
            self.course = Some(Arc::clone(&game.course));
        }
        let is_hurried = is_hurrying(game);
        let champion = game.population.cars.first().filter(|_| !is_hurried);
        for racer in game.rivals.iter().chain(champion).filter(|racer| racer.is_racing()) {
            self.skids.lay(&racer.car_before, &racer.car);
        }
        for event in events {
            let Some(racer) = game.racer(event.agent) else { continue };
            let at = event.position.truncate();
            let color = badge_color(racer.who.badge);
            match event.what {
                Happening::Collected if racer.genome().is_some() => {}
                Happening::Collected => {
                    self.particles.add(Look::Ripple(70.0), at, Vec2::ZERO, color, 0.7)
                }
                Happening::Hurt(_) => self.particles.burst(at, 40.0, 16, AMBER),
                Happening::Blocked if !is_hurried => self.particles.burst(at, 14.0, 3, AMBER),
                _ => {}
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
        self.skids = Skids::default();
    }

    fn update(&mut self, round: &Round<Racers>, framing: &Framing, real: f32, _: f32) {
        if round.game.pen.is_some() && framing.sight.is_none() {
            return board::frame(&mut self.camera, framing, real);
        }
        let [least, most] = round.game.course.track.bounds();
        let area = framing.under_captions(if framing.sight.is_some() { TREE_HEIGHT } else { 0.0 });
        self.camera.fit(least.midpoint(most), most - least + FRAME_MARGIN, area, real);
    }

    fn scoreboard(&self, round: &Round<Racers>, framing: &Framing) -> Scoreboard {
        let game = &round.game;
        let is_narrow = framing.area.x > 0.0;
        let title = if is_narrow { "GEN" } else { "GENERATION" };
        let mut readouts = vec![Readout::new(title, game.population.generation, GREEN)];
        let laps: Vec<_> = scores::best_laps(game).collect();
        let unit = if laps.len() > LAPS_WITH_UNITS { "" } else { "s" };
        // Beside a panel, there is room only for the evolved cars' lap, which is the last.
        let first = if is_narrow { laps.len() - 1 } else { laps.len().saturating_sub(MOST_LAPS) };
        for &(who, lap) in &laps[first..] {
            let value = lap.map_or("-".into(), |seconds| format!("{seconds:.1}{unit}"));
            readouts.push(Readout::new(who.label, value, badge_color(who.badge)));
        }
        if round.clock.limit.is_some() {
            readouts.push(Readout::countdown("TIME", round.clock.ticks_left()));
        }
        Scoreboard::of(readouts)
    }

    fn draw(&self, round: &Round<Racers>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        let opened =
            framing.subject.filter(|_| framing.sight.is_some()).and_then(|id| game.racer(id));
        canvas.layer = Layer::World;
        road::draw(canvas, &self.camera, &game.course.track);
        self.skids.draw(canvas, &self.camera);
        if opened.is_some_and(|racer| matches!(racer.mind, Mind::Driver(_))) {
            let line = &game.course.line.points;
            road::draw_path(
                canvas,
                &self.camera,
                &[line, &line[..1]].concat(),
                1.6,
                AMBER.faded(0.5),
            );
        }
        cars::draw(canvas, &self.camera, game, framing);
        self.particles.draw(canvas, &self.camera);
        if let Some(pen) = game.pen.as_ref().filter(|_| framing.has_tools) {
            pen::draw(canvas, &self.camera, pen, framing);
        }
        if framing.has_captions() {
            canvas.layer = Layer::Labels;
            news::draw(canvas, &self.camera, game);
            cars::draw_names(canvas, &self.camera, game, framing);
        }
        if let Some(genome) = opened.and_then(Racer::genome).filter(|_| framing.has_captions()) {
            let area =
                Rect { y: framing.area.bottom() - TREE_HEIGHT, h: TREE_HEIGHT, ..framing.area };
            let earlier = &game.population.history[..game.population.generation as usize - 1];
            canvas.layer = Layer::Interface;
            charts::family_tree(canvas, area, earlier, genome.origin, GREEN);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(workings: &Workings, canvas: &mut Canvas, area: Rect, color: Color) {
        match workings {
            Workings::Maps(decision) => maps::draw(canvas, area, decision, color),
            Workings::Network(trace) => {
                let top = Rect { h: NETWORK_SHARE * area.h, ..area };
                network::draw(canvas, top, &trace.network, &trace.activations, color);
                let rest = Rect { y: top.bottom() + 8.0, h: area.h - top.h - 8.0, ..area };
                charts::fitness(canvas, rest, trace, color);
            }
        }
    }
}
