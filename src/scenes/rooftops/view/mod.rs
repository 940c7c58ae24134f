//! Drawing the runners and the flag, with a camera that follows one of them.

mod city;
pub mod figures;
mod links;

use super::animation::Animation;
use super::components::{FLAG_POINTS, Motion, Seat};
use super::game::Rooftops;
use super::physics::Body;
use super::xray::Blend;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{DANGER, FOOTER, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::{Framing, View};
use crate::sim::{DT, Event, Game, Happening, Round, seconds};
use glam::{Vec2, vec2};
use hecs::Entity;

/// How many metres round its subject the camera shows, in play and in X-ray.
const VIEW_RADIUS: f32 = 8.0;
const X_RAY_RADIUS: f32 = 6.8;
/// The camera looks at where its subject will be in this long.
const LEAD_SECONDS: f32 = 0.35;
const TRAIL_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct SkylineView {
    camera: Camera,
    particles: Particles,
    /// By agent id.
    trails: Vec<Trail>,
    may_shake: bool,
}

impl View<Rooftops> for SkylineView {
    fn react(&mut self, round: &Round<Rooftops>, events: &[Event]) {
        for event in events {
            let at = event.position.truncate();
            if event.what == Happening::Collected {
                let color = round.game.who(event.agent).map_or(WHITE, |who| badge_color(who.badge));
                self.celebrate(at, format!("+{FLAG_POINTS}"), color);
            } else {
                self.celebrate(at, "Tag!".into(), DANGER);
                self.camera.shake(if self.may_shake { 0.4 } else { 0.0 });
            }
        }
        self.particles.advance(DT);
        self.trails.resize(round.game.runners.len(), Trail::default());
        for (seat, body, motion) in &mut round.game.world.query::<(&Seat, &Body, &Motion)>() {
            let trail = &mut self.trails[seat.id as usize];
            trail.fade(DT / TRAIL_SECONDS);
            if round.clock.now.is_multiple_of(2) {
                trail.extend_or_restart(body.middle() - motion.displacement, 2.0);
            }
        }
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
        self.trails.clear();
    }

    fn update(&mut self, round: &Round<Rooftops>, framing: &Framing, real: f32, _: f32) {
        let game = &round.game;
        let skyline = &game.graph.skyline;
        let subject =
            game.runners.get(framing.subject.unwrap_or(0) as usize).unwrap_or(&game.runners[0]);
        let body = game.world.get::<&Body>(*subject).expect("a runner has a body");
        let radius = if framing.sight.is_some() { X_RAY_RADIUS } else { VIEW_RADIUS };

        // It shows only a few metres beyond each end of the skyline.
        let margin = radius * framing.area.w / framing.area.size().min_element() - 3.0;
        let ahead = body.feet.x + LEAD_SECONDS * body.velocity.x;
        let x = ahead.min(skyline.width() - margin).max(margin.min(skyline.width() / 2.0));
        // It follows a jump only part of the way up, which keeps the roofs steady.
        let floor = skyline.roofs[body.roof(skyline)].top.min(body.feet.y + 2.0);
        let y = floor.midpoint(body.feet.y) - 1.2;
        self.may_shake = framing.shake;
        self.camera.follow(vec2(x, y), radius, framing.area, real);
    }

    fn draw(&self, round: &Round<Rooftops>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        canvas.layer = Layer::World;
        city::draw_backdrop(canvas, &self.camera);
        city::draw_buildings(canvas, &self.camera, &game.graph.skyline);
        if framing.sight.is_some() {
            let subject = framing.subject.and_then(|id| game.who(id));
            links::draw(canvas, &self.camera, &game.graph);
            links::draw_key(
                canvas,
                framing.area,
                subject.map_or(WHITE, |who| badge_color(who.badge)),
            );
        }
        let time = seconds(round.clock.now);
        figures::flag(canvas, self.camera.to_canvas(game.flag), self.camera.zoom(), time);
        self.draw_label(canvas, framing.area, "FLAG", game.flag - vec2(0.0, 2.7), WHITE, true);
        // The players come last in the list, and their labels get the first choice of room.
        for &runner in game.runners.iter().rev() {
            self.draw_runner(canvas, framing, game, runner);
        }
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(blend: &Blend, canvas: &mut Canvas, area: Rect, color: Color) {
        blend.draw(canvas, area, color);
    }
}

impl SkylineView {
    fn celebrate(&mut self, at: Vec2, words: String, color: Color) {
        self.particles.burst(at, 2.0, 36, color);
        self.particles.add(Look::Ripple(2.4), at, Vec2::ZERO, color, 0.5);
        self.particles.add(Look::Words(words), at + vec2(0.0, 1.6), vec2(0.0, 3.0), color, 1.0);
    }

    fn draw_runner(&self, canvas: &mut Canvas, framing: &Framing, game: &Rooftops, runner: Entity) {
        let mut query = game.world.query_one::<(&Seat, &Body, &Motion, &Animation)>(runner);
        let (seat, body, motion, animation) = query.get().expect("it is a runner");
        let zoom = self.camera.zoom();
        let feet = body.feet - motion.displacement * (1.0 - framing.blend);
        let middle = self.camera.to_canvas(feet - Vec2::Y);
        let is_it = runner == game.it;
        let color = badge_color(seat.who.badge);
        let accent = if is_it { DANGER } else { color };

        if let Some(trail) = self.trails.get(seat.id as usize) {
            trail.draw_faded(canvas, &self.camera, 0.25, accent.faded(0.4));
        }
        let glow_radius = zoom * if is_it { 2.4 } else { 1.6 };
        let glow = accent.faded(if is_it { 0.5 } else { 0.18 });
        canvas.draw(Shape::halo(middle, Vec2::splat(glow_radius), glow));
        canvas.spare(middle - vec2(0.0, 0.4 * zoom), 0.4 * zoom);
        figures::runner(canvas, &animation.skeleton(), self.camera.to_canvas(feet), zoom, color);

        let words = match seat.who {
            Identity::PLAYER if is_it => "YOU ARE IT".into(),
            who if is_it => format!("{} IS IT", who.label),
            who => who.label.into(),
        };
        self.draw_label(canvas, framing.area, &words, feet - vec2(0.0, 2.4), accent, is_it);
    }

    /// Over something that is in view, and else at the edge, with an arrow towards it.
    fn draw_label(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        words: &str,
        over: Vec2,
        color: Color,
        is_solid: bool,
    ) {
        let style = Type::bold(17.0);
        let wanted = self.camera.to_canvas(over);
        let bottom = area.bottom().min(canvas.size.y - FOOTER);
        let top_left = vec2(area.x + 110.0, area.y + 70.0);
        let bottom_right = vec2(area.right() - 110.0, bottom - 30.0).max(area.point() + 110.0);
        let shown = wanted.clamp(top_left, bottom_right);
        let places = [0.0, -34.0, 34.0, 68.0, 102.0].map(|drop| shown + vec2(0.0, drop));

        canvas.layer = Layer::Labels;
        if let Some(place) = canvas.pill(words, &places, style, color, is_solid)
            && shown.x != wanted.x
        {
            let direction = Vec2::X * (wanted.x - shown.x).signum();
            let tip = place + direction * (canvas.measure(words, style) / 2.0 + 26.0);
            canvas.draw(Shape::dart(tip, direction, 8.0).fill(color));
        }
        canvas.layer = Layer::World;
    }
}
