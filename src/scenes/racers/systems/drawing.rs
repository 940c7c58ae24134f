//! The pen with which a player draws a track, and the tools under the board.

use super::driving;
use crate::common::identity::Identity;
use crate::scenes::racers::course::Course;
use crate::scenes::racers::game::{PEN_ID, Racers};
use crate::scenes::racers::level::MOST_POINTS;
use crate::scenes::racers::track::{Flaw, HALF_WIDTH};
use crate::sim::cursor::{BOARD, Cursor, Gesture, Handling};
use crate::sim::{Agent, Happening, Tick};
use glam::Vec2;
use rand::RngExt;
use serde::Serialize;

/// A stroke gains a point each time that the pen has moved this far.
const POINT_SPACING: f32 = 24.0;
/// A stroke with more points than this closes by itself when it gets back to its start.
const POINTS_BEFORE_CLOSING: usize = 20;
const PEN_RADIUS: f32 = 10.0;

#[derive(Clone, Copy)]
pub enum Tool {
    RandomTrack,
    Skip(u32),
}

pub const TOOLS: [(&str, Tool); 3] = [
    ("Random track", Tool::RandomTrack),
    ("Skip a generation", Tool::Skip(1)),
    ("Skip ten", Tool::Skip(10)),
];

#[derive(Clone, Serialize)]
pub struct Pen {
    pub who: Identity,
    pub cursor: Cursor,
    /// It is empty unless a loop is being drawn.
    pub stroke: Vec<Vec2>,
    /// Why the last stroke made no track, if it did not.
    pub refusal: Option<Flaw>,
}

impl Pen {
    pub fn new(who: Identity) -> Self {
        Self { who, cursor: Cursor::new(BOARD / 2.0), stroke: Vec::new(), refusal: None }
    }

    pub fn agent(&self) -> Agent {
        Agent::flat(PEN_ID, self.who, self.cursor.at, Vec2::ZERO, PEN_RADIUS)
    }

    /// Returns the loop, if this has finished one.
    fn draw(&mut self, gesture: Gesture) -> Option<Vec<Vec2>> {
        // Whole numbers are saved exactly.
        let at = self.cursor.at.round();
        if gesture == Gesture::Press {
            self.stroke = vec![at];
            self.refusal = None;
        }
        let first = *self.stroke.first()?;
        if self.stroke.last()?.distance(at) >= POINT_SPACING {
            self.stroke.push(at);
        }
        let is_closed =
            self.stroke.len() > POINTS_BEFORE_CLOSING && first.distance(at) < HALF_WIDTH;
        let is_done = gesture == Gesture::Release || is_closed || self.stroke.len() == MOST_POINTS;
        is_done.then(|| std::mem::take(&mut self.stroke))
    }
}

pub fn use_pen(game: &mut Racers, tick: &mut Tick) {
    let Some(pen) = &mut game.pen else { return };
    let handling = Handling::holding(tick.input, PEN_ID, true).unwrap_or_default();
    let gesture = pen.cursor.update(handling, TOOLS.len(), 0.0);
    let at = pen.cursor.at;
    if let Gesture::Tool(index, 0) = gesture {
        pen.refusal = None;
        match TOOLS[index] {
            (_, Tool::RandomTrack) => {
                game.change_course(Course::random(tick.rng.random(), game.params.grip));
            }
            (_, Tool::Skip(generations)) => driving::skip(game, generations),
        }
    } else if let Some(outline) = pen.draw(gesture) {
        match Course::new(outline, true, game.params.grip) {
            Ok(course) => {
                game.change_course(course);
                tick.out.emit(Happening::Spawned, PEN_ID, at, 0.0);
            }
            Err(flaw) => {
                pen.refusal = Some(flaw);
                tick.out.emit(Happening::Blocked, PEN_ID, at, 0.0);
            }
        }
    }
}
