//! All in the town that changes: the view cone, purge zones, items, zombies and survivors.

use super::frame::Frame;
use super::{UNSEEN_OPACITY, UNSEEN_OPACITY_IN_XRAY, bodies};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, DANGER, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type};
use crate::scenes::zombies::brain::ItemKind;
use crate::scenes::zombies::components::{Bag, Facing};
use crate::scenes::zombies::contestant::Contestant;
use crate::scenes::zombies::life::ZombieReport;
use crate::scenes::zombies::params::PURGE_WARNING_TICKS;
use crate::sim::seconds;
use glam::{Vec2, vec2};

const CONE_RAYS: u32 = 120;
const MUZZLE_FLASH_TICKS: u32 = 8;
/// A survivor is drawn larger than it is, so that its badge can be read.
const SURVIVOR_METRES: f32 = 0.78;
/// A zombie as near as this needs no dart to point it out.
const OBVIOUS_METRES: f32 = 4.0;

impl Frame<'_> {
    /// The view cone is cut by the same raycasts that decide what is seen.
    pub(super) fn draw_view_cone(&self, canvas: &mut Canvas) {
        let senses = &self.senses;
        let from = self.blended_survivor(self.life);
        let eye = self.place(from);
        let mut rim = Vec::new();
        for ray in 0..=CONE_RAYS {
            let turn = senses.view_angle * (ray as f32 / CONE_RAYS as f32 - 0.5);
            let direction = Vec2::from_angle(turn).rotate(senses.facing);
            let distance = self.game.town.raycast(from, direction, senses.view_range);
            rim.push(self.place(from + direction * distance));
        }
        for pair in rim.windows(2) {
            canvas.draw(Shape::triangle([eye, pair[0], pair[1]]).fill(self.color.faded(0.2)));
        }
        let outline = [&[eye][..], &rim, &[eye]].concat();
        for pair in outline.windows(2) {
            canvas.draw(Shape::line(pair[0], pair[1], 1.6).fill(self.color.faded(0.6)));
        }
    }

    pub(super) fn draw_purges(&self, canvas: &mut Canvas) {
        for purge in &self.purges {
            let at = self.place(purge.centre);
            let radius = purge.radius * self.camera.zoom();
            let ticks_left = purge.at_tick - self.life.tick;
            let share_left = ticks_left as f32 / PURGE_WARNING_TICKS as f32;
            canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.2 - 0.13 * share_left)));
            canvas.draw(Shape::dashes(at, radius, radius / 4.0, 0.6).stroke(3.0, DANGER));
            let countdown = Shape::dashes(at, radius - 14.0, 1.0, share_left);
            canvas.draw(countdown.stroke(5.0, DANGER.faded(0.8)));

            // The label leans towards the survivor, since the middle of a large zone may be off the screen.
            let near_rim =
                at + (self.place(self.senses.position) - at).clamp_length_max(radius - 90.0);
            let places = [at.lerp(near_rim, 0.5), at, near_rim];
            let words = format!("PURGE IN {:.0}", seconds(ticks_left).ceil());
            canvas.layer = Layer::Labels;
            canvas.pill(&words, &places, Type::bold(20.0), DANGER, true);
            canvas.layer = Layer::World;
        }
    }

    fn unseen_opacity(&self) -> f32 {
        if self.is_xray() { UNSEEN_OPACITY_IN_XRAY } else { UNSEEN_OPACITY }
    }

    pub(super) fn draw_items(&self, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        for loot in &self.loot {
            let at = self.place(loot.position);
            let kind = loot.item.kind;
            let color = bodies::item_color(kind);
            let is_seen = self.senses.items.contains(loot);
            canvas.opacity = if is_seen { 1.0 } else { 1.3 * self.unseen_opacity() };
            if kind != ItemKind::Garbage {
                canvas.draw(Shape::halo(at, Vec2::splat(1.6 * zoom), color.faded(0.25)));
            }
            bodies::item(canvas, kind, at, 0.85 * zoom, color);
        }
        canvas.opacity = 1.0;
    }

    pub(super) fn draw_zombies(&self, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        for ZombieReport { zombie, heading, hunt, .. } in &self.zombies {
            let at = self.place(self.blended(zombie.position, zombie.velocity));
            let is_seen = self.senses.zombies.contains(zombie);
            canvas.opacity = if is_seen { 1.0 } else { self.unseen_opacity() };

            let is_hunting = hunt.is_on(self.life.tick);
            let menace = if is_hunting { 0.45 } else { 0.15 };
            let swing_rate = if is_hunting { 9.0 } else { 3.0 };
            let phase = seconds(self.life.tick) * swing_rate + zombie.id as f32;
            canvas.draw(Shape::halo(at, Vec2::splat(2.6 * zoom), DANGER.faded(menace)));
            bodies::zombie(canvas, zombie.breed, at, *heading, 1.3 * zombie.radius * zoom, phase);

            let full_health = zombie.breed.stats().health;
            if zombie.health < full_health {
                let bar = Rect::new(at.x - 16.0, at.y - zombie.radius * zoom - 14.0, 32.0, 4.0);
                canvas.bar(bar, zombie.health as f32 / full_health as f32, DANGER);
            }
        }
        canvas.opacity = 1.0;
    }

    /// Draws a dart beside the survivor for each zombie that is coming for it.
    pub(super) fn draw_warnings(&self, canvas: &mut Canvas) {
        if self.is_xray() || self.life.fate.is_some() {
            return;
        }
        let zoom = self.camera.zoom();
        let at = self.place(self.blended_survivor(self.life));
        for ZombieReport { zombie, hunt, .. } in &self.zombies {
            let offset = zombie.position - self.senses.position;
            if hunt.is_on(self.life.tick) && offset.length() > OBVIOUS_METRES {
                let direction = offset.normalize_or_zero();
                let size = (0.9 - offset.length() / 40.0).max(0.35) * zoom;
                canvas.draw(Shape::dart(at + direction * 2.4 * zoom, direction, size).fill(DANGER));
            }
        }
    }

    pub(super) fn draw_survivors(&self, canvas: &mut Canvas) {
        // The hero comes last, and so on top.
        for contestant in self.game.contestants.iter().rev() {
            let at = self.place(self.blended_survivor(&contestant.life));
            if contestant.life.id == self.life.id {
                self.draw_last_shot(canvas, at);
                self.draw_survivor(canvas, contestant, at);
            } else {
                self.draw_ghost(canvas, contestant, at);
            }
        }
    }

    fn survivor_radius(&self) -> f32 {
        SURVIVOR_METRES * self.camera.zoom()
    }

    fn draw_survivor(&self, canvas: &mut Canvas, contestant: &Contestant, at: Vec2) {
        let life = &contestant.life;
        let who = contestant.who();
        if life.fate.is_some() {
            canvas.icon(Icon::Cross, at, self.survivor_radius(), badge_color(who.badge));
            return;
        }
        let slots = life.survivor::<Bag>().slots;
        let is_armed = slots.iter().flatten().any(|item| item.kind == ItemKind::Gun);
        let facing = life.survivor::<Facing>().direction;
        bodies::survivor(canvas, who, at, facing, self.survivor_radius(), is_armed);
    }

    fn draw_ghost(&self, canvas: &mut Canvas, ghost: &Contestant, at: Vec2) {
        canvas.opacity = 0.45;
        self.draw_survivor(canvas, ghost, at);

        let who = ghost.who();
        let words = format!("{} ghost", who.label);
        let lift = vec2(0.0, self.survivor_radius() + 22.0);
        canvas.layer = Layer::Labels;
        canvas.opacity = 0.8;
        canvas.pill(
            &words,
            &[at - lift, at + lift],
            Type::regular(17.0),
            badge_color(who.badge),
            false,
        );
        canvas.layer = Layer::World;
        canvas.opacity = 1.0;
    }

    fn draw_last_shot(&self, canvas: &mut Canvas, at: Vec2) {
        let Some(shot) = self.life.last_shot else { return };
        let age = self.life.tick - shot.tick;
        if age < MUZZLE_FLASH_TICKS {
            let strength = 1.0 - age as f32 / MUZZLE_FLASH_TICKS as f32;
            let tracer = Shape::line(at, self.place(shot.end), 1.0 + 4.0 * strength);
            canvas.draw(tracer.fill(WHITE.faded(strength)));
            let muzzle = at + self.senses.facing * self.survivor_radius() * 2.0;
            canvas.draw(Shape::halo(muzzle, Vec2::splat(60.0 * strength), AMBER));
        }
    }
}
