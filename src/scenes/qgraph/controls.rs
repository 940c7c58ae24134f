//! A person's controls: picking a tunnel to walk, and later a part of the cave to change.

use super::cave::{BOARD, Cave, Part, Passage};
use crate::sim::DT;
use crate::sim::cursor::{Handling, compass};
use glam::Vec2;
use serde::Serialize;

/// A push must last this many ticks, so that two keys have time to make a diagonal.
const STEADY_TICKS: u32 = 6;
/// In board units a second.
const CURSOR_SPEED: f32 = 620.0;
/// A chamber at the edge of the cave reaches about this far beyond it.
const NEAR_MISS: f32 = 30.0;
/// The cosine of the widest angle between a push or a click and the tunnel that it picks.
const LEAST_ALIGNMENT: f32 = 0.6;

#[derive(Clone, Default, Serialize)]
pub struct Controls {
    pub cursor: Vec2,
    /// Whether the first button, and the second, went down in this tick.
    pub pressed_choose: bool,
    pub pressed_move_on: bool,
    latest: Handling,
    /// How long the stick has pointed the same way.
    steady_ticks: u32,
}

impl Controls {
    pub fn update(&mut self, now: Handling) {
        let before = std::mem::replace(&mut self.latest, now);
        self.pressed_choose = now.intent.a && !before.intent.a;
        self.pressed_move_on = now.intent.b && !before.intent.b;

        let push = now.intent.movement.get();
        let is_steady = compass(push) == compass(before.intent.movement.get());
        self.steady_ticks = if is_steady { self.steady_ticks + 1 } else { 0 };

        // A mouse that lies still leaves the cursor to the stick.
        if let Some(pointer) = now.pointer
            && now.pointer != before.pointer
        {
            self.cursor = pointer;
        }
        self.cursor = (self.cursor + push * CURSOR_SPEED * DT).clamp(Vec2::ZERO, BOARD);
    }

    /// After an arrival, a push that is still held must wait as long as a new one would.
    pub fn restart_push(&mut self) {
        self.steady_ticks = 0;
    }

    /// The passage from `here` that leads towards a click, or that the stick points along.
    pub fn picked_passage(&self, here: usize, cave: &Cave) -> Option<Passage> {
        let from = &cave.chambers[here];
        let passages = &cave.passages[here];
        let bearing =
            |passage: &Passage| (cave.chambers[passage.to].position - from.position).normalize();

        if let Some(pointer) = self.latest.pointer
            && self.pressed_choose
        {
            return best_aligned(passages, pointer - from.position, bearing);
        }
        if self.steady_ticks < STEADY_TICKS {
            return None;
        }
        // A stick goes by the lattice. The true bearing only settles a tie between two diagonals.
        best_aligned(passages, compass(self.latest.intent.movement.get()), |passage| {
            let step = cave.chambers[passage.to].cell - from.cell;
            step.as_vec2().normalize() + 0.01 * bearing(passage)
        })
    }

    /// It is false while a mouse is pointing well outside the cave.
    pub fn is_over_cave(&self) -> bool {
        let is_near =
            |pointer: Vec2| pointer.distance(pointer.clamp(Vec2::ZERO, BOARD)) < NEAR_MISS;
        self.latest.pointer.is_none_or(is_near)
    }

    /// What the cursor is nearest to, of the things that can be changed.
    pub fn picked_part(&self, cave: &Cave) -> Part {
        let chambers = (0..cave.chambers.len()).filter(|&chamber| chamber != cave.start);
        let tunnels = 0..cave.tunnels.len();
        let parts = chambers.map(Part::Chamber).chain(tunnels.map(Part::Tunnel));
        let distance = |part: &Part| part.position(cave).distance(self.cursor);
        parts.min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a cave has an exit")
    }
}

/// The passage whose direction is nearest to `wanted`, if any is near enough.
fn best_aligned(
    passages: &[Passage],
    wanted: Vec2,
    direction: impl Fn(&Passage) -> Vec2,
) -> Option<Passage> {
    let alignment = |passage: &Passage| direction(passage).dot(wanted.normalize_or_zero());
    let best = passages.iter().max_by(|a, b| alignment(a).total_cmp(&alignment(b)))?;
    (alignment(best) > LEAST_ALIGNMENT).then_some(*best)
}
