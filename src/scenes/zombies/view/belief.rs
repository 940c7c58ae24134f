//! The bot's own memory, drawn over the truth and beside it. Only the picture compares the two.

use super::panels::Chart;
use super::{Picture, bodies};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{DANGER, FOOD, GROUND, IDLE, MUTED};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::zombies::bot::Bot;
use crate::scenes::zombies::bot::memory::{CELL, Sighting};
use crate::sim::seconds;
use crate::survivor::{Area, Breed, ItemKind, Loot, Zombie};
use glam::{Vec2, vec2};

/// A memory of an item or a search has faded as far as it will after this many seconds.
const STALE: f32 = 180.0;
/// A zombie that is farther than this from where it is believed to be is not there.
const ASTRAY: f32 = 3.0;
/// Of memories within this of each other, only one is named.
const LABEL_GAP: f32 = 8.0;

impl Picture<'_> {
    fn age(&self, tick: u32) -> f32 {
        seconds(self.life().tick - tick)
    }

    fn freshness(&self, tick: u32) -> f32 {
        (1.0 - self.age(tick) / STALE).max(0.3)
    }

    fn has_gone(&self, known: &Sighting<Loot>) -> bool {
        let is_carried = self.life().inventory.contains(&Some(known.what.item));
        !is_carried && self.life().items.iter().all(|lying| lying.loot != known.what)
    }

    fn is_astray(&self, known: &Sighting<Zombie>) -> bool {
        let is_there = |it: &Zombie| {
            it.id == known.what.id && it.position.distance(known.what.position) < ASTRAY
        };
        !self.life().horde.iter().any(|zombie| is_there(&zombie.body))
    }

    /// In the town: a dashed ring for each thing that it remembers and cannot see.
    pub(super) fn memories(&self, canvas: &mut Canvas, bot: &Bot) {
        let (memory, tick) = (&bot.memory, self.life().tick);
        let zombies = memory.zombies.iter().map(|it| {
            let left = 1.0 - (tick - it.tick) as f32 / bot.doctrine.zombie_ticks.max(1) as f32;
            let name = if it.what.breed == Breed::Normal { "zombie" } else { it.what.breed.name() };
            (it.what.position, it.tick, name, DANGER, left, self.is_astray(it))
        });
        let items =
            memory.items.iter().filter(|it| it.what.item.kind != ItemKind::Garbage).map(|it| {
                (
                    it.what.position,
                    it.tick,
                    it.what.item.kind.name(),
                    FOOD,
                    self.freshness(it.tick),
                    self.has_gone(it),
                )
            });
        let unseen: Vec<_> = zombies.chain(items).filter(|it| tick > it.1 + 30).collect();
        let (radius, mut named) = (1.15 * self.camera.zoom(), Vec::<Vec2>::new());
        for &(place, _, _, color, strength, is_wrong) in &unseen {
            canvas.opacity = 0.35 + 0.65 * strength;
            canvas.draw(Shape::dashes(self.place(place), radius, 12.0, 0.55).stroke(2.0, color));
            canvas.reserve(centred(self.place(place), Vec2::splat(1.6 * radius)));
            if is_wrong {
                canvas.icon(Icon::Cross, self.place(place), radius * 0.45, DANGER);
            }
        }
        canvas.layer = Layer::Labels;
        for (place, seen, name, color, strength, is_wrong) in unseen {
            let (at, lift) = (self.place(place), vec2(0.0, radius + 20.0));
            if inset(self.framing.area, 30.0).contains(at)
                && named.iter().all(|it| it.distance(place) > LABEL_GAP)
            {
                let verdict = if is_wrong { ": wrong" } else { "" };
                let words = format!("{name}, {:.0} s ago{verdict}", self.age(seen).ceil());
                canvas.opacity = 0.6 + 0.4 * strength;
                canvas.pill(&words, &[at - lift, at + lift], Type::mono(16.0), color, false);
                named.push(place);
            }
        }
        (canvas.layer, canvas.opacity) = (Layer::World, 1.0);
    }

    pub(super) fn belief_beside_truth(&self, canvas: &mut Canvas, bot: &Bot) {
        let area = Rect::new(self.framing.area.right() - 408.0, self.framing.area.y, 408.0, 208.0);
        canvas.panel(area);
        canvas.reserve(area);
        let [belief, truth] =
            [12.0, 210.0].map(|x| Chart(Rect::new(area.x + x, area.y + 34.0, 186.0, 138.0)));
        for (chart, title) in [(belief, "BELIEF"), (truth, "TRUTH")] {
            canvas.text(title, chart.0.point() - vec2(0.0, 15.0), Type::caption());
            canvas.draw(Shape::rect(chart.0, 3.0).fill(GROUND));
        }
        self.truth(canvas, truth, true);
        let key = vec2(area.x + 22.0, area.bottom() - 18.0);
        canvas.draw(Shape::dashes(key, 8.0, 6.0, 0.55).stroke(1.6, FOOD));
        canvas.icon(Icon::Cross, key + vec2(198.0, 0.0), 6.0, DANGER);
        for (x, words) in [(16.0, "it remembers"), (214.0, "it is wrong")] {
            canvas.text(words, key + vec2(x, 0.0), Type::regular(17.0).color(MUTED));
        }

        let (memory, tick) = (&bot.memory, self.life().tick);
        for &square in &memory.unmapped {
            canvas.draw(
                belief
                    .shape(Area { min: square, max: square }.grown(CELL * 0.46))
                    .fill(IDLE.faded(0.4)),
            );
        }
        for house in &memory.houses {
            let fill =
                house.searched_at.map_or(GROUND, |at| self.color.faded(0.45 * self.freshness(at)));
            let edge = if tick < house.unsafe_until { DANGER } else { MUTED };
            canvas.draw(belief.shape(house.area).fill(fill).stroke(1.2, edge));
        }
        let items = memory.items.iter().map(|it| {
            (
                it.what.position,
                bodies::item_color(it.what.item.kind).faded(self.freshness(it.tick)),
                self.has_gone(it),
            )
        });
        let zombies =
            memory.zombies.iter().map(|it| (it.what.position, DANGER, self.is_astray(it)));
        for (place, color, is_wrong) in items.chain(zombies) {
            let at: Vec2 = belief.place(place);
            match is_wrong {
                true => canvas.icon(Icon::Cross, at, 4.0, DANGER),
                false => canvas.draw(Shape::circle(at, 2.0).fill(color)),
            }
        }
        canvas.badge(bot.doctrine.who.badge, belief.place(self.life().position), 6.0);
    }
}
