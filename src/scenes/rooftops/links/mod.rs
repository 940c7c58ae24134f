//! Jump links: the edges of a graph whose nodes are roofs.
//!
//! Nobody places them by hand. `maneuver` plays one way of working the controls on the real physics,
//! `discover` tries many of those from each edge, and `routes` searches the links that were found.

mod discover;
mod maneuver;
mod routes;

pub use discover::{JUMP_HOLD_TICKS, RUN_UP_METRES, SLACK_METRES, TAKE_OFF_METRES};
pub use maneuver::{Flight, LinkKind, Maneuver};
pub use routes::Routes;

use super::physics::Physics;
use super::skyline::Skyline;
use crate::ai::jump;
use crate::sim::seconds;
use glam::Vec2;
use serde::Serialize;

#[derive(Serialize)]
pub struct Graph {
    pub skyline: Skyline,
    #[serde(skip)]
    pub physics: Physics,
    /// They follow from the other two.
    #[serde(skip)]
    pub links: Vec<Link>,
}

/// It joins two roofs.
pub type Link = jump::Link<Maneuver, Flight>;

impl Link {
    /// Where the flight ends.
    pub fn landing(&self) -> Vec2 {
        *self.flight.arc.last().expect("a flight lasts at least a tick")
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        seconds(self.flight.arc.len() as u32)
    }
}

impl Graph {
    pub fn heap_bytes(&self) -> usize {
        let arc_bytes = |link: &Link| size_of::<Vec2>() * link.flight.arc.capacity();
        self.links.iter().map(|link| size_of::<Link>() + arc_bytes(link)).sum()
    }
}
