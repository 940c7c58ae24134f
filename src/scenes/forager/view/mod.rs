//! Drawing the race: a half of the screen for each creature, or in X-ray all of it for one.

mod field;
pub mod figures;
mod grass;
pub mod guide;
mod panels;
mod race;

use super::components::Body;
use super::field::MOST_CREATURES;
use super::field::{Creature, FIELD_SIZE};
use super::game::Forager;
use super::systems::motion::CREATURE_STRIDE;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{DANGER, GROUND, MARGIN, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::Game;
use crate::sim::{AgentId, DT, Event, Happening, Round};
use field::Picture;
use glam::{Vec2, vec2};

/// A trail gains a point once in this many ticks, and each point lasts this long.
const TRAIL_TICKS: u32 = 4;
const TRAIL_SECONDS: f32 = 7.0;
/// A creature that has gone this far since its trail's last point has been born again.
const TRAIL_GAP: f32 = 30.0;
/// The cameras do not shake when the game runs this many times as fast as the wall clock.
const STEADY_SPEED: f32 = 2.0;
/// Above this speed creatures flash by, and are easier to follow on the whole field.
const OVERVIEW_SPEED: f32 = 6.0;
/// In X-ray, the room on the canvas that is left above the picture.
const XRAY_TOP: f32 = 50.0;

#[derive(Default)]
pub struct ForagerView {
    /// With none, it is the learner.
    subject: Option<AgentId>,
    subject_camera: Camera,
    /// It is on the other creature, for the right half of a split screen.
    other_camera: Camera,
    can_shake: bool,
    particles: Particles,
    /// In order of id.
    trails: [Trail; MOST_CREATURES],
}

/// The learner and one rival, as the screen has them.
struct Pair<'a> {
    subject: Creature<'a>,
    other: Creature<'a>,
}

/// What an event looks like.
struct Burst {
    reach: f32,
    sparks: u32,
    color: Color,
    shake: f32,
}

impl Burst {
    fn of(what: Happening, own_color: Color) -> Self {
        match what {
            Happening::Collected => Self { reach: 34.0, sparks: 10, color: own_color, shake: 0.0 },
            Happening::Hurt(_) => Self { reach: 50.0, sparks: 20, color: DANGER, shake: 0.6 },
            _ => Self { reach: 130.0, sparks: 60, color: own_color, shake: 0.8 },
        }
    }
}

fn is_split(framing: &Framing) -> bool {
    framing.scores.is_some() && framing.sight.is_none()
}

/// Where a creature is between two ticks.
fn blended_position(body: Body, framing: &Framing) -> Vec2 {
    body.position - body.heading * CREATURE_STRIDE * (1.0 - framing.blend)
}

/// What a camera is to show: a circle in the field.
struct Shot {
    centre: Vec2,
    radius: f32,
}

impl Shot {
    fn of(body: Body, framing: &Framing, is_overview: bool) -> Self {
        let position = blended_position(body, framing);
        if is_overview {
            let share = if is_split(framing) { 0.83 } else { 0.62 };
            Self { centre: FIELD_SIZE / 2.0, radius: FIELD_SIZE.y * share }
        } else if framing.sight.is_some() {
            Self { centre: position + body.heading * 100.0, radius: 195.0 }
        } else {
            Self { centre: position + body.heading * 60.0, radius: 270.0 }
        }
    }
}

impl ForagerView {
    fn pair<'a>(&self, game: &'a Forager) -> Pair<'a> {
        let field = &game.field;
        let learner = field.creature(field.learner);
        match field.creatures().skip(1).find(|rival| Some(rival.seat.id) == self.subject) {
            Some(rival) => Pair { subject: rival, other: learner },
            None => Pair { subject: learner, other: field.creature(field.rivals[0]) },
        }
    }

    fn show_event(&mut self, game: &Forager, event: &Event) {
        let is_subjects = event.agent == self.pair(game).subject.seat.id;
        let Some(who) = game.who(event.agent) else { return };
        let burst = Burst::of(event.what, badge_color(who.badge));
        let at = event.position.truncate();
        self.particles.burst(at, burst.reach, burst.sparks, burst.color);
        self.particles.add(Look::Ripple(burst.reach), at, Vec2::ZERO, burst.color, 0.5);
        if self.can_shake {
            let camera =
                if is_subjects { &mut self.subject_camera } else { &mut self.other_camera };
            camera.shake(burst.shake);
        }
    }

    fn draw_field(
        &self,
        round: &Round<Forager>,
        framing: &Framing,
        camera: &Camera,
        followed: AgentId,
        canvas: &mut Canvas,
    ) {
        let field = &round.game.field;
        let creatures: Vec<Creature> = field.creatures().collect();
        let picture = Picture {
            world: &field.world,
            creatures: &creatures,
            followed: &creatures[followed as usize],
            now: round.clock.now,
            camera,
            framing,
        };
        picture.draw(canvas, &self.trails);
        self.particles.draw(canvas, camera);
    }
}

impl View<Forager> for ForagerView {
    fn react(&mut self, round: &Round<Forager>, events: &[Event]) {
        for event in events {
            self.show_event(&round.game, event);
        }
        self.particles.advance(DT);
        if round.clock.now.is_multiple_of(TRAIL_TICKS) {
            for (trail, creature) in self.trails.iter_mut().zip(round.game.field.creatures()) {
                trail.fade(TRAIL_TICKS as f32 * DT / TRAIL_SECONDS);
                trail.extend_or_restart(creature.body.position, TRAIL_GAP);
            }
        }
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
        self.trails = Default::default();
    }

    fn update(&mut self, round: &Round<Forager>, framing: &Framing, real: f32, played: f32) {
        self.subject = framing.subject;
        self.can_shake = framing.shake && played < STEADY_SPEED * real;

        let mut area = framing.area;
        if framing.sight.is_some() {
            area.y += XRAY_TOP;
            area.h = area.h - XRAY_TOP - panels::STRIP_HEIGHT;
        } else if is_split(framing) {
            area.w /= 2.0;
        }

        let Pair { subject, other } = self.pair(&round.game);
        let is_overview = played > OVERVIEW_SPEED * real;
        let shot = Shot::of(subject.body, framing, is_overview);
        self.subject_camera.follow(shot.centre, shot.radius, area, real);
        let shot = Shot::of(other.body, framing, is_overview);
        self.other_camera.follow(shot.centre, shot.radius, Rect { x: 0.0, ..area }, real);
    }

    fn draw(&self, round: &Round<Forager>, framing: &Framing, canvas: &mut Canvas) {
        let pair = self.pair(&round.game);
        // The panels go first, so that the field's labels keep off them.
        canvas.layer = Layer::Interface;
        if framing.has_captions() {
            panels::draw(canvas, &round.game.field, &pair, framing);
        }

        let draw_subject = |canvas: &mut Canvas| {
            self.draw_field(round, framing, &self.subject_camera, pair.subject.seat.id, canvas);
        };
        let draw_other = |canvas: &mut Canvas| {
            self.draw_field(round, framing, &self.other_camera, pair.other.seat.id, canvas);
        };
        if is_split(framing) {
            // The subject's half starts at the canvas's corner, so the pointer needs no translating.
            let whole = canvas.bounds();
            let left = Rect { w: framing.area.center().x, ..whole };
            let right = Rect { x: left.w, w: whole.w - left.w, ..whole };
            canvas.pane(left, left.size(), draw_subject);
            canvas.pane(right, right.size(), draw_other);
        } else {
            draw_subject(canvas);
        }

        if framing.has_captions() {
            shade_behind_scoreboard(canvas, framing);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.subject_camera)
    }

    /// Outside X-ray, the two creatures' scores are on the board between their halves.
    fn scoreboard(&self, round: &Round<Forager>, framing: &Framing) -> Scoreboard {
        let score = |label: &str, creature: &Creature| {
            Readout::new(label, creature.meals.score(), badge_color(creature.seat.who.badge))
        };
        let mut readouts = Vec::new();
        if framing.sight.is_some() {
            for creature in round.game.field.creatures() {
                readouts.push(score(creature.seat.who.label, &creature));
            }
        } else if let Some(twin) = &round.game.twin {
            readouts.push(score("UNTAUGHT TWIN", &twin.field.creature(twin.field.learner)));
        }
        readouts.push(Readout::countdown("TIME", round.clock.ticks_left()));
        Scoreboard::of(readouts)
    }
}

/// On this layer, it is over the field and under the scoreboard.
fn shade_behind_scoreboard(canvas: &mut Canvas, framing: &Framing) {
    let centre = vec2(framing.corner(canvas).x - 100.0, MARGIN + 30.0);
    canvas.layer = Layer::Labels;
    canvas.draw(Shape::halo(centre, vec2(320.0, 150.0), GROUND));
    canvas.layer = Layer::World;
}
