//! The stationmaster's job: opening gates and placing barriers. The bot does it with a mouse too.

use super::hall::{GATES, MAIN_GATE};
use super::rush::{POST_RADIUS, Post, Rush};
use super::signs::CELL;
use crate::sim::cursor::{BOARD, Cursor, Gesture, Hand, Handling};
use crate::sim::input::Intent;
use crate::sim::{Happening, Output, ticks};
use glam::{Vec2, vec2};

/// How many gates can be staffed at once, besides the main one.
pub const STAFF: usize = 4;
const OPEN_SECONDS: f32 = 12.0;
const MOST_POSTS: usize = 150;
/// The bot counts those within this distance of a gate, and decides this often.
pub const QUEUE_REACH: f32 = 150.0;
const PATIENCE: u32 = ticks(1.5);

#[derive(Clone)]
pub struct Master {
    pub cursor: Cursor,
    hand: Hand,
    /// While the second button is down: whether it is taking posts away.
    stroke: Option<bool>,
    /// Those near each gate when the bot last counted, and the gate that it chose then.
    pub queues: [u32; GATES],
    pub choice: Option<usize>,
    /// Which gates were open then, and so were not considered.
    pub were_open: [bool; GATES],
}

impl Rush {
    pub fn open_ticks(&self) -> u32 {
        ticks(OPEN_SECONDS * self.rules.growth)
    }

    pub fn staffed(&self) -> usize {
        self.gates.iter().filter(|gate| gate.open_for > 0).count()
    }

    /// With no staff to spare, the gate that would shut next gives up its own.
    fn open(&mut self, gate: usize) {
        if self.gates[gate].open_for == 0 && self.staffed() == STAFF {
            let staffed = self.gates.iter_mut().filter(|it| it.open_for > 0);
            staffed.min_by_key(|it| it.open_for).into_iter().for_each(|it| it.open_for = 0);
        }
        self.gates[gate].open_for = self.open_ticks();
    }
}

impl Master {
    pub fn new() -> Self {
        let at = vec2(BOARD.x - 200.0, 232.0);
        Self {
            cursor: Cursor::new(at),
            hand: Hand::new(at),
            stroke: None,
            queues: [0; GATES],
            choice: None,
            were_open: [false; GATES],
        }
    }

    /// The gate that the first button would open: the one level with the cursor.
    pub fn aimed(&self, rush: &Rush) -> usize {
        let gap =
            |&gate: &usize| (rush.hall.exits[gate].middle().y - self.cursor.at.y).abs() as u32;
        (0..GATES).filter(|&gate| gate != MAIN_GATE).min_by_key(gap).unwrap_or(0)
    }

    /// What the bot would do with the mouse.
    pub fn think(&mut self, rush: &Rush) -> Handling {
        if rush.age.is_multiple_of(PATIENCE) && self.hand.clicks.is_empty() {
            self.queues = std::array::from_fn(|gate| {
                let (at, all) = (rush.hall.exits[gate].middle(), rush.travellers.iter());
                all.filter(|it| it.stream == 0 && it.walker.position.distance(at) < QUEUE_REACH)
                    .count() as u32
            });
            self.were_open = std::array::from_fn(|gate| rush.is_open(gate));
            let shut = (0..GATES).filter(|&gate| !self.were_open[gate] && rush.staffed() < STAFF);
            self.choice = shut.max_by_key(|&gate| self.queues[gate]);
            self.hand
                .clicks
                .extend(self.choice.map(|gate| rush.hall.exits[gate].middle() - vec2(70.0, 0.0)));
        }
        self.hand.advance()
    }

    pub fn work(&mut self, rush: &mut Rush, now: Handling, out: &mut Output) {
        // There is no toolbar, so neither the second button nor the mouse may lead to one.
        let on_board = Handling {
            intent: Intent { b: false, ..now.intent },
            pointer: now.pointer.map(|at| at.min(BOARD)),
        };
        let from = self.cursor.at;
        if self.cursor.update(on_board, 1, 0.0) == Gesture::Press {
            let gate = self.aimed(rush);
            rush.open(gate);
            out.emit(Happening::Launched, 0, rush.hall.exits[gate].middle(), 0.0);
        }
        if !now.intent.b || now.is_off_board() {
            self.stroke = None;
            return;
        }
        let (to, before) = (self.cursor.at, rush.posts.len());
        let from = if self.stroke.is_some() { from } else { to };
        let is_near = |post: &Post, at: Vec2| post.at.distance(at) < 2.0 * POST_RADIUS;
        let erases = *self.stroke.get_or_insert(rush.posts.iter().any(|post| is_near(post, to)));
        let steps = (from.distance(to) / 4.0) as u32 + 1;
        for at in (1..=steps).map(|n| from.lerp(to, n as f32 / steps as f32)) {
            let cell = ((at / CELL).floor() + 0.5) * CELL;
            if erases {
                rush.posts.retain(|post| !is_near(post, at));
            } else if rush.posts.len() < MOST_POSTS && rush.posts.iter().all(|post| post.at != cell)
            {
                rush.posts.push(Post { at: cell, is_up: false });
                out.emit(Happening::Blocked, 0, cell, 0.0);
            }
        }
        if rush.posts.len() != before {
            rush.rebuild_walls();
        }
    }
}
