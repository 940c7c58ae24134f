//! Drawing the town as one survivor has it: bright where it looks, and dim elsewhere.

mod belief;
mod bodies;
pub mod figures;
mod panels;
mod streets;

use super::contestant::{Contestant, Mind};
use super::life::Life;
use super::sim::Survival;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, DANGER, REWARD, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing};
use crate::sim::{AgentId, DT, Event, Happening, Sim, seconds};
use crate::survivor::{Area, ItemKind, Senses};
use glam::{Vec2, vec2};
use std::any::Any;

/// The opacity of what is true, but out of the survivor's sight: in play, and in X-ray.
const DIM: [f32; 2] = [0.75, 0.4];
const RAYS: u32 = 120;
const FLASH_TICKS: u32 = 8;

pub struct TownView {
    camera: Camera,
    particles: Particles,
    trail: Trail,
    /// Whose town is on show.
    shown: AgentId,
    shake: bool,
    /// Fades from 1 after a bite.
    pain: f32,
    side: f32,
}

/// What one frame is drawn from.
struct Picture<'a> {
    game: &'a Survival,
    own: &'a Contestant,
    senses: Senses,
    camera: &'a Camera,
    framing: &'a Framing,
    color: Color,
}

fn game(sim: &dyn Sim) -> &Survival {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Survival")
}

impl TownView {
    pub fn new() -> Self {
        let (camera, trail) = (Camera::default(), Trail::default());
        Self {
            camera,
            particles: Particles::new(),
            trail,
            shown: 0,
            shake: false,
            pain: 0.0,
            side: 1.0,
        }
    }

    fn words(&mut self, words: String, at: Vec2, color: Color) {
        // By turns to the left and the right, since a hit and a kill come close together.
        self.side = -self.side;
        self.particles.add(
            Look::Words(words),
            at + vec2(1.2 * self.side, -1.0),
            vec2(0.0, -7.0),
            color,
            1.0,
        );
    }
}

impl Picture<'_> {
    fn life(&self) -> &Life {
        &self.own.life
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.camera.to_canvas(at)
    }

    fn rect(&self, area: Area) -> Rect {
        self.camera.rect_to_canvas(area.min, area.max)
    }

    /// Where something that is moving was, at the moment of the picture.
    fn blended(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        let is_moving = self.life().fate.is_none();
        position - velocity * DT * (1.0 - self.framing.blend) * f32::from(is_moving)
    }

    /// The view cone, cut by the same casts that decide what is seen.
    fn cone(&self, canvas: &mut Canvas) {
        let (life, rules) = (self.life(), &self.game.rules);
        let from = self.blended(life.position, life.velocity);
        let end = |ray: u32| {
            let way = Vec2::from_angle(rules.view_angle * (ray as f32 / RAYS as f32 - 0.5))
                .rotate(life.facing);
            self.place(from + way * self.game.town.cast(from, way, rules.view_range))
        };
        let (eye, rim) = (self.place(from), (0..=RAYS).map(end).collect::<Vec<_>>());
        for pair in rim.windows(2) {
            canvas.draw(Shape::triangle([eye, pair[0], pair[1]]).fill(self.color.faded(0.2)));
        }
        for pair in [&[eye][..], &rim, &[eye]].concat().windows(2) {
            canvas.draw(Shape::line(pair[0], pair[1], 1.6).fill(self.color.faded(0.6)));
        }
    }

    fn purges(&self, canvas: &mut Canvas) {
        for purge in &self.life().purges {
            let (at, radius) = (self.place(purge.centre), purge.radius * self.camera.zoom());
            let left = purge.at_tick - self.life().tick;
            let share = left as f32 / super::rules::WARNING_TICKS as f32;
            canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.2 - 0.13 * share)));
            canvas.draw(Shape::dashes(at, radius, radius / 4.0, 0.6).stroke(3.0, DANGER));
            canvas
                .draw(Shape::dashes(at, radius - 14.0, 1.0, share).stroke(5.0, DANGER.faded(0.8)));
            canvas.layer = Layer::Labels;
            let inward =
                at + (self.place(self.life().position) - at).clamp_length_max(radius - 90.0);
            let words = format!("PURGE IN {:.0}", seconds(left).ceil());
            canvas.pill(
                &words,
                &[at.lerp(inward, 0.5), at, inward],
                Type::bold(20.0),
                DANGER,
                true,
            );
            canvas.layer = Layer::World;
        }
    }

    fn things(&self, canvas: &mut Canvas) {
        let (life, zoom, time) = (self.life(), self.camera.zoom(), seconds(self.life().tick));
        let dim = DIM[usize::from(self.framing.sight.is_some())];
        for loot in life.items.iter().map(|lying| lying.loot) {
            let (at, kind, is_seen) =
                (self.place(loot.position), loot.item.kind, self.senses.items.contains(&loot));
            canvas.opacity = if is_seen { 1.0 } else { 1.3 * dim };
            if kind != ItemKind::Garbage {
                canvas.draw(Shape::halo(
                    at,
                    Vec2::splat(1.6 * zoom),
                    bodies::item_color(kind).faded(0.25),
                ));
            }
            bodies::item(canvas, kind, at, 0.85 * zoom, bodies::item_color(kind));
        }
        for zombie in &life.horde {
            let (body, is_hunting) = (&zombie.body, life.tick < zombie.hunts_until);
            let at = self.place(self.blended(body.position, body.velocity));
            canvas.opacity = if self.senses.zombies.contains(body) { 1.0 } else { dim };
            let phase = time * if is_hunting { 9.0 } else { 3.0 } + body.id as f32;
            let menace = DANGER.faded(if is_hunting { 0.45 } else { 0.15 });
            canvas.draw(Shape::halo(at, Vec2::splat(2.6 * zoom), menace));
            bodies::zombie(canvas, body.breed, at, zombie.heading, 1.3 * body.radius * zoom, phase);
            let whole = super::rules::build(body.breed).health;
            if body.health < whole {
                let bar = Rect::new(at.x - 16.0, at.y - body.radius * zoom - 14.0, 32.0, 4.0);
                canvas.bar(bar, body.health as f32 / whole as f32, DANGER);
            }
        }
        canvas.opacity = 1.0;
    }

    /// A dart beside the survivor for each zombie that is coming for it.
    fn warnings(&self, canvas: &mut Canvas) {
        let (life, zoom) = (self.life(), self.camera.zoom());
        let at = self.place(self.blended(life.position, life.velocity));
        for zombie in life.horde.iter().filter(|it| life.tick < it.hunts_until) {
            let offset = zombie.body.position - life.position;
            let (way, far) = (offset.normalize_or_zero(), offset.length());
            if far > 4.0 && self.framing.sight.is_none() && life.fate.is_none() {
                let size = (0.9 - far / 40.0).max(0.35) * zoom;
                canvas.draw(Shape::dart(at + way * 2.4 * zoom, way, size).fill(DANGER));
            }
        }
    }

    fn survivors(&self, canvas: &mut Canvas) {
        for contestant in self.game.contestants.iter().rev() {
            let (life, who) = (&contestant.life, contestant.who());
            let (at, is_ghost) =
                (self.place(self.blended(life.position, life.velocity)), life.id != self.life().id);
            let (color, radius) = (badge_color(who.badge), 0.78 * self.camera.zoom());
            canvas.opacity = if is_ghost { 0.45 } else { 1.0 };
            if let Some((tick, end)) =
                life.last_shot.filter(|shot| life.tick < shot.0 + FLASH_TICKS && !is_ghost)
            {
                let left = 1.0 - (life.tick - tick) as f32 / FLASH_TICKS as f32;
                canvas.draw(
                    Shape::line(at, self.place(end), 1.0 + 4.0 * left).fill(WHITE.faded(left)),
                );
                canvas.draw(Shape::halo(
                    at + life.facing * radius * 2.0,
                    Vec2::splat(60.0 * left),
                    AMBER,
                ));
            }
            if life.fate.is_some() {
                canvas.icon(crate::gfx::icons::Icon::Cross, at, radius, color);
            } else {
                let is_armed =
                    life.inventory.iter().flatten().any(|item| item.kind == ItemKind::Gun);
                bodies::survivor(canvas, who, at, life.facing, radius, is_armed);
            }
            if is_ghost {
                canvas.layer = Layer::Labels;
                let (words, lift) = (format!("{} ghost", who.label), vec2(0.0, radius + 22.0));
                canvas.opacity = 0.8;
                canvas.pill(&words, &[at - lift, at + lift], Type::regular(17.0), color, false);
            }
            (canvas.layer, canvas.opacity) = (Layer::World, 1.0);
        }
    }
}

impl AnyView for TownView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let own = &game(sim).contestants[self.shown as usize];
        let (life, color) = (&own.life, badge_color(own.who().badge));
        let is_own = |event: &&Event| {
            event.agent == life.id || event.what == Happening::Caught { victim: life.id, out: true }
        };
        for event in events.iter().filter(is_own) {
            let at = event.position.truncate();
            let (reach, sparks, color, jolt) = match event.what {
                Happening::Caught { victim, .. } if victim == life.id => (5.0, 70, color, 1.0),
                Happening::Caught { out: true, .. } => (2.6, 30, DANGER, 0.4),
                Happening::Caught { .. } => (1.2, 10, DANGER, 0.25),
                Happening::Hurt(_) => (1.6, 14, DANGER, 0.7),
                Happening::Launched => (event.amount, 160, DANGER, 0.8),
                _ => (1.2, 6, WHITE, 0.0),
            };
            self.particles.burst(at, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.5);
            self.camera.shake(jolt * f32::from(self.shake));
            match event.what {
                Happening::Hurt(_) => self.pain = 1.0,
                Happening::Launched => {
                    self.particles.add(Look::Flash(reach * 1.4), at, Vec2::ZERO, DANGER, 0.6)
                }
                _ if event.amount != 0.0 => self.words(format!("{:+}", event.amount), at, WHITE),
                _ => {}
            }
        }
        if let Some((_, item)) =
            life.last_used.filter(|used| used.0 + 1 == sim.tick() && used.1.kind != ItemKind::Gun)
        {
            let what = if item.kind == ItemKind::Food { "energy" } else { "health" };
            self.words(format!("+{} {what}", item.strength), life.position - Vec2::Y, REWARD);
        }
        self.particles.advance(DT);
        self.pain = (self.pain - 2.0 * DT).max(0.0);
        self.trail.fade(DT / 1.5);
        if life.tick.is_multiple_of(4) {
            self.trail.extend_or_restart(life.position - life.velocity * DT, 3.0);
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trail, self.pain) = (Particles::new(), Trail::default(), 0.0);
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        let game = game(sim);
        let shown =
            framing.subject.filter(|&id| (id as usize) < game.contestants.len()).unwrap_or(0);
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.forget();
        }
        let (life, mut area) = (&game.contestants[shown as usize].life, framing.area);
        if framing.sight.is_some() {
            (area.y, area.h) = (area.y + 60.0, area.h - 60.0 - panels::BAG_HEIGHT);
        }
        self.shake = framing.shake;
        let radius =
            game.rules.view_range.max(12.0) * if framing.sight.is_some() { 0.92 } else { 1.15 };
        self.camera.follow(life.position + life.velocity * 0.25, radius, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let game = game(sim);
        let own = &game.contestants[self.shown as usize];
        let (senses, color) =
            (own.life.senses(&game.town, &game.rules), badge_color(own.who().badge));
        let picture = Picture { game, own, senses, camera: &self.camera, framing, color };
        let bot = match &own.mind {
            Mind::Bot(_, bot) if framing.sight.is_some() => Some(bot),
            _ => None,
        };
        // The panels go first, to keep the world's labels out from under them.
        canvas.layer = Layer::Interface;
        if framing.has_captions() {
            picture.panels(canvas);
        }
        bot.iter().for_each(|bot| picture.belief_beside_truth(canvas, bot));
        canvas.layer = Layer::World;
        picture.streets(canvas);
        if framing.sight.is_some() {
            canvas.scrim(0.6);
        }
        picture.cone(canvas);
        picture.buildings(canvas);
        picture.purges(canvas);
        self.trail.draw_faded(canvas, &self.camera, 0.6, color.faded(0.4));
        picture.things(canvas);
        picture.survivors(canvas);
        picture.warnings(canvas);
        bot.iter().for_each(|bot| picture.memories(canvas, bot));
        self.particles.draw(canvas, &self.camera);
        let (hurt, edge) = (DANGER.faded(0.3 * self.pain), Rect { w: 260.0, ..canvas.bounds() });
        canvas.draw(Shape::gradient(edge, Vec2::X, hurt, hurt.faded(0.0)));
        canvas.draw(Shape::gradient(
            Rect { x: canvas.size.x - edge.w, ..edge },
            Vec2::X,
            hurt.faded(0.0),
            hurt,
        ));
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
