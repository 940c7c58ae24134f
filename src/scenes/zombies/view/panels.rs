//! The scores, the survivor's bars and bag, and the map.

use super::{Picture, bodies};
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, FOOD, GAP, MARGIN, MUTED, TEXT, badge_color};
use crate::gfx::{
    Canvas, Color, Rect, Shape, Tint, Type, centred, clock, grouped, inset, time_left,
};
use crate::scenes::zombies::life::Fate;
use crate::scenes::zombies::pack;
use crate::scenes::zombies::town::BOUNDS;
use crate::sim::{TICKS_PER_SECOND, ticks};
use crate::survivor::{Area, ItemKind};
use glam::{Vec2, vec2};

pub const BAG_HEIGHT: f32 = 88.0;
const BAG_WIDTH: f32 = 760.0;

/// A small map of the whole town.
#[derive(Clone, Copy)]
pub struct Chart(pub Rect);

impl Chart {
    pub fn scale(self) -> f32 {
        (self.0.size() / BOUNDS.max).min_element()
    }

    pub fn place(self, at: Vec2) -> Vec2 {
        self.0.center() + (at - BOUNDS.centre()) * self.scale()
    }

    pub fn shape(self, area: Area) -> Shape {
        Shape::rect(centred(self.place(area.centre()), (area.max - area.min) * self.scale()), 1.5)
    }
}

impl Picture<'_> {
    pub(super) fn panels(&self, canvas: &mut Canvas) {
        let (area, is_narrow) = (self.framing.area, self.framing.area.x > 0.0);
        let bottom = self.framing.foot(canvas);
        let bag = Rect::new(MARGIN, bottom - BAG_HEIGHT, BAG_WIDTH.min(area.w), BAG_HEIGHT);
        // A rewind's caption has that place.
        if canvas.is_free(vec2(bag.center().x, bag.bottom() - 8.0)) {
            self.bag(canvas, bag);
        }
        if self.framing.sight.is_some() {
            return;
        }
        self.scores(canvas, self.framing.corner(canvas));
        if let Some((words, color)) = self.advice().filter(|_| !is_narrow) {
            canvas.pill(
                &words,
                &[vec2(area.center().x, bag.y - 50.0)],
                Type::bold(22.0),
                color,
                true,
            );
        }
        if let Some(map) = self.framing.map {
            canvas.panel(map);
            self.truth(canvas, Chart(inset(map, 8.0)), false);
        }
    }

    fn scores(&self, canvas: &mut Canvas, corner: Vec2) {
        let (game, tick) = (self.game, self.life().tick);
        let seconds = game
            .rules
            .round_ticks
            .map_or(tick, |all| all.saturating_sub(tick))
            .div_ceil(TICKS_PER_SECOND);
        let scores = game.contestants.iter().map(|it| {
            let color = if it.life.fate.is_some() { MUTED } else { badge_color(it.who().badge) };
            (it.who().label, grouped(it.life.score() as f32), color)
        });
        let time =
            if game.rules.round_ticks.is_some() { time_left(seconds) } else { clock(seconds) };
        let round = [("STAGE", self.senses.stage.to_string(), TEXT), ("TIME", time, TEXT)];
        canvas.readouts(corner, &scores.chain(round).collect::<Vec<_>>());
    }

    /// What a newcomer most needs to be told.
    fn advice(&self) -> Option<(String, Color)> {
        let (life, senses) = (self.life(), &self.senses);
        if self.game.is_hurrying() {
            return Some(("The rival's run goes on, at high speed".into(), TEXT));
        }
        let is_player = self.own.is_players() || self.own.is_held;
        let is_in_purge =
            life.purges.iter().any(|it| it.centre.distance(life.position) < it.radius);
        let (words, color) = match life.fate {
            Some(Fate::Bitten) => ("Bitten to death", DANGER),
            Some(Fate::Starved) => ("Starved", DANGER),
            Some(Fate::Purged) => ("Caught in the purge", DANGER),
            None if is_in_purge && is_player => ("Get out of the red circle!", DANGER),
            None if senses.stage > 1 && life.tick % self.game.rules.stage_ticks < ticks(2.5) => {
                return Some((format!("Stage {}: more zombies, and faster", senses.stage), CYAN));
            }
            None if !is_player => return None,
            None if life.energy < 2.0 => ("You are starving. Find food in a house", AMBER),
            None if pack::supply(senses, ItemKind::Gun) == 0 => {
                ("Find a gun. The houses have more", FOOD)
            }
            None => return None,
        };
        Some((words.into(), color))
    }

    fn bag(&self, canvas: &mut Canvas, area: Rect) {
        const SLOT: f32 = 64.0;
        let life = self.life();
        canvas.panel(area);
        canvas.reserve(area);
        let first = area.right() - 5.0 * (SLOT + 8.0) - 4.0;
        let bars = [
            ("HEALTH", life.health, DANGER),
            ("ENERGY", life.energy, AMBER),
            ("STAMINA", life.stamina, CYAN),
        ];
        for (row, (name, level, color)) in bars.into_iter().enumerate() {
            let (y, left) = (area.y + 20.0 + 24.0 * row as f32, area.x + 126.0);
            canvas.text(name, vec2(area.x + GAP, y), Type::caption());
            let step = (first - GAP - left) / 10.0;
            for pip in (0..10).map(|pip| pip as f32) {
                let rect = Rect::new(left + step * pip, y - 6.0, step - 3.0, 12.0);
                canvas.draw(
                    Shape::rect(rect, 2.0).fill(EDGE.towards(color, (level - pip).clamp(0.0, 1.0))),
                );
            }
        }
        for (index, slot) in life.inventory.iter().enumerate() {
            let rect = Rect::new(first + (SLOT + 8.0) * index as f32, area.y + 12.0, SLOT, SLOT);
            let color = slot.map_or(EDGE, |item| bodies::item_color(item.kind));
            canvas
                .draw(Shape::rect(rect, 8.0).fill(color.faded(0.08)).stroke(1.4, color.faded(0.7)));
            if let Some(item) = slot {
                bodies::item(canvas, item.kind, rect.center() - vec2(5.0, 7.0), 16.0, color);
                let corner = rect.point() + rect.size() - vec2(6.0, 13.0);
                canvas.text(&item.strength.to_string(), corner, Type::mono(19.0).right());
            }
        }
    }

    /// The town as it is. Only with `all` does it give away the zombies and items.
    pub(super) fn truth(&self, canvas: &mut Canvas, chart: Chart, all: bool) {
        let life = self.life();
        for house in &self.game.town.houses {
            canvas
                .draw(chart.shape(house.area).fill(FOOD.faded(0.12)).stroke(1.0, FOOD.faded(0.5)));
        }
        for purge in &life.purges {
            let radius = (purge.radius * chart.scale()).min(chart.0.h / 5.0);
            canvas.draw(Shape::circle(chart.place(purge.centre), radius).fill(DANGER.faded(0.3)));
        }
        let items =
            life.items.iter().map(|it| (it.loot.position, bodies::item_color(it.loot.item.kind)));
        let zombies = life.horde.iter().map(|it| (it.body.position, DANGER));
        for (at, color) in items.chain(zombies).filter(|_| all) {
            canvas.draw(Shape::circle(chart.place(at), 2.0).fill(color));
        }
        for contestant in self.game.contestants.iter().filter(|it| !all || it.life.id == life.id) {
            canvas.badge(contestant.who().badge, chart.place(contestant.life.position), 6.0);
        }
    }
}
