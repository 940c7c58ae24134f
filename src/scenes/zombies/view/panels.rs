//! The survivor's bars and bag, a line of advice, and the map.

use super::bodies;
use super::frame::Frame;
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, FOOD, GAP, MARGIN, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::zombies::brain::{Item, ItemKind, Purge, SLOTS, bag};
use crate::scenes::zombies::life::Fate;
use crate::scenes::zombies::params::FULL;
use crate::scenes::zombies::town::{Area, BOUNDS};
use crate::sim::ticks;
use glam::{Vec2, vec2};

pub const BAG_HEIGHT: f32 = 88.0;
const BAG_WIDTH: f32 = 760.0;
const SLOT_SIZE: f32 = 64.0;
const SLOT_PITCH: f32 = SLOT_SIZE + 8.0;

/// A new stage is announced for this long.
const ANNOUNCEMENT_TICKS: u32 = ticks(2.5);
/// A player is warned below this much energy.
const LOW_ENERGY: f32 = 2.0;

/// A small map of the whole town.
#[derive(Clone, Copy)]
pub struct Minimap {
    pub rect: Rect,
}

impl Minimap {
    fn scale(self) -> f32 {
        (self.rect.size() / BOUNDS.max).min_element()
    }

    pub fn place(self, position: Vec2) -> Vec2 {
        self.rect.center() + (position - BOUNDS.centre()) * self.scale()
    }

    pub fn shape(self, area: Area) -> Shape {
        Shape::rect(centred(self.place(area.centre()), (area.max - area.min) * self.scale()), 1.5)
    }

    pub fn dot(self, position: Vec2) -> Shape {
        Shape::circle(self.place(position), 2.0)
    }
}

impl Frame<'_> {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        let area = self.framing.area;
        let top = self.framing.foot(canvas) - BAG_HEIGHT;
        let bag = Rect::new(MARGIN, top, BAG_WIDTH.min(area.w), BAG_HEIGHT);
        // A rewind's caption has that place.
        if canvas.is_free(vec2(bag.center().x, bag.bottom() - 8.0)) {
            self.draw_bars_and_bag(canvas, bag);
        }
        if self.is_xray() {
            return;
        }
        let has_whole_width = area.x <= 0.0;
        if has_whole_width && let Some((words, color)) = self.advice() {
            canvas.pill(
                &words,
                &[vec2(area.center().x, top - 50.0)],
                Type::bold(22.0),
                color,
                true,
            );
        }
        if let Some(rect) = self.framing.map {
            canvas.panel(rect);
            // It does not give away the zombies and items.
            let map = Minimap { rect: inset(rect, 8.0) };
            self.draw_landmarks(canvas, map);
            for contestant in &self.game.contestants {
                canvas.badge(contestant.who().badge, map.place(contestant.life.position()), 6.0);
            }
        }
    }

    /// What a newcomer most needs to be told.
    fn advice(&self) -> Option<(String, Color)> {
        if self.game.is_hurrying(self.clock) {
            return Some(("The rival's run goes on, at high speed".into(), TEXT));
        }
        let senses = &self.senses;
        let is_player = self.shown.is_players() || self.shown.is_held;
        let is_overhead = |purge: &Purge| purge.centre.distance(senses.position) < purge.radius;
        let is_new_stage =
            senses.stage > 1 && senses.tick % self.game.params.stage_ticks() < ANNOUNCEMENT_TICKS;
        let (words, color) = match self.life.fate {
            Some(Fate::Bitten) => ("Bitten to death", DANGER),
            Some(Fate::Starved) => ("Starved", DANGER),
            Some(Fate::Purged) => ("Caught in the purge", DANGER),
            None if is_player && self.purges.iter().any(is_overhead) => {
                ("Get out of the red circle!", DANGER)
            }
            None if is_new_stage => {
                return Some((format!("Stage {}: more zombies, and faster", senses.stage), CYAN));
            }
            None if !is_player => return None,
            None if senses.energy < LOW_ENERGY => ("You are starving. Find food in a house", AMBER),
            None if bag::supply(senses, ItemKind::Gun) == 0 => {
                ("Find a gun. The houses have more", FOOD)
            }
            None => return None,
        };
        Some((words.into(), color))
    }

    fn draw_bars_and_bag(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        canvas.reserve(area);
        let first_slot = area.right() - SLOTS as f32 * SLOT_PITCH - 4.0;
        let bars_left = area.x + 126.0;
        let bars = [
            ("HEALTH", self.senses.health, DANGER),
            ("ENERGY", self.senses.energy, AMBER),
            ("STAMINA", self.senses.stamina, CYAN),
        ];
        for (row, (name, level, color)) in bars.into_iter().enumerate() {
            let y = area.y + 20.0 + 24.0 * row as f32;
            canvas.text(name, vec2(area.x + GAP, y), Type::caption());
            let bar = Rect::new(bars_left, y - 6.0, first_slot - GAP - bars_left, 12.0);
            draw_pips(canvas, bar, level, color);
        }
        for (index, &item) in self.senses.inventory.iter().enumerate() {
            let x = first_slot + SLOT_PITCH * index as f32;
            draw_slot(canvas, Rect::new(x, area.y + 12.0, SLOT_SIZE, SLOT_SIZE), item);
        }
    }

    /// Draws the houses and the purge zones on a map.
    pub(super) fn draw_landmarks(&self, canvas: &mut Canvas, map: Minimap) {
        for house in &self.game.town.houses {
            canvas.draw(map.shape(house.area).fill(FOOD.faded(0.12)).stroke(1.0, FOOD.faded(0.5)));
        }
        for purge in &self.purges {
            let radius = (purge.radius * map.scale()).min(map.rect.h / 5.0);
            canvas.draw(Shape::circle(map.place(purge.centre), radius).fill(DANGER.faded(0.3)));
        }
    }
}

/// Draws a bar as one pip for each point.
fn draw_pips(canvas: &mut Canvas, bar: Rect, level: f32, color: Color) {
    let pitch = bar.w / FULL;
    for pip in 0..FULL as u32 {
        let rect = Rect::new(bar.x + pitch * pip as f32, bar.y, pitch - 3.0, bar.h);
        let fullness = (level - pip as f32).clamp(0.0, 1.0);
        canvas.draw(Shape::rect(rect, 2.0).fill(EDGE.towards(color, fullness)));
    }
}

fn draw_slot(canvas: &mut Canvas, rect: Rect, item: Option<Item>) {
    let color = item.map_or(EDGE, |item| bodies::item_color(item.kind));
    canvas.draw(Shape::rect(rect, 8.0).fill(color.faded(0.08)).stroke(1.4, color.faded(0.7)));
    if let Some(item) = item {
        bodies::item(canvas, item.kind, rect.center() - vec2(5.0, 7.0), 16.0, color);
        let corner = rect.point() + rect.size() - vec2(6.0, 13.0);
        canvas.text(&item.strength.to_string(), corner, Type::mono(19.0).right());
    }
}
