//! Drawing Steering.

pub mod bodies;
mod captions;
mod plot;
mod scenery;
mod workings;

use super::brain::Brain;
use super::components::{Actor, Controls, Dash, Presence, PreviousPosition};
use super::field::SIZE;
use super::game::{HERO, Steering};
use super::roles::Role;
use crate::ai::steering::{Body, Facing};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, TEXT, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{DT, Event, Game, Happening, Round};
use glam::{Vec2, vec2};
use plot::Plot;

const TRAIL_SECONDS: f32 = 2.6;
/// A trail starts again after a longer jump than this, as when its mover wraps round an edge.
const TRAIL_MAX_STEP: f32 = 100.0;
/// When the camera moves in on a bot, it zooms this much, and may show this far past the edge.
const CLOSE_UP_ZOOM: f32 = 1.1;
const BEYOND_EDGE: f32 = 90.0;

#[derive(Default)]
pub struct FieldView {
    camera: Camera,
    particles: Particles,
    /// One for each id.
    trails: Vec<Trail>,
    plot: Plot,
    may_shake: bool,
}

/// What each part of the drawing needs.
struct Painter<'a> {
    game: &'a Steering,
    now: u32,
    camera: &'a Camera,
}

/// One mover's components, and where it is on the canvas.
struct Sprite<'a> {
    at: Vec2,
    actor: &'a Actor,
    body: &'a Body<Vec2>,
    facing: &'a Facing,
    controls: &'a Controls,
    dash: &'a Dash,
    presence: Presence,
    brain: &'a Brain,
}

type SpriteQuery<'a> = (
    &'a Actor,
    &'a Body<Vec2>,
    &'a PreviousPosition,
    &'a Facing,
    &'a Controls,
    &'a Dash,
    &'a Presence,
    &'a Brain,
);

impl View<Steering> for FieldView {
    fn react(&mut self, round: &Round<Steering>, events: &[Event]) {
        for event in events {
            self.show_event(&round.game, event);
        }
        self.particles.advance(DT);
        self.extend_trails(&round.game, round.clock.now);
        self.plot.record(&round.game, round.clock.now);
    }

    fn forget(&mut self) {
        *self = Self { camera: self.camera.clone(), ..Self::default() };
    }

    fn update(&mut self, round: &Round<Steering>, framing: &Framing, real: f32, _played: f32) {
        self.may_shake = framing.shake;
        let area = if framing.has_captions() { framing.under_captions(0.0) } else { framing.area };
        let mut zoom = (area.size() / SIZE).min_element();
        let mut centre = SIZE / 2.0;
        // The whole field fits, except that X-ray and previews move in on their bot.
        if (framing.sight.is_some() || framing.scores.is_none())
            && let Some(subject) = framing.subject
            && let Some(body) = round.game.component::<Body<Vec2>>(subject)
        {
            zoom = area.h / SIZE.y * CLOSE_UP_ZOOM;
            let margin = (area.size() / zoom / 2.0 - BEYOND_EDGE).min(SIZE / 2.0);
            centre = body.position.clamp(margin, SIZE - margin);
        }
        self.camera.follow(centre, area.size().min_element() / zoom / 2.0, area, real);
    }

    fn draw(&self, round: &Round<Steering>, framing: &Framing, canvas: &mut Canvas) {
        let painter = Painter { game: &round.game, now: round.clock.now, camera: &self.camera };
        canvas.layer = Layer::World;
        painter.draw_scenery(canvas);
        if framing.has_captions() {
            canvas.layer = Layer::Interface;
            if framing.sight.is_none() && framing.area.w >= canvas.size.x {
                let readouts_left = self.scoreboard(round, framing).left_edge(canvas, framing);
                painter.draw_caption(canvas, readouts_left);
            }
            let field = self.camera.rect_to_canvas(Vec2::ZERO, SIZE);
            self.plot.draw(canvas, field.intersect(framing.area).unwrap_or(framing.area));
        }

        for (actor, body, PreviousPosition(previous), facing, controls, dash, &presence, brain) in
            &mut round.game.world.query::<SpriteQuery>()
        {
            if presence.is_in_play(painter.now) {
                let at = self.camera.to_canvas(previous.lerp(body.position, framing.blend));
                let sprite = Sprite { at, actor, body, facing, controls, dash, presence, brain };
                self.draw_sprite(canvas, &painter, &sprite, framing);
            }
        }
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn scoreboard(&self, round: &Round<Steering>, framing: &Framing) -> Scoreboard {
        let game = &round.game;
        let mut readouts = Vec::new();
        // With the whole screen to itself, the arcade has a player's own score at the top left.
        if framing.area.x > 0.0 || game.stage.players == 0 {
            readouts.push(Readout::new("POINTS", game.points.heroes, TEXT));
        }
        if game.stage.exhibit.is_tag() {
            readouts.push(Readout::new("HUNTERS' POINTS", game.points.hunters, AMBER));
        }
        readouts.push(Readout::countdown("TIME", round.clock.ticks_left()));
        Scoreboard::of(readouts)
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}

impl FieldView {
    fn show_event(&mut self, game: &Steering, event: &Event) {
        let at = event.position.truncate();
        let color = game.who(event.agent).map_or(WHITE, |who| badge_color(who.badge));
        let is_small = event.what == Happening::Collected;
        let radius = if is_small { 36.0 } else { 90.0 };
        self.particles.burst(at, radius, if is_small { 10 } else { 36 }, color);
        self.particles.add(Look::Ripple(radius), at, Vec2::ZERO, color, 0.6);
        if event.amount > 0.0 {
            let points = Look::Words(format!("+{}", event.amount));
            self.particles.add(points, at, vec2(0.0, -170.0), color, 0.9);
        }
        if self.may_shake && matches!(event.what, Happening::Caught { .. }) {
            self.camera.shake(if event.agent == HERO { 0.4 } else { 0.9 });
        }
    }

    fn extend_trails(&mut self, game: &Steering, now: u32) {
        self.trails.resize_with(game.movers.len(), Trail::default);
        for (actor, &PreviousPosition(previous), presence) in
            &mut game.world.query::<(&Actor, &PreviousPosition, &Presence)>()
        {
            let trail = &mut self.trails[actor.id as usize];
            trail.fade(DT / TRAIL_SECONDS);
            if now.is_multiple_of(2) && presence.from < now {
                trail.extend_or_restart(previous, TRAIL_MAX_STEP);
            }
        }
    }

    fn draw_sprite(
        &self,
        canvas: &mut Canvas,
        painter: &Painter,
        sprite: &Sprite,
        framing: &Framing,
    ) {
        let stage = &painter.game.stage;
        let actor = sprite.actor;
        canvas.layer = Layer::World;
        if let Some(trail) = self.trails.get(actor.id as usize) {
            trail.draw_faded(
                canvas,
                &self.camera,
                7.0,
                badge_color(actor.identity(stage.players).badge),
            );
        }

        // X-ray shows one bot's workings, the gallery shows every bot's, and Tag only the hunters' aims.
        if framing.sight.is_some() {
            if framing.subject == Some(actor.id) {
                painter.draw_workings(canvas, sprite, true);
            }
        } else if stage.exhibit.is_tag() {
            if actor.role.is_hunter() {
                painter.draw_aim(canvas, sprite);
            }
        } else if actor.role != Role::Hero {
            painter.draw_workings(canvas, sprite, false);
        }
        painter.draw_mover(canvas, sprite);
    }
}
