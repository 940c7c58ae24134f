//! Moving through a maze by a stick, with turns that are remembered until they can be made.

use super::layout::Maze;
use crate::sim::ticks;
use glam::{IVec2, Vec2, ivec2};

/// A turn waits this long for an opening.
const BUFFER_TICKS: u32 = ticks(0.7);
/// It can still be made this far past one, as a share of a square.
const GRACE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// The last square whose middle it was at, and how far it has gone from there.
    pub square: IVec2,
    pub progress: f32,
    pub heading: IVec2,
    /// The turn that it is waiting to make, and the ticks left for that.
    pub wish: Option<(IVec2, u32)>,
}

impl Body {
    pub fn new(square: IVec2) -> Self {
        Self { square, progress: 0.0, heading: IVec2::NEG_Y, wish: None }
    }

    pub fn position(&self) -> Vec2 {
        self.square.as_vec2() + self.heading.as_vec2() * self.progress
    }

    pub fn nearest(&self) -> IVec2 {
        self.square + self.heading * i32::from(self.progress > 0.5)
    }

    /// The square at which it can next turn.
    pub fn next(&self) -> IVec2 {
        self.square + self.heading * i32::from(self.progress > 0.0)
    }

    /// Whether it will be able to turn in this tick.
    pub fn is_at_a_turn(&self, stride: f32) -> bool {
        self.progress == 0.0 || self.progress + stride >= 1.0
    }

    /// A diagonal push means the turn, if there is one to take.
    fn meaning(&self, push: Vec2, maze: &Maze) -> Option<IVec2> {
        let signs = crate::sim::cursor::compass(push).as_ivec2();
        let ways =
            [ivec2(signs.x, 0), ivec2(0, signs.y)].into_iter().filter(|&way| way != IVec2::ZERO);
        ways.max_by_key(|&way| (maze.is_open(self.next(), way), way.dot(self.heading) == 0))
    }

    /// Moves it on by `stride` of a square.
    pub fn advance(&mut self, push: Vec2, stride: f32, maze: &Maze) {
        let waiting = self.wish.and_then(|(way, left)| Some((way, left.checked_sub(1)?)));
        self.wish = self.meaning(push, maze).map(|way| (way, BUFFER_TICKS)).or(waiting);
        if self.progress > 0.0 && self.wish.take_if(|wish| wish.0 == -self.heading).is_some() {
            (self.square, self.heading, self.progress) =
                (self.next(), -self.heading, 1.0 - self.progress);
        } else if self.progress < GRACE {
            self.turn(maze);
        }
        self.progress += stride;
        if self.progress >= 1.0 {
            (self.square, self.progress) = (self.square + self.heading, self.progress - 1.0);
            self.turn(maze);
        }
        if !maze.is_open(self.square, self.heading) {
            self.progress = 0.0;
        }
    }

    fn turn(&mut self, maze: &Maze) {
        if let Some((way, _)) = self.wish.take_if(|wish| maze.is_open(self.square, wish.0)) {
            self.heading = way;
        }
    }
}
