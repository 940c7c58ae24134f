//! The blackboard: what a bot has made of its senses, shared by its states or its leaves.

use super::headway::Headway;
use super::senses::{Seen, Senses};
use super::{Bot, Doing};
use crate::ai::steering::Wander;
use crate::scenes::agar::rules::{Urges, VIRUS_MASS, radius};
use crate::sim::{AgentId, ticks};
use glam::Vec2;

/// An urge that has woken lasts until its cause is this much farther off than what woke it.
/// With one threshold for both, a bot on the line would change its mind every tick.
pub const HYSTERESIS: f32 = 60.0;
/// A fright lasts at least this long.
pub const FRIGHT_TICKS: u32 = ticks(0.5);
/// A chase is given up after this long, and that prey is then left alone for as long again.
const PATIENCE_TICKS: u32 = ticks(5.0);
/// Prey that has just stopped qualifying is left alone this long, in case it is on the line.
const SULK_TICKS: u32 = ticks(0.8);
/// Food is judged from where the bot will be in this many seconds, since turning back takes time.
const MOMENTUM: f32 = 0.2;
/// Prey must be this much lighter than the rules ask, since it may eat on the way.
const PREY_MARGIN: f32 = 1.05;
/// Other food must be this share of the distance to count as closer.
const CLOSER: f32 = 0.7;

/// Why a cell that could be eaten is not chased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    TooSmall,
    TooRisky,
    GotAway,
    OutOfReach,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub senses: Senses,
    /// `None` until the first decision of a life.
    pub doing: Option<Doing>,
    /// The tick at which `doing` last changed.
    pub since: u32,
    pub threat: Option<Seen>,
    pub prey: Option<Seen>,
    /// When the present prey was chosen.
    pub prey_since: u32,
    /// Prey that got away, each with the tick until which it is not worth another try.
    given_up: Vec<(AgentId, u32)>,
    /// The nearest cell that it could eat and has chosen not to chase, and why.
    pub passed_over: Option<(Seen, Objection)>,
    /// Whether the next appraisal is to weigh the size of prey.
    pub prefers_big: bool,
    pub headway: Headway,
    pub nearest_food: Option<Vec2>,
    /// The food that it is heading for.
    pub meal: Option<Vec2>,
    /// The virus that it is running to hide under.
    pub shelter: Option<Vec2>,
    /// Where it steered in this tick.
    pub goal: Vec2,
    pub wander: Wander,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            senses: Senses::default(),
            doing: None,
            since: 0,
            threat: None,
            prey: None,
            prey_since: 0,
            given_up: Vec::new(),
            passed_over: None,
            prefers_big: false,
            headway: Headway::default(),
            nearest_food: None,
            meal: None,
            shelter: None,
            goal: Vec2::ZERO,
            wander: Wander::new(120.0, 24.0, 0.35),
        }
    }
}

impl Board {
    pub fn is(&self, doing: Doing) -> bool {
        self.doing == Some(doing)
    }

    pub fn quarry(&self) -> Option<AgentId> {
        self.prey.filter(|_| self.is(Doing::Pursue)).map(|prey| prey.seat)
    }

    /// The most pressing thing that it has picked out, in a word or two.
    pub fn noticed(&self) -> Option<&'static str> {
        let (threat, prey) = (self.threat.map(|_| "a threat"), self.prey.map(|_| "prey"));
        threat.or(prey).or(self.nearest_food.map(|_| "food"))
    }

    pub fn heap_bytes(&self) -> usize {
        let Senses { cells, food, viruses, .. } = &self.senses;
        size_of_val(&cells[..])
            + size_of_val(&food[..])
            + size_of_val(&viruses[..])
            + size_of_val(&self.given_up[..])
    }

    /// The gap inside which a cause wakes, or keeps awake, the urge to do `doing`.
    pub fn reach(&self, doing: Doing, gap: f32) -> f32 {
        if self.is(doing) { gap + HYSTERESIS } else { gap }
    }
}

impl Bot<'_> {
    /// Whether `cell` could eat one of this bot's cells of average size.
    pub fn fears(&self, cell: &Seen) -> bool {
        self.rules.can_eat(cell.mass, self.me.mass / self.me.cells as f32) && !self.outweighs(cell)
    }

    pub fn could_catch(&self, cell: &Seen) -> bool {
        self.outweighs(cell) && self.obstacle_to(cell).is_none()
    }

    fn obstacle_to(&self, prey: &Seen) -> Option<Objection> {
        if self.board.given_up.iter().any(|&(seat, _)| seat == prey.seat) {
            return Some(Objection::GotAway);
        }
        self.is_guarded(prey.position).then_some(Objection::OutOfReach)
    }

    fn outweighs(&self, cell: &Seen) -> bool {
        self.rules.can_eat(self.me.lead.mass, cell.mass * PREY_MARGIN)
    }

    /// Whether it is heavy enough, or nearly, to burst on a virus.
    pub fn fears_viruses(&self) -> bool {
        self.rules.bursts(self.me.lead.mass * 1.1)
    }

    /// Whether fetching something at `place` has just failed, or would mean swallowing a virus.
    pub fn is_guarded(&self, place: Vec2) -> bool {
        if self.board.headway.shuns(place, self.me.lead.radius(), self.tick) {
            return true;
        }
        let near = radius(VIRUS_MASS) + self.me.lead.radius() * 0.3;
        self.fears_viruses()
            && self.board.senses.viruses.iter().any(|v| v.distance_squared(place) < near * near)
    }

    /// Picks the threat, the prey and the food that matter most now.
    pub fn appraise(&mut self, urges: &Urges) {
        let (me, board) = (&self.me, &*self.board);
        let feared: Vec<Seen> =
            board.senses.cells.iter().filter(|cell| self.fears(cell)).copied().collect();
        let frightened = board.is(Doing::Evade) && self.tick < board.since + FRIGHT_TICKS;
        let threat = nearest(feared.iter().copied(), |cell| cell.gap(me))
            .filter(|cell| frightened || cell.gap(me) < board.reach(Doing::Evade, urges.evade));

        // Wanting what lies towards a threat would have it run away, turn back, and run again.
        let safe = |place: Vec2| {
            feared.iter().all(|cell| {
                let zone = cell.radius + me.lead.radius() + urges.evade + HYSTERESIS;
                let way = place - me.lead.position;
                let along = (cell.position - me.lead.position).dot(way) / way.length_squared();
                along <= 0.0
                    || (me.lead.position + way * along.min(1.0)).distance(cell.position) > zone
            })
        };

        let chased = board.quarry();
        let head_start = |cell: &Seen| if chased == Some(cell.seat) { HYSTERESIS } else { 0.0 };
        let objection = |cell: &Seen| {
            let small = (cell.mass < me.mass * urges.min_prey).then_some(Objection::TooSmall);
            let risky = (!safe(cell.position)).then_some(Objection::TooRisky);
            small.or(risky).or(self.obstacle_to(cell))
        };
        let in_range =
            |cell: &&Seen| self.outweighs(cell) && cell.gap(me) < urges.hunt + head_start(cell);
        let edible = || board.senses.cells.iter().filter(in_range).copied();
        let prey = nearest(edible().filter(|cell| objection(cell).is_none()), |cell| {
            let gap = cell.gap(me) - head_start(cell);
            if board.prefers_big {
                (gap.max(-HYSTERESIS) + 2.0 * HYSTERESIS) / cell.mass
            } else {
                gap
            }
        });
        let passed_over =
            nearest(edible().filter_map(|cell| Some((cell, objection(&cell)?))), |(cell, _)| {
                cell.gap(me)
            });

        let reach = me.lead.radius() + board.reach(Doing::SeekFood, urges.food);
        let (mut best, mut nearest_food, mut meal, nose) = (f32::MAX, None, None, self.nose());
        for place in board.senses.food.iter().map(|food| food.position) {
            let (distance, is_meal) = (place.distance_squared(nose), board.meal == Some(place));
            let in_reach = place.distance_squared(me.lead.position) < reach * reach;
            if (distance < best || is_meal) && in_reach && safe(place) && !self.is_guarded(place) {
                meal = meal.or(is_meal.then_some(place));
                if distance < best {
                    (best, nearest_food) = (distance, Some(place));
                }
            }
        }
        (self.board.threat, self.board.nearest_food, self.board.meal) =
            (threat, nearest_food, meal);
        (self.board.passed_over, self.board.prefers_big) = (passed_over, false);
        self.set_prey(prey);
    }

    /// Notes the prey, and gives up on one that has been chased for too long.
    pub fn set_prey(&mut self, prey: Option<Seen>) {
        let (board, seat) = (&mut *self.board, |prey: Option<Seen>| prey.map(|prey| prey.seat));
        if seat(prey) != seat(board.prey) || !board.is(Doing::Pursue) {
            board.prey_since = self.tick;
        }
        board.given_up.retain(|&(_, until)| self.tick < until);
        if let (Some(lost), None) = (board.quarry(), prey) {
            board.given_up.push((lost, self.tick + SULK_TICKS));
        }
        board.prey = prey;
        if self.tick > board.prey_since + PATIENCE_TICKS {
            board
                .given_up
                .extend(board.prey.take().map(|prey| (prey.seat, self.tick + PATIENCE_TICKS)));
        }
    }

    fn nose(&self) -> Vec2 {
        self.me.lead.position + self.me.lead.velocity * MOMENTUM
    }

    /// Whether there is food that is clearly a better choice than the present meal, if any.
    pub fn sees_closer_food(&self) -> bool {
        let gap = |place: Vec2| (place.distance(self.nose()) - self.me.lead.radius()).max(0.0);
        let beats_meal = |food| {
            self.board.meal.is_none_or(|meal| food != meal && gap(food) < gap(meal) * CLOSER)
        };
        self.board.nearest_food.is_some_and(beats_meal)
    }
}

pub fn nearest<T>(things: impl Iterator<Item = T>, distance: impl Fn(&T) -> f32) -> Option<T> {
    things.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
