//! Drawing the night: cones, moods and noises, and in X-ray what the guards believe.

pub mod figures;
mod rooms;

use super::body::{Body, Handle};
use super::guard::Guard;
use super::level::{HIDE, tile_of};
use super::rules::{GUARD, RADIUS};
use super::sim::{Ending, Night};
use crate::ai::sense::Alertness;
use crate::common::identity::Identity;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{
    AMBER, CYAN, DANGER, FOOD, GREEN, GROUND, ORANGE, VIOLET, WHITE, badge_color,
};
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing};
use crate::sim::{Agent, DT, Event, Happening, Sim, seconds, ticks};
use glam::{Vec2, vec2};
use rooms::Rooms;
use std::any::Any;

const RAYS: u32 = 36;

pub struct MuseumView {
    camera: Camera,
    particles: Particles,
    shake: bool,
}

fn night(sim: &dyn Sim) -> &Night {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Night")
}

fn mood(alertness: Alertness) -> (&'static str, Color) {
    [
        ("calm", AMBER),
        ("curious", WHITE.towards(AMBER, 0.4)),
        ("searching", ORANGE),
        ("alarmed", DANGER),
    ][alertness as usize]
}

impl MuseumView {
    pub fn new() -> Self {
        Self { camera: Camera::default(), particles: Particles::new(), shake: false }
    }

    fn place(&self, night: &Night, body: &Body, framing: &Framing) -> Vec2 {
        body.position
            - body.velocity * DT * if night.ending.is_some() { 0.0 } else { 1.0 - framing.blend }
    }

    fn color(guard: &Guard) -> Color {
        let alertness = guard.suspicion.alertness();
        if guard.is_porter && alertness == Alertness::Calm { GREEN } else { mood(alertness).1 }
    }

    fn cone(&self, night: &Night, guard: &Guard, framing: &Framing, canvas: &mut Canvas) {
        let (eyes, from, color) = (
            night.rules.eyes_of(guard.is_porter),
            self.place(night, &guard.body, framing),
            Self::color(guard),
        );
        let end = |n: u32| {
            let way =
                Vec2::from_angle(libm::acosf(eyes.cosine) * (2.0 * n as f32 / RAYS as f32 - 1.0))
                    .rotate(guard.body.facing);
            self.camera.to_canvas(from + way * eyes.reach(from, way, |tile| night.house.murk(tile)))
        };
        let (apex, ends): (_, Vec<_>) =
            (self.camera.to_canvas(from), (0..=RAYS).map(end).collect());
        for pair in ends.windows(2) {
            canvas.draw(Shape::triangle([apex, pair[0], pair[1]]).fill(color.faded(0.17)));
            canvas.draw(Shape::line(pair[0], pair[1], 1.4).fill(color.faded(0.6)));
        }
        [ends[0], ends[RAYS as usize]]
            .into_iter()
            .for_each(|end| canvas.draw(Shape::line(apex, end, 1.4).fill(color.faded(0.6))));
    }

    /// For a guard, where it thinks the thief is. For the thief, where guards look.
    fn heat(&self, night: &Night, subject: u32, rooms: &Rooms, canvas: &mut Canvas) {
        let plan = &night.house.plan;
        let value = |tile| match subject.checked_sub(1) {
            Some(guard) => night.staff.book_of(guard as usize).belief.chance(tile),
            None => night.thief.gazes[plan.index(tile)],
        };
        // A map that knows little must look faint.
        let most = plan.tiles().map(value).fold(if subject == 0 { 0.6 } else { 0.012 }, f32::max);
        for tile in plan.tiles().filter(|&it| value(it) > 0.002 * most) {
            canvas.draw(
                rooms.square(tile, 0.88, 3.0).fill(VIOLET.faded(0.8 * (value(tile) / most).sqrt())),
            );
        }
    }

    /// A ring grows from each noise. In X-ray, it runs through the very tiles that the sound reached.
    fn noises(&self, night: &Night, rooms: &Rooms, is_xray: bool, canvas: &mut Canvas) {
        let house = &night.house;
        for noise in &house.noises {
            let (age, reach) =
                (seconds(house.tick - noise.tick).min(1.0), noise.loudness * night.rules.hearing);
            let (sound, front) = (house.sound(noise, night.rules.hearing), reach * age.sqrt());
            canvas.draw(
                Shape::circle(
                    self.camera.to_canvas(noise.at),
                    age.sqrt() * 1.5 * self.camera.zoom(),
                )
                .stroke(2.0, WHITE.faded(0.6 - 0.6 * age)),
            );
            for (tile, cost) in
                house.plan.tiles().filter_map(|tile| Some((tile, sound.cost(tile)?)))
            {
                let strength = (1.0 - (cost - front).abs()).max(0.0) * (1.0 - age * age);
                if strength > 0.0 {
                    canvas.draw(
                        rooms
                            .square(tile, if is_xray { 0.4 } else { 0.2 }, 9.0)
                            .fill(WHITE.faded(0.55 * strength)),
                    );
                }
            }
        }
        for &(from, to, lands) in &house.coins {
            let left = seconds(lands.saturating_sub(house.tick)) * 2.0;
            canvas.draw(
                Shape::circle(
                    self.camera
                        .to_canvas(to.lerp(from, left) - vec2(0.0, 3.0 * left * (1.0 - left))),
                    5.0,
                )
                .fill(AMBER)
                .glow(10.0),
            );
        }
    }

    fn guard(&self, night: &Night, guard: &Guard, framing: &Framing, canvas: &mut Canvas) {
        let (at, radius) = (
            self.camera.to_canvas(self.place(night, &guard.body, framing)),
            (RADIUS + 0.08) * self.camera.zoom(),
        );
        let (alertness, color) = (guard.suspicion.alertness(), Self::color(guard));
        canvas.layer = Layer::World;
        figures::person(
            canvas,
            night.who(guard.body.id).unwrap_or(GUARD),
            at,
            guard.body.facing,
            radius,
            color,
        );
        if guard.suspicion.share() > 0.0 {
            canvas.draw(
                Shape::dashes(at, radius + 7.0, 1.0, guard.suspicion.share())
                    .facing(Vec2::NEG_Y)
                    .stroke(4.0, color),
            );
        }
        let is_open = framing.sight.is_some() && framing.subject == Some(guard.body.id);
        if is_open {
            canvas.brackets(at, radius + 13.0, WHITE);
        }
        let beat = guard.part(&night.staff.zones).and_then(|(zone, _)| {
            Some(&night.house.plan.zones[zone].timeline[night.staff.zones[zone].beat()?].does)
        });
        let words = match beat {
            _ if alertness > Alertness::Calm => {
                format!("{} {}", ["?", "??", "!"][alertness as usize - 1], mood(alertness).0)
            }
            Some(beat) => beat.clone(),
            None => return,
        };
        canvas.layer = Layer::Labels;
        let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (radius + 28.0)));
        canvas.pill(&words, &places, Type::bold(16.0), color, alertness > Alertness::Curious);
    }

    fn thief(&self, night: &Night, framing: &Framing, canvas: &mut Canvas) {
        let (body, house, who) =
            (&night.body, &night.house, night.who(0).unwrap_or(Identity::PLAYER));
        let (at, radius) = (
            self.camera.to_canvas(self.place(night, body, framing)),
            (RADIUS + 0.06) * self.camera.zoom(),
        );
        let (is_hidden, color) = (
            house.plan.letter(tile_of(body.position)) == HIDE && !night.is_seen,
            badge_color(who.badge),
        );
        (canvas.layer, canvas.opacity) = (Layer::World, if is_hidden { 0.55 } else { 1.0 });
        figures::person(canvas, who, at, body.facing, radius, color.towards(WHITE, 0.45));
        canvas.opacity = 1.0;
        if body.breath < 1.0 {
            let bar = crate::gfx::centred(at + vec2(0.0, radius + 9.0), vec2(34.0, 5.0));
            canvas.bar(bar, body.breath, if body.is_winded { DANGER } else { color });
        }
        if body.unlocking > 0.0 {
            canvas.draw(
                Shape::dashes(at, radius + 9.0, 1.0, body.unlocking.min(1.0))
                    .facing(Vec2::NEG_Y)
                    .stroke(5.0, color),
            );
        }
        let words = match body.handle(house).filter(|_| who == Identity::PLAYER) {
            _ if body.unlocking > 0.0 => "picking the lock",
            _ if is_hidden => "hidden",
            Some(Handle::Switch(_)) => "tap Run: lights",
            Some(Handle::Door(_)) => "tap Run: shut it",
            _ if house.tick < ticks(4.0) || framing.sight.is_some() => who.label,
            _ => return,
        };
        canvas.layer = Layer::Labels;
        canvas.pill(
            words,
            &[-1.0, 1.0].map(|side| at + vec2(0.0, side * (radius + 24.0))),
            Type::bold(16.0),
            color,
            false,
        );
    }

    fn captions(&self, night: &Night, framing: &Framing, canvas: &mut Canvas) {
        let (house, guards) = (&night.house, night.staff.guards.iter());
        let (word, color) =
            mood(guards.map(|it| it.suspicion.alertness()).max().unwrap_or(Alertness::Calm));
        let left = night.rules.round_ticks.saturating_sub(house.tick);
        let all = [
            ("GUARDS", word.to_owned(), color),
            ("JEWELS", format!("{}/{}", house.loot(), house.jewels.len()), CYAN),
            ("COINS", night.body.coins.to_string(), FOOD),
            ("LIVES", night.rules.lives.saturating_sub(night.catches).to_string(), FOOD),
            countdown("DAWN", left),
        ];
        canvas.layer = Layer::Interface;
        // Beside the X-ray there is less room, and its own strip has the clock.
        let shown = if framing.sight.is_some() { &all[..all.len() - 1] } else { &all };
        canvas.readouts(framing.corner(canvas), shown);
        if framing.sight.is_some() {
            let violet = if framing.subject == Some(0) {
                "where guards have been looking"
            } else {
                "where it thinks the thief is"
            };
            let corner = vec2(framing.area.x, framing.area.bottom() - 8.0);
            canvas.legend(
                &format!("Cones: what they see.   Dots: sound.   Violet: {violet}."),
                corner,
                framing.area.w,
            );
        }
        let (words, color) = match night.ending.map(|it| it.0) {
            Some(Ending::Escaped) => ("GOT AWAY", GREEN),
            Some(Ending::Caught) => ("CAUGHT", DANGER),
            Some(Ending::Morning) => ("MORNING", AMBER),
            None => return,
        };
        canvas.layer = Layer::Labels;
        let at = self.camera.to_canvas(house.plan.size.as_vec2() / 2.0);
        canvas.draw(Shape::halo(at, vec2(520.0, 150.0), GROUND));
        canvas.text(words, at, Type::bold(84.0).tracking(0.08).color(color).centred());
    }
}

impl AnyView for MuseumView {
    fn react(&mut self, _: &dyn Sim, events: &[Event]) {
        for event in events {
            let (color, reach, sparks) = match event.what {
                Happening::Collected if event.amount > 0.0 => (CYAN, 3.0, 50),
                Happening::Collected | Happening::Blocked => (AMBER, 1.0, 10),
                Happening::Hurt(_) => (DANGER, 3.0, 0),
                Happening::Caught { .. } => (DANGER, 4.0, 70),
                _ => continue,
            };
            let at = event.position.truncate();
            self.particles.burst(at, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.6);
            if event.amount > 1.0 {
                self.particles.add(
                    Look::Words(format!("+{}", event.amount)),
                    at,
                    vec2(0.0, -4.0),
                    color,
                    1.2,
                );
            }
            self.camera.shake(0.15 * reach * f32::from(self.shake && reach > 1.0));
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let size = night(sim).house.plan.size.as_vec2();
        let area = framing.under_captions(if framing.sight.is_some() { 30.0 } else { 4.0 });
        // Most of the outer wall need not show.
        let (mut centre, mut shown) = (size / 2.0, size - 1.6);
        let is_open = |it: &Agent| framing.sight.is_some() && framing.subject == Some(it.id);
        if let Some(bot) = sim.agents().into_iter().find(is_open) {
            // The X-ray leaves little width, so it fills the height, and pans with its bot.
            let width = shown.x.min(shown.y * area.w / area.h);
            let slack = (shown.x - width) / 2.0;
            (centre.x, shown.x) =
                (centre.x + (bot.position.x - centre.x).clamp(-slack, slack), width);
        }
        self.shake = framing.shake;
        self.camera.fit(centre, shown, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (night, is_xray) = (night(sim), framing.sight.is_some());
        let rooms = Rooms { house: &night.house, camera: &self.camera };
        if framing.has_captions() {
            self.captions(night, framing, canvas);
        }
        canvas.layer = Layer::World;
        rooms.floor(canvas);
        framing
            .subject
            .filter(|_| is_xray)
            .into_iter()
            .for_each(|subject| self.heat(night, subject, &rooms, canvas));
        night.staff.guards.iter().for_each(|guard| self.cone(night, guard, framing, canvas));
        rooms.walls(canvas);
        rooms.treasures(canvas);
        self.noises(night, &rooms, is_xray, canvas);
        self.thief(night, framing, canvas);
        night.staff.guards.iter().for_each(|guard| self.guard(night, guard, framing, canvas));
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
