//! A cursor over a board with a toolbar beneath it, for scenes that are played by pointing.
//!
//! It lives in the simulation, so that edits are recorded and rewound like any other input. A mouse
//! puts it anywhere. A stick or keys move it, and the second button takes it to the toolbar and back.

use super::input::{Input, Intent};
use super::{AgentId, DT};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

pub const BOARD: Vec2 = vec2(1408.0, 640.0);
pub const TOOLBAR_TOP: f32 = BOARD.y + 12.0;
pub const TOOLBAR_BOTTOM: f32 = BOARD.y + 64.0;
/// A held stick waits this many ticks after its first notch, and then moves on.
const PAUSE: u32 = 12;
/// In units of the board a second. A held stick starts at a share of that, and gains it all in some ticks.
const TOP_SPEED: f32 = 720.0;
const STARTING_SHARE: f32 = 0.3;
const SPEED_UP_TICKS: f32 = 50.0;

/// A bot's hand moves this far in a tick, plus this share of the way that is left.
const LEAST_GLIDE: f32 = 2.0;
const GLIDE_SHARE: f32 = 0.12;
/// Of the ticks for which it rests on a place, these are the ones in which it presses.
const PRESSING_TICKS: std::ops::Range<u32> = 3..6;
const RESTING_TICKS: u32 = 8;

/// What one hand does in a tick.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Handling {
    pub intent: Intent,
    pub pointer: Option<Vec2>,
}

impl Handling {
    pub fn of(input: &Input, player: usize) -> Self {
        let pointer = input.pointer.filter(|_| player == 0).map(|at| at.as_vec2());
        Self { intent: input.players[player], pointer }
    }

    /// Whether a mouse is pointing at something else. The cursor itself stops at the board's edge.
    pub fn is_off_board(&self) -> bool {
        self.pointer.is_some_and(|at| at.clamp(Vec2::ZERO, BOARD) != at)
    }

    /// That of whoever holds the cursor, if anyone does.
    pub fn holding(input: &Input, id: AgentId, has_player: bool) -> Option<Self> {
        input.holder(id, has_player.then_some(0)).map(|player| Self::of(input, player))
    }
}

/// What the first button did.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum Gesture {
    None,
    Press,
    Drag,
    Release,
    /// It is on this tool, and has been down for this many ticks before.
    Tool(usize, u32),
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Cursor {
    pub at: Vec2,
    /// The tool that it is on, or was last on.
    pub tool: usize,
    pub is_on_toolbar: bool,
    last: Handling,
    /// Ticks for which the stick has been pushed, and the first button down.
    pushed: u32,
    held: u32,
    is_dragging: bool,
}

/// The middle of one of `count` tools.
pub fn tool_place(index: usize, count: usize) -> Vec2 {
    vec2(BOARD.x * (index as f32 + 0.5) / count as f32, TOOLBAR_TOP.midpoint(TOOLBAR_BOTTOM))
}

impl Cursor {
    pub fn new(at: Vec2) -> Self {
        let last = Handling::default();
        Self { at, tool: 0, is_on_toolbar: false, last, pushed: 0, held: 0, is_dragging: false }
    }

    /// A tap of the stick moves it by `notch`.
    pub fn update(&mut self, now: Handling, tools: usize, notch: f32) -> Gesture {
        let last = std::mem::replace(&mut self.last, now);
        if let Some(pointer) = now.pointer.filter(|_| now.pointer != last.pointer) {
            let is_over_tools = (TOOLBAR_TOP..TOOLBAR_BOTTOM).contains(&pointer.y)
                && (0.0..BOARD.x).contains(&pointer.x);
            self.is_on_toolbar = is_over_tools && !self.is_dragging;
            if self.is_on_toolbar {
                self.tool = ((pointer.x / BOARD.x * tools as f32) as usize).min(tools - 1);
            } else {
                self.at = pointer;
            }
        }
        if now.intent.b && !last.intent.b && !self.is_dragging {
            self.is_on_toolbar = !self.is_on_toolbar;
        }
        self.steer(now.intent.movement.get(), tools, notch);
        self.at = self.at.clamp(Vec2::ZERO, BOARD - 0.01);

        self.held = if last.intent.a { self.held + 1 } else { 0 };
        let was_dragging = self.is_dragging;
        let can_start = self.held == 0 && !self.is_on_toolbar && !now.is_off_board();
        self.is_dragging = now.intent.a && (was_dragging || can_start);
        match (was_dragging, self.is_dragging) {
            (false, true) => Gesture::Press,
            (true, true) => Gesture::Drag,
            (true, false) => Gesture::Release,
            _ if now.intent.a && self.is_on_toolbar => Gesture::Tool(self.tool, self.held),
            _ => Gesture::None,
        }
    }

    /// After a tool has been picked up, a stick goes back to the board to use it.
    pub fn leave_toolbar(&mut self) {
        self.is_on_toolbar &= self.last.pointer.is_some();
    }

    fn steer(&mut self, push: Vec2, tools: usize, notch: f32) {
        let direction = compass(push);
        self.pushed = if direction == Vec2::ZERO { 0 } else { self.pushed + 1 };
        if self.is_on_toolbar && self.pushed % PAUSE == 1 {
            self.tool = (self.tool as i32 + direction.x as i32).rem_euclid(tools as i32) as usize;
            self.is_on_toolbar = direction != Vec2::NEG_Y;
        } else if !self.is_on_toolbar && self.pushed == 1 {
            self.at += direction * notch;
        } else if !self.is_on_toolbar && (self.pushed > PAUSE || notch == 0.0) {
            let share = (STARTING_SHARE + self.pushed as f32 / SPEED_UP_TICKS).min(1.0);
            self.at += push * TOP_SPEED * DT * share;
        }
    }
}

/// The nearest of eight directions, in whole steps, or zero for a light push.
pub fn compass(push: Vec2) -> Vec2 {
    /// The sine of 22.5 degrees, which is half way between two of the directions.
    const BOUNDARY: f32 = 0.383;
    const LIGHT_PUSH: f32 = 0.25;
    let least = (push.length() * BOUNDARY).max(LIGHT_PUSH);
    Vec2::select(push.abs().cmpgt(Vec2::splat(least)), push.signum(), Vec2::ZERO)
}

/// A bot's hand on a mouse: it glides to each place in turn, and clicks there.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Hand {
    pub clicks: VecDeque<Vec2>,
    at: Vec2,
    /// Ticks since it reached the first.
    waited: u32,
}

impl Hand {
    pub fn new(at: Vec2) -> Self {
        Self { clicks: VecDeque::new(), at, waited: 0 }
    }

    pub fn advance(&mut self) -> Handling {
        if let Some(&next) = self.clicks.front() {
            let glide = LEAST_GLIDE + next.distance(self.at) * GLIDE_SHARE;
            self.at += (next - self.at).clamp_length_max(glide);
            if self.at.distance(next) < 0.1 {
                self.waited += 1;
            }
        }
        if self.waited > RESTING_TICKS {
            self.waited = 0;
            _ = self.clicks.pop_front();
        }
        Handling {
            intent: Intent { a: PRESSING_TICKS.contains(&self.waited), ..Intent::default() },
            pointer: Some(self.at),
        }
    }
}
