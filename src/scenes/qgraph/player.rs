//! A person's hand: picking a tunnel to walk, and later a place to change.

use super::cave::{BOARD, Cave, Holds, Way};
use crate::sim::DT;
use crate::sim::cursor::{Handling, compass};
use glam::Vec2;

/// A push must last this many ticks, so that two keys have time to make a diagonal.
const STEADY_TICKS: u32 = 6;
const CURSOR_SPEED: f32 = 620.0;
/// A chamber at the edge of the cave reaches about this far beyond it.
const NEAR_MISS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Chamber(usize),
    Tunnel(usize),
}

#[derive(Clone, Default)]
pub struct Hand {
    pub cursor: Vec2,
    /// Whether each button went down in this tick.
    pub presses: [bool; 2],
    last: Handling,
    steady: u32,
}

impl Spot {
    pub fn place(self, cave: &Cave) -> Vec2 {
        match self {
            Self::Chamber(index) => cave.chambers[index].position,
            Self::Tunnel(index) => cave.tunnels[index]
                .ends
                .map(|end| cave.chambers[end].position / 2.0)
                .into_iter()
                .sum(),
        }
    }

    /// Moves the exit here, or cuts or mends this tunnel.
    pub fn change(self, cave: &mut Cave) {
        match self {
            Self::Chamber(index) => {
                (cave.exit, cave.chambers[index].holds) = (index, Holds::Nothing)
            }
            Self::Tunnel(index) => cave.tunnels[index].is_cut ^= true,
        }
        cave.survey();
    }
}

impl Hand {
    pub fn update(&mut self, now: Handling) {
        let (last, push) = (std::mem::replace(&mut self.last, now), now.intent.movement.get());
        self.presses = [now.intent.a && !last.intent.a, now.intent.b && !last.intent.b];
        self.steady =
            if compass(push) == compass(last.intent.movement.get()) { self.steady + 1 } else { 0 };
        let pointed = now.pointer.filter(|_| now.pointer != last.pointer);
        self.cursor =
            (pointed.unwrap_or(self.cursor) + push * CURSOR_SPEED * DT).clamp(Vec2::ZERO, BOARD);
    }

    /// The tunnel from `here` that the stick points along, or that leads towards a click.
    pub fn way(&self, here: usize, cave: &Cave) -> Option<Way> {
        let (from, push) = (&cave.chambers[here], compass(self.last.intent.movement.get()));
        let click = self.last.pointer.filter(|_| self.presses[0]).map(|at| at - from.position);
        let likeness = |way: &Way| {
            let to = &cave.chambers[way.to];
            let slope = (to.position - from.position).normalize();
            match click {
                Some(click) => slope.dot(click.normalize_or_zero()),
                // The true slope settles a tie between two diagonals.
                None => ((to.cell - from.cell).as_vec2().normalize() + 0.01 * slope)
                    .dot(push.normalize_or_zero()),
            }
        };
        let best = cave.ways[here].iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
        (likeness(best) > 0.6 && (click.is_some() || self.steady >= STEADY_TICKS)).then_some(*best)
    }

    /// False while a mouse is pointing well outside the cave.
    pub fn is_over_cave(&self) -> bool {
        self.last.pointer.is_none_or(|at| at.distance(at.clamp(Vec2::ZERO, BOARD)) < NEAR_MISS)
    }

    /// It has just arrived, so a push that is still held must wait a little longer than a new one.
    pub fn pause(&mut self) {
        self.steady = 0;
    }

    /// What the cursor is nearest to, of the things that can be changed.
    pub fn spot(&self, cave: &Cave) -> Spot {
        let chambers = (0..cave.chambers.len()).filter(|&it| it != cave.start).map(Spot::Chamber);
        let gap = |spot: &Spot| spot.place(cave).distance(self.cursor);
        let spots = chambers.chain((0..cave.tunnels.len()).map(Spot::Tunnel));
        spots.min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("a cave has an exit")
    }
}
