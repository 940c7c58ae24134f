//! The influence-map bot: it paints what it senses on a map of its own, and reads three numbers.

use super::board::{FRIGHT_TICKS, nearest};
use super::{Bot, Doing};
use crate::ai::influence::{InfluenceMap, Scan};
use crate::ai::steering;
use crate::mind::thought::{Gauge, Panel};
use crate::scenes::agar::rules::{PELLET_MASS, Rules};
use glam::Vec2;

/// The side of a map cell, in world units.
const CELL: f32 = 36.0;
/// The map reaches beyond the range of sight by the radius of a big cell.
const MAP_MARGIN: f32 = 280.0;
/// A pellet's strength, and the most that prey has, when within touching distance.
const FOOD: f32 = 0.25;
const PREY: f32 = 0.9;
/// The gaps at which a source counts for half. Without these the far and the near would be equal,
/// and the highest cell could be anywhere.
const FOOD_HALF_GAP: f32 = 70.0;
const PREY_HALF_GAP: f32 = 200.0;
const THREAT_HALF_GAP: f32 = 150.0;
/// A source behind the bot counts this much less than one ahead, which keeps it from dithering.
const BEHIND: f32 = 0.3;

/// How many cells from the highest the prey may be, to begin a chase and to keep one up. The
/// map lags behind what moves.
const PREY_CELLS: [f32; 2] = [1.5, 5.0];

#[derive(Clone, Debug)]
pub struct MapReader {
    pub map: InfluenceMap,
    pub scan: Scan,
    /// When the map last said to run.
    alarmed_at: Option<u32>,
}

impl MapReader {
    pub fn new(rules: &Rules) -> Self {
        let cells = (2.0 * (rules.sight + MAP_MARGIN) / CELL / 4.0).ceil() as u16 * 4;
        Self { map: InfluenceMap::new(cells, cells, CELL), scan: Scan::default(), alarmed_at: None }
    }

    /// Starts a new map, if the range of sight calls for another size.
    pub fn resize(&mut self, rules: &Rules) {
        let fresh = Self::new(rules).map;
        if fresh.rows().count() != self.map.rows().count() {
            self.map = fresh;
        }
    }

    /// The map has two buffers, each with a border.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 2 * (self.map.rows().count() + 2).pow(2) * size_of::<f32>()
    }

    pub fn think(&mut self, bot: &mut Bot, watched: bool) -> Option<Panel> {
        let (tuning, lead) = (bot.rules.map, bot.me.lead);
        if bot.board.doing.is_none() || bot.tick.is_multiple_of(tuning.interval_ticks) {
            self.map.centre_on(lead.position);
            self.map.spread(tuning.momentum, tuning.decay);
            self.stamp(bot);
            self.scan = self.map.scan(lead.position, lead.radius() + tuning.scan_radius);
        }

        let Scan { average, highest, lowest, .. } = self.scan;
        let alarmed = average < 0.0 && lowest.value < tuning.threshold;
        if alarmed {
            self.alarmed_at = Some(bot.tick);
        }
        let frightened = self.alarmed_at.is_some_and(|at| bot.tick < at + FRIGHT_TICKS);
        let tempted = highest.value > 0.0;
        if frightened {
            self.evade(bot);
        } else if tempted {
            self.seek(bot);
        } else {
            (bot.board.threat, bot.board.prey) = (None, None);
            bot.wander();
        }

        watched.then(|| {
            let lingering = if frightened && !alarmed { "just now" } else { "" };
            let alarm = format!("average<0, lowest<{:.2} {lingering}", tuning.threshold);
            let rules = vec![
                crate::mind::thought::Rule::new("evade", alarm, Some(frightened)),
                crate::mind::thought::Rule::new(
                    "seek",
                    "highest>0",
                    (!frightened).then_some(tempted),
                ),
                crate::mind::thought::Rule::new(
                    "wander",
                    "otherwise",
                    (!frightened && !tempted).then_some(true),
                ),
            ];
            Panel::Gauge(Gauge { lowest: lowest.value, average, highest: highest.value, rules })
        })
    }

    fn stamp(&mut self, bot: &Bot) {
        let (me, lead, senses) = (&bot.me, bot.me.lead, &bot.board.senses);
        let (heading, radius) = (lead.velocity.normalize_or_zero(), lead.radius());
        let nearness = |gap: f32, half: f32| half / (half + gap.max(0.0));
        let ahead = |place: Vec2| {
            1.0 - BEHIND * (1.0 - (place - lead.position).normalize_or_zero().dot(heading)) / 2.0
        };
        for food in senses.food.iter().filter(|food| !bot.is_guarded(food.position)) {
            let gap = food.position.distance(lead.position) - radius;
            let strength =
                (FOOD * (food.mass / PELLET_MASS).sqrt()).min(PREY) * nearness(gap, FOOD_HALF_GAP);
            self.map.stamp(food.position, 0.0, strength * ahead(food.position));
        }
        // The prey of the moment counts as nearer than it is, so that a chase is seen through.
        let chased = bot.board.quarry();
        for cell in &senses.cells {
            if bot.fears(cell) {
                self.map.stamp(
                    cell.position,
                    cell.radius + CELL,
                    -nearness(cell.gap(me), THREAT_HALF_GAP),
                );
            } else if bot.could_catch(cell) {
                let gap = if chased == Some(cell.seat) { cell.gap(me) / 2.0 } else { cell.gap(me) };
                let strength = PREY * nearness(gap, PREY_HALF_GAP);
                self.map.stamp(cell.position, 0.0, strength * ahead(cell.position));
            }
        }
        // Whatever was good under the bot, it has eaten.
        self.map.consume(lead.position, radius - CELL / 2.0);
    }

    /// Runs from whatever made the lowest cell so, or from the cell itself if that is out of sight.
    fn evade(&self, bot: &mut Bot) {
        let worst = self.scan.lowest.position;
        let feared = bot.board.senses.cells.iter().copied().filter(|cell| bot.fears(cell));
        let threat = nearest(feared, |cell| cell.position.distance(worst) - cell.radius);
        (bot.board.threat, bot.board.prey) = (threat, None);
        match threat {
            Some(threat) => {
                bot.dash(threat);
                bot.evade(threat);
            }
            None => bot.run_away(steering::flee(&bot.body(), worst), None),
        }
    }

    /// Heads for the highest cell, and for the very thing that made it so if that is still there.
    fn seek(&self, bot: &mut Bot) {
        let (best, senses) = (self.scan.highest.position, &bot.board.senses);
        let prey = senses.cells.iter().copied().filter(|cell| bot.could_catch(cell));
        let prey = nearest(prey, |cell| cell.position.distance(best));
        let food = nearest(senses.food.iter().map(|food| food.position), |food| {
            food.distance_squared(best)
        });
        bot.board.threat = None;
        let slack = PREY_CELLS[usize::from(bot.board.is(Doing::Pursue))] * CELL;
        bot.set_prey(prey.filter(|prey| prey.position.distance(best) < slack));
        if let Some(prey) = bot.board.prey {
            bot.pounce(prey);
            bot.pursue(prey);
        } else {
            let meal = food.filter(|food| food.distance(best) < CELL).unwrap_or(best);
            bot.board.meal = Some(meal);
            bot.seek_food(meal);
        }
    }
}
