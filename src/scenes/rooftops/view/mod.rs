//! Drawing the runners and the flag, and in X-ray every link.

mod city;
pub mod figures;

use super::links::Kind;
use super::sim::Tag;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, FOOTER, MUTED, VIOLET, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing};
use crate::sim::{DT, Event, Happening, Sim, seconds};
use glam::{Vec2, vec2};
use std::any::Any;

const KINDS: [(Kind, Color); 4] =
    [(Kind::Drop, FOOD), (Kind::Jump, CYAN), (Kind::Ledge, AMBER), (Kind::Ladder, VIOLET)];

pub struct SkylineView {
    camera: Camera,
    particles: Particles,
    trails: [Trail; 7],
    shake: bool,
}

fn tag(sim: &dyn Sim) -> &Tag {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Tag")
}

impl SkylineView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            particles: Particles::new(),
            trails: Default::default(),
            shake: false,
        }
    }

    fn links(&self, game: &Tag, area: Rect, own: Color, canvas: &mut Canvas) {
        for link in &game.graph.links {
            let (arc, color) = (&link.flight.arc, KINDS[link.flight.kind as usize].1.faded(0.55));
            arc.iter().step_by(2).for_each(|&at| {
                canvas.draw(Shape::circle(self.camera.to_canvas(at), 1.7).fill(color))
            });
            canvas
                .draw(Shape::circle(self.camera.to_canvas(link.landing()), 4.0).stroke(1.5, color));
        }
        canvas.layer = Layer::Interface;
        // The top row starts with the X-ray's tag and its words about time.
        let top = area.y + if area.w < 1100.0 { 56.0 } else { 0.0 };
        let key = Rect::new(area.right() - 600.0, top, 600.0, 44.0);
        canvas.panel(key);
        canvas.reserve(key);
        for (index, (kind, color)) in KINDS.into_iter().enumerate() {
            let at = vec2(key.x + 24.0 + 102.0 * index as f32, key.center().y);
            canvas.draw(Shape::circle(at, 5.0).fill(color));
            canvas.text(kind.name(), at + vec2(14.0, 0.0), Type::mono(18.0).color(MUTED));
        }
        let at = vec2(key.right() - 140.0, key.center().y);
        canvas.draw(Shape::line(at, at + vec2(24.0, 0.0), 4.0).fill(own));
        canvas.text("its plan", at + vec2(36.0, 0.0), Type::mono(18.0).color(MUTED));
        canvas.layer = Layer::World;
    }

    /// Over something that is in view, and else at the edge, with an arrow towards it.
    fn label(
        &self,
        words: &str,
        over: Vec2,
        color: Color,
        solid: bool,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        let (at, bottom) = (self.camera.to_canvas(over), area.bottom().min(canvas.size.y - FOOTER));
        let shown = at.clamp(
            vec2(area.x + 110.0, area.y + 70.0),
            vec2(area.right() - 110.0, bottom - 30.0).max(area.point() + 110.0),
        );
        canvas.layer = Layer::Labels;
        let places = [0.0, -34.0, 34.0, 68.0, 102.0].map(|drop| shown + vec2(0.0, drop));
        if let Some(place) =
            canvas.pill(words, &places, Type::bold(17.0), color, solid).filter(|_| shown.x != at.x)
        {
            let way = Vec2::X * (at.x - shown.x).signum();
            canvas.draw(
                Shape::dart(
                    place + way * (canvas.measure(words, Type::bold(17.0)) / 2.0 + 26.0),
                    way,
                    8.0,
                )
                .fill(color),
            );
        }
        canvas.layer = Layer::World;
    }
}

impl AnyView for SkylineView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        for event in events {
            let (at, is_flag) = (event.position.truncate(), event.what == Happening::Collected);
            let (words, color) = if is_flag {
                ("+10", badge_color(tag(sim).runners[event.agent as usize].who.badge))
            } else {
                ("Tag!", DANGER)
            };
            self.particles.burst(at, 2.0, 36, color);
            self.particles.add(Look::Ripple(2.4), at, Vec2::ZERO, color, 0.5);
            self.particles.add(
                Look::Words(words.into()),
                at + vec2(0.0, 1.6),
                vec2(0.0, 3.0),
                color,
                1.0,
            );
            self.camera.shake(0.4 * f32::from(self.shake && !is_flag));
        }
        self.particles.advance(DT);
        for (trail, runner) in self.trails.iter_mut().zip(&tag(sim).runners) {
            trail.fade(DT / 0.6);
            if sim.tick().is_multiple_of(2) {
                trail.extend_or_restart(runner.middle() - runner.moved, 2.0);
            }
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trails) = (Particles::new(), Default::default());
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let (game, radius) = (tag(sim), if framing.sight.is_some() { 6.8 } else { 8.0 });
        let body = game
            .runners
            .get(framing.subject.unwrap_or(0) as usize)
            .unwrap_or(&game.runners[0])
            .body;
        let (half, skyline) = (
            radius * framing.area.w / framing.area.size().min_element() - 3.0,
            &game.graph.skyline,
        );
        let x = (body.feet.x + 0.35 * body.velocity.x)
            .min(skyline.width() - half)
            .max(half.min(skyline.width() / 2.0));
        // It follows a jump only part of the way up, which keeps the roofs steady.
        let y =
            skyline.0[body.roof(skyline)].top.min(body.feet.y + 2.0).midpoint(body.feet.y) - 1.2;
        self.shake = framing.shake;
        self.camera.follow(vec2(x, y), radius, framing.area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, zoom, time) = (tag(sim), self.camera.zoom(), seconds(sim.tick()));
        canvas.layer = Layer::World;
        city::backdrop(canvas, &self.camera);
        city::buildings(canvas, &game.graph.skyline, |at| self.camera.to_canvas(at));
        if framing.sight.is_some() {
            let who = framing.subject.and_then(|id| sim.who(id));
            self.links(game, framing.area, who.map_or(WHITE, |it| badge_color(it.badge)), canvas);
        }
        figures::flag(canvas, self.camera.to_canvas(game.flag), zoom, time);
        self.label("FLAG", game.flag - vec2(0.0, 2.7), WHITE, true, framing.area, canvas);
        for (id, (runner, trail)) in game.runners.iter().zip(&self.trails).enumerate().rev() {
            let (feet, color) = (
                runner.body.feet - runner.moved * (1.0 - framing.blend),
                badge_color(runner.who.badge),
            );
            let (is_it, middle) = (id == game.it, self.camera.to_canvas(feet - Vec2::Y));
            trail.draw_faded(
                canvas,
                &self.camera,
                0.25,
                if is_it { DANGER } else { color }.faded(0.4),
            );
            canvas.draw(Shape::halo(
                middle,
                Vec2::splat(zoom * if is_it { 2.4 } else { 1.6 }),
                if is_it { DANGER.faded(0.5) } else { color.faded(0.18) },
            ));
            canvas.spare(middle - vec2(0.0, 0.4 * zoom), 0.4 * zoom);
            figures::skeleton(
                canvas,
                runner.animation.joints(),
                self.camera.to_canvas(feet),
                zoom,
                color,
            );
            let words = match (is_it, runner.who) {
                (true, Identity::PLAYER) => "YOU ARE IT".into(),
                (true, who) => format!("{} IS IT", who.label),
                (false, who) => who.label.into(),
            };
            self.label(
                &words,
                feet - vec2(0.0, 2.4),
                if is_it { DANGER } else { color },
                is_it,
                framing.area,
                canvas,
            );
        }
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
