//! Drawing the race: the road, the cars, the lap times, and in X-ray a car's family.

mod charts;
pub mod figures;
mod maps;
mod network;
mod road;

use super::course::Course;
use super::game::{Phase, Racers};
use super::population::Transfer;
use super::racer::{Mind, Racer, Status};
use super::scores;
use super::systems::drawing::{Pen, TOOLS};
use super::systems::driving::is_hurrying;
use super::systems::races::COUNTDOWN_TICKS;
use super::track::HALF_WIDTH;
use super::xray::Workings;
use crate::ai::genetic::Origin;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, DANGER, GREEN, GROUND, MUTED, PANEL, TEXT, badge_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::{Framing, Readout, Scoreboard, View, board};

use crate::sim::{AgentId, DT, Event, Happening, Round};
use glam::{Vec2, vec2};
use road::Skids;
use std::sync::Arc;

/// Half the length of a car.
const CAR_SIZE: f32 = 15.0;
const FRAME_MARGIN: f32 = 24.0;
const TREE_HEIGHT: f32 = 140.0;
/// The share of the X-ray's panel that the network has. The chart has the rest.
const NETWORK_SHARE: f32 = 0.62;
/// Rivals are named until they are this far round.
const NAMING_DISTANCE: f32 = 350.0;
/// The result of a champion's trial stays up for this many generations.
const TRIAL_NEWS_GENERATIONS: u32 = 3;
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
        let champion = game.population.cars.first().filter(|_| !is_hurrying(game));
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
                Happening::Blocked if !is_hurrying(game) => {
                    self.particles.burst(at, 14.0, 3, AMBER)
                }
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
        self.draw_cars(game, framing, canvas);
        self.particles.draw(canvas, &self.camera);
        if let Some(pen) = game.pen.as_ref().filter(|_| framing.has_tools) {
            self.draw_pen(pen, framing, canvas);
        }
        if framing.has_captions() {
            canvas.layer = Layer::Labels;
            self.draw_news(game, canvas);
            self.draw_names(game, framing, canvas);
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

impl RacersView {
    fn place_of(&self, racer: &Racer, framing: &Framing) -> Vec2 {
        let has_stopped = racer.genome().is_some() && !racer.is_racing();
        let blend = if has_stopped { 1.0 } else { framing.blend };
        self.camera.to_canvas(racer.car_before.position.lerp(racer.car.position, blend))
    }

    /// The evolved cars go first, so that they never hide a rival.
    fn draw_cars(&self, game: &Racers, framing: &Framing, canvas: &mut Canvas) {
        let size = CAR_SIZE * self.camera.zoom();
        let is_picked_out = |id: AgentId, racer: &Racer| {
            racer.genome().is_none() || racer.is_held || framing.subject == Some(id)
        };
        for (_, racer) in game.racers().filter(|&(id, racer)| !is_picked_out(id, racer)) {
            let at = self.place_of(racer, framing);
            let dart = Shape::dart(at, racer.car.heading, 0.8 * size);
            match racer.status {
                Status::Crashed => figures::cross(canvas, at, 0.35 * size),
                Status::Racing => {
                    let tail = at - racer.car.velocity * 0.14 * self.camera.zoom();
                    canvas.draw(Shape::streak(tail, at, 1.5, [GREEN.faded(0.0), GREEN.faded(0.3)]));
                    canvas.draw(
                        dart.fill(GROUND.towards(GREEN, 0.15))
                            .stroke(1.3, GREEN.towards(GROUND, 0.35)),
                    );
                }
                Status::Finished { .. } => {}
                _ => canvas.draw(dart.stroke(1.2, MUTED.faded(0.4))),
            }
        }
        let picked_out: Vec<_> =
            game.racers().filter(|&(id, racer)| is_picked_out(id, racer)).collect();
        for (_, racer) in picked_out.into_iter().rev() {
            let at = self.place_of(racer, framing);
            let color =
                if racer.status == Status::Crashed { DANGER } else { badge_color(racer.who.badge) };
            if racer.is_held {
                canvas.draw(Shape::halo(at, Vec2::splat(3.5 * size), color.faded(0.3)));
            }
            figures::car(canvas, at, racer.car.heading, racer.car.wheel, size, color);
        }
    }

    fn draw_names(&self, game: &Racers, framing: &Framing, canvas: &mut Canvas) {
        for (id, racer) in game.racers() {
            let is_opened = framing.sight.is_some() && framing.subject == Some(id);
            let is_new = racer.is_racing() && racer.car.distance < NAMING_DISTANCE;
            let is_named = racer.genome().is_none() && (is_new || framing.sight.is_some());
            if is_named || is_opened {
                let at = self.place_of(racer, framing);
                let reach = HALF_WIDTH * self.camera.zoom() + 18.0;
                let places = [-1.0, 1.0].map(|way| at + vec2(0.0, way * reach));
                let color = badge_color(racer.who.badge);
                let name = match racer.genome().and_then(|genome| genome.origin) {
                    Some(Origin::Elite(_)) if id == game.first_evolved_id() => {
                        format!("best of generation {}", game.population.generation - 1)
                    }
                    _ => racer.who.label.into(),
                };
                canvas.pill(&name, &places, Type::bold(18.0), color, racer.is_held || is_opened);
            }
        }
    }

    /// The starting lights, and a line of words, in the middle of the track.
    fn draw_news(&self, game: &Racers, canvas: &mut Canvas) {
        let [least, most] = game.course.track.bounds();
        let middle = self.camera.to_canvas(least.midpoint(most));
        if let Phase::Grid { ticks_left } = game.phase {
            let lit = 3 - 3 * ticks_left / (COUNTDOWN_TICKS + 1);
            for light in 0..3 {
                let shape = Shape::circle(middle + vec2(64.0 * (light as f32 - 1.0), 0.0), 24.0);
                canvas.draw(if light < lit {
                    shape.fill(DANGER).glow(14.0)
                } else {
                    shape.fill(PANEL).stroke(2.0, MUTED)
                });
            }
        }
        let is_on_grid = matches!(game.phase, Phase::Grid { .. });
        if let Some((words, color)) = news(game) {
            let below_lights = vec2(0.0, if is_on_grid { 56.0 } else { 0.0 });
            canvas.pill(&words, &[middle + below_lights], Type::bold(20.0), color, false);
        }
    }

    fn draw_pen(&self, pen: &Pen, framing: &Framing, canvas: &mut Canvas) {
        let width = 2.0 * HALF_WIDTH * self.camera.zoom();
        let stroke = [&pen.stroke[..], &[pen.cursor.at]].concat();
        road::draw_path(canvas, &self.camera, &stroke, width, GROUND.towards(CYAN, 0.18));
        road::draw_path(canvas, &self.camera, &stroke, 3.0, CYAN);
        if let Some(&start) = pen.stroke.first() {
            canvas.draw(Shape::circle(self.camera.to_canvas(start), width / 2.0).stroke(2.5, CYAN));
        }
        if !pen.cursor.is_on_toolbar {
            board::crosshair(canvas, self.camera.to_canvas(pen.cursor.at), CYAN);
        }
        board::toolbar(
            canvas,
            framing,
            &self.camera,
            &pen.cursor,
            &TOOLS.map(|(name, _)| (name, false)),
        );
    }
}

/// What is most worth saying about the race just now.
fn news(game: &Racers) -> Option<(String, Color)> {
    let population = &game.population;
    if let Some(flaw) = game.pen.as_ref().and_then(|pen| pen.refusal) {
        return Some((format!("No track: {}", flaw.words()), DANGER));
    }
    if let Some(player) = game.players().next().filter(|_| game.players().count() == 1) {
        match player.status {
            Status::Finished { seconds } => {
                let beaten = scores::cars_beaten(game, player);
                let cars = population.cars.len();
                return Some((format!("{seconds:.2} s, ahead of {beaten} of {cars}"), CYAN));
            }
            Status::Racing
                if player.car.velocity.dot(game.course.track.gate(player.car.cell).forward)
                    < -20.0 =>
            {
                return Some(("Wrong way".into(), DANGER));
            }
            _ => {}
        }
    }
    let words = match population.transfer {
        _ if is_hurrying(game) && game.hurried_generations > 0 => "Fast forward".into(),
        Transfer::None => return None,
        _ if population.generations_here > TRIAL_NEWS_GENERATIONS => return None,
        Transfer::Pending => "The champion is on trial".into(),
        Transfer::Tried { lap_seconds: Some(seconds), .. } => {
            format!("In its trial here, the champion lapped in {seconds:.1} s")
        }
        Transfer::Tried { share, .. } => {
            format!("In its trial here, the champion got {}% of the way", (100.0 * share).floor())
        }
    };
    Some((words, TEXT))
}
