//! All that the minds can know.

use crate::mind::senses::senses;
use crate::scenes::maze::components::Body;
use crate::scenes::maze::layout::{Maze, Pickup};
use glam::IVec2;
use serde::Serialize;

senses! {
    /// The runner's. Like a player, it sees the whole maze, and nobody's plans.
    pub struct Senses<'a> {
        /// Ticks since the round began
        pub now: u32,
        /// Ticks until it ends
        pub ticks_left: u32,
        /// Where it is, and which way it is heading
        pub body: Body,
        /// The walls, the starts and the chasers' homes
        #[serde(serialize_with = "crate::scenes::maze::outside::write_maze")]
        pub maze: &'a Maze,
        /// What lies on each square, row by row
        pub pickups: &'a [Option<Pickup>],
        /// Where each chaser is, and whether it is afraid
        pub chasers: Vec<SeenChaser>,
        /// The chasers' speed, as a share of its own
        // A program gets it among the readings.
        #[serde(skip)]
        pub chaser_pace: f32,
        /// How much longer it can catch them
        pub power_ticks: u32,
    }
}

#[derive(Serialize)]
pub struct SeenChaser {
    pub body: Body,
    pub is_afraid: bool,
}

/// What a chaser that has a map knows.
pub struct ChaserSenses<'a> {
    pub body: Body,
    pub maze: &'a Maze,
    /// The nearest runner.
    pub prey: Body,
    pub is_afraid: bool,
}

/// What a chaser with no map knows: which directions are free at the square that it is coming to.
#[derive(Clone, Copy, Debug)]
pub struct Feelers {
    pub square: IVec2,
    pub heading: IVec2,
    pub is_left_free: bool,
    pub is_ahead_free: bool,
    pub is_right_free: bool,
    pub is_behind_free: bool,
}

impl ChaserSenses<'_> {
    pub fn feelers(&self) -> Feelers {
        let square = self.body.next_square();
        let heading = self.body.heading;
        Feelers {
            square,
            heading,
            is_left_free: self.maze.is_open(square, -heading.perp()),
            is_ahead_free: self.maze.is_open(square, heading),
            is_right_free: self.maze.is_open(square, heading.perp()),
            is_behind_free: self.maze.is_open(square, -heading),
        }
    }
}

impl Feelers {
    pub fn right(&self) -> IVec2 {
        // With y down, a quarter turn is clockwise.
        self.heading.perp()
    }

    pub fn is_free(&self, direction: IVec2) -> bool {
        if direction == self.heading {
            self.is_ahead_free
        } else if direction == self.right() {
            self.is_right_free
        } else if direction == -self.right() {
            self.is_left_free
        } else {
            self.is_behind_free
        }
    }
}
