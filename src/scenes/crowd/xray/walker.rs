//! One walker's choice of velocity, told from the very call that makes it.

use super::velocities::{Constraint, VelocitySpace};
use super::{MAGNIFIER_RADIUS, QUEUEING_SHARE};
use crate::ai::crowd::{Cause, Choice, Limit};
use crate::mind::thought::{Figure, Mark, Panel, Sketch, Thought, Tone};
use crate::scenes::crowd::brain::flow::cell_of;
use crate::scenes::crowd::brain::{Order, avoidance};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::params::TIME_LAPSE;
use crate::scenes::crowd::people::Traveller;
use crate::sim::angle;
use glam::Vec2;

/// A velocity within this share of top speed of a half-plane's edge is on that edge.
const EDGE_TOLERANCE: f32 = 1e-3;
/// A smaller turn than this is not called a sidestep.
const SIDESTEP_RADIANS: f32 = 0.15;
/// Below this share of its pace, a walker is said to be slowing.
const SLOWING_SHARE: f32 = 0.85;
/// Two are said to meet head on if the dot product of their velocities, in top speeds, is below this.
const HEAD_ON_DOT: f32 = -0.1;

pub fn thought(game: &RushHour, index: usize, order: Option<&Order>) -> Thought {
    let mut limits = Vec::new();
    let choice = avoidance::choose(game, index, order, |limit| limits.push(limit));
    let me = &game.travellers[index];
    let is_barging = order.is_some_and(|order| order.barges);
    let explainer = Explainer { game, me, choice, limits, is_barging };
    let (headline, reason) = explainer.headline_and_reason();
    Thought {
        who: game.bot(me.id),
        origin: me.walker.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: explainer.lines_to_neighbours(),
        panel: Panel::own(explainer.velocity_space()),
        table: None,
        blackboard: explainer.blackboard(),
        decisions: Vec::new(),
    }
}

/// What the words and the marks are made from.
struct Explainer<'a> {
    game: &'a RushHour,
    me: &'a Traveller,
    choice: Choice,
    limits: Vec<Limit>,
    is_barging: bool,
}

impl Explainer<'_> {
    fn top_speed(&self) -> f32 {
        self.game.tuning.orca.max_speed
    }

    /// A limit binds if the chosen velocity lies on its edge, and the wanted one lies beyond.
    fn is_binding(&self, limit: &Limit) -> bool {
        limit.is_kept
            && limit.plane.slack(self.choice.velocity) < EDGE_TOLERANCE * self.top_speed()
            && limit.plane.slack(self.choice.preferred_velocity) < 0.0
    }

    /// The walker that a limit comes from, unless it comes from a wall.
    fn neighbour(&self, limit: &Limit) -> Option<&Traveller> {
        match limit.cause {
            Cause::Contact(index) | Cause::Neighbour(index) => {
                Some(&self.game.travellers[index as usize])
            }
            Cause::Wall(_) => None,
        }
    }

    fn headline_and_reason(&self) -> (&'static str, &'static str) {
        let orca = &self.game.tuning.orca;
        let turn = angle(self.choice.preferred_velocity, self.choice.velocity);
        let share_of_pace = self.choice.velocity.length() / self.me.pace;
        if self.choice.preferred_velocity.length() == 0.0 {
            ("Lost", "barriers have cut off every way out")
        } else if !orca.is_solid {
            ("Walking blind", "avoiding is off, so it goes through people")
        } else if self.is_barging {
            ("Barging", "it was held up, so it leaves the dodging to others")
        } else if self.game.barriers.post_under(self.me.walker.position, orca).is_some() {
            ("Stepping off", "a barrier is going up under its feet")
        } else if share_of_pace < QUEUEING_SHARE {
            ("Queueing", "any step forward would bump into something")
        } else if turn > SIDESTEP_RADIANS {
            ("Stepping right", self.obstacle())
        } else if turn < -SIDESTEP_RADIANS {
            ("Stepping left", self.obstacle())
        } else if share_of_pace < SLOWING_SHARE {
            ("Slowing", self.obstacle())
        } else if self.me.target.is_some() {
            ("Walking on", "nobody is much in the way to its spot")
        } else {
            ("Walking on", "it can follow the arrows without a bump")
        }
    }

    /// It blames the binding limit that the wanted velocity breaks by the most.
    fn obstacle(&self) -> &'static str {
        let preferred = self.choice.preferred_velocity;
        let binding = self.limits.iter().filter(|limit| self.is_binding(limit));
        let Some(worst) =
            binding.min_by(|a, b| a.plane.slack(preferred).total_cmp(&b.plane.slack(preferred)))
        else {
            return "the ways past its neighbours all lead there";
        };
        let head_on = HEAD_ON_DOT * self.top_speed() * self.top_speed();
        match self.neighbour(worst) {
            None => "a wall is in its way",
            Some(other) if other.walker.velocity.dot(preferred) < head_on => {
                "someone is about to walk into it"
            }
            Some(_) => "someone slower is in its way",
        }
    }

    /// They end where each neighbour appears in the magnifier.
    fn lines_to_neighbours(&self) -> Vec<Mark> {
        let origin = self.me.walker.position;
        let range = self.game.tuning.orca.range;
        let mut marks = Vec::new();
        for limit in &self.limits {
            let Some(other) = self.neighbour(limit) else { continue };
            let ends =
                [origin, origin + (other.walker.position - origin) * MAGNIFIER_RADIUS / range];
            marks.push(Mark::Sketch(if self.is_binding(limit) {
                Sketch { figure: Figure::Line(ends, 3.0), tone: Tone::Danger, strength: 0.8 }
            } else {
                Sketch { figure: Figure::Line(ends, 1.2), tone: Tone::Quiet, strength: 0.8 }
            }));
        }
        marks
    }

    fn velocity_space(&self) -> VelocitySpace {
        let name = |limit: &Limit| match self.neighbour(limit) {
            Some(other) => format!("#{}", other.id),
            None => "wall".into(),
        };
        let constraint = |limit: &Limit| Constraint {
            normal: limit.plane.normal,
            offset: limit.plane.offset / self.top_speed(),
            is_obeyed: limit.is_kept,
            label: self.is_binding(limit).then(|| name(limit)),
        };
        VelocitySpace {
            constraints: self.limits.iter().map(constraint).collect(),
            wanted: self.choice.preferred_velocity / self.top_speed(),
            chosen: self.choice.velocity / self.top_speed(),
        }
    }

    fn blackboard(&self) -> Vec<(&'static str, String)> {
        let tuning = &self.game.tuning;
        let speed =
            |velocity: Vec2| format!("{:.1} m/s", velocity.length() / tuning.metre / TIME_LAPSE);
        let neighbours =
            self.limits.iter().filter(|limit| matches!(limit.cause, Cause::Neighbour(_))).count();
        let step_price = if self.me.target.is_some() {
            "none".into()
        } else {
            let cell = cell_of(self.me.walker.position);
            format!("×{:.1}", self.game.flow.step_cost(self.me.stream, cell, tuning))
        };
        vec![
            ("wanted", speed(self.choice.preferred_velocity)),
            ("chosen", speed(self.choice.velocity)),
            ("neighbours", neighbours.to_string()),
            ("step_price", step_price),
        ]
    }
}
