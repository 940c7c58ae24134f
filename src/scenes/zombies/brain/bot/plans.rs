//! What the bot has made up its mind about, so that it does not start afresh in each tick.

use crate::scenes::zombies::brain::Senses;
use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Default, Serialize)]
pub struct Plans {
    pub errand: Option<Errand>,
    /// The id of an item that it has set out for, which comes before its errand.
    pub chosen_item: Option<u32>,
    /// The course that it last walked.
    pub course: Option<Course>,
    pub wander_goal: Option<Vec2>,
    pub escape: Option<Escape>,
    pub chase: Option<Chase>,
    pub surprise: Option<Surprise>,
    /// The id of the zombie that it fired at in the last tick.
    pub shot_at: Option<u32>,
    pub anchor: Anchor,
    pub sidestep: Option<Sidestep>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Errand {
    /// To search the house that has this index in memory.
    House(usize),
    /// To look at the square of the map that has this middle.
    Square(Vec2),
}

/// A way to a goal. A mind is told only the next corner, and takes the rest to be straight.
#[derive(Clone, Copy, Serialize)]
pub struct Course {
    pub goal: Vec2,
    pub next_point: Vec2,
    pub planned_at: u32,
}

impl Course {
    pub fn plan(senses: &Senses, goal: Vec2) -> Self {
        Self { goal, next_point: senses.next_point(goal), planned_at: senses.tick }
    }

    /// The same course, but only as far as its next point.
    pub fn first_leg(self) -> Self {
        Self { goal: self.next_point, ..self }
    }

    pub fn length_from(&self, here: Vec2) -> f32 {
        self.next_point.distance(here) + self.next_point.distance(self.goal)
    }

    /// Where it would be after going `metres` along the course from `here`.
    pub fn point_after(&self, here: Vec2, metres: f32) -> Vec2 {
        let on_first_leg = metres.min(self.next_point.distance(here));
        let corner = here + (self.next_point - here).normalize_or_zero() * on_first_leg;
        corner + (self.goal - corner).clamp_length_max(metres - on_first_leg)
    }
}

/// Its way out of danger.
#[derive(Clone, Copy, Serialize)]
pub struct Escape {
    pub course: Course,
    /// Whether even this, the best way, passes close to a zombie.
    pub is_poor: bool,
}

/// A spell of being threatened, with short breaks allowed.
#[derive(Clone, Copy, Serialize)]
pub struct Chase {
    pub began_at: u32,
    pub last_threatened_at: u32,
}

/// A bite from something that it has not seen.
#[derive(Clone, Copy, Serialize)]
pub struct Surprise {
    /// The way that it was facing then.
    pub facing: Vec2,
    pub tick: u32,
}

/// A place that it has stayed near ever since `tick`.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Anchor {
    pub position: Vec2,
    pub tick: u32,
}

/// A short walk to get unstuck.
#[derive(Clone, Copy, Serialize)]
pub struct Sidestep {
    pub goal: Vec2,
    pub ends_at: u32,
}
