//! The influence-map bot: it paints what it senses on a map of its own, and reads three numbers.
//!
//! Food and prey are positive, and threats negative. A "square" here is a cell of that map.

use super::blackboard::FRIGHT_TICKS;
use super::{Activity, Bot, nearest};
use crate::ai::influence::{InfluenceMap, Scan};
use crate::ai::steering;
use crate::mind::thought::{Panel, Rule};
use crate::mind::trace::Trace;
use crate::scenes::agar::rules::PELLET_MASS;
use glam::Vec2;
use serde::Serialize;

/// The side of a square, in world units.
const SQUARE: f32 = 36.0;
/// The map reaches beyond the range of sight by the radius of a big cell.
const MAP_MARGIN: f32 = 280.0;
/// The influence of a pellet and of prey, when they are within touching distance.
const FOOD_STRENGTH: f32 = 0.25;
const PREY_STRENGTH: f32 = 0.9;
/// The gaps at which a source counts for half. Without these the far and the near would be equal,
/// and the highest square could be anywhere.
const FOOD_HALF_GAP: f32 = 70.0;
const PREY_HALF_GAP: f32 = 200.0;
const THREAT_HALF_GAP: f32 = 150.0;
/// A source behind the bot counts this much less than one ahead, which keeps it from dithering.
const BEHIND_PENALTY: f32 = 0.3;
/// How many squares from the highest one the prey may be. The map lags behind what moves.
const SQUARES_TO_BEGIN_CHASE: f32 = 1.5;
const SQUARES_TO_KEEP_CHASING: f32 = 5.0;

/// For the X-ray: the three numbers that the bot read, and how its rules fared on them.
#[derive(Clone, Debug, PartialEq)]
pub struct MapReading {
    pub lowest: f32,
    pub average: f32,
    pub highest: f32,
    pub rules: Vec<Rule>,
}

impl Trace for MapReading {
    fn technique(&self) -> &'static str {
        "Influence map"
    }
}

/// What the bot concluded from its scan.
struct Conditions {
    /// The map shows danger now.
    is_alarmed: bool,
    /// It does, or it did a moment ago.
    is_frightened: bool,
    sees_reward: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct InfluenceMind {
    pub map: InfluenceMap,
    pub scan: Scan,
    /// The tick at which the map last showed danger.
    alarmed_at: Option<u32>,
}

impl InfluenceMind {
    pub fn new(sight: f32) -> Self {
        Self { map: blank_map(sight), scan: Scan::default(), alarmed_at: None }
    }

    pub(super) fn think(&mut self, bot: &mut Bot, is_watched: bool) -> Option<Panel> {
        let tuning = bot.rules.map;
        let is_new_life = bot.blackboard.activity.is_none();
        if is_new_life || bot.senses.now.is_multiple_of(tuning.interval_ticks) {
            self.update_map(bot);
        }

        let conditions = self.read_scan(tuning.threshold, bot.senses.now);
        if conditions.is_frightened {
            self.evade(bot);
        } else if conditions.sees_reward {
            self.seek(bot);
        } else {
            bot.blackboard.threat = None;
            bot.blackboard.prey = None;
            bot.wander();
        }
        is_watched.then(|| Panel::own(self.reading(&conditions, tuning.threshold)))
    }

    fn update_map(&mut self, bot: &Bot) {
        let me = bot.me();
        let tuning = bot.rules.map;
        self.map.centre_on(me.position);
        self.map.spread(tuning.momentum, tuning.decay).expect("the parameters are in range");
        self.stamp_food(bot);
        self.stamp_cells(bot);
        // Whatever was good under the bot, it has eaten.
        self.map.consume(me.position, me.radius() - SQUARE / 2.0);
        self.scan = self.map.scan(me.position, me.radius() + tuning.scan_radius);
    }

    fn stamp_food(&mut self, bot: &Bot) {
        let me = bot.me();
        let radius = me.radius();
        let heading = me.velocity.normalize_or_zero();
        for food in bot.senses.food.iter().filter(|food| !bot.is_out_of_reach(food.position)) {
            let gap = food.position.distance(me.position) - radius;
            let worth = (FOOD_STRENGTH * (food.mass / PELLET_MASS).sqrt()).min(PREY_STRENGTH);
            let bias = forward_bias(food.position - me.position, heading);
            self.stamp(food.position, 0.0, worth * falloff(gap, FOOD_HALF_GAP) * bias);
        }
    }

    fn stamp(&mut self, position: Vec2, radius: f32, strength: f32) {
        self.map.stamp(position, radius, strength).expect("all that it senses is finite");
    }

    fn stamp_cells(&mut self, bot: &Bot) {
        let me = bot.me();
        let heading = me.velocity.normalize_or_zero();
        for cell in &bot.senses.cells {
            if bot.fears(cell) {
                let strength = -falloff(cell.gap_to(me), THREAT_HALF_GAP);
                self.stamp(cell.position, cell.radius + SQUARE, strength);
            } else if bot.could_catch(cell) {
                let mut gap = cell.gap_to(me);
                // The prey of the moment counts as nearer than it is, so that a chase is seen through.
                if bot.blackboard.hunted() == Some(cell.seat) {
                    gap /= 2.0;
                }
                let bias = forward_bias(cell.position - me.position, heading);
                self.stamp(cell.position, 0.0, PREY_STRENGTH * falloff(gap, PREY_HALF_GAP) * bias);
            }
        }
    }

    fn read_scan(&mut self, threshold: f32, now: u32) -> Conditions {
        let is_alarmed = self.scan.average < 0.0 && self.scan.lowest.value < threshold;
        if is_alarmed {
            self.alarmed_at = Some(now);
        }
        Conditions {
            is_alarmed,
            is_frightened: self.alarmed_at.is_some_and(|then| now < then + FRIGHT_TICKS),
            sees_reward: self.scan.highest.value > 0.0,
        }
    }

    /// Runs from whatever made the lowest square so, or from the square if that is out of sight.
    fn evade(&self, bot: &mut Bot) {
        let worst = self.scan.lowest.position;
        let threat =
            nearest(bot.feared_cells(), |cell| cell.position.distance(worst) - cell.radius);
        bot.blackboard.threat = threat;
        bot.blackboard.prey = None;
        match threat {
            Some(threat) => {
                bot.try_dash(threat);
                bot.evade(threat);
            }
            None => bot.run_away(steering::flee(&bot.steering_body(), worst), None),
        }
    }

    /// Heads for the highest square, and for the very thing that made it so if that is still there.
    fn seek(&self, bot: &mut Bot) {
        let best = self.scan.highest.position;
        let is_chasing = bot.blackboard.is_doing(Activity::Pursue);
        let squares = if is_chasing { SQUARES_TO_KEEP_CHASING } else { SQUARES_TO_BEGIN_CHASE };
        let catchable = bot.senses.cells.iter().copied().filter(|cell| bot.could_catch(cell));
        let prey = nearest(catchable, |cell| cell.position.distance(best))
            .filter(|cell| cell.position.distance(best) < squares * SQUARE);
        bot.blackboard.threat = None;
        bot.blackboard.set_prey(prey, bot.senses.now);

        if let Some(prey) = bot.blackboard.prey {
            bot.try_pounce(prey);
            bot.pursue(prey);
        } else {
            let meal = match nearest(bot.senses.food.iter(), |food| {
                food.position.distance_squared(best)
            }) {
                Some(food) if food.position.distance(best) < SQUARE => food.position,
                _ => best,
            };
            bot.blackboard.meal = Some(meal);
            bot.seek_food(meal);
        }
    }

    fn reading(&self, conditions: &Conditions, threshold: f32) -> MapReading {
        let &Conditions { is_alarmed, is_frightened, sees_reward } = conditions;
        let when = if is_frightened && !is_alarmed { "just now" } else { "" };
        let danger = format!("average<0, lowest<{threshold:.2} {when}");
        MapReading {
            lowest: self.scan.lowest.value,
            average: self.scan.average,
            highest: self.scan.highest.value,
            // A rule below the one that held was never reached, and so has no result.
            rules: vec![
                Rule::new("evade", danger, Some(is_frightened)),
                Rule::new("seek", "highest>0", (!is_frightened).then_some(sees_reward)),
                Rule::new("wander", "otherwise", (!is_frightened && !sees_reward).then_some(true)),
            ],
        }
    }

    /// Starts a new map, if the range of sight calls for another size.
    pub fn resize(&mut self, sight: f32) {
        let blank = blank_map(sight);
        if blank.rows().count() != self.map.rows().count() {
            self.map = blank;
        }
    }

    /// The map has two buffers, each with a border.
    pub fn bytes(&self) -> usize {
        let side = self.map.rows().count() + 2;
        size_of::<Self>() + 2 * side * side * size_of::<f32>()
    }
}

fn blank_map(sight: f32) -> InfluenceMap {
    // Rows that divide into fours suit the processor's vector instructions.
    let side = ((2.0 * (sight + MAP_MARGIN) / SQUARE).ceil() as u16).next_multiple_of(4);
    InfluenceMap::new(side, side, SQUARE)
}

/// 1 when touching, a half at `half_gap`, and less beyond.
fn falloff(gap: f32, half_gap: f32) -> f32 {
    half_gap / (half_gap + gap.max(0.0))
}

/// 1 for an offset straight ahead, falling by `BEHIND_PENALTY` for one straight behind.
fn forward_bias(offset: Vec2, heading: Vec2) -> f32 {
    let cosine = offset.normalize_or_zero().dot(heading);
    1.0 - BEHIND_PENALTY * (1.0 - cosine) / 2.0
}
