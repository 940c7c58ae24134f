//! The bot's own memory, drawn over the truth and beside it. Only the picture compares the two.

use super::bodies;
use super::frame::Frame;
use super::panels::Minimap;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{DANGER, FOOD, GROUND, IDLE, MUTED};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::zombies::brain::bot::Bot;
use crate::scenes::zombies::brain::bot::memory::SQUARE_METRES;
use crate::scenes::zombies::brain::{Breed, ItemKind, Loot, Zombie};
use crate::scenes::zombies::town::Area;
use crate::sim::seconds;
use glam::{Vec2, vec2};

/// A memory of an item or a search has faded as far as it will after this long.
const STALE_SECONDS: f32 = 180.0;
/// A zombie that is farther than this from where it is believed to be is not there.
const ASTRAY_METRES: f32 = 3.0;
/// A thing that has been out of sight for no longer than this is not yet drawn as a memory.
const BLINK_TICKS: u32 = 30;
/// Of memories within this of each other, only one is named.
const LABEL_GAP_METRES: f32 = 8.0;
const PANEL_SIZE: Vec2 = vec2(408.0, 208.0);

/// A zombie or an item that the bot remembers.
struct Recollection {
    position: Vec2,
    seen_at: u32,
    name: &'static str,
    color: Color,
    /// It fades from 1.
    strength: f32,
    is_wrong: bool,
}

impl Frame<'_> {
    fn seconds_since(&self, tick: u32) -> f32 {
        seconds(self.life.tick - tick)
    }

    fn freshness(&self, tick: u32) -> f32 {
        (1.0 - self.seconds_since(tick) / STALE_SECONDS).max(0.3)
    }

    fn has_gone(&self, believed: &Loot) -> bool {
        let is_carried = self.senses.inventory.contains(&Some(believed.item));
        !is_carried && !self.loot.contains(believed)
    }

    fn is_astray(&self, believed: &Zombie) -> bool {
        let real = self.zombies.iter().find(|report| report.zombie.id == believed.id);
        real.is_none_or(|real| real.zombie.position.distance(believed.position) >= ASTRAY_METRES)
    }

    /// What the bot remembers and cannot see.
    fn recollections(&self, bot: &Bot) -> Vec<Recollection> {
        let now = self.life.tick;
        let mut all = Vec::new();
        for known in bot.memory.zombies.iter() {
            let breed = known.what.breed;
            let memory_ticks = bot.tuning.zombie_memory_ticks.max(1);
            all.push(Recollection {
                position: known.what.position,
                seen_at: known.tick,
                name: if breed == Breed::Normal { "zombie" } else { breed.name() },
                color: DANGER,
                strength: 1.0 - (now - known.tick) as f32 / memory_ticks as f32,
                is_wrong: self.is_astray(&known.what),
            });
        }
        for known in bot.memory.items.iter() {
            if known.what.item.kind != ItemKind::Garbage {
                all.push(Recollection {
                    position: known.what.position,
                    seen_at: known.tick,
                    name: known.what.item.kind.name(),
                    color: FOOD,
                    strength: self.freshness(known.tick),
                    is_wrong: self.has_gone(&known.what),
                });
            }
        }
        all.retain(|recollection| now > recollection.seen_at + BLINK_TICKS);
        all
    }

    /// Draws a dashed ring in the town for each thing that the bot remembers and cannot see.
    pub(super) fn draw_memories(&self, canvas: &mut Canvas, bot: &Bot) {
        let recollections = self.recollections(bot);
        let radius = 1.15 * self.camera.zoom();
        for memory in &recollections {
            let at = self.place(memory.position);
            canvas.opacity = 0.35 + 0.65 * memory.strength;
            canvas.draw(Shape::dashes(at, radius, 12.0, 0.55).stroke(2.0, memory.color));
            canvas.reserve(centred(at, Vec2::splat(1.6 * radius)));
            if memory.is_wrong {
                canvas.icon(Icon::Cross, at, radius * 0.45, DANGER);
            }
        }
        canvas.layer = Layer::Labels;
        self.name_memories(canvas, &recollections, vec2(0.0, radius + 20.0));
        canvas.layer = Layer::World;
        canvas.opacity = 1.0;
    }

    /// `lift` is how far above or below its ring a label goes.
    fn name_memories(&self, canvas: &mut Canvas, recollections: &[Recollection], lift: Vec2) {
        let mut named: Vec<Vec2> = Vec::new();
        for memory in recollections {
            let at = self.place(memory.position);
            let has_room =
                named.iter().all(|other| other.distance(memory.position) > LABEL_GAP_METRES);
            if has_room && inset(self.framing.area, 30.0).contains(at) {
                let age = self.seconds_since(memory.seen_at).ceil();
                let verdict = if memory.is_wrong { ": wrong" } else { "" };
                let words = format!("{}, {age:.0} s ago{verdict}", memory.name);
                canvas.opacity = 0.6 + 0.4 * memory.strength;
                canvas.pill(&words, &[at - lift, at + lift], Type::mono(16.0), memory.color, false);
                named.push(memory.position);
            }
        }
    }

    pub(super) fn draw_belief_beside_truth(&self, canvas: &mut Canvas, bot: &Bot) {
        // In a small picture it would hide the bot.
        if self.framing.area.w < 2.0 * PANEL_SIZE.x {
            return;
        }
        let left = self.framing.area.right() - PANEL_SIZE.x;
        let panel = Rect::new(left, self.framing.area.y, PANEL_SIZE.x, PANEL_SIZE.y);
        canvas.panel(panel);
        canvas.reserve(panel);
        let belief = titled_map(canvas, "BELIEF", panel.point() + vec2(12.0, 34.0));
        let truth = titled_map(canvas, "TRUTH", panel.point() + vec2(210.0, 34.0));
        self.draw_truth(canvas, truth);
        draw_legend(canvas, vec2(panel.x + 22.0, panel.bottom() - 18.0));
        self.draw_belief(canvas, belief, bot);
    }

    fn draw_truth(&self, canvas: &mut Canvas, map: Minimap) {
        self.draw_landmarks(canvas, map);
        for loot in &self.loot {
            canvas.draw(map.dot(loot.position).fill(bodies::item_color(loot.item.kind)));
        }
        for report in &self.zombies {
            canvas.draw(map.dot(report.zombie.position).fill(DANGER));
        }
        canvas.badge(self.shown.who().badge, map.place(self.senses.position), 6.0);
    }

    fn draw_belief(&self, canvas: &mut Canvas, map: Minimap, bot: &Bot) {
        let memory = &bot.memory;
        for &square in &memory.unmapped {
            canvas
                .draw(map.shape(Area::around(square, SQUARE_METRES * 0.46)).fill(IDLE.faded(0.4)));
        }
        for house in &memory.houses {
            let fill = match house.searched_at {
                Some(tick) => self.color.faded(0.45 * self.freshness(tick)),
                None => GROUND,
            };
            let edge = if self.life.tick < house.unsafe_until { DANGER } else { MUTED };
            canvas.draw(map.shape(house.area).fill(fill).stroke(1.2, edge));
        }
        let mut mark = |position: Vec2, color: Color, is_wrong: bool| {
            if is_wrong {
                canvas.icon(Icon::Cross, map.place(position), 4.0, DANGER);
            } else {
                canvas.draw(map.dot(position).fill(color));
            }
        };
        for known in memory.items.iter() {
            let color = bodies::item_color(known.what.item.kind).faded(self.freshness(known.tick));
            mark(known.what.position, color, self.has_gone(&known.what));
        }
        for known in memory.zombies.iter() {
            mark(known.what.position, DANGER, self.is_astray(&known.what));
        }
        canvas.badge(bot.tuning.who.badge, map.place(self.senses.position), 6.0);
    }
}

/// Draws an empty map with its title.
fn titled_map(canvas: &mut Canvas, title: &str, corner: Vec2) -> Minimap {
    let rect = Rect::new(corner.x, corner.y, 186.0, 138.0);
    canvas.text(title, corner - vec2(0.0, 15.0), Type::caption());
    canvas.draw(Shape::rect(rect, 3.0).fill(GROUND));
    Minimap { rect }
}

fn draw_legend(canvas: &mut Canvas, at: Vec2) {
    let style = Type::regular(17.0).color(MUTED);
    canvas.draw(Shape::dashes(at, 8.0, 6.0, 0.55).stroke(1.6, FOOD));
    canvas.icon(Icon::Cross, at + vec2(198.0, 0.0), 6.0, DANGER);
    canvas.text("it remembers", at + vec2(16.0, 0.0), style);
    canvas.text("it is wrong", at + vec2(214.0, 0.0), style);
}
