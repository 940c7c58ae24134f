//! Drawing the hall and everyone in it.

mod building;
pub mod figures;

use super::doors::FIRST_TRAVELLER;
use super::explain::LENS_RADIUS;
use super::master::{Master, STAFF};
use super::runner::FLAG_RADIUS;
use super::rush::{Rush, Traveller};
use super::sim::RushHour;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, DANGER, GREEN, GROUND, MARGIN, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type, grouped};
use crate::scenes::{AnyView, Framing, board};
use crate::sim::cursor::BOARD;
use crate::sim::{DT, Event, Happening, Sim, TICKS_PER_SECOND};
use figures::STREAMS;
use glam::{Vec2, vec2};
use std::any::Any;

pub struct HallView {
    camera: Camera,
    particles: Particles,
    /// How many had missed a train at the last tick.
    late: Option<u32>,
}

fn rush_hour(sim: &dyn Sim) -> &RushHour {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with RushHour")
}

impl HallView {
    pub fn new() -> Self {
        Self { camera: Camera::default(), particles: Particles::new(), late: None }
    }

    fn travellers(&self, game: &RushHour, framing: &Framing, canvas: &mut Canvas) {
        let (rush, zoom) = (&game.rush, self.camera.zoom());
        let (radius, is_xray) = ((rush.rules.orca.radius * zoom).max(1.2), framing.sight.is_some());
        for traveller in &rush.travellers {
            let (velocity, is_late) = (
                traveller.walker.velocity,
                game.master.is_some() && traveller.stream == 0 && rush.age >= traveller.due,
            );
            let at = self
                .camera
                .to_canvas(traveller.walker.position - velocity * DT * (1.0 - framing.blend));
            let color =
                STREAMS[usize::from(traveller.stream)].faded(if is_xray { 0.72 } else { 0.92 });
            if radius > 2.5 {
                canvas.draw(Shape::streak(
                    at - velocity * zoom * 0.17,
                    at,
                    radius * 0.6,
                    [color.faded(0.0), color.faded(0.4)],
                ));
            }
            let body = figures::body(traveller.stream, at, radius);
            // Those who have missed their train are hollow.
            canvas.draw(if is_late {
                body.stroke(radius * 0.45, DANGER)
            } else {
                body.fill(color)
            });
            if (is_xray || framing.subject == Some(traveller.id) && !framing.directed)
                && game.is_ringed(traveller.id)
            {
                canvas.draw(Shape::circle(at, radius + 4.0).stroke(1.5, WHITE.faded(0.8)));
            }
        }
    }

    /// Everyone whom a walker notices, magnified.
    fn magnifier(&self, rush: &Rush, me: &Traveller, canvas: &mut Canvas) {
        let (orca, radius) = (&rush.rules.orca, LENS_RADIUS * self.camera.zoom());
        // Its thought is from before its last step.
        let before = |it: &Traveller| it.walker.position - it.walker.velocity * DT;
        let (centre, scale) = (self.camera.to_canvas(before(me)), radius / orca.range);
        canvas.layer = Layer::World;
        canvas.draw(
            Shape::circle(centre, radius + orca.radius * scale)
                .fill(GROUND.faded(0.94))
                .stroke(2.4, GREEN),
        );
        for other in &rush.travellers {
            let offset = before(other) - before(me);
            if offset.length() <= orca.range {
                let color = if other.id == me.id {
                    WHITE
                } else {
                    STREAMS[usize::from(other.stream)].faded(0.8)
                };
                canvas.draw(
                    figures::body(other.stream, centre + offset * scale, orca.radius * scale)
                        .fill(color),
                );
            }
        }
        canvas.arrow(
            centre,
            centre + me.walker.velocity / orca.max_speed * radius * 0.8,
            4.0,
            GREEN,
        );
    }

    fn runners(&self, game: &RushHour, canvas: &mut Canvas) {
        let (zoom, rush) = (self.camera.zoom(), &game.rush);
        for (runner, me) in game.runners.iter().zip(&rush.travellers).rev() {
            let Some((who, flag)) = game.who(me.id).zip(me.spot) else { continue };
            let (at, flag, color) = (
                self.camera.to_canvas(me.walker.position),
                self.camera.to_canvas(flag),
                badge_color(who.badge),
            );
            let (radius, top) = (
                (rush.rules.orca.radius * zoom + 3.0).max(9.0),
                flag + vec2(12.0 * me.id as f32 - 12.0, -20.0),
            );
            canvas.layer = Layer::World;
            canvas.draw(
                Shape::dashes(flag, (FLAG_RADIUS + 7.0 * me.id as f32) * zoom, 12.0, 0.6)
                    .stroke(3.0, color),
            );
            canvas.draw(Shape::line(top, top + vec2(0.0, 36.0), 3.0).fill(WHITE));
            canvas.draw(
                Shape::triangle([top, top + vec2(22.0, 9.0), top + vec2(0.0, 18.0)])
                    .fill(color)
                    .glow(12.0),
            );
            figures::runner(canvas, who, at, radius);
            canvas.draw(
                Shape::dashes(at, radius + 6.0, 1.0, runner.breath)
                    .facing(flag - at)
                    .stroke(if runner.is_barging { 5.0 } else { 2.0 }, color),
            );
            canvas.layer = Layer::Labels;
            let places = [-1.0, 1.0]
                .map(|side| at + vec2(0.0, side * (1.0 - 2.0 * me.id as f32) * (radius + 28.0)));
            canvas.pill(who.label, &places, Type::bold(16.0), color, who == Identity::PLAYER);
        }
    }

    fn cursor(&self, game: &RushHour, master: &Master, canvas: &mut Canvas) {
        let color = game.who(0).map_or(CYAN, |who| badge_color(who.badge));
        let (at, gate) = (
            self.camera.to_canvas(master.cursor.at),
            game.rush.hall.exits[master.aimed(&game.rush)].middle(),
        );
        let gate = self.camera.to_canvas(gate);
        canvas.layer = Layer::Labels;
        canvas.dashed(at, gate, 2.5, color.faded(0.8));
        canvas.brackets(gate, 34.0 * self.camera.zoom(), color);
        canvas.draw(Shape::circle(at, 19.0).fill(GROUND.faded(0.8)));
        board::crosshair(canvas, at, color);
    }

    fn captions(&self, game: &RushHour, framing: &Framing, canvas: &mut Canvas) {
        let (rush, standings) = (&game.rush, game.standings());
        let people = ("PEOPLE", grouped(rush.travellers.len() as f32), TEXT);
        let (readouts, words) = if game.master.is_some() {
            let next =
                (rush.train_ticks() - rush.age % rush.train_ticks()).div_ceil(TICKS_PER_SECOND);
            let words = match STAFF - rush.staffed() {
                0 => "All four staff are at a gate.".into(),
                spare => format!("{spare} more of the red gates can be opened."),
            };
            (
                [
                    people,
                    ("MISSED", grouped(rush.tally.late as f32), DANGER),
                    ("TRAIN IN", format!("{next} s"), AMBER),
                ],
                words,
            )
        } else {
            let [a, b] = [0, 1].map(|n| {
                (
                    standings[n].who.label,
                    grouped(standings[n].score),
                    badge_color(standings[n].who.badge),
                )
            });
            ([a, b, people], "The race ends when the hall is empty.".into())
        };
        let left = game.length().unwrap_or(0).saturating_sub(game.tick());
        // Beside a panel there is no room for the first.
        let shown = &readouts[usize::from(framing.area.x > 0.0 && game.master.is_some())..];
        let time = crate::gfx::widgets::countdown("TIME", left);
        board::captions(canvas, framing, &[shown, &[time]].concat(), &words);
        let key = match (framing.sight, game.master.is_some()) {
            (Some(_), _) => "Arrows: the flow field.   Red: crowded.   Ringed: can be opened up.",
            (None, true) => {
                "Blue dots: to the trains.   Orange diamonds: to the street.   Red rings: too late."
            }
            (None, false) => "",
        };
        let corner = self.camera.to_canvas(vec2(0.0, BOARD.y)) + vec2(0.0, 28.0);
        // While the camera eases in, the hall's corner may be off the screen.
        let corner = corner.max(Vec2::splat(MARGIN)).min(canvas.size - MARGIN);
        canvas.legend(key, corner, BOARD.x * self.camera.zoom());
    }
}

impl AnyView for HallView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let (game, particles) = (rush_hour(sim), &mut self.particles);
        for event in events {
            let at = event.position.truncate();
            match event.what {
                Happening::Collected if event.agent >= FIRST_TRAVELLER => {
                    particles.burst(at, 26.0, 1, GREEN)
                }
                Happening::Blocked => particles.add(Look::Ripple(26.0), at, Vec2::ZERO, AMBER, 0.4),
                _ => {
                    particles.burst(at, 80.0, 30, GREEN);
                    particles.add(Look::Ripple(90.0), at, Vec2::ZERO, GREEN, 0.6);
                }
            }
        }
        let late = game.rush.tally.late;
        if let Some(before) = self.late.replace(late).filter(|&before| late > before) {
            let words = Look::Words(format!("{} missed the train", late - before));
            particles.add(
                words,
                vec2(BOARD.x - 340.0, 90.0),
                vec2(0.0, -90.0),
                DANGER.towards(WHITE, 0.4),
                2.2,
            );
        }
        particles.advance(DT);
    }

    fn forget(&mut self) {
        (self.particles, self.late) = (Particles::new(), None);
    }

    fn update(&mut self, _: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let area = framing.under_captions(38.0);
        // There is room at the right for the gates' signs.
        self.camera.fit(BOARD / 2.0 + vec2(30.0, 0.0), BOARD + vec2(90.0, 0.0), area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, camera) = (rush_hour(sim), &self.camera);
        if framing.has_captions() {
            self.captions(game, framing, canvas);
        }
        canvas.layer = Layer::World;
        building::floor(canvas, camera, &game.rush, framing.sight.is_some());
        self.travellers(game, framing, canvas);
        let subject = framing
            .subject
            .and_then(|id| game.rush.index_of(id))
            .map(|index| &game.rush.travellers[index]);
        if framing.sight.is_some() && subject.is_none_or(|it| it.spot.is_none()) {
            building::arrows(canvas, camera, &game.rush, subject.map_or(0, |it| it.stream.into()));
        }
        building::walls(canvas, camera, &game.rush);
        self.particles.draw(canvas, camera);
        self.runners(game, canvas);
        subject
            .filter(|_| framing.sight.is_some())
            .into_iter()
            .for_each(|me| self.magnifier(&game.rush, me, canvas));
        building::gate_signs(canvas, camera, &game.rush);
        building::jam(canvas, camera, &game.rush);
        game.master.iter().for_each(|master| self.cursor(game, master, canvas));
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
