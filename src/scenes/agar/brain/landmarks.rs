//! The nearest thing of each kind that a bot can see, and going towards it or away from it.
//!
//! These moves take no care of their own. It is for the brain file to say when they are wise.

use super::{Activity, Bot, SeenCell, nearest};
use crate::ai::steering;
use crate::ai::tree::Status;
use crate::scenes::agar::rules::{VIRUS_MASS, radius, top_speed};
use glam::{Vec2, vec2};
use serde::Serialize;

/// The farthest ahead that a bot predicts a landmark that moves.
const PREDICTION_SECONDS: f32 = 1.0;
/// A chase does not end at the first touch, since the prey has still to be covered.
const SWALLOWING_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Landmark {
    /// A cell that could eat it.
    Threat,
    /// A rival's cell that it could eat.
    Prey,
    /// Of all that it could eat, a team-mate included, the cell that promises the most mass for each second of a chase.
    Catch,
    Food,
    Virus,
    Wall,
    /// A cell of another bot that has the same brain.
    Teammate,
}

impl Landmark {
    pub fn words(self) -> &'static str {
        match self {
            Self::Threat => "a bigger cell",
            Self::Prey => "a smaller rival",
            Self::Catch => "the best catch",
            Self::Food => "food",
            Self::Virus => "a virus",
            Self::Wall => "the wall",
            Self::Teammate => "its team-mate",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub mass: f32,
    /// From its edge to the bot's. It is 0 if they touch.
    pub gap: f32,
}

impl Bot<'_> {
    pub fn sight(&self, landmark: Landmark) -> Option<Sighting> {
        let me = self.me();
        let sighting = |position: Vec2, radius: f32, mass: f32| {
            let gap = (position.distance(me.position) - radius - me.radius()).max(0.0);
            Sighting { position, velocity: Vec2::ZERO, radius, mass, gap }
        };
        let of_cell = |cell: &SeenCell| Sighting {
            velocity: cell.velocity,
            ..sighting(cell.position, cell.radius, cell.mass)
        };
        let nearest_cell = |is_wanted: &dyn Fn(&SeenCell) -> bool| {
            let wanted = self.senses.cells.iter().filter(|cell| is_wanted(cell));
            nearest(wanted, |cell| cell.gap_to(me)).map(of_cell)
        };
        let remoteness = |place: Vec2| place.distance_squared(me.position);
        match landmark {
            Landmark::Threat => nearest_cell(&|cell| self.fears(cell)),
            Landmark::Prey => nearest_cell(&|cell| !cell.is_teammate && self.could_catch(cell)),
            Landmark::Catch => self.best_catch().map(|(cell, _)| of_cell(cell)),
            Landmark::Teammate => nearest_cell(&|cell| cell.is_teammate),
            Landmark::Food => {
                let food = nearest(self.senses.food.iter(), |food| remoteness(food.position))?;
                Some(sighting(food.position, 0.0, food.mass))
            }
            Landmark::Virus => {
                let virus = nearest(self.senses.viruses.iter(), |&&virus| remoteness(virus))?;
                Some(sighting(*virus, radius(VIRUS_MASS), VIRUS_MASS))
            }
            Landmark::Wall => {
                let Vec2 { x, y } = me.position;
                let size = self.rules.size;
                let feet = [vec2(0.0, y), vec2(size.x, y), vec2(x, 0.0), vec2(x, size.y)];
                Some(sighting(nearest(feet.into_iter(), |&foot| remoteness(foot))?, 0.0, 0.0))
            }
        }
    }

    /// With the seconds that catching it should take, if it holds its speed.
    pub fn best_catch(&self) -> Option<(&SeenCell, f32)> {
        let me = self.me();
        let mut best = None;
        let mut best_rate = 0.0;
        for cell in self.senses.cells.iter().filter(|cell| self.could_catch(cell)) {
            let direction = (cell.position - me.position).normalize_or_zero();
            let closing_speed = top_speed(me.mass) - cell.velocity.dot(direction);
            let seconds = cell.gap_to(me).max(0.0) / closing_speed;
            let rate = cell.mass / (seconds + SWALLOWING_SECONDS);
            if closing_speed > 0.0 && rate > best_rate {
                best = Some((cell, seconds));
                best_rate = rate;
            }
        }
        best
    }

    pub fn approach(&mut self, landmark: Landmark) -> Status {
        let Some(seen) = self.sight(landmark) else { return Status::Failure };
        let push = steering::pursue(
            &self.steering_body(),
            seen.position,
            seen.velocity,
            PREDICTION_SECONDS,
        );
        let activity = Activity::Approach(landmark);
        match landmark {
            // These are the very things that steering would keep it off.
            Landmark::Virus | Landmark::Wall => {
                self.push_stick(activity, push, Some(seen.position))
            }
            _ => self.steer(activity, push, Some(seen.position)),
        }
        self.blackboard.landmark = Some(seen);
        Status::Running
    }

    pub fn avoid(&mut self, landmark: Landmark) -> Status {
        let Some(seen) = self.sight(landmark) else { return Status::Failure };
        let push = match landmark {
            Landmark::Threat => self.way_of_escape(seen.position),
            _ => steering::evade(
                &self.steering_body(),
                seen.position,
                seen.velocity,
                PREDICTION_SECONDS,
            ),
        };
        self.steer(Activity::Avoid(landmark), push, None);
        self.blackboard.landmark = Some(seen);
        Status::Running
    }
}
